import type { Character, List } from '../character.js';
import { badArgument, unknownName } from '../error.js';
import { constants } from '../generated/api.js';
import type { Runtime } from '../runtime.js';
import { numberOf, type Place, type Transform, type Vector, type Word } from '../values.js';
import type { World } from '../world.js';

/** An actor's identity, place and pose. */
export abstract class ActorCore {
  /** The world that it is in. */
  readonly world: World;
  /** The mien_actor. */
  readonly id: number;
  /** Anything of your own. It is in no save or snapshot. */
  userData: unknown;
  /** @internal */
  readonly mien: Runtime;

  /** @internal */
  constructor(world: World, id: number) {
    this.world = world;
    this.id = id;
    this.mien = world.runtime;
  }

  /** What saves know it by; '' once it is destroyed. */
  get name(): string {
    return this.mien.heap.text(this.mien.c.mien_actor_name(this.world.pointer, this.id));
  }

  /** False once it is destroyed. */
  get exists(): boolean {
    return this.mien.c.mien_actor_name(this.world.pointer, this.id) !== 0;
  }

  /** The character that gives it its brain, mixers and story. */
  get mind(): Character {
    return this.#character(this.mien.c.mien_actor_mind(this.world.pointer, this.id));
  }

  /** The character that gives it its model and clips. */
  get body(): Character {
    return this.#character(this.mien.c.mien_actor_body(this.world.pointer, this.id));
  }

