/* Reads body.locomotion into a blend space for each set. */
#include "base/text.h"
#include "features/locomotion/gait.h"
#include "features/locomotion/walk.h"

#define LOCOMOTION_SAME_WAY 0.35f /* Radians between gaits that count as one direction. */

enum { LOCOMOTION_MOST_SETS = 33 };

typedef struct locomotion_reader {
    mn_load *load;
    mn_playback *playback;
    const mn_json *whole;      /* body.locomotion. */
    mn_locomotion *locomotion; /* The set that is being read. */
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

static bool locomotion_measure(locomotion_reader *reader, const mn_blend_member *gait) {
    const mien_model *model = reader->playback->model;
    return mn_gait_measure(reader->load, &model->skeleton, gait->clip,
                           mn_turn(gait->y - model->facing, mn_vec3(0, 0, 1)), &reader->gait);
}

/* The path goes on a copy: played by its own name, the clip still stays in place. */
static bool locomotion_pace_in_place(locomotion_reader *reader, const mn_json *name, mn_blend_member *member) {
    mn_clip *copy = MN_KEEP(reader->load, 1, mn_clip);
    if (!copy || !locomotion_measure(reader, member)) return false;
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

/* Its bearing and speed come from its root motion, or else from the way that its planted foot slides. */
static bool locomotion_read_strafe(locomotion_reader *reader, const mn_json *name) {
    const mien_model *model = reader->playback->model;
    mn_blend_member *member = locomotion_add(reader, name, true);
    if (!member) return false;
    mien_vec3 velocity = locomotion_rate(member->clip).position;
    float least = 0.01f * reader->playback->height;
    if (mn_length(velocity) < least && reader->gait.foot >= 0 &&
        !mn_gait_ground_velocity(reader->load, &model->skeleton, member->clip, (uint32_t)reader->gait.foot, &velocity))
        return false;
    member->x = mn_length(velocity);
    member->y = mn_wrap_angle(mn_atan2f(velocity.x, velocity.z) + model->facing);
    if (member->x < least || member->clip->end - member->clip->start < 0.01)
        return mn_fail(reader->load, name->where, "\"%.200s\" has no root motion, and its feet show no speed",
                       member->clip->name);
    if (fabsf(member->y) > LOCOMOTION_SAME_WAY) return true;
    return mn_fail(reader->load, name->where, "\"%.200s\" goes forward, as only the walk and the run may",
                   member->clip->name);
}

/* Moves the last member in among the gaits that go its way, by its speed. */
static bool locomotion_file_strafe(locomotion_reader *reader, const mn_json *name) {
    mn_locomotion *set = reader->locomotion;
    mn_blend_member *members = reader->blend->members, added = members[reader->blend->count - 1];
    mn_direction *direction = set->directions + 1, *end = set->directions + set->direction_count;
    while (direction < end && fabsf(mn_wrap_angle(direction->bearing - added.y)) > LOCOMOTION_SAME_WAY) direction++;
    if (direction == end) {
        if (set->direction_count == MN_MOST_DIRECTIONS)
            return mn_fail(reader->load, name->where, "a set's gaits may go %d ways at most", MN_MOST_DIRECTIONS);
        set->directions[set->direction_count++] = (mn_direction){added.y, reader->blend->count - 1, 1};
        return true;
    }
    uint32_t at = direction->first;
    for (; at < direction->first + direction->count && members[at].x < added.x * 1.01f; at++)
        if (members[at].x * 1.01f > added.x)
            return mn_fail(reader->load, name->where, "\"%.200s\" goes the same way as \"%.200s\", and as fast",
                           added.clip->name, members[at].clip->name);
    for (uint32_t i = reader->blend->count - 1; i > at; i--) members[i] = members[i - 1];
    members[at] = added;
    direction->count++;
    while (++direction < end) direction->first++;
    return true;
}

static bool locomotion_read_strafes(locomotion_reader *reader, const mn_json *names) {
    mn_locomotion *set = reader->locomotion;
    set->gait_count = reader->blend->count;
    set->directions[set->direction_count++] = (mn_direction){0, 0, set->gait_count};
    if (names && !locomotion_measure(reader, reader->blend->members)) return false;
    MN_JSON_EACH(name, names) {
        if (!locomotion_read_strafe(reader, name) || !locomotion_file_strafe(reader, name)) return false;
    }
    return true;
}

/* Without foot events, each gait is marked where one and the same foot is furthest along its way. */
static bool locomotion_mark_gaits(locomotion_reader *reader) {
    mn_blend *blend = reader->blend;
    bool marked;
    if (!mn_blend_mark_ranges(reader->load, blend, blend->count, NULL, &marked)) return false;
    for (uint32_t i = 0; reader->locomotion->direction_count > 1 && i < blend->count; i++)
        marked = marked && blend->members[i].mark_count;
    if (!marked) blend->cycle = 1;
    for (uint32_t i = 0; !marked && i < blend->count; i++) {
        mn_blend_member *member = &blend->members[i];
        if (blend->count > 1 && !locomotion_measure(reader, member)) return false;
        if (!mn_blend_mark_time(reader->load, member, blend->count > 1 ? reader->gait.footfall : member->clip->start))
            return false;
    }
    return true;
}

static bool locomotion_find_footfall(locomotion_reader *reader) {
    const mn_blend_member *walk = reader->blend->members;
    if (!locomotion_measure(reader, walk)) return false;
    double time = reader->gait.footfall;
    if (walk->mark_count && time < walk->marks[0]) time += walk->clip->end - walk->clip->start;
    for (uint32_t i = 0; i < walk->mark_count; i++)
        if (time >= walk->marks[i] && time < walk->marks[i + 1])
            reader->locomotion->footfall = i + (time - walk->marks[i]) / (walk->marks[i + 1] - walk->marks[i]);
    return true;
}

/* A set's own value, or else that of body.locomotion. */
static const mn_json *locomotion_owner(const locomotion_reader *reader, const mn_json *section, const char *key) {
    return mn_json_get(section, key) ? section : reader->whole;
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
    locomotion->turn_rate = mn_radians(mn_get_number(locomotion_owner(reader, section, "turn_rate"), "turn_rate",
                                                     fastest > 0.1f ? mn_degrees(fastest) : 200));
    for (int side = 0; side < 2; side++)
        if (locomotion->turn_speeds[side] <= 0.1f) locomotion->turn_speeds[side] = locomotion->turn_rate;
    return true;
}

static bool locomotion_read_set(locomotion_reader *reader, const mn_json *section, const char *name,
                                mn_locomotion *set) {
    mn_load *load = reader->load;
    const mn_json *idle = mn_json_require(load, section, "idle"), *walk = mn_json_require(load, section, "walk");
    const mn_json *run = mn_json_get(section, "run"), *strafes = mn_json_get(section, "strafes");
    set->blend = (mn_blend){.name = name, .members = MN_KEEP(load, 5 + mn_json_count(strafes), mn_blend_member)};
    reader->locomotion = set;
    reader->blend = &set->blend;
    if (!idle || !walk || !set->blend.members || !locomotion_read_gait(reader, walk) ||
        (run && !locomotion_read_gait(reader, run)) || !locomotion_read_strafes(reader, strafes) ||
        !locomotion_mark_gaits(reader))
        return false;

    set->idle = set->blend.count;
    set->acceleration =
        mn_get_float(locomotion_owner(reader, section, "acceleration"), "acceleration", 3 * set->blend.members[0].x);
    set->max_stride = mn_field_float(locomotion_owner(reader, section, "max_stride"), "max_stride");
    if (!locomotion_add(reader, idle, true) || !locomotion_read_turns(reader, section)) return false;
    bool matched = mn_json_get(reader->whole, "sets") || mn_json_get(section, "starts") ||
                   mn_json_get(section, "stops") || mn_json_get(section, "pivots");
    if ((matched && !locomotion_find_footfall(reader)) ||
        !mn_manoeuvres_read(load, reader->playback, section, mn_json_get(reader->whole, "air"), reader->gait.foot, set))
        return false;
    set->source = mn_playback_add_blend(load, reader->playback, &mn_playable_gaits, &set->blend);
    if (set->source >= 0) reader->playback->playables[set->source].most_clips += 2; /* The manoeuvres. */
    return set->source >= 0;
}

static bool locomotion_read_further_sets(locomotion_reader *reader, mn_locomotion_sets *sets) {
    MN_JSON_EACH(entry, mn_json_get(reader->whole, "sets")) {
        int32_t taken;
        const char *name = mn_keep_text(reader->load, entry->key);
        if (mn_playback_find_source(reader->playback, mien_name_of(entry->key), &taken))
            return mn_fail(reader->load, mn_json_key_where(entry), "the name \"%.200s\" is taken", entry->key);
        if (!name || !locomotion_read_set(reader, entry, name, &sets->items[sets->count++])) return false;
    }
    return true;
}

static const mn_air *locomotion_read_air(mn_load *load, mn_playback *playback, const mn_json *json) {
    mn_air *air = MN_KEEP(load, 1, mn_air);
    if (!air) return NULL;
    *air = (mn_air){.controller = mn_playback_add_controller(playback, &mn_air_controller),
                    .jump_height = mn_get_float(json, "jump_height", 0.5f * playback->height),
                    .step = mn_get_float(json, "step", 0.25f * playback->height),
                    .control = mn_field_float(json, "control"),
                    .grace = mn_field_float(json, "grace")};
    return air;
}

const mn_locomotion *mn_locomotion_read(mn_load *load, mn_playback *playback, const mn_json *section) {
    const mn_json *further = mn_json_get(section, "sets"), *air = mn_json_get(section, "air");
    if (mn_json_count(further) >= LOCOMOTION_MOST_SETS) {
        mn_load_fail(load, MIEN_ERROR_LIMIT, further->where, "there may be %d sets at most", LOCOMOTION_MOST_SETS - 1);
        return NULL;
    }
    mn_locomotion_sets *sets =
        mn_keep(load, 1, sizeof *sets + (1 + (size_t)mn_json_count(further)) * sizeof(mn_locomotion));
    int32_t layer = mn_playback_require_layer(load, playback, mn_json_get(section, "layer"));
    locomotion_reader reader = {.load = load, .playback = playback, .whole = section, .gait = {.foot = -1}};
    if (!sets || layer < 0 || !locomotion_read_set(&reader, section, "locomotion", &sets->items[sets->count++]) ||
        !locomotion_read_further_sets(&reader, sets))
        return NULL;

    uint32_t controller = mn_playback_add_controller(playback, &mn_walk_controller);
    for (uint32_t i = 0; i < sets->count; i++) {
        sets->items[i].controller = controller;
        sets->items[i].all = sets;
    }
    if (air) sets->air = locomotion_read_air(load, playback, air);
    sets->lead = mn_field_float(section, "lead");
    mn_bearing_find_bones(playback->model, sets);
    playback->main_layer = (uint32_t)layer;
    playback->layers[layer].first.source = sets->items->source;
    return mn_load_ok(load) ? sets->items : NULL;
}
