/* The keys of spring chains and their colliders. */
#include "core/format.h"

static const mn_format spring_entry = MN_OBJECT(
    NULL, NULL, MN_LIST("bones", "One chain, from root to tip.", 2, 256, MN_STRING(NULL, NULL)),
    MN_LIST("roots", "Bones that swing with all that is below them.", 1, 4096, MN_STRING(NULL, NULL)),
    MN_NUMBER("tip",
              "Metres that the last bone reaches past its joint. Default 0 with bones; with roots, as long as "
              "the bone before it.",
              0, 1e4),
    MN_NUMBER_OR("frequency", 2, "Swings a second about the animated pose; at 0 it hangs loose.", 0, 20),
    MN_NUMBER_OR("damping", 0.7, "The damping ratio of that swing: at 1 a bone does not overshoot.", 0, 10),
    MN_NUMBER_OR("half_life", 0.1, "Seconds for the air to take half of its speed.", 0, 1e4),
    MN_NUMBER_OR("gravity", 0, "The share of the world's gravity that it feels.", -10, 10),
    MN_NUMBER_OR("wind", 1, "The share of the world's wind that it feels.", 0, 10),
    MN_NUMBER_OR("radius", 0, "Metres that its joints keep from colliders.", 0, 1e4),
    MN_LIST("colliders", "The colliders that it meets. Default: all.", 0, 4096, MN_STRING(NULL, NULL)),
    MN_STRING("center", "A bone whose own motion the chain does not feel. Default: none."));

static const mn_format spring_collider_entry =
    MN_OBJECT(NULL, NULL, MN_STRING("bone", "The bone that carries it."),
              MN_VEC3_OR("at", (0, 0, 0), "Its centre: metres from the bone, along the character's axes at rest."),
              MN_VEC3("to", "Makes it a capsule: the centre of its other end, given as `at` is."),
              MN_NUMBER_OR("radius", 0, "Metres.", 0, 1e4));

const mn_feature_keys mn_keys_springs = {
    .body =
        MN_KEYS(MN_MAP("springs", "Chains of bones that swing: hair, ears, tails.", MN_USE(NULL, NULL, spring_entry)),
                MN_MAP("colliders", "Spheres and capsules that spring chains stay out of.",
                       MN_USE(NULL, NULL, spring_collider_entry)),
                MN_BOOL_OR("model_springs", true, "Whether a VRM model's own spring bones swing."),
                MN_BOOL_OR("springs_meet_ground", false,
                           "Whether spring chains stay above the ground, at a ray for each bone.")),
    .verbs = MN_KEYS(MN_LIST("wind", "Sets the world's wind, in m/s.", 3, 3, MN_NUMBER(NULL, NULL, -1e4, 1e4)),
                     MN_BOOL("reset_springs", "Puts the actor's spring chains back in the animated pose, at rest.")),
};
