#include "base/lanes_plain.h"
#include "pose/kernel.h"

#define MN_KERNEL_NAME "plain"
#define MN_LANES(name) mn_plain_##name
#define MN_QUAD(name) mn_plain_##name
#define MN_LANE_COUNT 4
#define MN_LANE_TARGET
#include "pose/kernel_body.h"
