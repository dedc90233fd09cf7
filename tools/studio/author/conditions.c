/* A condition as a bar whose bounds are dragged, and a curve whose points are. */
#include <string.h>

#include "studio/author/author.h"

static const char *const interpolations[] = {"linear", "monotone", "spline", "cubic", "step", "halfstep", NULL};
enum { FIRST_POINT = 2, CURVE_SAMPLES = 80 };

bool is_curve(const mn_json *value) {
    return mn_json_is(value, MN_JSON_ARRAY) && mn_json_is(mn_json_at(value, 0), MN_JSON_STRING) &&
           mn_json_is(mn_json_at(value, 1), MN_JSON_STRING) &&
           mn_json_is(mn_json_at(value, FIRST_POINT), MN_JSON_ARRAY);
}

static double item_number(const mn_json *list, uint32_t index) { return mn_json_number(mn_json_at(list, index), 0); }
static double hundredths(double value) { return round(value * 100) / 100; }

/* The number that a condition is on, if the actor has it as a feeling; else -1. */
static float feeling_now(studio *app, const char *name) {
    mn_actor_view actor = studio_actor(app);
    return mn_names_find_text(mn_inspect_list(actor.mind, MIEN_LIST_FEELINGS), name) < 0
               ? -1
               : mien_actor_feeling(actor.world, actor.id, mien_name_of(name));
}

static void kind_menu(studio *app, json_path path, const mn_json *value) {
    static const char *const kinds[] = {"at_least", "at_most", "between", "exactly", "curve", NULL};
    const char *kind = mn_json_string(mn_json_at(value, 0), "");
    double bound = item_number(value, 1);
    brief picked;
    author_group(path);
    if (pick_name(app, "kind", ui_choice("kind", kind, inspect_room()), &(choices){.words = kinds}, &picked) &&
        strcmp(picked.text, kind)) {
        if (!strcmp(picked.text, "curve"))
            author_set(app, path, "['monotone', 'clamp', [0, 0], [1, 1]]");
        else
            author_set(app, path, strcmp(picked.text, "between") ? "[%s, %f]" : "[%s, %f, %f]", picked.text, bound,
                       bound < 1 ? 1 : 2 * bound);
    }
    inspect_remover(app, path);
}

/* Other numbers than feelings have no range to draw a bar over. */
static void bound_fields(studio *app, json_path path, const mn_json *value) {
    float width = floorf((ui_room() + ui_spacing()) / (float)(value->count - 1) - ui_spacing());
    for (uint32_t i = 1; i < value->count; i++) {
        double bound = item_number(value, i);
        if (i > 1) ui_beside(0);
        if (ui_number(i > 1 ? "high" : "bound", &bound, -1e9, 1e9, 0.01F, width))
            author_set(app, path_item(path, i), "%f", bound);
    }
}

void condition_editor(studio *app, json_path path, const mn_json *value) {
    kind_menu(app, path, value);
    float now = feeling_now(app, path_last(&path)), em = ui_em();
    if (now < 0) {
        bound_fields(app, path, value);
        return;
    }
    const char *kind = mn_json_string(mn_json_at(value, 0), "");
    double first = item_number(value, 1), last = item_number(value, value->count - 1);
    float low = strcmp(kind, "at_most") ? (float)first : 0, high = strcmp(kind, "at_least") ? (float)last : 1;
    ui_touch touch = ui_area("bounds", 0, 1.5F * em);
    ui_box box = touch.box;
    double under = hundredths((double)mn_saturate((touch.pointer.x - box.x) / box.width));
    if (touch.pressed) app->edit.grip.part = value->count > 2 && 2 * under > first + last ? 2 : 1;
    if (touch.held && value->count > 2) under = app->edit.grip.part == 1 ? fmin(under, last) : fmax(under, first);
    if (touch.held) author_set(app, path_item(path, (uint32_t)app->edit.grip.part), "%f", under);
    float slack = low == high ? 0.005F : 0;
    bool passes = now >= low - slack && now <= high + slack;
    ui_fill(box, UI_BAR, 3);
    ui_fill((ui_box){box.x + low * box.width, box.y, (high - low) * box.width, box.height},
            ui_faded(passes ? UI_GREEN : UI_GREY, 0.6F), 3);
    for (uint32_t i = 1; i < value->count; i++)
        ui_fill((ui_box){box.x + (float)item_number(value, i) * (box.width - 0.3F * em), box.y, 0.3F * em, box.height},
                UI_BLUE, 2);
    ui_disc((ui_point){box.x + now * box.width, box.y + box.height}, 0.22F * em, UI_TEXT);
    brief bounds = value->count > 2 ? brief_format("%g to %g", first, last) : brief_format("%g", first);
    ui_write(box, UI_MIDDLE, 0, UI_TEXT, brief_format("%s; now %.2f", bounds.text, (double)now).text);
}

typedef struct curve_frame {
    ui_box box;
    float low[2], high[2];
} curve_frame;

