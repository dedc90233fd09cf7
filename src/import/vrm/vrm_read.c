/* Reads the humanoid map, expressions and look-at of VRM 0.x, VRM 1.0 and VRM animation files. Avatars are often a
 * little wrong: whatever points at nothing is passed over. */
#include <string.h>

#include "base/text.h"
#include "base/vector.h"
#include "import/vrm/vrm_read.h"
#include "model/words.h"

const char *const mn_vrm_color_names[] = {"color",    "emissionColor", "shadeColor", "matcapColor",
                                          "rimColor", "outlineColor",  NULL};

/* By mn_vrm_color: Unity's name, and MToon 1.0's name and default. */
static const char *const vrm_unity_colors[] = {"_Color",    "_EmissionColor", "_ShadeColor", "_MatcapColor",
                                               "_RimColor", "_OutlineColor",  NULL};
static const char *const vrm_mtoon_colors[] = {
    "", "", "shadeColorFactor", "matcapFactor", "parametricRimColorFactor", "outlineColorFactor"};

static const char *const vrm_renamed_presets[][2] = {{"neutral", "neutral"},
                                                     {"a", "aa"},
                                                     {"i", "ih"},
                                                     {"u", "ou"},
                                                     {"e", "ee"},
                                                     {"o", "oh"},
                                                     {"blink", "blink"},
                                                     {"joy", "happy"},
                                                     {"angry", "angry"},
                                                     {"sorrow", "sad"},
                                                     {"fun", "relaxed"},
                                                     {"surprised", "surprised"},
                                                     {"lookup", "lookUp"},
                                                     {"lookdown", "lookDown"},
                                                     {"lookleft", "lookLeft"},
                                                     {"lookright", "lookRight"},
                                                     {"blink_l", "blinkLeft"},
                                                     {"blink_r", "blinkRight"}};

typedef struct vrm_reader {
    mn_gltf *gltf;
    mn_vrm *vrm;
    const mn_json *json;
} vrm_reader;

mien_vec3 mn_vrm_vector(const mn_json *value, mien_vec3 fallback) {
    float numbers[3];
    if (mn_gltf_numbers(value, 3, numbers)) return mn_vec3(numbers[0], numbers[1], numbers[2]);
    if (!mn_json_is(value, MN_JSON_OBJECT)) return fallback;
    return mn_vec3(mn_gltf_number(value, "x", 0), mn_gltf_number(value, "y", 0), -mn_gltf_number(value, "z", 0));
}

int32_t mn_vrm_node(const mn_gltf *gltf, const mn_json *object, const char *key) {
    return mn_gltf_index(mn_json_get(object, key), gltf->model->skeleton.count);
}

/* 0.x calls the thumb's bones proximal, intermediate and distal. */
static int vrm_old_bone(const char *name) {
    if (strcmp(name, "leftThumbIntermediate") == 0) return MN_BONE_LEFT + MN_SIDE_THUMB + 1;
    if (strcmp(name, "rightThumbIntermediate") == 0) return MN_BONE_RIGHT + MN_SIDE_THUMB + 1;
    int bone = mn_bone_named(name);
    return bone >= 0 && mn_text_ends_with(name, "ThumbProximal") ? bone - 1 : bone;
}

static void vrm_read_humanoid(const vrm_reader *reader) {
    mn_humanoid *humanoid = &reader->gltf->model->humanoid;
    const mn_json *bones = mn_json_get(mn_json_get(reader->json, "humanoid"), "humanBones");
    bool old_thumbs = mn_json_get(bones, "leftThumbIntermediate") != NULL;
    mn_humanoid_clear(humanoid);
    MN_JSON_EACH(item, bones) {
        const char *name = bones->kind == MN_JSON_OBJECT ? item->key : mn_get_string(item, "bone", "");
        int bone = bones->kind == MN_JSON_OBJECT && !old_thumbs ? mn_bone_named(name) : vrm_old_bone(name);
        int32_t node = mn_vrm_node(reader->gltf, item, "node");
        if (bone >= 0 && node >= 0 && mn_humanoid_bone(humanoid, node) < 0) mn_humanoid_set(humanoid, bone, node);
    }
}

