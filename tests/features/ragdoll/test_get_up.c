/* How a fallen body lies, and how it gets up. */
#include "base/vector.h"
#include "legged.h"
#include "scenes.h"

typedef struct fallen {
    mien_scene *scene;
    mien_world *world;
    mien_actor actor;
} fallen;

/* Scout faces +Z. */
static fallen fall_over(float x, float z) {
    mien_scene *scene = test_open_scene(test_path("scenes/characters/scout.json"), NULL, NULL);
    fallen body = {scene, mien_scene_world(scene), mien_scene_actor(scene, 0)};
    legged_run(scene, 0.1);
    assert_int_equal(mien_actor_lie(body.world, body.actor), MIEN_LIE_NONE);
    assert_int_equal(mien_actor_get_up(body.world, body.actor, 0.4f), MIEN_ERROR_REFUSED);
    assert_ok(mien_actor_fall(body.world, body.actor, &(mien_vec3){x, 0, z}));
    legged_run(scene, 3);
    return body;
}

static mien_vec3 bone_of(const fallen *body, const char *bone) { return legged_bone(body->world, body->actor, bone); }

static void hold_first_frame(const fallen *body, const char *clip) {
    mien_play_desc desc;
    mien_play_desc_init(&desc, sizeof desc);
    desc.speed = desc.fade = 0;
    assert_ok(mien_actor_play(body->world, body->actor, mien_name_of(clip), &desc));
}

static void one_call_gets_it_up_with_the_clip_for_its_lie(void **state) {
    (void)state;
    for (int forward = 0; forward < 2; forward++) {
        fallen body = fall_over(0, forward ? 3 : -3);
        assert_int_equal(mien_actor_lie(body.world, body.actor), forward ? MIEN_LIE_FACE_DOWN : MIEN_LIE_FACE_UP);
        assert_ok(mien_actor_get_up(body.world, body.actor, 0.4f));
        mien_playback playing;
        mien_playback_init(&playing, sizeof playing);
        assert_ok(mien_actor_playback(body.world, body.actor, MIEN_NO_NAME, &playing));
        assert_string_equal(playing.clip, forward ? "rise_from_front" : "rise_from_back");
        legged_run(body.scene, 2);
        assert_int_equal(mien_actor_ragdoll_state(body.world, body.actor), MIEN_RAGDOLL_ANIMATED);
        assert_near(bone_of(&body, "hips").y, 0.94, 0.02);
        mien_scene_destroy(body.scene);
    }
}

static void a_clip_chosen_in_the_frame_of_the_recovery_is_lined_up_with(void **state) {
    (void)state;
    for (int clip_first = 0; clip_first < 2; clip_first++) {
        fallen body = fall_over(0, -3);
        mien_vec3 head = bone_of(&body, "head");
        if (clip_first) hold_first_frame(&body, "rise_from_back");
        assert_ok(mien_actor_recover(body.world, body.actor, 0.6f));
        if (!clip_first) hold_first_frame(&body, "rise_from_back");
        legged_run(body.scene, 1);
        assert_near(mn_distance(bone_of(&body, "head"), head), 0, 0.3);
        mien_scene_destroy(body.scene);
    }
}

static void turning_over_into_a_lying_clip_keeps_it_on_the_floor(void **state) {
    (void)state;
    for (int sideways = 0; sideways < 2; sideways++) {
        fallen body = fall_over(sideways ? -3 : 0, sideways ? 0 : 3);
        hold_first_frame(&body, "rise_from_back");
        assert_ok(mien_actor_recover(body.world, body.actor, 0.6f));
        for (int frame = 0; frame < 45; frame++) {
            assert_ok(mien_scene_step(body.scene, 1.0 / 60));
            assert_true(bone_of(&body, "hips").y < 0.4f);
            assert_true(mn_min(bone_of(&body, "head").y, bone_of(&body, "leftHand").y) > -0.1f);
        }
        mien_scene_destroy(body.scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_call_gets_it_up_with_the_clip_for_its_lie),
        cmocka_unit_test(a_clip_chosen_in_the_frame_of_the_recovery_is_lined_up_with),
        cmocka_unit_test(turning_over_into_a_lying_clip_keeps_it_on_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
