import { layouts } from './generated/api.js';
import { Resource } from './resource.js';
import type { Runtime } from './runtime.js';
import { wordOf, wordsOf, type Word } from './values.js';

/** On the rope's grid. */
export interface Point { x: number; y: number }

/** A rope's settings. They measure in tiles; all else measures in your own units. */
export interface RopeOptions {
  /** Asked of any tile near the rope, outside your map too. */
  isSolid(x: number, y: number): boolean;
  /** Your units along a tile. Default 1. */
  tileSize?: number;
  /** Tiles/s². Default (0, -9.81). */
  gravity?: Point;
  /** Force per unit of stretch. Default 100. */
  stiffness?: number;
  /** Force per unit/s of stretch rate. Default 2. */
  damping?: number;
  /** Tiles of rope that a hook draws or the reel pays out. Default 32. */
  range?: number;
  /** Tiles to which the reel winds in. Default 1. */
  shortest?: number;
  /** Tiles/s of a fired hook. Default 60. */
  hookSpeed?: number;
  /** Tiles/s at which it comes back. Default 120. */
  returnSpeed?: number;
  /** Seconds for a bend to slide out once its tile is gone. Default 0.25. */
  slideTime?: number;
  /** Of a body that swings on the rope's end. Default 0: you move the end, and take the force. */
  mass?: number;
  /** Default (0.75, 0.75). */
  bodySize?: Point;
  /** Of the body's velocity, per second. Default 0. */
  drag?: number;
  /** Breaks a tie between two ways round a tile. */
  seed?: number | bigint;
  /** With more, the rope breaks. Default 128. */
  maxBends?: number;
  /** Tile edges followed each way round an obstacle. Default 256. */
  searchLimit?: number;
  /** A hook whose tile is removed falls, and may catch again. Default false: it detaches. */
  hookFalls?: boolean;
}

/** A rope as it stands. `force` is on its end; `position` and `velocity` are the body's, or else the end's. */
export interface RopeStatus {
  state: Word<'mien_rope_state'>; hook: Point; end: Point; position: Point; velocity: Point; force: Point;
  hookForce: Point; length: number; restLength: number; tension: number; bendCount: number; grounded: boolean;
}

/** Where a rope bends round a tile. */
export interface RopeBend { at: Point; tile: Point; sliding: boolean }

/** A grappling rope on a grid of tiles that change. It needs no world. */
export class Rope extends Resource {
  /** @internal */
  constructor(mien: Runtime, options: RopeOptions) {
    const { gravity, stiffness, damping, range, shortest, mass, drag } = options, seed = BigInt(options.seed ?? 0);
    const is_solid = mien.guarded('mien_rope_desc.is_solid', (_: number, x: number, y: number) =>
      !!options.isSolid(x, y));
    let pointer;
    try {
      pointer = mien.attempt((out, error) => mien.c.mien_rope_create(mien.describe('mien_rope_desc', mien.scratch, {
        is_solid, gravity, stiffness, damping, range, shortest, mass, drag, seed, tile_size: options.tileSize,
        hook_speed: options.hookSpeed, return_speed: options.returnSpeed, slide_time: options.slideTime,
        body_size: options.bodySize, max_bends: options.maxBends, search_limit: options.searchLimit,
        hook_falls: options.hookFalls,
      }), out, error));
    } catch (error) {
      mien.callbacks.remove(is_solid);
      throw error;
    }
    super(mien, pointer, (rope) => {
      mien.c.mien_rope_destroy(rope);
      mien.callbacks.remove(is_solid);
    });
  }

  /** Carries the end to a point. The rope catches every corner that it passes. */
  moveEnd(x: number, y: number): void {
    this.runtime.check(this.runtime.c.mien_rope_move_end(this.pointer, x, y), 'moveEnd');
  }

  /** The same for the hook, as of a tether. */
  moveHook(x: number, y: number): void {
    this.runtime.check(this.runtime.c.mien_rope_move_hook(this.pointer, x, y), 'moveHook');
  }

  /** Puts the hook at a point, where it holds on to any solid tile. */
  attach(x: number, y: number): void {
    this.runtime.check(this.runtime.c.mien_rope_attach(this.pointer, x, y), 'attach');
  }

