/* Reads `body.posture`. */
#include "features/locomotion/locomotion.h"
#include "features/posture/posture.h"

static mn_hand_place posture_read_hand(const mn_json *json) {
    if (!json) return (mn_hand_place){0};
    return (mn_hand_place){.part = (mn_body_part)mn_field_keyword(json, "on"),
                           .at = mn_field_vec3(json, "at"),
                           .out = mn_field_vec3(json, "out"),
                           .elbow = mn_normalize(mn_field_vec3(json, "elbow"), mn_vec3(0, -1, 0)),
                           .fingers = mn_normalize(mn_field_vec3(json, "fingers"), mn_vec3(0, 0, 0)),
                           .palm = mn_normalize(mn_field_vec3(json, "palm"), mn_vec3(-1, 0, 0)),
                           .grip = mn_field_float(json, "grip"),
                           .point = mn_field_bool(json, "point"),
                           .used = true};
}

static bool posture_read_stances(mn_load *load, const mn_json *map, mn_body_language *body) {
    if (mn_json_count(map) > MN_MOST_STANCES)
        return mn_fail(load, map->where, "a body may have at most %d ways to hold its arms", MN_MOST_STANCES);
    mn_arm_stance *stance = MN_KEEP(load, mn_json_count(map), mn_arm_stance);
    if (!stance) return false;
    body->stances = stance;
    MN_JSON_EACH(item, map) {
        for (int side = 0; side < 2; side++) {
            const mn_json *own = mn_json_get(item, side ? "right" : "left");
            stance->hands[side] = posture_read_hand(own ? own : mn_json_get(item, "both"));
        }
        stance++->walking = mn_field_bool(item, "walking");
    }
    return mn_json_keys(load, map, &body->stance_names);
}

static int32_t posture_read_arms(mn_load *load, const mn_body_language *body, const mn_json *json, int32_t fallback) {
    const mn_json *name = mn_json_get(json, "arms");
    return name ? mn_names_require(load, &body->stance_names, name->as.string, "way to hold the arms", name->where)
                : fallback;
}

static bool posture_read_gesture(mn_load *load, const mn_body_language *body, const mn_json *json,
                                 mn_body_gesture *gesture) {
    const mn_json *list = mn_json_require(load, json, "keys"), *fidget = mn_json_get(json, "fidget");
    mn_gesture_key *key =
        list && mn_json_require(load, json, "seconds") ? MN_KEEP(load, list->count + 2, mn_gesture_key) : NULL;
    if (!key) return false;
    *gesture = (mn_body_gesture){.keys = key,
                                 .key_count = list->count + 2,
                                 .seconds = mn_get_float(json, "seconds", 0),
                                 .fidget = fidget ? mn_field_float(fidget, "always") : 0,
                                 .beat = mn_field_bool(json, "beat"),
                                 .fidgets = fidget != NULL};
    for (int i = 0; i < MN_BODY_CHANNELS; i++) gesture->suits[i] = mn_get_float(fidget, mn_body_channel_names[i], 0);
    int32_t stance = posture_read_arms(load, body, json, -1);
    MN_JSON_EACH(item, list) {
        if (!mn_json_require(load, item, "at")) return false;
        key++;
        key->time = mn_get_float(item, "at", 0);
        if (!(key->time > key[-1].time && key->time < gesture->seconds))
            return mn_fail(load, item->where, "keys must be in order of time, after 0 and before \"seconds\"");
        key->stance = posture_read_arms(load, body, item, stance);
        for (int side = 0; key->stance >= 0 && side < 2; side++)
            gesture->hands |= (uint8_t)(body->stances[key->stance].hands[side].used << side);
        for (int i = 0; i < MN_BODY_SHAPE_COUNT; i++) key->shape[i] = mn_get_float(item, mn_body_channel_names[i], 0);
    }
    key[1] = (mn_gesture_key){.time = gesture->seconds, .stance = -1};
    return mn_load_ok(load);
}

static bool posture_read_gestures(mn_load *load, const mn_json *map, mn_body_language *body) {
    if (mn_json_count(map) >= UINT16_MAX) return mn_fail(load, map->where, "there are too many gestures");
    mn_body_gesture *gesture = MN_KEEP(load, mn_json_count(map), mn_body_gesture);
    if (!gesture) return false;
    body->gestures = gesture;
    MN_JSON_EACH(item, map)
        if (!posture_read_gesture(load, body, item, gesture++)) return false;
    return mn_json_keys(load, map, &body->gesture_names);
}

/* Lists the clips that leave its limbs free, and picks its idle and its walk from them. */
static bool posture_read_clips(mn_load *load, const mien_character *character, mn_body_language *body,
                               mn_posture_fit *fit) {
    const mn_playback *playback = character->features[MN_FEATURE_PLAYBACK];
    const mn_locomotion *locomotion = character->features[MN_FEATURE_LOCOMOTION];
    const mn_json *over = mn_json_get(fit->section, "over");
    uint32_t gaits = locomotion ? locomotion->blend.count : 0;
    body->easy = MN_KEEP(load, gaits + mn_json_count(over) + 1, const mn_keyframes *);
    if (!body->easy) return false;
    for (uint32_t i = 0; i < gaits; i++) body->easy[body->easy_count++] = locomotion->blend.members[i].clip->frames;
    fit->idle = locomotion ? locomotion->blend.members[locomotion->idle].clip
                           : mn_playback_playable(playback, playback->layers[playback->main_layer].first.source)->clip;
    if (fit->idle && !locomotion) body->easy[body->easy_count++] = fit->idle->frames;
    MN_JSON_EACH(name, over) {
        int32_t clip = mn_playback_require_clip(load, playback, name);
        if (clip < 0) return false;
        body->easy[body->easy_count++] = playback->clips[clip].frames;
        if (!fit->idle) fit->idle = &playback->clips[clip];
    }
    fit->walk = locomotion ? locomotion->blend.members[0].clip : fit->idle;
    return true;
}

mn_body_language *mn_body_language_read(mn_load *load, const mn_json *section) {
    mn_body_language *body = MN_KEEP(load, 1, mn_body_language);
    if (!body) return NULL;
    body->expressiveness = mn_field_float(section, "expressiveness");
    body->restlessness = mn_field_float(section, "restlessness");
    bool read = posture_read_stances(load, mn_json_get(section, "arms"), body) &&
                posture_read_gestures(load, mn_json_get(section, "gestures"), body);
    return read ? body : NULL;
}

bool mn_body_language_fit(mn_load *load, const mien_character *character, const mn_json *section,
                          mn_body_language *body) {
    body->feet = -1;
    mn_posture_fit fit = {.model = character->model, .section = section};
    const mn_animators *stack = character->features[MN_FEATURE_ANIMATORS];
    for (uint32_t i = 0; stack && i < stack->count && !fit.feet; i++) {
        if (stack->items[i].kind != MN_ANIMATOR_FEET) continue;
        fit.feet = &stack->items[i].as.feet;
        body->feet = fit.feet->pelvis < 0 ? -1 : (int32_t)i;
    }
    return posture_read_clips(load, character, body, &fit) && mn_posture_rig_fit(load, &fit, &body->rig);
}
