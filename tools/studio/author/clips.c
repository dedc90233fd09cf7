/* A clip's timeline: its ranges and events, which are added, dragged and deleted, and its trim. */
#include <stdio.h>
#include <string.h>

#include "model/model.h"
#include "studio/author/author.h"

enum { GRIP_START, GRIP_END, GRIP_BOTH, GRIP_NOTHING };
static const double shortest_range = 0.01;

typedef struct clip_editor {
    studio *app;
    const mn_actor_view *actor;
    const mn_clip *clip;
    json_path entry;
    double now; /* Where it is playing, or its start. */
} clip_editor;

static double thousandths(double time) { return round(time * 1000) / 1000; }
static bool is_point(const mn_range *range) { return range->start == range->end; }

static float time_x(ui_box box, double time, double length) {
    return box.x + box.width * (float)(time / fmax(length, 1e-6));
}
static double time_under(const ui_touch *touch, double length) {
    return length * (double)((touch->pointer.x - touch->box.x) / touch->box.width);
}

/* Content gives all the ranges of a name together. This writes them with `old`, if any, replaced by `fresh`, if any;
 * and then moved back by `shift` and cut to `length`. */
static void write_ranges(const clip_editor *self, const char *name, const mn_range *old, const mn_range *fresh,
                         double shift, double length) {
    const mn_clip *clip = self->clip;
    double *times = malloc(2 * ((size_t)clip->range_count + 1) * sizeof *times);
    for (int points = 0; times && points < 2; points++) {
        size_t count = 0;
        for (uint32_t i = 0; i <= clip->range_count; i++) {
            const mn_range *range = i == clip->range_count    ? (old ? NULL : fresh)
                                    : &clip->ranges[i] == old ? fresh
                                                              : &clip->ranges[i];
            if (!range || strcmp(range->name, name) || is_point(range) != points) continue;
            double start = fmax(range->start - shift, 0), end = fmin(range->end - shift, length);
            if (start > end || (start == end && !points)) continue;
            times[count++] = shift == 0 ? start : thousandths(start);
            if (!points) times[count++] = shift == 0 ? end : fmin(thousandths(end), length);
        }
        json_path path = path_in(path_in(self->entry, points ? "events" : "ranges"), name);
        if (!count)
            author_remove(self->app, path);
        else if (count == 1 && !mn_json_is(author_get(self->app, path), MN_JSON_ARRAY))
            author_set(self->app, path, "%f", *times);
        else
            author_set_numbers(self->app, path, times, count);
    }
    free(times);
}

static void choose_range(author_state *state, const mn_range *range) {
    (void)snprintf(state->range, sizeof state->range, "%s", range->name);
    state->range_start = range->start;
}

static const mn_range *chosen_range(const clip_editor *self) {
    for (const mn_range *range = self->clip->ranges; range < self->clip->ranges + self->clip->range_count; range++)
        if (!strcmp(range->name, self->app->edit.range) && fabs(range->start - self->app->edit.range_start) < 1e-4)
            return range;
    return NULL;
}

/* The free time around a moment, between the others of a name. */
static void room_around(const clip_editor *self, const char *name, const mn_range *except, double time,
                        double room[2]) {
    room[0] = ceil(self->clip->start * 1000) / 1000;
    room[1] = floor(self->clip->end * 1000) / 1000;
    for (const mn_range *other = self->clip->ranges; other < self->clip->ranges + self->clip->range_count; other++) {
        if (other == except || strcmp(other->name, name)) continue;
        if (other->start <= time) room[0] = fmax(room[0], thousandths(other->end + 0.002));
        if (other->start > time) room[1] = fmin(room[1], thousandths(other->start - 0.002));
    }
}

static void add_range(const clip_editor *self, const char *name, bool point) {
    double room[2];
    room_around(self, name, NULL, self->now, room);
    double width = point ? 0 : thousandths(fmin(self->clip->end / 4, room[1] - room[0]));
    double start = thousandths(fmax(room[0], fmin(self->now, room[1] - width)));
    mn_range fresh = {name, start, thousandths(start + width)};
    if (room[1] - room[0] < shortest_range) {
        studio_tell(self->app, "There is no room here for another \"%s\".", name);
        return;
    }
    write_ranges(self, name, NULL, &fresh, 0, INFINITY);
    choose_range(&self->app->edit, &fresh);
}

