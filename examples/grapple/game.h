/* A sandbox for the rope. It works in pixels, with y down. */
#ifndef GRAPPLE_GAME_H
#define GRAPPLE_GAME_H

#include <mien/input.h>
#include <mien/rope.h>

#include "canvas/canvas.h"

enum { TILE = 24, COLUMNS = 44, ROWS = 22, WIDTH = COLUMNS * TILE, HEIGHT = ROWS * TILE, TRAIL = 18 };
enum { AIR = '.', ROCK = '#', BRICK = '=', GEM = '*', START = '@' };
enum { MENU_RESUME, MENU_RESTART, MENU_ITEMS, MENU_WIDTH = 240, MENU_ROW = 56, MENU_TOP = HEIGHT / 2 - MENU_ROW };

/* What the player has done, which a script can ask about. */
typedef struct grapple_tally {
    int jumps, catches, misses, most_bends, dug, built, gems, pauses;
} grapple_tally;

typedef struct grapple_game {
    char tiles[ROWS][COLUMNS];
    mien_input *input;
    mien_rope *rope;
    mien_rope_status player;
    mien_rope_vector aim, trail[TRAIL];
    double time, ledge_time; /* How long a jump is still allowed after leaving the ground. */
    double tug_time;         /* How long the reel still winds in by itself after a catch. */
    int gems_left, menu_item;
    grapple_tally tally;
} grapple_game;

bool game_open(grapple_game *game, const char *bindings, mien_error *error);
void game_close(grapple_game *game);
void game_step(grapple_game *game, double seconds);
bool game_is_solid(const grapple_game *game, int x, int y);
void game_draw(const grapple_game *game, canvas_image *canvas);

#endif
