/* The keys of locomotion. */
#include "core/format.h"

/* clang-format off */
const mn_feature_keys mn_keys_locomotion = {
    .body = MN_KEYS(
        MN_OBJECT("locomotion", "The clips that take it where it is told to go.",
            MN_STRING("idle", "Standing still."),
            MN_STRING("walk", "A loop, with root motion or in place."),
            MN_STRING("run", "A faster loop."),
            MN_STRING("turn_left", "A loop that turns on the spot, toward +X."),
            MN_STRING("turn_right", "The same, toward -X."),
            MN_STRING("layer", "The layer that it and the interactions play on. Default: the first."),
            MN_NUMBER("turn_rate", "Degrees a second, at most. Default: that of the turn clips, or 200.", 1, 3600),
            MN_NUMBER("acceleration", "Metres a second squared. Default: three times the walk's speed.", 1e-3, 1e3))),
    .verbs = MN_KEYS(
        MN_VEC3("velocity", "Walks at this velocity, in metres a second."),
        MN_EITHER("walk_to", "Walks to a place: straight, unless the scene has navigation.", MN_STRING(NULL, "An actor, a prop or \"target\"."), MN_OBJECT(NULL, NULL,
            MN_EITHER("at", "Metres, of which y only picks navigation's floor; or a name.", MN_VEC3(NULL, NULL), MN_STRING(NULL, NULL)),
            MN_NUMBER("yaw", "Degrees to face on arrival. Default: as it comes.", -1e6, 1e6),
            MN_NUMBER("speed", "Metres a second. Default: the pace of its walk.", 0, 1e3)))),
};
/* clang-format on */
