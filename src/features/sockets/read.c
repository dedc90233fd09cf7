/* Reads body.sockets, and guesses the sockets that every creature has. */
#include "content/format.h"
#include "features/sockets/sockets.h"
#include "pose/bones.h"

enum { GUESSED_SOCKETS = 3 };

/* `offset` and `turn` are along the character's axes, with the model at rest. */
static mn_socket socket_on_bone(const mien_model *model, uint32_t bone, mien_vec3 offset, mien_quat turn) {
    mien_quat rest = mn_quat_mul(mn_quat_yaw(model->facing), mn_matrix_rotation(&model->skeleton.rest_matrices[bone]));
    return (mn_socket){bone, mn_skeleton_localize(&model->skeleton, bone, mn_turn(-model->facing, offset)),
                       mn_quat_mul(mn_quat_conjugate(rest), turn)};
}

/* Of the mesh that a bone and those below it move: from the bone, along the character's axes. */
typedef struct socket_extent {
    mien_vec3 low, high, foremost;
} socket_extent;

/* `foremost` is of the points that are no higher than `ceiling`. All is 0 if the bones move no mesh. */
static socket_extent socket_measure(const mien_model *model, uint32_t bone, float ceiling) {
    const mn_skeleton *skeleton = &model->skeleton;
    mien_vec3 origin = mn_matrix_position(&skeleton->rest_matrices[bone]);
    mien_quat facing = mn_quat_yaw(model->facing);
    socket_extent extent = {0};
    bool any = false;
    for (uint32_t i = 0; i < skeleton->span[bone]; i++) {
        mn_span samples = model->vertex_samples.by_node[skeleton->order[skeleton->place[bone] + i]];
        for (uint32_t sample = samples.first; sample < samples.first + samples.count; sample++) {
            mien_vec3 at = mn_rotate(facing, mn_sub(model->vertex_samples.points[sample], origin));
            if (at.y > ceiling) continue;
            if (!any) extent = (socket_extent){at, at, at};
            any = true;
            extent.low = mn_vec3(mn_min(extent.low.x, at.x), mn_min(extent.low.y, at.y), mn_min(extent.low.z, at.z));
            extent.high =
                mn_vec3(mn_max(extent.high.x, at.x), mn_max(extent.high.y, at.y), mn_max(extent.high.z, at.z));
            if (at.z > extent.foremost.z) extent.foremost = at;
        }
    }
    return extent;
}

static mien_vec3 socket_guess_palm(const mien_model *model, uint32_t hand) {
    socket_extent extent = socket_measure(model, hand, 1e30f);
    return mn_mix(extent.low, extent.high, 0.5f);
}

/* The front of the head's lowest third: a snout's tip, a beak's, or the lips. */
static mien_vec3 socket_guess_mouth(const mien_model *model, uint32_t head) {
    socket_extent whole = socket_measure(model, head, 1e30f);
    socket_extent lower = socket_measure(model, head, whole.low.y + (whole.high.y - whole.low.y) / 3);
    return mn_vec3((whole.low.x + whole.high.x) / 2, lower.foremost.y, lower.foremost.z);
}

const mn_socket *mn_sockets_read(mn_load *load, const mien_model *model, const mn_json *json, mn_names *names) {
    uint32_t count = 0;
    mn_socket *sockets = MN_KEEP(load, mn_json_count(json) + GUESSED_SOCKETS, mn_socket);
    const char **texts = MN_SCRATCH(load, mn_json_count(json) + GUESSED_SOCKETS, const char *);
    if (!sockets || !texts) return NULL;
    MN_JSON_EACH(entry, json) {
        int32_t bone = mn_skeleton_read_bone(load, &model->skeleton, entry, "bone");
        if (bone < 0) return NULL;
        mien_quat turn = mn_quat_euler(mn_scale(mn_field_vec3(entry, "turn"), mn_radians(1)));
        sockets[count] = socket_on_bone(model, (uint32_t)bone, mn_field_vec3(entry, "at"), turn);
        texts[count++] = entry->key;
    }

    static const struct {
        const char *name;
        int bone;
    } guesses[GUESSED_SOCKETS] = {{"right_hand", MN_BONE_RIGHT + MN_SIDE_HAND},
                                  {"left_hand", MN_BONE_LEFT + MN_SIDE_HAND},
                                  {"mouth", MN_BONE_HEAD}};
    for (int i = 0; i < GUESSED_SOCKETS; i++) {
        int32_t bone = model->humanoid.nodes[guesses[i].bone];
        bool hand = guesses[i].bone != MN_BONE_HEAD;
        if (bone < 0 || mn_json_get(json, guesses[i].name) || (hand && !model->humanoid.complete)) continue;
        mien_vec3 offset = hand ? socket_guess_palm(model, (uint32_t)bone) : socket_guess_mouth(model, (uint32_t)bone);
        sockets[count] = socket_on_bone(model, (uint32_t)bone, offset, mn_quat_identity());
        texts[count++] = guesses[i].name;
    }
    return mn_names_build(load, texts, count, names) ? sockets : NULL;
}
