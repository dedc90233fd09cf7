// The package's front door.
import { download, ownWasm, toUrl } from './download.js';
import { Mien } from './mien.js';
import { instantiate } from './runtime.js';

export { MienError } from './error.js';
export { constants, layouts, type Functions, type Structs } from './generated/api.js';
export type { Action } from './actions.js';
export type { MaterialChange, TrackedFace } from './actor/face.js';
export type { Actor, CameraView, DebugDraw } from './actor/index.js';
export type { Candidate, Visitor, Why } from './actor/mind.js';
export type { OnLayer, Playback, PlayOptions } from './actor/playback.js';
export type { Character, ClipOptions, List } from './character.js';
export type { IkProblem } from './ik.js';
export type { Input, InputEvent } from './input.js';
export type { Loader } from './load.js';
export type { Image, Material, Mesh, Model, ModelData, ModelNode, Primitive, Skin, Texture, Track } from './model.js';
export type * from './poser.js';
export type { Prop, PropOptions, PropRef } from './prop.js';
export type * from './recorder.js';
export type * from './rope.js';
export type * from './scene.js';
export type { Bytes, Content, Draco, LoadOptions, Meshopt, Source } from './source.js';
export type * from './speech.js';
export type * from './stats.js';
export type { Box, Hit, Place, Rotation, Transform, Vector, Word } from './values.js';
export type { Ground, RouteQuery, WorldOptions } from './world-desc.js';
export type { DetailOptions, Placement, Timing, World, WorldEvent } from './world.js';
export type { Mien };

/** Starts an instance. The package carries its own WebAssembly; to serve `mien/mien.wasm` yourself, pass its URL or
 * its bytes. */
export async function loadMien(wasm?: string | URL | BufferSource): Promise<Mien> {
  const bytes = typeof wasm === 'string' || wasm instanceof URL ? await download(toUrl(wasm)) : wasm ?? await ownWasm();
  return new Mien(await instantiate(bytes));
}
