/* swing.h, for each width. No lane depends on another, so all widths give the same bits. */
#include "base/lanes_avx2.h"
#include "base/wide.h"
#include "features/springs/spring_job.h"

/* Putting a tail back at its bone's length may take it into a collider again, so a push is tried so many times. */
enum { SWING_ROUNDS = 3 };

/* Where things are among the floats of a lane's state: for the anchor, and in each of a row's two moments. */
enum { SWING_POSITION = 0, SWING_ROTATION = 3, SWING_ROOT = 7 };
enum { SWING_TAIL = 0, SWING_AIM = 3, SWING_MOMENT = 6 };

#define SWING(name) MN_WIDE_SET(swing_##name)

/* clang-format off */
#include "features/springs/swing_block.h"
#include "features/springs/swing_collide.h"
#include "features/springs/swing.h"
#ifdef MN_HAS_EIGHT
#include "base/wide_eight.h"
#include "features/springs/swing_block.h"
#include "features/springs/swing_collide.h"
#include "features/springs/swing.h"
#include "base/wide_four.h"
#endif
/* clang-format on */

void mn_spring_swing(const mn_spring_job *job, const mn_spring_group *group, float *state) {
#ifdef MN_HAS_EIGHT
    if (mn_pose_lane_count(job->pose->skeleton) == 8) {
        mn_avx2_swing_group(job, group, state);
        return;
    }
#endif
    SWING(group)(job, group, state);
}
