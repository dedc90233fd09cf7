/* A chain in each lane. Each bone's tail is a Verlet point that is kept at the bone's length, from the root outward, as
 * in VRM. No include guard: swing.c includes it for each width. */

typedef struct SWING(bone) {
    /* In the animated pose, in model space. */
    mn_wide34 matrix;
    mn_wide3 direction, to_next;
    mn_wide3 push; /* What gravity and wind add in a tick. */
    mn_wide length;
    mn_wide3 ground, up; /* `up` is zero if there is no ground in reach. */
    /* Its state: MN_SPRING_ROW_FLOATS. */
    mn_wide3 tail, tail_before;
    mn_wide3 aim, aim_before; /* The bone's direction in the anchor's frame. */
} SWING(bone);

_Static_assert(sizeof(SWING(bone)) <= MN_SWING_BONE_SIZE, "the scratch memory holds a row");

typedef struct SWING(frame) {
    mn_wide3 position;
    mn_wide4 rotation;
} SWING(frame);

/* As many of a group's lanes as the processor has. */
typedef struct SWING(block) {
    SWING(frame) anchor; /* The first bones, as animated. */
    mn_wide4 unmeasure;  /* Undoes their rotation in the pose that the bones were measured in. */
    /* Its state: MN_SPRING_ANCHOR_FLOATS. */
    SWING(frame) was;
    mn_wide3 root; /* Where the anchor was at the last tick. */
    const mn_spring_job *job;
    const mn_spring_group *group;
    SWING(bone) * bones;
    size_t lane;
} SWING(block);

MN_WIDE mn_wide3 SWING(load3)(const float (*parts)[MN_SPRING_LANES], size_t lane) {
    return (mn_wide3){mn_w_load(parts[0] + lane), mn_w_load(parts[1] + lane), mn_w_load(parts[2] + lane)};
}

/* In a group of four, eight lanes hold each chain twice, and the lower is kept. */
MN_WIDE void SWING(load_state)(void *to, const float *state, size_t width, size_t count) {
    MN_UNROLL for (size_t i = 0; i < count; i++, state += width)((mn_wide *)to)[i] =
        mn_w_gather(state, state + width - 4);
}

MN_WIDE void SWING(store_state)(const void *from, float *state, size_t width, size_t count) {
    MN_UNROLL for (size_t i = 0; i < count; i++, state += width)
        mn_w_scatter(state, state + width - 4, ((const mn_wide *)from)[i]);
}

/* How many of the block's lanes have a link of their own in a row. */
MN_WIDE uint32_t SWING(lanes_used)(const SWING(block) * block, const mn_spring_row *row) {
    size_t count = row->count > block->lane ? row->count - block->lane : 0, most = sizeof(mn_wide) / sizeof(float);
    return (uint32_t)(count < most ? count : most);
}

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
    mn_wide3 head, aim;
    mn_wide length, radius, when;
} SWING(probe);

/* Outside a sphere, which is most of what there is to meet. */
MN_WIDE void SWING(meet_sphere)(mn_wide3 center, mn_wide limit, SWING(probe) * probe) {
    mn_wide3 from = mn_w3_sub(probe->head, center), aim = probe->aim;
    mn_wide least = mn_w_mul(limit, limit);
    MN_UNROLL for (int round = 0; round < SWING_ROUNDS; round++) {
        mn_wide3 away = mn_w3_plus(from, aim, probe->length);
        mn_wide squared = mn_w3_dot(away, away);
        if (!mn_w_any_less(squared, least)) return;
        /* The two small numbers give a direction to what has none. */
        away.y = mn_w_add(away.y, mn_w(1e-12f));
        mn_wide3 bone = mn_w3_sub(mn_w3_scale(away, mn_w_div(limit, mn_w_sqrt(mn_w_add(squared, mn_w(1e-24f))))), from);
        bone.y = mn_w_add(bone.y, mn_w(1e-12f));
        bone = mn_w3_scale(bone, mn_w_div(mn_w(1), mn_w_sqrt(mn_w_max(mn_w3_dot(bone, bone), mn_w(1e-30f)))));
        probe->aim = aim = mn_w3_if_less(squared, least, bone, aim);
    }
}

