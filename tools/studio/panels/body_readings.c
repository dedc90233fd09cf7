/* Layers with their fades, the timeline of a clip, blend spaces, and the bindings that have curves. */
#include <string.h>

#include "model/model.h"
#include "studio/panels/panels.h"

static void layer_rows(studio *app, const mn_layer_view *layer, bool is_main) {
    const char *name = layer->name;
    float weight = layer->weight;
    ui_group("Layers");
    if (ui_slider(name, &weight, 0, 1, 0,
                  layer->additive ? "The weight of this additive layer" : "The weight of this layer"))
        studio_do(app, "'layer_weight': %f, 'layer': %s, 'fade': 0", (double)weight, name);
    const char *owner = layer->once ? ", once" : layer->for_prop ? ", for a prop" : "";
    ui_text(UI_DIM, "Plays %s%s%s", layer->playing ? layer->playing : "nothing", owner,
            layer->fade_left > 0 ? brief_format("; fading, %.2f s to go", layer->fade_left).text : "");
    ui_group(name);
    for (const mn_weighted_clip_view *shown = layer->clips; shown < layer->clips + layer->clip_count; shown++) {
        brief reading = brief_format("at %.2f s   %.0f%%", shown->time, 100 * (double)shown->weight);
        if (ui_meter(shown->clip->name, reading.text, 0, shown->weight, UI_GREEN, 0))
            app->chosen.layer = mien_name_of(name);
    }
    /* Room for a fade, so that what is below stays still. */
    for (uint32_t i = layer->clip_count; i < (is_main ? 3 : 1); i++) (void)ui_meter("", "", 0, 0, UI_GREY, 0);
}

static float clip_x(const mn_clip *clip, ui_box box, double time) {
    return box.x +
           (clip->end > clip->start ? box.width * (float)((time - clip->start) / (clip->end - clip->start)) : 0);
}

static bool is_first_of_its_name(const mn_clip *clip, uint32_t index) {
    for (uint32_t i = 0; i < index; i++)
        if (clip->range_handles[i] == clip->range_handles[index]) return false;
    return true;
}

static void range_row(const mn_clip *clip, uint32_t first, ui_box row, double now) {
    const char *name = clip->ranges[first].name;
    uint32_t color = !strcmp(name, "warp") ? UI_PURPLE : !strcmp(name, "loop") ? UI_AMBER : UI_GREEN;
    for (uint32_t i = first; i < clip->range_count; i++) {
        const mn_range *range = &clip->ranges[i];
        if (clip->range_handles[i] != clip->range_handles[first]) continue;
        float from = clip_x(clip, row, range->start), width = mn_max(clip_x(clip, row, range->end) - from, 3);
        ui_fill((ui_box){from, row.y + 2, width, row.height - 4},
                ui_faded(color, now >= range->start && now <= range->end ? 0.8F : 0.4F), 3);
    }
    ui_write((ui_box){row.x + 0.4F * ui_em(), row.y, row.width, row.height}, UI_LEFT, 0, UI_TEXT, name);
}

/* Returns the time that the user drags to, or -1. */
static double clip_timeline(const mn_weighted_clip_view *shown) {
    const mn_clip *clip = shown->clip;
    float em = ui_em(), rows = 0, row_height = 1.4F * em;
    for (uint32_t i = 0; i < clip->range_count; i++) rows += is_first_of_its_name(clip, i) ? 1.0F : 0.0F;
    ui_touch touch = ui_area("timeline", 0, row_height * (1 + mn_max(rows, 2)));
    ui_box row = {touch.box.x, touch.box.y, touch.box.width, row_height},
           ends = {row.x + 0.4F * em, row.y, row.width - 0.8F * em, row_height};
    ui_fill(touch.box, UI_BAR, 3);
    ui_fill(row, UI_WELL, 3);
    ui_write(ends, UI_LEFT, 0, UI_TEXT, clip->name);
    ui_write(ends, UI_RIGHT, 0, UI_DIM, brief_format("%.2f of %.2f s", shown->time, clip->end).text);
    for (uint32_t i = 0; i < clip->range_count; i++) {
        if (!is_first_of_its_name(clip, i)) continue;
        row.y += row_height;
        range_row(clip, i, row, shown->time);
    }
    if (rows == 0)
        ui_write((ui_box){ends.x, row.y + row_height, ends.width, row_height}, UI_LEFT, 0, UI_DIM, "No event ranges");
    ui_fill((ui_box){clip_x(clip, row, shown->time) - 1, touch.box.y, 2, touch.box.height}, UI_BLUE, 0);
    return touch.held
               ? clip->start + (clip->end - clip->start) * (double)mn_saturate((touch.pointer.x - row.x) / row.width)
               : -1;
}

static float event_curve_at(const void *user, float time) {
    float value[MN_POLYLINE_MAX_WIDTH];
    mn_polyline_at(user, time, value);
    return value[0];
}

