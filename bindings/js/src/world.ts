import { Actor } from './actor.js';
import type { Character } from './character.js';
import { constants, layouts } from './generated/api.js';
import type { Runtime, Vector } from './runtime.js';

export interface WorldOptions {
  /** Of all that is random. Default 0. */
  seed?: number | bigint;
  /** In m/s². Default (0, -9.81, 0). */
  gravity?: Vector;
  /** The first hit on the way from one point to another, for feet and ragdolls. It must not throw, and `radius` is 0
   * for a ray. Default: a floor at y = 0. */
  collide?: (from: Vector, to: Vector, radius: number) => { point: Vector; normal: Vector; fraction: number } | null;
}

export interface Placement {
  /** What saves and events know it by. */
  name?: string;
  position?: Vector;
  /** Radians about +Y; at 0 it faces +Z. */
  yaw?: number;
}

export interface WorldEvent {
  time: number;
  /** A mien_event_kind in lower case, such as 'prop', 'walk' or 'sound'. */
  kind: string;
  /** A mien_edge in lower case, such as 'start' or 'end'. */
  edge: string;
  name: string;
  actor: Actor;
  value: number;
}

function wordsOf(prefix: string): string[] {
  const words: string[] = [];
  for (const [name, value] of Object.entries(constants)) {
    if (name.startsWith(prefix)) words[value] = name.slice(prefix.length).toLowerCase();
  }
  return words;
}

const eventKinds = wordsOf('MIEN_EVENT_'), edges = wordsOf('MIEN_EDGE_');

/** @internal A mien_world_desc, with all that it points to, which must outlive its world. */
export class WorldDesc {
  readonly pointer: number;
  readonly #mien: Runtime;
  #ground = 0;
  #callbacks: number[] = [];

