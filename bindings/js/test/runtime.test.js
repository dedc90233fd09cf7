import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { constants, layouts, loadMien } from 'mien';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';

import { command, corpus, project, run } from './support.js';

const mien = await loadMien();
const PIP = project('scenes/characters/pip.json');
const pip = await mien.loadCharacter(PIP);
const inMemory = (name, text) => ({ name, bytes: Buffer.from(text) });
const near = (actual, expected, within) => assert.ok(Math.abs(actual - expected) < within, `${actual} ≠ ${expected}`);

test('the module is under 450,000 bytes by gzip -9', () => {
  const { length } = execFileSync('gzip', ['-9'], { input: readFileSync(project('bindings/js/dist/mien.wasm')) });
  assert.ok(length < 450_000, `${length} bytes`);
});

test('malloc keeps blocks apart and aligned, and free merges them', async () => {
  const { heap } = await loadMien(), blocks = [];
  let seed = 1;
  const random = (below) => (seed = seed * 48271 % 2147483647) % below;
  const release = ({ address, size, mark }) => {
    assert.ok(heap.u8.subarray(address, address + size).every((byte) => byte === mark));
    heap.free(address);
  };
  heap.free(heap.allocate(1 << 22));
  const before = heap.u8.length;
  for (let round = 0; round < 20000; round++) {
    const slot = random(300), size = random(1 << random(16)), mark = round & 255;
    if (blocks[slot]) release(blocks[slot]);
    const address = heap.allocate(size);
    assert.equal(address % 16, 0);
    heap.u8.fill(mark, address, address + size);
    blocks[slot] = { address, size, mark };
  }
  blocks.forEach(release);
  heap.allocate(1 << 22);
  assert.equal(heap.u8.length, before);
  assert.throws(() => heap.allocate(2 ** 31 - 1));
});

