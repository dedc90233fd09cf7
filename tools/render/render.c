/* The renderer, and the passes that make one picture. */
#include <stddef.h>
#include <string.h>

#include "base/load.h"
#include "gpu.h"

bool gpu_fail(renderer *render, const char *what, const char *detail) {
    if (render->error.code == MIEN_OK) mn_error(&render->error, MIEN_ERROR_UNSUPPORTED, "%s: %s", what, detail);
    return false;
}

bool gpu_out_of_memory(renderer *render) { return gpu_fail(render, "cannot draw", "out of memory"); }

void gpu_send_globals(const renderer *render) {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, render->globals_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof render->globals, &render->globals, GL_STREAM_DRAW);
}

bool gpu_check_texels(renderer *render, size_t count) {
    GLint most = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most);
    return count <= (size_t)most || gpu_fail(render, "cannot draw", "too many joints or morphs for this OpenGL");
}

void gpu_send_texels(unsigned unit, GLuint texture, GLuint buffer, const void *texels, size_t count) {
    glBindBuffer(GL_TEXTURE_BUFFER, buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(count * 4 * sizeof(float)), texels, GL_DYNAMIC_DRAW);
    gpu_bind_texture(unit, GL_TEXTURE_BUFFER, texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer);
}

renderer *render_create(mien_error *error) {
    if (epoxy_gl_version() < 33) {
        mn_error(error, MIEN_ERROR_UNSUPPORTED, "drawing needs OpenGL 3.3");
        return NULL;
    }
    renderer *render = calloc(1, sizeof *render);
    if (!render) {
        mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    render->picture = &render->resolved;
    glGenBuffers(1, &render->globals_buffer);
    glGenBuffers(1, &render->instance_buffer);
    glGenTextures(1, &render->instances);
    glGenSamplers(2, render->samplers);
    glGenVertexArrays(1, &render->empty_array);
    glGenVertexArrays(1, &render->line_array);
    glGenBuffers(1, &render->line_buffer);
    glBindVertexArray(render->line_array);
    glBindBuffer(GL_ARRAY_BUFFER, render->line_buffer);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(render_vertex), NULL);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(render_vertex),
                          gpu_offset(offsetof(render_vertex, color)));
    glBindVertexArray(0);
    return render;
}

void render_forget(renderer *render) {
    while (render->models) {
        gpu_model *model = render->models;
        render->models = model->next;
        gpu_model_destroy(model);
    }
}

void render_destroy(renderer *render) {
    if (!render) return;
    render_forget(render);
    gpu_terrain_destroy(&render->terrain);
    gpu_target *targets[] = {&render->drawn,   &render->resolved, &render->enlarged,
                             &render->shadows, &render->blurred,  NULL};
    for (gpu_target **target = targets; *target; target++) gpu_target_destroy(*target);
    for (size_t i = 0; i < GPU_PROGRAM_COUNT; i++) glDeleteProgram(render->programs[i]);
    glDeleteBuffers(3, (GLuint[]){render->globals_buffer, render->instance_buffer, render->line_buffer});
    glDeleteVertexArrays(2, (GLuint[]){render->line_array, render->empty_array});
    glDeleteTextures(1, &render->instances);
    glDeleteSamplers(2, render->samplers);
    free(render->batches.items);
    free(render->texels.items);
    free(render);
}

void render_set_screen(renderer *render, const char *material, unsigned texture) {
    render->screen_material = mien_name_of(material);
    render->screen = texture;
}

static void render_put(float *out, mien_vec3 v, float w) {
    const float values[4] = {v.x, v.y, v.z, w};
    memcpy(out, values, sizeof values);
}

static void render_set_camera(gpu_globals *globals, const render_camera *camera, float aspect) {
    mien_vec3 right = mn_rotate(camera->rotation, mn_vec3(1, 0, 0)), up = mn_rotate(camera->rotation, mn_vec3(0, 1, 0));
    mien_vec3 ahead = mn_cross(up, right), eye = camera->position;
    /* No far plane. */
    const mien_vec3 rows[4] = {mn_scale(right, 1 / (camera->slope * aspect)), mn_scale(up, 1 / camera->slope), ahead,
                               ahead};
    for (int i = 0; i < 4; i++)
        render_put(globals->clip[i], rows[i], -mn_dot(rows[i], eye) - (i == 2 ? 2 * camera->near : 0));
    render_put(globals->eye, eye, 1);
}

