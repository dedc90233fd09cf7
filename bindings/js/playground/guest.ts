// The visitor's own model, on a stage of its own that is made to its size.
import { VRMUtils } from '@pixiv/three-vrm';
import type { Actor, Character, Mien, World } from 'mien';
import { bindActor, type ActorView } from 'mien/three';
import * as THREE from 'three';

import { castShadows, createLights, createLoader } from './stage.js';
import type { View } from './view.js';
import { Voice } from './voice.js';

export class Guest {
  readonly name: string;
  readonly scene = new THREE.Scene();
  readonly actor: Actor;
  readonly view: ActorView;
  readonly voice: Voice;
  /** What could not be guessed or found. */
  readonly notes: string[];
  /** What it plays when left alone. */
  readonly idle?: string;
  /** Round all of it, as it first stood. */
  readonly #box: THREE.Box3;
  readonly #ground: THREE.Group;

  /** Mien reads it first, as it takes any bytes safely. `files` are all that came with it. */
  static async open(mien: Mien, file: File, files: File[]): Promise<Guest> {
    const notes: string[] = [], warn = ({ message }: Error) => notes.push(message.replace(`${file.name}: `, ''));
    const character = await mien.loadCharacter(file, { files, warn }), world = mien.createWorld();
    try {
      const actor = world.createActor(character), known = notes.length;
      let undecoded = 0;
      const view = await bindActor(actor, createLoader(() => undecoded++));
      if (undecoded > notes.length - known) notes.push('a texture is damaged, or of a kind that this page cannot show');
      return new Guest(mien, file.name, actor, view, notes);
    } catch (error) {
      release(world, character);
      throw error;
    }
  }

  private constructor(mien: Mien, name: string, actor: Actor, view: ActorView, notes: string[]) {
    this.name = name.replace(/\.\w+$/, '');
    this.actor = actor;
    this.view = view;
    this.notes = notes;
    this.idle = actor.playback().clip;
    this.scene.add(view.root).updateMatrixWorld();
    this.#box = new THREE.Box3().setFromObject(view.root, true);
    if (this.#box.isEmpty()) throw new Error(`${name} has nothing to draw.`);
    castShadows(view.root, 'actor');
    const radius = Math.max(this.#box.getSize(new THREE.Vector3()).length() / 2, 1e-3);
    const floor = new THREE.Mesh(new THREE.CircleGeometry(radius * 0.9, 64).rotateX(-Math.PI / 2),
      new THREE.MeshLambertMaterial({ color: 0xe6cfb2 }));
    floor.receiveShadow = true;
    this.#ground = createLights(radius * 2).add(floor);
    this.scene.add(this.#ground);
    this.voice = new Voice(mien);
    this.#moveGround();
  }

  get bodies(): [Actor, THREE.Object3D][] {
    return [[this.actor, this.view.root]];
  }

  get doing(): string {
    const { clip } = this.actor.playback(), { gesturing } = this.actor;
    const what = this.voice.speaking ? 'speaking your line' : gesturing ? `making the gesture "${gesturing}"`
      : clip && clip !== this.idle ? `playing "${clip}"` : '';
    return what ? `${this.name} is ${what}.` : `${this.name} is at ease. Move a feeling, and its body answers.`;
  }

  /** The same box, carried along by a clip's root motion. */
  #bounds(): THREE.Box3 {
    return this.#box.clone().translate(new THREE.Vector3().copy(this.actor.place.position));
  }

  #moveGround(): void {
    this.#bounds().getCenter(this.#ground.position).setY(this.#box.min.y);
  }

  /** Round the head bone, and as large as that is far below the top; or else the top third. */
  #face(): () => THREE.Box3 {
    const { model } = this.actor.body, whole = this.#bounds(), size = whole.getSize(new THREE.Vector3());
    const head = ['head', ...model?.names('nodes').filter((name) => /head/i.test(name)) ?? []]
      .find((name) => model?.findNode(name) !== undefined);
    const neck = () => head ? new THREE.Vector3().copy(this.actor.bone(head).translation)
      : this.#bounds().getCenter(new THREE.Vector3()).setY(whole.max.y - size.y / 3);
    const side = THREE.MathUtils.clamp(whole.max.y - neck().y, size.y / 7, size.y * 0.6);
    return () => new THREE.Box3().setFromCenterAndSize(neck().add({ x: 0, y: side * 0.35, z: 0 }),
      new THREE.Vector3(1.3, 1.4, 0.8).multiplyScalar(side));
  }

  aim(view: View, close: boolean): void {
    Object.assign(view, { walls: [], furniture: [], limits: undefined });
    const box = close ? this.#face() : () => this.#bounds();
    view.frame(() => ({ box: box(), yaw: this.actor.place.yaw + (close ? 0.15 : 0.3), pitch: close ? 0.04 : 0.12 }));
  }

  step(seconds: number): void {
    this.voice.step(this.actor, seconds);
    this.actor.world.step(seconds);
    this.view.update();
    this.view.gltf.userData.vrm?.update(seconds);
    this.#moveGround();
  }

  destroy(): void {
    this.voice.destroy();
    VRMUtils.deepDispose(this.scene);
    this.scene.traverse((part) => part instanceof THREE.Light && part.dispose());
    release(this.actor.world, this.actor.body);
  }
}

function release(world: World, character: Character): void {
  world.destroy();
  character.destroy();
}
