/* The format of ragdolls, and of the timeline entries that work them. */
#include "core/format.h"

/* clang-format off */
static const mn_format ragdoll_format_turn = MN_EITHER(NULL, NULL,
    MN_NUMBER(NULL, NULL, 0, 180), MN_LIST(NULL, NULL, 2, 2, MN_NUMBER(NULL, NULL, -180, 180)));

static const mn_format ragdoll_format_slide = MN_EITHER(NULL, NULL,
    MN_NUMBER(NULL, NULL, 0, 1e4), MN_LIST(NULL, NULL, 2, 2, MN_NUMBER(NULL, NULL, -1e4, 1e4)));

static const mn_format ragdoll_format_spring = MN_OBJECT(NULL, NULL,
    MN_NUMBER_OR("frequency", 0, "Hz: a spring toward `rest`; 0 for none.", 0, 60),
    MN_NUMBER_OR("damping", 0.7, "Of the spring: 1 just stops it from swinging.", 0, 10));

static const mn_format ragdoll_format_joint = MN_OBJECT(NULL, NULL,
    MN_VEC3("axis", "The joint's X, in model space at rest. Default: along the body."),
    MN_VEC3("hinge", "The joint's Z, made square to its X. Default: the model's X, or its Z for an axis along that."),
    MN_OBJECT("angular", "Degrees from the rest pose about each axis: [low, high], or one number for both ways.",
        MN_USE("x", "Twist. 180 is free. Default: locked, as at 0.", ragdoll_format_turn),
        MN_USE("y", "180 is free. Default: locked, as at 0.", ragdoll_format_turn),
        MN_USE("z", "180 is free. Default: locked, as at 0.", ragdoll_format_turn),
        MN_LIST_OR("rest", (0, 0, 0), "Where the spring pulls, in degrees about each axis.", 3, 3,
            MN_NUMBER(NULL, NULL, -180, 180)),
        MN_INCLUDE(ragdoll_format_spring)),
    MN_OBJECT("linear", "Metres from the rest pose along each axis: [low, high], or one number for both ways.",
        MN_USE("x", "Default: locked, as at 0.", ragdoll_format_slide),
        MN_USE("y", "Default: locked, as at 0.", ragdoll_format_slide),
        MN_USE("z", "Default: locked, as at 0.", ragdoll_format_slide),
        MN_VEC3_OR("rest", (0, 0, 0), "Where the spring pulls."),
        MN_INCLUDE(ragdoll_format_spring)));

static const mn_format ragdoll_format_point = MN_EITHER(NULL, NULL, MN_STRING(NULL, NULL), MN_VEC3(NULL, NULL));

static const mn_format ragdoll_body_keys = MN_KEYS(
    MN_EITHER("ragdoll", "\"auto\" fits one to the skeleton and mesh; so does an object with no \"bodies\".",
        MN_KEYWORD(NULL, NULL, "auto"),
        MN_OBJECT(NULL, NULL,
            MN_NUMBER("mass", "Kilograms in all. Default: the bodies' own.", 0.001, 1e6),
            MN_NUMBER_OR("friction", 0.9, "Against the ground and itself.", 0, 10),
            MN_BOOL_OR("self_collision", true, "Its limbs collide with each other."),
            MN_BOOL_OR("collide_with_ragdolls", false, "Once fallen, it collides with others that have this."),
            MN_LIST("ignore", "Bones that fitting leaves out, with all below them.", 0, 1024, MN_STRING(NULL, NULL)),
            MN_LIST("wings", "The first bone of each wing. Default: found by name and shape.", 0, 16,
                MN_STRING(NULL, NULL)),
            MN_LIST("get_up", "Clips that get it up. The one that starts most nearly as it lies is played.", 1, 16,
                MN_STRING(NULL, NULL)),
            MN_MAP("bodies", "Up to 64, by bone. A point is a bone, or model-space metres from the body's bone.",
                MN_OBJECT(NULL, NULL,
                    MN_KEYWORD_OR("shape", "capsule", NULL, "capsule", "sphere", "box"),
                    MN_USE("from", "The centre of a capsule's first cap. Default: the bone.", ragdoll_format_point),
                    MN_USE("to", "The centre of its other cap. Default: the bone's first child.", ragdoll_format_point),
                    MN_USE("at", "The centre of a sphere or box. Default: the bone.", ragdoll_format_point),
                    MN_NUMBER_OR("radius", 0.05, "Metres, of a capsule or sphere.", 0.001, 1e3),
                    MN_LIST_OR("size", (0.1, 0.1, 0.1), "Metres along a box's axes.", 3, 3,
                        MN_NUMBER(NULL, NULL, 0.002, 1e3)),
                    MN_VEC3_OR("rotation", (0, 0, 0), "Of a box from the model's axes: degrees about X, then Y, then Z."),
                    MN_NUMBER("mass", "Kilograms. Default: as water.", 0.0001, 1e6),
                    MN_STRING("parent", "The body that it hangs from. Default: the nearest above it, or the first."),
                    MN_USE("joint", "To its parent, at the bone. Default: a ball that turns 45 degrees each way.",
                        ragdoll_format_joint))),
            MN_MAP("constraints", "Further constraints, by any name. They may close loops.",
                MN_OBJECT(NULL, NULL,
                    MN_LIST("between", "Two bones, on different bodies.", 2, 2, MN_STRING(NULL, NULL)),
                    MN_USE("at", "Where it holds the second. Default: that bone.", ragdoll_format_point),
                    MN_USE("from", "Where a \"distance\" holds the first. Default: that bone.", ragdoll_format_point),
                    MN_OBJECT("distance", "Holds two points apart, and leaves all else free.",
                        MN_LIST("range", "Metres: [least, most]. Default: as at rest, or any for a spring.", 2, 2,
                            MN_NUMBER(NULL, NULL, 0, 1e4)),
                        MN_NUMBER("rest", "Metres at which the spring is at ease. Default: as at rest.", 0, 1e4),
                        MN_INCLUDE(ragdoll_format_spring)),
                    MN_INCLUDE(ragdoll_format_joint))))));

const mn_feature_keys mn_keys_ragdoll = {
    .body = MN_KEYS(
        MN_INCLUDE(ragdoll_body_keys)),
    .verbs = MN_KEYS(
        MN_OBJECT("ragdoll", "Goes limp.",
            MN_VEC3_OR("velocity", (0, 0, 0), "m/s in world space, added to the animation's.")),
        MN_OBJECT("push", "An impulse: a standing actor flinches.",
            MN_STRING("bone", "Default: the root body."),
            MN_VEC3_OR("impulse", (0, 0, 0), "N s in world space."),
            MN_VEC3("point", "Where, in world space. Default: the body's centre.")),
        MN_OBJECT("muscles", "Sets the muscles of a subtree.",
            MN_STRING("bone", "Default: the root body, and so all."),
            MN_NUMBER_OR("weight", 1, "1 follows the animation, and 0 is limp.", 0, 1),
            MN_NUMBER_OR("seconds", 0, "To get there.", 0, 3600)),
        MN_NUMBER("recover", "Blends back to the animation over this many seconds.", 0, 3600),
        MN_NUMBER("get_up", "Plays the `get_up` clip that suits how it lies, blended in over this many seconds.", 0, 3600)),
};
/* clang-format on */
