/* Part of kernel_body.h: sources into layers, and layers into a pose. The pose's rotations may have any length. */

/* `q` is `length` long. */
MN_KERNEL_INLINE void mn_block_fold(mn_fold_kind kind, const mn_fold *fold, size_t group, size_t lane, mn_lanes q[4],
                                    float length) {
    mn_lanes weight = mn_lanes_splat(fold->weight * ((kind == MN_FOLD_OVER ? 1 : MN_SHORT_LENGTH) / length)), below[4];
    if (kind != MN_FOLD_SET) mn_block_load(below, fold->into + group, lane);
    if (kind == MN_FOLD_OVER) {
        /* Bringing `q` to the length of what is below needs no division. */
        weight = mn_lanes_mul(weight, mn_lanes_load(fold->mask + group * MN_GROUP + lane));
        mn_lanes keep = mn_lanes_sub(mn_lanes_splat(1), mn_lanes_mul(weight, mn_lanes_splat(length)));
        weight = mn_lanes_flip(mn_lanes_mul(weight, mn_lanes_sqrt(mn_block_dot(below, below))), mn_block_dot(below, q));
        MN_EACH_OF_FOUR(i) below[i] = mn_lanes_mul(below[i], keep);
    } else if (kind == MN_FOLD_ADD) {
        weight = mn_lanes_flip(weight, mn_block_dot(below, q));
    }
    if (kind != MN_FOLD_SET) MN_EACH_OF_FOUR(i) q[i] = mn_lanes_add(mn_lanes_mul(q[i], weight), below[i]);
    mn_block_store(fold->into + group, lane, q);
}

MN_KERNEL_FUNCTION void mn_kernel_fold_floats(mn_fold_kind kind, const mn_fold *how, const mn_group_quats *from) {
    mn_fold fold = *how;
    for (size_t group = fold.first_group; group < fold.end_group; group++) {
        MN_EACH_BLOCK(lane) {
            mn_lanes q[4];
            mn_block_load(q, from + group, lane);
            if (kind == MN_FOLD_OVER) mn_block_normalize(q);
            mn_block_fold(kind, &fold, group, lane, q, 1);
        }
    }
}

/* The hot loop: sampling and blending in one pass, with no branch. The fold comes by value because a store of lanes may
 * alias anything. The keys are at `cursors` by their clocks. With none, the clip is in step, and those that move are
 * `passed` bytes and a `fraction` of a key from their first. */
MN_KERNEL_INLINE void mn_kernel_fold_shorts(mn_fold_kind kind, mn_fold fold, const mn_keyframes *frames,
                                            const mn_cursor *cursors, size_t passed, float fraction) {
    const void *const *firsts = frames->keys;
    const uint32_t *clocks = frames->clocks;
    mn_lane_ints weights[2];
    mn_kernel_weigh(weights, fraction);
    for (size_t group = fold.first_group; group < fold.end_group; group++) {
        const mn_short_key *key = (const void *)((const char *)firsts[group] + clocks[group] * passed);
        if (cursors) {
            key += cursors[clocks[group]].key;
            mn_kernel_weigh(weights, cursors[clocks[group]].fraction);
        } else if (kind != MN_FOLD_OVER) {
            mn_prefetch_lines(fold.output + group * MN_FOLD_PREFETCH);
        }
        MN_EACH_BLOCK(lane) {
            mn_lanes q[4];
            mn_block_sample_shorts(q, key, lane, weights);
            mn_block_fold(kind, &fold, group, lane, q, MN_SHORT_LENGTH);
        }
    }
}

/* The unit rotations of all the work's groups, at the cursors. */
MN_KERNEL_FUNCTION void mn_kernel_sample(const mn_pose_work *work, const mn_keyframes *frames, mn_group_quats *out) {
    size_t listed = (size_t)frames->rotation_count + frames->still_count;
    size_t covered = !frames->groups || listed == frames->rotation_groups ? listed : 0;
    mn_kernel_copy((float *)(out + covered), (const float *)(work->layout->rest_rotations + covered),
                   work->rotation_groups - covered);
    if (frames->packed) {
        mn_kernel_unpack_rotations(frames, mn_work_cursors(work), out);
        return;
    }
    for (size_t track_group = 0; track_group < frames->rotation_count; track_group++) {
        mn_cursor cursor = mn_work_cursors(work)[frames->clocks[track_group]];
        mn_lane_ints weights[2];
        mn_slerp_series series[2];
        mn_kernel_weigh(weights, cursor.fraction);
        mn_kernel_slerp_series(series, cursor.fraction);
        MN_EACH_BLOCK(lane) {
            mn_lanes q[4];
            if (frames->groups)
                mn_block_sample_floats(q, (const mn_group_quats *)frames->keys[track_group] + cursor.key, lane, series);
            else
                mn_block_sample_shorts(q, (const mn_short_key *)frames->keys[track_group] + cursor.key, lane, weights);
            mn_block_normalize(q);
            mn_block_store(out + (frames->groups ? frames->groups[track_group] : track_group), lane, q);
        }
    }
}

