/* Reads `body.ragdoll`. */
#include "base/invariant.h"
#include "content/format.h"
#include "features/ragdoll/ragdoll_plan.h"
#include "model/words.h"

int32_t mn_ragdoll_plan_above(const mn_ragdoll_plan *plan, uint32_t node) {
    const int32_t *parents = plan->model->skeleton.parents;
    int32_t above = parents[node];
    while (above >= 0 && plan->owners[above] < 0) above = parents[above];
    return above < 0 ? -1 : plan->owners[above];
}

uint32_t mn_ragdoll_plan_add(mn_ragdoll_plan *plan, uint32_t node, uint32_t parent) {
    MN_ASSERT(plan->articulation.body_count < MN_MOST_BODIES && node < plan->model->skeleton.count);
    uint32_t body = plan->articulation.body_count++;
    plan->nodes[body] = node;
    plan->owners[node] = (int16_t)body;
    mn_rigid frame = {mn_rest_position(&plan->model->skeleton, node), mn_quat_identity()};
    if (body)
        plan->articulation.constraints[plan->articulation.constraint_count++] =
            (mn_constraint_plan){.a = parent, .b = body, .frame = frame};
    return body;
}

void mn_ragdoll_plan_spread(mn_ragdoll_plan *plan) {
    const mn_skeleton *skeleton = &plan->model->skeleton;
    for (uint32_t i = 0; i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        if (plan->owners[node] < 0 && skeleton->parents[node] >= 0)
            plan->owners[node] = plan->owners[skeleton->parents[node]];
    }
}

/* A bone, or an offset from `node`; an absent one leaves `point` alone. */
static bool ragdoll_read_point(mn_load *load, const mn_skeleton *skeleton, const mn_json *json, uint32_t node,
                               mien_vec3 *point) {
    if (mn_json_is(json, MN_JSON_STRING)) {
        int32_t bone = mn_skeleton_require(load, skeleton, json->as.string, json->where);
        if (bone < 0) return false;
        *point = mn_rest_position(skeleton, (uint32_t)bone);
    } else if (json) {
        *point = mn_add(mn_rest_position(skeleton, node), mn_json_vec3(json, mn_vec3(0, 0, 0)));
    }
    return true;
}

/* [low, high], or one number for both ways. */
static bool ragdoll_read_range(mn_load *load, const mn_json *json, float unit, mn_freedom *freedom) {
    if (!json) return true;
    double both = mn_json_number(json, 0);
    double low = mn_json_number(mn_json_at(json, 0), -both), high = mn_json_number(mn_json_at(json, 1), both);
    freedom->low = (float)low * unit;
    freedom->high = (float)high * unit;
    return low <= high || mn_fail(load, json->where, "the low end of this range is above its high end");
}

static void ragdoll_read_spring(const mn_json *json, mn_freedom *freedom) {
    freedom->frequency = mn_field_float(json, "frequency");
    freedom->damping = mn_field_float(json, "damping");
}

static bool ragdoll_read_freedoms(mn_load *load, const mn_json *json, float unit, mn_freedom freedoms[3]) {
    static const char *const axes[] = {"x", "y", "z"};
    for (uint32_t axis = 0; axis < 3; axis++) {
        if (!ragdoll_read_range(load, mn_json_get(json, axes[axis]), unit, &freedoms[axis])) return false;
        freedoms[axis].rest = (float)mn_field_item(json, "rest", axis) * unit;
        ragdoll_read_spring(json, &freedoms[axis]);
    }
    return true;
}

static bool ragdoll_read_joint(mn_load *load, const mn_json *json, const mn_body_plan *body,
                               mn_constraint_plan *joint) {
    const mn_json angular = mn_field_object(json, "angular"), linear = mn_field_object(json, "linear");
    mien_vec3 along = mn_sub(body->rest.position, joint->frame.position);
    mien_vec3 axis = mn_normalize(mn_get_vec3(json, "axis", along), mn_rotate(body->rest.rotation, mn_vec3(1, 0, 0)));
    mien_vec3 hinge = mn_get_vec3(json, "hinge", fabsf(axis.x) < 0.9f ? mn_vec3(1, 0, 0) : mn_vec3(0, 0, 1));
    joint->frame.rotation = mn_joint_axes(axis, hinge);
    return ragdoll_read_freedoms(load, &angular, mn_radians(1), joint->angular) &&
           ragdoll_read_freedoms(load, &linear, 1, joint->linear);
}

