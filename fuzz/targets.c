/* Each target loads its input, and then uses whatever loaded as a host would. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "fuzz.h"
#include "support/finite.h"

static uint32_t choice_of(const uint8_t *bytes, size_t size) { return (uint32_t)(mn_hash(0, bytes, size) >> 32); }

static bool holds_text(const uint8_t *bytes, size_t size, const char *text) {
    for (size_t i = 0, length = strlen(text); i + length <= size; i++)
        if (bytes[i] == (uint8_t)*text && !memcmp(bytes + i, text, length)) return true;
    return false;
}

static void use_scene(const char *path, const mien_load_desc *desc, uint32_t choice) {
    mien_scene *scene;
    mien_error error;
    if (!fuzz_succeeded(mien_scene_load(path, desc, NULL, &scene, &error), &error)) return;
    mien_world *world = mien_scene_world(scene);
    /* A crowd may rightly be slow. */
    uint32_t count = mien_scene_actor_count(scene);
    if (count <= 8) {
        fuzz_play(scene, fmin(mien_scene_duration(scene), 4) * (1 + choice % 8) / 8);
        if (choice & 64) fuzz_round_trip(world);
        if (count) fuzz_exercise(world, mien_scene_actor(scene, choice % count), choice);
    }
    mien_scene_destroy(scene);
}

static void use_stats(const mien_load_desc *desc, uint32_t choice) {
    static const char *const names[] = {"health", "speed", "rank", "luck", "reach"};
    mien_stats *stats;
    mien_error error;
    if (!fuzz_succeeded(mien_stats_load("input.json", desc, &stats, &error), &error)) return;
    for (size_t i = 0; i < MN_COUNT(names); i++) {
        double level = (choice % 64) / 4.0 - 2, value;
        mien_name name = mien_name_of(names[i]), part = mien_name_of("shell");
        FUZZ_REQUIRE(mien_stats_value(stats, name, level, &part, 1, &value) || !isnan(value));
        FUZZ_REQUIRE(!isnan(mien_curve_at(mien_stats_curve(stats, name), level)));
        FUZZ_REQUIRE(mien_curve_inverse(mien_stats_curve(stats, name), level, &value) || !isnan(value));
        const char *json;
        FUZZ_REQUIRE(mien_stats_pick(stats, mien_name_of("loot"), level, (double)i / 4, &json, NULL) || *json);
    }
    mien_stats_destroy(stats);
}

static void use_input(const mien_load_desc *desc) {
    mien_input *input;
    mien_error error;
    if (!fuzz_succeeded(mien_input_load("input.json", desc, &input, &error), &error)) return;
    (void)mien_input_feed(input, mien_name_of("w"), 1);
    (void)mien_input_feed(input, mien_name_of("pad_left_y"), -0.7f);
    (void)mien_input_release_all(input);
    for (mien_input_event event; mien_input_poll(input, &event);) FUZZ_REQUIRE(event.value >= 0 && event.value <= 1);
    mien_input_destroy(input);
}

/* The fixture that a character's text stands in for, so that the fixtures' timeline works it. */
static const char *role_of(const uint8_t *bytes, size_t size) {
    if (holds_text(bytes, size, "\"life\"")) return "lively.json";
    if (holds_text(bytes, size, "\"director\"")) return "guide.json";
    if (holds_text(bytes, size, "\"bodies\"")) return "puppet.json";
    return holds_text(bytes, size, "\"body\"") ? "figure.json" : "mind.json";
}

void fuzz_content(const uint8_t *bytes, size_t size) {
    uint32_t choice = choice_of(bytes, size);
    mien_load_desc desc = fuzz_desc("input.json", bytes, size);
    use_scene("input.json", &desc, choice);
    if (holds_text(bytes, size, "\"stats\"")) use_stats(&desc, choice);
    if (holds_text(bytes, size, "\"input\"")) use_input(&desc);
    if (choice >> 29 || holds_text(bytes, size, "\"scene\"")) return;
    desc = fuzz_desc(role_of(bytes, size), bytes, size);
    use_scene(holds_text(bytes, size, "\"life\"") ? "lively-scene.json" : "scene.json", &desc, choice);
}

