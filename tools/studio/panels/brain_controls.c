/* A slider for each feeling, a button for each stimulus, and the stage bars. */
#include <string.h>

#include "studio/panels/panels.h"

/* While time stands still, no fade would ever show the change. */
static void change_feelings(studio *app, const char *verb, const char *name, float value) {
    studio_do(app, app->paused ? "%s: {%s: %f}, 'settle': true" : "%s: {%s: %f}", verb, name, (double)value);
}

static brief feeling_tip(const mn_feeling *feeling) {
    if (feeling->rate <= 0)
        return brief_format("Drag to hold it. Starts at %.2f, and stays where it is put.", (double)feeling->rest);
    return brief_format("Drag to hold it. Once let go, it gets halfway back to %.2f in %.3g s.", (double)feeling->rest,
                        log(2) / feeling->rate);
}

static void feeling_sliders(studio *app, const mn_brain *brain, const mn_brain_state *state) {
    for (uint32_t i = 0; i < brain->feeling_names.count; i++) {
        const char *name = brain->feeling_names.texts[i];
        float value = (float)state->feelings[i].value;
        ui_group("Feelings");
        if (ui_slider(name, &value, 0, 1, -3.2F * ui_em() - ui_spacing(), feeling_tip(&brain->feelings[i]).text))
            change_feelings(app, "hold", name, value);
        bool held = state->feelings[i].held;
        ui_beside(0);
        ui_group(name);
        if (!ui_wide_button("hold", held, 3.2F * ui_em(),
                            held ? "Held against time and stimuli. Click to let go." : "Click to keep it where it is."))
            continue;
        if (held)
            studio_do(app, "'hold': {%s: false}", name);
        else
            change_feelings(app, "hold", name, value);
    }
    ui_group("Feelings");
    if (!ui_wide_button("All back to rest", false, ui_room(), "Lets go of every feeling, at its resting value")) return;
    for (uint32_t i = 0; i < brain->feeling_names.count; i++)
        change_feelings(app, "set", brain->feeling_names.texts[i], brain->feelings[i].rest);
}

static brief stimulus_tip(const void *user, uint32_t index) {
    const mn_brain *brain = user;
    const mn_stimulus *stimulus = &brain->stimuli[index];
    brief tip = {""};
    for (const mn_nudge *nudge = stimulus->nudges; nudge < stimulus->nudges + stimulus->count; nudge++)
        tip = brief_format("%s%s%+.2f %s", tip.text, *tip.text ? "\n" : "", (double)nudge->amount,
                           brain->feeling_names.texts[nudge->feeling]);
    return tip;
}

/* Those of reactions that show come first, and the rest only while there is room. */
static void stage_bars(const mn_brain *brain, const mn_brain_state *state) {
    uint32_t rows = 0;
    for (int showing = 1; showing >= 0; showing--)
        for (uint32_t i = 0; i < brain->reaction_names.count; i++) {
            const mn_reaction *reaction = &brain->reactions[i];
            float total = 0, count = (float)reaction->stage_count;
            for (uint32_t nth = 0; nth < reaction->stage_count; nth++) total += state->weights[reaction->slot + nth];
            if (!reaction->stage_count || (total > 0) != showing || (rows++ >= 2 && !showing)) continue;
            const char *name = brain->reaction_names.texts[i];
            float start = 5.4F * ui_em(), width = (ui_room() - start + 0.7F * ui_em()) / count - ui_spacing();
            ui_write(ui_space(start - ui_em(), ui_meter_pitch() - 2), UI_LEFT, 0, showing ? UI_TEXT : UI_DIM, name);
            for (uint32_t nth = 0, slot = reaction->slot; nth < reaction->stage_count; nth++, slot++) {
                const char *output = brain->output_names.texts[brain->slots[slot].output];
                ui_beside(nth ? 0 : start);
                (void)ui_meter(output + strlen(name) + 1, "", 0, state->weights[slot], UI_GREEN, width);
                ui_tip(brief_format("%s is %.2f; it peaks at a strength of %.2f", output, (double)state->weights[slot],
                                    (double)reaction->peaks[nth])
                           .text);
            }
        }
    if (!rows) ui_text(UI_DIM, "No reaction has stages.");
}

void brain_controls(studio *app, mn_actor *actor) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    if (!brain) {
        ui_text(UI_DIM, "%s has no brain. Give it the standard one with \"extends\": \"mien:brain@1\".", actor->name);
        return;
    }
    if (ui_section("Feelings", "What the character feels, from 0 to 1")) feeling_sliders(app, brain, &state);
    if (brain->stimulus_names.count &&
        ui_section("Stimuli", "Things that happen to it. Each adds to the feelings that are not held.")) {
        int32_t pressed = name_grid(&brain->stimulus_names, -1, stimulus_tip, brain);
        if (pressed >= 0) change_feelings(app, "stimulus", brain->stimulus_names.texts[pressed], 1);
    }
    if (ui_section("Stages", "A staged reaction moves through these as it grows")) stage_bars(brain, &state);
}
