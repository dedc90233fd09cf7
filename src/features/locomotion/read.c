/* Reads body.locomotion into a blend space. A gait's `x` there is its speed. */
#include "base/text.h"
#include "features/locomotion/gait.h"
#include "features/locomotion/locomotion.h"

enum { LOCOMOTION_MAX_MEMBERS = 5 };

typedef struct locomotion_reader {
    mn_load *load;
    mn_playback *playback;
    mn_locomotion *locomotion;
    mn_blend *blend;
    mn_gait gait; /* Keeps the foot that the first gait chose. */
} locomotion_reader;

/* Over one lap, per second. */
static mien_place locomotion_rate(const mn_clip *clip) {
    mien_place from = mn_polyline_place(&clip->root, clip->start), to = mn_polyline_place(&clip->root, clip->end);
    float per_second = clip->end - clip->start > 1e-6 ? 1 / (float)(clip->end - clip->start) : 0;
    mien_vec3 moved = mn_sub(to.position, from.position);
    return (mien_place){mn_scale(mn_vec3(moved.x, 0, moved.z), per_second), (to.yaw - from.yaw) * per_second};
}

static mn_blend_member *locomotion_add(locomotion_reader *reader, const mn_json *name, bool still) {
    int32_t clip = mn_playback_require_clip(reader->load, reader->playback, name);
    if (clip < 0) return NULL;
    mn_blend_member *member = &reader->blend->members[reader->blend->count++];
    *member = (mn_blend_member){.clip = &reader->playback->clips[clip], .still = still};
    return member;
}

static bool locomotion_measure(locomotion_reader *reader, const mn_clip *clip) {
    const mien_model *model = reader->playback->model;
    return mn_gait_measure(reader->load, &model->skeleton, clip, mn_turn(-model->facing, mn_vec3(0, 0, 1)),
                           &reader->gait);
}

/* The path goes on a copy: played by its own name, the clip still stays in place. */
static bool locomotion_pace_in_place(locomotion_reader *reader, const mn_json *name, mn_blend_member *member) {
    mn_clip *copy = MN_KEEP(reader->load, 1, mn_clip);
    if (!copy || !locomotion_measure(reader, member->clip)) return false;
    float height = reader->playback->height;
    member->x = reader->gait.speed;
    if (member->x < 0.01f * height) {
        member->x = (reader->blend->count == 1 ? 0.7f : 2) * height;
        mn_warn(reader->load, name->where,
                "\"%.200s\" has no root motion, and its feet show no speed; %s m/s is a guess. "
                "Give it a \"speed\" in body.clips",
                member->clip->name, mn_float_text(member->x).text);
    }
    *copy = *member->clip;
    member->clip = copy;
    return mn_playback_give_speed(reader->load, reader->playback, copy, member->x);
}

static bool locomotion_read_gait(locomotion_reader *reader, const mn_json *name) {
    mn_blend_member *member = locomotion_add(reader, name, false);
    if (!member) return false;
    if (member->clip->end - member->clip->start < 0.01)
        return mn_fail(reader->load, name->where, "\"%.200s\" is a pose, not a gait", member->clip->name);
    member->x = mn_length(locomotion_rate(member->clip).position);
    if (member->x < 0.01f * reader->playback->height && !locomotion_pace_in_place(reader, name, member)) return false;
    if (reader->blend->count == 1 || member->x > member[-1].x * 1.01f) return true;
    mn_warn(reader->load, name->where, "the run is left out: at %s m/s it is no faster than the walk",
            mn_float_text(member->x).text);
    reader->blend->count--;
    return true;
}

/* Without foot events, each gait is marked where one and the same foot is furthest forward. */
static bool locomotion_mark_gaits(locomotion_reader *reader) {
    mn_blend *blend = reader->blend;
    bool marked;
    if (!mn_blend_mark_ranges(reader->load, blend, blend->count, NULL, &marked)) return false;
    for (uint32_t i = 0; !marked && i < blend->count; i++) {
        mn_blend_member *member = &blend->members[i];
        if (blend->count > 1 && !locomotion_measure(reader, member->clip)) return false;
        if (!mn_blend_mark_time(reader->load, member, blend->count > 1 ? reader->gait.footfall : member->clip->start))
            return false;
    }
    return true;
}

static bool locomotion_read_turns(locomotion_reader *reader, const mn_json *section) {
    mn_locomotion *locomotion = reader->locomotion;
    float fastest = 0;
    for (int side = 0; side < 2; side++) {
        const mn_json *name = mn_json_get(section, side ? "turn_right" : "turn_left");
        locomotion->turns[side] = name ? (int32_t)reader->blend->count : -1;
        if (!name) continue;
        const mn_blend_member *member = locomotion_add(reader, name, true);
        if (!member) return false;
        locomotion->turn_speeds[side] = fabsf(locomotion_rate(member->clip).yaw);
        fastest = mn_max(fastest, locomotion->turn_speeds[side]);
    }
    locomotion->turn_rate = mn_radians(mn_get_number(section, "turn_rate", fastest > 0.1f ? mn_degrees(fastest) : 200));
    for (int side = 0; side < 2; side++)
        if (locomotion->turn_speeds[side] <= 0.1f) locomotion->turn_speeds[side] = locomotion->turn_rate;
    return true;
}

const mn_locomotion *mn_locomotion_read(mn_load *load, mn_playback *playback, const mn_json *section) {
    mn_locomotion *locomotion = MN_KEEP(load, 1, mn_locomotion);
    if (!locomotion) return NULL;
    const mn_json *idle = mn_json_require(load, section, "idle"), *walk = mn_json_require(load, section, "walk");
    const mn_json *run = mn_json_get(section, "run");
    int32_t layer = mn_playback_require_layer(load, playback, mn_json_get(section, "layer"));
    mn_blend *blend = &locomotion->blend;
    *blend = (mn_blend){.name = "locomotion", .members = MN_KEEP(load, LOCOMOTION_MAX_MEMBERS, mn_blend_member)};
    locomotion_reader reader = {load, playback, locomotion, blend, {.foot = -1}};
    if (!idle || !walk || layer < 0 || !blend->members || !locomotion_read_gait(&reader, walk) ||
        (run && !locomotion_read_gait(&reader, run)) || !locomotion_mark_gaits(&reader))
        return NULL;

    locomotion->gait_count = locomotion->idle = blend->count;
    locomotion->acceleration = mn_get_float(section, "acceleration", 3 * blend->members[0].x);
    if (!locomotion_add(&reader, idle, true) || !locomotion_read_turns(&reader, section)) return NULL;
    locomotion->source = mn_playback_add_blend(load, playback, &mn_playable_gaits, blend);
    locomotion->controller = mn_playback_add_controller(playback, &mn_walk_controller);
    playback->main_layer = (uint32_t)layer;
    playback->layers[layer].first.source = locomotion->source;
    return locomotion->source >= 0 ? locomotion : NULL;
}
