/* The portable names of keys, buttons and axes. */
#ifndef MN_INPUT_CONTROLS_H
#define MN_INPUT_CONTROLS_H

#include "content/format.h"

/* The list has the keys of USB usages 4 to 100, then those of 224 to 231, then buttons, and last the halves of each
 * stick's axes: "NAME-" and "NAME+". */
enum {
    MN_FIRST_KEY_USAGE = 4,
    MN_PLAIN_KEYS = 97,
    MN_FIRST_MODIFIER_USAGE = 224,
    MN_MODIFIER_KEYS = 8,
    MN_BUTTONS = 24,
    MN_FIRST_HALF_AXIS = MN_PLAIN_KEYS + MN_MODIFIER_KEYS + MN_BUTTONS,
    MN_AXES = 4,
    MN_BINDABLE_CONTROLS = MN_FIRST_HALF_AXIS + 2 * MN_AXES
};

/* Ends with NULL. */
extern const char *const mn_bindable_controls[];
extern const char *const mn_axis_names[MN_AXES];

extern const mn_format mn_format_input;

#endif
