#include "navmesh.h"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <cmath>
#include <vector>

namespace {

const float BODY_HEIGHT = 1.8F;
const float BODY_STEP = 0.15F;
const float BODY_SLOPE = 45;
const float VOXEL_HEIGHT = 0.05F;

struct Triangles {
    std::vector<float> vertices;
    std::vector<int> indices;
};

void add_box(Triangles &mesh, const mien_box &box) {
    static const int faces[6][4] = {{2, 6, 7, 3}, {0, 1, 5, 4}, {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    int first = static_cast<int>(mesh.vertices.size() / 3);
    const float axis[] = {box.rotation.x, box.rotation.y, box.rotation.z};
    for (int corner = 0; corner < 8; corner++) {
        float point[] = {corner & 1 ? box.half_size.x : -box.half_size.x,
                         corner & 2 ? box.half_size.y : -box.half_size.y,
                         corner & 4 ? box.half_size.z : -box.half_size.z};
        float once[3];
        float twice[3];
        rcVcross(once, axis, point);
        rcVcross(twice, axis, once);
        rcVmad(point, point, once, 2 * box.rotation.w);
        rcVmad(point, point, twice, 2);
        mesh.vertices.insert(mesh.vertices.end(),
                             {box.center.x + point[0], box.center.y + point[1], box.center.z + point[2]});
    }
    for (const auto &face : faces)
        for (int corner : {0, 1, 2, 0, 2, 3}) mesh.indices.push_back(first + face[corner]);
}

/* Voxels of all that is solid, and from those the floor that the body fits on. */
bool find_floor(rcContext &context, const Triangles &mesh, float radius, float cell, rcCompactHeightfield &floor) {
    int vertices = static_cast<int>(mesh.vertices.size() / 3);
    int triangles = static_cast<int>(mesh.indices.size() / 3);
    int headroom = static_cast<int>(std::lround(BODY_HEIGHT / VOXEL_HEIGHT));
    int step = static_cast<int>(std::lround(BODY_STEP / VOXEL_HEIGHT));
    float low[3];
    float high[3];
    int columns = 0;
    int rows = 0;
    rcCalcBounds(mesh.vertices.data(), vertices, low, high);
    high[1] += BODY_HEIGHT;
    rcCalcGridSize(low, high, cell, &columns, &rows);
    std::vector<unsigned char> areas(static_cast<size_t>(triangles));
    rcMarkWalkableTriangles(&context, BODY_SLOPE, mesh.vertices.data(), vertices, mesh.indices.data(), triangles,
                            areas.data());
    rcHeightfield solid;
    if (!rcCreateHeightfield(&context, solid, columns, rows, low, high, cell, VOXEL_HEIGHT) ||
        !rcRasterizeTriangles(&context, mesh.vertices.data(), vertices, mesh.indices.data(), areas.data(), triangles,
                              solid, step))
        return false;
    rcFilterLedgeSpans(&context, headroom, step, solid);
    rcFilterWalkableLowHeightSpans(&context, headroom, solid);
    return rcBuildCompactHeightfield(&context, headroom, step, solid, floor) &&
           rcErodeWalkableArea(&context, static_cast<int>(std::ceil(radius / cell - 0.01F)), floor);
}

Navmesh pack(rcPolyMesh &polygons, const rcPolyMeshDetail &detail, float radius) {
    for (int i = 0; i < polygons.npolys; i++) polygons.flags[i] = 1;
    dtNavMeshCreateParams params = {};
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyAreas = polygons.areas;
    params.polyFlags = polygons.flags;
    params.polyCount = polygons.npolys;
    params.nvp = polygons.nvp;
    params.detailMeshes = detail.meshes;
    params.detailVerts = detail.verts;
    params.detailVertsCount = detail.nverts;
    params.detailTris = detail.tris;
    params.detailTriCount = detail.ntris;
    params.walkableHeight = BODY_HEIGHT;
    params.walkableRadius = radius;
    params.walkableClimb = BODY_STEP;
    rcVcopy(params.bmin, polygons.bmin);
    rcVcopy(params.bmax, polygons.bmax);
    params.cs = polygons.cs;
    params.ch = polygons.ch;
    params.buildBvTree = true;
    unsigned char *data = nullptr;
    int size = 0;
    Navmesh mesh(dtAllocNavMesh(), dtFreeNavMesh);
    if (mesh && dtCreateNavMeshData(&params, &data, &size) &&
        dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)))
        return mesh;
    dtFree(data);
    return {nullptr, dtFreeNavMesh};
}

} // namespace

Navmesh bake_navmesh(const mien_box *boxes, size_t count, float radius, float cell) {
    Triangles mesh;
    for (size_t i = 0; i < count; i++) add_box(mesh, boxes[i]);
    rcContext context(false);
    rcCompactHeightfield floor;
    rcContourSet contours;
    rcPolyMesh polygons;
    std::unique_ptr<rcPolyMeshDetail, decltype(&rcFreePolyMeshDetail)> detail(rcAllocPolyMeshDetail(),
                                                                              rcFreePolyMeshDetail);
    bool baked = detail && find_floor(context, mesh, radius, cell, floor) && rcBuildDistanceField(&context, floor) &&
                 rcBuildRegions(&context, floor, 0, 16, 400) && rcBuildContours(&context, floor, 1, 0, contours) &&
                 rcBuildPolyMesh(&context, contours, DT_VERTS_PER_POLYGON, polygons) &&
                 rcBuildPolyMeshDetail(&context, polygons, floor, 12 * cell, VOXEL_HEIGHT, *detail);
    return baked ? pack(polygons, *detail, radius) : Navmesh(nullptr, dtFreeNavMesh);
}
