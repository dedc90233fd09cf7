/* The game logic of scenes/keypad/, as host actions. The CMake target is mien-panels.
 *
 *   player -> explorer    walks; "use" beside a panel swaps to it; "story" hands the actor to the director
 *   panel  -> keypad      takes a code, and opens the gate
 *   panel  -> lift        takes its rider to a floor
 *
 * At a panel, "left", "right", "forward" and "back" move the focus, "use" presses the button that has it, a button's
 * label is a command that presses it, and "leave" steps away. All state is the world's, so snapshots cover it. */
#ifndef PANELS_H
#define PANELS_H

#include "mien/mien.h"

#define PANELS_CODE "2468"

/* Registers the actions, and makes the actor an explorer. */
MIEN_EXTERN bool panels_install(mien_world *world, mien_actor player, mien_error *error);

/* What a GUI draws. The keypad's model shows the material "screen". */
typedef struct panel_view {
    const char *title;
    const char *const *labels; /* Row by row. */
    uint32_t count, columns, focus;
    char display[16];
} panel_view;

/* False if the actor is at no panel; the view is then of the keypad at rest. */
MIEN_EXTERN bool panels_view(const mien_world *world, mien_actor player, panel_view *view);
/* Presses and releases a command: a label, or "leave". */
MIEN_EXTERN void panels_tap(mien_world *world, mien_actor player, const char *command);

#endif