MN_WIDE_TARGET MN_NEVER_INLINE void SWING(meet_other)(const mn_vrm_collider *collider, const mn_spring_shape *was,
                                                      const mn_spring_shape *now, const float *lanes,
                                                      SWING(probe) * probe) {
    mn_wide3 a = mn_w3_mix(mn_w3(was->a), mn_w3(now->a), probe->when),
             b = mn_w3_mix(mn_w3(was->b), mn_w3(now->b), probe->when), push = a;
    for (int round = 0; round < SWING_ROUNDS; round++) {
        mn_wide3 bone = mn_w3_scale(probe->aim, probe->length);
        mn_wide depth = mn_w_mul(mn_w_load(lanes),
                                 SWING(overlap)(collider, a, b, mn_w3_add(probe->head, bone), probe->radius, &push));
        if (!mn_w_any_less(mn_w(0), depth)) break;
        probe->aim = mn_w3_if_less(mn_w(0), depth, mn_w3_normalize(mn_w3_add(push, bone), probe->aim), probe->aim);
    }
}

MN_WIDE void SWING(meet)(const mn_spring_job *job, uint32_t index, const mn_spring_shape *was, const float *lanes,
                         SWING(probe) * probe) {
    const mn_vrm_collider *collider = &job->springs->colliders[index];
    const mn_spring_shape *now = &job->shapes_now[index];
    if (collider->shape != MN_VRM_SPHERE || collider->inside)
        SWING(meet_other)(collider, was, now, lanes, probe);
    else
        SWING(meet_sphere)
    (mn_w3_mix(mn_w3(was->a), mn_w3(now->a), probe->when),
     mn_w_mul(mn_w_add(mn_w(collider->radius), probe->radius), mn_w_load(lanes)), probe);
}

MN_WIDE_TARGET static void SWING(meet_tree)(const SWING(block) * block, const mn_spring_row *row,
                                            SWING(probe) * probe) {
    const mn_spring_job *job = block->job;
    for (uint32_t lane = 0; lane < SWING(lanes_used)(block, row); lane++) {
        float only[MN_SPRING_LANES] = {0}, reach = MN_LANE(probe->length, lane) + MN_LANE(probe->radius, lane);
        only[lane] = 1;
        for (uint32_t i = 0, count = mn_spring_ask_tree(job, mn_w3_get(&probe->head, lane), reach); i < count; i++) {
            mn_spring_shape was = mn_spring_carried_shape(job, &job->group_carry, job->near[i]);
            SWING(meet)(job, job->near[i], &was, only, probe);
        }
    }
}

