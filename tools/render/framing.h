/* Finds the nearest camera that looks a given way and sees all of some points. */
#ifndef RENDER_FRAMING_H
#define RENDER_FRAMING_H

#include "render.h"

/* The four planes of the view's sides, each pushed out to touch the points. */
typedef struct framing {
    mien_quat rotation;
    float slopes[2]; /* Across and up, less the margin. */
    float slope;     /* The camera's. */
    float planes[2][2];
    float nearest, furthest; /* Along the view's +Z. */
} framing;

/* A camera that is `yaw` around its target from +Z and `pitch` above it. Angles are in radians. */
mien_quat framing_rotation(float yaw, float pitch);

/* `fill` is the share of the picture that the points may take. */
framing framing_begin(mien_quat rotation, float fov, float aspect, float fill);
void framing_add(framing *frame, mien_vec3 point);
/* Adds up to about `most` points of a figure's surface, less `origin`. Unless `head` is -1, only those that move with
 * that node, and not a human's long hair. */
void framing_add_figure(framing *frame, const render_figure *figure, int32_t head, mien_vec3 origin, uint32_t most);
/* With no points, it frames a metre or two around the origin. */
render_camera framing_camera(const framing *frame);

#endif
