/* The library's insides, for the project's own tools and tests. Not installed, and free to change. */
#ifndef MN_DEBUG_H
#define MN_DEBUG_H

#include "base/random.h"
#include "base/text.h"
#include "body/camera.h"
#include "data/content.h"
#include "data/curve.h"
#include "data/format.h"
#include "data/stats.h"
#include "mien/mien.h"
#include "model/draft.h"
#include "model/gltf_write.h"
#include "model/surface.h"
#include "model/vrm.h"
#include "physics/ground.h"
#include "physics/ragdoll.h"
#include "world/animators.h"
#include "world/director.h"
#include "world/mind.h"
#include "world/motion.h"
#include "world/scene.h"

#endif
