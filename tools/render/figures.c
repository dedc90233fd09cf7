/* Draws figures. Each has a record in one buffer texture, so any number of one model take one call for each part. */
#include <float.h>
#include <string.h>

#include "gpu.h"
#include "model/model.h"

typedef struct figure_texel {
    float v[4];
} figure_texel;

render_paint render_paint_of(const mien_material *material) {
    const mien_texture *texture = &material->base_color_texture;
    render_paint paint = {.uv = {texture->offset[0], texture->offset[1], texture->scale[0], texture->scale[1]}};
    memcpy(paint.color, material->base_color, sizeof material->base_color);
    memcpy(paint.glow, material->emissive, sizeof material->emissive);
    return paint;
}

static void figure_write_matrix(figure_texel *at, const mien_matrix *a, const mien_matrix *b) {
    mien_matrix product = mn_matrix_mul(a, b);
    memcpy(at, &product, sizeof product);
}

static void figure_write_morphs(figure_texel *at, const float *weights, mn_span span) {
    uint32_t used = 0;
    for (uint32_t i = 0; i < span.count; i++)
        if (fabsf(weights[span.first + i]) > 1e-3f) at[++used] = (figure_texel){{(float)i, weights[span.first + i]}};
    at[0].v[0] = (float)used;
}

static void figure_write(figure_texel *record, const gpu_model *gpu, const render_figure *figure) {
    const mien_model *model = figure->model;
    memset(record, 0, (size_t)gpu->record_size * sizeof *record);
    for (uint32_t s = 0; s < model->skin_count; s++) {
        const mn_skin *skin = &model->skins[s];
        for (size_t j = 0; j < skin->count; j++) {
            mien_matrix moved = mn_matrix_mul(&figure->matrices[skin->joints[j]], &skin->inverse_binds[j]);
            figure_write_matrix(record + gpu->skins_at[s] + j * GPU_MATRIX_TEXELS, &figure->transform, &moved);
        }
    }
    /* What scenery has below this, its floor and rugs, takes the shadows of the rest and casts none. */
    mien_vec3 ankle = {0, mn_min(0.02f * model->vertex_samples.high.y, 0.05f), 0};
    float floor_top = mn_matrix_point(&figure->transform, ankle).y;
    for (size_t m = 0; m <= model->material_names.count; m++) {
        bool own = m < model->material_names.count;
        render_paint paint = own && figure->paints ? figure->paints[m]
                                                   : render_paint_of(own ? &model->materials[m] : &gpu_plain_material);
        paint.glow[3] = floor_top;
        memcpy(record + gpu->paints_at + m * GPU_PAINT_TEXELS, &paint, sizeof paint);
    }
    for (uint32_t node = 0; node < model->skeleton.count; node++) {
        if (model->nodes[node].mesh < 0) continue;
        figure_texel *at = record + gpu->nodes_at[node];
        figure_write_matrix(at, &figure->transform, &figure->matrices[node]);
        figure_write_morphs(at + GPU_MATRIX_TEXELS, figure->weights, model->morphs.by_node[node]);
    }
}

static const gpu_box figure_no_box = {{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};

void gpu_box_add(gpu_box *box, mien_vec3 p, float radius) {
    box->low =
        mn_vec3(mn_min(box->low.x, p.x - radius), mn_min(box->low.y, p.y - radius), mn_min(box->low.z, p.z - radius));
    box->high = mn_vec3(mn_max(box->high.x, p.x + radius), mn_max(box->high.y, p.y + radius),
                        mn_max(box->high.z, p.z + radius));
}

static gpu_box figure_bounds(const gpu_model *gpu, const render_figure *figure) {
    float padding = gpu->padding * mn_length(mn_matrix_column(&figure->transform, 1));
    gpu_box box = figure_no_box;
    for (uint32_t node = 0; node < figure->model->skeleton.count; node++)
        if (figure->model->vertex_samples.by_node[node].count)
            gpu_box_add(&box, mn_matrix_point(&figure->transform, mn_matrix_position(&figure->matrices[node])),
                        padding);
    return box;
}

static bool figure_in_view(const render_camera *camera, float aspect, mien_vec3 centre, float radius) {
    mien_vec3 p = mn_unrotate(camera->rotation, mn_sub(centre, camera->position));
    float across = camera->slope * aspect, up = camera->slope;
    return fabsf(p.x) + p.z * across < radius * sqrtf(1 + across * across) &&
           fabsf(p.y) + p.z * up < radius * sqrtf(1 + up * up);
}

static bool figure_add(renderer *render, const gpu_model *gpu, const render_figure *figure) {
    gpu_batch *batch = render->batches.count ? (gpu_batch *)render->batches.items + render->batches.count - 1 : NULL;
    if (!batch || batch->model != gpu || batch->scenery != figure->scenery) {
        batch = RENDER_ADD(&render->batches, 1, gpu_batch);
        if (!batch) return gpu_out_of_memory(render);
        *batch = (gpu_batch){gpu, render->texels.count, 0, figure->scenery};
    }
    figure_texel *record = RENDER_ADD(&render->texels, (size_t)gpu->record_size, figure_texel);
    if (!record) return gpu_out_of_memory(render);
    figure_write(record, gpu, figure);
    batch->count++;
    return true;
}

bool gpu_figures_prepare(renderer *render, const render_frame *frame, const render_camera *camera, float aspect) {
    render->batches.count = render->texels.count = 0;
    render->casters = figure_no_box;
    render->caster_size = 0;
    for (uint32_t i = 0; i < frame->figure_count; i++) {
        const render_figure *figure = &frame->figures[i];
        const gpu_model *gpu = gpu_model_of(render, figure->model);
        if (!gpu) return false;
        if (!gpu->part_count) continue;
        gpu_box box = figure_bounds(gpu, figure);
        mien_vec3 centre = mn_mix(box.low, box.high, 0.5f);
        float size = mn_distance(box.low, box.high);
        /* Twice its radius: a shadow may show when its figure does not, and morphs and scaled bones reach out. */
        if (!mn_sane(size) || !figure_in_view(camera, aspect, centre, size)) continue;
        if (!figure_add(render, gpu, figure)) return false;
        if (mn_distance(centre, camera->position) > 3 * camera->focus + size) continue;
        gpu_box_add(&render->casters, box.low, 0);
        gpu_box_add(&render->casters, box.high, 0);
        if (figure->scenery) continue;
        float rest_size = mn_distance(figure->model->vertex_samples.low, figure->model->vertex_samples.high);
        render->caster_size =
            mn_max(render->caster_size, rest_size * mn_length(mn_matrix_column(&figure->transform, 1)));
    }
    if (!gpu_check_texels(render, render->texels.count)) return false;
    gpu_send_texels(GPU_UNIT_INSTANCES, render->instances, render->instance_buffer, render->texels.items,
                    render->texels.count);
    return true;
}

static void figure_bind_texture(const renderer *render, unsigned unit, GLuint image, const mien_texture *texture) {
    static const GLint wraps[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    GLuint sampler = render->samplers[unit];
    gpu_bind_texture(unit, GL_TEXTURE_2D, image);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wraps[texture->wrap[0]]);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wraps[texture->wrap[1]]);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, texture->nearest ? GL_NEAREST : GL_LINEAR);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, image == render->screen ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
    glBindSampler(unit, sampler);
}