/* Translations and scales blend linearly, so a layer's share of the final pose is known beforehand: its own weight
 * less what the layers above it hide. A source then touches only the vectors that it moves. */
MN_KERNEL_INLINE mn_share mn_kernel_share(const mn_pose_work *work, const mn_pose_layer *layer,
                                          const mn_pose_layer *end, mn_share own) {
    while (++layer < end) {
        if (layer->additive || !mn_layer_shows(layer)) continue;
        size_t groups = mn_larger(work->translation_groups, work->scale_groups), slots = MN_GROUP * groups;
        if (layer->mask && layer->mask->first_group >= groups) continue;
        const float *mask = mn_layer_mask(work->layout, layer)->weights;
        float *shares = mn_work_shares(work);
        mn_lanes weight = mn_lanes_splat(mn_layer_weight(layer));
        for (size_t i = 0; i < slots; i += MN_LANE_COUNT) {
            mn_lanes left = mn_lanes_sub(mn_lanes_splat(1), mn_lanes_mul(mn_lanes_load(mask + i), weight));
            mn_lanes_store(shares + i, mn_lanes_mul(mn_lanes_load(own.by_slot + i), left));
        }
        own.by_slot = shares;
    }
    return own;
}

/* In this order, a lone source gives its own value exactly, however far that is from rest. */
MN_KERNEL_INLINE void mn_kernel_add_vector(float *cell, mn_quad base, mn_quad value, mn_quad share) {
    mn_quad without = mn_quad_sub(mn_quad_load(cell), mn_quad_mul(base, share));
    mn_quad_store(cell, mn_quad_add(without, mn_quad_mul(value, share)));
}

MN_KERNEL_FUNCTION void mn_kernel_add_packed_vectors(const mn_pose_work *work, const mn_pose_source *source,
                                                     mn_share layer, bool additive) {
    const mn_keyframes *frames = source->frames;
    const mn_vector_target *target = frames->targets + frames->vector_count,
                           *end = target + frames->packed_vector_count;
    size_t first_scale = work->layout->group_count * sizeof(mn_group_cells);
    const char *rest = (const char *)work->layout->rest_vectors;
    char *pose = (char *)work->vectors;
    mn_quad weight = mn_quad_splat(source->weight * layer.factor);
    /* A scale is read from one float before it, as its cell has it. */
    float values[4 + MN_GROUP_FLOATS], firsts[4 + MN_GROUP_FLOATS];
    values[3] = firsts[3] = 0;
    for (size_t track_group = (size_t)frames->rotation_count + frames->vector_count; target != end; track_group++) {
        const mn_packed_vectors *head = frames->keys[track_group];
        const mn_cursor *cursor = &mn_work_cursors(work)[frames->clocks[track_group]];
        mn_kernel_unpack_vectors(head, cursor->key, cursor->fraction, values + 4);
        if (additive) mn_kernel_unpack_vectors(head, 0, 0, firsts + 4);
        for (size_t lane = 1; lane <= MN_GROUP && target != end; lane++, target++) {
            size_t cell = target->cell, at = 4 * lane - (cell >= first_scale);
            mn_quad base = additive ? mn_quad_load_unaligned(firsts + at) : mn_quad_load((const void *)(rest + cell));
            mn_kernel_add_vector((void *)(pose + cell), base, mn_quad_load_unaligned(values + at),
                                 mn_quad_mul(mn_quad_splat(layer.by_slot[target->slot]), weight));
        }
    }
}

MN_KERNEL_INLINE mn_quad mn_kernel_between_keys(const float *key, mn_quad fraction) {
    mn_quad from = mn_quad_load_unaligned(key);
    return mn_quad_sub(from, mn_quad_mul(mn_quad_sub(from, mn_quad_load_unaligned(key + 3)), fraction));
}

