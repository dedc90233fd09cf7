/* Timed visemes, phonemes and words: their formats, how they blend, and how they stream. */
#include "features/face/script.h"
#include "support/mind.h"

#include <math.h>

static mien_speech *cues_of(const char *text) {
    char json[1024];
    mien_speech *speech;
    mien_error error;
    (void)snprintf(json, sizeof json, "%s", text);
    for (char *at = json; (at = strchr(at, '\'')) != NULL;) *at = '"';
    if (mien_speech_load_memory(json, strlen(json), NULL, NULL, &speech, &error) != MIEN_OK)
        fail_msg("%s", error.message);
    return speech;
}

static float weight_at(const mien_speech *speech, uint32_t shape, double time) {
    return mn_speech_at(speech, time).visemes[shape - MN_FIRST_VISEME];
}

static void every_service_says_ma_alike(void **state) {
    (void)state;
    static const char *const forms[] = {
        "[[0.5, 'PP'], [1, 'aa'], [1.5, 'sil']]",
        "[[0.5, 'viseme_PP'], [1, 'viseme_aa', 1.5]]",
        "[[0.5, 21], [1, 2], [1.5, 0]]",
        "[[0.5, 'M'], [1, 'AA1'], [1.5, 'sp']]",
        "{'phonemes': [[0.5, 'm'], [1, 'ˈɑː', 1.5]]}",
        "[{'phoneme': 'b', 'start': 0.5, 'end': 1}, {'phoneme': 'æ', 'start': 1, 'end': 1.5}]",
        "[{'audioOffset': 5000000, 'visemeId': 21}, {'privAudioOffset': 1e7, 'privVisemeId': 2},"
        "{'AudioOffset': 15000000, 'VisemeId': 0}]",
        "\xEF\xBB\xBF{'time':0,'type':'sentence','start':0,'end':2,'value':'Ma'}\r\n"
        "{'time':500,'type':'word','start':0,'end':2,'value':'Ma'}\r\n{'time':500,'type':'viseme','value':'p'}\r\n"
        "{'time':1000,'type':'viseme','value':'a'}\r\n{'time':1500,'type':'viseme','value':'sil'}\r\n"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        mien_speech *speech = cues_of(forms[i]);
        assert_near(mien_speech_duration(speech), 1.5, 1e-9);
        assert_false(mn_speech_at(speech, 0.2).voiced);
        assert_near(weight_at(speech, MN_SHAPE_PP, 0.75), 1, 1e-6);
        assert_near(weight_at(speech, MN_SHAPE_AA, 1.25), 1, 1e-6);
        assert_false(mn_speech_at(speech, 1.55).voiced);
        mien_speech_destroy(speech);
    }
}

/* The expected visemes are those of each word's dictionary pronunciation. */
static void english_spelling_closes_the_lips_only_where_speech_does(void **state) {
    (void)state;
    static const char *const words[][2] = {{"Mother", "PaTR"}, {"phone", "FouN"},  {"thumb", "TaP"}, {"psalm", "SaP"},
                                           {"doubt", "DauD"},  {"make!", "PeiK"},  {"knee", "Ni"},   {"of", "aF"},
                                           {"ship", "CiP"},    {"bubble", "PaPN"}, {"42", "FoRDu"},  {"…", ""}};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        uint8_t shapes[64];
        char codes[64] = {0};
        uint32_t count = mn_english_shapes(words[i][0], shapes);
        for (uint32_t k = 0; k < count; k++) codes[k] = MN_VISEME_CODES[shapes[k] - MN_FIRST_VISEME];
        assert_string_equal(codes, words[i][1]);
    }
    mien_speech *speech = cues_of("[[0, 'hello'], [1, 'moon', 1.74]]");
    assert_false(mn_speech_at(speech, 0.8).voiced);
    assert_near(weight_at(speech, MN_SHAPE_PP, 1.1), 1, 1e-6);
    assert_near(weight_at(speech, MN_SHAPE_OU, 1.37), 1, 1e-6);
    mien_speech_destroy(speech);
}

static void neighbours_blend_and_never_jump(void **state) {
    (void)state;
    mien_speech *speech = cues_of("[[0.1, 'aa'], [0.3, 'kk'], [0.35, 'ou'], [0.5, 'PP'], [0.52, 'E'], [0.7, 'sil']]");
    assert_true(weight_at(speech, MN_SHAPE_AA, 0.3) > 0.1f && weight_at(speech, MN_SHAPE_OU, 0.3) > 0.1f);
    for (int ms = 0; ms < 800; ms++) {
        float sum = 0;
        for (uint32_t shape = MN_FIRST_VISEME; shape < MN_SHAPE_COUNT; shape++) {
            sum += weight_at(speech, shape, ms / 1000.0);
            assert_near(weight_at(speech, shape, ms / 1000.0), weight_at(speech, shape, (ms + 1) / 1000.0), 0.05);
        }
        assert_true(sum < 1.0001f);
    }
    mien_speech_destroy(speech);
}

