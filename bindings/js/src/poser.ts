// Poses straight from a model's clips, for an engine that keeps its own clocks.
import { badArgument, MienError } from './error.js';
import { constants, layouts } from './generated/api.js';
import { bytesOf } from './heap.js';
import type { Model } from './model.js';
import { Resource } from './resource.js';
import { numberOf, type Place, type Word } from './values.js';

/** A clip at one time. */
export interface PoseSource {
  /** Its name or index; null is the rest pose. */
  clip: string | number | null;
  /** Seconds on the file's timeline; clamped. Default 0. */
  time?: number;
  /** 0 or more; a layer's weights are normalised. Default 1. */
  weight?: number;
}

/** Its sources are blended, and the result is laid over the layers before it. */
export interface PoseLayer {
  /** One call takes 128 in all. */
  sources: PoseSource[];
  /** From the same poser's `mask`. Default: every node. */
  mask?: Mask;
  /** 0 to 1. Default 1. */
  weight?: number;
  /** Default 'override'. */
  blend?: Word<'mien_pose_blend'>;
}

/** A layer's weight for each node. Its poser owns it. */
export interface Mask {
  /** The mien_mask *; 0 once its poser is destroyed. */
  readonly pointer: number;
}

const SOURCE = layouts.mien_pose_source, LAYER = layouts.mien_pose_layer;
const { MIEN_POSE_MAX_LAYERS, MIEN_POSE_MAX_SOURCES, MIEN_REST_POSE } = constants;
const LAYER_BYTES = MIEN_POSE_MAX_LAYERS * LAYER.size, SOURCE_BYTES = MIEN_POSE_MAX_SOURCES * SOURCE.size;
const LOCAL = 10, MATRIX = 12;
/** Where each field is in its struct, in 32-bit words. */
const [CLIP, TIME, SHARE] = (['clip', 'time', 'weight'] as const).map((name) => SOURCE.fields[name][0] >> 2);
const [SOURCES, MASK, COUNT, WEIGHT, BLEND] = (['sources', 'mask', 'source_count', 'weight', 'blend'] as const)
  .map((name) => LAYER.fields[name][0] >> 2);

/** Poses a model with no world. Locals are ten floats a node: translation, rotation, scale. Matrices are twelve: the
 * top three rows, in model space. Each result is a view, good until this poser's next call or the next load. */
export class Poser extends Resource {
  readonly #model: Model;
  readonly #nodes: number;
  readonly #clips: Map<string, number>;
  readonly #masks: { pointer: number }[];
  readonly #locals: number;
  readonly #matrices: number;
  readonly #scratch: number;
  readonly #scratchSize: number;
  #localsView: Float32Array = new Float32Array(0);
  #matricesView: Float32Array = new Float32Array(0);

  /** @internal */
  constructor(model: Model) {
    const { c, heap } = model.runtime, nodes = model.count('nodes'), masks: { pointer: number }[] = [];
    const scratchSize = c.mien_pose_scratch_size(model.pointer), outputs = nodes * (LOCAL + MATRIX) * 4;
    super(model.runtime, heap.allocate(LAYER_BYTES + SOURCE_BYTES + outputs + scratchSize), (pointer) => {
      for (const mask of masks) {
        c.mien_mask_destroy(mask.pointer);
        mask.pointer = 0;
      }
      heap.free(pointer);
    });
    this.#model = model;
    this.#nodes = nodes;
    this.#masks = masks;
    this.#clips = new Map(model.names('clips').map((name, index) => [name, index]));
    this.#matrices = this.pointer + LAYER_BYTES + SOURCE_BYTES;
    this.#locals = this.#matrices + nodes * MATRIX * 4;
    this.#scratch = this.#matrices + outputs;
    this.#scratchSize = scratchSize;
  }

  /** The subtree from `branch`, or all nodes. `weights` has a number from 0 to 1 for each of the model's nodes. */
  mask(branch?: string | number, weights?: ArrayLike<number>): Mask {
    const mien = this.runtime, node = branch === undefined ? -1 : this.#model.nodeIndex(branch);
    const floats = weights ? mien.floats(this.#sized(weights, 1)) : 0;
    const pointer = mien.attempt((out, error) => mien.c.mien_mask_create(this.#target, node, floats, 0, out, error));
    return this.#masks[this.#masks.push({ pointer }) - 1];
  }

  get #target(): number {
    if (!this.pointer) throw badArgument('the poser has been destroyed');
    return this.#model.pointer;
  }

  #sized(values: ArrayLike<number>, each: number): ArrayLike<number> {
    if (values.length === this.#nodes * each) return values;
    throw badArgument(`${values.length} numbers were given, and this model needs ${this.#nodes * each}`);
  }

  #clip(clip: PoseSource['clip']): number {
    if (typeof clip === 'number') return clip;
    return clip === null ? MIEN_REST_POSE : this.#clips.get(clip) ?? this.#model.clipIndex(clip);
  }

  #write(layers: PoseLayer[]): number {
    const { u32, f32 } = this.runtime.heap, end = this.#matrices >> 2;
    let from = (this.pointer + LAYER_BYTES) >> 2;
    for (let index = 0; index < layers.length; index++) {
      const { sources, mask, weight = 1, blend } = layers[index], at = (this.pointer + index * LAYER.size) >> 2;
      if (index === MIEN_POSE_MAX_LAYERS || from + sources.length * (SOURCE.size >> 2) > end) {
        const message = `one call takes ${MIEN_POSE_MAX_LAYERS} layers and ${MIEN_POSE_MAX_SOURCES} sources`;
        throw new MienError({ code: constants.MIEN_ERROR_LIMIT, message });
      }
      u32[at + SOURCES] = from << 2;
      u32[at + COUNT] = sources.length;
      u32[at + MASK] = mask ? mask.pointer : 0;
      u32[at + BLEND] = blend ? numberOf('mien_pose_blend', blend) : constants.MIEN_POSE_OVERRIDE;
      f32[at + WEIGHT] = weight;
      for (let each = 0; each < sources.length; each++, from += SOURCE.size >> 2) {
        const { clip, time = 0, weight: share = 1 } = sources[each];
        u32[from + CLIP] = this.#clip(clip);
        f32[from + TIME] = time;
        f32[from + SHARE] = share;
      }
    }
    return this.pointer;
  }

