/* How the kernels arrange a skeleton. */
#ifndef MN_LAYOUT_H
#define MN_LAYOUT_H

#include "anim/pose.h"

typedef struct mn_layout {
    uint32_t count;
} mn_layout;

const mn_layout *mn_layout_build(mn_load *load, const mn_skeleton *skeleton);

#endif
