/* Animators: procedural changes to the animated pose, such as foot IK and look-at.
 * Uses: sockets, face, playback, locomotion. */
#include "core/scene.h"
#include "features/animators/animators.h"
#include "features/animators/planting.h"

static void *animators_stack_state(const mn_actor *actor) {
    return (mn_stack_clock *)actor->features[MN_FEATURE_ANIMATORS] + 1;
}

mn_animator_state *mn_actor_animator(const mn_actor *actor, uint32_t index) {
    const mn_animators *stack = mn_actor_data(actor, MN_FEATURE_ANIMATORS);
    return mn_animator_state_of(&stack->items[index], animators_stack_state(actor));
}

static bool animators_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *json = mn_body_entries(load, character, content, "animators");
    const mn_animators *stack =
        json ? mn_animators_read(load, character, json, &character->lists[MIEN_LIST_ANIMATORS]) : NULL;
    if (!stack) return mn_load_ok(load);
    for (uint32_t i = 0; character->features[MN_FEATURE_LOCOMOTION] && i < stack->count; i++)
        if (stack->items[i].kind == MN_ANIMATOR_FEET &&
            !mn_planting_read(load, character, (mn_feet *)&stack->items[i].as.feet))
            return false;
    character->features[MN_FEATURE_ANIMATORS] = stack;
    character->state_sizes[MN_FEATURE_ANIMATORS] = sizeof(mn_stack_clock) + stack->state_size;
    character->scratch_sizes[MN_FEATURE_ANIMATORS] = stack->scratch_size;
    return true;
}

static void animators_init(mn_actor *actor) {
    ((mn_stack_clock *)actor->features[MN_FEATURE_ANIMATORS])->time = actor->world->time;
    mn_animators_init(mn_actor_data(actor, MN_FEATURE_ANIMATORS), animators_stack_state(actor));
}

static void animators_post_think(mn_actor *actor, const mn_step *step) {
    mn_stack_clock *clock = actor->features[MN_FEATURE_ANIMATORS];
    double now = step->start + step->seconds;
    /* After time spent at a lower level of detail, its history is stale. */
    bool restart = fabs(step->start - clock->time) > 1e-6 || (!clock->seasoned && step->seconds == 0);
    mn_animators_run(mn_actor_data(actor, MN_FEATURE_ANIMATORS), animators_stack_state(actor), actor, step,
                     now > clock->time ? (float)(now - clock->time) : 0, restart);
    *clock = (mn_stack_clock){now, clock->seasoned || step->seconds > 0};
}

static void animators_teleport(mn_actor *actor, mien_place from, mien_place to) {
    mn_animators_teleport(mn_actor_data(actor, MN_FEATURE_ANIMATORS), animators_stack_state(actor), from, to);
}

/* Only what the host has changed is saved, so that an edit of the file shows on reload. */
static void animators_save(const mn_actor *actor, mn_writer *writer) {
    const mn_animators *stack = mn_actor_data(actor, MN_FEATURE_ANIMATORS);
    for (uint32_t i = 0; i < stack->count; i++) {
        const mn_animator_state *state = mn_actor_animator(actor, i);
        mn_write_object(writer, actor->body->lists[MIEN_LIST_ANIMATORS].texts[i]);
        if (state->weight != stack->items[i].weight) mn_write_float(writer, "weight", state->weight);
        if (state->enabled != stack->items[i].enabled) mn_write_bool(writer, "enabled", state->enabled);
        if (state->has_target) mn_write_vec3(writer, "target", state->target);
        const mn_aim_state *aim = (const mn_aim_state *)(state + 1);
        if (stack->items[i].kind == MN_ANIMATOR_IK && aim->has_rotation)
            mn_write_quat(writer, "rotation", aim->rotation);
        float left = fabsf((state->enabled ? state->weight : 0) - state->shown);
        if (left > 0) {
            mn_write_float(writer, "shown", state->shown);
            mn_write_float(writer, "fade", left / state->rate);
        }
        mn_write_end(writer);
    }
}

