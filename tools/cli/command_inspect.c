/* mien inspect: what is in a model, or in a character. */
#include <stdio.h>

#include "base/vector.h"
#include "cli/cli.h"
#include "cli/inspect_gaits.h"
#include "common/host.h"
#include "inspect.h"
#include "model/model.h"
#include "model/vrm.h"
#include "tooling.h"

enum { INSPECT_DEEPEST_INDENT = 24 };

typedef struct inspect_totals {
    double vertices, triangles;
} inspect_totals;

static inspect_totals count_geometry(const mien_model *model) {
    inspect_totals totals = {0};
    for (const mien_mesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count; mesh++) {
        for (uint32_t p = 0; p < mesh->primitive_count; p++) {
            const mien_primitive *primitive = mesh->primitives[p];
            if (p == 0 || primitive->positions != mesh->primitives[p - 1]->positions)
                totals.vertices += primitive->vertex_count;
            totals.triangles += primitive->index_count / 3.0;
        }
    }
    return totals;
}

static const char *format_of(const mien_model *model) {
    if (!model->vrm) return "glTF 2.0";
    if (model->vrm->animation) return "VRM animation";
    return model->vrm->version == 0 ? "VRM 0.x" : "VRM 1.0";
}

static void write_names(mn_writer *json, const char *key, const mn_names *names) {
    mn_write_array(json, key);
    for (uint32_t i = 0; i < names->count; i++) mn_write_string(json, NULL, names->texts[i]);
    mn_write_end(json);
}

static void write_clip(mn_writer *json, const mn_clip *clip) {
    mn_write_object(json, NULL);
    mn_write_string(json, "name", clip->name);
    mn_write_float(json, "start", (float)clip->start);
    mn_write_float(json, "duration", (float)clip->end);
    mn_write_number(json, "bytes", (double)mn_keyframes_bytes(clip->frames));
    cli_write_clip_origin(json, clip);
    mn_write_array(json, "ranges");
    for (const mn_range *range = clip->ranges; range < clip->ranges + clip->range_count; range++) {
        mn_write_object(json, NULL);
        mn_write_string(json, "name", range->name);
        mn_write_float(json, "start", (float)range->start);
        mn_write_float(json, "end", (float)range->end);
        mn_write_end(json);
    }
    mn_write_end(json);
    mn_write_end(json);
}

/* Each bone is named as content would name it, so the map can be pasted into a body. */
static void write_humanoid(mn_writer *json, const mien_model *model) {
    mn_write_object(json, "humanoid");
    for (int bone = 0; bone < MN_BONE_COUNT; bone++) {
        int32_t node = model->humanoid.nodes[bone];
        if (node < 0) continue;
        const char *name = model->nodes[node].name;
        char number[16];
        (void)snprintf(number, sizeof number, "#%d", (int)node);
        mn_write_string(json, mn_bone_name(bone),
                        *name && mn_skeleton_find(&model->skeleton, name) == node ? name : number);
    }
    mn_write_end(json);
}

/* A character's clips are its model's and those that it imports. */
static uint32_t count_clips(const mien_model *model, const mien_character *character) {
    return character ? mien_character_count(character, MIEN_LIST_CLIPS) : model->clip_names.count;
}

static const mn_clip *clip_at(const mien_model *model, const mien_character *character, uint32_t index) {
    return character ? mn_inspect_clip(character, index) : &model->clips[index];
}

static int write_model(const mien_model *model, const mien_character *character) {
    mn_writer writer = {0}, *json = &writer;
    inspect_totals totals = count_geometry(model);
    mn_write_object(json, NULL);
    mn_write_string(json, "format", format_of(model));
    mn_write_vec3(json, "size", mn_sub(model->vertex_samples.high, model->vertex_samples.low));
    mn_write_number(json, "vertices", totals.vertices);
    mn_write_number(json, "triangles", totals.triangles);
    mn_write_array(json, "joints");
    for (uint32_t node = 0; node < model->skeleton.count; node++)
        if ((model->skeleton.flags[node] & (MN_NODE_JOINT | MN_NODE_EVENT)) == MN_NODE_JOINT)
            mn_write_string(json, NULL, model->nodes[node].name);
    mn_write_end(json);
    write_names(json, "morphs", &model->morphs.names);
    write_names(json, "materials", &model->material_names);
    if (model->vrm) write_names(json, "expressions", &model->vrm->expression_names);
    if (model->humanoid.complete) write_humanoid(json, model);
    mn_write_array(json, "clips");
    for (uint32_t i = 0; i < count_clips(model, character); i++) write_clip(json, clip_at(model, character, i));
    mn_write_end(json);
    if (character && inspect_gaits(json, character) != CLI_OK) {
        mn_writer_release(json);
        return CLI_BAD_INPUT;
    }
    mn_write_end(json);
    return cli_print_json(json);
}

