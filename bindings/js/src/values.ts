// Plain values, and their spellings in C and in JavaScript.
import { unknownName } from './error.js';
import { enums } from './generated/api.js';

/** Metres, with +Y up and +Z forward. A three.js Vector3 is one. */
export interface Vector { x: number; y: number; z: number }
/** A unit quaternion. A three.js Quaternion is one. */
export interface Rotation { x: number; y: number; z: number; w: number }
/** Scale, then rotate, then translate. */
export interface Transform { translation: Vector; rotation: Rotation; scale: Vector }
/** A position, and a heading in radians about +Y. At yaw 0 a character faces +Z. */
export interface Place { position: Vector; yaw: number }
/** Where a ray or a sphere first meets something: `fraction` is 0 at its start, and 1 at its end. */
export interface Hit { point: Vector; normal: Vector; fraction: number }
/** `halfSize` is in metres along its own axes. */
export interface Box { center: Vector; halfSize: Vector; rotation?: Rotation }

type Enum = keyof typeof enums;
/** A value of one of the C API's enums, in lower case: a `Word<'mien_edge'>` is 'start', 'end' and so on. */
export type Word<E extends Enum> = keyof (typeof enums)[E] & string;

/** @internal */
export function numberOf<E extends Enum>(type: E, word: Word<E>): number {
  const values: Record<string, number> = enums[type];
  if (Object.hasOwn(values, word)) return values[word];
  throw unknownName(word, `words for ${type.slice('mien_'.length).replaceAll('_', ' ')}`, Object.keys(values));
}

const words: Partial<Record<Enum, string[]>> = {};

/** @internal */
export function wordOf<E extends Enum>(type: E, value: number): Word<E> {
  if (!words[type]) {
    const list: string[] = words[type] = [];
    for (const [word, each] of Object.entries(enums[type])) list[each] = word;
  }
  return words[type][value] as Word<E>;
}

/** @internal The words whose bits are set. */
export function wordsOf<E extends Enum>(type: E, bits: number): Word<E>[] {
  return Object.entries(enums[type]).filter(([, bit]) => bits & bit).map(([word]) => word as Word<E>);
}

/** @internal A transform whose missing parts change nothing. */
export function whole({ translation, rotation, scale }: Partial<Transform>): Transform {
  return {
    translation: translation ?? { x: 0, y: 0, z: 0 }, rotation: rotation ?? { x: 0, y: 0, z: 0, w: 1 },
    scale: scale ?? { x: 1, y: 1, z: 1 },
  };
}

/** @internal As a mien_box. */
export function boxFields({ center, halfSize, rotation = { x: 0, y: 0, z: 0, w: 1 } }: Box) {
  return { center, half_size: halfSize, rotation };
}
