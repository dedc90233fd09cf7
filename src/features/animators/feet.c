/* Feet on the ground. Clips are made on a flat floor, so each foot keeps the height that it has above that floor, but
 * above the ground that is under it. */
#include "features/animators/feet.h"

#include <string.h>

#include "base/twice.h"
#include "features/animators/planting_lanes.h"

/* In lengths of the leg, and seconds. */
static const float feet_lock_lift = 0.025f, feet_free_lift = 0.05f, feet_lock_speed = 1.0f, feet_most_drift = 0.2f;
static const float feet_aloft_gap = 0.02f, feet_level_speed = 0.05f, feet_longest_hover = 0.2f;
static const float feet_slight_slope = 1e-6f; /* Radians. */

/* One run of the animator. */
typedef struct feet_job {
    const mn_feet *feet;
    const mn_animator_state *state;
    const mn_animator_context *context;
    float kept;
    float rise; /* Of the pelvis, for the feet so far. */
    bool moved, walks;
    mn_pelvis_move move;  /* If it was moved. */
    mn_planting planting; /* Unless it walks, only `undo` and `plants` are set. */
} feet_job;

/* A foot locks when it is low and slow, and stays where it is until it lifts or is left too far behind. What it had
 * drifted from the animation then eases out. `lift` is in lengths of the leg. */
static void feet_lock(const feet_job *job, const mn_leg_batch *legs, mn_level sole, mn_wide lift,
                      mn_foot_states *feet) {
    mn_wide size = mn_w_mul(legs->length, mn_w(job->context->scale)), most = mn_w_mul(mn_w(feet_most_drift), size);
    mn_level moved = mn_level_sub(sole, feet->sole);
    /* A walk may have left it further out than this would. */
    mn_which locked = feet->locked & ~mn_w_which_less(mn_w_mul(mn_w(1.005f), most), mn_level_length(feet->drift));
    mn_which held = locked & mn_w_which_less(lift, mn_w(feet_free_lift));
    mn_level drift =
        mn_level_where(held, mn_level_sub(feet->drift, moved), mn_level_scale(feet->drift, mn_w(job->kept)));
    mn_wide out = mn_level_length(drift);
    mn_wide slow = mn_w_mul(size, mn_w(feet_lock_speed * (float)job->context->step->seconds));
    mn_which settled = mn_w_which_less(lift, mn_w(feet_lock_lift)) & mn_w_which_less(out, mn_w_mul(mn_w(0.1f), most)) &
                       mn_w_which_less(mn_level_length(moved), slow);
    feet->drift = mn_level_where(locked, mn_level_limit(drift, most), drift);
    feet->locked = (held & ~mn_w_which_less(most, out)) | (settled & ~locked);
}

/* Sets how far the ground under the toes of `lanes` stands above the plane of that under their ankles. */
static void feet_feel_toes(const mn_animator_context *context, mn_which lanes, mn_wide3 under, mn_wide3 toe,
                           mn_wide3 normal, mn_wide reach, mn_foot_states *feet) {
    mn_wide3 ahead = mn_w3_add(under, mn_lanes_vector_to_world(context, toe));
    ahead.y = under.y;
    mien_hit hits[MN_WIDTH];
    mn_which found = mn_animator_find_ground(context, &ahead, reach, lanes, hits);
    mn_wide rise = mn_w_div(mn_w3_dot(mn_w3_sub(mn_lanes_of_hits(&hits->point), under), normal), normal.y);
    feet->toe_rise = mn_w_where(lanes, mn_w_where(found, mn_w_clamp(rise, mn_w(0), reach), mn_w(0)), feet->toe_rise);
}

