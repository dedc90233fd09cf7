/* Loads each file as a scene, steps it, saves it and loads the save. Prints a line for each: the most bytes held, the
 * result and its message. Under callgrind, each call of `measured` gives a count of instructions. */
#include <stdio.h>
#include <stdlib.h>

#include "mien/mien.h"

/* So that a limit that fails to hold cannot take the machine with it. */
#define MOST_BYTES ((size_t)512 << 20)

typedef struct usage {
    size_t held, peak;
} usage;

static void *allocate(void *user, size_t size) {
    usage *use = user;
    if (size > MOST_BYTES - use->held) return NULL;
    use->held += size;
    if (use->held > use->peak) use->peak = use->held;
    return malloc(size);
}

static void release(void *user, void *bytes, size_t size) {
    ((usage *)user)->held -= size;
    free(bytes);
}

static void ignore(void *user, const mien_error *warning) { (void)user, (void)warning; }

__attribute__((noinline)) mien_result measured(const char *path, const mien_load_desc *desc, mien_error *error) {
    mien_world_desc world;
    mien_world_desc_init(&world, sizeof world);
    world.allocator = desc->allocator;
    mien_scene *scene;
    mien_result result = mien_scene_load(path, desc, &world, &scene, error);
    for (int i = 0; i < 2 && result == MIEN_OK; i++) result = mien_scene_step(scene, 1.0 / 60);
    char *text = NULL;
    size_t size = 0;
    if (result == MIEN_OK) result = mien_world_save(mien_scene_world(scene), &text, &size, error);
    if (result == MIEN_OK) result = mien_world_load_save(mien_scene_world(scene), text, size, desc, error);
    mien_world_release_save(mien_scene_world(scene), text);
    mien_scene_destroy(scene);
    return result;
}

int main(int count, char **paths) {
    for (int i = 1; i < count; i++) {
        usage use = {0};
        mien_load_desc desc;
        mien_load_desc_init(&desc, sizeof desc);
        desc.allocator = (mien_allocator){allocate, release, &use};
        desc.log.warn = ignore;
        mien_error error = {0};
        mien_result result = measured(paths[i], &desc, &error);
        printf("%zu\t%s\t%s\n", use.peak, mien_result_text(result), result ? error.message : "");
    }
    return 0;
}
