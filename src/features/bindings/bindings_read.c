/* Reads "body.bindings" and "body.eyes". */
#include "features/bindings/bindings.h"

#include "base/text.h"
#include "content/format.h"
#include "pose/kernel.h"

#include <string.h>

#define LARGEST_AMOUNT 1e6f

static const char *const binding_keys[MN_BIND_KINDS] = {"morph",  "bone",       "clip",   "value",
                                                        "sprite", "expression", "look_at"};

/* Keys that belong to one kind of binding. */
static const struct binding_detail {
    const char *key;
    mn_binding_kind kind;
} binding_details[] = {{"translation", MN_BIND_BONE}, {"rotation", MN_BIND_BONE},     {"scale", MN_BIND_BONE},
                       {"space", MN_BIND_BONE},       {"cycle", MN_BIND_BONE},        {"lag", MN_BIND_BONE},
                       {"layer", MN_BIND_CLIP},       {"scrub", MN_BIND_CLIP},        {"loop", MN_BIND_CLIP},
                       {"to", MN_BIND_VALUE},         {"frame", MN_BIND_SPRITE},      {"above", MN_BIND_SPRITE},
                       {"priority", MN_BIND_SPRITE},  {"unless", MN_BIND_EXPRESSION}, {"overlap", MN_BIND_EXPRESSION}};

typedef struct binding_draft {
    mn_binding_reader reader;
    mn_names loose_morphs;
    const char **clip_keys; /* By clip binding: its clip, layer and manner. */
    const mn_json **clip_items;
} binding_draft;

/* -1 on failure. */
static int32_t kind_of_binding(mn_load *load, const mn_json *item) {
    int32_t found = -1;
    for (int32_t kind = 0; kind < MN_BIND_KINDS; kind++) {
        if (!mn_json_get(item, binding_keys[kind])) continue;
        if (found >= 0)
            mn_load_fail(load, MIEN_ERROR_CONTENT, item->where, "\"%s\" and \"%s\" need an entry each in the list",
                         binding_keys[found], binding_keys[kind]);
        found = kind;
    }
    if (found < 0)
        mn_load_fail(
            load, MIEN_ERROR_CONTENT, item->where,
            "a binding needs a \"morph\", \"bone\", \"clip\", \"value\", \"sprite\", \"expression\" or \"look_at\"");
    for (const struct binding_detail *detail = binding_details; detail != binding_details + MN_COUNT(binding_details);
         detail++) {
        const mn_json *member = mn_json_get(item, detail->key);
        if (member && found >= 0 && (int32_t)detail->kind != found)
            mn_load_fail(load, MIEN_ERROR_CONTENT, mn_json_key_where(member),
                         "\"%s\" goes with \"%s\", not with \"%s\"", detail->key, binding_keys[detail->kind],
                         binding_keys[found]);
    }
    return mn_load_ok(load) ? found : -1;
}

static bool read_amount(mn_load *load, const mn_json *item, mn_binding *binding) {
    const mn_json *range = mn_json_get(item, "range");
    const mn_json *curve = mn_json_get(item, "curve");
    double from = mn_json_number(mn_json_at(range, 0), 0);
    double to = mn_json_number(mn_json_at(range, 1), 1);
    if (range && curve) return mn_fail(load, range->where, "a binding takes a \"range\" or a \"curve\", not both");
    if (range && fabs(to - from) < 1e-6)
        return mn_fail(load, range->where, "a binding's range needs two different ends");
    binding->scale = (float)(1 / (to - from));
    binding->offset = -((float)from * binding->scale);
    binding->low = range ? 0 : -LARGEST_AMOUNT;
    binding->high = range ? 1 : LARGEST_AMOUNT;
    binding->weight = mn_field_float(item, "weight");
    for (uint32_t view = 0; view < MN_VIEW_COUNT; view++) {
        bool counts = binding->views >> view & 1;
        binding->idle_above[view] = counts && curve                   ? INFINITY
                                    : !counts || (to > from && range) ? -INFINITY
                                                                      : (float)from;
        binding->idle_below[view] = !counts || to < from ? INFINITY : (float)from;
    }
    binding->curve = curve ? mn_curve_read(load, curve) : NULL;
    return !curve || binding->curve;
}

