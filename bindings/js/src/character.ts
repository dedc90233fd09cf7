import { badArgument, refusal, unknownName } from './error.js';
import { changed, load } from './load.js';
import { Model } from './model.js';
import { Resource } from './resource.js';
import type { Runtime } from './runtime.js';
import { Files, type LoadOptions, type Source } from './source.js';
import { numberOf, type Word } from './values.js';

/** A list of names that a character has. 'channels' are as "mixer.channel", and 'states' as "graph.state". */
export type List = Word<'mien_list'>;

/** How clips are added. */
export interface ClipOptions extends LoadOptions {
  /** Takes one clip under this name: the one so named, or else the first. By default a file's only clip is named after
   * the file, and several keep their own names. */
  name?: string;
}

interface Added { files: Files; name?: string }

/** @internal */
export function loadCharacter(runtime: Runtime, files: Files): Promise<number> {
  return load(runtime, files, { load: runtime.c.mien_character_load, destroy: runtime.c.mien_character_destroy });
}

/** Loaded content, which any number of actors share. */
export class Character extends Resource {
  /** @internal Those of the scene, if a scene owns it. */
  files: Files;
  /** @internal What it was before each addClips, oldest first. Each shares the one before it. */
  readonly earlier: number[] = [];
  /** @internal */
  readonly inScene: boolean;
  readonly #added: Added[] = [];
  readonly #lists = new Map<List, Set<string>>();
  #models: Model[] = [];
  #changes: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(runtime: Runtime, pointer: number, files: Files, inScene = false) {
    super(runtime, pointer, () => this.#release());
    this.files = files;
    this.inScene = inScene;
  }

  /** The names in one of its lists. */
  names(list: List): string[] {
    return [...this.#list(list)];
  }

  /** Whether a list has that name. */
  has(list: List, name: string): boolean {
    return this.#list(list).has(name);
  }

  /** @internal */
  require(list: List, name: string): void {
    if (!this.has(list, name)) throw unknownName(name, `character's ${list}`, this.#list(list));
  }

  #list(list: List): Set<string> {
    return this.#lists.get(list) ?? this.#readList(list);
  }

  #readList(list: List): Set<string> {
    const { c, heap } = this.runtime, which = numberOf('mien_list', list);
    const names = new Set(Array.from({ length: c.mien_character_count(this.pointer, which) },
      (_, index) => heap.text(c.mien_character_name(this.pointer, which, index))));
    this.#lists.set(list, names);
    return names;
  }

  /** Its model, which it owns; undefined if it has none. */
  get model(): Model | undefined {
    return this.#model(this.runtime.c.mien_character_model(this.pointer));
  }

  /** The same with all its clips, imported and edited ones too, for posing without a world. */
  get modelWithClips(): Model | undefined {
    return this.#model(this.runtime.c.mien_character_model_with_clips(this.pointer));
  }

