// Copies an actor's pose, morph weights and material changes to a loaded glTF.
import type { Color, Material, Mesh, Object3D, Texture } from 'three';
import type { GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

import type { Actor } from '../actor/index.js';
import { refusal } from '../error.js';
import { constants, layouts } from '../generated/api.js';
import { parseModel, requireSameModel } from './model.js';

/** How an actor drives a glTF. */
export interface BindOptions {
  /** A copy of `gltf.scene` by SkeletonUtils.clone, to drive in its place. It gets its own copy of any material that
   * the actor changes. */
  root?: Object3D;
  /** Who moves a VRM's spring bones, if three-vrm has loaded it. Default 'mien'. */
  springs?: 'mien' | 'three-vrm';
}

/** As much of three-vrm's VRM as the adapter touches. */
interface Vrm {
  humanoid: { autoUpdateHumanBones: boolean };
  lookAt?: unknown;
  expressionManager?: unknown;
  springBoneManager?: { joints: Set<{ bone: Object3D }> };
}

/** Sets one property of one material from the floats at `at`. */
type Paint = (floats: Float32Array, at: number) => void;

const CHANGE = layouts.mien_material_change;
const colorKeys: Record<number, string> = {
  [constants.MIEN_MATERIAL_COLOR]: 'color',
  [constants.MIEN_MATERIAL_EMISSION]: 'emissive',
  [constants.MIEN_MATERIAL_SHADE]: 'shadeColorFactor',
  [constants.MIEN_MATERIAL_MATCAP]: 'matcapFactor',
  [constants.MIEN_MATERIAL_RIM]: 'parametricRimColorFactor',
  [constants.MIEN_MATERIAL_OUTLINE]: 'outlineColorFactor',
};
const textureKeys = ['map', 'emissiveMap', 'normalMap', 'roughnessMap', 'metalnessMap', 'aoMap', 'shadeMultiplyTexture',
  'rimMultiplyTexture', 'shadingShiftTexture'];

function uvPaint(material: Material): Paint {
  const slots = material as unknown as Record<string, Texture | null>;
  // Other materials may share a texture. A clone has its own offset, and the same image.
  const textures = textureKeys.flatMap((key) => slots[key] ? [slots[key] = slots[key].clone()] : []);
  return (floats, at) => {
    for (let index = 0; index < textures.length; index++) {
      textures[index].offset.fromArray(floats, at);
      textures[index].repeat.fromArray(floats, at + 2);
    }
  };
}

function paintOf(material: Material, property: number): Paint {
  if (property === constants.MIEN_MATERIAL_UV) return uvPaint(material);
  const color = (material as unknown as Record<string, Color | undefined>)[colorKeys[property]];
  const glowing = property === constants.MIEN_MATERIAL_EMISSION ? material as { emissiveIntensity?: number } : {};
  // Mien's emission includes KHR_materials_emissive_strength, which GLTFLoader has put in the intensity too.
  if (glowing.emissiveIntensity === 0) glowing.emissiveIntensity = 1;
  const gain = 1 / (glowing.emissiveIntensity ?? 1);
  return (floats, at) => {
    color?.fromArray(floats, at).multiplyScalar(gain);
    if (property === constants.MIEN_MATERIAL_COLOR) material.opacity = floats[at + 3];
  };
}

/** Switches off the parts of three-vrm that write what Mien writes. Returns what switches them on again. */
function quieten(vrm: Vrm, keepSprings: boolean): () => void {
  const { lookAt, expressionManager, springBoneManager } = vrm, { autoUpdateHumanBones } = vrm.humanoid;
  vrm.humanoid.autoUpdateHumanBones = false;
  vrm.lookAt = vrm.expressionManager = undefined;
  if (!keepSprings) vrm.springBoneManager = undefined;
  return () => {
    Object.assign(vrm, { lookAt, expressionManager, springBoneManager });
    vrm.humanoid.autoUpdateHumanBones = autoUpdateHumanBones;
  };
}

/** The objects of `copy` that stand for those of `original`, which has the same shape. */
function counterparts(original: Object3D, copy: Object3D, found = new Map<Object3D, Object3D>()) {
  if (copy.children.length < original.children.length) throw new Error('root is not a copy of gltf.scene');
  found.set(original, copy);
  original.children.forEach((child, index) => counterparts(child, copy.children[index], found));
  return found;
}

/** An actor, as three.js draws it. */
export class ActorView {
  /** Add this to your scene. Mien sets its matrix. */
  readonly root: Object3D;
  /** What was loaded. With three-vrm, `gltf.userData.vrm` is its VRM. */
  readonly gltf: GLTF;
  readonly #actor: Actor;
  readonly #bones: { node: number; object: Object3D }[] = [];
  readonly #morphs: { node: number; influences: number[] }[] = [];
  readonly #paints: { change: number; paint: Paint }[] = [];
  readonly #undo?: () => void;

  /** @internal */
  constructor(actor: Actor, gltf: GLTF, originals: Object3D[], { root = gltf.scene, springs }: BindOptions) {
    const vrm: Vrm | undefined = root === gltf.scene ? gltf.userData.vrm : undefined;
    const sprung = springs === 'three-vrm' ? [...vrm?.springBoneManager?.joints ?? []].map(({ bone }) => bone) : [];
    const copies = counterparts(gltf.scene, root), nodes = new Set(originals.map((object) => copies.get(object)));
    const users = new Map<number, Mesh[]>();
    this.root = root;
    this.gltf = gltf;
    this.#actor = actor;
    originals.forEach((original, node) => {
      const object = copies.get(original);
      if (!object) return;
      if (!sprung.includes(object)) this.#bones.push({ node, object });
      // GLTFLoader makes a node of one primitive a mesh, and gives any other a child for each.
      const parts = [object, ...object.children.filter((child) => !nodes.has(child)).flatMap(
        (child) => [child, ...child.children])];
      const { json } = gltf.parser, primitives = json.meshes?.[json.nodes[node].mesh]?.primitives ?? [];
      parts.filter((part): part is Mesh => 'geometry' in part).forEach((mesh, index) => {
        if (mesh.morphTargetInfluences) this.#morphs.push({ node, influences: mesh.morphTargetInfluences });
        const material = primitives[index]?.material;
        users.set(material, [...users.get(material) ?? [], mesh]);
      });
    });
    this.#bindMaterials(users, root !== gltf.scene);
    this.#undo = vrm && quieten(vrm, springs === 'three-vrm');
    root.matrixAutoUpdate = false;
    this.update();
  }

  #bindMaterials(users: Map<number, Mesh[]>, shared: boolean): void {
    const { world, id } = this.#actor, { c, heap, scratch } = world.runtime;
    const first = c.mien_actor_material_changes(world.pointer, id, scratch), count = first && heap.u32[scratch >> 2];
    const copied = new Set<Mesh>();
    for (let change = 0; change < count; change++) {
      const { material, property } = heap.read('mien_material_change', first + change * CHANGE.size);
      const meshes = users.get(material) ?? [];
      for (const mesh of meshes) {
        if (!shared || copied.has(mesh)) continue;
        const own = mesh.material;
        mesh.material = Array.isArray(own) ? own.map((each) => each.clone()) : own.clone();
        copied.add(mesh);
      }
      for (const each of new Set(meshes.flatMap((mesh) => mesh.material))) {
        this.#paints.push({ change, paint: paintOf(each, property) });
      }
    }
  }

  /** Call after each step, and before three-vrm's own update. It allocates nothing. */
  update(): void {
    const { world, id } = this.#actor, mien = world.runtime, { c, scratch } = mien, floats = mien.heap.f32;
    mien.check(c.mien_actor_transform(world.pointer, id, scratch), 'update');
    const { elements } = this.root.matrix;
    for (let cell = 0; cell < 12; cell++) elements[(cell & 3) * 4 + (cell >> 2)] = floats[(scratch >> 2) + cell];
    this.root.matrixWorldNeedsUpdate = true;

    const locals = c.mien_actor_locals(world.pointer, id, 0) >> 2;
    for (let index = 0; index < this.#bones.length; index++) {
      const { node, object } = this.#bones[index], at = locals + node * 10;
      object.position.fromArray(floats, at);
      object.quaternion.fromArray(floats, at + 3);
      object.scale.fromArray(floats, at + 7);
      if (!object.matrixAutoUpdate) object.updateMatrix(); // As three-vrm leaves its spring bones.
    }
    for (let index = 0; index < this.#morphs.length; index++) {
      const { node, influences } = this.#morphs[index], at = c.mien_actor_weights(world.pointer, id, node, 0) >> 2;
      for (let target = 0; at && target < influences.length; target++) influences[target] = floats[at + target];
    }
    const values = c.mien_actor_material_changes(world.pointer, id, 0) + CHANGE.fields.value[0];
    for (let index = 0; index < this.#paints.length; index++) {
      const { change, paint } = this.#paints[index];
      paint(floats, (values + change * CHANGE.size) >> 2);
    }
  }

  /** Gives the objects back to three.js and three-vrm, as they now stand. */
  unbind(): void {
    const { root } = this;
    root.matrix.decompose(root.position, root.quaternion, root.scale);
    root.matrixAutoUpdate = true;
    this.#undo?.();
  }
}

/** Has an actor drive its model. Given a GLTFLoader, it parses the bytes that Mien has already fetched. Given a glTF
 * that you have loaded, it refuses any but the actor's own model. */
export async function bindActor(actor: Actor, from: GLTF | GLTFLoader, options: BindOptions = {}): Promise<ActorView> {
  const { model } = actor.body;
  if (!model) throw refusal('the actor has no model');
  const gltf = 'parseAsync' in from ? await parseModel(model, from) : from;
  requireSameModel(actor, model, gltf);
  return new ActorView(actor, gltf, await gltf.parser.getDependencies('node'), options);
}
