/* The choice of a kernel. */
#include "pose/kernel.h"

#if defined(MN_HAS_AVX2) && (defined(__GNUC__) || defined(__clang__))
#include <cpuid.h>
#elif defined(MN_HAS_AVX2)
#include <intrin.h>
#endif

#ifdef MN_HAS_AVX2
/* The processor must have AVX2, and the system must save its registers. */
static bool kernel_avx2_runs(void) {
    enum { SAVES_AND_AVX = 3 << 27, AVX2 = 1 << 5, WIDE_STATE = 6 };
#if defined(__GNUC__) || defined(__clang__)
    unsigned a, b, c, d;
    /* Each question is slow in a virtual machine. Any processor with AVX has leaf 13, and so leaf 7. */
    __cpuid(1, a, b, c, d);
    if ((c & SAVES_AND_AVX) != SAVES_AND_AVX) return false;
    __cpuid_count(7, 0, a, b, c, d);
    if (!(b & AVX2)) return false;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & WIDE_STATE) == WIDE_STATE;
#else
    int most[4], basic[4], extended[4];
    __cpuid(most, 0);
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    return most[0] >= 7 && (basic[2] & SAVES_AND_AVX) == SAVES_AND_AVX && (extended[1] & AVX2) &&
           (_xgetbv(0) & WIDE_STATE) == WIDE_STATE;
#endif
}
#endif

static const mn_kernel *kernel_at(uint32_t index) {
#ifdef MN_HAS_AVX2
    if (kernel_avx2_runs() && index-- == 0) return &mn_avx2_kernel;
#endif
#if defined(MN_HAS_SSE2)
    if (index-- == 0) return &mn_sse2_kernel;
#elif defined(MN_HAS_NEON)
    if (index-- == 0) return &mn_neon_kernel;
#elif defined(MN_HAS_WASM)
    if (index-- == 0) return &mn_wasm_kernel;
#endif
    return index == 0 ? &mn_plain_kernel : NULL;
}

#define KERNEL_PASTED(set) mn_##set##_kernel
#define KERNEL_NAMED(set) KERNEL_PASTED(set)

const mn_kernel *mn_kernel_best(void) {
#ifdef MIEN_KERNEL
    return &KERNEL_NAMED(MIEN_KERNEL);
#else
    return kernel_at(0);
#endif
}

const char *mn_pose_kernel_name(uint32_t index) {
    const mn_kernel *kernel = kernel_at(index);
    return kernel ? kernel->name : NULL;
}

bool mn_pose_use_kernel(const mn_skeleton *skeleton, const char *name) {
    for (uint32_t i = 0;; i++) {
        const mn_kernel *kernel = kernel_at(i);
        if (!kernel) return false;
        if (strcmp(kernel->name, name) != 0) continue;
        ((mn_layout *)skeleton->layout)->kernel = kernel;
        return true;
    }
}
