/* For platforms that the other tests do not build on. Plays the start of each scene, requires that a snapshot replays
 * it and that its save loads, and prints the world's hash. Usage: scenes SCENE... */
#include <stdio.h>
#include <stdlib.h>

#include <mien/mien.h>

static bool play(mien_scene *scene) {
    for (int frame = 0; frame < 128; frame++)
        if (mien_scene_step(scene, 1.0 / 32) != MIEN_OK) return false;
    return true;
}

static bool replays(mien_scene *scene, mien_error *error) {
    mien_world *world = mien_scene_world(scene);
    size_t size = mien_world_snapshot_size(world);
    void *snapshot = malloc(size);
    bool played = mien_world_snapshot(world, snapshot, size) == MIEN_OK && play(scene);
    uint64_t hash = mien_world_hash(world);
    played = played && mien_world_restore(world, snapshot, size, error) == MIEN_OK && play(scene);
    free(snapshot);
    return played && mien_world_hash(world) == hash;
}

static bool reloads(mien_world *world, mien_error *error) {
    char *text;
    size_t size;
    if (mien_world_save(world, &text, &size, error) != MIEN_OK) return false;
    mien_result result = mien_world_load_save(world, text, size, NULL, error);
    mien_world_release_save(world, text);
    return result == MIEN_OK;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        mien_scene *scene = NULL;
        mien_error error = {.message = "it does not play the same twice"};
        bool sound = mien_scene_load(argv[i], NULL, NULL, &scene, &error) == MIEN_OK && replays(scene, &error) &&
                     reloads(mien_scene_world(scene), &error) && play(scene);
        if (sound)
            printf("%016llx %s\n", (unsigned long long)mien_world_hash(mien_scene_world(scene)), argv[i]);
        else
            fprintf(stderr, "%s: failed: %s\n", argv[i], error.message);
        mien_scene_destroy(scene);
        if (!sound) return 1;
    }
    return argc < 2;
}
