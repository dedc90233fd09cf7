/* The glTF reader, against the glTF 2.0 specification and the faults of real exporters. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "model/model.h"
#include "support/model_file.h"

/* Four corners, as in a strip, and one view of each other kind of data. */
static const struct sample_buffer {
    float positions[4][3];
    int16_t quantised[4][4];
    uint8_t joints[2][4][4], weights[2][4][4];
    uint16_t sparse_index[2];
    float sparse_value[3];
    float times[2], falling[2], broken[2][3];
} buffer = {.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}},
            .quantised = {{32767, -32768, 0}, {0, 16384, 0}},
            .joints = {{{0, 1, 2, 3}, {9, 9, 9, 1}}, {{4}}},
            .weights = {{{10, 20, 30, 40}, {0, 0, 0, 51}}, {{110}}},
            .sparse_index = {2},
            .sparse_value = {7, 8, 9},
            .times = {-1, 2},
            .falling = {2, 1},
            .broken = {{NAN, 0, 0}, {0, INFINITY, 0}}};

#define VIEW(offset, length) "{'buffer': 0, 'byteOffset': " #offset ", 'byteLength': " #length "}"
#define ACCESSOR(view, type, count, shape, more) \
    "{'bufferView': " #view ", 'componentType': " #type ", 'count': " #count ", 'type': '" #shape "'" more "}"
#define NORMALIZED ", 'normalized': true"
/* clang-format off */
#define DATA \
    "'buffers': [{'uri': 'the%20data.bin', 'byteLength': 200}], 'bufferViews': [" VIEW(0, 48) "," \
    "{'buffer': 0, 'byteOffset': 48, 'byteLength': 32, 'byteStride': 8}," VIEW(80, 32) "," VIEW(112, 32) "," \
    VIEW(144, 2) "," VIEW(148, 12) "," VIEW(160, 8) "," VIEW(168, 8) "," VIEW(176, 24) "], 'accessors': [" \
    /* 0 */ ACCESSOR(0, 5126, 4, VEC3, "") "," ACCESSOR(1, 5122, 4, VEC3, NORMALIZED) "," \
    /* 2 */ ACCESSOR(2, 5121, 4, VEC4, "") "," ACCESSOR(2, 5121, 4, VEC4, ", 'byteOffset': 16") "," \
    /* 4 */ ACCESSOR(3, 5121, 4, VEC4, NORMALIZED) "," ACCESSOR(3, 5121, 4, VEC4, NORMALIZED ", 'byteOffset': 16") "," \
    /* 6 */ "{'componentType': 5126, 'count': 4, 'type': 'VEC3', 'sparse': {'count': 1, 'values': {'bufferView': 5}," \
            "'indices': {'bufferView': 4, 'componentType': 5123}}}," \
    /* 7 */ ACCESSOR(6, 5126, 2, SCALAR, "") "," ACCESSOR(7, 5126, 2, SCALAR, "") "," \
    /* 9 */ ACCESSOR(8, 5126, 2, VEC3, "") "," ACCESSOR(2, 5121, 6, SCALAR, "") "," ACCESSOR(0, 5126, 5, VEC3, "") "], "
/* clang-format on */
#define MESH(primitive) DATA "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{" primitive "}]}]"
#define SKINNED(joints) \
    DATA "'nodes': [{'mesh': 0, 'skin': 0}, {}, {}, {}, {}, {'translation': [0, 0, 5]}], 'skins': [{'joints': " joints \
         "}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 2, 'JOINTS_1': 3, " \
         "'WEIGHTS_0': 4, 'WEIGHTS_1': 5}}]}]"
#define CLIP(input, output) \
    DATA "'nodes': [{}], 'animations': [{'samplers': [{'input': " #input ", 'output': " #output "}], " \
         "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}]"

static int save_buffer(void **state) {
    (void)state;
    test_file_bytes("models/the data.bin", &buffer, sizeof buffer);
    test_file_bytes("secret.bin", &buffer, sizeof buffer);
    return 0;
}

static const mien_primitive *first_primitive(const mien_model *model) {
    return mien_model_mesh(model, 0)->primitives[0];
}

