/* Import: which of a clip's tracks change the pose, and how closely each must be followed. */
#ifndef MN_POSE_TRACK_CHOICE_H
#define MN_POSE_TRACK_CHOICE_H

#include "pose/raw_clip.h"

typedef struct mn_chosen_track {
    const mn_raw_track *raw;
    uint32_t slot;
    float tolerance; /* As in mn_track_group_lane. */
    bool moves;      /* Else it holds its first key. */
} mn_chosen_track;

/* In scratch memory. */
typedef struct mn_track_choice {
    mn_chosen_track *rotations; /* By slot. */
    mn_chosen_track *vectors;
    uint32_t rotation_count, vector_count;
} mn_track_choice;

/* Leaves out the tracks that only repeat the rest pose, as exporters write for every bone. */
bool mn_choose_tracks(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw, mn_track_choice *choice);

#endif
