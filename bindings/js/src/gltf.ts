// As much of a glTF file as fetching needs.

/** @internal */
export interface GltfJson {
  asset?: unknown;
  buffers?: { uri?: string }[];
  images?: { uri?: string }[];
}

const GLB = 0x46546c67, JSON_CHUNK_AT = 20;

/** @internal Undefined for any other kind of file. */
export function gltfJson(bytes: Uint8Array): GltfJson | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length), decoder = new TextDecoder();
  const binary = bytes.length > JSON_CHUNK_AT && view.getUint32(0, true) === GLB;
  if (!binary && !/^\s*\{/.test(decoder.decode(bytes.subarray(0, 64)))) return undefined;
  try {
    const text = binary ? bytes.subarray(JSON_CHUNK_AT, JSON_CHUNK_AT + view.getUint32(12, true)) : bytes;
    const json: GltfJson = JSON.parse(decoder.decode(text));
    return json.asset ? json : undefined;
  } catch {
    return undefined;
  }
}

/** @internal The path of a file that a model names, if that is inside the model's folder. */
export function pathInside(model: string, uri: unknown): string | undefined {
  if (typeof uri !== 'string' || uri.startsWith('data:')) return undefined;
  let relative = uri.replaceAll('\\', '/');
  try {
    relative = decodeURIComponent(relative);
  } catch {
    // A percent sign that escapes nothing stands for itself.
  }
  const steps = relative.split('/').filter((step) => step !== '.');
  if (steps.some((step) => /^[. ]*$|:/.test(step))) return undefined;
  return model.replace(model.includes('://') ? /[^/?#]*([?#].*)?$/ : /[^/]*$/, '') + steps.join('/');
}
