import type { Actor } from './actor/index.js';
import { badArgument } from './error.js';
import { layouts } from './generated/api.js';
import type { Place, Transform, Vector } from './values.js';
import type { World } from './world.js';

/** A prop, its name or its id. */
export type PropRef = Prop | string | number;

/** Something for actors to use, carry or chase. */
export interface PropOptions {
  /** Unique in its world. */
  name?: string;
  /** A key of each user's `body.interactions`. */
  interaction?: string;
  /** Where the clip's warp point lands. */
  position?: Vector;
  /** Radians about +Y. */
  yaw?: number;
  /** Where its user stands afterwards, in the prop's frame. */
  exit?: Partial<Place>;
  /** A box, grown by a radius, in the prop's frame. With `uses`, an idle actor that enters it uses the prop. */
  trigger?: { center?: Vector; size?: Vector; radius?: number; uses?: boolean };
  /** Given once to its user. */
  stimulus?: string;
  /** Up to four feelings, and what is added to each: evenly over `seconds`, or else each second. */
  gives?: Record<string, number>;
  /** After this long, its user leaves. Default: it stays until told. */
  seconds?: number;
  /** Makes it bounce and roll. `bounce` is the share of speed that it keeps, 0.55; `drag` is in m/s², 0.7. */
  ball?: { radius: number; bounce?: number; drag?: number };
}

const MOST_GIVEN = layouts.mien_prop_desc.fields.gives[2];

/** @internal */
export function createProp({ runtime: mien, pointer }: World, options: PropOptions): number {
  const { name, interaction, position, yaw, exit, trigger = {}, stimulus = '', gives = {}, seconds, ball } = options;
  if (Object.keys(gives).length > MOST_GIVEN) throw badArgument(`a prop gives at most ${MOST_GIVEN} feelings`);
  return mien.attempt((out, error, allocate) => mien.c.mien_prop_create(pointer,
    mien.describe('mien_prop_desc', mien.scratch, {
      name: name ? allocate(name) : 0, interaction: interaction ? allocate(interaction) : 0, place: { position, yaw },
      exit, has_exit: exit !== undefined, trigger_center: trigger.center, trigger_size: trigger.size,
      trigger_radius: trigger.radius, trigger_uses: trigger.uses, stimulus: mien.name(stimulus), seconds,
      gives: Object.keys(gives).map((feeling) => mien.name(feeling)), amounts: Object.values(gives),
      radius: ball?.radius, bounce: ball?.bounce, drag: ball?.drag,
    }), out, error));
}

/** A prop in a world, as the world's `prop` gives it. Vectors are in world space. */
export class Prop {
  /** The world that it is in. */
  readonly world: World;
  /** The mien_prop. */
  readonly id: number;
  /** As it was created or last found; '' if it has none. */
  name = '';

  /** @internal */
  constructor(world: World, id: number) {
    this.world = world;
    this.id = id;
  }

  /** False once it is destroyed. */
  get exists(): boolean {
    const mien = this.world.runtime;
    return mien.c.mien_prop_place(this.world.pointer, this.id, mien.scratch) === 0;
  }

  /** Where it is. */
  get place(): Place {
    const mien = this.world.runtime;
    return mien.result('mien_place', mien.c.mien_prop_place(this.world.pointer, this.id, mien.scratch), 'place');
  }

  /** Moves it. */
  setPlace(position: Vector, yaw = this.place.yaw): void {
    const mien = this.world.runtime;
    mien.check(mien.c.mien_prop_set_place(this.world.pointer, this.id, mien.place(position, yaw)), 'setPlace');
  }

  /** Where to draw it: at its place and turned as it has rolled, or on its carrier's socket. */
  get transform(): Transform {
    const mien = this.world.runtime;
    return mien.result('mien_transform', mien.c.mien_prop_transform(this.world.pointer, this.id, mien.scratch),
      'transform');
  }

  /** The actor that has reserved it or carries it. */
  get user(): Actor | undefined {
    const id = this.world.runtime.c.mien_prop_user(this.world.pointer, this.id);
    return id ? this.world.actor(id) : undefined;
  }

  /** Sends it flying, in m/s, even from an actor that carries it. */
  throw(velocity: Vector): void {
    const mien = this.world.runtime;
    mien.check(mien.c.mien_prop_throw(this.world.pointer, this.id, mien.vector(velocity)), 'throw');
  }

  /** Gives it a tag, by which actors know it, or takes that away. */
  setTag(tag: string, tagged = true): void {
    const mien = this.world.runtime;
    mien.heap.scope((allocate) =>
      mien.check(mien.c.mien_prop_set_tag(this.world.pointer, this.id, allocate(tag), +tagged), tag));
  }

  /** Whether it has a tag. */
  hasTag(tag: string): boolean {
    const mien = this.world.runtime;
    return mien.c.mien_prop_has_tag(this.world.pointer, this.id, mien.name(tag)) !== 0;
  }

  /** Its user's interaction is cancelled. */
  destroy(): void {
    const mien = this.world.runtime;
    mien.check(mien.c.mien_prop_destroy(this.world.pointer, this.id), 'destroy');
    this.world.forgetProp(this.id);
  }
}
