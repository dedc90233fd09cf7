#include "rope/format.h"

#define ROPE_POINT(k, d) MN_LIST(k, d, 2, 2, MN_NUMBER(NULL, NULL, -1e9, 1e9))
#define ROPE_TILE(k, d) MN_LIST(k, d, 2, 2, MN_INTEGER(NULL, NULL, -1e9, 1e9))

/* clang-format off */
const mn_format mn_format_rope = MN_OBJECT(NULL, "A scripted rope. Lengths are in tiles.",
    MN_LIST("solid", "The tiles that are solid at the start.", 0, MN_MANY, ROPE_TILE(NULL, "A tile, as [x, y].")),
    ROPE_POINT("hook", "Where the hook is attached. Without it, the rope starts detached."),
    ROPE_POINT("end", "Where the end starts."),
    MN_NUMBER("rest", "The rest length. Default: the first length.", 0, 1e9),
    MN_NUMBER_OR("stiffness", 100, "Force for each tile of stretch.", 0, 1e12),
    MN_NUMBER_OR("damping", 0, "Force for each tile a second of stretching.", 0, 1e12),
    MN_NUMBER_OR("range", 32, "How much rope a fired hook draws, or the reel pays out.", 0, 1024),
    MN_NUMBER_OR("mass", 0, "Of a body that swings on the end; 0 for none.", 0, 1e9),
    MN_LIST_OR("gravity", (0, -9.81), "Tiles a second squared.", 2, 2, MN_NUMBER(NULL, NULL, -1e4, 1e4)),
    MN_BOOL_OR("hook_falls", false, "Whether a hook whose tile is removed falls and may catch again."),
    MN_INTEGER_OR("seed", 0, "Settles ties between two ways round a tile.", 0, 9007199254740992.0),
    MN_LIST("steps", "What happens, in order.", 0, MN_MANY, MN_OBJECT(NULL, "Its keys apply in the order written.",
        ROPE_POINT("move", "Carries the end straight to this point, in one step of 1/60 s."),
        ROPE_POINT("move_hook", "Carries the hook straight to this point, in one step of 1/60 s."),
        ROPE_TILE("place", "Makes this tile solid."),
        ROPE_TILE("remove", "Digs this tile out."),
        ROPE_POINT("fire", "Fires the hook in this direction."),
        MN_NUMBER("reel", "From now on, pays out this many tiles a second, or winds in if negative.", -1e6, 1e6),
        MN_NUMBER("wait", "Lets this many seconds pass.", 0, 3600))));
/* clang-format on */
