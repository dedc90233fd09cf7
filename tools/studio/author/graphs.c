/* A state machine or the story, drawn as a graph, with each exit's conditions as they stand. */
#include <string.h>

#include "studio/author/author.h"

typedef struct machine {
    studio *app;
    const mn_actor_view *actor;
    json_path path;              /* Of its states. */
    const mn_json *states, *any; /* The second is a graph's exits from any state. */
    int32_t graph;               /* -1 for the story. */
    int32_t live, chosen;        /* States, or -1. */
    double time;                 /* In the live state. */
    bool running;                /* The actor has these very states, so their indices are the file's. */
} machine;

static int32_t state_index(const machine *self, const char *name) {
    const mn_json *state = name ? mn_json_get(self->states, name) : NULL;
    return state ? (int32_t)(state - self->states->items) : -1;
}

static machine machine_of(studio *app, const mn_actor_view *actor) {
    json_path subject = app->edit.subject;
    bool story = author_is_in(app, PATH("director"));
    machine self = {app, actor, story ? path_head(subject, 2) : path_in(path_head(subject, 3), "states"), .graph = -1,
                    .live = -1};
    self.states = author_get(app, self.path);
    self.chosen = path_begins(&subject, &self.path) ? state_index(&self, path_step(&subject, self.path.count)) : -1;
    mn_director_view director;
    mn_machine_view running;
    const mn_names *graphs = mn_inspect_graphs(actor->body);
    /* A swap, or a file that does not load, leaves the actor with other content than the document's. */
    if (app->play->broken.code != MIEN_OK || !mn_inspect_as_cast(app->play->scene, app->role) || !self.states)
        return self;
    if (story && mn_inspect_director(actor->world, actor->id, &director)) {
        self.running = director.states->count == self.states->count;
        self.live = state_index(&self, director.state);
    } else if (!story && graphs && (self.graph = mn_names_find_text(graphs, path_step(&subject, 2))) >= 0) {
        self.running = mn_inspect_graph(actor->body, (uint32_t)self.graph).states->count == self.states->count;
        self.any = author_get(app, path_in(path_head(subject, 3), "exits"));
        if (!mn_inspect_machine(actor->world, actor->id, (uint32_t)self.graph, &running)) return self;
        self.live = (int32_t)running.state;
        self.time = running.time;
    }
    return self;
}

static bool condition_row(bool shown, bool met, const char *text) {
    if (shown) ui_text(met ? UI_GREEN : UI_RED, "%s: %s", met ? "met" : "not met", text);
    return met;
}

static bool number_row(bool shown, const mn_exit_condition_view *view) {
    brief wanted = !strcmp(view->kind, "at_least")  ? brief_format("at least %g", (double)view->low)
                   : !strcmp(view->kind, "at_most") ? brief_format("at most %g", (double)view->high)
                   : !strcmp(view->kind, "curve")   ? brief_format("by its curve")
                                                    : brief_format("%g to %g", (double)view->low, (double)view->high);
    if (!*view->kind) return condition_row(shown, view->passes, view->number);
    return condition_row(shown, view->passes,
                         brief_format("%s %s; it is %.2f", view->number, wanted.text, (double)view->value).text);
}

/* Whether all of an exit's conditions are met; if `shown`, a line for each. A `state` of -1 is any. */
static bool exit_is_open(const machine *self, int32_t state, uint32_t index, bool shown) {
    const mn_actor_view *actor = self->actor;
    mn_exit_condition_view view;
    mn_exit_view way;
    mn_exit_id id = {(uint32_t)self->graph, state, index};
    bool open = self->running, here = state < 0 || state == self->live;
    if (self->running && self->graph < 0 && index < mn_inspect_story_state(actor->mind, (uint32_t)state).exit_count)
        for (uint32_t i = 0; mn_inspect_story_condition(actor->world, actor->id, (uint32_t)state, index, i, &view); i++)
            open = number_row(shown, &view) && open;
    if (!self->running || self->graph < 0 || !mn_inspect_exit(actor->body, id, &way)) return open;
    for (uint32_t i = 0; i < way.condition_count; i++) {
        view = mn_inspect_exit_condition(actor->world, actor->id, id, i);
        open = number_row(shown, &view) && open;
    }
    if (way.after > 0)
        open =
            condition_row(shown, here && self->time >= way.after, brief_format("after %g s", way.after).text) && open;
    if (way.range)
        open = condition_row(shown,
                             here && mien_actor_event_value(actor->world, actor->id, mien_name_of(way.range)) > 0.5F,
                             brief_format("in the range %s", way.range).text) &&
               open;
    return open;
}

static json_path exits_path(const machine *self, int32_t state) {
    return path_in(state < 0 ? path_head(self->path, 3) : path_in(self->path, self->states->items[state].key), "exits");
}