/* Counts the binds when `binds` is NULL. A 0.x bind names a mesh, and so every node that has it. */
static uint32_t vrm_list_morph_binds(const vrm_reader *reader, const mn_json *list, mn_vrm_morph_bind *binds) {
    const mn_gltf *gltf = reader->gltf;
    uint32_t count = 0;
    MN_JSON_EACH(item, list) {
        bool old = reader->vrm->version == 0;
        int32_t named = old ? mn_gltf_index(mn_json_get(item, "mesh"), INT32_MAX) : mn_vrm_node(gltf, item, "node");
        if (named < 0) continue;
        float weight = mn_saturate(old ? mn_gltf_number(item, "weight", 100) / 100 : mn_gltf_number(item, "weight", 1));
        uint32_t end = old ? gltf->model->skeleton.count : (uint32_t)named + 1;
        for (uint32_t node = old ? 0 : (uint32_t)named; node < end; node++) {
            if (old && gltf->node_meshes[node] != named) continue;
            mn_span weights = gltf->model->morphs.by_node[node];
            int32_t target = mn_gltf_index(mn_json_get(item, "index"), weights.count);
            if (target >= 0 && binds)
                binds[count] = (mn_vrm_morph_bind){node, weights.first + (uint32_t)target, weight};
            if (target >= 0) count++;
        }
    }
    return count;
}

static bool vrm_read_morph_binds(const vrm_reader *reader, const mn_json *list, mn_vrm_expression *expression) {
    mn_gltf *gltf = reader->gltf;
    uint64_t reach = reader->vrm->version == 0 ? gltf->model->skeleton.count : 1;
    if (!mn_gltf_spend(gltf, reach * mn_json_count(list) * 8)) return false;
    expression->morph_count = vrm_list_morph_binds(reader, list, NULL);
    mn_vrm_morph_bind *binds = MN_KEEP(gltf->load, expression->morph_count, mn_vrm_morph_bind);
    if (binds) vrm_list_morph_binds(reader, list, binds);
    expression->morphs = binds;
    return binds != NULL;
}

static mn_vrm_color_bind vrm_color_bind(const vrm_reader *reader, int32_t material, int32_t kind) {
    const mien_material *own = &reader->gltf->model->materials[material];
    float blank = kind == MN_VRM_MATCAP_COLOR ? 1 : 0;
    mn_vrm_color_bind bind = {(uint32_t)material, (mn_vrm_color)kind, {blank, blank, blank, 1}, {0, 0, 0, 1}};
    const mn_json *mtoon = mn_gltf_extension(&reader->gltf->materials->items[material], "VRMC_materials_mtoon");
    const mn_json *unity = mn_json_at(mn_gltf_list(reader->json, "materialProperties"), (uint32_t)material);
    if (kind == MN_VRM_COLOR)
        memcpy(bind.base, own->base_color, sizeof own->base_color);
    else if (kind == MN_VRM_EMISSION_COLOR)
        memcpy(bind.base, own->emissive, sizeof own->emissive);
    else if (!mn_gltf_unity_color(mn_json_get(mn_json_get(unity, "vectorProperties"), vrm_unity_colors[kind]),
                                  bind.base))
        mn_gltf_numbers(mn_json_get(mtoon, vrm_mtoon_colors[kind]), 3, bind.base);
    return bind;
}

static mn_vrm_texture_bind vrm_texture_bind(const vrm_reader *reader, int32_t material) {
    const mien_texture *own = &reader->gltf->model->materials[material].base_color_texture;
    return (mn_vrm_texture_bind){
        (uint32_t)material, {own->offset[0], own->offset[1], own->scale[0], own->scale[1]}, {0, 0, 1, 1}};
}

/* The lists that an expression's material binds are added to. */
typedef struct vrm_material_binds {
    mn_vrm_expression *expression;
    mn_vrm_color_bind *colors;
    mn_vrm_texture_bind *textures;
} vrm_material_binds;

