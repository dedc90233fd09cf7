/* MN_TWICE compiles a static function, which `statement` calls, a second time for a processor with AVX2, and MN_BEST
 * picks the one to call. The bits are the same, but instructions with three operands need far fewer copies. */
#ifndef MN_BASE_TWICE_H
#define MN_BASE_TWICE_H

#include "base/lanes.h"

#if defined(MN_HAS_AVX2) && (defined(__GNUC__) || defined(__clang__)) && !defined(MIEN_NO_SIMD)
#define MN_TWICE(type, name, parameters, statement) \
    __attribute__((target("avx2"), flatten)) static type name##_with_avx2 parameters { statement; }
#define MN_BEST(can, name) ((can) ? name##_with_avx2 : (name))
#else
#define MN_TWICE(type, name, parameters, statement)
#define MN_BEST(can, name) ((void)(can), (name))
#endif

#endif
