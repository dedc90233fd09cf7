/* Reads values and sprites, and the materials that they change. */
#include "content/format.h"
#include "features/bindings/bindings.h"

#include <string.h>

#define MATERIAL_PROPERTIES (MIEN_MATERIAL_OUTLINE + 1)

const char *const mn_view_names[] = {"front", "three_quarter", "side", NULL};

uint32_t mn_bindings_change(const mn_binding_reader *reader, uint32_t material, mien_material_property property,
                            const float base[4]) {
    mn_bindings *bindings = reader->bindings;
    uint32_t *known = &reader->changes[(size_t)material * MATERIAL_PROPERTIES + property];
    if (!*known) {
        bindings->materials[bindings->material_count] =
            (mien_material_change){material, property, {base[0], base[1], base[2], base[3]}};
        *known = ++bindings->material_count;
    }
    return *known - 1;
}

/* Sets `change` to -1 if the item names no material, or there is no model. */
static bool read_material(const mn_binding_reader *reader, const mn_json *item, mien_material_property property,
                          int32_t *change) {
    const mn_json *name = mn_json_get(item, "material");
    *change = -1;
    if (!name || !reader->model) return true;
    int32_t index =
        mn_names_require(reader->load, &reader->model->material_names, name->as.string, "material", name->where);
    if (index < 0) return false;
    const mien_material *material = &reader->model->materials[index];
    const mien_texture *texture = material->base_color_texture.image < 0 && material->emissive_texture.image >= 0
                                      ? &material->emissive_texture
                                      : &material->base_color_texture;
    const float emission[] = {material->emissive[0], material->emissive[1], material->emissive[2], 1};
    const float uv[] = {texture->offset[0], texture->offset[1], texture->scale[0], texture->scale[1]};
    const float *bases[] = {material->base_color, emission, uv};
    *change = (int32_t)mn_bindings_change(reader, (uint32_t)index, property, bases[property]);
    return true;
}

/* Lays `given`, or else `otherwise`, over `numbers`, and widens the value to hold it. One number is a colour's grey. */
static void read_value_numbers(const mn_bindings *bindings, mn_value *value, const mn_json *given, double otherwise,
                               float *numbers) {
    bool list = mn_json_is(given, MN_JSON_ARRAY);
    bool color = value->change >= 0 && bindings->materials[value->change].property != MIEN_MATERIAL_UV;
    uint32_t count = list ? given->count : color ? 3 : 1;
    for (uint32_t i = 0; i < count; i++)
        numbers[i] = (float)mn_json_number(list ? mn_json_at(given, i) : given, otherwise);
    if (count > value->width) value->width = count;
}

static bool declare_value(const mn_binding_reader *reader, const mn_json *item, mn_value *value) {
    mien_material_property property = (mien_material_property)mn_field_keyword(item, "property");
    if (mn_json_get(item, "property") && !mn_json_require(reader->load, item, "material")) return false;
    if (!read_material(reader, item, property, &value->change)) return false;
    value->width = value->change < 0 ? 1 : property == MIEN_MATERIAL_EMISSION ? 3 : 4;
    if (value->change >= 0) memcpy(value->rest, reader->bindings->materials[value->change].value, sizeof value->rest);
    const mn_json *rest = mn_json_get(item, "rest");
    if (rest) read_value_numbers(reader->bindings, value, rest, 0, value->rest);
    return true;
}

static bool within_grid(mn_load *load, const mn_sprite *sprite, const mn_json *frame) {
    int32_t frames = sprite->columns * sprite->rows;
    if (!frame || !frames || frame->as.number < frames) return true;
    return mn_fail(load, frame->where, "frame %d is outside a grid of %d by %d, whose frames are 0 to %d",
                   (int)frame->as.number, (int)sprite->columns, (int)sprite->rows, (int)frames - 1);
}

static bool declare_sprite(const mn_binding_reader *reader, const mn_json *item, mn_sprite *sprite) {
    const mn_json *grid = mn_json_get(item, "grid");
    if (mn_json_get(item, "material") && !mn_json_require(reader->load, item, "grid")) return false;
    sprite->columns = (int32_t)mn_json_number(mn_json_at(grid, 0), 0);
    sprite->rows = (int32_t)mn_json_number(mn_json_at(grid, 1), 0);
    sprite->rest = mn_field_int(item, "rest");
    const mn_json views = mn_field_object(item, "views");
    for (int view = 0; view < MN_VIEW_COUNT; view++) {
        if (!within_grid(reader->load, sprite, mn_json_get(&views, mn_view_names[view]))) return false;
        sprite->view_frames[view] = mn_field_int(&views, mn_view_names[view]);
    }
    return within_grid(reader->load, sprite, mn_json_get(item, "rest")) &&
           read_material(reader, item, MIEN_MATERIAL_UV, &sprite->change);
}

