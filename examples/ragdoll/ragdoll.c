/* Bowls the dragon over on a hillside, waits until it lies still, and has it get up there. */
#include <stdio.h>

#include <mien/mien.h>

static bool wait_for(mien_world *world, mien_actor actor, mien_ragdoll_state state) {
    for (int frame = 0; frame < 600 && mien_actor_ragdoll_state(world, actor) != state; frame++)
        mien_world_step(world, 1.0 / 60);
    return mien_actor_ragdoll_state(world, actor) == state;
}

int main(void) {
    mien_ground *ground = NULL;
    mien_character *dragon = NULL;
    mien_world *world = NULL;
    mien_actor actor = MIEN_NO_ACTOR;
    mien_error error;
    mien_ground_desc hillside; /* A game would fill desc.collision from its own physics engine. */
    mien_ground_desc_init(&hillside, sizeof hillside);
    hillside.slope = 0.25f;
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    if (mien_ground_create(&hillside, &ground, &error) != MIEN_OK ||
        mien_ground_collision(ground, &desc.collision) != MIEN_OK ||
        mien_character_load("scenes/characters/dragon.json", NULL, &dragon, &error) != MIEN_OK ||
        mien_world_create(&desc, &world, &error) != MIEN_OK ||
        mien_actor_create(world, dragon, NULL, &actor, &error) != MIEN_OK) {
        puts(error.message);
        return 1;
    }

    mien_actor_push(world, actor, mien_name_of("head"), &(mien_vec3){10, 0, 0}, NULL); /* Only a flinch. */
    bool went_well = wait_for(world, actor, MIEN_RAGDOLL_ANIMATED);
    mien_actor_fall(world, actor, &(mien_vec3){2, 1, -2});
    went_well &= wait_for(world, actor, MIEN_RAGDOLL_ASLEEP);
    mien_actor_recover(world, actor, 0.8f);
    went_well &= wait_for(world, actor, MIEN_RAGDOLL_ANIMATED);

    mien_place place = {{0, 0, 0}, 0};
    mien_actor_place(world, actor, &place);
    printf("After %.1f s it stands %.2f m further down.\n", mien_world_time(world), -place.position.y);
    mien_world_destroy(world);
    mien_character_destroy(dragon);
    mien_ground_destroy(ground);
    return went_well ? 0 : 1;
}
