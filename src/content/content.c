#include "content/content.h"

#include <string.h>

#include "base/text.h"
#include "content/baked.h"
#include "content/merge.h"

typedef struct ancestor {
    struct ancestor *next;        /* Among all that were reached. */
    const struct ancestor *child; /* The file that extends it. */
    const char *path;
    uint32_t depth;
    bool applied;
} ancestor;

typedef struct lineage {
    mn_load *load;
    const mn_format *format;
    ancestor *reached;
    mn_json *merged;
    const mn_drafter *drafter;
} lineage;

/* Before the keys are checked: a newer file's unknown keys are not its real fault. */
static bool check_content_version(mn_load *load, const mn_json *root) {
    static const mn_format any_version = MN_INTEGER("mien", NULL, 1, 1e300);
    MN_JSON_EACH(member, root) {
        if (!member->key || !mn_text_same(member->key, "mien")) continue;
        mn_json version = *member;
        if (!mn_format_normalize(load, &any_version, &version)) return false;
        if (version.as.number <= MN_CONTENT_VERSION) return true;
        mn_number_string number = mn_number_text(version.as.number);
        return mn_fail_as(load, MIEN_ERROR_UNSUPPORTED, member->where,
                          "this file is version %s and needs a newer Mien; this one reads version %d", number.text,
                          MN_CONTENT_VERSION);
    }
    return mn_fail(load, root->where, "this is not a Mien content file: that is an object with \"mien\": 1");
}

static bool fail_cycle(mn_load *load, const ancestor *last, const ancestor *first, mn_where where) {
    const char *chain = first->path;
    for (const ancestor *file = last; chain && file != first->child; file = file->child)
        chain = mn_scratch_format(load, "%s -> %s", file->path, chain);
    return chain && mn_fail(load, where, "these files extend each other in a cycle: %s", chain);
}

static bool apply_file(lineage *family, const ancestor *child, const char *path, mn_bytes bytes);

static bool apply_parent(lineage *family, const ancestor *child, const mn_json *path) {
    mn_load *load = family->load;
    for (const ancestor *file = family->reached; file; file = file->next)
        if (!strcmp(file->path, path->as.string)) return file->applied || fail_cycle(load, child, file, path->where);
    if (child->depth >= load->desc.max_extends_depth)
        return mn_fail_as(load, MIEN_ERROR_LIMIT, path->where, "extends deeper than max_extends_depth, %u",
                          (unsigned)load->desc.max_extends_depth);
    mn_bytes bytes;
    const char *text = path->as.string;
    if (mn_text_ends_with(text, ".glb") || mn_text_ends_with(text, ".gltf") || mn_text_ends_with(text, ".vrm")) {
        if (!family->drafter) return true;
        const char *name = mn_scratch_format(load, "%s (as guessed)", text);
        return name && family->drafter->draft(load, family->drafter->user, path, &bytes) &&
               apply_file(family, child, name, bytes);
    }
    return mn_file_read(load, path->as.string, MN_FILE_CONTENT, path->where, &bytes) &&
           apply_file(family, child, path->as.string, bytes);
}

/* Whether merging would leave it as it is. */
static bool is_merged(const mn_json *value) {
    MN_JSON_EACH(item, value) {
        if ((item->key && (item->kind == MN_JSON_NULL || *item->key == '$')) || !is_merged(item)) return false;
    }
    return true;
}

static bool apply_file(lineage *family, const ancestor *child, const char *path, mn_bytes bytes) {
    mn_load *load = family->load;
    if (bytes.size >= 4 && !memcmp(bytes.data, "glTF", 4))
        return mn_fail(load, mn_in_file(path),
                       "this is a model, not a content file; `mien init` makes a character of it");
    ancestor *file = MN_SCRATCH(load, 1, ancestor);
    const char *tidy = mn_path_resolve(load, NULL, path);
    if (!file || !tidy) return false;
    bool baked = mn_bytes_are_baked(bytes);
    mn_json *root = baked ? mn_baked_read_content(load, path, bytes)
                          : mn_json_parse(load, path, bytes.data, bytes.size, MN_JSON_TYPED);
    if (!root || !check_content_version(load, root) || !mn_format_normalize(load, family->format, root)) return false;
    /* A baked file is its own model, whatever it has been renamed to. */
    mn_json *model = baked ? (mn_json *)mn_json_get(mn_json_get(root, "body"), "model") : NULL;
    if (mn_json_is(model, MN_JSON_STRING)) model->as.string = path;
    *file = (ancestor){family->reached, child, tidy, child ? child->depth + 1 : 0, false};
    family->reached = file;

    const mn_json *parents = mn_json_get(root, "extends");
    if (mn_json_is(parents, MN_JSON_STRING) && !apply_parent(family, file, parents)) return false;
    MN_JSON_EACH(parent, parents)
        if (!apply_parent(family, file, parent)) return false;
    file->applied = true;
    if (!baked || family->merged->count || !is_merged(root))
        return mn_json_merge(load, family->merged, root, family->merged);
    *family->merged = *root;
    return true;
}

const mn_json *mn_content_merge(mn_load *load, const mn_format *format, const char *path, mn_bytes bytes,
                                const mn_drafter *drafter) {
    lineage family = {load, format, NULL, MN_SCRATCH(load, 1, mn_json), drafter};
    return family.merged && apply_file(&family, NULL, path, bytes) ? family.merged : NULL;
}
