/* The picture of the scene, and what a click in it does. */
#include <panels.h>

#include "base/random.h"
#include "studio/author/author.h"
#include "studio/overlays.h"
#include "studio/pick.h"

static const struct {
    const char *name, *hint;
} tools[TOOL_COUNT] = {{"Select", "Click an actor to choose it, or a prop to send the actor there."},
                       {"Look", "Click where the actor should look, or click the actor to let it be."},
                       {"Walk", "Click the ground to walk there."},
                       {"Push", "Click an actor to shove it at that spot."},
                       {"Drop", "Click an actor to make it go limp, and again to get it up."},
                       {"Pet", "Click an actor to pet it at that spot."},
                       {"Throw", "Click where the scene's ball should land."}};

static void draw_scene(studio *app) {
    const session *play = app->play;
    uint32_t facts[] = {play->step,
                        (uint32_t)play->entries.count,
                        play->end,
                        (uint32_t)app->view.width,
                        (uint32_t)app->view.height,
                        app->half,
                        app->hand.held};
    uint64_t hash = mn_hash(0, facts, sizeof facts);
    hash = mn_hash(hash, app->view.cameras, (size_t)app->view.camera_count * sizeof *app->view.cameras);
    hash = mn_hash(hash, app->shown.frame.lines, app->shown.frame.line_vertex_count * sizeof(render_vertex));
    if (hash == app->drawn) return;
    app->drawn = hash;
    (void)render_draw(app->render, &app->shown.frame, &app->view, &app->refusal);
}

/* An impulse, in N s, that makes an actor of any size flinch. */
static float shove(const mn_actor_view *actor, const mn_ragdoll_view *ragdoll) {
    return mn_min(4 * ragdoll->body_mass, 0.7F * ragdoll->mass) * actor->scale;
}

static void click_ragdoll(studio *app, const pick *hit, camera_ray ray) {
    mn_actor_view actor = studio_actor(app);
    mien_ragdoll_state state = mien_actor_ragdoll_state(actor.world, actor.id);
    mien_vec3 away = mn_normalize(mn_vec3(ray.along.x, 0.2F, ray.along.z), ray.along);
    mn_ragdoll_view ragdoll;
    if (!mn_inspect_ragdoll(actor.body, hit->node, &ragdoll))
        studio_tell(app, "%s has no ragdoll: add \"ragdoll\": \"auto\" to its body.", actor.name);
    else if (app->tool == TOOL_PUSH)
        studio_do(app, "'push': {'bone': %s, 'impulse': %v, 'point': %v}",
                  brief_format("#%u", (unsigned)hit->node).text, mn_scale(away, shove(&actor, &ragdoll)), hit->point);
    else if (state == MIEN_RAGDOLL_FALLING || state == MIEN_RAGDOLL_ASLEEP)
        studio_do(app, "'recover': 1");
    else
        studio_do(app, "'ragdoll': {'velocity': %v}", mn_scale(away, 0.8F));
}

static void click_pet(studio *app, const pick *hit) {
    mn_actor_view actor = studio_actor(app);
    if (mn_names_find_text(mn_inspect_list(actor.mind, MIEN_LIST_STIMULI), "petted") < 0)
        studio_tell(app, "%s has no stimulus \"petted\".", actor.name);
    else
        studio_do(app, "'touch': {'stimulus': 'petted', 'at': %v}", hit->point);
}

/* A lob of 0.7 s. */
static void click_throw(studio *app, mien_vec3 to) {
    mn_prop_view prop;
    mien_place from;
    for (uint32_t i = 0; mn_inspect_prop(app->play->scene, i, &prop); i++) {
        if (prop.desc->radius == 0 || mien_prop_place(mien_scene_world(app->play->scene), prop.id, &from) != MIEN_OK)
            continue;
        mien_vec3 way = mn_sub(to, from.position);
        way = mn_scale(way, 20 / mn_max(mn_length(way), 20));
        studio_do(app, "'throw_prop': {'prop': %s, 'velocity': %v}", prop.desc->name,
                  mn_add(mn_scale(way, 1 / 0.7F), mn_vec3(0, 9.81F * 0.35F, 0)));
        return;
    }
    studio_tell(app, "This scene has no prop with a \"ball\".");
}

