/* From here until wide_four.h, the names of wide.h are for eight lanes. Only under MN_HAS_EIGHT; no include guard. */
#undef MN_WIDE_SET
#undef MN_WIDE
#undef MN_WIDE_TARGET
#define MN_WIDE_SET(name) mn_avx2_##name
#define MN_WIDE MN_AVX2
#define MN_WIDE_TARGET MN_AVX2_TARGET

#ifndef MN_WIDE_EIGHT_DEFINED
#define MN_WIDE_EIGHT_DEFINED
#include "base/wide_maths.h"
#endif
