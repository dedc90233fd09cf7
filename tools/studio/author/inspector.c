/* Controls for any value, chosen by the content format's own table. So a new key needs nothing here. */
#include <string.h>

#include "base/text.h"
#include "studio/author/author.h"

/* A container that is larger, or further inside the subject, is shown as a link. */
enum { MOST_INLINE_ITEMS = 24, MOST_INLINE_DEPTH = 4 };

static const mn_format *format_at(studio *app, json_path path) {
    return path_format(author_file(app, &path)->merged, path);
}

float inspect_room(void) { return ui_room() - 1.5F * ui_em() - ui_spacing(); }

void inspect_label(studio *app, json_path path, const char *label) {
    const mn_format *format = format_at(app, path);
    ui_box box = ui_space(0.31F * ui_room(), 1.4F * ui_em());
    ui_write(box, UI_LEFT, 0, path_find(author_file(app, &path)->own, path) ? UI_TEXT : UI_DIM, label);
    if (ui_hovered()) ui_tip(brief_format("%s. %s", label, format && format->doc ? format->doc : "").text);
    ui_beside(0);
    author_group(path_head(path, path.count - 1));
}

void inspect_remover(studio *app, json_path path) {
    ui_beside(0);
    author_group(path);
    if (ui_wide_button("x", false, 1.5F * ui_em(), "Remove it")) author_remove(app, path);
}

static void number_control(studio *app, json_path path, const mn_format *form, double value, float width) {
    bool whole = form->kind == MN_FORMAT_INTEGER;
    if (ui_number(path_last(&path), &value, form->low, form->high, whole ? 0.1F : 0.005F * (1 + (float)fabs(value)),
                  width))
        author_set(app, path, "%f", whole ? round(value) : value);
}

static void text_control(studio *app, json_path path, const mn_format *form, const char *value, bool open_now) {
    const char *shown = !value ? "Pick..." : form->kind == MN_FORMAT_PATH ? file_name(value) : value;
    choices offered =
        form->kind == MN_FORMAT_KEYWORD ? (choices){.words = form->keywords} : choices_for_text(app, path);
    brief picked;
    bool pressed = ui_choice(path_last(&path), shown, inspect_room());
    if (pick_name(app, path_last(&path), pressed || open_now, &offered, &picked)) {
        author_set(app, path, "%s", picked.text);
        app->edit.pending = (json_path){0};
    }
}

static bool is_number(const mn_format *form) {
    return form && (form->kind == MN_FORMAT_NUMBER || form->kind == MN_FORMAT_INTEGER);
}
static bool is_text(const mn_format *form) {
    return form && (form->kind == MN_FORMAT_STRING || form->kind == MN_FORMAT_PATH);
}

static bool is_condition(const json_path *path) {
    return path->count > 1 && !strcmp(path_step(path, path->count - 2), "when");
}

static void add_numbers(studio *app, json_path path, const mn_format *format, const mn_format *form) {
    const mn_format *item = format_form(form->children, NULL);
    double numbers[4];
    size_t count = (size_t)fmin(fmax(form->low, 1), 4);
    for (size_t i = 0; i < count; i++)
        numbers[i] = i < format->default_count ? format->default_numbers[i]
                                               : fmin(fmax(count == 2 ? (double)i : 0, item->low), item->high);
    author_set_numbers(app, path, numbers, count);
}

/* Gives a new member or item its default, or else the plainest value that the format allows. A text must be picked. */
static void add_value(studio *app, json_path path) {
    const mn_format *format = format_at(app, path), *form = format_form(format, NULL);
    if (!form) return;
    const mn_format *item = form->kind == MN_FORMAT_LIST ? format_form(form->children, NULL) : NULL;
    if (is_text(form) || is_text(item)) {
        app->edit.pending = is_text(item) ? path_in(path, PATH_END) : path;
        app->edit.pending_is_new = true;
    } else if (is_condition(&path) && form->kind != MN_FORMAT_KEYWORD) {
        author_set(app, path, "['at_least', 0.5]");
    } else if (!strcmp(path_last(&path), "curve")) {
        author_set(app, path, "['linear', 'clamp', [0, 0], [1, 1]]");
    } else if (!strcmp(path_last(&path), "trigger") && form->kind == MN_FORMAT_OBJECT) {
        author_set(app, path, "{'size': [1, 1, 1]}");
    } else if (is_number(form)) {
        author_set(app, path, "%f",
                   format->default_count ? *format->default_numbers : fmin(fmax(form->low > 0, form->low), form->high));
    } else if (is_number(item)) {
        add_numbers(app, path, format, form);
    } else if (form->kind == MN_FORMAT_KEYWORD) {
        author_set(app, path, "%s", format->default_word ? format->default_word : *form->keywords);
    } else if (form->kind == MN_FORMAT_BOOL) {
        author_set(app, path, "%b", !format->default_count || *format->default_numbers == 0);
    } else {
        author_set(app, path, form->kind == MN_FORMAT_OBJECT || form->kind == MN_FORMAT_MAP ? "{}" : "[]");
    }
}