/* The ground's height is followed exactly along a slope; only a jump in it, as at a stair, is eased. */
static mn_which feet_find_ground(const feet_job *job, const mn_leg_batch *legs, mn_wide3 sole, mn_wide3 toe,
                                 mn_foot_states *feet) {
    const mn_animator_context *context = job->context;
    mn_wide3 at = {mn_w_add(sole.x, feet->drift.x), sole.y, mn_w_add(sole.z, feet->drift.z)};
    mn_wide reach = mn_w_mul(legs->reach, mn_w(context->scale)), kept = mn_w(job->kept);
    mien_hit hits[MN_WIDTH];
    mn_which found =
        mn_animator_find_ground(context, &at, reach, mn_feet_state_of(job->state)->aloft ? 0 : legs->used, hits);
    mn_wide3 under = mn_lanes_of_hits(&hits->point), normal = mn_lanes_of_hits(&hits->normal);
    mn_which walkable = mn_w_which_less(mn_w(0.5f), normal.y) & mn_w_which_less(mn_w3_dot(normal, normal), mn_w(2));
    normal = mn_w3_where(found & walkable, normal, mn_w3(mn_vec3(0, 1, 0)));
    feet->locked &= found;
    if (found != feet->locked)
        feet_feel_toes(context, found & ~feet->locked, under, toe, normal, mn_w_mul(reach, mn_w(0.5f)), feet);
    at.y = mn_w_where(found, mn_w_add(under.y, feet->toe_rise), at.y);
    mn_wide3 across = mn_w3_add(feet->normal, normal);
    mn_wide jump = mn_w_div(mn_w3_dot(mn_w3_sub(at, feet->ground), across), across.y);
    feet->lag = mn_w_mul(mn_w_clamp(mn_w_sub(feet->lag, jump), mn_w_negate(reach), reach), kept);
    feet->ground = at;
    feet->normal = normal;
    feet->eased_normal = mn_w3_mix(normal, feet->eased_normal, kept);
    return found;
}

/* Also sets the goals' joints. Returns the ankles as they were before body language moved the pelvis. */
static mn_wide3 feet_look(const feet_job *job, const mn_leg_batch *legs, mn_ik_goals *goals,
                          mn_animated_feet *animated) {
    const mn_pose *pose = job->context->pose;
    size_t last = legs->limbs.count - 1;
    for (size_t i = 0; i < last; i++) goals->joints[i] = mn_lane_matrices(pose, &legs->limbs.joints[i]).position;
    mn_wide34 matrix = mn_lane_matrices(pose, &legs->limbs.joints[last]);
    mn_wide3 ankle = goals->joints[last] = animated->ankle = matrix.position, floor = mn_w3(job->context->floor);
    animated->toe = mn_w34_vector(&matrix, legs->toe);
    if (job->moved) {
        mn_wide3 pivot = mn_w3(job->move.pivot);
        if (job->move.turned) ankle = mn_w3_add(pivot, mn_w4_rotate(mn_w4(job->move.undo), mn_w3_sub(ankle, pivot)));
        ankle = mn_w3_sub(ankle, mn_w3(job->move.shift));
    }
    animated->height = mn_w3_dot(ankle, floor);
    animated->lift = mn_w_div(mn_w_sub(animated->height, legs->ankle_height), legs->length);
    animated->sole = mn_w3_minus(ankle, floor, animated->height);
    animated->world_sole = mn_lanes_to_world(job->context, animated->sole);
    return ankle;
}

/* Stands the ankles `height` above the ground, and turns the feet to its slope by `align`. */
static void feet_stand(const mn_animator_context *context, const mn_foot_states *feet, mn_wide height, mn_wide align,
                       mn_ik_goals *goals) {
    mn_wide3 floor = mn_w3(context->floor), ground = feet->ground, up = floor;
    mn_wide slope = mn_w_add(mn_w_abs(feet->eased_normal.x), mn_w_abs(feet->eased_normal.z));
    goals->tip_turn = mn_w4(mn_quat_identity());
    if (context->tilted || mn_w_any_less(mn_w(feet_slight_slope), slope)) {
        up = mn_w3_mix(floor, mn_lanes_direction_to_model(context, feet->eased_normal), align);
        up = mn_w3_scale(up, mn_w_div(mn_w(1), mn_w_max(mn_w3_length(up), mn_w(1e-12f))));
        goals->tip_turn = mn_w4_between(floor, up);
    }
    ground.y = mn_w_add(ground.y, feet->lag);
    goals->target = mn_w3_plus(mn_lanes_to_model(context, ground), up, height);
    if (mn_w_any_less(mn_w(0), mn_w_abs(feet->twist)))
        goals->tip_turn = mn_w4_mul(mn_w4_small_turn(up, feet->twist), goals->tip_turn);
}

