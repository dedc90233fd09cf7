/* Each public call that changes a world, with legal arguments. It may still be refused. */
#include "calls.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/scene.h"

enum { MOST_ACTORS = 40, PROP_NAMES = 6 };

static uint32_t below(fuzz_turn *t, uint32_t count) { return mn_random_below(&t->random, count); }
static bool coin(fuzz_turn *t) { return below(t, 2); }
static float unit(fuzz_turn *t) { return below(t, 4) ? mn_random_unit(&t->random) : (float)coin(t); }
static float within(fuzz_turn *t, float most) { return mn_random_range(&t->random, -most, most); }

static mien_vec3 vector(fuzz_turn *t, float most) {
    float x = within(t, most), y = fabsf(within(t, most)), z = within(t, most);
    return mn_vec3(x, y, z);
}

static mien_vec3 point(fuzz_turn *t) { return mn_world_point(t->world, vector(t, 3)); }

static mien_place place(fuzz_turn *t) {
    mien_vec3 at = vector(t, 3);
    return (mien_place){mn_world_point(t->world, mn_vec3(at.x, 0, at.z)), within(t, 3)};
}

static const char *listed_text(fuzz_turn *t, mien_list list) {
    const mien_character *mind = mien_actor_mind(t->world, t->actor), *body = mien_actor_body(t->world, t->actor);
    const mien_character *owner = mien_character_count(body, list) ? body : mind;
    return mien_character_name(owner, list, below(t, mien_character_count(owner, list)));
}

static mien_name listed(fuzz_turn *t, mien_list list) { return mien_name_of(listed_text(t, list)); }

static mien_name bone(fuzz_turn *t) {
    const mien_model *model = mien_character_model(mien_actor_body(t->world, t->actor));
    const mien_node *node = mien_model_node(model, below(t, mien_model_count(model, MIEN_MODEL_NODES)));
    return node && coin(t) ? mien_name_of(node->name) : MIEN_NO_NAME;
}

static const mien_character *character(fuzz_turn *t) {
    const mien_character *chosen = NULL;
    uint32_t seen = 0;
    for (const mn_loaded *entry = t->scene->loaded; entry; entry = entry->next)
        if (entry->character && !below(t, ++seen)) chosen = entry->character;
    return chosen;
}

/* One of the first few, whose ids are 1 and up until they are destroyed, or one that was made here. */
static mien_prop prop(fuzz_turn *t) {
    char name[16];
    (void)snprintf(name, sizeof name, "made %u", (unsigned)below(t, PROP_NAMES));
    mien_prop found = coin(t) ? mien_prop_find(t->world, name) : MIEN_NO_PROP;
    return found ? found : 1 + below(t, 8);
}

static mien_result create_actor(fuzz_turn *t) {
    static const char *const names[] = {NULL, NULL, "extra", "caf\xE9", "caf\xE8", "\"\\\n", "\xE3\x82\xBD"};
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    desc.name = names[below(t, MN_COUNT(names))];
    desc.place = place(t);
    desc.scale = coin(t) ? 1 : 0.5f + unit(t);
    mien_actor made;
    if (t->world->slot_count >= MOST_ACTORS) return MIEN_ERROR_LIMIT;
    return mien_actor_create(t->world, character(t), &desc, &made, NULL);
}

static mien_result create_prop(fuzz_turn *t) {
    char name[16];
    (void)snprintf(name, sizeof name, "made %u", (unsigned)below(t, PROP_NAMES));
    mien_prop_desc desc;
    mien_prop_desc_init(&desc, sizeof desc);
    desc.name = below(t, 4) ? name : NULL;
    desc.interaction = listed_text(t, MIEN_LIST_INTERACTIONS);
    desc.place = place(t);
    desc.trigger_radius = coin(t) ? 2 * unit(t) : 0;
    desc.trigger_uses = !below(t, 4);
    desc.radius = below(t, 4) ? 0 : 0.1f;
    desc.seconds = coin(t) ? unit(t) : 0;
    mien_prop made;
    return mien_prop_create(t->world, &desc, &made, NULL);
}

