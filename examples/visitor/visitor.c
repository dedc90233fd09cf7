/* A character that leads a story. The host says where its visitor is, and hears what the director makes of that. */
#include <mien/mien.h>
#include <stdio.h>

int main(void) {
    mien_scene *scene;
    mien_error error;
    if (mien_scene_load("scenes/dance/eager.json", NULL, NULL, &scene, &error) != MIEN_OK) {
        puts(error.message);
        return 1;
    }
    mien_world *world = mien_scene_world(scene);
    mien_actor guide = mien_scene_actor(scene, 0);
    for (int frame = 0; frame < 60 * 30; frame++) {
        /* A game would take this from its camera or headset. It stands in for the scene's scripted visitor. */
        const mien_transform head = {{0, 1.6f, 0}, {0, 0, 0, 1}, {1, 1, 1}};
        mien_actor_set_visitor(world, guide, &head, NULL, NULL);
        mien_scene_step(scene, 1.0 / 60);

        uint32_t count;
        const mien_event *events = mien_world_events(world, &count);
        for (uint32_t i = 0; i < count; i++) {
            if (events[i].kind == MIEN_EVENT_STORY) printf("%4.1f s  story %s\n", events[i].time, events[i].text);
            if (events[i].kind == MIEN_EVENT_ACTION) printf("%4.1f s    does %s\n", events[i].time, events[i].text);
        }
    }
    mien_scene_destroy(scene);
}
