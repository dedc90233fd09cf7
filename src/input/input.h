/* An input's bindings and state. */
#ifndef MN_INPUT_INPUT_H
#define MN_INPUT_INPUT_H

#include "base/names.h"
#include "input/controls.h"
#include "mien/input.h"

/* What the host feeds: as the bindable controls, but with each axis whole. */
enum { MN_FED_CONTROLS = MN_FIRST_HALF_AXIS + MN_AXES, MN_INPUT_QUEUE = 256 };

typedef struct mn_input_command {
    uint8_t *controls; /* Into mn_bindable_controls. */
    uint32_t count;
    float value; /* Above 0 while its release is owed. */
} mn_input_command;

typedef struct mn_input_control {
    float value;
    bool stale;     /* It has been down since before the last switch. */
    bool forwarded; /* The GUI is owed its release. */
} mn_input_control;

struct mien_input {
    mn_arena arena;
    mn_names command_names, control_names;
    mn_input_command *commands;
    mn_input_control controls[MN_FED_CONTROLS];
    mien_input_event *queue; /* A ring, with room beyond MN_INPUT_QUEUE for every release that can be owed. */
    uint32_t capacity, first, count, lost;
    float dead_zone, pointer_x, pointer_y;
    mien_input_processor processor;
    uint32_t active; /* The actor that it was last routed to. */
};

#endif
