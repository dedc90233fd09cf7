/* Random legal sequences of public calls. The first byte picks a scene, and each four that follow are one move: a kind,
 * and a seed for its arguments. Every move is made on two worlds of that scene: a client, which poses, and a server,
 * which has other levels of detail and leaves out post-think where it can. It requires that:
 *   - the two give the same results, events and hash of the simulation;
 *   - after the client is rolled back, the same moves give the same states and events;
 *   - every save loads, also after the content was edited, and a refused edit changes nothing.
 * With FUZZ_VERBOSE set, it prints each move. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "calls.h"
#include "core/core.h"
#include "support/finite.h"

enum { MOVE_BYTES = 4, MOST_MOVES = 120, MOST_CAST = 24, MOST_SCENES = 64 };
typedef enum side_id { CLIENT, SERVER, SIDES } side_id;

typedef enum move_kind { MARK, ROLL_BACK, SAVE, LOAD, EDIT, DETAIL, READ, WORLD_STEP, SCENE_STEP, CALL } move_kind;

/* Each kind's share of the values of a move's first byte. Calls have the rest. */
static const struct {
    const char *name;
    uint8_t share;
} kinds[] = {{"mark", 6},   {"roll back", 8}, {"save", 6},        {"load", 8},       {"edit", 1},
             {"detail", 9}, {"read", 6},      {"world step", 24}, {"scene step", 48}};

static move_kind kind_of(const uint8_t *move) {
    move_kind kind = MARK;
    for (int left = move[0]; kind < CALL && left >= kinds[kind].share; kind++) left -= kinds[kind].share;
    return kind;
}

typedef struct sequence {
    const uint8_t *moves;
    mien_scene *scenes[SIDES];
    char *saves[SIDES];
    uint32_t edit; /* 0, or the seed of the edit that the files now have. */
    void *snapshot;
    size_t snapshot_size;
    uint32_t marked;               /* The move after the snapshot. */
    uint64_t outcomes[MOST_MOVES]; /* The client's. */
} sequence;

/* ---- Content ---- */

/* Changes a few digits, and now and then gives one name another first letter wherever it stands. */
static void edit_text(char *text, size_t size, uint32_t seed) {
    mn_random random = mn_random_seed(seed, size);
    for (size_t at = 1; at + 1 < size; at++)
        if (text[at - 1] == '.' && text[at] >= '0' && text[at] <= '9' && !mn_random_below(&random, 8))
            text[at] = (char)('1' + mn_random_below(&random, 9));
    const char *quote = seed % 2 ? NULL : strstr(text + mn_random_below(&random, (uint32_t)size), "\": {");
    const char *start = quote;
    while (start && start > text && *--start != '"') continue;
    char name[64];
    if (!quote || quote - start < 3 || quote - start > 60) return;
    (void)snprintf(name, sizeof name, "%.*s", (int)(quote - start + 1), start);
    for (char *at = text; (at = strstr(at, name)) != NULL; at++) at[1] = 'q';
}

static bool read_edited(void *user, const char *path, const void **bytes, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    FUZZ_REQUIRE(!fseek(file, 0, SEEK_END));
    *size = (size_t)ftell(file);
    char *text = calloc(*size + 1, 1);
    FUZZ_REQUIRE(text && !fseek(file, 0, SEEK_SET) && fread(text, 1, *size, file) == *size && !fclose(file));
    uint32_t edit = ((const sequence *)user)->edit;
    if (edit && mn_text_ends_with(path, ".json")) edit_text(text, *size, edit);
    *bytes = text;
    return true;
}

static void release_edited(void *user, const void *bytes, size_t size) {
    (void)user, (void)size;
    free((void *)bytes);
}

static mien_load_desc sequence_desc(sequence *run) {
    mien_load_desc desc = fuzz_desc(NULL, NULL, 0);
    desc.files = (mien_files){read_edited, release_edited, run};
    desc.max_memory_bytes = 256U << 20;
    desc.keep_meshes = false;
    return desc;
}

/* ---- The host ---- */

