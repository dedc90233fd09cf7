// How a world is set up: its options, its ground, and the host's functions as C callbacks.
import type { Actor } from './actor/index.js';
import type { Callback, CallbackType } from './callbacks.js';
import { badArgument } from './error.js';
import { layouts } from './generated/api.js';
import { bytesOf } from './heap.js';
import type { Runtime } from './runtime.js';
import { boxFields, type Box, type Hit, type Vector } from './values.js';
import type { World } from './world.js';

/** Ready-made collision: a floor, which may slope and carry a height field, and boxes. */
export interface Ground {
  /** Every query visits each one, so keep to some hundreds. */
  boxes?: Box[];
  /** Metres added to the floor: rows along Z, of `columns` each along X. */
  heights?: ArrayLike<number>;
  /** Needed with `heights`. */
  columns?: number;
  /** Metres between heights. Default 1. */
  spacing?: number;
  /** Where the first height is; y lifts the whole floor. */
  origin?: Vector;
  /** Radians; the floor rises with z. Default 0. */
  slope?: number;
  /** False leaves only the boxes. */
  floor?: boolean;
  /** The heights tile for ever. Default false. */
  repeat?: boolean;
}

/** What a route is wanted for, in metres and radians. */
export interface RouteQuery {
  from: Vector; to: Vector; radius: number; height: number; maxStep: number; maxSlope: number; actor: Actor;
}

/** A world's settings. Your functions here may not change the world; what they throw comes out of the step. */
export interface WorldOptions {
  /** Of all that is random. Default 0. */
  seed?: number | bigint;
  /** In m/s². Default (0, -9.81, 0). */
  gravity?: Vector;
  /** Default: a floor at y = 0, or a scene's own. */
  ground?: Ground;
  /** In place of a ground: the first hit on the way from one point to another. `radius` is 0 for a ray. `asker` lets
   * you leave out that actor's own collider. */
  collide?: (from: Vector, to: Vector, radius: number, asker?: Actor) => Hit | null;
  /** Actors walk round things and round each other. Default false. */
  navigation?: boolean;
  /** Your own navmesh: the corners of a way, without `from` and ending at `to`; or none. Default: Mien's search. */
  route?: (query: RouteQuery) => Vector[] | null;
  /** That one of Mien's searches may look at. Default 65,536. */
  maxRouteCells?: number;
  /** Cells' worth of searching in each 1/30 s. Default 2,048. */
  routeBudget?: number;
  /** In one step. Default 1,024. */
  maxEvents?: number;
  /** Default 64. */
  maxProps?: number;
  /** An actor with a pose interval blends from pose to pose, in place of holding each. Default false. */
  blendPoses?: boolean;
  /** Times each part of a step, for the world's `timings`. Default false. */
  timed?: boolean;
  /** Your own edit of each pose, before the ragdoll and springs. Change `locals`, and return true if you did. */
  editPose?: (actor: Actor, locals: Float32Array, matrices: Float32Array) => boolean;
  /** The m/s of whatever bears a fallen actor just below a point, so that a moving floor carries it. */
  floorVelocity?: (actor: Actor, point: Vector) => Vector | null;
}

function createGround(mien: Runtime, { boxes = [], heights, columns = 0, ...rest }: Ground): number {
  const { spacing, origin, slope, floor, repeat } = rest;
  if (heights && heights.length % columns !== 0) throw badArgument('heights must be whole rows of `columns` each');
  return mien.attempt((out, error, allocate) => mien.c.mien_ground_create(
    mien.describe('mien_ground_desc', allocate(layouts.mien_ground_desc.size), {
      spacing, origin, slope, floor, repeat, box_count: boxes.length,
      boxes: mien.heap.writeAll('mien_box', boxes.map(boxFields), allocate),
      ...heights && { heights: allocate(bytesOf(Float32Array.from(heights))), columns, rows: heights.length / columns },
    }), out, error));
}

/** @internal A mien_world_desc, with all that it points to, which must outlive its world. */
export class WorldDesc {
  readonly pointer: number;
  /** Undefined while a scene is still making it. */
  world?: World;
  readonly #mien: Runtime;
  readonly #ground: number;
  readonly #callbacks: number[] = [];

  constructor(mien: Runtime, options: WorldOptions, floor: boolean) {
    const { c, heap } = mien, { gravity, navigation, collide, ground = floor ? {} : undefined } = options;
    const seed = BigInt(options.seed ?? 0);
    this.#mien = mien;
    this.#ground = ground && !collide ? createGround(mien, ground) : 0;
    this.pointer = mien.describe('mien_world_desc', heap.allocate(layouts.mien_world_desc.size), {
      seed, gravity, navigation, max_route_cells: options.maxRouteCells, route_budget: options.routeBudget,
      max_events: options.maxEvents, max_props: options.maxProps, blend_poses: options.blendPoses,
      ...this.#hooks(options),
      ...collide && this.#collision(collide),
    });
    if (this.#ground) c.mien_ground_collision(this.#ground, this.pointer + layouts.mien_world_desc.fields.collision[0]);
  }

  #add(type: CallbackType, callback: Callback): number {
    return this.#callbacks[this.#callbacks.push(this.#mien.guarded(type, callback)) - 1];
  }

  #collision(collide: NonNullable<WorldOptions['collide']>) {
    const { heap } = this.#mien;
    const sweep = (_: number, asker: number, from: number, to: number, radius: number, out: number) => {
      const actor = asker ? this.world?.actor(asker) : undefined;
      const hit = collide(heap.read('mien_vec3', from), heap.read('mien_vec3', to), radius, actor);
      return hit ? heap.write('mien_hit', out, hit) !== 0 : false;
    };
    return {
      actor_collision: {
        ray: this.#add('mien_actor_collision.ray',
          (user: number, asker: number, from: number, to: number, out: number) => sweep(user, asker, from, to, 0, out)),
        sweep: this.#add('mien_actor_collision.sweep', sweep),
      },
    };
  }

  #hooks({ route, editPose, floorVelocity, timed }: WorldOptions) {
    const { heap } = this.#mien;
    const find = (_: number, query: number, out: number, capacity: number) => {
      const { max_step, max_slope, actor, ...rest } = heap.read('mien_route_query', query), { world } = this;
      const corners = world && route?.({ ...rest, maxStep: max_step, maxSlope: max_slope, actor: world.actor(actor) });
      corners?.slice(0, capacity).forEach((at, index) => heap.write('mien_vec3', out + index * 12, at));
      return corners?.length ?? 0;
    };
    const edit = (_: number, actor: number, locals: number, matrices: number, count: number) => this.world
      && editPose?.(this.world.actor(actor), heap.floats(locals, count * 10), heap.floats(matrices, count * 12));
    const bear = (_: number, actor: number, point: number, out: number) => {
      const velocity = this.world && floorVelocity?.(this.world.actor(actor), heap.read('mien_vec3', point));
      if (velocity) heap.write('mien_vec3', out, velocity);
    };
    return {
      clock: timed ? this.#add('mien_world_desc.clock', () => performance.now() / 1000) : 0,
      router: { find: route && this.#add('mien_router.find', find) },
      edit_pose: editPose && this.#add('mien_world_desc.edit_pose', edit),
      floor_velocity: floorVelocity && this.#add('mien_world_desc.floor_velocity', bear),
    };
  }

  destroy(): void {
    for (const callback of this.#callbacks) this.#mien.callbacks.remove(callback);
    this.#mien.c.mien_ground_destroy(this.#ground);
    this.#mien.heap.free(this.pointer);
  }
}
