/* The clips of a character that is made again with more: those that it had, as they are, and one file's. */
#include "features/playback/playback.h"

#include "core/world.h"

#include <string.h>

/* "clips/Wave.vrma" gives "Wave". */
static const char *added_stem(mn_load *load, const char *path) {
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\') path = at + 1;
    const char *dot = strrchr(path, '.');
    return mn_scratch_format(load, "%.*s", (int)(dot && dot > path ? (size_t)(dot - path) : strlen(path)), path);
}

static const char *added_name(mn_load *load, const mn_recipe *recipe, uint32_t index) {
    const mien_model *source = recipe->added;
    const char *name = recipe->added_name ? recipe->added_name : source->clip_names.texts[index];
    if (!recipe->added_name && source->clip_names.count == 1 && *source->path) name = added_stem(load, source->path);
    if (name && !*name) mn_load_fail(load, MIEN_ERROR_CONTENT, mn_in_file(source->path), "a clip needs a name");
    return mn_load_ok(load) ? name : NULL;
}

bool mn_playback_add_clips(mn_load *load, mn_playback *playback, const mn_recipe *recipe) {
    const mn_playback *base = recipe->base->features[MN_FEATURE_PLAYBACK];
    const mien_model *source = recipe->added;
    uint32_t count = base->clip_names.count, first = 0, end = source->clip_names.count;
    if (!end) return mn_fail(load, mn_in_file(source->path), "this file has no clips");
    if (recipe->added_name) {
        int32_t named = mn_model_find_clip(source, recipe->added_name);
        first = named < 0 ? 0 : (uint32_t)named;
        end = first + 1;
    }
    const char **names = MN_SCRATCH(load, (size_t)count + end - first, const char *);
    playback->clips = MN_KEEP(load, (size_t)count + end - first, mn_clip);
    if (!names || !playback->clips) return false;
    for (uint32_t i = 0; i < count; i++) {
        playback->clips[i] = base->clips[i];
        names[i] = base->clip_names.texts[i];
    }
    for (uint32_t i = first; i < end; i++) {
        const char *name = added_name(load, recipe, i);
        int32_t old = mn_names_find_text(&base->clip_names, name);
        uint32_t index = old < 0 ? count++ : (uint32_t)old;
        names[index] = name;
        if (!name || !mn_playback_import_clip(load, playback->model, source, i, &playback->clips[index])) return false;
    }
    if (!mn_names_build(load, names, count, &playback->clip_names)) return false;
    for (uint32_t i = 0; i < count; i++) playback->clips[i].name = playback->clip_names.texts[i];
    return true;
}
