/* Hears visemes in samples. The last 32 ms become a mel spectrum, as shares of their power, so that neither the rate
 * nor the level matters. A network of one hidden layer gives each viseme a likelihood, and the level scales those. */
#include "features/face/speech.h"

#include "base/maths.h"
#include "features/face/voice_weights.h"

#include <string.h>

/* tools/voice/train.py has the same four. */
#define VOICE_SECONDS 0.032
#define VOICE_LOWEST_HERTZ 100.0
#define VOICE_HIGHEST_HERTZ 7600.0
#define VOICE_FLOOR 1e-5f

#define VOICE_DECISIVENESS 1.5f /* Likelihoods are raised to this power, since a mean of many mouths is a mumble. */
enum { VOICE_SIZE = 1024, VOICE_FASTEST = 32000 };

static const uint8_t voice_shapes[VOICE_CLASSES] = {MN_SHAPE_PP, MN_SHAPE_FF, MN_SHAPE_DD, MN_SHAPE_CH, MN_SHAPE_SS,
                                                    MN_SHAPE_AA, MN_SHAPE_E,  MN_SHAPE_IH, MN_SHAPE_OH, MN_SHAPE_OU};

/* Radix 2, by decimation in frequency, so the bins are left in bit-reversed order. */
static void voice_transform(float *real, float *imaginary) {
    for (uint32_t half = VOICE_SIZE / 2; half; half /= 2) {
        for (uint32_t k = 0; k < half; k++) {
            float sine, cosine;
            mn_sincosf(-MN_PIF * (float)k / (float)half, &sine, &cosine);
            for (uint32_t a = k; a < VOICE_SIZE; a += 2 * half) {
                float x = real[a] - real[a + half], y = imaginary[a] - imaginary[a + half];
                real[a] += real[a + half];
                imaginary[a] += imaginary[a + half];
                real[a + half] = x * cosine - y * sine;
                imaginary[a + half] = x * sine + y * cosine;
            }
        }
    }
}

static uint32_t voice_bin(uint32_t index) {
    uint32_t reversed = 0;
    for (uint32_t bit = 1; bit < VOICE_SIZE; bit *= 2) reversed = 2 * reversed + ((index & bit) != 0);
    return reversed;
}

static double voice_mel(double hertz) { return mn_log2(1 + hertz / 700); }

/* `real` holds `count` samples and then zeros, and is spoiled. */
static void voice_bands(float *real, uint32_t count, double rate, float bands[VOICE_BANDS]) {
    float imaginary[VOICE_SIZE] = {0}, mean = 0, total = 1e-30f;
    for (uint32_t i = 0; i < count; i++) mean += real[i] / (float)count;
    for (uint32_t i = 0; i < count; i++) {
        float sine, cosine;
        mn_sincosf(MN_PIF * ((float)i + 0.5f) / (float)count, &sine, &cosine);
        real[i] = (real[i] - mean) * sine * sine;
    }
    voice_transform(real, imaginary);
    double low = voice_mel(VOICE_LOWEST_HERTZ), width = (voice_mel(VOICE_HIGHEST_HERTZ) - low) / (VOICE_BANDS + 1);
    for (uint32_t k = 1; k < VOICE_SIZE / 2; k++) {
        float place = (float)((voice_mel(k * rate / VOICE_SIZE) - low) / width);
        if (place <= 0 || place >= VOICE_BANDS + 1) continue;
        uint32_t bin = voice_bin(k), above = (uint32_t)place;
        float power = real[bin] * real[bin] + imaginary[bin] * imaginary[bin], share = place - (float)above;
        if (above > 0) bands[above - 1] += power * (1 - share);
        if (above < VOICE_BANDS) bands[above] += power * share;
    }
    for (int i = 0; i < VOICE_BANDS; i++) total += bands[i];
    for (int i = 0; i < VOICE_BANDS; i++) bands[i] = (float)mn_log2(bands[i] / total + VOICE_FLOOR) / 4 + 2;
}

static float voice_neuron(const int16_t *weights, const float *inputs, int count) {
    float sum = weights[count];
    for (int i = 0; i < count; i++) sum += (float)weights[i] * inputs[i];
    return sum / 1000;
}

static void voice_classify(const float bands[VOICE_BANDS], float likelihoods[VOICE_CLASSES]) {
    const float log2_e = 1.442695f;
    float hidden[VOICE_HIDDEN], best = -1e30f, total = 0;
    for (int i = 0; i < VOICE_HIDDEN; i++) hidden[i] = mn_max(voice_neuron(voice_hidden[i], bands, VOICE_BANDS), 0);
    for (int i = 0; i < VOICE_CLASSES; i++) {
        likelihoods[i] = voice_neuron(voice_output[i], hidden, VOICE_HIDDEN);
        best = mn_max(best, likelihoods[i]);
    }
    for (int i = 0; i < VOICE_CLASSES; i++) {
        likelihoods[i] = (float)mn_exp2(mn_max((likelihoods[i] - best) * VOICE_DECISIVENESS * log2_e, -30));
        total += likelihoods[i];
    }
    for (int i = 0; i < VOICE_CLASSES; i++) likelihoods[i] /= total;
}

void mn_voice_hear(const float *samples, uint32_t count, uint32_t rate, float visemes[MN_VISEME_COUNT]) {
    float recent[VOICE_SIZE] = {0}, bands[VOICE_BANDS] = {0}, likelihoods[VOICE_CLASSES];
    uint32_t stride = (rate + VOICE_FASTEST - 1) / VOICE_FASTEST, used = (uint32_t)(VOICE_SECONDS * rate) / stride;
    if (used > count / stride) used = count / stride;
    MN_ASSERT(used <= VOICE_SIZE);
    for (uint32_t i = 0; i < used * stride; i++) {
        float sample = samples[count - used * stride + i];
        if (mn_sane(sample)) recent[i / stride] += sample / (float)stride;
    }
    memset(visemes, 0, MN_VISEME_COUNT * sizeof *visemes);
    float level = mn_loudness(recent, used);
    if (level == 0) return;
    voice_bands(recent, used, (double)rate / stride, bands);
    voice_classify(bands, likelihoods);
    /* A louder vowel is a wider one. Consonants are quiet by nature, and show in full as soon as they are heard. */
    for (int i = 0; i < VOICE_CLASSES; i++)
        visemes[voice_shapes[i] - MN_FIRST_VISEME] =
            likelihoods[i] * mn_min(level * (voice_shapes[i] >= MN_SHAPE_AA ? 1.4f : 4), 1);
}
