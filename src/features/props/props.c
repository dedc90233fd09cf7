#include "features/props/props.h"

#include <string.h>

#include "base/vector.h"

void mien_prop_desc_init(mien_prop_desc *desc, size_t size) {
    static const mien_prop_desc defaults = {.bounce = 0.55f, .drag = 0.7f};
    mn_desc_init(desc, size, &defaults, sizeof defaults);
}

static bool prop_within(float number, float low, float high) { return number >= low && number <= high; }

static bool prop_copy_name(char *to, const char *from) {
    size_t length = from ? strlen(from) : 0;
    if (length >= MN_PROP_NAME_SIZE) return false;
    memset(to, 0, MN_PROP_NAME_SIZE);
    if (length) memcpy(to, from, length + 1);
    return true;
}

const char *mn_prop_fill(mn_prop *prop, const mien_prop_desc *desc) {
    mien_vec3 size = desc->trigger_size;
    if (!mn_place_sane(&desc->place) || !mn_place_sane(&desc->exit))
        return "a prop's place is not finite, or is too far away";
    if (!mn_vec3_sane(desc->trigger_center) || !mn_vec3_sane(size) || !mn_sane((double)desc->trigger_radius) ||
        mn_min(mn_min(size.x, size.y), mn_min(size.z, desc->trigger_radius)) < 0)
        return "a trigger's size and radius are finite, and 0 or more";
    if (!prop_within(desc->radius, 0, 1e3f) || !prop_within(desc->bounce, 0, 0.95f) ||
        !prop_within(desc->drag, 0, 1e3f))
        return "a prop's radius and drag are from 0 to 1,000, and its bounce from 0 to 0.95";
    if (!prop_within(desc->seconds, 0, 1e9f)) return "a prop's seconds are finite, and 0 or more";
    *prop = (mn_prop){.stimulus = desc->stimulus,
                      .seconds = desc->seconds,
                      .place = desc->place,
                      .exit = desc->exit,
                      .home = desc->place,
                      .trigger_center = desc->trigger_center,
                      .trigger_size = size,
                      .trigger_radius = desc->trigger_radius,
                      .radius = desc->radius,
                      .bounce = desc->bounce,
                      .drag = desc->drag,
                      .alive = 1,
                      .has_exit = desc->has_exit,
                      .trigger_uses = desc->trigger_uses,
                      .motion = {.floor = desc->place.position.y, .turn = mn_quat_identity()}};
    for (int i = 0; i < MN_MAX_GIVES; i++) {
        if (!mn_sane(desc->amounts[i])) return "what a prop gives is not finite";
        prop->gives[i] = desc->gives[i];
        prop->amounts[i] = desc->gives[i] ? desc->amounts[i] : 0;
    }
    if (!prop_copy_name(prop->name, desc->name) || !prop_copy_name(prop->interaction, desc->interaction))
        return "the name of a prop or its interaction has at most 47 bytes";
    return NULL;
}

void mn_prop_redefine(mn_prop *prop, const mn_prop *other) {
    mn_prop was = *prop;
    *prop = *other;
    prop->id = was.id;
    prop->user = was.user;
    prop->filing = was.filing;
}

static uint16_t prop_link(const mn_props *props, const mn_prop *prop) {
    return (uint16_t)(prop - mn_props_items(props) + 1);
}

static void prop_file(mn_props *props, mn_prop *prop) {
    uint16_t *by_id = &mn_props_bucket(props, prop->id)->first_by_id;
    prop->filing.next_by_id = *by_id;
    *by_id = prop_link(props, prop);
    if (!*prop->name) return;
    uint16_t *by_name = &mn_props_bucket(props, mien_name_of(prop->name))->first_by_name;
    prop->filing.next_by_name = *by_name;
    *by_name = prop_link(props, prop);
}

void mn_props_refile(mn_props *props) {
    mn_prop *items = mn_props_items(props);
    for (uint32_t i = 0; i < props->used; i++) items[i].filing.first_by_id = items[i].filing.first_by_name = 0;
    MN_EACH_PROP(prop, props) prop_file(props, prop);
}

/* The tables double as the slots in use do. */
static mn_prop *props_take_slot(mn_props *props) {
    mn_prop *items = mn_props_items(props);
    if (props->first_free) {
        mn_prop *slot = &items[props->first_free - 1];
        props->first_free = slot->filing.next_by_id;
        return slot;
    }
    if (++props->used >= 2 * props->bucket_count) {
        props->bucket_count = props->used;
        mn_props_refile(props);
    }
    return &items[props->used - 1];
}

mn_prop *mn_props_add(mn_props *props, const mn_prop *prop) {
    MN_ASSERT(!mn_props_find(props, prop->name));
    mien_prop id = prop->id && !mn_props_get(props, prop->id) ? prop->id : props->last_id + 1;
    if (!id) return NULL;
    mn_prop *added = props_take_slot(props);
    mn_prop_redefine(added, prop);
    added->id = id;
    if (props->last_id < id) props->last_id = id;
    props->count++;
    props->lively |= added->radius > 0;
    prop_file(props, added);
    return added;
}

void mn_props_remove(mn_props *props, mn_prop *prop) {
    mn_prop *items = mn_props_items(props);
    uint16_t own = prop_link(props, prop), *link = &mn_props_bucket(props, prop->id)->first_by_id;
    while (*link != own) link = &items[*link - 1].filing.next_by_id;
    *link = prop->filing.next_by_id;
    if (*prop->name) {
        link = &mn_props_bucket(props, mien_name_of(prop->name))->first_by_name;
        while (*link != own) link = &items[*link - 1].filing.next_by_name;
        *link = prop->filing.next_by_name;
    }
    *prop = (mn_prop){.filing = prop->filing};
    prop->filing.next_by_id = (uint16_t)props->first_free;
    props->first_free = own;
    props->count--;
}

mn_prop *mn_props_named(const mn_props *props, mien_name name) {
    mn_prop *items = mn_props_items(props);
    uint32_t link = name && props->used ? mn_props_bucket(props, name)->first_by_name : 0;
    while (link && mien_name_of(items[link - 1].name) != name) link = items[link - 1].filing.next_by_name;
    return link ? &items[link - 1] : NULL;
}

mien_prop mn_props_find(const mn_props *props, const char *name) {
    const mn_prop *prop = mn_props_named(props, mien_name_of(name));
    return prop ? prop->id : MIEN_NO_PROP;
}

bool mn_prop_has_trigger(const mn_prop *prop) {
    return prop->alive && (prop->trigger_radius > 0 || mn_dot(prop->trigger_size, prop->trigger_size) > 0);
}

bool mn_prop_contains(const mn_prop *prop, mien_vec3 point) {
    mien_vec3 half = mn_scale(prop->trigger_size, 0.5f), away = mn_sub(point, prop->place.position);
    mien_vec3 local = mn_sub(prop->place.yaw == 0 ? away : mn_turn(-prop->place.yaw, away), prop->trigger_center);
    mien_vec3 outside = {mn_max(fabsf(local.x) - half.x, 0), mn_max(fabsf(local.y) - half.y, 0),
                         mn_max(fabsf(local.z) - half.z, 0)};
    return mn_dot(outside, outside) <= prop->trigger_radius * prop->trigger_radius;
}
