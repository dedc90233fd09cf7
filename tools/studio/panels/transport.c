/* Pause, step, slow motion, the scrubber, and the status line. */
#include "studio/panels/panels.h"

typedef struct ruler {
    ui_box box;
    float steps;
} ruler;

static float ruler_x(const ruler *self, double step) {
    return self->box.x + self->box.width * (float)step / self->steps;
}

static void draw_seconds(const ruler *self) {
    static const float spans[] = {1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600};
    float em = ui_em(), seconds = self->steps / SESSION_RATE;
    size_t span = 0;
    while (span + 1 < MN_COUNT(spans) && self->box.width * spans[span] / seconds < 4.5F * em) span++;
    for (int i = 0; (float)i * spans[span] < seconds; i++) {
        float at = (float)i * spans[span], x = ruler_x(self, at * SESSION_RATE),
              room = self->box.x + self->box.width - x - 0.3F * em;
        brief label = brief_format("%.0f s", (double)at);
        ui_line((ui_point){x, self->box.y}, (ui_point){x, self->box.y + em}, UI_GREY, 1);
        if (room > ui_text_width(label.text))
            ui_write((ui_box){x + 0.3F * em, self->box.y, room, 1.15F * em}, UI_LEFT, 0, UI_DIM, label.text);
    }
}

/* Marks that fall on one pixel are drawn once. True if the pointer is on it. */
static bool draw_mark(const ruler *self, const ui_touch *touch, double step, int row, uint32_t color, float *last) {
    float x = roundf(ruler_x(self, step)), height = 0.36F * ui_em();
    if (x != *last)
        ui_fill((ui_box){x - 1, self->box.y + self->box.height - (float)(3 - row) * height, 3, height - 1}, color, 0);
    *last = x;
    return touch->hovered && fabsf(touch->pointer.x - x) <= 3;
}

brief event_text(const session_event *event) {
    static const char *const kinds[] = {"range", "one-off",  "prop",   "story", "action",  "check", "sound", "trigger",
                                        "walk",  "activity", "reflex", "state", "gesture", "carry", "air"};
    static const char *const edges[] = {"start", "end", "cancelled", "hold", "passed", "failed"};
    return brief_format("%s %s: %s%s%s", kinds[event->kind], event->text, edges[event->edge],
                        event->failure ? ", as " : "", event->failure ? mien_failure_text(event->failure) : "");
}

/* Returns what the marks under the pointer stand for. */
static brief draw_marks(const studio *app, const ruler *self, const ui_touch *touch) {
    const session *play = app->play;
    brief cues = {""}, events = {""}, edits = {""};
    float last = -1;
    for (uint32_t i = 0; i < mn_inspect_scene(play->scene).cue_count; i++) {
        mn_cue_view cue = mn_inspect_cue(play->scene, i);
        if (!cue.added && cue.role == (int32_t)app->role &&
            draw_mark(self, touch, cue.time * SESSION_RATE, 0, UI_PURPLE, &last))
            cues = brief_format("%.200s%s%s", cues.text, *cues.text ? ", " : "\nThe scene: ", cue.verb);
    }
    last = -1;
    for (size_t i = 0; i < play->events.count; i++) {
        const session_event *event = (const session_event *)play->events.items + i;
        if (event->role == app->role && draw_mark(self, touch, event->step, 1, UI_GREEN, &last))
            events = brief_format("%.150s\n%s", events.text, event_text(event).text);
    }
    last = -1;
    for (size_t i = 0; i < play->entries.count; i++) {
        const session_entry *entry = (const session_entry *)play->entries.items + i;
        if (draw_mark(self, touch, entry->step, 2, UI_AMBER, &last)) edits = brief_format("\nYou: %s", entry->text);
    }
    last = -1;
    for (size_t i = 0; i < play->findings.count; i++) {
        const session_finding *finding = (const session_finding *)play->findings.items + i;
        if (finding->role == app->role && draw_mark(self, touch, finding->step, -1, UI_RED, &last))
            events = brief_format("\n%s%.120s", finding->text, events.text);
    }
    return brief_format("%s%s%s", cues.text, events.text, edits.text);
}

