/* The keys of parameters. */
#include "core/format.h"

/* clang-format off */
const mn_feature_keys mn_keys_parameters = {
    .body = MN_KEYS(
        MN_MAP("parameters", "Numbers that the host sets, for conditions and blend spaces.", MN_OBJECT(NULL, NULL,
            MN_NUMBER_OR("start", 0, "Its first value. Not for a trigger.", -1e6, 1e6),
            MN_NUMBER("trigger", "Makes it a trigger, which goes back to 0 after this many seconds, or when an exit "
                                 "takes it.", 1e-3, 1e3)))),
    .verbs = MN_KEYS(
        MN_MAP("parameter", "Sets parameters, by name. True is 1, and false 0.",
            MN_EITHER(NULL, NULL, MN_NUMBER(NULL, NULL, -1e6, 1e6), MN_BOOL(NULL, NULL)))),
};
/* clang-format on */
