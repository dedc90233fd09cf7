/* The story's states, playing the visitor, and recording takes. */
#include "studio/panels/panels.h"

static brief state_tip(const void *mind, uint32_t index) {
    mn_story_state_view state = mn_inspect_story_state(mind, index);
    brief tip = brief_format("%s of %u step%s. Click to go there now.", state.lesson ? "A lesson" : "A string",
                             (unsigned)state.step_count, state.step_count == 1 ? "" : "s");
    for (uint32_t i = 0; i < state.exit_count; i++)
        tip = brief_format("%s\nMay exit to %s", tip.text, mn_inspect_story_exit(mind, index, i));
    return !state.next ? tip : brief_format("%s\nThen %s", tip.text, state.next);
}

static void puppet_button(studio *app, puppet_kind kind, const char *label, const char *tip) {
    bool held = app->hand.held && app->hand.kind == kind;
    if (!ui_wide_button(label, held, ui_room(), tip)) return;
    if (held && kind == PUPPET_VISITOR) studio_do(app, "'visitor': false");
    if (held)
        puppet_let_go(&app->hand);
    else
        puppet_hold(app, kind);
}

static void puppet_buttons(studio *app, const mn_actor_view *actor) {
    puppet_button(app, PUPPET_VISITOR, "Play the visitor",
                  "Take the visitor over. Click again to hand it back to the scene.");
    if (app->hand.takes[PUPPET_BODY].count > 1)
        puppet_button(app, PUPPET_BODY, brief_format("Move %s's own parts", actor->name).text,
                      "To record a new clip for it");
}

static void part_row(take *parts, uint32_t part) {
    double length = parts->recorded ? mien_recorder_duration(parts->recorder) : 0;
    bool live = parts->state == TAKE_RECORDING && parts->recording >> part & 1, kept = parts->recorded >> part & 1;
    float share = parts->state >= TAKE_RECORDING && length > 0 ? (float)(parts->time / length) : 1;
    bool pressed = ui_wide_button(
        parts->parts[part].name, parts->moved >> part & 1, 6.5F * ui_em(),
        "A drag in the picture moves the parts that are lit. Left and right mirror each other, unless Shift is down.");
    if (pressed && parts->moved != 1U << part) parts->moved ^= 1U << part;
    ui_beside(0);
    (void)ui_meter("",
                   live   ? "recording"
                   : kept ? brief_format("%.2f s", length).text
                          : "empty",
                   0, live || kept ? share : 0, live ? UI_RED : UI_GREEN, 0);
}

static void take_buttons(studio *app) {
    take *parts = puppet_take(&app->hand);
    for (uint32_t part = 0; part < parts->count; part++) part_row(parts, part);
    bool armed = parts->state == TAKE_ARMED;
    if (ui_button(parts->recorded & ~parts->moved ? "Overdub" : "Record", armed,
                  "Records your next drag, for the parts that are lit. The others play along.")) {
        puppet_hold(app, app->hand.kind);
        if (armed || !take_arm(parts, &app->refusal)) parts->state = TAKE_IDLE;
    }
    if (!parts->recorded) return;
    ui_flow("Play");
    if (ui_button("Play", parts->state == TAKE_PLAYING, "Perform the take")) {
        puppet_hold(app, app->hand.kind);
        take_play(parts);
        app->paused = false;
    }
    ui_flow("Save...");
    if (ui_button("Save...", false, "As a glTF animation: a clip, or a gesture for the director"))
        app->wanted = DIALOG_SAVE_TAKE;
    ui_flow("Clear");
    if (ui_button("Clear", false, NULL)) take_discard(parts);
}

void director_controls(studio *app, const mn_actor_view *actor) {
    mn_director_view director;
    if (!mn_inspect_director(actor->world, actor->id, &director)) {
        ui_text(UI_DIM, "%s has no \"director\" section, and so no story to lead.", actor->name);
        ui_text(UI_DIM, "The examples in scenes/dance have one.");
        if (ui_button("Open an example...", false, NULL)) app->wanted = DIALOG_OPEN;
        return;
    }
    if (mien_actor_action(actor->world, actor->id) != mien_name_of("director") &&
        ui_wide_button("Put the director in charge", false, ui_room(),
                       "Another action has the actor, and the story waits"))
        studio_do(app, "'action': 'director'");
    if (ui_section("Story", "Its states. Click one to cut to it.")) {
        const mn_names *states = director.states;
        int32_t pressed = name_grid(states, mn_names_find_text(states, director.state), state_tip, actor->mind);
        if (pressed >= 0) studio_do(app, "'story': %s", states->texts[pressed]);
    }
    puppet_fit(&app->hand, actor);
    if (ui_section("Mouse and keys", NULL)) puppet_buttons(app, actor);
    if (ui_section("Take", "A recording, made one pass at a time")) take_buttons(app);
}
