/* The keys of the director, of a scene's scripted visitor, and of the timeline's verbs for both. */
#include "core/format.h"
#include "core/when.h"
#include "features/director/gesture.h"

/* clang-format off */
#define DIRECTOR_SECONDS(k, d) MN_NUMBER(k, d, 0.05, 1e6)
#define DIRECTOR_METRES(k, d) MN_NUMBER(k, d, 0, 1e3)
#define DIRECTOR_ANGLE_OR_MOOD MN_NUMBER(NULL, NULL, -360, 720), MN_STRING(NULL, NULL)
#define DIRECTOR_MOOD(k, d) MN_EITHER(k, d, DIRECTOR_ANGLE_OR_MOOD)
#define DIRECTOR_FEELINGS(k, d) MN_NAME_MAP(k, d, MN_NUMBER(NULL, NULL, 0, 1))
#define DIRECTOR_PARTS(k, d) MN_LIST(k, d, 3, 3, MN_STRING(NULL, NULL))
#define DIRECTOR_PULL(k, angle, d) MN_OBJECT(k, d, \
    MN_EITHER_OR("to", angle, "A mood, or an angle in degrees.", DIRECTOR_ANGLE_OR_MOOD), \
    MN_NUMBER_OR("strength", 0.3, "At 1, a second of it closes half of the angle.", 0, 100))
#define DIRECTOR_BOUND MN_NUMBER(NULL, NULL, -1e6, 1e6)
#define DIRECTOR_RANGE(k, d) MN_USE(k, d, mn_format_condition)

static const mn_format director_wheel = MN_OBJECT(NULL, NULL,
    MN_MAP("moods", "Each owns the angles nearest to its own. Default: manic 45, happy 135, blue 225, angry 315.",
        MN_OBJECT(NULL, NULL,
            MN_NUMBER("angle", "Degrees.", -360, 720),
            DIRECTOR_FEELINGS("feelings", "What it sets the brain's feelings to."),
            MN_LIST_OR("color", (1, 1, 1), "Of the voice light: linear red, green and blue.", 3, 3,
                MN_NUMBER(NULL, NULL, 0, 1e3)))),
    MN_EITHER_OR("start", 135, "The mood or angle that it starts at.", DIRECTOR_ANGLE_OR_MOOD),
    MN_INTEGER_OR("memory", 3, "How many of its last values the next one follows.", 1, 8),
    MN_NUMBER_OR("drift", 6, "The most degrees that it wanders in a second.", 0, 360),
    MN_NUMBER_OR("flips", 0.2, "Sudden half turns a minute, on average.", 0, 600),
    MN_INTEGER_OR("too_many", 3, "Every this many passed checks in a row are too much compliance.", 1, 1e6),
    MN_MAP("stimuli", "What each of these stimuli does to the mood, as it comes.", MN_OBJECT(NULL, NULL,
        DIRECTOR_MOOD("to", "A mood, or an angle in degrees."),
        MN_NUMBER_OR("strength", 0.5, "The share of the way there that it goes, times its amount.", 0, 1))),
    DIRECTOR_PULL("compliance", 315, "A visitor who passes too many checks in a row."),
    DIRECTOR_PULL("inattention", 315, "A visitor who looks away."),
    DIRECTOR_PULL("impatience", 45, "A visitor who fidgets or rushes in unasked."),
    DIRECTOR_PULL("hesitation", 225, "A visitor who watches, but backs off or keeps still when asked."));

static const mn_format director_variant = MN_OBJECT(NULL, NULL,
    DIRECTOR_MOOD("mood", "The mood that it suits. Default: any, but less than one within 90 degrees."),
    DIRECTOR_SECONDS("duration", "Seconds. Default: the longest of its clip, paths, sound and check, or else 1."),
    MN_STRING("clip", "One of the body's clips. Default: the director's `idle`."),
    MN_BOOL_OR("loop", true, "Whether the clip repeats."),
    MN_MAP("paths", "By bone: keys of [seconds, x, y, z], in metres from where the clip has it.",
        MN_LIST(NULL, NULL, 1, MN_MANY, MN_LIST(NULL, NULL, 4, 4, DIRECTOR_BOUND))),
    MN_NUMBER_OR("transition", 0.25, "Seconds that its clip and paths take to blend in.", 0, 1e3),
    MN_STRING("sound", "One of the director's sounds."),
    MN_NUMBER_OR("volume", 1, "Of that sound.", 0, 1),
    DIRECTOR_FEELINGS("feelings", "Held while it lasts, over the mood's."),
    MN_KEYWORD_OR("move", "stay", "What the whole body does.",
        "stay", "emerge", "follow", "keep_in_range", "jump", "back_away", "swoop_in", "hide"),
    DIRECTOR_METRES("distance", "Metres: from the visitor, or how far it emerges or looks for cover. Default: by the move."),
    DIRECTOR_METRES("height", "Metres that it rises to emerge, jump or swoop in. Default: by the move."),
    MN_NUMBER("speed", "Metres a second. Default: the director's.", 0.01, 100),
    MN_KEYWORD("face", "Which way it turns. Default: away to hide, else to the visitor.", "visitor", "away", "ahead"),
    MN_STRING("check", "A gesture that the visitor should make while it lasts."));

