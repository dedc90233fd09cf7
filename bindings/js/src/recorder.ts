import { unknownName } from './error.js';
import { constants, layouts } from './generated/api.js';
import { bytesOf } from './heap.js';
import { Resource } from './resource.js';
import type { Runtime } from './runtime.js';
import { whole, type Transform } from './values.js';

/** What a recorder records. */
export interface RecorderOptions {
  /** 1 to 32 names, which become the take's nodes. */
  parts: string[];
  /** Where each part is at rest. Default: where its recording starts. */
  rest?: Partial<Transform>[];
  /** Keyframes a second. Default 30. */
  rate?: number;
  /** Default 60. */
  maxSeconds?: number;
}

/** Records tracked parts in passes: each pass plays those that are done while it records more. */
export class Recorder extends Resource {
  readonly #parts: string[];

  /** @internal */
  constructor(mien: Runtime, { parts, rest, rate, maxSeconds }: RecorderOptions) {
    super(mien, mien.attempt((out, error, allocate) => mien.c.mien_recorder_create(
      mien.describe('mien_recorder_desc', allocate(layouts.mien_recorder_desc.size), {
        parts: allocate(bytesOf(Uint32Array.from(parts, (part) => allocate(part)))), part_count: parts.length,
        rest: rest && mien.heap.writeAll('mien_transform', parts.map((_, at) => whole(rest[at] ?? {})), allocate),
        rate, max_seconds: maxSeconds,
      }), out, error)), mien.c.mien_recorder_destroy);
    this.#parts = [...parts];
  }

  #index(part: string): number {
    if (!this.#parts.includes(part)) throw unknownName(part, "recorder's parts", this.#parts);
    return this.#parts.indexOf(part);
  }

  /** Begins a pass that records these parts; with none, it only plays back. */
  start(parts: string[] = this.#parts): void {
    const bits = parts.reduce((all, part) => all | 1 << this.#index(part), 0);
    this.runtime.check(this.runtime.c.mien_recorder_start(this.pointer, bits), 'start');
  }

  /** Moves the pass on, by 0 for its first frame. It takes the parts being recorded, in model space, and gives all of
   * them; or undefined once the pass is over. */
  step(seconds: number, parts: Record<string, Partial<Transform>> = {}): Record<string, Transform> | undefined {
    const mien = this.runtime, { heap } = mien;
    for (const part of Object.keys(parts)) this.#index(part);
    return heap.scope((allocate) => {
      const all = heap.writeAll('mien_transform', this.#parts.map((part) => whole(parts[part] ?? {})), allocate);
      const result = mien.c.mien_recorder_step(this.pointer, seconds, all);
      if (result === constants.MIEN_ERROR_LIMIT) return undefined;
      mien.check(result, 'step');
      return Object.fromEntries(heap.readAll('mien_transform', all, this.#parts.length)
        .map((transform, index) => [this.#parts[index], transform]));
    });
  }

  /** The take's length in seconds. */
  get duration(): number {
    return this.runtime.c.mien_recorder_duration(this.pointer);
  }

  /** The take as a .glb, with one animation of that name. */
  save(name: string): Uint8Array {
    const mien = this.runtime, bytes = mien.attempt((out, error, allocate) =>
      mien.c.mien_recorder_save(this.pointer, allocate(name), out, mien.scratch, error));
    return mien.heap.u8.slice(bytes, bytes + mien.count);
  }
}
