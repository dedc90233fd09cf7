/* Soft shadows: the underside of each caster, seen from a high light, and blurred. A shadow is darkest where its
 * caster is nearest, so feet look planted. Actors cast on the ground and the scenery, and scenery on floors. */
#include <float.h>

#include "gpu.h"

/* Fits the map around the casters, with room for the blur. Returns its width in metres. */
static float shadow_fit(renderer *render, float blur) {
    mien_quat light = mn_quat_between(mn_vec3(0, 0, 1), mn_vec3(0.22f, -1, -0.26f));
    float low[3] = {FLT_MAX, FLT_MAX, FLT_MAX}, high[3] = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
    const gpu_box *box = &render->casters;
    for (int corner = 0; corner < 8; corner++) {
        mien_vec3 p =
            mn_unrotate(light, mn_vec3(corner & 1 ? box->high.x : box->low.x, corner & 2 ? box->high.y : box->low.y,
                                       corner & 4 ? box->high.z : box->low.z));
        const float along[3] = {p.x, p.y, p.z};
        for (int axis = 0; axis < 3; axis++) {
            low[axis] = mn_min(low[axis], along[axis]);
            high[axis] = mn_max(high[axis], along[axis]);
        }
    }
    float width = 1.1f * mn_max(high[0] - low[0], high[1] - low[1]) + 2 * blur, depth = high[2] - low[2] + 8 * blur;
    for (int axis = 0; axis < 3; axis++) {
        float scale = 1 / (axis == 2 ? depth : width), *row = render->globals.to_light.m[axis];
        mien_vec3 along = mn_scale(mn_rotate(light, gpu_axis(axis)), scale);
        row[0] = along.x;
        row[1] = along.y;
        row[2] = along.z;
        row[3] = 0.5f - 0.5f * (low[axis] + high[axis]) * scale;
    }
    render->globals.shadow[0] = depth / blur;
    return width;
}

static void shadow_cast(renderer *render) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_CLAMP);
    glDepthFunc(GL_GEQUAL);
    glClearDepth(0);
    glClear(GL_DEPTH_BUFFER_BIT);
    glColorMask(GL_TRUE, GL_TRUE, GL_FALSE, GL_FALSE);
    gpu_figures_draw(render, GPU_PASS_ACTOR_SHADOWS);
    glClear(GL_DEPTH_BUFFER_BIT);
    glColorMask(GL_FALSE, GL_FALSE, GL_TRUE, GL_TRUE);
    gpu_figures_draw(render, GPU_PASS_SCENERY_SHADOWS);
    gpu_terrain_cast(render);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDisable(GL_DEPTH_CLAMP);
    glDisable(GL_DEPTH_TEST);
}

static bool shadow_blur(renderer *render, const gpu_target *from, gpu_target *to, float x, float y) {
    GLuint program = gpu_use(render, GPU_BLUR);
    if (!program || !gpu_target_bind(render, to, from->width, from->height, 0, GL_RGBA16)) return false;
    gpu_bind_texture(GPU_UNIT_SHADOW, GL_TEXTURE_2D, from->color);
    glUniform3f(glGetUniformLocation(program, "stride"), x, y, 0.4f / render->globals.shadow[0]);
    glBindVertexArray(render->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return true;
}

bool gpu_shadows_draw(renderer *render) {
    bool any = render->casters.low.x <= render->casters.high.x;
    float size = render->caster_size > 0 ? render->caster_size : mn_distance(render->casters.low, render->casters.high);
    float blur = mn_max(0.06f * size, 1e-6f), width = any ? shadow_fit(render, blur) : 0;
    int texels = 128;
    while (texels < 1024 && (float)texels * blur < 5 * width) texels *= 2;
    gpu_bind_texture(GPU_UNIT_SHADOW, GL_TEXTURE_2D, 0);
    if (!gpu_target_bind(render, &render->shadows, texels, texels, 0, GL_RGBA16)) return false;
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    if (any) {
        gpu_send_globals(render);
        shadow_cast(render);
        float stride = mn_max(blur / width / 4, 0.5f / (float)texels);
        if (!shadow_blur(render, &render->shadows, &render->blurred, stride, 0) ||
            !shadow_blur(render, &render->blurred, &render->shadows, 0, stride))
            return false;
    }
    gpu_bind_texture(GPU_UNIT_SHADOW, GL_TEXTURE_2D, render->shadows.color);
    return true;
}
