/* Binds the standard face to a model: by VRM presets or ARKit shapes if it has them, else by the names that morphs
 * commonly have, and by the bones of its jaw, eyes, ears and tail. */
#include <string.h>

#include "base/vector.h"
#include "import/autorig/drafting.h"
#include "model/vrm.h"
#include "model/words.h"

enum { FEATURE_KEY_SIZE = 40, FEATURE_MOST_MORPHS = 8 };

/* What a face can do, for the report. */
enum { SHOWS_BLINK = 1, SHOWS_SMILE = 2, SHOWS_FEELING = 4, SHOWS_SPEECH = 8, SHOWS_GAZE = 16, SHOWS_ALL = 31 };

typedef struct feature_rule {
    const char *channel;
    const char *keys; /* Names as feature_key_of leaves them, best first. Only the best that the model has is bound. */
    float full;       /* The channel's value at which the morph is at 1. */
    uint32_t shows;
    mn_side not_on; /* It passes over the morphs of this side; and, unless it is a blink, those of both at once. */
} feature_rule;

#define FEATURE_BLINKS "blink eyeblink eyesblink eyeclose eyeclosed eyesclose eyesclosed closeeyes closedeyes eyesshut"
#define FEATURE_ONE_BROW "obrowup browraiseouter browup browraise"
#define FEATURE_SMIRKS "smirk smileclose mouthsmile smile"
#define FEATURE_UNDOES "face.lips_closed" /* This channel takes its morphs away. */

/* Those of one channel are together. */
static const feature_rule feature_rules[] = {
    {"face.blink_left", FEATURE_BLINKS, 1, SHOWS_BLINK, MN_RIGHT},
    {"face.blink_right", FEATURE_BLINKS, 1, SHOWS_BLINK, MN_LEFT},
    {"face.eyes_wide", "eyeswide eyewide wideeyes eyeopen allsurprised surprised surprise shocked", 1, SHOWS_FEELING,
     0},
    {"face.squint", "squint eyesquint eyessquint", 1, SHOWS_FEELING, 0},
    {"face.lid_tilt", "lidsangry eyeangry angry anger mad", 1, SHOWS_FEELING, 0},
    {"face.lid_tilt", "lowlid", 1.5f, 0, 0},
    {"face.lid_tilt", "lidssad eyesorrow sad sadness sorrow", -1, SHOWS_FEELING, 0},
    {"face.pupils", "pupilsbig pupildilate", 1, 0, 0},
    {"face.pupils", "pupilssmall pupilcontract", -1, 0, 0},
    {"face.hearts", "hearts heart hearteyes eyeheart eyeshearts pupilshearts pupilheart", 0.5f, 0, 0},
    {"face.shine", "shine eyeshine pupilsshine sparkle stareyes eyestar", 0.5f, 0, 0},
    {"face.gaze_x", "lookleft eyeslookleft eyelookleft", 0.35f, SHOWS_GAZE, 0},
    {"face.gaze_x", "lookright eyeslookright eyelookright", -0.35f, SHOWS_GAZE, 0},
    {"face.gaze_y", "lookup eyeslookup eyelookup", 0.35f, 0, 0},
    {"face.gaze_y", "lookdown eyeslookdown eyelookdown", -0.35f, 0, 0},
    {"face.brow_raise", "browsup browup browraise browsraise eyebrowsup browraiseouter brwsurprised", 1, SHOWS_FEELING,
     0},
    {"face.brow_raise", "obrowup", 1, 0, 0},
    {"face.brow_raise", "browsdown browdown browdrop eyebrowsdown", -1, SHOWS_FEELING, 0},
    {"face.brow_tilt", "browsangry browangry brwangry browcompress browdown", 1, SHOWS_FEELING, 0},
    {"face.brow_tilt", "obrowup", 2, 0, 0},
    {"face.brow_tilt", "browssad browsad brwsorrow browraiseinner browinnerup pityful", -1, SHOWS_FEELING, 0},
    {"face.brow_skew", FEATURE_ONE_BROW, 1, 0, MN_RIGHT},
    {"face.brow_skew", FEATURE_ONE_BROW, -1, 0, MN_LEFT},
    {"face.smirk", FEATURE_SMIRKS, 1, 0, MN_RIGHT},
    {"face.smirk", FEATURE_SMIRKS, -1, 0, MN_LEFT},
    {"face.smile", "smile mouthsmile smileclose smileclosed mthfun happy happiness joy grin", 1, SHOWS_SMILE, 0},
    {"face.smile", "smileopen", 2, SHOWS_SMILE, 0},
    {"face.smile", "lipcorner", 1.5f, 0, 0},
    {"face.smile", "frown mouthfrown mouthsad mthsorrow", -1, SHOWS_FEELING, 0},
    {FEATURE_UNDOES, "smileopen", 1, 0, 0},
    {"face.jaw", "jawopen mouthopen openmouth openjaw jawdown open talk", 1, SHOWS_SPEECH, 0},
    {"face.mouth_wide", "mouthwide mouthstretch lipside", 1, 0, 0},
    {"face.mouth_round", "mouthround mouthpucker pucker", 1, 0, 0},
    {"face.mouth_round", "kiss", 2, 0, 0},
    {"face.lip_press", "lippress mouthpress jawcompress", 2, 0, 0},
    {"face.sneer", "sneer nosesneer disgust disgusted", 1, 0, 0},
    {"face.tongue", "tongueout", 1, 0, 0},
    {"face.cheeks_puff", "cheekspuff cheekpuff puff blow", 1, 0, 0},
    {"face.blush", "blush", 1, 0, 0},
    {"face.tears", "tears", 1, 0, 0}};