static void click_scene(studio *app, const ui_touch *touch) {
    camera_ray ray = camera_ray_at(&app->view, touch->box, touch->pointer);
    pick hit = pick_along(app->play->scene, ray);
    bool own = hit.role == (int32_t)app->role;
    if (!studio_actor(app).id) return;
    if (app->tool == TOOL_LOOK && own) {
        studio_do(app, "'look': false");
    } else if (app->tool == TOOL_LOOK) {
        /* Never further than the actor itself, or it would only ever look behind it. */
        float reach = 0.7F * mn_distance(ray.from, studio_actor(app).place.position);
        studio_do(app, "'look': %v",
                  hit.role >= 0 ? hit.point : mn_add_scaled(ray.from, ray.along, mn_min(hit.distance, reach)));
    } else if (app->tool == TOOL_THROW && isfinite(hit.distance)) {
        click_throw(app, hit.point);
    } else if (hit.role >= 0) {
        app->role = (uint32_t)hit.role;
        if (app->tool == TOOL_PUSH || app->tool == TOOL_DROP) click_ragdoll(app, &hit, ray);
        if (app->tool == TOOL_PET) click_pet(app, &hit);
    } else if (app->tool == TOOL_WALK && isfinite(hit.distance)) {
        studio_do(app, "'walk_to': {'at': %v}", hit.point);
    } else if (app->tool == TOOL_SELECT && hit.prop.desc && app->tab == TAB_EDIT) {
        app->edit.page = PAGE_PLACES;
        author_choose(app, PATH("scene", "props", hit.prop.desc->name));
    } else if (app->tool == TOOL_SELECT && hit.prop.desc && body_can_use(studio_actor(app).body, &hit.prop)) {
        studio_do(app, "'use': %s", hit.prop.desc->name);
    }
}

/* Among several, a name tag says which one the panels show. */
static void tag_actor(const studio *app, ui_box box) {
    mn_actor_view actor = studio_actor(app);
    ui_point seen;
    if (!actor.id || !camera_project(&app->view, box, actor.place.position, &seen)) return;
    float em = ui_em(), width = ui_text_width(actor.name) + em;
    ui_box tag = {seen.x - width / 2, seen.y + 1.2F * em, width, 1.4F * em};
    ui_fill(tag, ui_faded(0x356BBF, 0.9F), 0.7F * em);
    ui_write(tag, UI_MIDDLE, 0, UI_TEXT, actor.name);
}

static void tool_card(studio *app, ui_box box) {
    ui_card_begin("tools", (ui_point){box.x + 0.5F * ui_em(), box.y + 0.5F * ui_em()}, (ui_point){0, 0}, 0,
                  ui_faded(UI_BAR, 0.85F));
    for (studio_tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (tool) ui_beside(0);
        if (ui_button(tools[tool].name, app->tool == tool && !app->hand.held, tools[tool].hint)) {
            app->tool = tool;
            puppet_let_go(&app->hand);
        }
    }
    ui_card_end();
}

static void framing_card(studio *app, ui_box box) {
    ui_card_begin("framing", (ui_point){box.x + box.width - 0.5F * ui_em(), box.y + 0.5F * ui_em()}, (ui_point){1, 0},
                  0, ui_faded(UI_BAR, 0.85F));
    if (ui_button("Face", false, "Close in on the face")) app->camera.wanted = FRAME_FACE;
    ui_beside(0);
    if (ui_button("Actor", false, "Show the whole actor")) app->camera.wanted = FRAME_ACTOR;
    ui_beside(0);
    if (ui_button("Scene", false, "Go back to the scene's own view")) app->camera.wanted = FRAME_SCENE;
    ui_beside(0);
    if (ui_button("Follow", app->camera.following, "The view moves with the actor"))
        app->camera.following = !app->camera.following;
    ui_card_end();
}

static void hint_line(ui_box box, const char *first, const char *second) {
    float em = ui_em();
    ui_box strip = {box.x, box.y + box.height - 2.6F * em, box.width, 2.6F * em};
    ui_fill(strip, ui_faded(UI_BAR, 0.72F), 0);
    ui_write((ui_box){strip.x, strip.y + 0.15F * em, strip.width, 1.15F * em}, UI_MIDDLE, 0, UI_TEXT, first);
    ui_write((ui_box){strip.x, strip.y + 1.3F * em, strip.width, 1.15F * em}, UI_MIDDLE, 0, 0xC4C9D6, second);
}

