/* A chain in each lane. Each bone's tail is a Verlet point that is kept at the bone's length, from the root outward, as
 * in VRM. No include guard: swing.c includes it for each width. */

MN_WIDE_TARGET MN_NEVER_INLINE void SWING(turn_anchor)(SWING(block) * block, const mn_wide34 *matrix) {
    block->anchor.rotation = mn_w34_rotation(matrix);
}

/* Zero stays zero, and an aim of zero swings nothing. */
MN_WIDE mn_wide3 SWING(unit)(mn_wide3 a) {
    return mn_w3_scale(a, mn_w_div(mn_w(1), mn_w_sqrt(mn_w_add(mn_w3_dot(a, a), mn_w(1e-30f)))));
}

MN_WIDE void SWING(measure)(SWING(block) * block) {
    const mn_spring_job *job = block->job;
    const mn_spring_row *row = block->group->rows;
    const size_t lane = block->lane;
    for (SWING(bone) *bone = block->bones, *end = bone + block->group->row_count; bone < end; bone++, row++) {
        bone->matrix = mn_w34_gather_at((const float *)job->pose->matrices, 1, row->matrices + lane);
        if (bone == block->bones) {
            block->anchor.position = bone->matrix.position;
        } else {
            SWING(bone) *last = bone - 1;
            last->gap =
                mn_w3_minus(mn_w3_sub(bone->matrix.position, last->matrix.position), last->direction, last->length);
            mn_wide over =
                mn_w_minus(mn_w3_dot(last->gap, last->gap), mn_w(1e-9f), mn_w_mul(last->length, last->length));
            last->apart = mn_w_mul(over, mn_w_load(row->linked + lane));
        }
        mn_wide3 whole = mn_w34_vector(&bone->matrix, SWING(load3)(row->tail, lane));
        bone->direction = mn_w3_normalize(whole, mn_w3(mn_vec3(0, 1, 0)));
        bone->length = mn_w3_length(whole);
        mn_wide3 pull = SWING(load3)(row->pull, lane);
        mn_wide sine = mn_w(job->sine), cosine = mn_w(job->cosine);
        pull = (mn_wide3){mn_w_det(cosine, pull.x, sine, pull.z), pull.y,
                          mn_w_plus(mn_w_mul(cosine, pull.z), sine, pull.x)};
        pull = mn_w3_plus(pull, mn_w3(job->gravity), mn_w_load(row->gravity + lane));
        bone->push = mn_w3_plus(pull, mn_w3(job->wind), mn_w_load(row->wind + lane));
    }
    SWING(turn_anchor)(block, &block->bones->matrix);
}

/* For chains whose parents have swung since their matrices were made. */
MN_WIDE_TARGET MN_NEVER_INLINE void SWING(follow_parents)(SWING(block) * block) {
    const mn_pose *pose = block->job->pose;
    const mn_spring_group *group = block->group;
    mn_wide4 undo = mn_w4_inverse(block->anchor.rotation);
    mn_pose_compose_nodes(pose, group->roots + block->lane, SWING(lanes_used)(block, group->rows));
    mn_wide34 moved = mn_w34_gather_at((const float *)pose->matrices, 1, group->rows->matrices + block->lane);
    block->anchor.position = moved.position;
    SWING(turn_anchor)(block, &moved);
    mn_wide34 turn = mn_w34_of_turn(mn_w4_mul(block->anchor.rotation, undo));
    for (uint32_t i = 0; i < group->row_count; i++) {
        SWING(bone) *bone = &block->bones[i];
        mn_wide3 *vectors[] = {&bone->matrix.x,
                               &bone->matrix.y,
                               &bone->matrix.z,
                               &bone->direction,
                               i + 1 < group->row_count ? &bone->gap : NULL,
                               NULL};
        for (mn_wide3 **vector = vectors; *vector; vector++) **vector = mn_w34_vector(&turn, **vector);
    }
}

/* Reads the state, and brings it into the present model space; or, over a step that is skipped, along with the anchors.
 */
