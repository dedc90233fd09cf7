/* A running scene's events and actors, as `mien run` reports them. */
#ifndef CLI_RUN_REPORT_H
#define CLI_RUN_REPORT_H

#include "cli/cli.h"

/* The events of the last step: as items of an open array, or as lines for people. */
void run_write_events(mn_writer *writer, const mien_world *world);
void run_print_events(const mien_world *world);

/* The members "time", "hash" and "actors"; or the same for people. */
void run_write_state(mn_writer *writer, const mien_scene *scene);
void run_print_state(const mien_scene *scene);
/* What mien_actor_why says of a name for each actor: to `writer`, or for people if that is NULL. False if none has it.
 */
bool run_report_why(mn_writer *writer, const mien_scene *scene, const char *name);

#endif
