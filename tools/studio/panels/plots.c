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

static brief binding_title(const mn_binding_view *binding) {
    const char *name = binding->response.name;
    switch (binding->kind) {
    case MN_TARGET_MORPH: return brief_format("morph %s", name);
    case MN_TARGET_BONE: return brief_format("bone %s", name);
    case MN_TARGET_VALUE: return brief_format("value %s", name);
    case MN_TARGET_SPRITE: return brief_format("sprite %s", name);
    case MN_TARGET_CLIP: return name ? brief_format("clip %s", name) : brief_format("a clip");
    case MN_TARGET_EXPRESSION: return brief_format("a VRM expression");
    default: return brief_format("the eyes' %s", name);
    }
}

typedef struct signal_plots {
    const char *signal;
    bool only_curves;
    uint32_t count;
} signal_plots;

static void plot_binding(void *user, const mn_binding_view *binding) {
    signal_plots *job = user;
    if (job->only_curves && !binding->has_curve) return;
    if (!job->count++ && job->only_curves) ui_text(UI_DIM, "%s", job->signal);
    brief title = binding_title(binding);
    plot_draw(&(plot){title.text, binding->response.at, binding->response.user, binding->low, binding->high,
                      binding->now, UI_PURPLE, 0});
}

uint32_t plot_bindings(const mn_actor_view *actor, mien_name signal, bool only_curves) {
    const mn_names *signals = mn_inspect_bound_signals(actor->body);
    int32_t index = signals ? mn_names_find(signals, signal) : -1;
    if (index < 0) return 0;
    signal_plots job = {signals->texts[index], only_curves, 0};
    mn_inspect_bindings(actor->world, actor->id, (uint32_t)index, plot_binding, &job);
    return job.count;
}
