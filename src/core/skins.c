/* Every actor's skinning matrices, in one buffer. */
#include "core/core.h"

typedef struct skins_job {
    const mien_world *world;
    mien_matrix *matrices;
} skins_job;

static uint64_t joints_before_skin(const mien_model *model, uint32_t skin) {
    uint64_t count = 0;
    for (uint32_t i = 0; i < skin; i++) count += model->skins[i].count;
    return count;
}

static void skins_task(void *data, uint32_t first, uint32_t end, uint32_t worker) {
    const skins_job *job = data;
    (void)worker;
    for (uint32_t slot = first; slot < end; slot++) {
        const mn_actor *actor = job->world->slots[slot].actor;
        if (!actor || !actor->pose.skeleton) continue;
        mien_matrix *out = job->matrices + (actor->skinned_at - 1);
        for (uint32_t i = 0; i < actor->body->model->skin_count; i++) {
            const mn_skin *skin = &actor->body->model->skins[i];
            mn_pose_skin(actor->pose.skeleton, actor->pose.matrices, skin->joints, skin->inverse_binds, skin->count,
                         out);
            out += skin->count;
        }
    }
}

mien_result mien_world_skin(mien_world *world, mien_matrix *matrices, uint32_t capacity, uint32_t *count) {
    if (count) *count = 0;
    mien_result result = mn_world_require_idle(world, NULL);
    if (result != MIEN_OK) return result;
    uint64_t total = 0;
    MN_EACH_ACTOR(actor, world) {
        actor->skinned_at = total < UINT32_MAX ? (uint32_t)total + 1 : 0;
        if (actor->pose.skeleton) total += joints_before_skin(actor->body->model, actor->body->model->skin_count);
    }
    if (total >= UINT32_MAX) return MIEN_ERROR_LIMIT;
    if (count) *count = (uint32_t)total;
    if (total == 0) return MIEN_OK;
    if (!matrices || capacity < total) return MIEN_ERROR_ARGUMENT;
    skins_job job = {world, matrices};
    if (world->desc.parallel_for)
        world->desc.parallel_for(world->desc.parallel_user, skins_task, &job, world->slot_count);
    else
        skins_task(&job, 0, world->slot_count, 0);
    return MIEN_OK;
}

mien_result mien_actor_skin_offset(const mien_world *world, mien_actor actor, uint32_t skin, uint32_t *offset) {
    const mn_actor *self = mn_actor_get(world, actor);
    if (!self || !offset || !self->pose.skeleton || skin >= self->body->model->skin_count) return MIEN_ERROR_ARGUMENT;
    if (!self->skinned_at) return MIEN_ERROR_NOT_FOUND;
    *offset = self->skinned_at - 1 + (uint32_t)joints_before_skin(self->body->model, skin);
    return MIEN_OK;
}
