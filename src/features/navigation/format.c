/* The keys of navigation. */
#include "core/format.h"

/* clang-format off */
const mn_feature_keys mn_keys_navigation = {
    .body = MN_KEYS(
        MN_NUMBER("radius", "Metres that navigation keeps round it. At 0 it takes no part: it walks straight, and "
                            "nobody avoids it. Default: from the model.", 0, 1e3),
        MN_NUMBER("height", "Metres of headroom that it needs. Default: the model's.", 1e-3, 1e4),
        MN_NUMBER("max_step", "Metres that it steps up or down. Default: a fifth of its height.", 0, 1e3),
        MN_NUMBER_OR("max_slope", 45, "Degrees: the steepest ground that it walks on.", 0, 80)),
    .scene = MN_KEYS(
        MN_OBJECT("navigation", "Makes actors walk round things and round each other. {} is enough.",
            MN_INTEGER("max_cells", "That one search may look at. A cell is 1.25 radii wide. Default: the world's, 65,536.",
                       256, 4194304),
            MN_INTEGER("budget", "Cells' worth of searching in each 1/30 s. Default: the world's, 2,048.", 16, 1e9))),
};
/* clang-format on */
