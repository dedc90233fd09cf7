// The packed package under each bundler, with no configuration, in Chromium: node test/bundlers.js [FOLDER]
// It installs the bundlers in a temporary folder, or in FOLDER, which it keeps.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';

import { launch, TYPES } from './browser.js';
import { project } from './support.js';

const VITES = [6, 7, 8];
const PROGRAM = `import { loadMien } from 'mien';
import { bindActor } from 'mien/three';
window.result = loadMien().then(async (mien) => {
  const actor = mien.createWorld().createActor(await mien.loadCharacter({ extends: 'mien:brain@1' }));
  actor.setFeeling('happy', 0.5);
  return [actor.feeling('happy'), typeof bindActor];
});`;
const page = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;

const folder = process.argv[2] ?? mkdtempSync(join(tmpdir(), 'mien-'));
const npm = (...words) => execFileSync('npm', [...words, '--silent'], { cwd: folder, encoding: 'utf8' }).trim();
mkdirSync(join(folder, 'src'), { recursive: true });
process.chdir(folder);
writeFileSync('package.json', '{"private": true, "type": "module"}');
writeFileSync('src/index.js', PROGRAM);
writeFileSync('index.html', page('/src/index.js'));
npm('install', '--no-audit', '--no-fund', '--ignore-scripts', `./${npm('pack', project('bindings/js'))}`, 'webpack',
  ...VITES.map((major) => `vite${major}@npm:vite@${major}`));
const installed = createRequire(join(folder, 'index.js')), browser = await launch();

async function check(name, port) {
  const tab = await browser.newPage();
  await tab.goto(`http://127.0.0.1:${port}/index.html`, { timeout: 0 });
  assert.deepEqual(await tab.evaluate(() => window.result), [0.5, 'function'], name);
  await tab.close();
  console.log(`ok: ${name}`);
}

/** Serves what a bundler wrote to dist/, and nothing else. */
async function checkBuilt(name) {
  if (!existsSync('dist/index.html')) writeFileSync('dist/index.html', page('/main.js'));
  const server = createServer(({ url }, response) => {
    const path = join('dist', new URL(url, 'http://localhost').pathname);
    response.writeHead(existsSync(path) ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? '' });
    response.end(existsSync(path) ? readFileSync(path) : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await check(name, server.address().port);
  server.close();
  rmSync('dist', { recursive: true });
}

for (const major of VITES) {
  const vite = await import(pathToFileURL(join(folder, `node_modules/vite${major}/dist/node/index.js`)));
  process.env.NODE_ENV = 'development';
  rmSync('node_modules/.vite', { recursive: true, force: true });
  const server = await (await vite.createServer({ logLevel: 'warn', server: { host: '127.0.0.1' } })).listen();
  await check(`Vite ${vite.version}, in development`, server.httpServer.address().port);
  await server.close();
  process.env.NODE_ENV = 'production';
  await vite.build({ logLevel: 'error' });
  await checkBuilt(`Vite ${vite.version}, built`);
}
const webpack = installed('webpack');
for (const mode of ['development', 'production']) {
  assert.deepEqual((await promisify(webpack)({ mode })).compilation.errors, []);
  await checkBuilt(`webpack ${webpack.version}, ${mode}`);
}
await build({ absWorkingDir: folder, entryPoints: ['src/index.js'], bundle: true, outfile: 'dist/main.js' });
await checkBuilt('esbuild');
await browser.close();
if (!process.argv[2]) rmSync(folder, { recursive: true });