static void add_button(studio *app, json_path path, const mn_format *form) {
    author_group(path);
    if (form->kind == MN_FORMAT_LIST || form->kind == MN_FORMAT_TUPLE) {
        if (ui_button("+", false, "Add an item")) add_value(app, path_in(path, PATH_END));
        return;
    }
    bool open = form->kind == MN_FORMAT_MAP || form->others;
    choices offered = open ? choices_for_key(app, path) : (choices){.taken = author_get(app, path)};
    offered.members = form->kind == MN_FORMAT_OBJECT ? form : NULL;
    brief key;
    if (pick_button(app, "+", "Add a key", &offered, &key) && !mn_json_get(offered.taken, key.text))
        add_value(app, path_in(path, key.text));
}

static void pending_row(studio *app, json_path holder) {
    json_path path = app->edit.pending;
    if (path.count <= holder.count || !path_begins(&path, &holder) ||
        author_get(app, path_head(path, holder.count + 1)))
        return;
    const mn_format *form = format_form(format_at(app, path), NULL);
    const char *key = path_step(&path, holder.count);
    if (!form) return;
    inspect_label(app, path, strcmp(key, PATH_END) ? key : "new");
    bool open_now = app->edit.pending_is_new;
    app->edit.pending_is_new = false;
    text_control(app, path, form, NULL, open_now);
}

static void item_rows(studio *app, json_path path, const mn_json *value) {
    for (uint32_t i = 0; value && value->items && i < mn_json_count(value); i++) {
        const char *key = value->items[i].key;
        if (!path.count && (!strcmp(key, "mien") || !strcmp(key, "extends"))) continue;
        inspect_value(app, key ? path_in(path, key) : path_item(path, i),
                      key ? key : brief_format("%u", (unsigned)i + 1).text);
    }
    pending_row(app, path);
}

static const mn_format *container_form(studio *app, json_path path, const mn_json *value) {
    static const mn_json any_object = {.kind = MN_JSON_OBJECT};
    const mn_format *form = format_form(format_at(app, path), value ? value : &any_object);
    return form && form->kind >= MN_FORMAT_OBJECT && form->kind <= MN_FORMAT_TUPLE ? form : NULL;
}

void inspect_members(studio *app, json_path path) {
    const mn_json *value = author_get(app, path);
    const mn_format *form = container_form(app, path, value);
    if (!form && value) inspect_value(app, path, path_last(&path));
    if (!form) return;
    item_rows(app, path, value);
    add_button(app, path, form);
}

static bool is_short_numbers(const mn_json *value) {
    MN_JSON_EACH(item, value)
        if (item->kind != MN_JSON_NUMBER) return false;
    return value->kind == MN_JSON_ARRAY && value->count && value->count <= 4;
}

static void numbers_control(studio *app, json_path path, const mn_format *form, const mn_json *value) {
    float width = floorf((inspect_room() + ui_spacing()) / (float)value->count - ui_spacing());
    author_group(path);
    for (uint32_t i = 0; i < value->count; i++) {
        json_path item = path_item(path, i);
        const mn_format *number = format_form(format_inside(form, path_last(&item)), &value->items[i]);
        if (i) ui_beside(0);
        if (number) number_control(app, item, number, value->items[i].as.number, width);
    }
}

static void container_rows(studio *app, json_path path, const mn_json *value, const mn_format *form) {
    bool linked = value->count > MOST_INLINE_ITEMS || !app->edit.subject.count ||
                  path.count > app->edit.subject.count + MOST_INLINE_DEPTH;
    if (linked &&
        ui_choice(path_last(&path), brief_format("%u inside...", (unsigned)value->count).text, inspect_room()))
        author_choose(app, path);
    if (!linked) add_button(app, path, form);
    inspect_remover(app, path);
    if (linked) return;
    ui_indent(true);
    item_rows(app, path, value);
    ui_indent(false);
}

void inspect_value(studio *app, json_path path, const char *label) {
    const mn_json *value = author_get(app, path);
    const mn_format *form = format_form(format_at(app, path), value);
    if (!form || form->kind == MN_FORMAT_ANY) return;
    inspect_label(app, path, label);
    if (!value || (is_condition(&path) && value->kind == MN_JSON_ARRAY) || is_curve(value)) {
        if (is_curve(value))
            curve_editor(app, path, value);
        else if (value)
            condition_editor(app, path, value);
        else
            container_rows(app, path, &(mn_json){.kind = MN_JSON_OBJECT}, form);
        return;
    }
    if (value->kind == MN_JSON_NUMBER) {
        number_control(app, path, form, value->as.number, inspect_room());
    } else if (value->kind == MN_JSON_BOOL) {
        bool truth = mn_json_bool(value, false);
        if (ui_choice(path_last(&path), truth ? "yes" : "no", inspect_room())) author_set(app, path, "%b", !truth);
    } else if (value->kind == MN_JSON_STRING) {
        text_control(app, path, form, value->as.string, false);
    } else if (is_short_numbers(value)) {
        numbers_control(app, path, form, value);
    } else {
        container_rows(app, path, value, form);
        return;
    }
    inspect_remover(app, path);
}
