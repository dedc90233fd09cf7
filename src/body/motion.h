/* A body's clips, layers, locomotion and interactions. */
#ifndef MN_BODY_MOTION_H
#define MN_BODY_MOTION_H

#include "mien/motion.h"

typedef struct mn_mover mn_mover;

#endif
