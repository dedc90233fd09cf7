import { trackedShapes } from './actor/face.js';
import { Character, loadCharacter } from './character.js';
import { solveIk, type IkProblem } from './ik.js';
import { Input } from './input.js';
import { load, Shelf, type Loader } from './load.js';
import { createModel, Model, type ModelData } from './model.js';
import { Poser } from './poser.js';
import { Recorder, type RecorderOptions } from './recorder.js';
import { Rope, type RopeOptions } from './rope.js';
import { Runtime } from './runtime.js';
import { Scene } from './scene.js';
import { Files, type LoadOptions, type Source } from './source.js';
import { Speech, type Cues } from './speech.js';
import { Curve, Stats } from './stats.js';
import { WorldDesc, type WorldOptions } from './world-desc.js';
import { World } from './world.js';

/** One instance of the library, with memory of its own. It makes and loads everything else. */
export class Mien extends Runtime {
  /** The library's, as '1.1.0'. */
  get version(): string {
    return this.heap.text(this.c.mien_version());
  }

  /** The names of ARKit's 52 blend shapes, in the order that Actor's trackFace takes them. */
  get trackedShapes(): string[] {
    return [...trackedShapes(this)];
  }

  /** Content, with its parents and its model; a baked .mien; or a bare .glb, .gltf or .vrm, which gets the standard
   * brain. */
  async loadCharacter(source: Source, options: LoadOptions = {}): Promise<Character> {
    const files = new Files(source, options);
    return new Character(this, await loadCharacter(this, files), files);
  }

  /** An empty world. */
  createWorld(options: WorldOptions = {}): World {
    const desc = new WorldDesc(this, options, true);
    try {
      return new World(this, desc, this.attempt((out, error) => this.c.mien_world_create(desc.pointer, out, error)));
    } catch (error) {
      desc.destroy();
      throw error;
    }
  }

  /** A world with a scene's ground, props, actors and timeline. */
  async loadScene(source: Source, options: LoadOptions & WorldOptions = {}): Promise<Scene> {
    const files = new Files(source, options), desc = new WorldDesc(this, options, false);
    const loader: Loader = {
      load: (path, loadDesc, out, error) => this.c.mien_scene_load(path, loadDesc, desc.pointer, out, error),
      destroy: this.c.mien_scene_destroy,
    };
    try {
      return new Scene(this, desc, await load(this, files, loader), files);
    } catch (error) {
      desc.destroy();
      throw error;
    }
  }

  /** Mouth shapes for Actor's speak. With no cues it is empty, for those that come as the audio streams. */
  createSpeech(cues?: Cues): Speech {
    const speech = new Speech(this, this.attempt((out, error) => this.c.mien_speech_create(0, out, error)));
    try {
      return cues === undefined ? speech : speech.append(cues);
    } catch (error) {
      speech.destroy();
      throw error;
    }
  }

  /** The same from a file. */
  async loadSpeech(source: Source, options?: LoadOptions): Promise<Speech> {
    const { mien_speech_load: load, mien_speech_destroy: destroy } = this.c;
    return new Speech(this, await this.load(source, { load, destroy }, options));
  }

  /** A model alone, from a .glb, .gltf, .vrm, .vrma or baked .mien. */
  async loadModel(source: Source, options: LoadOptions = {}): Promise<Model> {
    const files = new Files(source, options);
    const loader = { load: this.c.mien_model_load, destroy: this.c.mien_model_destroy };
    return new Model(this, await load(this, files, loader), files, true);
  }

  /** A model from your own skeleton and keyframes. */
  createModel(data: ModelData, options: LoadOptions = {}): Model {
    const shelf = new Shelf(this, options);
    try {
      const model = new Model(this, createModel(this, data, shelf.desc), undefined, true);
      shelf.report();
      return model;
    } finally {
      shelf.close();
    }
  }

  /** Samples and blends a model's clips with no world. One serves any number of characters. */
  createPoser(model: Model): Poser {
    return new Poser(model);
  }

  /** Turns a chain in a pose of your own toward a target, and says whether it got there. */
  solveIk(problem: IkProblem): boolean {
    return solveIk(this, problem);
  }

  /** A level curve, as content writes one: `['monotone', 'clamp', [1, 20], [50, 500]]`. */
  createCurve(curve: number | string | unknown[]): Curve {
    const text = typeof curve === 'string' ? curve : JSON.stringify(curve);
    return new Curve(this, this.attempt((out, error, allocate) =>
      this.c.mien_curve_parse(allocate(text), 0, out, error)), true);
  }

  /** The "stats" section of content. */
  async loadStats(source: Source, options?: LoadOptions): Promise<Stats> {
    const { mien_stats_load: load, mien_stats_destroy: destroy } = this.c;
    return new Stats(this, await this.load(source, { load, destroy }, options));
  }

  /** The "input" section of content. */
  async loadInput(source: Source, options?: LoadOptions): Promise<Input> {
    const { mien_input_load: load, mien_input_destroy: destroy } = this.c;
    return new Input(this, await this.load(source, { load, destroy }, options));
  }

  /** A grappling rope, detached and with its end at the origin. */
  createRope(options: RopeOptions): Rope {
    return new Rope(this, options);
  }

  /** A recorder of takes, for stories. */
  createRecorder(options: RecorderOptions): Recorder {
    return new Recorder(this, options);
  }

  /** Low-level: fetches files for one of the C API's load functions, and gives the pointer that it puts out. */
  async load(source: Source, loader: Loader, options: LoadOptions = {}): Promise<number> {
    return load(this, new Files(source, options), loader);
  }
}
