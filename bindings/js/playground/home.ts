// Pip and Mallow, living by themselves in their room.
import type { Actor, Mien, Scene } from 'mien';
import { bindScene, type SceneView } from 'mien/three';
import * as THREE from 'three';

import { Errands } from './errands.js';
import { whyDoing } from './explain.js';
import { castShadows, createLights, createLoader } from './stage.js';
import type { Shot, View } from './view.js';

const FLOOR = new THREE.Box3(new THREE.Vector3(-1.7, 0.1, -2.1), new THREE.Vector3(1.8, 1.2, 1.6));

export class Home {
  readonly name = 'Pip';
  readonly scene = new THREE.Scene();
  readonly world: Scene;
  readonly actor: Actor;
  readonly errands: Errands;
  readonly #view: SceneView;

  static async open(mien: Mien): Promise<Home> {
    const world = await mien.loadScene('pets/scene.json', { seed: Math.floor(Math.random() * 1e6) });
    return new Home(world, await bindScene(world, createLoader()));
  }

  private constructor(world: Scene, view: SceneView) {
    this.world = world;
    this.#view = view;
    this.actor = world.actor('pip');
    this.errands = new Errands(this.actor);
    for (const object of view.scenery) castShadows(object, 'room');
    for (const object of view.props.values()) castShadows(object, 'prop');
    for (const { root } of view.actors.values()) castShadows(root, 'actor');
    this.scene.add(...view.objects, createLights(3.2)).updateMatrixWorld();
  }

  /** Those who can be petted. */
  get bodies(): [Actor, THREE.Object3D][] {
    return [...this.#view.actors].map(([actor, { root }]) => [actor, root]);
  }

  get doing(): string {
    return this.errands.words ? `Pip is ${this.errands.words}.` : whyDoing(this.name, this.actor);
  }

  aim(view: View, close: boolean): void {
    view.walls = this.#view.scenery;
    view.furniture = [...this.#view.props].filter(([{ name }]) => name !== 'ball')
      .map(([, object]) => new THREE.Box3().setFromObject(object));
    view.limits = FLOOR;
    view.frame((): Shot => {
      const centre = new THREE.Vector3().copy(this.actor.bone('head').translation);
      const size = close ? new THREE.Vector3(0.45, 0.5, 0.45) : new THREE.Vector3(1.7, 1, 1.5);
      if (close) centre.y += 0.08;
      else centre.multiplyScalar(0.8).setY(0.3);
      const box = new THREE.Box3().setFromCenterAndSize(centre, size);
      return close ? { box, yaw: this.actor.place.yaw, pitch: 0.15 } : { box, yaw: 0.42, pitch: 0.33 };
    });
  }

  /** From the visitor's side of the room. */
  throwBall(): void {
    const ball = this.world.prop('ball'), heading = Math.PI + 0.4 + (Math.random() - 0.5);
    ball.throw({ x: 0, y: 0, z: 0 });
    ball.setPlace({ x: 0.6, y: 0.6, z: 1.1 });
    ball.throw({ x: 2 * Math.sin(heading), y: 2, z: 2 * Math.cos(heading) });
    this.errands.interrupt('watching the ball, because you threw it');
    this.actor.setFeeling('bored', 1);
    this.actor.setLiking(ball, 1);
  }

  step(seconds: number): void {
    this.world.step(seconds);
    this.errands.step(seconds);
    this.#view.update();
  }
}
