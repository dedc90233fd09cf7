#include "pose/track_choice.h"

#include <string.h>

#include "base/vector.h"
#include "pose/track_group.h"

/* Angles below which there is nothing to gain: the rounding of 16 bits, and of a float. */
#define CHOICE_PACKED_ANGLE 3e-5f
#define CHOICE_FLOAT_ANGLE 1e-6f

static void choice_rest_value(const mn_skeleton *skeleton, uint32_t node, mn_track_path path, float value[4]) {
    const mien_transform *rest = &skeleton->rest[node];
    mien_vec3 vector = path == MN_TRACK_SCALE ? rest->scale : rest->translation;
    mien_quat any = {vector.x, vector.y, vector.z, 0};
    if (path == MN_TRACK_ROTATION) any = mn_quat_normalize(rest->rotation);
    memcpy(value, &any, sizeof any);
}

/* The furthest that a track's keys go from its first, squared. A spline is probed between its keys, with a margin. */
static float choice_spread(const mn_raw_track *track, const float first[4], float tolerance) {
    float furthest = 0;
    bool rotation = track->path == MN_TRACK_ROTATION;
    for (uint32_t key = 1; key < track->key_count; key++) {
        float value[4] = {0};
        mn_raw_track_value(track, (mn_key_place){key, 0}, value);
        furthest = mn_max(furthest, mn_track_group_distance(first, value, rotation));
        for (int third = 1; track->mode == MN_KEYS_CUBIC && third < 3; third++) {
            mn_raw_track_value(track, (mn_key_place){key - 1, third / 3.0}, value);
            furthest = mn_max(furthest, 2 * mn_track_group_distance(first, value, rotation));
        }
        if (rotation && furthest > tolerance * tolerance) break;
    }
    return furthest;
}

/* The largest number in a vector's keys. */
static float choice_magnitude(const mn_raw_track *track) {
    float largest = 0;
    for (uint32_t key = 0; key < track->key_count; key++)
        for (int i = 0; i < 3; i++) largest = mn_max(largest, fabsf(mn_raw_key(track, key)[i]));
    return largest;
}

/* Whether any bone grows to twice its length or size, or by the size of the whole figure. */
static bool choice_stretches(const mn_skeleton *skeleton, const mn_raw_clip *raw) {
    for (uint32_t i = 0; i < raw->track_count; i++) {
        const mn_raw_track *track = &raw->tracks[i];
        if (track->path != MN_TRACK_TRANSLATION && track->path != MN_TRACK_SCALE) continue;
        float rest[4];
        choice_rest_value(skeleton, track->node, track->path, rest);
        float usual = 2 * mn_max(fabsf(rest[0]), mn_max(fabsf(rest[1]), fabsf(rest[2])));
        if (track->path == MN_TRACK_TRANSLATION) usual += skeleton->layout->tolerances[track->node].span;
        if (choice_magnitude(track) > usual) return true;
    }
    return false;
}

/* A clip that `stretches` changes the figure's proportions, on which the layout's tolerances rest. */
static float choice_tolerance(const mn_layout *layout, const mn_raw_track *track, bool stretches) {
    mn_tolerance tolerance = layout->tolerances[track->node];
    float finest = layout->deep ? CHOICE_FLOAT_ANGLE : CHOICE_PACKED_ANGLE;
    float angle = stretches ? mn_min(tolerance.angle, CHOICE_PACKED_ANGLE) : tolerance.angle;
    if (track->path == MN_TRACK_ROTATION) return mn_max(angle, finest) / 2;
    float magnitude = choice_magnitude(track), rounding = mn_max(magnitude * 4e-7f, 1e-15f);
    if (track->path == MN_TRACK_SCALE) return mn_max(magnitude * angle / 4, rounding);
    return mn_max(stretches ? mn_min(tolerance.shift, magnitude * angle) : tolerance.shift, rounding);
}

static bool choice_slot_before(const void *a, const void *b) {
    return ((const mn_chosen_track *)a)->slot < ((const mn_chosen_track *)b)->slot;
}

static bool choice_moving_before(const void *first, const void *second) {
    const mn_chosen_track *a = first, *b = second;
    return a->moves != b->moves ? a->moves : a->raw > b->raw;
}

bool mn_choose_tracks(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw, mn_track_choice *choice) {
    mn_chosen_track *tracks = MN_SCRATCH(load, raw->track_count, mn_chosen_track);
    if (!tracks) return false;
    *choice = (mn_track_choice){.rotations = tracks, .vectors = tracks + raw->track_count};
    bool stretches = choice_stretches(skeleton, raw), may_overflow = stretches;
    for (const mn_raw_track *each = raw->tracks; each != raw->tracks + raw->track_count; each++) {
        if (each->path == MN_TRACK_WEIGHTS || (skeleton->flags[each->node] & MN_NODE_EVENT)) continue;
        bool rotation = each->path == MN_TRACK_ROTATION;
        mn_chosen_track track = {each, skeleton->layout->node_slots[each->node],
                                 choice_tolerance(skeleton->layout, each, stretches), false};
        float first[4] = {0}, rest[4], squared = track.tolerance * track.tolerance;
        mn_raw_track_value(each, (mn_key_place){0, 0}, first);
        choice_rest_value(skeleton, each->node, each->path, rest);
        float spread = choice_spread(each, first, track.tolerance);
        track.moves = spread > squared;
        if (!track.moves && 2 * (spread + mn_track_group_distance(first, rest, rotation)) < squared) continue;
        may_overflow |= each->path == MN_TRACK_SCALE || (!rotation && each->mode == MN_KEYS_CUBIC);
        if (rotation)
            choice->rotations[choice->rotation_count++] = track;
        else
            *--choice->vectors = track;
        choice->vector_count += !rotation;
    }
    mn_sort(choice->rotations, choice->rotation_count, sizeof *tracks, choice_slot_before);
    mn_sort(choice->vectors, choice->vector_count, sizeof *tracks, choice_moving_before);
    return !may_overflow || mn_check_extent(load, skeleton, raw);
}
