/* What a host hangs on a world's actors: its own pointer, collision that knows who is asking, and its edit of a pose.
 */
#include "core/core.h"

mien_result mien_actor_set_user_data(mien_world *world, mien_actor actor, void *data) {
    mn_actor *self = mn_actor_get(world, actor);
    if (self) self->user_data = data;
    return self ? MIEN_OK : MIEN_ERROR_ARGUMENT;
}

void *mien_actor_user_data(const mien_world *world, mien_actor actor) {
    const mn_actor *self = mn_actor_get(world, actor);
    return self ? self->user_data : NULL;
}

static bool asker_ray(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    const mn_asker *asker = user;
    const mien_collision *plain = &asker->world->plain_collision;
    const mien_actor_collision *named = &asker->world->desc.actor_collision;
    if (!named->ray) return plain->ray(plain->user, from, to, hit);
    return named->ray(named->user, asker->id, from, to, hit);
}

static bool asker_sweep(void *user, const mien_vec3 *from, const mien_vec3 *to, float radius, mien_hit *hit) {
    const mn_asker *asker = user;
    const mien_collision *plain = &asker->world->plain_collision;
    const mien_actor_collision *named = &asker->world->desc.actor_collision;
    if (!named->sweep) return plain->sweep(plain->user, from, to, radius, hit);
    return named->sweep(named->user, asker->id, from, to, radius, hit);
}

const mien_collision *mn_asker_begin(mn_asker *asker, const mien_world *world, mien_actor id) {
    *asker = (mn_asker){{asker_ray, asker_sweep, asker}, world, id};
    bool named = world->desc.actor_collision.ray || world->desc.actor_collision.sweep;
    return named ? &asker->collision : &world->desc.collision;
}

static bool host_transform_is_sound(const mien_transform *local) {
    float size = mn_quat_dot(local->rotation, local->rotation);
    return mn_vec3_sane(local->translation) && mn_vec3_sane(local->scale) && size > 1e-6f && size < 1e6f;
}

/* A pose is also made between steps, and the hook may not destroy the actor then either. */
void mn_actor_edit_pose(mn_actor *actor) {
    mien_world *world = actor->world;
    const mn_pose *pose = &actor->pose;
    if (!pose->skeleton) return;
    bool between_steps = !world->stepping;
    if (between_steps) world->stepping = true;
    bool changed = world->desc.edit_pose(world->desc.edit_pose_user, actor->id, pose->locals, pose->matrices,
                                         pose->skeleton->count);
    if (between_steps) world->stepping = false;
    if (!changed) return;
    for (uint32_t node = 0; node < pose->skeleton->count; node++) {
        mien_transform *local = &pose->locals[node];
        if (!host_transform_is_sound(local)) *local = pose->skeleton->rest[node];
        if (fabsf(mn_quat_dot(local->rotation, local->rotation) - 1) > 1e-5f)
            local->rotation = mn_quat_normalize(local->rotation);
    }
    mn_pose_compose(pose);
}
