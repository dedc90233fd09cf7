/* Each move says where it wants to be; the rest gets there without touching anything. */
#include "features/director/steering.h"
#include "content/format.h"
#include "features/navigation/navigation.h"

#define STEER_TICK (1.0f / MN_DIRECTOR_RATE)
#define STEER_EASE 0.2f      /* The share of a change of velocity that is made in a tick. */
#define STEER_ARRIVE 0.45f   /* Seconds over which the last of a distance is closed. */
#define STEER_TURN_RATE 6.0f /* Radians a second, at most. */
#define STEER_IN_VIEW 0.5f   /* Radians from the visitor's gaze. */
#define STEER_DETOUR 0.26f   /* Radians between the ways that it tries round an obstacle. */
enum { STEER_DETOURS = 10 };

mn_move mn_move_read(const mn_json *action, float speed) {
    static const float distances[] = {0, 1, 1.5f, 2, 0, 3, 1, 10}, heights[] = {0, 1, 0, 0, 0.5f, 0, -1, 0};
    int32_t kind = mn_field_keyword(action, "move");
    int32_t facing = kind == MN_MOVE_HIDE ? MN_FACE_AWAY : MN_FACE_VISITOR;
    if (mn_json_get(action, "face")) facing = mn_field_keyword(action, "face");
    return (mn_move){(mn_move_kind)kind, (mn_facing)facing, mn_get_float(action, "distance", distances[kind]),
                     mn_get_float(action, "speed", speed), mn_get_float(action, "height", heights[kind])};
}

static mien_vec3 steer_flat(mien_vec3 v) { return mn_vec3(v.x, 0, v.z); }
static float steer_bearing(mien_vec3 v) { return mn_atan2f(v.x, v.z); }

/* From the visitor to the character, along the ground. */
static mien_vec3 steer_from_visitor(const mn_steering *steering, const mn_surroundings *around) {
    return steer_flat(mn_sub(steering->after.position, around->visitor->posture.points[MN_HEAD]));
}

/* The way to a place `distance` from the visitor and within `spread` of their gaze. It goes round them, not through. */
static mien_vec3 steer_into_view(const mn_steering *steering, const mn_surroundings *around, float distance,
                                 float spread) {
    mien_vec3 out = steer_from_visitor(steering, around);
    float off = mn_wrap_angle(steer_bearing(around->visitor->gaze) - steer_bearing(out));
    float bearing = steer_bearing(out) + mn_clamp(off - mn_clamp(off, -spread, spread), -0.8f, 0.8f);
    return mn_sub(mn_turn(bearing, mn_vec3(0, 0, distance)), out);
}

static mien_vec3 steer_back(const mn_steering *steering, const mn_surroundings *around, float distance) {
    mien_vec3 out = steer_from_visitor(steering, around);
    return mn_scale(mn_normalize(out, around->visitor->gaze), mn_max(distance - mn_length(out), 0));
}

/* With no cover in range, it only keeps its distance. */
static mien_vec3 steer_to_cover(mn_steering *steering, const mn_move *move, const mn_surroundings *around) {
    if (!steering->goal_age--) {
        steering->goal_age = MN_DIRECTOR_RATE;
        if (!steering->has_goal || !mn_is_hidden(around, steering->goal))
            steering->has_goal =
                mn_find_cover(around, steering->after.position, move->distance * around->scale, &steering->goal);
    }
    if (!steering->has_goal) return steer_back(steering, around, 3 * around->scale);
    return mn_sub(steering->goal, steering->after.position);
}

/* From where it is to where the move wants it. */
static mien_vec3 steer_wish(mn_steering *steering, const mn_move *move, const mn_surroundings *around) {
    float distance = move->distance * around->scale;
    if (!around->visitor->present) return mn_vec3(0, 0, 0);
    switch (move->kind) {
    case MN_MOVE_FOLLOW:
    case MN_MOVE_SWOOP_IN: return steer_into_view(steering, around, distance, 0);
    case MN_MOVE_KEEP_IN_RANGE:
        distance = mn_clamp(mn_length(steer_from_visitor(steering, around)), 0.75f * distance, 1.25f * distance);
        return steer_into_view(steering, around, distance, STEER_IN_VIEW);
    case MN_MOVE_BACK_AWAY: return steer_back(steering, around, distance);
    case MN_MOVE_HIDE: return steer_to_cover(steering, move, around);
    default: return mn_vec3(0, 0, 0);
    }
}

static bool steer_is_open(const mn_steering *steering, const mn_surroundings *around, mien_vec3 way) {
    mien_hit hit;
    if (mn_clearance(around, steering->after.position, way, &hit) < 1) return false;
    if (!around->visitor->present) return true;
    mien_vec3 out = steer_from_visitor(steering, around);
    float along = mn_saturate(-mn_dot(out, way) / mn_max(mn_dot(way, way), 1e-12f));
    return along == 0 || mn_length(mn_add_scaled(out, way, along)) > 1.5f * around->radius;
}

/* The open way that is nearest to the one wanted. It keeps to one side until the obstacle is behind it. */
static mien_vec3 steer_round(mn_steering *steering, const mn_surroundings *around, mien_vec3 way) {
    if (steer_is_open(steering, around, way)) {
        steering->side = 0;
        return way;
    }
    mien_vec3 feeler = mn_scale(way, mn_min(1, 4 * around->radius / mn_length(way)));
    for (int i = 0; i <= STEER_DETOURS; i++) {
        for (int sign = 1; sign >= -1; sign -= 2) {
            float side = (float)sign, angle = side * STEER_DETOUR * (float)i;
            if (steering->side == -side || !steer_is_open(steering, around, mn_turn(angle, feeler))) continue;
            if (i) steering->side = side;
            return mn_turn(angle, way);
        }
    }
    steering->side = -steering->side;
    return mn_vec3(0, 0, 0);
}