static void lips_close_on_the_briefest_p_even_in_a_laugh(void **state) {
    (void)state;
    test_stage stage = test_stage_open("{'mien': 1, 'extends': 'mien:brain@2'}");
    mien_speech *speech = cues_of("[[0, 'aa'], [0.3, 'PP'], [0.31, 'aa'], [0.6, 'sil']]");
    stage_hold(stage, "happy", 1);
    stage_settle(stage);
    assert_true(stage_signal(stage, "face.jaw") > 0.2f);
    for (int phase = 0; phase < 8; phase++) {
        float least = 1;
        for (int frame = 2; frame < 12; frame++) {
            assert_ok(mien_actor_speak(stage.world, stage.actor, speech, (frame + phase / 8.0) / 24));
            stage_step(stage, 1.0 / 24);
            least = fminf(least, stage_signal(stage, "face.jaw"));
            assert_true(stage_signal(stage, "face.smile") > 0.5f);
        }
        assert_near(least, 0, 1e-6);
    }
    mien_speech_destroy(speech);
    test_stage_close(&stage);
}

static void cues_stream_in_and_are_cut_off(void **state) {
    (void)state;
    static const char bad[] = "[[0, \"oh\"], [0.1, \"ou\"], [0.2, \"PQ\"]]", good[] = "[[0, \"oh\", 1]]";
    mien_speech *speech;
    mien_error error;
    assert_ok(mien_speech_create(NULL, &speech, NULL));
    assert_false(mn_speech_at(speech, 0).voiced);
    for (int i = 0; i < 1000; i++)
        assert_ok(mien_speech_add(speech, MIEN_ALPHABET_AZURE, i % 2 ? "2" : "6", i, 0, NULL));
    assert_near(weight_at(speech, MN_SHAPE_AA, 997.5), 1, 1e-6);
    assert_int_equal(mien_speech_add(speech, MIEN_ALPHABET_AZURE, "2", 5, 0, NULL), MIEN_ERROR_CONTENT);
    assert_ok(mien_speech_cut(speech, 1.5));
    assert_false(mn_speech_at(speech, 1.6).voiced);
    assert_int_equal(mien_speech_append(speech, bad, sizeof bad - 1, 2, &error), MIEN_ERROR_CONTENT);
    assert_contains(error.message, "unknown viseme \"PQ\"");
    assert_near(mien_speech_duration(speech), 1.5, 0);
    assert_ok(mien_speech_append(speech, good, sizeof good - 1, 2, NULL));
    assert_near(weight_at(speech, MN_SHAPE_OH, 2.5), 1, 1e-6);
    assert_ok(mien_speech_cut(speech, 0));
    assert_near(mien_speech_duration(speech), 0, 0);
    mien_speech_destroy(speech);
}

static void a_timeline_says_visemes_and_then_falls_silent(void **state) {
    (void)state;
    mien_scene *scene = test_scene("{'mien': 1, 'scene': {'actors': {'a': {'character': 'mien:visemes@1'}},"
                                   "'timeline': [{'at': 0, 'say': [[0, 'PP'], [0.2, 'aa'], [0.5, 'sil']]}]}}");
    mien_world *world = mien_scene_world(scene);
    static const char *const shown[] = {"viseme.PP", "viseme.aa"};
    for (int i = 0; i < 2; i++) {
        assert_ok(mien_scene_step(scene, i ? 0.25 : 0.1));
        assert_near(mien_actor_signal(world, mien_actor_find(world, "a"), mien_name_of(shown[i])), 1, 1e-6);
    }
    for (int frame = 0; frame < 30; frame++) assert_ok(mien_scene_step(scene, 1.0 / 60));
    assert_near(mien_actor_signal(world, mien_actor_find(world, "a"), mien_name_of("viseme.aa")), 0, 0);
    mien_scene_destroy(scene);
}

/* A buzz through three resonators, at the formants of a man's vowels. */
static void vowels_are_heard_alike_at_any_rate(void **state) {
    (void)state;
    static const struct {
        uint32_t shape;
        double formants[3];
    } vowels[] = {{MN_SHAPE_AA, {730, 1200, 2440}}, {MN_SHAPE_IH, {270, 2290, 3010}}, {MN_SHAPE_OU, {300, 800, 2240}}};
    static const uint32_t rates[] = {16000, 22050, 44100, 48000, 96000};
    static float samples[9600];
    for (size_t v = 0; v < 3; v++) {
        for (size_t r = 0; r < 5; r++) {
            uint32_t count = rates[r] / 10, best = 0;
            float visemes[MN_VISEME_COUNT];
            memset(samples, 0, sizeof samples);
            for (int hertz = 120; hertz < 5000; hertz += 120) {
                double gain = 12.0 / hertz;
                for (const double *f = vowels[v].formants; f < vowels[v].formants + 3; f++)
                    gain *= *f * *f / hypot(*f * *f - hertz * hertz, 90.0 * hertz);
                for (uint32_t i = 0; i < count; i++)
                    samples[i] += (float)(gain * sin(6.283185307 * hertz * i / rates[r]));
            }
            mn_voice_hear(samples, count, rates[r], visemes);
            for (uint32_t i = 0; i < MN_VISEME_COUNT; i++) best = visemes[i] > visemes[best] ? i : best;
            assert_int_equal(MN_FIRST_VISEME + best, vowels[v].shape);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_service_says_ma_alike),
                                       cmocka_unit_test(english_spelling_closes_the_lips_only_where_speech_does),
                                       cmocka_unit_test(neighbours_blend_and_never_jump),
                                       cmocka_unit_test(lips_close_on_the_briefest_p_even_in_a_laugh),
                                       cmocka_unit_test(cues_stream_in_and_are_cut_off),
                                       cmocka_unit_test(a_timeline_says_visemes_and_then_falls_silent),
                                       cmocka_unit_test(vowels_are_heard_alike_at_any_rate)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
