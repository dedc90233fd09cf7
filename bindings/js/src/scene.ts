import type { Character } from './character.js';
import { changed, load } from './load.js';
import { Model } from './model.js';
import type { Prop } from './prop.js';
import type { Runtime } from './runtime.js';
import { Files } from './source.js';
import type { Place } from './values.js';
import type { WorldDesc } from './world-desc.js';
import { World } from './world.js';

/** A model that only stands there. */
export interface Scenery { model: Model; place: Place; scale: number }
/** A prop of the scene's file, and any model to draw for it. */
export interface SceneProp { prop: Prop; model?: Model; scale: number }

/** A world with the ground, props, actors and timeline of a content file. It owns their characters and models. */
export class Scene extends World {
  /** What stands about, for you to draw. */
  scenery: Scenery[] = [];
  /** The props of its file. */
  props: SceneProp[] = [];
  #scene: number;
  #files: Files;
  #owned: Character[] = [];

  /** @internal */
  constructor(runtime: Runtime, desc: WorldDesc, scene: number, files: Files) {
    super(runtime, desc, runtime.c.mien_scene_world(scene));
    this.#scene = scene;
    this.#files = files;
    this.#survey();
  }

  #survey(): void {
    const { c, own, heap, scratch } = this.runtime, scene = this.#scene, models = new Map<number, Model>();
    const model = (at: number) =>
      models.get(at) ?? models.set(at, new Model(this.runtime, at, this.#files, false)).get(at) as Model;
    const scale = () => heap.f32[(scratch >> 2) + 4];
    for (let index = 0; index < c.mien_scene_actor_count(scene); index++) {
      const id = c.mien_scene_actor(scene, index);
      if (id) this.actor(id);
    }
    for (let index = 0, at; (at = own.package_scenery(scene, index, scratch, scratch + 16)); index++) {
      this.scenery.push({ model: model(at), place: heap.read('mien_place', scratch), scale: scale() });
    }
    for (let index = 0, name; (name = own.package_scene_prop(scene, index, scratch, scratch + 16)); index++) {
      const at = heap.u32[scratch >> 2], size = scale(), prop = this.findProp(heap.text(name));
      if (prop) this.props.push({ prop, model: at ? model(at) : undefined, scale: size });
    }
  }

  #letGo(): void {
    for (const { model } of [...this.scenery, ...this.props]) if (model) model.pointer = 0;
    for (const character of this.#owned.splice(0)) character.abandon();
    this.scenery = [];
    this.props = [];
  }

  /** @internal */
  override adopt(pointer: number): Character {
    return this.#owned[this.#owned.push(super.adopt(pointer, this.#files)) - 1];
  }

  /** Seconds that it is meant to run. It may be stepped further. */
  get duration(): number {
    return this.runtime.c.mien_scene_duration(this.#scene);
  }

  /** Steps its world, and plays its timeline. */
  override step(seconds: number): void {
    this.runtime.check(this.runtime.c.mien_scene_step(this.#scene, seconds), 'step');
  }

  /** Reads all its files again, and says whether any differs. */
  changed(): Promise<boolean> {
    return changed(this.runtime, this.#files, new Files(this.#files.source, this.#files.options),
      (desc) => this.runtime.c.mien_scene_changed(this.#scene, desc));
  }

  /** Loads its files again, and carries on from where it was. If that fails, nothing changes. Otherwise its
   * characters and models are new ones, without any clips that were added, so bind them again. */
  async reload(): Promise<void> {
    const { c } = this.runtime, files = new Files(this.#files.source, this.#files.options);
    await load(this.runtime, files, {
      load: (_path, desc, _out, error) => {
        const extended = this.#owned.filter(({ earlier }) => earlier.length);
        for (const { pointer, earlier } of extended) c.mien_world_replace(this.pointer, pointer, earlier[0], 0);
        const result = c.mien_scene_reload(this.#scene, desc, error);
        if (result) {
          for (const { pointer, earlier } of extended) c.mien_world_replace(this.pointer, earlier[0], pointer, 0);
          return result;
        }
        this.#letGo();
        this.#files = files;
        this.#survey();
        return result;
      },
      destroy: () => undefined,
    });
  }

  /** @internal */
  override release(): void {
    this.runtime.c.mien_scene_destroy(this.#scene);
    this.#scene = 0;
    this.#letGo();
  }
}