/* A body that says nothing of its joint hangs by a ball that turns 45 degrees each way. */
static bool ragdoll_read_body_joint(mn_load *load, const mn_json *entry, const mn_body_plan *body,
                                    mn_constraint_plan *joint) {
    const mn_json json = mn_field_object(entry, "joint");
    if (!mn_json_get(entry, "joint"))
        for (int i = 0; i < 3; i++) joint->angular[i] = (mn_freedom){.low = -MN_PIF / 4, .high = MN_PIF / 4};
    return ragdoll_read_joint(load, &json, body, joint);
}

static bool ragdoll_read_shape(mn_load *load, const mn_skeleton *skeleton, const mn_json *json, uint32_t node,
                               mn_body_plan *body) {
    enum { CAPSULE, SPHERE, BOX };
    int32_t shape = mn_field_keyword(json, "shape");
    mien_vec3 from = mn_rest_position(skeleton, node), to = from;
    if (skeleton->span[node] > 1) to = mn_rest_position(skeleton, skeleton->order[skeleton->place[node] + 1]);
    if (!ragdoll_read_point(load, skeleton, mn_json_get(json, shape == CAPSULE ? "from" : "at"), node, &from) ||
        !ragdoll_read_point(load, skeleton, mn_json_get(json, "to"), node, &to))
        return false;
    if (shape == BOX) {
        mien_vec3 angles = mn_scale(mn_field_vec3(json, "rotation"), mn_radians(1));
        mn_body_plan_box(body, (mn_rigid){from, mn_quat_euler(angles)}, mn_scale(mn_field_vec3(json, "size"), 0.5f));
    } else {
        mn_body_plan_capsule(body, from, shape == SPHERE ? from : to, mn_field_float(json, "radius"));
    }
    body->mass = mn_get_float(json, "mass", mn_solid_volume(body->shape) * MN_WATER);
    return true;
}

/* The bodies as the file lists them, which need not be parents first. */
typedef struct ragdoll_listing {
    const mn_json *entries;
    uint32_t count;
    uint32_t nodes[MN_MOST_BODIES];
    int32_t parents[MN_MOST_BODIES]; /* Into the listing; -1 for the root. */
} ragdoll_listing;

static int32_t ragdoll_listed(const ragdoll_listing *listing, uint32_t count, int32_t node) {
    for (uint32_t i = 0; i < count; i++)
        if ((int32_t)listing->nodes[i] == node) return (int32_t)i;
    return -1;
}

static bool ragdoll_list_nodes(mn_load *load, const mn_skeleton *skeleton, ragdoll_listing *listing) {
    for (uint32_t i = 0; i < listing->count; i++) {
        const mn_json *entry = &listing->entries[i];
        int32_t node = mn_skeleton_require(load, skeleton, entry->key, mn_json_key_where(entry));
        if (node < 0) return false;
        if (ragdoll_listed(listing, i, node) >= 0)
            return mn_fail(load, mn_json_key_where(entry), "\"%s\" is a bone that already has a body", entry->key);
        listing->nodes[i] = (uint32_t)node;
    }
    return true;
}

static bool ragdoll_list_parents(mn_load *load, const mn_skeleton *skeleton, ragdoll_listing *listing) {
    int32_t root = -1;
    for (uint32_t i = 0; i < listing->count; i++) {
        const mn_json *named = mn_json_get(&listing->entries[i], "parent");
        int32_t parent = -1;
        if (named) {
            parent = ragdoll_listed(listing, listing->count,
                                    mn_skeleton_require(load, skeleton, named->as.string, named->where));
            if (parent < 0) return mn_fail(load, named->where, "the bone \"%s\" has no body", named->as.string);
        }
        for (int32_t up = skeleton->parents[listing->nodes[i]]; parent < 0 && up >= 0; up = skeleton->parents[up])
            parent = ragdoll_listed(listing, listing->count, up);
        listing->parents[i] = parent < 0 ? root : parent;
        if (listing->parents[i] < 0) root = (int32_t)i;
    }
    return true;
}

