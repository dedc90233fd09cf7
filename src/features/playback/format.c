/* The keys of clips, layers, blend spaces, locomotion, interactions and props. */
#include "core/format.h"
#include "import/format.h"

/* clang-format off */
static const mn_format motion_place = MN_OBJECT(NULL, NULL,
    MN_VEC3("at", "Metres. Default [0, 0, 0]."),
    MN_NUMBER("yaw", "Degrees about +Y. Default 0.", -1e6, 1e6));

static const mn_format motion_clip = MN_OBJECT(NULL, NULL,
    MN_PATH("file", "A model to take the clip from; it is retargeted if need be. Default: the body's own."),
    MN_STRING("clip", "Its name in that model, or \"#0\". Default: this entry's name, or else a file's first clip."),
    MN_USE("humanoid", "Corrections to the bone map guessed for `file`.", mn_format_humanoid),
    MN_STRING("root", "The bone whose travel is the root motion. Default hh_root, if there is one."),
    MN_LIST("axes", "What is taken from the root. Default: all for a bone at ground level; else x and z, and yaw if "
                    "the clip ends turned by more than 30 degrees.", 0, 4,
        MN_KEYWORD(NULL, NULL, "x", "y", "z", "yaw")),
    MN_NUMBER("speed", "Metres a second forward: root motion for a clip that stays in place.", -1e3, 1e3),
    MN_MAP("ranges", "By name, as [start, end] in seconds on the clip's timeline; further pairs add more ranges.",
        MN_LIST(NULL, NULL, 2, MN_MANY, MN_NUMBER(NULL, NULL, 0, 1e9))),
    MN_MAP("events", "Point events by name: a time in seconds, or a list of them.", MN_EITHER(NULL, NULL,
        MN_NUMBER(NULL, NULL, 0, 1e9),
        MN_LIST(NULL, NULL, 1, MN_MANY, MN_NUMBER(NULL, NULL, 0, 1e9)))),
    MN_USE("warp", "Where the prop stands in the clip's space: in place of hh_warp.", motion_place));

static const mn_format motion_manner = MN_OBJECT(NULL, NULL,
    MN_NUMBER("start", "Seconds on the clip's timeline. Default: its first key, or its last in reverse.", 0, 1e9),
    MN_NUMBER("speed", "Below 0 plays in reverse. Default 1.", -1e3, 1e3),
    MN_KEYWORD("repeat", "Default loop.", "none", "loop", "ping_pong"));

static const mn_format motion_layer = MN_OBJECT(NULL, NULL,
    MN_STRING("play", "The clip or blend space that it starts with."),
    MN_INCLUDE(motion_manner),
    MN_STRING("branch", "It covers only this bone and those below it."),
    MN_MAP("bones", "Weights by bone; each holds for the bones below it too.", MN_NUMBER(NULL, NULL, 0, 1)),
    MN_BOOL("additive", "Adds each clip's departure from its own first key. Default false."),
    MN_NUMBER("weight", "Default 1.", 0, 1),
    MN_NUMBER("fade", "Seconds that a change of clip takes. Default 0.2.", 0, 1e3),
    MN_KEYWORD("transition", "A linear cross-fade, or a cut whose jump is eased away. Default fade.", "fade", "inertial"),
    MN_KEYWORD("events", "Which of its clips fire their ranges. Default heaviest.", "heaviest", "all", "none"),
    MN_BOOL("root_motion", "Whether its clips move the actor. Default: unless it is additive or has a branch."));

static const mn_format motion_parameters = MN_EITHER(NULL, NULL,
    MN_NUMBER(NULL, NULL, -1e6, 1e6),
    MN_LIST(NULL, NULL, 2, 2, MN_NUMBER(NULL, NULL, -1e6, 1e6)));

