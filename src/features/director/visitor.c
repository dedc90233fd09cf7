/* A scripted visitor is a function of time alone: it knows nothing of what the character does. */
#include "features/director/visitor.h"

#include "content/format.h"
#include "features/director/director.h"
#include "pose/raw_clip.h"

/* Seconds that the hands take to get to a gesture's first posture, and back from its last. */
#define VISITOR_REACH 0.35f

typedef struct visitor_act {
    const mn_gesture *gesture;
    float size, tempo;
    bool mirror;
} visitor_act;

struct mn_visitor_script {
    float *key_times, *act_times;
    mn_visitor_pose *keys;
    visitor_act *acts;
    uint32_t key_count, act_count;
    float sway;
};

mn_tracking mn_tracking_at(const mn_tracking *postures, uint32_t count, float index) {
    index = mn_clamp(index, 0, (float)(count - 1));
    uint32_t before = (uint32_t)index;
    return mn_tracking_mix(&postures[before], &postures[before + (before + 1 < count)], index - (float)before);
}

mn_tracking mn_tracking_mirror(const mn_tracking *posture) {
    mn_tracking mirrored = {{posture->points[MN_HEAD], posture->points[MN_RIGHT_HAND], posture->points[MN_LEFT_HAND]}};
    for (int i = 0; i < MN_TRACKED; i++) mirrored.points[i].x = -mirrored.points[i].x;
    return mirrored;
}

mn_visitor_pose mn_visitor_pose_default(void) {
    return (mn_visitor_pose){{0, 1.5f, 2}, {0, 0.7f, 0}, {{0.24f, -0.62f, 0.1f}, {-0.24f, -0.62f, 0.1f}}};
}

mn_visitor_pose mn_visitor_pose_read(const mn_json *object, mn_visitor_pose before) {
    return (mn_visitor_pose){
        mn_get_vec3(object, "head", before.head),
        mn_get_vec3(object, "look", before.look),
        {mn_get_vec3(object, "left", before.hands[0]), mn_get_vec3(object, "right", before.hands[1])}};
}

static mien_vec3 visitor_gaze(const mn_visitor_pose *pose) {
    return mn_normalize(mn_sub(pose->look, pose->head), mn_vec3(0, 0, 1));
}

mn_visitor mn_visitor_from_pose(const mn_visitor_pose *pose) {
    mn_visitor visitor = {{{pose->head}}, visitor_gaze(pose), 1};
    float yaw = mn_atan2f(visitor.gaze.x, visitor.gaze.z);
    for (int i = 0; i < 2; i++)
        visitor.posture.points[MN_LEFT_HAND + i] = mn_add(pose->head, mn_turn(yaw, pose->hands[i]));
    return visitor;
}

static float *read_rising_times(mn_load *load, const mn_json *list) {
    float *times = MN_KEEP(load, mn_json_count(list), float);
    for (uint32_t i = 0; times && i < mn_json_count(list); i++) {
        times[i] = mn_get_float(&list->items[i], "at", 0);
        if (i && times[i] <= times[i - 1]) {
            mn_load_fail(load, MIEN_ERROR_CONTENT, list->items[i].where,
                         "\"at\" must be later than in the entry before");
            return NULL;
        }
    }
    return times;
}

static bool read_visitor_act(mn_load *load, const mn_json *entry, const mn_director *director, visitor_act *act) {
    const mn_json *name = mn_json_require(load, entry, "gesture");
    if (!name) return false;
    if (!director) return mn_fail(load, name->where, "a gesture needs an actor with a director");
    int32_t index = mn_names_require(load, &director->gesture_names, name->as.string, "gesture", name->where);
    if (index < 0) return false;
    *act = (visitor_act){&director->gestures[index], mn_field_float(entry, "size"), mn_field_float(entry, "tempo"),
                         mn_field_bool(entry, "mirror")};
    return true;
}