/* At the work's cursors. */
MN_KERNEL_FUNCTION void mn_kernel_add_vectors(const mn_pose_work *work, const mn_pose_source *source, mn_share layer,
                                              bool additive) {
    const mn_keyframes *frames = source->frames;
    const char *rest = (const char *)work->layout->rest_vectors;
    for (size_t i = 0, track_group = frames->rotation_count; i < frames->vector_count; i++, track_group++) {
        mn_vector_target target = frames->targets[i];
        if (layer.by_slot[target.slot] <= 0) continue;
        mn_cursor cursor = mn_work_cursors(work)[frames->clocks[track_group]];
        const float *first = frames->keys[track_group];
        mn_kernel_add_vector((void *)((char *)work->vectors + target.cell),
                             mn_quad_load_unaligned(additive ? first : (const void *)(rest + target.cell)),
                             mn_kernel_between_keys(first + 3 * (size_t)cursor.key, mn_quad_splat(cursor.fraction)),
                             mn_quad_splat(layer.by_slot[target.slot] * (source->weight * layer.factor)));
    }
    if (frames->packed_vector_count) mn_kernel_add_packed_vectors(work, source, layer, additive);
}

/* For the rest pose, and for a clip that is not in step. Returns the length at which it sampled the rotations, over
 * MN_SHORT_LENGTH. */
MN_KERNEL_FUNCTION float mn_kernel_fold_sampled(const mn_pose_work *work, const mn_fold *fold,
                                                const mn_pose_source *source, mn_fold_kind kind) {
    const mn_keyframes *frames = source->frames;
    if (!frames) {
        mn_kernel_fold_floats(kind, fold, work->layout->rest_rotations);
        return 1 / MN_SHORT_LENGTH;
    }
    mn_kernel_seek(mn_work_cursors(work), frames, source->time);
    mn_kernel_add_vectors(work, source, fold->share, false);
    if (!frames->groups && fold->end_group <= frames->rotation_count) {
        mn_kernel_fold_shorts(kind, *fold, frames, mn_work_cursors(work), 0, 0);
        return 1;
    }
    mn_group_quats *sample = kind == MN_FOLD_SET ? fold->into : mn_work_spare(work, MN_SPARE_SAMPLE);
    mn_kernel_sample(work, frames, sample);
    if (kind != MN_FOLD_SET) mn_kernel_fold_floats(kind, fold, sample);
    return 1 / MN_SHORT_LENGTH;
}

/* The first source of a layer, and a lone one, must give its own value exactly. A layer laid over others most often has
 * a mask, which most often leaves out the hips and all else that a clip translates. */
MN_KERNEL_INLINE void mn_kernel_add_in_step(mn_fold_kind kind, const mn_pose_work *work, const mn_keyframes *frames,
                                            mn_share share, mn_cursor cursor) {
    const void *const *firsts = frames->keys + frames->rotation_count;
    const mn_vector_target *targets = frames->targets;
    const char *rest = (const char *)work->layout->rest_vectors;
    char *pose = (char *)work->vectors;
    size_t i = 0, passed = 3 * (size_t)cursor.key;
    MN_UNROLL for (int still = 0; still < 2; still++) {
        for (size_t end = still ? frames->vector_count : frames->moving_vectors; i < end; i++) {
            float own = share.by_slot[targets[i].slot];
            if (kind == MN_FOLD_OVER && own <= 0) continue;
            size_t cell = targets[i].cell;
            mn_quad value =
                still ? mn_quad_load_unaligned(firsts[i])
                      : mn_kernel_between_keys((const float *)firsts[i] + passed, mn_quad_splat(cursor.fraction));
            mn_quad base = mn_quad_load((const void *)(rest + cell)), weight = mn_quad_splat(own * share.factor);
            float *to = (void *)(pose + cell);
            if (kind == MN_FOLD_ADD)
                mn_quad_store(to, mn_quad_add(mn_quad_mul(mn_quad_sub(value, base), weight), mn_quad_load(to)));
            else
                mn_kernel_add_vector(to, base, value, weight);
        }
    }
}

/* Each loop has a function to itself, and so all the registers. These return as mn_kernel_fold_sampled does. */
MN_KERNEL_FUNCTION float mn_kernel_set_shorts(const mn_fold *fold, const mn_keyframes *frames, size_t passed,
                                              float fraction) {
    mn_kernel_fold_shorts(MN_FOLD_SET, *fold, frames, NULL, passed, fraction);
    return 1;
}

MN_KERNEL_FUNCTION float mn_kernel_sum_shorts(const mn_fold *fold, const mn_keyframes *frames, size_t passed,
                                              float fraction) {
    mn_kernel_fold_shorts(MN_FOLD_ADD, *fold, frames, NULL, passed, fraction);
    return 1;
}

MN_KERNEL_FUNCTION float mn_kernel_lay_shorts(const mn_fold *fold, const mn_keyframes *frames, size_t passed,
                                              float fraction) {
    mn_kernel_fold_shorts(MN_FOLD_OVER, *fold, frames, NULL, passed, fraction);
    return 1;
}

