#include "studio/panels/panels.h"
void director_controls(studio *app, mn_actor *actor) { (void)app, (void)actor; }
void director_readings(studio *app, mn_actor *actor) { (void)app, (void)actor; }
