/* Plays the game from a file, by posting the SDL events that a player would cause. */
#ifndef GRAPPLE_SCRIPT_H
#define GRAPPLE_SCRIPT_H

#include <stdio.h>

#include "game.h"

typedef enum script_state { SCRIPT_PLAYING, SCRIPT_PASSED, SCRIPT_FAILED } script_state;

typedef struct grapple_script {
    FILE *file;
    int line, frames_to_wait;
} grapple_script;

/* Plays one frame's lines. A failure is printed. */
script_state script_play(grapple_script *script, const grapple_game *game);

#endif
