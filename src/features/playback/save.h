/* Saving playback, and what the features that share its saved object also need. */
#ifndef MN_PLAYBACK_SAVE_H
#define MN_PLAYBACK_SAVE_H

#include "features/playback/player.h"

/* By bit. Ends with NULL. */
extern const char *const mn_play_flag_words[];

/* A number brought into a range; `fallback` if it is missing. */
static inline double mn_get_within(const mn_json *object, const char *key, double fallback, double low, double high) {
    double number = mn_get_number(object, key, fallback);
    return number < low ? low : mn_sooner(number, high);
}

static inline float mn_get_float_within(const mn_json *object, const char *key, float fallback, float low, float high) {
    return (float)mn_get_within(object, key, (double)fallback, (double)low, (double)high);
}

/* The word for an mn_layer_owner; NULL for a controller that takes no layers. */
const char *mn_layer_owner_word(const mn_playback *playback, uint32_t owner);

void mn_player_save(const mn_player *player, mn_writer *writer);
bool mn_player_restore(mn_load *load, mn_player *player, const mn_json *saved);

#endif
