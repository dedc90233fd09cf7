/* A brain with no body: a door that opens less the more it is knocked on, and calms down when left alone. */
#include <stdio.h>

#include <mien/brain.h>

int main(void) {
    mien_character *character = NULL;
    mien_world *world = NULL;
    mien_actor door;
    mien_error error;
    if (mien_character_load("examples/door/door.json", NULL, &character, &error) != MIEN_OK ||
        mien_world_create(NULL, &world, &error) != MIEN_OK ||
        mien_actor_create(world, character, NULL, &door, &error) != MIEN_OK) {
        (void)fprintf(stderr, "%s:%d: %s\n", error.file, (int)error.line, error.message);
        return 1;
    }
    mien_name knock = mien_name_of("knock");
    mien_name welcome = mien_name_of("welcome");
    for (int second = 0; second < 10; second++) {
        if (second >= 1 && second <= 4) mien_actor_stimulate(world, door, knock, 1);
        mien_world_step(world, 1);
        mien_why why;
        mien_actor_why(world, door, welcome, &why);
        printf("%2d s: open %2.0f degrees (%s)\n", second + 1, 90.0 * mien_actor_signal(world, door, welcome),
               why.text);
    }
    mien_world_destroy(world);
    mien_character_destroy(character);
    return 0;
}
