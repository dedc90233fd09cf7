/* What a host hangs on its actors, and the small things that it asks of them. */
#include "base/vector.h"
#include "mover.h"

typedef struct host_log {
    mien_world *world;
    uint32_t rays[3]; /* For no actor, the first and the second. */
    mien_actor actors[2];
    mien_result destroyed;
    float lift;
} host_log;

static mover_stage *opened(const char *keys, const mien_world_desc *desc, host_log *log) {
    mover_stage *stage = mover_open(NULL, keys);
    mien_world_destroy(stage->world);
    assert_ok(mien_world_create(desc, &stage->world, NULL));
    log->world = stage->world;
    for (int i = 0; i < 2; i++)
        assert_ok(mien_actor_create(stage->world, stage->character, NULL, &log->actors[i], NULL));
    stage->actor = log->actors[0];
    return stage;
}

/* Each actor has a floor of its own, at the height that its user data gives. */
static bool own_floor(void *user, mien_actor asker, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    host_log *log = user;
    log->rays[!asker ? 0 : asker == log->actors[0] ? 1 : 2]++;
    const float *height = mien_actor_user_data(log->world, asker);
    if (!height || from->y < *height || to->y > *height) return false;
    *hit = (mien_hit){.point = {from->x, *height, from->z}, .normal = {0, 1, 0}};
    return true;
}

static void a_query_says_who_is_asking(void **state) {
    (void)state;
    host_log log = {0};
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.actor_collision = (mien_actor_collision){own_floor, NULL, &log};
    mover_stage *stage = opened("'locomotion': {'idle': 'Still', 'walk': 'Walk'}", &desc, &log);
    float heights[] = {0.05f, -0.05f};
    for (int i = 0; i < 2; i++) {
        assert_ok(mien_actor_set_user_data(stage->world, log.actors[i], &heights[i]));
        assert_ok(mien_actor_set_velocity(stage->world, log.actors[i], &(mien_vec3){0, 0, 1}));
    }
    mover_run(stage, 1, 2);
    for (int i = 0; i < 2; i++) {
        stage->actor = log.actors[i];
        assert_near(mover_place(stage).position.y, heights[i], 1e-4);
    }
    assert_int_equal(log.rays[0], 0);
    mover_close(stage);
}

static void user_data_outlasts_a_swap_and_a_load_but_not_its_actor(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, "'layers': {}");
    assert_null(mien_actor_user_data(stage->world, stage->actor));
    assert_ok(mien_actor_set_user_data(stage->world, stage->actor, stage));
    assert_ok(mien_actor_swap(stage->world, stage->actor, NULL, stage->character, NULL));
    char *text;
    size_t size;
    assert_ok(mien_world_save(stage->world, &text, &size, NULL));
    assert_ok(mien_world_load_save(stage->world, text, size, NULL, NULL));
    mien_world_release_save(stage->world, text);
    assert_ptr_equal(mien_actor_user_data(stage->world, stage->actor), stage);
    assert_ok(mien_actor_destroy(stage->world, stage->actor));
    assert_int_equal(mien_actor_set_user_data(stage->world, stage->actor, stage), MIEN_ERROR_ARGUMENT);
    assert_ok(mien_actor_create(stage->world, stage->character, NULL, &stage->actor, NULL));
    assert_null(mien_actor_user_data(stage->world, stage->actor));
    mover_close(stage);
}

enum { NODE_HIPS = 2 };

static bool lift_hips(void *user, mien_actor actor, mien_transform *locals, const mien_matrix *matrices,
                      uint32_t count) {
    host_log *log = user;
    assert_true(count > NODE_HIPS);
    assert_near(matrices[NODE_HIPS].m[1][3], 0.5, 1e-6);
    log->destroyed = mien_actor_destroy(log->world, actor);
    locals[NODE_HIPS].translation.y += log->lift;
    return true;
}

static void the_hosts_edit_comes_after_animators_and_before_springs(void **state) {
    (void)state;
    host_log log = {0};
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.edit_pose = lift_hips;
    desc.edit_pose_user = &log;
    mover_stage *stage = opened("'animators': {'look': {'kind': 'look_at', 'bones': ['hips'], 'target': 'hh_warp',"
                                "'offset': [0, 0.5, 0]}}, 'springs': {'arm': {'roots': ['arm']}}",
                                &desc, &log);
    assert_int_equal(log.destroyed, MIEN_ERROR_REFUSED);
    mover_run(stage, 1, 3);
    double hanging = mover_angle(stage, "arm");
    log.lift = 0.2f;
    mover_run(stage, 1, 0.05);
    assert_vec3(mover_bone(stage, "arm"), 0, 1.2, 0, 1e-4);
    assert_true(mover_angle(stage, "arm") < hanging - 3);
    log.lift = NAN;
    mover_run(stage, 1, 0.05);
    assert_vec3(mover_bone(stage, "arm"), 0, 1, 0, 1e-4);
    mover_close(stage);
}

static void a_bone_is_given_in_world_space(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, "'layers': {'base': {'play': 'Raise'}}");
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    desc.place = (mien_place){{1, 0, 5}, MN_PIF / 2};
    desc.scale = 2;
    mien_actor actor;
    mien_transform hand;
    assert_ok(mien_actor_create(stage->world, stage->character, &desc, &actor, NULL));
    assert_ok(mien_actor_bone(stage->world, actor, mien_name_of("hand"), &hand));
    assert_vec3(hand.translation, 1, 2 + sqrt(0.75), 4.5, 1e-3);
    assert_vec3(mn_rotate(hand.rotation, mn_vec3(1, 0, 0)), 0, sqrt(0.75), -0.5, 1e-3);
    assert_vec3(hand.scale, 2, 2, 2, 1e-4);
    assert_int_equal(mien_actor_bone(stage->world, actor, mien_name_of("tail"), &hand), MIEN_ERROR_NOT_FOUND);
    mover_close(stage);
}

static void an_imported_clip_has_a_length_and_a_normalised_time(void **state) {
    (void)state;
    test_gltf *other = mover_model();
    gltf_clip(other, "Late");
    gltf_turn(other, "arm", 'z', 1, 0, 5, 40);
    gltf_finish(other, "other.glb");
    mover_stage *stage =
        mover_open(NULL, "'clips': {'Late': {'file': 'other.glb'}}, 'layers': {'base': {'play': 'Late'}}");
    assert_near(mien_character_clip_length(stage->character, mien_name_of("Late")), 4, 1e-6);
    assert_near(mien_character_clip_length(stage->character, mien_name_of("Early")), -1, 0);
    mover_step(stage, 1);
    assert_near(mover_playback(stage).length, 4, 1e-6);
    assert_near(mover_playback(stage).progress, 0.25, 1e-6);
    mover_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_query_says_who_is_asking),
        cmocka_unit_test(user_data_outlasts_a_swap_and_a_load_but_not_its_actor),
        cmocka_unit_test(the_hosts_edit_comes_after_animators_and_before_springs),
        cmocka_unit_test(a_bone_is_given_in_world_space),
        cmocka_unit_test(an_imported_clip_has_a_length_and_a_normalised_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
