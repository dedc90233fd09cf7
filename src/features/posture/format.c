/* The keys of body language. */
#include "core/format.h"
#include "features/posture/channels.h"

#define POSTURE_NAME(id, name, mirror, doc) name,
#define POSTURE_KEY(id, name, mirror, doc) MN_NUMBER(name, doc, -2, 2),
#define POSTURE_BONES(k, d, most) MN_LIST(k, d, 1, most, MN_STRING(NULL, NULL))
#define POSTURE_VECTOR(k, v, d) MN_LIST_OR(k, v, d, 3, 3, MN_NUMBER(NULL, NULL, -4, 4))

const char *const mn_body_channel_names[MN_BODY_CHANNELS] = {MN_BODY_SHAPES(POSTURE_NAME)
                                                                 MN_BODY_MANNERS(POSTURE_NAME)};

/* clang-format off */
static const mn_format posture_hand = MN_OBJECT(NULL, NULL,
    MN_KEYWORD_OR("on", "shoulder", "What the palm is placed from. \"target\" reaches toward a gesture's target.",
                  "head", "chest", "belly", "hips", "thigh", "shoulder", "target"),
    POSTURE_VECTOR("at", (0, 0, 0), "Outward, up and forward from the middle of that part, whose surface is at 1."),
    POSTURE_VECTOR("out", (0, 0, 0), "Outward, up and forward from there, in lengths of the arm."),
    POSTURE_VECTOR("elbow", (0.5, -1, -0.5), "The way that the elbow points."),
    POSTURE_VECTOR("fingers", (0, 0, 0), "The way that the fingers point; with no length, along the forearm."),
    POSTURE_VECTOR("palm", (-1, 0, 0), "The way that the palm faces."),
    MN_NUMBER_OR("grip", 0.2, "From a flat hand at 0 to a fist at 1.", 0, 1),
    MN_BOOL_OR("point", false, "Whether the index finger stays straight."));

static const mn_format posture_stance = MN_OBJECT(NULL, NULL,
    MN_USE("both", "Where each hand goes, unless it has a place of its own.", posture_hand),
    MN_USE("left", "Where the left hand goes.", posture_hand),
    MN_USE("right", "Where the right hand goes.", posture_hand),
    MN_BOOL_OR("walking", false, "Whether a feeling keeps it up while walking."));

static const mn_format posture_gesture = MN_OBJECT(NULL, NULL,
    MN_NUMBER("seconds", "How long it takes.", 0.1, 600),
    MN_STRING("arms", "One of `arms`, which the hands hold until the last key."),
    MN_LIST("keys", "Poses, in order of time, that are added to the posture. A channel that is left out is 0.", 1, 256,
        MN_OBJECT(NULL, NULL,
            MN_BODY_SHAPES(POSTURE_KEY)
            MN_NUMBER("at", "Seconds from the start.", 0, 600),
            MN_STRING("arms", "One of `arms` to make for on the way to this key, in place of the gesture's."))),
    MN_BOOL_OR("beat", false, "Whether it is one of those that follow speech."),
    MN_OBJECT("fidget", "Has it come by itself at rest. Its chance is `always`, plus each channel times its number here.",
        MN_BODY_SHAPES(POSTURE_KEY)
        MN_BODY_MANNERS(POSTURE_KEY)
        MN_NUMBER_OR("always", 0, "Its chance with no feeling.", -2, 2)));

const mn_feature_keys mn_keys_posture = {
    .body = MN_KEYS(
        MN_OBJECT("posture", "Body language: lays the mixer \"body\" and gestures over the clips.",
            MN_NUMBER_OR("expressiveness", 1, "How strongly feelings show in the body.", 0, 2),
            MN_NUMBER_OR("restlessness", 1, "How often it shifts, glances and fidgets at rest; at 0, never.", 0, 10),
            MN_LIST("over", "Clips that leave the limbs free, besides its gaits and its first layer's own clip.", 0, 256,
                    MN_STRING(NULL, NULL)),
            POSTURE_BONES("trunk", "A creature's bones from above the legs to the chest. Default: guessed.", 3),
            POSTURE_BONES("neck", "A creature's bones from there to the head. Default: guessed.", 8),
            MN_LIST("wings", "The first bones of the left and right wings. Default: guessed.", 0, 2,
                    MN_STRING(NULL, NULL)),
            MN_NAME_MAP("arms", "Ways to hold the arms. Each is taken up when the body channel of its name is the "
                                "highest of them, or by a gesture.", MN_USE(NULL, NULL, posture_stance)),
            MN_MAP("gestures", "Movements that can be asked for by name.", MN_USE(NULL, NULL, posture_gesture)))),
    .verbs = MN_KEYS(
        MN_EITHER("gesture", "Makes one of the body's gestures; false stops it.", MN_STRING(NULL, NULL),
            MN_BOOL(NULL, NULL), MN_OBJECT(NULL, NULL,
                MN_STRING("name", "Which one."),
                MN_EITHER("at", "What it is made toward: a point, an actor, a prop or \"target\".",
                          MN_VEC3(NULL, NULL), MN_STRING(NULL, NULL)))),
        MN_NUMBER("expressiveness", "Sets how strongly feelings show in the body.", 0, 2)),
};
/* clang-format on */
