#include "base/names.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

typedef struct mn_name_entry {
    mien_name name;
    uint32_t index;
} mn_name_entry;

static void swap_items(char *a, char *b, size_t size) {
    uint32_t word;
    for (; size >= sizeof word; a += sizeof word, b += sizeof word, size -= sizeof word) {
        memcpy(&word, a, sizeof word);
        memcpy(a, b, sizeof word);
        memcpy(b, &word, sizeof word);
    }
    while (size--) {
        char kept = a[size];
        a[size] = b[size];
        b[size] = kept;
    }
}

static void sift_down(char *heap, size_t at, size_t count, size_t size, bool (*before)(const void *, const void *)) {
    for (size_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        if (child + 1 < count && before(heap + child * size, heap + (child + 1) * size)) child++;
        if (!before(heap + at * size, heap + child * size)) return;
        swap_items(heap + at * size, heap + child * size, size);
    }
}

void mn_sort(void *items, size_t count, size_t size, bool (*before)(const void *a, const void *b)) {
    char *heap = items;
    for (size_t i = count / 2; i > 0; i--) sift_down(heap, i - 1, count, size, before);
    for (; count > 1; count--) {
        swap_items(heap, heap + (count - 1) * size, size);
        sift_down(heap, 0, count - 1, size, before);
    }
}

static bool name_entry_before(const void *first, const void *second) {
    const mn_name_entry *a = first, *b = second;
    return a->name != b->name ? a->name < b->name : a->index < b->index;
}

/* They come in the order of their indices. Most lists are short, and then insertion is several times as fast. */
static void sort_name_entries(mn_name_entry *entries, uint32_t count) {
    if (count > 128) {
        mn_sort(entries, count, sizeof *entries, name_entry_before);
        return;
    }
    for (mn_name_entry *next = entries; next < entries + count; next++) {
        mn_name_entry entry = *next, *at = next;
        for (; at > entries && at[-1].name > entry.name; at--) *at = at[-1];
        *at = entry;
    }
}

bool mn_names_build(mn_load *load, const char *const *texts, uint32_t count, mn_names *names) {
    const char **copies = MN_KEEP(load, count, const char *);
    mn_name_entry *sorted = MN_KEEP(load, count, mn_name_entry);
    if (!copies || !sorted) return false;
    for (uint32_t i = 0; i < count; i++) {
        copies[i] = mn_keep_text(load, texts[i]);
        if (!copies[i]) return false;
        sorted[i] = (mn_name_entry){mien_name_of(copies[i]), i};
    }
    sort_name_entries(sorted, count);
    *names = (mn_names){copies, sorted, count};
    return true;
}

bool mn_names_build_distinct(mn_load *load, const char *const *texts, uint32_t count, mn_names *names) {
    const char **firsts = MN_SCRATCH(load, count, const char *);
    mn_name_entry *sorted = MN_SCRATCH(load, count, mn_name_entry);
    if (!firsts || !sorted) return false;
    for (uint32_t i = 0; i < count; i++) sorted[i] = (mn_name_entry){mien_name_of(texts[i]), i};
    sort_name_entries(sorted, count);
    for (uint32_t i = 0; i < count; i++)
        if (!i || sorted[i].name != sorted[i - 1].name) firsts[sorted[i].index] = texts[sorted[i].index];
    uint32_t distinct = 0;
    for (uint32_t i = 0; i < count; i++)
        if (firsts[i]) firsts[distinct++] = firsts[i];
    return mn_names_build(load, firsts, distinct, names);
}

int32_t mn_names_find(const mn_names *names, mien_name name) {
    if (!name || !names->count) return -1;
    /* A binary search with no branch on the names, which are as good as random. */
    const mn_name_entry *first = names->sorted;
    for (uint32_t left = names->count; left > 1; left -= left / 2)
        first += first[left / 2 - 1].name < name ? left / 2 : 0;
    return first->name == name ? (int32_t)first->index : -1;
}

void mn_fail_unknown(mn_load *load, const char *const *known, size_t count, const char *text, const char *what,
                     mn_where where) {
    mn_suggestion suggestion = {.word = text};
    for (size_t i = 0; i < count; i++) mn_suggestion_offer(&suggestion, known[i]);
    if (suggestion.best) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, where, "unknown %s \"%.200s\"; did you mean \"%s\"?", what, text,
                     suggestion.best);
        return;
    }
    char list[256] = "none";
    size_t length = 0, listed = 0;
    for (; listed < count && length < sizeof list - 64; listed++)
        length +=
            (size_t)snprintf(list + length, sizeof list - length, "%s\"%.48s\"", listed ? ", " : "", known[listed]);
    mn_load_fail(load, MIEN_ERROR_CONTENT, where, "unknown %s \"%.200s\"; known: %s%s", what, text, list,
                 listed < count ? ", ..." : "");
}

int32_t mn_names_require(mn_load *load, const mn_names *names, const char *text, const char *what, mn_where where) {
    int32_t index = mn_names_find_text(names, text);
    if (index < 0) mn_fail_unknown(load, names->texts, names->count, text ? text : "", what, where);
    return index;
}

static bool float_is_less(const void *a, const void *b) { return *(const float *)a < *(const float *)b; }

void mn_sort_floats(float *values, size_t count) { mn_sort(values, count, sizeof *values, float_is_less); }
