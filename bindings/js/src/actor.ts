import type { Character } from './character.js';
import { constants } from './generated/api.js';
import type { Runtime, Vector } from './runtime.js';
import type { World } from './world.js';

export interface PlayOptions {
  /** Default: the body's first. */
  layer?: string;
  /** Seconds. Default: the layer's own. */
  fade?: number;
  /** Below 0 plays in reverse. Default 1. */
  speed?: number;
  /** Default true. A one-off never loops. */
  loop?: boolean;
}

const activities = ['none', 'walking', 'approaching', 'entering', 'holding', 'leaving'] as const;

/** A character in a world. Each method is the C function of that name; a call that fails throws a MienError. */
export class Actor {
  readonly world: World;
  /** The mien_actor. */
  readonly id: number;
  /** @internal Unless a scene owns it. */
  readonly character?: Character;
  readonly #mien: Runtime;

  /** @internal */
  constructor(world: World, id: number, character?: Character) {
    this.world = world;
    this.id = id;
    this.character = character;
    this.#mien = world.runtime;
  }

  /** Sets a feeling, 0 to 1, which then returns to its rest. */
  setFeeling(feeling: string, value: number): void {
    const mien = this.#mien;
    mien.check(mien.c.mien_actor_set_feeling(this.world.pointer, this.id, mien.name(feeling), value), feeling);
  }

  /** Keeps a feeling at a value until it is set again. */
  holdFeeling(feeling: string, value: number): void {
    const mien = this.#mien;
    mien.check(mien.c.mien_actor_hold_feeling(this.world.pointer, this.id, mien.name(feeling), value), feeling);
  }

  feeling(feeling: string): number {
    return this.#mien.c.mien_actor_feeling(this.world.pointer, this.id, this.#mien.name(feeling));
  }

  stimulate(stimulus: string, amount = 1): void {
    const mien = this.#mien;
    mien.check(mien.c.mien_actor_stimulate(this.world.pointer, this.id, mien.name(stimulus), amount), stimulus);
  }

  /** A reaction, such as 'happy', or a channel, such as 'face.smile'. */
  signal(signal: string): number {
    return this.#mien.c.mien_actor_signal(this.world.pointer, this.id, this.#mien.name(signal));
  }

  /** Takes a signal over, as face tracking does; null lets go of it. */
  holdSignal(signal: string, value: number | null): void {
    const mien = this.#mien, name = mien.name(signal);
    mien.check(value === null ? mien.c.mien_actor_release_signal(this.world.pointer, this.id, name)
      : mien.c.mien_actor_hold_signal(this.world.pointer, this.id, name, value), signal);
  }

  /** Looks at a point in world space; null looks ahead. */
  look(target: Vector | null): void {
    const mien = this.#mien;
    mien.check(mien.c.mien_actor_look(this.world.pointer, this.id, target ? mien.vector(target) : 0), 'look');
  }

  play(clip: string, options: PlayOptions = {}): void {
    const mien = this.#mien;
    mien.check(mien.c.mien_actor_play(this.world.pointer, this.id, mien.name(clip), this.#playDesc(options)), clip);
  }

  /** Plays a clip once, then goes back to what was playing. */
  once(clip: string, options: PlayOptions = {}): void {
    const mien = this.#mien;
    mien.check(mien.c.mien_actor_once(this.world.pointer, this.id, mien.name(clip), this.#playDesc(options)), clip);
  }

  #playDesc({ layer = '', fade, speed, loop = true }: PlayOptions): number {
    const repeat = loop ? constants.MIEN_REPEAT_LOOP : constants.MIEN_REPEAT_NONE;
    const fields = { layer: this.#mien.name(layer), fade, speed, repeat };
    return this.#mien.describe('mien_play_desc', this.#mien.scratch, fields);
  }

  /** In m/s. */
  setVelocity(velocity: Vector): void {
    const mien = this.#mien;
    mien.check(mien.c.mien_actor_set_velocity(this.world.pointer, this.id, mien.vector(velocity)), 'setVelocity');
  }

  /** With a `yaw`, in radians, it turns that way at the end. `speed` is in m/s; 0 is the pace of its walk. */
  walkTo(position: Vector, { yaw, speed = 0 }: { yaw?: number; speed?: number } = {}): void {
    const mien = this.#mien, place = mien.place(position, yaw ?? 0);
    mien.check(mien.c.mien_actor_walk_to(this.world.pointer, this.id, place, speed, +(yaw !== undefined)), 'walkTo');
  }

  teleport(position: Vector, yaw = 0): void {
    const mien = this.#mien;
    mien.check(mien.c.mien_actor_teleport(this.world.pointer, this.id, mien.place(position, yaw)), 'teleport');
  }

  /** Walks to the prop of that name, and uses it until leave(). */
  use(prop: string): void {
    const mien = this.#mien, world = this.world.pointer;
    const id = mien.heap.scope((allocate) => mien.c.mien_prop_find(world, allocate(prop)));
    if (!id) mien.check(constants.MIEN_ERROR_NOT_FOUND, prop);
    mien.attempt((_, error) => mien.c.mien_actor_use(world, this.id, id, error));
  }

  leave({ quick = false } = {}): void {
    this.#mien.check(this.#mien.c.mien_actor_leave(this.world.pointer, this.id, +quick), 'leave');
  }

  get activity(): (typeof activities)[number] {
    return activities[this.#mien.c.mien_actor_activity(this.world.pointer, this.id)];
  }

  get place(): { position: Vector; yaw: number } {
    const mien = this.#mien;
    mien.check(mien.c.mien_actor_place(this.world.pointer, this.id, mien.scratch), 'place');
    return mien.heap.read('mien_place', mien.scratch);
  }

  /** The weight of the morph target of that name. */
  morph(morph: string): number {
    return this.#mien.c.mien_actor_morph(this.world.pointer, this.id, this.#mien.name(morph));
  }

  /** Ten floats for each node of the file: translation, rotation, scale. A view, good until the next load or create. */
  locals(): Float32Array {
    return this.#view(this.#mien.c.mien_actor_locals(this.world.pointer, this.id, this.#mien.scratch), 10);
  }

  /** Twelve floats for each node: the top three rows of its matrix in model space. A view, as locals() is. */
  matrices(): Float32Array {
    return this.#view(this.#mien.c.mien_actor_matrices(this.world.pointer, this.id, this.#mien.scratch), 12);
  }

  /** The weights of a node's morph targets. A view, as locals() is. */
  weights(node: number): Float32Array {
    return this.#view(this.#mien.c.mien_actor_weights(this.world.pointer, this.id, node, this.#mien.scratch), 1);
  }

  #view(address: number, floatsEach: number): Float32Array {
    const { heap, scratch } = this.#mien;
    return heap.f32.subarray(address >> 2, address && (address >> 2) + heap.u32[scratch >> 2] * floatsEach);
  }

  destroy(): void {
    this.#mien.check(this.#mien.c.mien_actor_destroy(this.world.pointer, this.id), 'destroy');
    this.world.forget(this);
  }
}
