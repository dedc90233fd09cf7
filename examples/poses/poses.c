/* Poses with no world: Pip goes from a walk to a run while the head talks, on the program's own clock and buffers. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <mien/pose.h>

enum { MOST_NODES = 64 };

static mien_model *model;

/* A clip on a loop. */
static mien_pose_source looping(const char *name, double seconds, float weight) {
    uint32_t clip = 0;
    double start = 0, end = 1;
    while (clip < mien_model_count(model, MIEN_MODEL_CLIPS) &&
           strcmp(mien_model_name(model, MIEN_MODEL_CLIPS, clip), name) != 0)
        clip++;
    mien_model_clip_times(model, clip, &start, &end);
    return (mien_pose_source){(int32_t)clip, (float)(start + fmod(seconds, end - start)), weight};
}

int main(void) {
    mien_error error;
    mien_mask *head = NULL;
    if (mien_model_load("scenes/models/pip.glb", NULL, &model, &error) != MIEN_OK ||
        mien_mask_create(model, mien_model_find_node(model, "neck"), NULL, NULL, &head, &error) != MIEN_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    size_t scratch_size = mien_pose_scratch_size(model);
    void *scratch = malloc(scratch_size);
    mien_matrix matrices[MOST_NODES], skinning[MOST_NODES];
    int32_t foot = mien_model_find_node(model, "front_foot.L");

    mien_result result = MIEN_OK;
    for (int frame = 0; frame <= 10 && result == MIEN_OK; frame++) {
        float seconds = (float)frame / 10, haste = seconds;
        mien_pose_source gaits[] = {looping("Walk", seconds, 1 - haste), looping("Run", seconds, haste)};
        mien_pose_source talk = looping("Talk", seconds, 1);
        mien_pose_layer layers[] = {{.sources = gaits, .source_count = 2, .weight = 1},
                                    {.sources = &talk, .source_count = 1, .weight = 0.8f, .mask = head}};
        result = mien_pose_sample(model, layers, 2, NULL, matrices, MOST_NODES, scratch, scratch_size);
        if (result == MIEN_OK) result = mien_pose_skin(model, 0, matrices, skinning, MOST_NODES); /* For a shader. */
        if (result == MIEN_OK) printf("%.1f s: the left forefoot is %.3f m up\n", seconds, matrices[foot].m[1][3]);
    }
    if (result != MIEN_OK) fprintf(stderr, "%s\n", mien_result_text(result));
    free(scratch);
    mien_mask_destroy(head);
    mien_model_destroy(model);
    return result != MIEN_OK;
}
