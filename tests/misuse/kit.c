#include "misuse/kit.h"

#include "model/model.h"

#include <stdlib.h>
#include <string.h>

#include "base/vector.h"
#include "support/finite.h"

/* What no call can change is loaded once. */
static struct {
    mien_character *figure, *guide;
    mien_character *machine; /* The figure, played by a graph. */
    mien_character *pet;     /* Has a life. */
    mien_character *person;  /* Has body language. */
    mien_character *player;  /* Jumps, and gets up. */
    mien_character *avatar;  /* Has expressions. */
    mien_speech *speech;
    mien_curve *curve;
    mien_stats *stats;
    mien_mask *mask;
    mien_ground *ground;
} shared;

static uint64_t hash_before;
static char *save_text;

static bool is_pillar(void *user, int32_t x, int32_t y) { return (void)user, x == 2 && y < 3 && y > -4; }

static void check_line(void *kit, const mien_vec3 *from, const mien_vec3 *to, uint32_t color) {
    (void)color;
    if (!floats_finite(from, 3) || !floats_finite(to, 3)) kit_complain(kit, "a line is not finite");
}

static void fill_descs(misuse_kit *kit) {
    static const float heights[] = {0, 0.1f};
    static const mien_box box = {{5, 0, 5}, {1, 1, 1}, {0, 0, 0, 1}};
    static const char *const parts[] = {"head"};
    kit->load_desc = test_desc();
    mien_world_desc_init(&kit->world_desc, sizeof kit->world_desc);
    mien_actor_desc_init(&kit->actor_desc, sizeof kit->actor_desc);
    mien_detail_desc_init(&kit->detail_desc, sizeof kit->detail_desc);
    mien_play_desc_init(&kit->play_desc, sizeof kit->play_desc);
    mien_prop_desc_init(&kit->prop_desc, sizeof kit->prop_desc);
    mien_ground_desc_init(&kit->ground_desc, sizeof kit->ground_desc);
    mien_rope_desc_init(&kit->rope_desc, sizeof kit->rope_desc);
    mien_action_desc_init(&kit->action_desc, sizeof kit->action_desc);
    mien_recorder_desc_init(&kit->recorder_desc, sizeof kit->recorder_desc);
    mien_debug_draw_init(&kit->debug_draw, sizeof kit->debug_draw);
    kit->world_desc.max_events = 16;
    kit->world_desc.max_props = 4;
    kit->prop_desc.interaction = "sit";
    kit->prop_desc.place.position.z = 1.5f;
    kit->prop_desc.has_exit = true;
    kit->ground_desc.heights = heights;
    kit->ground_desc.boxes = &box;
    kit->ground_desc.columns = 2;
    kit->ground_desc.rows = kit->ground_desc.box_count = kit->recorder_desc.part_count = 1;
    kit->rope_desc.is_solid = is_pillar;
    kit->rope_desc.mass = 1;
    kit->action_desc.name = "own";
    kit->recorder_desc.parts = parts;
    kit->recorder_desc.max_seconds = 4;
    kit->debug_draw.line = check_line;
    kit->debug_draw.user = kit;
}

static void fill_arrays(misuse_kit *kit) {
    for (int i = 0; i < KIT_ROOM; i++) {
        kit->locals[i] = kit->parts[0] = (mien_transform){{0.1f, 0.5f, 0}, {0, 0, 0, 1}, {1, 1, 1}};
        kit->matrices[i] = mn_matrix_from(&kit->locals[i]);
        kit->node_weights[i] = kit->samples[i % 4] = 0.5f;
        kit->parents[i % 3] = i % 3 - 1;
        kit->bones[i % 3] = (uint32_t)i % 3;
    }
    kit->name = "hips";
    kit->part = mien_name_of("shell");
    static const float keys[] = {0, 1, 2, 3, 4, 5};
    static const mien_track track = {keys, keys, 2, 0, 1, MIEN_TRACK_TRANSLATION, MIEN_KEYS_LINEAR};
    kit->model_desc =
        (mien_model_desc){sizeof kit->model_desc, NULL, kit->parents, kit->locals, NULL, &track, 3, 1, 1, 1};
    kit->source = (mien_pose_source){3, 0.5f, 1};
    kit->layer = (mien_pose_layer){&kit->source, shared.mask, 1, 1, MIEN_POSE_OVERRIDE};
}

