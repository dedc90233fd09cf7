import type { Actor } from './actor/index.js';
import { layouts } from './generated/api.js';
import { Resource } from './resource.js';
import type { Runtime } from './runtime.js';
import { numberOf, wordOf, type Word } from './values.js';
import type { World } from './world.js';

/** What the current processor made of what was fed. */
export interface InputEvent {
  /** 'command' is from the bindings; the rest are from the desktop processor. */
  kind: Word<'mien_input_kind'>;
  /** Of the command or the control; else ''. */
  name: string;
  /** 0 is a release. */
  value: number;
  /** The pointer, as last fed. */
  pointer: { x: number; y: number };
  /** What was typed; else ''. */
  text: string;
}

/** Keys, buttons and axes go in, and the commands that a file binds them to come out. */
export class Input extends Resource {
  /** @internal */
  constructor(runtime: Runtime, pointer: number) {
    super(runtime, pointer, runtime.c.mien_input_destroy);
  }

  /** A control has changed: 'space', 'mouse_left', 'pad_left_x', or a key's USB usage number. */
  feed(control: string | number, value: number): void {
    const mien = this.runtime, name = typeof control === 'number' ? mien.c.mien_input_key(control) : mien.name(control);
    mien.check(mien.c.mien_input_feed(this.pointer, name, value), String(control));
  }

  /** The pointer has moved, in whatever space your interface uses. */
  feedPointer(x: number, y: number): void {
    this.runtime.check(this.runtime.c.mien_input_feed_pointer(this.pointer, x, y), 'feedPointer');
  }

  /** Text was typed. */
  feedText(text: string): void {
    const mien = this.runtime;
    for (const each of text) {
      mien.check(mien.c.mien_input_feed_text(this.pointer, each.codePointAt(0) ?? 0), 'feedText');
    }
  }

  /** Setting it releases whatever is held. */
  get processor(): Word<'mien_input_processor'> {
    return wordOf('mien_input_processor', this.runtime.c.mien_input_current(this.pointer));
  }

  set processor(processor: Word<'mien_input_processor'>) {
    const mien = this.runtime;
    mien.check(mien.c.mien_input_switch(this.pointer, numberOf('mien_input_processor', processor)), 'processor');
  }

  /** Releases every control. Call it when the window loses the focus. */
  releaseAll(): void {
    this.runtime.check(this.runtime.c.mien_input_release_all(this.pointer), 'releaseAll');
  }

  /** Takes the events so far. */
  poll(): InputEvent[] {
    const events = [], { c, scratch } = this.runtime;
    while (c.mien_input_poll(this.pointer, scratch)) events.push(this.#event());
    return events;
  }

  /** The same, and sends each command to the active actor. Call it before each step. */
  route(world: World, active: Actor | null): InputEvent[] {
    const mien = this.runtime, id = active ? world.idOf(active) : 0, events: InputEvent[] = [];
    // An action hears of a command during the call, by a handle whose text is only in the event being written.
    mien.heap.scope((allocate) => {
      const event = world.actions.routing = allocate(layouts.mien_input_event.size);
      while (mien.c.mien_input_route(this.pointer, world.pointer, id, event)) events.push(this.#event(event));
    });
    world.actions.routing = 0;
    mien.rethrow();
    return events;
  }

  #event(address = this.runtime.scratch): InputEvent {
    const { heap } = this.runtime, { kind, text, value, x, y, character } = heap.read('mien_input_event', address);
    const typed = character ? String.fromCodePoint(character) : '';
    return { kind: wordOf('mien_input_kind', kind), name: heap.text(text), value, pointer: { x, y }, text: typed };
  }

  /** How many events have been dropped, because 256 were waiting. */
  get eventsLost(): number {
    return this.runtime.c.mien_input_events_lost(this.pointer);
  }

  /** How far a command is held, 0 to 1; 0 for one that nothing is bound to. */
  value(command: string): number {
    return this.runtime.c.mien_input_value(this.pointer, this.runtime.name(command));
  }
}