static bool ragdoll_read_bodies(mn_load *load, const mn_json *bodies, mn_ragdoll_plan *plan) {
    const mn_skeleton *skeleton = &plan->model->skeleton;
    ragdoll_listing listing = {.entries = bodies->items, .count = bodies->count};
    if (listing.count < 1 || listing.count > MN_MOST_BODIES)
        return mn_fail(load, bodies->where, "a ragdoll has 1 to %d bodies, not %u", MN_MOST_BODIES,
                       (unsigned)listing.count);
    if (!ragdoll_list_nodes(load, skeleton, &listing) || !ragdoll_list_parents(load, skeleton, &listing)) return false;
    for (uint32_t turn = 0; turn < listing.count * listing.count; turn++) {
        uint32_t i = turn % listing.count, node = listing.nodes[i];
        int32_t parent = listing.parents[i] < 0 ? 0 : plan->owners[listing.nodes[listing.parents[i]]];
        if (plan->owners[node] >= 0 || parent < 0) continue;
        uint32_t body = mn_ragdoll_plan_add(plan, node, (uint32_t)parent);
        const mn_json *entry = &listing.entries[i];
        if (!ragdoll_read_shape(load, skeleton, entry, node, &plan->articulation.bodies[body])) return false;
        if (body && !ragdoll_read_body_joint(load, entry, &plan->articulation.bodies[body],
                                             &plan->articulation.constraints[body - 1]))
            return false;
    }
    if (plan->articulation.body_count < listing.count)
        return mn_fail(load, bodies->where, "the bodies' parents form a cycle; close a loop under \"constraints\"");
    mn_ragdoll_plan_spread(plan);
    return true;
}

static bool ragdoll_read_distance(mn_load *load, const mn_json *json, mn_constraint_plan *constraint) {
    mn_freedom *freedom = &constraint->linear[0];
    float at_rest = mn_distance(constraint->from, constraint->frame.position);
    constraint->distance = true;
    ragdoll_read_spring(json, freedom);
    freedom->rest = mn_get_float(json, "rest", at_rest);
    freedom->low = freedom->frequency > 0 ? 0 : at_rest;
    freedom->high = freedom->frequency > 0 ? 1e9f : at_rest;
    return ragdoll_read_range(load, mn_json_get(json, "range"), 1, freedom);
}

static bool ragdoll_read_constraint(mn_load *load, const mn_json *json, mn_ragdoll_plan *plan) {
    const mn_skeleton *skeleton = &plan->model->skeleton;
    const mn_json *between = mn_json_require(load, json, "between");
    uint32_t nodes[2];
    for (uint32_t i = 0; i < 2; i++) {
        const mn_json *name = mn_json_at(between, i);
        int32_t node = name ? mn_skeleton_require(load, skeleton, name->as.string, name->where) : -1;
        if (node < 0) return false;
        if (plan->owners[node] < 0)
            return mn_fail(load, name->where, "no body carries the bone \"%s\"", name->as.string);
        nodes[i] = (uint32_t)node;
    }
    if (plan->owners[nodes[0]] == plan->owners[nodes[1]])
        return mn_fail(load, between->where, "one body carries both of these bones");
    if (plan->articulation.constraint_count == MN_MOST_CONSTRAINTS)
        return mn_fail(load, json->where, "a ragdoll has at most %d joints and constraints", MN_MOST_CONSTRAINTS);
    mn_constraint_plan *constraint = &plan->articulation.constraints[plan->articulation.constraint_count++];
    *constraint = (mn_constraint_plan){.a = (uint32_t)plan->owners[nodes[0]],
                                       .b = (uint32_t)plan->owners[nodes[1]],
                                       .frame = {mn_rest_position(skeleton, nodes[1]), mn_quat_identity()},
                                       .from = mn_rest_position(skeleton, nodes[0])};
    if (!ragdoll_read_point(load, skeleton, mn_json_get(json, "from"), nodes[0], &constraint->from) ||
        !ragdoll_read_point(load, skeleton, mn_json_get(json, "at"), nodes[1], &constraint->frame.position))
        return false;
    const mn_json *distance = mn_json_get(json, "distance");
    if (!distance) return ragdoll_read_joint(load, json, &plan->articulation.bodies[constraint->b], constraint);
    if (mn_json_get(json, "angular") || mn_json_get(json, "linear"))
        return mn_fail(load, distance->where, "a constraint with a \"distance\" has no \"angular\" or \"linear\"");
    return ragdoll_read_distance(load, distance, constraint);
}

