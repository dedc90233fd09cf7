/* The bones of a human figure, and maps of them that files and content give. */
#include "model/humanoid.h"

#include "base/invariant.h"
#include "base/text.h"

#define HUMANOID_FINGER(side, finger) side finger "Proximal", side finger "Intermediate", side finger "Distal"
#define HUMANOID_SIDE(side) \
    side "Eye", side "UpperLeg", side "LowerLeg", side "Foot", side "Toes", side "Shoulder", side "UpperArm", \
        side "LowerArm", side "Hand", side "ThumbMetacarpal", side "ThumbProximal", side "ThumbDistal", \
        HUMANOID_FINGER(side, "Index"), HUMANOID_FINGER(side, "Middle"), HUMANOID_FINGER(side, "Ring"), \
        HUMANOID_FINGER(side, "Little")

static const char *const humanoid_names[MN_BONE_COUNT] = {
    "hips", "spine", "chest", "upperChest", "neck", "head", "jaw", HUMANOID_SIDE("left"), HUMANOID_SIDE("right")};

const char *mn_bone_name(int bone) {
    MN_ASSERT(bone >= 0 && bone < MN_BONE_COUNT);
    return humanoid_names[bone];
}

int mn_bone_named(const char *name) {
    for (int bone = 0; bone < MN_BONE_COUNT; bone++)
        if (mn_text_same(name, humanoid_names[bone])) return bone;
    return -1;
}

int mn_bone_parent(int bone) {
    if (bone < MN_BONE_LEFT) return bone - 1;
    int side = bone < MN_BONE_RIGHT ? MN_BONE_LEFT : MN_BONE_RIGHT, part = bone - side;
    if (part == MN_SIDE_EYE) return MN_BONE_HEAD;
    if (part == MN_SIDE_UPPER_LEG) return MN_BONE_HIPS;
    if (part == MN_SIDE_SHOULDER) return MN_BONE_UPPER_CHEST;
    return part >= MN_SIDE_THUMB && (part - MN_SIDE_THUMB) % 3 == 0 ? side + MN_SIDE_HAND : bone - 1;
}

void mn_humanoid_clear(mn_humanoid *humanoid) {
    for (int bone = 0; bone < MN_BONE_COUNT; bone++) humanoid->nodes[bone] = -1;
    humanoid->complete = false;
}

int mn_humanoid_bone(const mn_humanoid *humanoid, int32_t node) {
    for (int bone = 0; node >= 0 && bone < MN_BONE_COUNT; bone++)
        if (humanoid->nodes[bone] == node) return bone;
    return -1;
}

int mn_humanoid_missing(const mn_humanoid *humanoid) {
    static const int limbs[] = {MN_SIDE_UPPER_LEG, MN_SIDE_LOWER_LEG, MN_SIDE_UPPER_ARM, MN_SIDE_LOWER_ARM};
    for (int side = MN_BONE_LEFT; side < MN_BONE_COUNT; side += MN_SIDE_BONES)
        for (int i = 0; i < 4; i++)
            if (humanoid->nodes[side + limbs[i]] < 0) return side + limbs[i];
    return humanoid->nodes[MN_BONE_HIPS] < 0 ? MN_BONE_HIPS : -1;
}

void mn_humanoid_set(mn_humanoid *humanoid, int bone, int32_t node) {
    MN_ASSERT(bone >= 0 && bone < MN_BONE_COUNT);
    int holder = mn_humanoid_bone(humanoid, node);
    if (holder >= 0) humanoid->nodes[holder] = -1;
    humanoid->nodes[bone] = node;
    humanoid->complete = mn_humanoid_missing(humanoid) < 0;
}

bool mn_humanoid_lend_names(mn_load *load, const mn_humanoid *humanoid, mn_skeleton *skeleton) {
    if (!mn_names_build(load, humanoid_names, MN_BONE_COUNT, &skeleton->aliases)) return false;
    skeleton->alias_nodes = humanoid->nodes;
    return true;
}

static bool humanoid_refuse_name(mn_load *load, const mn_json *member) {
    mn_names names;
    return mn_names_build(load, humanoid_names, MN_BONE_COUNT, &names) &&
           mn_names_require(load, &names, member->key, "humanoid bone", mn_json_key_where(member)) >= 0;
}

bool mn_humanoid_override(mn_load *load, const mn_skeleton *skeleton, const mn_json *map, mn_humanoid *humanoid) {
    MN_JSON_EACH(member, map) {
        int bone = mn_bone_named(member->key);
        if (bone < 0) return humanoid_refuse_name(load, member);
        const char *name = mn_json_string(member, "");
        int32_t node = *name ? mn_skeleton_require(load, skeleton, name, member->where) : -1;
        if (!mn_load_ok(load)) return false;
        mn_humanoid_set(humanoid, bone, node);
    }
    return true;
}
