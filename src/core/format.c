/* The top of the content format: a file, a body and a scene, each with the keys that the features add to it. */
#include "core/format.h"

#include "collision/ground.h"
#include "content/content.h"
#include "core/do.h"
#include "curve/stats.h"
#include "import/format.h"
#include "input/controls.h"
#include "registry.h"
#include "rope/format.h"

#define DECLARE_KEYS(id, folder, ...) extern const mn_feature_keys mn_keys_##folder;
MN_FEATURES(DECLARE_KEYS)

/* clang-format off */
#define FEATURE_SECTIONS(id, folder, ...) MN_INCLUDE(mn_keys_##folder.sections),
#define FEATURE_BODY(id, folder, ...) MN_INCLUDE(mn_keys_##folder.body),
#define FEATURE_SCENE(id, folder, ...) MN_INCLUDE(mn_keys_##folder.scene),
#define FEATURE_ACTOR(id, folder, ...) MN_INCLUDE(mn_keys_##folder.actor),
#define FEATURE_VERBS(id, folder, ...) MN_INCLUDE(mn_keys_##folder.verbs),
#define ALL_FEATURES(keys) \
    {.kind = MN_FORMAT_INCLUDE, .children = &(const mn_format){.kind = MN_FORMAT_OBJECT, \
        .children = (const mn_format[]){MN_FEATURES(keys) {.kind = MN_FORMAT_END}}}}

static const mn_format body_section = MN_OBJECT(NULL, NULL,
    MN_PATH("model", "The glTF, GLB or VRM file."),
    MN_INCLUDE(mn_format_model_body),
    ALL_FEATURES(FEATURE_BODY));

static const mn_format placement = MN_OBJECT(NULL, NULL,
    MN_VEC3_OR("at", (0, 0, 0), "Where it stands, in metres."),
    MN_NUMBER_OR("yaw", 0, "Degrees about +Y; at 0 it faces +Z, and at 90 +X.", -1e6, 1e6));

static const mn_format standing_format = MN_OBJECT(NULL, NULL,
    MN_INCLUDE(placement),
    MN_NUMBER_OR("scale", 1, "Its size.", 1e-4, 1e4));

static const mn_format shared_verbs = MN_KEYS(
    MN_MAP("signal", "Holds signals at a value; false releases one.",
        MN_EITHER(NULL, NULL, MN_NUMBER(NULL, NULL, -1e6, 1e6), MN_BOOL(NULL, NULL))),
    MN_BOOL("settle", "Shows the feelings at once, with no fade."),
    ALL_FEATURES(FEATURE_VERBS));

const mn_format mn_format_do = MN_LIST(NULL, "Timeline entries, which apply in the order written.", 0, 1024,
    MN_OBJECT(NULL, NULL, MN_INCLUDE(shared_verbs)));

const mn_format mn_format_cue = MN_OBJECT("timeline", "What happens at one time. Its keys apply in the order written.",
    MN_NUMBER_OR("at", 0, "Seconds from the start.", 0, 1e9),
    MN_STRING("actor", "Whom it is for. It may be left out if the scene has one actor."),
    MN_OBJECT("teleport", "Puts the actor somewhere else at once.", MN_INCLUDE(placement)),
    MN_OBJECT("swap", "Gives the actor another character's mind or body.",
        MN_PATH("mind", "The character whose brain, mixers and director it takes."),
        MN_PATH("body", "The character whose body it takes.")),
    MN_INCLUDE(shared_verbs));

static const mn_format scene_section = MN_OBJECT(NULL, NULL,
    MN_NUMBER("duration", "Seconds that it runs for. Default: 2 past the last timeline entry, and at least 4.", 0, 1e9),
    MN_INTEGER_OR("seed", 0, "Of all that is random, unless the host gives another than 0.", 0, 9007199254740992.0),
    MN_VEC3("gravity", "Metres a second squared. Default: the world's, [0, -9.81, 0] unless the host gives another."),
    MN_MAP("actors", "The cast, by name.", MN_OBJECT(NULL, NULL,
        MN_PATH("character", "A content file, or a bare model."),
        MN_INCLUDE(standing_format),
        MN_OBJECT("crowd", "Makes this many actors, NAME#1 and on, on a grid around `at`.",
            MN_INTEGER_OR("count", 1, "How many.", 1, 1e6),
            MN_NUMBER_OR("spacing", 1, "Metres between neighbours.", 0, 1e3),
            MN_NUMBER_OR("scatter", 0, "How far each is moved and turned at random, 0 to 1.", 0, 1),
            MN_NUMBER_OR("stagger", 0, "Each gets the timeline's entries for NAME up to this many seconds late.", 0, 1e6),
            MN_NUMBER_OR("share", 1, "The chance that each gets such an entry at all.", 0, 1)),
        ALL_FEATURES(FEATURE_ACTOR))),
    MN_MAP("scenery", "Models that only stand there, by name.", MN_OBJECT(NULL, NULL,
        MN_PATH("model", "The glTF or GLB file."),
        MN_INCLUDE(standing_format))),
    MN_LIST("timeline", "What happens, and when.", 0, MN_MANY, MN_USE(NULL, NULL, mn_format_cue)),
    MN_INCLUDE(mn_format_ground_scene),
    ALL_FEATURES(FEATURE_SCENE),
    MN_INCLUDE(mn_format_picture_scene));

const mn_format mn_format_content = MN_OBJECT("content", "A Mien content file.",
    MN_INTEGER("mien", "The version of the format.", 1, 1),
    MN_EITHER("extends", "Parents, applied left to right: paths of content or of a bare model, or standard content such as \"mien:brain@1\".",
        MN_PATH(NULL, NULL),
        MN_LIST(NULL, NULL, 0, 1024, MN_PATH(NULL, NULL))),
    ALL_FEATURES(FEATURE_SECTIONS),
    MN_USE("body", "A model, and how it moves.", body_section),
    MN_USE("scene", "Actors, a place and a timeline.", scene_section),
    MN_USE("rope", "A scripted rope.", mn_format_rope),
    MN_USE("input", "Keys, buttons and axes, bound to commands.", mn_format_input),
    MN_USE("stats", "Numbers that depend on a level.", mn_format_stats));
/* clang-format on */

const mn_json *mn_content_read(mn_load *load, const char *path, mn_where named_at) {
    mn_bytes bytes;
    if (!mn_file_read(load, path, MN_FILE_CONTENT, named_at, &bytes)) return NULL;
    return mn_content_merge(load, &mn_format_content, path, bytes, NULL);
}

const mn_json *mn_content_parse(mn_load *load, const char *path, mn_bytes bytes) {
    return mn_content_parse_drafting(load, path, bytes, NULL);
}

const mn_json *mn_content_parse_drafting(mn_load *load, const char *path, mn_bytes bytes, const mn_drafter *drafter) {
    if (!path) path = MN_NO_PATH;
    if (!mn_file_accept(load, path, MN_FILE_CONTENT, bytes)) return NULL;
    return mn_content_merge(load, &mn_format_content, path, bytes, drafter);
}
