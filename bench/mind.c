/* The standard brain and face with no body: actors whose feelings are stirred, against actors at rest. */
#include "bench.h"
#include "features/face/actor.h"

typedef struct mind_crowd {
    mien_world *world;
    const mien_character *character;
    uint32_t frames, frame;
} mind_crowd;

static void step_resting_minds(void *data) {
    const mind_crowd *crowd = data;
    for (uint32_t frame = 0; frame < crowd->frames; frame++) mien_world_think(crowd->world, 1.0 / 60);
}

/* Each actor meets another of the standard stimuli every two seconds. */
static void step_stirred_minds(void *data) {
    mind_crowd *crowd = data;
    const mn_names *stimuli = &crowd->character->lists[MIEN_LIST_STIMULI];
    for (uint32_t end = crowd->frame + crowd->frames; crowd->frame < end; crowd->frame++) {
        uint32_t turn = crowd->frame / 120;
        if (crowd->frame % 120 == 0) {
            MN_EACH_ACTOR(actor, crowd->world) {
                mien_actor_stimulate(crowd->world, actor->id, mien_name_of(stimuli->texts[turn++ * 5 % stimuli->count]),
                                     1);
            }
        }
        mien_world_think(crowd->world, 1.0 / 60);
    }
}

static bool fill_mind_crowd(mind_crowd *crowd, uint32_t count, mien_error *error) {
    mien_actor actor;
    bool made = mien_world_create(NULL, &crowd->world, error) == MIEN_OK;
    for (uint32_t i = 0; made && i < count; i++)
        made = mien_actor_create(crowd->world, crowd->character, NULL, &actor, error) == MIEN_OK;
    return made;
}

static int run_mind(bench_call *call) {
    uint32_t count = 100;
    uint32_t frames = 120;
    mien_character *character;
    mien_error error;
    if (!bench_count(call, "--characters", 100000, &count) || !bench_count(call, "--frames", 100000, &frames))
        return BENCH_WRONG_CALL;
    if (mien_character_load("mien:brain@1", NULL, &character, &error) != MIEN_OK) return bench_error(&error);
    mind_crowd crowds[] = {{NULL, character, frames, 0}, {NULL, character, frames, 0}};
    bench_runner runners[] = {{.round = step_resting_minds, .data = &crowds[0]},
                              {.round = step_stirred_minds, .data = &crowds[1]}};
    bool made = fill_mind_crowd(&crowds[0], count, &error) && fill_mind_crowd(&crowds[1], count, &error);
    if (made) {
        bench_race(runners, 2, 21, bench_thread_seconds);
        bench_report(call, "ns_per_stirred_mind", runners[1].seconds * 1e9 / count / frames);
        bench_report(call, "stirred_to_resting_ratio", runners[1].ratio);
        bench_report(call, "bytes_per_mind",
                     (double)(character->state_sizes[MN_FEATURE_BRAIN] + character->state_sizes[MN_FEATURE_FACE]));
    }
    mien_world_destroy(crowds[0].world);
    mien_world_destroy(crowds[1].world);
    mien_character_destroy(character);
    return made ? BENCH_OK : bench_error(&error);
}

const bench_benchmark bench_mind = {"mind", "[--characters N] [--frames F]",
                                    "The standard brain and face, with moving feelings and at rest.", run_mind};
