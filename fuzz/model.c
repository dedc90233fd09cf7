/* Models: glTF, VRM, VRMA and baked files. One that loads is read as a renderer would, and then animated. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "fuzz.h"
#include "support/finite.h"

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
        mien_place motion;
        FUZZ_REQUIRE(mien_pose_root_motion(model, (uint32_t)clip, 0.2, 7, true, &motion) || floats_finite(&motion, 4));
    }
    free(matrices);
    free(scratch);
}

static void use_as_character(const uint8_t *bytes, size_t size, const mien_load_desc *desc, uint32_t choice) {
    mien_scene *scene;
    mien_error error;
    if (!fuzz_succeeded(mien_scene_load_memory(bytes, size, "input.gltf", desc, NULL, &scene, &error), &error)) return;
    fuzz_exercise(mien_scene_world(scene), mien_scene_actor(scene, 0), choice);
    if (choice & 1U << 29) fuzz_round_trip(mien_scene_world(scene));
    mien_scene_destroy(scene);
}

/* Retargets its clips to a fixture, and hands them to an actor that is running. */
static void use_as_clips(const uint8_t *bytes, size_t size, const mien_load_desc *desc, uint32_t choice) {
    mien_scene *scene = fuzz_rewound(choice & 2 ? "dancer.json" : "puppet.json");
    const mien_character *plain = mien_actor_body(mien_scene_world(scene), mien_scene_actor(scene, 0));
    mien_character *extended;
    mien_error error;
    if (!fuzz_succeeded(mien_character_add_clips(plain, bytes, size, "input.gltf", NULL, desc, &extended, &error),
                        &error))
        return;
    mien_world *world;
    mien_actor actor;
    FUZZ_REQUIRE(!mien_world_create(NULL, &world, NULL) && !mien_actor_create(world, plain, NULL, &actor, NULL));
    FUZZ_REQUIRE(mien_world_replace(world, plain, extended, NULL) == MIEN_OK);
    fuzz_exercise(world, actor, choice);
    mien_world_destroy(world);
    mien_character_destroy(extended);
}

void fuzz_model(const uint8_t *bytes, size_t size) {
    uint32_t choice = fuzz_choice(bytes, size);
    const uint8_t *zero =
        size >= 4 && memcmp(bytes, "glTF", 4) && memcmp(bytes + 1, "MIE", 3) ? memchr(bytes, 0, size) : NULL;
    size_t text_size = zero ? (size_t)(zero - bytes) : size;
    mien_load_desc desc = zero ? fuzz_desc("figure.bin", zero + 1, size - text_size - 1) : fuzz_desc(NULL, NULL, 0);
    desc.pack_clips = choice >> 16 & 1;
    mien_model *model;
    mien_error error;
    if (!fuzz_succeeded(mien_model_load_memory(bytes, text_size, "input.gltf", &desc, &model, &error), &error)) return;
    use_model(model);
    mien_model_destroy(model);

    /* Guessing a character for a model takes far longer than reading it. */
    desc.keep_meshes = choice & 1;
    if (choice >> 30 == 0) use_as_character(bytes, text_size, &desc, choice);
    if (choice >> 30 == 1) use_as_clips(bytes, text_size, &desc, choice);
}
