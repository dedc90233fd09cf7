/* mien pose: one pose of a model, from the runtime's own sampler. */
#include <string.h>

#include "base/vector.h"
#include "cli/cli.h"
#include "common/host.h"
#include "import/model_read.h"
#include "model/model.h"

static void print_pose(const mien_model *model, const mien_matrix *matrices, const float *weights) {
    cli_print("%5s  %-28s %-29s  %s\n", "index", "name", "position", "rotation");
    for (uint32_t node = 0; node < model->skeleton.count; node++) {
        if (model->skeleton.flags[node] & MN_NODE_EVENT) continue;
        mien_transform at = mn_matrix_decompose(&matrices[node]);
        cli_print("%5u  %-28s %9.4f %9.4f %9.4f  %7.4f %7.4f %7.4f %7.4f\n", node, model->nodes[node].name,
                  (double)at.translation.x, (double)at.translation.y, (double)at.translation.z, (double)at.rotation.x,
                  (double)at.rotation.y, (double)at.rotation.z, (double)at.rotation.w);
        mn_span span = model->morphs.by_node[node];
        if (span.count == 0) continue;
        cli_print("%7sweights:", "");
        for (uint32_t i = 0; i < span.count; i++) cli_print(" %.4g", (double)weights[span.first + i]);
        cli_print("\n");
    }
}

static bool pose_model(mn_load *load, const cli_call *call, double time, mn_writer *json) {
    const char *path = call->operands[0], *name = cli_text(call, "--clip", NULL);
    const mien_model *model = mn_model_read(load, path, mn_in_file(path));
    int32_t clip = model && name ? mn_model_require_clip(load, model, name, mn_in_file(path)) : -1;
    if (!model || !mn_load_ok(load)) return false;
    mien_matrix *matrices = MN_SCRATCH(load, model->skeleton.count, mien_matrix);
    float *weights = MN_SCRATCH(load, model->morphs.weight_count, float);
    void *scratch = mn_scratch(load, mn_pose_scratch_size(&model->skeleton) + 32, 1);
    if (!matrices || !weights || !scratch) return false;

    mn_pose_source source = {clip < 0 ? NULL : model->clips[clip].frames, (float)time, 1};
    mn_pose_layer layer = {.sources = &source, .source_count = 1, .weight = 1};
    mn_pose_evaluate(&model->skeleton, &layer, 1, NULL, matrices, scratch);
    memcpy(weights, model->morphs.defaults, model->morphs.weight_count * sizeof *weights);
    mn_pose_weights(&layer, 1, weights);
    if (!call->json) {
        print_pose(model, matrices, weights);
        return true;
    }
    mn_write_object(json, NULL);
    cli_write_nodes(json, model, matrices, weights, NULL);
    mn_write_end(json);
    return true;
}

static int pose(const cli_call *call) {
    double time = 0;
    if (!cli_number(call, "--time", -1e9, 1e9, &time)) return CLI_WRONG_CALL;
    mien_load_desc desc = host_load_desc();
    desc.keep_meshes = false;
    mn_load load;
    mien_error error;
    mn_writer json = {0};
    if (mn_load_begin(&load, &desc)) pose_model(&load, call, time, &json);
    if (mn_load_end(&load, NULL, &error) != MIEN_OK) return cli_report(&error);
    return call->json ? cli_print_json(&json) : CLI_OK;
}

static const cli_option pose_options[] = {{"--clip", "NAME", "The clip, by name or as #INDEX. Default: the rest pose"},
                                          {"--time", "T", "Seconds on the clip's timeline; clamped. Default 0"},
                                          {NULL, NULL, NULL}};

const cli_command cli_pose = {"pose",
                              "MODEL",
                              "Print one pose of a model, in model space",
                              "mien pose scenes/models/pip.glb --clip Walk --time 0.25",
                              pose_options,
                              pose};
