/* mien_model_create: a model from the host's own arrays. */
#include "base/text.h"
#include "base/vector.h"
#include "mien/pose.h"
#include "model/model.h"

#define create_refuse(load, ...) mn_fail_as(load, MIEN_ERROR_ARGUMENT, mn_in_file(NULL), __VA_ARGS__)

void mien_model_desc_init(mien_model_desc *desc, size_t size) {
    static const mien_model_desc defaults = {.root = -1};
    mn_desc_init(desc, size, &defaults, sizeof defaults);
}

static bool create_all_sane(const void *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!mn_sane(((const float *)numbers)[i])) return false;
    return true;
}

/* A name that is missing is "#" and its index if `numbered`, else empty. */
static bool create_names(mn_load *load, const char *const *given, uint32_t count, bool numbered, mn_names *names) {
    const char **texts = MN_SCRATCH(load, count, const char *);
    for (uint32_t i = 0; texts && i < count; i++) {
        texts[i] = given && given[i] ? given[i] : "";
        if (numbered && !*texts[i]) texts[i] = mn_scratch_format(load, "#%u", i);
    }
    return mn_load_ok(load) && mn_names_build(load, texts, count, names);
}

static bool create_nodes(mn_load *load, const mien_model_desc *desc, mien_model *model) {
    uint32_t count = desc->node_count;
    if (count > load->desc.max_nodes)
        return mn_fail_as(load, MIEN_ERROR_LIMIT, mn_in_file(NULL), "the model has %u nodes; max_nodes is %u", count,
                          load->desc.max_nodes);
    if (count > 0 && (!desc->parents || !desc->rest)) return create_refuse(load, "a model needs `parents` and `rest`");
    mn_skeleton *skeleton = &model->skeleton;
    int32_t *parents = MN_KEEP(load, count, int32_t);
    mien_transform *rest = MN_KEEP(load, count, mien_transform);
    mien_node *nodes = MN_KEEP(load, count, mien_node);
    *skeleton = (mn_skeleton){.count = count, .parents = parents, .rest = rest, .flags = MN_KEEP(load, count, uint8_t)};
    if (!mn_load_ok(load) || !create_names(load, desc->names, count, false, &skeleton->names)) return false;
    for (uint32_t n = 0; n < count; n++) {
        parents[n] = desc->parents[n];
        rest[n] = desc->rest[n];
        if (parents[n] < -1 || parents[n] >= (int32_t)count)
            return create_refuse(load, "the parent of node %u does not exist", n);
        if (!create_all_sane(&rest[n], sizeof rest[n] / sizeof(float)))
            return create_refuse(load, "the rest transform of node %u is not finite, or is beyond 1e9", n);
        rest[n].rotation = mn_quat_normalize(rest[n].rotation);
        nodes[n] = (mien_node){skeleton->names.texts[n], rest[n], parents[n], .mesh = -1, .skin = -1};
        skeleton->flags[n] = MN_NODE_JOINT;
    }
    model->nodes = nodes;
    model->morphs.by_node = MN_KEEP(load, count, mn_span);
    model->vertex_samples.by_node = model->morphs.by_node;
    return model->morphs.by_node && mn_skeleton_build(load, skeleton);
}

/* The bounds, and one skin of all the nodes, bound at rest. */
static bool create_skin(mn_load *load, mien_model *model) {
    const mn_skeleton *skeleton = &model->skeleton;
    mien_skin *skin = MN_KEEP(load, 1, mien_skin);
    uint32_t *joints = MN_KEEP(load, skeleton->count, uint32_t);
    mien_matrix *inverse_binds = MN_KEEP(load, skeleton->count, mien_matrix);
    if (!skin || !joints || !inverse_binds) return false;
    mien_vec3 *low = &model->vertex_samples.low, *high = &model->vertex_samples.high;
    for (uint32_t n = 0; n < skeleton->count; n++) {
        if (!create_all_sane(&skeleton->rest_matrices[n], 12))
            return create_refuse(load, "node %u is placed or scaled beyond 1e9", n);
        joints[n] = n;
        inverse_binds[n] = mn_matrix_inverse(&skeleton->rest_matrices[n]);
        if (!create_all_sane(&inverse_binds[n], 12)) inverse_binds[n] = mn_matrix_identity();
        mien_vec3 p = mn_matrix_position(&skeleton->rest_matrices[n]);
        *low = n ? mn_vec3(mn_min(low->x, p.x), mn_min(low->y, p.y), mn_min(low->z, p.z)) : p;
        *high = n ? mn_vec3(mn_max(high->x, p.x), mn_max(high->y, p.y), mn_max(high->z, p.z)) : p;
    }
    *skin = (mien_skin){"", joints, inverse_binds, skeleton->count};
    model->skins = skin;
    model->skin_count = 1;
    return true;
}

