/* Reads VRM spring bones and their colliders: VRMC_springBone, and the secondary animation of 0.x. */
#include "base/vector.h"
#include "import/vrm/vrm_read.h"

#define SPRINGS_LEAF_LENGTH 0.07f

typedef struct springs_reader {
    mn_gltf *gltf;
    const mn_skeleton *skeleton;
    bool old;
    const mn_json *groups;
    mn_span *group_spans;  /* 0.x: each group's own colliders. */
    int32_t *collider_ids; /* 1.0: where each of the file's colliders went, or -1. */
    uint32_t file_collider_count;
    mn_vrm_collider *colliders;
    uint32_t collider_count;
    const mn_json **used_by; /* For each collider, the last spring to list it. */
    /* A node swings at most once, which bounds both lists. */
    mn_vrm_joint *joints;
    mn_vrm_spring *springs;
    uint32_t joint_count, spring_count;
    bool *swings;
} springs_reader;

static bool springs_read_shape(const mn_json *shape, mn_vrm_collider *collider) {
    static const char *const keys[] = {"sphere", "capsule", "plane"};
    for (int kind = 0; kind < 3; kind++) {
        const mn_json *json = mn_json_get(shape, keys[kind]);
        if (!json) continue;
        mien_vec3 zero = {0, 0, 0}, forward = {0, 0, 1};
        collider->shape = (mn_vrm_shape)kind;
        collider->tail = collider->offset = mn_vrm_vector(mn_json_get(json, "offset"), zero);
        if (kind == MN_VRM_CAPSULE) collider->tail = mn_vrm_vector(mn_json_get(json, "tail"), zero);
        if (kind == MN_VRM_PLANE)
            collider->tail = mn_normalize(mn_vrm_vector(mn_json_get(json, "normal"), forward), forward);
        collider->radius = mn_max(mn_gltf_number(json, "radius", 0), 0);
        collider->inside = mn_get_bool(json, "inside", false);
        return true;
    }
    return false;
}

static bool springs_read_colliders(springs_reader *reader, const mn_json *list) {
    reader->file_collider_count = mn_json_count(list);
    reader->colliders = MN_KEEP(reader->gltf->load, reader->file_collider_count, mn_vrm_collider);
    reader->collider_ids = MN_SCRATCH(reader->gltf->load, reader->file_collider_count, int32_t);
    if (!reader->colliders || !reader->collider_ids) return false;
    for (uint32_t i = 0; i < reader->file_collider_count; i++) {
        const mn_json *json = &list->items[i], *extended = mn_gltf_extension(json, "VRMC_springBone_extended_collider");
        int32_t node = mn_vrm_node(reader->gltf, json, "node");
        mn_vrm_collider collider = {.node = (uint32_t)node};
        bool sound = node >= 0 && (springs_read_shape(mn_json_get(extended, "shape"), &collider) ||
                                   springs_read_shape(mn_json_get(json, "shape"), &collider));
        reader->collider_ids[i] = sound ? (int32_t)reader->collider_count : -1;
        if (sound) reader->colliders[reader->collider_count++] = collider;
    }
    return true;
}

static bool springs_read_old_colliders(springs_reader *reader) {
    size_t most = 0;
    MN_JSON_EACH(group, reader->groups) most += mn_json_count(mn_gltf_list(group, "colliders"));
    reader->colliders = MN_KEEP(reader->gltf->load, most, mn_vrm_collider);
    reader->group_spans = MN_SCRATCH(reader->gltf->load, mn_json_count(reader->groups), mn_span);
    if (!reader->colliders || !reader->group_spans) return false;
    for (uint32_t g = 0; g < mn_json_count(reader->groups); g++) {
        int32_t node = mn_vrm_node(reader->gltf, &reader->groups->items[g], "node");
        uint32_t first = reader->collider_count;
        MN_JSON_EACH(json, node < 0 ? NULL : mn_gltf_list(&reader->groups->items[g], "colliders")) {
            mien_vec3 offset = mn_vrm_vector(mn_json_get(json, "offset"), mn_vec3(0, 0, 0));
            float radius = mn_max(mn_gltf_number(json, "radius", 0), 0);
            reader->colliders[reader->collider_count++] =
                (mn_vrm_collider){(uint32_t)node, MN_VRM_SPHERE, offset, offset, radius, false};
        }
        reader->group_spans[g] = (mn_span){first, reader->collider_count - first};
    }
    return true;
}

