/* Guesses a model's legs and neck, for its animators. */
#include "base/vector.h"
#include "import/autorig/drafting.h"

enum { LIMBS_MOST_LEGS = 8, LIMBS_LONGEST = 12 };

typedef struct limbs_chain {
    int32_t nodes[LIMBS_LONGEST];
    mn_bone_role roles[LIMBS_LONGEST];
    int first, count; /* The leg is nodes[first] to nodes[count - 1]. */
} limbs_chain;

static float limbs_height(const mien_model *model, int32_t node) {
    return mn_matrix_position(&model->skeleton.rest_matrices[node]).y - model->vertex_samples.low.y;
}

static int limbs_of_humanoid(const mien_model *model, limbs_chain *legs) {
    for (int i = 0; i < 2; i++) {
        const int32_t *nodes = model->humanoid.nodes + (i ? MN_BONE_RIGHT : MN_BONE_LEFT) + MN_SIDE_UPPER_LEG;
        /* The foot may hang from elsewhere, as the target of baked IK does. */
        if (nodes[2] < 0 || !mn_skeleton_within(&model->skeleton, (uint32_t)nodes[1], (uint32_t)nodes[0])) return 0;
        legs[i] = (limbs_chain){.nodes = {nodes[0], nodes[1], nodes[2]}, .count = 3};
    }
    return 2;
}

static int32_t limbs_largest_child(const mn_skeleton *skeleton, int32_t node) {
    int32_t found = -1;
    uint32_t end = skeleton->place[node] + skeleton->span[node];
    for (uint32_t i = skeleton->place[node] + 1; i < end; i += skeleton->span[skeleton->order[i]]) {
        uint32_t child = skeleton->order[i];
        if ((skeleton->flags[child] & MN_NODE_JOINT) && (found < 0 || skeleton->span[child] > skeleton->span[found]))
            found = (int32_t)child;
    }
    return found;
}

static bool limbs_is_girdle(mn_bone_role role) {
    return role == MN_ROLE_HIPS || role == MN_ROLE_COLLAR || role == MN_ROLE_SHOULDER;
}

/* A leg is a limb that has some bone named as a leg's or an arm's, and that reaches the floor. It ends at the first
 * foot that is low enough to be one: an animal's "ankle" is often halfway up. */
static bool limbs_trace_leg(const mien_model *model, int32_t top, limbs_chain *leg) {
    *leg = (limbs_chain){0};
    bool named = false;
    for (int32_t node = top; node >= 0 && leg->count < LIMBS_LONGEST;
         node = limbs_largest_child(&model->skeleton, node)) {
        mn_bone_guess name = mn_bone_guess_of(model->nodes[node].name);
        if (name.aid) break;
        leg->nodes[leg->count] = node;
        leg->roles[leg->count++] = name.role;
        named = named || (name.role >= MN_ROLE_LEG && name.role <= MN_ROLE_HAND && !limbs_is_girdle(name.role));
        bool foot = name.role == MN_ROLE_FOOT || name.role == MN_ROLE_HAND || name.role == MN_ROLE_TOES;
        if (foot && leg->count >= 3 && limbs_height(model, node) < 0.22f * limbs_height(model, top)) break;
    }
    for (int i = 0; i + 3 < leg->count; i++)
        if (limbs_is_girdle(leg->roles[i])) leg->first = i + 1;
    return named && leg->count >= 3 &&
           limbs_height(model, leg->nodes[leg->count - 1]) < 0.35f * limbs_height(model, top);
}

static int limbs_of_creature(const mien_model *model, limbs_chain *legs) {
    const mn_skeleton *skeleton = &model->skeleton;
    int count = 0;
    for (uint32_t i = 0; i < skeleton->count && count < LIMBS_MOST_LEGS; i++) {
        uint32_t node = skeleton->order[i];
        if (!(skeleton->flags[node] & MN_NODE_JOINT) || mn_bone_guess_of(model->nodes[node].name).side == MN_CENTRE)
            continue;
        if (limbs_trace_leg(model, (int32_t)node, &legs[count])) count++;
        i += skeleton->span[node] - 1;
    }
    return count < 2 ? 0 : count;
}

static void limbs_open_animator(mn_writer *json, const char *name, const char *kind) {
    mn_write_object(json, name);
    mn_write_string(json, "kind", kind);
}

static void limbs_write_feet(mn_drafting *work, const limbs_chain *legs, int count) {
    mn_writer *json = &work->json;
    if (count > 2) {
        limbs_open_animator(json, "tilt", "tilt");
        mn_write_end(json);
    }
    limbs_open_animator(json, "feet", "feet");
    mn_write_array(json, "legs");
    const char *feet = "";
    for (const limbs_chain *leg = legs; feet && leg < legs + count; leg++) {
        mn_write_array(json, NULL);
        for (int i = leg->first; i < leg->count; i++) mn_write_string(json, NULL, mn_draft_node(work, leg->nodes[i]));
        mn_write_end(json);
        feet = mn_scratch_format(work->load, "%s%s %s", feet, leg == legs ? "ending at" : ",",
                                 mn_draft_node(work, leg->nodes[leg->count - 1]));
    }
    mn_write_end(json);
    mn_write_end(json);
    mn_draft_say(work, "legs", false, feet);
}

static void limbs_write_look(mn_drafting *work, int32_t neck, int32_t head) {
    limbs_open_animator(&work->json, "look", "look_at");
    mn_write_array(&work->json, "bones");
    if (neck >= 0) mn_write_string(&work->json, NULL, mn_draft_node(work, neck));
    mn_write_string(&work->json, NULL, mn_draft_node(work, head));
    mn_write_end(&work->json);
    mn_write_number(&work->json, "eyes", 25);
    mn_write_end(&work->json);
    const char *text =
        neck < 0 ? mn_scratch_format(work->load, "%s turns by itself", mn_draft_node(work, head))
                 : mn_scratch_format(work->load, "%s and %s", mn_draft_node(work, neck), mn_draft_node(work, head));
    mn_draft_say(work, "neck", false, text);
}

void mn_draft_limbs(mn_drafting *work) {
    const mien_model *model = work->model;
    limbs_chain legs[LIMBS_MOST_LEGS];
    int count = model->humanoid.complete ? limbs_of_humanoid(model, legs) : limbs_of_creature(model, legs);
    int32_t neck = model->humanoid.nodes[MN_BONE_NECK], head = model->humanoid.nodes[MN_BONE_HEAD];
    if (neck >= 0 && (head < 0 || !mn_skeleton_within(&model->skeleton, (uint32_t)head, (uint32_t)neck))) neck = -1;
    if (count == 0)
        mn_draft_say(work, "legs", true,
                     "no chains of hip, knee and foot were found, so its feet will not follow the ground");
    if (head < 0) mn_draft_say(work, "neck", true, "no bone is called a head, so it will not turn to look at things");
    if (count == 0 && head < 0) return;
    mn_write_object(&work->json, "animators");
    if (count > 0) limbs_write_feet(work, legs, count);
    if (head >= 0) limbs_write_look(work, neck, head);
    mn_write_end(&work->json);
}
