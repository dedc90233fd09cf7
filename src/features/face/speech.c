/* Samples speech. It keeps no history, so a clock that jumps shows the cue for its new time and none between. */
#include "features/face/speech.h"

#include "base/maths.h"

/* The mouth moves into a shape just before its cue, as a speaker's does, and has arrived when it is heard. */
#define SHAPE_LEAD 0.06
#define HUSH_DECIBELS (-45.0)
#define RAISED_DECIBELS (-12.0)

mn_mouth mn_speech_at(const mien_speech *speech, double time) {
    if (!speech || time < speech->cues[0].time || time >= speech->cues[speech->count - 1].time)
        return mn_mouth_silent();
    const mn_mouth_cue *cue = speech->cues;
    for (uint32_t count = speech->count - 1; count > 1;) {
        uint32_t half = count / 2;
        if (cue[half].time <= time) cue += half;
        count -= half;
    }
    double length = cue[1].time - cue[0].time;
    double lead = length < SHAPE_LEAD ? length : SHAPE_LEAD;
    float blend = mn_saturate((float)(1 - (cue[1].time - time) / lead));
    return (mn_mouth){(uint16_t)cue[0].shape, (uint16_t)cue[1].shape, mn_smoothstep(blend)};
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

double mien_speech_duration(const mien_speech *speech) { return speech ? speech->cues[speech->count - 1].time : 0; }
