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
    if (kind != MN_FOLD_SET || length != MN_SHORT_LENGTH) MN_EACH_OF_FOUR(i) q[i] = mn_lanes_mul(q[i], weight);
    if (kind != MN_FOLD_SET) MN_EACH_OF_FOUR(i) q[i] = mn_lanes_add(q[i], below[i]);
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

/* The hot loop: sampling and blending in one pass, with no branch. Arguments come by value because a store of lanes
 * may alias anything. */
MN_KERNEL_INLINE void mn_kernel_fold_shorts(mn_fold_kind kind, mn_fold fold, const void *const *track_groups,
                                            mn_cursors cursors) {
    for (size_t group = fold.first_group; group < fold.end_group; group++) {
        const mn_short_key *key = (const mn_short_key *)track_groups[group] + cursors.keys[group];
        if (kind != MN_FOLD_OVER) mn_prefetch_lines(fold.output + group * MN_FOLD_PREFETCH);
        uint32_t straight = cursors.straight[group], curved = cursors.curved[group];
        MN_EACH_BLOCK(lane) {
            mn_lanes q[4];
            mn_block_sample_shorts(q, key, lane, straight, curved);
            mn_block_fold(kind, &fold, group, lane, q, MN_SHORT_LENGTH);
        }
    }
}

