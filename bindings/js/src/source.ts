// Where files come from, and the record of those that one load has read.
import { download, isUrl, toUrl, urlBeside } from './download.js';
import type { MienError } from './error.js';
import { bytesOf } from './heap.js';

/** A file's bytes. */
export type Bytes = Uint8Array | ArrayBuffer | Blob;

/** A content file as an object. Wherever it names a file, it may have a URL or a File. `mien: 1` may be left out. */
export type Content = { [key: string]: unknown };

/** A URL, which in Node may be a path; a File or other bytes; or content as a plain object. */
export type Source = string | URL | Bytes | { name: string; bytes: Uint8Array | ArrayBuffer } | Content;

/** The MeshoptDecoder of three.js or of the meshoptimizer package. */
export interface Meshopt {
  /** Awaited before the load. */
  ready: Promise<void>;
  /** Fills `out`, or throws. */
  decodeGltfBuffer(out: Uint8Array, count: number, size: number, bytes: Uint8Array, mode: string, filter: string): void;
}

/** Decodes a KHR_draco_mesh_compression primitive into the arrays given, or throws. `id` is Draco's unique id. */
export type Draco = (bytes: Uint8Array, indices: Uint32Array,
  attributes: { id: number; width: number; values: Float32Array }[]) => void;

/** How anything is loaded. Past a limit, the load is refused with the limit's name and value. */
export interface LoadOptions {
  /** Gives a file that the source names, by its path from the source's folder. Default: fetched from there. */
  read?: (path: string) => Promise<Bytes | undefined> | Bytes | undefined;
  /** Files that came with the source, as from a drop. They are found by name, and nothing is then fetched. */
  files?: Iterable<File>;
  /** The URL that a plain object's paths are relative to. Default: the page's, or in Node the working folder. */
  base?: string | URL;
  /** Stops the load, which rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears what is wrong but not fatal, such as what could not be guessed of a model. Default: console.warn. */
  warn?: (warning: MienError) => void;
  /** Decodes EXT_meshopt_compression in place of Mien's own decoder. */
  meshopt?: Meshopt;
  /** Needed only with `keepMeshes`. */
  draco?: Draco;
  /** Keeps vertices, materials and images, for Model's `mesh`, `material` and `image`. Default false. */
  keepMeshes?: boolean;
  /** Clips take about a quarter of the memory, and longer to load and to sample. Default false. */
  packClips?: boolean;
  /** Lets a model name files outside its own folder. Default false. */
  allowOutsidePaths?: boolean;
  /** Of one content file. Default 16 MiB. */
  maxContentBytes?: number;
  /** Of one model file. Default 512 MiB. */
  maxModelBytes?: number;
  /** At the peak of one load. Default 2 GiB. */
  maxMemoryBytes?: number;
  /** Default 4 hours. */
  maxClipSeconds?: number;
  /** Default 128. */
  maxJsonDepth?: number;
  /** Default 64. */
  maxExtendsDepth?: number;
  /** In one model. Default 16,384. */
  maxNodes?: number;
}

/** @internal */
export function warnOf(warning: MienError, { warn }: LoadOptions): void {
  if (warn) warn(warning);
  else console.warn(warning.message);
}

type Fetch = (url: URL) => Promise<Uint8Array>;

const isBytes = (value: unknown): value is Bytes =>
  value instanceof Blob || value instanceof ArrayBuffer || ArrayBuffer.isView(value);
const nameOf = (bytes: Bytes) => (bytes as File).name || 'data';
const lastStep = (path: string) => path.replace(/.*\//, '');

async function toBytes(bytes: Bytes): Promise<Uint8Array> {
  if (ArrayBuffer.isView(bytes)) return bytesOf(bytes);
  return new Uint8Array(bytes instanceof Blob ? await bytes.arrayBuffer() : bytes);
}

/** Downloads that loads share for as long as any of them is under way; after that, a file may have changed. */
const shared = { loads: 0, downloads: new Map<string, Promise<Uint8Array>>() };

function downloadOnce(url: URL): Promise<Uint8Array> {
  const known = shared.downloads.get(url.href);
  if (known) return known;
  const bytes = download(url);
  if (shared.loads) shared.downloads.set(url.href, bytes);
  bytes.catch(() => shared.downloads.delete(url.href));
  return bytes;
}

/** @internal */
export async function sharingDownloads<T>(work: () => Promise<T>): Promise<T> {
  shared.loads++;
  try {
    return await work();
  } finally {
    if (--shared.loads === 0) shared.downloads.clear();
  }
}

/** @internal A source and the files that it names, by their paths from its folder. Each is read once. */
export class Files {
  readonly source: Source;
  readonly options: LoadOptions;
  /** The source's own path. */
  readonly name: string;
  /** Why each file that could not be read could not be. */
  readonly causes = new Map<string, unknown>();
  readonly #given = new Map<string, Bytes | URL>();
  readonly #reads = new Map<string, Promise<Uint8Array | undefined>>();
  readonly #beside?: File[];
  readonly #base?: URL;

  constructor(source: Source, options: LoadOptions) {
    this.source = source;
    this.options = options;
    this.#beside = options.files && [...options.files];
    this.#base = options.base ? toUrl(options.base) : undefined;
    if (typeof source === 'string' || source instanceof URL) {
      const url = this.#base = toUrl(source);
      const step = /^(data|blob):/.test(url.protocol) ? 'data' : lastStep(url.pathname);
      this.#given.set(this.name = step.replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent), url);
    } else if (isBytes(source)) {
      this.#given.set(this.name = nameOf(source), source);
    } else if (typeof source !== 'object' || !source) {
      throw new TypeError(`a source is a URL, a File, bytes or an object, not ${source}`);
    } else if (isBytes(source.bytes)) {
      this.#given.set(this.name = String(source.name), source.bytes);
    } else {
      this.#base ??= toUrl('./');
      this.#given.set(this.name = '(object).json', new TextEncoder().encode(this.#write(source)));
    }
  }

  #write(content: Content): string {
    const paths = new Map<Bytes, string>();
    return JSON.stringify({ mien: 1, ...content }, (_, value) => {
      if (!isBytes(value)) return value;
      const name = nameOf(value), path = paths.get(value) ?? (this.#given.has(name) ? `${paths.size}/${name}` : name);
      paths.set(value, path);
      this.#given.set(path, value);
      return path;
    }, 1);
  }

  /** The paths that have been asked for. */
  get paths(): string[] {
    return [...this.#reads.keys()];
  }

  /** Of what is wrong but not fatal. */
  warn(warning: MienError): void {
    warnOf(warning, this.options);
  }

  /** Undefined if it cannot be read. */
  read(path: string): Promise<Uint8Array | undefined> {
    const bytes = this.#reads.get(path) ?? this.#find(path).then((found) => found && toBytes(found))
      .catch((cause) => void this.causes.set(path, cause));
    this.#reads.set(path, bytes);
    return bytes;
  }

  async #find(path: string): Promise<Bytes | undefined> {
    const { read, signal } = this.options, given = this.#given.get(path);
    const fetch: Fetch = signal ? (url) => download(url, signal) : downloadOnce;
    if (given) return given instanceof URL ? fetch(given) : given;
    if (read) return read(path);
    if (this.#beside) {
      const named = (spell: (name: string) => string) =>
        this.#beside?.find(({ name }) => spell(name) === spell(lastStep(path)));
      return named(String) ?? named((name) => name.normalize().toLowerCase());
    }
    if (this.#base) return fetch(urlBeside(this.#base, path));
    return isUrl(path) && !path.startsWith('file:') ? fetch(new URL(path)) : undefined;
  }
}
