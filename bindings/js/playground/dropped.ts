// What a visitor's files are, going by their first bytes.

export interface Dropped { model?: File; clips: File[] }

const CONVERT = 'Convert it to a .glb first, with Blender or with `mien convert`.';
const OTHERS: [start: RegExp, name: RegExp, what: string][] = [
  [/^Kaydara FBX|^; FBX/, /\.fbx$/i, `is an FBX file. ${CONVERT}`],
  [/^\s*HIERARCHY/, /\.bvh$/i, `is a BVH file. ${CONVERT}`],
  [/^BLENDER/, /\.(blend|dae|obj|stl|usdz?|pmx)$/i, 'is not glTF. Export it from Blender as a .glb first.'],
  [/^.PNG|^GIF8|^RIFF.{4}WEBP|^.{6}(JFIF|Exif)/s, /\.(png|jpe?g|gif|webp|svg|ktx2|avif|heic|bmp)$/i,
    'is a picture, not a model. Choose a .vrm, a .glb, or a .gltf together with its files.'],
  [/^PK/, /\.zip$/i, 'is an archive. Unpack it, and choose the model inside.'],
  [/(?!)/, /\.bin$/i, 'is only part of a model. Choose it together with its .gltf.'],
];

const startOf = async (file: File) => new TextDecoder('latin1').decode(await file.slice(0, 32).arrayBuffer());

/** A file of clips has animations and nothing to draw. One that is damaged counts as a model, so that Mien says why. */
async function holdsOnlyClips(file: File, binary: boolean): Promise<boolean> {
  try {
    const length = binary ? new DataView(await file.slice(12, 16).arrayBuffer()).getUint32(0, true) : 0;
    const { animations, meshes, extensions } = JSON.parse(await (binary ? file.slice(20, 20 + length) : file).text());
    return Boolean(extensions?.VRMC_vrm_animation || animations?.length && !meshes?.length);
  } catch {
    return /\.vrma$/i.test(file.name);
  }
}

/** Throws, in plain words, if there is neither a model nor a clip among them. */
export async function sortFiles(files: File[]): Promise<Dropped> {
  const dropped: Dropped = { clips: [] }, starts = await Promise.all(files.map(startOf));
  for (const [index, file] of files.entries()) {
    const start = starts[index], binary = start.startsWith('glTF');
    if (!binary && (!/\.(glb|gltf|vrma?)$/i.test(file.name) || OTHERS.some(([mark]) => mark.test(start)))) continue;
    if (await holdsOnlyClips(file, binary)) dropped.clips.push(file);
    else dropped.model ??= file;
  }
  if (dropped.model || dropped.clips.length) return dropped;
  const [{ name }] = files;
  const other = OTHERS.find(([mark]) => mark.test(starts[0])) ?? OTHERS.find(([, ending]) => ending.test(name));
  throw new Error(`${name} ${other?.[2] ?? 'is not a model. Choose a .vrm, a .glb or a .gltf.'}`);
}
