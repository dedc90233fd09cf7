/* Part of kernel_body.h: local transforms and matrices from a pose. */

MN_KERNEL_INLINE void mn_block_load_cells(mn_lanes parts[4], const mn_group_cells *cells, size_t lane) {
    MN_EACH_OF_FOUR(i) parts[i] = mn_lanes_load(&cells->pair[i][lane]);
    mn_lanes_transpose(parts);
}

/* Local matrices, an element to a register. `q` may have any length. */
MN_KERNEL_INLINE void mn_block_matrices(mn_lanes m[3][4], const mn_lanes q[4], const mn_lanes *translation) {
    mn_lanes two = mn_lanes_div(mn_lanes_splat(2), mn_block_dot(q, q)), doubled[3], square[3];
    MN_EACH_OF_THREE(i) doubled[i] = mn_lanes_mul(q[i], two);
    MN_EACH_OF_THREE(i) square[i] = mn_lanes_mul(q[i], doubled[i]);
    MN_EACH_OF_THREE(i) {
        size_t j = (i + 1) % 3, k = (i + 2) % 3;
        mn_lanes across = mn_lanes_mul(q[j], doubled[k]), along = mn_lanes_mul(q[3], doubled[i]);
        m[i][i] = mn_lanes_sub(mn_lanes_splat(1), mn_lanes_add(square[j], square[k]));
        m[j][k] = mn_lanes_sub(across, along);
        m[k][j] = mn_lanes_add(across, along);
        m[i][3] = translation[i];
    }
}

MN_KERNEL_INLINE void mn_block_scale(mn_lanes m[3][4], const mn_lanes scale[3]) {
    MN_EACH_OF_THREE(i) MN_EACH_OF_THREE(j) m[i][j] = mn_lanes_mul(m[i][j], scale[j]);
}

MN_KERNEL_INLINE void mn_block_store_rows(mn_group_rows *rows, size_t lane, mn_lanes m[3][4]) {
    MN_EACH_OF_THREE(i) {
        mn_lanes_transpose(m[i]);
        MN_EACH_OF_FOUR(pair) mn_lanes_store(&rows->row[i].pair[pair][lane], m[i][pair]);
    }
}

MN_KERNEL_INLINE void mn_block_posed(mn_lanes m[3][4], const mn_posed *posed, size_t group, size_t lane) {
    mn_lanes q[4], translation[4], scale[4];
    mn_block_load(q, posed->rotations + group, lane);
    if (group < posed->translations.moved)
        mn_block_load_cells(translation, posed->translations.pose + group, lane);
    else
        mn_block_load(translation, posed->rest_translations + group, lane);
    mn_block_matrices(m, q, translation);
    if (group >= posed->scaled_groups) return;
    mn_block_load_cells(scale, mn_view_at(mn_work_scales(posed->work), group), lane);
    mn_block_scale(m, scale + 1);
}

MN_KERNEL_INLINE void mn_kernel_write_rows(mn_group_rows *rows, const mn_posed *posed, size_t first, size_t end) {
    for (size_t group = first; group < end; group++) {
        MN_EACH_BLOCK(lane) {
            mn_lanes m[3][4];
            mn_block_posed(m, posed, group, lane);
            mn_block_store_rows(rows + group, lane, m);
        }
    }
}

/* Down a chain, the parent stays in registers: a trip through memory would double the wait for each bone. Returns
 * the link after the chain. */
MN_KERNEL_INLINE const mn_link *mn_kernel_follow_chain(float *out, const float *rows, const mn_link *link) {
    mn_lane_matrix matrix;
    mn_lanes_load_matrix(&matrix, out + link->parent, 4);
    do {
        mn_lanes_extend_matrix(&matrix, rows + link->rows, MN_GROUP_FLOATS);
        mn_lanes_store_matrix(out + link->node, &matrix);
    } while (link++->chained);
    return link;
}

