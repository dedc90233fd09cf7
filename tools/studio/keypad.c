/* The keypad's GUI: its layout, what it makes of the desktop processor's events, and its texture. */
#include <epoxy/gl.h>
#include <string.h>

#include "base/random.h"
#include "panels.h"
#include "studio/pick.h"
#include "studio/studio.h"

enum { SCREEN_WIDTH = 384, SCREEN_HEIGHT = 512 };

static const char material[] = "screen";

static panel_view keypad_view(const studio *app) {
    const mien_scene *scene = app->play->scene;
    panel_view view;
    (void)panels_view(mien_scene_world(scene),
                      game_is_typing(&app->player) ? mien_scene_actor(scene, 0) : MIEN_NO_ACTOR, &view);
    return view;
}

/* From 0 to 1 across and down the screen. */
static ui_box button_box(const panel_view *view, uint32_t index) {
    uint32_t rows = (view->count + view->columns - 1) / view->columns, row = index / view->columns;
    float width = 0.93F / (float)view->columns, height = 0.74F / (float)rows;
    return (ui_box){0.05F + width * (float)(index % view->columns), 0.245F + height * (float)row, width - 0.03F,
                    height - 0.022F};
}

static int32_t button_under(const panel_view *view, ui_point pointer) {
    for (uint32_t i = 0; i < view->count; i++)
        if (ui_contains(button_box(view, i), pointer)) return (int32_t)i;
    return -1;
}

static void hear_press(studio *app, const char *control) {
    static const char *const commands[][2] = {
        {"enter", "OK"}, {"keypad_enter", "OK"}, {"backspace", "C"}, {"escape", "leave"}, {"q", "leave"}};
    panel_view view = keypad_view(app);
    int32_t under = button_under(&view, app->player.pointer);
    if (!strcmp(control, "mouse_left") && under >= 0) game_tap(app, view.labels[under]);
    for (size_t i = 0; i < MN_COUNT(commands); i++)
        if (!strcmp(control, commands[i][0])) game_tap(app, commands[i][1]);
}

void keypad_hear(studio *app, const mien_input_event *event) {
    if (event->kind == MIEN_INPUT_POINTER) app->player.pointer = (ui_point){event->x, event->y};
    if (event->kind == MIEN_INPUT_CONTROL && event->value > 0) hear_press(app, event->text);
    if (event->kind == MIEN_INPUT_TEXT && event->character >= '0' && event->character <= '9')
        game_tap(app, (const char[]){(char)event->character, 0});
}

static bool screen_point(const studio *app, float across, float down, mien_vec3 *point) {
    mn_prop_view prop;
    return host_scene_keypad(app->play->scene, &prop) &&
           pick_surface_point(app->play->scene, &prop, material, (const float[]){across, down}, point);
}

static void announce_buttons(const studio *app, ui_box viewport) {
    panel_view view = keypad_view(app);
    ui_group("keypad");
    for (uint32_t i = 0; i < view.count; i++) {
        ui_box box = button_box(&view, i);
        mien_vec3 middle;
        ui_point seen;
        if (screen_point(app, box.x + box.width / 2, box.y + box.height / 2, &middle) &&
            camera_project(&app->view, viewport, middle, &seen))
            ui_announce(view.labels[i], (ui_box){seen.x - 1, seen.y - 1, 2, 2});
    }
}

bool keypad_touch(studio *app, const ui_touch *touch) {
    mien_input *input = app->player.input;
    mn_prop_view prop;
    if (!host_scene_keypad(app->play->scene, &prop) || !game_is_typing(&app->player)) return false;
    announce_buttons(app, touch->box);
    pick hit = pick_prop(app->play->scene, &prop, camera_ray_at(&app->view, touch->box, touch->pointer));
    bool on_screen = touch->hovered && hit.prop.desc && !strcmp(hit.material, material);
    (void)mien_input_feed_pointer(input, on_screen ? hit.uv[0] : -1, on_screen ? hit.uv[1] : -1);
    if (touch->pressed) (void)mien_input_feed(input, mien_name_of("mouse_left"), 1);
    if (!touch->held) (void)mien_input_feed(input, mien_name_of("mouse_left"), 0);
    game_route(app);
    return on_screen;
}

