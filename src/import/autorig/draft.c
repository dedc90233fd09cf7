#include <string.h>

#include "base/text.h"
#include "base/vector.h"
#include "import/autorig/drafting.h"
#include "model/bind_pose.h"
#include "model/rest_pose.h"

#define DRAFT_LARGEST_LIKELY 20.0f
#define DRAFT_SMALLEST_LIKELY 0.05f

void mn_draft_say(mn_drafting *work, const char *topic, bool missing, const char *text) {
    mn_draft *draft = work->draft;
    if (text && draft->note_count < MN_DRAFT_MOST_NOTES)
        draft->notes[draft->note_count++] = (mn_draft_note){topic, text, missing};
}

bool mn_draft_can_write(const char *name) {
    const char *end = name + strlen(name);
    for (size_t length; name < end; name += length) {
        length = mn_utf8_read(name, end, NULL);
        if (length == 0) return false;
    }
    return true;
}

static const char *draft_reference(const mn_drafting *work, const char *name, bool finds_it, int32_t index) {
    const char *text = finds_it && mn_draft_can_write(name) ? name : mn_scratch_format(work->load, "#%d", index);
    return text ? text : "";
}

const char *mn_draft_node(const mn_drafting *work, int32_t node) {
    const char *name = work->model->nodes[node].name;
    return draft_reference(work, name, mn_skeleton_find(&work->model->skeleton, name) == node, node);
}

const char *mn_draft_clip(const mn_drafting *work, int32_t clip) {
    const char *name = work->model->clip_names.texts[clip];
    return draft_reference(work, name, mn_model_find_clip(work->model, name) == clip, clip);
}

/* A humanoid's left hand and head say which way it faces; a long-bodied creature's head is at its front. */
static bool draft_find_front(mn_drafting *work, mien_vec3 *front) {
    const mien_model *model = work->model;
    if (model->humanoid.complete) {
        mn_rest_pose rest_pose;
        mn_rest_pose_measure(&model->skeleton, &model->humanoid, &rest_pose);
        *front = mn_rotate(rest_pose.frame, mn_vec3(0, 0, 1));
        if (mn_rotate(rest_pose.frame, mn_vec3(0, 1, 0)).y > 0.5f) return true;
        mn_draft_say(work, "up", true, "at rest it does not stand along +Y: export it with +Y up");
        return false;
    }
    int32_t head = model->humanoid.nodes[MN_BONE_HEAD], hips = model->humanoid.nodes[MN_BONE_HIPS];
    if (head < 0 || hips < 0) return false;
    *front = mn_sub(mn_matrix_position(&model->skeleton.rest_matrices[head]),
                    mn_matrix_position(&model->skeleton.rest_matrices[hips]));
    return mn_max(fabsf(front->x), fabsf(front->z)) > fabsf(front->y);
}

static void draft_facing(mn_drafting *work) {
    mien_vec3 front;
    if (!draft_find_front(work, &front)) return;
    bool sideways = fabsf(front.x) > fabsf(front.z);
    int degrees = front.z < 0 ? 180 : 0;
    if (sideways) degrees = front.x > 0 ? -90 : 90;
    if (fabsf(mn_radians(degrees) - work->model->facing) < 0.1f) return;
    work->facing = mn_radians(degrees);
    mn_write_number(&work->json, "facing", degrees);
    mn_draft_say(work, "facing", false, mn_scratch_format(work->load, "turned by %d degrees to face +Z", degrees));
}

static void draft_rest_pose(mn_drafting *work) {
    if (!mn_bind_pose_stands_better(work->load, work->model)) return;
    mn_write_string(&work->json, "rest_pose", "bind");
    mn_draft_say(work, "rest pose", false, "that in which its skin was bound, as its nodes are in mid-stride");
}

static void draft_check_size(mn_drafting *work) {
    mien_vec3 size = mn_sub(work->model->vertex_samples.high, work->model->vertex_samples.low);
    float largest = mn_max(size.x, mn_max(size.y, size.z));
    if (largest == 0 || (largest > DRAFT_SMALLEST_LIKELY && largest < DRAFT_LARGEST_LIKELY)) return;
    mn_draft_say(work, "size", true,
                 mn_scratch_format(work->load,
                                   "it measures %s m, so its units may not be metres: give its actor a scale",
                                   mn_number_text(floor((double)largest * 1000 + 0.5) / 1000).text));
}

/* Only a file gets one, where it can be taken out again: it costs time to fit, and room in every actor. */
static void draft_ragdoll(mn_drafting *work) {
    const mn_skeleton *skeleton = &work->model->skeleton;
    uint32_t joints = 0;
    for (uint32_t node = 0; node < skeleton->count; node++) joints += skeleton->flags[node] & MN_NODE_JOINT;
    if (joints < 2) return;
    mn_write_string(&work->json, "ragdoll", "auto");
    mn_draft_say(work, "ragdoll", false, "fitted to its bones; take \"ragdoll\" out if it never falls");
}

bool mn_draft_character(mn_load *load, const mien_model *model, const char *model_path, mn_draft *draft) {
    mn_drafting work = {load, model, draft, .json = {.allocator = load->desc.allocator, .pretty_depth = 3},
                        .facing = model->facing};
    mn_writer *json = &work.json;
    const char *face = mn_draft_standard_face(model);
    *draft = (mn_draft){0};
    mn_write_object(json, NULL);
    mn_write_number(json, "mien", 1);
    mn_write_array(json, "extends");
    mn_write_string(json, NULL, "mien:brain@2");
    if (face) mn_write_string(json, NULL, face);
    if (mn_draft_has_visemes(model)) mn_write_string(json, NULL, "mien:visemes@1");
    mn_write_end(json);
    mn_write_object(json, "body");
    if (model_path) mn_write_string(json, "model", model_path);
    draft_facing(&work);
    draft_rest_pose(&work);
    draft_check_size(&work);
    mn_draft_clips(&work);
    mn_draft_limbs(&work);
    mn_draft_springs(&work);
    if (model_path) draft_ragdoll(&work);
    mn_draft_bindings(&work);
    mn_write_end(json);
    mn_write_end(json);
    mn_write_raw(json, "\n", 1);

    if (json->failed) mn_load_fail(load, MIEN_ERROR_MEMORY, mn_in_file(model->path), "out of memory");
    uint8_t *text = mn_load_ok(load) ? MN_SCRATCH(load, json->size, uint8_t) : NULL;
    if (text) draft->text = (mn_bytes){memcpy(text, json->text, json->size), json->size};
    mn_writer_release(json);
    return text != NULL;
}
