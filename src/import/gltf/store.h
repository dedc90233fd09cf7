/* The binary side of a glTF file that is being written: its one buffer, with a view and an accessor for each array. */
#ifndef MN_IMPORT_GLTF_STORE_H
#define MN_IMPORT_GLTF_STORE_H

#include "content/writer.h"

typedef enum mn_store_use {
    MN_STORE_PLAIN,
    MN_STORE_TIMES,     /* Has bounds. */
    MN_STORE_POSITIONS, /* Has bounds, and is a vertex attribute. */
    MN_STORE_VERTICES,
    MN_STORE_INDICES,
    MN_STORE_IMAGE /* A view with no accessor. These come after all the others. */
} mn_store_use;

/* Zeroed, with the two allocators set, it is empty. */
typedef struct mn_store {
    mn_writer bytes, entries;
    uint32_t count;
    size_t start; /* Of the array being added. */
} mn_store;

/* Adds to the array that the next mn_store_close ends. */
void mn_store_add(mn_store *store, const void *bytes, size_t size);
/* Returns the index of the array's accessor and view. `type` is a glTF component type. */
uint32_t mn_store_close(mn_store *store, mn_store_use use, uint32_t type, uint32_t width);
uint32_t mn_store_floats(mn_store *store, mn_store_use use, const float *values, size_t count, uint32_t width);

/* Ends the open top object of `json` with the accessors, views and buffer, and packs both into `out`. Releases the
 * store and `json`. */
bool mn_store_finish(mn_store *store, mn_writer *json, mn_writer *out);

#endif
