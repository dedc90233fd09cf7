/* The timeline's verb for face tracking. */
#include "core/format.h"

const mn_feature_keys mn_keys_tracking = {
    .verbs = MN_KEYS(MN_EITHER(
        "track", "Gives the face to a tracker; false takes it back.",
        MN_OBJECT(NULL, NULL,
                  MN_MAP("shapes", "Weights of ARKit's blend shapes, by name. Those left out are 0.",
                         MN_NUMBER(NULL, NULL, 0, 1)),
                  MN_VEC3("head", "The head's turn from rest: degrees about X, then Y, then Z, of the character.")),
        MN_BOOL(NULL, NULL)))};