static bool walk_in_a_circle(const mien_action_call *call, double seconds) {
    double *clock = call->state;
    *clock += seconds;
    mien_vec3 velocity = mn_rotate(mn_quat_yaw((float)*clock), mn_vec3(0, 0, 1));
    (void)mien_actor_set_velocity(call->world, call->actor, &velocity);
    return true;
}

static void drift_floor(void *user, mien_actor actor, const mien_vec3 *point, mien_vec3 *velocity) {
    (void)user, (void)point;
    velocity->x = actor % 2 ? 0.5f : 0;
}

static mien_scene *load_scene(sequence *run, const char *path, side_id side) {
    mien_load_desc desc = sequence_desc(run);
    mien_world_desc world;
    mien_world_desc_init(&world, sizeof world);
    world.blend_poses = side == CLIENT;
    world.floor_velocity = drift_floor;
    mien_action_desc action;
    mien_action_desc_init(&action, sizeof action);
    action.name = FUZZ_HOST_ACTION;
    action.think = walk_in_a_circle;
    mien_scene *scene;
    FUZZ_REQUIRE(mien_scene_load(path, &desc, &world, &scene, NULL) == MIEN_OK);
    FUZZ_REQUIRE(mien_world_add_action(mien_scene_world(scene), &action, NULL) == MIEN_OK);
    return scene;
}

/* Loading takes longer than most sequences do. So a scene's two worlds are kept, and put back as they started, until a
 * sequence edits their content. */
typedef struct stage {
    fuzz_kept sides[SIDES];
    bool is_crowd; /* Which would be slow. */
} stage;

static void strike(stage *used) {
    for (side_id side = 0; side < SIDES; side++) fuzz_discard(&used->sides[side]);
}

static stage *set_stage(sequence *run, uint8_t choice) {
    static glob_t found;
    static stage stages[MOST_SCENES];
    if (!found.gl_pathc) {
        FUZZ_REQUIRE(!glob(PROJECT_FOLDER "/tests/compat/v1/s*.json", 0, NULL, &found));
        FUZZ_REQUIRE(!glob(PROJECT_FOLDER "/fuzz/scenes/*scene.json", GLOB_APPEND, NULL, &found));
        FUZZ_REQUIRE(!glob(PROJECT_FOLDER "/scenes/*/scene.json", GLOB_APPEND, NULL, &found));
        FUZZ_REQUIRE(found.gl_pathc <= MOST_SCENES);
    }
    const char *path = found.gl_pathv[choice % found.gl_pathc];
    stage *chosen = &stages[choice % found.gl_pathc];
    if (getenv("FUZZ_VERBOSE")) (void)fprintf(stderr, "%s\n", path);
    for (side_id side = 0; side < SIDES && !chosen->is_crowd; side++) {
        if (!chosen->sides[side].scene) chosen->sides[side] = fuzz_keep(load_scene(run, path, side));
        run->scenes[side] = fuzz_rewind(&chosen->sides[side]);
        chosen->is_crowd = mien_scene_actor_count(run->scenes[side]) > MOST_CAST;
    }
    if (chosen->is_crowd) strike(chosen);
    return chosen->is_crowd ? NULL : chosen;
}

/* ---- Moves ---- */

static mien_world *world_of(const sequence *run, side_id side) { return mien_scene_world(run->scenes[side]); }

static mien_actor pick_actor(const mien_world *world, mn_random *random) {
    mien_actor chosen = MIEN_NO_ACTOR;
    uint32_t seen = 0;
    MN_EACH_ACTOR(actor, world)
        if (!mn_random_below(random, ++seen)) chosen = actor->id;
    return chosen;
}

static uint64_t hash_events(const mien_world *world) {
    uint32_t count;
    const mien_event *events = mien_world_events(world, &count);
    uint64_t hash = mien_world_events_lost(world);
    for (const mien_event *event = events; event < events + count; event++) {
        double facts[] = {event->time, event->actor, event->kind, event->edge, event->subject, (double)event->value};
        hash = mn_hash(mn_hash(hash ^ event->name, facts, sizeof facts), event->text, strlen(event->text));
    }
    return hash;
}

