/* The same work done by ozz-animation, in a build that has been pointed to one with MIEN_OZZ. */
#ifndef BENCH_OZZ_PEER_H
#define BENCH_OZZ_PEER_H

#ifdef __cplusplus
extern "C" {
#endif

#include "crowd.h"
#include "pose/raw_clip.h"

struct bench_call;
/* Whether to run ozz: with --ozz, or with no arguments where it is built in. False, reported, if it is asked for and
 * is not. */
bool ozz_wanted(const struct bench_call *call, bool *wanted);

/* A skeleton of the joints and animated nodes, and clips through ozz's default optimiser. NULL if it refuses them. */
typedef struct ozz_peer ozz_peer;
ozz_peer *ozz_peer_create(const mn_skeleton *skeleton, const mn_raw_clip *clips, uint32_t count);
void ozz_peer_destroy(ozz_peer *peer);
size_t ozz_peer_bytes(const ozz_peer *peer);
/* Writes the places of the nodes that it has, and leaves the rest of `matrices` alone. */
void ozz_peer_sample(ozz_peer *peer, uint32_t clip, float time, mien_matrix *matrices);

/* It copies the characters, and poses one frame. */
typedef struct ozz_crowd ozz_crowd;
ozz_crowd *ozz_crowd_create(const ozz_peer *peer, const crowd_work *work);
void ozz_crowd_destroy(ozz_crowd *crowd);
void ozz_crowd_round(void *crowd);
/* The mean distance of a character's joints from those in `matrices`. */
double ozz_crowd_distance(const ozz_crowd *crowd, uint32_t character, const mien_matrix *matrices);

#ifdef __cplusplus
}
#endif

#endif
