/* A program written against release 1.0, which every later release must build and run. Never edit it.
 * Each expected value follows from the manual's arithmetic. */
#include <math.h>
#include <mien/mien.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(truth) expect(truth, #truth, __LINE__)
#define OK(call) EXPECT((call) == MIEN_OK)
#define NEAR(got, want) EXPECT(fabs((double)(got) - (double)(want)) < 2e-3)

static void expect(bool truth, const char *text, int line) {
    if (truth) return;
    (void)fprintf(stderr, "client.c:%d: %s\n", line, text);
    exit(1);
}

/* A root that goes 1 m forward in 1 s, and hips half a metre above it, with one morph target. */
static const char model_text[] =
    "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0,2]}],\"skins\":[{\"joints\":[1,0]}],"
    "\"nodes\":[{\"name\":\"hh_root\",\"children\":[1]},{\"name\":\"hips\",\"translation\":[0,0.5,0]},{\"mesh\":0}],"
    "\"meshes\":[{\"extras\":{\"targetNames\":[\"smile\"]},"
    "\"primitives\":[{\"attributes\":{\"POSITION\":2},\"targets\":[{\"POSITION\":2}]}]}],"
    "\"animations\":[{\"name\":\"Walk\",\"samplers\":[{\"input\":0,\"output\":1}],"
    "\"channels\":[{\"sampler\":0,\"target\":{\"node\":0,\"path\":\"translation\"}}]}],"
    "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":2,\"type\":\"SCALAR\"},"
    "{\"bufferView\":0,\"byteOffset\":8,\"componentType\":5126,\"count\":2,\"type\":\"VEC3\"},"
    "{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
    "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],\"buffers\":[{\"byteLength\":36,\"uri\":\"keys.bin\"}]}";
static const float keys[9] = {0, 1, 0, 0, 0, 0, 0, 1, 0};

static const char character_text[] =
    "{\"mien\":1,\"brain\":{\"feelings\":{\"joy\":{\"half_life\":2}},\"stimuli\":{\"pat\":{\"joy\":0.8}},"
    "\"reactions\":{\"glad\":{\"when\":{\"joy\":[\"at_least\",0]}}}},"
    "\"body\":{\"model\":\"walker.gltf\",\"layers\":{\"base\":{\"play\":\"Walk\"}},"
    "\"clips\":{\"Walk\":{\"events\":{\"step\":0.5}}},\"bindings\":{\"glad\":[{\"morph\":\"smile\"}]}},"
    "\"input\":{\"commands\":{\"poke\":[\"space\"]}}}";

static bool read_file(void *user, const char *path, const void **bytes, size_t *size) {
    (void)user;
    const char *text = !strcmp(path, "walker.gltf") ? model_text : !strcmp(path, "walker.json") ? character_text : NULL;
    *bytes = text ? (const void *)text : keys;
    *size = text ? strlen(text) : sizeof keys;
    return text || !strcmp(path, "keys.bin");
}

static void walk_and_smile(mien_world *world, mien_actor actor) {
    mien_place place;
    mien_matrix joints[2];
    uint32_t count;
    OK(mien_actor_stimulate(world, actor, mien_name_of("pat"), 1));
    OK(mien_world_step(world, 2));
    OK(mien_actor_place(world, actor, &place));
    NEAR(place.position.x, 2);
    const mien_event *events = mien_world_events(world, &count);
    EXPECT(count >= 2 && events[0].kind == MIEN_EVENT_RANGE && events[0].name == mien_name_of("step"));
    NEAR(events[0].time, 0.5);
    OK(mien_actor_settle(world, actor));
    NEAR(mien_actor_morph(world, actor, mien_name_of("smile")), 0.4);
    NEAR(mien_actor_locals(world, actor, NULL)[1].translation.y, 0.5);
    OK(mien_actor_skin(world, actor, 0, joints, 2, &count));
    NEAR(joints[0].m[1][3], 0.5);
}

