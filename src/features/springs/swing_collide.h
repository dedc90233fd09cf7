/* Keeps the bones of swing.h clear of colliders and of the ground. No include guard: swing.c includes it for each
 * width. */

/* How far a ball must go to be clear of a collider. Returns what is above 0 where it is not clear. */
MN_WIDE mn_wide SWING(overlap)(const mn_vrm_collider *collider, mn_wide3 a, mn_wide3 b, mn_wide3 ball, mn_wide radius,
                               mn_wide3 *push) {
    mn_wide3 away = mn_w3_sub(ball, a);
    if (collider->shape == MN_VRM_PLANE) {
        mn_wide depth = mn_w_sub(radius, mn_w3_dot(away, b));
        *push = mn_w3_scale(b, depth);
        return depth;
    }
    if (collider->shape == MN_VRM_CAPSULE) {
        mn_wide3 along = mn_w3_sub(b, a);
        mn_wide share = mn_w_div(mn_w3_dot(away, along), mn_w_add(mn_w3_dot(along, along), mn_w(1e-30f)));
        away = mn_w3_minus(away, along, mn_w_min(mn_w_max(share, mn_w(0)), mn_w(1)));
    }
    mn_wide size = mn_w(collider->radius), squared = mn_w3_dot(away, away);
    mn_wide limit = collider->inside ? mn_w_max(mn_w_sub(size, radius), mn_w(0)) : mn_w_add(size, radius);
    mn_wide depth = collider->inside ? mn_w_minus(squared, limit, limit) : mn_w_sub(mn_w_mul(limit, limit), squared);
    if (mn_w_any_less(mn_w(0), depth))
        *push = mn_w3_sub(mn_w3_scale(mn_w3_normalize(away, mn_w3(mn_vec3(0, 1, 0))), limit), away);
    return depth;
}

/* A bone that is being kept clear. */
typedef struct SWING(probe) {
    mn_wide3 head, aim, tail;
    mn_wide length, radius, when;
} SWING(probe);

MN_WIDE void SWING(point)(SWING(probe) * probe, mn_wide3 aim) {
    probe->aim = aim;
    probe->tail = mn_w3_plus(probe->head, aim, probe->length);
}

MN_WIDE void SWING(meet_ball)(mn_wide3 center, mn_wide limit, SWING(probe) * probe) {
    mn_wide least = mn_w_mul(limit, limit);
    for (int round = 0; round < SWING_ROUNDS; round++) {
        mn_wide3 away = mn_w3_sub(probe->tail, center);
        mn_wide squared = mn_w3_dot(away, away);
        if (!mn_w_any_less(squared, least)) return;
        /* The two small numbers give a direction to what has none. */
        away.y = mn_w_add(away.y, mn_w(1e-12f));
        mn_wide3 bone = mn_w3_plus(mn_w3_sub(center, probe->head), away,
                                   mn_w_div(limit, mn_w_sqrt(mn_w_add(squared, mn_w(1e-24f)))));
        bone.y = mn_w_add(bone.y, mn_w(1e-12f));
        bone = mn_w3_scale(bone, mn_w_div(mn_w(1), mn_w_sqrt(mn_w_max(mn_w3_dot(bone, bone), mn_w(1e-30f)))));
        SWING(point)(probe, mn_w3_if_less(squared, least, bone, probe->aim));
    }
}

MN_WIDE_TARGET MN_NEVER_INLINE void SWING(meet_other)(const mn_spring_sweep *sweep, const float *lanes,
                                                      SWING(probe) * probe) {
    mn_wide3 a = mn_w3_plus(mn_w3(sweep->start.a), mn_w3(sweep->move.a), probe->when),
             b = mn_w3_plus(mn_w3(sweep->start.b), mn_w3(sweep->move.b), probe->when), push = a;
    for (int round = 0; round < SWING_ROUNDS; round++) {
        mn_wide depth =
            mn_w_mul(mn_w_load(lanes), SWING(overlap)(sweep->collider, a, b, probe->tail, probe->radius, &push));
        if (!mn_w_any_less(mn_w(0), depth)) break;
        mn_wide3 aim = mn_w3_normalize(mn_w3_plus(push, probe->aim, probe->length), probe->aim);
        SWING(point)(probe, mn_w3_if_less(mn_w(0), depth, aim, probe->aim));
    }
}

MN_WIDE void SWING(meet)(const mn_spring_sweep *sweep, const float *lanes, SWING(probe) * probe) {
    if (!sweep->ball) {
        SWING(meet_other)(sweep, lanes, probe);
        return;
    }
    mn_wide3 center = mn_w3_plus(mn_w3(sweep->start.a), mn_w3(sweep->move.a), probe->when);
    SWING(meet_ball)(center, mn_w_mul(mn_w_add(mn_w(sweep->radius), probe->radius), mn_w_load(lanes)), probe);
}

