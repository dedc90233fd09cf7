#include "world/world.h"

mien_character *mn_character_guess(mn_load *load, const char *path, mn_bytes bytes) {
    static const mn_json empty = {.kind = MN_JSON_OBJECT};
    const mien_model *model = mn_model_parse(load, path, bytes);
    return model ? mn_character_assemble(load, path, &empty, model) : NULL;
}
