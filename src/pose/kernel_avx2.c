#include "base/lanes_avx2.h"
#include "pose/kernel.h"

#ifdef MN_HAS_AVX2
#define MN_KERNEL_NAME "avx2"
#define MN_LANES(name) mn_avx2_##name
#define MN_QUAD(name) mn_sse2_##name
#define MN_LANE_COUNT 8
#define MN_LANE_TARGET MN_AVX2_TARGET
#include "pose/kernel_body.h"
#endif
