import { constants } from './generated/api.js';
import { MienError, type Runtime } from './runtime.js';

export type List = 'feelings' | 'stimuli' | 'reactions' | 'channels' | 'story' | 'clips' | 'layers' | 'morphs'
  | 'values' | 'sprites' | 'interactions' | 'animators' | 'cameras';

/** Loaded content, which any number of actors share. */
export class Character {
  /** The mien_character *; 0 once it is destroyed. */
  pointer: number;
  /** @internal */
  actorCount = 0;
  readonly #runtime: Runtime;

  /** @internal */
  constructor(runtime: Runtime, pointer: number) {
    this.#runtime = runtime;
    this.pointer = pointer;
  }

  names(list: List): string[] {
    const { c, heap } = this.#runtime;
    const which = constants[`MIEN_LIST_${list.toUpperCase() as Uppercase<List>}`];
    if (which === undefined) this.#runtime.check(constants.MIEN_ERROR_NOT_FOUND, list);
    return Array.from({ length: c.mien_character_count(this.pointer, which) },
      (_, index) => heap.text(c.mien_character_name(this.pointer, which, index)));
  }

  /** Refused while an actor plays it. */
  destroy(): void {
    if (this.actorCount) {
      throw new MienError({ code: constants.MIEN_ERROR_REFUSED, message: 'an actor still plays this character' });
    }
    this.#runtime.c.mien_character_destroy(this.pointer);
    this.pointer = 0;
  }
}
