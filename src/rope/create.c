/* A rope's settings, memory and snapshots. */
#include <string.h>

#include "base/load.h"
#include "base/maths.h"
#include "base/text.h"
#include "rope/state.h"

/* The path, the hull, the detour and its two trials. */
#define ROPE_VERTEX_ARRAYS 5
/* The two ends, and room for the loose vertices that a move makes before it tightens. */
#define ROPE_SPARE_VERTICES 8

static const mien_rope_desc rope_defaults = {
    .tile_size = 1,
    .gravity = {0, -9.81},
    .stiffness = 100,
    .damping = 2,
    .range = 32,
    .shortest = 1,
    .hook_speed = 60,
    .return_speed = 120,
    .slide_time = 0.25,
    .body_size = {0.75, 0.75},
    .max_bends = 128,
    .search_limit = 256,
};

typedef struct rope_setting {
    const char *name;
    double value, least, most;
} rope_setting;

enum { ROPE_SETTINGS = 17 };

static void rope_list_settings(const mien_rope_desc *desc, rope_setting *settings) {
    /* A spring stays stable and accurate while its angular frequency is under half a radian a tick. */
    const double rate = MN_ROPE_TICKS_PER_SECOND / 2.0;
    const rope_setting list[ROPE_SETTINGS] = {
        {"tile_size", desc->tile_size, 1e-6, 1e6},
        {"gravity.x", desc->gravity.x, -1e4, 1e4},
        {"gravity.y", desc->gravity.y, -1e4, 1e4},
        {"mass", desc->mass, 0, 1e9},
        {"stiffness", desc->stiffness, 0, desc->mass > 0 ? desc->mass * rate * rate : 1e12},
        {"damping", desc->damping, 0, desc->mass > 0 ? desc->mass * rate : 1e12},
        {"range", desc->range, 0, MN_ROPE_REACH / 2.0},
        {"shortest", desc->shortest, 0, MN_ROPE_REACH / 2.0},
        {"hook_speed", desc->hook_speed, 0.01, 1e4},
        {"return_speed", desc->return_speed, 0.01, 1e4},
        {"slide_time", desc->slide_time, 0, 1},
        {"body_size.x", desc->body_size.x, 0.01, 64},
        {"body_size.y", desc->body_size.y, 0.01, 64},
        {"drag", desc->drag, 0, rate},
        {"max_bends", desc->max_bends, 0, 4096},
        {"search_limit", desc->search_limit, 0, 4096},
        {"hook_falls", desc->hook_falls, 0, 1},
    };
    memcpy(settings, list, sizeof list);
}

static mien_result rope_check_settings(const mien_rope_desc *desc, mien_error *error) {
    if (!desc->is_solid) return mn_error(error, MIEN_ERROR_ARGUMENT, "a rope's desc needs is_solid");
    rope_setting settings[ROPE_SETTINGS];
    rope_list_settings(desc, settings);
    for (const rope_setting *setting = settings; setting < settings + ROPE_SETTINGS; setting++) {
        if (setting->value >= setting->least && setting->value <= setting->most) continue;
        return mn_error(error, MIEN_ERROR_ARGUMENT, "the rope's %s is %s, and must be from %s to %s", setting->name,
                        isfinite(setting->value) ? mn_number_text(setting->value).text : "not finite",
                        mn_number_text(setting->least).text, mn_number_text(setting->most).text);
    }
    return MIEN_OK;
}

static size_t rope_bytes(const mien_rope_desc *desc) {
    return sizeof(mien_rope) + sizeof(mn_path_vertex) * ROPE_VERTEX_ARRAYS * (desc->max_bends + ROPE_SPARE_VERTICES);
}

void mien_rope_desc_init(mien_rope_desc *desc, size_t size) {
    mn_desc_init(desc, size, &rope_defaults, sizeof rope_defaults);
}

