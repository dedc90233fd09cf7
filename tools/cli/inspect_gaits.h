/* The part of `mien inspect` that is about a character's locomotion: its sets, and what each clip is measured to do. */
#ifndef INSPECT_GAITS_H
#define INSPECT_GAITS_H

#include "cli/cli.h"

/* Writes the members "sets" and "gaits". With no writer, prints them for people. Returns the exit status. */
int inspect_gaits(mn_writer *json, const mien_character *character);

#endif