static void strips_and_fans_become_triangles_that_face_the_same_way(void **state) {
    (void)state;
    mien_model *strip = model_of(MESH("'mode': 5, 'attributes': {'POSITION': 0}"));
    mien_model *fan = model_of(MESH("'mode': 6, 'attributes': {'POSITION': 0}"));
    mien_model *lines = model_of(MESH("'mode': 1, 'attributes': {'POSITION': 0}"));
    assert_int_equal(first_primitive(strip)->index_count, 6);
    assert_memory_equal(first_primitive(strip)->indices, ((uint32_t[]){0, 1, 2, 1, 3, 2}), 24);
    assert_memory_equal(first_primitive(fan)->indices, ((uint32_t[]){1, 2, 0, 2, 3, 0}), 24);
    assert_int_equal(mien_model_mesh(lines, 0)->primitive_count, 0);
    mien_model_destroy(strip);
    mien_model_destroy(fan);
    mien_model_destroy(lines);
}

static void quantised_sparse_and_three_channel_data_come_out_as_plain_floats(void **state) {
    (void)state;
    mien_model *model = model_of(MESH("'attributes': {'POSITION': 1, 'COLOR_0': 0}, 'targets': [{'POSITION': 6}]"));
    const mien_primitive *primitive = first_primitive(model);
    assert_memory_equal(primitive->positions, ((float[]){1, -1, 0, 0, 16384 / 32767.0f, 0}), 24);
    assert_memory_equal(primitive->colors, ((float[]){0, 0, 0, 1, 1, 0, 0, 1}), 32);
    assert_memory_equal(primitive->targets[0].positions, ((float[12]){[6] = 7, 8, 9}), 48);
    assert_null(primitive->normals);
    assert_string_equal(mien_model_name(model, MIEN_MODEL_MORPHS, 0), "#0");
    mien_model_destroy(model);
}

static void the_four_strongest_weights_are_kept_and_add_up_to_one(void **state) {
    (void)state;
    mien_model *model = model_of(SKINNED("[1, 2, 3, 4, 5]"));
    const mien_primitive *primitive = first_primitive(model);
    static const double weights[] = {0.55, 0.2, 0.15, 0.1, 1, 0, 0, 0, 1, 0, 0, 0};
    assert_memory_equal(primitive->joints, ((uint16_t[12]){4, 3, 2, 1, 1}), 24);
    for (int i = 0; i < 12; i++) assert_near(primitive->weights[i], weights[i], 1e-6);
    assert_int_equal(model->vertex_samples.by_node[5].count, 1);
    assert_vec3(model->vertex_samples.points[model->vertex_samples.by_node[5].first], 0, 0, 0.55 * 5, 1e-5);
    mien_model_destroy(model);
}

static void without_meshes_it_still_knows_where_the_body_is(void **state) {
    (void)state;
    mien_load_desc desc = test_desc();
    desc.keep_meshes = false;
    mien_model *whole = model_open(test_path("scenes/models/robot.glb")), *bare;
    assert_ok(mien_model_load(test_path("scenes/models/robot.glb"), &desc, &bare, NULL));
    for (mien_model_list list = MIEN_MODEL_MESHES; list <= MIEN_MODEL_IMAGES; list++) {
        assert_int_not_equal(mien_model_count(whole, list), 0);
        assert_int_equal(mien_model_count(bare, list), 0);
    }
    assert_string_equal(mien_model_image(whole, 0)->mime_type, "image/png");
    assert_int_equal(bare->vertex_samples.count, whole->vertex_samples.count);
    assert_memory_equal(bare->vertex_samples.points, whole->vertex_samples.points,
                        whole->vertex_samples.count * sizeof(mien_vec3));
    mien_model_destroy(whole);
    mien_model_destroy(bare);
}

