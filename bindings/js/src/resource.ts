import type { Runtime } from './runtime.js';

/** Something in the module's memory, which is never garbage-collected: call `destroy()`. */
export abstract class Resource {
  /** The C object's address, for the low-level API; 0 once it is destroyed. */
  pointer: number;
  /** @internal */
  readonly runtime: Runtime;
  readonly #release: (pointer: number) => void;

  /** @internal */
  constructor(runtime: Runtime, pointer: number, release: (pointer: number) => void) {
    this.runtime = runtime;
    this.pointer = pointer;
    this.#release = release;
  }

  /** Frees it. A second call does nothing. */
  destroy(): void {
    if (this.pointer) this.#release(this.pointer);
    this.pointer = 0;
  }
}