static void scrubber(studio *app) {
    ui_touch touch = ui_area("timeline", 0, 2.3F * ui_em());
    /* It grows by leaps, so that marks stay still between them. */
    double steps = fmin(fmax(mien_scene_duration(app->play->scene), 10), 3600) * SESSION_RATE;
    while (steps < app->play->end) steps *= 1.5;
    ruler line = {touch.box, floorf((float)steps)};
    float under = roundf(line.steps * mn_saturate((touch.pointer.x - line.box.x) / line.box.width));
    if (touch.held) studio_seek(app, (int64_t)under);

    ui_box played = line.box;
    played.width = ruler_x(&line, app->play->end) - played.x;
    ui_fill(line.box, UI_PANE, 0);
    ui_fill(played, UI_WELL, 0);
    draw_seconds(&line);
    brief marked = draw_marks(app, &line, &touch);
    float x = ruler_x(&line, app->play->step);
    ui_fill((ui_box){x - 1.5F, line.box.y - 2, 3, line.box.height + 4}, UI_BLUE, 1);
    ui_disc((ui_point){x, line.box.y}, 0.3F * ui_em(), UI_BLUE);
    ui_tip(brief_format("%.2f s%s", (double)under / SESSION_RATE,
                        *marked.text ? marked.text : ": drag to go back or ahead")
               .text);
}

static void transport_buttons(studio *app) {
    static const float speeds[] = {0.1F, 0.25F, 1, 2};
    if (ui_button("Start", false, "Back to time 0 (Home)")) studio_seek(app, 0);
    ui_beside(0);
    if (ui_button("<", false, "One step back (Left; with Shift, a second)"))
        studio_seek(app, (int64_t)app->play->step - 1);
    ui_beside(0);
    if (ui_wide_button(app->paused ? "Play" : "Pause", app->paused, 4.5F * ui_em(), "Space"))
        app->paused = !app->paused;
    ui_beside(0);
    if (ui_button(">", false, "One step on (Right; with Shift, a second)"))
        studio_seek(app, (int64_t)app->play->step + 1);
    ui_beside(0);
    ui_gap();
    for (size_t i = 0; i < MN_COUNT(speeds); i++) {
        ui_beside(0);
        if (ui_button(brief_format("%gx", (double)speeds[i]).text, app->speed == speeds[i],
                      "How fast time runs. The steps stay the same."))
            app->speed = speeds[i];
    }
}

static void warning_menu(const studio *app) {
    const render_list *warnings = &app->play->warnings;
    if (!warnings->count) return;
    ui_beside(0);
    brief label = brief_format("%zu warning%s", warnings->count, warnings->count == 1 ? "" : "s");
    if (!ui_dialog_begin("Warnings", ui_button(label.text, false, "What loaded, but looks wrong"), 44 * ui_em()))
        return;
    ui_list_begin("warnings", 18 * ui_em());
    for (size_t i = 0; i < warnings->count; i++) problem_text((const mien_error *)warnings->items + i, UI_AMBER);
    ui_list_end();
    ui_popup_end(ui_button("Close", false, NULL));
}

static void status_line(const studio *app) {
    const session *play = app->play;
    bool noticed = app->clock < app->notice_until;
    const char *text = noticed                  ? app->notice
                       : play->step < play->end ? "Rewound. Play repeats what you did; a new change replaces it."
                                                : "Save a content file or a model, and it reloads here.";
    /* Hashing a crowd takes time, and a running hash cannot be read anyway. */
    brief clock = brief_format("%.2f s", (double)play->step / SESSION_RATE);
    if (app->paused)
        clock = brief_format("hash %016llx    %s", (unsigned long long)mien_world_hash(mien_scene_world(play->scene)),
                             clock.text);
    ui_beside(0);
    ui_box box = ui_area("status", 0, 1.4F * ui_em()).box;
    ui_tip(noticed ? text : NULL);
    ui_write(box, UI_RIGHT, 0, UI_TEXT, clock.text);
    box.x += 0.7F * ui_em();
    box.width -= ui_text_width(clock.text) + 2 * ui_em();
    ui_write(box, UI_LEFT, 0, noticed ? UI_GREEN : UI_DIM, text);
}

void transport_panel(studio *app) {
    scrubber(app);
    transport_buttons(app);
    ui_beside(0);
    if (ui_button("History", app->past.open, "Feelings and scores over time, events, and the motion check (F5)"))
        app->past.open = !app->past.open;
    warning_menu(app);
    status_line(app);
}