/* A graph's exit that needs neither time nor a condition could close an endless cycle. */
static void add_exit(const machine *self, int32_t from, const char *to) {
    json_path exits = exits_path(self, from);
    author_set(self->app, path_in(exits, PATH_END),
               author_is_in(self->app, PATH("director")) ? "{'to': %s}" : "{'to': %s, 'after': 1}", to);
    author_choose(self->app, path_head(exits, exits.count - 1));
}

void story_add_state(studio *app, const char *name) {
    const mn_json *action = mn_json_at(author_get(app, PATH("director", "actions")), 0);
    author_set(app, PATH("director", "story", name), action ? "{'do': [%s]}" : "{'life': true}",
               action ? action->key : "");
}

static void add_state(const machine *self, const char *name) {
    if (state_index(self, name) < 0 && author_is_in(self->app, PATH("director")))
        story_add_state(self->app, name);
    else if (state_index(self, name) < 0)
        author_set(self->app, path_in(self->path, name), "{}");
    author_choose(self->app, path_in(self->path, name));
}

void graph_editor(studio *app, const mn_actor_view *actor) {
    machine self = machine_of(app, actor);
    json_path subject = app->edit.subject;
    if (!self.states) return;
    brief name;
    bool has_exits = self.chosen >= 0 || self.graph >= 0;
    if (pick_button(app, "Add a state...", NULL, &(choices){.typed = true}, &name)) add_state(&self, name.text);
    if (has_exits) ui_beside(0);
    if (has_exits && pick_button(app, "Add an exit...", "Pick where it leads. With no state chosen, it leaves any.",
                                 &(choices){.keys = self.states}, &name))
        add_exit(&self, self.chosen, name.text);
    if (self.graph >= 0 && self.live < 0 &&
        ui_button("Play this graph", false, "No layer is playing it. To start with it, make it a layer's `play`."))
        studio_do(app, "'play': %s", path_step(&subject, 2));
    const mn_json *exits = has_exits ? author_get(app, exits_path(&self, self.chosen)) : NULL;
    for (uint32_t i = 0; exits && i < mn_json_count(exits); i++) {
        ui_text(UI_TEXT, "To %s", mn_get_string(&exits->items[i], "to", ""));
        ui_indent(true);
        (void)exit_is_open(&self, self.chosen, i, true);
        ui_indent(false);
    }
    ui_gap();
    inspect_members(app, subject);
}

/* ---- The drawing. After the states comes a node for "any state", if that has exits. ---- */

typedef struct node {
    ui_box box;
    uint32_t column, row;
    bool placed;
} node;

static const mn_json *exits_of(const machine *self, uint32_t index) {
    return index < self->states->count ? mn_json_get(&self->states->items[index], "exits") : self->any;
}

/* Where an exit leads; one past the last is the state's `next`. -1 if there is none. */
static int32_t target_of(const machine *self, uint32_t index, uint32_t way) {
    const mn_json *exits = exits_of(self, index);
    const mn_json *to =
        way < mn_json_count(exits) ? &exits->items[way] : mn_json_get(mn_json_at(self->states, index), "next");
    return state_index(self, mn_json_string(to, mn_get_string(to, "to", NULL)));
}

/* Breadth first from the first state: a node's column is its distance. What is not reached starts again at the left. */
static void lay_out(const machine *self, node *nodes, uint32_t count, ui_box area) {
    uint32_t *queue = calloc(2 * (size_t)count, sizeof *queue), *heights = queue ? queue + count : NULL, end = 0,
             columns = 1;
    for (uint32_t seed = 0, at = 0; queue && seed < count; seed++) {
        if (!nodes[seed].placed) nodes[queue[end++] = seed] = (node){.row = heights[0]++, .placed = true};
        for (; at < end; at++)
            for (uint32_t way = 0; way <= mn_json_count(exits_of(self, queue[at])); way++) {
                int32_t to = target_of(self, queue[at], way);
                uint32_t column = nodes[queue[at]].column + 1;
                if (to < 0 || nodes[to].placed) continue;
                nodes[queue[end++] = (uint32_t)to] = (node){.column = column, .row = heights[column]++, .placed = true};
                columns = column + 1 > columns ? column + 1 : columns;
            }
    }
    float em = ui_em(), across = mn_max(area.width / (float)columns, 6.5F * em), width = mn_min(0.7F * across, 8 * em);
    for (node *each = nodes; queue && each < nodes + count; each++) {
        float rows = (float)heights[each->column], down = mn_max(area.height / rows, 2.2F * em);
        /* Lone nodes zigzag, so that an exit that skips a column is not hidden behind it. */
        float sway = rows == 1 && columns > 2 ? (each->column % 2 ? -0.25F : 0.2F) * area.height : 0;
        each->box = (ui_box){area.x + ((float)each->column + 0.5F) * across - width / 2,
                             area.y + ((float)each->row + 0.5F) * down - 0.85F * em + sway, width, 1.7F * em};
    }
    free(queue);
}

static ui_point middle_of(ui_box box) { return (ui_point){box.x + box.width / 2, box.y + box.height / 2}; }