static bool animators_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    MN_JSON_EACH(member, saved) {
        int32_t index = mn_saved_listed(load, actor, member, MIEN_LIST_ANIMATORS, "animator");
        if (index < 0) continue;
        mn_animator_state *state = mn_actor_animator(actor, (uint32_t)index);
        state->weight = mn_saturate(mn_get_float(member, "weight", state->weight));
        state->enabled = mn_get_bool(member, "enabled", state->enabled);
        state->has_target = mn_json_get(member, "target") != NULL;
        state->target = mn_get_vec3(member, "target", mn_vec3(0, 0, 0));
        state->shown = mn_saturate(mn_get_float(member, "shown", 0));
        mn_animator_fade(state, mn_clamp(mn_get_float(member, "fade", 0), 0, 1e9f));
        if (!mn_vec3_sane(state->target)) return false;
        const mn_json *rotation = mn_json_get(member, "rotation");
        float q[4];
        for (uint32_t i = 0; i < 4; i++) q[i] = (float)mn_json_number(mn_json_at(rotation, i), 0);
        const mn_animators *stack = mn_actor_data(actor, MN_FEATURE_ANIMATORS);
        if (rotation && stack->items[index].kind == MN_ANIMATOR_IK &&
            !mn_reach_set_rotation(state, &(mien_quat){q[0], q[1], q[2], q[3]}))
            return false;
    }
    return true;
}

typedef struct animator_cue {
    mien_name name;
    mien_vec3 target;
    mien_quat rotation;
    float weight, fade; /* The weight is below 0 if it stays. */
    bool switches, enabled, retargets, has_target, turns, has_rotation;
} animator_cue;

static const void *animators_read_cue(mn_load *load, const mn_cue_context *context) {
    const mn_json *json = context->value, *target = mn_json_get(json, "target");
    int32_t index = mn_cue_listed(load, context, MIEN_LIST_ANIMATORS, "animator");
    animator_cue *cue = index < 0 ? NULL : MN_KEEP(load, 1, animator_cue);
    if (!cue) return NULL;
    const mn_animators *stack = context->body->features[MN_FEATURE_ANIMATORS];
    if (target && !mn_animator_has_target(&stack->items[index])) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, target->where, "only a look_at or an ik has a target");
        return NULL;
    }
    const mn_json *rotation = mn_json_get(json, "rotation");
    if (rotation && stack->items[index].kind != MN_ANIMATOR_IK) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, rotation->where, "only an ik has a rotation");
        return NULL;
    }
    *cue = (animator_cue){.name = mien_name_of(mn_get_string(json, "name", NULL)),
                          .target = mn_json_vec3(target, mn_vec3(0, 0, 0)),
                          .weight = mn_get_float(json, "weight", -1),
                          .fade = mn_field_float(json, "fade"),
                          .switches = mn_json_get(json, "enabled") != NULL,
                          .enabled = mn_get_bool(json, "enabled", true),
                          .rotation = mn_quat_euler(mn_scale(mn_json_vec3(rotation, mn_vec3(0, 0, 0)), mn_radians(1))),
                          .turns = rotation != NULL,
                          .has_rotation = mn_json_is(rotation, MN_JSON_ARRAY),
                          .retargets = target != NULL,
                          .has_target = mn_json_is(target, MN_JSON_ARRAY)};
    return cue;
}

static void animators_apply_cue(mien_scene *scene, mien_actor actor, const void *data) {
    const animator_cue *cue = data;
    if (cue->weight >= 0) mien_actor_set_animator_weight(scene->world, actor, cue->name, cue->weight, cue->fade);
    if (cue->switches) mien_actor_enable_animator(scene->world, actor, cue->name, cue->enabled, cue->fade);
    if (cue->turns)
        mien_actor_set_animator_rotation(scene->world, actor, cue->name, cue->has_rotation ? &cue->rotation : NULL);
    mien_vec3 target = mn_world_point(scene->world, cue->target);
    if (cue->retargets)
        mien_actor_set_animator_target(scene->world, actor, cue->name, cue->has_target ? &target : NULL);
}

static const mn_verb animators_verbs[] = {{"animator", animators_read_cue, animators_apply_cue, false}, {0}};

static void animators_shift(mn_actor *actor, mien_vec3 by) {
    mn_animators_teleport(mn_actor_data(actor, MN_FEATURE_ANIMATORS), animators_stack_state(actor),
                          (mien_place){{0, 0, 0}, 0}, (mien_place){by, 0});
    for (uint32_t i = 0; i < actor->body->lists[MIEN_LIST_ANIMATORS].count; i++)
        if (mn_actor_animator(actor, i)->has_target) mn_shift(&mn_actor_animator(actor, i)->target, by);
}

const mn_feature mn_feature_animators = {.name = "animators",
                                         .full_detail_only = true,
                                         .read = animators_read,
                                         .init = animators_init,
                                         .post_think = animators_post_think,
                                         .teleport = animators_teleport,
                                         .draw = mn_animators_draw,
                                         .shift = animators_shift,
                                         .save = animators_save,
                                         .restore = animators_restore,
                                         .verbs = animators_verbs};