static void delete_range(const clip_editor *self, const mn_range *range) {
    uint32_t others = 0;
    for (uint32_t i = 0; i < self->clip->range_count; i++)
        others += &self->clip->ranges[i] != range && !strcmp(self->clip->ranges[i].name, range->name);
    if (!others &&
        !author_get(self->app, path_in(path_in(self->entry, is_point(range) ? "events" : "ranges"), range->name)))
        studio_tell(self->app,
                    "\"%s\" is a helper bone of the model. Content can move it, but only the model can lose it.",
                    range->name);
    else
        write_ranges(self, range->name, range, NULL, 0, INFINITY);
}

static void drag_range(const clip_editor *self, const mn_range *range, double time) {
    const author_grip *grip = &self->app->edit.grip;
    double room[2], by = time - grip->from, start = grip->values[0], end = grip->values[1];
    room_around(self, range->name, range, range->start, room);
    mn_range moved = *range;
    if (grip->part == GRIP_BOTH) by = fmax(room[0] - start, fmin(by, room[1] - end));
    if (grip->part != GRIP_END)
        moved.start =
            thousandths(grip->part == GRIP_BOTH ? start + by : fmax(room[0], fmin(start + by, end - shortest_range)));
    if (grip->part != GRIP_START)
        moved.end =
            thousandths(grip->part == GRIP_BOTH ? end + by : fmin(room[1], fmax(end + by, start + shortest_range)));
    write_ranges(self, range->name, range, &moved, 0, INFINITY);
    choose_range(&self->app->edit, &moved);
}

static ui_touch track(const char *name) {
    ui_write(ui_space(7 * ui_em(), 1.4F * ui_em()), UI_LEFT, 0, UI_TEXT, name);
    ui_beside(0);
    ui_touch touch = ui_area(name, -0.5F * ui_em(), 1.4F * ui_em());
    ui_fill(touch.box, UI_PANE, 3);
    return touch;
}

static void range_track(const clip_editor *self, const char *name) {
    author_state *state = &self->app->edit;
    const mn_clip *clip = self->clip;
    ui_touch touch = track(name);
    float near = 0.4F * ui_em(), x = touch.pointer.x;
    if (touch.pressed) state->grip.part = GRIP_NOTHING;
    for (const mn_range *range = clip->ranges; range < clip->ranges + clip->range_count; range++) {
        if (strcmp(range->name, name)) continue;
        float from = time_x(touch.box, range->start, clip->end), to = time_x(touch.box, range->end, clip->end);
        ui_box box = {from - 2, touch.box.y + 1, to - from + 4, touch.box.height - 2};
        ui_fill(box, ui_faded(is_point(range) ? UI_AMBER : UI_GREEN, 0.75F), 3);
        if (range == chosen_range(self)) ui_outline(box, UI_TEXT, 3, 2);
        if (!is_point(range))
            ui_write(box, UI_MIDDLE, 0, UI_TEXT, brief_format("%.2f to %.2f", range->start, range->end).text);
        if (!touch.pressed || x < from - near || x > to + near) continue;
        int part = is_point(range)                      ? GRIP_BOTH
                   : x > to - near && 2 * x > from + to ? GRIP_END
                   : x < from + near                    ? GRIP_START
                                                        : GRIP_BOTH;
        state->grip =
            (author_grip){.part = part, .from = time_under(&touch, clip->end), .values = {range->start, range->end}};
        choose_range(state, range);
    }
    if (touch.held && touch.moved.x != 0 && state->grip.part != GRIP_NOTHING && chosen_range(self))
        drag_range(self, chosen_range(self), time_under(&touch, clip->end));
}

/* The ranges that content gives are on the trimmed timeline, so they move with the trim, to stay on their frames. */
static void apply_trim(const clip_editor *self, const double trim[2], double old_start) {
    author_set_numbers(self->app, path_in(self->entry, "trim"), trim, 2);
    for (int points = 0; points < 2; points++)
        MN_JSON_EACH(named, author_get(self->app, path_in(self->entry, points ? "events" : "ranges")))
            write_ranges(self, named->key, NULL, NULL, trim[0] - old_start, floor((trim[1] - trim[0]) * 1000) / 1000);
}

