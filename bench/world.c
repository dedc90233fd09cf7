/* Whole characters through mien_world_step: alone, or in a race with ozz-animation, threads, a larger crowd, or lower
 * levels of detail. */
#include "core/world.h"
#include "base/maths.h"
#include "ozz_peer.h"
#include "troupe.h"

enum { MOST_RIVALS = 3, HILL_SIDE = 32 };

/* The troupe that is measured comes first, then those that it races. */
typedef struct contest {
    bench_call *call;
    crowd poses;
    troupe troupes[1 + MOST_RIVALS];
    bench_runner runners[1 + MOST_RIVALS];
    uint32_t troupe_count, rounds;
} contest;

static bool enter(contest *race, troupe_plan plan) {
    troupe *all = &race->troupes[race->troupe_count];
    race->runners[race->troupe_count++] = (bench_runner){.round = troupe_round, .data = all};
    return troupe_open(all, &plan, &race->poses.subject.load.error);
}

static double steps_of(const troupe *all) { return (double)all->plan.count * all->plan.frames; }

/* What one step of one of its characters costs, against the first troupe's. */
static double relative_cost(const contest *race, uint32_t index) {
    return race->runners[index].ratio * steps_of(race->troupes) / steps_of(&race->troupes[index]);
}

static void run_race(contest *race, uint32_t runner_count, double (*clock)(void)) {
    const troupe *first = race->troupes;
    bench_race(race->runners, runner_count, race->rounds, clock);
    bench_report(race->call, "ns_per_character", race->runners[0].seconds / steps_of(first) * 1e9);
    bench_report(race->call, "bytes_per_character", (double)first->bytes / first->plan.count);
    bench_report(race->call, "events_per_character_second",
                 (double)first->events * 60 / (double)first->frame / first->plan.count);
}

#ifdef BENCH_HAS_OZZ
static void race_ozz(contest *race) {
    const mien_model *model = race->poses.model;
    ozz_peer *peer = ozz_peer_create(&model->skeleton, model->raw_clips, model->clip_names.count);
    if (!peer) {
        mn_load_fail(&race->poses.subject.load, MIEN_ERROR_CONTENT, mn_in_file(model->path),
                     "ozz cannot take this model");
        return;
    }
    bench_runner *ozz = &race->runners[1];
    *ozz = (bench_runner){.round = ozz_crowd_round, .data = ozz_crowd_create(peer, &race->poses.work)};
    run_race(race, 2, bench_thread_seconds);
    bench_report(race->call, "ozz_ns_per_bare_pose", ozz->seconds / steps_of(race->troupes) * 1e9);
    bench_report(race->call, "times_as_fast_as_ozz_bare_pose", ozz->ratio);
    ozz_crowd_destroy(ozz->data);
    ozz_peer_destroy(peer);
}
#endif

static void race_threads(contest *race, uint32_t threads) {
    troupe_plan plan = race->troupes->plan;
    plan.threads = threads;
    if (!enter(race, plan)) return;
    run_race(race, 2, bench_seconds);
    bench_report(race->call, "times_as_fast_on_threads", 1 / relative_cost(race, 1));
    if (mien_world_hash(race->troupes[0].world) != mien_world_hash(race->troupes[1].world))
        mn_load_fail(&race->poses.subject.load, MIEN_ERROR_CONTENT, mn_in_file(NULL), "threads changed the hash");
    else
        bench_report(race->call, "same_hash", 1);
}

static void race_crowds(contest *race, uint32_t count) {
    troupe_plan plan = race->troupes->plan;
    plan.frames = (uint32_t)ceil(steps_of(race->troupes) / count);
    plan.count = count;
    if (!enter(race, plan)) return;
    run_race(race, 2, bench_thread_seconds);
    bench_report(race->call, "cost_of_each_in_the_other_crowd", relative_cost(race, 1));
}

static void race_details(contest *race) {
    static const struct {
        const char *key;
        mien_detail detail;
        float pose_interval;
    } levels[MOST_RIVALS] = {{"cost_with_no_animators", MIEN_DETAIL_NO_ANIMATORS, 0},
                             {"cost_posed_at_15_hz", MIEN_DETAIL_FULL, 1.0f / 15},
                             {"cost_of_think_only", MIEN_DETAIL_THINK_ONLY, 0}};
    troupe_plan plan = race->troupes->plan;
    for (uint32_t i = 0; i < MOST_RIVALS; i++) {
        plan.detail = levels[i].detail;
        plan.pose_interval = levels[i].pose_interval;
        if (!enter(race, plan)) return;
    }
    run_race(race, race->troupe_count, bench_thread_seconds);
    for (uint32_t i = 0; i < MOST_RIVALS; i++) bench_report(race->call, levels[i].key, relative_cost(race, 1 + i));
}