static uint64_t step_side(const sequence *run, side_id side, bool with_timeline, mn_random *random) {
    static const double lengths[] = {1.0 / 60, 1.0 / 60, 1.0 / 144, 0, 1.0 / 30, 0.1, 0.25, 0.7};
    mien_world *world = world_of(run, side);
    double seconds = lengths[mn_random_below(random, MN_COUNT(lengths))];
    uint64_t hash = 0;
    for (uint32_t left = 1 + mn_random_below(random, 3); left; left--) {
        if (with_timeline) {
            FUZZ_REQUIRE(mien_scene_step(run->scenes[side], seconds) == MIEN_OK);
        } else {
            FUZZ_REQUIRE(mien_world_think(world, seconds) == MIEN_OK && mien_world_move(world) == MIEN_OK);
            FUZZ_REQUIRE(side == SERVER || mien_world_post_think(world) == MIEN_OK);
        }
        hash = hash * 31 + hash_events(world);
    }
    const char *fault = world_not_finite(world);
    if (fault) fuzz_fail(fault, __FILE__, __LINE__);
    return hash;
}

static uint64_t load_side(sequence *run, side_id side) {
    mien_load_desc desc = sequence_desc(run);
    mien_error error;
    const char *text = run->saves[side];
    if (text && mien_world_load_save(world_of(run, side), text, strlen(text), &desc, &error))
        fuzz_fail(error.message, __FILE__, __LINE__);
    return 0;
}

static const uint8_t *move_at(const sequence *run, uint32_t index) { return run->moves + (size_t)index * MOVE_BYTES; }
static uint32_t seed_of(const uint8_t *move) { return (uint32_t)(move[1] | move[2] << 8 | move[3] << 16); }
static const fuzz_call *call_of(const uint8_t *move) {
    return &fuzz_call_table[(move[0] + seed_of(move)) % fuzz_call_count];
}

/* One of the moves that a rollback repeats. Returns a hash of what it gave. */
static uint64_t make_move(sequence *run, side_id side, const uint8_t *move) {
    fuzz_turn turn = {run->scenes[side], world_of(run, side), 0, 0, mn_random_seed(seed_of(move), 0)};
    move_kind kind = kind_of(move);
    if (kind == LOAD) return load_side(run, side);
    turn.actor = pick_actor(turn.world, &turn.random);
    turn.other = pick_actor(turn.world, &turn.random);
    if (kind == CALL) return (uint64_t)call_of(move)->make(&turn);
    if (kind >= WORLD_STEP) return step_side(run, side, kind == SCENE_STEP, &turn.random);
    if (kind == DETAIL && (side == SERVER || move[3] % 2))
        (void)mien_actor_set_detail(turn.world, turn.actor, (move[1] >> side) % 4, move[2] >> side & 1 ? 0.1f : 0);
    if (kind == READ && side == CLIENT) fuzz_read_outputs(turn.world, turn.actor, seed_of(move));
    return 0;
}

static void mark(sequence *run, uint32_t next) {
    const mien_world *world = world_of(run, CLIENT);
    free(run->snapshot);
    run->snapshot_size = mien_world_snapshot_size(world);
    run->snapshot = malloc(run->snapshot_size);
    run->marked = next;
    FUZZ_REQUIRE(mien_world_snapshot(world, run->snapshot, run->snapshot_size) == MIEN_OK);
}

static void roll_back(sequence *run, uint32_t now) {
    mien_world *world = world_of(run, CLIENT);
    mien_error error;
    if (mien_world_restore(world, run->snapshot, run->snapshot_size, &error))
        fuzz_fail(error.message, __FILE__, __LINE__);
    for (uint32_t i = run->marked; i < now; i++) {
        uint64_t outcome = make_move(run, CLIENT, move_at(run, i));
        if ((outcome ^ mien_world_hash(world)) == run->outcomes[i]) continue;
        (void)fprintf(stderr, "move %u\n", (unsigned)i);
        fuzz_fail("the future after a restore is the same", __FILE__, __LINE__);
    }
}