/* Two chains, four lanes each, in the time that one spends waiting. */
MN_KERNEL_INLINE const mn_link *mn_kernel_follow_pair(float *out, const float *rows, const mn_link *link) {
    mn_lanes held[MN_GROUP / MN_LANE_COUNT][3];
    MN_EACH_BLOCK_UNROLLED(lane) {
        const float *low = out + link[lane / 4].parent, *high = out + link[1].parent;
        MN_EACH_OF_THREE(i) held[lane / 4][i] = mn_lanes_gather(low + 4 * i, high + 4 * i);
    }
    do {
        MN_EACH_BLOCK_UNROLLED(lane) {
            const float *low = rows + link[lane / 4].rows, *high = rows + link[1].rows;
            float *low_out = out + link[lane / 4].node, *high_out = out + link[1].node;
            mn_lanes by[3], *matrix = held[lane / 4];
            MN_EACH_OF_THREE(i) by[i] = mn_lanes_gather(low + i * MN_GROUP_FLOATS, high + i * MN_GROUP_FLOATS);
            MN_EACH_OF_THREE(i) matrix[i] = mn_lanes_row(matrix[i], by[0], by[1], by[2]);
            MN_EACH_OF_THREE(i) mn_lanes_scatter(low_out + 4 * i, high_out + 4 * i, matrix[i]);
        }
        link += 2;
    } while (link[-2].chained);
    return link;
}

MN_KERNEL_INLINE void mn_kernel_follow_links(float *out, const float *rows, const mn_link *link, const mn_link *end) {
    while (link < end)
        link = link->paired ? mn_kernel_follow_pair(out, rows, link) : mn_kernel_follow_chain(out, rows, link);
}

/* Siblings share the work on their parent. */
MN_KERNEL_INLINE void mn_kernel_fan_links(float *out, const float *rows, const mn_link *link, const mn_link *end) {
    while (link < end) {
        mn_lane_matrix parent;
        mn_lanes_load_matrix(&parent, out + link->parent, 4);
        do {
            mn_lane_matrix matrix = parent;
            mn_lanes_extend_matrix(&matrix, rows + link->rows, MN_GROUP_FLOATS);
            mn_lanes_store_matrix(out + link->node, &matrix);
        } while (link++->chained);
    }
}

MN_KERNEL_INLINE void mn_kernel_place_roots(float *out, const float *rows, const mn_link *link, const mn_link *end) {
    for (; link < end; link++) {
        mn_lane_matrix root;
        mn_lanes_load_matrix(&root, rows + link->rows, MN_GROUP_FLOATS);
        mn_lanes_store_matrix(out + link->node, &root);
    }
}

MN_KERNEL_INLINE void mn_kernel_place_fixed(float *out, const float *rest, const mn_link *link, const mn_link *end) {
    for (; link < end; link++) {
        size_t node = link->node;
        MN_EACH_OF_THREE(i) mn_quad_store(out + node + 4 * i, mn_quad_load_unaligned(rest + node + 4 * i));
    }
}

/* When a clip moves a static node: the local matrices of them all, and the model-space ones of the fixed. */
MN_KERNEL_FUNCTION void mn_kernel_pose_static(const mn_pose_work *work, float *out) {
    const mn_layout *layout = work->layout;
    const mn_posed posed = mn_work_posed(work);
    mn_group_rows *rows = (void *)mn_work_spare(work, MN_SPARE_LAYER);
    size_t sampled = work->rotation_groups;
    mn_kernel_write_rows(rows, &posed, layout->animated_groups, sampled);
    mn_kernel_copy((float *)(rows + sampled), (const float *)(layout->rest_rows + sampled),
                   3 * (layout->group_count - sampled));
    mn_kernel_place_roots(out, (const float *)rows, layout->runs[MN_FIXED_ROOTS], layout->runs[MN_FIXED_NODES]);
    mn_kernel_follow_links(out, (const float *)rows, layout->runs[MN_FIXED_NODES], layout->runs[MN_TRUNK_NODES]);
}

/* Parent x local for a whole block, which needs no shuffle between the two transpositions. */
MN_KERNEL_INLINE void mn_block_compose(float *out, const mn_link *links, size_t lane, mn_lanes local[3][4]) {
    mn_lanes m[3][4];
    MN_EACH_OF_FOUR(i) {
        const float *low = out + links[lane + i].parent, *high = out + links[(lane + i) | 4].parent;
        MN_EACH_OF_THREE(row) m[row][i] = mn_lanes_gather(low + 4 * row, high + 4 * row);
    }
    MN_EACH_OF_THREE(row) {
        mn_lanes *made = m[row];
        mn_lanes_transpose(made);
        mn_lanes parent[4] = {made[0], made[1], made[2], made[3]};
        MN_EACH_OF_FOUR(i) {
            made[i] = mn_lanes_add(mn_lanes_mul(parent[0], local[0][i]), mn_lanes_mul(parent[1], local[1][i]));
            made[i] = mn_lanes_add(made[i], mn_lanes_mul(parent[2], local[2][i]));
        }
        made[3] = mn_lanes_add(made[3], parent[3]);
        mn_lanes_transpose(made);
    }
    MN_EACH_OF_FOUR(i) {
        float *low = out + links[lane + i].node, *high = out + links[(lane + i) | 4].node;
        MN_EACH_OF_THREE(row) mn_lanes_scatter(low + 4 * row, high + 4 * row, m[row][i]);
    }
}

