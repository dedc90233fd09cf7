/* Picking a name from a list that can be searched, and which names suit which key. */
#include <dirent.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "model/model.h"
#include "studio/author/author.h"

brief bone_reference(const mien_model *model, uint32_t node) {
    const char *name = model->skeleton.names.texts[node];
    bool plain = *name && strlen(name) < sizeof(brief) && mn_skeleton_find(&model->skeleton, name) == (int32_t)node;
    return plain ? brief_format("%s", name) : brief_format("#%u", (unsigned)node);
}

typedef struct picking {
    const choices *offered;
    const char *search;
    brief *picked, first;
    bool done, exact;
} picking;

static bool offer(picking *job, const char *name, const char *tip) {
    if (!*name || !text_mentions(name, job->search) || mn_json_get(job->offered->taken, name)) return false;
    bool exact = !strcmp(name, job->search);
    if (!*job->first.text || exact) job->first = brief_format("%s", name);
    job->exact = job->exact || exact;
    if (ui_row(name, UI_TEXT, false)) {
        *job->picked = brief_format("%s", name);
        job->done = true;
    }
    ui_tip(tip);
    return true;
}

static void offer_members(picking *job, const mn_format *object) {
    MN_FORMAT_EACH(member, object) {
        if (member->kind == MN_FORMAT_INCLUDE)
            offer_members(job, member->children);
        else if (member->key && *member->key != '$')
            (void)offer(job, member->key, member->doc);
    }
}

static void offer_files(picking *job, const char *beside) {
    char folder[SESSION_PATH_SIZE];
    (void)snprintf(folder, sizeof folder, "%.*s.", (int)(file_name(beside) - beside), beside);
    struct dirent **names = NULL;
    int count = scandir(folder, &names, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = names[i]->d_name;
        if (mn_tool_names_model(name) || mn_text_ends_with(name, ".json")) (void)offer(job, name, NULL);
        free(names[i]);
    }
    free(names);
}

static void offer_all(studio *app, picking *job) {
    const choices *offered = job->offered;
    for (size_t list = 0; list < sizeof offered->lists / sizeof(const mn_names *); list++)
        for (uint32_t i = 0; offered->lists[list] && i < offered->lists[list]->count; i++)
            (void)offer(job, offered->lists[list]->texts[i], NULL);
    MN_JSON_EACH(member, offered->keys)
        if (member->key) (void)offer(job, member->key, NULL);
    for (const char *const *word = offered->words; word && *word; word++) (void)offer(job, *word, NULL);
    if (offered->members) offer_members(job, offered->members);
    if (offered->beside) offer_files(job, offered->beside);
    for (uint32_t i = 0; offered->bones && i < offered->bones->skeleton.count; i++) {
        uint32_t node = offered->bones->skeleton.order[i];
        if (offer(job, bone_reference(offered->bones, node).text, NULL) && ui_pointed())
            app->edit.lit_bone = (int32_t)node + 1;
    }
}

bool pick_name(studio *app, const char *name, bool open_now, const choices *offered, brief *picked) {
    brief group = brief_format("%s", ui_group_name());
    char *search = app->edit.search;
    if (open_now) *search = 0;
    if (!ui_menu_begin(brief_format("%s/%s", group.text, name).text, open_now)) return false;
    ui_group("pick");
    bool entered = ui_field("search", search, sizeof app->edit.search, 15 * ui_em(), open_now);
    picking job = {.offered = offered, .search = search, .picked = picked};
    offer_all(app, &job);
    bool own = offered->typed && *search && !job.exact;
    if (own && ui_row(brief_format("Use \"%s\"", search).text, UI_GREEN, false)) entered = true;
    if (!own && !*job.first.text) ui_text(UI_DIM, "%s", offered->typed ? "Type a name, then Enter." : "There is none.");
    if (entered && *search && (own || *job.first.text)) {
        *picked = own ? brief_format("%s", search) : job.first;
        job.done = true;
    }
    ui_popup_end(job.done);
    ui_group(group.text);
    return job.done;
}

bool pick_button(studio *app, const char *label, const char *tip, const choices *offered, brief *picked) {
    return pick_name(app, label, ui_button(label, false, tip), offered, picked);
}

static bool is_one_of(const char *key, const char *words) { return strstr(words, brief_format(" %s ", key).text); }

