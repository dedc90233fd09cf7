/* Guesses which of a model's clips are its idle, walk, run, turns and talk, and lends a humanoid those that it lacks.
 */
#include "base/vector.h"
#include "import/autorig/drafting.h"
#include "import/model_read.h"
#include "model/words.h"
#include "pose/pose.h"

#define GAITS_STANDARD "mien:humanoid@1"
#define GAITS_MORE "mien:gaits@1"
#define GAITS_HARMLESS "loop looping cycle fwd forward forwards anim animation action armature normal default unarmed"
#define GAITS_OTHER_MOVES \
    "back backward backwards bwd left right l r strafe side jump crouch crouching sit sitting swim swimming lie pose " \
    "to start stop end enter exit turn attack hit death fall climb drive driving"
#define GAITS_OTHER_TURNS \
    "walk walking run running jog sprint crouch crouching sit sitting swim fly drive head look start stop"

enum { GAIT_IDLE, GAIT_WALK, GAIT_RUN, GAIT_TURN_LEFT, GAIT_TURN_RIGHT, GAIT_TALK, GAIT_COUNT };

static const struct gait_words {
    const char *name, *best, *others;
} gait_words[GAIT_COUNT] = {{"idle", "idle idling", "stand standing breathe breathing survey wait waiting"},
                            {"walk", "walk walking walkcycle", "trot stroll move moving"},
                            {"run", "run running runcycle jog jogging", "gallop sprint"},
                            {"turn_left", "left l", ""},
                            {"turn_right", "right r", ""},
                            {"talk", "talk talking", "speak speaking"}};

/* Above 0 if the name will do. The plainest wins: "Idle" over "Idle_Torch_Loop". */
static int gaits_score(const char *name, const struct gait_words *gait) {
    mn_words words = mn_words_of(name);
    bool turn = gait == &gait_words[GAIT_TURN_LEFT] || gait == &gait_words[GAIT_TURN_RIGHT];
    if (turn && !mn_words_have(&words, "turn turning")) return 0;
    if (mn_words_have(&words, turn ? GAITS_OTHER_TURNS : GAITS_OTHER_MOVES)) return 0;
    int score = 0, penalty = 0;
    for (uint32_t i = 0; i < words.count; i++) {
        const char *word = words.text[i];
        if (mn_word_in(word, gait->best))
            score = 200;
        else if (mn_word_in(word, gait->others))
            score = score ? score : 100;
        else if (mn_word_in(word, GAITS_HARMLESS) || !word[1] || (unsigned char)word[0] <= '9')
            penalty += 1;
        else
            penalty += 6;
    }
    return score - penalty;
}

static int32_t gaits_find(const mien_model *model, const struct gait_words *gait) {
    int32_t found = -1;
    for (int32_t clip = 0, best = 0; clip < (int32_t)model->clip_names.count; clip++) {
        int score = gaits_score(model->clip_names.texts[clip], gait);
        bool lasts = gait == &gait_words[GAIT_IDLE] || model->raw_clips[clip].end > model->raw_clips[clip].start + 0.1f;
        if (score <= best || !lasts) continue;
        best = score;
        found = clip;
    }
    return found;
}

/* The highest bone that ends a clip a good way from where it began; -1 for a clip in place, or with an hh_root. */
static int32_t gaits_find_root(const mn_drafting *work, int32_t clip) {
    const mien_model *model = work->model;
    const mn_skeleton *skeleton = &model->skeleton;
    const mn_raw_clip *raw = mn_model_raw_clip(work->load, model, (uint32_t)clip, mn_in_file(model->path));
    if (!raw || model->clips[clip].root.count > 0) return -1;
    mn_pose ends[2];
    for (int i = 0; i < 2; i++) {
        if (!mn_scratch_pose(work->load, skeleton, &ends[i])) return -1;
        mn_raw_clip_sample(raw, skeleton, i ? raw->end : raw->start, ends[i].locals);
        mn_pose_compose(&ends[i]);
    }
    for (uint32_t i = 0; i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        mien_vec3 travel =
            mn_sub(mn_matrix_position(&ends[1].matrices[node]), mn_matrix_position(&ends[0].matrices[node]));
        travel.y = 0;
        if (skeleton->span[node] * 3 >= skeleton->count &&
            mn_length(travel) > 0.1f * (model->vertex_samples.high.y - model->vertex_samples.low.y))
            return (int32_t)node;
    }
    return -1;
}