static int32_t springs_group_member(const springs_reader *reader, int32_t group, const mn_json *members, uint32_t i) {
    if (reader->old) return i < reader->group_spans[group].count ? (int32_t)(reader->group_spans[group].first + i) : -1;
    int32_t index = mn_gltf_index(mn_json_at(members, i), reader->file_collider_count);
    return index < 0 ? -1 : reader->collider_ids[index];
}

/* What all the chains of one entry of the file share. */
static bool springs_read_shared(springs_reader *reader, const mn_json *json, mn_vrm_spring *spring) {
    mn_gltf *gltf = reader->gltf;
    uint32_t *colliders = NULL;
    *spring = (mn_vrm_spring){.center = mn_vrm_node(gltf, json, "center")};
    const mn_json *list = mn_gltf_list(json, "colliderGroups");
    if (mn_json_count(list) == 0) return true;
    if (mn_gltf_spend(gltf, reader->collider_count)) colliders = MN_KEEP(gltf->load, reader->collider_count, uint32_t);
    if (!colliders) return false;
    MN_JSON_EACH(item, list) {
        int32_t group = mn_gltf_index(item, mn_json_count(reader->groups));
        const mn_json *members = group < 0 ? NULL : mn_gltf_list(&reader->groups->items[group], "colliders");
        if (!mn_gltf_spend(gltf, mn_json_count(members))) return false;
        for (uint32_t i = 0; i < mn_json_count(members); i++) {
            int32_t collider = springs_group_member(reader, group, members, i);
            if (collider < 0 || reader->used_by[collider] == json) continue;
            reader->used_by[collider] = json;
            colliders[spring->collider_count++] = (uint32_t)collider;
        }
    }
    spring->colliders = colliders;
    return true;
}

static mn_vrm_joint springs_read_settings(const springs_reader *reader, const mn_json *json) {
    mien_vec3 down = {0, -1, 0};
    return (mn_vrm_joint){.gravity_direction = mn_normalize(mn_vrm_vector(mn_json_get(json, "gravityDir"), down), down),
                          .stiffness = mn_max(mn_gltf_number(json, reader->old ? "stiffiness" : "stiffness", 1), 0),
                          .gravity_power = mn_gltf_number(json, "gravityPower", 0),
                          .drag = mn_saturate(mn_gltf_number(json, "dragForce", reader->old ? 0.4f : 0.5f)),
                          .hit_radius = mn_max(mn_gltf_number(json, "hitRadius", 0), 0)};
}

/* Adds a joint to the open chain, or opens one if there is none above it. `tail` is in model space. */
static void springs_add_joint(springs_reader *reader, const mn_vrm_spring *shared, mn_vrm_joint joint, mien_vec3 tail,
                              bool *open) {
    mien_matrix inverse = mn_matrix_inverse(&reader->skeleton->rest_matrices[joint.node]);
    joint.tail = mn_matrix_point(&inverse, tail);
    if (reader->swings[joint.node] || !mn_vec3_sane(joint.tail) || mn_length(joint.tail) < 1e-6f) return;
    reader->swings[joint.node] = true;
    if (!*open) {
        reader->springs[reader->spring_count] = *shared;
        reader->springs[reader->spring_count++].joints = &reader->joints[reader->joint_count];
    }
    *open = true;
    reader->springs[reader->spring_count - 1].joint_count++;
    reader->joints[reader->joint_count++] = joint;
}

static mien_vec3 springs_position(const springs_reader *reader, uint32_t node) {
    return mn_matrix_position(&reader->skeleton->rest_matrices[node]);
}

/* The last joint only marks where the one before it ends. */
static void springs_read_chain(springs_reader *reader, const mn_vrm_spring *shared, const mn_json *list) {
    bool open = false;
    for (uint32_t i = 0; i + 1 < mn_json_count(list); i++) {
        int32_t node = mn_vrm_node(reader->gltf, &list->items[i], "node");
        int32_t next = mn_vrm_node(reader->gltf, &list->items[i + 1], "node");
        if (node < 0 || next < 0 || !mn_skeleton_within(reader->skeleton, (uint32_t)next, (uint32_t)node)) {
            open = false;
            continue;
        }
        mn_vrm_joint joint = springs_read_settings(reader, &list->items[i]);
        joint.node = (uint32_t)node;
        springs_add_joint(reader, shared, joint, springs_position(reader, (uint32_t)next), &open);
    }
}

