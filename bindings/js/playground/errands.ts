// What the visitor asks of Pip. Each request takes Pip out of its own life, and always hands it back.
import type { Actor, Vector } from 'mien';

/** Resumed after every step, with that step's seconds. */
type Errand = Generator<void, void, number>;

const FRONT = { x: 0.1, y: 0, z: 0.2 }, PATIENCE = 20;

export class Errands {
  /** What Pip is doing at the visitor's asking, in words; '' while it lives by itself. */
  words = '';
  readonly #pip: Actor;
  #errand?: Errand;
  #bedtime = false;

  constructor(pip: Actor) {
    this.#pip = pip;
  }

  /** Whether Pip is asleep or on its way to bed, by its own wish or the visitor's. */
  get napping(): boolean {
    return this.#bedtime || this.#pip.doing === 'nap' || this.#pip.doing === 'doze';
  }

  step(seconds: number): void {
    if (!this.#errand?.next(seconds).done) return;
    this.#errand = undefined;
    this.words = '';
    this.#pip.setAction('life');
  }

  feed(): void {
    this.#begin('going to the bowl, because you filled it', this.#eat());
  }

  nap(): void {
    this.#begin('going to the couch, because you sent it to bed', this.#sleep());
    this.#bedtime = true;
  }

  /** Pip comes to the front, and turns to `viewer`. */
  getUp(viewer: Vector): void {
    this.#begin('coming to you, because you called it', this.#come(viewer));
    this.#pip.setFeeling('tired', 0);
  }

  /** Pip drops what it is doing, and chooses afresh. */
  interrupt(words: string): void {
    this.#begin(words, this.#getOff());
  }

  #begin(words: string, errand: Errand): void {
    const pip = this.#pip, { napping } = this;
    pip.setAction(null);
    if (napping) this.#wake();
    this.words = words;
    this.#errand = errand;
  }

  #wake(): void {
    this.#bedtime = false;
    this.#pip.setFeeling('exhausted', Math.min(this.#pip.feeling('exhausted'), 0.1));
  }

  *#wait(seconds: number, until = () => false): Errand {
    while (seconds > 0 && !until()) seconds -= yield;
  }

  *#getOff(): Errand {
    const pip = this.#pip;
    if (['approaching', 'entering', 'holding'].includes(pip.activity)) pip.leave({ quick: pip.activity === 'holding' });
    yield;
    yield* this.#wait(PATIENCE, () => pip.activity === 'none' || pip.activity === 'walking');
    pip.setVelocity({ x: 0, y: 0, z: 0 });
  }

  /** Gives whether Pip got there. */
  *#settleOn(name: string): Generator<void, boolean, number> {
    const pip = this.#pip, prop = pip.world.prop(name), { words } = this;
    yield* this.#getOff();
    if (pip.carried()) pip.drop();
    this.words = `waiting for its turn at the ${name}`;
    yield* this.#wait(PATIENCE, () => !prop.user);
    if (prop.user || pip.activity === 'leaving') return false;
    this.words = words;
    pip.use(prop);
    yield;
    yield* this.#wait(PATIENCE, () => pip.activity === 'holding' || pip.activity === 'none');
    return pip.activity === 'holding';
  }

  *#eat(): Errand {
    if (yield* this.#settleOn('bowl')) {
      this.words = 'eating, because you fed it';
      yield* this.#wait(4);
      this.#pip.setFeeling('hungry', 0);
    }
    yield* this.#getOff();
  }

  *#sleep(): Errand {
    if (yield* this.#settleOn('couch')) {
      this.words = 'napping on the couch, because you sent it to bed';
      this.#pip.setFeelings({ tired: 0 });
      this.#pip.holdFeeling('exhausted', 1);
      yield* this.#wait(30);
    }
    this.#wake();
    yield* this.#getOff();
  }

  *#come(viewer: Vector): Errand {
    const pip = this.#pip, yawFrom = ({ x, z }: Vector) => Math.atan2(viewer.x - x, viewer.z - z);
    yield* this.#getOff();
    pip.walkTo(FRONT, { yaw: yawFrom(FRONT) });
    yield* this.#wait(8, () => pip.activity === 'none');
    // If its friend was in the way, it turns where it has got to.
    pip.walkTo(pip.place.position, { yaw: yawFrom(pip.place.position) });
    this.words = 'looking at you, because you called it';
    yield* this.#wait(4);
  }
}
