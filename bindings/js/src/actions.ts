// Actions: an actor's controller, written in JavaScript.
import type { Actor } from './actor/index.js';
import type { CallbackType } from './callbacks.js';
import { badArgument } from './error.js';
import { constants, layouts } from './generated/api.js';
import type { World } from './world.js';

/** Game logic that is in charge of an actor. `state` is 128 bytes of the actor's own, zeroed before `start`, which
 * snapshots hold; it is good for the length of the call. A function that returns true has dealt with the call, which
 * otherwise goes on to the base. */
export interface Action {
  /** For Actor's setAction; at most 47 bytes. */
  name: string;
  /** The action that it specialises. */
  base?: string;
  /** It has been put in charge. */
  start?(actor: Actor, state: DataView): void;
  /** Another takes its place. */
  stop?(actor: Actor, state: DataView): void;
  /** In each step, before any brain or body thinks. */
  think?(actor: Actor, state: DataView, seconds: number): unknown;
  /** In each step, once every actor has its pose. */
  postThink?(actor: Actor, state: DataView): unknown;
  /** A press, whose value is above 0, or a release. */
  command?(actor: Actor, state: DataView, command: string, value: number): unknown;
  /** Gives up to 1,023 bytes of text for a save. */
  save?(actor: Actor, state: DataView): string;
  /** In place of `start`, with that text. Returning false refuses the save. */
  load?(actor: Actor, state: DataView, text: string): unknown;
}

/** @internal A world's actions, and the names behind the handles that C gives them. */
export class Actions {
  readonly names = ['director', 'life', 'player'];
  /** The mien_input_event that is being routed, or 0. */
  routing = 0;
  readonly #world: World;
  readonly #commands = new Map<bigint, string>();
  readonly #pointers: number[] = [];

  constructor(world: World) {
    this.#world = world;
  }

  named(handle: bigint): string | undefined {
    return this.names.find((name) => this.#world.runtime.name(name) === handle);
  }

  learn(command: string): void {
    this.#commands.set(this.#world.runtime.name(command), command);
  }

  #command(handle: bigint): string {
    const { heap } = this.#world.runtime;
    if (this.routing) this.learn(heap.text(heap.read('mien_input_event', this.routing).text));
    return this.#commands.get(handle) ?? '';
  }

  add(action: Action): void {
    const world = this.#world, mien = world.runtime, { heap } = mien, { name, base } = action;
    const hook = <Rest extends unknown[]>(type: CallbackType, wanted: unknown,
      call: (actor: Actor, state: DataView, ...rest: Rest) => unknown) => {
      if (!wanted) return 0;
      const pointer = mien.guarded(type, (...[address, ...rest]: unknown[]) => {
        // A copy, since a view would be emptied if the memory grew during the call.
        const { actor, state } = heap.read('mien_action_call', address as number);
        const bytes = heap.u8.slice(state, state + constants.MIEN_ACTION_STATE_BYTES);
        const result = call(world.actor(actor), new DataView(bytes.buffer), ...rest as Rest);
        heap.u8.set(bytes, state);
        return result === true;
      });
      this.#pointers.push(pointer);
      return pointer;
    };
    const fields = {
      start: hook('mien_action_desc.start', action.start, (actor, state) => action.start?.(actor, state)),
      stop: hook('mien_action_desc.stop', action.stop, (actor, state) => action.stop?.(actor, state)),
      think: hook('mien_action_desc.think', action.think,
        (actor, state, seconds: number) => action.think?.(actor, state, seconds)),
      post_think: hook('mien_action_desc.post_think', action.postThink,
        (actor, state) => action.postThink?.(actor, state)),
      command: hook('mien_action_desc.command', action.command, (actor, state, command: bigint, value: number) =>
        action.command?.(actor, state, this.#command(command), value)),
      save: hook('mien_action_desc.save', action.save, (actor, state, out: number, capacity: number) => {
        const text = new TextEncoder().encode(`${action.save?.(actor, state)}\0`);
        if (text.length > capacity) throw badArgument(`${name}: an action saves at most ${capacity - 1} bytes`);
        heap.u8.set(text, out);
      }),
      load: hook('mien_action_desc.load', action.load,
        (actor, state, text: number) => action.load?.(actor, state, heap.text(text)) !== false),
    };
    mien.attempt((_, error, allocate) => mien.c.mien_world_add_action(world.pointer,
      mien.describe('mien_action_desc', allocate(layouts.mien_action_desc.size),
        { ...fields, name: allocate(name), base: base ? allocate(base) : 0 }), error));
    this.names.push(name);
  }

  destroy(): void {
    for (const pointer of this.#pointers) this.#world.runtime.callbacks.remove(pointer);
  }
}
