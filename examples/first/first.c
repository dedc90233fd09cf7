#include "mien/mien.h"
#include <stdio.h>

int main(int argc, char **argv) {
    const char *file = argc > 1 ? argv[1] : "scenes/characters/pip.json"; /* or your own .glb or .vrm */
    mien_character *character = NULL;
    mien_world *world = NULL;
    mien_actor actor;
    mien_error error;
    if (mien_character_load(file, NULL, &character, &error) || mien_world_create(NULL, &world, &error) ||
        mien_actor_create(world, character, NULL, &actor, &error)) {
        printf("%s:%d: %s\n", error.file, error.line, error.message);
        return 1;
    }
    mien_actor_set_feeling(world, actor, mien_name_of("happy"), 0.9f);
    for (int frame = 0; frame < 60; frame++) mien_world_step(world, 1.0 / 60);

    uint32_t count;
    const mien_matrix *pose = mien_actor_matrices(world, actor, &count); /* hand these to your renderer */
    printf("smile %.2f, %u nodes, the first %.2f m up\n", mien_actor_morph(world, actor, mien_name_of("smile")), count,
           count ? pose[0].m[1][3] : 0);
    mien_world_destroy(world);
    mien_character_destroy(character);
}
