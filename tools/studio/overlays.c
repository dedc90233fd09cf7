#include "studio/overlays.h"

#include "model/model.h"

enum { PATH_BEHIND = 0x2868D8, PATH_AHEAD = 0xE08A10, WARP = 0xC030C8 };

static const mien_vec3 upward = {0, 1, 0};

void overlay_line(stage *onto, mien_vec3 from, mien_vec3 to, uint32_t color) { stage_line(onto, &from, &to, color); }

void overlay_ring(stage *onto, mien_vec3 center, mien_vec3 normal, float radius, uint32_t color) {
    enum { SIDES = 20 };
    mien_vec3 spoke = mn_scale(mn_perpendicular(normal), radius);
    mien_quat turn = mn_quat_axis_angle(normal, 2 * MN_PIF / SIDES);
    for (int i = 0; i < SIDES; i++) {
        mien_vec3 next = mn_rotate(turn, spoke);
        overlay_line(onto, mn_add(center, spoke), mn_add(center, next), color);
        spoke = next;
    }
}

static void draw_place(stage *onto, mien_place place, float radius, uint32_t color) {
    mien_vec3 tip = mn_add(place.position, mn_turn(place.yaw, mn_vec3(0, 0, 2 * radius)));
    overlay_ring(onto, place.position, upward, radius, color);
    for (int side = -1; side <= 1; side += 2)
        overlay_line(onto, mn_add(place.position, mn_turn(place.yaw + (float)side, mn_vec3(0, 0, radius))), tip, color);
}

/* Ten seconds back, and as far ahead as the scene has already been played. */
static void draw_trail(studio *app, uint32_t role) {
    uint32_t now = app->play->step / SESSION_TRAIL_STEPS * SESSION_TRAIL_STEPS, span = 10 * SESSION_RATE;
    for (uint32_t step = now > span ? now - span : 0; step < now + span; step += SESSION_TRAIL_STEPS) {
        const mien_vec3 *from = session_trail(app->play, role, step),
                        *to = session_trail(app->play, role, step + SESSION_TRAIL_STEPS);
        if (!from || !to) return;
        overlay_line(&app->shown, *from, *to, step < now ? PATH_BEHIND : PATH_AHEAD);
    }
}

static void draw_warp(stage *onto, const mn_actor_view *actor, float size) {
    mien_place target;
    if (!mn_inspect_destination(actor->world, actor->id, &target)) return;
    draw_place(onto, target, 0.15F * size, WARP);
    overlay_line(onto, actor->place.position, target.position, WARP);
}

void overlays_draw(studio *app) {
    for (uint32_t role = 0; role < mien_scene_actor_count(app->play->scene); role++) {
        mn_actor_view actor = mn_inspect_role(app->play->scene, role);
        const mien_model *model = actor.model;
        if (!model) continue;
        float size = actor.scale * mn_distance(model->vertex_samples.low, model->vertex_samples.high);
        if (app->overlays & SHOW_PATH) draw_trail(app, role);
        if (app->overlays & SHOW_PATH) draw_place(&app->shown, actor.place, 0.1F * size, PATH_BEHIND);
        if (app->overlays & SHOW_WARP) draw_warp(&app->shown, &actor, size);
    }
}