static mien_play_desc play_desc(fuzz_turn *t) {
    mien_play_desc desc;
    mien_play_desc_init(&desc, sizeof desc);
    desc.layer = listed(t, MIEN_LIST_LAYERS);
    if (coin(t)) desc.fade = unit(t);
    desc.chain = !below(t, 4);
    if (!below(t, 4)) desc.speed = within(t, 2);
    return desc;
}

/* Puts one actor back as it was a moment ago, or makes another like it. */
static mien_result restore_one_actor(fuzz_turn *t) {
    size_t size = mien_actor_snapshot_size(t->world, t->actor);
    if (!size) return MIEN_ERROR_ARGUMENT;
    void *bytes = malloc(size);
    FUZZ_REQUIRE(mien_actor_snapshot(t->world, t->actor, bytes, size) == MIEN_OK);
    FUZZ_REQUIRE(mien_world_step(t->world, (double)unit(t) / 4) == MIEN_OK);
    FUZZ_REQUIRE(mien_actor_restore(t->world, coin(t) ? t->actor : t->other, bytes, size, NULL) == MIEN_OK);
    free(bytes);
    return MIEN_OK;
}

static mien_result move_floor(fuzz_turn *t) {
    mien_box from = {mn_world_point(t->world, mn_vec3(0, -0.5f, 0)), {3, 0.5f, 3}, {0, 0, 0, 1}}, to = from;
    to.center = mn_add(from.center, vector(t, 0.1f));
    return mien_world_move_floor(t->world, &from, &to);
}

static mien_result speak(fuzz_turn *t) {
    mien_speech *speech;
    FUZZ_REQUIRE(mien_speech_create(NULL, &speech, NULL) == MIEN_OK);
    FUZZ_REQUIRE(mien_speech_add(speech, MIEN_ALPHABET_ENGLISH, "move my fish", 0, 1, NULL) == MIEN_OK);
    mien_result result = mien_actor_speak(t->world, t->actor, speech, (double)unit(t));
    mien_speech_destroy(speech);
    return result;
}

/* A step in which the host cuts one actor's motion short. */
static mien_result clip_root_motion(fuzz_turn *t) {
    mien_place delta = {0};
    FUZZ_REQUIRE(mien_world_think(t->world, (double)unit(t) / 8) == MIEN_OK);
    (void)mien_actor_root_motion(t->world, t->actor, &delta);
    delta.position = mn_scale(delta.position, unit(t));
    mien_result result = mien_actor_set_root_motion(t->world, t->actor, &delta);
    FUZZ_REQUIRE(mien_world_move(t->world) == MIEN_OK && mien_world_post_think(t->world) == MIEN_OK);
    return result;
}

static mien_result pick_details(fuzz_turn *t) {
    mien_detail_desc desc;
    mien_detail_desc_init(&desc, sizeof desc);
    desc.camera.position = mn_world_point(t->world, vector(t, 20));
    desc.budget = (float)below(t, 3);
    desc.brain_interval = 0;
    return mien_world_pick_details(t->world, &desc);
}

static mien_name action(fuzz_turn *t) {
    static const char *const names[] = {"director", "life", "life", "player", FUZZ_HOST_ACTION, ""};
    return mien_name_of(names[below(t, MN_COUNT(names))]);
}

static mien_name command(fuzz_turn *t) { return mien_name_of(coin(t) ? "forward" : coin(t) ? "left" : "run"); }

/* C leaves the order of arguments open, so a sequence repeats only with one compiler. */
#define WHO t->world, t->actor
#define NAME(list) listed(t, MIEN_LIST_##list)
#define AT(type, value) ((type[]){value}) /* NOLINT(bugprone-macro-parentheses) */
#define POINT AT(mien_vec3, point(t))
#define VECTOR(most) AT(mien_vec3, vector(t, most))
#define PLACE AT(mien_place, place(t))

