/* Warnings about the brain's tags that name no mixer. */
#include "features/face/actor.h"

static void warn_of_unknown_tag(mn_load *load, const mn_mixers *mixers, const mn_json *list) {
    uint32_t suggestions = 0;
    MN_JSON_EACH(item, list) {
        const mn_json *tag = mn_json_get(item, "tag");
        if (!tag || !tag->as.string[0] || mn_is_standard(tag->where) ||
            mn_names_find_text(&mixers->names, tag->as.string) >= 0)
            continue;
        mn_suggestion nearest = {.word = tag->as.string};
        for (uint32_t i = 0; suggestions < MN_MOST_SUGGESTIONS && i < mixers->names.count; i++)
            mn_suggestion_offer(&nearest, mixers->names.texts[i]);
        suggestions++;
        mn_warn(load, tag->where, "the tag \"%s\" names no mixer%s%s%s", tag->as.string,
                nearest.best ? "; did you mean \"" : "", nearest.best ? nearest.best : "", nearest.best ? "\"?" : "");
    }
}

bool mn_check_face(mn_load *load, const mien_character *character, const mn_json *content, const mien_scene *scene) {
    (void)scene;
    const mn_mixers *mixers = character->features[MN_FEATURE_FACE];
    const mn_json *brain = mn_json_get(content, "brain");
    if (!mixers) return true;
    warn_of_unknown_tag(load, mixers, mn_json_get(brain, "pools"));
    warn_of_unknown_tag(load, mixers, mn_json_get(brain, "reactions"));
    return true;
}
