/* The main job, as C and as C++: a model comes alive and smiles. Prints the world's hash, as main.js does. */
#include <stdio.h>

#include <mien/mien.h>

static float face_weight(const mien_world *world, mien_actor actor, const mien_character *character) {
    float sum = 0;
    for (uint32_t i = 0; i < mien_character_count(character, MIEN_LIST_MORPHS); i++)
        sum += mien_actor_morph(world, actor, mien_name_of(mien_character_name(character, MIEN_LIST_MORPHS, i)));
    return sum;
}

int main(int argc, char **argv) {
    mien_character *character = NULL;
    mien_world *world = NULL;
    mien_actor actor;
    mien_error error;
    if (argc != 2) return 2;
    if (mien_character_load(argv[1], NULL, &character, &error) || mien_world_create(NULL, &world, &error) ||
        mien_actor_create(world, character, NULL, &actor, &error)) {
        puts(error.message);
        return 1;
    }
    const mien_vec3 velocity = {0.5f, 0, 0};
    float calm = face_weight(world, actor, character);
    mien_actor_hold_feeling(world, actor, mien_name_of("happy"), 0.75f);
    mien_actor_set_velocity(world, actor, &velocity);
    for (int frame = 0; frame < 128; frame++) mien_world_step(world, 1.0 / 64);

    mien_place place;
    bool alive = mien_actor_place(world, actor, &place) == MIEN_OK && place.position.x > 0.3f &&
                 face_weight(world, actor, character) > calm + 0.3f && mien_actor_matrices(world, actor, NULL);
    printf("%016llx\n", (unsigned long long)mien_world_hash(world));
    mien_world_destroy(world);
    mien_character_destroy(character);
    return !alive;
}