test('the module exports every function of the headers', () => {
  const headers = readdirSync(project('include/mien')).map((name) => readFileSync(project(`include/mien/${name}`)));
  const declared = [...headers.join('').matchAll(/^MIEN_API [^(]*?(\w+)\(/gm)].map((found) => found[1]);
  assert.deepEqual(Object.keys(mien.c).filter((name) => name.startsWith('mien_')).sort(), declared.sort());
});

test('the package has the version of the library', () => {
  const { version } = JSON.parse(readFileSync(project('bindings/js/package.json')));
  assert.equal(mien.heap.text(mien.c.mien_version()), version);
});

test('a happy Pip smiles, and has a pose', () => {
  const world = mien.createWorld(), actor = world.createActor(pip);
  near(actor.morph('smile'), 0, 0.2);
  actor.holdFeeling('happy', 0.9);
  run(world, 1);
  assert.ok(actor.morph('smile') > 0.5);
  assert.equal(actor.locals().length / 10, actor.matrices().length / 12);
  assert.ok(actor.locals().length > 200 && pip.names('feelings').includes('happy'));
  assert.throws(() => pip.destroy(), { code: constants.MIEN_ERROR_REFUSED });
  assert.throws(() => actor.setFeeling('hapy', 1), { code: constants.MIEN_ERROR_NOT_FOUND, message: /^hapy: / });
  world.destroy();
  assert.throws(() => actor.setFeeling('happy', 1), { code: constants.MIEN_ERROR_ARGUMENT });
  assert.equal(actor.matrices().length, 0);
});

test('Pip lands on a couch, and a save brings that back', () => {
  const [world, other] = [mien.createWorld(), mien.createWorld()].map((each) => {
    each.createProp({ name: 'couch', interaction: 'nap', position: { x: 1, y: 0, z: -2 } });
    each.createActor(pip, { name: 'pip' });
    return each;
  });
  const edges = [];
  world.findActor('pip').use('couch');
  run(world, 12, () => edges.push(...world.events().filter(({ kind }) => kind === 'prop').map(({ edge }) => edge)));
  assert.deepEqual(edges, ['start', 'hold']);
  other.loadSave(world.save());
  const { activity, place } = other.findActor('pip');
  assert.equal(activity, 'holding');
  near(place.position.x, 1, 0.01);
  near(place.position.y, 0.36, 0.01);
});

test("a walk follows the host's own ground", () => {
  const collide = (from, to) => from.y < 0.1 || to.y > 0.1 ? null
    : { point: { ...to, y: 0.1 }, normal: { x: 0, y: 1, z: 0 }, fraction: (from.y - 0.1) / (from.y - to.y) };
  const world = mien.createWorld({ collide }), actor = world.createActor(pip);
  actor.walkTo({ x: 0, y: 0, z: 1 });
  run(world, 5);
  near(actor.place.position.z, 1, 0.02);
  near(actor.place.position.y, 0.1, 0.001);
});

test('a scene has the hash that it has in the native build', { skip: !existsSync(command) }, async () => {
  const scene = project('scenes/home/scene.json'), world = await mien.loadScene(scene);
  for (let step = 0; step < 640; step++) world.step(1 / 64);
  const native = JSON.parse(execFileSync(command, ['run', scene, '--for', '10', '--step', '1/64', '--json']));
  assert.equal(world.hash(), native.hash);
});

test('errors say where they are', async () => {
  await assert.rejects(mien.loadCharacter(inMemory('pét.json', '{"mien": 1,\n "brian": {}}')),
    { name: 'MienError', file: 'pét.json', line: 2, column: 2, message: /did you mean "brain"/ });
  await assert.rejects(mien.loadCharacter(inMemory('a.json', '{"mien": 1, "extends": "gone.json"}')),
    { code: constants.MIEN_ERROR_FILE, message: /gone\.json/ });
  await assert.rejects(mien.loadCharacter(project('absent.glb')), { code: constants.MIEN_ERROR_FILE });
});

test('each file is asked for once, and loading leaks no memory', async () => {
  const asked = [], sizes = [];
  const read = (path) => asked.push(path) && readFileSync(project(`scenes/characters/${path}`));
  for (let round = 0; round < 12; round++) {
    (await mien.loadCharacter(inMemory('a.json', '{"mien": 1, "extends": "pip.json"}'), { read })).destroy();
    sizes.push(mien.heap.u8.length);
  }
  assert.deepEqual(asked.slice(0, 3), ['pip.json', '../models/pip.glb', 'pip.json']);
  assert.equal(sizes[11], sizes[2]);
});

const packed = corpus('faces/VALID_AIAN_F_1_Casual.glb');
test('a meshopt model loads with a decoder or without', { skip: !packed }, async () => {
  assert.ok((await mien.loadCharacter(packed, { warn() {} })).names('morphs').length > 50);
  const character = await mien.loadCharacter(packed, { meshopt: MeshoptDecoder, warn() {} });
  assert.ok(character.names('morphs').length > 50);
});

test('the low layer swings a rope round a tile, with a callback', () => {
  const { c, heap, callbacks } = mien;
  const is_solid = callbacks.add('mien_rope_desc.is_solid', (_, x, y) => x === 2 && y === 0);
  const desc = mien.describe('mien_rope_desc', heap.allocate(layouts.mien_rope_desc.size), { is_solid });
  const rope = mien.attempt((out, error) => c.mien_rope_create(desc, out, error));
  c.mien_rope_move_end(rope, 1, 4);
  c.mien_rope_attach(rope, 0, 0.5);
  c.mien_rope_move_end(rope, 6, 4);
  c.mien_rope_move_end(rope, 6, 1);
  const { size } = layouts.mien_rope_status, status = heap.allocate(size);
  mien.check(c.mien_rope_get_status(rope, status, size), 'status');
  near(heap.read('mien_rope_status', status).length, Math.hypot(2, 0.5) + 4, 1e-3);
});
