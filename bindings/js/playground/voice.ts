// Says a line: aloud if the browser has a voice of its own, and with the lips in any case.
import type { Actor, Mien, Speech } from 'mien';

const SECONDS_A_LETTER = 0.065, WORD_GAP = 0.06, PAUSE = 0.3;

export class Voice {
  readonly #speech: Speech;
  #time = Infinity;

  constructor(mien: Mien) {
    this.#speech = mien.createSpeech();
  }

  get speaking(): boolean {
    return this.#time < this.#speech.duration;
  }

  say(line: string): void {
    this.stop();
    this.#time = 0;
    this.#plan(line);
    // A voice on a server would send the line away.
    const voice = globalThis.speechSynthesis?.getVoices().find((each) =>
      each.localService && each.lang.startsWith('en'));
    if (!voice) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(line), { voice });
    utterance.onstart = () => this.#plan(line);
    utterance.onboundary = ({ charIndex }) => this.#plan(line.slice(charIndex));
    utterance.onend = () => this.#plan('');
    speechSynthesis.speak(utterance);
  }

  /** Guesses the times of the words still to come, from now. */
  #plan(words: string): void {
    if (!this.#speech.pointer || this.#time === Infinity) return;
    let start = this.#time;
    this.#speech.cut(start);
    for (const [, word, stop] of words.normalize('NFD').matchAll(/([a-z0-9']+)([.,!?;:]?)/gi)) {
      const end = start + 0.1 + word.length * SECONDS_A_LETTER;
      this.#speech.add('english', word, start, end);
      start = end + (stop ? PAUSE : WORD_GAP);
    }
  }

  step(actor: Actor, seconds: number): void {
    if (this.#time !== Infinity) actor.speak(this.#speech, this.#time += seconds);
  }

  stop(): void {
    if (this.#time !== Infinity) globalThis.speechSynthesis?.cancel();
    this.#time = Infinity;
  }

  destroy(): void {
    this.stop();
    this.#speech.destroy();
  }
}
