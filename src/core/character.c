/* Loading a character: its content, its model, and each feature's share. */
#include <string.h>

#include "base/text.h"
#include "base/watch.h"
#include "content/baked.h"
#include "content/content.h"
#include "core/feature.h"
#include "import/model_read.h"

static mn_bytes keep_recipe_bytes(mn_load *load, mn_bytes bytes) {
    uint8_t *kept = bytes.data ? MN_KEEP(load, bytes.size, uint8_t) : NULL;
    return (mn_bytes){kept ? memcpy(kept, bytes.data, bytes.size) : NULL, bytes.size};
}

/* One that is made again borrows its base's, and a baked one its model's copy of the file. */
static mn_recipe keep_recipe(mn_load *load, mn_recipe recipe, const mien_model *model) {
    if (recipe.base || !recipe.text.data) return recipe;
    recipe.path = mn_keep_text(load, recipe.path);
    mn_bytes baked = model ? model->baked_file : (mn_bytes){0};
    recipe.text = mn_bytes_are_baked(recipe.text) ? baked : keep_recipe_bytes(load, recipe.text);
    recipe.draft = keep_recipe_bytes(load, recipe.draft);
    return recipe;
}

mien_character *mn_character_follow(mn_load *load, const char *path, const mn_json *content, const mien_model *model,
                                    const mn_recipe *recipe) {
    mien_character *character = MN_KEEP(load, 1, mien_character);
    const char *kept_path = mn_keep_text(load, path);
    if (!character || !kept_path) return NULL;
    character->life = MN_KEEP(load, 1, mn_watched);
    if (!character->life) return NULL;
    character->life->next = load->kept.watched;
    load->kept.watched = character->life;
    character->path = kept_path;
    character->model = model;
    character->content = content;
    if (recipe) character->recipe = keep_recipe(load, *recipe, model);
    if (model) character->lists[MIEN_LIST_MORPHS] = model->morphs.names;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->read && !mn_features[feature]->read(load, character, content)) return NULL;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->resolve && !mn_features[feature]->resolve(load, character, content)) return NULL;
    character->recipe.added = NULL;
    character->recipe.added_name = NULL;
    character->hash = load->hash;
    character->sources = load->sources;
    return mn_load_ok(load) ? character : NULL;
}

mien_character *mn_character_assemble(mn_load *load, const char *path, const mn_json *content,
                                      const mien_model *model) {
    return mn_character_follow(load, path, content, model, NULL);
}

mien_character *mn_character_read(mn_load *load, const char *path, const mn_json *content, const mn_recipe *recipe) {
    const mn_json *body = mn_json_get(content, "body"), *file = mn_json_get(body, "model");
    if (!file) return mn_character_follow(load, path, content, NULL, recipe);
    bool drafted = recipe && recipe->drafted && strcmp(recipe->drafted_path, file->as.string) == 0;
    mien_model *model = drafted ? recipe->drafted : mn_model_read(load, file->as.string, file->where);
    return model && mn_model_adjust(load, model, body) ? mn_character_follow(load, path, content, model, recipe) : NULL;
}

bool mn_document_is_model(const char *path, mn_bytes bytes) {
    static const char *const endings[] = {".glb", ".gltf", ".vrm", ".vrma"};
    if (mn_bytes_are_baked(bytes)) return false; /* It has a character, even if that was guessed. */
    for (size_t i = 0; i < MN_COUNT(endings); i++)
        if (mn_text_ends_with(path, endings[i])) return true;
    if (!bytes.data) return false;
    if (bytes.size >= 4 && !memcmp(bytes.data, "glTF", 4)) return true;
    return !mn_text_ends_with(path, ".json") && mn_bytes_mention(bytes, "\"asset\"") &&
           !mn_bytes_mention(bytes, "\"mien\"");
}

bool mn_document_read(mn_load *load, const char *path, mn_where named_at, mn_bytes *bytes) {
    bool content = path && mn_text_ends_with(path, ".json");
    return mn_file_read(load, path, content ? MN_FILE_CONTENT : MN_FILE_MODEL, named_at, bytes);
}

