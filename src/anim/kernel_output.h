/* Part of kernel_body.h: local transforms and matrices from a pose. */

MN_KERNEL_INLINE void mn_block_load_cells(mn_lanes parts[4], const mn_group_cells *cells, size_t lane) {
    MN_EACH_OF_FOUR(i) parts[i] = mn_lanes_load(&cells->pair[i][lane]);
    mn_lanes_transpose(parts);
}

/* Local matrices. The rotations `q` may have any length; `scale` is NULL for 1. */
MN_KERNEL_INLINE void mn_block_rows(mn_group_rows *rows, size_t lane, const mn_lanes q[4], const mn_lanes *translation,
                                    const mn_lanes *scale) {
    mn_lanes one = mn_lanes_splat(1), doubled[3], square[3], across[3], along[3];
    mn_lanes two = mn_lanes_div(mn_lanes_splat(2), mn_lanes_add(mn_block_dot(q, q), mn_lanes_splat(MN_TINY)));
    MN_UNROLL for (size_t i = 0; i < 3; i++) doubled[i] = mn_lanes_mul(q[i], two);
    MN_UNROLL for (size_t i = 0; i < 3; i++) {
        square[i] = mn_lanes_mul(q[i], doubled[i]);
        across[i] = mn_lanes_mul(q[(i + 1) % 3], doubled[(i + 2) % 3]);
        along[i] = mn_lanes_mul(q[3], doubled[i]);
    }
    MN_UNROLL for (size_t i = 0; i < 3; i++) {
        size_t j = (i + 1) % 3, k = (i + 2) % 3;
        mn_lanes row[4];
        row[i] = mn_lanes_sub(one, mn_lanes_add(square[j], square[k]));
        row[j] = mn_lanes_sub(across[k], along[k]);
        row[k] = mn_lanes_add(across[j], along[j]);
        row[3] = translation[i];
        if (scale) MN_UNROLL for (size_t axis = 0; axis < 3; axis++) row[axis] = mn_lanes_mul(row[axis], scale[axis]);
        mn_lanes_transpose(row);
        MN_EACH_OF_FOUR(pair) mn_lanes_store(&rows->row[i].pair[pair][lane], row[pair]);
    }
}

MN_KERNEL_INLINE void mn_kernel_write_rows(mn_pose_work work, size_t first, size_t end, bool scaled) {
    mn_layout layout = *work.layout;
    work.layout = &layout;
    for (size_t group = first; group < end; group++) {
        const mn_group_cells *translations = mn_work_vectors(&work, MN_TRANSLATIONS, group);
        MN_EACH_BLOCK(lane) {
            mn_lanes q[4], translation[4], scale[4];
            mn_block_load(q, work.scratch.pose + group, lane);
            mn_block_load_cells(translation, translations, lane);
            if (scaled) mn_block_load_cells(scale, mn_work_vectors(&work, MN_SCALES, group), lane);
            mn_block_rows(work.scratch.rows + group, lane, q, translation, scaled ? scale + 1 : NULL);
        }
    }
}

MN_KERNEL_FUNCTION void mn_kernel_write_matrices(const mn_pose_work *work, uint32_t count, mien_matrix *matrices) {
    const mn_layout *layout = work->layout;
    size_t posed = work->rotation_groups, scaled = mn_larger(layout->scaled_groups, work->vector_groups[MN_SCALES]);
    if (scaled > posed) scaled = posed;
    mn_kernel_write_rows(*work, 0, scaled, true);
    mn_kernel_write_rows(*work, scaled, posed, false);
    mn_kernel_copy((float *)(work->scratch.rows + posed), (const float *)(layout->rest_rows + posed),
                   3 * (layout->group_count - posed));

    const char *rows = (const char *)work->scratch.rows;
    char *out = (char *)matrices;
    const mn_link *link = layout->links, *roots_end = link + layout->root_count, *end = link + count;
    for (; link < roots_end; link++) {
        MN_UNROLL for (size_t i = 0; i < 3; i++)
            mn_quad_store((float *)(out + link->node) + 4 * i,
                          mn_quad_load((const float *)(rows + link->rows) + MN_GROUP_FLOATS * i));
    }
    for (; link < end; link++)
        mn_lanes_affine((float *)(out + link->node), (const float *)(out + link->parent),
                        (const float *)(rows + link->rows), MN_GROUP_FLOATS);
}

