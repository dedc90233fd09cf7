/* Looks for NaN and infinity in all that a host can read. It needs no test framework. */
#ifndef TEST_FINITE_H
#define TEST_FINITE_H

#include "mien/mien.h"

/* `floats` may be NULL, or any struct that holds only floats. */
bool floats_finite(const void *floats, size_t count);
/* Which output of the world is not finite, or NULL. */
const char *world_not_finite(const mien_world *world);

#endif
