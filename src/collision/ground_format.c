/* The format of a scene's ground. */
#include "collision/ground.h"

/* clang-format off */
const mn_format mn_format_ground_scene = MN_OBJECT(NULL, NULL,
    MN_OBJECT("ground", "The solid world. Default: a level floor at y = 0.",
        MN_NUMBER_OR("slope", 0, "Degrees: the floor is the plane y = z tan(slope).", -80, 80),
        MN_VEC3_OR("at", (0, 0, 0), "Moves the floor's hills or heights; y lifts the whole floor."),
        MN_BOOL_OR("floor", true, "False leaves only the boxes."),
        MN_OBJECT("hills", "Endless rolling hills on the floor, which leave its origin where it is.",
            MN_NUMBER_OR("height", 1, "Metres from the deepest dip to the highest top, at most.", 0, 1e4),
            MN_NUMBER_OR("length", 8, "Metres from one top to the next.", 0.1, 1e5),
            MN_INTEGER_OR("seed", 0, "Picks another landscape.", 0, MN_MANY)),
        MN_LIST("heights", "Metres added to the floor: rows along Z of columns along X, centred on the origin.", 1, 4096,
            MN_LIST(NULL, NULL, 1, 4096, MN_NUMBER(NULL, NULL, -1e6, 1e6))),
        MN_NUMBER_OR("spacing", 1, "Metres between heights.", 0.001, 1e4),
        MN_BOOL_OR("repeat", false, "The heights tile for ever; if not, those at the edge carry on."),
        MN_LIST("boxes", "Solid boxes.", 0, 4096,
            MN_OBJECT(NULL, NULL,
                MN_VEC3_OR("at", (0, 0, 0), "Its centre."),
                MN_LIST_OR("size", (1, 1, 1), "Metres along its own axes.", 3, 3, MN_NUMBER(NULL, NULL, 0, 1e6)),
                MN_VEC3_OR("rotation", (0, 0, 0), "Degrees about X, then Y, then Z."),
                MN_NUMBER_OR("yaw", 0, "Degrees about Y, after the rotation.", -1e6, 1e6),
                MN_BOOL_OR("hidden", false, "It is solid but not drawn, as for furniture that has a model.")))));
/* clang-format on */