const mn_visitor_script *mn_visitor_script_read(mn_load *load, const mn_json *section, const mn_director *director) {
    const mn_json *keys = mn_json_require(load, section, "keys"), *acts = mn_json_get(section, "gestures");
    mn_visitor_script *script = keys ? MN_KEEP(load, 1, mn_visitor_script) : NULL;
    if (!script) return NULL;
    script->key_times = read_rising_times(load, keys);
    script->act_times = read_rising_times(load, acts);
    script->keys = MN_KEEP(load, mn_json_count(keys), mn_visitor_pose);
    script->acts = MN_KEEP(load, mn_json_count(acts), visitor_act);
    script->sway = mn_field_float(section, "sway");
    if (!script->key_times || !script->act_times || !script->keys || !script->acts) return NULL;
    mn_visitor_pose pose = mn_visitor_pose_default();
    MN_JSON_EACH(key, keys) script->keys[script->key_count++] = pose = mn_visitor_pose_read(key, pose);
    MN_JSON_EACH(entry, acts) {
        if (!read_visitor_act(load, entry, director, &script->acts[script->act_count++])) return NULL;
    }
    return script;
}

static mn_visitor_pose visitor_keyed_pose(const mn_visitor_script *script, double time) {
    uint32_t key = mn_key_before(script->key_times, script->key_count, time);
    if (key + 1 == script->key_count) return script->keys[key];
    const mn_visitor_pose *a = &script->keys[key], *b = a + 1;
    const float *times = script->key_times + key;
    float t = mn_smoothstep(mn_saturate((float)(time - (double)times[0]) / (times[1] - times[0])));
    return (mn_visitor_pose){mn_mix(a->head, b->head, t),
                             mn_mix(a->look, b->look, t),
                             {mn_mix(a->hands[0], b->hands[0], t), mn_mix(a->hands[1], b->hands[1], t)}};
}

/* Moves each part as the gesture moves it from its first posture. */
static void visitor_perform(const visitor_act *act, float since, mn_visitor_pose *pose) {
    const mn_gesture *gesture = act->gesture;
    float length = gesture->duration / act->tempo;
    float weight = mn_smoothstep(mn_saturate(1 + mn_min(since, length - since) / VISITOR_REACH));
    if (weight == 0) return;
    mn_tracking first = gesture->postures[0];
    mn_tracking now =
        mn_tracking_at(gesture->postures, MN_GESTURE_POSTURES, since / length * (MN_GESTURE_POSTURES - 1));
    if (act->mirror) first = mn_tracking_mirror(&first), now = mn_tracking_mirror(&now);
    mien_vec3 gaze = visitor_gaze(pose), nod = mn_sub(now.points[MN_HEAD], first.points[MN_HEAD]);
    pose->head = mn_add_scaled(pose->head, mn_turn(mn_atan2f(gaze.x, gaze.z), nod), weight * act->size);
    for (int i = 0; i < 2; i++) {
        mien_vec3 moved = mn_sub(mn_sub(now.points[MN_LEFT_HAND + i], first.points[MN_LEFT_HAND + i]), nod);
        pose->hands[i] = mn_add_scaled(pose->hands[i], moved, weight * act->size);
    }
}

static mien_vec3 visitor_sway(double time, double phase, float size) {
    return mn_scale(mn_vec3((float)mn_sin(1.1 * time + phase), 0.5f * (float)mn_sin(1.7 * time + 2 * phase),
                            (float)mn_sin(0.7 * time + 3 * phase)),
                    size);
}

mn_visitor mn_visitor_script_at(const mn_visitor_script *script, double time) {
    mn_visitor_pose pose = visitor_keyed_pose(script, time);
    if (script->act_count) {
        uint32_t last = mn_key_before(script->act_times, script->act_count, time + (double)VISITOR_REACH);
        for (uint32_t i = last ? last - 1 : 0; i <= last; i++)
            visitor_perform(&script->acts[i], (float)(time - (double)script->act_times[i]), &pose);
    }
    pose.head = mn_add(pose.head, visitor_sway(time, 0, script->sway));
    for (int i = 0; i < 2; i++) pose.hands[i] = mn_add(pose.hands[i], visitor_sway(time, 1 + i, script->sway));
    return mn_visitor_from_pose(&pose);
}
