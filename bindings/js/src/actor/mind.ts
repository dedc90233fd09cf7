import { unknownName } from '../error.js';
import { constants, layouts } from '../generated/api.js';
import { bytesOf } from '../heap.js';
import type { Prop } from '../prop.js';
import { whole, wordOf, type Transform, type Vector, type Word } from '../values.js';
import { ActorCore } from './core.js';
import type { Actor } from './index.js';

/** Why something shows or happens, or does not. */
export interface Why {
  /** 'shown', or what holds it back. */
  verdict: Word<'mien_verdict'>;
  /** The feeling, reaction, rule or the like that decided it, if the character lists that name. */
  cause?: string;
  /** A reaction's, from 0 to 1; or a channel's value before the rules. */
  strength: number;
  /** For people, on one line. */
  text: string;
}

/** An activity, weighed with its best target. */
export interface Candidate {
  /** What it would go to. */
  target?: Actor | Prop;
  /** A higher one wins, whatever the scores. */
  priority: number;
  /** Of its `when`, 0 to 1. */
  strength: number;
  /** Metres to where it believes the target to be. */
  distance: number;
  /** As it counts here, -1 to 1. */
  liking: number;
  /** strength / (1 + 0.1 x distance) x (1 + liking); 0 unless it could be chosen. */
  score: number;
  /** It is under way, and the actor has got there. */
  inPlace: boolean;
  /** Why it is or is not the one under way. */
  why: Why;
}

/** The player, in world space. The head looks along its own +Z. A missing hand hangs below the head. */
export interface Visitor { head: Partial<Transform>; leftHand?: Partial<Transform>; rightHand?: Partial<Transform> }

const CAUSES = ['feelings', 'reactions', 'channels', 'activities', 'interactions', 'states', 'parameters'] as const;

/** An actor's feelings, signals, life and story. */
export abstract class ActorMind extends ActorCore {
  /** Signals that only the body binds are in no list, and are known by having been held. */
  readonly #held = new Set<string>();

  /** Sets a feeling, 0 to 1, and ends any hold, so that it returns to its rest. */
  setFeeling(feeling: string, value: number): void {
    const { mien } = this;
    this.checkName(mien.c.mien_actor_set_feeling(this.world.pointer, this.id, mien.name(feeling), value),
      'mind', 'feelings', feeling);
  }

  /** Replaces the whole mood, as in `{ happy: 0.8, curious: 0.3 }`: all other feelings go to rest, but for needs. With
   * `hold` these stay until the next such call; without, they fade. An unknown name changes nothing. */
  setFeelings(mood: Record<string, number>, { hold = false } = {}): void {
    const { mien } = this, names = Object.keys(mood);
    for (const name of names) this.mind.require('feelings', name);
    mien.heap.scope((allocate) => {
      const handles = allocate(bytesOf(BigInt64Array.from(names, (name) => mien.name(name))));
      mien.check(mien.c.mien_actor_set_feelings(this.world.pointer, this.id, handles, mien.floats(Object.values(mood)),
        names.length, +hold), 'setFeelings');
    });
  }

  /** Keeps a feeling at a value until it is set or released. */
  holdFeeling(feeling: string, value: number): void {
    const { mien } = this;
    this.checkName(mien.c.mien_actor_hold_feeling(this.world.pointer, this.id, mien.name(feeling), value),
      'mind', 'feelings', feeling);
  }

  /** Lets a held feeling fade from where it is. */
  releaseFeeling(feeling: string): void {
    const { mien } = this;
    this.checkName(mien.c.mien_actor_release_feeling(this.world.pointer, this.id, mien.name(feeling)),
      'mind', 'feelings', feeling);
  }

  /** From 0 to 1. */
  feeling(feeling: string): number {
    const value = this.mien.c.mien_actor_feeling(this.world.pointer, this.id, this.mien.name(feeling));
    return this.known(value, 'mind', 'feelings', feeling);
  }

  /** Adds a stimulus, such as 'petted', to its feelings. At 1 it is as written. */
  stimulate(stimulus: string, amount = 1): void {
    const { mien } = this;
    this.checkName(mien.c.mien_actor_stimulate(this.world.pointer, this.id, mien.name(stimulus), amount),
      'mind', 'stimuli', stimulus);
  }

