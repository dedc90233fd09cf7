/* All of Mien. Start with world.h. */
#ifndef MIEN_H
#define MIEN_H

#include "action.h"
#include "animators.h"
#include "base.h"
#include "brain.h"
#include "crowd.h"
#include "curve.h"
#include "director.h"
#include "face.h"
#include "input.h"
#include "life.h"
#include "model.h"
#include "motion.h"
#include "navigation.h"
#include "physics.h"
#include "pose.h"
#include "posture.h"
#include "rope.h"
#include "save.h"
#include "scene.h"
#include "world.h"

#endif
