/* Packed keyframes: the small layout, in which each component of each track has only the bits that it needs.
 *
 * Track groups, their timing and the stateless seek are those of keyframes.h. What differs is a key. Each of a track
 * group's eight lanes stores three numbers, its offset from a centre that is chosen for the track:
 *
 *   a vector    is centre + offset. Eight translations or scales share a track group.
 *   a rotation  is centre x turn, and the offset is the turn's modified Rodrigues parameters, axis x tan(angle / 4).
 *               These need no fourth number and no square root, are equally precise in every direction, and leave two
 *               of the three at zero for a hinge.
 *
 * Each number is range-reduced and has its own bit width, which may be 0. A key is the lanes' z, x and y bits end to
 * end, padded to a whole byte, so a lane's bits are at the same place in every key. A kernel loads a 64-bit window for
 * each lane and shifts it until z is at the top of its low half and x at the bottom of its high half. It masks off only
 * the bits above a number: those below are less than its last place, and the encoder has allowed for them. */
#ifndef MN_POSE_PACKED_H
#define MN_POSE_PACKED_H

#include "pose/keyframes.h"

/* How a lane's three integers are found and scaled. A scale is a float with a short mantissa: the fields below it are
 * read as part of it, and the encoder has allowed for them. From the top bit down:
 *
 *   xy   y's scale (14 bits), x's scale (13), x's end (5)
 *   z    z's scale (16), y's end (5), and the window's shift (3) and offset (8); see mn_plain_window
 *
 * The integer z is the window's low half, signed. x and y are its high half's lowest `end` bits, less 2^(end - 1). */
typedef struct mn_packed_scales {
    uint32_t xy[MN_GROUP], z[MN_GROUP];
} mn_packed_scales;

enum {
    MN_PACKED_X_SCALE_SHIFT = 14, /* Up, to the top of the word. */
    MN_PACKED_Y_END_BIT = 11,
    MN_PACKED_XY_BITS = 31, /* The most that x and y have together, */
    MN_PACKED_Z_BITS = 20,  /* and that any one number has. */
    MN_PACKED_LEAD = 4,     /* Windows reach this many bytes before a key, */
    MN_PACKED_TRAIL = 4     /* and this many past it. */
};

/* A rotation for each lane, 16 bits a component. x and z are the whole words, signed; y and w their low halves. */
typedef struct mn_packed_quats {
    uint32_t words[2][MN_GROUP];
} mn_packed_quats;

#define MN_PACKED_UNIT (32767.0f * 65536)

/* The heads of the two kinds of track group. After each come MN_PACKED_LEAD bytes, of which the first is the bytes in a
 * key, and then the keys. */
typedef struct mn_packed_rotations {
    mn_packed_scales scales;
    mn_packed_quats centres;
} mn_packed_rotations;

typedef struct mn_packed_vectors {
    mn_packed_scales scales;
    uint32_t centres[3][MN_GROUP]; /* Floats. */
} mn_packed_vectors;

/* NULL if the load has failed, or if the clip cannot be packed within the tolerance, or would be no smaller. */
const mn_keyframes *mn_keyframes_pack(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw);

#endif