MN_KERNEL_INLINE float mn_kernel_fold_source(mn_fold_kind kind, const mn_pose_work *work, const mn_fold *fold,
                                             const mn_pose_source *source) {
    const mn_keyframes *frames = source->frames;
    if (!frames || !frames->in_step || fold->end_group > frames->rotation_count)
        return mn_kernel_fold_sampled(work, fold, source, kind);
    float time = mn_clamp(source->time, frames->start, frames->end), elapsed = time - frames->start;
    mn_cursor at =
        frames->key_times_count ? mn_seek_timed(frames->key_times, time, elapsed) : mn_seek_even(frames->rate, elapsed);
    if (kind != MN_FOLD_OVER || frames->translated > fold->first_group)
        mn_kernel_add_in_step(kind, work, frames, (mn_share){fold->share.by_slot, source->weight * fold->share.factor},
                              at);
    size_t passed = at.key * sizeof(mn_short_key);
    if (kind == MN_FOLD_SET) return mn_kernel_set_shorts(fold, frames, passed, at.fraction);
    if (kind == MN_FOLD_ADD) return mn_kernel_sum_shorts(fold, frames, passed, at.fraction);
    return mn_kernel_lay_shorts(fold, frames, passed, at.fraction);
}

MN_KERNEL_FUNCTION float mn_kernel_set_clip(const mn_pose_work *work, const mn_fold *fold,
                                            const mn_pose_source *source) {
    return mn_kernel_fold_source(MN_FOLD_SET, work, fold, source);
}

MN_KERNEL_FUNCTION float mn_kernel_add_clip(const mn_pose_work *work, const mn_fold *fold,
                                            const mn_pose_source *source) {
    return mn_kernel_fold_source(MN_FOLD_ADD, work, fold, source);
}

MN_KERNEL_FUNCTION float mn_kernel_lay_clip(const mn_pose_work *work, const mn_fold *fold,
                                            const mn_pose_source *source) {
    return mn_kernel_fold_source(MN_FOLD_OVER, work, fold, source);
}

/* Blends a layer's sources into `fold`, and moves its `output` past what was fetched. The first source keeps its length
 * and the others are in proportion, which saves weighing it. */
MN_KERNEL_INLINE void mn_kernel_gather(const mn_pose_work *work, const mn_pose_layer *layer, mn_fold *fold) {
    const mn_pose_source *source = layer->sources;
    float length = mn_kernel_set_clip(work, fold, source);
    fold->output += fold->end_group * MN_FOLD_PREFETCH;
    if (layer->source_count == 1) return;
    float unit = length / mn_max(source->weight, MN_LIGHTEST);
    for (size_t left = layer->source_count; --left > 0;) {
        fold->weight = (++source)->weight * unit;
        mn_kernel_add_clip(work, fold, source);
    }
    fold->output += fold->end_group * MN_FOLD_PREFETCH;
}

MN_KERNEL_FUNCTION void mn_kernel_gather_over(const mn_pose_work *work, const mn_pose_layer *layer,
                                              const mn_fold *fold) {
    mn_fold aside = *fold;
    aside.into = mn_work_spare(work, MN_SPARE_LAYER);
    aside.output = (uintptr_t)work->pose;
    mn_kernel_gather(work, layer, &aside);
    mn_kernel_fold_floats(MN_FOLD_OVER, fold, aside.into);
}

/* Turns a block of the pose by its share of `turn`, which may have any length. */
MN_KERNEL_INLINE void mn_block_add(const mn_fold *fold, size_t group, size_t lane, mn_lanes turn[4]) {
    mn_lanes share = mn_lanes_mul(mn_lanes_load(fold->mask + group * MN_GROUP + lane), mn_lanes_splat(fold->weight));
    mn_lanes scale = mn_lanes_flip(mn_lanes_div(share, mn_block_length(turn)), turn[3]), pose[4];
    MN_EACH_OF_FOUR(i) turn[i] = mn_lanes_mul(turn[i], scale);
    turn[3] = mn_lanes_add(turn[3], mn_lanes_sub(mn_lanes_splat(1), share));
    mn_block_load(pose, fold->into + group, lane);
    mn_block_multiply(pose, turn);
    mn_block_normalize(pose);
    mn_block_store(fold->into + group, lane, pose);
}

/* The usual additive layer: one clip of short keys at even rates, whose first key is read where it lies. Two loops keep
 * each one's chain of waits short enough for its groups to overlap. */
