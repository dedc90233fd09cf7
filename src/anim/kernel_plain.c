#include "anim/kernel.h"
#include "base/lanes_plain.h"

#define MN_KERNEL_NAME "plain"
#define MN_LANES(name) mn_plain_##name
#define MN_QUAD(name) mn_plain_##name
#define MN_LANE_COUNT 4
#define MN_LANE_TARGET
#include "anim/kernel_body.h"
