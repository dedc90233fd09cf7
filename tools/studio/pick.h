/* What is under the pointer. */
#ifndef STUDIO_PICK_H
#define STUDIO_PICK_H

#include "inspect.h"
#include "studio/camera.h"

typedef struct pick {
    float distance; /* Infinite if the ray meets nothing. */
    mien_vec3 point;
    int32_t role;         /* -1 unless it is an actor, */
    uint32_t node;        /* and then the node that carries that part of it. */
    mn_prop_view prop;    /* Its desc is NULL unless it is a prop, */
    const char *material; /* and then the name of the surface's material, */
    float uv[2];          /* and its texture coordinates. */
} pick;

/* Among actors, props and the ground. Scenery lets the ray through. */
pick pick_along(const mien_scene *scene, camera_ray ray);
pick pick_prop(const mien_scene *scene, const mn_prop_view *prop, camera_ray ray);
/* Where a prop's surface of one material has those texture coordinates; false if it has not. */
bool pick_surface_point(const mien_scene *scene, const mn_prop_view *prop, const char *material, const float uv[2],
                        mien_vec3 *point);

#endif
