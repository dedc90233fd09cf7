#include "draw.h"

#include <epoxy/gl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { POSITION, NORMAL, COLOR, JOINTS, WEIGHTS, INDICES, BUFFERS, MOST_JOINTS = 64 };

/* A mien_matrix is three rows, which GLSL reads as the columns of a mat3x4: so the vector goes on the left. */
static const char vertex_source[] =
    "#version 330\n"
    "layout(location = 0) in vec3 position; layout(location = 1) in vec3 normal; layout(location = 2) in vec4 color;"
    "layout(location = 3) in vec4 joints; layout(location = 4) in vec4 weights;"
    "uniform mat3x4 place, skin[64]; uniform vec4 tint; uniform vec3 target; uniform float aspect, away; out vec3 lit;"
    "void main() {"
    "  mat3x4 pose = mat3x4(0);"
    "  for (int i = 0; i < 4; i++) pose += skin[int(joints[i])] * weights[i];"
    "  vec3 up = normalize(vec4(vec4(normal, 0) * pose, 0) * place);"
    "  lit = color.rgb * tint.rgb * (0.6 + 0.4 * dot(up, vec3(0.36, 0.8, 0.48)));"
    "  vec3 at = vec4(vec4(position, 1) * pose, 1) * place - target;"
    "  float depth = away - 0.96 * at.z - 0.28 * at.y;"
    "  gl_Position = vec4(3 * at.x / aspect, 3 * (0.96 * at.y - 0.28 * at.z), depth - 0.4, depth);"
    "}";
static const char fragment_source[] =
    "#version 330\nin vec3 lit; out vec4 pixel; void main() { pixel = vec4(pow(lit, vec3(1 / 2.2)), 1); }";
static const mien_matrix identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

static GLuint program, buffers[BUFFERS];

static GLint uniform(const char *name) { return glGetUniformLocation(program, name); }

static void attach(GLenum stage, const char *source) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static bool build_program(void) {
    GLuint array;
    GLint linked;
    program = glCreateProgram();
    attach(GL_VERTEX_SHADER, vertex_source);
    attach(GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glUseProgram(program);
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(BUFFERS, buffers);
    glEnable(GL_DEPTH_TEST);
    return linked;
}

SDL_Window *draw_open_window(const char *title) {
    if (SDL_Init(SDL_INIT_VIDEO)) return NULL;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_Window *window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 800, 500,
                                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    if (!window || !SDL_GL_CreateContext(window) || !build_program()) return NULL;
    SDL_GL_SetSwapInterval(1);
    return window;
}

bool draw_save(SDL_Window *window, const char *path) {
    int width, height;
    SDL_GL_GetDrawableSize(window, &width, &height);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    for (int row = 0; picture && row < height; row++)
        glReadPixels(0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     (char *)picture->pixels + (ptrdiff_t)row * picture->pitch);
    bool saved = picture && glGetError() == GL_NO_ERROR && SDL_SaveBMP(picture, path) == 0;
    SDL_FreeSurface(picture);
    return saved;
}

void draw_begin(int width, int height, mien_vec3 target, float distance) {
    glViewport(0, 0, width, height);
    glClearColor(0.76f, 0.87f, 0.95f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUniform3f(uniform("target"), target.x, target.y, target.z);
    glUniform1f(uniform("away"), distance);
    glUniform1f(uniform("aspect"), (float)width / (float)height);
}

/* To stay short, this sends every array at every frame. A game would keep all but morphed positions on the card. */
static void send(GLuint attribute, const void *data, uint32_t count, GLint width) {
    static const float absent[][4] = {[NORMAL] = {0, 1, 0}, [COLOR] = {1, 1, 1, 1}, [WEIGHTS] = {1}};
    if (!data) {
        glDisableVertexAttribArray(attribute);
        glVertexAttrib4fv(attribute, absent[attribute]);
        return;
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffers[attribute]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)count * width * (attribute == JOINTS ? 2 : 4), data, GL_STREAM_DRAW);
    glVertexAttribPointer(attribute, width, attribute == JOINTS ? GL_UNSIGNED_SHORT : GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(attribute);
}

static void draw_triangles(const mien_primitive *part, const float *positions, const float *tint) {
    send(POSITION, positions, part->vertex_count, 3);
    send(NORMAL, part->normals, part->vertex_count, 3);
    send(COLOR, part->colors, part->vertex_count, 4);
    send(JOINTS, part->joints, part->vertex_count, 4);
    send(WEIGHTS, part->weights, part->vertex_count, 4);
    glUniform4fv(uniform("tint"), 1, tint ? tint : (const float[]){1, 1, 1, 1});
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[INDICES]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)part->index_count * 4, part->indices, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, (GLsizei)part->index_count, GL_UNSIGNED_INT, NULL);
}

