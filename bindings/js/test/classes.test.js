import assert from 'node:assert/strict';
import { test } from 'node:test';
import { constants, loadMien } from 'mien';

import { corpus, project, run } from './support.js';

const mien = await loadMien(), quiet = { warn() {} };
const pip = await mien.loadCharacter(project('scenes/pets/pip.json'));
const near = (actual, expected, within) => assert.ok(Math.abs(actual - expected) < within, `${actual} ≠ ${expected}`);
const at = (x, y, z) => ({ x, y, z });

function stage(character = pip, options = {}) {
  const world = mien.createWorld(options), actor = world.createActor(character, { name: 'pip' });
  actor.setAction(null);
  return { world, actor };
}

test('an unknown name throws, and the message has the names that there are', () => {
  const { world, actor } = stage();
  for (const call of ['feeling', 'signal', 'morph', 'bone', 'socket', 'value', 'sprite', 'expression', 'parameter',
    'graphState', 'animator', 'camera', 'why', 'candidate', 'play', 'once', 'gesture', 'stimulate', 'use', 'carried',
    'setAction', 'setStory', 'setView', 'setDetail', 'releaseFeeling']) {
    assert.throws(() => actor[call]('nonsense'),
      { code: constants.MIEN_ERROR_NOT_FOUND, message: /^nonsense: not one/ }, call);
  }
  assert.throws(() => actor.play('Hop', { layer: 'legs' }), /legs: .*base, head/);
  assert.throws(() => world.actor('pop'), /pop: .*pip/);
  assert.equal(actor.feeling('angry') + actor.signal('angry') + actor.morph('tears'), 0);
});

test('one call replaces the whole mood, or nothing', () => {
  const { actor } = stage();
  actor.setFeelings({ sad: 0.5 });
  assert.throws(() => actor.setFeelings({ angry: 1, hapy: 1 }), /hapy/);
  assert.deepEqual([actor.feeling('sad'), actor.feeling('angry')], [0.5, 0]);
  actor.setFeelings({ angry: 0.75 });
  assert.deepEqual([actor.feeling('sad'), actor.feeling('angry')], [0, 0.75]);
});

test('speech streams in, closes the lips on a P, and is cut off', () => {
  const { world, actor } = stage(), speech = mien.createSpeech([[0, 'aa'], [0.4, 'PP'], [0.8, 'aa']]);
  const jawAt = (time) => {
    actor.speak(speech, time);
    run(world, 0.3);
    return actor.signal('face.jaw');
  };
  const atRest = jawAt(9);
  assert.ok(jawAt(0.2) > 0.3 && jawAt(0.6) < 0.05);
  speech.add('english', 'father', 2, 2.6).add('azure', 2, 3, 3.5);
  near(speech.duration, 3.5, 1e-3);
  assert.ok(jawAt(3.25) > 0.3);
  speech.cut(1);
  near(jawAt(3.25), atRest, 0.01);
  const hum = Float32Array.from({ length: 2048 }, (_, index) => Math.sin(index / 10) / 2);
  for (const hear of [() => actor.speakSamples(hum), () => actor.speakAudio(hum, 48000)]) {
    actor.speak(null);
    run(world, 1);
    run(world, 0.5, hear);
    assert.ok(actor.signal('face.speaking') > 0.3);
  }
});

test('a tracker drives the face by position, by name or by category, and turns the head', () => {
  const { world, actor } = stage();
  for (const face of [mien.trackedShapes.map((name) => +(name === 'jawOpen')), { jawOpen: 1 },
    [{ categoryName: '_neutral', score: 0 }, { categoryName: 'jawOpen', score: 1 }]]) {
    actor.trackFace(null);
    run(world, 0.5);
    assert.ok(actor.morph('jaw_open') < 0.2);
    actor.trackFace(face, { x: 0, y: Math.sin(0.25), z: 0, w: Math.cos(0.25) });
    run(world, 0.5);
    assert.ok(actor.morph('jaw_open') > 0.7);
  }
  assert.ok(actor.socket('mouth').translation.x > 0.05);
  assert.throws(() => actor.trackFace([1, 0]), /52/);
});