static void load_shared(const misuse_kit *kit) {
    assert_ok(mien_character_load(test_path(FIXTURES "figure.json"), NULL, &shared.figure, NULL));
    assert_ok(mien_character_load(test_path(FIXTURES "guide.json"), NULL, &shared.guide, NULL));
    static const char machine[] =
        "{\"mien\": 1, \"extends\": \"figure.json\", \"body\": {\"parameters\": {\"press\": {}},"
        "\"graphs\": {\"moves\": {\"states\": {\"go\": {\"play\": \"Walk\"}}}}, \"layers\": {\"base\": {\"play\": "
        "\"moves\"}}}}";
    assert_ok(mien_character_load_memory(machine, sizeof machine - 1, test_path(FIXTURES "machine.json"), NULL,
                                         &shared.machine, NULL));
    assert_ok(mien_character_load("mien:pet@1", NULL, &shared.pet, NULL));
    assert_ok(mien_character_load(test_path("scenes/characters/scout.json"), NULL, &shared.player, NULL));
    assert_ok(mien_character_load(test_path(FIXTURES "avatar0.vrm"), NULL, &shared.avatar, NULL));
    assert_ok(mien_character_load(test_path("scenes/models/figure.glb"), NULL, &shared.person, NULL));
    assert_ok(mien_speech_load(test_path(FIXTURES "cues.tsv"), NULL, &shared.speech, NULL));
    assert_ok(mien_stats_load(test_path(FIXTURES "game.json"), NULL, &shared.stats, NULL));
    assert_ok(mien_curve_parse("[\"monotone\", \"extrapolate\", [0, 0], [1, 2], [2, 3]]", NULL, &shared.curve, NULL));
    assert_ok(mien_mask_create(mien_character_model(shared.figure), 2, NULL, NULL, &shared.mask, NULL));
    assert_ok(mien_ground_create(&kit->ground_desc, &shared.ground, NULL));
}

void kit_finish(void) {
    mien_mask_destroy(shared.mask);
    mien_character_destroy(shared.figure);
    mien_character_destroy(shared.guide);
    mien_character_destroy(shared.machine);
    mien_character_destroy(shared.pet);
    mien_character_destroy(shared.person);
    mien_character_destroy(shared.player);
    mien_character_destroy(shared.avatar);
    mien_speech_destroy(shared.speech);
    mien_stats_destroy(shared.stats);
    mien_curve_destroy(shared.curve);
    mien_ground_destroy(shared.ground);
}

static bool is_for(const misuse_kit *kit, const char *part_of_name) { return strstr(kit->function, part_of_name); }

/* The stale ids are of the very slots that the living actor and prop then take. */
static void open_world(misuse_kit *kit) {
    assert_ok(mien_ground_collision(shared.ground, &kit->world_desc.collision));
    kit->world_desc.navigation = is_for(kit, "_route") || is_for(kit, "_reroute");
    assert_ok(mien_world_create(&kit->world_desc, &kit->world, NULL));
    assert_ok(mien_actor_create(kit->world, shared.guide, NULL, &kit->stale_actor, NULL));
    assert_ok(mien_actor_destroy(kit->world, kit->stale_actor));
    assert_ok(mien_prop_create(kit->world, &kit->prop_desc, &kit->stale_prop, NULL));
    assert_ok(mien_prop_destroy(kit->world, kit->stale_prop));
    bool acts = is_for(kit, "_gestur") || is_for(kit, "_expressiveness");
    assert_ok(mien_actor_create(kit->world, acts ? shared.person : shared.figure, NULL, &kit->actor, NULL));
    bool lives = is_for(kit, "_liking") || is_for(kit, "_candidate") || is_for(kit, "_doing");
    assert_ok(mien_actor_create(kit->world, lives ? shared.pet : shared.guide, NULL, &kit->guide, NULL));
    assert_ok(mien_prop_create(kit->world, &kit->prop_desc, &kit->prop, NULL));
}

