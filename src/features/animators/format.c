/* The keys of animators, spring chains and cameras. */
#include "content/format.h"

static const mn_format animator_bones = MN_LIST(NULL, NULL, 1, 16, MN_STRING(NULL, NULL));
static const mn_format animator_leg = MN_LIST(NULL, NULL, 3, 16, MN_STRING(NULL, NULL));

static const mn_format animator_entry = MN_OBJECT(
    NULL, NULL, MN_KEYWORD("kind", "What it does.", "feet", "tilt", "look_at", "ik"),
    MN_NUMBER("weight", "How much of its effect shows. Default 1.", 0, 1),
    MN_BOOL("enabled", "Whether it starts switched on. Default true."),
    MN_NUMBER("half_life",
              "Seconds to get halfway to a new state. Default 0.04 for feet, 0.12 for tilt, 0.1 for others.", 0, 60),
    MN_LIST("legs", "feet: each leg's bones, from hip to ankle.", 1, 64, MN_USE(NULL, NULL, animator_leg)),
    MN_STRING("pelvis", "feet: the bone that is lowered. Default: the nearest that carries every leg."),
    MN_NUMBER("reach", "feet: metres that a foot may go up or down to the ground. Default: by its leg.", 0, 1e4),
    MN_NUMBER("align", "feet: how far soles turn to lie on the ground. Default 1.", 0, 1),
    MN_BOOL("lock", "feet: whether a planted foot is kept from sliding. Default true."),
    MN_NUMBER("pitch", "tilt: the share of the slope ahead that the body takes. Default 1.", 0, 1),
    MN_NUMBER("roll", "tilt: the share of the slope across that the body takes. Default 1.", 0, 1),
    MN_NUMBER("lean", "tilt: how far it leans into turns; at 1, as a cyclist does. Default 0.5.", 0, 4),
    MN_NUMBER("length", "tilt: metres between the points felt ahead and behind. Default: from the legs.", 1e-3, 1e4),
    MN_NUMBER("width", "tilt: metres between the points felt to each side. Default: from the legs.", 1e-3, 1e4),
    MN_NUMBER("max_angle", "tilt: the most degrees of pitch, and of roll. Default 40.", 0, 80),
    MN_USE("bones", "look_at: the bones that share the turn, ending at the head. ik: the chain, from root to tip.",
           animator_bones),
    MN_NUMBER("max_yaw", "look_at: the most degrees to either side. Default 70.", 0, 170),
    MN_NUMBER("max_pitch", "look_at: the most degrees up or down. Default 40.", 0, 85),
    MN_STRING("target", "look_at, ik: a bone to aim for while the host gives no target."),
    MN_VEC3("pole", "ik: a point that the chain bends toward, in the character's frame. Default: as it is animated."));

static const mn_format spring_entry = MN_OBJECT(
    NULL, NULL, MN_LIST("bones", "One chain, from root to tip.", 2, 256, MN_STRING(NULL, NULL)),
    MN_LIST("roots", "Bones that swing with all that is below them.", 1, 4096, MN_STRING(NULL, NULL)),
    MN_NUMBER("tip",
              "Metres that the last bone reaches past its joint. Default 0 with bones; with roots, as long as "
              "the bone before it.",
              0, 1e4),
    MN_NUMBER("frequency", "Swings a second about the animated pose; at 0 it hangs loose. Default 2.", 0, 20),
    MN_NUMBER("damping", "The damping ratio of that swing: at 1 a bone does not overshoot. Default 0.7.", 0, 10),
    MN_NUMBER("half_life", "Seconds for the air to take half of its speed. Default 0.1.", 0, 1e4),
    MN_NUMBER("gravity", "The share of the world's gravity that it feels. Default 0.", -10, 10),
    MN_NUMBER("wind", "The share of the world's wind that it feels. Default 1.", 0, 10),
    MN_NUMBER("radius", "Metres that its joints keep from colliders. Default 0.", 0, 1e4),
    MN_LIST("colliders", "The colliders that it meets. Default: all.", 0, 4096, MN_STRING(NULL, NULL)),
    MN_STRING("center", "A bone whose own motion the chain does not feel. Default: none."));

static const mn_format spring_collider_entry =
    MN_OBJECT(NULL, NULL, MN_STRING("bone", "The bone that carries it."),
              MN_VEC3("at", "Its centre: metres from the bone, along the character's axes at rest. Default 0."),
              MN_VEC3("to", "Makes it a capsule: the centre of its other end, given as `at` is."),
              MN_NUMBER("radius", "Metres.", 0, 1e4));

static const mn_format camera_entry = MN_OBJECT(
    NULL, NULL, MN_KEYWORD("kind", "What it does.", "eye", "chase", "two_eye"),
    MN_STRING("bone", "eye, two_eye: the bone that carries it."),
    MN_VEC3("at", "Metres along the character's axes at rest: from the bone to the eye, or from the character's "
                  "place to the point that is chased. Default 0, or for chase 0.7 of the model's height."),
    MN_NUMBER("yaw", "Degrees that it starts turned to the left. Default 0.", -360, 360),
    MN_NUMBER("pitch", "Degrees that it starts turned up. Default 0, or -15 for chase.", -89, 89),
    MN_NUMBER("fov", "Degrees across the picture. Default 90, which each half of two_eye has, or 60 for chase.", 1,
              170),
    MN_NUMBER("follow", "eye, two_eye: the share of the bone's own turn that it takes. Default 0: it keeps its aim.", 0,
              1),
    MN_NUMBER("separation", "two_eye: metres between the eyes. Default 0.", 0, 1e4),
    MN_NUMBER("distance", "chase: metres behind the point that is chased. Default: twice the model's size.", 0, 1e5),
    MN_NUMBER("half_life", "chase: seconds to catch up halfway. Default 0.2.", 0, 60));

const mn_format mn_format_animators_body = MN_OBJECT(
    NULL, NULL,
    MN_MAP("animators", "Changes to the animated pose, applied in order.", MN_USE(NULL, NULL, animator_entry)),
    MN_MAP("springs", "Chains of bones that swing: hair, ears, tails.", MN_USE(NULL, NULL, spring_entry)),
    MN_MAP("colliders", "Spheres and capsules that spring chains stay out of.",
           MN_USE(NULL, NULL, spring_collider_entry)),
    MN_BOOL("model_springs", "Whether a VRM model's own spring bones swing. Default true."),
    MN_MAP("cameras", "Points of view for the host.", MN_USE(NULL, NULL, camera_entry)));

const mn_format mn_format_animators_cues =
    MN_OBJECT(NULL, NULL,
              MN_OBJECT("animator", "Changes one of the actor's animators.", MN_STRING("name", "Which one."),
                        MN_BOOL("enabled", "Switches it on or off."), MN_NUMBER("weight", "Its new weight.", 0, 1),
                        MN_NUMBER("fade", "Seconds that the change takes. Default 0.", 0, 1e4),
                        MN_EITHER("target", "A point in the world to look at or reach for; false for none.",
                                  MN_VEC3(NULL, NULL), MN_BOOL(NULL, NULL))),
              MN_LIST("wind", "Sets the world's wind, in m/s.", 3, 3, MN_NUMBER(NULL, NULL, -1e4, 1e4)),
              MN_BOOL("reset_springs", "Puts the actor's spring chains back in the animated pose, at rest."),
              MN_OBJECT("aim_camera", "Turns one of the actor's cameras.", MN_STRING("name", "Which one."),
                        MN_NUMBER("yaw", "Degrees to the left of the actor's heading. Default 0.", -360, 360),
                        MN_NUMBER("pitch", "Degrees up. Default 0.", -89, 89)));
