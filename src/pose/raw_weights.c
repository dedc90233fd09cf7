/* Joins the curves of single morph weights, each with its own keys, into one track. */
#include "base/maths.h"
#include "pose/raw_clip.h"

enum { WEIGHTS_CUBIC_PIECES = 16 };

/* Returns how many there are; `times` may be NULL. */
static size_t weights_gather_times(const mn_raw_track *curves, uint32_t count, float *times) {
    size_t total = 0;
    const mn_raw_track *last = NULL;
    for (const mn_raw_track *curve = curves; curve < curves + count; curve++) {
        if (last && curve->times == last->times && curve->key_count == last->key_count && curve->mode == last->mode)
            continue;
        last = curve;
        for (uint32_t key = 0; key < curve->key_count; key++) {
            int pieces = curve->mode == MN_KEYS_CUBIC && key + 1 < curve->key_count ? WEIGHTS_CUBIC_PIECES : 1;
            for (int i = 0; i < pieces; i++, total++)
                if (times)
                    times[total] = mn_lerp(curve->times[key], curve->times[key + (i > 0)], (float)i / (float)pieces);
        }
    }
    return total;
}

bool mn_raw_weights_join(mn_load *load, const mn_raw_track *curves, const float *defaults, mn_raw_track *track) {
    size_t given = weights_gather_times(curves, track->width, NULL), count = 0;
    bool steps = false;
    for (uint32_t i = 0; i < track->width; i++) steps |= curves[i].key_count > 1 && curves[i].mode == MN_KEYS_STEP;
    float *keys = MN_SCRATCH(load, given, float), *times = MN_SCRATCH(load, 2 * given, float);
    if (!keys || !times) return false;
    mn_sort_floats(keys, weights_gather_times(curves, track->width, keys));
    for (size_t k = 0; k < given; k++) {
        if (k > 0 && keys[k] == keys[k - 1]) continue;
        if (k > 0 && steps) times[count++] = keys[k]; /* A time given twice is a jump. */
        times[count++] = keys[k];
    }
    float *values = mn_scratch(load, count, track->width * sizeof *values);
    for (size_t k = 0; values && k < count; k++) {
        bool before_jump = k + 1 < count && times[k + 1] == times[k];
        for (uint32_t i = 0; i < track->width; i++) {
            const mn_raw_track *curve = &curves[i];
            float time = times[before_jump && curve->mode == MN_KEYS_STEP ? k - 1 : k];
            values[k * track->width + i] =
                curve->key_count == 0
                    ? defaults[i]
                    : mn_raw_track_component(curve, mn_raw_track_place(curve, time), curve->width > 1 ? i : 0);
        }
    }
    track->times = times;
    track->values = values;
    track->key_count = (uint32_t)count;
    track->mode = MN_KEYS_LINEAR;
    return values != NULL;
}
