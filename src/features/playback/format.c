/* The keys of clips, layers and blend spaces. */
#include "features/playback/format.h"

#include "import/format.h"

/* clang-format off */
const mn_format mn_format_place = MN_OBJECT(NULL, NULL,
    MN_VEC3_OR("at", (0, 0, 0), "Metres."),
    MN_NUMBER_OR("yaw", 0, "Degrees about +Y.", -1e6, 1e6));

static const mn_format playback_clip_format = MN_OBJECT(NULL, NULL,
    MN_PATH("file", "A model to take the clip from; it is retargeted if need be. Default: the body's own."),
    MN_STRING("clip", "Its name in that model, or \"#0\". Default: this entry's name, or else a file's first clip."),
    MN_USE("humanoid", "Corrections to the bone map guessed for `file`.", mn_format_humanoid),
    MN_BOOL_OR("contacts", true, "Whether retargeting keeps planted feet, a lying body and hands that meet."),
    MN_STRING("root", "The bone whose travel is the root motion. Default hh_root, if there is one."),
    MN_LIST("axes", "What is taken from the root. Default: all for a bone at ground level; else x and z, and yaw if "
                    "the clip ends turned by more than 30 degrees.", 0, 4,
        MN_KEYWORD(NULL, NULL, "x", "y", "z", "yaw")),
    MN_LIST("trim", "Keeps only [start, end], in seconds on the source's timeline. The clip then starts at 0.", 2, 2,
        MN_NUMBER(NULL, NULL, 0, 1e9)),
    MN_EITHER("heading", "Moves it to start at the origin, and turns it: to face forward at its start, at its end or on "
                         "average, or to travel this many degrees to the left of forward.",
        MN_KEYWORD(NULL, NULL, "start", "end", "mean"),
        MN_NUMBER(NULL, NULL, -360, 360)),
    MN_BOOL_OR("close_loop", false, "Bends it to end in the pose that it starts in."),
    MN_EITHER("mirror", "True swaps left and right. A name makes this clip the mirror of that one.",
        MN_BOOL(NULL, NULL),
        MN_STRING(NULL, NULL)),
    MN_EITHER("reference", "The pose that an additive layer measures it from: a clip's name, or a moment of one. "
                           "Default: its own first key.",
        MN_STRING(NULL, NULL),
        MN_OBJECT(NULL, NULL,
            MN_STRING("clip", "Default: the rest pose."),
            MN_NUMBER_OR("time", 0, "Seconds on that clip's timeline.", 0, 1e9))),
    MN_BOOL("packed", "Whether its keys are packed: smaller, and slower to sample. Default: the load's pack_clips."),
    MN_NUMBER("speed", "Metres a second forward: root motion for a clip that stays in place.", -1e3, 1e3),
    MN_MAP("ranges", "By name, as [start, end] in seconds on the clip's timeline; further pairs add more ranges.",
        MN_LIST(NULL, NULL, 2, MN_MANY, MN_NUMBER(NULL, NULL, 0, 1e9))),
    MN_MAP("events", "Point events by name: a time in seconds, or a list of them.", MN_EITHER(NULL, NULL,
        MN_NUMBER(NULL, NULL, 0, 1e9),
        MN_LIST(NULL, NULL, 1, MN_MANY, MN_NUMBER(NULL, NULL, 0, 1e9)))),
    MN_USE("warp", "Where the prop stands in the clip's space: in place of hh_warp.", mn_format_place));

static const mn_format playback_manner_format = MN_OBJECT(NULL, NULL,
    MN_NUMBER("start", "Seconds on the clip's timeline. Default: its first key, or its last in reverse.", 0, 1e9),
    MN_NUMBER_OR("speed", 1, "Below 0 plays in reverse.", -1e3, 1e3),
    MN_KEYWORD_OR("repeat", "loop", "What it does at its end.",
        "none", "loop", "ping_pong"));

