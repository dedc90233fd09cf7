/* A model in a baked file; content/baked.h has the container.
 *
 * What is small stays as glTF JSON with no buffers (nodes, skins, materials, VRM), and goes through the glTF reader
 * with all its checks. What is large or slow to make is stored as it is used: keyframes, vertex samples, meshes and
 * images. That is checked here, and used where it lies.
 *
 * So the format shares three things with the runtime: the keys of pose/keyframes.h and pose/packed.h, the way that
 * pose/layout_slots.c gives out slots, and the values of a few enums. Nothing else of the runtime's is stored: offsets,
 * indexes of times and what features work out are made again by each load. A release that changes one of the three
 * writes a new version, and must convert the clips of earlier files as it loads them. Each file has what that takes: it
 * lists the slot of every node, so its keys can be read back as tracks and compressed again. */
#ifndef MN_IMPORT_BAKED_BAKED_H
#define MN_IMPORT_BAKED_BAKED_H

#include "content/baked.h"
#include "import/gltf/gltf.h"

/* The tracks of a clip that its keyframes cannot give back: those of event bones, and those that root motion changed.
 */
typedef struct mn_baked_sources {
    const mn_raw_track *tracks;
    uint32_t count;
} mn_baked_sources;

/* ---- model.c ---- */

/* In place of the parts of the glTF reader, up to the skeleton. `file` may move. The JSON goes in `aside`. */
bool mn_baked_read_nodes(mn_gltf *gltf, mn_codec *codec, mn_load *aside, mn_bytes *file, bool clips_only);
/* And of those after the VRM. `guess` gets what mn_humanoid_guess gave when the file was baked. */
bool mn_baked_read_rest(mn_gltf *gltf, mn_codec *codec, mn_bytes file, bool clips_only, mn_humanoid *guess);
/* Writes the parts MN_BAKED_MODEL and MN_BAKED_LOOKS for a model that this load has read from `source`, with meshes.
 * Its character's clips are `clips`. */
bool mn_baked_write_model(mn_codec *codec, const mien_model *model, mn_bytes source, const mn_clip *clips,
                          uint32_t count);

/* ---- Each of these both reads and writes. In writing, it may change its last argument, but not what that points to.
 * ---- */

bool mn_baked_track(mn_codec *codec, const mien_model *model, mn_raw_track *track);
bool mn_baked_keyframes(mn_codec *codec, const mien_model *model, const mn_keyframes **frames);
/* `clips` has those before this one, whose keyframes it may share. */
bool mn_baked_clip(mn_codec *codec, const mien_model *model, const mn_clip *clips, uint32_t index, mn_clip *clip);
bool mn_baked_clip_sources(mn_codec *codec, const mien_model *model, uint32_t index, mn_baked_sources *sources);
bool mn_baked_looks(mn_codec *codec, mien_model *model, mien_node *nodes);

/* Whether a node's tracks are among a clip's sources. `root` is the model's hh_root. */
bool mn_baked_keeps_tracks(const mn_skeleton *skeleton, const mn_clip *clip, int32_t root, uint32_t node);

#endif
