/* A rope's save. Lengths are in tiles, so it outlasts a change of tile_size; the settings are not in it. */
#include "base/maths.h"
#include "content/saved.h"
#include "rope/state.h"

#define ROPE_SAVE_KIND "mien_rope_save"
enum { ROPE_SAVE_VERSION = 1 };

static const char *const rope_state_words[] = {"detached", "attached",  "blocked", "flying",
                                               "falling",  "returning", NULL};

static void rope_write_pair(mn_writer *writer, const char *key, mien_rope_vector pair) {
    mn_write_array(writer, key);
    mn_write_number(writer, NULL, pair.x);
    mn_write_number(writer, NULL, pair.y);
    mn_write_end(writer);
}

static void rope_write_terminal(mn_writer *writer, const char *key, const mn_rope_terminal *terminal) {
    mn_write_object(writer, key);
    rope_write_pair(writer, "at", terminal->at);
    rope_write_pair(writer, "before", terminal->before);
    rope_write_pair(writer, "velocity", terminal->velocity);
    mn_write_end(writer);
}

static void rope_write(const mien_rope *rope, mn_writer *writer) {
    const mn_rope_motion *now = &rope->now;
    mn_write_object(writer, "rope");
    mn_write_string(writer, "state", rope_state_words[now->state]);
    rope_write_terminal(writer, "hook", &now->hook);
    rope_write_terminal(writer, "end", &now->end);
    rope_write_pair(writer, "push", now->push);
    mn_write_number(writer, "rest_length", now->rest_length);
    mn_write_number(writer, "reel_speed", now->reel_speed);
    mn_write_number(writer, "spare_ticks", now->spare_ticks);
    mn_write_number(writer, "events", now->events);
    mn_write_bool(writer, "grounded", now->grounded);
    mn_write_bool(writer, "tangled", now->tangled);
    if (now->holds) rope_write_pair(writer, "hold", (mien_rope_vector){now->hold.x, now->hold.y});
    mn_write_array(writer, "path");
    for (int i = 0; now->state != MIEN_ROPE_DETACHED && i < rope->path.count; i++) {
        const mn_path_vertex *vertex = &rope->path.vertices[i];
        mn_write_object(writer, NULL);
        rope_write_pair(writer, "at", mn_rope_position(vertex->place.at));
        rope_write_pair(writer, "tile", (mien_rope_vector){vertex->place.tile.x, vertex->place.tile.y});
        if (vertex->wraps) mn_write_bool(writer, "wraps", true);
        if (vertex->slide > 0) mn_write_float(writer, "slide", vertex->slide);
        mn_write_end(writer);
    }
    mn_write_end(writer);
    mn_write_end(writer);
}

mien_result mien_rope_save(const mien_rope *rope, char **text, size_t *size, mien_error *error) {
    if (text) *text = NULL;
    if (!rope || !text) return mn_error(error, MIEN_ERROR_ARGUMENT, "saving needs a rope, and somewhere to put it");
    mn_load load;
    mn_writer writer;
    if (mn_saved_begin(&load, &writer, &rope->desc.allocator, ROPE_SAVE_KIND, ROPE_SAVE_VERSION))
        rope_write(rope, &writer);
    return mn_saved_end(&load, &writer, text, size, error);
}

void mien_rope_release_save(const mien_rope *rope, char *text) {
    if (rope) mn_saved_release(&rope->desc.allocator, text);
}

