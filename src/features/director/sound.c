/* Reads the loudness of a WAV file: PCM of 8 to 32 bits, or 32-bit floats, in any number of channels. */
#include "features/director/sound.h"

#include <string.h>

#include "base/maths.h"
#include "content/file.h"

enum { WAVE_PCM = 1, WAVE_FLOAT = 3, WAVE_EXTENSIBLE = 0xFFFE, WAVE_LEVELS_A_SECOND = 40 };

typedef struct wave_file {
    mn_bytes samples;
    uint32_t format, channels, rate, width; /* The last is a sample's bytes. */
} wave_file;

static uint32_t wave_number(const uint8_t *bytes, uint32_t width) {
    uint32_t number = 0;
    for (uint32_t i = 0; i < width; i++) number |= (uint32_t)bytes[i] << 8 * i;
    return number;
}

/* A file that was written as a stream has chunk sizes that are too large. */
static bool wave_parse(mn_bytes file, wave_file *wave) {
    if (file.size < 12 || memcmp(file.data, "RIFF", 4) || memcmp(file.data + 8, "WAVE", 4)) return false;
    for (size_t at = 12; at + 8 <= file.size;) {
        const uint8_t *chunk = file.data + at + 8;
        size_t size = wave_number(chunk - 4, 4), left = file.size - at - 8;
        if (size > left) size = left;
        if (!memcmp(chunk - 8, "data", 4)) wave->samples = (mn_bytes){chunk, size};
        if (!memcmp(chunk - 8, "fmt ", 4) && size >= 16) {
            wave->format = wave_number(chunk, 2);
            if (wave->format == WAVE_EXTENSIBLE && size >= 26) wave->format = wave_number(chunk + 24, 2);
            wave->channels = wave_number(chunk + 2, 2);
            wave->rate = wave_number(chunk + 4, 4);
            wave->width = (wave_number(chunk + 14, 2) + 7) / 8;
        }
        at += 8 + size + (size & 1);
    }
    bool known = wave->format == WAVE_PCM ? wave->width - 1 < 4 : wave->format == WAVE_FLOAT && wave->width == 4;
    return known && wave->channels && wave->rate >= 1000 && wave->samples.size >= (size_t)wave->channels * wave->width;
}

static double wave_sample(const wave_file *wave, size_t index) {
    uint32_t bits = wave_number(wave->samples.data + index * wave->width, wave->width) << (32 - 8 * wave->width);
    if (wave->format == WAVE_FLOAT) {
        float value;
        memcpy(&value, &bits, sizeof value);
        return mn_sane((double)value) ? (double)value : 0;
    }
    /* Only 8-bit samples are unsigned. */
    return (double)(wave->width == 1 ? bits : bits ^ 0x80000000U) / 2147483648.0 - 1;
}

static bool wave_measure(mn_load *load, const wave_file *wave, mn_sound *sound) {
    uint64_t frames = wave->samples.size / wave->width / wave->channels;
    sound->duration = (double)frames / wave->rate;
    uint32_t count = sound->level_count = (uint32_t)(frames * WAVE_LEVELS_A_SECOND / wave->rate) + 1;
    float *strengths = MN_SCRATCH(load, count, float), loudest = 1e-4f;
    uint8_t *levels = MN_KEEP(load, count, uint8_t);
    if (!strengths || !levels) return false;
    for (uint32_t i = 0; i < count; i++) {
        size_t first = (size_t)(frames * i / count) * wave->channels;
        size_t end = (size_t)(frames * (i + 1) / count) * wave->channels;
        double squares = 0;
        for (size_t index = first; index < end; index++) squares += wave_sample(wave, index) * wave_sample(wave, index);
        strengths[i] = (float)sqrt(squares / (double)(end > first ? end - first : 1));
        loudest = mn_max(loudest, strengths[i]);
    }
    for (uint32_t i = 0; i < count; i++) levels[i] = (uint8_t)(255 * strengths[i] / loudest + 0.5f);
    sound->levels = levels;
    return true;
}

bool mn_sound_read(mn_load *load, const mn_json *entry, mn_sound *sound) {
    static const uint8_t steady[] = {255};
    const mn_json *file = entry->kind == MN_JSON_STRING ? entry : mn_json_get(entry, "file");
    *sound =
        (mn_sound){file ? mn_keep_text(load, file->as.string) : NULL, steady, 1, mn_get_number(entry, "duration", 0)};
    if (sound->duration > 0) return mn_load_ok(load);
    if (!file) return mn_fail(load, entry->where, "a sound needs a \"file\" or a \"duration\"");
    mn_bytes bytes;
    wave_file wave = {0};
    if (!mn_file_read(load, file->as.string, MN_FILE_MODEL, file->where, &bytes)) return false;
    if (!wave_parse(bytes, &wave))
        return mn_fail(load, file->where, "\"%s\" is not a plain WAV file: for any other kind, give its \"duration\"",
                       file->as.string);
    return wave_measure(load, &wave, sound);
}

float mn_sound_level(const mn_sound *sound, double time) {
    if (!(time >= 0 && time < sound->duration)) return 0;
    float place =
        mn_clamp((float)(time / sound->duration * sound->level_count) - 0.5f, 0, (float)(sound->level_count - 1));
    uint32_t before = (uint32_t)place < sound->level_count ? (uint32_t)place : sound->level_count - 1;
    const uint8_t *levels = sound->levels + before;
    return mn_lerp(levels[0], levels[before + 1 < sound->level_count], place - (float)before) / 255;
}
