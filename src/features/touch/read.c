/* Reads body.regions, and guesses the regions that most creatures have. */
#include "content/format.h"
#include "features/touch/touch.h"
#include "model/words.h"

enum { GUESSED_REGIONS = 6, MOST_GUESSED_PATCHES = 64 };

typedef struct region_list {
    const mien_model *model;
    const mn_json *given;
    mn_patch *patches;
    const char **texts;
    uint32_t patch_count, patch_room, count;
} region_list;

/* In the order of the keywords of "side", along the character's axes. */
static const mien_vec3 region_sides[] = {{0, 0, 0},  {0, 0, 1}, {0, 0, -1}, {0, 1, 0},
                                         {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}};
enum { REGION_ALL, REGION_FRONT, REGION_UNDER = 4 };

static mn_patch *region_add_patch(region_list *list, uint32_t bone, int32_t side) {
    mn_patch *patch = &list->patches[list->patch_count++];
    *patch = (mn_patch){.bone = bone, .region = list->count, .side = mn_turn(-list->model->facing, region_sides[side])};
    return patch;
}

static bool region_read(mn_load *load, region_list *list, const mn_json *entry) {
    const mn_skeleton *skeleton = &list->model->skeleton;
    const mn_json *bones = mn_json_require(load, entry, "bones");
    MN_JSON_EACH(name, bones) {
        int32_t bone = mn_skeleton_require(load, skeleton, name->as.string, name->where);
        if (bone < 0) return false;
        mn_patch *patch = region_add_patch(list, (uint32_t)bone, mn_field_keyword(entry, "side"));
        patch->center = mn_add(mn_matrix_position(&skeleton->rest_matrices[bone]),
                               mn_turn(-list->model->facing, mn_field_vec3(entry, "at")));
        patch->radius = mn_get_float(entry, "radius", 0);
    }
    list->texts[list->count++] = entry->key;
    return bones != NULL;
}

/* ---- Guessing ---- */

static bool region_within(const mn_skeleton *skeleton, int32_t node, uint32_t branch) {
    return node >= 0 && mn_skeleton_within(skeleton, (uint32_t)node, branch);
}

static bool region_is_head(const mien_model *model, uint32_t node) {
    return model->humanoid.nodes[MN_BONE_HEAD] == (int32_t)node;
}

static bool region_is_tail(const mien_model *model, uint32_t node) {
    mn_words words = mn_words_of(model->skeleton.names.texts[node]);
    int32_t head = model->humanoid.nodes[MN_BONE_HEAD];
    return mn_words_have(&words, "tail") && (head < 0 || !mn_skeleton_within(&model->skeleton, node, (uint32_t)head));
}

static bool region_is_limb(const mien_model *model, uint32_t node, mn_side_bone top) {
    const int32_t *nodes = model->humanoid.nodes;
    return nodes[MN_BONE_LEFT + top] == (int32_t)node || nodes[MN_BONE_RIGHT + top] == (int32_t)node;
}

static bool region_is_arm(const mien_model *model, uint32_t node) {
    return model->humanoid.complete && region_is_limb(model, node, MN_SIDE_UPPER_ARM);
}

/* On an animal, whatever branches from the line of the spine and reaches the lowest tenth of the model. */
static bool region_is_leg(const mien_model *model, uint32_t node) {
    if (model->humanoid.complete) return region_is_limb(model, node, MN_SIDE_UPPER_LEG);
    const mn_skeleton *skeleton = &model->skeleton;
    const mn_vertex_samples *skin = &model->vertex_samples;
    int32_t head = model->humanoid.nodes[MN_BONE_HEAD], parent = skeleton->parents[node];
    if (parent < 0 || !region_within(skeleton, head, (uint32_t)parent) || region_within(skeleton, head, node) ||
        region_is_tail(model, node))
        return false;
    for (uint32_t i = 0; i < skeleton->span[node]; i++) {
        mn_span samples = skin->by_node[skeleton->order[skeleton->place[node] + i]];
        for (uint32_t sample = samples.first; sample < samples.first + samples.count; sample++)
            if (skin->points[sample].y < mn_lerp(skin->low.y, skin->high.y, 0.1f)) return true;
    }
    return false;
}

static bool region_is_trunk(const mien_model *model, uint32_t node) {
    return region_within(&model->skeleton, model->humanoid.nodes[MN_BONE_HEAD], node);
}

/* A patch at the top of each branch that passes the test. */
static void region_guess(region_list *list, const char *name, bool (*test)(const mien_model *, uint32_t), int side) {
    const mn_skeleton *skeleton = &list->model->skeleton;
    uint32_t before = list->patch_count;
    if (mn_json_get(list->given, name)) return;
    for (uint32_t place = 0; place < skeleton->count && list->patch_count < list->patch_room;) {
        uint32_t node = skeleton->order[place];
        bool found = test(list->model, node);
        if (found) (void)region_add_patch(list, node, side);
        place += found ? skeleton->span[node] : 1;
    }
    if (list->patch_count > before) list->texts[list->count++] = name;
}

const mn_regions *mn_regions_read(mn_load *load, const mien_model *model, const mn_json *json, mn_names *names) {
    region_list list = {.model = model, .given = json, .patch_room = MOST_GUESSED_PATCHES};
    MN_JSON_EACH(entry, json) list.patch_room += mn_json_count(mn_json_get(entry, "bones"));
    list.patches = MN_KEEP(load, list.patch_room, mn_patch);
    list.texts = MN_SCRATCH(load, mn_json_count(json) + GUESSED_REGIONS, const char *);
    mn_regions *regions = MN_KEEP(load, 1, mn_regions);
    if (!list.patches || !list.texts || !regions) return NULL;
    MN_JSON_EACH(entry, json)
        if (!region_read(load, &list, entry)) return NULL;
    region_guess(&list, "head", region_is_head, REGION_ALL);
    region_guess(&list, "belly", region_is_trunk, model->humanoid.complete ? REGION_FRONT : REGION_UNDER);
    region_guess(&list, "back", region_is_trunk, REGION_ALL);
    region_guess(&list, "arms", region_is_arm, REGION_ALL);
    region_guess(&list, "legs", region_is_leg, REGION_ALL);
    region_guess(&list, "tail", region_is_tail, REGION_ALL);

    *regions = (mn_regions){.patches = list.patches, .patch_count = list.patch_count};
    if (!mn_names_build(load, list.texts, list.count, names)) return NULL;
    for (uint32_t i = 0; i < list.count; i++) list.texts[i] = mn_scratch_format(load, "touch.%s", list.texts[i]);
    return mn_load_ok(load) && mn_names_build(load, list.texts, list.count, &regions->numbers) ? regions : NULL;
}
