// Mien's models and three.js's: making one from the other's bytes, and telling whether two are the same.
import type { GLTF, GLTFLoader, GLTFParser } from 'three/addons/loaders/GLTFLoader.js';

import type { Actor } from '../actor/index.js';
import { MienError, refusal } from '../error.js';
import { constants } from '../generated/api.js';
import { gltfJson, pathInside, type GltfJson } from '../gltf.js';
import type { Model } from '../model.js';
import type { Files } from '../source.js';

/** Has a parser read a model's buffers and images from where Mien reads them, and from nowhere else. */
async function redirect(json: GltfJson, model: string, files: Files, urls: string[]): Promise<void> {
  await Promise.all([...json.buffers ?? [], ...json.images ?? []].map(async (part) => {
    const { uri } = part;
    if (uri === undefined || uri.startsWith('data:')) return;
    const outside = files.options.allowOutsidePaths ? model.replace(/[^/]*$/, '') + decodeURI(uri) : undefined;
    const path = pathInside(model, uri) ?? outside, bytes = path === undefined ? undefined : await files.read(path);
    part.uri = URL.createObjectURL(new Blob(bytes ? [bytes as Uint8Array<ArrayBuffer>] : []));
    urls.push(part.uri);
    if (bytes) return;
    const message = `the texture "${uri}" ${path ? 'is missing' : "is outside the model's folder"}`;
    files.warn(new MienError({ code: constants.MIEN_ERROR_FILE, file: model, message },
      { cause: files.causes.get(path ?? '') }));
  }));
}

/** Has a GLTFLoader parse a model from the bytes that Mien has already fetched. A texture that is missing goes to the
 * `warn` of that load. */
export async function parseModel(model: Model, loader: GLTFLoader): Promise<GLTF> {
  const { path, files } = model, bytes = await files?.read(path), urls: string[] = [];
  if (!files || !bytes || !gltfJson(bytes)) {
    throw refusal(`${path}: Mien did not load this model from a glTF, so load one yourself for three.js to draw`);
  }
  const plugin = (parser: GLTFParser) => ({ name: 'mien', beforeRoot: () => redirect(parser.json, path, files, urls) });
  const parsing = loader.register(plugin).parseAsync(new Uint8Array(bytes).buffer, '');
  loader.unregister(plugin);
  try {
    return await parsing;
  } finally {
    for (const url of urls) URL.revokeObjectURL(url);
  }
}

interface NodeJson { name?: string; mesh?: number; children?: number[]; translation?: number[]; matrix?: number[] }

/** A copy with other textures or compression is the same model: it has the same nodes, joints and morph targets. */
function difference(actor: Actor, model: Model, { parser: { json } }: GLTF): string | undefined {
  const nodes: NodeJson[] = json.nodes ?? [], count = model.count('nodes');
  if (nodes.length !== count) return `it has ${nodes.length} nodes, not ${count}`;
  const parents = new Map(nodes.flatMap(({ children = [] }, parent) => children.map((child) => [child, parent])));
  for (const [index, { name, mesh, translation, matrix }] of nodes.entries()) {
    const own = model.node(index), { x, y, z } = own.rest.translation, what = `node ${index}`;
    if (name && /^[ -~]*$/.test(name) && name !== own.name) return `${what} is "${name}", not "${own.name}"`;
    if ((parents.get(index) ?? -1) !== own.parent) return `${what} has another parent`;
    const [ax, ay, az] = matrix?.slice(12) ?? translation ?? [0, 0, 0];
    if (mesh === undefined) {
      if (Math.hypot(ax - x, ay - y, az - z) > 1e-4 + 0.01 * Math.hypot(x, y, z)) return `${what} is in another place`;
    } else if ((json.meshes[mesh].primitives[0]?.targets?.length ?? 0) > actor.weights(index).length) {
      return `${what} has other morph targets`;
    }
  }
  return undefined;
}

/** @internal */
export function requireSameModel(actor: Actor, model: Model, gltf: GLTF): void {
  const found = difference(actor, model, gltf);
  if (found) throw refusal(`the glTF is not this actor's model, ${model.path}: ${found}`);
}
