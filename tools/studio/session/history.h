/* Snapshots of a scene at even intervals, which grow as needed to keep within a budget. */
#ifndef STUDIO_HISTORY_H
#define STUDIO_HISTORY_H

#include "mien/mien.h"
#include "render/list.h"

typedef struct history {
    render_list moments; /* By step. */
    size_t bytes, budget;
    uint32_t interval; /* Steps. */
} history;

history history_begin(size_t budget);
/* Forgets every moment from `step` on. */
void history_cut(history *self, uint32_t step);
void history_release(history *self);

/* Keeps this moment if one is due, or if there is none yet. Short of memory it keeps nothing. */
void history_note(history *self, const mien_scene *scene, uint32_t step);
/* The step of the last moment at or before `step`, or -1. */
int64_t history_before(const history *self, uint32_t step);
/* Goes back to that moment. */
bool history_restore(const history *self, mien_scene *scene, uint32_t step, mien_error *error);

#endif
