/* For code in which the four lanes of wide.h take different branches. Its conditions are sets of lanes, which it
 * combines and tests as integers. */
#ifndef MN_BASE_WIDE_WHICH_H
#define MN_BASE_WIDE_WHICH_H

#include "base/wide.h"

/* A bit for each lane, with lane 0 lowest. Higher bits mean nothing. */
typedef uint32_t mn_which;

#define MN_ALL_LANES 15U

#define mn_w_which_less MN_FOUR_SET(which_less)

MN_FOUR mn_wide mn_w_where(mn_which lanes, mn_wide yes, mn_wide no) {
    static const float chosen[16][4] = {
        {0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 0}, {1, 0, 1, 0}, {0, 1, 1, 0}, {1, 1, 1, 0},
        {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1}, {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}};
    return mn_w_if_less(mn_w(0), mn_w_load(chosen[lanes & MN_ALL_LANES]), yes, no);
}

MN_FOUR mn_wide3 mn_w3_where(mn_which lanes, mn_wide3 yes, mn_wide3 no) {
    return (mn_wide3){mn_w_where(lanes, yes.x, no.x), mn_w_where(lanes, yes.y, no.y), mn_w_where(lanes, yes.z, no.z)};
}

MN_FOUR mn_wide4 mn_w4_where(mn_which lanes, mn_wide4 yes, mn_wide4 no) {
    return (mn_wide4){mn_w3_where(lanes, yes.v, no.v), mn_w_where(lanes, yes.w, no.w)};
}

#endif
