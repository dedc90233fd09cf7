#include "base/lanes_avx2.h"
#include "pose/branches.h"
#include "pose/kernel.h"

#ifdef MN_HAS_AVX2
#define MN_KERNEL_NAME "avx2"
#define MN_LANES(name) mn_avx2_##name
#define MN_QUAD(name) mn_sse2_##name
#define MN_LANE_COUNT 8
#define MN_LANE_TARGET MN_AVX2_TARGET
#include "pose/kernel_body.h"

/* A transpose leaves the local matrices of lanes i and i + 4 in the halves of the same registers, where they are used.
 */
MN_AVX2_TARGET void mn_avx2_compose_pairs(const mn_pose *pose, const mn_branches *branches) {
    const float *locals = (const float *)pose->locals;
    float *out = (float *)pose->matrices;
    __m256 held[3];
    MN_EACH_OF_THREE(row) held[row] = mn_avx2_splat(0);
    size_t left = branches->pair_count;
    for (const mn_node_pairs *block = branches->pairs;; block++) {
        __m256 translation[4], q[4], scale[4], m[3][4];
        MN_EACH_OF_FOUR(i) {
            const float *low = locals + block->locals[i], *high = locals + block->locals[i + 4];
            translation[i] = mn_avx2_gather(low, high);
            q[i] = mn_avx2_gather(low + 3, high + 3);
            scale[i] = mn_avx2_gather(low + 6, high + 6);
        }
        mn_avx2_block_local_matrices(m, translation, q, scale);
        MN_EACH_OF_THREE(row) mn_avx2_transpose(m[row]);
        MN_EACH_OF_FOUR(i) {
            if (!block->held[i]) {
                const float *low = out + block->parents[i], *high = out + block->parents[i + 4];
                MN_EACH_OF_THREE(row) held[row] = mn_avx2_gather(low + 4 * row, high + 4 * row);
            }
            float *low = out + block->matrices[i], *high = out + block->matrices[i + 4];
            MN_EACH_OF_THREE(row) {
                held[row] = mn_avx2_row(held[row], m[0][i], m[1][i], m[2][i]);
                mn_avx2_scatter(low + 4 * row, high + 4 * row, held[row]);
            }
            if (--left == 0) return;
        }
    }
}
#endif
