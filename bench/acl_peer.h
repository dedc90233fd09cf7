/* The same clips compressed by ACL, in a build that has been pointed to it with MIEN_ACL. */
#ifndef BENCH_ACL_PEER_H
#define BENCH_ACL_PEER_H

#ifdef __cplusplus
extern "C" {
#endif

#include "pose/raw_clip.h"

/* With ACL's default settings at this precision and shell distance, and the rest pose as each track's default. Clips
 * are sampled at the rate of their densest track. NULL if it refuses one. */
typedef struct acl_peer acl_peer;
acl_peer *acl_peer_create(const mn_skeleton *skeleton, const mn_raw_clip *clips, uint32_t count, float precision,
                          float shell);
void acl_peer_destroy(acl_peer *peer);
size_t acl_peer_bytes(const acl_peer *peer);
/* Writes every node. */
void acl_peer_sample(acl_peer *peer, uint32_t clip, float time, mien_transform *locals);

#ifdef __cplusplus
}
#endif

#endif