/* For a mouth with no jaw: with one, speech would open it twice over. */
static const feature_rule feature_vowels[] = {{"face.aa", "aa ah a mtha moutha", 1, SHOWS_SPEECH, 0},
                                              {"face.ih", "ih i mthi mouthi", 1, 0, 0},
                                              {"face.ou", "ou uu oo u mthu mouthu", 1, 0, 0},
                                              {"face.ee", "ee e mthe mouthe", 1, 0, 0},
                                              {"face.oh", "oh o mtho moutho", 1, 0, 0}};

/* Oculus's names, and those of Autodesk's Character Generator and of Character Creator. */
static const feature_rule feature_visemes[] = {{"viseme.PP", "pp mpb bmp mbp", 1, SHOWS_SPEECH, 0},
                                               {"viseme.PP", "mpbup", 1, SHOWS_SPEECH, 0},
                                               {"viseme.PP", "mpbdown", 1, 0, 0},
                                               {"viseme.FF", "ff fv f", 1, 0, 0},
                                               {"viseme.TH", "th est", 1, 0, 0},
                                               {"viseme.DD", "dd tdi dn", 1, 0, 0},
                                               {"viseme.kk", "kk kg kgng", 1, 0, 0},
                                               {"viseme.CH", "ch shch chj", 1, 0, 0},
                                               {"viseme.SS", "ss sz s", 1, 0, 0},
                                               {"viseme.nn", "nn dd tdi dn", 1, 0, 0},
                                               {"viseme.RR", "rr er uhoo", 1, 0, 0},
                                               {"viseme.aa", "aa ah aeaa", 1, 0, 0},
                                               {"viseme.E", "e axe ae ee", 1, 0, 0},
                                               {"viseme.ih", "ih i tdi ee", 1, 0, 0},
                                               {"viseme.oh", "oh o aoa", 1, 0, 0},
                                               {"viseme.ou", "ou u uwu woo", 1, 0, 0}};

typedef struct feature_key {
    char text[FEATURE_KEY_SIZE];
    mn_side side;
} feature_key;

