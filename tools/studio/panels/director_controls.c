/* The story's states, playing the visitor, and recording takes. */
#include "studio/panels/panels.h"

static const char *const part_labels[MN_TRACKED] = {"head", "left hand", "right hand"};

static brief state_tip(const void *user, uint32_t index) {
    const mn_director *director = user;
    const mn_story_state *state = &director->states[index];
    brief tip = brief_format("%s of %u step%s. Click to go there now.", state->lesson ? "A lesson" : "A string",
                             (unsigned)state->step_count, state->step_count == 1 ? "" : "s");
    for (uint32_t i = 0; i < state->exit_count; i++)
        tip = brief_format("%s\nMay exit to %s", tip.text, director->state_names.texts[state->exits[i].to]);
    return state->next < 0 ? tip : brief_format("%s\nThen %s", tip.text, director->state_names.texts[state->next]);
}

static void visitor_buttons(studio *app) {
    puppet *visitor = &app->visitor;
    if (ui_wide_button("Play the visitor", visitor->held, ui_room(),
                       "Take the visitor over with the mouse and keys. Click again to hand it back to the scene.")) {
        if (visitor->held) {
            puppet_let_go(visitor);
            studio_do(app, "'visitor': false");
        } else {
            puppet_hold(app);
            app->paused = false;
        }
    }
    ui_text(UI_DIM, "A drag in the picture moves:");
    for (uint32_t part = 0; part < MN_TRACKED; part++) {
        if (part) ui_flow(part_labels[part]);
        bool pressed = ui_button(part_labels[part], visitor->moved >> part & 1,
                                 "Two hands mirror each other; with Shift, they move as one");
        if (pressed && visitor->moved != 1U << part) visitor->moved ^= 1U << part;
    }
}

static void take_buttons(studio *app) {
    puppet *visitor = &app->visitor;
    double length = visitor->recorded ? mien_recorder_duration(visitor->recorder) : 0;
    bool running = visitor->take >= TAKE_RECORDING;
    for (uint32_t part = 0; part < MN_TRACKED; part++) {
        bool live = visitor->take == TAKE_RECORDING && visitor->recording >> part & 1,
             kept = visitor->recorded >> part & 1;
        float share = running && length > 0 ? (float)(visitor->take_time / length) : 1;
        (void)ui_meter(part_labels[part],
                       live   ? "recording"
                       : kept ? brief_format("%.2f s", length).text
                              : "empty",
                       0, live || kept ? share : 0, live ? UI_RED : UI_GREEN, 0);
    }
    const char *label = visitor->recorded & ~visitor->moved ? "Overdub" : "Record";
    if (ui_button(label, visitor->take == TAKE_ARMED,
                  "Records your next drag, for the parts that it moves. The other parts play along.")) {
        if (visitor->take == TAKE_ARMED)
            visitor->take = TAKE_IDLE;
        else
            take_arm(app);
    }
    if (!visitor->recorded) return;
    ui_flow("Play");
    if (ui_button("Play", visitor->take == TAKE_PLAYING, "The visitor performs the take")) take_play(app);
    ui_flow("Save...");
    if (ui_button("Save...", false, "As a glTF animation: a gesture for the director, or a clip"))
        app->wanted = DIALOG_SAVE_TAKE;
    ui_flow("Clear");
    if (ui_button("Clear", false, NULL)) take_discard(visitor);
}

void director_controls(studio *app, mn_actor *actor) {
    mn_performer performer;
    if (!mn_actor_performer(actor, &performer)) {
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
        const mn_names *states = &performer.director->state_names;
        int32_t pressed = name_grid(states, (int32_t)performer.state->state, state_tip, performer.director);
        if (pressed >= 0) studio_do(app, "'story': %s", states->texts[pressed]);
    }
    if (ui_section("Visitor", "The person whom the character watches")) visitor_buttons(app);
    if (ui_section("Take", "A recording of the visitor's parts, made one pass at a time")) take_buttons(app);
}