  /** Stimulates another actor, which knows that it came from this one. */
  tell(listener: Actor, stimulus: string, amount = 1): void {
    const { mien, world } = this;
    const result = mien.c.mien_actor_tell(world.pointer, this.id, world.idOf(listener), mien.name(stimulus), amount);
    listener.checkName(result, 'mind', 'stimuli', stimulus);
  }

  /** A stimulus on the skin that is nearest to a point in world space. `by` is who touches it. */
  touch(stimulus: string, point: Vector, { amount = 1, by }: { amount?: number; by?: Actor } = {}): void {
    const { mien, world } = this;
    this.checkName(mien.c.mien_actor_touch(world.pointer, this.id, mien.name(stimulus), amount, mien.vector(point),
      by ? world.idOf(by) : 0), 'mind', 'stimuli', stimulus);
  }

  /** The region, such as 'head', that such a touch would land on. */
  region(point: Vector): string | undefined {
    const { mien } = this;
    return mien.heap.text(mien.c.mien_actor_region(this.world.pointer, this.id, mien.vector(point))) || undefined;
  }

  /** A reaction, such as 'happy', or a channel, such as 'face.smile'. */
  signal(signal: string): number {
    const { mien } = this, value = mien.c.mien_actor_signal(this.world.pointer, this.id, mien.name(signal));
    if (value !== 0 || !this.exists || this.#held.has(signal)) return value;
    const { mind } = this;
    if (mind.has('reactions', signal) || mind.has('channels', signal)) return value;
    // It is 0, so nobody holds it at anything else: letting go only asks whether the body binds it.
    this.#checkSignal(mien.c.mien_actor_release_signal(this.world.pointer, this.id, mien.name(signal)), signal);
    return value;
  }

  /** Takes a signal over; null lets go of it. */
  holdSignal(signal: string, value: number | null): void {
    const { mien } = this, name = mien.name(signal);
    this.#checkSignal(value === null ? mien.c.mien_actor_release_signal(this.world.pointer, this.id, name)
      : mien.c.mien_actor_hold_signal(this.world.pointer, this.id, name, value), signal);
    this.#held.add(signal);
  }

