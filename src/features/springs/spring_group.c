/* Sorts chains into groups, and lays each group out for SIMD. */
#include "base/names.h"
#include "features/springs/spring.h"

typedef struct spring_member {
    const mn_spring_chain *chain;
    uint32_t level; /* How many chains begin above it. */
    bool uses_tree;
} spring_member;

static bool spring_members_alike(const spring_member *a, const spring_member *b) {
    return a->level == b->level && a->chain->center == b->chain->center && a->uses_tree == b->uses_tree;
}

static bool spring_member_before(const void *first, const void *second) {
    const spring_member *a = first, *b = second;
    if (a->level != b->level) return a->level < b->level;
    if (a->chain->center != b->chain->center) return a->chain->center < b->chain->center;
    if (a->uses_tree != b->uses_tree) return b->uses_tree;
    return a->chain->count != b->chain->count ? a->chain->count > b->chain->count : a->chain < b->chain;
}

static void spring_fill_row(const mn_springs *springs, const spring_member *members, uint32_t count, uint32_t index,
                            mn_spring_row *row) {
    const float tick = 1.0f / MN_SPRING_TICKS;
    for (uint32_t lane = 0; lane < MN_SPRING_LANES; lane++) {
        const mn_spring_chain *chain = members[lane < count ? lane : count > 4 ? 4 : 0].chain;
        uint32_t at = chain->first + (index < chain->count ? index : chain->count - 1);
        const mn_spring_link *link = &springs->links[at];
        const float tail[3] = {link->tail.x, link->tail.y, link->tail.z},
                    pull[3] = {link->pull.x, link->pull.y, link->pull.z};
        for (int axis = 0; axis < 3; axis++) {
            row->tail[axis][lane] = tail[axis];
            row->pull[axis][lane] = pull[axis] * tick * tick;
        }
        row->stiffness[lane] = link->stiffness * tick * tick;
        row->gravity[lane] = link->gravity * tick * tick;
        row->wind[lane] = link->wind * (1 - link->keep) * tick;
        row->keep[lane] = link->keep;
        row->calm[lane] = link->calm;
        row->radius[lane] = link->radius;
        row->matrices[lane] = springs->nodes[at] * (uint32_t)(sizeof(mien_matrix) / sizeof(float));
        bool linked = lane < count && index < chain->count;
        row->linked[lane] = linked;
        row->count += linked;
        row->locals[lane] = linked ? springs->nodes[at] * (uint32_t)(sizeof(mien_transform) / sizeof(float))
                                   : row->locals[row->count > 4 ? 4 : 0];
    }
}

/* Merges the chains' lists: each goes along what there is so far, and adds the rest of its own at the end. */
static bool spring_merge_meetings(mn_load *load, const spring_member *members, uint32_t count, mn_spring_group *group) {
    size_t most = 0;
    for (uint32_t lane = 0; lane < count; lane++)
        if (!lane || members[lane].chain->colliders != members[lane - 1].chain->colliders ||
            members[lane].chain->collider_count != members[lane - 1].chain->collider_count)
            most += members[lane].chain->collider_count;
    mn_spring_meeting *meetings = MN_KEEP(load, most, mn_spring_meeting);
    for (uint32_t lane = 0; meetings && lane < count; lane++) {
        const mn_spring_chain *chain = members[lane].chain;
        for (uint32_t i = 0, at = 0; i < chain->collider_count; i++, at++) {
            while (at < group->meeting_count && meetings[at].collider != chain->colliders[i]) at++;
            if (at == group->meeting_count) meetings[group->meeting_count++].collider = chain->colliders[i];
            meetings[at].lanes[lane] = 1;
        }
    }
    group->meetings = meetings;
    return meetings != NULL;
}

/* Lists what hangs from a chain, down to where other chains begin. Returns how many nodes. */
static uint32_t spring_list_swung(const mn_skeleton *skeleton, const mn_springs *springs, uint32_t root,
                                  uint32_t *swung) {
    uint32_t count = 0;
    for (uint32_t at = skeleton->place[root], end = at + skeleton->span[root]; at < end;) {
        uint32_t node = skeleton->order[at];
        bool other = node != root && springs->chain_at[node] >= 0;
        if (!other) swung[count++] = node;
        at += other ? skeleton->span[node] : 1;
    }
    return count;
}

static spring_member *spring_sort_members(mn_load *load, const mn_skeleton *skeleton, const mn_springs *springs) {
    spring_member *members = MN_SCRATCH(load, springs->chain_count, spring_member);
    uint32_t *begun = MN_SCRATCH(load, skeleton->count, uint32_t);
    if (!members || !begun) return NULL;
    for (uint32_t at = 0; at < skeleton->count; at++) {
        uint32_t node = skeleton->order[at], above = skeleton->parents[node] < 0 ? 0 : begun[skeleton->parents[node]];
        int32_t index = springs->chain_at[node];
        begun[node] = above + (index >= 0);
        if (index < 0) continue;
        const mn_spring_chain *chain = &springs->chains[index];
        members[index] = (spring_member){chain, above, chain->meets_all && springs->tree_order};
    }
    mn_sort(members, springs->chain_count, sizeof *members, spring_member_before);
    return members;
}

bool mn_springs_group(mn_load *load, const mn_skeleton *skeleton, mn_springs *springs) {
    const spring_member *members = spring_sort_members(load, skeleton, springs);
    mn_spring_group *group = MN_KEEP(load, springs->chain_count, mn_spring_group);
    uint32_t *swung = MN_KEEP(load, skeleton->count, uint32_t);
    if (!members || !group || !swung) return false;
    springs->groups = group;
    for (uint32_t left = springs->chain_count, count; left > 0; left -= count, members += count, group++) {
        for (count = 1; count < left && count < MN_SPRING_LANES && spring_members_alike(members, members + count);)
            count++;
        mn_spring_row *rows = MN_KEEP(load, members->chain->count, mn_spring_row);
        *group = (mn_spring_group){.rows = rows,
                                   .swung = swung,
                                   .row_count = members->chain->count,
                                   .width = count > 4 ? 8 : 4,
                                   .state = springs->state_floats,
                                   .center = members->chain->center,
                                   .hangs = members->level > 0,
                                   .uses_tree = members->uses_tree};
        if (!rows || (!group->uses_tree && !spring_merge_meetings(load, members, count, group))) return false;
        for (uint32_t i = 0; i < group->row_count; i++) spring_fill_row(springs, members, count, i, &rows[i]);
        for (uint32_t lane = 0; lane < count; lane++) {
            group->roots[lane] = springs->nodes[members[lane].chain->first];
            swung += spring_list_swung(skeleton, springs, group->roots[lane], swung);
        }
        group->swung_count = (uint32_t)(swung - group->swung);
        if (group->meeting_count > springs->most_meetings) springs->most_meetings = group->meeting_count;
        springs->state_floats += MN_SPRING_CENTER_FLOATS + group->width * mn_spring_lane_floats(group);
        springs->group_count++;
    }
    return true;
}
