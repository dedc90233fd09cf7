#include "pose/tween.h"

#include "base/lanes_avx2.h"
#include "base/wide.h"

#define TWEEN(name) MN_WIDE_SET(tween_##name)

#include "pose/tween_lanes.h"

/* clang-format off */
#ifdef MN_HAS_EIGHT
#include "base/wide_eight.h"
#include "pose/tween_lanes.h"
#include "base/wide_four.h"
#endif
/* clang-format on */

void mn_pose_tween(const mn_pose *pose, const mn_pose *toward, float share) {
#ifdef MN_HAS_EIGHT
    if (mn_pose_lane_count(pose->skeleton) == 8) {
        mn_avx2_tween_pose(pose, toward, share);
        return;
    }
#endif
    TWEEN(pose)(pose, toward, share);
}
