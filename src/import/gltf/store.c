#include "import/gltf/store.h"

#include <string.h>

#include "base/maths.h"
#include "import/gltf/gltf.h"

enum { STORE_VERTEX_TARGET = 34962, STORE_INDEX_TARGET = 34963 };

typedef struct store_entry {
    size_t offset, size;
    mn_store_use use;
    uint32_t type, width;
} store_entry;

static void store_pad(mn_writer *writer, const char *filler) {
    mn_write_raw(writer, filler, (4 - writer->size % 4) % 4);
}

void mn_store_add(mn_store *store, const void *bytes, size_t size) { mn_write_raw(&store->bytes, bytes, size); }

uint32_t mn_store_close(mn_store *store, mn_store_use use, uint32_t type, uint32_t width) {
    store_entry entry = {store->start, store->bytes.size - store->start, use, type, width};
    mn_write_raw(&store->entries, &entry, sizeof entry);
    store_pad(&store->bytes, "\0\0\0");
    store->start = store->bytes.size;
    return store->count++;
}

uint32_t mn_store_floats(mn_store *store, mn_store_use use, const float *values, size_t count, uint32_t width) {
    mn_store_add(store, values, count * width * sizeof *values);
    return mn_store_close(store, use, MN_GLTF_FLOAT, width);
}

static store_entry store_entry_at(const mn_store *store, size_t index) {
    store_entry entry;
    memcpy(&entry, store->entries.text + index * sizeof entry, sizeof entry);
    return entry;
}

/* As doubles: a validator compares them with the floats exactly. */
static void store_write_bound(const mn_store *store, store_entry entry, bool highest, mn_writer *json) {
    mn_write_array(json, highest ? "max" : "min");
    for (size_t column = 0; column < entry.width; column++) {
        float bound = highest ? -INFINITY : INFINITY;
        for (size_t at = column * sizeof bound; at < entry.size; at += entry.width * sizeof bound) {
            float value;
            memcpy(&value, store->bytes.text + entry.offset + at, sizeof value);
            bound = highest ? mn_max(bound, value) : mn_min(bound, value);
        }
        mn_write_number(json, NULL, bound);
    }
    mn_write_end(json);
}

static void store_write_accessors(const mn_store *store, mn_writer *json) {
    static const char *const types[17] = {[1] = "SCALAR", [2] = "VEC2", [3] = "VEC3", [4] = "VEC4", [16] = "MAT4"};
    mn_write_array(json, "accessors");
    for (uint32_t i = 0; i < store->count && store_entry_at(store, i).use != MN_STORE_IMAGE; i++) {
        store_entry entry = store_entry_at(store, i);
        size_t count = entry.size / entry.width / (entry.type == MN_GLTF_UNSIGNED_SHORT ? 2 : 4);
        mn_write_object(json, NULL);
        mn_write_number(json, "bufferView", i);
        mn_write_number(json, "componentType", entry.type);
        mn_write_number(json, "count", (double)count);
        mn_write_string(json, "type", types[entry.width]);
        if (entry.use == MN_STORE_TIMES || entry.use == MN_STORE_POSITIONS) {
            store_write_bound(store, entry, false, json);
            store_write_bound(store, entry, true, json);
        }
        mn_write_end(json);
    }
    mn_write_end(json);
}

static void store_write_views(const mn_store *store, mn_writer *json) {
    mn_write_array(json, "bufferViews");
    for (uint32_t i = 0; i < store->count; i++) {
        store_entry entry = store_entry_at(store, i);
        mn_write_object(json, NULL);
        mn_write_number(json, "buffer", 0);
        mn_write_number(json, "byteOffset", (double)entry.offset);
        mn_write_number(json, "byteLength", (double)entry.size);
        if (entry.use == MN_STORE_POSITIONS || entry.use == MN_STORE_VERTICES)
            mn_write_number(json, "target", STORE_VERTEX_TARGET);
        if (entry.use == MN_STORE_INDICES) mn_write_number(json, "target", STORE_INDEX_TARGET);
        mn_write_end(json);
    }
    mn_write_end(json);
    mn_write_array(json, "buffers");
    mn_write_object(json, NULL);
    mn_write_number(json, "byteLength", (double)store->bytes.size);
    mn_write_end(json);
    mn_write_end(json);
}

static void store_write_word(mn_writer *out, size_t value) {
    const uint8_t bytes[4] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16), (uint8_t)(value >> 24)};
    mn_write_raw(out, bytes, sizeof bytes);
}

static void store_write_chunk(mn_writer *out, const char *type, const mn_writer *chunk) {
    store_write_word(out, chunk->size);
    mn_write_raw(out, type, 4);
    mn_write_raw(out, chunk->text, chunk->size);
}

bool mn_store_finish(mn_store *store, mn_writer *json, mn_writer *out) {
    bool sound = !store->bytes.failed && !store->entries.failed;
    if (sound && store->count > 0) {
        if (store_entry_at(store, 0).use != MN_STORE_IMAGE) store_write_accessors(store, json);
        store_write_views(store, json);
    }
    mn_write_end(json);
    store_pad(json, "   ");
    uint64_t size = 20 + (uint64_t)json->size + (store->count > 0 ? 8 + (uint64_t)store->bytes.size : 0);
    sound = sound && !json->failed && size <= UINT32_MAX;
    if (sound) {
        mn_write_raw(out, "glTF", 4);
        store_write_word(out, 2);
        store_write_word(out, (size_t)size);
        store_write_chunk(out, "JSON", json);
        if (store->count > 0) store_write_chunk(out, "BIN", &store->bytes);
    }
    mn_writer_release(&store->bytes);
    mn_writer_release(&store->entries);
    mn_writer_release(json);
    return sound && !out->failed;
}