typedef struct feature_work {
    mn_drafting *work;
    const feature_key *keys; /* By morph name. */
    const char *open;        /* The signal whose list is being written. */
    uint32_t shows, morph_count;
} feature_work;

/* "blendShape1.Eye_Blink_L" gives "eyeblink", on the left. */
static feature_key feature_key_of(const char *name) {
    const char *dot = strchr(name, '.');
    mn_words words = mn_words_of(dot && strlen(dot) > 4 ? dot + 1 : name);
    feature_key key = {0};
    bool looks = mn_words_have(&words, "look");
    for (uint32_t i = 0; i < words.count; i++) {
        const char *word = words.text[i];
        size_t used = strlen(key.text);
        if (mn_word_in(word, looks ? "l" : "l left"))
            key.side = MN_LEFT;
        else if (mn_word_in(word, looks ? "r" : "r right"))
            key.side = MN_RIGHT;
        else if (!mn_word_in(word, "h t v vrc viseme fcl face expression expressions") &&
                 used + strlen(word) < sizeof key.text)
            memcpy(key.text + used, word, strlen(word));
    }
    /* Autodesk's Character Generator says the side twice for the outer half of a brow, as in "RRbrowUp". */
    if (key.side != MN_CENTRE && strncmp(key.text + 1, "brow", 4) == 0) key.text[0] = 'o';
    return key;
}

/* Where in the list a key is, or NULL. Its side may run into it, as in "LeyeClose". */
static const char *feature_rank(const feature_key *key, const char *keys, mn_side *side) {
    *side = key->side;
    const char *found = mn_word_find(key->text, keys);
    if (found || (key->text[0] != 'l' && key->text[0] != 'r')) return found;
    *side = key->text[0] == 'l' ? MN_LEFT : MN_RIGHT;
    return mn_word_find(key->text + 1, keys);
}

static bool feature_has_morph(const mien_model *model, const char *keys) {
    for (uint32_t i = 0; i < model->morphs.names.count; i++)
        if (mn_word_in(feature_key_of(model->morphs.names.texts[i]).text, keys)) return true;
    return false;
}

static bool feature_has_expression(const mien_model *model, const char *names) {
    for (uint32_t i = 0; model->vrm && i < model->vrm->expression_names.count; i++) {
        const mn_vrm_expression *expression = &model->vrm->expressions[i];
        if (expression->morph_count + expression->color_count + expression->texture_count > 0 &&
            mn_word_in(model->vrm->expression_names.texts[i], names))
            return true;
    }
    return false;
}

const char *mn_draft_standard_face(const mien_model *model) {
    if (feature_has_expression(model, "happy angry sad relaxed aa blink blinkLeft")) return "mien:vrm@2";
    bool arkit = feature_has_morph(model, "eyeblink") && feature_has_morph(model, "jawopen") &&
                 feature_has_morph(model, "browinnerup mouthfunnel");
    return arkit ? "mien:arkit@1" : NULL;
}

bool mn_draft_has_visemes(const mien_model *model) {
    return feature_has_morph(model, "pp mpb bmp mbp mpbup") && feature_has_morph(model, "aa ah aeaa");
}

/* Opens an entry in a signal's list; NULL closes the last list. */
static void feature_open(feature_work *face, const char *signal) {
    mn_writer *json = &face->work->json;
    bool same = face->open && signal && strcmp(face->open, signal) == 0;
    if (face->open && !same) mn_write_end(json);
    if (signal && !same) mn_write_array(json, signal);
    if (signal) mn_write_object(json, NULL);
    face->open = signal;
}

static void feature_write_range(mn_writer *json, float full) {
    if (full != 1) mn_write_floats(json, "range", (const float[]){0, full}, 2);
}

