/* Sends Pip to a couch for a five-second nap. Fails if it does not come down again. */
#include <stdio.h>

#include <mien/mien.h>

int main(void) {
    mien_character *pip = NULL;
    mien_world *world = NULL;
    mien_actor actor = MIEN_NO_ACTOR;
    mien_prop couch = MIEN_NO_PROP;
    mien_error error;
    mien_prop_desc desc;
    mien_prop_desc_init(&desc, sizeof desc);
    desc.interaction = "nap"; /* Pip's body says which clip that is. */
    desc.place = (mien_place){{1, 0, -2}, 0.5f};
    if (mien_character_load("scenes/characters/pip.json", NULL, &pip, &error) != MIEN_OK ||
        mien_world_create(NULL, &world, &error) != MIEN_OK ||
        mien_actor_create(world, pip, NULL, &actor, &error) != MIEN_OK ||
        mien_prop_create(world, &desc, &couch, &error) != MIEN_OK ||
        mien_actor_use(world, actor, couch, &error) != MIEN_OK) {
        puts(error.message);
        return 1;
    }

    double wake_at = 60;
    while (mien_actor_activity(world, actor) != MIEN_ACTIVITY_NONE && mien_world_time(world) < 30) {
        if (mien_world_time(world) >= wake_at) mien_actor_leave(world, actor, false);
        mien_world_step(world, 1.0 / 60);

        uint32_t count;
        const mien_event *events = mien_world_events(world, &count);
        for (uint32_t i = 0; i < count; i++) {
            if (events[i].kind != MIEN_EVENT_PROP || events[i].edge != MIEN_EDGE_HOLD) continue;
            printf("%.1f s: asleep, %.2f mm from the mark\n", events[i].time, 1000 * (double)events[i].value);
            wake_at = events[i].time + 5;
        }
    }
    printf("%.1f s: back on the floor\n", mien_world_time(world));
    bool napped = wake_at < mien_world_time(world) && mien_prop_user(world, couch) == MIEN_NO_ACTOR;
    mien_world_destroy(world);
    mien_character_destroy(pip);
    return !napped;
}
