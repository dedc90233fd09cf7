/* Playing a scene that has key bindings, and the keypad of scenes/keypad/: a GUI on a texture in the world, which
 * hears only what the desktop input processor passes on. */
#ifndef STUDIO_GAME_H
#define STUDIO_GAME_H

#include "common/host_scene.h"
#include "render/render.h"
#include "studio/ui/ui.h"

struct studio;

/* The scene's first actor is the player. */
typedef struct game {
    mien_input *input; /* NULL if there is no input.json beside any of the scene's files. */
    uint64_t tried;    /* A hash of that file, as it was last loaded or refused. */
    ui_point pointer;  /* On the keypad's screen, 0 to 1 from its top left. */
    unsigned texture, framebuffer;
    uint64_t painted; /* A hash of what the texture shows. */
} game;

/* Loads the bindings if they are new or changed. Broken ones are refused, and the old ones stay. */
void game_watch_input(struct studio *app);
void game_close_input(game *self);
/* Keys and text. */
void game_take(struct studio *app, const SDL_Event *event);
/* Lets go of the keys, and tells the actor nothing. */
void game_interrupt(game *self);
/* Turns the input's events into timeline entries. */
void game_route(struct studio *app);
/* The desktop processor is current. */
bool game_is_typing(const game *self);
/* Presses and releases one of the player's commands. */
void game_tap(struct studio *app, const char *command);

/* ---- The keypad's GUI: keypad.c ---- */

void keypad_hear(struct studio *app, const mien_input_event *event);
/* Feeds the input what the pointer does on the screen. False if it is not on it. */
bool keypad_touch(struct studio *app, const ui_touch *touch);
/* Brings the texture up to date, and hands it to the renderer. */
void keypad_paint(struct studio *app);
/* A camera that looks straight at the screen, while the player is at it. */
bool keypad_camera(const struct studio *app, render_camera *camera);
void keypad_release(game *self);

#endif
