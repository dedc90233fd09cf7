/* Draws the ground. The floor has no edge, so each picture gets a mesh of what lies inside its haze. */
#include <stddef.h>

#include "collision/ground.h"
#include "gpu.h"

/* Grid lines are the height field's own near the middle, and ever further apart beyond that. */
enum { TERRAIN_EXACT_CELLS = 40, TERRAIN_MOST_LINES = 201 };

typedef struct terrain_vertex {
    mien_vec3 position, normal;
    float box;
} terrain_vertex;

/* Adds the cells between rows of vertices that begin at `first`. */
static bool terrain_add_cells(gpu_terrain *terrain, size_t first, uint32_t columns, uint32_t rows) {
    uint32_t *index = RENDER_ADD(&terrain->indices, (size_t)6 * (columns - 1) * (rows - 1), uint32_t);
    const uint32_t corners[6] = {0, columns, columns + 1, 0, columns + 1, 1};
    for (uint32_t row = 0; index && row + 1 < rows; row++)
        for (uint32_t column = 0; column + 1 < columns; column++)
            for (int i = 0; i < 6; i++) *index++ = (uint32_t)first + row * columns + column + corners[i];
    return index;
}

static bool terrain_add_box(gpu_terrain *terrain, const mien_box *box) {
    for (int face = 0; face < 6; face++) {
        size_t first = terrain->vertices.count;
        terrain_vertex *vertices = RENDER_ADD(&terrain->vertices, 4, terrain_vertex);
        if (!vertices || !terrain_add_cells(terrain, first, 2, 2)) return false;
        float side = face < 3 ? 1 : -1;
        mien_vec3 normal = mn_scale(gpu_axis(face % 3), side);
        mien_vec3 across = mn_vec3(normal.y, normal.z, normal.x), along = mn_cross(across, normal);
        for (int i = 0; i < 4; i++) {
            mien_vec3 corner = mn_add_scaled(mn_add_scaled(normal, across, i & 1 ? 1 : -1), along, i & 2 ? 1 : -1);
            mien_vec3 position = mn_add(box->center, mn_rotate(box->rotation, mn_mul(corner, box->half_size)));
            vertices[i] = (terrain_vertex){position, mn_rotate(box->rotation, normal), 1};
        }
    }
    return true;
}

/* The places, along one axis, of the lines that cover `centre` ± `radius`. */
static uint32_t terrain_lines(const mn_floor *floor, float origin, float centre, float radius, float *lines) {
    if (!floor->heights) {
        lines[0] = centre - radius;
        lines[1] = centre + radius;
        return 2;
    }
    float offsets[TERRAIN_MOST_LINES / 2 + 1] = {0}, middle = floorf((centre - origin) / floor->spacing);
    uint32_t last = 0;
    for (; last + 1 < MN_COUNT(offsets) && (offsets[last] - 1) * floor->spacing < radius; last++)
        offsets[last + 1] = last < TERRAIN_EXACT_CELLS ? offsets[last] + 1 : ceilf(offsets[last] * 1.06f);
    for (uint32_t i = 0; i <= 2 * last; i++)
        lines[i] = origin + floor->spacing * (middle + (i < last ? -offsets[last - i] : offsets[i - last]));
    return 2 * last + 1;
}

static terrain_vertex terrain_floor_vertex(const mn_floor *floor, float x, float z) {
    float step = floor->spacing;
    mien_vec3 normal = mn_vec3(mn_floor_height(floor, x - step, z) - mn_floor_height(floor, x + step, z), 2 * step,
                               mn_floor_height(floor, x, z - step) - mn_floor_height(floor, x, z + step));
    return (terrain_vertex){{x, mn_floor_height(floor, x, z), z}, mn_normalize(normal, mn_vec3(0, 1, 0)), 0};
}

static bool terrain_add_floor(gpu_terrain *terrain, const mn_floor *floor, mien_vec3 centre, float radius) {
    float xs[TERRAIN_MOST_LINES], zs[TERRAIN_MOST_LINES];
    uint32_t columns = terrain_lines(floor, floor->origin.x, centre.x, radius, xs);
    uint32_t rows = terrain_lines(floor, floor->origin.z, centre.z, radius, zs);
    size_t first = terrain->vertices.count;
    terrain_vertex *vertex = RENDER_ADD(&terrain->vertices, (size_t)columns * rows, terrain_vertex);
    for (uint32_t row = 0; vertex && row < rows; row++)
        for (uint32_t column = 0; column < columns; column++)
            *vertex++ = terrain_floor_vertex(floor, xs[column], zs[row]);
    return vertex && terrain_add_cells(terrain, first, columns, rows);
}

static void terrain_send(gpu_terrain *terrain) {
    if (!terrain->vertex_array) {
        glGenVertexArrays(1, &terrain->vertex_array);
        glGenBuffers(2, terrain->buffers);
    }
    glBindVertexArray(terrain->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, terrain->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(terrain->vertices.count * sizeof(terrain_vertex)),
                 terrain->vertices.items, GL_STREAM_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, terrain->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(terrain->indices.count * sizeof(uint32_t)),
                 terrain->indices.items, GL_STREAM_DRAW);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(terrain_vertex), NULL);
    glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(terrain_vertex),
                          gpu_offset(offsetof(terrain_vertex, normal)));
}

bool gpu_terrain_prepare(renderer *render, const mien_ground *ground) {
    gpu_terrain *terrain = &render->terrain;
    terrain->vertices.count = terrain->indices.count = terrain->box_indices = 0;
    if (!ground) return true;
    const float *haze = render->globals.haze;
    mien_vec3 centre = mn_vec3(haze[0], haze[1], haze[2]);
    float radius = 1 / haze[3];
    for (uint32_t i = 0; i < ground->box_count - ground->hidden_count; i++) {
        const mien_box *box = &ground->boxes[i];
        float size = mn_length(box->half_size), distance = mn_distance(box->center, centre);
        if (distance < radius + size && !terrain_add_box(terrain, box)) return gpu_out_of_memory(render);
        if (distance + size < 0.7f * radius) gpu_box_add(&render->casters, box->center, size);
    }
    terrain->box_indices = terrain->indices.count;
    if (ground->has_floor && !terrain_add_floor(terrain, &ground->floor, centre, radius))
        return gpu_out_of_memory(render);
    terrain_send(terrain);
    return true;
}

static void terrain_draw(renderer *render, unsigned program, size_t index_count) {
    if (!index_count || !gpu_use(render, program)) return;
    glBindVertexArray(render->terrain.vertex_array);
    glEnable(GL_CULL_FACE);
    glDrawElements(GL_TRIANGLES, (GLsizei)index_count, GL_UNSIGNED_INT, NULL);
    glDisable(GL_CULL_FACE);
}

void gpu_terrain_draw(renderer *render) { terrain_draw(render, GPU_GROUND, render->terrain.indices.count); }

void gpu_terrain_cast(renderer *render) { terrain_draw(render, GPU_GROUND_CASTER, render->terrain.box_indices); }

void gpu_terrain_destroy(gpu_terrain *terrain) {
    glDeleteVertexArrays(1, &terrain->vertex_array);
    glDeleteBuffers(2, terrain->buffers);
    free(terrain->vertices.items);
    free(terrain->indices.items);
}
