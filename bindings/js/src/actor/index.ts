import { layouts } from '../generated/api.js';
import { numberOf, wordOf, type Box, type Rotation, type Transform, type Vector, type Word } from '../values.js';
import { ActorMotion } from './motion.js';

/** As in glTF, it looks along its -Z. `fov` is radians from the left of its picture to the right. */
export interface CameraView { position: Vector; rotation: Rotation; fov: number }

/** Your drawing functions. A colour is 0xRRGGBB. A shape that has no function is drawn in lines. */
export interface DebugDraw {
  /** In world space, as the others are. */
  line(from: Vector, to: Vector, color: number): void;
  /** Between the centres of its two caps. */
  capsule?(from: Vector, to: Vector, radius: number, color: number): void;
  /** A solid box. */
  box?(box: Box, color: number): void;
  /** Default: all. */
  show?: Word<'mien_draw'>[];
}

/** A character in a world. A call that fails throws a MienError, as does an unknown name. Vectors are in world space.
 * The classes that it extends hold its other members; here are its animators, sockets, cameras and ragdoll. */
export class Actor extends ActorMotion {
  /** Moves an animator's weight to 0..1 over `seconds`. */
  setAnimatorWeight(animator: string, weight: number, seconds = 0): void {
    const { mien } = this, name = mien.name(animator);
    this.#checkAnimator(mien.c.mien_actor_set_animator_weight(this.world.pointer, this.id, name, weight, seconds),
      animator);
  }

  /** Switches an animator on or off over `seconds`. It keeps its weight. */
  enableAnimator(animator: string, enabled = true, seconds = 0): void {
    const { mien } = this, name = mien.name(animator);
    this.#checkAnimator(mien.c.mien_actor_enable_animator(this.world.pointer, this.id, name, +enabled, seconds),
      animator);
  }

  /** The point that a `look_at` faces or an `ik` reaches for; null gives it back to the animation. */
  setAnimatorTarget(animator: string, target: Vector | null): void {
    const { mien } = this, name = mien.name(animator), point = mien.vector(target);
    this.#checkAnimator(mien.c.mien_actor_set_animator_target(this.world.pointer, this.id, name, point), animator);
  }

  /** The rotation that an `ik` gives its tip while it has a target; null takes it away. */
  setAnimatorRotation(animator: string, rotation: Rotation | null): void {
    const { mien } = this, name = mien.name(animator), turn = mien.rotation(rotation);
    this.#checkAnimator(mien.c.mien_actor_set_animator_rotation(this.world.pointer, this.id, name, turn), animator);
  }

  /** An animator's state. It has `reached` if it ran, and nothing was past its reach or its limits. */
  animator(animator: string): { weight: number; enabled: boolean; reached: boolean } {
    const { mien } = this, name = mien.name(animator), out = mien.describe('mien_animator_status', mien.scratch, {});
    this.#checkAnimator(mien.c.mien_actor_animator(this.world.pointer, this.id, name, out), animator);
    const { weight, enabled, reached } = mien.heap.read('mien_animator_status', out);
    return { weight, enabled, reached };
  }

  #checkAnimator(result: number, animator: string): void {
    this.checkName(result, 'body', 'animators', animator);
  }

  /** Puts its spring bones back on the animated pose, as after a camera cut. */
  resetSprings(): void {
    this.mien.check(this.mien.c.mien_actor_reset_springs(this.world.pointer, this.id), 'resetSprings');
  }

  /** Where to draw a thing that is attached at a socket. */
  socket(socket: string): Transform {
    const { mien } = this;
    this.checkName(mien.c.mien_actor_socket(this.world.pointer, this.id, mien.name(socket), mien.scratch),
      'body', 'sockets', socket);
    return mien.heap.read('mien_transform', mien.scratch);
  }

  /** One view; or for a `two_eye` camera, the left half and then the right. */
  camera(camera: string): CameraView[] {
    const { mien } = this, views = mien.scratch + 4;
    this.checkName(mien.c.mien_actor_camera(this.world.pointer, this.id, mien.name(camera), views, 2, mien.scratch),
      'body', 'cameras', camera);
    return mien.heap.readAll('mien_camera', views, mien.count);
  }

  /** Turns a camera left of the actor's heading, and up, in radians. */
  aimCamera(camera: string, yaw: number, pitch: number): void {
    const { mien } = this;
    this.checkName(mien.c.mien_actor_aim_camera(this.world.pointer, this.id, mien.name(camera), yaw, pitch),
      'body', 'cameras', camera);
  }

  /** Goes limp, with any `velocity` added, in m/s. This and the next four need `body.ragdoll`. */
  fall(velocity?: Vector): void {
    this.mien.check(this.mien.c.mien_actor_fall(this.world.pointer, this.id, this.mien.vector(velocity)), 'fall');
  }

  /** An impulse in N s; by default on the root body, at its centre. An actor on its feet flinches. */
  push(impulse: Vector, { bone = '', point }: { bone?: string; point?: Vector } = {}): void {
    const { mien } = this;
    mien.check(mien.c.mien_actor_push(this.world.pointer, this.id, mien.name(bone), mien.vector(impulse),
      mien.vector(point, 1)), bone || 'push');
  }

  /** Blends the muscles from `bone` down, or all of them, between limp at 0 and following the animation at 1. */
  setMuscles(weight: number, { bone = '', seconds = 0 } = {}): void {
    const { mien } = this;
    mien.check(mien.c.mien_actor_set_muscles(this.world.pointer, this.id, mien.name(bone), weight, seconds),
      bone || 'setMuscles');
  }

  /** Blends back to the animation, where its body lies. */
  recover(seconds = 0.5): void {
    this.mien.check(this.mien.c.mien_actor_recover(this.world.pointer, this.id, seconds), 'recover');
  }

  /** Recovers into the clip of `ragdoll.get_up` that starts most nearly as it lies. */
  getUp(seconds = 0.3): void {
    this.mien.check(this.mien.c.mien_actor_get_up(this.world.pointer, this.id, seconds), 'getUp');
  }

  /** How it lies, if it has fallen. */
  get lie(): Word<'mien_lie'> {
    return wordOf('mien_lie', this.mien.c.mien_actor_lie(this.world.pointer, this.id));
  }

  /** What its ragdoll is doing. */
  get ragdollState(): Word<'mien_ragdoll_state'> {
    return wordOf('mien_ragdoll_state', this.mien.c.mien_actor_ragdoll_state(this.world.pointer, this.id));
  }

  /** Draws its bones, shapes, routes, senses and the rest through your functions. */
  draw(draw: DebugDraw): void {
    const { mien } = this, { heap } = mien, point = (address: number) => heap.read('mien_vec3', address);
    const show = draw.show?.reduce((bits, word) => bits | numberOf('mien_draw', word), 0);
    const pointers = {
      line: mien.guarded('mien_debug_draw.line',
        (_: number, from: number, to: number, color: number) => draw.line(point(from), point(to), color)),
      capsule: draw.capsule && mien.guarded('mien_debug_draw.capsule', (_: number, from: number, to: number,
        radius: number, color: number) => draw.capsule?.(point(from), point(to), radius, color)),
      box: draw.box && mien.guarded('mien_debug_draw.box', (_: number, box: number, color: number) => {
        const { center, half_size, rotation } = heap.read('mien_box', box);
        draw.box?.({ center, halfSize: half_size, rotation }, color);
      }),
    };
    const result = heap.scope((allocate) => mien.c.mien_actor_draw(this.world.pointer, this.id,
      mien.describe('mien_debug_draw', allocate(layouts.mien_debug_draw.size), { ...pointers, show })));
    for (const pointer of Object.values(pointers)) if (pointer) mien.callbacks.remove(pointer);
    mien.check(result, 'draw');
  }
}
