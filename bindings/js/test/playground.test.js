// The built playground in headless Chromium. It leaves screenshots/.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, afterEach, before, test } from 'node:test';

import { launch, TYPES } from './browser.js';
import { corpus, project } from './support.js';

const DESKTOP = { viewport: { width: 1100, height: 700 } };
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
const faults = [], requests = [];
let browser, page, playground, withheld;

const server = createServer((request, response) => {
  const path = join(project('bindings/js/site'), new URL(request.url, 'http://localhost').pathname);
  const found = existsSync(path) && !withheld?.test(path);
  requests.push(request.url);
  response.writeHead(found ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? '' });
  response.end(found ? readFileSync(path) : '');
});

async function open(device) {
  await page?.close();
  page = await browser.newPage(device);
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => faults.push(error.message));
  // The test owns the clock, so that it takes the same steps on any machine, and draws only the frames it looks at.
  await page.addInitScript(() => {
    performance.now = () => 0;
    Math.random = () => 0.5;
    window.requestAnimationFrame = () => 0;
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  playground = await page.evaluateHandle(async () => (await import('./main.js')).started.catch(() => undefined));
}

before(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  browser = await launch();
  await open(DESKTOP);
});

afterEach(() => assert.deepEqual(faults.splice(0), []));

after(async () => {
  await browser?.close();
  server.close();
});

const ask = (question, argument) => playground.evaluate(question, argument);
const text = (selector) => page.textContent(selector);
const message = () => page.$eval('#message', (box) => box.hidden ? '' : box.firstElementChild.textContent);
const click = (selector) => page.$eval(selector, (button) => button.click());
const feeling = (name) => ask(({ star }, name) => star.actor.feeling(name), name);
const middleOf = (selector) => page.$eval(selector, (element) => {
  element.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
});

/** Lets time pass, until an expression in `actor` holds. Gives whether it did. */
function play(seconds, until = 'false') {
  return ask((playground, [seconds, until]) => {
    const holds = new Function('actor', `return ${until}`);
    for (let step = 0; step < seconds * 30 && !holds(playground.star.actor); step++) playground.step(1 / 30);
    playground.stage.view.update(5);
    return holds(playground.star.actor);
  }, [seconds, until]);
}

async function screenshot(name) {
  await ask((playground) => playground.draw(5));
  await page.screenshot({ path: project(`bindings/js/screenshots/${name}.png`) });
}

async function drop(files) {
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of files) {
      const text = atob(base64), bytes = new Uint8Array(text.length);
      for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
      dataTransfer.items.add(new File([bytes], name));
    }
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]));
  await ask((playground) => playground.receive([]));
}

/** How far the guest's vertices reach from the middle of the picture, where 1 is its edge. */
function reach() {
  return ask(({ guest, stage: { view } }) => {
    view.update(5);
    view.camera.updateMatrixWorld();
    guest.scene.updateMatrixWorld();
    const point = view.camera.position.clone();
    let most = 0;
    for (const mesh of guest.view.root.getObjectsByProperty('isMesh', true)) {
      for (let vertex = 0; vertex < mesh.geometry.attributes.position.count; vertex++) {
        mesh.getVertexPosition(vertex, point).applyMatrix4(mesh.matrixWorld).project(view.camera);
        most = Math.max(most, Math.abs(point.x), Math.abs(point.y));
      }
    }
    return most;
  });
}

/** A triangle, far from its origin, whose vertices are in a file beside it. */
const triangle = (uri) => JSON.stringify({
  asset: { version: '2.0' }, scenes: [{ nodes: [0] }], nodes: [{ mesh: 0, translation: [50, 20, -30] }],
  meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
  buffers: [{ uri: 'far%20away.bin', byteLength: 36 }], bufferViews: [{ buffer: 0, byteLength: 36 }],
  accessors: [{ bufferView: 0, componentType: 5126, type: 'VEC3', count: 3, min: [0, 0, 0], max: [9, 1, 0] }],
  materials: [{ emissiveTexture: { index: 0 } }], textures: [{ source: 0 }], images: [{ uri }],
});
const vertices = Buffer.from(Float32Array.of(0, 0, 0, 9, 0, 0, 0, 1, 0).buffer);
const own = (name) => readFileSync(project(`scenes/models/${name}.glb`));