bool mn_document_accept(mn_load *load, const char **path, mn_bytes bytes) {
    if (!*path) *path = MN_NO_PATH;
    return bytes.data || mn_fail_as(load, MIEN_ERROR_ARGUMENT, mn_in_file(*path), "the bytes are NULL");
}

mien_character *mn_character_parse(mn_load *load, const char *path, mn_bytes bytes) {
    if (mn_document_is_model(path, bytes)) return mn_character_guess(load, path, bytes);
    mn_recipe recipe = {0};
    const mn_json *content = mn_character_content(load, path, bytes, &recipe);
    return content ? mn_character_read(load, path, content, &recipe) : NULL;
}

static mien_result load_character(const mn_bytes *given, const char *path, const mien_load_desc *desc,
                                  mien_character **character, mien_error *error) {
    if (!character) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is nowhere to put the character");
    mn_load load;
    mn_bytes bytes = given ? *given : (mn_bytes){0};
    bool ready = mn_load_begin(&load, desc) && (given ? mn_document_accept(&load, &path, bytes)
                                                      : mn_document_read(&load, path, mn_in_file(NULL), &bytes));
    mien_character *loaded = ready ? mn_character_parse(&load, path, bytes) : NULL;
    if (!loaded) mn_load_fail(&load, MIEN_ERROR_CONTENT, mn_in_file(path), "this is not a character");
    *character = mn_load_ok(&load) ? loaded : NULL;
    return mn_load_end(&load, loaded ? &loaded->memory : NULL, error);
}

mien_result mien_character_load(const char *path, const mien_load_desc *desc, mien_character **character,
                                mien_error *error) {
    return load_character(NULL, path, desc, character, error);
}

mien_result mien_character_load_memory(const void *bytes, size_t size, const char *path, const mien_load_desc *desc,
                                       mien_character **character, mien_error *error) {
    return load_character(&(mn_bytes){bytes, size}, path, desc, character, error);
}

static mien_character *add_character_clips(mn_load *load, const mien_character *base, const char *path, mn_bytes bytes,
                                           const char *name) {
    mn_recipe recipe = base->recipe;
    load->hash = name ? mn_hash(base->hash, name, strlen(name)) : base->hash;
    load->sources = base->sources;
    load->desc.keep_meshes = false;
    if (bytes.data ? !mn_file_accept(load, path, MN_FILE_MODEL, bytes)
                   : !mn_file_read(load, path, MN_FILE_MODEL, mn_in_file(NULL), &bytes))
        return NULL;
    recipe.base = base;
    recipe.added = mn_model_parse_clips(load, path, bytes);
    recipe.added_name = name;
    const mn_json *content = recipe.added ? mn_character_content(load, recipe.path, recipe.text, &recipe) : NULL;
    return content ? mn_character_follow(load, base->path, content, base->model, &recipe) : NULL;
}

mien_result mien_character_add_clips(const mien_character *character, const void *bytes, size_t size, const char *path,
                                     const char *name, const mien_load_desc *desc, mien_character **extended,
                                     mien_error *error) {
    if (extended) *extended = NULL;
    if (!character || !extended || (!bytes && !path))
        return mn_error(error, MIEN_ERROR_ARGUMENT,
                        "adding clips needs a character, a file and somewhere to put the result");
    if (!character->model || !character->recipe.text.data)
        return mn_error(error, MIEN_ERROR_REFUSED, "this character has no model to play clips on");
    mn_load load;
    mien_character *made =
        mn_load_begin(&load, desc) ? add_character_clips(&load, character, path, (mn_bytes){bytes, size}, name) : NULL;
    *extended = mn_load_ok(&load) ? made : NULL;
    return mn_load_end(&load, made ? &made->memory : NULL, error);
}

void mien_character_destroy(mien_character *character) {
    if (character) mn_arena_release(&character->memory);
}

const mien_model *mien_character_model(const mien_character *character) { return character ? character->model : NULL; }

uint32_t mien_character_count(const mien_character *character, mien_list list) {
    return character && (unsigned)list < MN_LIST_COUNT ? character->lists[list].count : 0;
}

const char *mien_character_name(const mien_character *character, mien_list list, uint32_t index) {
    return index < mien_character_count(character, list) ? character->lists[list].texts[index] : NULL;
}
