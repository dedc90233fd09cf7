/* Stands Pip on a windy hillside of the host's own, watching a point. Fails if the feet do not find the ground. */
#include <stdio.h>

#include <mien/mien.h>

/* The plane y = 0.25 z. A game would ask its physics engine. */
static bool hillside(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    (void)user;
    float above = from->y - 0.25f * from->z, below = 0.25f * to->z - to->y;
    if (above <= 0 || below < 0) return false;
    float t = above / (above + below), z = from->z + t * (to->z - from->z);
    *hit = (mien_hit){{from->x + t * (to->x - from->x), 0.25f * z, z}, {0, 0.9701f, -0.2425f}, t};
    return true;
}

int main(void) {
    mien_character *pip = NULL;
    mien_world *world = NULL;
    mien_actor actor = MIEN_NO_ACTOR;
    mien_error error;
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.collision.ray = hillside;
    if (mien_character_load("examples/slope/slope.json", NULL, &pip, &error) != MIEN_OK ||
        mien_world_create(&desc, &world, &error) != MIEN_OK ||
        mien_actor_create(world, pip, NULL, &actor, &error) != MIEN_OK) {
        puts(error.message);
        return 1;
    }
    mien_world_set_wind(world, &(mien_vec3){3, 0, 0});
    mien_actor_set_animator_target(world, actor, mien_name_of("look"), &(mien_vec3){1, 1, 2});
    for (int frame = 0; frame < 60; frame++) mien_world_step(world, 1.0 / 60);

    mien_animator_status feet;
    mien_animator_status_init(&feet, sizeof feet);
    mien_actor_animator(world, actor, mien_name_of("feet"), &feet);
    mien_camera camera = {0};
    mien_actor_camera(world, actor, mien_name_of("chase"), &camera, 1, NULL);
    printf("The feet are %s the ground, and the camera is %.2f m behind.\n", feet.reached ? "on" : "off",
           -camera.position.z);
    mien_world_destroy(world);
    mien_character_destroy(pip);
    return feet.reached ? 0 : 1;
}
