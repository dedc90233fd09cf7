/* The ready-made ground: a floor and boxes. */
#ifndef MN_COLLISION_GROUND_H
#define MN_COLLISION_GROUND_H

#include "base/vector.h"
#include "content/format.h"
#include "mien/physics.h"

enum { MN_GROUND_MOST_HEIGHTS = 4096 }; /* Along one side. */

/* y = origin.y + z rise + the height field. Each cell is two triangles, split from its corner (0, 0) to (1, 1). */
typedef struct mn_floor {
    const float *heights; /* NULL: a plane. */
    int32_t columns, rows;
    mien_vec3 origin;
    float spacing;
    float rise;                           /* The tangent of the slope. */
    float lowest, highest;                /* Of the heights. */
    float steepest_cosine, steepest_sine; /* Of any triangle's slope. */
    bool repeat;
} mn_floor;

struct mien_ground {
    mn_arena memory; /* Empty when a scene owns the ground. */
    mn_floor floor;
    bool has_floor;
    const mien_box *boxes;    /* Their rotations are unit length. */
    const mien_vec3 *extents; /* Of each box from its centre, along the world's axes; a little too large. */
    uint32_t box_count;
    uint32_t hidden_count; /* The last boxes, which tools do not draw. */
};

/* From a desc that is known to be sound, into kept memory. */
mien_ground *mn_ground_build(mn_load *load, const mien_ground_desc *desc);
/* From a scene's "ground", which may be NULL. */
mien_ground *mn_ground_read(mn_load *load, const mn_json *json);

/* Works out the last four numbers of a floor that has heights. */
void mn_floor_survey(mn_floor *floor);
/* A corner of the floor's grid, inside the height field or beyond it. */
mien_vec3 mn_floor_corner(const mn_floor *floor, int32_t column, int32_t row);
float mn_floor_height(const mn_floor *floor, float x, float z);
/* As mien_collision's; a ray has radius 0. */
bool mn_floor_sweep(const mn_floor *floor, const mien_vec3 *from, const mien_vec3 *to, float radius, mien_hit *hit);
bool mn_floor_ray(const mn_floor *floor, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit);

/* The key "ground" of a scene. */
extern const mn_format mn_format_ground_scene;

#endif
