/* A loose prop: a sphere swept through the host's collision on fixed ticks, which count from its launch. A ball bounces
 * and rolls. Anything else is a point that lands, skids a little and stays upright. Props do not meet each other. */
#include "core/core.h"
#include "features/props/interaction.h"

#define FLIGHT_SKIN 1e-4f         /* Metres that it keeps from a surface. */
#define FLIGHT_POINT_RADIUS 2e-3f /* Of a prop that is no ball. */
#define FLIGHT_SKID 8.0f          /* m/s²: the drag of one. */
#define FLIGHT_LEAST_BOUNCE 0.5f  /* m/s into a surface; anything slower stays on it. */
#define FLIGHT_BOUNCE_GRIP 0.85f  /* The share of its speed along a surface that a bounce leaves. */
enum { FLIGHT_MOST_CONTACTS = 3, FLIGHT_MOST_TICKS = 120 * 120 };

typedef struct flight_body {
    mien_vec3 center, velocity;
    float radius, bounce;
    bool grounded;
} flight_body;

static void flight_touch(flight_body *body, const mien_hit *hit) {
    float into = -mn_dot(body->velocity, hit->normal);
    body->center = mn_add_scaled(hit->point, hit->normal, body->radius + FLIGHT_SKIN);
    if (into < 0) return;
    mien_vec3 along = mn_add_scaled(body->velocity, hit->normal, into);
    bool bounces = into > FLIGHT_LEAST_BOUNCE && body->bounce > 0;
    body->velocity =
        bounces ? mn_add_scaled(mn_scale(along, FLIGHT_BOUNCE_GRIP), hit->normal, into * body->bounce) : along;
    body->grounded |= !bounces && hit->normal.y > 0.5f;
}

static bool flight_hit_is_sound(const mien_hit *hit) {
    return mn_vec3_sane(hit->point) && mn_dot(hit->normal, hit->normal) < 1.1f;
}

/* For a host with rays and no sweeps, the ground; and for one with nothing there at all, the prop's own floor. */
static void flight_find_ground(flight_body *body, const mien_collision *collision, float top, float floor) {
    mien_vec3 from = {body->center.x, top, body->center.z}, to = {from.x, body->center.y - 1e3f, from.z};
    mien_hit hit;
    if (!collision->ray(collision->user, &from, &to, &hit) || !flight_hit_is_sound(&hit))
        hit = (mien_hit){{from.x, floor, from.z}, {0, 1, 0}, 0};
    if (hit.point.y > body->center.y - body->radius) flight_touch(body, &hit);
}

static void flight_sweep(flight_body *body, const mien_collision *collision, float floor) {
    float left = (float)MN_PROP_TICK, top = body->center.y;
    for (int contacts = 0; contacts < FLIGHT_MOST_CONTACTS; contacts++) {
        mien_vec3 to = mn_add_scaled(body->center, body->velocity, left);
        mien_hit hit;
        if (!collision->sweep(collision->user, &body->center, &to, body->radius, &hit) || !flight_hit_is_sound(&hit)) {
            body->center = to;
            if (!contacts) flight_find_ground(body, collision, top, floor);
            return;
        }
        flight_touch(body, &hit);
        left *= 1 - mn_saturate(hit.fraction);
    }
}

static void flight_tick(const mien_world *world, mn_prop *prop) {
    mn_prop_motion *motion = &prop->motion;
    bool ball = prop->radius > 0;
    float seconds = (float)MN_PROP_TICK, radius = ball ? prop->radius : FLIGHT_POINT_RADIUS;
    mien_vec3 up = {0, radius + FLIGHT_SKIN, 0};
    flight_body body = {mn_add(prop->place.position, up), mn_add_scaled(motion->velocity, world->desc.gravity, seconds),
                        radius, ball ? prop->bounce : 0, false};
    flight_sweep(&body, &world->desc.collision, motion->floor);
    float speed = mn_length(body.velocity), loss = body.grounded ? (ball ? prop->drag : FLIGHT_SKID) * seconds : 0;
    bool lost = !mn_vec3_sane(mn_scale(body.center, 10));
    if (lost || (body.grounded && speed <= loss + 1e-4f)) {
        if (!lost) prop->place.position = mn_sub(body.center, up);
        *motion = (mn_prop_motion){.floor = prop->place.position.y, .turn = motion->turn};
        return;
    }
    motion->velocity = loss > 0 ? mn_scale(body.velocity, 1 - loss / speed) : body.velocity;
    motion->from = prop->place.position;
    motion->clock += MN_PROP_TICK;
    prop->place.position = mn_sub(body.center, up);
    if (!ball) return;
    mien_vec3 rolled = mn_turn(-prop->place.yaw, mn_sub(prop->place.position, motion->from));
    mien_quat roll = mn_quat_exp(mn_scale(mn_vec3(rolled.z, 0, -rolled.x), 1 / radius));
    motion->turn = mn_quat_normalize(mn_quat_mul(roll, motion->turn));
}