  /** Fires the hook in a direction. */
  fire(x: number, y: number): void {
    this.runtime.check(this.runtime.c.mien_rope_fire(this.pointer, x, y), 'fire');
  }

  /** Lets go of the hook. */
  release(): void {
    this.runtime.check(this.runtime.c.mien_rope_release(this.pointer), 'release');
  }

  /** The length past which it pulls. */
  setRestLength(length: number): void {
    this.runtime.check(this.runtime.c.mien_rope_set_rest_length(this.pointer, length), 'setRestLength');
  }

  /** Pays rope out at this speed, or winds it in below 0, until the next call. */
  reel(speed: number): void {
    this.runtime.check(this.runtime.c.mien_rope_reel(this.pointer, speed), 'reel');
  }

  /** The body's velocity. */
  setVelocity(x: number, y: number): void {
    this.runtime.check(this.runtime.c.mien_rope_set_velocity(this.pointer, x, y), 'setVelocity');
  }

  /** An acceleration that acts on the body until the next call. */
  push(x: number, y: number): void {
    this.runtime.check(this.runtime.c.mien_rope_push(this.pointer, x, y), 'push');
  }

  /** Call after a tile is placed or removed. */
  tileChanged(x: number, y: number): void {
    this.runtime.check(this.runtime.c.mien_rope_tile_changed(this.pointer, x, y), 'tileChanged');
  }

  /** Advances the hook, the reel and the body. */
  step(seconds: number): void {
    this.runtime.check(this.runtime.c.mien_rope_step(this.pointer, seconds), 'step');
  }

  /** What has happened since the last call. */
  takeEvents(): Word<'mien_rope_event'>[] {
    return wordsOf('mien_rope_event', this.runtime.c.mien_rope_take_events(this.pointer));
  }

  /** How it stands now. */
  get status(): RopeStatus {
    const mien = this.runtime, from = mien.result('mien_rope_status',
      mien.c.mien_rope_get_status(this.pointer, mien.scratch, layouts.mien_rope_status.size), 'status');
    const { hook, end, position, velocity, force, length, tension, grounded } = from;
    return {
      state: wordOf('mien_rope_state', from.state), hook, end, position, velocity, force, hookForce: from.hook_force,
      length, restLength: from.rest_length, tension, bendCount: from.bend_count, grounded,
    };
  }

  /** From the hook to the end. */
  bends(): RopeBend[] {
    const mien = this.runtime;
    return Array.from({ length: this.status.bendCount }, (_, index) => {
      const { at, tile_x, tile_y, sliding } =
        mien.result('mien_rope_bend', mien.c.mien_rope_get_bend(this.pointer, index, mien.scratch), 'bends');
      return { at, tile: { x: tile_x, y: tile_y }, sliding };
    });
  }

  /** Its exact state, for a rope of the same settings and version. */
  snapshot(): Uint8Array {
    const mien = this.runtime, size = mien.c.mien_rope_snapshot_size(this.pointer);
    return mien.bytes(size, (out) => mien.c.mien_rope_snapshot(this.pointer, out, size), 'snapshot');
  }

  /** Goes back to a snapshot. Put your own tiles back too. */
  restore(snapshot: Uint8Array): void {
    this.runtime.attempt((_, error, allocate) =>
      this.runtime.c.mien_rope_restore(this.pointer, allocate(snapshot), snapshot.length, error));
  }

  /** JSON, which every later release loads. */
  save(): string {
    const { c, heap } = this.runtime;
    const address = this.runtime.attempt((out, error) => c.mien_rope_save(this.pointer, out, out + 4, error));
    const text = heap.text(address);
    c.mien_rope_release_save(this.pointer, address);
    return text;
  }

  /** Put your tiles back first: the rope is fitted to them. */
  loadSave(save: string): void {
    const bytes = new TextEncoder().encode(save);
    this.runtime.attempt((_, error, allocate) =>
      this.runtime.c.mien_rope_load_save(this.pointer, allocate(bytes), bytes.length, error));
  }
}