/* Puts the actor where the call is not refused, and has an effect. */
static void ready_actor(const misuse_kit *kit) {
    mien_world *world = kit->world;
    if (is_for(kit, "cancel_once")) assert_ok(mien_actor_once(world, kit->actor, mien_name_of("Wave"), NULL));
    if (is_for(kit, "_parameter") || is_for(kit, "_graph_"))
        assert_ok(mien_actor_swap(world, kit->actor, NULL, shared.machine, NULL));
    if (is_for(kit, "_expression")) assert_ok(mien_actor_swap(world, kit->actor, NULL, shared.avatar, NULL));
    if (is_for(kit, "_jump") || is_for(kit, "_get_up"))
        assert_ok(mien_actor_swap(world, kit->actor, NULL, shared.player, NULL));
    if (is_for(kit, "_get_up")) assert_ok(mien_actor_fall(world, kit->actor, NULL));
    if (is_for(kit, "set_blend")) assert_ok(mien_actor_play(world, kit->actor, mien_name_of("pace"), NULL));
    if (is_for(kit, "_warp") || is_for(kit, "_loop") || is_for(kit, "_seek") || is_for(kit, "play_speed")) {
        assert_ok(mien_actor_play(world, kit->actor, mien_name_of("Sit"), NULL));
        assert_ok(mien_actor_warp(world, kit->actor, MIEN_NO_NAME, &kit->prop_desc.place, NULL));
    }
    if (is_for(kit, "_drop")) assert_ok(mien_actor_carry(world, kit->actor, kit->prop, mien_name_of("mouth"), NULL));
    if (is_for(kit, "_leave") || is_for(kit, "mien_prop_"))
        assert_ok(mien_actor_use(world, kit->actor, kit->prop, NULL));
    if (is_for(kit, "_recover") || is_for(kit, "_draw")) assert_ok(mien_actor_fall(world, kit->actor, NULL));
}

static void ready_file(misuse_kit *kit) {
    static const char *const files[][2] = {{"mien_character_", "mind.json"}, {"mien_scene_", "puppet.json"},
                                           {"mien_model_", "avatar0.vrm"},   {"mien_speech_", "cues.tsv"},
                                           {"mien_input_", "game.json"},     {"mien_stats_", "game.json"}};
    for (size_t i = 0; i < MN_COUNT(files); i++) {
        if (!is_for(kit, files[i][0])) continue;
        char relative[64] = FIXTURES;
        kit->path = test_path(strncat(relative, files[i][1], 20));
        kit->bytes = test_read(kit->path, &kit->size);
    }
    if (is_for(kit, "_add_clips")) {
        free(kit->bytes);
        kit->path = mien_character_model(kit->character)->path;
        kit->bytes = test_read(kit->path, &kit->size);
    }
    if (is_for(kit, "mien_speech_a") || is_for(kit, "mien_speech_cut")) {
        static char shape[] = "D";
        kit->text = shape;
        assert_ok(mien_speech_create(NULL, &kit->made.speech, NULL));
        kit->speech = kit->made.speech;
    }
    if (is_for(kit, "mien_scene_")) kit->scene = test_open_scene(kit->path, NULL, NULL);
    if (is_for(kit, "mien_input_")) assert_ok(mien_input_load(kit->path, NULL, &kit->input, NULL));
}

static void ready_rope(misuse_kit *kit) {
    assert_ok(mien_rope_create(&kit->rope_desc, &kit->rope, NULL));
    assert_ok(mien_rope_attach(kit->rope, 5, 0));
    kit->bytes = malloc(kit->size = mien_rope_snapshot_size(kit->rope));
    assert_ok(mien_rope_snapshot(kit->rope, kit->bytes, kit->size));
}

static void ready_recorder(misuse_kit *kit) {
    assert_ok(mien_recorder_create(&kit->recorder_desc, &kit->recorder, NULL));
    assert_ok(mien_recorder_start(kit->recorder, 1));
    assert_ok(mien_recorder_step(kit->recorder, 0, kit->parts));
    assert_ok(mien_recorder_step(kit->recorder, 0.2, kit->parts));
}

void kit_open(misuse_kit *kit, const char *function, int turn) {
    static char constant_curve[] = "2";
    memset(kit, 0, offsetof(misuse_kit, scratch));
    kit->function = function;
    kit->turn = turn;
    fill_descs(kit);
    if (!shared.figure) load_shared(kit);
    fill_arrays(kit);
    kit->character = shared.figure;
    kit->model = mien_character_model(shared.figure);
    kit->speech = shared.speech;
    kit->curve = shared.curve;
    kit->stats = shared.stats;
    kit->mask = shared.mask;
    kit->ground = shared.ground;
    kit->text = is_for(kit, "release_save") ? NULL : constant_curve;
    open_world(kit);
    ready_actor(kit);
    ready_file(kit);
    if (is_for(kit, "mien_rope_")) ready_rope(kit);
    if (is_for(kit, "mien_recorder_")) ready_recorder(kit);
    if (is_for(kit, "world_snapshot") || is_for(kit, "world_restore")) {
        kit->bytes = malloc(kit->size = mien_world_snapshot_size(kit->world));
        assert_ok(mien_world_snapshot(kit->world, kit->bytes, kit->size));
    }
    if (is_for(kit, "actor_snapshot") || is_for(kit, "actor_restore")) {
        kit->bytes = malloc(kit->size = mien_actor_snapshot_size(kit->world, kit->actor));
        assert_ok(mien_actor_snapshot(kit->world, kit->actor, kit->bytes, kit->size));
    }
    save_text = NULL;
    if (is_for(kit, "load_save")) {
        assert_ok(kit->rope ? mien_rope_save(kit->rope, &save_text, &kit->size, NULL)
                            : mien_world_save(kit->world, &save_text, &kit->size, NULL));
        kit->text = save_text;
    }
    hash_before = mien_world_hash(kit->world);
}