static void vrm_add_color(vrm_material_binds *binds, mn_vrm_color_bind bind) {
    if (bind.kind != MN_VRM_COLOR) bind.target[3] = bind.base[3];
    binds->colors[binds->expression->color_count++] = bind;
}

/* Unity keeps a texture's transform as scale and then offset, with v running up. */
static void vrm_read_unity_bind(const vrm_reader *reader, const mn_json *json, vrm_material_binds *binds) {
    int32_t material =
        mn_names_find_text(&reader->gltf->model->material_names, mn_get_string(json, "materialName", ""));
    int32_t kind = mn_get_keyword(json, "propertyName", vrm_unity_colors, -1);
    const char *property = mn_get_string(json, "propertyName", "");
    const mn_json *target = mn_json_get(json, "targetValue");
    float value[4];
    if (material < 0 || !mn_gltf_numbers(target, 4, value)) return;
    if (kind >= 0) {
        mn_vrm_color_bind bind = vrm_color_bind(reader, material, kind);
        mn_gltf_unity_color(target, bind.target);
        vrm_add_color(binds, bind);
    } else if (mn_word_in(property, "_MainTex_ST _MainTex_ST_S _MainTex_ST_T")) {
        mn_vrm_texture_bind bind = vrm_texture_bind(reader, material);
        const float target_values[4] = {value[2], 1 - value[3] - value[1], value[0], value[1]};
        for (int i = 0; i < 4; i++) {
            bool other_axis = mn_text_ends_with(property, i % 2 ? "_S" : "_T");
            bind.target[i] = other_axis ? bind.base[i] : target_values[i];
        }
        binds->textures[binds->expression->texture_count++] = bind;
    }
}

static bool vrm_read_material_binds(const vrm_reader *reader, const mn_json *json, mn_vrm_expression *expression) {
    const mn_json *unity = mn_gltf_list(json, "materialValues"), *colors = mn_gltf_list(json, "materialColorBinds");
    const mn_json *textures = mn_gltf_list(json, "textureTransformBinds");
    uint32_t materials = reader->gltf->model->material_names.count;
    vrm_material_binds binds = {.expression = expression};
    binds.colors = MN_KEEP(reader->gltf->load, mn_json_count(unity) + mn_json_count(colors), mn_vrm_color_bind);
    binds.textures = MN_KEEP(reader->gltf->load, mn_json_count(unity) + mn_json_count(textures), mn_vrm_texture_bind);
    if (!binds.colors || !binds.textures) return false;
    MN_JSON_EACH(item, unity) vrm_read_unity_bind(reader, item, &binds);
    MN_JSON_EACH(item, colors) {
        int32_t material = mn_gltf_index(mn_json_get(item, "material"), materials);
        int32_t kind = mn_get_keyword(item, "type", mn_vrm_color_names, -1);
        if (material < 0 || kind < 0) continue;
        mn_vrm_color_bind bind = vrm_color_bind(reader, material, kind);
        if (mn_gltf_numbers(mn_json_get(item, "targetValue"), 4, bind.target)) vrm_add_color(&binds, bind);
    }
    MN_JSON_EACH(item, textures) {
        int32_t material = mn_gltf_index(mn_json_get(item, "material"), materials);
        if (material < 0) continue;
        mn_vrm_texture_bind *bind = &binds.textures[expression->texture_count++];
        *bind = vrm_texture_bind(reader, material);
        mn_gltf_numbers(mn_json_get(item, "offset"), 2, bind->target);
        mn_gltf_numbers(mn_json_get(item, "scale"), 2, bind->target + 2);
    }
    expression->colors = binds.colors;
    expression->textures = binds.textures;
    return true;
}

