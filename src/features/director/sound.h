/* A sound as the director knows it: how long it is, and how loud at each moment. The host plays it. */
#ifndef MN_DIRECTOR_SOUND_H
#define MN_DIRECTOR_SOUND_H

#include "content/json.h"

typedef struct mn_sound {
    const char *file;      /* May be NULL. */
    const uint8_t *levels; /* Evenly spaced over its duration; 255 at its loudest. */
    uint32_t level_count;
    double duration;
} mn_sound;

/* `entry` is a member of "sounds". */
bool mn_sound_read(mn_load *load, const mn_json *entry, mn_sound *sound);
/* 0 to 1; and 0 outside the sound. */
float mn_sound_level(const mn_sound *sound, double time);

#endif
