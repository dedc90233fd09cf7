/* Import: a clip's packed track groups. The keyframes are first assembled in memory that is thrown away, with room
 * for any widths, for the rate control to sample. */
#include <string.h>

#include "base/maths.h"
#include "pose/keyframes_builder.h"
#include "pose/packed_group.h"

/* A vector that goes further than this many times its least error would need more bits than a lane has. */
#define PACKED_WIDEST_VECTOR 16000

typedef struct packed_plan {
    const mn_skeleton *skeleton;
    const mn_raw_clip *raw;
    mn_track_choice tracks; /* The vectors that stay floats come first, and the constant ones last. */
    uint32_t float_vectors;
    mn_packed_group *groups; /* Those that turn, and then the vectors'. */
    mn_packed_group *stills;
    uint32_t turning, count, still_count, rotation_groups;
} packed_plan;

static bool packed_stays_float(const mn_layout *layout, const mn_chosen_track *track) {
    const mn_raw_track *raw = track->raw;
    float furthest = 0, least = mn_packed_tolerance(layout) / layout->size;
    for (uint32_t key = 1; track->moves && key < raw->key_count; key++)
        for (int i = 0; i < 3; i++) furthest = mn_max(furthest, fabsf(mn_raw_key(raw, key)[i] - mn_raw_key(raw, 0)[i]));
    return furthest >
           PACKED_WIDEST_VECTOR * least * (raw->path == MN_TRACK_SCALE ? 1 : layout->tolerances[raw->node].span);
}

static bool packed_sort_vectors(mn_load *load, packed_plan *plan) {
    mn_chosen_track *sorted = MN_SCRATCH(load, plan->tracks.vector_count, mn_chosen_track), *next = sorted;
    for (int pass = 0; sorted && pass < 3; pass++) {
        for (uint32_t i = 0; i < plan->tracks.vector_count; i++) {
            const mn_chosen_track *track = &plan->tracks.vectors[i];
            if (pass == (!track->moves ? 2 : !packed_stays_float(plan->skeleton->layout, track))) *next++ = *track;
        }
        if (pass == 0) plan->float_vectors = (uint32_t)(next - sorted);
    }
    plan->tracks.vectors = sorted;
    return sorted != NULL;
}

static bool packed_plan_groups(mn_load *load, packed_plan *plan) {
    const mn_layout *layout = plan->skeleton->layout;
    const mn_track_choice *tracks = &plan->tracks;
    size_t rotations = tracks->rotation_count < layout->group_count ? tracks->rotation_count : layout->group_count;
    plan->groups = MN_SCRATCH(load, rotations + tracks->vector_count / MN_GROUP + 1, mn_packed_group);
    plan->stills = MN_SCRATCH(load, rotations, mn_packed_group);
    if (!plan->groups || !plan->stills) return false;
    const mn_packed_group blank = {
        .source = {.load = load, .start = plan->raw->start, .end = mn_max(plan->raw->start, plan->raw->end)}};
    for (uint32_t first = 0; first < tracks->rotation_count;) {
        mn_packed_group group = blank;
        group.group = mn_keyframes_take_rotations(layout, tracks, &first, &group.source, &group.centre);
        plan->rotation_groups = group.group + 1;
        if (!mn_packed_group_build(&group)) return false;
        *(group.source.lane_count ? &plan->groups[plan->count++] : &plan->stills[plan->still_count++]) = group;
    }
    plan->turning = plan->count;
    for (uint32_t next = plan->float_vectors; next < tracks->vector_count;) {
        mn_packed_group *group = &plan->groups[plan->count++];
        *group = blank;
        for (uint32_t lane = 0; lane < MN_GROUP && next < tracks->vector_count; lane++) {
            const mn_chosen_track *track = &tracks->vectors[next++];
            if (track->moves)
                group->source.lanes[group->source.lane_count++] =
                    (mn_track_group_lane){track->raw, track->tolerance, lane};
            else
                mn_raw_track_value(track->raw, (mn_key_place){0, 0}, group->centre.lane[lane]);
        }
        if (!mn_packed_group_build(group)) return false;
    }
    return true;
}

