/* Standard pets that live among as many props, with no poses: what life costs, and how that grows with their number. */
#include <math.h>
#include <string.h>

#include "bench.h"

typedef struct life_town {
    mien_world *world;
    uint32_t frames;
} life_town;

static const char life_pet[] = "{\"mien\": 1, \"extends\": \"mien:pet@1\", \"body\": {\"model\": \"models/pip.glb\","
                               "\"locomotion\": {\"idle\": \"Idle\", \"walk\": \"Walk\"},"
                               "\"interactions\": {\"eat\": {\"hold\": \"Idle\"}, \"sleep\": {\"hold\": \"Idle\"}, "
                               "\"play\": {\"hold\": \"Idle\"}}}}";

static void life_round(void *data) {
    const life_town *town = data;
    for (uint32_t frame = 0; frame < town->frames; frame++) mien_world_step(town->world, 1.0 / 60);
}

/* One pet and one prop to every 9 square metres, each pet at its own point in its day. */
static bool settle_pet(const life_town *town, const mien_character *pet, uint32_t index, uint32_t side,
                       mien_error *error) {
    static const char *const interactions[] = {"eat", "sleep", "play"};
    static const char *const needs[] = {"hungry", "exhausted", "bored", "lonely"};
    uint32_t row = index / side;
    mien_actor_desc actor_desc;
    mien_prop_desc prop_desc;
    mien_actor actor;
    mien_prop prop;
    mien_actor_desc_init(&actor_desc, sizeof actor_desc);
    mien_prop_desc_init(&prop_desc, sizeof prop_desc);
    actor_desc.place = (mien_place){{3 * (float)(index % side), 0, 3 * (float)row}, (float)index};
    prop_desc.place.position = (mien_vec3){actor_desc.place.position.x + 1.5f, 0, actor_desc.place.position.z + 1.5f};
    prop_desc.interaction = interactions[(index % side + row) % 3];
    if (mien_actor_create(town->world, pet, &actor_desc, &actor, error) ||
        mien_prop_create(town->world, &prop_desc, &prop, error))
        return false;
    mien_actor_set_detail(town->world, actor, MIEN_DETAIL_THINK_ONLY, 0);
    for (uint32_t i = 0; i < 4; i++)
        mien_actor_set_feeling(town->world, actor, mien_name_of(needs[i]), (float)(index * (17 + 6 * i) % 59) / 100);
    return true;
}

static bool build_town(life_town *town, const mien_character *pet, uint32_t count, mien_error *error) {
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.max_props = count;
    desc.max_events = 8 * count;
    bool made = mien_world_create(&desc, &town->world, error) == MIEN_OK;
    for (uint32_t i = 0; made && i < count; i++) made = settle_pet(town, pet, i, (uint32_t)ceil(sqrt(count)), error);
    return made;
}

static int run_life(bench_call *call) {
    uint32_t count = 100, frames = 30, rounds = 5;
    mien_character *pet;
    mien_error error;
    if (!bench_count(call, "--characters", 6000, &count) || !bench_count(call, "--frames", 100000, &frames) ||
        !bench_count(call, "--rounds", BENCH_MOST_ROUNDS, &rounds))
        return BENCH_WRONG_CALL;
    if (mien_character_load_memory(life_pet, strlen(life_pet), BENCH_SCENES "/pet.json", NULL, &pet, &error) != MIEN_OK)
        return bench_error(&error);
    uint32_t town_count = bench_has(call, "--alone") ? 1 : 2;
    life_town towns[] = {{NULL, frames}, {NULL, frames}};
    bench_runner runners[] = {{.round = life_round, .data = &towns[0]}, {.round = life_round, .data = &towns[1]}};
    bool made = build_town(&towns[0], pet, count, &error) &&
                (town_count == 1 || build_town(&towns[1], pet, 10 * count, &error));
    if (made) {
        bench_race(runners, town_count, rounds, bench_thread_seconds);
        bench_report(call, "ns_per_character", runners[0].seconds * 1e9 / count / frames);
        if (town_count == 2) bench_report(call, "ten_times_as_many_ratio", runners[1].ratio);
    }
    mien_world_destroy(towns[0].world);
    mien_world_destroy(towns[1].world);
    mien_character_destroy(pet);
    return made ? BENCH_OK : bench_error(&error);
}

const bench_benchmark bench_life = {"life", "[--characters N] [--frames F] [--rounds R] [--alone]",
                                    "Pets that live among as many props; and, unless alone, ten times as many.",
                                    run_life};
