/* Making a ground, and its collision callbacks. */
#include "collision/ground.h"

#include <string.h>

#include "collision/nearest.h"

static mien_vec3 ground_box_nearest(const void *half, mien_vec3 point) {
    return mn_nearest_in_box(*(const mien_vec3 *)half, point);
}

/* The hit of a sphere whose centre starts inside a box: on the nearest face. */
static mien_hit ground_box_exit(mien_vec3 half, mien_vec3 from) {
    mien_vec3 depth = mn_vec3(half.x - fabsf(from.x), half.y - fabsf(from.y), half.z - fabsf(from.z));
    mien_vec3 normal = mn_vec3(0, from.y < 0 ? -1 : 1, 0);
    float least = mn_min(mn_min(depth.x, depth.y), depth.z);
    if (least < depth.y)
        normal = least < depth.x ? mn_vec3(0, 0, from.z < 0 ? -1 : 1) : mn_vec3(from.x < 0 ? -1 : 1, 0, 0);
    return (mien_hit){mn_add_scaled(from, normal, least), normal, 0};
}

/* By slabs. */
static bool ground_box_ray(mien_vec3 half, mien_vec3 from, mien_vec3 travel, mien_hit *hit) {
    const float halves[] = {half.x, half.y, half.z}, starts[] = {from.x, from.y, from.z};
    const float travels[] = {travel.x, travel.y, travel.z};
    float enter = 0, leave = hit->fraction;
    int face = -1;
    for (int axis = 0; axis < 3; axis++) {
        if (travels[axis] == 0) {
            if (fabsf(starts[axis]) > halves[axis]) return false;
            continue;
        }
        float side = travels[axis] > 0 ? halves[axis] : -halves[axis];
        float in = (-side - starts[axis]) / travels[axis];
        if (in >= enter) {
            enter = in;
            face = axis;
        }
        leave = mn_min(leave, (side - starts[axis]) / travels[axis]);
    }
    if (face < 0 || !(enter <= leave)) return false;
    float sign = travels[face] > 0 ? -1 : 1;
    mien_vec3 normal = mn_vec3(face == 0 ? sign : 0, face == 1 ? sign : 0, face == 2 ? sign : 0);
    *hit = (mien_hit){mn_add_scaled(from, travel, enter), normal, enter};
    return true;
}

/* Replaces `hit` unless the box is met later than hit->fraction. */
static bool ground_box_sweep(const mien_box *box, mien_vec3 from, mien_vec3 to, float radius, mien_hit *hit) {
    mien_vec3 half = box->half_size, start = mn_unrotate(box->rotation, mn_sub(from, box->center));
    mien_vec3 travel = mn_unrotate(box->rotation, mn_sub(to, from));
    if (radius <= 0) {
        if (!ground_box_ray(half, start, travel, hit)) return false;
    } else if (fabsf(start.x) <= half.x && fabsf(start.y) <= half.y && fabsf(start.z) <= half.z) {
        *hit = ground_box_exit(half, start);
    } else if (!mn_sweep_convex(ground_box_nearest, &half, start, travel, radius, hit)) {
        return false;
    }
    hit->point = mn_add(box->center, mn_rotate(box->rotation, hit->point));
    hit->normal = mn_rotate(box->rotation, hit->normal);
    return true;
}

static float ground_clearance(const mien_hit *hit, mien_vec3 from) {
    return mn_dot(mn_sub(from, hit->point), hit->normal);
}

static bool ground_sweep(void *user, const mien_vec3 *from, const mien_vec3 *to, float radius, mien_hit *hit) {
    const mien_ground *ground = user;
    bool found = ground->has_floor && mn_floor_sweep(&ground->floor, from, to, radius, hit);
    if (!ground->box_count) return found;
    mien_vec3 middle = mn_mix(*from, *to, 0.5f), half = mn_scale(mn_sub(*to, *from), 0.5005f);
    float pad = 1.01f * radius + 1e-3f + 1e-5f * (fabsf(middle.x) + fabsf(middle.y) + fabsf(middle.z));
    half = mn_vec3(fabsf(half.x) + pad, fabsf(half.y) + pad, fabsf(half.z) + pad);
    for (uint32_t i = 0; i < ground->box_count; i++) {
        mien_vec3 away = mn_sub(ground->boxes[i].center, middle), reach = mn_add(ground->extents[i], half);
        if (fabsf(away.x) > reach.x || fabsf(away.z) > reach.z || fabsf(away.y) > reach.y) continue;
        mien_hit other = {.fraction = found ? hit->fraction : 1};
        if (!ground_box_sweep(&ground->boxes[i], *from, *to, radius, &other)) continue;
        /* Of two that overlap at the start, the deeper counts. */
        if (!found || other.fraction < hit->fraction || ground_clearance(&other, *from) < ground_clearance(hit, *from))
            *hit = other;
        found = true;
    }
    return found;
}

static bool ground_ray(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    return ground_sweep(user, from, to, 0, hit);
}

/* The next two are for a ground that is a floor and nothing else. */
static bool ground_floor_ray(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    return mn_floor_ray(&((const mien_ground *)user)->floor, from, to, hit);
}

static bool ground_level_ray(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    float level = ((const mien_ground *)user)->floor.origin.y, start = from->y - level, end = to->y - level;
    if (!(start > 0 && end <= 0)) return ground_floor_ray(user, from, to, hit);
    float fraction = start / (start - end);
    *hit = (mien_hit){mn_mix(*from, *to, fraction), {0, 1, 0}, fraction};
    return true;
}