/* The unit rotations of all the work's groups, from the cursors above the stack's top. */
MN_KERNEL_FUNCTION void mn_kernel_sample(const mn_pose_work *work, const mn_keyframes *frames, mn_group_quats *out) {
    mn_cursors cursors = mn_cursors_at(work->stack_top, frames);
    size_t covered = frames->groups ? 0 : frames->rotation_count;
    mn_kernel_copy((float *)(out + covered), (const float *)(work->layout->rest_rotations + covered),
                   work->rotation_groups - covered);
    if (frames->packed) {
        mn_kernel_unpack_rotations(frames, cursors, out);
        return;
    }
    for (size_t track_group = 0; track_group < frames->rotation_count; track_group++) {
        uint32_t key = cursors.keys[track_group];
        MN_EACH_BLOCK(lane) {
            mn_lanes q[4];
            if (frames->groups)
                mn_block_sample_floats(q, (const mn_group_quats *)frames->keys[track_group] + key, lane,
                                       cursors.fractions[track_group]);
            else
                mn_block_sample_shorts(q, (const mn_short_key *)frames->keys[track_group] + key, lane,
                                       cursors.straight[track_group], cursors.curved[track_group]);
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
        size_t slots = MN_GROUP * mn_larger(work->translation_groups, work->scale_groups);
        const float *mask = mn_layer_mask(work->layout, layer)->weights;
        float *shares = work->shares;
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

/* From the cursors above the stack's top. */
MN_KERNEL_FUNCTION void mn_kernel_add_packed_vectors(const mn_pose_work *work, const mn_pose_source *source,
                                                     mn_share layer, bool additive) {
    const mn_keyframes *frames = source->frames;
    mn_cursors cursors = mn_cursors_at(work->stack_top, frames);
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
        mn_kernel_unpack_vectors(head, cursors.keys[track_group], cursors.fractions[track_group], values + 4);
        if (additive) mn_kernel_unpack_vectors(head, 0, 0, firsts + 4);
        for (size_t lane = 1; lane <= MN_GROUP && target != end; lane++, target++) {
            size_t cell = target->cell, at = 4 * lane - (cell >= first_scale);
            mn_quad base = additive ? mn_quad_load_unaligned(firsts + at) : mn_quad_load((const void *)(rest + cell));
            mn_kernel_add_vector((void *)(pose + cell), base, mn_quad_load_unaligned(values + at),
                                 mn_quad_mul(mn_quad_splat(layer.by_slot[target->slot]), weight));
        }
    }
}

/* A layer laid over others is most often `masked`, and its mask most often leaves out the hips and all else that a
 * clip translates. */
MN_KERNEL_INLINE void mn_kernel_add_vectors(const mn_pose_work *work, const mn_pose_source *source, mn_cursors cursors,
                                            mn_share layer, bool masked, bool additive) {
    const mn_keyframes *frames = source->frames;
    /* The index counts up to 0, which saves a comparison. */
    size_t track_groups = (size_t)frames->rotation_count + frames->vector_count;
    const void *const *firsts = frames->keys + track_groups;
    const uint32_t *keys = cursors.keys + track_groups;
    const float *fractions = cursors.fractions + track_groups;
    const mn_vector_target *targets = frames->targets + frames->vector_count;
    const char *rest = (const char *)work->layout->rest_vectors;
    char *pose = (char *)work->vectors;
    mn_quad weight = mn_quad_splat(source->weight * layer.factor);
    for (ptrdiff_t i = -(ptrdiff_t)frames->vector_count; i != 0; i++) {
        if (masked && layer.by_slot[targets[i].slot] <= 0) continue;
        const float *first = firsts[i], *key = first + 3 * (size_t)keys[i];
        size_t cell = targets[i].cell;
        mn_quad from = mn_quad_load_unaligned(key), back = mn_quad_sub(from, mn_quad_load_unaligned(key + 3));
        mn_quad value = mn_quad_sub(from, mn_quad_mul(back, mn_quad_splat(fractions[i])));
        mn_quad share = mn_quad_mul(mn_quad_splat(layer.by_slot[targets[i].slot]), weight);
        mn_quad base = additive ? mn_quad_load_unaligned(first) : mn_quad_load((const void *)(rest + cell));
        mn_kernel_add_vector((void *)(pose + cell), base, value, share);
    }
}

/* For keys that the hot loop does not take. */
MN_KERNEL_FUNCTION void mn_kernel_fold_sampled(const mn_pose_work *work, mn_fold_kind kind, const mn_fold *fold,
                                               const mn_pose_source *source) {
    mn_group_quats *sample = mn_work_spare(work, MN_SPARE_SAMPLE);
    mn_kernel_sample(work, source->frames, sample);
    mn_kernel_fold_floats(kind, fold, sample);
    if (source->frames->packed_vector_count) mn_kernel_add_packed_vectors(work, source, fold->share, false);
}

MN_KERNEL_INLINE void mn_kernel_fold_source(mn_pose_work *work, mn_fold_kind kind, mn_fold fold,
                                            const mn_pose_source *source) {
    const mn_keyframes *frames = source->frames;
    if (!frames) {
        mn_kernel_fold_floats(kind, MN_FOLD_COPY(fold), work->layout->rest_rotations);
        return;
    }
    mn_cursors cursors = mn_kernel_pop_cursors(work, source);
    if (frames->groups || fold.end_group > frames->rotation_count)
        mn_kernel_fold_sampled(work, kind, MN_FOLD_COPY(fold), source);
    else
        mn_kernel_fold_shorts(kind, fold, frames->keys, cursors);
    mn_kernel_add_vectors(work, source, cursors, fold.share, kind == MN_FOLD_OVER, false);
}

/* Blends a layer's sources into `fold`. The first counts as 1 and the others in proportion, which saves weighing it. */
MN_KERNEL_INLINE void mn_kernel_gather(mn_pose_work *work, const mn_pose_layer *layer, mn_fold fold) {
    const mn_pose_source *source = layer->sources, *end = source + layer->source_count;
    float first = mn_max(source->weight, MN_LIGHTEST);
    fold.weight = 1;
    mn_kernel_fold_source(work, MN_FOLD_SET, fold, source);
    fold.output += fold.end_group * MN_FOLD_PREFETCH;
    while (++source < end) {
        fold.weight = source->weight / first;
        mn_kernel_fold_source(work, MN_FOLD_ADD, fold, source);
    }
}

MN_KERNEL_FUNCTION void mn_kernel_gather_over(mn_pose_work *work, const mn_pose_layer *layer, const mn_fold *fold) {
    mn_fold aside = *fold;
    aside.into = mn_work_spare(work, MN_SPARE_LAYER);
    mn_kernel_gather(work, layer, aside);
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

/* The usual additive layer: one clip of short keys, whose first is read where it lies. Two loops keep each one's chain
 * of waits short enough for its groups to overlap. */
MN_KERNEL_FUNCTION void mn_kernel_add_shorts(mn_pose_work *work, const mn_pose_source *source, const mn_fold *how) {
    const mn_fold fold = *how;
    const mn_cursors cursors = mn_kernel_pop_cursors(work, source);
    const void *const *track_groups = source->frames->keys;
    mn_group_quats *turns = mn_work_spare(work, MN_SPARE_LAYER);
    for (size_t group = fold.first_group; group < fold.end_group; group++) {
        const mn_short_key *first = track_groups[group];
        MN_EACH_BLOCK(lane) {
            mn_lanes turn[4], now[4];
            /* At the least weight there is, so that the product's squared length is a float. */
            mn_block_sample_shorts(turn, first, lane, 1, 0);
            mn_block_sample_shorts(now, first + cursors.keys[group], lane, cursors.straight[group],
                                   cursors.curved[group]);
            turn[3] = mn_lanes_flip(turn[3], mn_lanes_splat(-1));
            mn_block_multiply(turn, now);
            mn_block_store(turns + group, lane, turn);
        }
    }
    mn_kernel_add_vectors(work, source, cursors, fold.share, true, true);
    for (size_t group = fold.first_group; group < fold.end_group; group++) {
        MN_EACH_BLOCK(lane) {
            mn_lanes turn[4];
            mn_block_load(turn, turns + group, lane);
            mn_block_add(&fold, group, lane, turn);
        }
    }
}

/* Adds a source's turn from its first key to `fold`, in the hemisphere of the identity. */
MN_KERNEL_FUNCTION void mn_kernel_departure(mn_pose_work *work, const mn_pose_source *source, const mn_fold *fold) {
    mn_group_quats *first = mn_work_spare(work, MN_SPARE_FIRST), *sample = mn_work_spare(work, MN_SPARE_SAMPLE);
    mn_kernel_add_vectors(work, source, mn_kernel_pop_cursors(work, source), fold->share, true, true);
    if (source->frames->packed_vector_count) mn_kernel_add_packed_vectors(work, source, fold->share, true);
    mn_kernel_sample(work, source->frames, sample);
    mn_kernel_seek_now(work, source->frames, source->frames->start);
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

MN_KERNEL_FUNCTION void mn_kernel_add(mn_pose_work *work, const mn_pose_layer *layer, const mn_fold *how) {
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
