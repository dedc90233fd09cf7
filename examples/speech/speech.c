/* Lip sync on the standard face: a smiling character says "hello", and its jaw is drawn as a bar. */
#include <stdio.h>

#include <mien/brain.h>
#include <mien/face.h>

int main(void) {
    mien_character *character = NULL;
    mien_speech *hello = NULL;
    mien_world *world = NULL;
    mien_actor actor;
    mien_error error;
    if (mien_character_load("mien:brain@1", NULL, &character, &error) != MIEN_OK ||
        mien_speech_load("examples/speech/hello.tsv", NULL, &hello, &error) != MIEN_OK ||
        mien_world_create(NULL, &world, &error) != MIEN_OK ||
        mien_actor_create(world, character, NULL, &actor, &error) != MIEN_OK) {
        (void)fprintf(stderr, "%s:%d: %s\n", error.file, (int)error.line, error.message);
        return 1;
    }
    mien_actor_hold_feeling(world, actor, mien_name_of("happy"), 0.6f);
    mien_actor_settle(world, actor);
    for (int frame = 0; frame / 30.0 <= mien_speech_duration(hello); frame++) {
        double audio_time = frame / 30.0; /* A game asks its sound how long it has played. */
        mien_actor_speak(world, actor, hello, audio_time);
        mien_world_step(world, 1 / 30.0);
        float jaw = mien_actor_signal(world, actor, mien_name_of("face.jaw"));
        float smile = mien_actor_signal(world, actor, mien_name_of("face.smile"));
        printf("%.2f s  smile %.2f  jaw %.2f %.*s\n", audio_time, smile, jaw, (int)(jaw * 20), "####################");
    }
    mien_world_destroy(world);
    mien_speech_destroy(hello);
    mien_character_destroy(character);
    return 0;
}
