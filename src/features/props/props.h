/* A world's props. They know no character. */
#ifndef MN_PROPS_PROPS_H
#define MN_PROPS_PROPS_H

#include "content/json.h"
#include "mien/motion.h"

enum { MN_PROP_NAME_SIZE = 48, MN_MAX_PROPS = 0xFFFF };

MN_FLAT_BEGIN
typedef struct mn_prop {
    char name[MN_PROP_NAME_SIZE], interaction[MN_PROP_NAME_SIZE];
    mien_place place, exit;
    mien_vec3 trigger_center, trigger_size;
    float trigger_radius;
    mien_actor user; /* The last to reserve it, who may have finished or gone since. */
    uint16_t generation;
    uint8_t alive, has_exit;
} mn_prop;

/* Followed by the world's max_props of them. */
typedef struct mn_props {
    uint32_t used; /* No slot from here on has ever held one. */
} mn_props;
MN_FLAT_END

static inline mn_prop *mn_props_items(const mn_props *props) { return (mn_prop *)(props + 1); }

/* An id is a generation over a slot plus 1. */
static inline mien_prop mn_props_id(const mn_props *props, uint32_t slot) {
    return (uint32_t)mn_props_items(props)[slot].generation << 16 | (slot + 1);
}

/* NULL if it is gone. */
static inline mn_prop *mn_props_get(const mn_props *props, mien_prop id) {
    uint32_t slot = (id & 0xFFFF) - 1;
    if (slot >= props->used || mn_props_id(props, slot) != id) return NULL;
    return mn_props_items(props)[slot].alive ? &mn_props_items(props)[slot] : NULL;
}

mien_result mn_props_add(mn_props *props, uint32_t capacity, const mien_prop_desc *desc, mien_prop *id,
                         mien_error *error);
/* Sets all but the generation and the user. Returns what is wrong with the desc, or NULL. */
const char *mn_prop_fill(mn_prop *prop, const mien_prop_desc *desc);
void mn_prop_remove(mn_prop *prop);
mien_prop mn_props_find(const mn_props *props, const char *name);

bool mn_prop_has_trigger(const mn_prop *prop);
bool mn_prop_contains(const mn_prop *prop, mien_vec3 point);

#endif