MN_KERNEL_FUNCTION void mn_kernel_add_shorts(const mn_pose_work *work, const mn_pose_source *source,
                                             const mn_fold *how) {
    const mn_fold fold = *how;
    const mn_keyframes *frames = source->frames;
    mn_group_quats *turns = mn_work_spare(work, MN_SPARE_LAYER);
    mn_kernel_seek(mn_work_cursors(work), frames, source->time);
    /* The least weight there is, so that the product's squared length is a float. */
    static const _Alignas(32) float alone[MN_GROUP] = {1, 0, 0, 0, 1, 0, 0, 0};
    mn_lane_ints least[2], weights[2];
    mn_lanes_spread_pairs(mn_lanes_load(alone), least);
    const mn_cursor *cursors = mn_work_cursors(work), *weighed = cursors + frames->rate_count;
    mn_kernel_weigh(weights, weighed->fraction);
    for (size_t group = fold.first_group; group < fold.end_group; group++) {
        const mn_cursor *cursor = cursors + frames->clocks[group];
        const mn_short_key *first = frames->keys[group], *key = first + cursor->key;
        if (cursor != weighed) mn_kernel_weigh(weights, (weighed = cursor)->fraction);
        MN_EACH_BLOCK(lane) {
            mn_lanes turn[4], now[4];
            mn_block_sample_shorts(turn, first, lane, least);
            mn_block_sample_shorts(now, key, lane, weights);
            turn[3] = mn_lanes_flip(turn[3], mn_lanes_splat(-1));
            mn_block_multiply(turn, now);
            mn_block_store(turns + group, lane, turn);
        }
    }
    mn_kernel_add_vectors(work, source, fold.share, true);
    for (size_t group = fold.first_group; group < fold.end_group; group++) {
        MN_EACH_BLOCK(lane) {
            mn_lanes turn[4];
            mn_block_load(turn, turns + group, lane);
            mn_block_add(&fold, group, lane, turn);
        }
    }
}

/* Adds a source's turn from its first key to `fold`, in the hemisphere of the identity. */
MN_KERNEL_FUNCTION void mn_kernel_departure(const mn_pose_work *work, const mn_pose_source *source,
                                            const mn_fold *fold) {
    mn_group_quats *first = mn_work_spare(work, MN_SPARE_FIRST), *sample = mn_work_spare(work, MN_SPARE_SAMPLE);
    mn_kernel_seek(mn_work_cursors(work), source->frames, source->time);
    mn_kernel_add_vectors(work, source, fold->share, true);
    mn_kernel_sample(work, source->frames, sample);
    mn_kernel_seek(mn_work_cursors(work), source->frames, source->frames->start);
    mn_kernel_sample(work, source->frames, first);
    for (size_t group = fold->first_group; group < fold->end_group; group++) {
        MN_EACH_BLOCK(lane) {
            mn_lanes turn[4], now[4];
            mn_block_load(turn, first + group, lane);
            mn_block_load(now, sample + group, lane);
            turn[3] = mn_lanes_flip(turn[3], mn_lanes_splat(-1));
            mn_block_multiply(turn, now);
            mn_lanes side = turn[3];
            MN_EACH_OF_FOUR(i) turn[i] = mn_lanes_flip(turn[i], side);
            mn_block_fold(MN_FOLD_ADD, fold, group, lane, turn, 1);
        }
    }
}

MN_KERNEL_FUNCTION void mn_kernel_add(const mn_pose_work *work, const mn_pose_layer *layer, const mn_fold *how) {
    const mn_keyframes *lone = layer->source_count == 1 ? layer->sources->frames : NULL;
    if (lone && !lone->groups && !lone->key_times_count && how->end_group <= lone->rotation_count) {
        mn_kernel_add_shorts(work, layer->sources, how);
        return;
    }
    mn_fold fold = *how, each = fold;
    each.into = mn_work_spare(work, MN_SPARE_LAYER);
    memset(each.into, 0, work->rotation_groups * sizeof *each.into);
    float still = 0;
    for (uint32_t i = 0; i < layer->source_count; i++) {
        each.weight = layer->sources[i].weight;
        if (layer->sources[i].frames)
            mn_kernel_departure(work, &layer->sources[i], &each);
        else
            still += each.weight * MN_SHORT_LENGTH;
    }
    for (size_t group = fold.first_group; group < fold.end_group; group++) {
        MN_EACH_BLOCK(lane) {
            mn_lanes turn[4];
            mn_block_load(turn, each.into + group, lane);
            turn[3] = mn_lanes_add(turn[3], mn_lanes_flip(mn_lanes_splat(still), turn[3]));
            mn_block_add(&fold, group, lane, turn);
        }
    }
}
