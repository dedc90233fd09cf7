/* Bakes a level of boxes into a Detour navmesh, with Recast. A game would load one that its editor has baked. */
#ifndef EXAMPLE_NAVMESH_H
#define EXAMPLE_NAVMESH_H

#include <DetourNavMesh.h>
#include <mien/physics.h>

#include <memory>

using Navmesh = std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)>;

/* For a body of this radius that is 1.8 m tall. `cell` is the metres of one voxel. Empty on failure. */
Navmesh bake_navmesh(const mien_box *boxes, size_t count, float radius, float cell);

#endif
