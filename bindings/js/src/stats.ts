// Level curves and stat sheets: a game's numbers as functions of a level.
import { unknownName } from './error.js';
import { bytesOf } from './heap.js';
import { Resource } from './resource.js';
import type { Runtime } from './runtime.js';

/** A number as a function of a level. */
export class Curve extends Resource {
  /** @internal */
  constructor(runtime: Runtime, pointer: number, owned: boolean) {
    super(runtime, pointer, owned ? runtime.c.mien_curve_destroy : () => undefined);
  }

  /** Its value at x. */
  at(x: number): number {
    return this.runtime.c.mien_curve_at(this.pointer, x);
  }

  /** The greatest x at which it has not yet gone past y. Refused if it is constant, or both rises and falls. */
  inverse(y: number): number {
    const mien = this.runtime;
    mien.check(mien.c.mien_curve_inverse(this.pointer, y, mien.scratch), 'inverse');
    return mien.heap.double(mien.scratch);
  }
}

/** A stat sheet. */
export class Stats extends Resource {
  readonly #curves = new Map<string, Curve>();

  /** @internal */
  constructor(runtime: Runtime, pointer: number) {
    super(runtime, pointer, () => {
      for (const curve of this.#curves.values()) curve.destroy();
      runtime.c.mien_stats_destroy(pointer);
    });
  }

  /** A stat's own curve, which the sheet owns. */
  curve(stat: string): Curve {
    const mien = this.runtime, pointer = mien.c.mien_stats_curve(this.pointer, mien.name(stat));
    if (!pointer) throw unknownName(stat, "sheet's stats");
    const known = this.#curves.get(stat), curve = known?.pointer ? known : new Curve(mien, pointer, false);
    this.#curves.set(stat, curve);
    return curve;
  }

  /** A stat at a level: its own value plus what the parts add, times what they multiply it by. */
  value(stat: string, level: number, parts: string[] = []): number {
    const mien = this.runtime, handles = bytesOf(BigInt64Array.from(parts, (part) => mien.name(part)));
    mien.heap.scope((allocate) => mien.check(mien.c.mien_stats_value(this.pointer, mien.name(stat), level,
      allocate(handles), parts.length, mien.scratch), [stat, ...parts].join(', ')));
    return mien.heap.double(mien.scratch);
  }

  /** The value in a level table. `roll`, from 0 to 1, settles a weighted choice. */
  pick(table: string, level: number, roll = Math.random()): unknown {
    const mien = this.runtime;
    mien.check(mien.c.mien_stats_pick(this.pointer, mien.name(table), level, roll, mien.scratch, 0), table);
    return JSON.parse(mien.heap.text(mien.heap.u32[mien.scratch >> 2]));
  }
}
