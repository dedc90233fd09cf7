#include "content/saved.h"

#include <stdio.h>
#include <string.h>

/* FNV-1a. The check is part of the save format, so it cannot share a hash that is free to change. */
static uint64_t fold_bytes(uint64_t check, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) check = (check ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    return check;
}

/* Of the values, not of the text: a save may be spaced and its keys ordered anew by a host's own JSON library. */
static uint64_t check_of(const mn_json *value, const mn_json *left_out) {
    uint8_t kind = (uint8_t) "-bns[{"[value->kind];
    uint64_t check = fold_bytes(0xCBF29CE484222325U, &kind, 1), members = 0;
    if (value->key) check = fold_bytes(check, value->key, strlen(value->key) + 1);
    if (value->kind == MN_JSON_STRING) return fold_bytes(check, value->as.string, strlen(value->as.string));
    if (value->kind == MN_JSON_NUMBER || value->kind == MN_JSON_BOOL) return fold_bytes(check, &value->as.number, 8);
    MN_JSON_EACH(item, value) {
        uint64_t feature = item == left_out ? 0 : check_of(item, NULL);
        members = value->kind == MN_JSON_OBJECT ? members + feature : fold_bytes(members, &feature, 8);
    }
    return fold_bytes(check, &members, 8);
}

static void write_check(char text[17], const mn_json *root) {
    (void)snprintf(text, 17, "%016llx", (unsigned long long)check_of(root, mn_json_get(root, "check")));
}

const mn_json *mn_writer_parse(mn_load *load, const mn_writer *writer) {
    if (!writer->failed) return mn_json_parse(load, NULL, writer->text, writer->size, MN_JSON_SAVE);
    mn_load_fail(load, MIEN_ERROR_MEMORY, mn_in_file(NULL), "out of memory");
    return NULL;
}

bool mn_saved_begin(mn_load *load, mn_writer *writer, const mien_allocator *allocator, const char *kind, int version) {
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
    desc.allocator = *allocator;
    desc.max_memory_bytes = UINT64_MAX;
    *writer = (mn_writer){.allocator = *allocator, .pretty_depth = 4, .keeps_bytes = true};
    mn_write_object(writer, NULL);
    mn_write_number(writer, kind, version);
    return mn_load_begin(load, &desc);
}

mien_result mn_saved_end(mn_load *load, mn_writer *writer, char **text, size_t *size, mien_error *error) {
    mn_write_string(writer, "check", "0000000000000000");
    mn_write_end(writer);
    mn_write_raw(writer, "\n", 1);
    const mn_json *root = mn_load_ok(load) ? mn_writer_parse(load, writer) : NULL;
    /* The size goes ahead of the text, since the host may have changed that by the time it is released. */
    size_t total = sizeof total + writer->size + 1;
    char *copy = root ? mn_allocate(&writer->allocator, total) : NULL, check[17];
    if (copy) {
        write_check(check, root);
        memcpy(strrchr(writer->text, '"') - 16, check, 16);
        memcpy(copy, &total, sizeof total);
        *text = memcpy(copy + sizeof total, writer->text, writer->size + 1);
        if (size) *size = writer->size;
    } else {
        mn_load_fail(load, MIEN_ERROR_MEMORY, mn_in_file(NULL), "out of memory");
    }
    mn_writer_release(writer);
    return mn_load_end(load, NULL, error);
}

void mn_saved_release(const mien_allocator *allocator, char *text) {
    size_t total;
    if (!text) return;
    memcpy(&total, text - sizeof total, sizeof total);
    mn_release(allocator, text - sizeof total, total);
}

static bool saved_check_holds(mn_load *load, const mn_json *root, const char *const *keys) {
    char check[17];
    write_check(check, root);
    const mn_json *stated = mn_json_get(root, "check");
    if (stated && strcmp(mn_json_string(stated, ""), check))
        return mn_fail(load, stated->where, "the save is damaged; if it was edited on purpose, remove \"check\"");
    /* The damage may be to the very word "check". */
    uint32_t known = 1;
    for (; *keys; keys++) known += mn_json_get(root, *keys) != NULL;
    return stated || root->count <= known ||
           mn_fail(load, root->where, "the save is damaged: it has an unknown key, and no \"check\"");
}

const mn_json *mn_saved_open(mn_load *load, const char *text, size_t size, const char *kind, int version,
                             const char *const *keys) {
    const mn_json *root = mn_json_parse(load, "save", text, size, MN_JSON_SAVE);
    if (!root) return NULL;
    double stated = mn_get_number(root, kind, 0);
    if (stated < 1)
        mn_load_fail(load, MIEN_ERROR_CONTENT, root->where, "this is not a save: that is an object with \"%s\": 1",
                     kind);
    else if (stated > version)
        mn_load_fail(load, MIEN_ERROR_UNSUPPORTED, root->where, "this save needs a newer Mien");
    return mn_load_ok(load) && saved_check_holds(load, root, keys) ? root : NULL;
}
