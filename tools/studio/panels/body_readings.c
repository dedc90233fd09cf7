/* Layers with their fades, the timeline of a clip, blend spaces, and the bindings that have curves. */
#include <string.h>

#include "studio/panels/panels.h"

typedef struct voice_list {
    mn_voice voices[12];
    uint32_t count;
} voice_list;

static void keep_voice(void *user, const mn_voice *voice) {
    voice_list *list = user;
    if (voice->weight > 0.005F && list->count < MN_COUNT(list->voices)) list->voices[list->count++] = *voice;
}

static voice_list layer_voices(const mn_mover *mover, uint32_t layer) {
    voice_list list = {.count = 0};
    mn_mover_each_voice(mover, layer, &mover->layers[layer], 0, keep_voice, &list);
    return list;
}

static void layer_rows(studio *app, const mn_mover *mover, uint32_t index) {
    mn_layer *layer = &mover->layers[index];
    const char *name = mover->motion->layer_names.texts[index];
    const char *source = mn_motion_source_name(mover->motion, mn_layer_current(layer)->source);
    float weight = layer->weight;
    ui_group("Layers");
    if (ui_slider(name, &weight, 0, 1, 0,
                  mover->motion->layers[index].additive ? "The weight of this additive layer"
                                                        : "The weight of this layer"))
        studio_do(app, "'layer_weight': %f, 'layer': %s, 'fade': 0", (double)weight, name);
    const char *borrowed = layer->borrower == MN_BORROWER_ONCE   ? ", once"
                           : layer->borrower == MN_BORROWER_PROP ? ", for a prop"
                                                                 : "";
    ui_text(UI_DIM, "Plays %s%s%s", source ? source : "nothing", borrowed,
            layer->fade_left > 0 ? brief_format("; fading, %.2f s to go", layer->fade_left).text : "");
    ui_group(name);
    voice_list list = layer_voices(mover, index);
    for (const mn_voice *voice = list.voices; voice < list.voices + list.count; voice++) {
        brief reading = brief_format("at %.2f s   %.0f%%", voice->time, 100 * (double)voice->weight);
        if (ui_meter(voice->clip->name, reading.text, 0, voice->weight, UI_GREEN, 0))
            app->chosen.layer = mien_name_of(name);
    }
    /* Room for a fade, so that what is below stays still. */
    for (uint32_t i = list.count; i < (index == mover->motion->main_layer ? 3 : 1); i++)
        (void)ui_meter("", "", 0, 0, UI_GREY, 0);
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
static double clip_timeline(const mn_voice *voice) {
    const mn_clip *clip = voice->clip;
    float em = ui_em(), rows = 0, row_height = 1.4F * em;
    for (uint32_t i = 0; i < clip->range_count; i++) rows += is_first_of_its_name(clip, i) ? 1.0F : 0.0F;
    ui_touch touch = ui_area("timeline", 0, row_height * (1 + mn_max(rows, 2)));
    ui_box row = {touch.box.x, touch.box.y, touch.box.width, row_height},
           ends = {row.x + 0.4F * em, row.y, row.width - 0.8F * em, row_height};
    ui_fill(touch.box, UI_BAR, 3);
    ui_fill(row, UI_WELL, 3);
    ui_write(ends, UI_LEFT, 0, UI_TEXT, clip->name);
    ui_write(ends, UI_RIGHT, 0, UI_DIM, brief_format("%.2f of %.2f s", voice->time, clip->end).text);
    for (uint32_t i = 0; i < clip->range_count; i++) {
        if (!is_first_of_its_name(clip, i)) continue;
        row.y += row_height;
        range_row(clip, i, row, voice->time);
    }
    if (rows == 0)
        ui_write((ui_box){ends.x, row.y + row_height, ends.width, row_height}, UI_LEFT, 0, UI_DIM, "No event ranges");
    ui_fill((ui_box){clip_x(clip, row, voice->time) - 1, touch.box.y, 2, touch.box.height}, UI_BLUE, 0);
    return touch.held
               ? clip->start + (clip->end - clip->start) * (double)mn_saturate((touch.pointer.x - row.x) / row.width)
               : -1;
}

static float event_curve_at(const void *user, float time) {
    float value[MN_POLYLINE_MAX_WIDTH];
    mn_polyline_at(user, time, value);
    return value[0];
}

static void clip_controls(studio *app, const mn_mover *mover, uint32_t layer, double dragged) {
    const char *name = mover->motion->layer_names.texts[layer];
    const mn_playhead *head = &mn_layer_current(&mover->layers[layer])->head;
    if (dragged >= 0 && fabs(dragged - head->time) > 1e-3) {
        studio_do(app, "'seek': %f, 'play_speed': 0, 'layer': %s", dragged, name);
        if (app->paused) studio_step(app);
    }
    float speed = head->speed;
    if (ui_slider("speed", &speed, -2, 2, -3.2F * ui_em() - ui_spacing(),
                  "Below 0 plays in reverse. Dragging the timeline stops it."))
        studio_do(app, "'play_speed': %f, 'layer': %s", (double)speed, name);
    ui_beside(0);
    if (ui_wide_button("1x", speed == 1, 3.2F * ui_em(), NULL)) studio_do(app, "'play_speed': 1, 'layer': %s", name);
    if (mn_playhead_is_holding(mn_mover_clip(mover, layer), head) &&
        ui_wide_button("Let it out of its loop", false, ui_room(), NULL))
        studio_do(app, "'release': true, 'layer': %s", name);
}

static void playing_clip(studio *app, const mn_mover *mover) {
    uint32_t layer = (uint32_t)SDL_max(mn_names_find(&mover->motion->layer_names, app->chosen.layer), 0);
    voice_list list = layer_voices(mover, layer);
    bool own = mn_mover_clip(mover, layer);
    mn_voice voice = own ? mn_mover_lead_voice(mover, mn_layer_current(&mover->layers[layer])) : (mn_voice){0};
    for (uint32_t i = 0; !own && i < list.count; i++)
        if (list.voices[i].weight > voice.weight) voice = list.voices[i];
    if (!voice.clip) {
        ui_text(UI_DIM, "The layer %s plays no clip. Click one on the left.", mover->motion->layer_names.texts[layer]);
        return;
    }
    double dragged = clip_timeline(&voice);
    ui_tip(own ? "Drag to scrub the clip" : "A blend or a signal plays this. Click the clip on the left to scrub it.");
    if (own) clip_controls(app, mover, layer, dragged);
    for (const mn_event_curve *curve = voice.clip->curves; curve < voice.clip->curves + voice.clip->curve_count;
         curve++)
        if (voice.clip->end > voice.clip->start)
            plot_draw(&(plot){curve->name, event_curve_at, &curve->line, (float)voice.clip->start,
                              (float)voice.clip->end, (float)voice.time, UI_GREEN, 0});
}

static void blend_sliders(studio *app, const mn_mover *mover, uint32_t index) {
    const mn_blend *blend = &mover->motion->blends[index];
    mn_blend_point at = MN_MOVER_ARRAY(mover, mn_blend_point, blends)[index], low = at, high = at;
    for (const mn_blend_member *member = blend->members; member < blend->members + blend->count; member++) {
        low = (mn_blend_point){mn_min(low.x, member->x), mn_min(low.y, member->y)};
        high = (mn_blend_point){mn_max(high.x, member->x), mn_max(high.y, member->y)};
    }
    bool moved = high.x > low.x && ui_slider(brief_format("%s x", blend->name).text, &at.x, low.x, high.x, 0, NULL);
    moved =
        (high.y > low.y && ui_slider(brief_format("%s y", blend->name).text, &at.y, low.y, high.y, 0, NULL)) || moved;
    if (moved) studio_do(app, "'blend': {%s: [%f, %f]}", blend->name, (double)at.x, (double)at.y);
}

static void binding_plots(studio *app, const mn_actor *actor, const mn_names *signals) {
    int32_t chosen = mn_names_find(signals, app->chosen.signal);
    int32_t picked = name_menu(chosen < 0 ? "Plot a signal..." : brief_format("%s...", signals->texts[chosen]).text,
                               signals, chosen, "Choose a signal to see what it drives");
    if (picked >= 0) app->chosen.signal = mien_name_of(signals->texts[picked]);
    ui_group("Bindings");
    (void)plot_bindings(actor, app->chosen.signal, false);
    for (uint32_t i = 0; i < signals->count; i++)
        if ((int32_t)i != chosen) (void)plot_bindings(actor, mien_name_of(signals->texts[i]), true);
}

void body_readings(studio *app, mn_actor *actor) {
    if (actor->body->model) {
        mn_mover mover = mn_actor_mover(actor);
        if (ui_section("Layers", "In the order in which they apply, each with the clips that show and their shares"))
            for (uint32_t i = 0; i < mover.motion->layer_names.count; i++) layer_rows(app, &mover, i);
        if (ui_section("Clip", "What the chosen layer plays, with its event ranges and curves"))
            playing_clip(app, &mover);
        if (mover.motion->blend_names.count && ui_section("Blend spaces", NULL))
            for (uint32_t i = 0; i < mover.motion->blend_names.count; i++) blend_sliders(app, &mover, i);
    }
    const mn_bindings *bindings = mn_actor_data(actor, MN_FEATURE_BINDINGS);
    if (bindings && ui_section("Bindings", "How signals move this body. Those with a curve are always plotted."))
        binding_plots(app, actor, &bindings->signal_names);
}
