// Loading: the C library reads files at once, and the web fetches them later. So a load first follows every name in
// the source, side by side, and then hands the library all the files together.
import type { Callback, CallbackType } from './callbacks.js';
import { MienError } from './error.js';
import { constants, layouts, type mien_error } from './generated/api.js';
import { gltfJson, pathInside } from './gltf.js';
import type { Runtime } from './runtime.js';
import { sharingDownloads, warnOf, type Draco, type Files, type LoadOptions, type Meshopt } from './source.js';

/** One of the C API's load functions, and what undoes it. */
export interface Loader {
  /** Takes the addresses of a path, a mien_load_desc, the output and a mien_error. */
  load(path: number, desc: number, out: number, error: number): number;
  /** Takes what `load` put out. */
  destroy(object: number): void;
}

function meshoptCallback({ heap }: Runtime, meshopt: Meshopt) {
  const modes = ['ATTRIBUTES', 'TRIANGLES', 'INDICES'], filters = ['NONE', 'OCTAHEDRAL', 'QUATERNION', 'EXPONENTIAL'];
  return (_: number, out: number, count: number, stride: number, bytes: number, size: number, mode: number,
    filter: number) => meshopt.decodeGltfBuffer(heap.u8.subarray(out, out + count * stride), count, stride,
    heap.u8.subarray(bytes, bytes + size), modes[mode], filters[filter]);
}

function dracoCallback({ heap }: Runtime, draco: Draco) {
  return (_: number, bytes: number, size: number, indices: number, indexCount: number, attributes: number,
    attributeCount: number, vertexCount: number) => {
    const arrays = heap.readAll('mien_draco_attribute', attributes, attributeCount)
      .map(({ id, width, values }) => ({ id, width, values: heap.floats(values, width * vertexCount) }));
    draco(heap.u8.subarray(bytes, bytes + size), heap.u32.subarray(indices >> 2, (indices >> 2) + indexCount), arrays);
  };
}

const big = (value?: number) => value === undefined ? undefined : BigInt(value);

/** @internal A mien_load_desc, with the files that it serves copied into the module's memory. */
export class Shelf {
  readonly desc: number;
  /** What the library has asked for, and nobody has looked for yet. */
  readonly wanted = new Set<string>();
  readonly #runtime: Runtime;
  readonly #options: LoadOptions;
  readonly #files = new Map<string, [address: number, size: number] | undefined>();
  readonly #pointers: number[] = [];
  #warnings: mien_error[] = [];
  /** The last file that the library asked for in vain. */
  #missed = '';
  #decoderError: unknown;

