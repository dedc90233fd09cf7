/* Sockets: named frames that ride on a body's bones. They keep no state, and are worked out when asked for. */
#include "core/draw.h"
#include "core/lists.h"
#include "features/sockets/sockets.h"
#include "mien/animators.h"

static bool sockets_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *json = mn_body_entries(load, character, content, "sockets");
    if (!character->model) return mn_load_ok(load);
    mn_names *names = &character->lists[MIEN_LIST_SOCKETS];
    const mn_socket *sockets = mn_sockets_read(load, character->model, json, names);
    if (names->count) character->features[MN_FEATURE_SOCKETS] = sockets;
    return sockets != NULL;
}

mien_transform mn_socket_in_model(const mn_socket *socket, const mien_matrix *matrices) {
    const mien_matrix *bone = &matrices[socket->bone];
    return (mien_transform){
        mn_matrix_point(bone, socket->at), mn_quat_mul(mn_matrix_rotation(bone), socket->rotation), {1, 1, 1}};
}

mien_transform mn_actor_socket(const mn_actor *actor, uint32_t index) {
    mien_transform frame = mn_actor_frame(actor);
    mien_transform socket = mn_socket_in_model(mn_character_socket(actor->body, index), actor->pose.matrices);
    return (mien_transform){
        mn_add_scaled(frame.translation, mn_rotate(frame.rotation, socket.translation), frame.scale.x),
        mn_quat_mul(frame.rotation, socket.rotation), frame.scale};
}

mien_result mien_actor_socket(const mien_world *world, mien_actor actor, mien_name socket, mien_transform *transform) {
    mn_actor *self = NULL;
    uint32_t index = 0;
    if (!transform) return MIEN_ERROR_ARGUMENT;
    mien_result result = mn_actor_find_listed(world, actor, MIEN_LIST_SOCKETS, socket, &self, &index);
    if (result == MIEN_OK) *transform = mn_actor_socket(self, index);
    return result;
}

/* Each as its three axes, in red, green and blue. */
static void sockets_draw(const mn_actor *actor, const mien_debug_draw *draw) {
    static const mien_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    static const uint32_t colors[] = {0xE03030, 0x20A040, 0x3050E0};
    if (!(draw->show & MIEN_DRAW_SOCKETS)) return;
    const mn_vertex_samples *mesh = &actor->body->model->vertex_samples;
    float length = mn_max(0.06f * mn_distance(mesh->low, mesh->high), 0.02f) * actor->state->scale;
    for (uint32_t i = 0; i < actor->body->lists[MIEN_LIST_SOCKETS].count; i++) {
        mien_transform socket = mn_actor_socket(actor, i);
        for (int axis = 0; axis < 3; axis++)
            mn_draw_line(draw, socket.translation,
                         mn_add_scaled(socket.translation, mn_rotate(socket.rotation, axes[axis]), length),
                         colors[axis]);
    }
}

const mn_feature mn_feature_sockets = {.name = "sockets", .read = sockets_read, .draw = sockets_draw};