void draw_garden(float (*height)(float x, float z), float radius) {
    enum { SIDE = 161 };
    static const float lawn[] = {0.25f, 0.5f, 0.14f, 1}, paving[] = {0.62f, 0.52f, 0.4f, 1};
    static mien_vec3 positions[SIDE * SIDE], normals[SIDE * SIDE];
    static float colors[SIDE * SIDE][4];
    static uint32_t indices[SIDE * SIDE * 6], count;
    for (uint32_t i = count ? SIDE * SIDE : 0; i < SIDE * SIDE; i++) {
        uint32_t column = i % SIDE, row = i / SIDE, quad[] = {i, i + SIDE, i + 1, i + 1, i + SIDE, i + SIDE + 1};
        float x = (float)column / 32 - 2.5f, z = (float)row / 32 - 2.5f, y = height(x, z);
        positions[i] = (mien_vec3){x, y, z};
        normals[i] = (mien_vec3){y - height(x + 0.01f, z), 0.01f, y - height(x, z + 0.01f)};
        memcpy(colors[i], hypotf(x, z) < radius ? lawn : paving, sizeof lawn);
        for (int corner = 0; corner < 6 && column + 1 < SIDE && row + 1 < SIDE; corner++)
            indices[count++] = quad[corner];
    }
    mien_primitive part = {.indices = indices,
                           .normals = &normals->x,
                           .colors = *colors,
                           .index_count = count,
                           .vertex_count = SIDE * SIDE};
    glUniformMatrix3x4fv(uniform("place"), 1, GL_FALSE, *identity.m);
    glUniformMatrix3x4fv(uniform("skin"), 1, GL_FALSE, *identity.m);
    draw_triangles(&part, &positions->x, NULL);
}

void draw_box(mien_vec3 center, mien_vec3 half_size, const float *color) {
    float corners[36][3], normals[36][3] = {{0}};
    uint32_t indices[36];
    for (uint32_t i = 0; i < 36; i++) {
        static const float square[6][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
        uint32_t axis = i / 12;
        corners[i][axis] = normals[i][axis] = i / 6 % 2 ? 1 : -1;
        corners[i][(axis + 1) % 3] = square[i % 6][0];
        corners[i][(axis + 2) % 3] = square[i % 6][1];
        indices[i] = i;
    }
    mien_matrix place = {{{half_size.x, 0, 0, center.x}, {0, half_size.y, 0, center.y}, {0, 0, half_size.z, center.z}}};
    glUniformMatrix3x4fv(uniform("place"), 1, GL_FALSE, *place.m);
    glUniformMatrix3x4fv(uniform("skin"), 1, GL_FALSE, *identity.m);
    draw_triangles(&(mien_primitive){.indices = indices, .normals = *normals, .index_count = 36, .vertex_count = 36},
                   *corners, color);
}

static void draw_morphed(const mien_primitive *part, const float *weights, uint32_t count, const float *tint) {
    size_t floats = (size_t)part->vertex_count * 3;
    float *positions = malloc(floats * sizeof *positions);
    if (!positions) return;
    memcpy(positions, part->positions, floats * sizeof *positions);
    for (uint32_t target = 0; target < count; target++) {
        const float *offsets = weights[target] != 0 ? part->targets[target].positions : NULL;
        for (size_t i = 0; offsets && i < floats; i++) positions[i] += weights[target] * offsets[i];
    }
    draw_triangles(part, positions, tint);
    free(positions);
}

void draw_actor(const mien_world *world, mien_actor actor) {
    const mien_model *model = mien_character_model(mien_actor_body(world, actor));
    mien_matrix place, skin[MOST_JOINTS];
    mien_actor_transform(world, actor, &place);
    glUniformMatrix3x4fv(uniform("place"), 1, GL_FALSE, *place.m);
    for (uint32_t index = 0; index < mien_model_count(model, MIEN_MODEL_NODES); index++) {
        const mien_node *node = mien_model_node(model, index);
        const mien_mesh *mesh = mien_model_mesh(model, (uint32_t)node->mesh);
        uint32_t joints = 1, targets;
        if (!mesh) continue;
        skin[0] = mien_actor_matrices(world, actor, NULL)[index];
        if (node->skin >= 0 && mien_actor_skin(world, actor, (uint32_t)node->skin, skin, MOST_JOINTS, &joints))
            continue;
        glUniformMatrix3x4fv(uniform("skin"), (GLsizei)joints, GL_FALSE, *skin->m);
        const float *weights = mien_actor_weights(world, actor, index, &targets);
        for (uint32_t i = 0; i < mesh->primitive_count; i++) {
            const mien_material *material = mien_model_material(model, (uint32_t)mesh->primitives[i]->material);
            draw_morphed(mesh->primitives[i], weights, targets, material ? material->base_color : NULL);
        }
    }
}