static bool create_track(mn_load *load, const mien_model_desc *desc, uint32_t index, mn_raw_track *track) {
    const mien_track *given = &desc->tracks[index];
    if (given->clip >= desc->clip_count || given->node >= desc->node_count ||
        (unsigned)given->path > MIEN_TRACK_SCALE || (unsigned)given->keys > MIEN_KEYS_CUBIC)
        return create_refuse(load, "track %u has a clip, node, path or kind of keys that does not exist", index);
    if (given->key_count == 0 || !given->times || !given->values)
        return create_refuse(load, "track %u has no keys", index);
    static const mn_key_mode modes[] = {MN_KEYS_LINEAR, MN_KEYS_STEP, MN_KEYS_CUBIC};
    *track = (mn_raw_track){given->times,
                            given->values,
                            given->key_count,
                            given->path == MIEN_TRACK_ROTATION ? 4 : 3,
                            given->node,
                            0,
                            (mn_track_path)given->path,
                            modes[given->keys]};
    if (!create_all_sane(track->times, track->key_count) || track->times[0] < 0 ||
        !mn_times_are_sorted(track->times, track->key_count))
        return create_refuse(load, "the times of track %u are not finite and rising from 0 or more", index);
    if (!create_all_sane(track->values,
                         (size_t)track->key_count * track->width * (track->mode == MN_KEYS_CUBIC ? 3 : 1)))
        return create_refuse(load, "track %u has values that are not finite, or are beyond 1e9", index);
    return track->times[track->key_count - 1] <= load->desc.max_clip_seconds ||
           mn_fail_as(load, MIEN_ERROR_LIMIT, mn_in_file(NULL), "track %u is longer than max_clip_seconds, %s", index,
                      mn_number_text(load->desc.max_clip_seconds).text);
}

/* Groups the tracks by clip, with a counting sort. */
static mn_raw_clip *create_raw_clips(mn_load *load, const mien_model_desc *desc, mien_model *model) {
    mn_raw_clip *clips = MN_SCRATCH(load, desc->clip_count, mn_raw_clip);
    mn_raw_track *given = MN_SCRATCH(load, desc->track_count, mn_raw_track),
                 *sorted = MN_SCRATCH(load, desc->track_count, mn_raw_track);
    if (!clips || !given || !sorted) return NULL;
    for (uint32_t t = 0; t < desc->track_count; t++) {
        if (!create_track(load, desc, t, &given[t])) return NULL;
        clips[desc->tracks[t].clip].track_count++;
    }
    for (uint32_t c = 0, first = 0; c < desc->clip_count; c++) {
        uint32_t count = clips[c].track_count;
        clips[c] = (mn_raw_clip){.name = model->clip_names.texts[c], .file = model->path, .tracks = sorted + first};
        first += count;
    }
    for (uint32_t t = 0; t < desc->track_count; t++) {
        mn_raw_clip *clip = &clips[desc->tracks[t].clip];
        clip->start = clip->track_count ? mn_min(clip->start, given[t].times[0]) : given[t].times[0];
        clip->end = mn_max(clip->end, given[t].times[given[t].key_count - 1]);
        sorted[clip->tracks - sorted + clip->track_count++] = given[t];
        model->skeleton.flags[given[t].node] |= MN_NODE_ANIMATED;
    }
    return clips;
}

static bool create_clips(mn_load *load, const mien_model_desc *desc, mien_model *model) {
    const mn_skeleton *skeleton = &model->skeleton;
    if (desc->track_count > 0 && !desc->tracks) return create_refuse(load, "`tracks` is NULL");
    if (desc->root < -1 || desc->root >= (int32_t)skeleton->count)
        return create_refuse(load, "the root does not exist");
    if (!create_names(load, desc->clip_names, desc->clip_count, true, &model->clip_names)) return false;
    const mn_raw_clip *raw = create_raw_clips(load, desc, model);
    mn_clip *clips = MN_KEEP(load, desc->clip_count, mn_clip);
    uint32_t *keyed_by = MN_SCRATCH(load, (size_t)skeleton->count * 3, uint32_t); /* 1 + a clip, by node and path. */
    if (!raw || !clips || !keyed_by) return false;
    mn_clip_target target = {skeleton, skeleton, mn_skeleton_find(skeleton, "hh_root"), MN_AXES_ALL};
    if (desc->root >= 0)
        target = (mn_clip_target){skeleton, skeleton, desc->root, mn_root_default_axes(skeleton, (uint32_t)desc->root)};
    for (uint32_t c = 0; c < desc->clip_count; c++) {
        for (const mn_raw_track *track = raw[c].tracks; track < raw[c].tracks + raw[c].track_count; track++) {
            uint32_t *claim = &keyed_by[track->node * 3 + track->path];
            if (*claim == c + 1)
                return create_refuse(load, "clip %u has two tracks of one path for node %u", c, track->node);
            *claim = c + 1;
        }
        if (!mn_clip_import_for(load, &target, &raw[c], &clips[c])) return false;
    }
    model->clips = clips;
    return true;
}

mien_result mien_model_create(const mien_model_desc *desc, const mien_load_desc *load_desc, mien_model **model,
                              mien_error *error) {
    mien_model_desc full;
    mien_model_desc_init(&full, sizeof full);
    if (model) *model = NULL;
    if (!model || !mn_desc_read(&full, sizeof full, desc))
        return mn_error(error, MIEN_ERROR_ARGUMENT,
                        "a model needs a desc that mien_model_desc_init filled, and somewhere to go");
    mn_load load;
    mien_model *made = mn_load_begin(&load, load_desc) ? MN_KEEP(&load, 1, mien_model) : NULL;
    if (made) made->path = "";
    if (made && create_nodes(&load, &full, made) && create_skin(&load, made) &&
        mn_humanoid_guess(&load, &made->skeleton, &made->humanoid) &&
        mn_humanoid_lend_names(&load, &made->humanoid, &made->skeleton) && create_clips(&load, &full, made))
        *model = made;
    return mn_load_end(&load, *model ? &made->memory : NULL, error);
}
