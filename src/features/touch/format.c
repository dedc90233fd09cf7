/* The keys of a body's regions, and of a touch. */
#include "core/format.h"

/* clang-format off */
const mn_feature_keys mn_keys_touch = {
    .body = MN_KEYS(
        MN_NAME_MAP("regions", "Parts of the body that a touch tells apart. \"head\", \"tail\", \"arms\", \"legs\", "
                    "\"belly\" and \"back\" are guessed, unless they are given here.", MN_OBJECT(NULL, NULL,
            MN_LIST("bones", "It covers their skin and that of the bones below, down to the next region's.", 1, 256,
                MN_STRING(NULL, NULL)),
            MN_KEYWORD_OR("side", "all", "Only the half of that skin which faces this way at rest.",
                "all", "front", "back", "top", "under", "left", "right"),
            MN_NUMBER("radius", "Only the skin within this many metres of `at`.", 1e-4, 1e6),
            MN_VEC3_OR("at", (0, 0, 0), "Metres from each bone, along the character's axes at rest.")))),
    .verbs = MN_KEYS(
        MN_OBJECT("touch", "A stimulus at a place on the body.",
            MN_STRING("stimulus", "Its name."),
            MN_NUMBER_OR("amount", 1, "Times the stimulus as written.", -1e6, 1e6),
            MN_VEC3("at", "A point in the world, whose nearest skin is touched."),
            MN_STRING("region", "Or a region, by name."),
            MN_STRING("by", "The actor who touches, whom this one learns to like or dislike."))),
};
/* clang-format on */
