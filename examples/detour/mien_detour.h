/* A Detour navmesh as a Mien router. Copy this file into your game; it needs only Mien and Detour.
 *
 *     MienDetourRouter routes(query);
 *     desc.navigation = true;
 *     desc.router = routes.router();
 *
 * The navmesh must have been built for bodies at least as large as those that use it. With one for each size, write a
 * `find` that picks among several of these by the query's radius. */
#ifndef MIEN_DETOUR_H
#define MIEN_DETOUR_H

#include <DetourNavMeshQuery.h>
#include <mien/world.h>

#include <algorithm>
#include <cmath>
#include <vector>

class MienDetourRouter {
  public:
    /* The query must outlive this, and this the world. A way across more than `most_polygons` is not found. */
    explicit MienDetourRouter(const dtNavMeshQuery *query, size_t most_polygons = 4096)
        : query_(query), polygons_(most_polygons) {}

    dtQueryFilter filter; /* Which polygons may be walked on, and at what cost. */

    mien_router router() { return {&MienDetourRouter::call, this}; }

    uint32_t find(const mien_route_query &wanted, mien_vec3 *corners, uint32_t capacity) {
        float from[3];
        float to[3];
        dtPolyRef first = nearest(wanted, wanted.from, from);
        dtPolyRef last = nearest(wanted, wanted.to, to);
        /* A goal by a wall moves out to the navmesh. One that is well off it cannot be reached. */
        if (!first || !last || std::hypot(to[0] - wanted.to.x, to[2] - wanted.to.z) > 3 * wanted.radius) return 0;

        int count = 0;
        dtStatus status = query_->findPath(first, last, from, to, &filter, polygons_.data(), &count,
                                           static_cast<int>(polygons_.size()));
        if (dtStatusFailed(status) || count == 0 || polygons_[static_cast<size_t>(count) - 1] != last) return 0;

        /* The start comes first, and one corner too many tells Mien that the way goes on. */
        float points[3 * MOST_POINTS];
        int point_count = 0;
        status = query_->findStraightPath(from, to, polygons_.data(), count, points, nullptr, nullptr, &point_count,
                                          static_cast<int>(std::min<uint32_t>(capacity + 2, MOST_POINTS)));
        if (dtStatusFailed(status) || point_count == 0) return 0;
        const float *point = point_count > 1 ? points + 3 : points;
        uint32_t total = static_cast<uint32_t>(std::max(point_count - 1, 1));
        for (uint32_t i = 0; i < total && i < capacity; i++, point += 3) corners[i] = {point[0], point[1], point[2]};
        return total;
    }

  private:
    enum { MOST_POINTS = 256 };

    static uint32_t call(void *self, const mien_route_query *wanted, mien_vec3 *corners, uint32_t capacity) {
        return static_cast<MienDetourRouter *>(self)->find(*wanted, corners, capacity);
    }

    dtPolyRef nearest(const mien_route_query &wanted, const mien_vec3 &place, float *on_mesh) const {
        const float centre[] = {place.x, place.y, place.z};
        const float reach[] = {4 * wanted.radius, wanted.height, 4 * wanted.radius};
        dtPolyRef found = 0;
        return dtStatusSucceed(query_->findNearestPoly(centre, reach, &filter, &found, on_mesh)) ? found : 0;
    }

    const dtNavMeshQuery *query_;
    std::vector<dtPolyRef> polygons_;
};

#endif
