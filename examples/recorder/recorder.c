/* Records two seconds of a tracked hand as a glTF take, and loads that as any other model. */
#include <math.h>
#include <mien/mien.h>
#include <stdio.h>

int main(void) {
    mien_recorder_desc desc;
    mien_recorder_desc_init(&desc, sizeof desc);
    desc.parts = (const char *const[]){"hand"};
    desc.part_count = 1;
    mien_recorder *recorder;
    mien_error error;
    if (mien_recorder_create(&desc, &recorder, &error) != MIEN_OK) return 1;

    mien_recorder_start(recorder, 1);
    for (int frame = 0; frame <= 128; frame++) {
        mien_transform hand = {{0.2f * sinf((float)frame / 8), 1.4f, 0.3f}, {0, 0, 0, 1}, {1, 1, 1}};
        mien_recorder_step(recorder, frame ? 1.0 / 64 : 0, &hand);
    }

    const void *glb; /* Write these bytes to a file, and name it in a body's "clips". */
    size_t size;
    mien_model *take = NULL;
    double end;
    if (mien_recorder_save(recorder, "wave", &glb, &size, &error) == MIEN_OK &&
        mien_model_load_memory(glb, size, NULL, NULL, &take, &error) == MIEN_OK &&
        mien_model_clip_times(take, 0, NULL, &end) == MIEN_OK)
        printf("%s lasts %.1f s\n", mien_model_name(take, MIEN_MODEL_CLIPS, 0), end);
    mien_model_destroy(take);
    mien_recorder_destroy(recorder);
}
