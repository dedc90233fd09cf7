/* Writes a binary glTF file. */
#ifndef MN_IMPORT_GLTF_WRITE_H
#define MN_IMPORT_GLTF_WRITE_H

#include "content/writer.h"
#include "mien/model.h"
#include "pose/raw_clip.h"

/* Any of these lists may be empty, but no skin, mesh, primitive or image may. Images are PNG or JPEG. Set a node's
 * unused parent, mesh and skin to -1. A skin's inverse_binds may be NULL. */
typedef struct mn_gltf_document {
    const mien_node *nodes;
    const mien_skin *skins;
    const mien_mesh *meshes;
    const mien_material *materials;
    const mien_image *images;
    const mn_raw_clip *clips; /* A key that is no later than the one before it is left out. */
    uint32_t node_count, skin_count, mesh_count, material_count, image_count, clip_count;
} mn_gltf_document;

/* Appends the file to `out`, which is empty and has its allocator set. False if memory ran out. */
bool mn_gltf_write(const mn_gltf_document *document, mn_writer *out);

#endif