/* Of a model that has both, the left and right morphs serve, and not the one for the two together. */
static void feature_bind_morphs(feature_work *face, const feature_rule *rule) {
    const mn_names *names = &face->work->model->morphs.names;
    const char *best = NULL;
    bool sided = false;
    mn_side side;
    for (uint32_t i = 0; i < names->count; i++) {
        const char *rank = feature_rank(&face->keys[i], rule->keys, &side);
        if (!rank || (best && rank > best)) continue;
        sided = (rank == best && sided) || side != MN_CENTRE;
        best = rank;
    }
    if (rule->not_on && !sided && rule->shows != SHOWS_BLINK) return;
    for (uint32_t i = 0, bound = 0; best && i < names->count && bound < FEATURE_MOST_MORPHS; i++) {
        if (feature_rank(&face->keys[i], rule->keys, &side) != best || sided != (side != MN_CENTRE)) continue;
        if ((sided && side == rule->not_on) || !mn_draft_can_write(names->texts[i])) continue;
        feature_open(face, rule->channel);
        mn_write_string(&face->work->json, "morph", names->texts[i]);
        feature_write_range(&face->work->json, rule->full);
        if (strcmp(rule->channel, FEATURE_UNDOES) == 0) mn_write_number(&face->work->json, "weight", -1);
        if (rule->not_on && !sided) mn_write_number(&face->work->json, "weight", 0.5);
        mn_write_end(&face->work->json);
        face->shows |= rule->shows;
        face->morph_count++;
        bound++;
    }
}

static void feature_swing_bone(feature_work *face, const char *signal, int32_t node, mien_vec3 degrees, float full,
                               double cycle, double lag) {
    if (node < 0) return;
    mn_writer *json = &face->work->json;
    feature_open(face, signal);
    mn_write_string(json, "bone", mn_draft_node(face->work, node));
    mn_write_vec3(json, "rotation", degrees);
    mn_write_string(json, "space", "model");
    feature_write_range(json, full);
    if (cycle > 0) mn_write_number(json, "cycle", cycle);
    if (lag > 0) mn_write_number(json, "lag", lag);
    mn_write_end(json);
}

static void feature_bind_bone(feature_work *face, const char *signal, int32_t node, mien_vec3 degrees, float full) {
    feature_swing_bone(face, signal, node, degrees, full, 0, 0);
}

/* The first joint from the root with one of these words in its name. */
static int32_t feature_find_bone(const mien_model *model, const char *words, mn_side side) {
    for (uint32_t i = 0; i < model->skeleton.count; i++) {
        uint32_t node = model->skeleton.order[i];
        mn_words own = mn_words_of(model->nodes[node].name);
        if ((model->skeleton.flags[node] & MN_NODE_JOINT) && mn_words_have(&own, words) &&
            mn_bone_guess_of(model->nodes[node].name).side == side)
            return (int32_t)node;
    }
    return -1;
}

/* Whether the vertices that a bone moves most lie beyond its root, as an ear's do. One that has the side of the skull
 * too would cave it in. */
static bool feature_is_only_ear(const mien_model *model, int32_t node, int32_t child) {
    mien_vec3 root = mn_matrix_position(&model->skeleton.rest_matrices[node]);
    mien_vec3 along = mn_sub(mn_matrix_position(&model->skeleton.rest_matrices[child]), root);
    mn_span span = model->vertex_samples.by_node[node];
    uint32_t behind = 0;
    for (uint32_t i = span.first; i < span.first + span.count; i++)
        behind += mn_dot(mn_sub(model->vertex_samples.points[i], root), along) < -0.25f * mn_dot(along, along);
    return behind * 20 <= span.count;
}

/* The first bone of an ear that carries nothing else. */
static int32_t feature_find_ear(const mien_model *model, mn_side side) {
    const mn_skeleton *skeleton = &model->skeleton;
    int32_t node = feature_find_bone(model, "ear", side);
    while (node >= 0 && skeleton->span[node] > 1) {
        int32_t child = (int32_t)skeleton->order[skeleton->place[node] + 1];
        if (feature_is_only_ear(model, node, child)) break;
        node = model->vertex_samples.by_node[child].count || skeleton->span[child] > 1 ? child : -1;
    }
    return node;
}

