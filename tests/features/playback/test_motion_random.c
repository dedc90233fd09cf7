/* Seeded runs of every call in any order, and saves that have been tampered with: an actor stays sound throughout. */
#include <string.h>

#include "base/random.h"
#include "base/vector.h"
#include "content/writer.h"
#include "mover.h"

#define EVERYTHING \
    "'clips': {'In': {'clip': 'Walk', 'ranges': {'warp': [0, 1]}}}, 'blends': {'move': {'clips': {'Walk': 0, 'Run': " \
    "1, 'Still': 2}}}," \
    "'layers': {'base': {}, 'top': {'branch': 'arm', 'transition': 'inertial'}, 'add': {'additive': true, 'events': " \
    "'all'}}," \
    "'locomotion': {'idle': 'Still', 'walk': 'Walk', 'run': 'Run', 'turn_left': 'Turn'}," \
    "'interactions': {'sit': {'clip': 'Sit'}, 'rest': {'enter': 'In', 'hold': 'Swing', 'exit': 'Turn'}, 'wait': " \
    "{'hold': 'Raise'}}"

#define PICK(random, ...) pick(random, GLTF_NUMBERS(__VA_ARGS__))
static double pick(mn_random *random, const double *choices, size_t count) {
    return choices[mn_random_below(random, (uint32_t)count)];
}

typedef struct shaker {
    mover_stage *stage;
    mn_random random;
    mien_prop prop;
    int open_once, open_use; /* Begun, and not yet reported over. */
} shaker;

static mien_name pick_name(shaker *self, const char *const *names, uint32_t count) {
    return mien_name_of(names[mn_random_below(&self->random, count)]);
}

static mien_place pick_place(shaker *self) {
    mien_place place = mover_place(self->stage);
    place.position.x += (float)PICK(&self->random, 0, 0.2, -2);
    place.position.z += (float)PICK(&self->random, 0, 1, 1.1);
    place.yaw += (float)PICK(&self->random, 0, 0.3, 3);
    return place;
}

static void shake_play(shaker *self, mien_name layer, bool once) {
    static const char *const clips[] = {"Still", "Walk", "Run", "Sit", "Turn", "Swing", "move", "locomotion", NULL};
    mien_play_desc desc = mover_desc((float)PICK(&self->random, -1, 0, 1e-9, 0.5, 3));
    desc.layer = layer;
    desc.start = PICK(&self->random, -1, -1, 0, 1, 2.5, 99);
    desc.speed = (float)PICK(&self->random, 1, 1, 1, -1, 0, 1e-30, 40);
    desc.repeat = (mien_repeat)mn_random_below(&self->random, 3);
    desc.chain = !mn_random_below(&self->random, 3);
    mien_name clip = pick_name(self, clips, MN_COUNT(clips));
    if (once)
        self->open_once += mien_actor_once(self->stage->world, self->stage->actor, clip, &desc) == MIEN_OK;
    else
        assert_ok(mien_actor_play(self->stage->world, self->stage->actor, clip, &desc));
}

static void shake_prop(shaker *self, mien_place place) {
    static const char *const interactions[] = {"sit", "rest", "wait"};
    (void)mien_prop_destroy(self->stage->world, self->prop);
    self->prop = mover_prop(self->stage, interactions[mn_random_below(&self->random, 3)], place);
    self->open_use += mien_actor_use(self->stage->world, self->stage->actor, self->prop, NULL) == MIEN_OK;
}

static void shake_once(shaker *self) {
    static const char *const layers[] = {"base", "base", "top", "add"};
    mien_world *world = self->stage->world;
    mien_actor actor = self->stage->actor;
    mien_name layer = pick_name(self, layers, MN_COUNT(layers));
    mien_place place = pick_place(self);
    float number = (float)PICK(&self->random, 0, 0.5, 1, 3);
    bool choice = mn_random_below(&self->random, 2);
    switch (mn_random_below(&self->random, 16)) {
    case 0: (void)mien_actor_cancel_once(world, actor, layer); break;
    case 1: (void)mien_actor_release_loop(world, actor, layer, choice); break;
    case 2: (void)mien_actor_seek(world, actor, layer, (double)number); break;
    case 3: assert_ok(mien_actor_set_play_speed(world, actor, layer, choice ? number : -number)); break;
    case 4: assert_ok(mien_actor_set_layer_weight(world, actor, layer, number / 3, choice ? number : 0)); break;
    case 5: assert_ok(mien_actor_set_blend(world, actor, mien_name_of("move"), number, 0)); break;
    case 6: (void)mien_actor_warp(world, actor, layer, choice ? &place : NULL, NULL); break;
    case 7: assert_ok(mien_actor_set_velocity(world, actor, &(mien_vec3){number, 0, choice ? -number : 0})); break;
    case 8: assert_ok(mien_actor_walk_to(world, actor, &place, number, choice)); break;
    case 9: (void)mien_actor_leave(world, actor, choice); break;
    case 10: (void)mien_prop_set_place(world, self->prop, &place); break;
    case 11: shake_prop(self, place); break;
    default: shake_play(self, layer, choice); break;
    }
}

