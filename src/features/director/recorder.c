/* The recorder: parts on one grid of keys, recorded a pass at a time. */
#include <string.h>

#include "base/vector.h"
#include "import/gltf/write.h"
#include "mien/director.h"

enum { RECORDER_PARTS = 32 };
#define RECORDER_SLACK 1e-4 /* Of a key: a pass whose steps add up to just short of one has reached it. */

typedef struct recorder_part {
    char *name;
    mien_transform rest;
    mien_transform last; /* As it was at the last step of its pass. */
    mien_transform *keys;
    uint32_t key_count; /* Beyond these, it holds its last. */
} recorder_part;

struct mien_recorder {
    mn_arena memory;
    mn_writer saved;
    recorder_part parts[RECORDER_PARTS];
    uint32_t part_count, capacity;
    uint32_t recording; /* A bit for each part. */
    uint32_t pass_keys; /* How many the pass may have. */
    double rate, time;
    bool has_rest, started;
};

void mien_recorder_desc_init(mien_recorder_desc *desc, size_t size) {
    static const mien_recorder_desc defaults = {.rate = 30, .max_seconds = 60};
    mn_desc_init(desc, size, &defaults, sizeof defaults);
}

static bool recorder_transform_sane(const mien_transform *transform) {
    return mn_vec3_sane(transform->translation) && mn_vec3_sane(transform->scale) &&
           mn_sane((double)mn_quat_dot(transform->rotation, transform->rotation));
}

static const char *recorder_desc_fault(const mien_recorder_desc *desc) {
    if (!desc->parts || desc->part_count < 1 || desc->part_count > RECORDER_PARTS) return "a take has 1 to 32 parts";
    if (!(desc->rate >= 1 && desc->rate <= 240)) return "the rate runs from 1 to 240";
    if (!(desc->max_seconds > 0 && desc->max_seconds <= 3600)) return "max_seconds runs from above 0 to 3,600";
    for (uint32_t i = 0; i < desc->part_count; i++) {
        if (!desc->parts[i] || !*desc->parts[i]) return "every part needs a name";
        if (desc->rest && !recorder_transform_sane(&desc->rest[i])) return "a rest transform is not finite";
        for (uint32_t k = 0; k < i; k++)
            if (!strcmp(desc->parts[i], desc->parts[k])) return "two parts have one name";
    }
    return NULL;
}

static mien_transform recorder_tidy(mien_transform transform) {
    transform.rotation = mn_quat_normalize(transform.rotation);
    return transform;
}

static bool recorder_furnish(mien_recorder *recorder, const mien_recorder_desc *desc) {
    recorder->saved.allocator = desc->allocator;
    recorder->part_count = desc->part_count;
    recorder->rate = (double)desc->rate;
    recorder->capacity = (uint32_t)ceil((double)desc->max_seconds * recorder->rate - RECORDER_SLACK) + 1;
    recorder->has_rest = desc->rest != NULL;
    for (uint32_t i = 0; i < desc->part_count; i++) {
        recorder_part *part = &recorder->parts[i];
        size_t size = strlen(desc->parts[i]) + 1;
        part->name = mn_arena_take(&recorder->memory, size);
        part->keys = mn_arena_take(&recorder->memory, recorder->capacity * sizeof *part->keys);
        if (!part->name || !part->keys) return false;
        memcpy(part->name, desc->parts[i], size);
        part->rest = desc->rest ? recorder_tidy(desc->rest[i]) : mn_transform_identity();
    }
    return true;
}

mien_result mien_recorder_create(const mien_recorder_desc *desc, mien_recorder **recorder, mien_error *error) {
    if (!recorder) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is nowhere to put the recorder");
    *recorder = NULL;
    mien_recorder_desc full;
    mien_recorder_desc_init(&full, sizeof full);
    if (!mn_desc_read(&full, sizeof full, desc))
        return mn_error(error, MIEN_ERROR_ARGUMENT, "the desc was not filled by mien_recorder_desc_init");
    if (recorder_desc_fault(&full)) return mn_error(error, MIEN_ERROR_ARGUMENT, "%s", recorder_desc_fault(&full));
    mn_arena memory = {.allocator = full.allocator};
    mien_recorder *made = mn_arena_take(&memory, sizeof *made);
    if (made) made->memory = memory;
    if (!made || !recorder_furnish(made, &full)) {
        mien_recorder_destroy(made);
        return mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
    }
    *recorder = made;
    return MIEN_OK;
}

void mien_recorder_destroy(mien_recorder *recorder) {
    if (!recorder) return;
    mn_writer_release(&recorder->saved);
    mn_arena_release(&recorder->memory);
}

static uint32_t recorder_key_count(const mien_recorder *recorder) {
    uint32_t most = 0;
    for (uint32_t i = 0; i < recorder->part_count; i++)
        if (recorder->parts[i].key_count > most) most = recorder->parts[i].key_count;
    return most;
}

double mien_recorder_duration(const mien_recorder *recorder) {
    return recorder && recorder_key_count(recorder) ? (recorder_key_count(recorder) - 1) / recorder->rate : 0;
}

mien_result mien_recorder_start(mien_recorder *recorder, uint32_t parts) {
    if (!recorder || (uint64_t)parts >> recorder->part_count) return MIEN_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < recorder->part_count; i++)
        if (parts >> i & 1) recorder->parts[i].key_count = 0;
    uint32_t kept = recorder_key_count(recorder);
    recorder->pass_keys = kept || !parts ? kept : recorder->capacity;
    recorder->recording = parts;
    recorder->time = 0;
    recorder->started = true;
    return MIEN_OK;
}

