/* The debug view of a life: its field of sight, what it remembers, and where it is going. */
#include "core/draw.h"
#include "features/life/life.h"

enum {
    LIFE_SIGHT_COLOR = 0x6090C0,
    LIFE_SEEN_COLOR = 0x40D060,
    LIFE_RECALLED_COLOR = 0xE0A030,
    LIFE_GOAL_COLOR = 0xFFFFFF
};

static void life_draw_sight(const mn_being *self, const mien_debug_draw *draw, mien_vec3 at) {
    float yaw = self->actor->state->place.yaw, half = mn_acosf(self->life->fov_cosine);
    mien_vec3 ahead = mn_vec3(0, 0, self->life->sight);
    mn_draw_arc(draw, at, mn_turn(yaw, ahead), mn_turn(yaw + MN_PIF / 2, ahead), -half, half, LIFE_SIGHT_COLOR);
    for (int side = -1; side <= 1; side += 2)
        mn_draw_line(draw, at, mn_add(at, mn_turn(yaw + (float)side * half, ahead)), LIFE_SIGHT_COLOR);
}

void mn_life_draw(const mn_actor *actor, const mien_debug_draw *draw) {
    if (!(draw->show & MIEN_DRAW_LIFE)) return;
    const mn_being self = mn_actor_being(actor);
    const mn_pursuit *pursuit = &self.state->pursuit;
    mien_vec3 lift = {0, 0.02f, 0}, at = mn_add(mn_being_at(&self), lift);
    if (self.life->watch_names.count) life_draw_sight(&self, draw, at);
    for (uint32_t i = 0; i < self.life->watch_names.count * MN_MEMORY_SLOTS; i++) {
        const mn_memory *memory = &self.memories[i];
        if (mn_thing_any(memory->thing))
            mn_draw_ring(draw, mn_add(memory->at, lift), mn_vec3(0, 1, 0), 0.3f,
                         memory->in_sight ? LIFE_SEEN_COLOR : LIFE_RECALLED_COLOR);
    }
    if (pursuit->activity >= 0 && !pursuit->in_place)
        mn_draw_line(draw, at, mn_add(pursuit->seen_at, lift), LIFE_GOAL_COLOR);
}