/* Whatever a call let in must step, and must come back from a save. */
static void use_world(misuse_kit *kit, mien_world *world) {
    for (int i = 0; i < 3; i++) {
        assert_ok(mien_world_step(world, i == 1 ? 0.2 : 0.02));
        const char *fault = world_not_finite(world);
        if (fault) kit_complain(kit, fault);
    }
    char *text;
    size_t size;
    mien_error error;
    mien_load_desc desc = test_desc();
    assert_ok(mien_world_save(world, &text, &size, NULL));
    if (mien_world_load_save(world, text, size, &desc, &error)) kit_complain(kit, error.message);
    mien_world_release_save(world, text);
}

static void use_new_world(misuse_kit *kit, mien_world *world) {
    assert_ok(mien_actor_create(world, shared.figure, NULL, &kit->actor, NULL));
    assert_ok(mien_actor_fall(world, kit->actor, NULL));
    use_world(kit, world);
}

static void use_rope(misuse_kit *kit, mien_rope *rope) {
    mien_rope_status status;
    assert_ok(mien_rope_step(rope, 0.1));
    assert_ok(mien_rope_get_status(rope, &status, sizeof status));
    judge_number(kit, status.position.x + status.position.y + status.velocity.x + status.velocity.y + status.force.x +
                          status.force.y + status.length + status.tension);
}

static void use_take(misuse_kit *kit, mien_recorder *recorder) {
    const void *bytes;
    size_t size;
    mien_model *take = NULL;
    mien_error error;
    if (mien_recorder_save(recorder, "take", &bytes, &size, NULL) != MIEN_OK) return;
    if (mien_model_load_memory(bytes, size, NULL, NULL, &take, &error)) kit_complain(kit, error.message);
    mien_model_destroy(take);
}

static void use_made(misuse_kit *kit) {
    if (kit->made.ground) {
        assert_ok(mien_ground_collision(kit->made.ground, &kit->world_desc.collision));
        assert_ok(mien_world_create(&kit->world_desc, &kit->made.world, NULL));
    }
    if (kit->made.world) use_new_world(kit, kit->made.world);
    if (kit->made.scene) use_world(kit, mien_scene_world(kit->made.scene));
    if (kit->made.rope && mien_rope_fire(kit->made.rope, 1, 0) == MIEN_OK) use_rope(kit, kit->made.rope);
    if (kit->made.recorder && mien_recorder_start(kit->made.recorder, 1) == MIEN_OK) {
        for (int i = 0; i < 2; i++) (void)mien_recorder_step(kit->made.recorder, i, kit->parts);
        use_take(kit, kit->made.recorder);
    }
#define DESTROY_MADE(kind) mien_##kind##_destroy(kit->made.kind);
    KIT_KINDS(DESTROY_MADE)
}

void kit_close(misuse_kit *kit) {
    bool changed = mien_world_hash(kit->world) != hash_before;
    if (changed && kit->harmless) kit_complain(kit, "it failed, yet changed the world");
    if (changed) use_world(kit, kit->world);
    if (kit->scene && !kit->harmless) use_world(kit, mien_scene_world(kit->scene));
    if (kit->rope) use_rope(kit, kit->rope);
    if (kit->recorder) use_take(kit, kit->recorder);
    use_made(kit);
    char *texts[] = {save_text, kit->made_text};
    for (int i = 0; i < 2; i++) {
        if (kit->rope)
            mien_rope_release_save(kit->rope, texts[i]);
        else
            mien_world_release_save(kit->world, texts[i]);
    }
    mien_world_destroy(kit->world);
    mien_scene_destroy(kit->scene);
    mien_input_destroy(kit->input);
    mien_rope_destroy(kit->rope);
    mien_recorder_destroy(kit->recorder);
    free(kit->bytes);
}
