// One instance of the WebAssembly module: the C API, and what is needed to call it.
import { Callbacks, type Callback, type CallbackType } from './callbacks.js';
import { MienError } from './error.js';
import { constants, layouts, type Functions, type Structs } from './generated/api.js';
import { Heap, type Fields } from './heap.js';
import type { Rotation, Vector } from './values.js';
import type { World } from './world.js';

/** A struct that has an _init function. */
type Desc = { [K in keyof Structs]: `${K}_init` extends keyof Functions ? K : never }[keyof Structs];

/** The functions of tools/wasm/package.c. */
interface PackageFunctions {
  package_list_files(path: number, desc: number, found: number): void;
  package_model_path(model: number): number;
  package_scenery(scene: number, index: number, place: number, scale: number): number;
  package_scene_prop(scene: number, index: number, model: number, scale: number): number;
}

const MOST_CACHED_NAMES = 4096;
/** The scratch memory is a result, of up to this size, and then three small arguments. */
const RESULT_BYTES = 1024, SLOT_BYTES = 16;

/** The low-level API. */
export class Runtime {
  /** Every function of the C API, under its own name. */
  readonly c: Functions;
  /** The module's memory. */
  readonly heap: Heap;
  /** Makes C function pointers. */
  readonly callbacks: Callbacks;
  /** @internal */
  readonly own: PackageFunctions;
  /** @internal For a result or a desc, for the length of one call. */
  readonly scratch: number;
  /** @internal Those that have not been destroyed. */
  readonly worlds = new Set<World>();
  readonly #names = new Map<string, bigint>();
  #buffer = 0;
  #bufferSize = 0;
  #thrown?: { error: unknown };

  /** @internal */
  constructor(exports: WebAssembly.Exports) {
    (exports._initialize as () => void)();
    this.c = exports as unknown as Functions;
    this.own = exports as unknown as PackageFunctions;
    this.heap = new Heap(exports);
    this.callbacks = new Callbacks(exports.__indirect_function_table as WebAssembly.Table);
    this.scratch = this.heap.allocate(RESULT_BYTES + 3 * SLOT_BYTES);
  }

  /** As mien_name_of, but cached. */
  name(text: string): bigint {
    return this.#names.get(text) ?? this.#learn(text);
  }

  #learn(text: string): bigint {
    if (typeof text !== 'string') throw new TypeError(`a name must be a string, not ${text}`);
    if (this.#names.size === MOST_CACHED_NAMES) this.#names.clear();
    const name = this.heap.scope((allocate) => this.c.mien_name_of(allocate(text)));
    this.#names.set(text, name);
    return name;
  }

  /** Fills a desc with its defaults and then with `fields`, and returns its address. */
  describe<K extends Desc>(desc: K, address: number, fields: Fields<Structs[K]>): number {
    this.c[`${desc as Desc}_init`](address, layouts[desc].size);
    return this.heap.write(desc, address, fields);
  }

  /** Throws a MienError unless the result is MIEN_OK. `subject` goes in its message. */
  check(result: number, subject: string): void {
    this.rethrow();
    if (result === constants.MIEN_OK) return;
    throw new MienError({ code: result, message: `${subject}: ${this.heap.text(this.c.mien_result_text(result))}` });
  }

  /** Makes a call that fills a mien_error, and throws that if it fails. Returns the 32 bits at `out`. */
  attempt(call: (out: number, error: number, allocate: Heap['allocate']) => number): number {
    return this.heap.scope((allocate) => {
      const out = allocate(8), error = allocate(layouts.mien_error.size), result = call(out, error, allocate);
      this.rethrow();
      if (result !== constants.MIEN_OK) throw new MienError(this.heap.read('mien_error', error));
      return this.heap.u32[out >> 2];
    });
  }

  /** @internal A pointer to a user's function. C cannot unwind, so what it throws waits until the C call returns. */
  guarded(type: CallbackType, callback: Callback): number {
    return this.callbacks.add(type, (...parameters) => {
      try {
        return callback(...parameters);
      } catch (error) {
        this.#thrown ??= { error };
        return 0;
      }
    });
  }

  /** @internal */
  rethrow(): void {
    if (!this.#thrown) return;
    const { error } = this.#thrown;
    this.#thrown = undefined;
    throw error;
  }

  /** @internal The struct that a call has written to the scratch memory. */
  result<K extends keyof Structs>(struct: K, result: number, subject: string): Structs[K] {
    this.check(result, subject);
    return this.heap.read(struct, this.scratch);
  }

  /** @internal The count that a call has written to the scratch memory. */
  get count(): number {
    return this.heap.u32[this.scratch >> 2];
  }

  /** @internal Writes a mien_vec3 to a slot of the scratch memory. No vector is NULL. */
  vector(vector: Vector | null | undefined, slot = 0): number {
    if (!vector) return 0;
    const address = this.scratch + RESULT_BYTES + slot * SLOT_BYTES, floats = this.heap.f32, at = address >> 2;
    floats[at] = vector.x;
    floats[at + 1] = vector.y;
    floats[at + 2] = vector.z;
    return address;
  }

  /** @internal The same for a mien_place. */
  place(position: Vector | null | undefined, yaw: number): number {
    const address = this.vector(position);
    if (address) this.heap.f32[(address >> 2) + 3] = yaw;
    return address;
  }

  /** @internal The same for a mien_quat. */
  rotation(rotation: Rotation | null | undefined): number {
    return this.place(rotation, rotation ? rotation.w : 0);
  }

  /** @internal Memory of any size, for the length of one call. */
  buffer(size: number): number {
    if (size > this.#bufferSize || !this.#buffer) {
      const larger = this.heap.allocate(size);
      this.heap.free(this.#buffer);
      this.#buffer = larger;
      this.#bufferSize = size;
    }
    return this.#buffer;
  }

  /** @internal A copy of the numbers in that memory. */
  floats(values: ArrayLike<number>): number {
    // Growing the memory would empty a view of it.
    const kept = ArrayBuffer.isView(values) && values.buffer === this.heap.u8.buffer ? Array.from(values) : values;
    const address = this.buffer(kept.length * 4);
    this.heap.f32.set(kept, address >> 2);
    return address;
  }

  /** @internal The bytes that a call writes. */
  bytes(size: number, write: (address: number) => number, subject: string): Uint8Array {
    const address = this.buffer(size);
    this.check(write(address), subject);
    return this.heap.u8.slice(address, address + size);
  }
}

/** @internal The C library's only use of the system is to print warnings that no log has taken. */
export async function instantiate(bytes: BufferSource): Promise<WebAssembly.Exports> {
  const module = await WebAssembly.compile(bytes);
  const NOT_SUPPORTED = 52;
  const system: WebAssembly.ModuleImports = {};
  for (const { name } of WebAssembly.Module.imports(module)) system[name] = () => NOT_SUPPORTED;
  const decoder = new TextDecoder();
  let pending = '';
  system.fd_write = (_file: number, pieces: number, count: number, written: number) => {
    const { buffer } = exports.memory as WebAssembly.Memory;
    const words = new Uint32Array(buffer);
    let total = 0;
    for (let at = pieces >> 2; count-- > 0; at += 2) {
      pending += decoder.decode(new Uint8Array(buffer, words[at], words[at + 1]), { stream: true });
      total += words[at + 1];
    }
    words[written >> 2] = total;
    const lines = pending.split('\n');
    pending = lines.pop() ?? '';
    for (const line of lines) console.warn(line);
    return 0;
  };
  const { exports } = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system });
  return exports;
}