static const mn_format director_variants = MN_EITHER(NULL, NULL,
    MN_USE(NULL, NULL, director_variant),
    MN_LIST(NULL, NULL, 1, 64, MN_USE(NULL, NULL, director_variant)));

static const mn_format director_lesson = MN_OBJECT(NULL, NULL,
    MN_LIST("steps", "In order.", 1, 65535, MN_OBJECT(NULL, NULL,
        MN_STRING("show", "The action that shows it."),
        MN_STRING("gesture", "What the visitor should do. Default: the gesture with that action's name."))),
    MN_STRING("count_in", "An action between showing and observing: the check's time starts when it ends."),
    MN_STRING("watch", "The action while it observes."),
    MN_KEYWORD_OR("join", "never", "When it does the step itself while it observes.", "never", "retries", "always"),
    MN_STRING("praise", "The reaction to a passed check."),
    MN_STRING("fail", "The reaction to a failed one."),
    MN_INTEGER_OR("retries", 2, "How often a failed step is repeated.", 0, 1e6));

static const mn_format director_conditions = MN_OPEN_OBJECT(NULL, NULL, mn_format_condition,
    MN_STRING("mood", "The mood that it is in."),
    MN_KEYWORD("check", "How the last check went.", "passed", "failed"),
    DIRECTOR_RANGE("time", "Seconds on this state's timer."),
    DIRECTOR_RANGE("visits", "To this state, with this one."),
    DIRECTOR_RANGE("step", "Actions or lesson steps that this state has finished."),
    DIRECTOR_RANGE("passes", "Checks passed in all."),
    DIRECTOR_RANGE("fails", "Checks failed in all."),
    DIRECTOR_RANGE("streak", "Checks passed in a row."),
    DIRECTOR_RANGE("distance", "Metres to the visitor, along the ground."),
    DIRECTOR_RANGE("watching", "The share of the last action for which the visitor watched."),
    DIRECTOR_RANGE("speed", "Of the visitor's head and hands in the last action, in metres a second."),
    DIRECTOR_RANGE("approach", "Metres a second toward the character in the last action; below 0 is away."),
    DIRECTOR_RANGE("overall_watching", "As `watching`, over the whole story."),
    DIRECTOR_RANGE("overall_speed", "As `speed`, over the whole story."),
    DIRECTOR_RANGE("overall_approach", "As `approach`, over the whole story."));

static const mn_format director_state = MN_OBJECT(NULL, NULL,
    MN_LIST("do", "A string of actions.", 1, 65535, MN_STRING(NULL, NULL)),
    MN_USE("lesson", "In place of `do`: steps that it shows, observes and reacts to.", director_lesson),
    MN_BOOL_OR("life", false, "In place of both: it hands the actor to its life, and tries its exits all the time."),
    MN_BOOL_OR("repeat", false, "Starts over when it is through, as one with no `next` does."),
    MN_LIST("exits", "Tried in order, after each action or round of a lesson.", 0, 256, MN_OBJECT(NULL, NULL,
        MN_STRING("to", "A state."),
        MN_USE("when", "All must hold. Any other key is a feeling, or another of the actor's numbers.", director_conditions),
        MN_BOOL_OR("interrupt", false, "It is tried all the time, and cuts the action short."),
        MN_INTEGER("limit", "It is shut once that state has had this many visits.", 1, 1e6))),
    MN_STRING("next", "The state that follows when it is through, or has had its longest stay."),
    DIRECTOR_SECONDS("longest", "Seconds, over all visits until it is through. Default: no limit."),
    DIRECTOR_MOOD("mood", "What it pulls the mood to: a quarter as hard at first as at its longest stay."),
    MN_NUMBER_OR("pull", 0.5, "The strength of that.", 0, 100),
    MN_BOOL_OR("swing", false, "The mood jumps there as it is entered."),
    MN_BOOL_OR("end", false, "The story is meant to end here."));