/* A tail curves along its first three bones, and droops only as far as the ground lets it. A wag runs down it. */
static void feature_bind_tail(feature_work *face, int32_t tail) {
    const mien_model *model = face->work->model;
    const mn_skeleton *skeleton = &model->skeleton;
    const uint32_t *bones = skeleton->order + skeleton->place[tail];
    mien_vec3 root = mn_matrix_position(&skeleton->rest_matrices[tail]);
    float length = 1e-6f;
    for (uint32_t i = 0; i < skeleton->span[tail]; i++)
        length = mn_max(length, mn_distance(root, mn_matrix_position(&skeleton->rest_matrices[bones[i]])));
    float room = mn_saturate(1.4f * (root.y - model->vertex_samples.low.y) / length - 0.2f);
    for (uint32_t i = 0; i < 3 && (i == 0 || skeleton->span[bones[i - 1]] > 2); i++) {
        float degrees = i ? 16 : 30, droop = floorf(degrees * room + 0.5f);
        feature_bind_bone(face, "tail.lift", (int32_t)bones[i], mn_vec3(degrees, 0, 0), 1);
        if (droop < degrees)
            feature_bind_bone(face, "tail.lift", (int32_t)bones[i], mn_vec3(degrees - droop, 0, 0), -1);
    }
    for (uint32_t i = 0; i < 3 && (i == 0 || skeleton->span[bones[i - 1]] > 2); i++)
        feature_swing_bone(face, "tail.wag", (int32_t)bones[i], mn_vec3(0, i ? 14 : 24, 0), 1, 0.4, i / 8.0);
}

static void feature_bind_ears_and_tail(feature_work *face) {
    const mien_model *model = face->work->model;
    int32_t left = feature_find_ear(model, MN_LEFT), right = feature_find_ear(model, MN_RIGHT);
    int32_t tail = feature_find_bone(model, "tail", MN_CENTRE);
    feature_bind_bone(face, "ears.perk", left, mn_vec3(10, 0, -45), -1);
    feature_bind_bone(face, "ears.perk", right, mn_vec3(10, 0, 45), -1);
    feature_bind_bone(face, "ears.back", left, mn_vec3(-40, 0, -15), 1);
    feature_bind_bone(face, "ears.back", right, mn_vec3(-40, 0, 15), 1);
    if (tail >= 0) feature_bind_tail(face, tail);
    if (left >= 0 && right >= 0)
        mn_draft_say(face->work, "ears", false,
                     mn_scratch_format(face->work->load, "%s and %s", mn_draft_node(face->work, left),
                                       mn_draft_node(face->work, right)));
    if (tail >= 0) mn_draft_say(face->work, "tail", false, mn_draft_node(face->work, tail));
}

static void feature_bind_jaw_and_eyes(feature_work *face) {
    const int32_t *bones = face->work->model->humanoid.nodes;
    int32_t jaw = bones[MN_BONE_JAW], eyes[2] = {bones[MN_BONE_LEFT + MN_SIDE_EYE], bones[MN_BONE_RIGHT + MN_SIDE_EYE]};
    if (!(face->shows & SHOWS_SPEECH) && jaw >= 0) {
        feature_bind_bone(face, "face.jaw", jaw, mn_vec3(22, 0, 0), 1);
        mn_draft_say(face->work, "jaw", false, mn_draft_node(face->work, jaw));
        face->shows |= SHOWS_SPEECH;
    }
    if ((face->shows & SHOWS_GAZE) || eyes[0] < 0 || eyes[1] < 0) return;
    for (int i = 0; i < 2; i++) feature_bind_bone(face, "face.gaze_x", eyes[i], mn_vec3(0, 50, 0), 1);
    for (int i = 0; i < 2; i++) feature_bind_bone(face, "face.gaze_y", eyes[i], mn_vec3(-40, 0, 0), 1);
    face->shows |= SHOWS_GAZE;
}