static uint32_t read_views(const mn_json *given) {
    uint32_t views = 0;
    for (uint32_t view = 0; view < MN_VIEW_COUNT; view++) {
        bool listed = !given || strcmp(mn_json_string(given, ""), mn_view_names[view]) == 0;
        MN_JSON_EACH(item, given) listed |= strcmp(mn_json_string(item, ""), mn_view_names[view]) == 0;
        views |= (uint32_t)listed << view;
    }
    return views;
}

/* What exporters make of one name comes out the same: "eyeBlinkLeft", "blendShape1.EyeBlink_L", "eye_blink.l". */
static const char *loose_name(mn_load *load, const char *name) {
    size_t length = strlen(name);
    char *loose = MN_SCRATCH(load, length + sizeof "right", char);
    if (!loose) return NULL;
    int side = length > 2 && strchr("._- ", name[length - 2]) ? name[length - 1] | 0x20 : 0;
    const char *ending = side == 'l' ? "left" : side == 'r' ? "right" : "";
    char *end = loose;
    for (size_t i = 0; i < length - (*ending ? 2 : 0); i++) {
        if (name[i] == '.' || name[i] == ':')
            end = loose;
        else if (name[i] >= 'A' && name[i] <= 'Z')
            *end++ = (char)(name[i] | 0x20);
        else if (!strchr("_- ", name[i]))
            *end++ = name[i];
    }
    memcpy(end, ending, strlen(ending) + 1);
    return loose;
}

int32_t mn_find_morph_loosely(mn_load *load, const mien_model *model, mn_names *loose, const char *name) {
    const mn_names *exact = &model->morphs.names;
    if (loose->count < exact->count) {
        const char **texts = MN_SCRATCH(load, exact->count, const char *);
        for (uint32_t i = 0; texts && i < exact->count; i++) texts[i] = loose_name(load, exact->texts[i]);
        if (!texts || !mn_names_build(load, texts, exact->count, loose)) return -1;
    }
    int32_t index = mn_names_find_text(exact, name);
    return index >= 0 ? index : mn_names_find_text(loose, loose_name(load, name));
}

static mien_vec3 turn_of_angles(mien_vec3 degrees) {
    mien_vec3 angles = mn_vec3(mn_radians(degrees.x), mn_radians(degrees.y), mn_radians(degrees.z));
    /* About one axis, a turn may be of any size. */
    return (angles.x != 0) + (angles.y != 0) + (angles.z != 0) > 1 ? mn_quat_log(mn_quat_euler(angles)) : angles;
}

static bool read_bone_offset(const mn_binding_reader *reader, const mn_json *item, mn_binding *binding) {
    const mn_skeleton *skeleton = &reader->model->skeleton;
    mn_bone_offset *offset = MN_KEEP(reader->load, 1, mn_bone_offset);
    if (!offset) return false;
    binding->as.bone = offset;
    const mn_json *scale = mn_json_get(item, "scale");
    if (!scale && !mn_json_get(item, "rotation") && !mn_json_get(item, "translation"))
        return mn_fail(reader->load, item->where, "a bone binding needs a \"translation\", \"rotation\" or \"scale\"");
    mien_vec3 turn = turn_of_angles(mn_field_vec3(item, "rotation"));
    offset->translation = mn_field_vec3(item, "translation");
    offset->growth = mn_sub(mn_field_vec3(item, "scale"), mn_vec3(1, 1, 1));
    offset->cycle = mn_get_float(item, "cycle", 0);
    offset->lag = mn_field_float(item, "lag");
    offset->angle = mn_length(turn);
    mien_vec3 axis = mn_normalize(turn, mn_vec3(1, 0, 0));
    if (strcmp(mn_field_string(item, "space"), "model") == 0) {
        int32_t parent = skeleton->parents[binding->target];
        mien_matrix into_parent =
            parent < 0 ? mn_matrix_identity() : mn_matrix_inverse(&skeleton->rest_matrices[parent]);
        offset->translation = mn_matrix_vector(&into_parent, mn_turn(-reader->model->facing, offset->translation));
        axis = mn_unrotate(mn_matrix_rotation(&skeleton->rest_matrices[binding->target]),
                           mn_turn(-reader->model->facing, axis));
    }
    const float spins[4][4] = {{0, -axis.z, axis.y, -axis.x},
                               {axis.z, 0, -axis.x, -axis.y},
                               {-axis.y, axis.x, 0, -axis.z},
                               {axis.x, axis.y, axis.z, 0}};
    memcpy(offset->spins, spins, sizeof spins);
    offset->shifts = scale || mn_json_get(item, "translation");
    return true;
}