static bool vrm_read_expression(const vrm_reader *reader, const mn_json *json, const char *name,
                                mn_vrm_expression *expression) {
    static const char *const groups[] = {"aa ih ou ee oh", "blink blinkLeft blinkRight",
                                         "lookUp lookDown lookLeft lookRight"};
    static const char *const keys[] = {"overrideMouth", "overrideBlink", "overrideLookAt"};
    static const char *const overrides[] = {"none", "block", "blend", NULL};
    expression->group = MN_VRM_NO_GROUP;
    for (int group = 0; group < MN_VRM_NO_GROUP; group++) {
        if (!strchr(name, ' ') && mn_word_in(name, groups[group]))
            expression->group = (mn_vrm_group)group;
        else
            expression->overrides[group] = (mn_vrm_override)mn_get_keyword(json, keys[group], overrides, MN_VRM_NONE);
    }
    expression->binary = mn_get_bool(json, "isBinary", false);
    expression->node = reader->vrm->animation ? mn_vrm_node(reader->gltf, json, "node") : -1;
    const mn_json *morphs = mn_gltf_list(json, reader->vrm->version == 0 ? "binds" : "morphTargetBinds");
    return vrm_read_morph_binds(reader, morphs, expression) && vrm_read_material_binds(reader, json, expression);
}

/* 0.x has no preset for surprise, but VRoid writes a custom expression called "Surprised". */
static const char *vrm_old_expression_name(const mn_json *json) {
    const char *preset = mn_get_string(json, "presetName", ""), *name = mn_get_string(json, "name", "");
    for (size_t i = 0; i < MN_COUNT(vrm_renamed_presets); i++)
        if (mn_text_same(preset, vrm_renamed_presets[i][0])) return vrm_renamed_presets[i][1];
    return mn_text_same(name, "surprised") ? "surprised" : name;
}

static bool vrm_read_expressions(const vrm_reader *reader) {
    mn_load *load = reader->gltf->load;
    const mn_json *section = mn_json_get(reader->json, "expressions");
    const mn_json *lists[] = {mn_json_get(section, "preset"), mn_json_get(section, "custom"),
                              mn_gltf_list(mn_json_get(reader->json, "blendShapeMaster"), "blendShapeGroups")};
    size_t most = (size_t)mn_json_count(lists[0]) + mn_json_count(lists[1]) + mn_json_count(lists[2]);
    const char **names = MN_SCRATCH(load, most, const char *);
    mn_vrm_expression *expressions = MN_KEEP(load, most, mn_vrm_expression);
    if (!names || !expressions) return false;
    uint32_t count = 0;
    for (size_t i = 0; i < 3; i++) {
        MN_JSON_EACH(item, lists[i]) {
            names[count] = lists[i]->kind == MN_JSON_OBJECT ? item->key : vrm_old_expression_name(item);
            if (!vrm_read_expression(reader, item, names[count], &expressions[count])) return false;
            count++;
        }
    }
    reader->vrm->expressions = expressions;
    return mn_names_build(load, names, count, &reader->vrm->expression_names) &&
           mn_vrm_measure_overlaps(reader->gltf, reader->vrm, expressions);
}

/* A curve that is cut short, or whose times fall, is taken to be straight. */
static void vrm_read_curve(mn_load *load, const mn_json *list, mn_vrm_range *range) {
    uint32_t count = mn_json_count(list) / 4;
    float *keys = count < 2 ? NULL : MN_KEEP(load, (size_t)count * 4, float);
    if (!keys || !mn_gltf_numbers(list, count * 4, keys)) return;
    for (size_t key = 1; key < count; key++)
        if (keys[4 * key] < keys[4 * key - 4]) return;
    range->curve = keys;
    range->key_count = count;
}

static mn_vrm_range vrm_read_range(const vrm_reader *reader, const mn_json *json, mn_vrm_look_kind kind) {
    bool old = reader->vrm->version == 0;
    float input = mn_gltf_number(json, old ? "xRange" : "inputMaxValue", 90);
    float output = mn_gltf_number(json, old ? "yRange" : "outputScale", kind == MN_VRM_LOOK_BONES ? 10 : 1);
    mn_vrm_range range = {.input = mn_radians(mn_max(input, 0.001f)),
                          .output = kind == MN_VRM_LOOK_BONES ? mn_radians(output) : output};
    if (old) vrm_read_curve(reader->gltf->load, mn_gltf_list(json, "curve"), &range);
    return range;
}