bool keypad_camera(const studio *app, render_camera *camera) {
    mien_vec3 middle, right, top;
    if (!game_is_typing(&app->player) || !screen_point(app, 0.51F, 0.5F, &middle) ||
        !screen_point(app, 0.91F, 0.5F, &right) || !screen_point(app, 0.51F, 0.1F, &top))
        return false;
    mien_vec3 out = mn_normalize(mn_cross(mn_sub(right, middle), mn_sub(top, middle)), mn_vec3(0, 0, 1));
    /* Near and wide, so that the player does not stand in between. */
    const float slope = 0.9F, distance = 2.2F * mn_distance(top, middle) / slope;
    *camera =
        (render_camera){mn_add_scaled(middle, out, distance), framing_rotation(atan2f(out.x, out.z), asinf(out.y)),
                        slope, 4 * app->picture.size, 0.6F * distance};
    return true;
}

static ui_box in_pixels(ui_box box) {
    return (ui_box){box.x * SCREEN_WIDTH, box.y * SCREEN_HEIGHT, box.width * SCREEN_WIDTH, box.height * SCREEN_HEIGHT};
}

static void paint_screen(const panel_view *view, bool awake, int32_t under) {
    ui_box display = in_pixels((ui_box){0.05F, 0.04F, 0.9F, 0.17F});
    ui_fill(in_pixels((ui_box){0, 0, 1, 1}), 0x14202C, 0);
    ui_fill(display, 0x07100C, 10);
    bool typed = *view->display;
    ui_write(display, UI_MIDDLE, typed ? 64 : 44,
             !typed                        ? UI_GREY
             : SDL_isdigit(*view->display) ? 0x7CF0B0
                                           : UI_RED,
             typed   ? view->display
             : awake ? "Code?"
                     : view->title);
    for (uint32_t i = 0; i < view->count; i++) {
        ui_box box = in_pixels(button_box(view, i));
        uint32_t color = SDL_isdigit(*view->labels[i]) ? 0x34506C : i + 1 == view->count ? 0x2E8058 : 0x8C4A44;
        ui_fill(box, (int32_t)i == under ? UI_BLUE : color, 12);
        if (typed && i == view->focus) ui_outline(box, UI_AMBER, 12, 4);
        ui_write(box, UI_MIDDLE, 52, UI_TEXT, view->labels[i]);
    }
}

static void make_texture(game *self) {
    glGenTextures(1, &self->texture);
    glBindTexture(GL_TEXTURE_2D, self->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SCREEN_WIDTH, SCREEN_HEIGHT, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glGenFramebuffers(1, &self->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, self->texture, 0);
}

void keypad_paint(studio *app) {
    game *self = &app->player;
    bool present = host_scene_has_keypad(app->play->scene), awake = game_is_typing(self);
    if (present && !self->texture) make_texture(self);
    render_set_screen(app->render, material, present ? self->texture : 0);
    if (!present) return;
    panel_view view = keypad_view(app);
    int32_t under = awake ? button_under(&view, self->pointer) : -1, facts[] = {under, (int32_t)view.focus, awake};
    uint64_t hash = mn_hash(mien_name_of(view.display), facts, sizeof facts);
    if (hash == self->painted) return;
    self->painted = hash;
    app->drawn = 0;
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    ui_screen_begin(SCREEN_WIDTH, SCREEN_HEIGHT);
    paint_screen(&view, awake, under);
    ui_screen_end();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void keypad_release(game *self) {
    glDeleteFramebuffers(1, &self->framebuffer);
    glDeleteTextures(1, &self->texture);
}