static void figure_set_material(const renderer *render, GLuint program, const gpu_model *model, const gpu_part *part,
                                bool screen) {
    const mien_material *material = part->material;
    const mien_texture *textures[2] = {&material->base_color_texture, &material->emissive_texture};
    float mapping[2][8];
    for (unsigned i = 0; i < 2; i++) {
        const mien_texture *t = textures[i];
        float values[8] = {t->offset[0],      t->offset[1],      t->scale[0],     t->scale[1],
                           cosf(t->rotation), sinf(t->rotation), (float)t->uv_set};
        memcpy(mapping[i], values, sizeof values);
        if (t->image >= 0) figure_bind_texture(render, i, model->images[t->image], t);
    }
    if (screen) figure_bind_texture(render, GPU_UNIT_COLOR, render->screen, textures[0]);
    glUniform4fv(glGetUniformLocation(program, "mapping"), 4, mapping[0]);
    glUniform4f(glGetUniformLocation(program, "surface"), material->metallic, material->roughness,
                material->alpha == MIEN_ALPHA_MASK ? material->alpha_cutoff : 0.5f, material->unlit);
}

static unsigned figure_features(const gpu_batch *batch, const gpu_part *part, bool casting) {
    unsigned features = batch->scenery ? GPU_SHADOWED : 0;
    if (!casting) return features | part->features;
    features |= GPU_CASTER | (part->features & (GPU_SKINNED | GPU_MORPHED));
    if (part->material->alpha == MIEN_ALPHA_OPAQUE) return features;
    return features | GPU_MASKED | (part->features & GPU_TEXTURED);
}

static void figure_draw_part(renderer *render, const gpu_batch *batch, const gpu_part *part, bool casting) {
    const gpu_primitive *primitive = part->primitive;
    bool screen = !casting && render->screen && mien_name_of(part->material->name) == render->screen_material;
    GLuint program = gpu_use(render, screen ? GPU_SCREEN | (part->features & (GPU_SKINNED | GPU_MORPHED))
                                            : figure_features(batch, part, casting));
    if (!program) return;
    GLint vertices = (GLint)primitive->source->vertex_count;
    glUniform2i(glGetUniformLocation(program, "records"), (GLint)batch->first_texel, batch->model->record_size);
    glUniform4i(glGetUniformLocation(program, "part"), part->matrices_at, part->paint_at, part->morphs_at,
                primitive->morphs_normals ? -vertices : vertices);
    figure_set_material(render, program, batch->model, part, screen);
    gpu_bind_texture(GPU_UNIT_DELTAS, GL_TEXTURE_BUFFER, primitive->deltas);
    if (part->material->double_sided || casting)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);
    glFrontFace(part->mirrored ? GL_CW : GL_CCW);
    glBindVertexArray(primitive->vertex_array);
    glVertexAttrib4f(2, 1, 1, 1, 1);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)primitive->source->index_count, GL_UNSIGNED_INT, NULL, batch->count);
}

void gpu_figures_draw(renderer *render, gpu_pass pass) {
    bool casting = pass == GPU_PASS_ACTOR_SHADOWS || pass == GPU_PASS_SCENERY_SHADOWS;
    const gpu_batch *batches = render->batches.items;
    for (size_t b = 0; b < render->batches.count; b++) {
        if (casting && batches[b].scenery != (pass == GPU_PASS_SCENERY_SHADOWS)) continue;
        for (uint32_t p = 0; p < batches[b].model->part_count; p++) {
            const gpu_part *part = &batches[b].model->parts[p];
            if (casting || (part->material->alpha == MIEN_ALPHA_BLEND) == (pass == GPU_PASS_BLENDED))
                figure_draw_part(render, &batches[b], part, casting);
        }
    }
    glFrontFace(GL_CCW);
    glDisable(GL_CULL_FACE);
    glBindSampler(GPU_UNIT_COLOR, 0);
    glBindSampler(GPU_UNIT_GLOW, 0);
}
