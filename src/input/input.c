/* The binding and desktop processors, and their queue of events. */
#include "input/input.h"

#include "base/maths.h"

/* A held command lets go at this share of the dead zone, so that a stick on the edge does not chatter. */
#define INPUT_LET_GO 0.75f

/* A release is always taken; anything else only while the queue has room. */
static bool input_post(mien_input *input, mien_input_event event, bool release) {
    if (!release && input->count >= MN_INPUT_QUEUE) {
        input->lost++;
        return false;
    }
    event.name = mien_name_of(event.text);
    event.x = input->pointer_x;
    event.y = input->pointer_y;
    input->queue[(input->first + input->count++) % input->capacity] = event;
    return true;
}

static float input_reach(const mien_input *input, int bindable) {
    const int half = bindable - MN_FIRST_HALF_AXIS;
    const mn_input_control *control = &input->controls[half < 0 ? bindable : MN_FIRST_HALF_AXIS + half / 2];
    if (control->stale) return 0;
    return half >= 0 && half % 2 == 0 ? -control->value : control->value;
}

static void input_update_commands(mien_input *input) {
    const float let_go = input->dead_zone * INPUT_LET_GO;
    for (uint32_t i = 0; i < input->command_names.count; i++) {
        mn_input_command *command = &input->commands[i];
        const bool held = command->value > 0;
        float reach = 0;
        for (uint32_t k = 0; k < command->count; k++) reach = mn_max(reach, input_reach(input, command->controls[k]));
        const float value = reach > (held ? let_go : input->dead_zone) ? (reach - let_go) / (1 - let_go) : 0;
        const mien_input_event event = {
            .text = input->command_names.texts[i], .kind = MIEN_INPUT_COMMAND, .value = value};
        if ((value > 0) == held || input_post(input, event, held)) command->value = value;
    }
}

static void input_forward(mien_input *input, int index, float value) {
    mn_input_control *control = &input->controls[index];
    if (value == 0 && !control->forwarded) return;
    const mien_input_event event = {
        .text = input->control_names.texts[index], .kind = MIEN_INPUT_CONTROL, .value = value};
    if (input_post(input, event, value == 0)) control->forwarded = value != 0;
}

static bool input_at_rest(const mien_input *input, float value) {
    return fabsf(value) <= input->dead_zone * INPUT_LET_GO;
}

mien_name mien_input_key(uint32_t usage) {
    const uint32_t plain = usage - MN_FIRST_KEY_USAGE;
    const uint32_t modifier = usage - MN_FIRST_MODIFIER_USAGE;
    if (plain < MN_PLAIN_KEYS) return mien_name_of(mn_bindable_controls[plain]);
    return modifier < MN_MODIFIER_KEYS ? mien_name_of(mn_bindable_controls[MN_PLAIN_KEYS + modifier]) : MIEN_NO_NAME;
}

mien_result mien_input_feed(mien_input *input, mien_name control, float value) {
    if (!input || !isfinite(value)) return MIEN_ERROR_ARGUMENT;
    const int32_t index = mn_names_find(&input->control_names, control);
    if (index < 0) return MIEN_ERROR_NOT_FOUND;
    mn_input_control *state = &input->controls[index];
    value = mn_clamp(value, index < MN_FIRST_HALF_AXIS ? 0.0f : -1.0f, 1);
    if (input_at_rest(input, value) || value * state->value < 0) state->stale = false;
    state->value = value;
    if (input->processor == MIEN_INPUT_BINDINGS)
        input_update_commands(input);
    else if (!state->stale)
        input_forward(input, index, value);
    return MIEN_OK;
}

mien_result mien_input_feed_pointer(mien_input *input, float x, float y) {
    if (!input || !isfinite(x) || !isfinite(y)) return MIEN_ERROR_ARGUMENT;
    input->pointer_x = x;
    input->pointer_y = y;
    if (input->processor == MIEN_INPUT_DESKTOP)
        input_post(input, (mien_input_event){.text = "", .kind = MIEN_INPUT_POINTER}, false);
    return MIEN_OK;
}

mien_result mien_input_feed_text(mien_input *input, uint32_t character) {
    if (!input || character > 0x10ffff) return MIEN_ERROR_ARGUMENT;
    if (input->processor == MIEN_INPUT_DESKTOP)
        input_post(input, (mien_input_event){.text = "", .kind = MIEN_INPUT_TEXT, .character = character}, false);
    return MIEN_OK;
}

mien_result mien_input_switch(mien_input *input, mien_input_processor processor) {
    if (!input || (processor != MIEN_INPUT_BINDINGS && processor != MIEN_INPUT_DESKTOP)) return MIEN_ERROR_ARGUMENT;
    for (int i = 0; i < MN_FED_CONTROLS; i++) {
        input->controls[i].stale = !input_at_rest(input, input->controls[i].value);
        input_forward(input, i, 0);
    }
    input_update_commands(input);
    input->processor = processor;
    return MIEN_OK;
}

mien_input_processor mien_input_current(const mien_input *input) {
    return input ? input->processor : MIEN_INPUT_BINDINGS;
}

mien_result mien_input_release_all(mien_input *input) {
    if (!input) return MIEN_ERROR_ARGUMENT;
    for (int i = 0; i < MN_FED_CONTROLS; i++) input->controls[i].value = 0;
    return mien_input_switch(input, input->processor);
}

bool mien_input_poll(mien_input *input, mien_input_event *event) {
    if (!input || !event || input->count == 0) return false;
    *event = input->queue[input->first];
    input->first = (input->first + 1) % input->capacity;
    input->count--;
    return true;
}

uint32_t mien_input_events_lost(const mien_input *input) { return input ? input->lost : 0; }

float mien_input_value(const mien_input *input, mien_name command) {
    const int32_t index = input ? mn_names_find(&input->command_names, command) : -1;
    return index < 0 ? 0 : input->commands[index].value;
}
