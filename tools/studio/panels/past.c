/* The History drawer: feelings and scores over time, and the log of events. A click on either goes to that moment. */
#include <string.h>

#include "studio/panels/panels.h"

enum { MOST_LOG_ROWS = 200 };

static bool is_shown(const session_series *series, bool activities) {
    const float *samples = series->samples.items;
    for (size_t i = 0; series->is_activity == activities && i < series->samples.count; i++)
        if (samples[i] > 0.005F) return true;
    return false;
}

/* At most a line for each pixel or two. */
static void draw_series(const session_series *series, ui_box box, float steps, float top, uint32_t color) {
    const float *samples = series->samples.items;
    size_t stride = 1 + (size_t)(2 * steps / SESSION_CHART_STEPS / box.width);
    ui_point last = {0, 0};
    for (size_t i = 0; i < series->samples.count; i += stride) {
        ui_point next = {box.x + box.width * (float)(i * SESSION_CHART_STEPS) / steps,
                         box.y + box.height * (1 - mn_saturate(samples[i] / top))};
        if (i) ui_line(last, next, color, 0.11F * ui_em());
        last = next;
    }
}

static void chart(studio *app, float width, float height) {
    static const uint32_t colors[] = {UI_AMBER, UI_GREEN, UI_BLUE,  UI_RED,  UI_PURPLE,
                                      0x5CD0D8, 0xE890C8, 0xC8D060, UI_TEXT, UI_DIM};
    const session *play = app->play;
    float em = ui_em(), steps = (float)(play->furthest > 600 ? play->furthest : 600), top = 1;
    ui_touch touch = ui_area("chart", width, height);
    ui_box box = {touch.box.x, touch.box.y + 2, width - 7.5F * em, height - 4};
    if (touch.held && (touch.pressed || touch.moved.x != 0) && touch.pointer.x <= box.x + box.width)
        studio_seek(app, (int64_t)roundf(steps * mn_saturate((touch.pointer.x - box.x) / box.width)));
    ui_fill(box, UI_PANE, 3);
    ui_announce("plot", box);
    if (app->role >= SESSION_TRAILED_ROLES) {
        ui_write(box, UI_MIDDLE, 0, UI_DIM, "Only a scene's first 32 actors are charted.");
        return;
    }
    const render_list *all = &play->charts[app->role];
    const session_series *first = all->items;
    for (size_t i = 0; i < all->count; i++)
        for (size_t at = 0; first[i].is_activity == app->past.activities && at < first[i].samples.count; at++)
            top = mn_max(top, ((float *)first[i].samples.items)[at]);
    ui_box key = {box.x + box.width + 0.4F * em, box.y, 7 * em, 1.05F * em};
    for (size_t i = 0, shown = 0; i < all->count; i++) {
        if (!is_shown(&first[i], app->past.activities)) continue;
        uint32_t color = colors[shown++ % MN_COUNT(colors)];
        size_t now = play->step / SESSION_CHART_STEPS;
        draw_series(&first[i], box, steps, top, color);
        if (key.y + key.height > box.y + height) continue;
        ui_write((ui_box){key.x, key.y, 4.7F * em, key.height}, UI_LEFT, 0, color, first[i].name);
        if (now < first[i].samples.count)
            ui_write(key, UI_RIGHT, 0, color,
                     brief_format("%.2f", (double)((float *)first[i].samples.items)[now]).text);
        key.y += key.height;
    }
    ui_fill((ui_box){box.x + box.width * (float)play->step / steps - 1, box.y, 2, box.height}, UI_TEXT, 0);
}

/* Rows can read alike, so each has an identity of its own. */
static bool log_row(studio *app, uint32_t step, const char *text, uint32_t color, uint32_t *rows, int64_t *picked) {
    if (!text_mentions(text, app->past.filter)) return true;
    ui_group(brief_format("log %u", (unsigned)*rows).text);
    if (ui_row(brief_format("%.2f  %s", (double)step / SESSION_RATE, text).text, color, step == app->play->step))
        *picked = step;
    ui_tip(text);
    return ++*rows < MOST_LOG_ROWS;
}

/* Findings first, and then events, the latest at the top. */
static void event_log(studio *app, float height) {
    const session *play = app->play;
    uint32_t rows = 0;
    int64_t picked = -1;
    bool room = true;
    ui_list_begin("log", height);
    for (size_t i = 0; room && i < play->findings.count; i++) {
        const session_finding *finding = (session_finding *)play->findings.items + i;
        if (finding->role == app->role) room = log_row(app, finding->step, finding->text, UI_RED, &rows, &picked);
    }
    for (size_t i = play->events.count; room && i--;) {
        const session_event *event = (session_event *)play->events.items + i;
        if (event->role == app->role)
            room = log_row(app, event->step, event_text(event).text, event->step > play->step ? UI_DIM : UI_TEXT, &rows,
                           &picked);
    }
    if (!rows || !room) ui_text(UI_DIM, "%s", rows ? "There are more: filter them." : "No such events.");
    ui_list_end();
    if (picked >= 0) studio_seek(app, picked);
}

void past_drawer(studio *app, const mn_actor_view *actor, float height) {
    (void)actor;
    float width = floorf(0.58F * ui_room());
    ui_group("history");
    if (ui_button("Feelings", !app->past.activities, "Feelings and needs, from 0 to 1")) app->past.activities = false;
    ui_beside(0);
    if (ui_button("Scores", app->past.activities, "Each activity's score")) app->past.activities = true;
    ui_beside(0);
    if (ui_button("Check motion", false,
                  "Run it all again as `mien check --motion` does, and mark the findings in red"))
        app->past.checking = true;
    ui_beside(width + ui_em());
    ui_caption(UI_DIM, "Filter");
    ui_beside(0);
    (void)ui_field("filter", app->past.filter, sizeof app->past.filter, 0, false);
    chart(app, width, height - 1.8F * ui_em());
    ui_beside(0);
    event_log(app, height - 1.8F * ui_em());
}
