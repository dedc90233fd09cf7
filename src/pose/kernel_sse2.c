#include "base/lanes_sse2.h"
#include "pose/kernel.h"

#ifdef MN_HAS_SSE2
#define MN_KERNEL_NAME "sse2"
#define MN_LANES(name) mn_sse2_##name
#define MN_QUAD(name) mn_sse2_##name
#define MN_LANE_COUNT 4
#define MN_LANE_TARGET
#include "pose/kernel_body.h"
#endif