test('clips are added to a living actor, and stay through a reload', async () => {
  const character = await mien.loadCharacter(project('scenes/pets/pip.json'));
  const { world, actor } = stage(character);
  actor.holdFeeling('happy', 0.5);
  assert.deepEqual(await actor.addClips(project('scenes/models/mallow.glb'), { name: 'Borrowed' }), ['Borrowed']);
  await character.reload();
  actor.play('Borrowed');
  run(world, 0.1);
  assert.deepEqual([actor.playback().clip, actor.feeling('happy')], ['Borrowed', 0.5]);
  assert.throws(() => character.destroy(), { code: constants.MIEN_ERROR_REFUSED });
  world.destroy();
  character.destroy();
});

const avatar = corpus('vrm/Godette_vrm_v4.vrm');
test('an object extends a bare VRM, whose expressions go by name', { skip: !avatar }, async () => {
  const content = { extends: avatar, brain: { feelings: { shy: {} } } };
  const { world, actor } = stage(await mien.loadCharacter(content, quiet));
  actor.setExpression('angry', 0.5);
  run(world, 0.5);
  near(actor.expression('angry') + actor.feeling('shy'), 0.5, 1e-3);
});

test('a prop gives, is carried and is thrown', () => {
  const { world, actor } = stage();
  const bowl = world.prop(world.createProp({
    name: 'bowl', interaction: 'eat', position: at(0, 0, 1), gives: { proud: 1 }, seconds: 1,
  }));
  const seen = [];
  actor.use(bowl);
  run(world, 4, () => seen.push(...world.events().filter(({ kind }) => kind === 'prop').map(({ prop }) => prop)));
  assert.ok(seen.length > 1 && seen.every((prop) => prop === bowl) && actor.feeling('proud') > 0.5);
  const ball = world.prop(world.createProp({ name: 'ball', ball: { radius: 0.05 } }));
  actor.carry('ball', 'mouth');
  assert.ok(actor.carried() === ball && ball.user === actor);
  actor.setLiking(ball, 0.5);
  assert.equal(actor.liking(ball), 0.5);
  const { y } = ball.place.position;
  ball.throw(at(0, 4.905, 0));
  run(world, 0.5);
  near(ball.place.position.y - y, 1.226, 0.25);
});

test('a walk goes round a box, or by a route of your own, or says why it cannot', () => {
  const ground = { boxes: [{ center: at(0, 0.5, 1.5), halfSize: at(0.5, 0.5, 0.2) }] };
  for (const options of [{ ground }, { route: ({ to }) => [at(1, 0, 1.5), to] }]) {
    const { world, actor } = stage(pip, { navigation: true, ...options });
    let widest = 0;
    actor.walkTo(at(0, 0, 3));
    run(world, 15, () => widest = Math.max(widest, Math.abs(actor.place.position.x)));
    assert.ok(widest > 0.6);
    near(actor.place.position.z, 3, 0.05);
  }
  const { world, actor } = stage(pip, { navigation: true, route: () => null });
  actor.walkTo(at(0, 0, 3));
  run(world, 1);
  assert.equal(actor.failure.reason, 'no_route');
});

test('a snapshot brings back a ragdoll, and an actor that was destroyed', () => {
  const { world, actor } = stage();
  actor.fall(at(1, 0, 0));
  run(world, 0.2);
  const snapshot = world.snapshot(), hash = world.hash();
  actor.destroy();
  world.restore(snapshot);
  assert.deepEqual([world.hash(), world.actors, actor.ragdollState], [hash, [actor], 'falling']);
  let lines = 0;
  actor.draw({ line: () => lines++, show: ['bones'] });
  assert.ok(lines > 20);
});

test('an action hears commands from input, keeps state, and may throw', async () => {
  const { world, actor } = stage(), heard = [];
  const input = await mien.loadInput(project('scenes/keypad/input.json'));
  world.addAction({
    name: 'count',
    think(_, state, seconds) {
      if (seconds > 1) throw new RangeError('too long');
      state.setInt32(0, state.getInt32(0) + 1);
    },
    command: (_actor, _state, command, value) => heard.push([command, value]),
  });
  actor.setAction('count');
  input.feed('w', 1);
  input.route(world, actor);
  run(world, 0.5);
  assert.deepEqual([actor.action, actor.actionState.getInt32(0), heard], ['count', 30, [['forward', 1]]]);
  assert.throws(() => world.step(2), RangeError);
  world.step(0.1);
});