/* The lesser of two, with the corner where they cross rounded off downward over `width`. */
static float feet_soft_min(float a, float b, float width) {
    float overlap = width - fabsf(a - b);
    return overlap > 0 ? mn_min(a, b) - overlap * overlap / (4 * width) : mn_min(a, b);
}

/* The lowest foot sets the pelvis: its leg keeps its animated bend, and the others bend more. On a slope the feet take
 * turns at being lowest, which would jolt it. */
static void feet_bear_pelvis(feet_job *job, const mn_leg_batch *legs, const mn_ik_goals *goals, mn_wide from) {
    mn_wide rise = mn_w_sub(goals->target.y, from), half_slope = mn_level_length(mn_level_of(goals->tip_turn.v));
    mn_wide width = mn_w_mul(mn_w_mul(mn_w(0.6f), legs->length), half_slope);
    for (size_t lane = 0; lane < legs->leg_count; lane++)
        job->rise = feet_soft_min(job->rise, MN_LANE(rise, lane), MN_LANE(width, lane));
}

static void feet_lift_paw(const mn_pelvis_move *move, mn_ik_goals *goals) {
    mn_ik_goals *batch = goals + move->lifted / MN_WIDTH;
    uint32_t lane = (uint32_t)move->lifted % MN_WIDTH;
    mn_w3_set(&batch->target, lane, mn_add(mn_w3_get(&batch->target, lane), move->lift));
    mn_w4_set(&batch->tip_turn, lane, mn_quat_mul(move->droop, mn_w4_get(&batch->tip_turn, lane)));
}

/* Sets the goals of one batch. Returns whether all of its feet have ground under them. */
static bool feet_place(feet_job *job, uint32_t batch, mn_ik_goals *goals) {
    const mn_leg_batch *legs = &job->feet->batches[batch];
    mn_foot_states *feet = mn_foot_states_of(job->state) + batch;
    mn_animated_feet animated;
    mn_wide3 ankle = feet_look(job, legs, goals, &animated);
    if (!job->state->running) memset(feet, 0, sizeof *feet);
    mn_wide raised = mn_w(0);
    if (job->walks) raised = planting_plant(&job->planting, legs, batch * MN_WIDTH, &animated, feet);
    mn_wide3 sole = animated.world_sole;
    if (!job->state->running) feet->sole = mn_level_of(feet->ground = sole);
    if (job->feet->lock && !job->planting.plants) feet_lock(job, legs, mn_level_of(sole), animated.lift, feet);
    feet->sole = mn_level_of(sole);
    mn_which found = feet_find_ground(job, legs, sole, animated.toe, feet);

    /* A foot high in the air has no use for the slope. */
    mn_wide near = mn_w_clamp(mn_w_minus(mn_w(2), mn_w(5), animated.lift), mn_w(0), mn_w(1));
    mn_wide align = mn_w_where(found, mn_w_mul(mn_w(job->feet->align), near), mn_w(0));
    feet_stand(job->context, feet, mn_w_add(animated.height, raised), align, goals);
    if (job->state->shown < 1) {
        mn_wide shown = mn_w(job->state->shown);
        raised = mn_w_mul(raised, shown);
        goals->target = mn_w3_mix(ankle, goals->target, shown);
        goals->tip_turn = mn_w4_nlerp(mn_w4(mn_quat_identity()), goals->tip_turn, shown);
    }
    feet_bear_pelvis(job, legs, goals, mn_w_add(ankle.y, raised));
    if (job->planting.undo) goals->tip_turn = mn_w4_mul(goals->tip_turn, mn_w4(job->move.undo));
    return found == legs->used;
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
        mien_hit hits[MN_WIDTH];
        mn_wide3 at = mn_w3(context->place.position);
        float gap = mn_animator_find_ground(context, &at, mn_w(reach), 1, hits) ? own->level - hits->point.y : 1e30f;
        own->aloft = gap > (was_aloft || risen > 0 ? feet_aloft_gap * size : reach);
    }
    mn_foot_states *states = mn_foot_states_of(state);
    for (size_t i = 0; (was_aloft || own->aloft) && i < feet->batch_count; i++)
        states[i].ground.y = mn_w_add(states[i].ground.y, mn_w(risen));
}

