/* The keys of animators. */
#include "core/format.h"

static const mn_format animator_bones = MN_LIST(NULL, NULL, 1, 16, MN_STRING(NULL, NULL));
static const mn_format animator_leg = MN_LIST(NULL, NULL, 3, 16, MN_STRING(NULL, NULL));

static const mn_format animator_entry = MN_OBJECT(
    NULL, NULL, MN_KEYWORD("kind", "What it does.", "feet", "tilt", "look_at", "ik"),
    MN_NUMBER_OR("weight", 1, "How much of its effect shows.", 0, 1),
    MN_BOOL_OR("enabled", true, "Whether it starts switched on."),
    MN_NUMBER("half_life",
              "Seconds to get halfway to a new state. Default 0.04 for feet, 0.12 for tilt, 0.1 for others.", 0, 60),
    MN_LIST("legs", "feet: each leg's bones, from hip to ankle.", 1, 64, MN_USE(NULL, NULL, animator_leg)),
    MN_STRING("pelvis", "feet: the bone that is lowered. Default: the nearest that carries every leg."),
    MN_NUMBER("reach", "feet: metres that a foot may go up or down to the ground. Default: by its leg.", 0, 1e4),
    MN_NUMBER_OR("align", 1, "feet: how far soles turn to lie on the ground.", 0, 1),
    MN_BOOL_OR("lock", true, "feet: whether a planted foot is kept from sliding."),
    MN_NUMBER_OR("pitch", 1, "tilt: the share of the slope ahead that the body takes.", 0, 1),
    MN_NUMBER_OR("roll", 1, "tilt: the share of the slope across that the body takes.", 0, 1),
    MN_NUMBER_OR("lean", 0.5, "tilt: how far it leans into turns; at 1, as a cyclist does.", 0, 4),
    MN_NUMBER("length", "tilt: metres between the points felt ahead and behind. Default: from the legs.", 1e-3, 1e4),
    MN_NUMBER("width", "tilt: metres between the points felt to each side. Default: from the legs.", 1e-3, 1e4),
    MN_NUMBER_OR("max_angle", 40, "tilt: the most degrees of pitch, and of roll.", 0, 80),
    MN_USE("bones", "look_at: the bones that share the turn, ending at the head. ik: the chain, from root to tip.",
           animator_bones),
    MN_NUMBER_OR("max_yaw", 70, "look_at: the most degrees to either side.", 0, 170),
    MN_NUMBER_OR("max_pitch", 40, "look_at: the most degrees up or down.", 0, 85),
    MN_NUMBER_OR("eyes", 0, "look_at: the most degrees of a look that the head leaves to the eyes.", 0, 90),
    MN_STRING("target", "look_at, ik: a bone or a socket to aim for while the host gives no target."),
    MN_VEC3_OR("offset", (0, 0, 0), "look_at, ik: metres from `target`, along its axes."),
    MN_STRING("socket", "look_at, ik: the socket that is aimed or placed. Default: the last bone's joint."),
    MN_VEC3_OR("axis", (0, 0, 1),
               "look_at: what points at the target, along the socket's axes or the character's at rest."),
    MN_EITHER("rotation", "ik: true also gives it the rotation of `target`; or that, turned by degrees about X, Y, Z.",
              MN_BOOL(NULL, NULL), MN_VEC3(NULL, NULL)),
    MN_VEC3("pole", "ik: a point that the chain bends toward, in the character's frame. Default: as it is animated."));

const mn_feature_keys mn_keys_animators = {
    .body = MN_KEYS(
        MN_MAP("animators", "Changes to the animated pose, applied in order.", MN_USE(NULL, NULL, animator_entry))),
    .verbs = MN_KEYS(
        MN_OBJECT("animator", "Changes one of the actor's animators.", MN_STRING("name", "Which one."),
                  MN_BOOL("enabled", "Switches it on or off."), MN_NUMBER("weight", "Its new weight.", 0, 1),
                  MN_NUMBER_OR("fade", 0, "Seconds that the change takes.", 0, 1e4),
                  MN_EITHER("rotation", "For an ik: degrees about the world's X, then Y, then Z; false for none.",
                            MN_VEC3(NULL, NULL), MN_BOOL(NULL, NULL)),
                  MN_EITHER("target", "A point in the world to look at or reach for; false for none.",
                            MN_VEC3(NULL, NULL), MN_BOOL(NULL, NULL)))),
};
