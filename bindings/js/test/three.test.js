import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { VRMLoaderPlugin } from '@pixiv/three-vrm';
import { loadMien } from 'mien';
import { bindActor } from 'mien/three';
import { Matrix4, Vector3 } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';

import { corpus, loadGltf, project, run } from './support.js';

const mien = await loadMien();

async function cast(character, model, ...plugins) {
  const world = mien.createWorld();
  const actor = world.createActor(await mien.loadCharacter(character, { warn() {} }));
  return { world, actor, gltf: await loadGltf(model, ...plugins) };
}

const castOwn = (name) => cast(project(`scenes/characters/${name}.json`), project(`scenes/models/${name}.glb`));

function meshes(root) {
  return root.getObjectsByProperty('isMesh', true);
}

/** The names of the nodes that three.js, composing them itself, puts over a millimetre from where Mien has them. */
async function misplaced(actor, gltf) {
  gltf.scene.updateMatrixWorld(true);
  const matrices = actor.matrices(), toModel = new Matrix4().copy(gltf.scene.matrixWorld).invert();
  return (await gltf.parser.getDependencies('node')).filter((object, node) => {
    const expected = new Vector3(matrices[node * 12 + 3], matrices[node * 12 + 7], matrices[node * 12 + 11]);
    return !(object.getWorldPosition(new Vector3()).applyMatrix4(toModel).distanceTo(expected) < 1e-3);
  }).map(({ name }) => name);
}

test('bones, morphs and the root follow the actor', async () => {
  const { world, actor, gltf } = await castOwn('pip'), view = await bindActor(actor, gltf);
  actor.holdFeeling('happy', 0.9);
  actor.setVelocity({ x: 0.4, y: 0, z: 0 });
  run(world, 2.1);
  assert.notDeepEqual(await misplaced(actor, gltf), []);
  view.update();
  assert.deepEqual(await misplaced(actor, gltf), []);
  assert.ok(view.root.getWorldPosition(new Vector3()).distanceTo(actor.place.position) < 1e-6);
  assert.ok(view.root.getWorldDirection(new Vector3()).x > 0.99);
  const smiles = meshes(gltf.scene).filter((mesh) => mesh.morphTargetDictionary?.smile !== undefined);
  assert.ok(smiles.length > 0 && actor.morph('smile') > 0.5);
  for (const mesh of smiles) {
    assert.equal(mesh.morphTargetInfluences[mesh.morphTargetDictionary.smile], actor.morph('smile'));
  }
});

test("a copy shows its own sprite, and leaves the original's alone", async () => {
  const { world, actor, gltf } = await castOwn('robot');
  const view = await bindActor(actor, gltf, { root: clone(gltf.scene) });
  actor.holdSignal('asleep', 1);
  run(world, 1, () => view.update());
  const offset = (root) => meshes(root).find(({ material }) => material.name === 'screen').material.emissiveMap.offset;
  assert.deepEqual(offset(view.root).toArray(), [11 / 16, 0]);
  assert.deepEqual(offset(gltf.scene).toArray(), [0, 0]);
});

test('an emissive strength counts once', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'mien-')), model = join(folder, 'lamp.gltf');
  writeFileSync(model, JSON.stringify({
    asset: { version: '2.0' }, scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }],
    extensionsUsed: ['KHR_materials_emissive_strength'],
    accessors: [{ componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [0, 0, 0] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{
      name: 'bulb', emissiveFactor: [0.5, 0, 0],
      extensions: { KHR_materials_emissive_strength: { emissiveStrength: 4 } },
    }],
  }));
  const body = { model: 'lamp.gltf', values: { glow: { material: 'bulb', property: 'emission' } } };
  writeFileSync(join(folder, 'lamp.json'), JSON.stringify({ mien: 1, body }));
  const { actor, gltf } = await cast(join(folder, 'lamp.json'), model);
  rmSync(folder, { recursive: true });
  const [{ material }] = meshes((await bindActor(actor, gltf)).root);
  assert.equal(material.emissive.r * material.emissiveIntensity, 2);
});

test('another model is refused', async () => {
  const { actor, gltf } = await cast(project('scenes/characters/pip.json'), project('scenes/models/robot.glb'));
  await assert.rejects(bindActor(actor, gltf), /not this actor's model/);
  for (const change of [(node) => node.name += '_2', (node) => node.translation = [0, 9, 0]]) {
    const namesake = await loadGltf(project('scenes/models/pip.glb'));
    change(namesake.parser.json.nodes.find(({ name }) => name === 'neck'));
    await assert.rejects(bindActor(actor, namesake), /not this actor's model.*: node \d+ is/);
  }
});

for (const name of ['pip', 'robot']) {
  test(`a frame of ${name} makes no garbage`, async () => {
    const { world, actor, gltf } = await castOwn(name), view = await bindActor(actor, gltf);
    const bytesEach = (frame) => {
      globalThis.gc();
      const before = process.memoryUsage().heapUsed;
      for (let count = 0; count < 5000; count++) frame();
      return (process.memoryUsage().heapUsed - before) / 5000;
    };
    const frame = () => {
      actor.setFeeling('happy', 0.75);
      world.step(0.015625);
      view.update();
    };
    // Until V8 has optimised a function, it boxes each number; the least of several rounds is the settled figure.
    const least = (each) => Math.min(...Array.from({ length: 6 }, () => bytesEach(each)));
    const bytes = least(frame), kept = [];
    assert.ok(bytes < 4, `${bytes} bytes a frame`);
    assert.ok(least(() => kept[0] = { kept }) > 12, 'the measure sees one small object a frame');
  });
}

const avatar = corpus('vrm/Godette_vrm_v4.vrm');
const castAvatar = () => cast(avatar, avatar, (parser) => new VRMLoaderPlugin(parser));

function act({ world, actor, gltf }, view) {
  actor.holdFeeling('happy', 0.7);
  actor.setVelocity({ x: 1, y: 0, z: 0 });
  run(world, 1.5, () => {
    view.update();
    gltf.userData.vrm.update(1 / 60);
  });
}

test("three-vrm's update leaves Mien's bones and morphs alone, until it is given them back", { skip: !avatar },
  async () => {
    const stage = await castAvatar(), { actor, gltf } = stage, view = await bindActor(actor, gltf);
    const weights = () => meshes(gltf.scene).flatMap((mesh) => mesh.morphTargetInfluences ?? []);
    act(stage, view);
    assert.deepEqual(await misplaced(actor, gltf), []);
    const after = weights();
    view.update();
    assert.deepEqual(after, weights());
    assert.ok(Math.max(...after) > 0.1);
    view.unbind();
    gltf.userData.vrm.update(1 / 60);
    assert.ok((await misplaced(actor, gltf)).length > 10);
    assert.notDeepEqual(after, weights());
  });

test('three-vrm can keep the springs, and moves nothing else', { skip: !avatar }, async () => {
  const stage = await castAvatar(), { actor, gltf } = stage;
  act(stage, await bindActor(actor, gltf, { springs: 'three-vrm' }));
  const sprung = [...gltf.userData.vrm.springBoneManager.joints].flatMap(({ bone }) => [bone, ...bone.children]);
  const moved = await misplaced(actor, gltf);
  assert.ok(moved.length > 0);
  assert.deepEqual(moved.filter((name) => !sprung.some((bone) => bone.name === name)), []);
});