/* It applies as the drag ends, since it may cut ranges short. */
static void trim_track(const clip_editor *self) {
    author_state *state = &self->app->edit;
    const mn_json *entry = author_get(self->app, self->entry), *given = mn_json_get(entry, "trim");
    const mien_model *model = self->actor->model;
    double trim[2] = {mn_json_number(mn_json_at(given, 0), 0), mn_json_number(mn_json_at(given, 1), self->clip->end)};
    int32_t source =
        mn_json_get(entry, "file") ? -1 : mn_model_find_clip(model, mn_get_string(entry, "clip", self->clip->name));
    double length = state->source_length = fmax(state->source_length, source >= 0 ? model->clips[source].end : trim[1]),
           old_start = trim[0];
    ui_touch touch = track("trim");
    ui_tip("Drag either end. This bar is the whole source; those below are what is left of it.");
    double time = floor(time_under(&touch, length) * 1000) / 1000;
    if (touch.pressed) state->grip.part = 2 * time > trim[0] + trim[1] ? GRIP_END : GRIP_START;
    if ((touch.held || touch.released) && state->grip.part == GRIP_START)
        trim[0] = fmax(0, fmin(time, trim[1] - shortest_range));
    if ((touch.held || touch.released) && state->grip.part == GRIP_END)
        trim[1] = fmin(floor(length * 1000) / 1000, fmax(time, trim[0] + shortest_range));
    if (touch.released)
        apply_trim(self, (const double[]){thousandths(trim[0]), floor(trim[1] * 1000 + 1e-6) / 1000}, old_start);
    float from = time_x(touch.box, trim[0], length), to = time_x(touch.box, trim[1], length);
    ui_box kept = {from, touch.box.y + 1, to - from, touch.box.height - 2};
    ui_fill(kept, ui_faded(UI_BLUE, 0.6F), 3);
    ui_write(kept, UI_MIDDLE, 0, UI_TEXT, brief_format("%.2f to %.2f of %.2f s", trim[0], trim[1], length).text);
}

static void time_track(const clip_editor *self) {
    ui_touch touch = track("time");
    ui_tip("Drag to see the clip at a moment. New ranges and events go there.");
    double time = fmax(self->clip->start, fmin(time_under(&touch, self->clip->end), self->clip->end));
    if (touch.pressed || (touch.held && touch.moved.x != 0)) {
        studio_do(self->app, "'play': %s, 'start': %f, 'speed': 0, 'fade': 0", self->clip->name,
                  floor(time * 1000) / 1000);
        studio_step(self->app);
    }
    ui_fill((ui_box){time_x(touch.box, self->now, self->clip->end) - 1.5F, touch.box.y, 3, touch.box.height}, UI_BLUE,
            1);
    ui_write(touch.box, UI_RIGHT, 0, UI_DIM, brief_format("%.2f of %.2f s ", self->now, self->clip->end).text);
}

static void clip_buttons(const clip_editor *self) {
    static const char *const usual[] = {"loop", "warp", NULL};
    studio *app = self->app;
    brief name;
    if (ui_button("Play", false, "Loop it on the actor")) {
        studio_do(app, "'play': %s", self->clip->name);
        app->paused = false;
    }
    ui_beside(0);
    if (pick_button(app, "Add a range...", NULL, &(choices){.words = usual, .typed = true}, &name))
        add_range(self, name.text, false);
    ui_beside(0);
    if (pick_button(app, "Add an event...", NULL, &(choices){.typed = true}, &name)) add_range(self, name.text, true);
    const mn_range *chosen = chosen_range(self);
    if (!chosen) return;
    ui_beside(0);
    if (ui_button("Delete", false, "The range or event that is outlined")) delete_range(self, chosen);
    ui_beside(0);
    ui_caption(UI_DIM, "%s at %.3f s", chosen->name, chosen->start);
}

/* Tracks are in the order of their names, so that none moves as it is dragged. */
static const char *next_name(const mn_clip *clip, const char *after) {
    const char *next = NULL;
    for (const mn_range *range = clip->ranges; range < clip->ranges + clip->range_count; range++)
        if ((!after || strcmp(range->name, after) > 0) && (!next || strcmp(range->name, next) < 0)) next = range->name;
    return next;
}

void clip_drawer(studio *app, const mn_actor_view *actor, float height) {
    mn_motion_view motion;
    int32_t index = mn_inspect_motion(actor->body, &motion)
                        ? mn_names_find_text(motion.clips, path_step(&app->edit.subject, 2))
                        : -1;
    if (index < 0) return;
    const mn_clip *clip = mn_inspect_clip(actor->body, (uint32_t)index);
    mn_weighted_clip_view lead = mn_inspect_layer(actor->world, actor->id, motion.main_layer).lead;
    clip_editor self = {app, actor, clip, path_head(app->edit.subject, 3), lead.clip == clip ? lead.time : clip->start};
    ui_group("clip");
    clip_buttons(&self);
    ui_list_begin("tracks", height - 1.8F * ui_em());
    trim_track(&self);
    time_track(&self);
    ui_group("range");
    for (const char *name = next_name(clip, NULL); name; name = next_name(clip, name)) range_track(&self, name);
    ui_list_end();
}
