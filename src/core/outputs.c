/* An actor's pose, in the forms that hosts draw from. */
#include "core/world.h"

mien_transform mn_actor_frame(const mn_actor *actor) {
    const mn_actor_state *state = actor->state;
    float facing = actor->body->model ? actor->body->model->facing : 0;
    return (mien_transform){
        state->place.position, mn_quat_yaw(state->place.yaw + facing), {state->scale, state->scale, state->scale}};
}

void mn_actor_sight_angles(const mn_actor *actor, mien_vec3 target, float angles[2]) {
    const mn_eyes *eyes = actor->body->eyes;
    const mien_model *model = actor->body->model;
    mien_transform frame = mn_actor_frame(actor);
    target = mn_scale(mn_unrotate(frame.rotation, mn_sub(target, frame.translation)), 1 / frame.scale.x);
    if (eyes && eyes->head >= 0) {
        /* Where the target would be if it had moved with the head back to rest. */
        mien_matrix into_head = mn_matrix_inverse(&actor->pose.matrices[eyes->head]);
        target = mn_matrix_point(&actor->pose.skeleton->rest_matrices[eyes->head], mn_matrix_point(&into_head, target));
    }
    if (eyes) target = mn_sub(target, eyes->center);
    if (model && model->facing != 0) target = mn_turn(model->facing, target);
    bool sane = mn_vec3_sane(target);
    angles[0] = sane ? mn_atan2f(target.x, target.z) : 0;
    angles[1] = sane ? mn_atan2f(target.y, sqrtf(target.x * target.x + target.z * target.z)) : 0;
}

mien_result mien_actor_transform(const mien_world *world, mien_actor actor, mien_matrix *transform) {
    const mn_actor *self = mn_actor_get(world, actor);
    if (!self || !transform) return MIEN_ERROR_ARGUMENT;
    mien_transform frame = mn_actor_frame(self);
    *transform = mn_matrix_from(&frame);
    return MIEN_OK;
}

/* The actor if it has a model; `count` becomes its number of nodes. */
static const mn_actor *posed_actor(const mien_world *world, mien_actor actor, uint32_t *count) {
    const mn_actor *self = mn_actor_get(world, actor);
    if (self && !self->pose.skeleton) self = NULL;
    if (count) *count = self ? self->pose.skeleton->count : 0;
    return self;
}

const mien_transform *mien_actor_locals(const mien_world *world, mien_actor actor, uint32_t *count) {
    const mn_actor *self = posed_actor(world, actor, count);
    return self ? self->pose.locals : NULL;
}

const mien_matrix *mien_actor_matrices(const mien_world *world, mien_actor actor, uint32_t *count) {
    const mn_actor *self = posed_actor(world, actor, count);
    return self ? self->pose.matrices : NULL;
}

mien_result mien_actor_skin(const mien_world *world, mien_actor actor, uint32_t skin, mien_matrix *matrices,
                            uint32_t capacity, uint32_t *count) {
    const mn_actor *self = posed_actor(world, actor, NULL);
    const mn_skin *found = self && skin < self->body->model->skin_count ? &self->body->model->skins[skin] : NULL;
    if (count) *count = found ? found->count : 0;
    if (!found || !matrices || capacity < found->count) return MIEN_ERROR_ARGUMENT;
    mn_pose_skin(self->pose.skeleton, self->pose.matrices, found->joints, found->inverse_binds, found->count, matrices);
    return MIEN_OK;
}

const float *mien_actor_weights(const mien_world *world, mien_actor actor, uint32_t node, uint32_t *count) {
    uint32_t nodes;
    const mn_actor *self = posed_actor(world, actor, &nodes);
    mn_span span = self && node < nodes ? self->body->model->morphs.by_node[node] : (mn_span){0, 0};
    if (count) *count = span.count;
    return span.count ? self->weights + span.first : NULL;
}

float mien_actor_morph(const mien_world *world, mien_actor actor, mien_name morph) {
    const mn_actor *self = posed_actor(world, actor, NULL);
    if (!self) return 0;
    const mn_morphs *morphs = &self->body->model->morphs;
    int32_t index = mn_names_find(&morphs->names, morph);
    return index >= 0 && morphs->by_name[index].count ? self->weights[morphs->slots[morphs->by_name[index].first]] : 0;
}

mien_result mien_actor_bone(const mien_world *world, mien_actor actor, mien_name bone, mien_transform *transform) {
    const mn_actor *self = mn_actor_get(world, actor);
    if (!self || !transform) return MIEN_ERROR_ARGUMENT;
    const mn_skeleton *skeleton = self->pose.skeleton;
    int32_t node = skeleton ? mn_names_find(&skeleton->names, bone) : -1;
    if (skeleton && node < 0) node = mn_skeleton_find_alias(skeleton, bone);
    if (node < 0 || bone == MIEN_NO_NAME) return MIEN_ERROR_NOT_FOUND;
    mien_transform frame = mn_actor_frame(self), own = mn_matrix_decompose(&self->pose.matrices[node]);
    *transform =
        (mien_transform){mn_add_scaled(frame.translation, mn_rotate(frame.rotation, own.translation), frame.scale.x),
                         mn_quat_mul(frame.rotation, own.rotation), mn_scale(own.scale, frame.scale.x)};
    return MIEN_OK;
}
