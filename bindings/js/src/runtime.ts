// One instance of the WebAssembly module: the C API, and what is needed to call it.
import { Callbacks } from './callbacks.js';
import { constants, layouts, type Functions, type Structs, type mien_error } from './generated/api.js';
import { Heap, type Fields } from './heap.js';

export interface Vector {
  x: number;
  y: number;
  z: number;
}

/** `code` is one of the MIEN_ERROR_ constants. The message starts with the file and line, where there are any. */
export class MienError extends Error {
  override readonly name = 'MienError';
  readonly code: number;
  readonly file: string;
  readonly line: number;
  readonly column: number;

  /** @internal */
  constructor({ code, message, file = '', line = 0, column = 0 }: Partial<mien_error> & { code: number }) {
    super(`${file}${line ? `:${line}:${column}` : ''}${file ? ': ' : ''}${message}`);
    this.code = code;
    this.file = file;
    this.line = line;
    this.column = column;
  }
}

/** A struct that has an _init function. */
type Desc = { [K in keyof Structs]: `${K}_init` extends keyof Functions ? K : never }[keyof Structs];

const MOST_CACHED_NAMES = 4096;

export class Runtime {
  /** Every function of the C API, under its own name. */
  readonly c: Functions;
  readonly heap: Heap;
  readonly callbacks: Callbacks;
  /** @internal For small arguments and results, for the length of one call. */
  readonly scratch: number;
  readonly #names = new Map<string, bigint>();

  /** @internal */
  constructor(exports: WebAssembly.Exports) {
    (exports._initialize as () => void)();
    this.c = exports as unknown as Functions;
    this.heap = new Heap(exports);
    this.callbacks = new Callbacks(exports.__indirect_function_table as WebAssembly.Table);
    this.scratch = this.heap.allocate(1024);
  }

  /** As mien_name_of, but cached. */
  name(text: string): bigint {
    return this.#names.get(text) ?? this.#learn(text);
  }

  #learn(text: string): bigint {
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
    if (result === constants.MIEN_OK) return;
    throw new MienError({ code: result, message: `${subject}: ${this.heap.text(this.c.mien_result_text(result))}` });
  }

  /** Makes a call that fills a mien_error, and throws that if it fails. Returns the 32 bits at `out`. */
  attempt(call: (out: number, error: number, allocate: Heap['allocate']) => number): number {
    return this.heap.scope((allocate) => {
      const out = allocate(8), error = allocate(layouts.mien_error.size);
      if (call(out, error, allocate) !== constants.MIEN_OK) throw new MienError(this.heap.read('mien_error', error));
      return this.heap.u32[out >> 2];
    });
  }

  /** @internal Writes a mien_vec3 to the scratch memory. */
  vector(vector: Vector): number {
    const floats = this.heap.f32, at = this.scratch >> 2;
    floats[at] = vector.x;
    floats[at + 1] = vector.y;
    floats[at + 2] = vector.z;
    return this.scratch;
  }

  /** @internal Writes a mien_place to the scratch memory. */
  place(position: Vector, yaw: number): number {
    this.heap.f32[(this.scratch >> 2) + 3] = yaw;
    return this.vector(position);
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
