/* The hook's life: it flies, catches, loses its hold, falls and comes back. */
#include "rope/state.h"

#include <math.h>

void mn_rope_take_hold(mien_rope *rope) {
    mn_rope_motion *now = &rope->now;
    if (now->state == MIEN_ROPE_DETACHED) return;
    const mn_grid_point at = rope->path.vertices[0].place.at;
    now->hook = (mn_rope_terminal){mn_rope_position(at), mn_rope_position(at), {0, 0}};
    now->holds = mn_grid_touching(&rope->grid, at, true, &now->hold);
    now->rest_length = mn_path_length(&rope->path);
}

void mn_rope_check_hold(mien_rope *rope) {
    mn_rope_motion *now = &rope->now;
    if (!now->holds || mn_grid_solid(&rope->grid, now->hold.x, now->hold.y)) return;
    if (mn_grid_touching(&rope->grid, rope->path.vertices[0].place.at, true, &now->hold)) return;
    now->events |= MIEN_ROPE_EVENT_LOST_HOLD;
    now->holds = 0;
    now->state = MIEN_ROPE_FALLING;
    if (!rope->desc.hook_falls) mn_rope_stow(rope, 0);
}

static void hook_fly(mien_rope *rope) {
    mn_rope_motion *now = &rope->now;
    mn_rope_terminal *hook = &now->hook;
    if (now->state == MIEN_ROPE_FALLING)
        hook->velocity = mn_rope_advanced(hook->velocity, rope->desc.gravity, MN_ROPE_TICK);

    const double speed = sqrt(hook->velocity.x * hook->velocity.x + hook->velocity.y * hook->velocity.y);
    const double rope_left = rope->desc.range - mn_path_length(&rope->path);
    const bool runs_out = speed * MN_ROPE_TICK >= rope_left;
    const double time = !runs_out ? MN_ROPE_TICK : rope_left > 0 ? rope_left / speed : 0;
    hook->at = mn_rope_advanced(hook->at, hook->velocity, time);

    mn_grid_place stop;
    if (!mn_grid_cast(&rope->grid, rope->path.vertices[0].place, mn_grid_snap(hook->at.x, hook->at.y), &stop)) {
        hook->at = mn_rope_position(stop.at);
        now->state = MIEN_ROPE_ATTACHED;
        now->events |= MIEN_ROPE_EVENT_CAUGHT;
        mn_rope_settle(rope);
        mn_rope_take_hold(rope);
        return;
    }
    if (runs_out) {
        now->state = MIEN_ROPE_RETURNING;
        now->events |= MIEN_ROPE_EVENT_MISSED;
    }
    mn_rope_settle(rope);
}

/* Draws the hook in along the rope, so that it goes round the bends and catches on nothing. */
static void come_back(mien_rope *rope) {
    mn_rope_path *path = &rope->path;
    double travel = rope->desc.return_speed * MN_ROPE_TICK;
    for (;;) {
        const mn_path_vertex next = {.place = path->vertices[1].place};
        const double distance = mn_grid_distance(path->vertices[0].place.at, next.place.at);
        if (travel < distance) {
            rope->now.hook.at =
                mn_rope_position(mn_grid_between(path->vertices[0].place.at, next.place.at, travel / distance));
            mn_rope_settle(rope);
            return;
        }
        if (path->count == 2) {
            mn_rope_stow(rope, MIEN_ROPE_EVENT_RETURNED);
            return;
        }
        mn_path_splice(path, 0, 2, &next, 1);
        travel -= distance;
    }
}

void mn_rope_tick_hook(mien_rope *rope) {
    if (rope->now.state == MIEN_ROPE_FLYING || rope->now.state == MIEN_ROPE_FALLING)
        hook_fly(rope);
    else if (rope->now.state == MIEN_ROPE_RETURNING)
        come_back(rope);
}
