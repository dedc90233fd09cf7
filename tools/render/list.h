/* An array that grows. Zeroed, it is empty; free(list.items) releases it. */
#ifndef RENDER_LIST_H
#define RENDER_LIST_H

#include <stdlib.h>

typedef struct render_list {
    void *items;
    size_t count, capacity;
} render_list;

/* Room for `count` more items, not cleared; NULL if there is no memory. */
static inline void *render_list_add(render_list *list, size_t count, size_t size) {
    if (!list->items || list->count + count > list->capacity) {
        size_t capacity = 2 * (list->count + count) + 1;
        void *items = realloc(list->items, capacity * size);
        if (!items) return NULL;
        list->items = items;
        list->capacity = capacity;
    }
    list->count += count;
    return (char *)list->items + (list->count - count) * size;
}

#define RENDER_ADD(list, count, type) ((type *)render_list_add(list, count, sizeof(type)))

#endif
