/* Pip in raylib: it watches the pointer, and a click pets it. Morphs and skinning are done here, on the processor.
 * Given a file name, it is petted once, and saves a picture there a second later. */
#include <mien/mien.h>
#include <raylib.h>
#include <raymath.h>
#include <rlgl.h>
#include <stdio.h>

enum { MOST_JOINTS = 256 };

static Vector3 vector_at(const float *floats, size_t index) {
    return (Vector3){floats[3 * index], floats[3 * index + 1], floats[3 * index + 2]};
}

/* `w` is 1 for a point and 0 for a direction. */
static Vector3 transformed(const mien_matrix *matrix, Vector3 v, float w) {
    float out[3];
    for (int row = 0; row < 3; row++)
        out[row] = Vector3DotProduct(vector_at(matrix->m[row], 0), v) + matrix->m[row][3] * w;
    return vector_at(out, 0);
}

static Vector3 skinned(const mien_primitive *part, size_t vertex, const mien_matrix *skin, Vector3 v, float w) {
    if (!part->joints) return transformed(skin, v, w);
    Vector3 sum = {0};
    for (size_t i = 4 * vertex; i < 4 * vertex + 4; i++)
        sum = Vector3Add(sum, Vector3Scale(transformed(&skin[part->joints[i]], v, w), part->weights[i]));
    return sum;
}

static void draw_part(const mien_primitive *part, const mien_matrix *skin, const float *weights, uint32_t targets) {
    rlBegin(RL_TRIANGLES);
    for (uint32_t i = 0; i < part->index_count; i++) {
        size_t vertex = part->indices[i];
        Vector3 at = vector_at(part->positions, vertex), color = Vector3One();
        for (uint32_t target = 0; target < targets; target++)
            if (weights[target] != 0 && part->targets[target].positions)
                at = Vector3Add(at, Vector3Scale(vector_at(part->targets[target].positions, vertex), weights[target]));
        at = skinned(part, vertex, skin, at, 1);
        if (part->colors) color = vector_at(part->colors + 4 * vertex, 0);
        if (part->normals) {
            Vector3 normal = Vector3Normalize(skinned(part, vertex, skin, vector_at(part->normals, vertex), 0));
            color = Vector3Scale(color, 0.6f + 0.39f * Vector3DotProduct(normal, (Vector3){0.36f, 0.48f, 0.8f}));
        }
        rlColor3f(sqrtf(color.x), sqrtf(color.y), sqrtf(color.z));
        rlVertex3f(at.x, at.y, at.z);
    }
    rlEnd();
}

/* In model space, which is world space for as long as the actor stands at the origin. */
static void draw_actor(const mien_world *world, mien_actor actor, const mien_model *model) {
    const mien_node *node;
    for (uint32_t index = 0; (node = mien_model_node(model, index)); index++) {
        const mien_mesh *mesh = mien_model_mesh(model, (uint32_t)node->mesh);
        if (!mesh) continue;
        mien_matrix skin[MOST_JOINTS] = {mien_actor_matrices(world, actor, NULL)[index]};
        if (node->skin >= 0 && mien_actor_skin(world, actor, (uint32_t)node->skin, skin, MOST_JOINTS, NULL)) continue;
        uint32_t targets;
        const float *weights = mien_actor_weights(world, actor, index, &targets);
        for (uint32_t i = 0; i < mesh->primitive_count; i++) draw_part(mesh->primitives[i], skin, weights, targets);
    }
}

int main(int argc, char **argv) {
    mien_character *character = NULL;
    mien_world *world = NULL;
    mien_actor pip;
    mien_error error;
    if (mien_character_load("scenes/characters/pip.json", NULL, &character, &error) ||
        mien_world_create(NULL, &world, &error) || mien_actor_create(world, character, NULL, &pip, &error)) {
        puts(error.message);
        return 1;
    }
    InitWindow(800, 500, "Mien in raylib");
    SetTargetFPS(60);
    const Camera3D camera = {{0.4f, 0.55f, 1.5f}, {0, 0.3f, 0}, {0, 1, 0}, 35, CAMERA_PERSPECTIVE};
    for (bool done = false; !done && !WindowShouldClose();) {
        if (IsMouseButtonPressed(MOUSE_BUTTON_LEFT) || (argc > 1 && mien_world_time(world) == 0))
            mien_actor_stimulate(world, pip, mien_name_of("petted"), 2);
        Vector2 pointer = GetMousePosition();
        mien_actor_look(world, pip, &(mien_vec3){pointer.x / 400 - 0.6f, 0.9f - pointer.y / 500, 1.2f});
        mien_world_step(world, GetFrameTime());

        BeginDrawing();
        ClearBackground(RAYWHITE);
        BeginMode3D(camera);
        DrawGrid(20, 0.2f);
        draw_actor(world, pip, mien_character_model(character));
        EndMode3D();
        done = argc > 1 && mien_world_time(world) > 1;
        if (done) TakeScreenshot(argv[1]);
        DrawText("Click to pet Pip", 16, 16, 20, GRAY);
        EndDrawing();
    }
    CloseWindow();
    mien_world_destroy(world);
    mien_character_destroy(character);
}
