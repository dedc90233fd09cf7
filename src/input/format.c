#include "content/format.h"
#include "input/controls.h"

/* clang-format off */
const char *const mn_bindable_controls[] = {
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w",
    "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket", "right_bracket", "backslash",
    "iso_hash", "semicolon", "apostrophe", "grave", "comma", "period", "slash", "caps_lock",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end", "page_down",
    "right", "left", "down", "up",
    "num_lock", "keypad_divide", "keypad_multiply", "keypad_minus", "keypad_plus", "keypad_enter",
    "keypad_1", "keypad_2", "keypad_3", "keypad_4", "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9",
    "keypad_0", "keypad_period", "iso_backslash",

    "left_ctrl", "left_shift", "left_alt", "left_super", "right_ctrl", "right_shift", "right_alt", "right_super",

    "mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward", "wheel_up", "wheel_down",
    "pad_south", "pad_east", "pad_west", "pad_north", "pad_back", "pad_guide", "pad_start",
    "pad_left_stick", "pad_right_stick", "pad_left_shoulder", "pad_right_shoulder",
    "pad_up", "pad_down", "pad_left", "pad_right", "pad_left_trigger", "pad_right_trigger",

    "pad_left_x-", "pad_left_x+", "pad_left_y-", "pad_left_y+",
    "pad_right_x-", "pad_right_x+", "pad_right_y-", "pad_right_y+",
    NULL};

const char *const mn_axis_names[MN_AXES] = {"pad_left_x", "pad_left_y", "pad_right_x", "pad_right_y"};

_Static_assert(sizeof mn_bindable_controls / sizeof *mn_bindable_controls == MN_BINDABLE_CONTROLS + 1,
               "controls.h counts these");

#define INPUT_CONTROL \
    {.doc = "A key, a button, or one way of a stick.", .kind = MN_FORMAT_KEYWORD, .keywords = mn_bindable_controls}

const mn_format mn_format_input = MN_OBJECT(NULL, "Keys, buttons and axes, bound to commands.",
    MN_MAP("commands", "Each command, with the control or controls that give it.",
        MN_EITHER(NULL, NULL, INPUT_CONTROL, MN_LIST(NULL, NULL, 0, 256, INPUT_CONTROL))),
    MN_NUMBER_OR("dead_zone", 0.25, "How far a stick or trigger goes before it counts.", 0, 0.95));
/* clang-format on */
