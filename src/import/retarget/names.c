/* Finds the same bone in two skeletons by its name. */
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "import/retarget/plan.h"

typedef struct match_entry {
    uint64_t key;
    uint32_t rank; /* The node's place, depth first; higher for one that is no joint. */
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

/* One skeleton while its nodes are paired. */
typedef struct match_side {
    const mn_skeleton *skeleton;
    int32_t *partners;
    uint64_t *anchors; /* Which pair its nearest paired ancestor is of; 0 for none. */
    match_entry *entries;
    uint32_t count;
} match_side;

typedef struct match_rule {
    bool exact, by_parent, unique;
} match_rule;

static bool match_before(const void *left, const void *right) {
    const match_entry *a = left, *b = right;
    return a->key != b->key ? a->key < b->key : a->rank < b->rank;
}

/* Sorts the nodes that have no partner yet by their keys under a rule. */
static void match_list(match_side *side, bool is_target, match_rule rule) {
    const mn_skeleton *skeleton = side->skeleton;
    side->count = 0;
    for (uint32_t i = 0; i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        int32_t parent = skeleton->parents[node];
        if (parent >= 0)
            side->anchors[node] = side->partners[parent] < 0
                                      ? side->anchors[parent]
                                      : 1 + (uint64_t)(is_target ? parent : side->partners[parent]);
        if (side->partners[node] >= 0) continue;
        const char *name = skeleton->names.texts[node];
        uint64_t key = rule.exact ? mien_name_of(name) : match_key(name);
        if (key == 0) continue;
        if (rule.by_parent) key = mn_hash(key, &side->anchors[node], sizeof side->anchors[node]);
        side->entries[side->count++] =
            (match_entry){key, skeleton->flags[node] & MN_NODE_JOINT ? i : i | MATCH_NOT_A_JOINT};
    }
    mn_sort(side->entries, side->count, sizeof *side->entries, match_before);
}

static bool match_is_alone(const match_side *side, uint32_t i) {
    const match_entry *entry = &side->entries[i];
    return (i == 0 || entry[-1].key != entry->key) && (i + 1 == side->count || entry[1].key != entry->key);
}

static uint32_t match_node(const match_side *side, uint32_t i) {
    return side->skeleton->order[side->entries[i].rank & ~MATCH_NOT_A_JOINT];
}

/* From the surest rule to the loosest. Nodes that a rule cannot tell apart pair off depth first, joints first. */
const int32_t *mn_retarget_match_names(mn_load *load, const mn_skeleton *source, const mn_skeleton *target) {
    static const match_rule rules[] = {{true, false, true},  {true, true, true},   {false, false, true},
                                       {true, true, false},  {false, true, false}, {true, false, false},
                                       {false, false, false}};
    match_side sides[2] = {{.skeleton = source}, {.skeleton = target}}, *from = &sides[0], *to = &sides[1];
    for (match_side *side = sides; side < sides + 2; side++) {
        side->partners = MN_SCRATCH(load, side->skeleton->count, int32_t);
        side->anchors = MN_SCRATCH(load, side->skeleton->count, uint64_t);
        side->entries = MN_SCRATCH(load, side->skeleton->count, match_entry);
        if (!side->partners || !side->anchors || !side->entries) return NULL;
        memset(side->partners, 0xff, side->skeleton->count * sizeof *side->partners);
    }
    for (const match_rule *rule = rules; rule < rules + MN_COUNT(rules); rule++) {
        match_list(from, false, *rule);
        match_list(to, true, *rule);
        for (uint32_t s = 0, t = 0; t < to->count; t++) {
            while (s < from->count && from->entries[s].key < to->entries[t].key) s++;
            if (s == from->count || from->entries[s].key != to->entries[t].key) continue;
            if (rule->unique && !(match_is_alone(from, s) && match_is_alone(to, t))) continue;
            to->partners[match_node(to, t)] = (int32_t)match_node(from, s);
            from->partners[match_node(from, s++)] = (int32_t)match_node(to, t);
        }
    }
    return to->partners;
}

static int32_t match_find(const mn_skeleton *skeleton, const char *name) {
    int32_t found = mn_skeleton_find(skeleton, name);
    uint64_t key = match_key(name);
    for (uint32_t i = 0; found < 0 && key != 0 && i < 2 * skeleton->count; i++) {
        uint32_t node = i < skeleton->count ? i : i - skeleton->count;
        bool counts = i >= skeleton->count || (skeleton->flags[node] & MN_NODE_JOINT);
        if (counts && match_key(skeleton->names.texts[node]) == key) found = (int32_t)node;
    }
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
