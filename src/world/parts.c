#include "world/part.h"

const mn_part *const mn_parts[MN_PART_COUNT] = {
    [MN_PART_ACTION] = &mn_part_action,       [MN_PART_DIRECTOR] = &mn_part_director,
    [MN_PART_BRAIN] = &mn_part_brain,         [MN_PART_MIXERS] = &mn_part_mixers,
    [MN_PART_BINDINGS] = &mn_part_bindings,   [MN_PART_MOTION] = &mn_part_motion,
    [MN_PART_ANIMATORS] = &mn_part_animators, [MN_PART_RAGDOLL] = &mn_part_ragdoll,
    [MN_PART_SPRINGS] = &mn_part_springs,     [MN_PART_CAMERAS] = &mn_part_cameras};
