/* A world's props. They know no character. */
#ifndef MN_PROPS_PROPS_H
#define MN_PROPS_PROPS_H

#include "content/json.h"
#include "mien/motion.h"

enum { MN_PROP_NAME_SIZE = 48, MN_MAX_PROPS = 0xFFFF, MN_MAX_GIVES = 4 };

/* A fixture is a named prop that is part of the level: its scene declares it, or the host made it before the first
 * step. A save says what play has done to fixtures, and leaves the rest of them to the level, which may be patched. */
typedef enum mn_fixture { MN_FIXTURE_NO, MN_FIXTURE_HOST, MN_FIXTURE_SCENE } mn_fixture;

MN_FLAT_BEGIN
/* How a prop is being carried, or is flying or rolling. All zero, but for `turn`, for one that has never moved so. */
typedef struct mn_prop_motion {
    double since;     /* The world's time at which it was last picked up or let go. */
    double clock;     /* While it is loose, the time of its last tick. While a throw waits, when that is due. */
    mien_name socket; /* Of `carrier`, the last to have carried it. */
    mien_actor carrier;
    float floor; /* The height of the ground, for where the world's collision has none. */
    mien_vec3 velocity;
    mien_vec3 from; /* Where it was picked up; or where it was a tick ago. */
    mien_quat turn; /* How it has rolled about its centre, in the frame of its place. */
    uint8_t carried, loose, throw_waits, unused[5];
} mn_prop_motion;

/* What belongs to a slot, whichever prop is in it. Ids and names are found through two chained hash tables, whose
 * buckets are the first slots. A link is a slot plus 1. */
typedef struct mn_prop_filing {
    mien_name gone; /* One of mn_props.gone_count. */
    uint16_t first_by_id, first_by_name;
    uint16_t next_by_id, next_by_name; /* In a free slot, the first is the next free one. */
} mn_prop_filing;

typedef struct mn_prop {
    char name[MN_PROP_NAME_SIZE], interaction[MN_PROP_NAME_SIZE];
    mien_name stimulus, gives[MN_MAX_GIVES];
    float amounts[MN_MAX_GIVES], seconds;
    mien_place place, exit;
    mien_place home; /* Where it was made. */
    mien_vec3 trigger_center, trigger_size;
    float trigger_radius;
    float radius, bounce, drag;
    mien_prop id;
    mien_actor user; /* The last to reserve it, who may have finished or gone since. */
    uint8_t alive, has_exit, trigger_uses, fixture;
    mn_prop_motion motion;
    mn_prop_filing filing;
} mn_prop;

/* Followed by the world's max_props of them. Nothing here depends on how many that is, so it can be raised. */
typedef struct mn_props {
    uint32_t used; /* No slot from here on has ever held one. */
    uint32_t count, first_free;
    uint32_t bucket_count; /* The greatest power of two up to `used`. */
    mien_prop last_id;     /* Ids are counted, so none is given twice. */
    uint16_t gone_count;   /* Fixtures that play has destroyed, whose names are in the first slots. */
    uint8_t of_scene;
    uint8_t lively; /* There may be a ball, so props have a tick. */
} mn_props;
MN_FLAT_END

static inline mn_prop *mn_props_items(const mn_props *props) { return (mn_prop *)(props + 1); }
static inline mien_prop mn_props_id(const mn_props *props, uint32_t slot) { return mn_props_items(props)[slot].id; }

static inline mn_prop_filing *mn_props_bucket(const mn_props *props, uint64_t key) {
    return &mn_props_items(props)[(key ^ key >> 16) & (props->bucket_count - 1)].filing;
}

/* NULL if it is gone. */
static inline mn_prop *mn_props_get(const mn_props *props, mien_prop id) {
    uint32_t link = id && props->used ? mn_props_bucket(props, id)->first_by_id : 0;
    while (link && mn_props_id(props, link - 1) != id) link = mn_props_items(props)[link - 1].filing.next_by_id;
    return link ? &mn_props_items(props)[link - 1] : NULL;
}

/* An id says nothing of its slot. The prop must be there. */
static inline uint32_t mn_props_slot(const mn_props *props, mien_prop id) {
    return (uint32_t)(mn_props_get(props, id) - mn_props_items(props));
}

#define MN_EACH_PROP(each, props) \
    for (mn_prop * (each) = mn_props_items(props); (each) < mn_props_items(props) + (props)->used; (each)++) \
        if ((each)->alive)

/* Makes a prop that is in no world. Returns what is wrong with the desc, or NULL. */
const char *mn_prop_fill(mn_prop *prop, const mien_prop_desc *desc);
/* Gives a prop of a world all of another but its id and its user. They have the same name. */
void mn_prop_redefine(mn_prop *prop, const mn_prop *other);
/* Adds a copy, under its own id if it has one that is free. There must be room, and no prop of its name. NULL if the
 * ids have run out. */
mn_prop *mn_props_add(mn_props *props, const mn_prop *prop);
void mn_props_remove(mn_props *props, mn_prop *prop);
/* After ids have been changed. */
void mn_props_refile(mn_props *props);
/* NULL if there is none. */
mn_prop *mn_props_named(const mn_props *props, mien_name name);
mien_prop mn_props_find(const mn_props *props, const char *name);

bool mn_prop_has_trigger(const mn_prop *prop);
bool mn_prop_contains(const mn_prop *prop, mien_vec3 point);

#endif