static ui_point curve_place(const curve_frame *self, double x, double y) {
    return (ui_point){self->box.x + self->box.width * ((float)x - self->low[0]) / (self->high[0] - self->low[0]),
                      self->box.y + self->box.height * (self->high[1] - (float)y) / (self->high[1] - self->low[1])};
}

static void curve_line(const curve_frame *frame, const mn_json *value) {
    mn_writer text = {0};
    mien_curve *curve = NULL;
    mn_write_json(&text, NULL, value);
    if (!text.failed) (void)mien_curve_parse(text.text, NULL, &curve, NULL);
    mn_writer_release(&text);
    ui_point last = {0, 0};
    for (int i = 0; curve && i <= CURVE_SAMPLES; i++) {
        double x = mn_lerp(frame->low[0], frame->high[0], (float)i / CURVE_SAMPLES);
        ui_point next = curve_place(frame, x, mn_clamp((float)mien_curve_at(curve, x), frame->low[1], frame->high[1]));
        if (i) ui_line(last, next, UI_PURPLE, 0.12F * ui_em());
        last = next;
    }
    mien_curve_destroy(curve);
}

static bool has_point_at(const mn_json *value, double x, uint32_t except) {
    for (uint32_t i = FIRST_POINT; i < value->count; i++)
        if (i != except && item_number(&value->items[i], 0) == x) return true;
    return false;
}

/* `nearest` is the point under the pointer, or 0. A press elsewhere adds a point, which the same drag then moves. */
static void curve_drag(studio *app, json_path path, const mn_json *value, const ui_touch *touch,
                       const curve_frame *frame, uint32_t nearest) {
    author_grip *grip = &app->edit.grip;
    float across = (touch->pointer.x - frame->box.x) / frame->box.width,
          down = (touch->pointer.y - frame->box.y) / frame->box.height;
    double at[2] = {hundredths(mn_lerp(frame->low[0], frame->high[0], across)),
                    hundredths(mn_lerp(frame->high[1], frame->low[1], down))};
    if (touch->pressed) {
        grip->part = (int)(nearest ? nearest : value->count);
        memcpy(grip->low, frame->low, sizeof grip->low);
        memcpy(grip->high, frame->high, sizeof grip->high);
    }
    uint32_t held = (uint32_t)grip->part;
    if (touch->other_pressed && nearest && value->count > FIRST_POINT + 1) author_remove(app, path_item(path, nearest));
    if (!touch->held || has_point_at(value, at[0], held)) return;
    if (touch->pressed && !nearest) author_set_numbers(app, path_in(path, PATH_END), at, 2);
    if (held < value->count && (touch->moved.x != 0 || touch->moved.y != 0))
        author_set_numbers(app, path_item(path, held), at, 2);
}

void curve_editor(studio *app, json_path path, const mn_json *value) {
    float em = ui_em();
    brief picked;
    author_group(path);
    if (pick_name(app, "kind", ui_choice("kind", value->items[0].as.string, inspect_room()),
                  &(choices){.words = interpolations}, &picked))
        author_set(app, path_item(path, 0), "%s", picked.text);
    inspect_remover(app, path);
    ui_touch touch = ui_area("points", 0, 7 * em);
    ui_tip("Drag a point. Click to add one, and right-click one to remove it.");
    curve_frame frame = {
        {touch.box.x + 0.6F * em, touch.box.y + 0.6F * em, touch.box.width - 1.2F * em, touch.box.height - 1.2F * em},
        {0, 0},
        {1, 1}};
    for (uint32_t i = FIRST_POINT; i < value->count; i++)
        for (uint32_t axis = 0; axis < 2; axis++) {
            frame.low[axis] = mn_min(frame.low[axis], (float)item_number(&value->items[i], axis));
            frame.high[axis] = mn_max(frame.high[axis], (float)item_number(&value->items[i], axis));
        }
    if (touch.held && !touch.pressed) {
        memcpy(frame.low, app->edit.grip.low, sizeof frame.low);
        memcpy(frame.high, app->edit.grip.high, sizeof frame.high);
    }
    ui_fill(touch.box, UI_BAR, 0.25F * em);
    ui_outline(frame.box, UI_WELL, 0, 1);
    curve_line(&frame, value);
    uint32_t nearest = 0;
    for (uint32_t i = FIRST_POINT; i < value->count; i++) {
        double x = item_number(&value->items[i], 0), y = item_number(&value->items[i], 1);
        ui_point at = curve_place(&frame, x, y);
        if (touch.hovered && hypotf(at.x - touch.pointer.x, at.y - touch.pointer.y) < 0.6F * em) nearest = i;
        ui_disc(at, 0.3F * em, nearest == i ? UI_TEXT : UI_BLUE);
        if (nearest == i)
            ui_write((ui_box){frame.box.x + 2, frame.box.y, frame.box.width, 1.2F * em}, UI_LEFT, 0, UI_TEXT,
                     brief_format("%g gives %g", x, y).text);
    }
    curve_drag(app, path, value, &touch, &frame, nearest);
}