static bool vrm_add_expression_weights(mn_gltf *gltf, mn_vrm *vrm) {
    mn_morphs *morphs = &gltf->model->morphs;
    uint32_t count = vrm->animation ? 0 : vrm->expression_names.count;
    vrm->weights_node = -1;
    for (uint32_t node = 0; count > 0 && vrm->weights_node < 0 && node < gltf->model->skeleton.count; node++)
        if (morphs->by_node[node].count == 0) vrm->weights_node = (int32_t)node;
    if (vrm->weights_node < 0) return true;
    /* By the head, they fall under the same masks as the face. */
    int32_t head = gltf->model->humanoid.nodes[MN_BONE_HEAD];
    if (head >= 0 && morphs->by_node[head].count == 0) vrm->weights_node = head;
    float *defaults = MN_KEEP(gltf->load, (size_t)morphs->weight_count + count, float);
    if (!defaults) return false;
    morphs->defaults = memcpy(defaults, morphs->defaults, morphs->weight_count * sizeof *defaults);
    vrm->first_weight = morphs->weight_count;
    morphs->weight_count += count;
    return true;
}

static mn_vrm_look vrm_read_look(const vrm_reader *reader) {
    bool old = reader->vrm->version == 0;
    const mn_json *json = mn_json_get(reader->json, old ? "firstPerson" : "lookAt");
    const char *type = mn_get_string(json, old ? "lookAtTypeName" : "type", "bone");
    mn_vrm_look look = {.kind = mn_text_same(type, "bone") ? MN_VRM_LOOK_BONES : MN_VRM_LOOK_EXPRESSIONS};
    look.offset =
        mn_vrm_vector(mn_json_get(json, old ? "firstPersonBoneOffset" : "offsetFromHeadBone"), mn_vec3(0, 0.06f, 0));
    look.inner =
        vrm_read_range(reader, mn_json_get(json, old ? "lookAtHorizontalInner" : "rangeMapHorizontalInner"), look.kind);
    look.outer =
        vrm_read_range(reader, mn_json_get(json, old ? "lookAtHorizontalOuter" : "rangeMapHorizontalOuter"), look.kind);
    look.down =
        vrm_read_range(reader, mn_json_get(json, old ? "lookAtVerticalDown" : "rangeMapVerticalDown"), look.kind);
    look.up = vrm_read_range(reader, mn_json_get(json, old ? "lookAtVerticalUp" : "rangeMapVerticalUp"), look.kind);
    look.node = reader->vrm->animation ? mn_vrm_node(reader->gltf, json, "node") : -1;
    if (!json) look.kind = MN_VRM_LOOK_NONE;
    return look;
}

bool mn_gltf_read_vrm(mn_gltf *gltf) {
    const mn_json *avatar = mn_gltf_extension(gltf->root, "VRMC_vrm"), *old = mn_gltf_extension(gltf->root, "VRM");
    const mn_json *animation = mn_gltf_extension(gltf->root, "VRMC_vrm_animation");
    vrm_reader reader = {.gltf = gltf, .json = avatar ? avatar : old};
    if (!reader.json) reader.json = animation;
    if (!reader.json) return true;
    reader.vrm = MN_KEEP(gltf->load, 1, mn_vrm);
    if (!reader.vrm) return false;
    reader.vrm->version = reader.json == old ? 0 : 1;
    reader.vrm->animation = reader.json == animation;
    reader.vrm->look = vrm_read_look(&reader);
    gltf->model->vrm = reader.vrm;
    gltf->model->facing = reader.json == old ? MN_PIF : 0;
    vrm_read_humanoid(&reader);
    return vrm_read_expressions(&reader) && vrm_add_expression_weights(gltf, reader.vrm) &&
           mn_vrm_read_springs(gltf, reader.vrm) && mn_vrm_read_constraints(gltf, reader.vrm);
}
