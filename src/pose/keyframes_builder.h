/* Import: the steps of building keyframes that the fast layout and the packed one share. */
#ifndef MN_POSE_KEYFRAMES_BUILDER_H
#define MN_POSE_KEYFRAMES_BUILDER_H

#include "pose/track_choice.h"
#include "pose/track_group.h"

typedef struct mn_keyframes_builder {
    mn_load *load;
    const mn_layout *layout;
    mn_keyframes *frames;
    mn_track_choice tracks;
    float *rates;
    int32_t *clocks; /* For each track group: 0, or its rate counted from 1, or its key times counted down from -1. */
    const void **keys;
    mn_vector_target *targets;
    mn_key_times *key_times;
    mn_track_group track_group;
} mn_keyframes_builder;

/* In the order of use. Between the first two, the caller sets `tracks` and the frames' counts. */
bool mn_keyframes_begin(mn_keyframes_builder *builder, mn_load *load, const mn_layout *layout, const mn_raw_clip *raw);
bool mn_keyframes_make_tables(mn_keyframes_builder *builder);
/* Notes the timing of a track group that has been built. */
bool mn_keyframes_time(mn_keyframes_builder *builder, const mn_track_group *track_group, uint32_t index);
/* Sets the nth target. */
void mn_keyframes_aim(mn_keyframes_builder *builder, const mn_chosen_track *track, uint32_t nth);
/* Builds the nth track group of one vector, with its target. */
bool mn_keyframes_build_vector(mn_keyframes_builder *builder, const mn_chosen_track *track, uint32_t nth);
bool mn_keyframes_end(mn_keyframes_builder *builder, const mn_raw_clip *raw);

/* Starts a track group from the sorted rotation tracks, from `*first`, that share a group, and moves `*first` past
 * them. Lanes that do not move get their values in `constant`. Returns the group. */
uint32_t mn_keyframes_take_rotations(const mn_layout *layout, const mn_track_choice *tracks, uint32_t *first,
                                     mn_track_group *track_group, mn_track_group_key *constant);

#endif
