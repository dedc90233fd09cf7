// `crowd` in Node, against three.js in the same run: node bench/crowd.js [MODEL A,B,C BRANCH]
// Each character has its own phase and weight. A frame blends clip A with B, lays C at 0.8 over the subtree from
// BRANCH, and makes the model-space matrices of all nodes.
import { constants, layouts, loadMien } from 'mien';
import { AnimationClip, AnimationMixer, Bone, Object3D, PropertyBinding } from 'three';

import { loadGltf, project } from '../test/support.js';

const [path = project('scenes/models/pip.glb'), clipList = 'Walk,Run,Talk', branch = 'neck'] = process.argv.slice(2);
const COUNT = 1000, ROUNDS = 9, FRAMES = 5, STEP = 1 / 60, BRANCH_WEIGHT = 0.8;

const gltf = await loadGltf(path), nodes = await gltf.parser.getDependencies('node');
const clips = clipList.split(',').map((name) => AnimationClip.findByName(gltf.animations, name));
const crowd = Array.from({ length: COUNT },
  (_, index) => ({ phase: index * 0.618034 % 1, weight: 0.1 + index * 0.754878 % 1 * 0.8 }));

async function mienCrowd() {
  const mien = await loadMien(), { c, heap } = mien;
  const model = await mien.load(path, { load: c.mien_model_load, destroy: c.mien_model_destroy });
  const mask = mien.attempt((out, error, allocate) =>
    c.mien_mask_create(model, c.mien_model_find_node(model, allocate(branch)), 0, 0, out, error));
  const SOURCE = layouts.mien_pose_source, LAYER = layouts.mien_pose_layer, POSE = nodes.length * 48;
  const sources = heap.allocate(3 * SOURCE.size), layers = heap.allocate(2 * LAYER.size);
  const scratchSize = c.mien_pose_scratch_size(model), scratch = heap.allocate(scratchSize);
  const matrices = heap.allocate(COUNT * POSE), blend = constants.MIEN_POSE_OVERRIDE;
  clips.forEach((clip, index) =>
    heap.write('mien_pose_source', sources + index * SOURCE.size, { clip: gltf.animations.indexOf(clip), weight: 1 }));
  heap.write('mien_pose_layer', layers, { sources, source_count: 2, weight: 1, blend });
  heap.write('mien_pose_layer', layers + LAYER.size,
    { sources: sources + 2 * SOURCE.size, source_count: 1, mask, weight: BRANCH_WEIGHT, blend });
  const times = Float64Array.from(crowd.flatMap(({ phase }) => clips.map(({ duration }) => phase * duration)));
  const timeAt = (sources + SOURCE.fields.time[0]) / 4, weightAt = (sources + SOURCE.fields.weight[0]) / 4;
  const stride = SOURCE.size / 4, floats = heap.f32, sample = c.mien_pose_sample;
  return {
    frame() {
      for (let index = 0; index < COUNT; index++) {
        for (let source = 0; source < 3; source++) {
          const time = times[index * 3 + source] + STEP, { duration } = clips[source];
          floats[timeAt + source * stride] = times[index * 3 + source] = time < duration ? time : time - duration;
        }
        floats[weightAt] = 1 - crowd[index].weight;
        floats[weightAt + stride] = crowd[index].weight;
        mien.check(sample(model, layers, 2, 0, matrices + index * POSE, nodes.length, scratch, scratchSize), 'pose');
      }
    },
    position: (index, node) => [3, 7, 11].map((cell) => floats[(matrices + index * POSE) / 4 + node * 12 + cell]),
  };
}

/** The nodes alone, with no meshes to update. */
function bareSkeleton() {
  const root = new Object3D(), bones = nodes.map((node) => new Bone().copy(node, false));
  nodes.forEach((node, index) => (bones[nodes.indexOf(node.parent)] ?? root).add(bones[index]));
  return { root, bones };
}

function threeCrowd() {
  // Mien leaves helper bones out of a pose, and makes morph weights in another call.
  const tracksBelow = (top, clip) => new AnimationClip(clip.name, clip.duration, clip.tracks.filter(({ name }) =>
    !/^_?hh_|morphTarget/.test(name) && top.getObjectByName(PropertyBinding.parseTrackName(name).nodeName)));
  const tops = [gltf.scene, gltf.scene, gltf.scene.getObjectByName(PropertyBinding.sanitizeNodeName(branch))];
  const played = clips.map((clip, index) => tracksBelow(tops[index], clip));
  const cast = crowd.map(({ phase, weight }) => {
    const { root, bones } = bareSkeleton(), mixer = new AnimationMixer(root);
    // The mixer has no layers, but divides by the sum of weights: 4 against 1 is a share of 0.8.
    [1 - weight, weight, BRANCH_WEIGHT / (1 - BRANCH_WEIGHT)].forEach((share, index) => {
      mixer.clipAction(played[index]).setEffectiveWeight(share).play().time = phase * played[index].duration;
    });
    return { root, bones, mixer };
  });
  return {
    frame() {
      for (const { root, mixer } of cast) {
        mixer.update(STEP);
        root.updateMatrixWorld();
      }
    },
    position: (index, node) => cast[index].bones[node].matrixWorld.elements.slice(12, 15),
  };
}

/** Nanoseconds of processor time a character. */
function time(runner) {
  const start = process.cpuUsage();
  for (let frame = 0; frame < FRAMES; frame++) runner.frame();
  const { user, system } = process.cpuUsage(start);
  return (user + system) * 1000 / (FRAMES * COUNT);
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const runners = [await mienCrowd(), threeCrowd()];
const rounds = Array.from({ length: 3 + ROUNDS }, () => runners.map(time)).slice(3);
const joints = [...nodes.keys()].filter((node) => !/^_?hh_/.test(nodes[node].name));
const gaps = crowd.flatMap((_, index) => joints.map((node) => {
  const [ours, theirs] = runners.map((runner) => runner.position(index, node));
  return Math.hypot(...ours.map((value, axis) => value - theirs[axis]));
}));
const worstGap = gaps.reduce((a, b) => Math.max(a, b));
console.log(`${COUNT} characters of ${nodes.length} nodes; medians of ${ROUNDS} interleaved rounds`);
console.log(`Mien      ${median(rounds.map(([ours]) => ours)).toFixed(0)} ns a character`);
console.log(`three.js  ${median(rounds.map(([, theirs]) => theirs)).toFixed(0)} ns a character`);
console.log(`ratio     ${median(rounds.map(([ours, theirs]) => theirs / ours)).toFixed(1)}x`);
console.log(`the two poses differ by at most ${(worstGap * 1000).toFixed(1)} mm`);
if (!(worstGap < 0.05)) throw new Error('the two did not do the same work');
