// The package's front door.
import { Character } from './character.js';
import { download, load, type Loader, type LoadOptions, type Source } from './files.js';
import { instantiate, Runtime } from './runtime.js';
import { World, WorldDesc, type WorldOptions } from './world.js';

export { constants, layouts, type Functions, type Structs } from './generated/api.js';
export { MienError, type Vector } from './runtime.js';
export type { Actor, PlayOptions } from './actor.js';
export type { Character, List } from './character.js';
export type { Loader, LoadOptions, Source } from './files.js';
export type { Placement, World, WorldEvent, WorldOptions } from './world.js';
export type { Mien };

class Mien extends Runtime {
  /** A content file, with its parents and its model; or a bare .glb, .gltf or .vrm, which gets the standard brain. */
  async loadCharacter(source: Source, options: LoadOptions = {}): Promise<Character> {
    const loader = { load: this.c.mien_character_load, destroy: this.c.mien_character_destroy };
    return new Character(this, await this.load(source, loader, options));
  }

  createWorld(options: WorldOptions = {}): World {
    const desc = new WorldDesc(this, options, true);
    try {
      return new World(this, desc);
    } catch (error) {
      desc.destroy();
      throw error;
    }
  }

  /** A world with a scene's ground, props, actors and timeline. */
  async loadScene(source: Source, options: LoadOptions & WorldOptions = {}): Promise<World> {
    const desc = new WorldDesc(this, options, false);
    const loader: Loader = {
      load: (path, loadDesc, out, error) => this.c.mien_scene_load(path, loadDesc, desc.pointer, out, error),
      destroy: this.c.mien_scene_destroy,
    };
    try {
      return new World(this, desc, await this.load(source, loader, options));
    } catch (error) {
      desc.destroy();
      throw error;
    }
  }

  /** Any other kind of file, as in `{ load: c.mien_stats_load, destroy: c.mien_stats_destroy }`. Gives its pointer. */
  load(source: Source, loader: Loader, options: LoadOptions = {}): Promise<number> {
    return load(this, source, loader, options);
  }
}

/** Starts an instance, with memory of its own. `wasm` is mien.wasm or its URL; by default it is beside this file. */
export async function loadMien(wasm: string | URL | BufferSource = new URL('./mien.wasm', import.meta.url)) {
  return new Mien(await instantiate(typeof wasm === 'string' || wasm instanceof URL ? await download(wasm) : wasm));
}
