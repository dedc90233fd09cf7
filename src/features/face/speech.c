/* Samples speech. It keeps no history, so a clock that jumps shows the cue for its new time and none between. */
#include "features/face/speech.h"

#include "base/maths.h"

/* The mouth moves into a shape just before its cue, as a speaker's does, and has arrived when it is heard. */
#define SHAPE_LEAD 0.06
#define HUSH_DECIBELS (-45.0)
#define RAISED_DECIBELS (-12.0)

/* Seconds. One viseme gives way to the next over twice VISEME_REACH, about a moment VISEME_LEAD before its cue. */
#define VISEME_REACH 0.06
#define VISEME_LEAD 0.02
#define CONTACT_RAMP 0.04
#define SHORTEST_CONTACT 0.05 /* Longer than a frame at 24 Hz. */
enum { MOST_OVERLAPPING = 64 };

const mn_shape_traits mn_shapes[MN_SHAPE_COUNT] = {{"A", 0, 1, {MN_SHAPE_PP}, 0},
                                                   {"B", 0.2f, 1, {MN_SHAPE_SS, MN_SHAPE_IH}, 0.5f},
                                                   {"C", 0.6f, 1, {MN_SHAPE_E}, 0},
                                                   {"D", 1, 1, {MN_SHAPE_AA}, 0},
                                                   {"E", 0.55f, 1, {MN_SHAPE_OH}, 0},
                                                   {"F", 0.35f, 1, {MN_SHAPE_OU}, 0},
                                                   {"G", 0.1f, 1, {MN_SHAPE_FF}, 0},
                                                   {"H", 0.6f, 1, {MN_SHAPE_NN}, 0},
                                                   {"X", 0, 0.7f, {MN_SHAPE_SILENT}, 0},
                                                   {"PP", 0, 1, {0}, 0},
                                                   {"FF", 0.1f, 1, {6}, 0},
                                                   {"TH", 0.3f, 1, {1, 7}, 0.4f},
                                                   {"DD", 0.2f, 0.6f, {1}, 0},
                                                   {"kk", 0.3f, 0.4f, {1, 2}, 0.4f},
                                                   {"CH", 0.2f, 1.2f, {1, 5}, 0.5f},
                                                   {"SS", 0.15f, 1, {1}, 0},
                                                   {"nn", 0.25f, 0.5f, {1, 7}, 0.25f},
                                                   {"RR", 0.3f, 0.8f, {1, 4}, 0.55f},
                                                   {"aa", 1, 1, {3}, 0},
                                                   {"E", 0.6f, 1, {2}, 0},
                                                   {"ih", 0.35f, 1, {1}, 0},
                                                   {"oh", 0.6f, 1.3f, {4}, 0},
                                                   {"ou", 0.35f, 1.5f, {5}, 0}};

/* The last cue but the final silence that is not after `time`; or else the first. */
static const mn_mouth_cue *speech_cue_at(const mien_speech *speech, double time) {
    const mn_mouth_cue *cue = speech->cues;
    for (uint32_t count = speech->count - 1; count > 1;) {
        uint32_t half = count / 2;
        if (cue[half].time <= time) cue += half;
        count -= half;
    }
    return cue;
}

static float rise_over(double from, double seconds, double time) {
    return mn_smoothstep(mn_saturate((float)((time - from) / seconds)));
}

/* How fully the lips have met for a cue, which they do for long enough to be seen, however short it is. */
static float lip_contact(const mn_mouth_cue *cue, double time) {
    double start = cue[0].time, end = cue[1].time, lacking = SHORTEST_CONTACT - (end - start);
    if (lacking > 0) start -= lacking;
    return rise_over(start - CONTACT_RAMP, CONTACT_RAMP, time) - rise_over(end, CONTACT_RAMP, time);
}

static void impose_viseme(mn_mouth *mouth, uint32_t shape, float weight) {
    for (int i = 0; i < MN_VISEME_COUNT; i++) mouth->visemes[i] *= 1 - weight;
    mouth->visemes[shape - MN_FIRST_VISEME] += weight;
}

/* Coarticulation by dominance: each cue has a smooth window, which overlaps its neighbours', and the mouth is their
 * mean, weighted by window times dominance. A mean never quite closes the lips, so P, B, M, F and V are then imposed.
 */
static mn_mouth blend_visemes(const mien_speech *speech, double time) {
    const double reach = SHORTEST_CONTACT + CONTACT_RAMP;
    mn_mouth mouth = mn_mouth_silent();
    float total = 0, covered = 0, contacts[2] = {0, 0};
    const mn_mouth_cue *cue = speech_cue_at(speech, time - reach), *last = speech->cues + speech->count - 1;
    for (int left = MOST_OVERLAPPING; left && cue < last && cue->time < time + reach; left--, cue++) {
        uint32_t shape = cue->shape < MN_SHAPE_SILENT ? mn_shapes[cue->shape].likes[0] : cue->shape;
        if (shape == MN_SHAPE_SILENT) continue;
        float window = rise_over(cue[0].time - VISEME_LEAD - VISEME_REACH, 2 * VISEME_REACH, time) -
                       rise_over(cue[1].time - VISEME_LEAD - VISEME_REACH, 2 * VISEME_REACH, time);
        covered += window;
        total += window * mn_shapes[shape].dominance;
        mouth.visemes[shape - MN_FIRST_VISEME] += window * mn_shapes[shape].dominance;
        if (shape <= MN_SHAPE_FF)
            contacts[shape - MN_SHAPE_PP] = mn_max(contacts[shape - MN_SHAPE_PP], lip_contact(cue, time));
    }
    total += mn_max(1 - covered, 0) * mn_shapes[MN_SHAPE_SILENT].dominance;
    for (int i = 0; i < MN_VISEME_COUNT; i++) mouth.visemes[i] = mn_saturate(mouth.visemes[i] / total);
    impose_viseme(&mouth, MN_SHAPE_FF, contacts[1]);
    impose_viseme(&mouth, MN_SHAPE_PP, contacts[0]);
    mouth.voiced = covered + contacts[0] + contacts[1] > 0;
    return mouth;
}

mn_mouth mn_speech_at(const mien_speech *speech, double time) {
    if (!speech || !speech->count || time < 0) return mn_mouth_silent();
    if (speech->has_visemes) return blend_visemes(speech, time);
    if (time < speech->cues[0].time || time >= speech->cues[speech->count - 1].time) return mn_mouth_silent();
    const mn_mouth_cue *cue = speech_cue_at(speech, time);
    double length = cue[1].time - cue[0].time;
    double lead = length < SHAPE_LEAD ? length : SHAPE_LEAD;
    float blend = mn_saturate((float)(1 - (cue[1].time - time) / lead));
    return (mn_mouth){.from = (uint16_t)cue[0].shape, .to = (uint16_t)cue[1].shape, .blend = mn_smoothstep(blend)};
}

float mn_loudness(const float *samples, uint32_t count) {
    double sum = 0;
    double squares = 0;
    for (uint32_t i = 0; i < count; i++) {
        double sample = mn_sane(samples[i]) ? samples[i] : 0;
        sum += sample;
        squares += sample * sample;
    }
    /* Less the mean: a microphone's constant offset is no sound. */
    double power = count ? (squares - sum * sum / count) / count : 0;
    if (power < 1e-12) return 0;
    double decibels = 3.010299956639812 * mn_log2(power);
    return mn_saturate((float)((decibels - HUSH_DECIBELS) / (RAISED_DECIBELS - HUSH_DECIBELS)));
}

double mien_speech_duration(const mien_speech *speech) {
    return speech && speech->count ? speech->cues[speech->count - 1].time : 0;
}