static void a_morph_name_covers_every_mesh_that_has_it(void **state) {
    (void)state;
    mien_model *model = model_of(
        "'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0, 'weights': [0.1, 0.2]}, {'mesh': 1}], 'meshes': ["
        "{'weights': [1, 1], 'extras': {'targetNames': ['wink', 'smile']}, 'primitives': [{'targets': [{}, {}]}]},"
        "{'weights': [0.3], 'primitives': [{'extras': {'targetNames': ['smile']}, 'targets': [{}]}]}]");
    assert_int_equal(mien_model_count(model, MIEN_MODEL_MORPHS), 2);
    mn_span smile = model->morphs.by_name[1];
    assert_int_equal(smile.count, 2);
    assert_memory_equal(model->morphs.slots + smile.first, ((uint32_t[]){1, 2}), 8);
    assert_memory_equal(model->morphs.defaults, ((float[]){0.1f, 0.2f, 0.3f}), 12);
    assert_int_equal(mien_model_node(model, 0)->mesh, 0);
    assert_int_equal(mien_model_node(model, 1)->mesh, -1); /* It is outside the scene. */
    mien_model_destroy(model);
}

static void a_missing_image_is_a_warning_and_material_extensions_never_stop_a_load(void **state) {
    (void)state;
    mien_model *model =
        model_of("'extensionsRequired': ['KHR_materials_sheen', 'EXT_texture_webp', 'KHR_texture_transform'],"
                 "'images': [{'uri': 'gone.webp'}], 'samplers': [{'wrapT': 33071, 'magFilter': 9728}],"
                 "'textures': [{'sampler': 0, 'extensions': {'EXT_texture_webp': {'source': 0}}}],"
                 "'materials': [{'alphaMode': 'MASK', 'normalTexture': {'index': 7}, 'pbrMetallicRoughness': {"
                 "'baseColorTexture': {'index': 0, 'extensions': {'KHR_texture_transform': {'scale': [2, 3]}}}}}]");
    assert_contains(test_warnings(), "gone.webp");
    const mien_material *material = mien_model_material(model, 0);
    assert_null(mien_model_image(model, 0)->bytes);
    assert_int_equal(material->base_color_texture.image, 0);
    assert_int_equal(material->base_color_texture.wrap[1], MIEN_WRAP_CLAMP);
    assert_true(material->base_color_texture.nearest);
    assert_near(material->base_color_texture.scale[1], 3, 0);
    assert_int_equal(material->normal_texture.image, -1);
    assert_int_equal(material->alpha, MIEN_ALPHA_MASK);
    mien_model_destroy(model);
}

static void harmless_faults_are_mended(void **state) {
    (void)state;
    mien_model *model = model_of(MESH("'indices': -1, 'material': 5, 'attributes': {'POSITION': 9, 'NORMAL': -1}"));
    assert_contains(test_warnings(), "not finite");
    assert_memory_equal(first_primitive(model)->positions, ((float[6]){0}), 24);
    assert_int_equal(first_primitive(model)->material, -1);
    mien_model_destroy(model);

    double start, end;
    model = model_of(CLIP(7, 0));
    assert_ok(mien_model_clip_times(model, 0, &start, &end));
    assert_near(start, 0, 0);
    assert_near(end, 2, 0);
    assert_string_equal(mien_model_name(model, MIEN_MODEL_CLIPS, 0), "#0");
    mien_model_destroy(model);
}

static void each_fault_is_named(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"'nodes': [{'children': [1]}, {'children': [0]}]", "own ancestor"},
        {"'nodes': [{'children': [2]}, {'children': [2]}, {}]", "two parents"},
        {"'nodes': [{'children': [1]}]", "does not exist"},
        {"'nodes': [{'mesh': 3}]", "\"mesh\" is 3"},
        {"'nodes': [{'scale': [1, 1]}]", "\"scale\""},
        {"'nodes': [{'scale': [1e9, 1, 1], 'children': [1]}, {'scale': [10, 1, 1]}]", "beyond 1e9"},
        {"'buffers': [{'uri': 'gone.bin'}]", "gone.bin"},
        {"'buffers': [{'uri': 'data:application/octet-stream;base64,a*b'}]", "base64"},
        {"'extensionsRequired': ['EXT_mesh_gpu_instancing']", "EXT_mesh_gpu_instancing"},
        {MESH("'attributes': {'POSITION': 11}"), "past the end"},
        {MESH("'attributes': {'POSITION': 0, 'NORMAL': 9}"), "NORMAL"},
        {MESH("'attributes': {'POSITION': 0}, 'indices': 10"), "an index of 9"},
        {SKINNED("[1, 2, 3, 4]"), "weighted to joint 4"},
        {CLIP(8, 0), "rising"},
        {CLIP(7, 9), "not finite"},
        {CLIP(7, 7), "not as many values"}};
    for (size_t i = 0; i < MN_COUNT(faults); i++) {
        mien_error error = model_error(faults[i][0], NULL);
        assert_contains(error.message, faults[i][1]);
        assert_string_equal(error.file, "models/a.gltf");
    }
}