/* Backward, so that a group's first slot is written after the spare slots that repeat its node. */
MN_KERNEL_INLINE void mn_block_write_locals(mien_transform *locals, const uint32_t *nodes, size_t lane,
                                            const mn_group_quats *rotations, const mn_group_cells *translations,
                                            const mn_group_cells *scales) {
    mn_lanes q[4];
    mn_block_load(q, rotations, lane);
    mn_block_normalize(q);
    mn_lanes_transpose(q);
    MN_EACH_OF_FOUR(back) {
        size_t i = 3 - back;
        float *low = (float *)&locals[nodes[lane + i]], *high = (float *)&locals[nodes[(lane + i) | 4]];
        mn_lanes_scatter(low, high, mn_lanes_load(&translations->pair[i][lane]));
        mn_lanes_scatter(low + 6, high + 6, mn_lanes_load(&scales->pair[i][lane]));
        mn_lanes_scatter(low + 3, high + 3, q[i]);
    }
}

MN_KERNEL_FUNCTION void mn_kernel_write_locals(const mn_pose_work *shared, mien_transform *locals) {
    mn_pose_work work = *shared;
    mn_layout layout = *work.layout;
    work.layout = &layout;
    for (size_t group = 0; group < layout.group_count; group++) {
        const mn_group_quats *rotations = group < work.rotation_groups ? work.scratch.pose : layout.rest_rotations;
        MN_EACH_BLOCK(back) {
            mn_block_write_locals(locals, layout.slot_nodes + group * MN_GROUP, MN_GROUP - MN_LANE_COUNT - back,
                                  rotations + group, mn_work_vectors(&work, MN_TRANSLATIONS, group),
                                  mn_work_vectors(&work, MN_SCALES, group));
        }
    }
}

/* The local matrices of up to a block of `nodes`, of which `last` is the last index. */
MN_KERNEL_INLINE void mn_block_read_locals(mn_group_rows *rows, const mien_transform *locals, const uint32_t *nodes,
                                           size_t last) {
    mn_lanes translation[4], q[4], scale[4];
    MN_EACH_OF_FOUR(i) {
        const float *low = (const float *)&locals[nodes[i < last ? i : last]];
        const float *high = (const float *)&locals[nodes[i + 4 < last ? i + 4 : last]];
        translation[i] = mn_lanes_gather(low, high);
        q[i] = mn_lanes_gather(low + 3, high + 3);
        scale[i] = mn_lanes_gather(low + 6, high + 6);
    }
    mn_lanes_transpose(translation);
    mn_lanes_transpose(q);
    mn_lanes_transpose(scale);
    mn_block_rows(rows, 0, q, translation, scale + 1);
}

MN_KERNEL_FUNCTION void mn_kernel_compose(const mn_pose *pose, uint32_t first, uint32_t count) {
    static const mien_matrix identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    const uint32_t *nodes = pose->skeleton->order + first;
    const int32_t *parents = pose->skeleton->parents;
    const mien_transform *locals = pose->locals;
    mien_matrix *matrices = pose->matrices;
    for (size_t left = count; left > 0;) {
        mn_group_rows rows;
        mn_block_read_locals(&rows, locals, nodes, left - 1);
        MN_UNROLL for (uint32_t i = 0; i < MN_LANE_COUNT; i++) {
            uint32_t node = *nodes++;
            const mien_matrix *parent = parents[node] < 0 ? &identity : &matrices[parents[node]];
            mn_lanes_affine((float *)&matrices[node], (const float *)parent, (const float *)&rows + mn_cell_of(i),
                            MN_GROUP_FLOATS);
            if (--left == 0) return;
        }
    }
}

MN_KERNEL_FUNCTION void mn_kernel_skin(const mien_matrix *matrices, const uint32_t *joints,
                                       const mien_matrix *inverse_binds, uint32_t count, mien_matrix *out) {
    for (size_t i = 0; i < count; i++)
        mn_lanes_affine((float *)&out[i], (const float *)&matrices[joints[i]], (const float *)&inverse_binds[i], 4);
}
