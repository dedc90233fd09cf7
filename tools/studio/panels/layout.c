/* How the window is shared out, and its toolbar. */
#include "studio/panels/panels.h"

static const struct {
    const char *name, *tip;
    void (*controls)(studio *app, const mn_actor_view *actor);
    void (*readings)(studio *app, const mn_actor_view *actor);
} tabs[TAB_COUNT] = {{"Brain", "Feelings, reactions and the face (F1)", brain_controls, brain_readings},
                     {"Body", "Clips, layers, animators, props and the ragdoll (F2)", body_controls, body_readings},
                     {"Director", "The story, the mood and the visitor (F3)", director_controls, director_readings},
                     {"Edit", "Build the character and its scene (F4)", author_controls, author_readings}};

static const struct {
    const char *name, *tip;
} cameras[CAMERA_MODES] = {{"Orbit", "Look from outside"},
                           {"Eye", "Look through the character's eyes"},
                           {"Chase", "Follow from behind"},
                           {"Two-eye", "Two halves of 90 degrees, side by side"}};

static const struct {
    const char *name, *tip;
    uint32_t flag;
} overlays[] = {
    {"Bones", "The skeleton", MIEN_DRAW_BONES},
    {"Root path", "Where the actor has been, in blue; after a rewind, where it goes, in orange", SHOW_PATH},
    {"Warp target", "The place that it is walking or warping to", SHOW_WARP},
    {"Sockets and regions", "Where things are held, and what a touch tells apart",
     MIEN_DRAW_SOCKETS | MIEN_DRAW_REGIONS},
    {"Trigger volumes", "The boxes around props that report who comes and goes", STAGE_TRIGGERS},
    {"Feet", "The ground under each foot, red while it is locked; and the animators' targets", MIEN_DRAW_ANIMATORS},
    {"Colliders", "The ragdoll's shapes and contacts, and those of the spring chains",
     MIEN_DRAW_SHAPES | MIEN_DRAW_CONTACTS | MIEN_DRAW_SPRINGS},
    {"Constraint limits", "How far each of the ragdoll's joints may turn", MIEN_DRAW_LIMITS},
    {"Senses", "Its field of sight, what it sees (green) and remembers (amber), and its target", MIEN_DRAW_LIFE},
    {"Routes", "With navigation: each actor's radius, its route and the velocity that it chose", MIEN_DRAW_ROUTES},
    {"Neighbours", "With navigation: the actors and the walls that each is keeping clear of", MIEN_DRAW_NEIGHBORS},
    {"Walkable area", "With navigation: where the chosen actor can stand", MIEN_DRAW_WALKABLE}};

static void toolbar_space(void) {
    ui_beside(0);
    ui_gap();
    ui_beside(0);
}

static void overlay_menu(studio *app) {
    if (!ui_menu_begin("overlays", ui_button("Overlays...", app->overlays, "Lines drawn over the scene"))) return;
    for (size_t i = 0; i < MN_COUNT(overlays); i++)
        if (ui_check(overlays[i].name, app->overlays & overlays[i].flag, overlays[i].tip))
            app->overlays ^= overlays[i].flag;
    ui_popup_end(false);
    ui_group("toolbar");
}

static void toolbar(studio *app, float side, float width) {
    float spare = side - 2 * ui_em() - (TAB_COUNT - 1) * ui_spacing();
    for (studio_tab tab = 0; tab < TAB_COUNT; tab++) spare -= ui_text_width(tabs[tab].name);
    for (studio_tab tab = 0; tab < TAB_COUNT; tab++) {
        float tab_width = floorf(ui_text_width(tabs[tab].name) + spare / TAB_COUNT);
        if (ui_wide_button(tabs[tab].name, app->tab == tab, tab_width, tabs[tab].tip)) app->tab = tab;
        ui_beside(tab + 1 == TAB_COUNT ? side : 0);
    }
    mn_actor_view actor = studio_actor(app);
    int32_t role = name_menu(brief_format("Actor: %.14s", actor.id ? actor.name : "none").text,
                             mn_inspect_scene(app->play->scene).roles, (int32_t)app->role,
                             "The actor that the panels show. A click on one chooses it too.");
    if (role >= 0) app->role = (uint32_t)role;
    ui_group("toolbar");
    toolbar_space();
    for (camera_mode mode = 0; mode < CAMERA_MODES; mode++) {
        if (mode) ui_beside(0);
        if (ui_button(cameras[mode].name, app->camera.mode == mode, cameras[mode].tip)) app->camera.mode = mode;
    }
    toolbar_space();
    overlay_menu(app);
    ui_beside(0);
    if (ui_button("Half size", app->half, "Draw a quarter of the pixels, for a slow machine")) app->half = !app->half;
    ui_beside(width - 13.7F * ui_em() - ui_spacing());
    if (ui_wide_button("Open...", false, 5 * ui_em(), "Or drop a file on the window (Ctrl+O)"))
        app->wanted = DIALOG_OPEN;
    ui_beside(0);
    if (ui_wide_button("Save as scene...", false, 8 * ui_em(),
                       "All that you did, as a scene that `mien run` repeats exactly (Ctrl+Shift+S)"))
        app->wanted = DIALOG_SAVE_SCENE;
}

static void side_pane(studio *app, const char *side, ui_box box,
                      void (*contents)(studio *app, const mn_actor_view *actor)) {
    ui_pane_begin(brief_format("%s %s", tabs[app->tab].name, side).text, box, UI_PANE_SIDE);
    mn_actor_view actor = studio_actor(app);
    if (actor.id)
        contents(app, &actor);
    else
        ui_text(UI_DIM, "This scene has no actors.");
    ui_pane_end();
}

static void workspace(studio *app, ui_box window) {
    float em = ui_em(), top = roundf(2.45F * em), bottom = roundf(5.2F * em);
    float left = roundf(19 * em), right = roundf(22 * em), middle = window.height - top - bottom;
    ui_pane_begin("toolbar", (ui_box){0, 0, window.width, top}, UI_PANE_BAR);
    toolbar(app, left, window.width);
    ui_pane_end();
    ui_pane_begin("transport", (ui_box){0, top + middle, window.width, bottom}, UI_PANE_BAR);
    transport_panel(app);
    ui_pane_end();
    side_pane(app, "controls", (ui_box){0, top, left, middle}, tabs[app->tab].controls);
    drawer *below = app->past.open ? past_drawer : author_drawer(app);
    float depth = below ? roundf(13 * em) : 0, width = window.width - left - right;
    viewport_panel(app, (ui_box){left, top, width, middle - depth});
    if (below) {
        mn_actor_view actor = studio_actor(app);
        ui_pane_begin("drawer", (ui_box){left, top + middle - depth, width, depth}, UI_PANE_BAR);
        /* The viewport may have chosen another subject. */
        if (actor.id && (app->past.open || below == author_drawer(app))) below(app, &actor, depth - 1.1F * em);
        ui_pane_end();
    }
    side_pane(app, "readings", (ui_box){window.width - right, top, right, middle}, tabs[app->tab].readings);
}

static void check_motion(studio *app) {
    app->past.checking = false;
    if (session_check_motion(app->play, &app->refusal))
        studio_tell(app, "The motion check has %zu findings, among all the actors.", app->play->findings.count);
    studio_renew(app);
}

void panels_draw(studio *app, ui_box window) {
    if (!app->play) {
        app->wanted = DIALOG_NONE;
        welcome_panel(app, window);
        return;
    }
    /* First, since a dialog may replace all that the other panels point to. */
    file_dialogs(app);
    if (app->past.checking) check_motion(app);
    workspace(app, window);
}
