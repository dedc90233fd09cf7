// The camera: it frames a subject, follows it, and lets the visitor turn, move and zoom, but not go into a wall.
import { Box3, MathUtils, PerspectiveCamera, Raycaster, Spherical, Vector3, type Object3D } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

/** What to keep in the picture, and from which side. */
export interface Shot { box: Box3; yaw: number; pitch: number }

const TURNS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1],
};
const ZOOMS: Record<string, number> = { '+': 0.85, '=': 0.85, '-': 1 / 0.85 };
const CLEARANCE = 0.15, FOLLOW_HALF_LIFE = 0.3;

export class View {
  /** What draws: the orbit's own camera, but drawn in to this side of any wall. */
  readonly camera = new PerspectiveCamera(30);
  /** The camera never passes through these, */
  walls: Object3D[] = [];
  /** and rises over these. */
  furniture: Box3[] = [];
  /** The point that it turns about stays in here. */
  limits?: Box3;
  readonly #orbit = new PerspectiveCamera(30);
  readonly #controls: OrbitControls;
  readonly #followed = new Vector3();
  #shot: () => Shot = () => ({ box: new Box3(new Vector3(), new Vector3(1, 1, 1)), yaw: 0, pitch: 0 });

  constructor(canvas: HTMLCanvasElement) {
    this.#controls = Object.assign(new OrbitControls(this.#orbit, canvas), { maxPolarAngle: 1.56 });
    canvas.addEventListener('keydown', (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.#press(event)) event.preventDefault();
    });
  }

  #press({ key, shiftKey }: KeyboardEvent): boolean {
    const { target } = this.#controls, { position, quaternion } = this.#orbit, [x, y] = TURNS[key] ?? [0, 0];
    const offset = new Spherical().setFromVector3(position.clone().sub(target));
    if (shiftKey) target.add(new Vector3(x, y, 0).applyQuaternion(quaternion).multiplyScalar(offset.radius * 0.03));
    else offset.set(offset.radius, offset.phi - y * 0.1, offset.theta + x * 0.15).makeSafe();
    offset.radius *= ZOOMS[key] ?? 1;
    position.setFromSpherical(offset).add(target);
    if (key === 'Home') this.reset();
    return key in TURNS || key in ZOOMS || key === 'Home';
  }

  setAspect(aspect: number): void {
    const turned = Math.abs(Math.log(aspect / this.camera.aspect)) > 0.2;
    this.camera.aspect = aspect;
    if (turned) this.reset();
  }

  /** `shot` is asked at every frame, so that the camera follows it. */
  frame(shot: () => Shot): void {
    this.#shot = shot;
    this.reset();
  }

  /** Goes back as far as it must for every corner of the box to be in the picture. */
  reset(): void {
    const { box, yaw, pitch } = this.#shot(), centre = box.getCenter(this.#followed), orbit = this.#orbit;
    const half = box.getSize(new Vector3()).multiplyScalar(0.5), tangent = Math.tan(MathUtils.degToRad(orbit.fov / 2));
    orbit.position.setFromSphericalCoords(1, Math.PI / 2 - pitch, yaw);
    orbit.lookAt(0, 0, 0);
    const toCamera = orbit.quaternion.clone().invert();
    let distance = 1e-3;
    for (let corner = 0; corner < 8; corner++) {
      const { x, y, z } = new Vector3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1).multiply(half)
        .applyQuaternion(toCamera);
      distance = Math.max(distance, z + 1.05 * Math.max(Math.abs(x) / this.camera.aspect, Math.abs(y)) / tangent);
    }
    orbit.position.multiplyScalar(distance).add(centre);
    this.#controls.target.copy(centre);
    Object.assign(this.#controls, { minDistance: distance / 6, maxDistance: distance * 5 });
    Object.assign(this.camera, { near: distance / 100, far: distance * 100 });
  }

  update(seconds: number): void {
    const { target } = this.#controls, { position } = this.camera;
    const shift = this.#shot().box.getCenter(new Vector3()).sub(this.#followed)
      .multiplyScalar(1 - 0.5 ** (seconds / FOLLOW_HALF_LIFE));
    this.#followed.add(shift);
    const wanted = target.clone().add(shift);
    shift.subVectors(this.limits?.clampPoint(wanted, wanted) ?? wanted, target);
    target.add(shift);
    this.#orbit.position.add(shift);
    this.#controls.update();

    const way = this.#orbit.position.clone().sub(target), length = way.length();
    const [hit] = new Raycaster(target, way.normalize(), 0, length + CLEARANCE).intersectObjects(this.walls);
    position.copy(target).addScaledVector(way, hit ? Math.max(hit.distance - CLEARANCE, hit.distance / 2) : length);
    for (const box of this.furniture) {
      if (box.distanceToPoint(position) < CLEARANCE) position.y = box.max.y + CLEARANCE;
    }
    this.camera.lookAt(target);
    this.camera.updateProjectionMatrix();
  }
}
