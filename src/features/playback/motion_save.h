/* What writing and reading saved motion share. Each list of words ends with NULL. */
#ifndef MN_PLAYBACK_MOTION_SAVE_H
#define MN_PLAYBACK_MOTION_SAVE_H

#include "features/playback/motion.h"

extern const char *const mn_borrower_words[],
    *const mn_order_words[], *const mn_activity_words[], *const mn_stage_words[], *const mn_leaving_words[];
/* By bit. */
extern const char *const mn_play_flag_words[];

/* As the members "at" and "yaw". */
void mn_write_place(mn_writer *writer, mien_place place);

/* A number brought into a range; `fallback` if it is missing. */
static inline double mn_get_within(const mn_json *object, const char *key, double fallback, double low, double high) {
    double number = mn_get_number(object, key, fallback);
    return number < low ? low : mn_sooner(number, high);
}

void mn_mover_save(const mn_mover *mover, mn_writer *writer);
bool mn_mover_restore(mn_load *load, mn_mover *mover, const mn_json *saved);

#endif
