/* Feet on the ground. Clips are made on a flat floor, so each foot keeps the height that it has above that floor, but
 * above the ground that is under it. */
#include "base/lanes.h"
#include "base/twice.h"
#include "features/animators/legs.h"
#include "features/animators/planting.h"

/* In lengths of the leg, and seconds. */
static const float feet_lock_lift = 0.025f, feet_free_lift = 0.05f, feet_lock_speed = 1.0f, feet_most_drift = 0.2f;
static const float feet_aloft_gap = 0.02f, feet_level_speed = 0.05f, feet_longest_hover = 0.2f;
static const float feet_slight = 1e-4f; /* A move that is not worth making. */

size_t mn_feet_scratch_size(const mn_feet *feet) { return feet->leg_count * sizeof(mn_leg_goal); }

/* A foot locks when it is low and slow, and stays where it is until it lifts or is left too far behind. What it had
 * drifted from the animation then eases out. `size` is the leg's length in the world, and `lift` in those lengths. */
static void feet_lock(mn_foot_state *foot, mien_vec3 sole, float lift, float size, float seconds, float kept) {
    float moved_x = sole.x - foot->sole.x, moved_z = sole.z - foot->sole.z;
    /* A walk may have left it further out than this would. */
    float most = feet_most_drift * size, before = foot->drift_x * foot->drift_x + foot->drift_z * foot->drift_z;
    if (before > 1.01f * most * most) foot->locked = false;
    if (foot->locked && lift < feet_free_lift) {
        foot->drift_x -= moved_x;
        foot->drift_z -= moved_z;
    } else {
        foot->drift_x *= kept;
        foot->drift_z *= kept;
    }
    float drift = sqrtf(foot->drift_x * foot->drift_x + foot->drift_z * foot->drift_z);
    if (drift > most && foot->locked) {
        foot->drift_x *= most / drift;
        foot->drift_z *= most / drift;
    }
    float slow = feet_lock_speed * size * seconds;
    if (foot->locked)
        foot->locked = lift < feet_free_lift && drift <= most;
    else
        foot->locked =
            lift < feet_lock_lift && drift < 0.1f * most && moved_x * moved_x + moved_z * moved_z < slow * slow;
}

/* How far the ground under the toe stands above the plane of that under the ankle. */
static float feet_toe_rise(const mn_animator_context *context, const mn_leg *leg, const mien_hit *under, float reach) {
    const mien_matrix *ankle = &context->pose->matrices[leg->chain.bones[leg->chain.count - 1]];
    mien_vec3 toe = mn_animator_direction_to_world(context, mn_matrix_vector(ankle, leg->toe));
    toe.y = 0;
    mien_hit ahead;
    if (!mn_animator_raycast_ground(context, mn_add_scaled(under->point, toe, context->scale), reach, &ahead)) return 0;
    return mn_clamp(mn_dot(mn_sub(ahead.point, under->point), under->normal) / under->normal.y, 0, reach);
}

/* The ground's height is followed exactly along a slope; only a jump in it, as at a stair, is eased. */
static bool feet_find_ground(mn_foot_state *foot, const mn_animator_context *context, const mn_leg *leg, float kept,
                             bool aloft) {
    mien_vec3 at = {foot->sole.x + foot->drift_x, foot->sole.y, foot->sole.z + foot->drift_z};
    mien_hit hit;
    float reach = leg->reach * context->scale;
    bool found = !aloft && mn_animator_raycast_ground(context, at, reach, &hit);
    if (!found || !(hit.normal.y > 0.5f) || !(mn_dot(hit.normal, hit.normal) < 2)) hit.normal = mn_vec3(0, 1, 0);
    if (found && !foot->locked) foot->toe_rise = feet_toe_rise(context, leg, &hit, reach / 2);
    if (found) at.y = hit.point.y + foot->toe_rise;
    mien_vec3 across = mn_add(foot->normal, hit.normal);
    float jump = mn_dot(mn_sub(at, foot->ground), across) / across.y;
    foot->lag = mn_clamp(foot->lag - jump, -reach, reach) * kept;
    foot->ground = at;
    foot->normal = hit.normal;
    foot->eased_normal = mn_mix(hit.normal, foot->eased_normal, kept);
    return found;
}

