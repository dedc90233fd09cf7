import { badArgument, unknownName } from '../error.js';
import { constants } from '../generated/api.js';
import type { Runtime } from '../runtime.js';
import type { Speech } from '../speech.js';
import { numberOf, wordOf, type Rotation, type Vector, type Word } from '../values.js';
import { ActorMind } from './mind.js';

/** ARKit's 52 weights, each 0 to 1: in the order of Mien's `trackedShapes`, by name, or as MediaPipe's categories.
 * A shape that is not named is 0. */
export type TrackedFace = ArrayLike<number> | Record<string, number> | { categoryName: string; score: number }[];

/** Draw the material of that index with this value in place of the file's own. */
export interface MaterialChange { material: number; property: Word<'mien_material_property'>; value: number[] }

let shapes: string[] | undefined;

/** @internal */
export function trackedShapes({ c, heap }: Runtime): readonly string[] {
  return shapes ??= Array.from({ length: constants.MIEN_TRACKED_SHAPES },
    (_, index) => heap.text(c.mien_tracked_shape_name(index)));
}

function inOrder(face: TrackedFace, names: readonly string[]): ArrayLike<number> {
  const listed = typeof face.length === 'number' ? face as ArrayLike<unknown> : undefined;
  if (listed && typeof listed[0] === 'number') {
    if (listed.length === names.length) return listed as ArrayLike<number>;
    throw badArgument(`trackFace takes ${names.length} weights, not ${listed.length}`);
  }
  const weights = names.map(() => 0), named = !listed ? Object.entries(face as Record<string, number>)
    : (face as { categoryName: string; score: number }[]).map(({ categoryName, score }) =>
      [categoryName, score] as const);
  for (const [name, weight] of named) {
    if (names.includes(name)) weights[names.indexOf(name)] = weight;
    else if (name !== '_neutral') throw unknownName(name, 'tracked shapes', names);
  }
  return weights;
}

/** An actor's gaze, speech, expressions and face tracking. The mouth keeps what the last call gave it, so speak at
 * every frame. */
export abstract class ActorFace extends ActorMind {
  /** Looks at a point in world space; null looks ahead. */
  look(target: Vector | null): void {
    const { mien } = this;
    mien.check(mien.c.mien_actor_look(this.world.pointer, this.id, mien.vector(target)), 'look');
  }

  /** Shapes the mouth for `time`, the seconds that the audio has played. Outside the speech, or for null, it rests. */
  speak(speech: Speech | null, time = 0): void {
    const { mien } = this;
    if (speech && (!speech.pointer || speech.runtime !== mien)) throw badArgument('the speech has been destroyed');
    mien.check(mien.c.mien_actor_speak(this.world.pointer, this.id, speech ? speech.pointer : 0, time), 'speak');
  }

  /** Shapes the mouth by what is playing now: vowels, closed lips and hisses. Give at least 32 ms of one channel, as
   * an AnalyserNode's getFloatTimeDomainData does, and its rate in Hz. */
  speakAudio(samples: ArrayLike<number>, rate: number): void {
    const { mien } = this, { length } = samples;
    mien.check(mien.c.mien_actor_speak_audio(this.world.pointer, this.id, mien.floats(samples), length, rate),
      'speakAudio');
  }

  /** Opens the mouth by loudness alone, from about a frame's samples of any sound. */
  speakSamples(samples: ArrayLike<number>): void {
    const { mien } = this, { length } = samples;
    mien.check(mien.c.mien_actor_speak_samples(this.world.pointer, this.id, mien.floats(samples), length),
      'speakSamples');
  }

  /** Shows one of a VRM's expressions, custom ones too, at no less than `weight`. 0 leaves it to the feelings. */
  setExpression(expression: string, weight = 1): void {
    const { mien } = this;
    this.checkName(mien.c.mien_actor_set_expression(this.world.pointer, this.id, mien.name(expression), weight),
      'body', 'expressions', expression);
  }

  /** What a VRM's expression shows at, from all causes. */
  expression(expression: string): number {
    const weight = this.mien.c.mien_actor_expression(this.world.pointer, this.id, this.mien.name(expression));
    return this.known(weight, 'body', 'expressions', expression);
  }

  /** Gives the face to a tracker, in place of blinks, gaze, speech and feelings; null gives it back. `head` turns the
   * head from rest, in the character's axes: +X is its left, +Y up and +Z ahead. */
  trackFace(face: TrackedFace | null, head?: Rotation | null): void {
    const { mien } = this, weights = face ? inOrder(face, trackedShapes(mien)) : [], { length } = weights;
    mien.check(mien.c.mien_actor_track_face(this.world.pointer, this.id, length && mien.floats(weights), length,
      mien.rotation(head)), 'trackFace');
  }

  /** Sets the angle that it is seen from, for bindings and sprites that differ by view. */
  setView(view: Word<'mien_view'>): void {
    const { mien } = this;
    mien.check(mien.c.mien_actor_set_view(this.world.pointer, this.id, numberOf('mien_view', view)), 'setView');
  }

  /** Sets that by where a camera is, in world space, and gives the view. */
  viewFrom(camera: Vector): Word<'mien_view'> {
    const { mien } = this;
    mien.check(mien.c.mien_actor_view_from(this.world.pointer, this.id, mien.vector(camera), mien.scratch), 'viewFrom');
    return wordOf('mien_view', mien.count);
  }

  /** One of the body's values: a number, or up to four for a colour or an offset. A view, as locals() is. */
  value(value: string): Float32Array {
    const { mien } = this, at = mien.c.mien_actor_value(this.world.pointer, this.id, mien.name(value), mien.scratch);
    return this.view(this.known(at, 'body', 'values', value), 1);
  }

  /** A sprite's frame, from 0. */
  sprite(sprite: string): number {
    const frame = this.mien.c.mien_actor_sprite(this.world.pointer, this.id, this.mien.name(sprite));
    return this.known(frame + 1, 'body', 'sprites', sprite) - 1;
  }

  /** What values, sprites and VRM expressions do to the model's materials. */
  materialChanges(): MaterialChange[] {
    const { mien } = this, first = mien.c.mien_actor_material_changes(this.world.pointer, this.id, mien.scratch);
    return mien.heap.readAll('mien_material_change', first, mien.count)
      .map((change) => ({ ...change, property: wordOf('mien_material_property', change.property) }));
  }
}