test('Pip lives by itself, the page says why, and each file is fetched once', async () => {
  assert.deepEqual(requests, [...new Set(requests)]);
  await play(3);
  await screenshot('home');
  assert.match(await text('#why-doing'), /^Pip is .*, because it /);
  assert.match(await text('#why-face'), /^Pip looks happy, because it feels (a little )?happy\.$/);
});

test('Pip eats when it is fed, and fetches the ball when that is thrown', async () => {
  await click('#feed');
  assert.ok(await play(40, 'actor.world.prop("bowl").user === actor && actor.activity === "holding"'));
  assert.ok(await play(20, 'actor.action === "life"'));
  assert.ok(await feeling('hungry') < 0.1);
  await click('#throw');
  assert.ok(await play(30, 'actor.carried()?.name === "ball"'));
});

for (const activity of ['approaching', 'entering', 'holding']) {
  test(`told to get up while ${activity} the couch, Pip wakes, turns to the visitor, and lives on`, async () => {
    await click('#nap');
    assert.ok(await play(60, `actor.world.prop("couch").user === actor && actor.activity === "${activity}"`));
    await play(activity === 'holding' ? 3 : 0.2);
    if (activity === 'holding') await screenshot('couch');
    const viewer = await ask(({ stage }) => ({ ...stage.view.camera.position }));
    await click('#nap');
    assert.ok(await play(30, 'actor.action === "life"'));
    const { position, yaw } = await ask(({ home }) => home.actor.place);
    assert.ok(position.y < 0.01 && Math.cos(yaw - Math.atan2(viewer.x - position.x, viewer.z - position.z)) > 0.9);
    assert.equal(await ask(({ home }) => home.actor.signal('asleep')), 0);
  });
}

test('a slider that was raised and lowered leaves its feeling free', async () => {
  const { x, y } = await middleOf('input[name=happy]');
  await page.mouse.move(x + 30, y);
  await page.mouse.down();
  await play(1);
  assert.ok(await feeling('happy') > 0.8);
  await page.mouse.move(x - 100, y);
  await page.mouse.up();
  assert.equal(await feeling('happy'), 0);
  await click('#pet');
  assert.ok(await feeling('happy') > 0.3);
});

test('keys turn, move and reset the view, which never goes through a wall', async () => {
  const camera = () => ask(({ stage: { view } }) => {
    view.update(5);
    return view.camera.position.toArray();
  });
  const gap = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
  await page.focus('canvas');
  await page.keyboard.press('Home');
  const first = await camera();
  await page.keyboard.press('Shift+ArrowUp');
  assert.ok((await camera())[1] > first[1] + 0.05);
  let furthest = 0;
  for (let press = 0; press < 24; press++) {
    await page.keyboard.press('ArrowLeft');
    const [x, y, z] = await camera();
    furthest = Math.max(furthest, gap([x, y, z], first));
    if (press === 19) await screenshot('by-the-wall');
    assert.ok(!await ask(({ stage, home }, to) => {
      const ray = stage.rayAt({ clientX: 0, clientY: 0 }), pip = ray.ray.origin.clone().copy(home.actor.place.position);
      ray.ray.direction.subVectors(pip.setY(0.4), ray.ray.origin.fromArray(to));
      ray.far = 0.1;
      ray.ray.direction.normalize();
      return ray.intersectObjects(stage.view.walls).length;
    }, [x, y, z]));
  }
  assert.ok(furthest > 2);
  await click('#reset');
  assert.ok(gap(await camera(), first) < 0.01);
});

test('what is not a model is called what it is, and clips need someone to play them', async () => {
  await drop({ 'cat.png': Buffer.from('\x89PNG\r\n', 'latin1') });
  assert.match(await message(), /^cat.png is a picture/);
  await drop({ 'hero.glb': 'Kaydara FBX Binary  \0' });
  assert.match(await message(), /^hero.glb is an FBX file/);
  await drop({ 'wave.vrma': 'glTF' });
  assert.match(await message(), /Choose a model first/);
  await play(16);
  assert.equal(await message(), '');
});