  constructor(mien: Runtime, { seed = 0, gravity, collide }: WorldOptions, floor: boolean) {
    const { c, heap } = mien, fields = { seed: BigInt(seed), gravity };
    this.#mien = mien;
    this.pointer = mien.describe('mien_world_desc', heap.allocate(layouts.mien_world_desc.size), fields);
    const collision = this.pointer + layouts.mien_world_desc.fields.collision[0];
    if (collide) {
      const sweep = (_: number, from: number, to: number, radius: number, out: number) => {
        const hit = collide(heap.read('mien_vec3', from), heap.read('mien_vec3', to), radius);
        return hit ? heap.write('mien_hit', out, hit) !== 0 : false;
      };
      const ray = (user: number, from: number, to: number, out: number) => sweep(user, from, to, 0, out);
      this.#callbacks = [mien.callbacks.add('mien_collision.ray', ray),
        mien.callbacks.add('mien_collision.sweep', sweep)];
      heap.write('mien_collision', collision, { ray: this.#callbacks[0], sweep: this.#callbacks[1] });
    } else if (floor) {
      this.#ground = mien.attempt((out, error) => c.mien_ground_create(0, out, error));
      c.mien_ground_collision(this.#ground, collision);
    }
  }

  destroy(): void {
    for (const callback of this.#callbacks) this.#mien.callbacks.remove(callback);
    this.#mien.c.mien_ground_destroy(this.#ground);
    this.#mien.heap.free(this.pointer);
  }
}

/** Actors and props, which step together. A call that fails throws a MienError. */
export class World {
  /** @internal */
  readonly runtime: Runtime;
  /** The mien_world *; 0 once it is destroyed. */
  pointer: number;
  readonly #desc: WorldDesc;
  readonly #actors = new Map<number, Actor>();
  #scene: number;

  /** @internal */
  constructor(runtime: Runtime, desc: WorldDesc, scene = 0) {
    const { c } = runtime;
    this.runtime = runtime;
    this.#desc = desc;
    this.#scene = scene;
    this.pointer = scene ? c.mien_scene_world(scene)
      : runtime.attempt((out, error) => c.mien_world_create(desc.pointer, out, error));
  }

  createActor(character: Character, { name, position, yaw, scale }: Placement & { scale?: number } = {}): Actor {
    const mien = this.runtime;
    const id = mien.attempt((out, error, allocate) => {
      const fields = { name: name ? allocate(name) : 0, place: { position, yaw }, scale };
      const desc = mien.describe('mien_actor_desc', mien.scratch, fields);
      return mien.c.mien_actor_create(this.pointer, character.pointer, desc, out, error);
    });
    character.actorCount++;
    return this.#actor(id, character);
  }

  /** Something for actors to use(). `interaction` is a key of their `body.interactions`. Returns its mien_prop. */
  createProp({ name, interaction, position, yaw }: Placement & { name: string; interaction: string }): number {
    const mien = this.runtime;
    return mien.attempt((out, error, allocate) => {
      const fields = { name: allocate(name), interaction: allocate(interaction), place: { position, yaw } };
      return mien.c.mien_prop_create(this.pointer, mien.describe('mien_prop_desc', mien.scratch, fields), out, error);
    });
  }

  findActor(name: string): Actor | undefined {
    const id = this.runtime.heap.scope((allocate) => this.runtime.c.mien_actor_find(this.pointer, allocate(name)));
    return id ? this.#actor(id) : undefined;
  }

  #actor(id: number, character?: Character): Actor {
    const actor = this.#actors.get(id >>> 0) ?? new Actor(this, id >>> 0, character);
    this.#actors.set(actor.id, actor);
    return actor;
  }

  /** @internal */
  forget(actor: Actor): void {
    if (actor.character) actor.character.actorCount--;
    this.#actors.delete(actor.id);
  }

  /** Thinks, moves and poses, and plays a scene's timeline. */
  step(seconds: number): void {
    const { c } = this.runtime;
    this.runtime.check(this.#scene ? c.mien_scene_step(this.#scene, seconds) : c.mien_world_step(this.pointer, seconds),
      'step');
  }

  /** Seconds stepped so far. */
  get time(): number {
    return this.runtime.c.mien_world_time(this.pointer);
  }

  /** Of the whole simulation, in 16 hexadecimal digits: the same as in C, on any platform. */
  hash(): string {
    return BigInt.asUintN(64, this.runtime.c.mien_world_hash(this.pointer)).toString(16).padStart(16, '0');
  }

  /** What happened in the last step. */
  events(): WorldEvent[] {
    const { c, heap, scratch } = this.runtime;
    const first = c.mien_world_events(this.pointer, scratch);
    return Array.from({ length: first && heap.u32[scratch >> 2] }, (_, index) => {
      const { time, kind, edge, text, actor, value } = heap.read('mien_event', first + index * layouts.mien_event.size);
      const name = heap.text(text);
      return { time, kind: eventKinds[kind], edge: edges[edge], name, actor: this.#actor(actor), value };
    });
  }

  /** JSON, by name, which every later release loads. */
  save(): string {
    const { c, heap } = this.runtime;
    const address = this.runtime.attempt((out, error) => c.mien_world_save(this.pointer, out, out + 4, error));
    const text = heap.text(address);
    c.mien_world_release_save(this.pointer, address);
    return text;
  }

  /** Create the actors first, under the names that they were saved with. */
  loadSave(save: string): void {
    const bytes = new TextEncoder().encode(save);
    this.runtime.attempt((_, error, allocate) =>
      this.runtime.c.mien_world_load_save(this.pointer, allocate(bytes), bytes.length, 0, error));
  }

  /** Destroys its actors too. */
  destroy(): void {
    if (!this.pointer) return;
    if (this.#scene) this.runtime.c.mien_scene_destroy(this.#scene);
    else this.runtime.c.mien_world_destroy(this.pointer);
    this.pointer = this.#scene = 0;
    for (const actor of this.#actors.values()) this.forget(actor);
    this.#desc.destroy();
  }
}