static double rope_within(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

/* A body may have fallen past the grid's edge, and a carried end may have any speed, so these are clamped. */
static mien_rope_vector rope_read_pair(const mn_json *object, const char *key) {
    const mn_json *pair = mn_json_get(object, key);
    return (mien_rope_vector){rope_within(mn_json_number(mn_json_at(pair, 0), 0), -MN_GRID_EXTENT, MN_GRID_EXTENT),
                              rope_within(mn_json_number(mn_json_at(pair, 1), 0), -MN_GRID_EXTENT, MN_GRID_EXTENT)};
}

static mn_grid_tile rope_read_tile(const mn_json *object, const char *key) {
    mien_rope_vector tile = rope_read_pair(object, key);
    return (mn_grid_tile){(int32_t)tile.x, (int32_t)tile.y};
}

static mn_rope_terminal rope_read_terminal(const mn_json *saved) {
    return (mn_rope_terminal){rope_read_pair(saved, "at"), rope_read_pair(saved, "before"),
                              rope_read_pair(saved, "velocity")};
}

static bool rope_touches_tile(int64_t at, int32_t tile) {
    return at >= tile * MN_GRID_UNIT && at <= (tile + INT64_C(1)) * MN_GRID_UNIT;
}

static bool rope_read_vertex(const mn_json *saved, bool inner, mn_path_vertex *vertex) {
    mien_rope_vector at = rope_read_pair(saved, "at");
    mn_grid_place place = {mn_grid_snap(at.x, at.y), rope_read_tile(saved, "tile")};
    bool wraps = inner && mn_get_bool(saved, "wraps", false) && !((place.at.x | place.at.y) & (MN_GRID_UNIT - 1));
    float slide = inner && !wraps ? mn_clamp(mn_get_float(saved, "slide", 0), 0, 1) : 0;
    *vertex = (mn_path_vertex){place, 0, slide, wraps};
    return rope_touches_tile(place.at.x, place.tile.x) && rope_touches_tile(place.at.y, place.tile.y);
}

static mn_rope_motion rope_read_motion(const mien_rope *rope, const mn_json *saved, int32_t state) {
    return (mn_rope_motion){
        .hook = rope_read_terminal(mn_json_get(saved, "hook")),
        .end = rope_read_terminal(mn_json_get(saved, "end")),
        .push = rope_read_pair(saved, "push"),
        .rest_length = rope_within(mn_get_number(saved, "rest_length", 0), 0, MN_GRID_EXTENT),
        .reel_speed = rope_within(mn_get_number(saved, "reel_speed", 0), -MN_GRID_EXTENT, MN_GRID_EXTENT),
        .spare_ticks = rope_within(mn_get_number(saved, "spare_ticks", 0), -1e-6, 1),
        .random = mn_random_seed(rope->desc.seed, 0),
        .hold = rope_read_tile(saved, "hold"),
        .state = state,
        .events = (uint32_t)mn_get_int(saved, "events", 0) & 0xFF,
        .holds = mn_json_get(saved, "hold") && (state == MIEN_ROPE_ATTACHED || state == MIEN_ROPE_BLOCKED),
        .grounded = mn_get_bool(saved, "grounded", false),
        .sliding = 1,
        .tangled = mn_get_bool(saved, "tangled", false)};
}

/* The tiles may not be what they were, so the path is fitted to them as after any change. */
static bool rope_read(mn_load *load, mien_rope *rope, const mn_json *root) {
    const mn_json *saved = mn_json_get(root, "rope"), *path = mn_json_get(saved, "path");
    int32_t state = mn_get_keyword(saved, "state", rope_state_words, -1);
    uint32_t count = state == MIEN_ROPE_DETACHED ? 0 : mn_json_count(path);
    if (state < 0 || (state != MIEN_ROPE_DETACHED && count < 2))
        return mn_fail(load, root->where, "the save is damaged: the rope's \"state\" or its \"path\" is wrong");
    if (count > rope->desc.max_bends + 2)
        return mn_fail_as(load, MIEN_ERROR_LIMIT, path->where, "the saved rope has more bends than max_bends, %u",
                          (unsigned)rope->desc.max_bends);
    mn_path_vertex *vertices = MN_SCRATCH(load, count, mn_path_vertex);
    if (!vertices) return false;
    for (uint32_t i = 0; i < count; i++)
        if (!rope_read_vertex(mn_json_at(path, i), i > 0 && i + 1 < count, &vertices[i]))
            return mn_fail(load, mn_json_at(path, i)->where, "the save is damaged: this point is not on its tile");

    mn_rope_stow(rope, 0);
    rope->now = rope_read_motion(rope, saved, state);
    if (!count) {
        mn_rope_stow(rope, 0);
        return true;
    }
    mn_path_splice(&rope->path, 0, 1, vertices, (int)count);
    mn_rope_check_hold(rope);
    mn_rope_refit(rope);
    return true;
}

mien_result mien_rope_load_save(mien_rope *rope, const char *text, size_t size, mien_error *error) {
    static const char *const keys[] = {"rope", NULL};
    if (!rope) return mn_error(error, MIEN_ERROR_ARGUMENT, "the rope is NULL");
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
    desc.allocator = rope->desc.allocator;
    mn_load load;
    const mn_json *root =
        mn_load_begin(&load, &desc) ? mn_saved_open(&load, text, size, ROPE_SAVE_KIND, ROPE_SAVE_VERSION, keys) : NULL;
    if (root) (void)rope_read(&load, rope, root);
    return mn_load_end(&load, NULL, error);
}
