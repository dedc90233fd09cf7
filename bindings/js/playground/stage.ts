// The renderer, the lights, and reading models to draw.
import { VRMLoaderPlugin } from '@pixiv/three-vrm';
import * as THREE from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

import { View } from './view.js';

/** `failed` hears of each image that cannot be decoded. */
export function createLoader(failed?: () => void): GLTFLoader {
  return new GLTFLoader(new THREE.LoadingManager(undefined, undefined, failed)).setMeshoptDecoder(MeshoptDecoder)
    .register((parser) => new VRMLoaderPlugin(parser));
}

export function castShadows(object: THREE.Object3D, role: 'actor' | 'prop' | 'room'): void {
  object.traverse((part) => {
    part.castShadow = role !== 'room';
    part.receiveShadow = role !== 'actor';
    part.frustumCulled = role !== 'actor'; // A skinned mesh's bounds are those of its first pose.
  });
}

/** A sun whose shadows reach `radius` from the group's own origin. */
export function createLights(radius: number): THREE.Group {
  const sun = new THREE.DirectionalLight(0xfff3e0, 1.5);
  sun.position.set(0.8, 1.7, 1.3).multiplyScalar(radius);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(1024);
  Object.assign(sun.shadow, { normalBias: radius / 150, radius: 3 });
  Object.assign(sun.shadow.camera,
    { left: -radius, right: radius, top: radius, bottom: -radius, near: radius / 10, far: radius * 5 });
  return new THREE.Group().add(sun, sun.target);
}

export class Stage {
  readonly view: View;
  readonly #sky = new THREE.HemisphereLight(0xffffff, 0xd8c0a8, 2);
  readonly #renderer: THREE.WebGLRenderer;

  constructor(canvas: HTMLCanvasElement) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.#renderer.shadowMap.enabled = true;
    this.view = new View(canvas);
    this.#resize(canvas);
    new ResizeObserver(() => this.#resize(canvas)).observe(canvas);
  }

  #resize({ clientWidth, clientHeight }: HTMLCanvasElement): void {
    if (!clientWidth || !clientHeight) return;
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.#renderer.setSize(clientWidth, clientHeight, false);
    this.view.setAspect(clientWidth / clientHeight);
  }

  /** A ray from the camera, through a point of the page. */
  rayAt({ clientX, clientY }: MouseEvent): THREE.Raycaster {
    const { left, top, width, height } = this.#renderer.domElement.getBoundingClientRect(), ray = new THREE.Raycaster();
    ray.setFromCamera(new THREE.Vector2((clientX - left) / width * 2 - 1, 1 - (clientY - top) / height * 2),
      this.view.camera);
    return ray;
  }

  draw(scene: THREE.Scene, seconds: number): void {
    if (this.#sky.parent !== scene) scene.add(this.#sky);
    this.view.update(seconds);
    this.#renderer.render(scene, this.view.camera);
  }
}
