import type { ClipOptions } from '../character.js';
import { unknownName } from '../error.js';
import { constants } from '../generated/api.js';
import type { Source } from '../source.js';
import { numberOf, type Vector, type Word } from '../values.js';
import { ActorFace } from './face.js';

/** Which of the body's layers a call is for. */
export interface OnLayer {
  /** Default: the body's first. */
  layer?: string;
}

/** How a clip is played. */
export interface PlayOptions extends OnLayer {
  /** Seconds. Default: the layer's own. */
  fade?: number;
  /** Below 0 plays in reverse. Default 1. */
  speed?: number;
  /** Default true. A one-off never loops. */
  loop?: boolean;
  /** In place of `loop`, for 'ping_pong'. */
  repeat?: Word<'mien_repeat'>;
  /** Seconds on the clip's timeline. Default: its start, or its end in reverse. */
  start?: number;
  /** Waits until the current clip next ends. Default false. */
  chain?: boolean;
}

/** What a layer is playing. */
export interface Playback {
  /** The clip, the blend space or 'locomotion'. */
  clip?: string;
  /** Seconds on the clip's timeline. */
  time: number;
  /** Seconds, of that clip. */
  length: number;
  /** How far through it is, 0 to 1. */
  progress: number;
  /** How far it has faded in, 0 to 1. */
  fade: number;
  /** 0 to 1. */
  layerWeight: number;
  /** It does not repeat, and has reached its end. */
  finished: boolean;
  /** It is repeating its `loop` range. */
  holding: boolean;
  /** It is a one-off. */
  once: boolean;
}

/** An actor's clips, state machines and gestures. */
export abstract class ActorPlayback extends ActorFace {
  /** Adds the clips of a .vrma or a .glb to its body's character. Gives the names that are new. */
  addClips(source: Source, options?: ClipOptions): Promise<string[]> {
    return this.body.addClips(source, options);
  }