/* It keeps to its right, so that an exit and the way back lie side by side. */
static void draw_arrow(ui_box from, ui_box to, uint32_t color, float thickness) {
    ui_point a = middle_of(from), b = middle_of(to);
    float length = hypotf(b.x - a.x, b.y - a.y), size = 0.28F * ui_em();
    if (length < 1) {
        ui_arc((ui_point){a.x, from.y}, 2.2F * size, 0, MN_PIF, color, thickness);
        return;
    }
    float x = (b.x - a.x) / length, y = (b.y - a.y) / length;
    float inside = mn_min(to.width / 2 / mn_max(fabsf(x), 1e-3F), to.height / 2 / mn_max(fabsf(y), 1e-3F)) + 2;
    ui_point tip = {b.x - x * inside - y * size, b.y - y * inside + x * size};
    ui_line((ui_point){a.x - y * size, a.y + x * size}, tip, color, thickness);
    for (int side = -1; side <= 1; side += 2)
        ui_line(tip, (ui_point){tip.x - (2 * x + (float)side * y) * size, tip.y - (2 * y - (float)side * x) * size},
                color, thickness);
}

static void draw_exits(const machine *self, const node *nodes, uint32_t index) {
    int32_t state = index < self->states->count ? (int32_t)index : -1;
    uint32_t count = mn_json_count(exits_of(self, index));
    bool live = self->live >= 0 && (state < 0 || state == self->live), lit = live || state == self->chosen;
    for (uint32_t way = 0; way <= count; way++) {
        int32_t to = target_of(self, index, way);
        uint32_t color = !lit                                    ? UI_GREY
                         : way == count                          ? UI_BLUE
                         : exit_is_open(self, state, way, false) ? UI_GREEN
                                                                 : UI_RED;
        if (to >= 0) draw_arrow(nodes[index].box, nodes[to].box, color, lit ? 2 : 1);
    }
}

/* `under` is the node at the pointer, or -1. */
static void take_touch(const machine *self, const node *nodes, uint32_t count, const ui_touch *touch, int32_t under) {
    author_state *state = &self->app->edit;
    int32_t states = (int32_t)self->states->count;
    if (touch->pressed) state->grip.part = under;
    int32_t from = state->grip.part < (int32_t)count ? state->grip.part : -1;
    if (touch->other_held || (touch->held && from < 0))
        state->pan = (ui_point){state->pan.x + touch->moved.x, state->pan.y + touch->moved.y};
    if (touch->held && from >= 0 && under != from) ui_line(middle_of(nodes[from].box), touch->pointer, UI_TEXT, 2);
    if (touch->released && from >= 0 && under >= 0 && under < states && under != from)
        add_exit(self, from < states ? from : -1, self->states->items[under].key);
    if (touch->clicked)
        author_choose(self->app, under >= 0 && under < states ? path_in(self->path, self->states->items[under].key)
                                                              : path_head(self->path, self->path.count > 2 ? 3 : 2));
}

void graph_drawer(studio *app, const mn_actor_view *actor, float height) {
    machine self = machine_of(app, actor);
    uint32_t count = mn_json_count(self.states) + (mn_json_count(self.any) > 0);
    node *nodes = count ? calloc(count, sizeof *nodes) : NULL;
    if (!nodes) return;
    ui_group("graph");
    ui_touch touch = ui_area("canvas", 0, height);
    ui_box area = touch.box, hint = {area.x, area.y + height - ui_em(), area.width, ui_em()};
    ui_write(hint, UI_RIGHT, 0, UI_DIM, "Drag between states to add an exit, and elsewhere to slide.");
    /* The first state stays within reach. */
    float slack = 7.5F * ui_em() * (float)count;
    app->edit.pan = (ui_point){mn_clamp(app->edit.pan.x, -slack, 0), mn_clamp(app->edit.pan.y, -slack, 0)};
    lay_out(&self, nodes, count,
            (ui_box){area.x + app->edit.pan.x, area.y + app->edit.pan.y, area.width, height - ui_em()});
    for (uint32_t i = 0; i < count; i++) draw_exits(&self, nodes, i);
    int32_t under = -1;
    ui_group("state");
    for (uint32_t i = 0; i < count; i++) {
        const char *name = i < self.states->count ? self.states->items[i].key : "(any state)";
        ui_fill(nodes[i].box, (int32_t)i == self.live ? 0x2E8562 : UI_WELL, 0.4F * ui_em());
        if ((int32_t)i == self.chosen) ui_outline(nodes[i].box, UI_TEXT, 0.4F * ui_em(), 2);
        ui_write(nodes[i].box, UI_MIDDLE, 0, UI_TEXT, name);
        ui_announce(name, nodes[i].box);
        if (ui_contains(nodes[i].box, touch.pointer)) under = (int32_t)i;
    }
    take_touch(&self, nodes, count, &touch, under);
    free(nodes);
}
