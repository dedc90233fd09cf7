/* The format of a scene's ground. */
#include "collision/ground.h"

/* clang-format off */
const mn_format mn_format_ground_scene = MN_OBJECT(NULL, NULL,
    MN_OBJECT("ground", "The solid world. Default: a level floor at y = 0.",
        MN_NUMBER("slope", "Degrees: the floor is the plane y = z tan(slope). Default 0.", -80, 80),
        MN_VEC3("at", "Moves the floor's hills or heights; y lifts the whole floor."),
        MN_BOOL("floor", "False leaves only the boxes. Default true."),
        MN_OBJECT("hills", "Endless rolling hills on the floor, which leave its origin where it is.",
            MN_NUMBER("height", "Metres from the deepest dip to the highest top, at most. Default 1.", 0, 1e4),
            MN_NUMBER("length", "Metres from one top to the next. Default 8.", 0.1, 1e5),
            MN_INTEGER("seed", "Picks another landscape. Default 0.", 0, MN_MANY)),
        MN_LIST("heights", "Metres added to the floor: rows along Z of columns along X, centred on the origin.", 1, 4096,
            MN_LIST(NULL, NULL, 1, 4096, MN_NUMBER(NULL, NULL, -1e6, 1e6))),
        MN_NUMBER("spacing", "Metres between heights. Default 1.", 0.001, 1e4),
        MN_BOOL("repeat", "The heights tile for ever. Default false: those at the edge carry on."),
        MN_LIST("boxes", "Solid boxes.", 0, 4096,
            MN_OBJECT(NULL, NULL,
                MN_VEC3("at", "Its centre."),
                MN_LIST("size", "Metres along its own axes. Default 1 each.", 3, 3, MN_NUMBER(NULL, NULL, 0, 1e6)),
                MN_VEC3("rotation", "Degrees about X, then Y, then Z."),
                MN_NUMBER("yaw", "Degrees about Y, after the rotation.", -1e6, 1e6)))));
/* clang-format on */