/* What a gait is played by. */
typedef struct gait_choice {
    const char *clip; /* As the character calls it; NULL if there is none. */
    const char *own;  /* The model's clip that it is; NULL for the standard one. */
    int32_t root;
} gait_choice;

static gait_choice gaits_choose(mn_drafting *work, int gait, bool lend) {
    const char *name = gait_words[gait].name;
    int32_t clip = gaits_find(work->model, &gait_words[gait]);
    if (clip < 0 && lend) {
        mn_draft_say(work, name, false, "Mien's own, as the model has none");
        return (gait_choice){name, NULL, -1};
    }
    if (clip < 0 && gait <= GAIT_WALK)
        mn_draft_say(work, name, true,
                     "no clip has such a name, and Mien's own fit only humanoids: see body.locomotion");
    if (clip < 0) return (gait_choice){.root = -1};

    const char *own = mn_draft_clip(work, clip);
    int32_t root = gait == GAIT_WALK || gait == GAIT_RUN ? gaits_find_root(work, clip) : -1;
    mn_draft_say(work, name, false,
                 root < 0 ? own : mn_scratch_format(work->load, "%s, carried by %s", own, mn_draft_node(work, root)));
    return (gait_choice){root >= 0 && own[0] == '#' ? name : own, own, root};
}

static void gaits_write_imports(mn_drafting *work, const gait_choice *choices) {
    mn_writer *json = &work->json;
    bool open = false;
    for (const gait_choice *choice = choices; choice < choices + GAIT_COUNT; choice++) {
        if (!choice->clip || (choice->own && choice->root < 0)) continue;
        if (!open) mn_write_object(json, "clips");
        open = true;
        mn_write_object(json, choice->clip);
        if (!choice->own) mn_write_string(json, "file", choice - choices <= GAIT_WALK ? GAITS_STANDARD : GAITS_MORE);
        mn_write_string(json, "clip", choice->own ? choice->own : choice->clip);
        if (choice->root >= 0) mn_write_string(json, "root", mn_draft_node(work, choice->root));
        mn_write_end(json);
    }
    if (open) mn_write_end(json);
}

static bool gaits_can_walk(const gait_choice *choices) { return choices[GAIT_IDLE].clip && choices[GAIT_WALK].clip; }

static void gaits_write_layers(mn_drafting *work, const gait_choice *choices) {
    mn_writer *json = &work->json;
    const int32_t *bones = work->model->humanoid.nodes;
    int32_t branch = bones[work->model->humanoid.complete ? MN_BONE_SPINE : MN_BONE_NECK];
    mn_write_object(json, "layers");
    mn_write_object(json, "base");
    if (!gaits_can_walk(choices) && work->model->clip_names.count > 0) {
        const char *clip = choices[GAIT_IDLE].clip ? choices[GAIT_IDLE].clip : mn_draft_clip(work, 0);
        mn_write_string(json, "play", clip);
        mn_draft_say(work, "clip", false, mn_scratch_format(work->load, "it loops %s", clip));
    }
    mn_write_end(json);
    if (choices[GAIT_TALK].clip && branch >= 0) {
        work->talk = choices[GAIT_TALK].clip;
        mn_write_object(json, "talk");
        mn_write_string(json, "branch", mn_draft_node(work, branch));
        mn_write_end(json);
    }
    mn_write_end(json);
}

void mn_draft_clips(mn_drafting *work) {
    bool humanoid = work->model->humanoid.complete;
    gait_choice choices[GAIT_COUNT];
    /* With no talk of its own, its body language beats time to its speech. */
    for (int gait = 0; gait < GAIT_COUNT; gait++)
        choices[gait] = gaits_choose(work, gait, humanoid && gait != GAIT_TALK);
    gaits_write_imports(work, choices);
    if (gaits_can_walk(choices)) {
        mn_write_object(&work->json, "locomotion");
        for (int gait = GAIT_IDLE; gait <= GAIT_TURN_RIGHT; gait++)
            if (choices[gait].clip) mn_write_string(&work->json, gait_words[gait].name, choices[gait].clip);
        if (work->model->humanoid.nodes[MN_BONE_HEAD] >= 0 && !humanoid) mn_write_number(&work->json, "lead", 0.7);
        mn_write_end(&work->json);
    }
    gaits_write_layers(work, choices);
}