static void race_cameras(contest *race) {
    static const char *const keys[2][2] = {{"share_in_view_from_its_edge", "cost_with_a_camera_at_its_edge"},
                                           {"share_in_view_from_its_middle", "cost_with_a_camera_in_its_middle"}};
    troupe_plan plan = race->troupes->plan;
    plan.picks = true;
    for (uint32_t i = 0; i < 2; i++) {
        plan.camera_at = 0.5f * (float)i;
        if (!enter(race, plan)) return;
    }
    run_race(race, 3, bench_thread_seconds);
    for (uint32_t i = 0; i < 2; i++) {
        uint32_t seen = 0;
        MN_EACH_ACTOR(actor, race->troupes[1 + i].world) seen += actor->state->detail != MIEN_DETAIL_THINK_ONLY;
        bench_report(race->call, keys[i][0], (double)seen / plan.count);
        bench_report(race->call, keys[i][1], relative_cost(race, 1 + i));
    }
}

/* Level, or hills 16 m apart with slopes of up to 11 degrees. */
static mien_ground *make_ground(bool hilly, mien_error *error) {
    float heights[HILL_SIDE][HILL_SIDE];
    for (int z = 0; z < HILL_SIDE; z++)
        for (int x = 0; x < HILL_SIDE; x++)
            heights[z][x] = (float)(0.5 * mn_sin(2 * MN_PI * x / HILL_SIDE) * mn_sin(2 * MN_PI * z / HILL_SIDE));
    mien_ground_desc desc;
    mien_ground_desc_init(&desc, sizeof desc);
    if (hilly) {
        desc.heights = heights[0];
        desc.columns = desc.rows = HILL_SIDE;
        desc.spacing = 0.5f;
        desc.repeat = true;
    }
    mien_ground *ground;
    return mien_ground_create(&desc, &ground, error) == MIEN_OK ? ground : NULL;
}

static void hold_contest(contest *race, bool with_ozz, uint32_t threads, uint32_t other_count) {
#ifdef BENCH_HAS_OZZ
    if (with_ozz) race_ozz(race);
#endif
    if (with_ozz) return;
    if (threads)
        race_threads(race, threads);
    else if (other_count)
        race_crowds(race, other_count);
    else if (bench_has(race->call, "--details"))
        race_details(race);
    else if (bench_has(race->call, "--camera"))
        race_cameras(race);
    else
        run_race(race, 1, bench_thread_seconds);
}

static int run(bench_call *call) {
    contest race = {.call = call, .rounds = 15};
    troupe_plan plan = {.count = 1000, .frames = 10, .threads = 1, .on_a_field = bench_has(call, "--camera")};
    plan.standing = bench_has(call, "--standing");
    uint32_t threads = 0, other_count = 0;
    bool with_ozz;
    if (!ozz_wanted(call, &with_ozz) || !bench_count(call, "--characters", 500000, &plan.count) ||
        !bench_count(call, "--frames", 10000, &plan.frames) || !bench_count(call, "--threads", 256, &threads) ||
        !bench_count(call, "--rounds", BENCH_MOST_ROUNDS, &race.rounds) ||
        !bench_count(call, "--against", 500000, &other_count))
        return BENCH_WRONG_CALL;
    if (with_ozz + (threads > 0) + (other_count > 0) + bench_has(call, "--details") + bench_has(call, "--camera") > 1) {
        bench_fail("choose one of --ozz, --threads, --against, --details and --camera");
        return BENCH_WRONG_CALL;
    }
    if (!crowd_open(&race.poses, call, plan.count, plan.frames)) return crowd_close(&race.poses);
    mn_load *load = &race.poses.subject.load;
    plan.character = troupe_character(&race.poses, call);
    mien_ground *ground = plan.character ? make_ground(bench_has(call, "--hills"), &load->error) : NULL;
    plan.ground = ground;
    if (ground && enter(&race, plan)) hold_contest(&race, with_ozz, threads, other_count);
    for (troupe *each = race.troupes; each < race.troupes + race.troupe_count; each++) {
        if (each->failed)
            mn_load_fail(load, MIEN_ERROR_CONTENT, mn_in_file(NULL), "a call failed, or events were lost");
        troupe_close(each);
    }
    mien_ground_destroy(ground);
    return crowd_close(&race.poses);
}

const bench_benchmark bench_world = {"world",
                                     "[MODEL] [--clips A,B,C] [--branch BONE] [--characters N] [--frames F] [--rounds "
                                     "R] [--hills] [--posture] [--standing] [--kernel NAME] "
                                     "[--ozz] [--threads T] [--against N] [--details] [--camera]",
                                     "Steps whole characters: brain, face, three layers, root motion, events and feet.",
                                     run};
