/* What `mien run` says of actors that live by themselves. Each writes to `writer`, or for people if that is NULL. */
#ifndef CLI_RUN_LIFE_H
#define CLI_RUN_LIFE_H

#include "cli/cli.h"
#include "inspect.h"

/* The members "doing" and "likings", if the actor has activities. */
void run_report_life(mn_writer *writer, const mn_actor_view *actor);
/* The member "why": each actor's candidates. */
void run_report_candidates(mn_writer *writer, const mien_scene *scene);
/* For each activity that began in the last step: the others that were wanted, and what beat them. */
void run_print_choices(mien_world *world);

#endif
