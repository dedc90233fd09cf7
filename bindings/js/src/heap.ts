// The module's memory: typed views, text, and structs as plain objects.
import { layouts, type Structs } from './generated/api.js';

/** Any of a struct's fields, at any depth. */
export type Fields<T> = { [K in keyof T]?: T[K] extends number[] ? ArrayLike<number> : Fields<T[K]> };

/** @internal */
export type Allocate = Heap['allocate'];

/** @internal */
export const bytesOf = (view: ArrayBufferView) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

interface Layout {
  size: number;
  fields: Record<string, readonly [offset: number, kind: string, length: number]>;
}

interface Exports {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(address: number): void;
}

const structs: Record<string, Layout> = layouts;
const arrays = {
  bool: Uint8Array, u8: Uint8Array, u16: Uint16Array, i32: Int32Array, u32: Uint32Array,
  u64: BigUint64Array, f32: Float32Array, f64: Float64Array,
};
type Scalar = keyof typeof arrays;

const sizeOf = (kind: string) => structs[kind]?.size ?? arrays[kind as Scalar].BYTES_PER_ELEMENT;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Memory grows when something is created or loaded, which empties all views of it: ask for them again. */
export class Heap {
  readonly #exports: Exports;
  #u8 = new Uint8Array(0);
  #u32 = new Uint32Array(0);
  #f32 = new Float32Array(0);

  /** @internal */
  constructor(exports: WebAssembly.Exports) {
    this.#exports = exports as unknown as Exports;
  }

  /** All the memory, as bytes. */
  get u8(): Uint8Array {
    if (this.#u8.length === 0) this.#u8 = new Uint8Array(this.#exports.memory.buffer);
    return this.#u8;
  }

  /** All the memory, as 32-bit integers. */
  get u32(): Uint32Array {
    if (this.#u32.length === 0) this.#u32 = new Uint32Array(this.#exports.memory.buffer);
    return this.#u32;
  }

  /** All the memory, as floats. */
  get f32(): Float32Array {
    if (this.#f32.length === 0) this.#f32 = new Float32Array(this.#exports.memory.buffer);
    return this.#f32;
  }

  /** The address of that many zeros, or of a copy of the bytes, or of the text with a zero after it. */
  allocate(content: number | Uint8Array | string): number {
    if (typeof content === 'string') content = encoder.encode(content + '\0');
    const size = typeof content === 'number' ? content : content.length;
    const address = size < 2 ** 31 ? this.#exports.malloc(size || 1) : 0;
    if (!address) throw new RangeError(`Mien has no memory for ${size} bytes`);
    if (typeof content === 'number') this.u8.fill(0, address, address + size);
    else this.u8.set(content, address);
    return address;
  }

  /** Gives back what `allocate` gave. */
  free(address: number): void {
    this.#exports.free(address);
  }

  /** Calls `use` with an `allocate` whose memory is freed when `use` returns. */
  scope<T>(use: (allocate: Heap['allocate']) => T): T {
    const addresses: number[] = [];
    try {
      return use((content) => addresses[addresses.push(this.allocate(content)) - 1]);
    } finally {
      for (const address of addresses) this.free(address);
    }
  }

  /** The text that ends in a zero; '' for the address 0. */
  text(address: number): string {
    return address ? decoder.decode(this.u8.subarray(address, this.u8.indexOf(0, address))) : '';
  }

  /** A copy of a struct. */
  read<K extends keyof Structs>(struct: K, address: number): Structs[K] {
    return this.#read(struct, address, 0) as Structs[K];
  }

  /** @internal Copies of an array's structs; none at the address 0. */
  readAll<K extends keyof Structs>(struct: K, address: number, count: number): Structs[K][] {
    return address && count ? this.#read(struct, address, count) as Structs[K][] : [];
  }

  /** @internal A new array of structs. */
  writeAll<K extends keyof Structs>(struct: K, items: Fields<Structs[K]>[], allocate: Allocate): number {
    const address = allocate(items.length * sizeOf(struct));
    this.#write(struct, address, items.length, items);
    return address;
  }

  /** @internal A view; empty at the address 0. */
  floats(address: number, count: number): Float32Array {
    return this.f32.subarray(address >>> 2, address && (address >>> 2) + count);
  }

  /** @internal */
  double(address: number): number {
    return this.#cell('f64', address)[0] as number;
  }

  /** Writes the fields that are given and not undefined, and returns the address. */
  write<K extends keyof Structs>(struct: K, address: number, fields: Fields<Structs[K]>): number {
    this.#write(struct, address, 0, fields);
    return address;
  }

  #cell(kind: string, address: number): Record<number, unknown> {
    return new arrays[kind as Scalar](this.#exports.memory.buffer, address, 1);
  }

  #read(kind: string, address: number, length: number): unknown {
    if (kind === 'char') return this.text(address);
    if (length) return Array.from({ length }, (_, index) => this.#read(kind, address + index * sizeOf(kind), 0));
    if (kind === 'bool') return this.u8[address] !== 0;
    if (!(kind in structs)) return this.#cell(kind, address)[0];
    return Object.fromEntries(Object.entries(structs[kind].fields).map(
      ([name, [offset, inner, count]]) => [name, this.#read(inner, address + offset, count)]));
  }

  #write(kind: string, address: number, length: number, value: unknown): void {
    const parts = value as Record<string, unknown>;
    if (value === undefined) return;
    if (kind === 'char') {
      const { written } = encoder.encodeInto(value as string, this.u8.subarray(address, address + length - 1));
      this.u8[address + written] = 0;
    } else if (length) {
      for (let index = 0; index < length; index++) this.#write(kind, address + index * sizeOf(kind), 0, parts[index]);
    } else if (kind in structs) {
      for (const [name, [offset, inner, count]] of Object.entries(structs[kind].fields)) {
        this.#write(inner, address + offset, count, parts[name]);
      }
    } else {
      this.#cell(kind, address)[0] = value;
    }
  }
}
