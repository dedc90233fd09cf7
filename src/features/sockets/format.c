/* The keys of sockets. */
#include "core/format.h"

/* clang-format off */
const mn_feature_keys mn_keys_sockets = {
    .body = MN_KEYS(
        MN_MAP("sockets", "Places on the body where things are held. \"right_hand\", \"left_hand\" and \"mouth\" are "
                          "guessed, unless they are given here.", MN_OBJECT(NULL, NULL,
            MN_STRING("bone", "The bone that carries it."),
            MN_VEC3_OR("at", (0, 0, 0), "Metres from the bone, along the character's axes at rest."),
            MN_VEC3_OR("turn", (0, 0, 0), "Degrees about the character's X, then Y, then Z at rest.")))),
};
/* clang-format on */