static void a_model_names_no_file_outside_its_folder(void **state) {
    (void)state;
    static const char *const uris[] = {"../secret.bin",      "%2e%2e/secret.bin",  "..%2Fsecret.bin",
                                       "..\\\\secret.bin",   "a/../../secret.bin", "/secret.bin",
                                       "file:///secret.bin", "C:secret.bin"};
    for (size_t i = 0; i < MN_COUNT(uris); i++) {
        char text[128];
        (void)snprintf(text, sizeof text, "'buffers': [{'uri': '%s'}]", uris[i]);
        assert_contains(model_error(text, NULL).message, "outside the model's folder");
    }
    mien_model *model = model_of("'images': [{'uri': '../secret.bin'}]");
    assert_null(mien_model_image(model, 0)->bytes);
    mien_model_destroy(model);

    mien_load_desc desc = test_desc();
    desc.allow_outside_paths = true;
    assert_ok(mien_model_load("models/a.gltf", &desc, &model, NULL));
    assert_int_equal(mien_model_image(model, 0)->size, sizeof buffer);
    mien_model_destroy(model);
}

static void a_model_with_no_path_names_no_file(void **state) {
    (void)state;
    static const char text[] = "{\"asset\": {\"version\": \"2.0\"}, \"buffers\": [{\"uri\": \"secret.bin\"}]}";
    mien_load_desc desc = test_desc();
    mien_model *model;
    mien_character *character;
    assert_int_equal(mien_model_load_memory(text, sizeof text - 1, NULL, &desc, &model, NULL), MIEN_ERROR_FILE);
    assert_int_equal(mien_character_load_memory(text, sizeof text - 1, NULL, &desc, &character, NULL), MIEN_ERROR_FILE);
    assert_ok(mien_model_load_memory(text, sizeof text - 1, "a.gltf", &desc, &model, NULL));
    mien_model_destroy(model);
}

static void assert_limit(mien_error error, const char *name) {
    assert_int_equal(error.code, MIEN_ERROR_LIMIT);
    assert_contains(error.message, name);
}

static void limits_are_refused_by_name_before_much_is_allocated(void **state) {
    (void)state;
    mien_load_desc desc = test_desc();
    desc.max_nodes = 2;
    desc.max_clip_seconds = 1.5;
    assert_limit(model_error("'nodes': [{}, {}, {}]", &desc), "max_nodes is 2");
    assert_limit(model_error(CLIP(7, 0), &desc), "max_clip_seconds is 1.5");
    /* 1.2 GB of zeros would fit under the memory limit, but not in a file this small. */
    assert_limit(model_error("'accessors': [{'componentType': 5126, 'count': 100000000, 'type': 'VEC3'}],"
                             "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}]",
                             &desc),
                 "unpacks to more than max_memory_bytes");
    desc.max_model_bytes = 20;
    assert_limit(model_error("'nodes': []", &desc), "max_model_bytes");
}

static bool decode_by_copying(void *user, void *out, size_t count, size_t stride, const void *bytes, size_t size,
                              mien_meshopt_mode mode, mien_meshopt_filter filter) {
    (void)user;
    return size == count * stride && mode == MIEN_MESHOPT_ATTRIBUTES && filter == MIEN_MESHOPT_EXPONENTIAL &&
           memcpy(out, bytes, size);
}

#define PACKED(stride) \
    "'extensionsRequired': ['EXT_meshopt_compression'], 'buffers': [{'uri': 'the data.bin'}, {}], 'bufferViews': " \
    "[{'buffer': 1, 'extensions': {'EXT_meshopt_compression': {'buffer': 0, 'byteLength': 48, 'count': 4, 'mode': " \
    "'ATTRIBUTES', 'filter': 'EXPONENTIAL', 'byteStride': " #stride "}}}], 'accessors': [" ACCESSOR( \
        0, 5126, 4, VEC3, "") "], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}]"

