/* Small things that several panels use. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "studio/panels/panels.h"

brief brief_format(const char *format, ...) {
    brief made;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

bool text_mentions(const char *text, const char *part) {
    size_t length = strlen(part);
    while (*text && strncasecmp(text, part, length)) text++;
    return *text || !length;
}

const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool level_meter(const char *label, float value, uint32_t color) {
    return ui_meter(label, brief_format("%.2f", (double)value).text, 0, value, color, 0);
}

int32_t name_menu(const char *label, const mn_names *names, int32_t chosen, const char *tip) {
    int32_t picked = -1;
    if (!ui_menu_begin(tip, ui_button(label, false, tip))) return picked;
    ui_group("menu");
    for (uint32_t i = 0; i < names->count; i++)
        if (ui_row(names->texts[i], UI_TEXT, (int32_t)i == chosen)) picked = (int32_t)i;
    ui_popup_end(picked >= 0);
    return picked;
}

int32_t name_grid(const mn_names *names, int32_t lit, brief (*tip)(const void *user, uint32_t index),
                  const void *user) {
    float widest = 3 * ui_em(), gap = ui_spacing();
    for (uint32_t i = 0; i < names->count; i++) widest = mn_max(widest, ui_text_width(names->texts[i]));
    float columns = mn_max(floorf((ui_room() + gap) / (widest + 0.5F * ui_em() + gap)), 1),
          width = floorf((ui_room() + gap) / columns - gap);
    int32_t pressed = -1;
    for (uint32_t i = 0; i < names->count; i++) {
        if (i % (uint32_t)columns) ui_beside(0);
        if (ui_wide_button(names->texts[i], (int32_t)i == lit, width, NULL)) pressed = (int32_t)i;
        if (ui_hovered()) ui_tip(tip(user, i).text);
    }
    return pressed;
}