static void use_primitive(const mien_model *model, const mien_node *node, const mien_primitive *primitive) {
    size_t count = primitive->vertex_count;
    FUZZ_REQUIRE(primitive->index_count % 3 == 0 && floats_finite(primitive->positions, 3 * count));
    FUZZ_REQUIRE(floats_finite(primitive->normals, 3 * count) && floats_finite(primitive->colors, 4 * count));
    FUZZ_REQUIRE(floats_finite(primitive->uvs[0], 2 * count) && floats_finite(primitive->weights, 4 * count));
    FUZZ_REQUIRE(primitive->material == -1 || mien_model_material(model, (uint32_t)primitive->material));
    for (uint32_t i = 0; i < primitive->index_count; i++) FUZZ_REQUIRE(primitive->indices[i] < count);
    for (uint32_t i = 0; i < mien_model_mesh(model, (uint32_t)node->mesh)->target_count; i++)
        FUZZ_REQUIRE(floats_finite(primitive->targets[i].positions, 3 * count));
    const mien_skin *skin = mien_model_skin(model, (uint32_t)node->skin);
    FUZZ_REQUIRE(skin || node->skin == -1);
    for (size_t i = 0; skin && primitive->joints && i < 4 * count; i++)
        FUZZ_REQUIRE(primitive->joints[i] < skin->count);
}

static void use_material(const mien_model *model, const mien_material *material) {
    const mien_texture *texture = &material->base_color_texture;
    FUZZ_REQUIRE(floats_finite(material->base_color, 4) && floats_finite(material->emissive, 3));
    FUZZ_REQUIRE(floats_finite(texture->offset, 2) && floats_finite(texture->scale, 2) && texture->uv_set < 2);
    const mien_image *image = mien_model_image(model, (uint32_t)texture->image);
    FUZZ_REQUIRE(image || texture->image == -1);
    if (image) (void)mn_hash(0, image->bytes, image->size);
}

static void use_model(const mien_model *model) {
    uint32_t count = mien_model_count(model, MIEN_MODEL_NODES);
    for (uint32_t i = 0; i < count; i++) {
        const mien_node *node = mien_model_node(model, i);
        const mien_mesh *mesh = mien_model_mesh(model, (uint32_t)node->mesh);
        FUZZ_REQUIRE(node->parent >= -1 && node->parent < (int32_t)count && (mesh || node->mesh == -1));
        for (uint32_t j = 0; mesh && j < mesh->primitive_count; j++) use_primitive(model, node, mesh->primitives[j]);
    }
    for (uint32_t i = 0; mien_model_material(model, i); i++) use_material(model, mien_model_material(model, i));
    mien_vec3 box[2];
    FUZZ_REQUIRE(mien_model_bounds(model, &box[0], &box[1]) == MIEN_OK && floats_finite(box, 6));

    size_t scratch_size = mien_pose_scratch_size(model);
    void *scratch = malloc(scratch_size + 1);
    mien_matrix *matrices = calloc(count + 1, sizeof *matrices);
    for (int32_t clip = -1; clip < (int32_t)mien_model_count(model, MIEN_MODEL_CLIPS); clip++) {
        mien_pose_source sources[] = {{clip, 0.3f, 1}, {clip, 1e9f, 0.5f}};
        mien_pose_layer layers[] = {{sources, NULL, 2, 1, MIEN_POSE_OVERRIDE},
                                    {sources, NULL, 1, 0.5f, MIEN_POSE_ADDITIVE}};
        FUZZ_REQUIRE(mien_pose_sample(model, layers, 2, NULL, matrices, count, scratch, scratch_size) == MIEN_OK);
        FUZZ_REQUIRE(floats_finite(matrices, 12 * (size_t)count));
    }
    free(matrices);
    free(scratch);
}