static const mn_format director_section = MN_OBJECT(NULL, NULL,
    MN_MAP("story", "Its states. It starts in the first.", MN_USE(NULL, NULL, director_state)),
    MN_MAP("actions", "By name: an action, or a list of variants.", MN_USE(NULL, NULL, director_variants)),
    MN_MAP("reactions", "Actions whose variants are not picked again until all are used.",
        MN_USE(NULL, NULL, director_variants)),
    MN_MAP("gestures", "What checks compare the visitor with.", MN_OBJECT(NULL, NULL,
        MN_PATH("file", "A take, or any model. Default: the body's."),
        MN_STRING("clip", "Its name in that file, or \"#0\". Default: the gesture's name, or a `file`'s first."),
        MN_NUMBER("start", "Seconds on the clip's timeline. Default: its first key.", 0, 1e9),
        MN_NUMBER("duration", "Seconds. Default: to its last key.", 0.2, 30),
        DIRECTOR_PARTS("parts", "Its head, left hand and right hand. Default: the director's."),
        MN_NUMBER_OR("pass", MN_GESTURE_PASS, "The least score that passes.", 0, 1))),
    DIRECTOR_PARTS("parts", "The same for all gestures. Default: a humanoid's, or head, left_hand and right_hand."),
    MN_MAP("sounds", "By name: a WAV file, or more about any sound.", MN_EITHER(NULL, NULL,
        MN_PATH(NULL, NULL),
        MN_OBJECT(NULL, NULL,
            MN_PATH("file", "For the host to play."),
            DIRECTOR_SECONDS("duration", "Seconds. With this, the file is not read, and the voice is steady.")))),
    MN_USE("wheel", "The mood wheel.", director_wheel),
    MN_STRING("idle", "The clip of an action that has none. Default: what the layer starts with."),
    MN_STRING("layer", "The layer that clips play on. Default: the first."),
    MN_NUMBER_OR("radius", 0.3, "Metres that it keeps from obstacles.", 0.001, 100),
    MN_NUMBER_OR("height", 0.9, "Metres: what cover must hide, and the visitor look at.", 0.001, 1e3),
    MN_NUMBER_OR("speed", 1.2, "Of its moves, in metres a second.", 0.01, 100));

#define VISITOR_POSE \
    MN_VEC3("head", "In world space."), \
    MN_VEC3("look", "A point in world space that the head looks at."), \
    MN_VEC3("left", "That hand, from the head: +X is to the visitor's left and +Z ahead."), \
    MN_VEC3("right", "The other hand.")

static const mn_format director_scene_keys = MN_KEYS(
    MN_OBJECT("visitor", "A scripted visitor, whom every director in the scene sees.",
        MN_LIST("keys", "It eases from each to the next. What a key leaves out is as in the one before.", 1, MN_MANY,
            MN_OBJECT(NULL, NULL, MN_NUMBER("at", "Seconds; later than the key before.", 0, 1e9), VISITOR_POSE)),
        MN_LIST("gestures", "Laid over the keys, one after another.", 0, MN_MANY, MN_OBJECT(NULL, NULL,
            MN_NUMBER("at", "Seconds; later than the one before.", 0, 1e9),
            MN_STRING("gesture", "A gesture of the first actor that has a director."),
            MN_NUMBER_OR("size", 1, "Times the gesture's own.", 0, 100),
            MN_NUMBER_OR("tempo", 1, "Times the gesture's own.", 0.1, 10),
            MN_BOOL_OR("mirror", false, "Swaps left and right."))),
        MN_PATH("model", "To draw: its root nodes head, body, left_hand and right_hand are put where those are."),
        MN_NUMBER_OR("sway", 0.01, "Metres that its head and hands wander.", 0, 1)));

const mn_feature_keys mn_keys_director = {
    .sections = MN_KEYS(
        MN_USE("director", "A story that the character leads.", director_section)),
    .scene = MN_KEYS(
        MN_INCLUDE(director_scene_keys)),
    .verbs = MN_KEYS(
        MN_STRING("story", "Cuts the director's action short, and enters this state."),
        MN_EITHER("sound", "Has the host play a sound. One of the director's also moves the mouth.", MN_STRING(NULL, NULL),
            MN_OBJECT(NULL, NULL, MN_STRING("name", "The sound."), MN_NUMBER_OR("volume", 1, "Of it.", 0, 1))),
        DIRECTOR_MOOD("mood", "Sets the mood wheel to a mood, or to an angle in degrees."),
        MN_EITHER("visitor", "Puts the actor's visitor somewhere; false gives it back to the scene's.",
            MN_OBJECT(NULL, NULL, VISITOR_POSE), MN_BOOL(NULL, NULL))),
};
/* clang-format on */
