/* The keys of locomotion. */
#include "core/format.h"

/* clang-format off */
#define LOCOMOTION_CLIPS(key, doc) MN_LIST(key, doc, 1, 16, MN_STRING(NULL, NULL))

static const mn_format locomotion_set_format = MN_KEYS(
    MN_STRING("idle", "Standing still."),
    MN_STRING("walk", "A loop, with root motion or in place."),
    MN_STRING("run", "A faster loop."),
    MN_STRING("turn_left", "A loop that turns on the spot, toward +X."),
    MN_STRING("turn_right", "The same, toward -X."),
    LOCOMOTION_CLIPS("strafes", "Loops that go sideways or back. The way and the speed of each are measured."),
    LOCOMOTION_CLIPS("starts", "Clips with root motion that set out from standing, straight on or turning."),
    LOCOMOTION_CLIPS("stops", "Clips with root motion that come to a stand."),
    LOCOMOTION_CLIPS("pivots", "Clips with root motion that turn sharply while moving."),
    LOCOMOTION_CLIPS("turns", "Clips with root motion that turn once on the spot."),
    MN_NUMBER("turn_rate", "Degrees a second, at most. Default: that of the turn clips, or 200.", 1, 3600),
    MN_NUMBER("acceleration", "Metres a second squared. Default: three times the walk's speed.", 1e-3, 1e3),
    MN_NUMBER_OR("max_stride", 1, "How many times as long its strides may grow, past the speed of its fastest gait. "
                                  "It needs a feet animator.", 1, 2));

const mn_feature_keys mn_keys_locomotion = {
    .body = MN_KEYS(
        MN_OBJECT("locomotion", "The clips that take it where it is told to go.",
            MN_INCLUDE(locomotion_set_format),
            MN_STRING("layer", "The layer that it and the interactions play on. Default: the first."),
            MN_NUMBER_OR("lead", 0, "The share of a coming turn that its head and neck take first.", 0, 1),
            MN_MAP("sets", "Other ways to get about, such as crouched. Each is played by its name, like a clip.",
                MN_OBJECT(NULL, NULL, MN_INCLUDE(locomotion_set_format))),
            MN_OBJECT("air", "Lets it jump, and fall off ledges.",
                MN_STRING("jump", "Shows as it jumps, from the moment that its feet leave the ground."),
                MN_STRING("fall", "A loop that shows while it is in the air."),
                MN_STRING("land", "Shows as it lands, from the moment that its feet touch."),
                MN_NUMBER("jump_height", "Metres. Default: half its height.", 1e-3, 1e3),
                MN_NUMBER("step", "Metres that it steps down without falling. Default: a quarter of its height.", 1e-3, 1e3),
                MN_NUMBER_OR("control", 0.3, "The share of its acceleration that it has in the air.", 0, 1),
                MN_NUMBER_OR("grace", 0.1, "Seconds after it leaves a ledge in which it may still jump.", 0, 10)))),
    .verbs = MN_KEYS(
        MN_VEC3("velocity", "Walks at this velocity, in metres a second."),
        MN_EITHER("face", "Holds its heading while it moves: at these degrees, or toward a place or a name. False lets go.",
            MN_NUMBER(NULL, NULL, -1e6, 1e6), MN_VEC3(NULL, NULL), MN_STRING(NULL, NULL), MN_BOOL(NULL, NULL)),
        MN_EITHER("jump", "Jumps this many metres high; true for the body's jump_height.",
            MN_BOOL(NULL, NULL), MN_NUMBER(NULL, NULL, 1e-3, 1e3)),
        MN_EITHER("walk_to", "Walks to a place: straight, unless the scene has navigation.", MN_STRING(NULL, "An actor, a prop or \"target\"."), MN_OBJECT(NULL, NULL,
            MN_EITHER("at", "Metres, of which y only picks navigation's floor; or a name.", MN_VEC3(NULL, NULL), MN_STRING(NULL, NULL)),
            MN_NUMBER("yaw", "Degrees to face on arrival. Default: as it comes.", -1e6, 1e6),
            MN_NUMBER("speed", "Metres a second. Default: the pace of its walk.", 0, 1e3)))),
};
/* clang-format on */