static void hints(const studio *app, ui_box box) {
    const char *steering = app->camera.mode == CAMERA_ORBIT ? "Drag to orbit, right-drag to slide, and scroll to zoom."
                                                            : "Drag to look around.";
    bool visiting = app->hand.kind == PUPPET_VISITOR, armed = app->hand.takes[app->hand.kind].state == TAKE_ARMED;
    if (app->hand.held)
        hint_line(box,
                  armed      ? "Ready: recording starts when you drag here, and ends when you let go."
                  : visiting ? "You are the visitor. Drag to gesture."
                             : "Drag to move the parts that are lit on the left.",
                  visiting ? "W, A, S and D walk, Shift hurries, and X looks away."
                           : "This only makes a take: the story does not see it.");
    else if (game_is_typing(&app->player))
        hint_line(box, "Click the buttons, or type, and then OK or Enter. The code is " PANELS_CODE ".",
                  "Escape steps away.");
    else if (app->player.input && host_scene_has_keypad(app->play->scene) && app->tool == TOOL_SELECT)
        hint_line(box, "W, A, S and D walk. E uses the keypad or the lift. Tab starts the story.", steering);
    else if (app->tab == TAB_EDIT && app->tool == TOOL_SELECT)
        hint_line(box, "Click an actor or a prop to edit it, and drag its handles.", steering);
    else
        hint_line(box, tools[app->tool].hint, steering);
}

/* The lift's panel has no screen in the world. */
static void lift_card(studio *app, ui_box box) {
    const mien_scene *scene = app->play->scene;
    panel_view view;
    if (game_is_typing(&app->player) || !host_scene_has_keypad(scene) ||
        !panels_view(mien_scene_world(scene), mien_scene_actor(scene, 0), &view))
        return;
    ui_card_begin(view.title, (ui_point){box.x + box.width - 0.5F * ui_em(), box.y + box.height / 2},
                  (ui_point){1, 0.5F}, 0, ui_faded(UI_BAR, 0.85F));
    ui_caption(UI_DIM, "%s", view.title);
    for (uint32_t i = 0; i < view.count; i++)
        if (ui_wide_button(view.labels[i], i == view.focus, 5 * ui_em(), "W and S choose a floor, and E goes there"))
            game_tap(app, view.labels[i]);
    if (ui_wide_button("Leave", false, 5 * ui_em(), "Q")) game_tap(app, "leave");
    ui_card_end();
}

static void take_touch(studio *app, ui_touch touch) {
    if (keypad_touch(app, &touch) || app->camera.closeness > 0) return;
    if (app->edit.grip.name) touch.held = touch.clicked = false;
    if (app->hand.held) {
        puppet_drag(app, &touch);
        touch.held = touch.clicked = false;
    }
    camera_steer(app, &touch);
    if (touch.clicked) click_scene(app, &touch);
}

void viewport_panel(studio *app, ui_box box) {
    ui_pane_begin("viewport", box, UI_PANE_BARE);
    ui_touch touch = ui_area("picture", 0, box.height);
    app->view.width = (int)mn_max(box.width, 2);
    app->view.height = (int)mn_max(box.height, 2);
    app->view.half = app->half;
    if (app->camera.placed) take_touch(app, touch);
    app->shown.chosen = app->role;
    if (!stage_gather(&app->shown, app->play->scene, &app->picture, app->overlays | author_overlays(app)))
        (void)mn_error(&app->refusal, MIEN_ERROR_MEMORY, "out of memory");
    overlays_draw(app);
    camera_aim(app);
    puppet_draw(app);
    keypad_paint(app);
    draw_scene(app);
    ui_picture(box, render_texture(app->render));
    if (mien_scene_actor_count(app->play->scene) > 1 && app->camera.mode == CAMERA_ORBIT && app->camera.closeness == 0)
        tag_actor(app, box);
    hints(app, box);
    author_handles(app, &touch);
    ui_pane_end();
    tool_card(app, box);
    lift_card(app, box);
    framing_card(app, box);
    problems_card(app, (ui_point){box.x + box.width / 2, box.y + 3.1F * ui_em()}, box.width - ui_em());
}
