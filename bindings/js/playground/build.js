// Writes site/: the playground as static files, for any web server. Build the package first.
import { build } from 'esbuild';
import { cpSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const here = (path) => `${fileURLToPath(new URL('.', import.meta.url))}/${path}`;
rmSync(here('../site'), { recursive: true, force: true });
await build({ entryPoints: [here('main.ts')], outdir: here('../site'), bundle: true, minify: true, format: 'esm' });
for (const name of ['index.html', 'style.css']) cpSync(here(name), here(`../site/${name}`));
cpSync(here('../dist/mien.wasm'), here('../site/mien.wasm'));
for (const name of ['characters/pip.json', 'models/pip.glb', 'models/couch.glb', 'models/room.glb']) {
  cpSync(here(`../../../scenes/${name}`), here(`../site/${name}`));
}
