// All that is three.js's: the room, the lights, the camera, and reading models to draw.
import { VRMLoaderPlugin, VRMUtils } from '@pixiv/three-vrm';
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/** A model from a stranger may name images on any host, and must not make the page fetch them. */
export function createLoader(): GLTFLoader {
  const manager = new THREE.LoadingManager().setURLModifier((url) => /^(blob|data):/.test(url) ? url : 'data:,');
  return new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder).register((parser) => new VRMLoaderPlugin(parser));
}

export class Stage {
  readonly camera = new THREE.PerspectiveCamera(30, 1, 0.1, 50);
  readonly #scene = new THREE.Scene();
  readonly #renderer: THREE.WebGLRenderer;
  readonly #controls: OrbitControls;
  readonly #shift = new THREE.Vector3();

  constructor(canvas: HTMLCanvasElement) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.#renderer.shadowMap.enabled = true;
    const sun = new THREE.DirectionalLight(0xfff3e0, 1.5);
    sun.position.set(2.5, 5, 4);
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(1024);
    sun.shadow.normalBias = 0.02;
    sun.shadow.radius = 3;
    Object.assign(sun.shadow.camera, { left: -3, right: 3, top: 3, bottom: -3 });
    this.#scene.add(sun, new THREE.HemisphereLight(0xffffff, 0xd8c0a8, 2));
    this.#controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.#controls, { enablePan: false, minDistance: 0.8, maxDistance: 9, maxPolarAngle: 1.55 });
    new ResizeObserver(() => this.#resize(canvas)).observe(canvas);
  }

  #resize({ clientWidth, clientHeight }: HTMLCanvasElement): void {
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.#renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
  }

  add(object: THREE.Object3D, role: 'actor' | 'prop' | 'room'): void {
    object.traverse((part) => {
      part.castShadow = role !== 'room';
      part.receiveShadow = role !== 'actor';
      part.frustumCulled = role !== 'actor'; // A skinned mesh's bounds are those of its first pose.
    });
    this.#scene.add(object);
  }

  remove(object: THREE.Object3D): void {
    this.#scene.remove(object);
    VRMUtils.deepDispose(object);
  }

  frame(target: THREE.Vector3, distance: number): void {
    this.#controls.target.copy(target);
    this.camera.position.set(0.3, 0.2, 1).setLength(distance).add(target);
  }

  /** Draws, after easing the camera toward a point. */
  draw(target: THREE.Vector3, seconds: number): void {
    this.#shift.subVectors(target, this.#controls.target).multiplyScalar(1 - 0.5 ** (seconds / 0.3));
    this.#controls.target.add(this.#shift);
    this.camera.position.add(this.#shift);
    this.#controls.update();
    this.#renderer.render(this.#scene, this.camera);
  }
}
