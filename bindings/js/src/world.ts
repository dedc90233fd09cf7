import { Actions, type Action } from './actions.js';
import { Actor, type CameraView } from './actor/index.js';
import { Character } from './character.js';
import { badArgument, unknownName } from './error.js';
import { layouts } from './generated/api.js';
import { Shelf } from './load.js';
import { createProp, Prop, type PropOptions, type PropRef } from './prop.js';
import type { Runtime } from './runtime.js';
import { Files, type LoadOptions } from './source.js';
import { boxFields, wordOf, type Box, type Vector, type Word } from './values.js';
import type { WorldDesc } from './world-desc.js';

/** Who an actor is, and where it starts. */
export interface Placement {
  /** What saves and events know it by. */
  name?: string;
  /** In world space. */
  position?: Vector;
  /** Radians about +Y; at 0 it faces +Z. */
  yaw?: number;
}

/** Something that happened in a step. */
export interface WorldEvent {
  /** The world's time, which may be inside the step. */
  time: number;
  /** Such as 'prop', 'walk', 'activity' or 'sound'. */
  kind: Word<'mien_event_kind'>;
  /** Such as 'start' or 'end'. */
  edge: Word<'mien_edge'>;
  /** Of the range, clip, interaction, state, activity or sound. */
  name: string;
  /** Whom it happened to. */
  actor: Actor;
  /** A weight, a score, a volume or a speed, by its kind. */
  value: number;
  /** Of a range, a one-off or a graph's state. */
  layer?: string;
  /** The one that is used, entered, carried or aimed at, if it still exists. */
  prop?: Prop;
}

/** How a camera sets every actor's detail. */
export interface DetailOptions {
  /** The picture's width over its height. Default 16/9. */
  aspect?: number;
  /** The share of the picture's height from which an actor has full detail. Default 0.15. */
  fullSize?: number;
  /** The most that those in view may cost, in actors at full detail. Default: no limit. */
  budget?: number;
  /** Seconds between thinks at the lowest levels. With 0, what happens does not depend on the camera. Default 0.25. */
  brainInterval?: number;
}

/** The seconds that one part of the runtime, such as 'brain' or 'springs', took in each phase of a step. */
export interface Timing { part: string; think: number; move: number; postThink: number }

const LAYER_EVENTS = ['range', 'once', 'state'], PROP_EVENTS = ['prop', 'trigger', 'carry', 'activity', 'reflex'];
const hexadecimal = (hash: bigint) => BigInt.asUintN(64, hash).toString(16).padStart(16, '0');

/** Actors and props, which step together. A call that fails throws a MienError. */
export class World {
  /** @internal */
  readonly runtime: Runtime;
  /** The mien_world *; 0 once it is destroyed. */
  pointer: number;
  /** @internal */
  readonly actions = new Actions(this);
  /** @internal All that its actors have played. */
  readonly characters = new Set<Character>();
  readonly #desc: WorldDesc;
  readonly #actors = new Map<number, Actor>();
  readonly #props = new Map<number, Prop>();
  /** Once there is a snapshot, whatever is destroyed may come back. */
  #remembers = false;

  /** @internal */
  constructor(runtime: Runtime, desc: WorldDesc, pointer: number) {
    this.runtime = runtime;
    this.#desc = desc;
    this.pointer = pointer;
    desc.world = this;
    runtime.worlds.add(this);
  }

  /** It has a pose at once. `scale` is above 0, and by default 1. */
  createActor(character: Character, { name, position, yaw, scale }: Placement & { scale?: number } = {}): Actor {
    const mien = this.runtime;
    return this.actor(mien.attempt((out, error, allocate) => {
      const fields = { name: name ? allocate(name) : 0, place: { position, yaw }, scale };
      const desc = mien.describe('mien_actor_desc', allocate(layouts.mien_actor_desc.size), fields);
      return mien.c.mien_actor_create(this.pointer, this.admit(character), desc, out, error);
    }));
  }