/* The key that a value, or the list that it is in, goes by. */
static const char *ruling_key(const json_path *path) {
    uint32_t depth = path->count;
    while (depth > 1 && !path_step(path, depth - 1)[strspn(path_step(path, depth - 1), "0123456789" PATH_END)]) depth--;
    return path_step(path, depth - 1);
}

choices choices_for_text(studio *app, json_path path) {
    static const char *const sets[] = {"locomotion", NULL};
    static const struct {
        const char *keys;
        mien_list list;
    } listed[] = {
        {" clip hold enter exit idle walk run once play turn_left turn_right jump fall land strafes starts stops "
         "pivots turns get_up mirror reference ",
         MIEN_LIST_CLIPS},
        {" morph ", MIEN_LIST_MORPHS},
        {" layer ", MIEN_LIST_LAYERS},
        {" socket ", MIEN_LIST_SOCKETS},
        {" use interaction ", MIEN_LIST_INTERACTIONS},
        {" gesture ", MIEN_LIST_GESTURES},
        {" value ", MIEN_LIST_VALUES},
        {" sprite ", MIEN_LIST_SPRITES}};
    mn_actor_view actor = studio_actor(app);
    const document *file = author_file(app, &path);
    const mn_format *form = format_form(path_format(file->merged, path), NULL);
    const char *key = ruling_key(&path);
    bool story = !strcmp(path_step(&path, 0), "director");
    choices offered = {.typed = true};
    if (form && form->kind == MN_FORMAT_PATH) offered.beside = file->path;
    if (is_one_of(key, " bone bones legs pelvis branch root roots center trunk neck wings ignore parent between ") ||
        !strcmp(path_step(&path, 1), "humanoid"))
        offered.bones = actor.model;
    for (size_t i = 0; i < MN_COUNT(listed); i++)
        if (is_one_of(key, listed[i].keys)) offered.lists[0] = mn_inspect_list(actor.body, listed[i].list);
    if (is_one_of(key, " stimulus tell ")) offered.lists[0] = mn_inspect_list(actor.mind, MIEN_LIST_STIMULI);
    if (is_one_of(key, " reaction simple ")) offered.lists[0] = mn_inspect_list(actor.mind, MIEN_LIST_REACTIONS);
    if (!strcmp(key, "pool")) offered.keys = author_get(app, PATH("brain", "pools"));
    if (!strcmp(key, "mood")) offered.keys = author_get(app, PATH("director", "wheel", "moods"));
    if (story && is_one_of(key, " do show watch count_in idle "))
        offered.keys = author_get(app, PATH("director", "actions"));
    if (is_one_of(key, " to next ") && (story || !strcmp(path_step(&path, 1), "graphs")))
        offered.keys = author_get(app, story ? PATH("director", "story") : path_in(path_head(path, 3), "states"));
    if (!strcmp(key, "play")) {
        offered.lists[1] = mn_inspect_graphs(actor.body);
        offered.keys = author_get(app, PATH("body", "blends"));
        offered.words = author_get(app, PATH("body", "locomotion")) ? sets : NULL;
    }
    offered.typed = !offered.bones && strcmp(key, "morph") && !is_one_of(key, listed[0].keys);
    return offered;
}

choices choices_for_key(studio *app, json_path map) {
    static const char *const facts[] = {"speed", "grounded", NULL};
    mn_actor_view actor = studio_actor(app);
    const char *key = path_last(&map);
    choices offered = {.typed = true, .taken = author_get(app, map)};
    if (is_one_of(key, " when gives set hold feelings stimulus ") || !strcmp(path_step(&map, 1), "stimuli"))
        offered.lists[0] =
            mn_inspect_list(actor.mind, strcmp(key, "stimulus") ? MIEN_LIST_FEELINGS : MIEN_LIST_STIMULI);
    if (is_one_of(key, " when parameter ")) offered.lists[1] = mn_inspect_list(actor.body, MIEN_LIST_PARAMETERS);
    if (!strcmp(key, "when") && strcmp(path_step(&map, 0), "director")) offered.words = facts;
    if (is_one_of(key, " bindings signal ")) offered.lists[0] = mn_inspect_list(actor.mind, MIEN_LIST_CHANNELS);
    if (is_one_of(key, " bones bodies ")) offered.bones = actor.model;
    return offered;
}
