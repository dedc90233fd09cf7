/* Face tracking. The weights hold the face's channels, so they reach any body. A model that has ARKit's shapes as
 * morphs also gets them as they are. The head turns before the springs run, so hair feels it. Uses: face, bindings. */
#include "features/tracking/tracking.h"

#include "base/lanes.h"
#include "core/verbs.h"
#include "features/bindings/actor.h"
#include "pose/ik.h"

#include <string.h>

#define TRACKED_NECK_SHARE 0.35f
#define TRACKED_HEAD_FADE 0.2f /* Seconds in which the head is taken over, or given back. */

typedef struct tracked_body {
    int32_t morphs[MIEN_TRACKED_SHAPES]; /* Among the model's names, or -1. */
    int32_t neck, head;                  /* Or -1. */
    uint32_t weight_count;               /* In each actor's state: all, or none if it has no such morph. */
    bool presets_rest;                   /* A VRM that has the shapes too, to which its presets would add. */
} tracked_body;

MN_FLAT_BEGIN
typedef struct tracked_state {
    mien_quat head; /* In the character's axes. */
    float presence; /* Of that turn, 0 to 1. */
    uint16_t has_face, has_head;
    float weights[];
} tracked_state;
MN_FLAT_END

static bool tracking_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mien_model *model = character->model;
    (void)content;
    if (!model) return true;
    tracked_body *body = MN_KEEP(load, 1, tracked_body);
    mn_names loose = {0};
    uint32_t found = 0;
    if (!body) return false;
    for (int i = 0; i < MIEN_TRACKED_SHAPES; i++) {
        body->morphs[i] =
            model->morphs.names.count ? mn_find_morph_loosely(load, model, &loose, mn_tracked_shapes[i]) : -1;
        found += body->morphs[i] >= 0;
    }
    body->weight_count = found ? MIEN_TRACKED_SHAPES : 0;
    body->presets_rest = model->vrm && 2 * found > MIEN_TRACKED_SHAPES;
    body->head = character->eyes ? character->eyes->head : model->humanoid.nodes[MN_BONE_HEAD];
    body->neck = model->humanoid.nodes[MN_BONE_NECK];
    if (body->neck < 0 || body->head < 0 || body->neck == body->head ||
        !mn_skeleton_within(&model->skeleton, (uint32_t)body->head, (uint32_t)body->neck))
        body->neck = -1;
    if (!found && body->head < 0) return mn_load_ok(load);
    character->features[MN_FEATURE_TRACKING] = body;
    character->state_sizes[MN_FEATURE_TRACKING] = sizeof(tracked_state) + body->weight_count * sizeof(float);
    return mn_load_ok(load);
}

/* `turn` is in model space at rest. The bone's animation gives way to it. */
static void tracking_turn_bone(const mn_pose *pose, int32_t node, mien_quat turn, float presence) {
    const mn_skeleton *skeleton = pose->skeleton;
    mien_transform turned = skeleton->rest[node];
    mien_matrix above =
        skeleton->parents[node] < 0 ? mn_matrix_identity() : skeleton->rest_matrices[skeleton->parents[node]];
    mn_local_turn(&turned, &above, turn);
    pose->locals[node].rotation = mn_quat_nlerp(pose->locals[node].rotation, turned.rotation, mn_smoothstep(presence));
}

MN_NEVER_INLINE void tracking_show(mn_actor *actor, const mn_step *step, tracked_state *state) {
    const tracked_body *body = mn_actor_data(actor, MN_FEATURE_TRACKING);
    const mn_morphs *morphs = &actor->body->model->morphs;
    for (uint32_t i = 0; state->has_face && i < body->weight_count; i++) {
        mn_span span = body->morphs[i] < 0 ? (mn_span){0, 0} : morphs->by_name[body->morphs[i]];
        for (uint32_t slot = 0; slot < span.count; slot++)
            actor->weights[morphs->slots[span.first + slot]] = state->weights[i];
    }
    state->presence = mn_approach(state->presence, state->has_head, (float)step->seconds / TRACKED_HEAD_FADE);
    if (state->presence == 0 || body->head < 0) return;
    mien_vec3 turn = mn_turn(-actor->body->model->facing, mn_quat_log(state->head));
    float neck = body->neck < 0 ? 0 : TRACKED_NECK_SHARE;
    if (body->neck >= 0)
        tracking_turn_bone(&actor->pose, body->neck, mn_quat_exp(mn_scale(turn, neck)), state->presence);
    tracking_turn_bone(&actor->pose, body->head, mn_quat_exp(mn_scale(turn, 1 - neck)), state->presence);
    mn_pose_compose_branch(&actor->pose, (uint32_t)(body->neck < 0 ? body->head : body->neck));
}

static void tracking_post_think(mn_actor *actor, const mn_step *step) {
    tracked_state *state = actor->features[MN_FEATURE_TRACKING];
    if (state->has_face || state->has_head || state->presence > 0) tracking_show(actor, step, state);
}

static mien_quat tracking_shortest(mien_quat turn) {
    return mn_quat_normalize(mn_quat_scale(turn, turn.w < 0 ? -1 : 1));
}