/* The declared names, then those that only bindings give. */
static bool name_surfaces(mn_load *load, const mn_json *body, const char *declared_key, const char *key,
                          mn_names *names) {
    const mn_json *declared = mn_json_get(body, declared_key);
    const mn_json *signals = mn_json_get(body, "bindings");
    size_t most = mn_json_count(declared);
    MN_JSON_EACH(signal, signals) most += mn_json_count(signal);
    const char **texts = MN_SCRATCH(load, most, const char *);
    uint32_t count = 0;
    if (!texts) return false;
    MN_JSON_EACH(item, declared) texts[count++] = item->key;
    MN_JSON_EACH(signal, signals) {
        MN_JSON_EACH(item, signal)
            if (mn_json_get(item, key)) texts[count++] = mn_get_string(item, key, "");
    }
    return mn_names_build_distinct(load, texts, count, names);
}

bool mn_bindings_read_surfaces(mn_binding_reader *reader, const mn_json *body) {
    mn_load *load = reader->load;
    mn_bindings *bindings = reader->bindings;
    size_t most = reader->model ? (size_t)reader->model->material_names.count * MATERIAL_PROPERTIES : 0;
    if (!name_surfaces(load, body, "values", "value", &bindings->value_names) ||
        !name_surfaces(load, body, "sprites", "sprite", &bindings->sprite_names))
        return false;
    reader->changes = MN_SCRATCH(load, most, uint32_t);
    bindings->materials = MN_KEEP(load, most, mien_material_change);
    bindings->values = MN_KEEP(load, bindings->value_names.count, mn_value);
    bindings->sprites = MN_KEEP(load, bindings->sprite_names.count, mn_sprite);
    if (!reader->changes || !bindings->materials || !bindings->values || !bindings->sprites) return false;
    for (uint32_t i = 0; i < bindings->value_names.count; i++) {
        const mn_json values = mn_field_object(body, "values"),
                      item = mn_field_object(&values, bindings->value_names.texts[i]);
        if (!declare_value(reader, &item, &bindings->values[i])) return false;
    }
    for (uint32_t i = 0; i < bindings->sprite_names.count; i++) {
        const mn_json sprites = mn_field_object(body, "sprites"),
                      item = mn_field_object(&sprites, bindings->sprite_names.texts[i]);
        if (!declare_sprite(reader, &item, &bindings->sprites[i])) return false;
    }
    return true;
}

static bool find_surface(mn_load *load, const mn_names *names, const mn_json *name, mn_binding *binding) {
    int32_t index = name->as.string[0] ? mn_names_find_text(names, name->as.string) : -1;
    binding->target = (uint32_t)index;
    return index >= 0 || mn_fail(load, name->where, "a %s needs a name", name->key);
}

bool mn_bindings_read_value(const mn_binding_reader *reader, const mn_json *item, mn_binding *binding) {
    if (!find_surface(reader->load, &reader->bindings->value_names, mn_json_get(item, "value"), binding)) return false;
    mn_value *value = &reader->bindings->values[binding->target];
    float to[4];
    memcpy(to, value->rest, sizeof to);
    read_value_numbers(reader->bindings, value, mn_json_get(item, "to"), mn_field_number(item, "to"), to);
    for (int i = 0; i < 4; i++) binding->as.change[i] = to[i] - value->rest[i];
    return true;
}

bool mn_bindings_read_sprite(const mn_binding_reader *reader, const mn_json *item, mn_binding *binding) {
    if (!find_surface(reader->load, &reader->bindings->sprite_names, mn_json_get(item, "sprite"), binding))
        return false;
    binding->as.sprite.frame = mn_get_int(item, "frame", -1);
    binding->as.sprite.priority = mn_field_int(item, "priority");
    binding->as.sprite.above = mn_field_float(item, "above");
    return within_grid(reader->load, &reader->bindings->sprites[binding->target], mn_json_get(item, "frame"));
}
