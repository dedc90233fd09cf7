// The built playground in headless Chromium, which is found on PATH or in $CHROMIUM. It leaves screenshots/.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { after, afterEach, before, test } from 'node:test';
import { chromium } from 'playwright-core';

import { corpus, project } from './support.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const FLAGS = ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
  '--disable-component-update', '--disable-sync', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
const faults = [], requests = [];
let browser, page, cast;

const server = createServer((request, response) => {
  const path = join(project('bindings/js/site'), new URL(request.url, 'http://localhost').pathname);
  requests.push(request.url);
  response.writeHead(existsSync(path) ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? '' });
  response.end(existsSync(path) ? readFileSync(path) : '');
});

before(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const executablePath = process.env.CHROMIUM
    ?? process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
  browser = await chromium.launch({ executablePath, args: FLAGS, chromiumSandbox: process.getuid?.() !== 0 });
  page = await browser.newPage({ viewport: { width: 1000, height: 660 } });
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => faults.push(error.message));
  // The test owns the clock, so that it takes the same steps on any machine, and draws only the frames it looks at.
  await page.addInitScript(() => {
    let now = 0, next;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => next = callback;
    window.playFrame = (seconds) => next(now += seconds * 1000);
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  cast = await page.evaluateHandle(async () => (await import('./main.js')).started);
});

afterEach(() => assert.deepEqual(faults, []));

after(async () => {
  await browser?.close();
  server.close();
});

/** Lets time pass, and returns the pixels of the middle of the frame that follows. */
function play(seconds) {
  return cast.evaluate((cast, seconds) => {
    for (let step = 0; step < seconds * 30; step++) cast.step(1 / 30);
    window.playFrame(seconds && 0.25);
    const canvas = document.querySelector('canvas'), copy = new OffscreenCanvas(64, 64).getContext('2d');
    copy.drawImage(canvas, canvas.width / 2 - 100, canvas.height / 2 - 100, 200, 200, 0, 0, 64, 64);
    return [...copy.getImageData(0, 0, 64, 64).data];
  }, seconds);
}

const screenshot = (name) => page.screenshot({ path: project(`bindings/js/screenshots/${name}.png`) });
const message = () => page.textContent('#message');
const click = (selector) => page.$eval(selector, (button) => button.click());

function slide(name, value) {
  return page.$eval(`input[name=${name}]`, (slider, value) => {
    slider.value = value;
    slider.dispatchEvent(new Event('input'));
  }, value);
}

async function drop(name, bytes) {
  await page.evaluate(([name, base64]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
    document.querySelector('#message').textContent = 'Loading';
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, [name, Buffer.from(bytes).toString('base64')]);
  await page.waitForFunction(() => !document.querySelector('#message').textContent.startsWith('Loading'), null,
    { polling: 50 });
}

/** What three.js is drawing of a player. */
function drawn(player) {
  return cast.evaluate((cast, player) => {
    const { root } = cast.players[player].view, face = {};
    for (const mesh of root.getObjectsByProperty('isMesh', true)) {
      for (const [name, at] of Object.entries(mesh.morphTargetDictionary ?? {})) {
        face[name] = mesh.morphTargetInfluences[at];
      }
    }
    const bones = root.getObjectsByProperty('isBone', true).map((bone) => bone.quaternion.toArray());
    return { face, bones, height: root.matrixWorld.elements[13] };
  }, player);
}

test('a slider changes the face', async () => {
  const calm = await play(0);
  assert.deepEqual(await play(0), calm);
  assert.ok((await drawn(0)).face.smile < 0.2);
  await slide('happy', 0.8);
  const happy = await play(1);
  assert.ok((await drawn(0)).face.smile > 0.5);
  assert.ok(happy.filter((level, at) => Math.abs(level - calm[at]) > 40).length > 100);
  assert.match(await page.textContent('#showing'), /happy/);
  await screenshot('happy');
});

test('Pip naps on the couch, and gets up again', async () => {
  await click('#calm');
  await click('#nap');
  await play(9);
  assert.ok(Math.abs((await drawn(0)).height - 0.36) < 0.01);
  assert.equal(await page.textContent('#nap'), 'Get up');
  await cast.evaluate((cast) => cast.draw(5));
  await screenshot('couch');
  await click('#nap');
  await play(10);
  assert.ok(Math.abs((await drawn(0)).height) < 0.01);
});

const avatars = [project('scenes/models/pip.glb'), corpus('vrm/Godette_vrm_v4.vrm')].filter(Boolean);
for (const path of avatars) {
  test(`a dropped ${extname(path)} comes alive`, async () => {
    await click('#calm');
    await play(1);
    await drop(`guest${extname(path)}`, readFileSync(path));
    assert.match(await message(), /is alive/);
    const first = await drawn(1);
    await slide('happy', 0.8);
    await play(1);
    const { face, bones } = await drawn(1);
    assert.ok(Object.keys(face).some((name) => face[name] > first.face[name] + 0.3));
    assert.notDeepEqual(bones, first.bones);
    await screenshot(`dropped${extname(path)}`);
  });
}

test('a bad file shows a message, in which its name stays text, and the guest stays', async () => {
  const name = '<img src=x id=injected>.glb';
  await drop(name, readFileSync(avatars[0]).subarray(0, 3000));
  assert.ok((await message()).startsWith(`That model cannot be used. ${name}: `), await message());
  assert.equal(await page.locator('#injected').count(), 0);
  assert.equal(await cast.evaluate((cast) => cast.players.length), 2);
  await play(0);
  await screenshot('bad-file');
});

test('a model cannot make the page fetch the image that it names', async () => {
  const uri = `http://127.0.0.1:${server.address().port}/named-image.png`;
  await drop('names.gltf', JSON.stringify({
    asset: { version: '2.0' }, scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    accessors: [{ componentType: 5126, type: 'VEC3', count: 3, min: [0, 0, 0], max: [0, 0, 0] }],
    materials: [{ emissiveTexture: { index: 0 } }], textures: [{ source: 0 }], images: [{ uri }],
  }));
  assert.match(await message(), /is alive/);
  assert.ok(!requests.includes('/named-image.png'));
});
