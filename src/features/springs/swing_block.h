/* The lanes that swing.h works on. No include guard: swing.c includes it for each width. */

/* A bone after a tick. */
typedef struct SWING(moment) {
    mn_wide3 tail;
    mn_wide3 aim; /* Its direction, turned along with the anchor from where that was then to where it is now. */
} SWING(moment);

typedef struct SWING(bone) {
    /* In the animated pose, in model space. */
    mn_wide34 matrix;
    mn_wide3 direction;
    mn_wide3 gap;  /* From its tail to the next bone's head. */
    mn_wide apart; /* Above 0 where that is more than rounding. */
    mn_wide3 push; /* What gravity and wind add in a tick. */
    mn_wide length;
    mn_wide3 ground, up; /* `up` is zero if there is no ground in reach. */
    /* Its state: MN_SPRING_ROW_FLOATS. Each tick replaces the older of the two, and a step's last replaces the second.
     */
    SWING(moment) moments[2];
} SWING(bone);

_Static_assert(sizeof(SWING(bone)) <= MN_SWING_BONE_SIZE, "the scratch memory holds a row");

typedef struct SWING(frame) {
    mn_wide3 position;
    mn_wide4 rotation;
} SWING(frame);

/* As many of a group's lanes as the processor has. */
typedef struct SWING(block) {
    SWING(frame) anchor; /* The first bones, as animated. */
    /* At the start of the step: where they were, and the turn to how they were from how they are. */
    mn_wide3 start;
    mn_wide4 lag;
    mn_wide3 root; /* Where they were at the last tick. */
    const mn_spring_job *job;
    const mn_spring_group *group;
    SWING(bone) * bones;
    size_t lane;
} SWING(block);

/* The state of a block's lower four lanes and of its upper. In a group of four they are the same, and the lower is
 * kept. */
typedef struct SWING(state) {
    float *low, *high;
} SWING(state);

MN_WIDE mn_wide3 SWING(load3)(const float (*parts)[MN_SPRING_LANES], size_t lane) {
    return (mn_wide3){mn_w_load(parts[0] + lane), mn_w_load(parts[1] + lane), mn_w_load(parts[2] + lane)};
}

/* `at` counts the floats of one lane. */
MN_WIDE mn_wide SWING(recall)(SWING(state) state, size_t at) {
    return mn_w_gather(state.low + 4 * at, state.high + 4 * at);
}

MN_WIDE void SWING(keep)(SWING(state) state, size_t at, mn_wide a) {
    mn_w_scatter(state.low + 4 * at, state.high + 4 * at, a);
}

MN_WIDE mn_wide3 SWING(recall3)(SWING(state) state, size_t at) {
    return (mn_wide3){SWING(recall)(state, at), SWING(recall)(state, at + 1), SWING(recall)(state, at + 2)};
}

MN_WIDE void SWING(keep3)(SWING(state) state, size_t at, mn_wide3 a) {
    SWING(keep)(state, at, a.x);
    SWING(keep)(state, at + 1, a.y);
    SWING(keep)(state, at + 2, a.z);
}

MN_WIDE SWING(state) SWING(past)(SWING(state) state, size_t floats) {
    return (SWING(state)){state.low + 4 * floats, state.high + 4 * floats};
}

/* How many of the block's lanes have a link of their own in a row. */
MN_WIDE uint32_t SWING(lanes_used)(const SWING(block) * block, const mn_spring_row *row) {
    size_t count = row->count > block->lane ? row->count - block->lane : 0, most = sizeof(mn_wide) / sizeof(float);
    return (uint32_t)(count < most ? count : most);
}
