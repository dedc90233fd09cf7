/* Pip's own footsteps carry it into a wall, which the host keeps it out of. Fails if it gets through. */
#include <stdio.h>

#include <mien/mien.h>

#define WALL_Z 1.0f

int main(void) {
    mien_character *pip = NULL;
    mien_world *world = NULL;
    mien_actor actor = MIEN_NO_ACTOR;
    mien_error error;
    if (mien_character_load("scenes/characters/pip.json", NULL, &pip, &error) != MIEN_OK ||
        mien_world_create(NULL, &world, &error) != MIEN_OK ||
        mien_actor_create(world, pip, NULL, &actor, &error) != MIEN_OK) {
        puts(error.message);
        return 1;
    }
    mien_actor_set_velocity(world, actor, &(mien_vec3){0.3f, 0, 0.6f});

    mien_place place, delta;
    for (int frame = 0; frame < 240; frame++) {
        mien_world_think(world, 1.0 / 60);

        /* Between think and move, a game would hand the delta to its character controller. */
        mien_actor_place(world, actor, &place);
        mien_actor_root_motion(world, actor, &delta);
        if (place.position.z + delta.position.z > WALL_Z) delta.position.z = WALL_Z - place.position.z;
        mien_actor_set_root_motion(world, actor, &delta);

        mien_world_move(world);
        mien_world_post_think(world);

        uint32_t count;
        const mien_event *events = mien_world_events(world, &count);
        for (uint32_t i = 0; i < count; i++)
            if (events[i].kind == MIEN_EVENT_RANGE && events[i].edge == MIEN_EDGE_START)
                printf("%.2f s: %s foot\n", events[i].time, events[i].text);
    }
    mien_actor_place(world, actor, &place);
    printf("Pip slid along the wall to x %.2f, z %.2f.\n", (double)place.position.x, (double)place.position.z);
    mien_world_destroy(world);
    mien_character_destroy(pip);
    return place.position.z > WALL_Z + 1e-4f || place.position.x < 1;
}