static bool feet_place(const mn_feet *feet, uint32_t index, const mn_animator_context *context, mn_planting *planting,
                       mien_vec3 ankle, const mn_animator_state *state, float kept, mn_leg_goal *goal) {
    const mn_leg *leg = &feet->legs[index];
    mn_foot_state *foot = &mn_foot_states(state)[index];
    mien_vec3 floor = planting->floor;
    float height = mn_dot(ankle, floor), lift = (height - leg->ankle_height) / leg->chain.length;
    mien_vec3 sole = mn_add_scaled(ankle, floor, -height);
    if (planting->warps) sole = mn_planting_warp(planting, leg, sole);
    sole = mn_animator_point_to_world(context, sole);
    if (!state->running) *foot = (mn_foot_state){.sole = sole, .ground = sole};
    goal->raised = 0;
    if (planting->plants) {
        goal->raised = mn_planting_plant(planting, index, sole, height);
    } else {
        if (feet->contacts) goal->raised = mn_planting_let_go(planting, index, height, kept);
        if (feet->lock)
            feet_lock(foot, sole, lift, leg->chain.length * context->scale, (float)context->step->seconds, kept);
    }
    foot->sole = sole;
    bool found = feet_find_ground(foot, context, leg, kept, mn_feet_state_of(state)->aloft);
    if (!found) foot->locked = false;

    /* A foot high in the air has no use for the slope. */
    float align = found ? feet->align * mn_saturate(2 - 5 * lift) : 0;
    mien_vec3 up =
        mn_normalize(mn_mix(floor, mn_animator_direction_to_model(context, foot->eased_normal), align), floor);
    mien_vec3 ground =
        mn_animator_point_to_model(context, mn_vec3(foot->ground.x, foot->ground.y + foot->lag, foot->ground.z));
    goal->target = mn_add_scaled(ground, up, height + goal->raised);
    goal->turn = mn_quat_between_known(floor, up, 1);
    if (foot->twist != 0) goal->turn = mn_quat_mul(mn_quat_axis_angle(up, foot->twist), goal->turn);
    if (state->shown < 1) {
        goal->raised *= state->shown;
        goal->target = mn_mix(ankle, goal->target, state->shown);
        goal->turn = mn_quat_nlerp(mn_quat_identity(), goal->turn, state->shown);
    }
    return found;
}

static void feet_lower(const mn_pose *pose, uint32_t pelvis, float rise) {
    const mn_skeleton *skeleton = pose->skeleton;
    /* The middle column of the parent's inverse. */
    const mien_matrix *parent = mn_pose_parent_matrix(pose, pelvis);
    const float(*m)[4] = parent->m;
    mien_vec3 up = mn_cross(mn_vec3(m[2][0], m[2][1], m[2][2]), mn_vec3(m[0][0], m[0][1], m[0][2]));
    float volume = mn_dot(up, mn_vec3(m[1][0], m[1][1], m[1][2]));
    if (!(fabsf(volume) > 1e-30f)) return;
    pose->locals[pelvis].translation = mn_add_scaled(pose->locals[pelvis].translation, up, rise / volume);
    const uint32_t *node = skeleton->order + skeleton->place[pelvis], *end = node + skeleton->span[pelvis];
    mien_matrix *matrices = pose->matrices;
    MN_UNROLL for (; node < end; node++) matrices[*node].m[1][3] += rise;
}

/* The lesser of two, with the corner where they cross rounded off downward over `width`. */
static float feet_soft_min(float a, float b, float width) {
    float overlap = width - fabsf(a - b);
    return overlap > 0 ? mn_min(a, b) - overlap * overlap / (4 * width) : mn_min(a, b);
}

/* The feet let go of the ground while the actor is off it: in a jump of its own, a clip's or the host's. A body that
 * stays at one height is standing on something, and one that walks down stairs is never far from them. */
