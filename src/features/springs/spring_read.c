/* Reads `body.springs` and `body.colliders`, and takes in a VRM's own. */
#include "content/format.h"
#include "features/springs/collider_tree.h"
#include "features/springs/spring.h"
#include "pose/bones.h"

/* VRM's settings are per frame of its reference step, which avatars are tuned with at this rate. */
static const float spring_vrm_rate = 60;

typedef struct spring_reader {
    mn_load *load;
    const mn_skeleton *skeleton;
    mn_springs *springs;
    mn_names collider_names;
    const uint32_t *all_colliders;
    bool *swings; /* By node. */
} spring_reader;

static mien_vec3 spring_rest_place(const spring_reader *reader, uint32_t node) {
    return mn_matrix_position(&reader->skeleton->rest_matrices[node]);
}

static void spring_begin_chain(spring_reader *reader, mn_spring_chain chain, uint32_t node) {
    mn_springs *springs = reader->springs;
    chain.first = springs->link_count;
    chain.count = 0;
    springs->chain_at[node] = (int32_t)springs->chain_count;
    springs->chains[springs->chain_count++] = chain;
}

static void spring_add_link(spring_reader *reader, uint32_t node, mn_spring_link link) {
    mn_springs *springs = reader->springs;
    uint32_t count = ++springs->chains[springs->chain_count - 1].count;
    if (count > springs->longest) springs->longest = count;
    reader->swings[node] = true;
    springs->nodes[springs->link_count] = node;
    springs->links[springs->link_count++] = link;
}

/* One entry of `body.springs`. */
typedef struct spring_style {
    const mn_json *json;
    mn_spring_chain chain;
    mn_spring_link link;
} spring_style;

/* `bone` runs from the node to its tail, in model space at rest. */
static bool spring_add_bone(spring_reader *reader, const spring_style *style, uint32_t node, mien_vec3 bone,
                            bool begins) {
    if (reader->swings[node])
        return mn_fail(reader->load, mn_json_key_where(style->json), "\"%s\" is in two spring chains",
                       reader->skeleton->names.texts[node]);
    if (begins) spring_begin_chain(reader, style->chain, node);
    float rate = 2 * MN_PIF * mn_field_float(style->json, "frequency");
    mn_spring_link link = style->link;
    link.tail = mn_skeleton_localize(reader->skeleton, node, bone);
    link.calm = 1 / (1 + 2 * mn_field_float(style->json, "damping") * rate / MN_SPRING_TICKS);
    link.stiffness = rate * rate * mn_length(bone);
    spring_add_link(reader, node, link);
    return true;
}

/* The last bone goes on the way that the one before it went. */
static bool spring_add_tip(spring_reader *reader, const spring_style *style, uint32_t node, int32_t before, bool begins,
                           bool by_default) {
    mien_vec3 last = before < 0 ? mn_vec3(0, 0, 0)
                                : mn_sub(spring_rest_place(reader, node), spring_rest_place(reader, (uint32_t)before));
    mien_vec3 own = mn_normalize(mn_matrix_column(&reader->skeleton->rest_matrices[node], 1), mn_vec3(0, 1, 0));
    float length = mn_get_float(style->json, "tip", by_default ? mn_length(last) : 0);
    return !(length > 0) || spring_add_bone(reader, style, node, mn_scale(mn_normalize(last, own), length), begins);
}

static bool spring_read_bones(spring_reader *reader, const spring_style *style, const mn_json *list) {
    const uint32_t *bones = mn_skeleton_read_chain(reader->load, reader->skeleton, list);
    if (!bones) return false;
    uint32_t last = list->count - 1;
    for (uint32_t i = 0; i < last; i++) {
        mien_vec3 bone = mn_sub(spring_rest_place(reader, bones[i + 1]), spring_rest_place(reader, bones[i]));
        if (!spring_add_bone(reader, style, bones[i], bone, i == 0)) return false;
    }
    return spring_add_tip(reader, style, bones[last], (int32_t)bones[last - 1], false, false);
}