/* Floats bear only so wide a range of masses and sizes. */
static bool ragdoll_weigh(mn_load *load, const mn_json *json, mn_articulation_plan *articulation) {
    float total = 0;
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        const mn_body_plan *body = &articulation->bodies[i];
        if (!(body->shape.radius >= 1e-5f && mn_solid_reach(body->shape) + mn_length(body->rest.position) <= 1e4f))
            return mn_fail(load, json->where, "a ragdoll's bodies must be over 0.01 mm thick, and within 10 km");
        total += body->mass;
    }
    float factor = mn_get_float(json, "mass", total) / total;
    for (uint32_t i = 0; i < articulation->body_count; i++)
        articulation->bodies[i].mass = mn_max(articulation->bodies[i].mass, total * 1e-3f) * factor;
    return true;
}

/* A face goes on moving on a limp body. */
static bool ragdoll_is_head(const mien_model *model, uint32_t node) {
    mn_words words = mn_words_of(model->skeleton.names.texts[node]);
    return (int32_t)node == model->humanoid.nodes[MN_BONE_HEAD] || mn_words_have(&words, "head");
}

static bool ragdoll_bind(mn_load *load, const mn_ragdoll_plan *plan, mn_ragdoll *ragdoll) {
    const mn_skeleton *skeleton = ragdoll->skeleton = &plan->model->skeleton;
    mn_ragdoll_bone *bones = MN_KEEP(load, plan->articulation.body_count, mn_ragdoll_bone);
    uint8_t *duties = MN_KEEP(load, skeleton->count, uint8_t);
    if (!bones || !duties) return false;
    for (uint32_t i = 0; i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        if (plan->owners[node] < 0) continue;
        int32_t parent = skeleton->parents[node];
        if (plan->nodes[plan->owners[node]] == node)
            duties[node] = MN_NODE_CARRIES;
        else if (duties[parent] != MN_NODE_LEFT_ALONE && !ragdoll_is_head(plan->model, (uint32_t)parent))
            duties[node] = MN_NODE_RELAXES;
    }
    const char *names[MN_MOST_BODIES];
    for (uint32_t i = 0; i < plan->articulation.body_count; i++) {
        uint32_t node = plan->nodes[i];
        mn_rigid bone = {mn_rest_position(skeleton, node), mn_matrix_rotation(&skeleton->rest_matrices[node])};
        bones[i] = (mn_ragdoll_bone){node, mn_rigid_relative(bone, plan->articulation.bodies[i].rest)};
        names[i] = skeleton->names.texts[node];
        if (mn_skeleton_find(skeleton, names[i]) != (int32_t)node)
            names[i] = mn_scratch_format(load, "#%u", (unsigned)node);
    }
    ragdoll->bones = bones;
    ragdoll->duties = duties;
    ragdoll->owners = plan->owners;
    return mn_load_ok(load) && mn_names_build(load, names, plan->articulation.body_count, &ragdoll->names);
}

mn_ragdoll *mn_ragdoll_read(mn_load *load, const mien_model *model, const mn_json *json, const mn_clip *clips,
                            uint32_t clip_count) {
    mn_ragdoll *ragdoll = MN_KEEP(load, 1, mn_ragdoll);
    mn_ragdoll_plan *plan = MN_SCRATCH(load, 1, mn_ragdoll_plan);
    int16_t *owners = MN_KEEP(load, model->skeleton.count, int16_t);
    if (!ragdoll || !plan || !owners) return NULL;
    plan->model = model;
    plan->clips = clips;
    plan->clip_count = clip_count;
    plan->owners = memset(owners, -1, model->skeleton.count * sizeof *owners);
    plan->articulation.friction = mn_field_float(json, "friction");
    plan->articulation.self_collision = mn_field_bool(json, "self_collision");
    const mn_json *bodies = mn_json_get(json, "bodies");
    if (!(bodies ? ragdoll_read_bodies(load, bodies, plan) : mn_ragdoll_fit(load, json, plan))) return NULL;
    MN_JSON_EACH(constraint, mn_json_get(json, "constraints")) {
        if (!ragdoll_read_constraint(load, constraint, plan)) return NULL;
    }
    bool built = ragdoll_weigh(load, json, &plan->articulation) &&
                 mn_articulation_build(load, &plan->articulation, &ragdoll->articulation) &&
                 ragdoll_bind(load, plan, ragdoll);
    return built ? ragdoll : NULL;
}
