// Loading: the C library reads files at once, and the web fetches them later.
import { layouts } from './generated/api.js';
import { MienError, type Runtime } from './runtime.js';

/** A URL, which in Node may be a path; or a file that is in memory already. */
export type Source = string | URL | { name: string; bytes: Uint8Array | ArrayBuffer };

/** The MeshoptDecoder of three.js or of the meshoptimizer package. */
export interface Meshopt {
  ready: Promise<void>;
  decodeGltfBuffer(out: Uint8Array, count: number, size: number, bytes: Uint8Array, mode: string, filter: string): void;
}

export interface LoadOptions {
  /** Gives a file that the source names, by its path from the source's folder. Default: fetched from there. */
  read?: (path: string) => Promise<Uint8Array | undefined> | Uint8Array | undefined;
  /** Hears what is wrong but not fatal, such as what could not be guessed of a model. Default: console.warn. */
  warn?: (warning: MienError) => void;
  /** Decodes EXT_meshopt_compression in place of Mien's own decoder. */
  meshopt?: Meshopt;
  /** Keeps vertices, materials and images, for the mien_model_ functions. Default false. */
  keepMeshes?: boolean;
}

interface NodeProcess {
  getBuiltinModule(name: 'fs/promises'): { readFile(url: URL): Promise<Uint8Array<ArrayBuffer>> };
  getBuiltinModule(name: 'url'): { pathToFileURL(path: string): URL };
}

const { process } = globalThis as { process?: NodeProcess };

function toUrl(source: string | URL): URL {
  if (source instanceof URL || /^[a-z]{2,}:/i.test(source)) return new URL(source);
  return process && !globalThis.location ? process.getBuiltinModule('url').pathToFileURL(source)
    : new URL(source, globalThis.document?.baseURI ?? location.href);
}

/** @internal */
export async function download(source: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  const url = toUrl(source);
  if (url.protocol === 'file:' && process) return process.getBuiltinModule('fs/promises').readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href}: HTTP status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A path is never a URL, and cannot lead to another host. */
async function downloadBeside(base: URL, path: string): Promise<Uint8Array | undefined> {
  const url = new URL(path.split('/').map(encodeURIComponent).join('/'), base);
  return url.host === base.host ? download(url) : undefined;
}

async function open(source: Source): Promise<{ name: string; bytes?: Uint8Array; read: LoadOptions['read'] }> {
  if (typeof source !== 'string' && 'bytes' in source) {
    return { name: source.name, bytes: new Uint8Array(source.bytes), read: undefined };
  }
  const url = toUrl(source);
  const name = url.protocol === 'data:' ? 'data' : decodeURIComponent(url.pathname.replace(/.*\//, ''));
  return { name, bytes: await download(url).catch(() => undefined), read: (path) => downloadBeside(url, path) };
}

function decodeWith(runtime: Runtime, meshopt: Meshopt) {
  const modes = ['ATTRIBUTES', 'TRIANGLES', 'INDICES'], filters = ['NONE', 'OCTAHEDRAL', 'QUATERNION', 'EXPONENTIAL'];
  return (_: number, out: number, count: number, stride: number, bytes: number, size: number, mode: number,
    filter: number) => {
    const { u8 } = runtime.heap;
    try {
      meshopt.decodeGltfBuffer(u8.subarray(out, out + count * stride), count, stride, u8.subarray(bytes, bytes + size),
        modes[mode], filters[filter]);
      return true;
    } catch {
      return false;
    }
  };
}

/** The files of one load, copied into the module's memory, and the callbacks that hand them over. */
class Shelf {
  readonly wanted = new Set<string>();
  readonly warnings: MienError[] = [];
  readonly desc: number;
  readonly #runtime: Runtime;
  readonly #files = new Map<string, [address: number, size: number] | undefined>();
  readonly #pointers: number[];

  constructor(runtime: Runtime, { meshopt, keepMeshes = false }: LoadOptions) {
    const { heap, callbacks } = runtime;
    this.#runtime = runtime;
    this.#pointers = [
      callbacks.add('mien_files.read', (_: number, path: number, bytes: number, size: number) => {
        const name = heap.text(path), file = this.#files.get(name);
        if (!this.#files.has(name)) this.wanted.add(name);
        if (file) [heap.u32[bytes >> 2], heap.u32[size >> 2]] = file;
        return file !== undefined;
      }),
      callbacks.add('mien_log.warn', (_: number, warning: number) => {
        this.warnings.push(new MienError(heap.read('mien_error', warning)));
      }),
      ...(meshopt ? [callbacks.add('mien_meshopt.decode', decodeWith(runtime, meshopt))] : []),
    ];
    const [read, warn, decode] = this.#pointers;
    this.desc = runtime.describe('mien_load_desc', heap.allocate(layouts.mien_load_desc.size),
      { files: { read }, log: { warn }, meshopt: { decode }, keep_meshes: keepMeshes });
  }

  put(path: string, bytes: Uint8Array | undefined): void {
    this.#files.set(path, bytes && [this.#runtime.heap.allocate(bytes), bytes.length]);
    this.wanted.delete(path);
  }

  close(): void {
    for (const file of this.#files.values()) if (file) this.#runtime.heap.free(file[0]);
    for (const pointer of this.#pointers) this.#runtime.callbacks.remove(pointer);
    this.#runtime.heap.free(this.desc);
  }
}

/** One of the C API's load functions, and what undoes it. */
export interface Loader {
  load(path: number, desc: number, out: number, error: number): number;
  destroy(object: number): void;
}

/** @internal Loads again for as long as a try asks for files that have not been looked for. */
export async function load(runtime: Runtime, source: Source, loader: Loader, options: LoadOptions): Promise<number> {
  const [{ name, bytes, read: beside }] = await Promise.all([open(source), options.meshopt?.ready]);
  const { read = beside, warn = (warning: MienError) => console.warn(warning.message) } = options;
  const shelf = new Shelf(runtime, options);
  try {
    shelf.put(name, bytes);
    for (;;) {
      shelf.warnings.length = 0;
      let object = 0;
      try {
        object = runtime.attempt((out, error, allocate) => loader.load(allocate(name), shelf.desc, out, error));
      } catch (error) {
        if (!shelf.wanted.size) throw error;
      }
      if (!shelf.wanted.size) {
        for (const warning of shelf.warnings) warn(warning);
        return object;
      }
      if (object) loader.destroy(object);
      for (const path of [...shelf.wanted]) {
        shelf.put(path, await Promise.resolve(path).then((wanted) => read?.(wanted)).catch(() => undefined));
      }
    }
  } finally {
    shelf.close();
  }
}