static const mn_format motion_keys_body = MN_OBJECT(NULL, NULL,
    MN_MAP("clips", "Clips to name, import or mark up, besides the model's own.", MN_USE(NULL, NULL, motion_clip)),
    MN_MAP("layers", "In the order in which they apply. Default: one, \"base\".", MN_USE(NULL, NULL, motion_layer)),
    MN_MAP("blends", "Blend spaces, which play as clips do.", MN_OBJECT(NULL, NULL,
        MN_MAP("clips", "Where each clip stands: a number, or [x, y].", MN_USE(NULL, NULL, motion_parameters)),
        MN_USE("at", "The parameters at the start. Default: the first clip's.", motion_parameters),
        MN_STRING("sync", "The range that keeps the clips in step. Default: all that they share."))),
    MN_OBJECT("locomotion", "The clips that take it where it is told to go.",
        MN_STRING("idle", "Standing still."),
        MN_STRING("walk", "A loop, with root motion or in place."),
        MN_STRING("run", "A faster loop."),
        MN_STRING("turn_left", "A loop that turns on the spot, toward +X."),
        MN_STRING("turn_right", "The same, toward -X."),
        MN_STRING("layer", "The layer that it and the interactions play on. Default: the first."),
        MN_NUMBER("turn_rate", "Degrees a second, at most. Default: that of the turn clips, or 200.", 1, 3600),
        MN_NUMBER("acceleration", "Metres a second squared. Default: three times the walk's speed.", 1e-3, 1e3)),
    MN_MAP("interactions", "What each interaction that a prop may name means for this body.", MN_OBJECT(NULL, NULL,
        MN_STRING("clip", "One clip for all of it, which holds in its `loop` range."),
        MN_STRING("enter", "Or up to three: the way in,"),
        MN_STRING("hold", "a loop,"),
        MN_STRING("exit", "and the way out."),
        MN_NUMBER("within", "This near its mark, in metres, it warps without walking first. Default 0.5.", 0, 1e3),
        MN_NUMBER("within_angle", "The same in degrees. Default 45.", 0, 180))),
    MN_OBJECT("warp_limit", "A larger warp than this is refused.",
        MN_NUMBER("distance", "Metres. Default 1.5.", 0, 1e6),
        MN_NUMBER("angle", "Degrees. Default 120.", 0, 180)));

static const mn_format motion_keys_scene = MN_OBJECT(NULL, NULL,
    MN_MAP("props", "Things that actors use, by name.", MN_OBJECT(NULL, NULL,
        MN_INCLUDE(motion_place),
        MN_STRING("interaction", "A key of each user's body.interactions."),
        MN_USE("exit", "Where its user stands afterwards, in the prop's frame.", motion_place),
        MN_OBJECT("trigger", "A box grown by a radius, in the prop's frame, that reports who comes and goes.",
            MN_VEC3("at", "Its centre. Default [0, 0, 0]."),
            MN_LIST("size", "Of the box, in metres. Default [0, 0, 0].", 3, 3, MN_NUMBER(NULL, NULL, 0, 1e6)),
            MN_NUMBER("radius", "Metres. Default 0.", 0, 1e6)),
        MN_PATH("model", "A model to draw for it."),
        MN_NUMBER("scale", "Of that model. Default 1.", 1e-4, 1e4))));

static const mn_format motion_keys_cues = MN_OBJECT(NULL, NULL,
    MN_STRING("play", "Plays a clip, a blend space or \"locomotion\"; \"\" empties the layer."),
    MN_STRING("once", "Plays a clip once, then gives the layer back."),
    MN_STRING("layer", "For play, once, cancel, release, seek, play_speed, layer_weight and warp. Default: the first."),
    MN_INCLUDE(motion_manner),
    MN_NUMBER("fade", "Seconds, for play, once and layer_weight. Default: the layer's own.", 0, 1e3),
    MN_BOOL("chain", "Play or once waits for the end of the present clip. Default false."),
    MN_BOOL("cancel", "Ends the layer's one-off."),
    MN_BOOL("release", "Lets the layer's clip out of its `loop` range."),
    MN_BOOL("quick", "Release or leave fades out at once, and does not finish the lap. Default false."),
    MN_NUMBER("seek", "Jumps to a time on the clip's timeline.", 0, 1e9),
    MN_NUMBER("play_speed", "Changes the speed of what the layer is playing.", -1e3, 1e3),
    MN_NUMBER("layer_weight", "Fades the layer to this weight.", 0, 1),
    MN_MAP("blend", "Sets the parameters of blend spaces, by name.", MN_USE(NULL, NULL, motion_parameters)),
    MN_EITHER("warp", "Where the warp point of the layer's clip is to land; false stops the warp.",
        MN_USE(NULL, NULL, motion_place), MN_BOOL(NULL, NULL)),
    MN_VEC3("velocity", "Walks at this velocity, in metres a second."),
    MN_OBJECT("walk_to", "Walks straight to a place.",
        MN_VEC3("at", "Metres; y is ignored."),
        MN_NUMBER("yaw", "Degrees to face on arrival. Default: as it comes.", -1e6, 1e6),
        MN_NUMBER("speed", "Metres a second. Default: the pace of its walk.", 0, 1e3)),
    MN_STRING("use", "Walks to a prop and uses it."),
    MN_BOOL("leave", "Leaves the prop that it is using."),
    MN_OBJECT("move_prop", "Puts a prop somewhere else.", MN_STRING("prop", "Its name."), MN_INCLUDE(motion_place)),
    MN_STRING("remove_prop", "Destroys a prop."));

const mn_feature_keys mn_keys_playback = {
    .body = MN_KEYS(
        MN_INCLUDE(motion_keys_body)),
    .scene = MN_KEYS(
        MN_INCLUDE(motion_keys_scene)),
    .verbs = MN_KEYS(
        MN_INCLUDE(motion_keys_cues)),
};
/* clang-format on */
