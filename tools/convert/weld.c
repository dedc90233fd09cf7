/* assimp gives each corner of a face its own vertex, and its own step for joining them ignores morphs and weights. */
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "convert/job.h"

typedef struct weld_column {
    uint8_t *bytes;
    size_t size; /* Of one vertex. */
} weld_column;

static bool same_vertex(const weld_column *columns, size_t count, size_t a, size_t b) {
    for (const weld_column *column = columns; column < columns + count; column++)
        if (memcmp(column->bytes + a * column->size, column->bytes + b * column->size, column->size) != 0) return false;
    return true;
}

static size_t list_columns(const mien_primitive *primitive, uint32_t target_count, weld_column *columns) {
    const weld_column plain[] = {{(uint8_t *)primitive->positions, 12}, {(uint8_t *)primitive->normals, 12},
                                 {(uint8_t *)primitive->uvs[0], 8},     {(uint8_t *)primitive->colors, 16},
                                 {(uint8_t *)primitive->joints, 8},     {(uint8_t *)primitive->weights, 16}};
    size_t count = 0;
    for (size_t i = 0; i < MN_COUNT(plain); i++)
        if (plain[i].bytes) columns[count++] = plain[i];
    for (uint32_t t = 0; t < target_count; t++)
        if (primitive->targets[t].positions)
            columns[count++] = (weld_column){(uint8_t *)primitive->targets[t].positions, 12};
    return count;
}

bool convert_weld(mn_load *load, mien_primitive *primitive, uint32_t target_count) {
    size_t capacity = (size_t)primitive->vertex_count * 2 + 1;
    weld_column *columns = MN_SCRATCH(load, (size_t)target_count + 6, weld_column);
    uint32_t *table = MN_SCRATCH(load, capacity, uint32_t); /* Kept vertices + 1, by hash. */
    uint32_t *moved_to = MN_SCRATCH(load, primitive->vertex_count, uint32_t);
    if (!columns || !table || !moved_to) return false;
    size_t count = list_columns(primitive, target_count, columns);
    uint32_t kept = 0;
    for (size_t v = 0; v < primitive->vertex_count; v++) {
        uint64_t hash = 0;
        for (size_t c = 0; c < count; c++)
            hash = mn_hash(hash, columns[c].bytes + v * columns[c].size, columns[c].size);
        size_t slot = (size_t)(hash % capacity);
        while (table[slot] && !same_vertex(columns, count, table[slot] - 1, v)) slot = (slot + 1) % capacity;
        if (!table[slot]) {
            for (const weld_column *column = columns; column < columns + count; column++)
                memmove(column->bytes + kept * column->size, column->bytes + v * column->size, column->size);
            table[slot] = ++kept;
        }
        moved_to[v] = table[slot] - 1;
    }
    uint32_t *indices = (uint32_t *)primitive->indices;
    for (uint32_t i = 0; i < primitive->index_count; i++) indices[i] = moved_to[indices[i]];
    primitive->vertex_count = kept;
    return true;
}