static void meshopt_goes_through_the_hosts_decoder(void **state) {
    (void)state;
    mien_load_desc desc = test_desc();
    desc.meshopt.decode = decode_by_copying;
    assert_contains(model_error(PACKED(13), &desc).message, "do not agree");
    assert_contains(model_error(PACKED(16), &desc).message, "damaged");
    desc.meshopt.decode = NULL;
    assert_contains(model_error(PACKED(12), &desc).message, "damaged"); /* To Mien's own decoder. */
    mien_model *model;
    desc.meshopt.decode = decode_by_copying;
    assert_ok(mien_model_load("models/a.gltf", &desc, &model, NULL));
    assert_memory_equal(first_primitive(model)->positions, buffer.positions, sizeof buffer.positions);
    mien_model_destroy(model);
}

#define DRACO \
    "'extensionsRequired': ['KHR_draco_mesh_compression'], 'buffers': [{'uri': 'the data.bin'}], 'bufferViews': " \
    "[{'buffer': 0, 'byteLength': 48}], 'accessors': [{'componentType': 5126, 'count': 4, 'type': 'VEC3', 'min': " \
    "[0, 0, 0], 'max': [1, 1, 0]}, {'componentType': 5123, 'count': 3, 'type': 'SCALAR'}], 'nodes': [{'mesh': 0, " \
    "'scale': [2, 3, 1]}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1, 'extensions': " \
    "{'KHR_draco_mesh_compression': {'bufferView': 0, 'attributes': {'POSITION': 7}}}}]}]"

static bool decode_draco_by_copying(void *user, const void *bytes, size_t size, uint32_t *indices, uint32_t index_count,
                                    const mien_draco_attribute *attributes, uint32_t attribute_count,
                                    uint32_t vertex_count) {
    for (uint32_t i = 0; i < index_count; i++) indices[i] = i + 1;
    return !user && attribute_count == 1 && attributes->id == 7 &&
           size == sizeof(float) * vertex_count * attributes->width && memcpy(attributes->values, bytes, size);
}

static void draco_needs_a_decoder_only_for_meshes(void **state) {
    (void)state;
    mien_load_desc desc = test_desc();
    assert_contains(model_error(DRACO, &desc).message, "draco decoder");
    for (int keep = 0; keep < 2; keep++) {
        mien_model *model;
        mien_vec3 low, high;
        desc.keep_meshes = keep;
        desc.draco.decode = keep ? decode_draco_by_copying : NULL;
        assert_ok(mien_model_load("models/a.gltf", &desc, &model, NULL));
        assert_ok(mien_model_bounds(model, &low, &high));
        assert_vec3(high, 2, 3, 0, 1e-6);
        if (keep) assert_memory_equal(first_primitive(model)->positions, buffer.positions, sizeof buffer.positions);
        if (keep) assert_memory_equal(first_primitive(model)->indices, ((uint32_t[]){1, 2, 3}), 12);
        mien_model_destroy(model);
    }
    desc.draco.user = &desc;
    assert_contains(model_error(DRACO, &desc).message, "damaged");
}

/* `counted` of the `padding` bytes after the JSON are in its chunk's length. */
static size_t pack_glb(uint8_t *out, size_t padding, size_t counted, int filler) {
    static const char json[] =
        "{\"asset\": {\"version\": \"2.0\"}, \"buffers\": [{}], \"bufferViews\": [{\"buffer\": 0, \"byteLength\": 48}],"
        "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 4, \"type\": \"VEC3\"}],"
        "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}]}";
    size_t length = sizeof json - 1, size = 20 + length + padding + 8 + 48;
    memcpy(out, (uint32_t[]){0x46546c67, 2, (uint32_t)size, (uint32_t)(length + counted), 0x4e4f534a}, 20);
    memcpy(out + 20, json, length);
    memset(out + 20 + length, filler, padding);
    memcpy(out + size - 56, (uint32_t[]){48, 0x004e4942}, 8);
    memcpy(out + size - 48, buffer.positions, 48);
    return size;
}