MN_WIDE void SWING(load)(SWING(block) * block, SWING(state) state, size_t latest) {
    const mn_spring_job *job = block->job;
    const mn_wide3 start = SWING(recall3)(state, SWING_POSITION);
    /* As the clips and animators turned the anchors. The actor's own turn is in the carry. */
    const mn_wide4 lag =
        mn_w4_mul((mn_wide4){SWING(recall3)(state, SWING_ROTATION), SWING(recall)(state, SWING_ROTATION + 3)},
                  mn_w4_inverse(block->anchor.rotation));
    const mn_wide4 turn = job->skipped ? mn_w4_inverse(lag) : mn_w4(job->group_carry.rotation);
    mn_wide34 by = mn_w34_of_turn(turn);
    by.position =
        job->skipped ? mn_w3_sub(block->anchor.position, mn_w34_vector(&by, start)) : mn_w3(job->group_carry.position);
    mn_wide4 carried = mn_w4_mul(turn, lag);
    block->lag = (mn_wide4){
        {mn_w_flip(carried.v.x, carried.w), mn_w_flip(carried.v.y, carried.w), mn_w_flip(carried.v.z, carried.w)},
        mn_w_abs(carried.w)};
    block->start = mn_w34_point(&by, start);
    block->root = mn_w34_point(&by, SWING(recall3)(state, SWING_ROOT));
    state = SWING(past)(state, MN_SPRING_ANCHOR_FLOATS);
    for (SWING(bone) *bone = block->bones, *end = bone + block->group->row_count; bone < end; bone++) {
        bone->moments[!latest].tail = mn_w34_point(&by, SWING(recall3)(state, SWING_TAIL));
        bone->moments[latest].tail = mn_w34_point(&by, SWING(recall3)(state, SWING_MOMENT + SWING_TAIL));
        /* Only the aims of the last two ticks are ever shown. */
        for (size_t i = (size_t)job->ticks; i < 2; i++)
            bone->moments[i == latest].aim =
                mn_w4_rotate(mn_w4_inverse(lag), SWING(recall3)(state, i * SWING_MOMENT + SWING_AIM));
        state = SWING(past)(state, MN_SPRING_ROW_FLOATS);
    }
}

MN_WIDE void SWING(store)(const SWING(block) * block, SWING(state) state) {
    SWING(keep3)(state, SWING_POSITION, block->anchor.position);
    SWING(keep3)(state, SWING_ROTATION, block->anchor.rotation.v);
    SWING(keep)(state, SWING_ROTATION + 3, block->anchor.rotation.w);
    SWING(keep3)(state, SWING_ROOT, block->root);
    state = SWING(past)(state, MN_SPRING_ANCHOR_FLOATS);
    for (const SWING(bone) *bone = block->bones, *end = bone + block->group->row_count; bone < end; bone++) {
        MN_UNROLL for (size_t i = 0; i < 2; i++) {
            SWING(keep3)(state, i * SWING_MOMENT + SWING_TAIL, bone->moments[i].tail);
            SWING(keep3)(state, i * SWING_MOMENT + SWING_AIM, bone->moments[i].aim);
        }
        state = SWING(past)(state, MN_SPRING_ROW_FLOATS);
    }
}

/* Puts the chains where `lanes` is above 0 as they are animated. */
MN_WIDE_TARGET MN_NEVER_INLINE void SWING(reset)(SWING(block) * block, const mn_wide *lanes) {
    const mn_wide zero = mn_w(0), which = *lanes;
    mn_wide3 head = block->anchor.position;
    block->start = mn_w3_if_less(zero, which, head, block->start);
    block->lag = mn_w4_if_less(zero, which, mn_w4((mien_quat){0, 0, 0, 1}), block->lag);
    block->root = mn_w3_if_less(zero, which, head, block->root);
    for (SWING(bone) *bone = block->bones, *end = bone + block->group->row_count; bone < end; bone++) {
        if (bone > block->bones) head = mn_w3_if_less(zero, bone[-1].apart, mn_w3_add(head, bone[-1].gap), head);
        head = mn_w3_plus(head, bone->direction, bone->length);
        for (SWING(moment) *moment = bone->moments; moment < bone->moments + 2; moment++) {
            moment->tail = mn_w3_if_less(zero, which, head, moment->tail);
            moment->aim = mn_w3_if_less(zero, which, bone->direction, moment->aim);
        }
    }
}