  /** All its actors. */
  get actors(): Actor[] {
    return [...this.#actors.values()].filter(({ exists }) => exists);
  }

  /** The actor of that name or id. An unknown name throws. */
  actor(actor: string | number): Actor {
    if (typeof actor === 'string') {
      const found = this.findActor(actor);
      if (!found) throw unknownName(actor, "world's actors", this.actors.map(({ name }) => name));
      return found;
    }
    const known = this.#actors.get(actor >>> 0) ?? new Actor(this, actor >>> 0);
    this.#actors.set(known.id, known);
    return known;
  }

  /** The actor of that name, if there is one. */
  findActor(name: string): Actor | undefined {
    const id = this.runtime.heap.scope((allocate) => this.runtime.c.mien_actor_find(this.pointer, allocate(name)));
    return id ? this.actor(id) : undefined;
  }

  /** Something for actors to use, carry or chase. Returns its id, of which `prop` gives the Prop. */
  createProp(options: PropOptions): number {
    return Object.assign(this.prop(createProp(this, options)), { name: options.name ?? '' }).id;
  }

  /** The prop of that name or id. An unknown name throws. */
  prop(prop: PropRef): Prop {
    if (typeof prop === 'string') {
      const found = this.findProp(prop);
      const known = () => [...this.#props.values()].filter((each) => each.name && each.exists);
      if (!found) throw unknownName(prop, "world's props", known().map(({ name }) => name));
      return found;
    }
    const id = typeof prop === 'number' ? prop >>> 0 : this.idOf(prop);
    const known = this.#props.get(id) ?? new Prop(this, id);
    this.#props.set(id, known);
    return known;
  }

  /** The prop of that name, if there is one. */
  findProp(name: string): Prop | undefined {
    const id = this.runtime.heap.scope((allocate) => this.runtime.c.mien_prop_find(this.pointer, allocate(name)));
    return id ? Object.assign(this.prop(id), { name }) : undefined;
  }

  /** Registers a controller for Actor's setAction. It lasts as long as the world. */
  addAction(action: Action): void {
    this.actions.add(action);
  }

  /** @internal */
  idOf({ world, id }: Actor | Prop): number {
    if (world !== this) throw badArgument('that is not an actor or a prop of this world');
    return id;
  }

  /** @internal */
  admit(character: Character): number {
    if (!(character instanceof Character)) throw new TypeError('that is not a Character: await loadCharacter first');
    if (character.runtime !== this.runtime) throw badArgument('another loadMien() loaded that character');
    if (!character.pointer) throw badArgument('the character has been destroyed');
    if (character.inScene && !this.characters.has(character)) throw badArgument('another scene owns that character');
    this.characters.add(character);
    return character.pointer;
  }

  /** @internal */
  characterAt(pointer: number): Character {
    for (const each of this.characters) if (each.pointer === pointer || each.earlier.includes(pointer)) return each;
    for (const world of this.runtime.worlds) {
      for (const each of world.characters) if (each.pointer === pointer) return this.characters.add(each) && each;
    }
    return this.adopt(pointer);
  }

  /** @internal A character that something other than these classes owns. */
  adopt(pointer: number, files = new Files({}, {})): Character {
    const character = new Character(this.runtime, pointer, files, true);
    this.characters.add(character);
    return character;
  }

  /** @internal */
  plays(character: Character): boolean {
    return this.actors.some(({ mind, body }) => mind === character || body === character);
  }

  /** @internal */
  forget(actor: number): void {
    if (!this.#remembers) this.#actors.delete(actor);
  }

  /** @internal */
  forgetProp(prop: number): void {
    if (!this.#remembers) this.#props.delete(prop);
  }

  /** Thinks, moves and poses, and plays a scene's timeline. */
  step(seconds: number): void {
    this.runtime.check(this.runtime.c.mien_world_step(this.pointer, seconds), 'step');
  }

  /** The first third of a step: decisions, playback, events, and root motion, which you may then clip. */
  think(seconds: number): void {
    this.runtime.check(this.runtime.c.mien_world_think(this.pointer, seconds), 'think');
  }

  /** The second: applies the root motion, and runs ragdolls. */
  move(): void {
    this.runtime.check(this.runtime.c.mien_world_move(this.pointer), 'move');
  }

  /** The last: works out the poses. A server may leave it out. */
  postThink(): void {
    this.runtime.check(this.runtime.c.mien_world_post_think(this.pointer), 'postThink');
  }

  /** Seconds stepped so far. */
  get time(): number {
    return this.runtime.c.mien_world_time(this.pointer);
  }

  /** What happened in the last step. */
  events(): WorldEvent[] {
    const mien = this.runtime, first = mien.c.mien_world_events(this.pointer, mien.scratch);
    return mien.heap.readAll('mien_event', first, mien.count).map(({ time, text, value, subject, ...from }) => {
      const kind = wordOf('mien_event_kind', from.kind), actor = this.actor(from.actor);
      const event = { time, kind, edge: wordOf('mien_edge', from.edge), name: mien.heap.text(text), actor, value };
      if (LAYER_EVENTS.includes(kind) && actor.exists) return { ...event, layer: actor.body.names('layers')[subject] };
      return PROP_EVENTS.includes(kind) && this.#props.has(subject) ? { ...event, prop: this.prop(subject) } : event;
    });
  }

  /** How many of that step's events were dropped for being past `maxEvents`. */
  get eventsLost(): number {
    return this.runtime.c.mien_world_events_lost(this.pointer);
  }

  /** Sets every actor's detail by how large a camera sees it. Call it before each step, with `blendPoses` on. */
  pickDetails(camera: CameraView, { aspect, fullSize, budget, brainInterval }: DetailOptions = {}): void {
    const mien = this.runtime, fields = { camera, aspect, full_size: fullSize, budget, brain_interval: brainInterval };
    mien.check(mien.c.mien_world_pick_details(this.pointer, mien.describe('mien_detail_desc', mien.scratch, fields)),
      'pickDetails');
  }

  /** The matrices of every skin of every actor, twelve floats each; see Actor's skinOffset. A view, good until the next
   * call on this instance of Mien. */
  skin(): Float32Array {
    const mien = this.runtime;
    mien.heap.u32[mien.scratch >> 2] = 0;
    mien.c.mien_world_skin(this.pointer, 0, 0, mien.scratch);
    const { count } = mien, out = mien.buffer(count * layouts.mien_matrix.size);
    mien.check(mien.c.mien_world_skin(this.pointer, out, count, mien.scratch), 'skin');
    return mien.heap.floats(out, count * 12);
  }

  /** Where the last step's time went, in a world that is `timed`. */
  timings(): Timing[] {
    const mien = this.runtime, first = mien.c.mien_world_timings(this.pointer, mien.scratch);
    return mien.heap.readAll('mien_timing', first, mien.count)
      .map(({ text, think, move, post_think }) => ({ part: mien.heap.text(text), think, move, postThink: post_think }));
  }

  /** The air's velocity for all spring bones, in m/s. */
  setWind(wind: Vector): void {
    this.runtime.check(this.runtime.c.mien_world_set_wind(this.pointer, this.runtime.vector(wind)), 'setWind');
  }

  /** Says that your collision or navmesh has changed within a box, or anywhere, so that routes are planned again. */
  reroute(low?: Vector, high?: Vector): void {
    const mien = this.runtime;
    mien.check(mien.c.mien_world_reroute(this.pointer, mien.vector(low), mien.vector(high, 1)), 'reroute');
  }

  /** Says that a floor of yours, such as a lift, has moved, so that it carries those on it. Call it before the step. */
  moveFloor(from: Box, to: Box): void {
    const mien = this.runtime, [before, after] = [from, to].map((box, index) =>
      mien.heap.write('mien_box', mien.scratch + index * layouts.mien_box.size, boxFields(box)));
    mien.check(mien.c.mien_world_move_floor(this.pointer, before, after), 'moveFloor');
  }

  /** Makes a point the new (0, 0, 0), for a world too large for floats. Nothing reacts. */
  shiftOrigin(origin: Vector): void {
    const mien = this.runtime;
    mien.check(mien.c.mien_world_shift_origin(this.pointer, mien.vector(origin)), 'shiftOrigin');
  }

  /** Where (0, 0, 0) now is, from where it first was. */
  get origin(): Vector {
    const mien = this.runtime, { heap, scratch } = mien;
    mien.check(mien.c.mien_world_origin(this.pointer, scratch, scratch + 8, scratch + 16), 'origin');
    return { x: heap.double(scratch), y: heap.double(scratch + 8), z: heap.double(scratch + 16) };
  }

  /** Of all the state, in 16 hexadecimal digits: the same as in C, on any platform. */
  hash(): string {
    return hexadecimal(this.runtime.c.mien_world_hash(this.pointer));
  }

  /** The same without what is only shown, so that it is also equal at any levels of detail. */
  simulationHash(): string {
    return hexadecimal(this.runtime.c.mien_world_simulation_hash(this.pointer));
  }

  /** Its exact state, for rollback and rewind within one version. */
  snapshot(): Uint8Array {
    const mien = this.runtime, size = mien.c.mien_world_snapshot_size(this.pointer);
    this.#remembers = true;
    return mien.bytes(size, (out) => mien.c.mien_world_snapshot(this.pointer, out, size), 'snapshot');
  }

  /** Goes back to a snapshot. Actors made since are destroyed, and those destroyed since come back. */
  restore(snapshot: Uint8Array): void {
    this.runtime.attempt((_, error, allocate) =>
      this.runtime.c.mien_world_restore(this.pointer, allocate(snapshot), snapshot.length, error));
  }

  /** JSON, by name, which every later release loads. */
  save(): string {
    const { c, heap } = this.runtime;
    const address = this.runtime.attempt((out, error) => c.mien_world_save(this.pointer, out, out + 4, error));
    const text = heap.text(address);
    c.mien_world_release_save(this.pointer, address);
    return text;
  }

  /** Create the actors first, under the names that they were saved with. `warn` hears of what no longer exists. */
  loadSave(save: string, options: Pick<LoadOptions, 'warn' | 'maxContentBytes'> = {}): void {
    const mien = this.runtime, bytes = new TextEncoder().encode(save), shelf = new Shelf(mien, options);
    try {
      mien.attempt((_, error, allocate) =>
        mien.c.mien_world_load_save(this.pointer, allocate(bytes), bytes.length, shelf.desc, error));
      shelf.report();
    } finally {
      shelf.close();
    }
  }

  /** Destroys its actors and props too. */
  destroy(): void {
    if (!this.pointer) return;
    this.release();
    this.pointer = 0;
    this.runtime.worlds.delete(this);
    this.actions.destroy();
    this.#desc.destroy();
  }

  /** @internal */
  release(): void {
    this.runtime.c.mien_world_destroy(this.pointer);
  }
}
