// Writes site/: the playground as static files, for any web server. Build the package first.
import { build } from 'esbuild';
import { loadMien } from 'mien';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const here = (path) => `${fileURLToPath(new URL('.', import.meta.url))}/${path}`;
rmSync(here('../site'), { recursive: true, force: true });
await build({
  entryPoints: [here('main.ts')], outdir: here('../site'), bundle: true, splitting: true, minify: true, format: 'esm',
});
for (const name of ['index.html', 'style.css']) cpSync(here(name), here(`../site/${name}`));

// The scene's files are those that loading it reads.
function copy(path) {
  cpSync(here(`../../../scenes/pets/${path}`), here(`../site/pets/${path}`));
  return readFileSync(here(`../site/pets/${path}`));
}
await (await loadMien()).loadScene({ name: 'scene.json', bytes: copy('scene.json') }, { read: copy });