MN_KERNEL_FUNCTION void mn_kernel_write_matrices(const mn_pose_work *work, const mien_matrix *rest,
                                                 mien_matrix *matrices) {
    const mn_layout *layout = work->layout;
    const mn_link *const *runs = layout->runs;
    const mn_posed posed = mn_work_posed(work);
    mn_group_rows *rows = (void *)mn_work_spare(work, MN_SPARE_LAYER);
    float *out = (float *)matrices;
    mn_kernel_write_rows(rows, &posed, 0, layout->trunk_groups);
    if (work->moves_static_nodes)
        mn_kernel_pose_static(work, out);
    else
        mn_kernel_place_fixed(out, (const float *)rest, runs[MN_FIXED_ROOTS], runs[MN_TRUNK_NODES]);
    mn_kernel_place_roots(out, (const float *)rows, runs[MN_ANIMATED_ROOTS], runs[MN_FIXED_ROOTS]);
    mn_kernel_follow_links(out, (const float *)rows, runs[MN_TRUNK_NODES], runs[MN_FLAT_NODES]);
    const mn_link *flat = runs[MN_FLAT_NODES], *attached = runs[MN_ATTACHED_NODES];
    for (size_t group = layout->trunk_groups; flat < attached; group++, flat += MN_GROUP) {
        MN_EACH_BLOCK(lane) {
            mn_lanes local[3][4];
            mn_block_posed(local, &posed, group, lane);
            mn_block_compose(out, flat, lane, local);
        }
    }
    mn_kernel_fan_links(out, (const float *)(work->moves_static_nodes ? rows : layout->rest_rows), attached,
                        runs[MN_RUNS_END]);
}

/* Half of the floats of a block of transforms, which is few enough to be unrolled whole. */
MN_KERNEL_INLINE void mn_block_copy_half(mien_transform *to, const mien_transform *from) {
    MN_UNROLL for (size_t i = 0; i < MN_LOCAL_FLOATS / 2; i++) {
        mn_lanes_store((float *)to + i * MN_LANE_COUNT,
                       mn_lanes_load_unaligned((const float *)from + i * MN_LANE_COUNT));
    }
}

/* The last block overlaps the one before it. */
MN_KERNEL_INLINE void mn_kernel_copy_locals(mien_transform *to, const mien_transform *from, size_t count) {
    enum { HALF = MN_LANE_COUNT / 2 };
    if (count < MN_LANE_COUNT) {
        memcpy(to, from, count * sizeof *to);
        return;
    }
    for (size_t node = 0, last = count - MN_LANE_COUNT;; node = mn_smaller(node + MN_LANE_COUNT, last)) {
        mn_block_copy_half(to + node, from + node);
        mn_block_copy_half(to + node + HALF, from + node + HALF);
        if (node == last) return;
    }
}

/* Cells go to `floats` plus their slots' places. Like the rotations, they go backward through a group, so that its
 * first slot is written after the spare slots that repeat its node. */
MN_KERNEL_FUNCTION void mn_kernel_write_vectors(float *floats, const uint32_t *places, const mn_group_cells *cells,
                                                size_t groups) {
    for (; groups > 0; groups--, cells++, places += MN_GROUP) {
        MN_EACH_BLOCK(back) {
            size_t lane = MN_GROUP - MN_LANE_COUNT - back;
            MN_EACH_OF_FOUR(i) {
                mn_lanes_scatter(floats + places[lane + 3 - i], floats + places[(lane + 3 - i) | 4],
                                 mn_lanes_load(&cells->pair[3 - i][lane]));
            }
        }
    }
}

