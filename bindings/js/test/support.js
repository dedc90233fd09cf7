// What the tests and the benchmark share.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Texture } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

export const project = (path) => resolve(fileURLToPath(new URL('.', import.meta.url)), '../../..', path);

/** The native build's command, which may not have been built. */
export const command = `${process.env.MIEN_BUILD ?? project('build')}/mien`;

/** The path of a public model, or undefined if there is no corpus. */
export function corpus(path) {
  const full = resolve(process.env.MIEN_CORPUS ?? project('../shared/corpus'), path);
  return existsSync(full) ? full : undefined;
}

globalThis.self ??= globalThis;
globalThis.ProgressEvent ??= Event;

/** Node cannot decode images, so textures are blank; and it cannot fetch a file, so buffers are read here. */
export function loadGltf(path, ...plugins) {
  const loader = new GLTFLoader().register((parser) => {
    parser.loadTextureImage = async () => new Texture();
    for (const buffer of parser.json.buffers ?? []) {
      if (!buffer.uri || buffer.uri.startsWith('data:')) continue;
      buffer.uri = `data:;base64,${readFileSync(resolve(dirname(path), buffer.uri), 'base64')}`;
    }
    return { name: 'node' };
  });
  for (const plugin of plugins) loader.register(plugin);
  return loader.parseAsync(new Uint8Array(readFileSync(path)).buffer, '');
}

/** Steps at 60 Hz, calling `each` after every step. */
export function run(world, seconds, each = () => {}) {
  for (let frame = 0; frame < seconds * 60; frame++) {
    world.step(1 / 60);
    each();
  }
}