static void feet_heed_height(const mn_feet *feet, mn_animator_state *state, const mn_animator_context *context) {
    mn_feet_state *own = mn_feet_state_of(state);
    if (!state->running) *own = (mn_feet_state){.level = context->place.position.y};
    float size = feet->legs[0].chain.length * context->scale, reach = feet->legs[0].reach * context->scale;
    float seconds = (float)context->step->seconds, risen = context->place.position.y - own->level;
    bool was_aloft = own->aloft, level = fabsf(risen) <= feet_level_speed * size * seconds;
    own->level = context->place.position.y;
    own->aloft = mn_actor_is_airborne(context->actor);
    own->hover = was_aloft && level ? own->hover + seconds : 0;
    if (!own->aloft && (was_aloft ? own->hover < feet_longest_hover : !level)) {
        mien_hit hit;
        float gap = mn_animator_raycast_ground(context, context->place.position, reach, &hit) ? own->level - hit.point.y
                                                                                              : 1e30f;
        own->aloft = gap > (was_aloft || risen > 0 ? feet_aloft_gap * size : reach);
    }
    for (uint32_t i = 0; (was_aloft || own->aloft) && i < feet->leg_count; i++)
        mn_foot_states(state)[i].ground.y += risen;
}

static bool feet_run(const mn_feet *feet, mn_animator_state *state, mn_animator_context *context, float kept,
                     bool has_avx2) {
    mn_leg_goal *goals = context->step->scratch;
    feet_heed_height(feet, state, context);
    mn_planting planting = {.floor = mn_rotate(context->tilt, mn_vec3(0, 1, 0)), .has_avx2 = has_avx2};
    if (feet->contacts) mn_planting_begin(&planting, feet, state, context);
    float rise = 1e30f;
    mn_pelvis_move move;
    bool reached = true, moved = context->pelvis_move && context->pelvis_move(context->actor, &move);
    if (moved && move.turned) planting.undo = &move.undo;
    context->pelvis_move = NULL;
    for (uint32_t i = 0; i < feet->leg_count; i++) {
        const mn_chain *chain = &feet->legs[i].chain;
        mien_vec3 ankle = mn_matrix_position(&context->pose->matrices[chain->bones[chain->count - 1]]);
        if (moved && move.turned) ankle = mn_add(move.pivot, mn_rotate(move.undo, mn_sub(ankle, move.pivot)));
        if (moved) ankle = mn_sub(ankle, move.shift);
        reached &= feet_place(feet, i, context, &planting, ankle, state, kept, &goals[i]);
        /* On a slope the feet take turns at being lowest, which would jolt the pelvis. */
        float slope = 2 * sqrtf(goals[i].turn.x * goals[i].turn.x + goals[i].turn.z * goals[i].turn.z);
        rise = feet_soft_min(rise, goals[i].target.y - goals[i].raised - ankle.y, 0.3f * chain->length * slope);
        if (!moved) continue;
        if (move.turned) goals[i].turn = mn_quat_mul(goals[i].turn, move.undo);
        if (move.lifted != (int32_t)i) continue;
        goals[i].target = mn_add(goals[i].target, move.lift);
        goals[i].turn = mn_quat_mul(move.droop, goals[i].turn);
    }
    if (feet->contacts) {
        float sink = 0;
        for (uint32_t i = 0; i < feet->leg_count; i++)
            sink = mn_max(sink, mn_planting_sink(&planting, i, goals[i].target, rise));
        mn_feet_state *own = mn_feet_state_of(state);
        own->sink = mn_max(sink, own->sink > 1e-5f ? own->sink * sqrtf(kept) : 0);
        rise -= own->sink;
    }
    /* The lowest foot sets the pelvis: its leg keeps its animated bend, and the others bend more. */
    float slight = feet_slight * feet->legs[0].chain.length;
    if (feet->pelvis >= 0 && fabsf(rise) > slight) feet_lower(context->pose, (uint32_t)feet->pelvis, rise);
    return mn_legs_solve(feet, context->pose, goals, slight) && reached;
}

MN_TWICE(bool, feet_run,
         (const mn_feet *feet, mn_animator_state *state, mn_animator_context *context, float kept, bool has_avx2),
         return feet_run(feet, state, context, kept, has_avx2))

bool mn_feet_run(const mn_feet *feet, mn_animator_state *state, mn_animator_context *context, float kept) {
    bool has_avx2 = mn_pose_lane_count(context->pose->skeleton) == 8;
    return MN_BEST(has_avx2, feet_run)(feet, state, context, kept, has_avx2);
}