static void print_names(const char *title, const mn_names *names) {
    if (names->count == 0) return;
    cli_print("\n%s (%u)\n ", title, names->count);
    for (uint32_t i = 0; i < names->count; i++) cli_print(" %s%s", names->texts[i], i + 1 < names->count ? "," : "\n");
}

static void print_nodes(const mien_model *model) {
    const mn_skeleton *skeleton = &model->skeleton;
    cli_print("\nnodes (%u; * marks a joint)\n", skeleton->count);
    for (uint32_t i = 0; i < skeleton->count; i++) {
        int32_t node = (int32_t)skeleton->order[i];
        if (skeleton->flags[node] & MN_NODE_EVENT) continue;
        int depth = 0, bone = model->humanoid.complete ? mn_humanoid_bone(&model->humanoid, node) : -1;
        for (int32_t up = skeleton->parents[node]; up >= 0 && depth < INSPECT_DEEPEST_INDENT;
             up = skeleton->parents[up])
            depth++;
        cli_print("  #%-4d %c %*s%s", node, skeleton->flags[node] & MN_NODE_JOINT ? '*' : ' ', depth, "",
                  model->nodes[node].name);
        if (model->nodes[node].mesh >= 0) cli_print("  (mesh)");
        if (bone >= 0) cli_print("  = %s", mn_bone_name(bone));
        cli_print("\n");
    }
}

static void print_clips(const mien_model *model, const mien_character *character) {
    cli_print("\nclips (%u)\n", count_clips(model, character));
    for (uint32_t i = 0; i < count_clips(model, character); i++) {
        const mn_clip *clip = clip_at(model, character, i);
        cli_print("  #%-4u %-32s %8.3f s %9zu bytes", i, clip->name, clip->end, mn_keyframes_bytes(clip->frames));
        for (const mn_range *range = clip->ranges; range < clip->ranges + clip->range_count; range++)
            cli_print("  %s %.3f-%.3f", range->name, range->start, range->end);
        cli_print("\n");
        cli_print_clip_origin(clip);
    }
}

static int print_model(const mien_model *model, const mien_character *character) {
    inspect_totals totals = count_geometry(model);
    mien_vec3 size = mn_sub(model->vertex_samples.high, model->vertex_samples.low);
    cli_print("%s: %s%s, %.3g x %.3g x %.3g m, %.0f vertices, %.0f triangles\n", model->path, format_of(model),
              model->humanoid.complete ? ", a humanoid" : "", (double)size.x, (double)size.y, (double)size.z,
              totals.vertices, totals.triangles);
    print_nodes(model);
    print_names("morphs", &model->morphs.names);
    print_names("materials", &model->material_names);
    if (model->vrm) print_names("expressions", &model->vrm->expression_names);
    if (model->vrm && model->vrm->spring_count > 0)
        cli_print("\nspring chains (%u), with %u colliders\n", model->vrm->spring_count, model->vrm->collider_count);
    print_clips(model, character);
    return character ? inspect_gaits(NULL, character) : CLI_OK;
}

/* A file that cannot be read is left for the model's reader to complain of. */
static bool holds_content(const char *path) {
    mien_load_desc desc = host_load_desc();
    mn_load load;
    mn_bytes bytes;
    bool is_model = true;
    if (!mn_tool_names_model(path)) {
        if (mn_load_begin(&load, &desc) && !mn_tool_read(&load, path, &bytes, &is_model)) is_model = true;
        (void)mn_load_end(&load, NULL, NULL);
    }
    return !is_model;
}

static int inspect_character(const cli_call *call) {
    mien_load_desc desc = host_load_desc();
    mien_character *character;
    mien_error error;
    if (mien_character_load(call->operands[0], &desc, &character, &error) != MIEN_OK) return cli_report(&error);
    const mien_model *model = mien_character_model(character);
    int status = !model       ? cli_fail(call->operands[0], "this is neither a model nor a character that has one")
                 : call->json ? write_model(model, character)
                              : print_model(model, character);
    mien_character_destroy(character);
    return status;
}

static int inspect(const cli_call *call) {
    if (holds_content(call->operands[0])) return inspect_character(call);
    mien_load_desc desc = host_load_desc();
    mien_model *model;
    mien_error error;
    if (mien_model_load(call->operands[0], &desc, &model, &error) != MIEN_OK) return cli_report(&error);
    int status = call->json ? write_model(model, NULL) : print_model(model, NULL);
    mien_model_destroy(model);
    return status;
}

const cli_command cli_inspect = {
    "inspect",
    "FILE",
    "List a model's bones, morphs, materials and clips, and a character's speeds and footfalls",
    "mien inspect scenes/models/pip.glb",
    NULL,
    inspect};