/* Exporters write every preset, whether or not the artist gave it anything to do. */
static bool has_working_expression(const mn_vrm *vrm, const mn_json *name) {
    int32_t index = mn_names_find_text(&vrm->expression_names, mn_json_string(name, NULL));
    const mn_vrm_expression *expression = index < 0 ? NULL : &vrm->expressions[index];
    return expression && (expression->morph_count || expression->color_count || expression->texture_count);
}

static int32_t find_in_vrm(const mn_binding_reader *reader, const mn_json *item, const mn_json *name, bool optional) {
    const mn_vrm *vrm = reader->model->vrm;
    if (!vrm && !optional)
        mn_load_fail(reader->load, MIEN_ERROR_CONTENT, name->where, "\"%s\" needs a VRM model", name->key);
    if (!vrm || has_working_expression(vrm, mn_json_get(item, "unless"))) return -1;
    if (mn_json_get(item, "look_at")) return strcmp(name->as.string, "pitch") == 0;
    return optional
               ? mn_names_find_text(&vrm->expression_names, name->as.string)
               : mn_names_require(reader->load, &vrm->expression_names, name->as.string, "expression", name->where);
}

static int32_t note_clip(const binding_draft *draft, const mn_json *item) {
    uint32_t index = draft->reader.bindings->lists[MN_BIND_CLIP].count;
    draft->clip_items[index] = item;
    draft->clip_keys[index] =
        mn_scratch_format(draft->reader.load, "%d%d%s\n%s", mn_field_bool(item, "scrub"), mn_field_bool(item, "loop"),
                          mn_get_string(item, "layer", ""), mn_get_string(item, "clip", ""));
    return (int32_t)index;
}

/* -1 if the model lacks it, which fails the load unless it is optional. */
static int32_t find_in_model(binding_draft *draft, const mn_json *item, mn_binding_kind kind) {
    const mn_binding_reader *reader = &draft->reader;
    const mn_json *name = mn_json_get(item, binding_keys[kind]);
    const char *text = name->as.string;
    bool optional = mn_field_bool(item, "optional");
    switch (kind) {
    case MN_BIND_MORPH:
        return optional ? mn_find_morph_loosely(reader->load, reader->model, &draft->loose_morphs, text)
                        : mn_names_require(reader->load, &reader->model->morphs.names, text, "morph", name->where);
    case MN_BIND_BONE:
        return optional ? mn_skeleton_find(&reader->model->skeleton, text)
                        : mn_skeleton_require(reader->load, &reader->model->skeleton, text, name->where);
    case MN_BIND_CLIP: return note_clip(draft, item);
    default: return find_in_vrm(reader, item, name, optional);
    }
}

static bool read_binding(binding_draft *draft, const mn_json *item, uint32_t signal) {
    const mn_binding_reader *reader = &draft->reader;
    mn_binding_kind kind = (mn_binding_kind)kind_of_binding(reader->load, item);
    mn_binding_list *list = &reader->bindings->lists[kind];
    mn_binding *binding = &list->items[list->count];
    *binding = (mn_binding){.signal = signal, .views = read_views(mn_json_get(item, "view"))};
    if (!read_amount(reader->load, item, binding)) return false;
    if (kind == MN_BIND_VALUE)
        mn_bindings_read_value(reader, item, binding);
    else if (kind == MN_BIND_SPRITE)
        mn_bindings_read_sprite(reader, item, binding);
    else {
        int32_t target = reader->model ? find_in_model(draft, item, kind) : -1;
        if (target < 0) return mn_load_ok(reader->load);
        binding->target = (uint32_t)target;
        if (kind == MN_BIND_MORPH) {
            const mn_morphs *morphs = &reader->model->morphs;
            binding->as.morph.slots = morphs->slots + morphs->by_name[target].first;
            binding->as.morph.end = binding->as.morph.slots + morphs->by_name[target].count;
        }
        if (kind == MN_BIND_BONE) read_bone_offset(reader, item, binding);
        if (kind == MN_BIND_EXPRESSION) mn_vrm_face_read_overlap(reader, item, binding);
    }
    list->count++;
    return mn_load_ok(reader->load);
}

