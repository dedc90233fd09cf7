/* A scene's "ground". */
#include "base/random.h"
#include "collision/ground.h"

enum { HILL_SAMPLES = 16, HILLS_TO_A_TILE = 4, HILL_TILE = HILL_SAMPLES * HILLS_TO_A_TILE };

/* A sum of waves that each fit the tile a whole number of times, so that it repeats with no seam. */
static bool ground_read_hills(mn_load *load, const mn_json *hills, mien_ground_desc *desc) {
    static const struct {
        int across, along;
        float share;
    } waves[] = {{1, 4, 0.4f}, {4, -1, 0.3f}, {2, 1, 0.2f}, {-5, 6, 0.1f}};
    float *heights = MN_SCRATCH(load, (size_t)HILL_TILE * HILL_TILE, float);
    if (!heights) return false;
    mn_random random = mn_random_seed((uint64_t)mn_field_number(hills, "seed"), 0);
    float half_height = mn_field_float(hills, "height") / 2;
    for (size_t w = 0; w < MN_COUNT(waves); w++) {
        double phase = mn_random_unit(&random);
        for (int i = 0; i < HILL_TILE * HILL_TILE; i++) {
            int row = i / HILL_TILE, steps = waves[w].across * (i % HILL_TILE) + waves[w].along * row;
            double wave = mn_sin(2 * MN_PI * (phase + (double)steps / HILL_TILE)) - mn_sin(2 * MN_PI * phase);
            heights[i] += half_height * waves[w].share * (float)wave;
        }
    }
    desc->heights = heights;
    desc->columns = desc->rows = HILL_TILE;
    desc->spacing = mn_field_float(hills, "length") / HILL_SAMPLES;
    desc->repeat = true;
    return true;
}

static bool ground_read_heights(mn_load *load, const mn_json *rows, const mn_json *json, mien_ground_desc *desc) {
    desc->rows = mn_json_count(rows);
    desc->columns = mn_json_count(mn_json_at(rows, 0));
    MN_JSON_EACH(row, rows) {
        if (mn_json_count(row) != desc->columns)
            return mn_fail(load, row->where, "this row has %u heights, but the first has %u",
                           (unsigned)mn_json_count(row), (unsigned)desc->columns);
    }
    float *heights = MN_SCRATCH(load, (size_t)desc->rows * desc->columns, float);
    if (!heights) return false;
    desc->heights = heights;
    MN_JSON_EACH(row, rows) {
        MN_JSON_EACH(height, row) *heights++ = (float)mn_json_number(height, 0);
    }
    desc->spacing = mn_field_float(json, "spacing");
    desc->repeat = mn_field_bool(json, "repeat");
    desc->origin = mn_scale(mn_vec3((float)(desc->columns - 1), 0, (float)(desc->rows - 1)), -desc->spacing / 2);
    return true;
}

static bool ground_read_boxes(mn_load *load, const mn_json *list, mien_ground_desc *desc, uint32_t *hidden) {
    mien_box *boxes = MN_SCRATCH(load, mn_json_count(list), mien_box);
    if (!boxes) return false;
    desc->boxes = boxes;
    uint32_t shown = 0;
    desc->box_count = mn_json_count(list);
    MN_JSON_EACH(box, list) {
        mien_place place = mn_field_place(box);
        mien_vec3 tilt = mn_scale(mn_field_vec3(box, "rotation"), mn_radians(1));
        boxes[mn_field_bool(box, "hidden") ? desc->box_count - ++*hidden : shown++] =
            (mien_box){place.position, mn_scale(mn_field_vec3(box, "size"), 0.5f),
                       mn_quat_mul(mn_quat_yaw(place.yaw), mn_quat_euler(tilt))};
    }
    return true;
}

mien_ground *mn_ground_read(mn_load *load, const mn_json *json) {
    const mn_json level = mn_format_defaults(mn_format_find(&mn_format_ground_scene, "ground"));
    if (!json) json = &level;
    mien_ground_desc desc;
    mien_ground_desc_init(&desc, sizeof desc);
    const mn_json *hills = mn_json_get(json, "hills"), *heights = mn_json_get(json, "heights");
    if (hills && heights) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, hills->where, "a ground has \"hills\" or \"heights\", not both");
        return NULL;
    }
    if (hills && !ground_read_hills(load, hills, &desc)) return NULL;
    if (heights && !ground_read_heights(load, heights, json, &desc)) return NULL;
    uint32_t hidden = 0;
    if (!ground_read_boxes(load, mn_json_get(json, "boxes"), &desc, &hidden)) return NULL;
    desc.origin = mn_add(desc.origin, mn_field_vec3(json, "at"));
    desc.slope = mn_radians(mn_field_number(json, "slope"));
    desc.floor = mn_field_bool(json, "floor");
    mien_ground *ground = mn_ground_build(load, &desc);
    if (ground) ground->hidden_count = hidden;
    return ground;
}
