import type { Prop, PropRef } from '../prop.js';
import { wordOf, type Vector, type Word } from '../values.js';
import { ActorPlayback } from './playback.js';

/** An actor's walking, jumping and props. Vectors are in world space. */
export abstract class ActorMotion extends ActorPlayback {
  /** Turns toward a velocity, in m/s, and moves at it. Zero stands still. */
  setVelocity(velocity: Vector): void {
    const { mien } = this;
    mien.check(mien.c.mien_actor_set_velocity(this.world.pointer, this.id, mien.vector(velocity)), 'setVelocity');
  }

  /** What its walk, its flight or its clip moves it at, in m/s. */
  get velocity(): Vector {
    const { mien } = this;
    return mien.result('mien_vec3', mien.c.mien_actor_velocity(this.world.pointer, this.id, mien.scratch), 'velocity');
  }

  /** With a `yaw`, in radians, it turns that way at the end. `speed` is in m/s; 0 is the pace of its walk. */
  walkTo(position: Vector, { yaw, speed = 0 }: { yaw?: number; speed?: number } = {}): void {
    const { mien } = this, place = mien.place(position, yaw ?? 0);
    mien.check(mien.c.mien_actor_walk_to(this.world.pointer, this.id, place, speed, +(yaw !== undefined)), 'walkTo');
  }

  /** In a world with navigation, the next corners of its way. */
  route(): Vector[] {
    const { mien } = this, first = mien.c.mien_actor_route(this.world.pointer, this.id, mien.scratch);
    return mien.heap.readAll('mien_vec3', first, mien.count);
  }

  /** Why its last walk, use or activity to fail did so, as a word and as a phrase for people. */
  get failure(): { reason: Word<'mien_failure'>; text: string } | undefined {
    const { c, heap } = this.mien, failure = c.mien_actor_failure(this.world.pointer, this.id);
    if (!failure) return undefined;
    return { reason: wordOf('mien_failure', failure), text: heap.text(c.mien_failure_text(failure)) };
  }

  /** Holds its heading, whichever way it then moves: at a yaw in radians, or toward a point. Null lets go. */
  face(heading: number | Vector | null): void {
    const { mien } = this;
    mien.check(typeof heading === 'number' ? mien.c.mien_actor_face(this.world.pointer, this.id, heading)
      : mien.c.mien_actor_face_point(this.world.pointer, this.id, mien.vector(heading)), 'face');
  }

  /** Jumps so many metres; by default, the body's `jump_height`. Refused in the air. */
  jump(height = 0): void {
    this.mien.check(this.mien.c.mien_actor_jump(this.world.pointer, this.id, height), 'jump');
  }

  /** False from a jump or a ledge until it lands. */
  get grounded(): boolean {
    return this.mien.c.mien_actor_grounded(this.world.pointer, this.id) !== 0;
  }

  /** Walks to a prop, and uses it until leave(). */
  use(prop: PropRef): void {
    const { mien, world } = this, { id } = world.prop(prop);
    mien.attempt((_, error) => mien.c.mien_actor_use(world.pointer, this.id, id, error));
  }

  /** Leaves its prop at the end of the loop or, if `quick`, by a crossfade that starts now. */
  leave({ quick = false } = {}): void {
    this.mien.check(this.mien.c.mien_actor_leave(this.world.pointer, this.id, +quick), 'leave');
  }

  /** Whether it is walking, or how far it has got with a prop. */
  get activity(): Word<'mien_activity'> {
    return wordOf('mien_activity', this.mien.c.mien_actor_activity(this.world.pointer, this.id));
  }

  /** Takes a prop to a socket; by default, to the first that is free. */
  carry(prop: PropRef, socket?: string): void {
    const { mien, world } = this, { id } = world.prop(prop), name = this.#socket(socket);
    mien.attempt((_, error) => mien.c.mien_actor_carry(world.pointer, this.id, id, name, error));
  }

  /** Lets fall what is at a socket; by default, all that it carries. */
  drop(socket?: string): void {
    this.mien.check(this.mien.c.mien_actor_drop(this.world.pointer, this.id, this.#socket(socket)), 'drop');
  }

  /** What is at a socket; by default, the first thing that it carries. */
  carried(socket?: string): Prop | undefined {
    const id = this.mien.c.mien_actor_carried(this.world.pointer, this.id, this.#socket(socket));
    return id ? this.world.prop(id) : undefined;
  }

  #socket(socket = ''): bigint {
    if (socket) this.body.require('sockets', socket);
    return this.mien.name(socket);
  }
}
