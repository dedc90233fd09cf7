#include "studio/pick.h"

#include <string.h>

#include "model/model.h"

static pick pick_at(camera_ray ray, float distance) {
    return (pick){.distance = distance, .point = mn_add_scaled(ray.from, ray.along, distance), .role = -1};
}

static bool passes_within(camera_ray ray, mien_vec3 point, float radius, float *distance) {
    mien_vec3 to = mn_sub(point, ray.from);
    *distance = mn_dot(to, ray.along);
    return *distance > 0 && mn_distance(to, mn_scale(ray.along, *distance)) <= radius;
}

/* A posed mesh exists only on the GPU, so this goes by the model's sample of its surface, or else by its joints. */
static void pick_actor(const mn_actor_view *actor, uint32_t role, camera_ray ray, pick *best) {
    const mien_model *model = actor->model;
    float distance,
        size = model ? actor->scale * mn_distance(model->vertex_samples.low, model->vertex_samples.high) : 0;
    if (!model || (mn_distance(ray.from, actor->place.position) > 2 * size &&
                   !passes_within(ray, actor->place.position, 2 * size, &distance)))
        return;
    mien_matrix transform;
    (void)mien_actor_transform(actor->world, actor->id, &transform);
    for (uint32_t node = 0; node < model->skeleton.count; node++) {
        mien_matrix placed = mn_matrix_mul(&transform, &actor->matrices[node]);
        mien_matrix unrest = mn_matrix_inverse(&model->skeleton.rest_matrices[node]),
                    moved = mn_matrix_mul(&placed, &unrest);
        mn_span span = model->vertex_samples.count ? model->vertex_samples.by_node[node] : (mn_span){0, 1};
        for (uint32_t i = 0; i < span.count; i++) {
            mien_vec3 point = model->vertex_samples.count
                                  ? mn_matrix_point(&moved, model->vertex_samples.points[span.first + i])
                                  : mn_matrix_position(&placed);
            if (!passes_within(ray, point, 0.035F * size, &distance) || distance >= best->distance) continue;
            *best = pick_at(ray, distance);
            best->role = (int32_t)role;
            best->node = node;
        }
    }
}

/* One triangle of a prop, in the world. */
typedef struct facet {
    mien_vec3 corners[3];
    mien_vec3 uvs[3]; /* z is 0. */
    const char *material;
    const mn_prop_view *prop;
} facet;

typedef void facet_visitor(void *user, const facet *each);

static void visit_primitive(const mien_primitive *part, const mien_matrix *placed, facet *each, facet_visitor *visit,
                            void *user) {
    each->material = part->material < 0 ? "" : each->prop->model->materials[part->material].name;
    for (uint32_t i = 0; i < part->index_count; i++) {
        size_t vertex = part->indices[i];
        const float *position = part->positions + 3 * vertex,
                    *uv = part->uvs[0] ? part->uvs[0] + 2 * vertex : (const float[2]){0};
        each->corners[i % 3] = mn_matrix_point(placed, mn_vec3(position[0], position[1], position[2]));
        each->uvs[i % 3] = mn_vec3(uv[0], uv[1], 0);
        if (i % 3 == 2) visit(user, each);
    }
}

static void visit_facets(const mien_scene *scene, const mn_prop_view *prop, facet_visitor *visit, void *user) {
    mien_place place;
    const mien_model *model = prop->model;
    if (!model || mien_prop_place(mien_scene_world(scene), prop->id, &place) != MIEN_OK) return;
    mien_matrix standing = stage_prop_matrix(scene, prop);
    facet each = {.prop = prop};
    for (uint32_t node = 0; node < model->skeleton.count; node++) {
        if (model->nodes[node].mesh < 0) continue;
        const mien_mesh *mesh = &model->meshes[model->nodes[node].mesh];
        mien_matrix placed = mn_matrix_mul(&standing, &model->skeleton.rest_matrices[node]);
        for (uint32_t i = 0; i < mesh->primitive_count; i++)
            visit_primitive(mesh->primitives[i], &placed, &each, visit, user);
    }
}

/* Möller and Trumbore's test. `found` gets the shares of the second and third corners, and the distance. */
static bool cross_triangle(camera_ray ray, const mien_vec3 corners[3], mien_vec3 *found) {
    mien_vec3 first = mn_sub(corners[1], corners[0]), second = mn_sub(corners[2], corners[0]),
              out = mn_sub(ray.from, corners[0]);
    mien_vec3 across = mn_cross(ray.along, second), up = mn_cross(out, first);
    *found =
        mn_scale(mn_vec3(mn_dot(out, across), mn_dot(ray.along, up), mn_dot(second, up)), 1 / mn_dot(first, across));
    return found->x >= 0 && found->y >= 0 && found->x + found->y <= 1 && found->z > 0;
}

static mien_vec3 between_corners(const mien_vec3 corners[3], mien_vec3 shares) {
    return mn_add_scaled(mn_mix(corners[0], corners[1], shares.x), mn_sub(corners[2], corners[0]), shares.y);
}

typedef struct search {
    camera_ray ray;
    pick best;
} search;

static void pick_facet(void *user, const facet *each) {
    search *job = user;
    mien_vec3 found;
    if (!cross_triangle(job->ray, each->corners, &found) || found.z >= job->best.distance) return;
    mien_vec3 uv = between_corners(each->uvs, found);
    job->best = pick_at(job->ray, found.z);
    job->best.prop = *each->prop;
    job->best.material = each->material;
    job->best.uv[0] = uv.x;
    job->best.uv[1] = uv.y;
}

pick pick_prop(const mien_scene *scene, const mn_prop_view *prop, camera_ray ray) {
    search job = {ray, {.distance = INFINITY, .role = -1}};
    visit_facets(scene, prop, pick_facet, &job);
    return job.best;
}

pick pick_along(const mien_scene *scene, camera_ray ray) {
    const float reach = 500;
    search job = {ray, {.distance = INFINITY, .role = -1}};
    mien_vec3 far = mn_add_scaled(ray.from, ray.along, reach);
    mien_hit hit;
    mien_collision ground = mn_inspect_scene(scene).collision;
    if (ground.ray(ground.user, &ray.from, &far, &hit) && hit.fraction > 0)
        job.best = pick_at(ray, hit.fraction * reach);
    mn_prop_view prop;
    for (uint32_t i = 0; mn_inspect_prop(scene, i, &prop); i++) visit_facets(scene, &prop, pick_facet, &job);
    for (uint32_t role = 0; role < mien_scene_actor_count(scene); role++) {
        mn_actor_view actor = mn_inspect_role(scene, role);
        pick_actor(&actor, role, ray, &job.best);
    }
    return job.best;
}

static void find_in_texture(void *user, const facet *each) {
    search *job = user;
    mien_vec3 found;
    if (strcmp(each->material, job->best.material) || !cross_triangle(job->ray, each->uvs, &found)) return;
    job->best.point = between_corners(each->corners, found);
    job->best.prop = *each->prop;
}

bool pick_surface_point(const mien_scene *scene, const mn_prop_view *prop, const char *material, const float uv[2],
                        mien_vec3 *point) {
    search job = {{{uv[0], uv[1], 1}, {0, 0, -1}}, {.material = material}};
    visit_facets(scene, prop, find_in_texture, &job);
    *point = job.best.point;
    return job.best.prop.desc;
}
