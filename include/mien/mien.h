/* All of Mien. Start with world.h. */
#ifndef MIEN_H
#define MIEN_H

#include "base.h"
#include "model.h"
#include "scene.h"
#include "world.h"

#endif