  #checkSignal(result: number, signal: string): void {
    if (result !== constants.MIEN_ERROR_NOT_FOUND) return this.mien.check(result, signal);
    throw unknownName(signal, 'signals', [...this.mind.names('reactions'), ...this.mind.names('channels')]);
  }

  /** Jumps the face and the pose to where its feelings would bring them, for a portrait or after a camera cut. */
  settle(): void {
    this.mien.check(this.mien.c.mien_actor_settle(this.world.pointer, this.id), 'settle');
  }

  /** Explains a reaction, a channel, a graph or one of its states. */
  why(name: string): Why {
    const { mien } = this;
    this.#checkSignal(mien.c.mien_actor_why(this.world.pointer, this.id, mien.name(name), mien.scratch), name);
    return this.#why(mien.scratch);
  }

  #why(address: number): Why {
    const { cause, verdict, strength, text } = this.mien.heap.read('mien_why', address);
    const names = cause ? CAUSES.flatMap((list) => [...this.mind.names(list), ...this.body.names(list)]) : [];
    const named = names.find((name) => BigInt.asUintN(64, this.mien.name(name)) === cause);
    return { verdict: wordOf('mien_verdict', verdict), cause: named, strength, text };
  }

  /** The activity of its life that it is on its way to or busy with. */
  get doing(): string | undefined {
    return this.mien.heap.text(this.mien.c.mien_actor_doing(this.world.pointer, this.id)) || undefined;
  }

  /** Weighs one of its activities as things stand. */
  candidate(activity: string): Candidate {
    const { mien, world } = this, name = mien.name(activity), out = mien.describe('mien_candidate', mien.scratch, {});
    const why = mien.buffer(layouts.mien_why.size);
    this.checkName(mien.c.mien_actor_candidate(world.pointer, this.id, name, out, why), 'mind', 'activities', activity);
    const { actor, prop, priority, strength, distance, liking, score, in_place } =
      mien.heap.read('mien_candidate', out);
    const target = actor ? world.actor(actor) : prop ? world.prop(prop) : undefined;
    return { target, priority, strength, distance, liking, score, inPlace: in_place, why: this.#why(why) };
  }

  /** Gives it a tag, by which others know it, or takes that away. */
  setTag(tag: string, tagged = true): void {
    const { mien } = this;
    mien.heap.scope((allocate) =>
      mien.check(mien.c.mien_actor_set_tag(this.world.pointer, this.id, allocate(tag), +tagged), tag));
  }

  /** Whether it has a tag. */
  hasTag(tag: string): boolean {
    return this.mien.c.mien_actor_has_tag(this.world.pointer, this.id, this.mien.name(tag)) !== 0;
  }

  /** How much it likes an actor or a prop, from -1 to 1. */
  liking(other: Actor | Prop): number {
    return this.mien.c.mien_actor_liking(this.world.pointer, this.id, ...this.#target(other));
  }

  /** It keeps 16 likings; a new one replaces the faintest. */
  setLiking(other: Actor | Prop, liking: number): void {
    const { mien } = this;
    mien.check(mien.c.mien_actor_set_liking(this.world.pointer, this.id, ...this.#target(other), liking), 'setLiking');
  }

  #target(other: Actor | Prop): [actor: number, prop: number] {
    return other instanceof ActorCore ? [this.world.idOf(other), 0] : [0, this.world.idOf(other)];
  }

  /** The state that its story is in. */
  get story(): string | undefined {
    return this.mien.heap.text(this.mien.c.mien_actor_story(this.world.pointer, this.id)) || undefined;
  }

  /** Interrupts its story, and enters a state. */
  setStory(state: string): void {
    const { mien } = this;
    this.checkName(mien.c.mien_actor_set_story(this.world.pointer, this.id, mien.name(state)), 'mind', 'story', state);
  }

  /** Its angle on a story's mood wheel, in radians. To set all its feelings at once, see setFeelings. */
  get moodAngle(): number {
    return this.mien.c.mien_actor_mood(this.world.pointer, this.id);
  }

  set moodAngle(angle: number) {
    this.mien.check(this.mien.c.mien_actor_set_mood(this.world.pointer, this.id, angle), 'moodAngle');
  }

  /** Tells its story where the player will be at the end of the next step; null is nobody. */
  setVisitor(visitor: Visitor | null): void {
    const { mien } = this;
    const [head, left, right] = [visitor?.head, visitor?.leftHand, visitor?.rightHand].map((part, at) =>
      part ? mien.heap.write('mien_transform', mien.scratch + at * layouts.mien_transform.size, whole(part)) : 0);
    mien.check(mien.c.mien_actor_set_visitor(this.world.pointer, this.id, head, left, right), 'setVisitor');
  }

  /** The action that is in charge of it: 'director', 'life', 'player', or one of the world's addAction. */
  get action(): string | undefined {
    return this.world.actions.named(this.mien.c.mien_actor_action(this.world.pointer, this.id));
  }

  /** Puts another action in charge; null leaves it to your own calls. */
  setAction(action: string | null): void {
    const { mien, world } = this;
    const result = mien.c.mien_actor_set_action(world.pointer, this.id, mien.name(action ?? ''));
    if (result === constants.MIEN_ERROR_NOT_FOUND) throw unknownName(action, "world's actions", world.actions.names);
    mien.check(result, 'setAction');
  }

  /** A copy of its action's 128 bytes of state. */
  get actionState(): DataView {
    const at = this.mien.c.mien_actor_action_state(this.world.pointer, this.id);
    return new DataView(this.mien.heap.u8.slice(at, at && at + constants.MIEN_ACTION_STATE_BYTES).buffer);
  }

  /** Holds a command for its action, such as 'forward', at a value up to 1; 0 releases it. */
  command(command: string, value = 1): void {
    const { mien, world } = this;
    world.actions.learn(command);
    mien.check(mien.c.mien_actor_command(world.pointer, this.id, mien.name(command), value), command);
  }

  /** How far a command is held, 0 to 1. */
  commandValue(command: string): number {
    return this.mien.c.mien_actor_command_value(this.world.pointer, this.id, this.mien.name(command));
  }
}