test('a crowd is skinned at once, and timed', () => {
  const { world } = stage(pip, { timed: true, blendPoses: true }), last = world.createActor(pip);
  world.pickDetails({ position: at(0, 1, 3), rotation: { x: 0, y: 0, z: 0, w: 1 }, fov: 1 });
  run(world, 0.2);
  const own = last.skin(), all = world.skin(), first = last.skinOffset() * 12;
  assert.ok(first > 0);
  assert.deepEqual(all.subarray(first, first + own.length), own);
  assert.ok(world.timings().some(({ part, postThink }) => part === 'playback' && postThink > 0));
});

test('a model of your own is posed, mixed and solved with no world', () => {
  const up = { translation: at(0, 1, 0) };
  const poser = mien.createPoser(mien.createModel({
    nodes: [{ name: 'base' }, { name: 'arm', parent: 0, rest: up }, { name: 'tip', parent: 1, rest: up }],
    clips: [{ name: 'slide', tracks: [{ node: 0, path: 'translation', times: [0, 2], values: [0, 0, 0, 4, 0, 0] }] }],
  }));
  const layers = [{ sources: [{ clip: 'slide', time: 1 }] }], tip = (matrices) => [matrices[27], matrices[31]];
  near(tip(poser.matrices(layers))[0], 2, 1e-3);
  assert.deepEqual(tip(poser.matrices([{ ...layers[0], mask: poser.mask('arm') }])), [0, 2]);
  const locals = poser.locals([]).slice();
  near(poser.mix(locals, poser.locals(layers), 0.25)[0], 0.5, 1e-3);
  assert.ok(mien.solveIk({ locals, parents: [-1, 0, 1], bones: [0, 1, 2], target: at(1, 1, 0), pole: at(0, 1, 0) }));
  for (const value of tip(poser.compose(locals))) near(value, 1, 1e-3);
  assert.throws(() => poser.locals([{ sources: [{ clip: 'slid' }] }]), /slid: .*slide/);
});

test('a model gives its meshes, and packed clips pose as plain ones do', async () => {
  const path = project('scenes/models/pip.glb');
  const [plain, packed] = await Promise.all([{ keepMeshes: true }, { packClips: true }]
    .map((options) => mien.loadModel(path, options)));
  const [{ indices, positions, material }] = plain.mesh(0).primitives;
  assert.equal(indices.reduce((a, b) => Math.max(a, b)), positions.length / 3 - 1);
  assert.equal(plain.material(material).baseColor.length, 4);
  const [a, b] = [plain, packed].map((model) =>
    mien.createPoser(model).matrices([{ sources: [{ clip: 'Run', time: 0.21 }] }]).slice());
  assert.notDeepEqual(a, b);
  a.forEach((value, index) => near(b[index], value, 0.02));
});

test('curves, a rope and a recorder need no heap', async () => {
  const curve = mien.createCurve(['linear', 'clamp', [0, 10], [4, 30]]);
  assert.deepEqual([curve.at(1), curve.inverse(20)], [15, 2]);
  const rope = mien.createRope({ isSolid: (x, y) => x === 2 && y === 0 });
  rope.moveEnd(1, 4);
  rope.attach(0, 0.5);
  rope.moveEnd(6, 4);
  rope.moveEnd(6, 1);
  near(rope.status.length, Math.hypot(2, 0.5) + 4, 1e-3);
  assert.deepEqual(rope.bends()[0].tile, { x: 2, y: 0 });
  const recorder = mien.createRecorder({ parts: ['head'] });
  recorder.start();
  for (let frame = 0; frame <= 30; frame++) recorder.step(frame && 1 / 30, { head: { translation: at(frame, 0, 0) } });
  near((await mien.loadModel(recorder.save('nod'))).clipTimes('nod').end, 1, 0.04);
});
