/* Finds the same bone in two skeletons by its name. */
#include <string.h>

#include "base/random.h"
#include "import/retarget/plan.h"

typedef struct match_entry {
    uint64_t key;
    uint32_t rank; /* The node's index; higher for one that is no joint. */
} match_entry;

#define MATCH_NOT_A_JOINT 0x80000000u

/* "mixamorig:Hips", "mixamorig1_Hips", "Armature|hips" and "Hips" have one key. 0 for a name with nothing in it. */
static uint64_t match_key(const char *name) {
    for (const char *at = name; *at; at++)
        if ((*at == ':' || *at == '|') && at[1]) name = at + 1;
    if (strncmp(name, "mixamorig", 9) == 0) name += 9 + strspn(name + 9, "0123456789");
    uint64_t key = 0;
    for (; *name; name++) {
        unsigned char c = (unsigned char)(*name >= 'A' && *name <= 'Z' ? *name | 32 : *name);
        if (c >= 128 || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) key = mn_hash(key, &c, 1);
    }
    return key;
}

static match_entry match_entry_of(const mn_skeleton *skeleton, uint32_t node) {
    return (match_entry){match_key(skeleton->names.texts[node]),
                         skeleton->flags[node] & MN_NODE_JOINT ? node : node | MATCH_NOT_A_JOINT};
}

static bool match_before(const void *left, const void *right) {
    const match_entry *a = left, *b = right;
    return a->key != b->key ? a->key < b->key : a->rank < b->rank;
}

static const match_entry *match_sorted(mn_load *load, const mn_skeleton *skeleton) {
    match_entry *entries = MN_SCRATCH(load, skeleton->count, match_entry);
    if (!entries) return NULL;
    for (uint32_t n = 0; n < skeleton->count; n++) entries[n] = match_entry_of(skeleton, n);
    mn_sort(entries, skeleton->count, sizeof *entries, match_before);
    return entries;
}

/* Nodes that share a name pair off in order, joints first. */
const int32_t *mn_retarget_match_names(mn_load *load, const mn_skeleton *source, const mn_skeleton *target) {
    const match_entry *from = match_sorted(load, source), *to = match_sorted(load, target);
    int32_t *matches = MN_SCRATCH(load, target->count, int32_t);
    if (!from || !to || !matches) return NULL;
    for (uint32_t s = 0, t = 0; t < target->count; t++) {
        while (s < source->count && from[s].key < to[t].key) s++;
        bool same = s < source->count && from[s].key == to[t].key && to[t].key != 0;
        matches[to[t].rank & ~MATCH_NOT_A_JOINT] = same ? (int32_t)(from[s++].rank & ~MATCH_NOT_A_JOINT) : -1;
    }
    return matches;
}

static int32_t match_find(const mn_skeleton *skeleton, const char *name) {
    int32_t found = mn_skeleton_find(skeleton, name);
    uint64_t key = match_key(name);
    for (uint32_t n = 0; found < 0 && key != 0 && n < skeleton->count; n++)
        if (match_key(skeleton->names.texts[n]) == key) found = (int32_t)n;
    return found;
}

bool mn_retarget_above_hips(const mien_model *model, int32_t node) {
    int32_t hips = model->humanoid.nodes[MN_BONE_HIPS];
    return hips >= 0 && node >= 0 && node != hips &&
           mn_skeleton_within(&model->skeleton, (uint32_t)hips, (uint32_t)node);
}

int32_t mn_retarget_find(const mien_model *source, const mien_model *target, const char *name) {
    int32_t found = match_find(&target->skeleton, name), own = match_find(&source->skeleton, name);
    if (!source->humanoid.complete || !target->humanoid.complete) return found;
    if (mn_retarget_above_hips(source, own) && mn_retarget_above_hips(target, found)) return found;
    /* The travel of a root that only one of them has ends up on the hips. */
    bool root = mn_retarget_above_hips(source, own) || mn_retarget_above_hips(target, found);
    int bone = root ? MN_BONE_HIPS : mn_humanoid_bone(&source->humanoid, own);
    return bone < 0 ? found : target->humanoid.nodes[bone];
}