void mn_prop_fly(const mien_world *world, mn_prop *prop) {
    mn_prop_motion *motion = &prop->motion;
    for (int ticks = 0; motion->loose && motion->clock + MN_PROP_TICK <= world->time + MN_INSTANT; ticks++) {
        flight_tick(world, prop);
        if (ticks == FLIGHT_MOST_TICKS && motion->loose) motion->clock = world->time;
    }
}

/* ---- Nudging ---- */

#define NUDGE_RATE 30
#define NUDGE_LONGEST_STEP 300.0 /* Seconds. A longer step has no nudges, so that it still ends soon. */
#define NUDGE_LEAST 0.25f        /* m/s at which a ball leaves a body that it touches, */
#define NUDGE_BY_DEPTH 14.0f     /* and more for each metre by which they overlap. */
#define NUDGE_GRACE 0.6          /* Seconds for which a ball passes through whoever let it go. */

/* An actor as seen from above: a capsule along its heading, which fits its model's bounds. */
typedef struct nudge_body {
    const mn_actor *actor;
    float radius, rear, front, height;
} nudge_body;

static void nudge_ball(void *user, const mn_index_item *item, float distance_squared) {
    (void)distance_squared;
    const nudge_body *body = user;
    const mn_actor *actor = body->actor;
    mn_prop *prop = &mn_props_items(mn_world_props(actor->world))[item->id];
    mn_prop_motion *motion = &prop->motion;
    double now = actor->world->time;
    if (prop->radius == 0 || motion->carried || motion->throw_waits ||
        mien_prop_user(actor->world, prop->id) == actor->id ||
        (motion->carrier == actor->id && now + MN_TICK_SLACK < motion->since + NUDGE_GRACE))
        return;
    mien_place place = actor->state->place;
    mien_vec3 local = mn_turn(-place.yaw, mn_sub(prop->place.position, place.position));
    mien_vec3 out = {local.x, 0, local.z - mn_clamp(local.z, body->rear, body->front)};
    float depth = body->radius + prop->radius - mn_length(out);
    if (depth <= 0 || local.y > body->height || local.y < -2 * prop->radius) return;
    out = mn_turn(place.yaw, mn_normalize(out, mn_vec3(1, 0, 0)));
    float leaving = mn_dot(motion->velocity, out);
    float wanted = mn_max(NUDGE_LEAST + NUDGE_BY_DEPTH * mn_min(depth, prop->radius), -leaving * prop->bounce / 2);
    if (leaving >= wanted) return;
    if (!motion->loose) mn_prop_throw(actor->world, prop, mn_vec3(0, 0, 0), now);
    motion->velocity = mn_add_scaled(motion->velocity, out, wanted - leaving);
}

static void nudge_balls(const mn_actor *actor, const mn_index *index) {
    const mien_model *model = actor->body->model;
    float scale = actor->state->scale;
    mien_vec3 low = mn_scale(model->vertex_samples.low, scale), high = mn_scale(model->vertex_samples.high, scale);
    float length = high.z - low.z, radius = 0.4f * mn_min(high.x - low.x, length);
    float middle = (model->facing == 0 ? 0.5f : -0.5f) * (low.z + high.z), half = 0.4f * length - radius;
    nudge_body body = {actor, radius, middle - half, middle + half, high.y};
    mn_index_each(index, actor->state->place.position, fabsf(middle) + half + radius, nudge_ball, &body);
}

void mn_props_before_think(mien_world *world, double seconds) {
    if (seconds > NUDGE_LONGEST_STEP) mn_world_props(world)->lively = 0;
}

/* Balls meet actors at fixed times, those of navigation's tick, so that they roll the same way at any frame rate. */
double mn_props_tick(mien_world *world) {
    const mn_props *props = mn_world_props(world);
    if (!props->lively) return MN_NEVER;
    double slack = 2 * MN_TICK_SLACK + 1e-15 * world->time, last = floor((world->time + slack) * NUDGE_RATE);
    if (world->time - last / NUDGE_RATE <= slack) {
        MN_EACH_PROP(prop, props)
        if (prop->motion.carried || prop->motion.loose || prop->motion.throw_waits) mn_prop_move(world, prop);
        const mn_index *index = mn_world_index_props(world, true);
        MN_EACH_ACTOR(actor, world)
            if (actor->features[MN_FEATURE_PROPS]) nudge_balls(actor, index);
    }
    return (last + 1) / NUDGE_RATE - world->time;
}
