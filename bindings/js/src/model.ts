import { badArgument, refusal, unknownName } from './error.js';
import { layouts, type mien_primitive, type mien_texture, type Structs } from './generated/api.js';
import { bytesOf } from './heap.js';
import { Resource } from './resource.js';
import type { Runtime } from './runtime.js';
import type { Files } from './source.js';
import { numberOf, whole, wordOf, type Transform, type Vector, type Word } from './values.js';

/** A node. Indices are the file's, and -1 is none. */
export interface ModelNode { name: string; rest: Transform; parent: number; mesh: number; skin: number }
/** A skin: nodes, and twelve floats for each, which are the top three rows of its inverse bind matrix. */
export interface Skin { name: string; joints: Uint32Array; inverseBinds: Float32Array }
/** Triangles of one material. A vertex has three floats of position and normal, two of each UV set, and four of colour,
 * joints and weights. */
export interface Primitive {
  indices: Uint32Array; positions: Float32Array; normals?: Float32Array; uvs: (Float32Array | undefined)[];
  colors?: Float32Array; joints?: Uint16Array; weights?: Float32Array; material: number;
  targets: { positions?: Float32Array; normals?: Float32Array }[];
}
/** A mesh, with the names of its morph targets. */
export interface Mesh { name: string; primitives: Primitive[]; targetNames: string[] }
/** An image and how it is read, as in glTF and KHR_texture_transform. */
export interface Texture {
  image: number; uvSet: number; wrap: Word<'mien_wrap'>[]; offset: number[]; scale: number[]; rotation: number;
  nearest: boolean;
}
/** glTF's metallic-roughness material. Colours are linear. */
export interface Material {
  name: string; baseColor: number[]; emissive: number[]; metallic: number; roughness: number; alphaCutoff: number;
  alpha: Word<'mien_alpha'>; doubleSided: boolean; unlit: boolean; baseColorTexture?: Texture;
  emissiveTexture?: Texture; metallicRoughnessTexture?: Texture; normalTexture?: Texture; occlusionTexture?: Texture;
}
/** Still encoded. One that could not be read has no bytes. */
export interface Image { name: string; mimeType: string; bytes: Uint8Array }

/** The keyframes of one part of a node's transform, as glTF defines them. */
export interface Track {
  node: number; path: Word<'mien_track_path'>; times: ArrayLike<number>; values: ArrayLike<number>;
  keys?: Word<'mien_keys'>;
}

/** A skeleton and its clips, from arrays of your own. */
export interface ModelData {
  /** A root has no `parent`. */
  nodes: { name?: string; parent?: number; rest?: Partial<Transform> }[];
  /** Default: none. */
  clips?: { name?: string; tracks: Track[] }[];
  /** The node whose travel is the clips' root motion. Default: one named hh_root, if any. */
  root?: number;
}

/** @internal */
export function createModel(mien: Runtime, { nodes, clips = [], root }: ModelData, loadDesc: number): number {
  const { c, heap } = mien;
  return mien.attempt((out, error, allocate) => {
    const floats = (values: ArrayLike<number>) => allocate(bytesOf(Float32Array.from(values)));
    const integers = (values: number[]) => allocate(bytesOf(Int32Array.from(values)));
    const names = (items: { name?: string }[]) => integers(items.map(({ name = '' }) => allocate(name)));
    const tracks = clips.flatMap(({ tracks }, clip) => tracks.map(({ node, path, times, values, keys = 'linear' }) => {
      const fields = { clip, node, path: numberOf('mien_track_path', path), keys: numberOf('mien_keys', keys) };
      const needed = times.length * (path === 'rotation' ? 4 : 3) * (keys === 'cubic' ? 3 : 1);
      if (values.length !== needed) throw badArgument(`a track has ${values.length} values, and needs ${needed}`);
      return { ...fields, times: floats(times), values: floats(values), key_count: times.length };
    }));
    return c.mien_model_create(mien.describe('mien_model_desc', allocate(layouts.mien_model_desc.size), {
      names: names(nodes), parents: integers(nodes.map(({ parent = -1 }) => parent)), node_count: nodes.length,
      rest: heap.writeAll('mien_transform', nodes.map(({ rest = {} }) => whole(rest)), allocate), root,
      clip_names: names(clips), clip_count: clips.length,
      tracks: heap.writeAll('mien_track', tracks, allocate), track_count: tracks.length,
    }), loadDesc, out, error);
  });
}

function textureOf({ image, uv_set, wrap, offset, scale, rotation, nearest }: mien_texture): Texture | undefined {
  const wraps = wrap.map((each) => wordOf('mien_wrap', each));
  return image < 0 ? undefined : { image, uvSet: uv_set, wrap: wraps, offset, scale, rotation, nearest };
}

/** A glTF, VRM or baked model, in the file's own axes and numbered as in the file. All that it gives are copies. */
export class Model extends Resource {
  /** @internal */
  readonly files?: Files;
  readonly #owned: boolean;

  /** @internal */
  constructor(runtime: Runtime, pointer: number, files: Files | undefined, owned: boolean) {
    super(runtime, pointer, runtime.c.mien_model_destroy);
    this.files = files;
    this.#owned = owned;
  }

  /** Its file's path, from the folder of what was loaded. */
  get path(): string {
    return this.runtime.heap.text(this.runtime.own.package_model_path(this.pointer));
  }

  /** The length of a list. Meshes, materials and images are empty without `keepMeshes`. */
  count(list: Word<'mien_model_list'>): number {
    return this.runtime.c.mien_model_count(this.pointer, numberOf('mien_model_list', list));
  }

  /** The names in a list, by index. */
  names(list: Word<'mien_model_list'>): string[] {
    const { c, heap } = this.runtime, which = numberOf('mien_model_list', list);
    return Array.from({ length: this.count(list) }, (_, at) => heap.text(c.mien_model_name(this.pointer, which, at)));
  }

