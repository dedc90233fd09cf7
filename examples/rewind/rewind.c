/* Goes back in time in two ways: exactly, by a snapshot, and for keeps, by a save. */
#include <mien/mien.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t play(mien_scene *scene, int seconds) {
    for (int frame = 0; frame < 60 * seconds; frame++) mien_scene_step(scene, 1.0 / 60);
    return mien_world_hash(mien_scene_world(scene));
}

int main(void) {
    mien_scene *scene;
    mien_error error;
    if (mien_scene_load("scenes/home/scene.json", NULL, NULL, &scene, &error) != MIEN_OK) {
        puts(error.message);
        return 1;
    }
    mien_world *world = mien_scene_world(scene);
    play(scene, 5);

    size_t size = mien_world_snapshot_size(world);
    void *snapshot = malloc(size);
    mien_world_snapshot(world, snapshot, size);
    uint64_t first = play(scene, 3);
    if (mien_world_restore(world, snapshot, size, &error) == MIEN_OK)
        printf("The second try ends %s.\n", play(scene, 3) == first ? "the same" : "differently");
    free(snapshot);

    char *save;
    if (mien_world_save(world, &save, &size, &error) == MIEN_OK) { /* JSON: write it to a file. */
        play(scene, 2);
        if (mien_world_load_save(world, save, size, NULL, &error) == MIEN_OK)
            printf("The save goes back to %.0f s.\n", mien_world_time(world));
        mien_world_release_save(world, save);
    }
    mien_scene_destroy(scene);
}