  #character(pointer: number): Character {
    if (!pointer) throw badArgument('the actor has been destroyed');
    return this.world.characterAt(pointer);
  }

  /** @internal As Runtime's check, but a name that is not in the list gets the names that are. */
  checkName(result: number, owner: 'mind' | 'body', list: List, name: string): void {
    if (result === constants.MIEN_ERROR_NOT_FOUND && name) this[owner].require(list, name);
    this.mien.check(result, name || list);
  }

  /** @internal For calls that give 0 for an unknown name. */
  known(value: number, owner: 'mind' | 'body', list: List, name: string): number {
    if (value === 0 && this.exists) this[owner].require(list, name);
    return value;
  }

  /** Gives it another mind, another body or both. Feelings, story and playback carry over by name. */
  swap({ mind, body }: { mind?: Character; body?: Character }): void {
    const { mien, world } = this, [newMind, newBody] = [mind, body].map((each) => each ? world.admit(each) : 0);
    mien.attempt((_, error) => mien.c.mien_actor_swap(world.pointer, this.id, newMind, newBody, error));
  }

  /** Where it is, in world space. */
  get place(): Place {
    const { mien } = this;
    return mien.result('mien_place', mien.c.mien_actor_place(this.world.pointer, this.id, mien.scratch), 'place');
  }

  /** Moves it as if it had walked there: springs and feet react. */
  setPlace(position: Vector, yaw = this.place.yaw): void {
    const { mien } = this;
    mien.check(mien.c.mien_actor_set_place(this.world.pointer, this.id, mien.place(position, yaw)), 'setPlace');
  }

  /** Moves it together with its springs, feet and ragdoll, so that none of them reacts. */
  teleport(position: Vector, yaw = 0): void {
    const { mien } = this;
    mien.check(mien.c.mien_actor_teleport(this.world.pointer, this.id, mien.place(position, yaw)), 'teleport');
  }

  /** Between the world's think and move: the change of place that move will apply. */
  get rootMotion(): Place {
    const { mien } = this;
    return mien.result('mien_place', mien.c.mien_actor_root_motion(this.world.pointer, this.id, mien.scratch),
      'rootMotion');
  }

  set rootMotion({ position, yaw }: Place) {
    const { mien } = this;
    mien.check(mien.c.mien_actor_set_root_motion(this.world.pointer, this.id, mien.place(position, yaw)), 'rootMotion');
  }

  /** How much of its pose is worked out, and the seconds between poses. It behaves the same at every level. */
  setDetail(detail: Word<'mien_detail'>, poseInterval = 0): void {
    const { mien } = this, level = numberOf('mien_detail', detail);
    mien.check(mien.c.mien_actor_set_detail(this.world.pointer, this.id, level, poseInterval), 'setDetail');
  }

  /** The seconds between thinks of its brain and face; 0 is every step. Unlike detail, this changes what it does. */
  setBrainInterval(seconds: number): void {
    this.mien.check(this.mien.c.mien_actor_set_brain_interval(this.world.pointer, this.id, seconds),
      'setBrainInterval');
  }

  /** Which matrix, in what the world's last skin() gave, is the first of this skin. */
  skinOffset(skin = 0): number {
    const { mien } = this;
    mien.check(mien.c.mien_actor_skin_offset(this.world.pointer, this.id, skin, mien.scratch), 'skinOffset');
    return mien.count;
  }

  /** Model space to world space, as the top three rows of a matrix. */
  transform(): Float32Array {
    const { mien } = this;
    mien.check(mien.c.mien_actor_transform(this.world.pointer, this.id, mien.scratch), 'transform');
    return mien.heap.floats(mien.scratch, 12).slice();
  }

  /** Ten floats for each node of the file: translation, rotation, scale. A view, good until the next load or create. */
  locals(): Float32Array {
    return this.view(this.mien.c.mien_actor_locals(this.world.pointer, this.id, this.mien.scratch), 10);
  }

  /** Twelve floats for each node: the top three rows of its matrix in model space. A view, as locals() is. */
  matrices(): Float32Array {
    return this.view(this.mien.c.mien_actor_matrices(this.world.pointer, this.id, this.mien.scratch), 12);
  }

  /** The weights of a node's morph targets. A view, as locals() is. */
  weights(node: number): Float32Array {
    return this.view(this.mien.c.mien_actor_weights(this.world.pointer, this.id, node, this.mien.scratch), 1);
  }

  /** @internal */
  view(address: number, floatsEach: number): Float32Array {
    return this.mien.heap.floats(address, this.mien.count * floatsEach);
  }

  /** A skin's matrices (model space x inverse bind), twelve floats for each joint in that skin's own order. */
  skin(skin = 0): Float32Array {
    const { mien } = this, capacity = this.body.model?.skin(skin).joints.length ?? 0;
    return new Float32Array(mien.bytes(capacity * 48,
      (out) => mien.c.mien_actor_skin(this.world.pointer, this.id, skin, out, capacity, 0), 'skin').buffer);
  }

  /** The weight of the morph target of that name. */
  morph(morph: string): number {
    const weight = this.mien.c.mien_actor_morph(this.world.pointer, this.id, this.mien.name(morph));
    return this.known(weight, 'body', 'morphs', morph);
  }

  /** A node in world space, by its name or by a humanoid bone's, such as 'leftHand'. */
  bone(bone: string): Transform {
    const { mien } = this, result = mien.c.mien_actor_bone(this.world.pointer, this.id, mien.name(bone), mien.scratch);
    if (result === constants.MIEN_ERROR_NOT_FOUND) throw unknownName(bone, 'bones', this.body.model?.names('nodes'));
    return mien.result('mien_transform', result, bone);
  }

  /** Its exact state, for `restore` on any actor of any world of this version. */
  snapshot(): Uint8Array {
    const { mien, world, id } = this, size = mien.c.mien_actor_snapshot_size(world.pointer, id);
    return mien.bytes(size, (out) => mien.c.mien_actor_snapshot(world.pointer, id, out, size), 'snapshot');
  }

  /** Goes back to a snapshot, while the rest of the world goes on. It keeps its own name. */
  restore(snapshot: Uint8Array): void {
    const { mien } = this;
    mien.attempt((_, error, allocate) =>
      mien.c.mien_actor_restore(this.world.pointer, this.id, allocate(snapshot), snapshot.length, error));
  }

  /** Takes it out of its world. */
  destroy(): void {
    this.mien.check(this.mien.c.mien_actor_destroy(this.world.pointer, this.id), 'destroy');
    this.world.forget(this.id);
  }
}