mien_result mien_ground_collision(const mien_ground *ground, mien_collision *collision) {
    if (!ground || !collision) return MIEN_ERROR_ARGUMENT;
    *collision = (mien_collision){ground_ray, ground_sweep, (void *)ground};
    if (ground->has_floor && !ground->box_count)
        collision->ray = ground->floor.heights || ground->floor.rise != 0 ? ground_floor_ray : ground_level_ray;
    return MIEN_OK;
}

static bool ground_copy_heights(mn_load *load, const mien_ground_desc *desc, mn_floor *floor) {
    size_t count = (size_t)desc->columns * desc->rows;
    float *heights = MN_KEEP(load, count, float);
    if (!heights) return false;
    memcpy(heights, desc->heights, count * sizeof *heights);
    floor->heights = heights;
    floor->columns = (int32_t)desc->columns;
    floor->rows = (int32_t)desc->rows;
    mn_floor_survey(floor);
    return true;
}

static mien_vec3 ground_box_extent(const mien_box *box) {
    const mien_vec3 axes[] = {{box->half_size.x, 0, 0}, {0, box->half_size.y, 0}, {0, 0, box->half_size.z}};
    float pad = 1e-4f * mn_length(box->half_size);
    mien_vec3 extent = {pad, pad, pad};
    for (int i = 0; i < 3; i++) {
        mien_vec3 axis = mn_rotate(box->rotation, axes[i]);
        extent = mn_add(extent, mn_vec3(fabsf(axis.x), fabsf(axis.y), fabsf(axis.z)));
    }
    return extent;
}

mien_ground *mn_ground_build(mn_load *load, const mien_ground_desc *desc) {
    mien_ground *ground = MN_KEEP(load, 1, mien_ground);
    mien_box *boxes = MN_KEEP(load, desc->box_count, mien_box);
    mien_vec3 *extents = MN_KEEP(load, desc->box_count, mien_vec3);
    if (!ground || !boxes || !extents) return NULL;
    for (uint32_t i = 0; i < desc->box_count; i++) {
        boxes[i] = desc->boxes[i];
        boxes[i].rotation = mn_quat_normalize(boxes[i].rotation);
        extents[i] = ground_box_extent(&boxes[i]);
    }
    ground->extents = extents;
    ground->boxes = boxes;
    ground->box_count = desc->box_count;
    ground->has_floor = desc->floor;
    ground->floor = (mn_floor){.origin = desc->origin,
                               .spacing = desc->spacing,
                               .rise = (float)(mn_sin(desc->slope) / mn_cos(desc->slope)),
                               .repeat = desc->repeat};
    return !desc->heights || ground_copy_heights(load, desc, &ground->floor) ? ground : NULL;
}

static const mien_ground_desc ground_defaults = {.struct_size = sizeof ground_defaults, .spacing = 1, .floor = true};

void mien_ground_desc_init(mien_ground_desc *desc, size_t size) {
    mn_desc_init(desc, size, &ground_defaults, sizeof ground_defaults);
}

static const char *ground_fault(const mien_ground_desc *desc) {
    if (!(fabsf(desc->slope) <= 1.4f)) return "slope must be within 1.4 radians of level";
    if (!mn_vec3_sane(desc->origin)) return "origin must be finite";
    if (!(desc->spacing >= 0.001f && mn_sane(desc->spacing))) return "spacing must be finite and at least 0.001";
    if (desc->heights && (desc->columns - 1 >= MN_GROUND_MOST_HEIGHTS || desc->rows - 1 >= MN_GROUND_MOST_HEIGHTS))
        return "columns and rows must be from 1 to 4096";
    for (size_t i = 0; desc->heights && i < (size_t)desc->columns * desc->rows; i++)
        if (!mn_sane(desc->heights[i])) return "heights must be finite";
    if (desc->box_count && !desc->boxes) return "boxes is NULL";
    for (uint32_t i = 0; i < desc->box_count; i++) {
        const mien_box *box = &desc->boxes[i];
        mien_vec3 half = box->half_size;
        if (!mn_vec3_sane(box->center) || !mn_vec3_sane(half) || !mn_sane(mn_quat_dot(box->rotation, box->rotation)))
            return "boxes must be finite";
        if (half.x < 0 || half.y < 0 || half.z < 0) return "boxes must have sizes of 0 or more";
    }
    return NULL;
}

mien_result mien_ground_create(const mien_ground_desc *desc, mien_ground **ground, mien_error *error) {
    if (!ground) return mn_error(error, MIEN_ERROR_ARGUMENT, "ground is NULL");
    *ground = NULL;
    mien_ground_desc full = ground_defaults;
    const char *fault = mn_desc_read(&full, sizeof full, desc) ? ground_fault(&full) : "desc was not initialised";
    if (fault) return mn_error(error, MIEN_ERROR_ARGUMENT, "the ground's %s", fault);
    mien_load_desc load_desc;
    mien_load_desc_init(&load_desc, sizeof load_desc);
    load_desc.allocator = full.allocator;
    mn_load load;
    if (mn_load_begin(&load, &load_desc)) *ground = mn_ground_build(&load, &full);
    return mn_load_end(&load, *ground ? &(*ground)->memory : NULL, error);
}

void mien_ground_destroy(mien_ground *ground) {
    if (ground) mn_arena_release(&ground->memory);
}
