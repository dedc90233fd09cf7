#include "studio/sound.h"

#include <SDL.h>

#include "base/maths.h"
#include "mien/base.h"

enum { SOUND_RATE = 48000, SOUND_VOICES = 16 };

typedef struct recording {
    struct recording *next;
    mien_name path;
    size_t count;
    float samples[];
} recording;

typedef struct voice {
    const recording *source; /* NULL if it is free. */
    double position;
    float volume;
} voice;

struct sound_player {
    SDL_AudioDeviceID device;
    recording *recordings;
    voice voices[SOUND_VOICES]; /* These and the speed are under the device's lock. */
    unsigned next_voice;
    float speed;
};

static float voice_advance(voice *self, float speed) {
    size_t at = (size_t)self->position;
    if (self->source && at + 1 >= self->source->count) self->source = NULL;
    if (!self->source || speed == 0) return 0;
    float sample =
        mn_lerp(self->source->samples[at], self->source->samples[at + 1], (float)(self->position - (double)at));
    self->position += (double)speed;
    return sample * self->volume;
}

static void mix_voices(void *user, Uint8 *stream, int size) {
    sound_player *self = user;
    float *out = (float *)(void *)stream;
    for (size_t i = 0; i < (size_t)size / sizeof *out; i++) {
        float sum = 0;
        for (voice *each = self->voices; each < self->voices + SOUND_VOICES; each++)
            sum += voice_advance(each, self->speed);
        out[i] = mn_clamp(sum, -1, 1);
    }
}

sound_player *sound_open(void) {
    sound_player *self = SDL_InitSubSystem(SDL_INIT_AUDIO) ? NULL : SDL_calloc(1, sizeof *self);
    if (!self) return NULL;
    SDL_AudioSpec wanted = {.freq = SOUND_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = 1024,
                            .callback = mix_voices,
                            .userdata = self};
    self->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!self->device) {
        SDL_free(self);
        return NULL;
    }
    SDL_PauseAudioDevice(self->device, 0);
    return self;
}

void sound_close(sound_player *self) {
    if (!self) return;
    sound_forget(self);
    SDL_CloseAudioDevice(self->device);
    SDL_free(self);
}

static recording *read_recording(const char *path) {
    SDL_AudioSpec spec;
    Uint8 *bytes;
    Uint32 size;
    if (!SDL_LoadWAV(path, &spec, &bytes, &size)) return NULL;
    SDL_AudioStream *stream = SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_F32SYS, 1, SOUND_RATE);
    bool converted = stream && !SDL_AudioStreamPut(stream, bytes, (int)size) && !SDL_AudioStreamFlush(stream);
    int available = converted ? SDL_AudioStreamAvailable(stream) : 0;
    recording *read = converted ? SDL_calloc(1, sizeof *read + (size_t)available) : NULL;
    if (read && SDL_AudioStreamGet(stream, read->samples, available) == available)
        read->count = (size_t)available / sizeof(float);
    SDL_FreeAudioStream(stream);
    SDL_FreeWAV(bytes);
    return read;
}

bool sound_play(sound_player *self, const char *path, float volume) {
    if (!self) return true;
    recording *found = self->recordings;
    while (found && found->path != mien_name_of(path)) found = found->next;
    if (!found) {
        found = read_recording(path);
        if (!found) return false;
        found->path = mien_name_of(path);
        found->next = self->recordings;
        self->recordings = found;
    }
    SDL_LockAudioDevice(self->device);
    self->voices[self->next_voice++ % SOUND_VOICES] = (voice){found, 0, volume};
    SDL_UnlockAudioDevice(self->device);
    return true;
}

void sound_set_speed(sound_player *self, float speed) {
    if (!self) return;
    SDL_LockAudioDevice(self->device);
    self->speed = speed;
    SDL_UnlockAudioDevice(self->device);
}

void sound_stop(sound_player *self) {
    if (!self) return;
    SDL_LockAudioDevice(self->device);
    SDL_memset(self->voices, 0, sizeof self->voices);
    SDL_UnlockAudioDevice(self->device);
}

void sound_forget(sound_player *self) {
    sound_stop(self);
    while (self && self->recordings) {
        recording *next = self->recordings->next;
        SDL_free(self->recordings);
        self->recordings = next;
    }
}
