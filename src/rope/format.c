#include "rope/format.h"

#define ROPE_POINT(k, d) MN_LIST(k, d, 2, 2, MN_NUMBER(NULL, NULL, -1e9, 1e9))
#define ROPE_TILE(k, d) MN_LIST(k, d, 2, 2, MN_INTEGER(NULL, NULL, -1e9, 1e9))

/* clang-format off */
const mn_format mn_format_rope = MN_OBJECT(NULL, "A scripted rope. Lengths are in tiles.",
    MN_LIST("solid", "The tiles that are solid at the start.", 0, MN_MANY, ROPE_TILE(NULL, "A tile, as [x, y].")),
    ROPE_POINT("hook", "Where the hook is attached. Without it, the rope starts detached."),
    ROPE_POINT("end", "Where the end starts."),
    MN_NUMBER("rest", "The rest length. Default: the first length.", 0, 1e9),
    MN_NUMBER("stiffness", "Force for each tile of stretch. Default 100.", 0, 1e12),
    MN_NUMBER("damping", "Force for each tile a second of stretching. Default 0.", 0, 1e12),
    MN_NUMBER("range", "How much rope a fired hook draws, or the reel pays out. Default 32.", 0, 1024),
    MN_NUMBER("mass", "Of a body that swings on the end. Default 0: there is none.", 0, 1e9),
    MN_LIST("gravity", "Tiles a second squared. Default [0, -9.81].", 2, 2, MN_NUMBER(NULL, NULL, -1e4, 1e4)),
    MN_BOOL("hook_falls", "Whether a hook whose tile is removed falls and may catch again. Default false."),
    MN_INTEGER("seed", "Settles ties between two ways round a tile. Default 0.", 0, 9007199254740992.0),
    MN_LIST("steps", "What happens, in order.", 0, MN_MANY, MN_OBJECT(NULL, "Its keys apply in the order written.",
        ROPE_POINT("move", "Carries the end straight to this point, in one step of 1/60 s."),
        ROPE_POINT("move_hook", "Carries the hook straight to this point, in one step of 1/60 s."),
        ROPE_TILE("place", "Makes this tile solid."),
        ROPE_TILE("remove", "Digs this tile out."),
        ROPE_POINT("fire", "Fires the hook in this direction."),
        MN_NUMBER("reel", "From now on, pays out this many tiles a second, or winds in if negative.", -1e6, 1e6),
        MN_NUMBER("wait", "Lets this many seconds pass.", 0, 3600))));
/* clang-format on */
