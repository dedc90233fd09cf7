/* The studio's widgets: Dear ImGui behind a C interface, since the panels read the library's C insides.
 * Positions are window pixels, and colours 0xRRGGBB with transparency in the top byte. */
#ifndef STUDIO_UI_H
#define STUDIO_UI_H

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define UI_PRINTF(index) __attribute__((format(printf, index, (index) + 1)))

enum {
    UI_TEXT = 0xE8EAF0,
    UI_DIM = 0x9AA1B2,
    UI_PANE = 0x20232C,
    UI_BAR = 0x181A21,
    UI_WELL = 0x30343F,
    UI_BLUE = 0x4F8FE8,
    UI_GREEN = 0x4DB88A,
    UI_AMBER = 0xE8A94A,
    UI_RED = 0xF0706A,
    UI_PURPLE = 0xA583E8,
    UI_GREY = 0x596075
};

static inline uint32_t ui_faded(uint32_t color, float opacity) {
    return (color & 0xFFFFFF) | (uint32_t)((1 - opacity) * 255) << 24;
}

typedef struct ui_point {
    float x, y;
} ui_point;

typedef struct ui_box {
    float x, y, width, height;
} ui_box;

static inline bool ui_contains(ui_box box, ui_point point) {
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.width && point.y < box.y + box.height;
}

/* ---- The frame ---- */

void ui_open(SDL_Window *window, SDL_GLContext context);
void ui_close(void);
void ui_event(const SDL_Event *event);
/* Returns the window's box. */
ui_box ui_begin_frame(void);
void ui_end_frame(void);
/* The height of text, which follows the window's size. */
float ui_em(void);
/* A text field or a popup has the keyboard. */
bool ui_has_keys(void);
/* Where the widgets saw the pointer in this frame, and whether its left button was down. */
ui_point ui_pointer(bool *down);

/* Hears of each control that can be seen, as "group/label". */
typedef void ui_listener(void *user, const char *name, ui_box box);
void ui_listen(ui_listener *listener, void *user);
/* Tells it of a control that is no widget. */
void ui_announce(const char *label, ui_box box);

/* ---- Layout ---- */

typedef enum ui_pane_kind { UI_PANE_SIDE, UI_PANE_BAR, UI_PANE_BARE } ui_pane_kind;

void ui_pane_begin(const char *name, ui_box box, ui_pane_kind kind);
void ui_pane_end(void);
/* Floats over a part of another pane, with its `pivot` (0 to 1) at `at`, and is as tall as its contents. A `width` of 0
 * follows them too. */
void ui_card_begin(const char *name, ui_point at, ui_point pivot, float width, uint32_t color);
void ui_card_end(void);
/* Draw its contents, and end it, only if it is open. A dialog is modal and in the middle. */
bool ui_menu_begin(const char *name, bool open_now);
bool ui_dialog_begin(const char *title, bool open_now, float width);
void ui_popup_end(bool close);
void ui_list_begin(const char *name, float height);
void ui_list_end(void);

/* A heading that folds; true if it is open. It names the group of the controls that follow. */
bool ui_section(const char *title, const char *tip);
void ui_group(const char *name);
const char *ui_group_name(void); /* Good until the group changes. */
void ui_indent(bool inward);
/* Puts the next widget beside the last; at `x` from the pane's left edge, if that is above 0. */
void ui_beside(float x);
/* The same for a button of that label, unless it would not fit. */
void ui_flow(const char *label);
void ui_gap(void);
/* Scrolls the pane to its end, once it has grown. */
void ui_reveal_end(void);
ui_box ui_space(float width, float height);
float ui_room(void);    /* What is left of the row. */
float ui_spacing(void); /* Between neighbours in a row. */

/* ---- Widgets. A tip may be NULL. Each returns whether the user worked it. ---- */

void ui_text(uint32_t color, const char *format, ...) UI_PRINTF(2);    /* Wraps. */
void ui_caption(uint32_t color, const char *format, ...) UI_PRINTF(2); /* One line, in a row of buttons. */
void ui_title(const char *text);
void ui_tip(const char *tip);
bool ui_hovered(void); /* The pointer has rested on the last widget. */
bool ui_pointed(void); /* It is on it. */

bool ui_button(const char *label, bool lit, const char *tip);
bool ui_wide_button(const char *label, bool lit, float width, const char *tip);
bool ui_row(const char *label, uint32_t color, bool chosen);
bool ui_check(const char *label, bool checked, const char *tip);
/* The label is inside it. A `width` of 0 takes the rest of the row, and one below 0 leaves that much. */
bool ui_slider(const char *label, float *value, float low, float high, float width, const char *tip);
/* A button that shows a value rather than its name. */
bool ui_choice(const char *name, const char *shown, float width);
/* It is dragged, by `speed` a pixel, or typed. */
bool ui_number(const char *name, double *value, double low, double high, float speed, float width);
/* True at Enter. */
bool ui_field(const char *name, char *text, size_t capacity, float width, bool focus);
/* A bar from `from` to `to`, both 0 to 1, with text at each end. A `width` of 0 takes the rest of the row. */
bool ui_meter(const char *label, const char *reading, float from, float to, uint32_t color, float width);
/* From the top of one meter to the top of the next. */
float ui_meter_pitch(void);

typedef struct ui_touch {
    ui_box box;
    ui_point pointer, moved;
    float wheel;
    bool hovered;
    bool held, other_held;       /* The left button; the right or middle one. */
    bool pressed, other_pressed; /* That button went down. */
    bool released;               /* The left button came up, anywhere. */
    bool clicked;                /* The left button came up where it went down. */
} ui_touch;

/* Room to paint in. A `width` of 0 takes the rest of the row. */
ui_touch ui_area(const char *name, float width, float height);

/* ---- Painting, in the current pane or on a screen ---- */

typedef enum ui_align { UI_LEFT, UI_MIDDLE, UI_RIGHT } ui_align;

void ui_fill(ui_box box, uint32_t color, float rounding);
void ui_outline(ui_box box, uint32_t color, float rounding, float thickness);
void ui_line(ui_point from, ui_point to, uint32_t color, float thickness);
void ui_disc(ui_point center, float radius, uint32_t color);
/* Radians, anticlockwise from the right. */
void ui_arc(ui_point center, float radius, float from, float to, uint32_t color, float thickness);
/* In the middle of the box's height, and shortened to fit its width. A `size` of 0 is the text's own. */
void ui_write(ui_box box, ui_align align, float size, uint32_t color, const char *text);
float ui_text_width(const char *text);
/* A texture whose first row is the bottom. */
void ui_picture(ui_box box, unsigned texture);

/* Between these, painting goes to the bound framebuffer, with its first row as the top. */
void ui_screen_begin(int width, int height);
void ui_screen_end(void);

#ifdef __cplusplus
}
#endif

#endif
