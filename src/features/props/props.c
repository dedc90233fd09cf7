#include "features/props/props.h"

#include <string.h>

#include "base/vector.h"

void mien_prop_desc_init(mien_prop_desc *desc, size_t size) {
    static const mien_prop_desc defaults = {0};
    mn_desc_init(desc, size, &defaults, sizeof defaults);
}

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
    mn_prop filled = {.place = desc->place,
                      .exit = desc->exit,
                      .trigger_center = desc->trigger_center,
                      .trigger_size = size,
                      .trigger_radius = desc->trigger_radius,
                      .generation = prop->generation,
                      .alive = 1,
                      .has_exit = desc->has_exit};
    if (!prop_copy_name(filled.name, desc->name) || !prop_copy_name(filled.interaction, desc->interaction))
        return "the name of a prop or its interaction has at most 47 bytes";
    *prop = filled;
    return NULL;
}

mien_result mn_props_add(mn_props *props, uint32_t capacity, const mien_prop_desc *desc, mien_prop *id,
                         mien_error *error) {
    if (mn_props_find(props, desc->name)) return mn_error(error, MIEN_ERROR_ARGUMENT, "another prop has that name");
    mn_prop *items = mn_props_items(props);
    uint32_t slot = 0;
    while (slot < props->used && items[slot].alive) slot++;
    if (slot == capacity) return mn_error(error, MIEN_ERROR_LIMIT, "more props than max_props, %u", (unsigned)capacity);
    const char *fault = mn_prop_fill(&items[slot], desc);
    if (fault) return mn_error(error, MIEN_ERROR_ARGUMENT, "%s", fault);
    props->used += slot == props->used;
    *id = mn_props_id(props, slot);
    return MIEN_OK;
}

void mn_prop_remove(mn_prop *prop) {
    prop->alive = 0;
    prop->user = MIEN_NO_ACTOR;
    prop->generation++;
}

mien_prop mn_props_find(const mn_props *props, const char *name) {
    const mn_prop *items = mn_props_items(props);
    for (uint32_t slot = 0; name && *name && slot < props->used; slot++)
        if (items[slot].alive && !strncmp(items[slot].name, name, MN_PROP_NAME_SIZE)) return mn_props_id(props, slot);
    return MIEN_NO_PROP;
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
