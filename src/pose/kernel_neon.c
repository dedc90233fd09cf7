#include "base/lanes_neon.h"
#include "pose/kernel.h"

#ifdef MN_HAS_NEON
#define MN_KERNEL_NAME "neon"
#define MN_LANES(name) mn_neon_##name
#define MN_QUAD(name) mn_neon_##name
#define MN_LANE_COUNT 4
#define MN_LANE_TARGET
#include "pose/kernel_body.h"
#endif