/* `swung` is the turn of the bones so far, and `own` a bone's direction after it, both with the anchor as it is now. */
MN_WIDE void SWING(tick)(SWING(block) * block, mn_wide when, size_t next) {
    const mn_spring_row *row = block->group->rows;
    const size_t lane = block->lane;
    const mn_wide left = mn_w_sub(mn_w(1), when);
    const mn_wide34 lag =
        mn_w34_of_turn((mn_wide4){mn_w3_scale(block->lag.v, left), mn_w_plus(when, block->lag.w, left)});
    mn_wide3 head = mn_w3_mix(block->start, block->anchor.position, when);
    mn_wide3 head_moved = mn_w3_sub(head, block->root), own = block->bones->direction;
    mn_wide4 swung = block->lag;
    block->root = head;
    for (SWING(bone) *bone = block->bones, *last = bone + block->group->row_count - 1;; bone++, row++) {
        SWING(moment) *moment = &bone->moments[next];
        const mn_wide3 was = bone->moments[!next].tail, rest = mn_w34_vector(&lag, own);
        mn_wide3 moved = mn_w3_mix(head_moved, mn_w3_sub(was, moment->tail), mn_w_load(row->calm + lane));
        moved = mn_w3_plus(bone->push, moved, mn_w_load(row->keep + lane));
        mn_wide3 free = mn_w3_add(mn_w3_sub(was, head), mn_w3_plus(moved, rest, mn_w_load(row->stiffness + lane)));
        mn_wide3 aim = SWING(collide)(block, bone, row, head, SWING(unit)(free), when);
        head = mn_w3_plus(head, aim, bone->length);
        aim = mn_w34_dots(&lag, aim);
        *moment = (SWING(moment)){head, aim};
        if (bone == last) return;
        head_moved = mn_w3_sub(head, was);
        mn_wide4 swing = mn_w4_between(own, aim);
        swung = bone == block->bones ? swing : mn_w4_mul(swing, swung);
        own = mn_w4_rotate(swung, bone[1].direction);
        if (mn_w_any_less(mn_w(0), bone->apart))
            head = mn_w3_if_less(mn_w(0), bone->apart,
                                 mn_w3_add(head, mn_w34_vector(&lag, mn_w4_rotate(swung, bone->gap))), head);
    }
}

MN_WIDE void SWING(show)(const SWING(block) * block) {
    const mn_spring_row *row = block->group->rows, *last = row + block->group->row_count - 1;
    const size_t lane = block->lane;
    float *rotations = (float *)block->job->pose->locals + offsetof(mien_transform, rotation) / sizeof(float);
    mn_wide3 head = block->anchor.position;
    mn_wide4 swung = block->lag;
    for (const SWING(bone) *bone = block->bones;; bone++, row++) {
        mn_wide3 aim = mn_w3_mix(bone->moments[0].aim, bone->moments[1].aim, mn_w(block->job->blend));
        aim = SWING(collide)(block, bone, row, head, SWING(unit)(aim), mn_w(1));
        mn_wide4 swing =
            mn_w4_between(bone->direction, bone == block->bones ? aim : mn_w4_rotate(mn_w4_inverse(swung), aim));
        mn_wide4 local = mn_w4_gather(rotations, 1, row->locals + lane);
        mn_w4_scatter(rotations, 1, row->locals + lane, mn_w4_mul(local, mn_w34_inner_turn(&bone->matrix, swing)));
        if (row == last || row[1].count <= lane) return;
        swung = bone == block->bones ? swing : mn_w4_mul(swung, swing);
        head = mn_w3_plus(head, aim, bone->length);
        if (mn_w_any_less(mn_w(0), bone->apart))
            head = mn_w3_if_less(mn_w(0), bone->apart, mn_w3_add(head, mn_w4_rotate(swung, bone->gap)), head);
    }
}

MN_WIDE void SWING(run)(SWING(block) * block, SWING(state) state) {
    const mn_spring_job *job = block->job;
    size_t latest = job->ticks % 2 == 0;
    SWING(measure)(block);
    if (block->group->hangs) SWING(follow_parents)(block);
    SWING(load)(block, state, latest);
    mn_wide3 tip = block->bones[block->group->row_count - 1].moments[latest].tail;
    mn_wide lost = mn_w_if_less(mn_w3_dot(tip, tip), mn_w(job->reset ? 0 : 1e18f), mn_w(0), mn_w(1));
    if (mn_w_any_less(mn_w(0), lost)) SWING(reset)(block, &lost);
    if (job->springs->meets_ground) SWING(find_ground)(block, latest);
    for (int tick = 0; tick < job->ticks; tick++) {
        latest = !latest;
        SWING(tick)(block, mn_w_clamp(mn_w(job->first + (float)tick * job->apart), mn_w(0), mn_w(1)), latest);
    }
    SWING(show)(block);
    SWING(store)(block, state);
}

MN_WIDE_TARGET static void SWING(group)(const mn_spring_job *job, const mn_spring_group *group, float *state) {
    const size_t floats = mn_spring_lane_floats(group);
    SWING(block) block;
    block.job = job;
    block.group = group;
    block.bones = job->bones;
    for (block.lane = 0; block.lane < group->width; block.lane += sizeof(mn_wide) / sizeof(float))
        SWING(run)(&block, (SWING(state)){state + block.lane * floats, state + (group->width - 4) * floats});
}