  constructor(runtime: Runtime, options: LoadOptions) {
    const { heap } = runtime, { meshopt, draco } = options;
    this.#runtime = runtime;
    this.#options = options;
    const fields = {
      keep_meshes: options.keepMeshes ?? false, pack_clips: options.packClips,
      allow_outside_paths: options.allowOutsidePaths, max_content_bytes: big(options.maxContentBytes),
      max_model_bytes: big(options.maxModelBytes), max_memory_bytes: big(options.maxMemoryBytes),
      max_clip_seconds: options.maxClipSeconds, max_json_depth: options.maxJsonDepth,
      max_extends_depth: options.maxExtendsDepth, max_nodes: options.maxNodes,
    };
    const read = this.callback('mien_files.read', (_: number, path: number, bytes: number, size: number) => {
      const name = heap.text(path), file = this.#files.get(name);
      if (!this.#files.has(name)) this.wanted.add(name);
      if (file) [heap.u32[bytes >> 2], heap.u32[size >> 2]] = file;
      else this.#missed = name;
      return file !== undefined;
    });
    const warn = this.callback('mien_log.warn',
      (_: number, warning: number) => this.#warnings.push(heap.read('mien_error', warning)));
    this.desc = runtime.describe('mien_load_desc', heap.allocate(layouts.mien_load_desc.size), {
      ...fields, files: { read }, log: { warn },
      meshopt: { decode: meshopt && this.#decoder('mien_meshopt.decode', meshoptCallback(runtime, meshopt)) },
      draco: { decode: draco && this.#decoder('mien_draco.decode', dracoCallback(runtime, draco)) },
    });
  }

  /** It lasts until the shelf is closed. */
  callback(type: CallbackType, callback: Callback): number {
    const pointer = this.#runtime.callbacks.add(type, callback);
    this.#pointers.push(pointer);
    return pointer;
  }

  #decoder(type: CallbackType, decode: Callback): number {
    return this.callback(type, (...parameters) => {
      try {
        decode(...parameters);
        return true;
      } catch (error) {
        this.#decoderError = error;
        return false;
      }
    });
  }

  /** Copies a file in, unless it is there. */
  async stock(files: Files, path: string): Promise<Uint8Array | undefined> {
    const bytes = await files.read(path);
    this.#options.signal?.throwIfAborted();
    if (!this.#files.has(path)) this.#files.set(path, bytes && [this.#runtime.heap.allocate(bytes), bytes.length]);
    return bytes;
  }

  /** Forgets what the last call of the library asked for and warned of. */
  reset(): void {
    this.wanted.clear();
    this.#warnings = [];
    this.#missed = '';
  }

  /** Passes the warnings on. */
  report(): void {
    for (const warning of this.#warnings) warnOf(new MienError(warning), this.#options);
  }

  /** The library's error, with the reason that it could not know. */
  explain(error: unknown, files: Files): unknown {
    if (!(error instanceof MienError)) return error;
    const cause = error.code === constants.MIEN_ERROR_FILE ? files.causes.get(this.#missed) : this.#decoderError;
    if (cause === undefined) return error;
    const { code, file, line, column } = error, explained = new MienError({ code, file, line, column }, { cause });
    explained.message = `${error.message}: ${cause instanceof Error ? cause.message : cause}`;
    return explained;
  }

  close(): void {
    for (const file of this.#files.values()) if (file) this.#runtime.heap.free(file[0]);
    for (const pointer of this.#pointers) this.#runtime.callbacks.remove(pointer);
    this.#runtime.heap.free(this.desc);
  }
}

/** As Promise.all, but it waits for the rest before it rejects, since they use the shelf. */
async function together(work: Promise<unknown>[]): Promise<void> {
  for (const each of await Promise.allSettled(work)) if (each.status === 'rejected') throw each.reason;
}

/** Stocks the shelf with the source and all that it leads to. */
function gather(runtime: Runtime, shelf: Shelf, files: Files): Promise<void> {
  const { heap, own } = runtime, seen = new Set<string>();
  let named: string[] = [];
  const found = shelf.callback('mien_log.warn', (_: number, path: number) => named.push(heap.text(path)));
  const visit = async (path: string | undefined): Promise<void> => {
    if (path === undefined || seen.has(path) || path.startsWith('mien:')) return;
    seen.add(path);
    const bytes = await shelf.stock(files, path), json = bytes && gltfJson(bytes);
    if (json) {
      const parts = [json.buffers, files.options.keepMeshes && json.images].flat();
      return together(parts.map((part) => visit(part ? pathInside(path, part.uri) : undefined)));
    }
    while (bytes) {
      shelf.reset();
      named = [];
      heap.scope((allocate) => own.package_list_files(allocate(path), shelf.desc, found));
      if (!shelf.wanted.size) return together(named.map(visit));
      await together([...shelf.wanted].map((parent) => shelf.stock(files, parent)));
    }
  };
  return visit(files.name);
}

/** @internal Calls `use` once a shelf has all the files that could be found. */
export function withFiles<T>(runtime: Runtime, files: Files, use: (shelf: Shelf) => T | Promise<T>): Promise<T> {
  return sharingDownloads(async () => {
    await files.options.meshopt?.ready;
    const shelf = new Shelf(runtime, files.options);
    try {
      await gather(runtime, shelf, files);
      return await use(shelf);
    } finally {
      shelf.close();
    }
  });
}

/** @internal Gives what the loader puts out. It tries again if the library asks for a file that was not foreseen.
 * `lender` has those of an earlier load that this one builds on, whose content the library reads again. */
export function load(runtime: Runtime, files: Files, loader: Loader, lender?: Files): Promise<number> {
  const lent = lender?.paths ?? [], holder = (path: string) => lender && lent.includes(path) ? lender : files;
  return withFiles(runtime, files, async (shelf) => {
    await together(lent.filter((path) => path.endsWith('.json')).map((path) => shelf.stock(holder(path), path)));
    for (;;) {
      let object = 0;
      shelf.reset();
      try {
        object = runtime.attempt((out, error, allocate) => loader.load(allocate(files.name), shelf.desc, out, error));
      } catch (error) {
        if (!shelf.wanted.size) throw shelf.explain(error, files);
      }
      if (!shelf.wanted.size) {
        shelf.report();
        return object;
      }
      if (object) loader.destroy(object);
      await together([...shelf.wanted].map((path) => shelf.stock(holder(path), path)));
    }
  });
}

/** @internal Reads again all the files that a load read, for one of the C API's _changed functions. */
export function changed(runtime: Runtime, before: Files, now: Files, ask: (desc: number) => number): Promise<boolean> {
  return withFiles(runtime, now, async (shelf) => {
    await together(before.paths.map((path) => shelf.stock(now, path)));
    return ask(shelf.desc) !== 0;
  });
}
