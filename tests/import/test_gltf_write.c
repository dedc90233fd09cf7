/* What the glTF writer writes, the reader reads back. */
#include <stdio.h>
#include <stdlib.h>

#include "base/vector.h"
#include "import/gltf/write.h"
#include "model/model.h"
#include "support/model_file.h"

/* MIEN_KEEP_GLTF names a folder that gets a copy of each file. */
static void keep_for_the_validator(const void *bytes, size_t size) {
    static int count;
    const char *folder = getenv("MIEN_KEEP_GLTF");
    if (!folder) return;
    char path[1024];
    (void)snprintf(path, sizeof path, "%s/written-%d.glb", folder, count++);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static mien_model *write_and_read(const mn_gltf_document *document) {
    mn_writer file = {0};
    assert_true(mn_gltf_write(document, &file));
    assert_int_equal(file.size % 4, 0);
    test_file_bytes("written.glb", file.text, file.size);
    keep_for_the_validator(file.text, file.size);
    mn_writer_release(&file);
    return model_open("written.glb");
}

static mn_gltf_document document_of(const mien_model *model) {
    return (mn_gltf_document){model->nodes,          model->skins,
                              model->meshes,         model->materials,
                              model->images,         NULL,
                              model->skeleton.count, model->skin_count,
                              model->mesh_count,     model->material_names.count,
                              model->image_count,    0};
}

static void assert_same_mesh(const mien_mesh *got, const mien_mesh *want) {
    assert_int_equal(got->primitive_count, want->primitive_count);
    assert_int_equal(got->target_count, want->target_count);
    for (uint32_t p = 0; p < want->primitive_count; p++) {
        const mien_primitive *a = got->primitives[p], *b = want->primitives[p];
        assert_int_equal(a->material, b->material);
        assert_memory_equal(a->indices, b->indices, b->index_count * sizeof *b->indices);
        assert_memory_equal(a->colors, b->colors, b->vertex_count * sizeof(float[4]));
        for (uint32_t t = 0; t < want->target_count; t++) {
            assert_string_equal(got->target_names[t], want->target_names[t]);
            if (b->targets[t].positions)
                assert_memory_equal(a->targets[t].positions, b->targets[t].positions,
                                    b->vertex_count * sizeof(float[3]));
        }
    }
}

static void a_model_comes_back_as_it_was(void **state) {
    (void)state;
    mien_model *pip = model_open(test_path("scenes/models/pip.glb"));
    mn_gltf_document document = document_of(pip);
    mien_model *copy = write_and_read(&document);
    assert_int_equal(copy->vertex_samples.count, pip->vertex_samples.count);
    for (uint32_t i = 0; i < pip->vertex_samples.count; i++)
        assert_near(mn_distance(copy->vertex_samples.points[i], pip->vertex_samples.points[i]), 0, 1e-5);
    for (uint32_t m = 0; m < pip->mesh_count; m++) assert_same_mesh(&copy->meshes[m], &pip->meshes[m]);
    mien_model_destroy(pip);
    mien_model_destroy(copy);
}

static void textures_and_images_come_back(void **state) {
    (void)state;
    mien_model *robot = model_open(test_path("scenes/models/robot.glb"));
    mn_gltf_document document = document_of(robot);
    mien_material materials[16];
    assert_in_range(document.material_count, 1, MN_COUNT(materials));
    for (uint32_t i = 0; i < document.material_count; i++) materials[i] = robot->materials[i];
    int32_t screen = mn_names_find_text(&robot->material_names, "screen");
    materials[screen].emissive_texture.offset[1] = 0.25f;
    materials[screen].emissive_texture.wrap[0] = MIEN_WRAP_MIRROR;
    materials[screen].unlit = true;
    document.materials = materials;
    mien_model *copy = write_and_read(&document);
    assert_true(copy->materials[screen].unlit);
    assert_near(copy->materials[screen].emissive_texture.offset[1], 0.25, 0);
    assert_int_equal(copy->materials[screen].emissive_texture.wrap[0], MIEN_WRAP_MIRROR);
    assert_memory_equal(copy->images[0].bytes, robot->images[0].bytes, robot->images[0].size);
    mien_model_destroy(robot);
    mien_model_destroy(copy);
}

static void repeated_keys_and_empty_clips_are_left_out(void **state) {
    (void)state;
    static const float times[] = {0.5f, 0.5f, 2}, values[] = {1, 0, 0, 9, 9, 9, 4, 0, 0};
    const mien_node node = {"part", mn_transform_identity(), -1, -1, -1};
    const mn_raw_track track = {times, values, 3, 3, .path = MN_TRACK_TRANSLATION, .mode = MN_KEYS_LINEAR};
    const mn_raw_clip clips[] = {{.name = "empty"}, {.name = "take", .tracks = &track, .track_count = 1}};
    mien_model *model =
        write_and_read(&(mn_gltf_document){.nodes = &node, .node_count = 1, .clips = clips, .clip_count = 2});
    assert_int_equal(mien_model_count(model, MIEN_MODEL_CLIPS), 1);
    mien_model_destroy(model);

    test_stage stage =
        test_stage_open("{'mien': 1, 'body': {'model': 'written.glb', 'layers': {'base': {'play': 'take'}}}}");
    assert_ok(mien_world_step(stage.world, 0.5));
    assert_vec3(mien_actor_locals(stage.world, stage.actor, NULL)->translation, 2, 0, 0, 1e-3);
    test_stage_close(&stage);
}

static void a_recorders_take_has_a_node_for_each_part(void **state) {
    (void)state;
    mien_recorder_desc desc;
    mien_recorder_desc_init(&desc, sizeof desc);
    desc.parts = (const char *const[]){"head", "tail"};
    desc.part_count = 2;
    mien_recorder *recorder;
    assert_ok(mien_recorder_create(&desc, &recorder, NULL));
    assert_ok(mien_recorder_start(recorder, 3));
    for (int key = 0; key < 10; key++) {
        mien_transform parts[2] = {mn_transform_identity(), {{0, 1, 0}, mn_quat_yaw((float)key), {1, 1, 1}}};
        assert_ok(mien_recorder_step(recorder, key ? 0.1 : 0, parts));
    }
    const void *bytes;
    size_t size;
    mien_model *take;
    assert_ok(mien_recorder_save(recorder, "wag", &bytes, &size, NULL));
    keep_for_the_validator(bytes, size);
    assert_ok(mien_model_load_memory(bytes, size, NULL, NULL, &take, NULL));
    assert_int_not_equal(mien_model_find_node(take, "tail"), -1);
    assert_string_equal(mien_model_name(take, MIEN_MODEL_CLIPS, 0), "wag");
    mien_model_destroy(take);
    mien_recorder_destroy(recorder);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    mien_model *robot = model_open(test_path("scenes/models/robot.glb"));
    mn_gltf_document document = document_of(robot);
    bool written = false;
    for (size_t fail_at = 1; !written; fail_at++) {
        test_memory memory = {.fail_at = fail_at};
        mn_writer file = {.allocator = test_allocator(&memory)};
        written = mn_gltf_write(&document, &file);
        assert_int_equal(written, memory.calls < fail_at);
        mn_writer_release(&file);
        assert_int_equal(memory.live_bytes, 0);
    }
    mien_model_destroy(robot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_comes_back_as_it_was),
        cmocka_unit_test(textures_and_images_come_back),
        cmocka_unit_test(repeated_keys_and_empty_clips_are_left_out),
        cmocka_unit_test(a_recorders_take_has_a_node_for_each_part),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
