/* Sockets: named frames that ride on a body's bones, for things to be held at and reached for. */
#ifndef MN_SOCKETS_SOCKETS_H
#define MN_SOCKETS_SOCKETS_H

#include "core/world.h"

typedef struct mn_socket {
    uint32_t bone;
    mien_vec3 at;       /* In the bone's space, so in whatever units the file has. */
    mien_quat rotation; /* Relative to the bone's. */
} mn_socket;

/* The sockets of `body.sockets`, which may be NULL, and then those that the model suggests. Their names go to `names`.
 */
const mn_socket *mn_sockets_read(mn_load *load, const mien_model *model, const mn_json *json, mn_names *names);

/* By its index in the body's MIEN_LIST_SOCKETS. */
static inline const mn_socket *mn_character_socket(const mien_character *body, uint32_t index) {
    MN_ASSERT(index < body->lists[MIEN_LIST_SOCKETS].count);
    return (const mn_socket *)body->features[MN_FEATURE_SOCKETS] + index;
}

/* In model space, for any pose of the body's skeleton. Its scale is 1, whatever the bone's is. */
mien_transform mn_socket_in_model(const mn_socket *socket, const mien_matrix *matrices);
/* In world space, as the actor was last posed. Its scale is the actor's. */
mien_transform mn_actor_socket(const mn_actor *actor, uint32_t index);

#endif
