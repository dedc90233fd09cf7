/* Reads an input's bindings. */
#include <string.h>

#include "content/content.h"
#include "content/format.h"
#include "input/input.h"

static uint8_t input_find_bindable(const mn_json *name) {
    uint8_t index = 0;
    while (index + 1 < MN_BINDABLE_CONTROLS && strcmp(mn_bindable_controls[index], mn_json_string(name, "")) != 0)
        index++;
    return index;
}

static bool input_read_command(mn_load *load, const mn_json *value, mn_input_command *command) {
    const bool single = value->kind == MN_JSON_STRING;
    command->count = single ? 1 : mn_json_count(value);
    command->controls = MN_KEEP(load, command->count, uint8_t);
    for (uint32_t i = 0; command->controls && i < command->count; i++)
        command->controls[i] = input_find_bindable(single ? value : &value->items[i]);
    return command->controls != NULL;
}

static bool input_name_controls(mn_load *load, mn_names *names) {
    const char *texts[MN_FED_CONTROLS];
    for (int i = 0; i < MN_FED_CONTROLS; i++)
        texts[i] = i < MN_FIRST_HALF_AXIS ? mn_bindable_controls[i] : mn_axis_names[i - MN_FIRST_HALF_AXIS];
    return mn_names_build(load, texts, MN_FED_CONTROLS, names);
}

static mien_input *input_read(mn_load *load, const mn_json *content) {
    const mn_json *section = content ? mn_json_require(load, content, "input") : NULL;
    mien_input *input = section ? MN_KEEP(load, 1, mien_input) : NULL;
    if (!input) return NULL;
    const mn_json *commands = mn_json_get(section, "commands");
    const uint32_t count = mn_json_count(commands);
    input->dead_zone = mn_field_float(section, "dead_zone");
    input->capacity = MN_INPUT_QUEUE + MN_FED_CONTROLS + count;
    input->queue = MN_KEEP(load, input->capacity, mien_input_event);
    input->commands = MN_KEEP(load, count, mn_input_command);
    if (!input->queue || !input->commands || !mn_json_keys(load, commands, &input->command_names) ||
        !input_name_controls(load, &input->control_names))
        return NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (!input_read_command(load, &commands->items[i], &input->commands[i])) return NULL;
    }
    return input;
}

/* Reads the file if there are no bytes. */
static mien_result input_load(mn_bytes bytes, const char *path, const mien_load_desc *desc, mien_input **input,
                              mien_error *error) {
    if (input) *input = NULL;
    if (!input || !(bytes.data || path))
        return mn_error(error, MIEN_ERROR_ARGUMENT, "an input needs a source and somewhere to go");
    mn_load load;
    if (mn_load_begin(&load, desc))
        *input = input_read(&load, bytes.data ? mn_content_parse(&load, path, bytes)
                                              : mn_content_read(&load, path, mn_in_file(path)));
    return mn_load_end(&load, *input ? &(*input)->arena : NULL, error);
}

mien_result mien_input_load(const char *path, const mien_load_desc *desc, mien_input **input, mien_error *error) {
    return input_load((mn_bytes){NULL, 0}, path, desc, input, error);
}

mien_result mien_input_load_memory(const void *bytes, size_t size, const char *path, const mien_load_desc *desc,
                                   mien_input **input, mien_error *error) {
    return input_load((mn_bytes){bytes, size}, bytes ? path : NULL, desc, input, error);
}

void mien_input_destroy(mien_input *input) {
    if (input) mn_arena_release(&input->arena);
}