#define CALLS(X) \
    X(create, create_actor(t)) \
    X(destroy, mien_actor_destroy(WHO)) \
    X(swap, mien_actor_swap(WHO, coin(t) ? character(t) : NULL, coin(t) ? character(t) : NULL, NULL)) \
    X(restore_actor, restore_one_actor(t)) \
    X(set_place, mien_actor_set_place(WHO, PLACE)) \
    X(teleport, mien_actor_teleport(WHO, PLACE)) \
    X(shift_origin, mien_world_shift_origin(t->world, VECTOR(100))) \
    X(set_action, mien_actor_set_action(WHO, action(t))) \
    X(command, mien_actor_command(WHO, command(t), unit(t))) \
    X(set_feeling, mien_actor_set_feeling(WHO, NAME(FEELINGS), unit(t))) \
    X(hold_feeling, mien_actor_hold_feeling(WHO, NAME(FEELINGS), unit(t))) \
    X(release_feeling, mien_actor_release_feeling(WHO, NAME(FEELINGS))) \
    X(stimulate, mien_actor_stimulate(WHO, NAME(STIMULI), unit(t))) \
    X(tell, mien_actor_tell(t->world, t->other, t->actor, NAME(STIMULI), unit(t))) \
    X(hold_signal, mien_actor_hold_signal(WHO, coin(t) ? NAME(CHANNELS) : NAME(REACTIONS), unit(t))) \
    X(release_signal, mien_actor_release_signal(WHO, coin(t) ? NAME(CHANNELS) : NAME(REACTIONS))) \
    X(settle, mien_actor_settle(WHO)) \
    X(set_story, mien_actor_set_story(WHO, NAME(STORY))) \
    X(set_mood, mien_actor_set_mood(WHO, within(t, 3))) \
    X(set_visitor, mien_actor_set_visitor(WHO, &(mien_transform){point(t), {0, 0, 0, 1}, {1, 1, 1}}, NULL, NULL)) \
    X(look, mien_actor_look(WHO, below(t, 4) ? POINT : NULL)) \
    X(speak, speak(t)) \
    X(speak_samples, mien_actor_speak_samples(WHO, AT(float, unit(t)), 1)) \
    X(speak_audio, mien_actor_speak_audio(WHO, (const float[]){unit(t), -1, 1, 0}, 4, 8000)) \
    X(set_feelings, mien_actor_set_feelings(WHO, AT(mien_name, NAME(FEELINGS)), AT(float, unit(t)), 1, true)) \
    X(set_expression, mien_actor_set_expression(WHO, NAME(EXPRESSIONS), 0.5f)) \
    X(track_face, mien_actor_track_face(WHO, (const float[MIEN_TRACKED_SHAPES]){unit(t)}, MIEN_TRACKED_SHAPES, \
                                        AT(mien_quat, ((mien_quat){0, 0.6f, 0, 0.8f})))) \
    X(end_tracking, mien_actor_track_face(WHO, NULL, 0, NULL)) \
    X(view_from, mien_actor_view_from(WHO, POINT, NULL)) \
    X(set_view, mien_actor_set_view(WHO, (mien_view)below(t, 2))) \
    X(play, mien_actor_play(WHO, NAME(CLIPS), AT(mien_play_desc, play_desc(t)))) \
    X(once, mien_actor_once(WHO, NAME(CLIPS), AT(mien_play_desc, play_desc(t)))) \
    X(cancel_once, mien_actor_cancel_once(WHO, NAME(LAYERS))) \
    X(release_loop, mien_actor_release_loop(WHO, NAME(LAYERS), coin(t))) \
    X(seek, mien_actor_seek(WHO, NAME(LAYERS), (double)unit(t))) \
    X(set_play_speed, mien_actor_set_play_speed(WHO, NAME(LAYERS), within(t, 2))) \
    X(set_layer_weight, mien_actor_set_layer_weight(WHO, NAME(LAYERS), unit(t), unit(t))) \
    X(set_blend, mien_actor_set_blend(WHO, mien_name_of(coin(t) ? "pace" : "plane"), within(t, 2), within(t, 2))) \
    X(set_parameter, mien_actor_set_parameter(WHO, NAME(PARAMETERS), unit(t))) \
    X(warp, mien_actor_warp(WHO, NAME(LAYERS), PLACE, NULL)) \
    X(set_root_motion, clip_root_motion(t)) \
    X(set_velocity, mien_actor_set_velocity(WHO, VECTOR(2))) \
    X(walk_to, mien_actor_walk_to(WHO, PLACE, 2 * unit(t), coin(t))) \
    X(prop_create, create_prop(t)) \
    X(prop_destroy, mien_prop_destroy(t->world, prop(t))) \
    X(prop_set_place, mien_prop_set_place(t->world, prop(t), PLACE)) \
    X(carry, mien_actor_carry(WHO, prop(t), NAME(SOCKETS), NULL)) \
    X(drop, mien_actor_drop(WHO, NAME(SOCKETS))) \
    X(prop_throw, mien_prop_throw(t->world, prop(t), VECTOR(4))) \
    X(prop_set_tag, mien_prop_set_tag(t->world, prop(t), coin(t) ? "food" : "toy", coin(t))) \
    X(set_tag, mien_actor_set_tag(WHO, coin(t) ? "person" : "pet", coin(t))) \
    X(set_liking, mien_actor_set_liking(WHO, t->other, MIEN_NO_PROP, within(t, 1))) \
    X(touch, mien_actor_touch(WHO, NAME(STIMULI), unit(t), NULL, t->other)) \
    X(reroute, mien_world_reroute(t->world, NULL, NULL)) \
    X(use, mien_actor_use(WHO, prop(t), NULL)) \
    X(leave, mien_actor_leave(WHO, coin(t))) \
    X(set_animator_weight, mien_actor_set_animator_weight(WHO, NAME(ANIMATORS), unit(t), unit(t))) \
    X(enable_animator, mien_actor_enable_animator(WHO, NAME(ANIMATORS), coin(t), unit(t))) \
    X(set_animator_target, mien_actor_set_animator_target(WHO, NAME(ANIMATORS), coin(t) ? POINT : NULL)) \
    X(set_animator_rotation, \
      mien_actor_set_animator_rotation(WHO, NAME(ANIMATORS), AT(mien_quat, mn_quat_yaw(unit(t))))) \
    X(set_wind, mien_world_set_wind(t->world, VECTOR(10))) \
    X(reset_springs, mien_actor_reset_springs(WHO)) \
    X(aim_camera, mien_actor_aim_camera(WHO, NAME(CAMERAS), within(t, 3), within(t, 1))) \
    X(fall, mien_actor_fall(WHO, VECTOR(3))) \
    X(push, mien_actor_push(WHO, bone(t), VECTOR(20), coin(t) ? POINT : NULL)) \
    X(set_muscles, mien_actor_set_muscles(WHO, bone(t), unit(t), unit(t))) \
    X(recover, mien_actor_recover(WHO, unit(t))) \
    X(get_up, mien_actor_get_up(WHO, unit(t))) \
    X(gesture, mien_actor_gesture(WHO, NAME(GESTURES), coin(t) ? POINT : NULL)) \
    X(set_expressiveness, mien_actor_set_expressiveness(WHO, unit(t))) \
    X(face, mien_actor_face(WHO, within(t, 3))) \
    X(face_point, mien_actor_face_point(WHO, coin(t) ? POINT : NULL)) \
    X(jump, mien_actor_jump(WHO, unit(t))) \
    X(pick_details, pick_details(t)) \
    X(move_floor, move_floor(t)) \
    X(set_brain_interval, mien_actor_set_brain_interval(WHO, unit(t) / 2))

#define CALL_FUNCTION(name, call) \
    static mien_result call_##name(fuzz_turn *t) { return call; }
#define CALL_ROW(name, call) {#name, call_##name},

CALLS(CALL_FUNCTION)
const fuzz_call fuzz_call_table[] = {CALLS(CALL_ROW)};
const uint32_t fuzz_call_count = MN_COUNT(fuzz_call_table);