  #sample(layers: PoseLayer[], locals: number, matrices: number): void {
    const mien = this.runtime;
    mien.check(mien.c.mien_pose_sample(this.#target, this.#write(layers), layers.length, locals, matrices, this.#nodes,
      this.#scratch, this.#scratchSize), 'pose');
  }

  #viewLocals(): Float32Array {
    if (!this.#localsView.length) this.#localsView = this.runtime.heap.floats(this.#locals, this.#nodes * LOCAL);
    return this.#localsView;
  }

  #viewMatrices(): Float32Array {
    if (!this.#matricesView.length) this.#matricesView = this.runtime.heap.floats(this.#matrices, this.#nodes * MATRIX);
    return this.#matricesView;
  }

  /** Each node relative to its parent. With no layers, this is the rest pose. */
  locals(layers: PoseLayer[]): Float32Array {
    this.#sample(layers, this.#locals, 0);
    return this.#viewLocals();
  }

  /** Each node in model space. */
  matrices(layers: PoseLayer[]): Float32Array {
    this.#sample(layers, 0, this.#matrices);
    return this.#viewMatrices();
  }

  /** A copy of the weights of one node's morph targets. */
  weights(layers: PoseLayer[], node: string | number): Float32Array {
    const mien = this.runtime, index = this.#model.nodeIndex(node);
    const weigh = (out: number, capacity: number) =>
      mien.c.mien_pose_weights(this.#target, this.#write(layers), layers.length, index, out, capacity, mien.scratch);
    mien.heap.u32[mien.scratch >> 2] = 0;
    weigh(0, 0);
    const { count } = mien;
    return new Float32Array(mien.bytes(count * 4, (out) => weigh(out, count), 'weights').buffer);
  }

  /** Blends `locals` toward `other`. With a `reference`, it adds that much of the difference from that to `other`. */
  mix(locals: ArrayLike<number>, other: ArrayLike<number>, weight: number,
    { reference, mask }: { reference?: ArrayLike<number>; mask?: Mask } = {}): Float32Array {
    const mien = this.runtime, model = this.#target;
    const [from, to, base] = [locals, other, reference]
      .map((each) => each && Float32Array.from(this.#sized(each, LOCAL)));
    mien.heap.scope((allocate) => {
      const [toward, less] = [to, base].map((each) => each ? allocate(bytesOf(each)) : 0);
      this.#viewLocals().set(from ?? []);
      const result = mien.c.mien_pose_mix(model, this.#locals, toward, less, mask?.pointer ?? 0, weight, this.#nodes);
      mien.check(result, 'mix');
    });
    return this.#viewLocals();
  }

  /** Matrices from locals, which you may have changed. */
  compose(locals: ArrayLike<number>): Float32Array {
    const mien = this.runtime, from = mien.floats(this.#sized(locals, LOCAL));
    mien.check(mien.c.mien_pose_compose(this.#target, from, this.#matrices, this.#nodes), 'compose');
    return this.#viewMatrices();
  }

  /** A copy of a skin's matrices (model space x inverse bind), in that skin's own joint order. */
  skin(skin: number, matrices: ArrayLike<number>): Float32Array {
    const mien = this.runtime, from = Float32Array.from(this.#sized(matrices, MATRIX));
    const count = this.#model.skin(skin).joints.length;
    return new Float32Array(mien.heap.scope((allocate) => mien.bytes(count * MATRIX * 4,
      (out) => mien.c.mien_pose_skin(this.#target, skin, allocate(bytesOf(from)), out, count), 'skin')).buffer);
  }

  /** How a clip's root moves from one time to another. With `loop`, they may be any number of laps apart. */
  rootMotion(clip: string | number, from: number, to: number, { loop = false } = {}): Place {
    const mien = this.runtime;
    return mien.result('mien_place',
      mien.c.mien_pose_root_motion(this.#target, this.#clip(clip), from, to, +loop, mien.scratch), 'rootMotion');
  }
}