/* At `*next`, which it moves on. */
static bool packed_place(mn_keyframes_builder *builder, mn_packed_group *group, uint32_t index, char **next,
                         bool greatest) {
    builder->keys[index] = group->head = *next;
    *next += mn_packed_group_size(group, greatest);
    mn_packed_group_write(group);
    return group->source.lane_count == 0 || mn_keyframes_time(builder, &group->source, index);
}

static const mn_keyframes *packed_assemble(mn_load *load, packed_plan *plan, bool greatest) {
    mn_keyframes_builder builder;
    if (!mn_keyframes_begin(&builder, load, plan->skeleton->layout, plan->raw)) return NULL;
    mn_keyframes *frames = builder.frames;
    builder.tracks = plan->tracks;
    frames->packed = true;
    frames->rotation_count = plan->turning;
    frames->rotation_groups = plan->rotation_groups;
    frames->still_count = plan->still_count;
    frames->vector_count = plan->float_vectors;
    frames->packed_vector_count = plan->tracks.vector_count - plan->float_vectors;
    uint32_t *groups = mn_keyframes_keep(load, frames, (size_t)plan->turning + plan->still_count, sizeof *groups);
    mn_packed_quats *stills = mn_keyframes_keep(load, frames, plan->still_count, sizeof *stills);
    size_t size = MN_PACKED_TRAIL;
    for (uint32_t i = 0; i < plan->count; i++) size += mn_packed_group_size(&plan->groups[i], greatest);
    char *next = mn_keyframes_keep(load, frames, size, 1);
    if (!groups || !stills || !next || !mn_keyframes_make_tables(&builder)) return NULL;
    frames->groups = groups;
    frames->stills = stills;
    for (uint32_t i = 0; i < plan->turning; i++) {
        *groups++ = plan->groups[i].group;
        if (!packed_place(&builder, &plan->groups[i], i, &next, greatest)) return NULL;
    }
    for (uint32_t i = 0; i < plan->still_count; i++) {
        *groups++ = plan->stills[i].group;
        stills[i] = plan->stills[i].quats;
    }
    for (uint32_t i = 0; i < plan->tracks.vector_count; i++) {
        mn_keyframes_aim(&builder, &plan->tracks.vectors[i], i);
        if (i < plan->float_vectors && !mn_keyframes_build_vector(&builder, &plan->tracks.vectors[i], i)) return NULL;
    }
    for (uint32_t i = plan->turning; i < plan->count; i++)
        if (!packed_place(&builder, &plan->groups[i], plan->float_vectors + i, &next, greatest)) return NULL;
    return mn_keyframes_end(&builder, plan->raw) ? frames : NULL;
}

const mn_keyframes *mn_keyframes_pack(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw) {
    if (skeleton->count == 0 || !(skeleton->layout->size > 0)) return NULL;
    mn_load work;
    mn_load_begin_aside(&work, load);
    packed_plan plan = {.skeleton = skeleton, .raw = raw};
    bool planned = mn_choose_tracks(&work, skeleton, raw, &plan.tracks) && packed_sort_vectors(&work, &plan) &&
                   packed_plan_groups(&work, &plan);
    const mn_keyframes *trial = planned ? packed_assemble(&work, &plan, true) : NULL;
    bool fits = trial && mn_packed_fit(&work, skeleton, raw, trial, plan.groups, plan.count);
    /* With very few keys, the heads outweigh what they save. */
    work.desc.pack_clips = false;
    const mn_keyframes *packed = fits ? packed_assemble(&work, &plan, false) : NULL;
    const mn_keyframes *fast = packed ? mn_keyframes_build(&work, skeleton, raw) : NULL;
    const mn_keyframes *frames = fast && packed->bytes < fast->bytes ? packed_assemble(load, &plan, false) : NULL;
    mn_load_end_aside(&work, load);
    return frames;
}
