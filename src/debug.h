/* The library's insides, for the project's own tools and tests. Not installed, and free to change. */
#ifndef MN_DEBUG_H
#define MN_DEBUG_H

#include "base/random.h"
#include "base/text.h"
#include "collision/ground.h"
#include "content/content.h"
#include "core/format.h"
#include "curve/curve.h"
#include "curve/stats.h"
#include "features/animators/animators.h"
#include "features/bindings/actor.h"
#include "features/cameras/camera.h"
#include "features/director/actor.h"
#include "features/playback/actor.h"
#include "features/ragdoll/ragdoll.h"
#include "import/autorig/draft.h"
#include "import/gltf/write.h"
#include "import/model_read.h"
#include "inspect.h"
#include "mien/mien.h"
#include "model/surface.h"
#include "model/vrm.h"
#include "scene/scene.h"
#include "tooling.h"

#endif