void fuzz_model(const uint8_t *bytes, size_t size) {
    uint32_t choice = choice_of(bytes, size);
    const uint8_t *zero =
        size >= 4 && memcmp(bytes, "glTF", 4) && memcmp(bytes + 1, "MIE", 3) ? memchr(bytes, 0, size) : NULL;
    size_t text_size = zero ? (size_t)(zero - bytes) : size;
    mien_load_desc desc = zero ? fuzz_desc("figure.bin", zero + 1, size - text_size - 1) : fuzz_desc(NULL, NULL, 0);
    mien_model *model;
    mien_error error;
    if (!fuzz_succeeded(mien_model_load_memory(bytes, text_size, "input.gltf", &desc, &model, &error), &error)) return;
    use_model(model);
    mien_model_destroy(model);

    mien_scene *scene;
    desc.keep_meshes = choice & 1;
    if (!fuzz_succeeded(mien_scene_load_memory(bytes, text_size, "input.gltf", &desc, NULL, &scene, &error), &error))
        return;
    fuzz_exercise(mien_scene_world(scene), mien_scene_actor(scene, 0), choice);
    if (!(choice >> 29)) fuzz_round_trip(mien_scene_world(scene));
    mien_scene_destroy(scene);
}

/* Loaded once, and put back as it started. */
static mien_scene *rewound(const char *path) {
    static struct {
        const char *path;
        mien_scene *scene;
        void *start;
    } scenes[3];
    size_t i = 0;
    while (scenes[i].path && strcmp(scenes[i].path, path)) i++;
    if (!scenes[i].path) {
        mien_load_desc desc = fuzz_desc(NULL, NULL, 0);
        scenes[i].path = path;
        FUZZ_REQUIRE(mien_scene_load(path, &desc, NULL, &scenes[i].scene, NULL) == MIEN_OK);
    }
    mien_world *world = mien_scene_world(scenes[i].scene);
    size_t size = mien_world_snapshot_size(world);
    if (!scenes[i].start) FUZZ_REQUIRE(mien_world_snapshot(world, scenes[i].start = malloc(size), size) == MIEN_OK);
    FUZZ_REQUIRE(mien_world_restore(world, scenes[i].start, size, NULL) == MIEN_OK);
    return scenes[i].scene;
}

void fuzz_speech(const uint8_t *bytes, size_t size) {
    mien_load_desc desc = fuzz_desc(NULL, NULL, 0);
    mien_speech *speech;
    mien_error error;
    if (!fuzz_succeeded(mien_speech_load_memory(bytes, size, NULL, &desc, &speech, &error), &error)) return;
    mien_scene *scene = rewound("mind.json");
    double duration = mien_speech_duration(speech);
    FUZZ_REQUIRE(duration >= 0 && isfinite(duration));
    for (int i = -1; i <= 9; i++) {
        double time = fmin(duration * i / 8, 1e9);
        FUZZ_REQUIRE(mien_actor_speak(mien_scene_world(scene), mien_scene_actor(scene, 0), speech, time) == MIEN_OK);
        fuzz_play(scene, 0.01);
    }
    mien_speech_destroy(speech);
}

void fuzz_save(const uint8_t *bytes, size_t size) {
    mien_scene *scene = rewound(holds_text(bytes, size, "\"lively\"") ? "lively-scene.json" : "scene.json");
    mien_world *world = mien_scene_world(scene);
    mien_load_desc desc = fuzz_desc(NULL, NULL, 0);
    uint64_t before = mien_world_hash(world);
    mien_error error;
    if (!fuzz_succeeded(mien_world_load_save(world, (const char *)bytes, size, &desc, &error), &error)) {
        FUZZ_REQUIRE(mien_world_hash(world) == before);
        return;
    }
    uint32_t choice = choice_of(bytes, size);
    fuzz_play(scene, choice & 1 ? 0.2 : 0.9);
    if (!(choice >> 30)) fuzz_round_trip(world);
}