static void clip_controls(studio *app, const mn_layer_view *layer, double dragged) {
    const char *name = layer->name;
    if (dragged >= 0 && fabs(dragged - layer->time) > 1e-3) {
        studio_do(app, "'seek': %f, 'play_speed': 0, 'layer': %s", dragged, name);
        if (app->paused) studio_step(app);
    }
    float speed = layer->speed;
    if (ui_slider("speed", &speed, -2, 2, -3.2F * ui_em() - ui_spacing(),
                  "Below 0 plays in reverse. Dragging the timeline stops it."))
        studio_do(app, "'play_speed': %f, 'layer': %s", (double)speed, name);
    ui_beside(0);
    if (ui_wide_button("1x", speed == 1, 3.2F * ui_em(), NULL)) studio_do(app, "'play_speed': 1, 'layer': %s", name);
    if (layer->holding && ui_wide_button("Let it out of its loop", false, ui_room(), NULL))
        studio_do(app, "'release': true, 'layer': %s", name);
}

static void playing_clip(studio *app, const mn_layer_view *layer) {
    const mn_clip *clip = layer->lead.clip;
    if (!clip) {
        ui_text(UI_DIM, "The layer %s plays no clip. Click one on the left.", layer->name);
        return;
    }
    double dragged = clip_timeline(&layer->lead);
    ui_tip(layer->seekable ? "Drag to scrub the clip"
                           : "A blend or a signal plays this. Click the clip on the left to scrub it.");
    if (layer->seekable) clip_controls(app, layer, dragged);
    for (const mn_event_curve *curve = clip->curves; curve < clip->curves + clip->curve_count; curve++)
        if (clip->end > clip->start)
            plot_draw(&(plot){curve->name, event_curve_at, &curve->line, (float)clip->start, (float)clip->end,
                              (float)layer->lead.time, UI_GREEN, 0});
}

static void blend_sliders(studio *app, mn_blend_view blend) {
    bool moved = false;
    for (int axis = 0; axis < 2; axis++)
        if (blend.high[axis] > blend.low[axis] &&
            ui_slider(brief_format("%s %c", blend.name, "xy"[axis]).text, &blend.at[axis], blend.low[axis],
                      blend.high[axis], 0, NULL))
            moved = true;
    if (moved) studio_do(app, "'blend': {%s: [%f, %f]}", blend.name, (double)blend.at[0], (double)blend.at[1]);
}

static void binding_plots(studio *app, const mn_actor_view *actor, const mn_names *signals) {
    int32_t chosen = mn_names_find(signals, app->chosen.signal);
    int32_t picked = name_menu(chosen < 0 ? "Plot a signal..." : brief_format("%s...", signals->texts[chosen]).text,
                               signals, chosen, "Choose a signal to see what it drives");
    if (picked >= 0) app->chosen.signal = mien_name_of(signals->texts[picked]);
    ui_group("Bindings");
    (void)plot_bindings(actor, app->chosen.signal, false);
    for (uint32_t i = 0; i < signals->count; i++)
        if ((int32_t)i != chosen) (void)plot_bindings(actor, mien_name_of(signals->texts[i]), true);
}

static void motion_readings(studio *app, const mn_actor_view *actor, const mn_motion_view *motion) {
    if (ui_section("Layers", "In the order in which they apply, each with the clips that show and their shares"))
        for (uint32_t i = 0; i < motion->layers->count; i++) {
            mn_layer_view layer = mn_inspect_layer(actor->world, actor->id, i);
            layer_rows(app, &layer, i == motion->main_layer);
        }
    if (ui_section("Clip", "What the chosen layer plays, with its event ranges and curves")) {
        uint32_t chosen = (uint32_t)SDL_max(mn_names_find(motion->layers, app->chosen.layer), 0);
        mn_layer_view layer = mn_inspect_layer(actor->world, actor->id, chosen);
        playing_clip(app, &layer);
    }
    if (motion->blends->count && ui_section("Blend spaces", NULL))
        for (uint32_t i = 0; i < motion->blends->count; i++)
            blend_sliders(app, mn_inspect_blend(actor->world, actor->id, i));
}

void body_readings(studio *app, const mn_actor_view *actor) {
    mien_failure failure = mien_actor_failure(actor->world, actor->id);
    if (failure) ui_text(UI_AMBER, "Last failure: %s.", mien_failure_text(failure));
    graph_readings(actor);
    mn_motion_view motion;
    if (mn_inspect_motion(actor->body, &motion)) motion_readings(app, actor, &motion);
    const mn_names *signals = mn_inspect_bound_signals(actor->body);
    if (signals && ui_section("Bindings", "How signals move this body. Those with a curve are always plotted."))
        binding_plots(app, actor, signals);
}
