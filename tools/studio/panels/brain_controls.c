/* A slider for each feeling, a button for each stimulus, and the stage bars. */
#include <string.h>

#include "studio/panels/panels.h"

/* While time stands still, no fade would ever show the change. */
static void change_feelings(studio *app, const char *verb, const char *name, float value) {
    studio_do(app, app->paused ? "%s: {%s: %f}, 'settle': true" : "%s: {%s: %f}", verb, name, (double)value);
}

static brief feeling_tip(const mn_feeling_view *feeling) {
    if (feeling->half_life <= 0)
        return brief_format("Drag to hold it. Starts at %.2f, and stays where it is put.", (double)feeling->rest);
    return brief_format("Drag to hold it. Once let go, it gets halfway back to %.2f in %.3g s.", (double)feeling->rest,
                        feeling->half_life);
}

static void feeling_sliders(studio *app, const mn_actor_view *actor, const mn_brain_view *brain) {
    for (uint32_t i = 0; i < brain->feelings->count; i++) {
        const char *name = brain->feelings->texts[i];
        mn_feeling_view feeling = mn_inspect_feeling(actor->world, actor->id, i);
        float value = feeling.value;
        ui_group("Feelings");
        if (ui_slider(name, &value, 0, 1, -3.2F * ui_em() - ui_spacing(), feeling_tip(&feeling).text))
            change_feelings(app, "hold", name, value);
        bool held = mn_inspect_feeling(actor->world, actor->id, i).held;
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
    for (uint32_t i = 0; i < brain->feelings->count; i++)
        change_feelings(app, "set", brain->feelings->texts[i], mn_inspect_feeling(actor->world, actor->id, i).rest);
}

static brief stimulus_tip(const void *mind, uint32_t index) {
    brief tip = {""};
    mn_nudge_view nudge;
    for (uint32_t i = 0; mn_inspect_nudge(mind, index, i, &nudge); i++)
        tip = brief_format("%s%s%+.2f %s", tip.text, *tip.text ? "\n" : "", (double)nudge.amount, nudge.feeling);
    return tip;
}

/* Those of reactions that show come first, and the rest only while there is room. */
static void stage_bars(const mn_actor_view *actor, const mn_brain_view *brain) {
    uint32_t rows = 0;
    for (int showing = 1; showing >= 0; showing--)
        for (uint32_t i = 0; i < brain->reactions->count; i++) {
            uint32_t stages = mn_inspect_reaction(actor->mind, i).stage_count;
            float total = 0, count = (float)stages;
            for (uint32_t nth = 0; nth < stages; nth++)
                total += mn_inspect_stage(actor->world, actor->id, i, nth).weight;
            if (!stages || (total > 0) != showing || (rows++ >= 2 && !showing)) continue;
            const char *name = brain->reactions->texts[i];
            float start = 5.4F * ui_em(), width = (ui_room() - start + 0.7F * ui_em()) / count - ui_spacing();
            ui_write(ui_space(start - ui_em(), ui_meter_pitch() - 2), UI_LEFT, 0, showing ? UI_TEXT : UI_DIM, name);
            for (uint32_t nth = 0; nth < stages; nth++) {
                mn_stage_view shown = mn_inspect_stage(actor->world, actor->id, i, nth);
                ui_beside(nth ? 0 : start);
                (void)ui_meter(shown.signal + strlen(name) + 1, "", 0, shown.weight, UI_GREEN, width);
                ui_tip(brief_format("%s is %.2f; it peaks at a strength of %.2f", shown.signal, (double)shown.weight,
                                    (double)shown.peak)
                           .text);
            }
        }
    if (!rows) ui_text(UI_DIM, "No reaction has stages.");
}

void brain_controls(studio *app, const mn_actor_view *actor) {
    mn_brain_view brain;
    if (!mn_inspect_brain(actor->mind, &brain)) {
        ui_text(UI_DIM, "%s has no brain. Give it the standard one with \"extends\": \"mien:brain@1\".", actor->name);
        return;
    }
    if (ui_section("Feelings", "What the character feels, from 0 to 1")) feeling_sliders(app, actor, &brain);
    if (brain.stimuli->count &&
        ui_section("Stimuli", "Things that happen to it. Each adds to the feelings that are not held.")) {
        int32_t pressed = name_grid(brain.stimuli, -1, stimulus_tip, actor->mind);
        if (pressed >= 0) change_feelings(app, "stimulus", brain.stimuli->texts[pressed], 1);
    }
    if (ui_section("Stages", "A staged reaction moves through these as it grows")) stage_bars(actor, &brain);
}
