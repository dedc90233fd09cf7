import { Resource } from './resource.js';
import type { Runtime } from './runtime.js';
import { numberOf, type Word } from './values.js';

/** How a cue is spelt: 'oculus' ("PP"), 'azure' (21), 'polly' ("p"), 'rhubarb', 'arpabet', 'ipa' or 'english'. */
export type Alphabet = Word<'mien_alphabet'>;

/** Cues as a speech service gives them, parsed or as text: Polly's speech marks, a list of Azure's viseme or word
 * events, Rhubarb's output, or what a timeline's `say` takes, such as `[[0, 'PP'], [0.2, 'aa']]`. */
export type Cues = string | object;

/** Timed mouth shapes, which any number of actors may speak. Times are seconds on the audio's clock. */
export class Speech extends Resource {
  /** @internal */
  constructor(runtime: Runtime, pointer: number) {
    super(runtime, pointer, runtime.c.mien_speech_destroy);
  }

  /** Seconds. */
  get duration(): number {
    return this.runtime.c.mien_speech_duration(this.pointer);
  }

  /** Adds one viseme, phoneme or word, which may not start before the last did. With no `end` it lasts until the next,
   * or a word for as long as it takes to say. */
  add(alphabet: Alphabet, text: string | number, start: number, end = 0): this {
    const mien = this.runtime, which = numberOf('mien_alphabet', alphabet);
    mien.attempt((_, error, allocate) =>
      mien.c.mien_speech_add(this.pointer, which, allocate(String(text)), start, end, error));
    return this;
  }

  /** Adds cues as the audio streams, with `offset` seconds added to their times. */
  append(cues: Cues, offset = 0): this {
    const mien = this.runtime, bytes = new TextEncoder().encode(typeof cues === 'string' ? cues : JSON.stringify(cues));
    mien.attempt((_, error, allocate) =>
      mien.c.mien_speech_append(this.pointer, allocate(bytes), bytes.length, offset, error));
    return this;
  }

  /** Drops all from `time` on, as when the speaker is interrupted. More may then be added. */
  cut(time = 0): this {
    this.runtime.check(this.runtime.c.mien_speech_cut(this.pointer, time), 'cut');
    return this;
  }
}