static bool make_binding_lists(binding_draft *draft, const mn_json *signals) {
    mn_load *load = draft->reader.load;
    size_t counts[MN_BIND_KINDS] = {0};
    MN_JSON_EACH(signal, signals) {
        MN_JSON_EACH(item, signal) {
            int32_t kind = kind_of_binding(load, item);
            if (kind < 0) return false;
            counts[kind]++;
        }
    }
    for (int kind = 0; kind < MN_BIND_KINDS; kind++)
        draft->reader.bindings->lists[kind].items = MN_KEEP(load, counts[kind], mn_binding);
    draft->clip_keys = MN_SCRATCH(load, counts[MN_BIND_CLIP], const char *);
    draft->clip_items = MN_SCRATCH(load, counts[MN_BIND_CLIP], const mn_json *);
    return mn_load_ok(load);
}

static bool share_clips(const binding_draft *draft) {
    mn_bindings *bindings = draft->reader.bindings;
    const mn_binding_list *list = &bindings->lists[MN_BIND_CLIP];
    mn_names keys;
    if (!mn_names_build_distinct(draft->reader.load, draft->clip_keys, list->count, &keys)) return false;
    bindings->clips = MN_KEEP(draft->reader.load, keys.count, mn_bound_clip);
    bindings->clip_count = keys.count;
    for (uint32_t i = list->count; bindings->clips && i-- > 0;) {
        list->items[i].target = (uint32_t)mn_names_find_text(&keys, draft->clip_keys[i]);
        mn_bound_clip *clip = &bindings->clips[list->items[i].target];
        list->items[i].as.next = clip->bindings;
        *clip = (mn_bound_clip){draft->clip_items[i], &list->items[i], 0, clip->views | list->items[i].views,
                                mn_field_bool(draft->clip_items[i], "scrub")};
    }
    return bindings->clips != NULL;
}

static bool gather_branches(mn_load *load, mn_bindings *bindings) {
    const mn_skeleton *skeleton = &bindings->model->skeleton;
    bool *moved = MN_SCRATCH(load, skeleton->count, bool);
    uint32_t *branches = MN_KEEP(load, skeleton->count, uint32_t), count = 0;
    if (!moved || !branches) return false;
    MN_EACH_BINDING(binding, bindings, MN_BIND_BONE) moved[binding->target] = true;
    for (int side = 0; side < 2; side++)
        if (bindings->face.eyes[side].node >= 0) moved[bindings->face.eyes[side].node] = true;
    for (uint32_t place = 0; place < skeleton->count;) {
        uint32_t node = skeleton->order[place];
        for (uint32_t i = 0; moved[node] && i < skeleton->span[node]; i++)
            branches[count++] = skeleton->order[place + i];
        place += moved[node] ? skeleton->span[node] : 1;
    }
    return mn_branches_build(load, skeleton, branches, count, &bindings->branches);
}

