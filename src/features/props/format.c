/* The keys of props, interactions and warps. */
#include "features/playback/format.h"

/* clang-format off */
const mn_feature_keys mn_keys_props = {
    .body = MN_KEYS(
        MN_MAP("interactions", "What each interaction that a prop may name means for this body.", MN_OBJECT(NULL, NULL,
            MN_STRING("clip", "One clip for all of it, which holds in its `loop` range."),
            MN_STRING("enter", "Or up to three: the way in,"),
            MN_STRING("hold", "a loop,"),
            MN_STRING("exit", "and the way out."),
            MN_NUMBER_OR("within", 0.5, "This near its mark, in metres, it warps without walking first.", 0, 1e3),
            MN_NUMBER_OR("within_angle", 45, "The same in degrees.", 0, 180))),
        MN_OBJECT("warp_limit", "A larger warp than this is refused.",
            MN_NUMBER_OR("distance", 1.5, "Metres.", 0, 1e6),
            MN_NUMBER_OR("angle", 120, "Degrees.", 0, 180))),
    .scene = MN_KEYS(
        MN_MAP("props", "Things that actors use, by name.", MN_OBJECT(NULL, NULL,
            MN_INCLUDE(mn_format_place),
            MN_STRING("interaction", "A key of each user's body.interactions."),
            MN_USE("exit", "Where its user stands afterwards, in the prop's frame.", mn_format_place),
            MN_OBJECT("trigger", "A box grown by a radius, in the prop's frame, that reports who comes and goes.",
                MN_VEC3_OR("at", (0, 0, 0), "Its centre."),
                MN_LIST_OR("size", (0, 0, 0), "Of the box, in metres.", 3, 3, MN_NUMBER(NULL, NULL, 0, 1e6)),
                MN_NUMBER_OR("radius", 0, "Metres.", 0, 1e6)),
            MN_LIST("tags", "What it is to actors, such as \"toy\".", 0, 64, MN_STRING(NULL, NULL)),
            MN_PATH("model", "A model to draw for it."),
            MN_NUMBER_OR("scale", 1, "Of that model.", 1e-4, 1e4)))),
    .verbs = MN_KEYS(
        MN_EITHER("warp", "Where the warp point of the layer's clip is to land; false stops the warp.",
            MN_USE(NULL, NULL, mn_format_place), MN_BOOL(NULL, NULL)),
        MN_STRING("use", "Walks to a prop and uses it."),
        MN_BOOL("leave", "Leaves the prop that it is using."),
        MN_OBJECT("move_prop", "Puts a prop somewhere else.", MN_STRING("prop", "Its name."), MN_INCLUDE(mn_format_place)),
        MN_STRING("remove_prop", "Destroys a prop.")),
};
/* clang-format on */
