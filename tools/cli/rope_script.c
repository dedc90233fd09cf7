#include "cli/rope_script.h"
#include "content/format.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

#define FRAME (1.0 / 60)

const char *rope_state_name(mien_rope_state state) {
    static const char *const names[] = {"detached", "attached", "blocked", "flying", "falling", "returning"};
    return names[state];
}

mien_rope_status rope_script_status(const rope_script *script) {
    mien_rope_status status = {0};
    mien_rope_get_status(script->rope, &status, sizeof status);
    return status;
}

static mien_rope_vector pair(const mn_json *value) {
    return (mien_rope_vector){mn_json_number(mn_json_at(value, 0), 0), mn_json_number(mn_json_at(value, 1), 0)};
}

static int compare_tiles(const void *first, const void *second) {
    const rope_tile *a = first;
    const rope_tile *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

static bool tile_before(const void *a, const void *b) { return compare_tiles(a, b) < 0; }

static rope_tile *find_tile(const rope_script *script, int32_t x, int32_t y) {
    return bsearch(&(rope_tile){x, y, false}, script->tiles, script->tile_count, sizeof(rope_tile), compare_tiles);
}

static bool is_solid(void *script, int32_t x, int32_t y) {
    const rope_tile *tile = find_tile(script, x, y);
    return tile && tile->solid;
}

static void list_tile(rope_script *script, const mn_json *value) {
    if (value) script->tiles[script->tile_count++] = (rope_tile){(int32_t)pair(value).x, (int32_t)pair(value).y, false};
}

static void set_tile(rope_script *script, const mn_json *value, bool solid) {
    rope_tile *tile = find_tile(script, (int32_t)pair(value).x, (int32_t)pair(value).y);
    if (!tile) return;
    tile->solid = solid;
    if (script->rope) mien_rope_tile_changed(script->rope, tile->x, tile->y);
}

static bool read_tiles(mn_load *load, const mn_json *solid, const mn_json *steps, rope_script *script) {
    script->tiles = MN_SCRATCH(load, (size_t)mn_json_count(solid) + mn_json_count(steps), rope_tile);
    if (!script->tiles) return false;
    MN_JSON_EACH(tile, solid) list_tile(script, tile);
    MN_JSON_EACH(step, steps) list_tile(script, mn_json_get(step, "place"));
    mn_sort(script->tiles, script->tile_count, sizeof(rope_tile), tile_before);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < script->tile_count; i++) {
        if (kept == 0 || tile_before(&script->tiles[kept - 1], &script->tiles[i]))
            script->tiles[kept++] = script->tiles[i];
    }
    script->tile_count = kept;
    MN_JSON_EACH(tile, solid) set_tile(script, tile, true);
    return true;
}

static bool create_rope(mn_load *load, const mn_json *section, rope_script *script) {
    mien_rope_desc desc;
    mien_rope_desc_init(&desc, sizeof desc);
    desc.is_solid = is_solid;
    desc.user = script;
    desc.stiffness = mn_field_number(section, "stiffness");
    desc.damping = mn_field_number(section, "damping");
    desc.range = mn_field_number(section, "range");
    desc.mass = mn_field_number(section, "mass");
    desc.hook_falls = mn_field_bool(section, "hook_falls");
    desc.seed = (uint64_t)mn_field_number(section, "seed");
    desc.max_bends = desc.search_limit = 4096;
    desc.gravity = (mien_rope_vector){mn_field_item(section, "gravity", 0), mn_field_item(section, "gravity", 1)};
    mien_error error;
    return mien_rope_create(&desc, &script->rope, &error) == MIEN_OK ||
           mn_fail(load, section->where, "%s", error.message);
}

static void note_end(rope_script *script) {
    const mien_rope_vector at = rope_script_status(script).position;
    const mien_rope_vector last =
        script->trail_count ? script->trail[script->trail_count - 1] : (mien_rope_vector){INFINITY, 0};
    if (script->trail_count < ROPE_TRAIL && hypot(at.x - last.x, at.y - last.y) > 0.05)
        script->trail[script->trail_count++] = at;
}

static void pass_time(rope_script *script, double seconds) {
    for (int frame = 0; frame * FRAME < seconds; frame++) {
        mien_rope_step(script->rope, fmin(FRAME, seconds - frame * FRAME));
        note_end(script);
    }
}

static bool play_verb(mn_load *load, const mn_json *verb, rope_script *script) {
    const mien_rope_vector at = pair(verb);
    const char *key = verb->key;
    if (strcmp(key, "move") == 0) {
        mien_rope_move_end(script->rope, at.x, at.y);
        pass_time(script, FRAME);
    } else if (strcmp(key, "move_hook") == 0) {
        if (mien_rope_move_hook(script->rope, at.x, at.y) != MIEN_OK)
            return mn_fail(load, verb->where, "the hook is not attached");
        pass_time(script, FRAME);
    } else if (strcmp(key, "fire") == 0) {
        if (mien_rope_fire(script->rope, at.x, at.y) != MIEN_OK)
            return mn_fail(load, verb->where, "[0, 0] is not a direction");
    } else if (strcmp(key, "reel") == 0) {
        mien_rope_reel(script->rope, verb->as.number);
    } else if (strcmp(key, "wait") == 0) {
        pass_time(script, verb->as.number);
    } else {
        set_tile(script, verb, strcmp(key, "place") == 0);
    }
    return true;
}

static void warn_if_broken(mn_load *load, const rope_script *script, mn_where where) {
    if (mien_rope_take_events(script->rope) & MIEN_ROPE_EVENT_BROKE)
        mn_warn(load, where, "the rope broke: it passed 4096 bends, or 2048 tiles in length or in one move");
}

bool rope_script_play(mn_load *load, const mn_json *section, rope_script *script) {
    const mn_json *end = mn_json_require(load, section, "end");
    const mn_json *hook = mn_json_get(section, "hook");
    const mn_json *steps = mn_json_get(section, "steps");
    if (!end || !read_tiles(load, mn_json_get(section, "solid"), steps, script) || !create_rope(load, section, script))
        return false;
    mien_rope_move_end(script->rope, pair(end).x, pair(end).y);
    note_end(script);
    if (hook) mien_rope_attach(script->rope, pair(hook).x, pair(hook).y);
    if (mn_json_get(section, "rest")) mien_rope_set_rest_length(script->rope, mn_get_number(section, "rest", 0));
    warn_if_broken(load, script, end->where);
    MN_JSON_EACH(step, steps) {
        MN_JSON_EACH(verb, step) {
            if (verb->kind != MN_JSON_NULL && !play_verb(load, verb, script)) return false;
        }
        warn_if_broken(load, script, step->where);
        if (steps->count > 1000) cli_progress("rope", (double)(step + 1 - steps->items) / steps->count);
    }
    return true;
}
