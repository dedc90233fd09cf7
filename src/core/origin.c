/* Moving the world's origin. */
#include "core/core.h"
#include "core/scene.h"

void mn_actor_shift(mn_actor *actor, mien_vec3 by) {
    mn_shift(&actor->state->place.position, by);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (actor->features[feature] && mn_features[feature]->shift) mn_features[feature]->shift(actor, by);
}

void mn_world_shift_shared(mien_world *world, mien_vec3 by) {
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->shift_shared) mn_features[feature]->shift_shared(world, by);
}

/* A scene's ground stays where its file has it, so questions are taken there, and answers brought back. */
static mien_vec3 point_in_file(const mien_scene *scene, const mien_vec3 *point) {
    const double *by = scene->world->shifted;
    return mn_vec3((float)((double)point->x - by[0]), (float)((double)point->y - by[1]),
                   (float)((double)point->z - by[2]));
}

static bool ray_on_shifted_ground(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    const mien_scene *scene = user;
    mien_vec3 ends[] = {point_in_file(scene, from), point_in_file(scene, to)};
    if (!scene->collision.ray(scene->collision.user, &ends[0], &ends[1], hit)) return false;
    hit->point = mn_world_point(scene->world, hit->point);
    return true;
}

static bool sweep_on_shifted_ground(void *user, const mien_vec3 *from, const mien_vec3 *to, float radius,
                                    mien_hit *hit) {
    const mien_scene *scene = user;
    mien_vec3 ends[] = {point_in_file(scene, from), point_in_file(scene, to)};
    if (!scene->collision.sweep(scene->collision.user, &ends[0], &ends[1], radius, hit)) return false;
    hit->point = mn_world_point(scene->world, hit->point);
    return true;
}

void mn_world_place_ground(mien_world *world) {
    if (!world->scene || !world->scene->owns_ground) return;
    mien_collision shifted = {ray_on_shifted_ground, sweep_on_shifted_ground, world->scene};
    world->desc.collision = mn_world_is_shifted(world) ? shifted : world->scene->collision;
}

mien_result mien_world_shift_origin(mien_world *world, const mien_vec3 *origin) {
    if (!origin || !mn_vec3_sane(*origin)) return MIEN_ERROR_ARGUMENT;
    mien_result result = mn_world_require_idle(world, NULL);
    if (result != MIEN_OK) return result;
    mien_vec3 by = mn_scale(*origin, -1);
    MN_EACH_ACTOR(actor, world)
        if (!mn_vec3_sane(mn_add(actor->state->place.position, by))) return MIEN_ERROR_ARGUMENT;

    world->shifted[0] += (double)by.x;
    world->shifted[1] += (double)by.y;
    world->shifted[2] += (double)by.z;
    mn_world_shift_shared(world, by);
    MN_EACH_ACTOR(actor, world) mn_actor_shift(actor, by);
    mn_world_refresh(world);
    return MIEN_OK;
}

mien_result mien_world_origin(const mien_world *world, double *x, double *y, double *z) {
    if (!world || !x || !y || !z) return MIEN_ERROR_ARGUMENT;
    *x = 0 - world->shifted[0];
    *y = 0 - world->shifted[1];
    *z = 0 - world->shifted[2];
    return MIEN_OK;
}
