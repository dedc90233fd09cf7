/* What a brain and a face keep from one think to the next only saves work. Two actors get the same random calls; one
 * is made to forget all that before every step, and both must show the same. */
#include "features/face/actor.h"
#include "support/mind.h"

#define ROUNDING 1e-6 /* Leads that stand may be summed in another order. */
#define PICK(random, list) ((list)[mn_random_below(random, MN_COUNT(list))])
#define APPEND(text, ...) (void)snprintf((text) + strlen(text), sizeof(text) - strlen(text), __VA_ARGS__)

static const char *random_condition(mn_random *random) {
    static const char *const conditions[] = {"['at_least', 0]",       "['at_least', 0.1]",
                                             "['at_least', 0.3]",     "['at_least', 0.8]",
                                             "['at_most', 0.6]",      "['between', 0.2, 0.7]",
                                             "['between', 0.4, 0.5]", "['linear', 'clamp', [0, 1], [0.5, 0], [1, 1]]"};
    return conditions[mn_random_below(random, mn_random_below(random, 3) ? 3 : MN_COUNT(conditions))];
}

static mien_character *random_mind(mn_random *random, uint32_t reaction_count) {
    static const char *const extras[] = {"",
                                         "'priority': 1, ",
                                         "'priority': -1, 'simple': 'warm', ",
                                         "'simple': 'warm', ",
                                         "'simple': 'cold', ",
                                         "'simple': 'r0', ",
                                         "'exclusive': true, ",
                                         "'stages': {'low': 0.3, 'high': 0.9}, 'simple': 'cold', "};
    char text[16384] = "{'mien': 1, 'brain': {'feelings': {'a': {'half_life': 0.7}, 'b': {'half_life': 3}, 'c': {"
                       "'half_life': 1, 'rest': 0.3}, 'd': {'rate': 0.1}, 'e': {}}, 'stimuli': {'up': {'a': 0.6, 'b': "
                       "0.3, 'd': -0.5}, 'down': {'b': -0.2, 'c': 0.5, 'e': 0.02}}, 'pools': {";
    for (int i = 0; i < 2; i++) {
        uint32_t dice = mn_random_below(random, 27);
        APPEND(text, "%s'p%d': {'primary': %u, 'underlying': %u, 'fade': 0.%u}", i ? ", " : "", i, 1 + dice % 3,
               dice / 3 % 3, dice / 9);
    }
    APPEND(text, "}, 'reactions': {");
    for (uint32_t i = 0; i < reaction_count; i++) {
        uint32_t feeling = mn_random_below(random, 5);
        const char *extra = i ? PICK(random, extras) : "";
        APPEND(text, "%s'r%u': {%s'pool': 'p%u', 'when': {'%c': %s", i ? ", " : "", i, extra, i % 2,
               (int)('a' + feeling), random_condition(random));
        if (!mn_random_below(random, 3))
            APPEND(text, ", '%c': %s", (int)('a' + (feeling + 1) % 5), random_condition(random));
        APPEND(text, "}}");
    }
    APPEND(text, "}}}");
    return test_character(text);
}

static void forget(const mn_actor *actor) {
    mn_brain_state state;
    mn_face_state *face = NULL;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    const mn_mixers *mixers = mn_actor_mixers(actor, &face);
    if (!brain) abort();
    for (uint32_t i = 0; i < brain->level_count; i++) {
        state.feelings[i].still = UINT64_MAX;
        state.feelings[i].floor = 2;
    }
    for (uint32_t i = 0; i < brain->pool_count; i++) mn_pool_reopen(&brain->pools[i], state.feelings);
    if (mixers) memset(mn_face_lulls(mixers, face), 0, mixers->lively_count * sizeof(mn_lull));
}

static mien_name random_name(const mien_character *mind, mien_list list, mn_random *random) {
    return mien_name_of(mien_character_name(mind, list, mn_random_below(random, mien_character_count(mind, list))));
}

typedef struct twin {
    mien_world *world;
    mien_actor actor;
    void *snapshot; /* Of the actor, with the mind that it has now; or NULL. */
    size_t size;
} twin;

static void reload(const twin *own) {
    char *text;
    size_t size;
    assert_ok(mien_world_save(own->world, &text, &size, NULL));
    assert_ok(mien_world_load_save(own->world, text, size, NULL, NULL));
    mien_world_release_save(own->world, text);
}

/* The actor goes back, and the world's time does not. */
static void keep_or_go_back(twin *own) {
    if (own->snapshot) {
        assert_ok(mien_actor_restore(own->world, own->actor, own->snapshot, own->size, NULL));
        free(own->snapshot);
        own->snapshot = NULL;
        return;
    }
    own->size = mien_actor_snapshot_size(own->world, own->actor);
    own->snapshot = malloc(own->size);
    assert_ok(mien_actor_snapshot(own->world, own->actor, own->snapshot, own->size));
}

