/* Curves, plotted where they are used. */
#include "studio/panels/panels.h"

enum { PLOT_SAMPLES = 96 };

void plot_draw(const plot *self) {
    float em = ui_em(), values[PLOT_SAMPLES + 1], least = 0, most = 1;
    ui_touch touch = ui_area(self->title, self->width, 3.6F * em);
    for (int i = 0; i <= PLOT_SAMPLES; i++) {
        values[i] = self->at(self->user, mn_lerp(self->low, self->high, (float)i / PLOT_SAMPLES));
        least = mn_min(least, values[i]);
        most = mn_max(most, values[i]);
    }
    ui_box box = touch.box, title = {box.x + 0.5F * em, box.y, box.width - em, 1.3F * em};
    ui_box inner = {title.x, box.y + 1.5F * em, title.width, box.height - 1.9F * em};
    float floor = inner.y + inner.height, rise = inner.height / (most - least), span = self->high - self->low;
    ui_fill(box, UI_BAR, 0.25F * em);
    ui_line((ui_point){inner.x, floor + least * rise}, (ui_point){inner.x + inner.width, floor + least * rise}, UI_WELL,
            1);
    for (int i = 0; i < PLOT_SAMPLES; i++)
        ui_line(
            (ui_point){inner.x + inner.width * (float)i / PLOT_SAMPLES, floor - (values[i] - least) * rise},
            (ui_point){inner.x + inner.width * (float)(i + 1) / PLOT_SAMPLES, floor - (values[i + 1] - least) * rise},
            self->color, 0.12F * em);

    float x = touch.hovered ? self->low + span * (touch.pointer.x - inner.x) / inner.width : self->now;
    x = mn_clamp(x, self->low, self->high);
    float y = self->at(self->user, x);
    ui_point dot = {inner.x + inner.width * (x - self->low) / span, floor - (y - least) * rise};
    ui_line((ui_point){dot.x, inner.y}, (ui_point){dot.x, floor}, UI_GREY, 1);
    ui_disc(dot, 0.25F * em, UI_TEXT);
    brief reading = box.width > 15 * em || touch.hovered ? brief_format("%.2f gives %.2f", (double)x, (double)y)
                                                         : brief_format("%.2f", (double)y);
    ui_write(title, UI_RIGHT, 0, UI_DIM, reading.text);
    title.width -= ui_text_width(reading.text) + 0.5F * em;
    ui_write(title, UI_LEFT, 0, UI_TEXT, self->title);
}

static float binding_at(const void *user, float signal) {
    mn_binding binding = *(const mn_binding *)user;
    uint32_t view = 0;
    binding.signal = 0;
    binding.views = 1;
    return mn_binding_amount(&binding, &(mn_bindings_state){.view = &view, .signals = &signal});
}

static brief binding_title(const mn_bindings *bindings, mn_binding_kind kind, uint32_t target) {
    switch (kind) {
    case MN_BIND_MORPH: return brief_format("morph %s", bindings->model->morphs.names.texts[target]);
    case MN_BIND_BONE: return brief_format("bone %s", bindings->model->nodes[target].name);
    case MN_BIND_VALUE: return brief_format("value %s", bindings->value_names.texts[target]);
    case MN_BIND_SPRITE: return brief_format("sprite %s", bindings->sprite_names.texts[target]);
    case MN_BIND_CLIP: return brief_format("a clip");
    case MN_BIND_EXPRESSION: return brief_format("a VRM expression");
    default: return brief_format("the eyes' %s", target ? "pitch" : "yaw");
    }
}

static void plot_binding(const mn_actor *actor, mn_binding_kind kind, const mn_binding *binding) {
    const mn_bindings *bindings = mn_actor_data(actor, MN_FEATURE_BINDINGS);
    mn_bindings_state state = mn_bindings_state_at(bindings, actor->features[MN_FEATURE_BINDINGS]);
    const mn_mixers *mixers = mn_actor_data(actor, MN_FEATURE_FACE);
    const mn_motion *motion = mn_actor_data(actor, MN_FEATURE_PLAYBACK);
    int32_t channel =
        mixers ? mn_names_find_text(&mixers->channel_names, bindings->signal_names.texts[binding->signal]) : -1;
    bool ranged = channel >= 0 && mixers->highs[channel] > mixers->lows[channel];
    brief title =
        kind == MN_BIND_CLIP && motion
            ? brief_format("clip %s", motion->clips[motion->drives[bindings->clips[binding->target].drive].clip].name)
            : binding_title(bindings, kind, binding->target);
    plot_draw(&(plot){title.text, binding_at, binding, ranged ? mixers->lows[channel] : 0,
                      ranged ? mixers->highs[channel] : 1, state.signals[binding->signal], UI_PURPLE, 0});
}

uint32_t plot_bindings(const mn_actor *actor, mien_name signal, bool only_curves) {
    const mn_bindings *bindings = mn_actor_data(actor, MN_FEATURE_BINDINGS);
    int32_t index = bindings ? mn_names_find(&bindings->signal_names, signal) : -1;
    uint32_t count = 0;
    for (mn_binding_kind kind = 0; index >= 0 && kind < MN_BIND_KINDS; kind++)
        MN_EACH_BINDING(binding, bindings, kind) {
            if (binding->signal != (uint32_t)index || (only_curves && !binding->curve)) continue;
            if (!count++ && only_curves) ui_text(UI_DIM, "%s", bindings->signal_names.texts[index]);
            plot_binding(actor, kind, binding);
        }
    return count;
}