test('a guest speaks, plays its clips and can be removed and chosen again; its feelings fade', async () => {
  const file = { name: 'scout.glb', mimeType: 'model/gltf-binary', buffer: own('scout') };
  for (let round = 0; round < 2; round++) {
    await click('#remove');
    await ask((playground) => playground.receive([]));
    assert.equal(await ask(({ guest }) => guest === undefined), true);
    await page.setInputFiles('#file', file);
    await ask((playground) => playground.receive([]));
    assert.equal(await message(), 'scout.glb is alive.');
    assert.equal(await page.$eval('#file', ({ value }) => value), '');
  }
  await click('#startle');
  await play(4);
  assert.ok(await feeling('surprised') < 0.05);
  const clip = await page.$eval('#clips', ({ options }) => options[options.length - 1].value);
  await page.$eval('#clips', (list, clip) => Object.assign(list, { value: clip }).dispatchEvent(new Event('change')),
    clip);
  await play(0.5);
  assert.equal(await ask(({ guest }) => guest.actor.playback().clip), clip);
  await click('#speak');
  assert.ok(await play(2, 'actor.signal("face.speaking") > 0.5'));
  await screenshot('guest');
});

test('a bad file shows a message, in which its name stays text, and the guest stays', async () => {
  const name = '<img src=x id=injected>.glb';
  await drop({ [name]: own('pip').subarray(0, 3000) });
  assert.ok((await message()).startsWith(`That model cannot be used. ${name}: `), await message());
  assert.equal(await page.locator('#injected').count(), 0);
  assert.equal(await ask(({ guest }) => guest.name), 'scout');
});

test('a .gltf takes its .bin, is found far from its origin, and tells of a missing texture', async () => {
  await drop({ 'far.gltf': triangle('skin.png') });
  assert.match(await message(), /far%20away.bin.*together with its files/);
  await drop({ 'far away.bin': vertices, 'far.gltf': triangle('skin.png') });
  assert.equal(await message(), 'far.gltf is alive, but the texture "skin.png" is missing.');
  const most = await reach();
  assert.ok(most > 0.6 && most < 1, most);
});

test('a model cannot make the page fetch the image that it names', async () => {
  const uri = `http://127.0.0.1:${server.address().port}/named-image.png`;
  await drop({ 'names.gltf': triangle(uri), 'far away.bin': vertices });
  assert.match(await message(), /is alive/);
  assert.ok(!requests.includes('/named-image.png'));
});

const avatar = corpus('vrm/Godette_vrm_v4.vrm'), dragon = corpus('creatures/m2m_dragon.glb');
test('a VRM shows a feeling, and plays a dropped .vrma', { skip: !avatar }, async () => {
  await drop({ 'avatar.vrm': readFileSync(avatar) });
  await ask(({ guest }) => guest.actor.holdFeeling('happy', 0.9));
  await click('#speak');
  assert.ok(await play(5, 'actor.expression("aa") > 0.3'));
  await screenshot('avatar-face');
  await drop({ 'test.vrma': readFileSync(corpus('vrm/test.vrma')) });
  assert.equal(await message(), 'avatar is playing "test".');
  await play(0.5);
  await screenshot('avatar-clip');
});

test('on a phone, a message leaves the stage clear, and scrolling moves no slider', async () => {
  await open(PHONE);
  await drop({ 'notes.txt': 'hello' });
  const [stage, note] = await Promise.all(['canvas', '#message'].map((each) => page.locator(each).boundingBox()));
  assert.ok(note.y >= stage.y + stage.height - 1);
  await play(2);
  await screenshot('phone');
  const touch = await page.context().newCDPSession(page), { x, y } = await middleOf('input[name=angry]');
  const swipe = async (dx, dy) => {
    for (let step = 0; step <= 4; step++) {
      await touch.send('Input.dispatchTouchEvent',
        { type: step ? 'touchMove' : 'touchStart', touchPoints: [{ x: x + dx * step, y: y + dy * step }] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await swipe(10, 0);
  const raised = await feeling('angry');
  assert.ok(raised > 0.8);
  await swipe(-1, -20);
  assert.equal(await feeling('angry'), raised);
});

test('a long model fits a narrow picture', async () => {
  await drop({ 'dragon.glb': dragon ? readFileSync(dragon) : own('dragon') });
  await play(0.5);
  const most = await reach();
  assert.ok(most > 0.5 && most < 1, most);
  await screenshot('phone-dragon');
});

test('a failed download is called one', async () => {
  withheld = /mallow\.glb/;
  await open(DESKTOP);
  assert.match(await message(), /^Part of the playground could not be downloaded.*mallow\.glb: HTTP status 404$/);
});
