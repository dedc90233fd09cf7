// JavaScript functions as C function pointers.
import { signatures } from './generated/api.js';

/** A kind of C function pointer. */
export type CallbackType = keyof typeof signatures;
/** Takes and returns what the C type does: addresses, numbers, and a bigint for a name. */
export type Callback = (...parameters: never[]) => unknown;

const valueTypes: Record<string, number[]> = { v: [], i: [0x7f], j: [0x7e], f: [0x7d], d: [0x7c] };
const sized = (bytes: number[]) => [bytes.length, ...bytes];

/** A table holds only WebAssembly functions, so this is a module that imports one function and exports it again. */
function passThrough(signature: string): WebAssembly.Module {
  const [result, ...parameters] = [...signature].map((letter) => valueTypes[letter]);
  const f = sized([0x66]);
  return new WebAssembly.Module(new Uint8Array([
    0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
    1, ...sized([1, 0x60, ...sized(parameters.flat()), ...sized(result)]),
    2, ...sized([1, ...f, ...f, 0, 0]),
    7, ...sized([1, ...f, 0, 0]),
  ]));
}

/** Makes C function pointers of JavaScript functions. */
export class Callbacks {
  readonly #table: WebAssembly.Table;
  readonly #spare: number[] = [];

  /** @internal */
  constructor(table: WebAssembly.Table) {
    this.#table = table;
  }

  /** A function pointer of a type such as 'mien_collision.ray'. The function must not throw: C cannot unwind. */
  add(type: CallbackType, callback: Callback): number {
    const { exports } = new WebAssembly.Instance(passThrough(signatures[type]), { f: { f: callback } });
    const pointer = this.#spare.pop() ?? this.#table.grow(1);
    this.#table.set(pointer, exports.f);
    return pointer;
  }

  /** Frees a pointer that `add` gave. */
  remove(pointer: number): void {
    this.#table.set(pointer, null);
    this.#spare.push(pointer);
  }
}