/* What no layer moves comes from a copy of the rest pose. */
MN_KERNEL_FUNCTION void mn_kernel_write_locals(const mn_pose_work *work, const mn_skeleton *skeleton,
                                               mien_transform *locals) {
    const mn_layout *layout = work->layout;
    const mien_transform *rest = skeleton->rest;
    float *floats = (float *)locals;
    mn_kernel_copy_locals(locals, rest, skeleton->count);
    mn_kernel_write_vectors(floats, layout->slot_places, work->vectors, work->translation_groups);
    if (work->scale_groups)
        mn_kernel_write_vectors(floats + 6, layout->slot_places, mn_work_scales(work).pose, work->scale_groups);
    const mn_group_quats *pose = work->pose;
    const uint32_t *places = layout->slot_places;
    for (size_t group = 0, end = work->rotation_groups; group < end; group++, places += MN_GROUP) {
        MN_EACH_BLOCK(back) {
            size_t lane = MN_GROUP - MN_LANE_COUNT - back;
            mn_lanes q[4];
            mn_block_load(q, pose + group, lane);
            mn_block_normalize(q);
            mn_lanes_transpose(q);
            MN_EACH_OF_FOUR(i) {
                mn_lanes_scatter(floats + 3 + places[lane + 3 - i], floats + 3 + places[(lane + 3 - i) | 4], q[3 - i]);
            }
        }
    }
    if (work->moves_static_nodes) return;
    /* These were sampled with the trunk, to 16 bits, but their matrices come from the rest pose. */
    const uint32_t *nodes = layout->slot_nodes;
    for (size_t slot = layout->trunk_slots, end = layout->filled_slots; slot < end; slot++)
        locals[nodes[slot]].rotation = rest[nodes[slot]].rotation;
}

/* From the floats 0 to 3, 3 to 6 and 6 to 9 of each lane's mien_transform, a transform to a register. */
MN_KERNEL_INLINE void mn_block_local_matrices(mn_lanes m[3][4], mn_lanes translation[4], mn_lanes q[4],
                                              mn_lanes scale[4]) {
    mn_lanes_transpose(translation);
    mn_lanes_transpose(q);
    mn_lanes_transpose(scale);
    q[3] = mn_lanes_add(q[3], mn_lanes_splat(MN_TINY_PART));
    mn_block_matrices(m, q, translation);
    mn_block_scale(m, scale + 1);
}

/* The local matrices of up to a block of `nodes`, of which `last` is the last index. */
MN_KERNEL_INLINE void mn_block_read_locals(mn_group_rows *rows, const mien_transform *locals, const uint32_t *nodes,
                                           size_t last) {
    mn_lanes translation[4], q[4], scale[4], m[3][4];
    MN_EACH_OF_FOUR(i) {
        const float *low = (const float *)&locals[nodes[i < last ? i : last]];
        const float *high = (const float *)&locals[nodes[i + 4 < last ? i + 4 : last]];
        translation[i] = mn_lanes_gather(low, high);
        q[i] = mn_lanes_gather(low + 3, high + 3);
        scale[i] = mn_lanes_gather(low + 6, high + 6);
    }
    mn_block_local_matrices(m, translation, q, scale);
    mn_block_store_rows(rows, 0, m);
}

MN_KERNEL_FUNCTION void mn_kernel_compose(const mn_pose *pose, const uint32_t *nodes, uint32_t count) {
    static const mien_matrix identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    const int32_t *parents = pose->skeleton->parents;
    const mien_transform *locals = pose->locals;
    mien_matrix *matrices = pose->matrices;
    mn_lane_matrix matrix;
    int32_t held = -1;
    mn_lanes_load_matrix(&matrix, (const float *)&identity, 4);
    for (size_t left = count; left > 0;) {
        mn_group_rows rows;
        mn_block_read_locals(&rows, locals, nodes, left - 1);
        MN_UNROLL for (uint32_t i = 0; i < MN_LANE_COUNT; i++) {
            uint32_t node = *nodes++;
            int32_t parent = parents[node];
            if (parent != held)
                mn_lanes_load_matrix(&matrix, (const float *)(parent < 0 ? &identity : &matrices[parent]), 4);
            mn_lanes_extend_matrix(&matrix, (const float *)&rows + mn_cell_of(i), MN_GROUP_FLOATS);
            mn_lanes_store_matrix((float *)&matrices[node], &matrix);
            held = (int32_t)node;
            if (--left == 0) return;
        }
    }
}

MN_KERNEL_FUNCTION void mn_kernel_skin(const mien_matrix *matrices, const uint32_t *joints,
                                       const mien_matrix *inverse_binds, uint32_t count, mien_matrix *out) {
    for (size_t i = 0; i < count; i++) {
        mn_lane_matrix matrix;
        mn_lanes_load_matrix(&matrix, (const float *)&matrices[joints[i]], 4);
        mn_lanes_extend_matrix(&matrix, (const float *)&inverse_binds[i], 4);
        mn_lanes_store_matrix((float *)&out[i], &matrix);
    }
}
