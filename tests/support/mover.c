#include "mover.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/vector.h"
#include "core/world.h"
#include "model/model.h"

test_gltf *mover_model(void) {
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "hh_root", "Armature", 0, 0, 0);
    gltf_node(gltf, "hips", "hh_root", 0, 0.5f, 0);
    gltf_node(gltf, "arm", "hips", 0, 0.5f, 0);
    gltf_node(gltf, "hand", "arm", 0.5f, 0, 0);
    gltf_node(gltf, "hh_warp", "Armature", 0, 0, 1);
    gltf_clip(gltf, "Still");
    gltf_turn(gltf, "arm", 'z', 0, 0, 1, 0);
    gltf_clip(gltf, "Raise");
    gltf_turn(gltf, "arm", 'z', 0, 60, 1, 60);
    gltf_clip(gltf, "Swing");
    gltf_turn(gltf, "arm", 'z', 0, 10, 2, 50);
    gltf_turn(gltf, "hand", 'z', 0, 10, 2, 50);
    gltf_clip(gltf, "Walk");
    gltf_move(gltf, "hh_root", 0, 0, 0, 0, 1, 0, 0, 1);
    gltf_ranges(gltf, "step", 0, 0.1, 0.5, 0.6);
    gltf_clip(gltf, "Run");
    gltf_move(gltf, "hh_root", 0, 0, 0, 0, 0.5, 0, 0, 1.5);
    gltf_ranges(gltf, "step", 0, 0.05, 0.25, 0.3);
    gltf_clip(gltf, "Turn");
    gltf_turn(gltf, "hh_root", 'y', 0, 0, 1, 90);
    gltf_clip(gltf, "Sit");
    gltf_move(gltf, "hh_root", 0, 0, 0, 0, 1, 0, 0.4, 1, 3, 0, 0.4, 1, 4, 0, 0, 2);
    gltf_ranges(gltf, "warp", 0.25, 0.75, 3.25, 3.75);
    gltf_ranges(gltf, "loop", 1, 3);
    return gltf;
}

mover_stage *mover_open_character(const char *text) {
    mover_stage *stage = calloc(1, sizeof *stage);
    if (!stage) abort();
    test_stage opened = test_stage_open(text);
    stage->character = opened.character;
    stage->world = opened.world;
    stage->actor = opened.actor;
    return stage;
}

mover_stage *mover_open(test_gltf *model, const char *keys) {
    char text[2048];
    gltf_finish(model ? model : mover_model(), "mover.glb");
    (void)snprintf(text, sizeof text, "{'mien': 1, 'body': {'model': 'mover.glb', %s}}", keys);
    return mover_open_character(text);
}

void mover_close(mover_stage *stage) {
    test_stage_close(&(test_stage){stage->character, stage->world, stage->actor});
    free(stage);
}

void mover_step(mover_stage *stage, double seconds) {
    assert_ok(mien_world_step(stage->world, seconds));
    uint32_t count;
    const mien_event *events = mien_world_events(stage->world, &count);
    for (uint32_t i = 0; i < count && stage->event_count < MN_COUNT(stage->events); i++)
        stage->events[stage->event_count++] = events[i];
}

void mover_run(mover_stage *stage, int rate, double seconds) {
    if (rate == MOVER_ONE_STEP) mover_step(stage, seconds);
    for (test_clock clock = {.rate = rate, .total = seconds}; rate != MOVER_ONE_STEP && test_tick(&clock);)
        mover_step(stage, clock.seconds);
}

mien_play_desc mover_desc(float fade) {
    mien_play_desc desc;
    mien_play_desc_init(&desc, sizeof desc);
    desc.fade = fade;
    return desc;
}

void mover_play(mover_stage *stage, const char *clip, mien_play_desc desc) {
    assert_ok(mien_actor_play(stage->world, stage->actor, mien_name_of(clip), &desc));
}

void mover_once(mover_stage *stage, const char *clip, mien_play_desc desc) {
    assert_ok(mien_actor_once(stage->world, stage->actor, mien_name_of(clip), &desc));
}

void mover_put(mover_stage *stage, float x, float z, double degrees) {
    assert_ok(mien_actor_teleport(stage->world, stage->actor, &(mien_place){{x, 0, z}, mn_radians(degrees)}));
}

mien_prop mover_prop(mover_stage *stage, const char *interaction, mien_place place) {
    mien_prop_desc desc;
    mien_prop_desc_init(&desc, sizeof desc);
    desc.interaction = interaction;
    desc.place = place;
    mien_prop prop;
    assert_ok(mien_prop_create(stage->world, &desc, &prop, NULL));
    return prop;
}

mien_place mover_place(const mover_stage *stage) {
    mien_place place;
    assert_ok(mien_actor_place(stage->world, stage->actor, &place));
    return place;
}

mien_playback mover_playback(const mover_stage *stage) {
    mien_playback playback;
    mien_playback_init(&playback, sizeof playback);
    assert_ok(mien_actor_playback(stage->world, stage->actor, MIEN_NO_NAME, &playback));
    return playback;
}

static int32_t mover_node(const mover_stage *stage, const char *bone) {
    int32_t node = mn_skeleton_find(&mien_actor_body(stage->world, stage->actor)->model->skeleton, bone);
    assert_true(node >= 0);
    return node;
}

double mover_angle(const mover_stage *stage, const char *bone) {
    mien_quat turn = mien_actor_locals(stage->world, stage->actor, NULL)[mover_node(stage, bone)].rotation;
    return mn_degrees(mn_wrap_angle(2 * atan2f(turn.z, turn.w)));
}

mien_vec3 mover_bone(const mover_stage *stage, const char *bone) {
    mien_matrix transform;
    assert_ok(mien_actor_transform(stage->world, stage->actor, &transform));
    const mien_matrix *matrices = mien_actor_matrices(stage->world, stage->actor, NULL);
    return mn_matrix_point(&transform, mn_matrix_position(&matrices[mover_node(stage, bone)]));
}

uint32_t mover_count(const mover_stage *stage, mien_event_kind kind, mien_edge edge) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < stage->event_count; i++)
        count += stage->events[i].kind == kind && stage->events[i].edge == edge;
    return count;
}

mien_event mover_event(const mover_stage *stage, mien_event_kind kind, mien_edge edge, uint32_t nth) {
    for (uint32_t i = 0; i < stage->event_count; i++)
        if (stage->events[i].kind == kind && stage->events[i].edge == edge && !nth--) return stage->events[i];
    fail_msg("too few such events");
    return (mien_event){0};
}