static mien_transform recorder_mix(const mien_transform *a, const mien_transform *b, float t) {
    return (mien_transform){mn_mix(a->translation, b->translation, t), mn_quat_slerp(a->rotation, b->rotation, t),
                            mn_mix(a->scale, b->scale, t)};
}

/* `from` and `to` are the step's ends, counted in keys. */
static void recorder_take(const mien_recorder *recorder, recorder_part *part, mien_transform now, double from,
                          double to) {
    if (!part->key_count) part->last = now;
    if (!part->key_count && !recorder->has_rest) part->rest = now;
    for (; part->key_count < recorder->pass_keys && part->key_count <= to + RECORDER_SLACK; part->key_count++) {
        float share = to > from ? mn_saturate((float)((part->key_count - from) / (to - from))) : 1;
        part->keys[part->key_count] = recorder_mix(&part->last, &now, share);
    }
    part->last = now;
}

static mien_transform recorder_play(const recorder_part *part, double key) {
    if (key >= part->key_count - 1) return part->keys[part->key_count - 1];
    return recorder_mix(&part->keys[(uint32_t)key], &part->keys[(uint32_t)key + 1], (float)(key - floor(key)));
}

mien_result mien_recorder_step(mien_recorder *recorder, double seconds, mien_transform *parts) {
    if (!recorder || !parts || !(seconds >= 0 && seconds <= 86400)) return MIEN_ERROR_ARGUMENT;
    if (!recorder->started) return MIEN_ERROR_REFUSED;
    for (uint32_t i = 0; i < recorder->part_count; i++)
        if (recorder->recording >> i & 1 && !recorder_transform_sane(&parts[i])) return MIEN_ERROR_ARGUMENT;
    double from = recorder->time * recorder->rate, to = (recorder->time + seconds) * recorder->rate;
    recorder->time += seconds;
    for (uint32_t i = 0; i < recorder->part_count; i++) {
        recorder_part *part = &recorder->parts[i];
        if (recorder->recording >> i & 1)
            recorder_take(recorder, part, recorder_tidy(parts[i]), from, to);
        else if (part->key_count)
            parts[i] = recorder_play(part, to);
    }
    return to + RECORDER_SLACK >= (double)recorder->pass_keys - 1 ? MIEN_ERROR_LIMIT : MIEN_OK;
}

/* Fills a part's three tracks. Its scale is left out unless it changes. Returns how many it made; 0 on failure. */
static uint32_t recorder_tracks(const recorder_part *part, uint32_t node, const float *times, mn_arena *scratch,
                                mn_raw_track *tracks) {
    size_t count = part->key_count;
    mien_vec3 *translations = mn_arena_take(scratch, 2 * count * sizeof *translations);
    mien_quat *rotations = mn_arena_take(scratch, count * sizeof *rotations);
    if (!translations || !rotations) return 0;
    mien_vec3 *scales = translations + count;
    bool scaled = false;
    for (size_t key = 0; key < count; key++) {
        translations[key] = part->keys[key].translation;
        scales[key] = part->keys[key].scale;
        rotations[key] = part->keys[key].rotation;
        if (key && mn_quat_dot(rotations[key], rotations[key - 1]) < 0)
            rotations[key] = mn_quat_scale(rotations[key], -1);
        scaled = scaled || mn_distance(scales[key], part->rest.scale) > 1e-6f;
    }
    const void *values[] = {translations, rotations, scales};
    for (int path = MN_TRACK_TRANSLATION; path <= MN_TRACK_SCALE; path++)
        tracks[path] =
            (mn_raw_track){times, values[path],        part->key_count, path == MN_TRACK_ROTATION ? 4U : 3U, node,
                           0,     (mn_track_path)path, MN_KEYS_LINEAR};
    return scaled ? 3 : 2;
}

static bool recorder_write(mien_recorder *recorder, const char *name, mn_arena *scratch) {
    uint32_t count = recorder_key_count(recorder);
    float *times = mn_arena_take(scratch, count * sizeof *times);
    if (!times) return false;
    for (uint32_t key = 0; key < count; key++) times[key] = (float)(key / recorder->rate);
    mien_node nodes[RECORDER_PARTS];
    mn_raw_track tracks[3 * RECORDER_PARTS];
    mn_raw_clip clip = {.name = name, .tracks = tracks, .end = times[count - 1]};
    for (uint32_t i = 0; i < recorder->part_count; i++) {
        const recorder_part *part = &recorder->parts[i];
        nodes[i] = (mien_node){part->name, part->rest, -1, -1, -1};
        if (!part->key_count) continue;
        uint32_t made = recorder_tracks(part, i, times, scratch, tracks + clip.track_count);
        if (!made) return false;
        clip.track_count += made;
    }
    mn_gltf_document document = {.nodes = nodes, .node_count = recorder->part_count, .clips = &clip, .clip_count = 1};
    return mn_gltf_write(&document, &recorder->saved);
}

mien_result mien_recorder_save(mien_recorder *recorder, const char *name, const void **bytes, size_t *size,
                               mien_error *error) {
    if (!recorder || !name || !bytes || !size) return mn_error(error, MIEN_ERROR_ARGUMENT, "an argument is NULL");
    *bytes = NULL;
    *size = 0;
    if (!recorder_key_count(recorder)) return mn_error(error, MIEN_ERROR_REFUSED, "nothing is recorded");
    mn_writer_release(&recorder->saved);
    recorder->saved = (mn_writer){.allocator = recorder->memory.allocator};
    mn_arena scratch = {.allocator = recorder->memory.allocator};
    bool written = recorder_write(recorder, name, &scratch);
    mn_arena_release(&scratch);
    if (!written) return mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
    *bytes = recorder->saved.text;
    *size = recorder->saved.size;
    return MIEN_OK;
}
