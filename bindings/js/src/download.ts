// Getting bytes: from the web, from Node's file system, and out of the package itself.

interface NodeProcess {
  getBuiltinModule(name: 'fs/promises'): { readFile(url: URL): Promise<Uint8Array<ArrayBuffer>> };
  getBuiltinModule(name: 'url'): { pathToFileURL(path: string): URL };
}

const { process } = globalThis as { process?: NodeProcess };

/** @internal */
export const isUrl = (path: string) => /^([a-z]{2,}:\/\/|blob:|data:)/i.test(path);

/** @internal A path is from the page's address, or in Node from the working folder. */
export function toUrl(source: string | URL): URL {
  if (source instanceof URL || /^[a-z]{2,}:/i.test(source)) return new URL(source);
  return process && !globalThis.location ? process.getBuiltinModule('url').pathToFileURL(source)
    : new URL(source, globalThis.document?.baseURI ?? location.href);
}

/** @internal */
export async function download(url: URL, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
  if (url.protocol === 'file:' && process) return process.getBuiltinModule('fs/promises').readFile(url);
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url.href}: HTTP status ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  // A development server answers for a missing file with its front page.
  if (response.headers.get('content-type')?.startsWith('text/html') && bytes[0] === '<'.charCodeAt(0)) {
    throw new Error(`${url.href}: the server sent a web page in its place`);
  }
  return bytes;
}

/** @internal The URL of a file that `base` names. Only a file on disk may name another on disk. */
export function urlBeside(base: URL, path: string): URL {
  const url = new URL(isUrl(path) ? path : path.split('/').map(encodeURIComponent).join('/'), base);
  if (url.protocol === 'file:' && base.protocol !== 'file:') throw new Error('only a local file may name a local file');
  return url;
}

/** @internal */
export async function ownWasm(): Promise<ArrayBuffer> {
  const text = atob((await import('./wasm.js')).default), packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}