static void a_glb_loads_however_its_chunks_are_padded_and_never_when_cut(void **state) {
    (void)state;
    uint8_t file[512];
    mien_model *model;
    mien_error error;
    size_t size = 0;
    for (size_t way = 0; way < 16; way++) {
        size = pack_glb(file, way % 4, way & 4 ? way % 4 : 0, way & 8 ? ' ' : 0);
        assert_ok(mien_model_load_memory(file, size, NULL, NULL, &model, NULL));
        assert_memory_equal(first_primitive(model)->positions, buffer.positions, sizeof buffer.positions);
        mien_model_destroy(model);
    }
    for (size_t cut = 4; cut < size; cut++) {
        void *exact = memcpy(malloc(cut), file, cut);
        assert_int_equal(mien_model_load_memory(exact, cut, "cut.glb", NULL, &model, &error), MIEN_ERROR_CONTENT);
        assert_contains(error.message, "cut short");
        assert_int_equal(error.line, 0);
        free(exact);
    }
}

static void other_formats_get_advice(void **state) {
    (void)state;
    static const char *const files[][2] = {{"Kaydara FBX Binary  ", "mien convert"},
                                           {"version https://git-lfs.example", "git lfs pull"},
                                           {"{\"asset\": {\"version\": \"1.0\"}}", "version 1.0"},
                                           {"[1, 2]", "not glTF"},
                                           {"// A pet.\n{\"mien\": 1}", "a content file"},
                                           {"", "empty"}};
    for (size_t i = 0; i < MN_COUNT(files); i++) {
        mien_model *model;
        mien_error error;
        assert_int_not_equal(mien_model_load_memory(files[i][0], strlen(files[i][0]), NULL, NULL, &model, &error),
                             MIEN_OK);
        assert_contains(error.message, files[i][1]);
    }
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    assert_any_allocation_may_fail(test_path("scenes/models/robot.glb"));
}

static void null_and_indices_past_the_end_are_harmless(void **state) {
    (void)state;
    mien_model *model = model_of("'nodes': [{'name': 'only'}]");
    assert_int_equal(mien_model_find_node(model, "only"), 0);
    assert_int_equal(mien_model_find_node(NULL, "only"), -1);
    assert_null(mien_model_node(model, 1));
    assert_null(mien_model_skin(model, 0));
    assert_null(mien_model_mesh(NULL, 0));
    assert_null(mien_model_name(model, (mien_model_list)99, 0));
    assert_int_equal(mien_model_clip_times(model, 0, NULL, NULL), MIEN_ERROR_ARGUMENT);
    mien_model_destroy(model);
    assert_int_equal(mien_model_load(NULL, NULL, &model, NULL), MIEN_ERROR_ARGUMENT);
    assert_null(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strips_and_fans_become_triangles_that_face_the_same_way),
        cmocka_unit_test(quantised_sparse_and_three_channel_data_come_out_as_plain_floats),
        cmocka_unit_test(the_four_strongest_weights_are_kept_and_add_up_to_one),
        cmocka_unit_test(without_meshes_it_still_knows_where_the_body_is),
        cmocka_unit_test(a_morph_name_covers_every_mesh_that_has_it),
        cmocka_unit_test(a_missing_image_is_a_warning_and_material_extensions_never_stop_a_load),
        cmocka_unit_test(harmless_faults_are_mended),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(a_model_names_no_file_outside_its_folder),
        cmocka_unit_test(a_model_with_no_path_names_no_file),
        cmocka_unit_test(limits_are_refused_by_name_before_much_is_allocated),
        cmocka_unit_test(draco_needs_a_decoder_only_for_meshes),
        cmocka_unit_test(meshopt_goes_through_the_hosts_decoder),
        cmocka_unit_test(a_glb_loads_however_its_chunks_are_padded_and_never_when_cut),
        cmocka_unit_test(other_formats_get_advice),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(null_and_indices_past_the_end_are_harmless),
    };
    return cmocka_run_group_tests(tests, save_buffer, NULL);
}
