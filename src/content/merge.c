#include "content/merge.h"

#include <string.h>

static bool is_merge_key(const char *key) { return !strcmp(key, "$replace") || !strcmp(key, "$before"); }

/* The order of an object's members, as a ring whose last link stands for both ends. */
typedef struct order_link {
    uint32_t next, previous;
} order_link;

static void move_ahead_of(order_link *ring, uint32_t moved, uint32_t sibling) {
    if (moved == sibling) return;
    ring[ring[moved].previous].next = ring[moved].next;
    ring[ring[moved].next].previous = ring[moved].previous;
    ring[moved] = (order_link){sibling, ring[sibling].previous};
    ring[ring[moved].previous].next = moved;
    ring[sibling].previous = moved;
}

static bool apply_befores(mn_load *load, const mn_json *child, const mn_json *object, order_link *ring) {
    MN_JSON_EACH(member, child) {
        const mn_json *before = mn_json_get(member, "$before"), *moved = mn_json_get(object, member->key);
        if (!mn_json_is(before, MN_JSON_STRING) || !moved) continue;
        const mn_json *sibling = mn_json_get(object, before->as.string);
        mn_names names;
        if (!sibling) {
            if (mn_json_keys(load, object, &names))
                mn_fail_unknown(load, names.texts, names.count, before->as.string, "sibling", before->where);
            return false;
        }
        move_ahead_of(ring, (uint32_t)(moved - object->items), (uint32_t)(sibling - object->items));
    }
    return true;
}

/* Moves the members that the child placed with "$before", and drops those that it removed. */
static bool settle_members(mn_load *load, const mn_json *child, mn_json *object) {
    bool changes = false;
    MN_JSON_EACH(member, child) changes = changes || member->kind == MN_JSON_NULL || mn_json_get(member, "$before");
    if (!changes) return true;
    uint32_t end = object->count;
    order_link *ring = MN_SCRATCH(load, end + 1, order_link);
    mn_json *items = MN_SCRATCH(load, end, mn_json);
    if (!ring || !items) return false;
    for (uint32_t i = 0; i <= end; i++) ring[i] = (order_link){i < end ? i + 1 : 0, i ? i - 1 : end};
    if (!apply_befores(load, child, object, ring)) return false;
    object->count = 0;
    for (uint32_t i = ring[end].next; i != end; i = ring[i].next)
        if (object->items[i].kind != MN_JSON_NULL) items[object->count++] = object->items[i];
    object->items = items;
    return mn_json_index(load, object);
}

static bool merge_objects(mn_load *load, const mn_json *base, const mn_json *child, mn_json *merged) {
    if (!mn_json_is(base, MN_JSON_OBJECT) || mn_get_bool(child, "$replace", false)) base = NULL;
    merged->count = mn_json_count(base);
    merged->items = MN_SCRATCH(load, (size_t)merged->count + child->count, mn_json);
    if (!merged->items) return false;
    if (base && base->count) memcpy(merged->items, base->items, base->count * sizeof *base->items);
    MN_JSON_EACH(member, child) {
        if (is_merge_key(member->key)) continue;
        const mn_json *inherited = base ? mn_json_get(base, member->key) : NULL;
        mn_json *slot = &merged->items[inherited ? (uint32_t)(inherited - base->items) : merged->count++];
        if (!mn_json_merge(load, inherited, member, slot)) return false;
    }
    if (!mn_json_index(load, merged) || !settle_members(load, child, merged)) return false;
    mn_json_set_format(merged, mn_json_format(child));
    return true;
}

bool mn_json_merge(mn_load *load, const mn_json *base, const mn_json *child, mn_json *merged) {
    mn_json result = *child;
    if (child->kind == MN_JSON_OBJECT && !merge_objects(load, base, child, &result)) return false;
    for (uint32_t i = 0; child->kind == MN_JSON_ARRAY && i < child->count; i++)
        if (!mn_json_merge(load, NULL, &child->items[i], &result.items[i])) return false;
    *merged = result;
    return true;
}