/* Two cameras share the light and haze of the view between them, so that their halves meet with no seam. */
static void render_set_light(gpu_globals *globals, const render_frame *frame, const render_view *view) {
    const render_camera *camera = &view->cameras[0], *last = &view->cameras[view->camera_count - 1];
    mien_quat rotation = mn_quat_slerp(camera->rotation, last->rotation, 0.5f);
    mien_vec3 right = mn_rotate(rotation, mn_vec3(1, 0, 0)), up = mn_rotate(rotation, mn_vec3(0, 1, 0));
    mien_vec3 ahead = mn_cross(up, right), eye = mn_scale(mn_add(camera->position, last->position), 0.5f);
    /* The main light stays over the viewer's left shoulder, so that no view is of the dark side. */
    mien_vec3 behind = mn_cross(right, mn_vec3(0, 1, 0));
    mien_vec3 key = mn_add(mn_add_scaled(mn_vec3(0, 0.75f, 0), right, -0.5f), mn_scale(behind, 0.65f));
    render_put(globals->key, mn_normalize(key, up), 0);
    render_put(globals->sky, frame->sky_color, 1);
    render_put(globals->ground, frame->ground_color, frame->grid > 0 ? 1 / frame->grid : 0);
    render_put(globals->haze, mn_add_scaled(eye, ahead, camera->focus), 1 / (2 * camera->focus));
}

static void render_lines(renderer *render, const render_frame *frame) {
    if (!frame->line_vertex_count || !gpu_use(render, GPU_LINES)) return;
    glBindVertexArray(render->line_array);
    glBindBuffer(GL_ARRAY_BUFFER, render->line_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(frame->line_vertex_count * sizeof *frame->lines), frame->lines,
                 GL_STREAM_DRAW);
    glDrawArrays(GL_LINES, 0, (GLsizei)frame->line_vertex_count);
}

static void render_passes(renderer *render, const render_frame *frame) {
    gpu_send_globals(render);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    gpu_figures_draw(render, GPU_PASS_SOLID);
    /* Behind a floor that lies on it. */
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 8);
    gpu_terrain_draw(render);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    gpu_figures_draw(render, GPU_PASS_BLENDED);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    render_lines(render, frame);
    glDisable(GL_BLEND);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

static bool render_picture(renderer *render, const render_frame *frame, const render_view *view) {
    int width = view->half ? (view->width + 1) / 2 : view->width;
    int height = view->half ? (view->height + 1) / 2 : view->height;
    float aspect = (float)view->width / (float)(view->height * view->camera_count);
    render_set_light(&render->globals, frame, view);
    for (int i = 0; i < view->camera_count; i++) {
        render_set_camera(&render->globals, &view->cameras[i], aspect);
        if (!gpu_figures_prepare(render, frame, &view->cameras[i], aspect) ||
            !gpu_terrain_prepare(render, frame->ground) || !gpu_shadows_draw(render) ||
            !gpu_target_bind(render, &render->drawn, width, height, 4, GL_RGBA8))
            return false;
        glClearColor(frame->sky_color.x, frame->sky_color.y, frame->sky_color.z, 1);
        glClearDepth(1);
        if (i == 0) glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        int left = width * i / view->camera_count;
        glViewport(left, 0, width * (i + 1) / view->camera_count - left, height);
        render_passes(render, frame);
    }
    if (!gpu_target_bind(render, &render->resolved, width, height, 0, GL_RGBA8)) return false;
    gpu_target_copy(&render->drawn, &render->resolved);
    render->picture = view->half ? &render->enlarged : &render->resolved;
    if (!view->half) return true;
    if (!gpu_target_bind(render, &render->enlarged, view->width, view->height, 0, GL_RGBA8)) return false;
    gpu_target_copy(&render->resolved, &render->enlarged);
    return true;
}

bool render_draw(renderer *render, const render_frame *frame, const render_view *view, mien_error *error) {
    render->error.code = MIEN_OK;
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    render_picture(render, frame, view);
    if (glGetError() == GL_OUT_OF_MEMORY) gpu_out_of_memory(render);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glBindVertexArray(0);
    glActiveTexture(GL_TEXTURE0);
    if (error && render->error.code != MIEN_OK) *error = render->error;
    return render->error.code == MIEN_OK;
}

unsigned render_texture(const renderer *render) { return render->picture->color; }

void render_read(const renderer *render, uint8_t *pixels, size_t stride) {
    const gpu_target *picture = render->picture;
    glBindFramebuffer(GL_FRAMEBUFFER, picture->framebuffer);
    glPixelStorei(GL_PACK_ROW_LENGTH, (GLint)(stride / 4));
    glReadPixels(0, 0, picture->width, picture->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    for (size_t row = 0; row < (size_t)picture->height / 2; row++) {
        uint8_t *top = pixels + row * stride, *bottom = pixels + ((size_t)picture->height - 1 - row) * stride;
        for (size_t i = 0; i < (size_t)picture->width * 4; i++) {
            uint8_t kept = top[i];
            top[i] = bottom[i];
            bottom[i] = kept;
        }
    }
}