/* A chain goes on through each first child; any other child begins one of its own. */
static bool spring_read_tree(spring_reader *reader, const spring_style *style, const mn_json *name) {
    const mn_skeleton *skeleton = reader->skeleton;
    int32_t root = mn_skeleton_require(reader->load, skeleton, name->as.string, name->where);
    if (root < 0) return false;
    const uint32_t *nodes = skeleton->order + skeleton->place[root];
    for (uint32_t i = 0; i < skeleton->span[root] && mn_load_ok(reader->load); i++) {
        uint32_t node = nodes[i];
        bool begins = i == 0 || skeleton->parents[node] != (int32_t)nodes[i - 1];
        if (skeleton->span[node] == 1)
            spring_add_tip(reader, style, node, skeleton->parents[node], begins, true);
        else
            spring_add_bone(reader, style, node,
                            mn_sub(spring_rest_place(reader, nodes[i + 1]), spring_rest_place(reader, node)), begins);
    }
    return mn_load_ok(reader->load);
}

static bool spring_read_met(spring_reader *reader, const mn_json *names, mn_spring_chain *chain) {
    chain->colliders = reader->all_colliders;
    chain->collider_count = reader->springs->collider_count;
    chain->meets_all = !names;
    if (!names) return true;
    if (names->count > reader->collider_names.count)
        return mn_fail(reader->load, names->where, "this lists more colliders than `body.colliders` has");
    uint32_t *met = MN_KEEP(reader->load, names->count, uint32_t);
    for (uint32_t i = 0; met && i < names->count && mn_load_ok(reader->load); i++) {
        const mn_json *name = &names->items[i];
        met[i] =
            (uint32_t)mn_names_require(reader->load, &reader->collider_names, name->as.string, "collider", name->where);
    }
    chain->colliders = met;
    chain->collider_count = names->count;
    return mn_load_ok(reader->load);
}

static bool spring_read_entry(spring_reader *reader, const mn_json *json) {
    spring_style style = {.json = json,
                          .chain = {.center = -1},
                          .link = {.gravity = mn_field_float(json, "gravity"),
                                   .wind = mn_field_float(json, "wind"),
                                   .keep = mn_decay(1.0 / MN_SPRING_TICKS, mn_field_float(json, "half_life")),
                                   .radius = mn_field_float(json, "radius")}};
    if (mn_json_get(json, "center"))
        style.chain.center = mn_skeleton_read_bone(reader->load, reader->skeleton, json, "center");
    if (!spring_read_met(reader, mn_json_get(json, "colliders"), &style.chain)) return false;
    const mn_json *bones = mn_json_get(json, "bones"), *roots = mn_json_get(json, "roots");
    if (!bones && !roots) return mn_fail(reader->load, json->where, "a spring needs \"bones\" or \"roots\"");
    if (bones && !spring_read_bones(reader, &style, bones)) return false;
    MN_JSON_EACH(root, roots)
        if (!spring_read_tree(reader, &style, root)) return false;
    return mn_load_ok(reader->load);
}

static bool spring_read_collider(spring_reader *reader, const mn_json *json, float facing, mn_vrm_collider *collider) {
    int32_t bone = mn_skeleton_read_bone(reader->load, reader->skeleton, json, "bone");
    if (bone < 0 || !mn_json_require(reader->load, json, "radius")) return false;
    mien_vec3 at = mn_field_vec3(json, "at"), to = mn_get_vec3(json, "to", at);
    *collider =
        (mn_vrm_collider){.node = (uint32_t)bone,
                          .shape = mn_json_get(json, "to") ? MN_VRM_CAPSULE : MN_VRM_SPHERE,
                          .offset = mn_skeleton_localize(reader->skeleton, (uint32_t)bone, mn_turn(-facing, at)),
                          .tail = mn_skeleton_localize(reader->skeleton, (uint32_t)bone, mn_turn(-facing, to)),
                          .radius = mn_field_float(json, "radius")};
    return true;
}

/* The content's colliders come first, then the model's. */
static bool spring_read_colliders(spring_reader *reader, const mn_json *json, const mn_vrm *vrm, float facing) {
    mn_springs *springs = reader->springs;
    uint32_t own = mn_json_count(json);
    springs->collider_count = own + (vrm ? vrm->collider_count : 0);
    springs->colliders = MN_KEEP(reader->load, springs->collider_count, mn_vrm_collider);
    uint32_t *all = MN_KEEP(reader->load, springs->collider_count, uint32_t);
    if (!springs->colliders || !all || !mn_json_keys(reader->load, json, &reader->collider_names)) return false;
    reader->all_colliders = all;
    for (uint32_t i = 0; i < springs->collider_count; i++) all[i] = i;
    for (uint32_t i = 0; i < own; i++)
        if (!spring_read_collider(reader, &json->items[i], facing, &springs->colliders[i])) return false;
    for (uint32_t i = 0; vrm && i < vrm->collider_count; i++) {
        mn_vrm_collider *collider = &springs->colliders[own + i];
        *collider = vrm->colliders[i];
        collider->radius *= mn_length(mn_matrix_column(&reader->skeleton->rest_matrices[collider->node], 0));
    }
    return true;
}

