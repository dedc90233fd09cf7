/* The parts of the window. Controls are on the left, and what comes of them is on the right. */
#ifndef STUDIO_PANELS_H
#define STUDIO_PANELS_H

#include "studio/studio.h"

void panels_draw(studio *app, ui_box window);
/* Shortcuts, and the keys of whatever is being played. */
void keys_take(studio *app, const SDL_Event *event);

void viewport_panel(studio *app, ui_box box);
void transport_panel(studio *app);
/* Errors, as a card that hangs from `at`. */
void problems_card(studio *app, ui_point at, float width);
void problem_text(const mien_error *problem, uint32_t color);
void welcome_panel(studio *app, ui_box window);
void file_dialogs(studio *app);

void brain_controls(studio *app, const mn_actor_view *actor);
void brain_readings(studio *app, const mn_actor_view *actor);
void life_readings(const mn_actor_view *actor);
void body_controls(studio *app, const mn_actor_view *actor);
void body_readings(studio *app, const mn_actor_view *actor);
void parameter_controls(studio *app, const mn_actor_view *actor);
void graph_readings(const mn_actor_view *actor);
void director_controls(studio *app, const mn_actor_view *actor);
void director_readings(studio *app, const mn_actor_view *actor);

/* What may lie under the viewport. */
typedef void drawer(studio *app, const mn_actor_view *actor, float height);
drawer past_drawer;

void author_controls(studio *app, const mn_actor_view *actor);
void author_readings(studio *app, const mn_actor_view *actor);
/* NULL if the subject has none. */
drawer *author_drawer(studio *app);
/* The overlays that show the subject, and its handles. One that is held is named by the state's grip. */
uint32_t author_overlays(const studio *app);
void author_handles(studio *app, const ui_touch *touch);
/* Between frames: makes the edits, undos and redos that were asked for. */
void author_catch_up(studio *app);

/* ---- Shared pieces ---- */

bool body_can_use(const mien_character *body, const mn_prop_view *prop);

/* Text for one use. */
typedef struct brief {
    char text[256];
} brief;

brief brief_format(const char *format, ...) MN_PRINTF(1);
brief event_text(const session_event *event);
/* In any letter case. Every text mentions "". */
bool text_mentions(const char *text, const char *part);
/* Without its folders. */
const char *file_name(const char *path);
/* A meter from 0 to 1 that reads its value. */
bool level_meter(const char *label, float value, uint32_t color);
/* A button that opens a list of names. Returns the one that was picked, or -1. */
int32_t name_menu(const char *label, const mn_names *names, int32_t chosen, const char *tip);
/* Buttons of equal width across the row. Returns the one that was pressed, or -1. */
int32_t name_grid(const mn_names *names, int32_t lit, brief (*tip)(const void *user, uint32_t index), const void *user);

/* A function from `low` to `high`, with a dot where it is being read now. */
typedef struct plot {
    const char *title;
    float (*at)(const void *user, float x);
    const void *user;
    float low, high, now;
    uint32_t color;
    float width; /* 0: the rest of the row. */
} plot;

void plot_draw(const plot *self);
/* How a body answers one signal: a plot for each of its bindings, or only for those that have a curve. */
uint32_t plot_bindings(const mn_actor_view *actor, mien_name signal, bool only_curves);

#endif