/* All of a 0.x subtree swings. A bone points at its first child, and a leaf on from its parent. */
static void springs_read_tree(springs_reader *reader, const mn_vrm_spring *shared, mn_vrm_joint joint, uint32_t root) {
    const mn_skeleton *skeleton = reader->skeleton;
    bool open = false;
    for (uint32_t i = skeleton->place[root]; i < skeleton->place[root] + skeleton->span[root]; i++) {
        joint.node = skeleton->order[i];
        const mn_json *children = mn_gltf_list(&reader->gltf->nodes->items[joint.node], "children");
        int32_t child = mn_gltf_index(mn_json_at(children, 0), skeleton->count), parent = skeleton->parents[joint.node];
        mien_vec3 head = springs_position(reader, joint.node), down = {0, -1, 0};
        mien_vec3 onward =
            parent < 0 ? down : mn_normalize(mn_sub(head, springs_position(reader, (uint32_t)parent)), down);
        mien_vec3 tail =
            child < 0 ? mn_add_scaled(head, onward, SPRINGS_LEAF_LENGTH) : springs_position(reader, (uint32_t)child);
        springs_add_joint(reader, shared, joint, tail, &open);
        open = open && child >= 0;
    }
}

static bool springs_read_entry(springs_reader *reader, const mn_json *json) {
    mn_vrm_spring shared;
    if (!springs_read_shared(reader, json, &shared)) return false;
    if (!reader->old) {
        springs_read_chain(reader, &shared, mn_gltf_list(json, "joints"));
        return true;
    }
    MN_JSON_EACH(item, mn_gltf_list(json, "bones")) {
        int32_t root = mn_gltf_index(item, reader->skeleton->count);
        if (root < 0 || reader->swings[root]) continue;
        if (!mn_gltf_spend(reader->gltf, (uint64_t)reader->skeleton->span[root] * 32)) return false;
        springs_read_tree(reader, &shared, springs_read_settings(reader, json), (uint32_t)root);
    }
    return true;
}

/* In the order of the skeleton, so that a chain comes after any that it hangs from. */
static bool springs_keep_in_order(const springs_reader *reader, mn_vrm *vrm) {
    mn_load *load = reader->gltf->load;
    uint32_t *by_place = MN_SCRATCH(load, reader->skeleton->count, uint32_t);
    mn_vrm_spring *springs = MN_KEEP(load, reader->spring_count, mn_vrm_spring);
    if (!by_place || !springs) return false;
    for (uint32_t i = 0; i < reader->spring_count; i++)
        by_place[reader->skeleton->place[reader->springs[i].joints[0].node]] = i + 1;
    for (uint32_t place = 0; place < reader->skeleton->count; place++)
        if (by_place[place]) springs[vrm->spring_count++] = reader->springs[by_place[place] - 1];
    vrm->springs = springs;
    vrm->colliders = reader->colliders;
    vrm->collider_count = reader->collider_count;
    return true;
}

bool mn_vrm_read_springs(mn_gltf *gltf, mn_vrm *vrm) {
    springs_reader reader = {.gltf = gltf, .skeleton = &gltf->model->skeleton, .old = vrm->version == 0};
    const mn_json *json = reader.old ? mn_json_get(mn_gltf_extension(gltf->root, "VRM"), "secondaryAnimation")
                                     : mn_gltf_extension(gltf->root, "VRMC_springBone");
    if (!json) return true;
    reader.groups = mn_gltf_list(json, "colliderGroups");
    if (reader.old ? !springs_read_old_colliders(&reader)
                   : !springs_read_colliders(&reader, mn_gltf_list(json, "colliders")))
        return false;
    reader.used_by = MN_SCRATCH(gltf->load, reader.collider_count, const mn_json *);
    reader.joints = MN_KEEP(gltf->load, reader.skeleton->count, mn_vrm_joint);
    reader.springs = MN_SCRATCH(gltf->load, reader.skeleton->count, mn_vrm_spring);
    reader.swings = MN_SCRATCH(gltf->load, reader.skeleton->count, bool);
    if (!reader.used_by || !reader.joints || !reader.springs || !reader.swings) return false;
    MN_JSON_EACH(entry, mn_gltf_list(json, reader.old ? "boneGroups" : "springs")) {
        if (!springs_read_entry(&reader, entry)) return false;
    }
    return springs_keep_in_order(&reader, vrm);
}