static void feature_bind_by_names(feature_work *face) {
    mn_drafting *work = face->work;
    for (size_t i = 0; i < MN_COUNT(feature_rules); i++) feature_bind_morphs(face, &feature_rules[i]);
    bool has_jaw = (face->shows & SHOWS_SPEECH) || mn_draft_has_visemes(work->model);
    for (size_t i = 0; !has_jaw && i < MN_COUNT(feature_vowels); i++) feature_bind_morphs(face, &feature_vowels[i]);
    if (face->morph_count > 0)
        mn_draft_say(work, "face", false,
                     mn_scratch_format(work->load, "%u bindings to morphs, by their names", face->morph_count));
}

static uint32_t feature_vrm_shows(const mien_model *model) {
    bool eyes = model->vrm->look.kind == MN_VRM_LOOK_BONES && model->humanoid.nodes[MN_BONE_LEFT + MN_SIDE_EYE] >= 0;
    return (feature_has_expression(model, "blink blinkLeft") ? SHOWS_BLINK : 0) |
           (feature_has_expression(model, "happy relaxed") ? SHOWS_SMILE : 0) |
           (feature_has_expression(model, "angry sad surprised") ? SHOWS_FEELING : 0) |
           (feature_has_expression(model, "aa") ? SHOWS_SPEECH : 0) |
           (eyes || feature_has_expression(model, "lookLeft") ? SHOWS_GAZE : 0);
}

static void feature_report_gaps(const feature_work *face) {
    static const char *const deeds[] = {"blink", "smile", "show other feelings", "speak", "move its eyes"};
    const char *list = "";
    uint32_t missing = SHOWS_ALL & ~face->shows;
    for (uint32_t i = 0; list && i < MN_COUNT(deeds); i++) {
        const char *joint = missing >> (i + 1) ? ", " : " or ";
        if (missing >> i & 1) list = mn_scratch_format(face->work->load, "%s%s%s", list, *list ? joint : "", deeds[i]);
    }
    if (missing && list)
        mn_draft_say(
            face->work, "face", true,
            mn_scratch_format(face->work->load, "found nothing with which its face could %s: see body.bindings", list));
}

void mn_draft_bindings(mn_drafting *work) {
    const char *standard = mn_draft_standard_face(work->model);
    bool vrm = standard && strcmp(standard, "mien:vrm@2") == 0;
    const mn_names *names = &work->model->morphs.names;
    feature_key *keys = MN_SCRATCH(work->load, names->count, feature_key);
    if (!keys) return;
    for (uint32_t i = 0; i < names->count; i++) keys[i] = feature_key_of(names->texts[i]);
    feature_work face = {.work = work, .keys = keys};
    mn_write_object(&work->json, "bindings");
    if (standard) mn_draft_say(work, "face", false, vrm ? "its VRM expressions" : "its ARKit blend shapes");
    if (vrm)
        face.shows = feature_vrm_shows(work->model);
    else if (standard)
        face.shows = feature_has_morph(work->model, "eyelookin") ? SHOWS_ALL : SHOWS_ALL & ~SHOWS_GAZE;
    else
        feature_bind_by_names(&face);
    feature_bind_jaw_and_eyes(&face);
    if (mn_draft_has_visemes(work->model)) {
        for (size_t i = 0; i < MN_COUNT(feature_visemes); i++) feature_bind_morphs(&face, &feature_visemes[i]);
        mn_draft_say(work, "speech", false, "its own viseme morphs");
    }
    if (!work->model->humanoid.complete) feature_bind_ears_and_tail(&face);
    if (work->talk) {
        feature_open(&face, "face.speaking");
        mn_write_string(&work->json, "clip", work->talk);
        mn_write_string(&work->json, "layer", "talk");
        mn_write_end(&work->json);
    }
    feature_open(&face, NULL);
    mn_write_end(&work->json);
    feature_report_gaps(&face);
}