static void save_sides(sequence *run) {
    for (side_id side = 0; side < SIDES; side++) {
        mien_error error;
        mien_world_release_save(world_of(run, side), run->saves[side]);
        if (mien_world_save(world_of(run, side), &run->saves[side], NULL, &error))
            fuzz_fail(error.message, __FILE__, __LINE__);
    }
}

static void edit_sides(sequence *run, uint32_t seed) {
    run->edit = seed + 1;
    mien_load_desc desc = sequence_desc(run);
    for (side_id side = 0; side < SIDES; side++) {
        mien_error error;
        uint64_t before = mien_world_hash(world_of(run, side));
        if (!fuzz_succeeded(mien_scene_reload(run->scenes[side], &desc, &error), &error))
            FUZZ_REQUIRE(mien_world_hash(world_of(run, side)) == before);
    }
}

static void require_same_simulation(const mien_world *client, const mien_world *server) {
    if (mien_world_simulation_hash(client) == mien_world_simulation_hash(server)) return;
    for (mn_feature_id id = 0; id < MN_FEATURE_COUNT; id++) {
        if (mn_world_hash_feature(client, id, 0) != mn_world_hash_feature(server, id, 0))
            (void)fprintf(stderr, "the world's \"%s\" differs\n", mn_features[id]->name);
        MN_EACH_ACTOR(actor, client) {
            const mn_actor *twin = mn_actor_get(server, actor->id);
            if (twin && mn_actor_hash_feature(actor, id, 0) != mn_actor_hash_feature(twin, id, 0))
                (void)fprintf(stderr, "\"%s\" (feature %d) of %s differs\n", mn_features[id]->name, id, actor->name);
        }
    }
    fuzz_fail("a server and a client simulate alike", __FILE__, __LINE__);
}

static void play_move(sequence *run, uint32_t index) {
    const uint8_t *move = move_at(run, index);
    move_kind kind = kind_of(move);
    if (getenv("FUZZ_VERBOSE"))
        (void)fprintf(stderr, "%u: %s\n", (unsigned)index, kind == CALL ? call_of(move)->name : kinds[kind].name);
    if (kind == ROLL_BACK) roll_back(run, index);
    if (kind == SAVE) save_sides(run);
    if (kind == EDIT) edit_sides(run, seed_of(move));
    uint64_t outcome = make_move(run, CLIENT, move), servers = make_move(run, SERVER, move);
    require_same_simulation(world_of(run, CLIENT), world_of(run, SERVER));
    FUZZ_REQUIRE(outcome == servers);
    run->outcomes[index] = outcome ^ mien_world_hash(world_of(run, CLIENT));
    /* No rollback can undo a save or an edit. */
    if (kind == MARK || kind == SAVE || kind == EDIT) mark(run, index + 1);
}

void fuzz_calls(const uint8_t *bytes, size_t size) {
    sequence run = {.moves = bytes + 1};
    stage *used = size ? set_stage(&run, bytes[0]) : NULL;
    if (!used) return;
    mark(&run, 0);
    uint32_t count = (size - 1) / MOVE_BYTES < MOST_MOVES ? (uint32_t)((size - 1) / MOVE_BYTES) : MOST_MOVES;
    for (uint32_t i = 0; i < count; i++) play_move(&run, i);
    roll_back(&run, count);
    for (side_id side = 0; side < SIDES; side++) mien_world_release_save(world_of(&run, side), run.saves[side]);
    if (run.edit) strike(used);
    free(run.snapshot);
}

void fuzz_calls_seed(uint32_t seed, uint8_t bytes[FUZZ_CALLS_BYTES]) {
    mn_random random = mn_random_seed(seed, 1);
    bytes[0] = (uint8_t)seed;
    for (size_t i = 1; i < FUZZ_CALLS_BYTES; i++) bytes[i] = (uint8_t)mn_random_below(&random, 256);
}