static void go_back(mien_world *world, mien_actor actor) {
    size_t size = mien_world_snapshot_size(world), length;
    void *snapshot = malloc(size);
    char *save;
    uint64_t hash = mien_world_hash(world);
    OK(mien_world_snapshot(world, snapshot, size));
    OK(mien_world_save(world, &save, &length, NULL));
    OK(mien_world_step(world, 1));
    OK(mien_world_restore(world, snapshot, size, NULL));
    EXPECT(mien_world_hash(world) == hash);
    OK(mien_world_step(world, 5));
    OK(mien_world_load_save(world, save, length, NULL, NULL));
    NEAR(mien_actor_feeling(world, actor, mien_name_of("joy")), 0.4);
    mien_world_release_save(world, save);
    free(snapshot);
}

static bool count_presses(const mien_action_call *call, mien_name command, float value) {
    *(int *)call->user += command == mien_name_of("poke") && value > 0;
    return true;
}

static void press_a_key(mien_world *world, mien_actor actor, const mien_load_desc *load) {
    static int presses;
    mien_action_desc action;
    mien_action_desc_init(&action, sizeof action);
    action.name = "counter";
    action.user = &presses;
    action.command = count_presses;
    mien_input *input;
    mien_input_event event;
    OK(mien_world_add_action(world, &action, NULL));
    OK(mien_actor_set_action(world, actor, mien_name_of("counter")));
    OK(mien_input_load("walker.json", load, &input, NULL));
    while (mien_input_route(input, world, actor, &event)) continue;
    OK(mien_input_feed(input, mien_name_of("space"), 1));
    while (mien_input_route(input, world, actor, &event)) continue;
    EXPECT(presses == 1);
    mien_input_destroy(input);
}

static void pose_with_no_world(const mien_model *model) {
    mien_pose_source source = {0, 0.5f, 1};
    mien_pose_layer layer = {&source, NULL, 1, 1, MIEN_POSE_OVERRIDE};
    mien_matrix matrices[3];
    size_t size = mien_pose_scratch_size(model);
    void *scratch = malloc(size);
    OK(mien_pose_sample(model, &layer, 1, NULL, matrices, 3, scratch, size));
    NEAR(matrices[mien_model_find_node(model, "hips")].m[1][3], 0.5);
    EXPECT(mien_model_node(model, 1)->parent == 0 && mien_model_mesh(model, 0)->primitives[0]->vertex_count == 3);
    free(scratch);
}

static bool is_solid(void *user, int32_t x, int32_t y) { return !user && x == 2 && y == 0; }

static void rope_and_curve(void) {
    mien_rope_desc desc;
    mien_rope_desc_init(&desc, sizeof desc);
    desc.is_solid = is_solid;
    mien_rope *rope;
    mien_rope_status status;
    OK(mien_rope_create(&desc, &rope, NULL));
    OK(mien_rope_move_end(rope, 5, 5));
    OK(mien_rope_attach(rope, 0, 0));
    OK(mien_rope_move_end(rope, 5, 0));
    OK(mien_rope_get_status(rope, &status, sizeof status));
    EXPECT(status.state == MIEN_ROPE_ATTACHED && status.bend_count == 2);
    NEAR(status.length, 1 + 2 * sqrt(5));
    mien_rope_destroy(rope);

    mien_curve *curve;
    mien_error error;
    OK(mien_curve_parse("[\"linear\", \"clamp\", [1, 20], [50, 500]]", NULL, &curve, NULL));
    NEAR(mien_curve_at(curve, 25.5), 260);
    mien_curve_destroy(curve);
    EXPECT(mien_curve_parse("\n[", NULL, &curve, &error) == MIEN_ERROR_CONTENT && error.line == 2);
}

int main(void) {
    mien_load_desc load;
    mien_load_desc_init(&load, sizeof load);
    load.files.read = read_file;
    mien_actor_desc standing;
    mien_actor_desc_init(&standing, sizeof standing);
    standing.place.yaw = 1.5707963f;
    mien_character *character;
    mien_world *world;
    mien_actor actor;
    mien_error error;
    if (mien_character_load("walker.json", &load, &character, &error)) expect(false, error.message, __LINE__);
    OK(mien_world_create(NULL, &world, NULL));
    OK(mien_actor_create(world, character, &standing, &actor, NULL));
    walk_and_smile(world, actor);
    go_back(world, actor);
    press_a_key(world, actor, &load);
    pose_with_no_world(mien_character_model(character));
    mien_world_destroy(world);
    mien_character_destroy(character);
    rope_and_curve();
    return 0;
}