  #model(pointer: number): Model | undefined {
    let model = this.#models.find((each) => each.pointer === pointer);
    if (pointer && !model) this.#models.push(model = new Model(this.runtime, pointer, this.files, false));
    return pointer ? model : undefined;
  }

  /** The seconds that a clip takes. */
  clipLength(clip: string): number {
    this.require('clips', clip);
    return this.runtime.c.mien_character_clip_length(this.pointer, this.runtime.name(clip));
  }

  /** The path of a story's sound, from the source's folder; undefined if that sound has no file. */
  soundFile(sound: string): string | undefined {
    const { c, heap } = this.runtime;
    return heap.text(c.mien_character_sound_file(this.pointer, this.runtime.name(sound))) || undefined;
  }

  /** Adds the clips of a .vrma, .glb or .gltf, retargeted to its model; its actors have them at once. A clip of the
   * same name is replaced. Gives the names that are new. */
  addClips(source: Source, options: ClipOptions = {}): Promise<string[]> {
    const files = new Files(source, options), { name } = options;
    void files.read(files.name); // Several calls fetch side by side, and take effect in order.
    return this.#inTurn(async () => {
      const before = this.#list('clips'), old = this.pointer;
      this.#become([await this.#extend(() => this.pointer, this.files, { files, name })]);
      this.earlier.push(old);
      this.#added.push({ files, name });
      return this.names('clips').filter((clip) => !before.has(clip));
    });
  }

  #extend(base: () => number, baseFiles: Files, { files, name }: Added): Promise<number> {
    const { c, heap } = this.runtime;
    return load(this.runtime, files, {
      load: (path, desc, out, error) => heap.scope((allocate) =>
        c.mien_character_add_clips(base(), 0, 0, path, name ? allocate(name) : 0, desc, out, error)),
      destroy: c.mien_character_destroy,
    }, baseFiles);
  }

  /** Reads all its files again, and says whether any differs. */
  changed(): Promise<boolean> {
    const { source, options } = this.files;
    return changed(this.runtime, this.files, new Files(source, options),
      (desc) => this.runtime.c.mien_character_changed(this.earlier[0] ?? this.pointer, desc));
  }

  /** Loads it again, or from another source. Its actors carry on, by name, and added clips stay. If that fails,
   * nothing changes. A scene's characters are reloaded with their world. */
  reload(source: Source = this.files.source): Promise<void> {
    return this.#inTurn(async () => {
      if (this.inScene) throw refusal('a scene owns this character: reload its world');
      const { c } = this.runtime, files = new Files(source, this.files.options);
      const chain = [await loadCharacter(this.runtime, files)], old = [...this.earlier, this.pointer];
      try {
        for (const added of this.#added) {
          chain.push(await this.#extend(() => chain[chain.length - 1], files, added));
        }
      } catch (error) {
        for (const pointer of chain.reverse()) c.mien_character_destroy(pointer);
        throw error;
      }
      this.#become(chain);
      this.files = files;
      this.earlier.splice(0, Infinity, ...chain.slice(0, -1));
      this.#dropModels();
      for (const pointer of old.reverse()) c.mien_character_destroy(pointer);
    });
  }

  #inTurn<T>(change: () => Promise<T>): Promise<T> {
    const done = this.#changes.then(change);
    this.#changes = done.catch(() => undefined);
    return done;
  }

  /** Puts the last of a chain in its place in every world; or, failing that, destroys the chain. */
  #become(chain: number[]): void {
    const { runtime } = this, fresh = chain[chain.length - 1], done: number[] = [];
    const replace = (world: number, from: number, to: number) =>
      runtime.attempt((_, error) => runtime.c.mien_world_replace(world, from, to, error));
    try {
      if (!this.pointer) throw badArgument('the character has been destroyed');
      for (const { pointer } of runtime.worlds) {
        done.push(pointer);
        for (const old of [...this.earlier, this.pointer]) replace(pointer, old, fresh);
      }
    } catch (error) {
      for (const world of done) replace(world, fresh, this.pointer);
      for (const pointer of chain.reverse()) runtime.c.mien_character_destroy(pointer);
      throw error;
    }
    this.pointer = fresh;
    this.#lists.clear();
  }

  #dropModels(): void {
    for (const model of this.#models.splice(0)) model.pointer = 0;
  }

  /** Refused while an actor plays it, and for one that a scene owns. */
  override destroy(): void {
    if (this.pointer && this.inScene) throw refusal('a scene owns this character: destroy its world');
    for (const world of this.pointer ? this.runtime.worlds : []) {
      if (world.plays(this)) throw refusal('an actor still plays this character');
    }
    super.destroy();
  }

  /** @internal Its scene has let go of it. */
  abandon(): void {
    super.destroy();
  }

  #release(): void {
    const own = [...this.earlier.splice(0), this.pointer].slice(this.inScene ? 1 : 0);
    for (const pointer of own.reverse()) this.runtime.c.mien_character_destroy(pointer);
    for (const world of this.runtime.worlds) world.characters.delete(this);
    this.#lists.clear();
    this.#dropModels();
  }
}