mien_result mien_rope_create(const mien_rope_desc *desc, mien_rope **rope, mien_error *error) {
    mien_rope_desc settings = rope_defaults;
    if (!rope) return mn_error(error, MIEN_ERROR_ARGUMENT, "a rope needs somewhere to go");
    *rope = NULL;
    if (!mn_desc_read(&settings, sizeof settings, desc))
        return mn_error(error, MIEN_ERROR_ARGUMENT, "the desc was not filled by mien_rope_desc_init");
    if (rope_check_settings(&settings, error) != MIEN_OK) return MIEN_ERROR_ARGUMENT;
    mien_rope *made = mn_allocate(&settings.allocator, rope_bytes(&settings));
    if (!made) return mn_error(error, MIEN_ERROR_MEMORY, "there is not enough memory for a rope");

    made->desc = settings;
    made->grid = (mn_grid){settings.is_solid, settings.user};
    made->now.random = mn_random_seed(settings.seed, 0);
    made->detour.random = &made->now.random;
    made->detour.search_limit = (int)settings.search_limit;
    const int capacity = (int)settings.max_bends + ROPE_SPARE_VERTICES;
    mn_path_vertex *hull = (mn_path_vertex *)(void *)(made + 1);
    mn_rope_path *paths[ROPE_VERTEX_ARRAYS - 1] = {&made->path, &made->detour.way, &made->detour.trials[0],
                                                   &made->detour.trials[1]};
    for (int i = 0; i < ROPE_VERTEX_ARRAYS - 1; i++)
        *paths[i] = (mn_rope_path){
            .grid = &made->grid, .vertices = hull + (i + 1) * capacity, .hull = hull, .capacity = capacity};
    mn_rope_stow(made, 0);
    *rope = made;
    return MIEN_OK;
}

void mien_rope_destroy(mien_rope *rope) {
    if (!rope) return;
    const mien_allocator allocator = rope->desc.allocator;
    mn_release(&allocator, rope, rope_bytes(&rope->desc));
}

/* The vertices follow it, and zeros up to the capacity. */
MN_FLAT_BEGIN
typedef struct rope_snapshot {
    uint64_t checksum; /* Of all that follows. */
    uint64_t fingerprint;
    uint64_t vertex_count;
    mn_rope_motion motion;
} rope_snapshot;
MN_FLAT_END

static uint64_t rope_fingerprint(const mien_rope *rope) {
    rope_setting settings[ROPE_SETTINGS];
    rope_list_settings(&rope->desc, settings);
    uint64_t hash = mn_hash(0, mien_version(), strlen(mien_version()));
    for (int i = 0; i < ROPE_SETTINGS; i++) hash = mn_hash(hash, &settings[i].value, sizeof(double));
    return hash;
}

static uint64_t rope_checksum(const void *bytes, size_t size) {
    return mn_hash(0, (const uint8_t *)bytes + sizeof(uint64_t), size - sizeof(uint64_t));
}

size_t mien_rope_snapshot_size(const mien_rope *rope) {
    return rope ? sizeof(rope_snapshot) + (rope->desc.max_bends + 2) * sizeof(mn_path_vertex) : 0;
}

mien_result mien_rope_snapshot(const mien_rope *rope, void *bytes, size_t size) {
    const size_t needed = mien_rope_snapshot_size(rope);
    if (!rope || !bytes || size < needed) return MIEN_ERROR_ARGUMENT;
    const rope_snapshot head = {0, rope_fingerprint(rope), (uint64_t)rope->path.count, rope->now};
    memset(bytes, 0, needed);
    memcpy(bytes, &head, sizeof head);
    memcpy((uint8_t *)bytes + sizeof head, rope->path.vertices, (size_t)rope->path.count * sizeof(mn_path_vertex));
    const uint64_t checksum = rope_checksum(bytes, needed);
    memcpy(bytes, &checksum, sizeof checksum);
    return MIEN_OK;
}

mien_result mien_rope_restore(mien_rope *rope, const void *bytes, size_t size, mien_error *error) {
    if (!rope || !bytes) return mn_error(error, MIEN_ERROR_ARGUMENT, "restoring needs a rope and a snapshot");
    const size_t needed = mien_rope_snapshot_size(rope);
    rope_snapshot head = {0};
    if (size >= sizeof head) memcpy(&head, bytes, sizeof head);
    if (size >= sizeof head && head.fingerprint != rope_fingerprint(rope))
        return mn_error(error, MIEN_ERROR_CONTENT,
                        "the snapshot is from another version of Mien, or a rope with other settings");
    const uint64_t fewest = head.motion.state == MIEN_ROPE_DETACHED ? 1 : 2;
    if (size < needed || head.checksum != rope_checksum(bytes, needed) || head.vertex_count < fewest ||
        head.vertex_count > rope->desc.max_bends + 2)
        return mn_error(error, MIEN_ERROR_CONTENT, "the rope's snapshot is damaged");
    rope->now = head.motion;
    rope->path.count = rope->path.measured = (int)head.vertex_count;
    memcpy(rope->path.vertices, (const uint8_t *)bytes + sizeof head,
           (size_t)head.vertex_count * sizeof(mn_path_vertex));
    return MIEN_OK;
}