/* Lifts a bone just far enough for its tail to lie on the ground. */
MN_WIDE void SWING(clear_ground)(const SWING(bone) * bone, SWING(probe) * probe) {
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

MN_WIDE_TARGET static void SWING(meet_all)(const SWING(block) * block, uint32_t index, SWING(probe) * probe) {
    const mn_spring_group *group = block->group;
    for (uint32_t i = 0; i < group->meeting_count; i++) SWING(meet)
    (block->job, group->meetings[i].collider, &block->job->carried[i], group->meetings[i].lanes + block->lane, probe);
    if (group->uses_tree) SWING(meet_tree)(block, &group->rows[index], probe);
    if (block->job->springs->meets_ground) SWING(clear_ground)(&block->bones[index], probe);
}

/* The nearest direction that keeps a bone's tail clear. */
MN_WIDE mn_wide3 SWING(collide)(const SWING(block) * block, uint32_t index, mn_wide3 head, mn_wide3 aim, float when) {
    if (!block->job->springs->collider_count && !block->job->springs->meets_ground) return aim;
    SWING(probe)
    probe = {head, aim, block->bones[index].length, mn_w_load(block->group->rows[index].radius + block->lane),
             mn_w(when)};
    SWING(meet_all)(block, index, &probe);
    return probe.aim;
}

/* One ray for each bone: down through its tail, from the height of the chain's root to as low as it could hang. */
MN_WIDE_TARGET static void SWING(find_ground)(const SWING(block) * block) {
    float hang[MN_SPRING_LANES] = {0};
    for (uint32_t i = 0; i < block->group->row_count; i++) {
        const mn_spring_row *row = &block->group->rows[i];
        SWING(bone) *bone = &block->bones[i];
        bone->ground = bone->up = mn_w3(mn_vec3(0, 0, 0));
        for (uint32_t lane = 0; lane < SWING(lanes_used)(block, row); lane++) {
            mien_vec3 tail = mn_w3_get(&bone->tail, lane);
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

MN_WIDE_TARGET static void SWING(frame_of)(SWING(frame) * frame, const mn_wide34 *matrix) {
    *frame = (SWING(frame)){matrix->position, mn_w34_rotation(matrix)};
}

MN_WIDE_TARGET static void SWING(measure)(SWING(block) * block) {
    const mn_spring_job *job = block->job;
    const mn_spring_row *row = block->group->rows;
    const size_t lane = block->lane;
    for (SWING(bone) *bone = block->bones, *end = bone + block->group->row_count; bone < end; bone++, row++) {
        bone->matrix = mn_w34_gather(job->pose->matrices, row->nodes + lane);
        if (bone > block->bones) bone[-1].to_next = mn_w3_sub(bone->matrix.position, bone[-1].matrix.position);
        mn_wide3 whole = mn_w34_vector(&bone->matrix, SWING(load3)(row->tail, lane));
        bone->direction = mn_w3_normalize(whole, mn_w3(mn_vec3(0, 1, 0)));
        bone->length = mn_w_sqrt(mn_w3_dot(whole, whole));
        mn_wide3 push = mn_w4_rotate(mn_w4(job->inward), SWING(load3)(row->pull, lane));
        push = mn_w3_plus(push, mn_w3(job->gravity), mn_w_load(row->gravity + lane));
        bone->push = mn_w3_plus(push, mn_w3(job->wind), mn_w_load(row->wind + lane));
    }
    SWING(frame_of)(&block->anchor, &block->bones->matrix);
    block->unmeasure = mn_w4_inverse(block->anchor.rotation);
    if (!block->group->hangs) return;
    /* Their parents have swung since. */
    mn_pose_compose_nodes(job->pose, block->group->rows->nodes + lane, SWING(lanes_used)(block, block->group->rows));
    mn_wide34 moved = mn_w34_gather(job->pose->matrices, block->group->rows->nodes + lane);
    SWING(frame_of)(&block->anchor, &moved);
}

/* Brings the chains' history into the present model space; or, over a step that is skipped, along with their anchors.
 */
MN_WIDE_TARGET static void SWING(carry)(SWING(block) * block) {
    SWING(frame) by = {mn_w3(block->job->group_carry.position), mn_w4(block->job->group_carry.rotation)};
    if (block->job->skipped) {
        by.rotation = mn_w4_normalize(mn_w4_mul(block->anchor.rotation, mn_w4_inverse(block->was.rotation)));
        by.position = mn_w3_sub(block->anchor.position, mn_w4_rotate(by.rotation, block->was.position));
    }
    block->was.position = mn_w3_add(by.position, mn_w4_rotate(by.rotation, block->was.position));
    block->was.rotation = mn_w4_mul(by.rotation, block->was.rotation);
    block->root = mn_w3_add(by.position, mn_w4_rotate(by.rotation, block->root));
    for (SWING(bone) *bone = block->bones, *end = bone + block->group->row_count; bone < end; bone++) {
        bone->tail = mn_w3_add(by.position, mn_w4_rotate(by.rotation, bone->tail));
        bone->tail_before = mn_w3_add(by.position, mn_w4_rotate(by.rotation, bone->tail_before));
    }
}

/* Puts the chains where `lanes` is above 0 as they are animated. */
MN_WIDE_TARGET static void SWING(reset)(SWING(block) * block, const mn_wide *lanes) {
    const mn_wide zero = mn_w(0), which = *lanes;
    mn_wide4 turn = mn_w4_mul(block->anchor.rotation, block->unmeasure);
    mn_wide3 head = block->anchor.position;
    block->was.position = mn_w3_if_less(zero, which, head, block->was.position);
    block->was.rotation = mn_w4_if_less(zero, which, block->anchor.rotation, block->was.rotation);
    block->root = mn_w3_if_less(zero, which, head, block->root);
    for (SWING(bone) *bone = block->bones, *end = bone + block->group->row_count; bone < end; bone++) {
        if (bone > block->bones) head = mn_w3_add(head, mn_w4_rotate(turn, bone[-1].to_next));
        mn_wide3 tail = mn_w3_plus(head, mn_w4_rotate(turn, bone->direction), bone->length);
        mn_wide3 aim = mn_w4_rotate(block->unmeasure, bone->direction);
        bone->tail = mn_w3_if_less(zero, which, tail, bone->tail);
        bone->tail_before = mn_w3_if_less(zero, which, tail, bone->tail_before);
        bone->aim = mn_w3_if_less(zero, which, aim, bone->aim);
        bone->aim_before = mn_w3_if_less(zero, which, aim, bone->aim_before);
    }
}

MN_WIDE_TARGET static void SWING(tick)(SWING(block) * block, float when) {
    const mn_spring_row *row = block->group->rows;
    mn_wide4 anchor = mn_w4_nlerp(block->was.rotation, block->anchor.rotation, mn_w(when));
    mn_wide4 turn = mn_w4_mul(anchor, block->unmeasure);
    mn_wide3 head = mn_w3_mix(block->was.position, block->anchor.position, mn_w(when));
    mn_wide3 head_moved = mn_w3_sub(head, block->root);
    block->root = head;
    for (uint32_t i = 0;; row++) {
        SWING(bone) *bone = &block->bones[i];
        mn_wide3 rest = mn_w4_rotate(turn, bone->direction);
        mn_wide3 moved =
            mn_w3_mix(head_moved, mn_w3_sub(bone->tail, bone->tail_before), mn_w_load(row->calm + block->lane));
        moved = mn_w3_plus(bone->push, moved, mn_w_load(row->keep + block->lane));
        mn_wide3 free =
            mn_w3_add(mn_w3_sub(bone->tail, head), mn_w3_plus(moved, rest, mn_w_load(row->stiffness + block->lane)));
        mn_wide3 aim = SWING(collide)(block, i, head, mn_w3_normalize(free, rest), when);
        bone->tail_before = bone->tail;
        bone->tail = mn_w3_plus(head, aim, bone->length);
        bone->aim_before = bone->aim;
        bone->aim = mn_w4_rotate(mn_w4_inverse(anchor), aim);
        if (++i == block->group->row_count) return;
        head_moved = mn_w3_sub(bone->tail, bone->tail_before);
        turn = mn_w4_mul(mn_w4_between(rest, aim), turn);
        head = mn_w3_add(head, mn_w4_rotate(turn, bone->to_next));
    }
}

MN_WIDE_TARGET static void SWING(show)(const SWING(block) * block) {
    const mn_spring_row *row = block->group->rows;
    float *rotations = (float *)block->job->pose->locals + offsetof(mien_transform, rotation) / sizeof(float);
    const size_t pitch = sizeof(mien_transform) / sizeof(float);
    mn_wide4 turn = mn_w4_mul(block->anchor.rotation, block->unmeasure);
    mn_wide3 head = block->anchor.position;
    for (uint32_t i = 0;; row++) {
        const SWING(bone) *bone = &block->bones[i];
        mn_wide3 aim =
            mn_w4_rotate(block->anchor.rotation, mn_w3_mix(bone->aim_before, bone->aim, mn_w(block->job->blend)));
        aim = SWING(collide)(block, i, head, mn_w3_normalize(aim, bone->direction), 1);
        mn_wide4 swing = mn_w4_between(bone->direction, mn_w4_rotate(mn_w4_inverse(turn), aim));
        /* The parent's matrix may be newer than the measured pose, so the swing is taken into the bone's own space. */
        mn_wide4 local = mn_w4_gather(rotations, pitch, row->shown + block->lane);
        mn_w4_scatter(rotations, pitch, row->shown + block->lane,
                      mn_w4_mul(local, mn_w34_inner_turn(&bone->matrix, swing)));
        if (++i == block->group->row_count || row[1].count <= block->lane) return;
        turn = mn_w4_mul(turn, swing);
        head = mn_w3_add(head, mn_w4_rotate(turn, bone->to_next));
    }
}

MN_WIDE void SWING(run)(SWING(block) * block, float *state) {
    const mn_spring_job *job = block->job;
    const size_t width = block->group->width, rows = block->group->row_count;
    float *links = state + MN_SPRING_ANCHOR_FLOATS * width;
    SWING(measure)(block);
    SWING(load_state)(&block->was, state, width, MN_SPRING_ANCHOR_FLOATS);
    for (size_t i = 0; i < rows; i++)
        SWING(load_state)(&block->bones[i].tail, links + i * MN_SPRING_ROW_FLOATS * width, width, MN_SPRING_ROW_FLOATS);
    SWING(carry)(block);
    mn_wide3 tip = block->bones[rows - 1].tail;
    mn_wide lost = mn_w_if_less(mn_w3_dot(tip, tip), mn_w(job->reset ? 0 : 1e18f), mn_w(0), mn_w(1));
    if (mn_w_any_less(mn_w(0), lost)) SWING(reset)(block, &lost);
    if (job->springs->meets_ground) SWING(find_ground)(block);
    for (int tick = 0; tick < job->ticks; tick++)
        SWING(tick)(block, mn_saturate(job->first + (float)tick * job->apart));
    block->was = block->anchor;
    SWING(show)(block);
    SWING(store_state)(&block->was, state, width, MN_SPRING_ANCHOR_FLOATS);
    for (size_t i = 0; i < rows; i++) SWING(store_state)
    (&block->bones[i].tail, links + i * MN_SPRING_ROW_FLOATS * width, width, MN_SPRING_ROW_FLOATS);
}

MN_WIDE_TARGET static void SWING(group)(const mn_spring_job *job, const mn_spring_group *group, float *state) {
    SWING(block) block;
    block.job = job;
    block.group = group;
    block.bones = job->bones;
    for (block.lane = 0; block.lane < group->width; block.lane += sizeof(mn_wide) / sizeof(float))
        SWING(run)(&block, state + block.lane);
}