static mien_vec3 steer_velocity(mn_steering *steering, const mn_move *move, const mn_surroundings *around,
                                float duration) {
    if (move->kind == MN_MOVE_EMERGE)
        return mn_turn(steering->after.yaw, mn_vec3(0, 0, move->distance * around->scale / duration));
    mien_vec3 way = steer_flat(steer_wish(steering, move, around));
    float distance = mn_length(way);
    if (around->navigated) {
        bool there = distance < (mn_length(steering->velocity) > 0.05f * around->scale ? 0.3f : 0.6f) * around->radius;
        return mn_actor_run_errand(around->navigated, mn_add(steering->after.position, way),
                                   there ? 0 : move->speed * around->scale);
    }
    if (distance < 0.1f * around->radius) return mn_vec3(0, 0, 0);
    float speed = mn_min(move->speed * around->scale, distance / STEER_ARRIVE);
    return mn_scale(steer_round(steering, around, way), speed / distance);
}

/* What it emerges from does not stop it. */
static void steer_slide(mn_steering *steering, const mn_surroundings *around, bool emerging) {
    for (int attempt = 0; attempt < 2; attempt++) {
        mien_vec3 stride = mn_scale(steering->velocity, STEER_TICK);
        mien_hit hit;
        float share = mn_clearance(around, steering->after.position, stride, &hit);
        if (share == 1 || (emerging && share == 0 && !steering->has_goal)) {
            steering->after.position = mn_add(steering->after.position, stride);
            if (emerging && share == 1) steering->has_goal = 1;
            return;
        }
        mien_vec3 normal = mn_normalize(steer_flat(hit.normal), mn_vec3(0, 0, 0));
        steering->velocity = mn_add_scaled(steering->velocity, normal, -1.05f * mn_dot(steering->velocity, normal));
    }
    steering->velocity = mn_vec3(0, 0, 0);
}

static void steer_follow_ground(mn_steering *steering, const mn_surroundings *around) {
    mien_vec3 *at = &steering->after.position;
    mien_vec3 from = {at->x, at->y + around->radius / 2, at->z}, to = {at->x, at->y - 10 * around->height, at->z};
    mien_hit hit;
    if (around->collision->ray(around->collision->user, &from, &to, &hit) && mn_sane((double)hit.point.y))
        at->y = mn_approach(at->y, hit.point.y, around->radius / 2);
}

/* Jumps follow a thrown ball's arc. All else floats to its height. */
static float steer_lift(const mn_steering *steering, const mn_move *move, const mn_surroundings *around,
                        float progress) {
    float height = move->height * around->scale;
    if (around->walks) return 0;
    if (move->kind == MN_MOVE_EMERGE || move->kind == MN_MOVE_JUMP)
        return mn_max(4 * height * progress * (1 - progress), progress < 0.5f ? steering->lift * (1 - STEER_EASE) : 0);
    if (move->kind != MN_MOVE_SWOOP_IN || !around->visitor->present)
        return steering->lift < 1e-4f ? 0 : steering->lift * 0.88f;
    float face = around->visitor->posture.points[MN_HEAD].y - steering->after.position.y - 0.8f * around->height;
    return mn_lerp(steering->lift, mn_max(height < 0 ? face : height, 0), 0.09f);
}

static void steer_turn(mn_steering *steering, const mn_move *move, const mn_surroundings *around) {
    bool travels = mn_length(steering->velocity) > 0.3f * around->scale && move->kind != MN_MOVE_EMERGE;
    float wanted = steering->after.yaw;
    if (travels && (around->walks || move->facing != MN_FACE_VISITOR))
        wanted = steer_bearing(steering->velocity);
    else if (around->visitor->present && move->facing != MN_FACE_AHEAD)
        wanted = steer_bearing(steer_from_visitor(steering, around)) + (move->facing == MN_FACE_VISITOR ? MN_PIF : 0);
    float rate = mn_clamp(5 * mn_wrap_angle(wanted - steering->after.yaw), -STEER_TURN_RATE, STEER_TURN_RATE);
    steering->turn = fabsf(rate) < 1e-4f ? 0 : mn_lerp(steering->turn, rate, 2 * STEER_EASE);
    steering->after.yaw = mn_wrap_angle(steering->after.yaw + steering->turn * STEER_TICK);
}

void mn_steer(mn_steering *steering, const mn_move *move, const mn_surroundings *around, float progress,
              float duration) {
    steering->before = steering->after;
    steering->lift_before = steering->lift;
    steering->velocity = mn_mix(steering->velocity, steer_velocity(steering, move, around, duration),
                                around->navigated ? 2 * STEER_EASE : STEER_EASE);
    if (mn_length(steering->velocity) > 1e-4f * around->scale) {
        steer_slide(steering, around, move->kind == MN_MOVE_EMERGE);
        steer_follow_ground(steering, around);
    } else {
        steering->velocity = mn_vec3(0, 0, 0);
    }
    steering->lift = steer_lift(steering, move, around, progress);
    steer_turn(steering, move, around);
}

mien_place mn_steering_place(const mn_steering *steering, float fraction) {
    mien_place place = {mn_mix(steering->before.position, steering->after.position, fraction), steering->before.yaw};
    place.position.y += mn_lerp(steering->lift_before, steering->lift, fraction);
    place.yaw = mn_wrap_angle(place.yaw + fraction * mn_wrap_angle(steering->after.yaw - steering->before.yaw));
    return place;
}