static void step_soundly(shaker *self, double seconds) {
    mover_stage *stage = self->stage;
    double start = mien_world_time(stage->world);
    assert_ok(mien_world_step(stage->world, seconds));
    uint32_t count;
    const mien_event *events = mien_world_events(stage->world, &count);
    for (const mien_event *event = events; event < events + count; event++) {
        assert_near(event->time, start + seconds / 2, seconds / 2 + 1e-6);
        self->open_once -= event->kind == MIEN_EVENT_ONCE;
        self->open_use -=
            event->kind == MIEN_EVENT_PROP && event->edge != MIEN_EDGE_START && event->edge != MIEN_EDGE_HOLD;
    }
    assert_true(mn_vec3_sane(mover_bone(stage, "hand")));
    assert_near(mover_playback(stage).fade, 0.5, 0.5001);
}

static void shake(shaker *self, int calls) {
    for (int call = 0; call < calls; call++) {
        shake_once(self);
        if (call % 2) step_soundly(self, PICK(&self->random, 0, 1e-7, 1.0 / 60, 1.0 / 60, 0.25, 1, 3));
    }
}

static void assert_still_usable(shaker *self) {
    mover_stage *stage = self->stage;
    (void)mien_prop_destroy(stage->world, self->prop);
    step_soundly(self, 0);
    mien_play_desc desc = mover_desc(0);
    for (uint32_t layer = 0; layer < 3; layer++) {
        desc.layer = mien_name_of(mien_character_name(stage->character, MIEN_LIST_LAYERS, layer));
        mover_play(stage, NULL, desc);
    }
    assert_ok(mien_actor_set_layer_weight(stage->world, stage->actor, MIEN_NO_NAME, 1, 0));
    mover_put(stage, 0, 0, 0);
    assert_ok(mien_actor_walk_to(stage->world, stage->actor, &(mien_place){{2, 0, 0}, 0}, 0, false));
    step_soundly(self, 30);
    assert_near(mover_place(stage).position.x, 2, 0.06);
}

static void every_one_off_and_use_is_reported_over_exactly_once(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        shaker self = {.stage = mover_open(NULL, EVERYTHING), .random = mn_random_seed(seed, 0)};
        shake(&self, 100);
        assert_still_usable(&self);
        assert_int_equal(self.open_once, 0);
        assert_int_equal(self.open_use, 0);
        mover_close(self.stage);
    }
}

/* Gives one member of the save another value, and drops the check that would give that away. */
static void tamper(mn_random *random, const char *text, mn_writer *out) {
    static const char *const values[] = {"0",        "-1",           "1e-30",       "1e30",     "7",
                                         "true",     "\"Sit\"",      "\"move\"",    "\"\"",     "\"once\"",
                                         "\"prop\"", "\"entering\"", "\"leaving\"", "\"exit\"", "\"hold\"",
                                         "\"none\"", "\"top\"",      "[]",          "{}"};
    const char *first = strstr(text, "\"motion\""), *check = strstr(text, "\"check\""), *at;
    do at = first + mn_random_below(random, (uint32_t)(check - first));
    while (*at != ':' || strchr("[{", at[1 + strspn(at + 1, " ")]));
    const char *value = values[mn_random_below(random, MN_COUNT(values))], *rest = at + strcspn(at, ",}\n");
    mn_write_raw(out, text, (size_t)(at + 1 - text));
    mn_write_raw(out, value, strlen(value));
    while (*check != ',') check--;
    mn_write_raw(out, rest, (size_t)(check - rest));
    mn_write_raw(out, "}", 1);
}

static void a_save_that_was_tampered_with_is_refused_or_sound(void **state) {
    (void)state;
    int loaded = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        shaker self = {.stage = mover_open(NULL, EVERYTHING), .random = mn_random_seed(seed, 1)};
        shake(&self, 20);
        char *text;
        assert_ok(mien_world_save(self.stage->world, &text, NULL, NULL));
        mn_writer changed = {0};
        tamper(&self.random, text, &changed);
        mien_load_desc desc = test_desc();
        loaded += mien_world_load_save(self.stage->world, changed.text, changed.size, &desc, NULL) == MIEN_OK;
        mn_writer_release(&changed);
        mien_world_release_save(self.stage->world, text);
        step_soundly(&self, 0.5);
        shake(&self, 6);
        assert_still_usable(&self);
        mover_close(self.stage);
    }
    assert_true(loaded > 900);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_one_off_and_use_is_reported_over_exactly_once),
        cmocka_unit_test(a_save_that_was_tampered_with_is_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