mien_result mien_actor_track_face(mien_world *world, mien_actor actor, const float *weights, uint32_t count,
                                  const mien_quat *head) {
    mn_actor *found = mn_actor_get(world, actor);
    float clean[MIEN_TRACKED_SHAPES] = {0};
    if (!found || (count && (count != MIEN_TRACKED_SHAPES || !weights)) ||
        (head && !mn_sane(mn_quat_dot(*head, *head))))
        return MIEN_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < count; i++) {
        if (!mn_sane(weights[i])) return MIEN_ERROR_ARGUMENT;
        clean[i] = mn_saturate(weights[i]);
    }
    const tracked_body *body = mn_actor_data(found, MN_FEATURE_TRACKING);
    bool has_channels = mn_track_channels(found, count ? clean : NULL, body && body->presets_rest);
    if (!body) return has_channels ? MIEN_OK : MIEN_ERROR_NOT_FOUND;
    tracked_state *state = found->features[MN_FEATURE_TRACKING];
    memcpy(state->weights, clean, body->weight_count * sizeof *clean);
    state->has_face = count > 0;
    state->has_head = head != NULL;
    if (head) state->head = tracking_shortest(*head);
    return MIEN_OK;
}

static void tracking_save(const mn_actor *actor, mn_writer *writer) {
    const tracked_body *body = mn_actor_data(actor, MN_FEATURE_TRACKING);
    const tracked_state *state = actor->features[MN_FEATURE_TRACKING];
    if (state->has_head)
        mn_write_floats(writer, "head", (const float[]){state->head.x, state->head.y, state->head.z, state->head.w}, 4);
    if (!state->has_face || !body->weight_count) return;
    mn_write_object(writer, "shapes");
    for (int i = 0; i < MIEN_TRACKED_SHAPES; i++)
        if (state->weights[i] > 0) mn_write_float(writer, mn_tracked_shapes[i], state->weights[i]);
    mn_write_end(writer);
}

static bool tracking_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    const tracked_body *body = mn_actor_data(actor, MN_FEATURE_TRACKING);
    tracked_state *state = actor->features[MN_FEATURE_TRACKING];
    const mn_json *head = mn_json_get(saved, "head"), *shapes = mn_json_get(saved, "shapes");
    float parts[4];
    (void)load;
    for (uint32_t i = 0; i < 4; i++)
        parts[i] = mn_sane(mn_json_number(mn_json_at(head, i), 0)) ? (float)mn_json_number(mn_json_at(head, i), 0) : 0;
    if (head) state->head = tracking_shortest((mien_quat){parts[0], parts[1], parts[2], parts[3]});
    state->presence = state->has_head = head != NULL;
    state->has_face = shapes != NULL;
    for (uint32_t i = 0; i < body->weight_count; i++)
        state->weights[i] = mn_saturate(mn_get_float(shapes, mn_tracked_shapes[i], 0));
    return true;
}

static void tracking_settle(mn_actor *actor) {
    tracked_state *state = actor->features[MN_FEATURE_TRACKING];
    state->presence = state->has_head;
}

typedef struct track_cue {
    float weights[MIEN_TRACKED_SHAPES];
    mien_quat head;
    bool has_face, has_head;
} track_cue;

static const void *read_track_cue(mn_load *load, const mn_cue_context *context) {
    const mn_json *shapes = mn_json_get(context->value, "shapes"), *head = mn_json_get(context->value, "head");
    track_cue *cue = mn_refuse_true(load, context->value) ? MN_KEEP(load, 1, track_cue) : NULL;
    if (!cue) return NULL;
    MN_JSON_EACH(member, shapes) {
        int i = 0;
        while (i < MIEN_TRACKED_SHAPES && strcmp(mn_tracked_shapes[i], member->key) != 0) i++;
        if (i == MIEN_TRACKED_SHAPES) {
            mn_fail_unknown(load, mn_tracked_shapes, MIEN_TRACKED_SHAPES, member->key, "blend shape",
                            mn_json_key_where(member));
            return NULL;
        }
        cue->weights[i] = (float)mn_json_number(member, 0);
    }
    cue->head = mn_quat_euler(mn_scale(mn_json_vec3(head, mn_vec3(0, 0, 0)), mn_radians(1)));
    cue->has_face = shapes != NULL;
    cue->has_head = head != NULL;
    return cue;
}

static void apply_track_cue(mien_scene *scene, mien_actor actor, const void *data) {
    const track_cue *cue = data;
    (void)mien_actor_track_face(scene->world, actor, cue->weights, cue->has_face ? MIEN_TRACKED_SHAPES : 0,
                                cue->has_head ? &cue->head : NULL);
}

static const mn_verb tracking_verbs[] = {{"track", read_track_cue, apply_track_cue, false}, {0}};

const mn_feature mn_feature_tracking = {.name = "tracking",
                                        .read = tracking_read,
                                        .post_think = tracking_post_think,
                                        .signals = {.settle = tracking_settle},
                                        .save = tracking_save,
                                        .restore = tracking_restore,
                                        .verbs = tracking_verbs};
