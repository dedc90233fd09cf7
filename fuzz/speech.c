/* Speech. The input is a file of cues, then more cues for a stream, a symbol of each alphabet, and audio. */
#include <math.h>
#include <string.h>

#include "fuzz.h"

static void say(mien_scene *scene, const mien_speech *speech, uint32_t choice) {
    double duration = mien_speech_duration(speech);
    FUZZ_REQUIRE(duration >= 0 && isfinite(duration));
    for (int i = -1; i <= 9; i++) {
        double time = fmin(duration * i / 8, 1e9);
        FUZZ_REQUIRE(mien_actor_speak(mien_scene_world(scene), mien_scene_actor(scene, 0), speech, time) == MIEN_OK);
        if (i == (int)(choice % 9)) fuzz_play(scene, 0.01);
    }
}

/* Whatever is refused changes nothing. */
static void stream(mien_speech *speech, const uint8_t *bytes, size_t size, uint32_t choice) {
    mien_error error;
    double duration = mien_speech_duration(speech), from = fmin(duration, 1e8) * (choice >> 4 & 7) / 4;
    if (choice & 128) FUZZ_REQUIRE(mien_speech_cut(speech, from) == MIEN_OK);
    duration = mien_speech_duration(speech);
    if (!fuzz_succeeded(mien_speech_append(speech, bytes, size, from, &error), &error))
        FUZZ_REQUIRE(mien_speech_duration(speech) == duration);
    char symbol[24] = {0};
    memcpy(symbol, bytes, size < sizeof symbol ? size : sizeof symbol - 1);
    for (mien_alphabet alphabet = 0; alphabet <= MIEN_ALPHABET_ENGLISH; alphabet++) {
        duration = mien_speech_duration(speech);
        double start = from + 0.05 * (int)alphabet, end = choice & 256 ? start + 0.2 : 0;
        if (!fuzz_succeeded(mien_speech_add(speech, alphabet, symbol, start, end, &error), &error))
            FUZZ_REQUIRE(mien_speech_duration(speech) == duration);
    }
}

static void hear(mien_scene *scene, const uint8_t *bytes, size_t size, uint32_t choice) {
    static const uint32_t rates[] = {8000, 11025, 44100, 192000};
    float samples[512];
    uint32_t count = size < 512 ? (uint32_t)size : 512;
    for (uint32_t i = 0; i < count; i++) samples[i] = (float)(int8_t)bytes[i] / 128;
    mien_actor actor = mien_scene_actor(scene, 0);
    FUZZ_REQUIRE(mien_actor_speak_audio(mien_scene_world(scene), actor, samples, count, rates[choice % 4]) == MIEN_OK);
    fuzz_play(scene, 0.01);
}

void fuzz_speech(const uint8_t *bytes, size_t size) {
    uint32_t choice = fuzz_choice(bytes, size);
    mien_load_desc desc = fuzz_desc(NULL, NULL, 0);
    mien_speech *speech;
    mien_error error;
    if (!fuzz_succeeded(mien_speech_load_memory(bytes, size, NULL, &desc, &speech, &error), &error))
        FUZZ_REQUIRE(mien_speech_create(&desc, &speech, NULL) == MIEN_OK);
    /* One has Rhubarb's shapes alone, and the other has visemes. */
    mien_scene *scene = fuzz_rewound(choice & 512 ? "mind.json" : "talker.json");
    if (mien_speech_duration(speech) > 0) say(scene, speech, choice);
    stream(speech, bytes, size, choice);
    if (choice & 1024) say(scene, speech, choice);
    if (!(choice >> 27)) hear(scene, bytes, size, choice);
    mien_speech_destroy(speech);
}
