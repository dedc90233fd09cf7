/* Reading, drafting and checking files for the tools. */
#include "tooling.h"

#include "content/content.h"
#include "core/scene.h"
#include "import/autorig/draft.h"

bool mn_tool_names_model(const char *path) { return mn_document_is_model(path, (mn_bytes){0}); }

bool mn_tool_read(mn_load *load, const char *path, mn_bytes *bytes, bool *is_model) {
    if (!mn_document_read(load, path, mn_in_file(NULL), bytes)) return false;
    *is_model = mn_document_is_model(path, *bytes);
    return true;
}

const mn_json *mn_tool_content(mn_load *load, const char *path, mn_bytes bytes) {
    return mn_character_content(load, path, bytes, &(mn_recipe){0});
}

bool mn_tool_draft(mn_load *load, mien_model *model, const char *model_path, mn_draft *draft) {
    return mn_draft_character(load, model, model_path, draft) && mn_character_from_draft(load, model, draft->text);
}

static bool run_feature_checks(mn_load *load, const mien_character *character, const mn_json *content,
                               const mien_scene *scene) {
    if (!character || !content) return false;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->check && !mn_features[feature]->check(load, character, content, scene)) return false;
    return true;
}

const mien_character *mn_tool_check_character(mn_load *load, const char *path, const mn_json *content) {
    const mien_character *character = mn_character_read(load, path, content, NULL);
    return run_feature_checks(load, character, content, NULL) ? character : NULL;
}

bool mn_tool_check_cast(mn_load *load, const mien_scene *scene) {
    for (const mn_loaded *entry = scene->loaded; entry && mn_load_ok(load); entry = entry->next)
        if (entry->character && entry->character->recipe.text.data && !mn_tool_names_model(entry->path))
            (void)run_feature_checks(load, entry->character,
                                     mn_tool_content(load, entry->path, entry->character->recipe.text), scene);
    return mn_load_ok(load);
}
