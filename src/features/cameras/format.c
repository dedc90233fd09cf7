/* The keys of cameras. */
#include "core/format.h"

static const mn_format camera_entry = MN_OBJECT(
    NULL, NULL, MN_KEYWORD("kind", "What it does.", "eye", "chase", "two_eye"),
    MN_STRING("bone", "eye, two_eye: the bone that carries it."),
    MN_VEC3("at", "Metres along the character's axes at rest: from the bone to the eye, or from the character's "
                  "place to the point that is chased. Default 0, or for chase 0.7 of the model's height."),
    MN_NUMBER_OR("yaw", 0, "Degrees that it starts turned to the left.", -360, 360),
    MN_NUMBER("pitch", "Degrees that it starts turned up. Default 0, or -15 for chase.", -89, 89),
    MN_NUMBER("fov", "Degrees across the picture. Default 90, which each half of two_eye has, or 60 for chase.", 1,
              170),
    MN_NUMBER_OR("follow", 0, "eye, two_eye: the share of the bone's own turn that it takes; at 0 it keeps its aim.", 0,
                 1),
    MN_NUMBER_OR("separation", 0, "two_eye: metres between the eyes.", 0, 1e4),
    MN_NUMBER("distance", "chase: metres behind the point that is chased. Default: twice the model's size.", 0, 1e5),
    MN_NUMBER_OR("half_life", 0.2, "chase: seconds to catch up halfway.", 0, 60));

const mn_feature_keys mn_keys_cameras = {
    .body = MN_KEYS(MN_MAP("cameras", "Points of view for the host.", MN_USE(NULL, NULL, camera_entry))),
    .verbs = MN_KEYS(MN_OBJECT("aim_camera", "Turns one of the actor's cameras.", MN_STRING("name", "Which one."),
                               MN_NUMBER_OR("yaw", 0, "Degrees to the left of the actor's heading.", -360, 360),
                               MN_NUMBER_OR("pitch", 0, "Degrees up.", -89, 89))),
};
