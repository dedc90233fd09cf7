#include "pose/skeleton.h"

#include <string.h>

#include "base/invariant.h"
#include "base/vector.h"
#include "pose/kernel.h"

static bool skeleton_is_event_name(const char *name) {
    static const char prefix[] = "hh_event_";
    name += name[0] == '_';
    return strncmp(name, prefix, sizeof prefix - 1) == 0 && name[sizeof prefix - 1] != '\0';
}

/* Depth first and without a stack, children in the file's order. */
static bool skeleton_walk(mn_load *load, const mn_skeleton *skeleton, uint32_t *order, uint32_t *place) {
    const int32_t *parents = skeleton->parents;
    int32_t *first_child = MN_SCRATCH(load, skeleton->count, int32_t);
    int32_t *next_sibling = MN_SCRATCH(load, skeleton->count, int32_t);
    if (!first_child || !next_sibling) return false;
    memset(first_child, 0xff, skeleton->count * sizeof *first_child);
    int32_t node = -1;
    for (uint32_t n = skeleton->count; n-- > 0;) {
        MN_ASSERT(parents[n] < (int32_t)skeleton->count);
        int32_t *first = parents[n] < 0 ? &node : &first_child[parents[n]];
        next_sibling[n] = *first;
        *first = (int32_t)n;
    }
    uint32_t visited = 0;
    while (node >= 0) {
        place[node] = visited;
        order[visited++] = (uint32_t)node;
        if (first_child[node] >= 0) {
            node = first_child[node];
            continue;
        }
        while (node >= 0 && next_sibling[node] < 0) node = parents[node];
        if (node >= 0) node = next_sibling[node];
    }
    return visited == skeleton->count || mn_fail(load, mn_in_file(NULL), "a node is its own ancestor");
}

bool mn_skeleton_build(mn_load *load, mn_skeleton *skeleton) {
    uint32_t count = skeleton->count;
    uint32_t *order = MN_KEEP(load, count, uint32_t);
    uint32_t *place = MN_KEEP(load, count, uint32_t);
    uint32_t *span = MN_KEEP(load, count, uint32_t);
    mien_matrix *matrices = MN_KEEP(load, count, mien_matrix);
    if (!order || !place || !span || !matrices || !skeleton_walk(load, skeleton, order, place)) return false;

    for (uint32_t i = count; i-- > 0;) {
        uint32_t node = order[i];
        span[node]++;
        if (skeleton->parents[node] >= 0) span[skeleton->parents[node]] += span[node];
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t node = order[i];
        int32_t parent = skeleton->parents[node];
        MN_ASSERT(parent < 0 || place[parent] < i);
        mien_matrix local = mn_matrix_from(&skeleton->rest[node]);
        matrices[node] = parent < 0 ? local : mn_matrix_mul(&matrices[parent], &local);
        if (node < skeleton->names.count && skeleton_is_event_name(skeleton->names.texts[node]))
            skeleton->flags[node] |= MN_NODE_EVENT;
    }
    skeleton->order = order;
    skeleton->place = place;
    skeleton->span = span;
    skeleton->rest_matrices = matrices;
    skeleton->layout = mn_layout_build(load, skeleton);
    if (skeleton->layout) skeleton->scratch_size = mn_work_size(skeleton->layout);
    return skeleton->layout != NULL;
}

static int32_t skeleton_find_index(const mn_skeleton *skeleton, const char *name) {
    if (name[0] != '#' || name[1] == '\0') return -1;
    uint64_t index = 0;
    for (const char *digit = name + 1; *digit; digit++) {
        if (*digit < '0' || *digit > '9') return -1;
        index = index * 10 + (uint64_t)(*digit - '0');
        if (index >= skeleton->count) return -1;
    }
    return (int32_t)index;
}

/* Whether the path's last part names the node, the part before that its parent, and so on. */
static bool skeleton_path_ends_at(const mn_skeleton *skeleton, const char *path, size_t length, int32_t node) {
    for (; node >= 0; node = skeleton->parents[node]) {
        const char *name = skeleton->names.texts[node];
        size_t size = strlen(name);
        if (size == 0 || size > length || memcmp(path + length - size, name, size) != 0) return false;
        if (size == length) return true;
        length -= size + 1;
        if (path[length] != '/') return false;
    }
    return false;
}

static int32_t skeleton_find_own(const mn_skeleton *skeleton, const char *name) {
    if (!name || name[0] == '\0') return -1;
    int32_t found = mn_names_find_text(&skeleton->names, name);
    if (found >= 0 && (skeleton->flags[found] & MN_NODE_JOINT)) return found;
    if (found < 0) {
        int32_t index = skeleton_find_index(skeleton, name);
        if (index >= 0 || !strchr(name, '/')) return index;
    }
    size_t length = strlen(name);
    for (int32_t node = found + 1; node < (int32_t)skeleton->names.count; node++) {
        bool joint = skeleton->flags[node] & MN_NODE_JOINT;
        if ((found >= 0 && !joint) || !skeleton_path_ends_at(skeleton, name, length, node)) continue;
        if (joint) return node;
        found = node;
    }
    return found;
}

int32_t mn_skeleton_find_alias(const mn_skeleton *skeleton, mien_name name) {
    int32_t alias = skeleton->alias_nodes ? mn_names_find(&skeleton->aliases, name) : -1;
    return alias < 0 ? -1 : skeleton->alias_nodes[alias];
}

int32_t mn_skeleton_find(const mn_skeleton *skeleton, const char *name) {
    int32_t own = skeleton_find_own(skeleton, name);
    return own >= 0 || !name ? own : mn_skeleton_find_alias(skeleton, mien_name_of(name));
}

int32_t mn_skeleton_require(mn_load *load, const mn_skeleton *skeleton, const char *name, mn_where where) {
    int32_t node = mn_skeleton_find(skeleton, name);
    if (node < 0 && name && skeleton->alias_nodes && mn_names_find_text(&skeleton->aliases, name) >= 0)
        mn_load_fail(load, MIEN_ERROR_CONTENT, where,
                     "unknown bone \"%s\": no node has that name, and none was found for that humanoid bone; "
                     "give it one in body.humanoid",
                     name);
    return node >= 0 ? node : mn_names_require(load, &skeleton->names, name ? name : "", "bone", where);
}