  /** Plays a clip, a blend space or a graph; null empties the layer. */
  play(clip: string | null, options: PlayOptions = {}): void {
    const { mien } = this, name = mien.name(clip ?? '');
    this.checkName(mien.c.mien_actor_play(this.world.pointer, this.id, name, this.#playDesc(options)),
      'body', 'clips', clip ?? '');
  }

  /** Plays a clip once, then goes back to what was playing. */
  once(clip: string, options: PlayOptions = {}): void {
    const { mien } = this;
    this.checkName(mien.c.mien_actor_once(this.world.pointer, this.id, mien.name(clip), this.#playDesc(options)),
      'body', 'clips', clip);
  }

  #playDesc({ layer, fade, speed, loop = true, repeat = loop ? 'loop' : 'none', start, chain }: PlayOptions): number {
    const fields = { layer: this.#layer(layer), fade, speed, repeat: numberOf('mien_repeat', repeat), start, chain };
    return this.mien.describe('mien_play_desc', this.mien.scratch, fields);
  }

  #layer(layer = ''): bigint {
    if (layer) this.body.require('layers', layer);
    return this.mien.name(layer);
  }

  /** Ends the one-off now. Refused if there is none. */
  cancelOnce({ layer }: OnLayer = {}): void {
    this.mien.check(this.mien.c.mien_actor_cancel_once(this.world.pointer, this.id, this.#layer(layer)), 'cancelOnce');
  }

  /** Leaves the clip's `loop` range: at the end of this cycle or, if `quick`, by a crossfade that starts now. */
  releaseLoop({ layer, quick = false }: OnLayer & { quick?: boolean } = {}): void {
    const { mien } = this;
    mien.check(mien.c.mien_actor_release_loop(this.world.pointer, this.id, this.#layer(layer), +quick), 'releaseLoop');
  }

  /** Jumps to a time on the clip's timeline, with no root motion or events. */
  seek(time: number, { layer }: OnLayer = {}): void {
    this.mien.check(this.mien.c.mien_actor_seek(this.world.pointer, this.id, this.#layer(layer), time), 'seek');
  }

  /** The speed of what is playing now. */
  setPlaySpeed(speed: number, { layer }: OnLayer = {}): void {
    const { mien } = this;
    mien.check(mien.c.mien_actor_set_play_speed(this.world.pointer, this.id, this.#layer(layer), speed),
      'setPlaySpeed');
  }

  /** Moves a layer's weight to 0..1 over `seconds`. */
  setLayerWeight(layer: string, weight: number, seconds = 0): void {
    const { mien } = this, name = this.#layer(layer);
    mien.check(mien.c.mien_actor_set_layer_weight(this.world.pointer, this.id, name, weight, seconds), layer);
  }

  /** The parameters of a blend space. */
  setBlend(blend: string, x: number, y = 0): void {
    this.mien.check(this.mien.c.mien_actor_set_blend(this.world.pointer, this.id, this.mien.name(blend), x, y), blend);
  }

  /** What a layer is playing. */
  playback({ layer }: OnLayer = {}): Playback {
    const { mien } = this, name = this.#layer(layer), out = mien.describe('mien_playback', mien.scratch, {});
    const { clip, time, length, progress, fade, layer_weight, finished, holding, once } =
      mien.result('mien_playback', mien.c.mien_actor_playback(this.world.pointer, this.id, name, out), 'playback');
    const named = mien.heap.text(clip) || undefined;
    return { clip: named, time, length, progress, fade, layerWeight: layer_weight, finished, holding, once };
  }

  /** The value of an event curve in the clips that are playing: 0 if none of them has it, and 1 in an open range. */
  eventValue(event: string): number {
    return this.mien.c.mien_actor_event_value(this.world.pointer, this.id, this.mien.name(event));
  }

  /** Sets one of `body.parameters`, which its graphs test. A trigger goes back to 0 by itself. */
  setParameter(parameter: string, value: number | boolean = 1): void {
    const { mien } = this;
    this.checkName(mien.c.mien_actor_set_parameter(this.world.pointer, this.id, mien.name(parameter), +value),
      'body', 'parameters', parameter);
  }

  /** One of `body.parameters`. */
  parameter(parameter: string): number {
    const value = this.mien.c.mien_actor_parameter(this.world.pointer, this.id, this.mien.name(parameter));
    return this.known(value, 'body', 'parameters', parameter);
  }

  /** The state that a graph is in; undefined if no layer is playing it. */
  graphState(graph: string): string | undefined {
    const { mien } = this, state = mien.c.mien_actor_graph_state(this.world.pointer, this.id, mien.name(graph));
    if (state) return mien.heap.text(state);
    const graphs = new Set(this.body.names('states').map((name) => name.split('.')[0]));
    if (!graphs.has(graph)) throw unknownName(graph, "character's graphs", graphs);
    return undefined;
  }

  /** Bends the root motion of the clip so that its warp point lands on a place in world space; null stops. */
  warp(position: Vector | null, { yaw = 0, layer }: OnLayer & { yaw?: number } = {}): void {
    const { mien } = this, name = this.#layer(layer);
    mien.attempt((_, error) =>
      mien.c.mien_actor_warp(this.world.pointer, this.id, name, mien.place(position, yaw), error));
  }

  /** How far the warp point is from its target, in metres and radians; undefined if the clip has had no target. */
  get warpError(): { distance: number; angle: number } | undefined {
    const { mien } = this, { scratch } = mien;
    const result = mien.c.mien_actor_warp_error(this.world.pointer, this.id, scratch, scratch + 4);
    if (result === constants.MIEN_ERROR_REFUSED) return undefined;
    mien.check(result, 'warpError');
    const [distance, angle] = mien.heap.floats(scratch, 2);
    return { distance, angle };
  }

  /** Makes a gesture, such as 'wave', over whatever it is playing; null stops it. `target`, in world space, is what it
   * points at or turns toward. */
  gesture(gesture: string | null, target?: Vector): void {
    const { mien } = this, name = mien.name(gesture ?? '');
    this.checkName(mien.c.mien_actor_gesture(this.world.pointer, this.id, name, mien.vector(target)),
      'body', 'gestures', gesture ?? '');
  }

  /** The gesture that was asked for, while it is under way. */
  get gesturing(): string | undefined {
    return this.mien.heap.text(this.mien.c.mien_actor_gesturing(this.world.pointer, this.id)) || undefined;
  }

  /** How strongly its feelings show in its body, from 0 to 2. */
  setExpressiveness(expressiveness: number): void {
    const { mien } = this;
    mien.check(mien.c.mien_actor_set_expressiveness(this.world.pointer, this.id, expressiveness), 'setExpressiveness');
  }
}