static void make_a_call(twin *own, mien_character *const minds[2], mn_random random) {
    mien_world *world = own->world;
    mien_actor actor = own->actor;
    const mien_character *mind = mn_actor_get(world, actor)->mind;
    mien_name feeling = random_name(mind, MIEN_LIST_FEELINGS, &random);
    mien_name output = random_name(mind, MIEN_LIST_REACTIONS, &random);
    mien_name stimulus = random_name(mind, MIEN_LIST_STIMULI, &random);
    float value = mn_random_unit(&random);
    switch (mn_random_below(&random, 16)) {
    case 0: assert_ok(mien_actor_hold_feeling(world, actor, feeling, value)); break;
    case 1: assert_ok(mien_actor_release_feeling(world, actor, feeling)); break;
    case 2: assert_ok(mien_actor_set_feelings(world, actor, &feeling, &value, 1, false)); break;
    case 3: assert_ok(mien_actor_hold_signal(world, actor, output, value)); break;
    case 4:
    case 5: assert_ok(mien_actor_release_signal(world, actor, output)); break;
    case 6: assert_ok(mien_actor_set_brain_interval(world, actor, value < 0.3f ? value : 0)); break;
    case 7: assert_ok(mien_actor_settle(world, actor)); break;
    case 8: reload(own); break;
    case 9: keep_or_go_back(own); break;
    case 10:
        if (!own->snapshot) assert_ok(mien_actor_swap(world, actor, minds[mind == minds[0]], NULL, NULL));
        break;
    case 11:
    case 12: assert_ok(mien_actor_stimulate(world, actor, stimulus, value)); break;
    default: assert_ok(mien_actor_set_feeling(world, actor, feeling, value));
    }
}

static void expect_alike(const mn_actor *first, const mn_actor *second) {
    mn_brain_state states[2];
    mn_face_state *faces[2] = {0};
    const mn_brain *brain = mn_actor_brain(first, &states[0]);
    const mn_mixers *mixers = mn_actor_mixers(first, &faces[0]);
    if (!brain || mn_actor_brain(second, &states[1]) != brain || mn_actor_mixers(second, &faces[1]) != mixers) abort();
    for (uint32_t i = 0; i < brain->level_count; i++) assert_near(states[0].sensed[i], states[1].sensed[i], 0);
    for (uint32_t i = 0; i < brain->slot_count; i++) {
        assert_near(states[0].weights[i], states[1].weights[i], ROUNDING);
        assert_true(states[0].weights[i] == 0 || states[0].sets[i / MN_WORD_BITS].lit & mn_bit(i));
    }
    for (uint32_t i = 0; mixers && i < mixers->channel_names.count; i++)
        assert_near(mn_face_channels(faces[0])[i], mn_face_channels(faces[1])[i], ROUNDING);
}

static void run_twins(mien_character *const minds[2], mn_random *random, int steps) {
    test_stage stages[2];
    twin twins[2];
    for (int i = 0; i < 2; i++) {
        stages[i] = test_stage_open("{'mien': 1}");
        twins[i] = (twin){.world = stages[i].world, .actor = stages[i].actor};
        assert_ok(mien_actor_swap(twins[i].world, twins[i].actor, minds[0], NULL, NULL));
    }
    for (; steps > 0; steps--) {
        mn_random dice = {mn_random_next(random)};
        double seconds = mn_random_below(random, 50) ? (double)mn_random_range(random, 0, 0.03f) : 0.4;
        for (int i = 0; i < 2 && steps % 15 == 0; i++) make_a_call(&twins[i], minds, dice);
        forget(mn_actor_get(twins[1].world, twins[1].actor));
        for (int i = 0; i < 2; i++) stage_step(stages[i], seconds);
        expect_alike(mn_actor_get(twins[0].world, twins[0].actor), mn_actor_get(twins[1].world, twins[1].actor));
    }
    for (int i = 0; i < 2; i++) {
        free(twins[i].snapshot);
        test_stage_close(&stages[i]);
    }
}

static void the_standard_minds_show_the_same_when_they_forget(void **state) {
    (void)state;
    mn_random random = mn_random_seed(1, 0);
    mien_character *minds[2] = {test_character("{'mien': 1, 'extends': 'mien:brain@1'}"),
                                test_character("{'mien': 1, 'extends': 'mien:brain@2'}")};
    run_twins(minds, &random, 10000);
    for (int i = 0; i < 2; i++) mien_character_destroy(minds[i]);
}

static void random_minds_show_the_same_when_they_forget(void **state) {
    (void)state;
    mn_random random = mn_random_seed(2, 0);
    for (uint32_t round = 0; round < 60; round++) {
        mien_character *minds[2];
        for (int i = 0; i < 2; i++) minds[i] = random_mind(&random, round % 10 ? 4 + round % 10 : 90);
        run_twins(minds, &random, 1000);
        for (int i = 0; i < 2; i++) mien_character_destroy(minds[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standard_minds_show_the_same_when_they_forget),
        cmocka_unit_test(random_minds_show_the_same_when_they_forget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