static bool feet_run(const mn_feet *feet, mn_animator_state *state, mn_animator_context *context, float kept) {
    mn_ik_goals *goals = context->step->scratch;
    feet_heed_height(feet, state, context);
    feet_job job;
    job.feet = feet;
    job.state = state;
    job.context = context;
    job.kept = kept;
    job.rise = 1e30f;
    job.moved = context->pelvis_move && context->pelvis_move(context->actor, &job.move);
    context->pelvis_move = NULL;
    job.planting.undo = job.moved && job.move.turned ? &job.move.undo : NULL;
    job.planting.plants = false;
    job.walks = feet->contacts != NULL;
    if (job.walks) planting_begin(&job.planting, feet, state, context, kept);
    bool reached = true;
    for (uint32_t i = 0; i < feet->batch_count; i++) reached &= feet_place(&job, i, &goals[i]);
    if (job.moved && job.move.lifted >= 0 && (uint32_t)job.move.lifted < feet->leg_count)
        feet_lift_paw(&job.move, goals);
    float sink = 0;
    for (size_t i = 0; job.planting.plants && feet->pelvis >= 0 && i < feet->batch_count; i++)
        sink = mn_max(
            sink, planting_sink(&job.planting, &feet->batches[i], &goals[i], mn_foot_states_of(state) + i, job.rise));
    mn_feet_state *own = mn_feet_state_of(state);
    own->sink = mn_max(sink, own->sink > 1e-5f ? own->sink * sqrtf(kept) : 0);
    return mn_legs_solve(feet, context, goals, job.rise - own->sink) && reached;
}

MN_TWICE(bool, feet_run, (const mn_feet *feet, mn_animator_state *state, mn_animator_context *context, float kept),
         return feet_run(feet, state, context, kept))

bool mn_feet_run(const mn_feet *feet, mn_animator_state *state, mn_animator_context *context, float kept) {
    return MN_BEST(context->has_avx2, feet_run)(feet, state, context, kept);
}

/* For a point or a vector that has x and z in the lanes at `x` and `z`. */
static void feet_move(mn_wide *x, mn_wide *z, mien_place from, mien_place to) {
    for (uint32_t lane = 0; lane < MN_WIDTH; lane++) {
        mien_vec3 moved = mn_teleported(mn_vec3(MN_LANE(*x, lane), 0, MN_LANE(*z, lane)), from, to);
        MN_LANE(*x, lane) = moved.x;
        MN_LANE(*z, lane) = moved.z;
    }
}

void mn_feet_teleport(const mn_feet *feet, mn_animator_state *state, mien_place from, mien_place to) {
    mn_feet_state_of(state)->level += to.position.y - from.position.y;
    mn_feet_state_of(state)->heading += to.yaw - from.yaw;
    mien_place from_way = {.yaw = from.yaw}, to_way = {.yaw = to.yaw};
    for (mn_foot_states *own = mn_foot_states_of(state), *end = own + feet->batch_count; own < end; own++) {
        own->ground.y = mn_w_add(mn_w(to.position.y), mn_w_sub(own->ground.y, mn_w(from.position.y)));
        feet_move(&own->ground.x, &own->ground.z, from, to);
        feet_move(&own->sole.x, &own->sole.z, from, to);
        feet_move(&own->normal.x, &own->normal.z, from_way, to_way);
        feet_move(&own->eased_normal.x, &own->eased_normal.z, from_way, to_way);
        feet_move(&own->drift.x, &own->drift.z, from_way, to_way);
        feet_move(&own->drift_rate.x, &own->drift_rate.z, from_way, to_way);
        feet_move(&own->to_ball.x, &own->to_ball.z, from_way, to_way);
    }
}
