/* Parameters to set, and each graph's states with the reason for each. */
#include "studio/panels/panels.h"

void parameter_controls(studio *app, const mn_actor_view *actor) {
    const mn_names *names = mn_inspect_list(actor->body, MIEN_LIST_PARAMETERS);
    if (!names->count || !ui_section("Parameters", "What a game would set")) return;
    for (uint32_t i = 0; i < names->count; i++) {
        mn_parameter_view view = mn_inspect_parameter(actor->world, actor->id, i);
        bool changed = view.lasts > 0 ? ui_wide_button(names->texts[i], view.left > 0, ui_room(),
                                                       brief_format("A trigger, which lasts %g s", view.lasts).text)
                                      : ui_slider(names->texts[i], &view.value, view.low, view.high, 0, NULL);
        if (changed) studio_do(app, "'parameter': {%s: %f}", names->texts[i], view.lasts > 0 ? 1 : (double)view.value);
    }
}

static mien_why graph_why(const mn_actor_view *actor, const char *name) {
    mien_why why = {0};
    (void)mien_actor_why(actor->world, actor->id, mien_name_of(name), &why);
    return why;
}

static void state_rows(const mn_actor_view *actor, uint32_t index) {
    mn_graph_view graph = mn_inspect_graph(actor->body, index);
    mn_machine_view machine;
    ui_group(graph.name);
    if (!mn_inspect_machine(actor->world, actor->id, index, &machine)) {
        ui_text(UI_DIM, "No layer is playing %s.", graph.name);
        return;
    }
    for (uint32_t i = 0; i < graph.states->count; i++) {
        mn_graph_state_view state = mn_inspect_graph_state(actor->body, index, i);
        bool present = i == machine.state;
        float share = present ? machine.fade : (int32_t)i == machine.left ? 1 - machine.fade : 0;
        const char *plays = state.plays ? state.plays : "nothing";
        brief reading = present ? brief_format("%s  %.2f s", plays, machine.time) : brief_format("%s", plays);
        (void)ui_meter(state.name, reading.text, 0, share,
                       !present          ? UI_GREY
                       : machine.waiting ? UI_AMBER
                                         : UI_GREEN,
                       0);
        ui_tip(graph_why(actor, state.full_name).text);
    }
    ui_text(UI_DIM, "%s.", graph_why(actor, mn_inspect_graph_state(actor->body, index, machine.state).full_name).text);
}

void graph_readings(const mn_actor_view *actor) {
    const mn_names *graphs = mn_inspect_graphs(actor->body);
    if (!graphs || !graphs->count || !ui_section("Graphs", "Point at a state to see why it is not in it")) return;
    for (uint32_t i = 0; i < graphs->count; i++) state_rows(actor, i);
}
