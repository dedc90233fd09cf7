import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, beforeEach, test } from 'node:test';
import { constants, loadMien } from 'mien';
import { bindActor, bindScene } from 'mien/three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

import { command, loadGltf, project, run } from './support.js';

const mien = await loadMien(), requests = [];
const server = createServer(({ url }, response) => {
  const path = project(`scenes${url.replace(/\?.*/, '')}`);
  requests.push(url);
  if (url === '/page.glb') return response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html>');
  response.writeHead(existsSync(path) ? 200 : 404).end(existsSync(path) ? readFileSync(path) : '');
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const site = `http://127.0.0.1:${server.address().port}`, pipModel = readFileSync(project('scenes/models/pip.glb'));
after(() => server.close());
beforeEach(() => requests.splice(0));

test('twenty clips are asked for together, and the character is loaded once', async () => {
  const names = Array.from({ length: 20 }, (_, index) => `clip${index}`);
  const clips = Object.fromEntries(names.map((name) => [name, { file: `${name}.glb`, clip: 'Hop' }]));
  let waiting = 0, most = 0, loads = 0;
  async function read() {
    most = Math.max(most, ++waiting);
    await new Promise((resolve) => setTimeout(resolve));
    waiting--;
    return pipModel;
  }
  const { mien_character_load: load, mien_character_destroy: destroy } = mien.c;
  const counted = { load: (...parameters) => ++loads && load(...parameters), destroy };
  destroy(await mien.load({ body: { model: 'pip.glb', clips } }, counted, { read }));
  assert.deepEqual({ most, loads }, { most: 21, loads: 1 });
});

test('a scene is loaded and drawn with one request for each file', async () => {
  const scene = await mien.loadScene(`${site}/pets/scene.json`), view = await bindScene(scene, new GLTFLoader());
  assert.deepEqual(requests, [...new Set(requests)]);
  assert.deepEqual([view.actors.size, view.props.size, view.scenery.length], [2, 6, 1]);
  const ball = scene.prop('ball');
  ball.throw({ x: 0, y: 3, z: 0 });
  run(scene, 0.3, view.update);
  assert.ok(view.props.get(ball).position.y > 0.4);
  scene.destroy();
});

test("a parent's model is not fetched if the child has its own, and loads at one time share a file", async () => {
  await Promise.all([1, 2].map(() => mien.loadCharacter(`${site}/pets/mallow.json`)));
  assert.deepEqual(requests.filter((url) => url.endsWith('.glb')), ['/models/mallow.glb']);
});

test('a plain object may name a URL, whose own paths are from there, or a File', async () => {
  const far = await mien.loadCharacter({ extends: `${site}/characters/pip.json?v=1` });
  assert.deepEqual(requests, ['/characters/pip.json?v=1', '/models/pip.glb']);
  const file = new File([pipModel], 'mine.glb'), world = mien.createWorld();
  for (const character of [far, await mien.loadCharacter({ body: { model: file } }),
    await mien.loadCharacter(file, { warn() {} })]) {
    assert.ok((await bindActor(world.createActor(character), new GLTFLoader())).root.getObjectByName('head'));
  }
  assert.equal(requests.length, 2);
});

test('an error keeps its cause', async () => {
  await assert.rejects(mien.loadCharacter({ body: { model: 'gone.glb' } }, { base: `${site}/` }),
    ({ code, cause, message }) => code === constants.MIEN_ERROR_FILE && /404/.test(cause) && /404/.test(message));
  await assert.rejects(mien.loadCharacter(`${site}/page.glb`), /a web page in its place/);
  const cause = new Error('offline');
  await assert.rejects(mien.loadCharacter({ extends: 'a.json' }, { read: () => Promise.reject(cause) }), { cause });
  await assert.rejects(mien.loadCharacter(`${site}/pets/pip.json`, { signal: AbortSignal.abort(cause) }), cause);
});

test('content from a server cannot read a local file', async () => {
  const model = `file://${project('scenes/models/pip.glb')}`;
  await assert.rejects(mien.loadCharacter({ body: { model } }, { base: `${site}/` }), /only a local file/);
});

test('a changed file is noticed, and a reload keeps the actor', async () => {
  let rest = 0.25;
  const read = () => Buffer.from(JSON.stringify({ mien: 1, brain: { feelings: { calm: { rest, half_life: 0.1 } } } }));
  const character = await mien.loadCharacter({ extends: 'a.json' }, { read }), world = mien.createWorld();
  const actor = world.createActor(character);
  assert.equal(await character.changed(), false);
  rest = 0.75;
  assert.equal(await character.changed(), true);
  await character.reload();
  run(world, 3);
  assert.ok(Math.abs(actor.feeling('calm') - 0.75) < 1e-3);
  const scene = await mien.loadScene(project('scenes/pets/scene.json')), pip = scene.actor('pip'), { body } = pip;
  assert.equal(await scene.changed(), false);
  assert.throws(() => world.createActor(body), /another scene owns/);
  await pip.addClips(project('scenes/models/mallow.glb'), { name: 'Borrowed' });
  await scene.reload();
  run(scene, 0.1);
  assert.ok(body.pointer === 0 && pip.body.has('clips', 'Hop') && !pip.body.has('clips', 'Borrowed'));
});

test('a baked file loads as a character and as a model', { skip: !existsSync(command) }, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'mien-')), baked = join(folder, 'pip.mien');
  execFileSync(command, ['bake', project('scenes/characters/pip.json'), '-o', baked]);
  const file = new File([readFileSync(baked)], 'pip.mien'), model = await mien.loadModel(baked);
  rmSync(folder, { recursive: true });
  assert.ok(model.names('clips').includes('Walk'));
  const world = mien.createWorld(), actor = world.createActor(await mien.loadCharacter(file));
  const view = await bindActor(actor, await loadGltf(project('scenes/models/pip.glb')));
  actor.holdFeeling('happy', 0.9);
  run(world, 1, () => view.update());
  assert.ok(actor.morph('smile') > 0.5);
  await assert.rejects(bindActor(actor, new GLTFLoader()), /load one yourself/);
});
