#include "model/model.h"

#include <string.h>

#include "base/vector.h"
#include "model/bind_pose.h"

void mn_vertex_samples_enclose(mn_vertex_samples *samples, mien_vec3 point, bool first) {
    mien_vec3 low = first ? point : samples->low, high = first ? point : samples->high;
    samples->low = mn_vec3(mn_min(low.x, point.x), mn_min(low.y, point.y), mn_min(low.z, point.z));
    samples->high = mn_vec3(mn_max(high.x, point.x), mn_max(high.y, point.y), mn_max(high.z, point.z));
}

bool mn_model_adjust(mn_load *load, mien_model *model, const mn_json *body) {
    const mn_json *facing = mn_json_get(body, "facing"), *rest = mn_json_get(body, "rest_pose");
    if (rest && !strcmp(rest->as.string, "bind") && !mn_bind_pose_adopt(load, model, rest->where)) return false;
    if (facing) model->facing = mn_radians(mn_json_number(facing, 0));
    return mn_humanoid_override(load, &model->skeleton, mn_json_get(body, "humanoid"), &model->humanoid);
}

int32_t mn_model_find_clip(const mien_model *model, const char *name) {
    int32_t found = mn_names_find_text(&model->clip_names, name);
    if (found < 0 && (found = mn_names_find_text(&model->baked_clip_names, name)) >= 0)
        found += (int32_t)model->clip_names.count;
    if (found >= 0 || !name || name[0] != '#' || name[1] == '\0') return found;
    uint64_t index = 0;
    for (const char *digit = name + 1; *digit; digit++) {
        if (*digit < '0' || *digit > '9') return -1;
        index = index * 10 + (uint64_t)(*digit - '0');
        if (index >= (uint64_t)model->clip_names.count + model->baked_clip_names.count) return -1;
    }
    return (int32_t)index;
}

int32_t mn_model_require_clip(mn_load *load, const mien_model *model, const char *name, mn_where where) {
    int32_t found = mn_model_find_clip(model, name);
    if (found < 0 && model->clip_names.count == 0)
        mn_load_fail(load, MIEN_ERROR_CONTENT, where, "unknown clip \"%s\": %s has no clips", name, model->path);
    return found >= 0 ? found : mn_names_require(load, &model->clip_names, name, "clip", where);
}