  /** A node's index, by its name, a path such as "Neck/Head", or a humanoid name such as "leftHand"; or undefined. */
  findNode(name: string): number | undefined {
    const { c, heap } = this.runtime;
    const node = heap.scope((allocate) => c.mien_model_find_node(this.pointer, allocate(name)));
    return node < 0 ? undefined : node;
  }

  /** @internal */
  nodeIndex(node: string | number): number {
    const index = typeof node === 'number' ? node : this.findNode(node);
    if (index === undefined) throw unknownName(node, "model's nodes", this.names('nodes'));
    return index;
  }

  /** @internal */
  clipIndex(clip: string | number): number {
    if (typeof clip === 'number') return clip;
    const names = this.names('clips');
    if (!names.includes(clip)) throw unknownName(clip, "model's clips", names);
    return names.indexOf(clip);
  }

  /** The seconds of a clip's first and last keyframe. */
  clipTimes(clip: string | number): { start: number; end: number } {
    const mien = this.runtime, { heap, scratch } = mien;
    mien.check(mien.c.mien_model_clip_times(this.pointer, this.clipIndex(clip), scratch, scratch + 8), `clip ${clip}`);
    return { start: heap.double(scratch), end: heap.double(scratch + 8) };
  }

  /** The box round its meshes at rest, in model space; round its nodes if it has no meshes. */
  bounds(): { low: Vector; high: Vector } {
    const mien = this.runtime, { heap, scratch } = mien;
    const low = mien.result('mien_vec3', mien.c.mien_model_bounds(this.pointer, scratch, scratch + 12), 'bounds');
    return { low, high: heap.read('mien_vec3', scratch + 12) };
  }

  #item<K extends keyof Structs>(struct: K, address: number, index: number): Structs[K] {
    if (!address) throw unknownName(index, `model's ${struct.slice('mien_'.length)} indices`);
    return this.runtime.heap.read(struct, address);
  }

  #integers(address: number, count: number): Uint32Array {
    return this.runtime.heap.u32.slice(address >> 2, (address >> 2) + count);
  }

  /** A node, by its index or as findNode names it. */
  node(node: string | number): ModelNode {
    const index = this.nodeIndex(node), { c, heap } = this.runtime;
    const found = this.#item('mien_node', c.mien_model_node(this.pointer, index), index);
    return { ...found, name: heap.text(found.name) };
  }

  /** A skin, by its index. */
  skin(index: number): Skin {
    const { c, heap } = this.runtime, skin = this.#item('mien_skin', c.mien_model_skin(this.pointer, index), index);
    const inverseBinds = heap.floats(skin.inverse_binds, skin.count * 12).slice();
    return { name: heap.text(skin.name), joints: this.#integers(skin.joints, skin.count), inverseBinds };
  }

  /** A mesh, by its index. It needs `keepMeshes`. */
  mesh(index: number): Mesh {
    const { c, heap } = this.runtime, mesh = this.#item('mien_mesh', c.mien_model_mesh(this.pointer, index), index);
    return {
      name: heap.text(mesh.name),
      primitives: Array.from(this.#integers(mesh.primitives, mesh.primitive_count),
        (address) => this.#primitive(heap.read('mien_primitive', address), mesh.target_count)),
      targetNames: Array.from(this.#integers(mesh.target_names, mesh.target_count), (address) => heap.text(address)),
    };
  }

  #primitive(from: mien_primitive, targetCount: number): Primitive {
    const { heap } = this.runtime, count = from.vertex_count;
    const floats = (address: number, each: number) => address ? heap.floats(address, count * each).slice() : undefined;
    return {
      indices: this.#integers(from.indices, from.index_count), material: from.material,
      positions: heap.floats(from.positions, count * 3).slice(), normals: floats(from.normals, 3),
      uvs: from.uvs.map((address) => floats(address, 2)), colors: floats(from.colors, 4),
      joints: from.joints ? new Uint16Array(heap.u8.buffer, from.joints, count * 4).slice() : undefined,
      weights: floats(from.weights, 4),
      targets: heap.readAll('mien_morph_target', from.targets, targetCount)
        .map(({ positions, normals }) => ({ positions: floats(positions, 3), normals: floats(normals, 3) })),
    };
  }

  /** A material, by its index. It needs `keepMeshes`. */
  material(index: number): Material {
    const { c, heap } = this.runtime;
    const from = this.#item('mien_material', c.mien_model_material(this.pointer, index), index);
    return {
      name: heap.text(from.name), baseColor: from.base_color, emissive: from.emissive, metallic: from.metallic,
      roughness: from.roughness, alphaCutoff: from.alpha_cutoff, alpha: wordOf('mien_alpha', from.alpha),
      doubleSided: from.double_sided, unlit: from.unlit, baseColorTexture: textureOf(from.base_color_texture),
      emissiveTexture: textureOf(from.emissive_texture), normalTexture: textureOf(from.normal_texture),
      metallicRoughnessTexture: textureOf(from.metallic_roughness_texture),
      occlusionTexture: textureOf(from.occlusion_texture),
    };
  }

  /** An image, by its index. It needs `keepMeshes`. */
  image(index: number): Image {
    const { c, heap } = this.runtime;
    const { name, mime_type, bytes, size } = this.#item('mien_image', c.mien_model_image(this.pointer, index), index);
    return { name: heap.text(name), mimeType: heap.text(mime_type), bytes: heap.u8.slice(bytes, bytes + size) };
  }

  /** Refused for a model that a character or a scene owns. */
  override destroy(): void {
    if (this.pointer && !this.#owned) throw refusal('a character or a scene owns this model');
    super.destroy();
  }
}