static bool spring_plant_tree(const spring_reader *reader) {
    enum { FEW_COLLIDERS = 24 };
    mn_springs *springs = reader->springs;
    if (springs->collider_count <= FEW_COLLIDERS) return true;
    mien_vec3 *centers = MN_SCRATCH(reader->load, springs->collider_count, mien_vec3);
    if (!centers) return false;
    for (uint32_t i = 0; i < springs->collider_count; i++) {
        const mn_vrm_collider *collider = &springs->colliders[i];
        centers[i] = mn_matrix_point(&reader->skeleton->rest_matrices[collider->node], collider->offset);
    }
    springs->tree_order = mn_collider_tree_order(reader->load, centers, springs->collider_count);
    return springs->tree_order != NULL;
}

/* A chain that the content has a say in is left to the content. */
static bool spring_take_vrm_chain(spring_reader *reader, const mn_vrm_spring *spring, float facing) {
    for (uint32_t i = 0; i < spring->joint_count; i++)
        if (reader->swings[spring->joints[i].node]) return true;
    uint32_t *met = MN_KEEP(reader->load, spring->collider_count, uint32_t);
    if (!met) return false;
    for (uint32_t i = 0; i < spring->collider_count; i++) met[i] = reader->collider_names.count + spring->colliders[i];
    mn_spring_chain chain = {.colliders = met, .collider_count = spring->collider_count, .center = spring->center};
    for (const mn_vrm_joint *joint = spring->joints; joint < spring->joints + spring->joint_count; joint++) {
        if (joint == spring->joints) spring_begin_chain(reader, chain, joint->node);
        mien_vec3 pull = mn_scale(mn_turn(facing, joint->gravity_direction), joint->gravity_power * spring_vrm_rate);
        /* Two ticks to each of its frames. */
        float keep = sqrtf(1 - joint->drag);
        spring_add_link(
            reader, joint->node,
            (mn_spring_link){joint->tail, pull, joint->stiffness * spring_vrm_rate, 0, 1, keep, 1, joint->hit_radius});
    }
    return true;
}

const mn_springs *mn_springs_read(mn_load *load, const mien_model *model, const mn_json *body) {
    const mn_json *entries = mn_json_get(body, "springs");
    const mn_vrm *vrm = mn_field_bool(body, "model_springs") ? model->vrm : NULL;
    if (!mn_json_count(entries) && !(vrm && vrm->spring_count)) return NULL;
    uint32_t nodes = model->skeleton.count;
    spring_reader reader = {.load = load, .skeleton = &model->skeleton};
    mn_springs *springs = reader.springs = MN_KEEP(load, 1, mn_springs);
    reader.swings = MN_SCRATCH(load, nodes, bool);
    if (!springs || !reader.swings) return NULL;
    springs->chains = MN_KEEP(load, nodes, mn_spring_chain);
    springs->links = MN_KEEP(load, nodes, mn_spring_link);
    springs->nodes = MN_KEEP(load, nodes, uint32_t);
    springs->chain_at = MN_KEEP(load, nodes, int32_t);
    if (!mn_load_ok(load) || !spring_read_colliders(&reader, mn_json_get(body, "colliders"), vrm, model->facing))
        return NULL;
    for (uint32_t i = 0; i < nodes; i++) springs->chain_at[i] = -1;
    MN_JSON_EACH(entry, entries)
        if (!spring_read_entry(&reader, entry)) return NULL;
    for (uint32_t i = 0; vrm && i < vrm->spring_count; i++)
        if (!spring_take_vrm_chain(&reader, &vrm->springs[i], model->facing)) return NULL;
    springs->meets_ground = mn_field_bool(body, "springs_meet_ground");
    bool meets_all = false;
    for (uint32_t i = 0; i < springs->chain_count; i++) meets_all |= springs->chains[i].meets_all;
    if (!springs->chain_count || (meets_all && !spring_plant_tree(&reader))) return NULL;
    return mn_springs_group(load, reader.skeleton, springs) ? springs : NULL;
}