MN_WIDE_TARGET MN_NEVER_INLINE void SWING(meet_tree)(const SWING(block) * block, const mn_spring_row *row,
                                                     SWING(probe) * probe) {
    const mn_spring_job *job = block->job;
    for (uint32_t lane = 0; lane < SWING(lanes_used)(block, row); lane++) {
        float only[MN_SPRING_LANES] = {0}, reach = MN_LANE(probe->length, lane) + MN_LANE(probe->radius, lane);
        only[lane] = 1;
        for (uint32_t i = 0, count = mn_spring_ask_tree(job, mn_w3_get(&probe->head, lane), reach); i < count; i++) {
            mn_spring_sweep sweep;
            mn_spring_sweep_of(job, &job->group_carry, job->near[i], &sweep);
            SWING(meet)(&sweep, only, probe);
        }
    }
}

/* Lifts a bone just far enough for its tail to lie on the ground. */
MN_WIDE_TARGET MN_NEVER_INLINE void SWING(clear_ground)(const SWING(bone) * bone, SWING(probe) * probe) {
    mn_wide3 up = bone->up;
    mn_wide height = mn_w3_dot(mn_w3_sub(probe->head, bone->ground), up), rise = mn_w3_dot(probe->aim, up);
    mn_wide least = mn_w_min(mn_w_div(mn_w_sub(probe->radius, height), bone->length), mn_w(1));
    least = mn_w_if_less(mn_w(0), mn_w_mul(mn_w3_dot(up, up), bone->length), least, mn_w(-2));
    least = mn_w_if_less(mn_w(-1), least, least, mn_w(-2));
    if (!mn_w_any_less(rise, least)) return;
    mn_wide3 any = mn_w3_normalize(mn_w3_cross(up, mn_w3(mn_vec3(1, 0, 0))), mn_w3(mn_vec3(0, 0, 1)));
    mn_wide3 along = mn_w3_normalize(mn_w3_minus(probe->aim, up, rise), any);
    along = mn_w3_scale(along, mn_w_sqrt(mn_w_minus(mn_w(1), least, least)));
    probe->aim = mn_w3_if_less(rise, least, mn_w3_plus(along, up, least), probe->aim);
}

/* The nearest direction that keeps a bone's tail clear. */
MN_WIDE mn_wide3 SWING(collide)(const SWING(block) * block, const SWING(bone) * bone, const mn_spring_row *row,
                                mn_wide3 head, mn_wide3 aim, mn_wide when) {
    const mn_spring_job *job = block->job;
    if (!job->collides) return aim;
    const mn_spring_group *group = block->group;
    SWING(probe)
    probe = {head, aim, mn_w3_plus(head, aim, bone->length), bone->length, mn_w_load(row->radius + block->lane), when};
    for (uint32_t i = 0; i < group->meeting_count; i++)
        SWING(meet)(&job->sweeps[i], group->meetings[i].lanes + block->lane, &probe);
    if (group->uses_tree) SWING(meet_tree)(block, row, &probe);
    if (job->springs->meets_ground) SWING(clear_ground)(bone, &probe);
    return probe.aim;
}

/* One ray for each bone: down through its tail, from the height of the chain's root to as low as it could hang. */
MN_WIDE_TARGET MN_NEVER_INLINE void SWING(find_ground)(const SWING(block) * block, size_t latest) {
    float hang[MN_SPRING_LANES] = {0};
    for (uint32_t i = 0; i < block->group->row_count; i++) {
        const mn_spring_row *row = &block->group->rows[i];
        SWING(bone) *bone = &block->bones[i];
        bone->ground = bone->up = mn_w3(mn_vec3(0, 0, 0));
        for (uint32_t lane = 0; lane < SWING(lanes_used)(block, row); lane++) {
            mien_vec3 tail = mn_w3_get(&bone->moments[latest].tail, lane);
            float root = mn_w3_get(&block->anchor.position, lane).y, length = MN_LANE(bone->length, lane);
            hang[lane] += length;
            float low = mn_min(root - hang[lane], tail.y) - row->radius[block->lane + lane] - length;
            mn_spring_shape ground =
                mn_spring_find_ground(block->job, mn_vec3(tail.x, mn_max(root, tail.y) + length, tail.z), low);
            mn_w3_set(&bone->ground, lane, ground.a);
            mn_w3_set(&bone->up, lane, ground.b);
        }
    }
}