const mn_format mn_format_layer = MN_OBJECT(NULL, NULL,
    MN_STRING("play", "The clip, blend space or graph that it starts with."),
    MN_INCLUDE(playback_manner_format),
    MN_STRING("branch", "It covers only this bone and those below it."),
    MN_MAP("bones", "Weights by bone; each holds for the bones below it too.", MN_NUMBER(NULL, NULL, 0, 1)),
    MN_BOOL_OR("additive", false, "Adds each clip's departure from its `reference`, or else from its own first key."),
    MN_KEYWORD_OR("space", "local", "In model space its bones face as they do in its clips, however the layers below "
                                    "turn the hips.",
        "local", "model"),
    MN_NUMBER_OR("weight", 1, "How much it shows.", 0, 1),
    MN_NUMBER_OR("fade", 0.2, "Seconds that a change of clip takes.", 0, 1e3),
    MN_KEYWORD_OR("transition", "fade", "A linear cross-fade, or a switch whose jump is eased away.",
        "fade", "inertial"),
    MN_KEYWORD_OR("events", "heaviest", "Which of its clips fire their ranges.",
        "heaviest", "all", "none"),
    MN_BOOL("root_motion", "Whether its clips move the actor. Default: unless it is additive or has a branch."));

static const mn_format playback_parameters_format = MN_EITHER(NULL, NULL,
    MN_NUMBER(NULL, NULL, -1e6, 1e6),
    MN_LIST(NULL, NULL, 2, 2, MN_NUMBER(NULL, NULL, -1e6, 1e6)));

const mn_feature_keys mn_keys_playback = {
    .body = MN_KEYS(
        MN_MAP("clips", "Clips to name, import or mark up, besides the model's own.", MN_USE(NULL, NULL, playback_clip_format)),
        MN_MAP("layers", "In the order in which they apply. Default: one, \"base\".", MN_USE(NULL, NULL, mn_format_layer)),
        MN_MAP("blends", "Blend spaces, which play as clips do.", MN_OBJECT(NULL, NULL,
            MN_MAP("clips", "Where each clip stands: a number, or [x, y].", MN_USE(NULL, NULL, playback_parameters_format)),
            MN_USE("at", "The parameters at the start. Default: the first clip's.", playback_parameters_format),
            MN_EITHER("by", "The parameter, feeling, fact or signal that it follows; or two, for x and y.",
                MN_STRING(NULL, NULL),
                MN_LIST(NULL, NULL, 1, 2, MN_STRING(NULL, NULL))),
            MN_STRING("sync", "The range that keeps the clips in step. Default: all that they share.")))),
    .verbs = MN_KEYS(
        MN_STRING("play", "Plays a clip, a blend space, a graph or \"locomotion\"; \"\" empties the layer."),
        MN_STRING("once", "Plays a clip once, then gives the layer back."),
        MN_STRING("layer", "For play, once, cancel, release, seek, play_speed, layer_weight and warp. Default: the first."),
        MN_INCLUDE(playback_manner_format),
        MN_NUMBER("fade", "Seconds, for play, once and layer_weight. Default: the layer's own.", 0, 1e3),
        MN_BOOL_OR("chain", false, "Play or once waits for the end of the present clip."),
        MN_BOOL("cancel", "Ends the layer's one-off."),
        MN_BOOL("release", "Lets the layer's clip out of its `loop` range."),
        MN_BOOL_OR("quick", false, "Release or leave fades out at once, and does not finish the lap."),
        MN_NUMBER("seek", "Jumps to a time on the clip's timeline.", 0, 1e9),
        MN_NUMBER("play_speed", "Changes the speed of what the layer is playing.", -1e3, 1e3),
        MN_NUMBER("layer_weight", "Fades the layer to this weight.", 0, 1),
        MN_MAP("blend", "Sets the parameters of blend spaces, by name.", MN_USE(NULL, NULL, playback_parameters_format))),
};
/* clang-format on */