static bool gather_morph_runs(mn_load *load, mn_bindings *bindings) {
    const mn_morphs *morphs = &bindings->model->morphs;
    const mn_vrm *vrm = bindings->face.vrm;
    bool *bound = MN_SCRATCH(load, morphs->weight_count, bool);
    mn_span *runs = MN_KEEP(load, morphs->weight_count / 2 + 1, mn_span);
    if (!bound || !runs) return false;
    MN_EACH_BINDING(binding, bindings, MN_BIND_MORPH)
        for (const uint32_t *slot = binding->as.morph.slots; slot != binding->as.morph.end; slot++) bound[*slot] = true;
    for (uint32_t i = 0; vrm && i < vrm->expression_names.count; i++)
        for (uint32_t m = 0; m < vrm->expressions[i].morph_count; m++) bound[vrm->expressions[i].morphs[m].slot] = true;
    for (uint32_t slot = 0; slot < morphs->weight_count; slot++) {
        if (bound[slot] && (!slot || !bound[slot - 1])) runs[bindings->run_count++].first = slot;
        if (bound[slot]) runs[bindings->run_count - 1].count++;
    }
    bindings->runs = runs;
    return true;
}

static mien_vec3 guess_eyes(const mien_model *model, int32_t head) {
    const mien_matrix *rest = model->skeleton.rest_matrices;
    int32_t left = model->humanoid.nodes[MN_BONE_LEFT + MN_SIDE_EYE];
    int32_t right = model->humanoid.nodes[MN_BONE_RIGHT + MN_SIDE_EYE];
    if (head >= 0 && model->vrm) return mn_matrix_point(&rest[head], model->vrm->look.offset);
    if (left >= 0 && right >= 0) return mn_mix(mn_matrix_position(&rest[left]), mn_matrix_position(&rest[right]), 0.5f);
    return head >= 0 ? mn_matrix_position(&rest[head]) : mn_vec3(0, 0.8f * model->vertex_samples.high.y, 0);
}

static bool read_eyes(mn_load *load, const mn_json *item, mn_bindings *bindings) {
    const mien_model *model = bindings->model;
    const mn_json *bone = mn_json_get(item, "bone");
    mien_vec3 offset = mn_get_vec3(item, "offset", mn_vec3(0, 0, 0));
    bindings->eyes.head = -1;
    bindings->eyes.center = offset;
    if (!model) return true;
    bindings->eyes.head = bone ? mn_skeleton_require(load, &model->skeleton, bone->as.string, bone->where)
                               : model->humanoid.nodes[MN_BONE_HEAD];
    bindings->eyes.center = item ? mn_turn(-model->facing, offset) : guess_eyes(model, bindings->eyes.head);
    if (item && bindings->eyes.head >= 0)
        bindings->eyes.center =
            mn_add(bindings->eyes.center, mn_matrix_position(&model->skeleton.rest_matrices[bindings->eyes.head]));
    return mn_load_ok(load);
}

mn_bindings *mn_bindings_read(mn_load *load, const mien_model *model, const mn_json *body, bool added_clips) {
    const mn_json *signals = mn_json_get(body, "bindings");
    mn_bindings *bindings = MN_KEEP(load, 1, mn_bindings);
    binding_draft draft = {.reader = {load, model, bindings, NULL}};
    if (!bindings) return NULL;
    bindings->model = model;
    bindings->face.from_clips = mn_vrm_face_takes_clips(model, body, added_clips);
    for (int kind = 0; kind < MN_VRM_OVERLAPS; kind++) bindings->face.fills[kind] = -1;
    if (!mn_json_keys(load, signals, &bindings->signal_names) || !make_binding_lists(&draft, signals) ||
        !mn_bindings_read_surfaces(&draft.reader, body) || !read_eyes(load, mn_json_get(body, "eyes"), bindings))
        return NULL;
    for (uint32_t signal = 0; signal < bindings->signal_names.count; signal++) {
        MN_JSON_EACH(item, mn_json_at(signals, signal))
            if (!read_binding(&draft, item, signal)) return NULL;
    }
    if (!share_clips(&draft) || !mn_vrm_face_build(&draft.reader)) return NULL;
    if (model && !(gather_branches(load, bindings) && gather_morph_runs(load, bindings))) return NULL;
    bindings->has_surfaces = bindings->value_names.count || bindings->sprite_names.count || bindings->material_count;
    bindings->poses = bindings->face.vrm || bindings->run_count || bindings->branches.count;
    bindings->with_avx2 = mn_kernel_best()->lane_count == 8;
    mn_bindings_lay_out_state(bindings);
    return bindings;
}
