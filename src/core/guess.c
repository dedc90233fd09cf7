/* A character from a bare model: the one that `mien init` would write. */
#include <string.h>

#include "content/content.h"
#include "core/world.h"
#include "import/autorig/draft.h"
#include "import/model_read.h"

mien_character *mn_character_from_draft(mn_load *load, mien_model *model, mn_bytes text) {
    const char *path = mn_keep_format(load, "%s (as guessed)", model->path);
    const mn_json *content = path ? mn_content_parse(load, path, text) : NULL;
    if (!content || !mn_model_adjust(load, model, mn_json_get(content, "body"))) return NULL;
    return mn_character_follow(load, model->path, content, model, &(mn_recipe){.path = path, .text = text});
}

static bool draft_parent(mn_load *load, void *user, const mn_json *path, mn_bytes *text) {
    mn_recipe *recipe = user;
    const char *slash = strrchr(path->as.string, '/');
    mn_draft draft;
    if (recipe->drafted && strcmp(recipe->drafted_path, path->as.string) != 0)
        return mn_fail(load, path->where, "a character can extend one model, and this one has \"%s\"",
                       recipe->drafted_path);
    if (!recipe->drafted) {
        recipe->drafted_path = mn_keep_text(load, path->as.string);
        recipe->drafted = recipe->drafted_path ? mn_model_read(load, path->as.string, path->where) : NULL;
        if (!recipe->drafted || !mn_draft_character(load, recipe->drafted, slash ? slash + 1 : path->as.string, &draft))
            return false;
        recipe->draft = draft.text;
    }
    *text = recipe->draft;
    return true;
}

const mn_json *mn_character_content(mn_load *load, const char *path, mn_bytes bytes, mn_recipe *recipe) {
    recipe->path = path ? path : MN_NO_PATH;
    recipe->text = bytes;
    return mn_content_parse_drafting(load, path, bytes, &(mn_drafter){draft_parent, recipe});
}

mien_character *mn_character_guess(mn_load *load, const char *path, mn_bytes bytes) {
    static const char plain[] = "{\"mien\": 1, \"extends\": \"mien:brain@1\", \"body\": {}}";
    mien_model *model = mn_model_parse(load, strcmp(path, MN_NO_PATH) == 0 ? NULL : path, bytes);
    mn_draft draft;
    if (!model || !mn_draft_character(load, model, NULL, &draft)) return NULL;
    for (const mn_draft_note *note = draft.notes; note < draft.notes + draft.note_count; note++)
        if (note->missing) mn_warn(load, mn_in_file(path), "%s: %s", note->topic, note->text);
    mien_character *character = mn_character_from_draft(load, model, draft.text);
    if (character || load->error.code != MIEN_ERROR_CONTENT) return character;

    /* A sound model loads even if a guess does not suit it. */
    mien_error why = load->error;
    load->error = (mien_error){0};
    mn_warn(load, mn_in_file(path), "it stays at rest, as a guess failed: %s", why.message);
    return mn_character_from_draft(load, model, (mn_bytes){(const uint8_t *)plain, sizeof plain - 1});
}
