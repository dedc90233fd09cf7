/* The Edit tab's left pane: saving and undo, the pages, and on each the things that there are to edit. */
#include <string.h>

#include "model/model.h"
#include "studio/author/author.h"

static const struct {
    const char *name, *tip;
} pages[PAGE_COUNT] = {{"Model", "What was guessed, and the model's bones, morphs and clips"},
                       {"Face", "Reactions with their conditions and poses, and what each channel moves"},
                       {"Clips", "Ranges, events, trims and warp points"},
                       {"Life", "Needs, activities, reflexes and interactions"},
                       {"Graphs", "State machines and the story"},
                       {"Places", "Props, triggers, sockets, colliders and the ragdoll, with handles in the view"}};

/* What a new one's %s stands for. */
typedef enum filler { FILL_NOTHING, FILL_CLIP, FILL_BONE, FILL_POOL } filler;

typedef struct collection { /* NOLINT(clang-analyzer-optin.performance.Padding): in the order of reading. */
    author_page page;
    const char *title, *keys[4];
    const char *fresh; /* NULL: none can be added here. */
    filler fill;
} collection;

static const collection collections[] = {
    {PAGE_FACE, "Reactions", {"brain", "reactions"}, "{'pool': %s, 'priority': 3}", FILL_POOL},
    {PAGE_FACE, "Channels", {"body", "bindings"}, NULL, FILL_NOTHING},
    {PAGE_CLIPS, "Clips", {"body", "clips"}, "{'clip': %s}", FILL_CLIP},
    {PAGE_LIFE, "Activities", {"life", "activities"}, "{}", FILL_NOTHING},
    {PAGE_LIFE, "Interactions", {"body", "interactions"}, "{'hold': %s}", FILL_CLIP},
    {PAGE_LIFE, "Reflexes", {"life", "reflexes"}, "{'sees': 'friend', 'do': []}", FILL_NOTHING},
    {PAGE_LIFE, "Feelings and needs", {"brain", "feelings"}, "{}", FILL_NOTHING},
    {PAGE_LIFE, "Stimuli", {"brain", "stimuli"}, "{}", FILL_NOTHING},
    {PAGE_GRAPHS, "Graphs", {"body", "graphs"}, "{'states': {'start': {'play': %s}}}", FILL_CLIP},
    {PAGE_GRAPHS, "Story", {"director", "story"}, "", FILL_NOTHING},
    {PAGE_GRAPHS, "Parameters", {"body", "parameters"}, "{}", FILL_NOTHING},
    {PAGE_GRAPHS, "Layers", {"body", "layers"}, "{}", FILL_NOTHING},
    {PAGE_PLACES, "Props", {"scene", "props"}, "{'at': [1, 0, 2]}", FILL_NOTHING},
    {PAGE_PLACES, "Actors", {"scene", "actors"}, NULL, FILL_NOTHING},
    {PAGE_PLACES, "Sockets", {"body", "sockets"}, "{'bone': %s}", FILL_BONE},
    {PAGE_PLACES, "Colliders", {"body", "colliders"}, "{'bone': %s, 'radius': 0.1}", FILL_BONE},
    {PAGE_PLACES, "Ragdoll bodies", {"body", "ragdoll", "bodies"}, NULL, FILL_NOTHING}};

static brief filling(studio *app, const mn_actor_view *actor, filler fill) {
    const mn_names *clips = mn_inspect_list(actor->body, MIEN_LIST_CLIPS);
    const mn_json *pool = mn_json_at(author_get(app, PATH("brain", "pools")), 0);
    if (fill == FILL_CLIP && clips->count) return brief_format("%s", clips->texts[0]);
    if (fill == FILL_POOL && pool) return brief_format("%s", pool->key);
    if (fill != FILL_BONE || !actor->model || !actor->model->skeleton.count) return (brief){""};
    int32_t bone = app->edit.chosen_bone ? app->edit.chosen_bone - 1 : mn_inspect_head(actor->body);
    return bone_reference(actor->model,
                          bone < 0 || (uint32_t)bone >= actor->model->skeleton.count ? 0 : (uint32_t)bone);
}

static void add_item(studio *app, const mn_actor_view *actor, const collection *self, json_path path) {
    brief fill = filling(app, actor, self->fill);
    if (self->fill && !*fill.text && self->fill != FILL_POOL) {
        studio_tell(app, "That needs a model with %s.", self->fill == FILL_CLIP ? "clips" : "bones");
        return;
    }
    author_choose(app, path);
    if (author_get(app, path)) return;
    if (!*self->fresh)
        story_add_state(app, path_last(&path));
    else
        author_set(app, path, self->fill && !*fill.text ? "{}" : self->fresh, fill.text);
}

/* Bright if the file itself says anything of it. */
static void item_row(studio *app, const char *label, json_path path) {
    const document *file = author_file(app, &path);
    bool chosen = author_is_in(app, path);
    if (ui_row(label, chosen || path_find(file->own, path) ? UI_TEXT : UI_DIM, chosen)) author_choose(app, path);
}

static void collection_rows(studio *app, const mn_actor_view *actor, const collection *self) {
    json_path path = path_of(self->keys);
    bool in_scene = !strcmp(self->keys[0], "scene");
    if (!author_file(app, &path) || (in_scene && !author_get(app, PATH("scene"))) || !ui_section(self->title, NULL))
        return;
    const mn_json *items = author_get(app, path);
    brief name;
    if (self->fresh && pick_button(app, "New...", "Type its name", &(choices){.typed = true}, &name))
        add_item(app, actor, self, path_in(path, name.text));
    bool whole = app->edit.subject.count == 2 && author_is_in(app, path_head(path, 2));
    if (self->keys[2] && ui_row("The whole ragdoll", UI_TEXT, whole)) author_choose(app, path_head(path, 2));
    const mn_names *implied = !strcmp(self->keys[1], "clips")      ? mn_inspect_list(actor->body, MIEN_LIST_CLIPS)
                              : !strcmp(self->keys[1], "bindings") ? mn_inspect_list(actor->mind, MIEN_LIST_CHANNELS)
                                                                   : NULL;
    const mn_json *own = path_find(author_file(app, &path)->own, path);
    for (int inherited = 0; inherited < 2; inherited++)
        MN_JSON_EACH(item, items)
            if ((mn_json_get(own, item->key) == NULL) == inherited) item_row(app, item->key, path_in(path, item->key));
    for (uint32_t i = 0; implied && i < implied->count; i++)
        if (!mn_json_get(items, implied->texts[i])) item_row(app, implied->texts[i], path_in(path, implied->texts[i]));
}

static void file_buttons(studio *app) {
    const desk *files = &app->play->files;
    float width = floorf((ui_room() - 2 * ui_spacing()) / 3);
    ui_group("edit");
    if (ui_wide_button("Save", desk_is_edited(files), width, "Write every file that you have edited (Ctrl+S)"))
        (void)studio_save(app);
    ui_beside(0);
    if (ui_wide_button("Undo", false, width, "Ctrl+Z")) app->edit.undos++;
    ui_beside(0);
    if (ui_wide_button("Redo", false, width, "Ctrl+Shift+Z, or Ctrl+Y")) app->edit.undos--;
    for (size_t i = 0; desk_at(files, i); i++)
        if (document_is_edited(desk_at(files, i))) ui_text(UI_AMBER, "Unsaved: %s", file_name(desk_at(files, i)->path));
    if (!desk_is_edited(files)) ui_text(UI_DIM, "Nothing is unsaved.");
    for (author_page page = 0; page < PAGE_COUNT; page++) {
        if (page % 3) ui_beside(0);
        if (!ui_wide_button(pages[page].name, app->edit.page == page, width, pages[page].tip)) continue;
        app->edit.page = page;
        if (page == PAGE_MODEL) author_choose(app, (json_path){0});
    }
}

static void correction_rows(studio *app) {
    if (!ui_section("Correct", "What was guessed of the model")) return;
    if (ui_row("What was guessed", UI_TEXT, !app->edit.subject.count)) author_choose(app, (json_path){0});
    item_row(app, "Humanoid map", PATH("body", "humanoid"));
    item_row(app, "Legs and neck", PATH("body", "animators"));
    item_row(app, "Face bindings", PATH("body", "bindings"));
    item_row(app, "Idle, walk and run", PATH("body", "locomotion"));
}

static void standard_life_buttons(studio *app) {
    if (author_get(app, PATH("life"))) return;
    ui_gap();
    if (ui_button("Make it a pet", false, "Extend mien:pet@1: it gets hungry, tired, bored and lonely"))
        author_set(app, PATH("extends", PATH_END), "'mien:pet@1'");
    ui_beside(0);
    if (ui_button("A person", false, "Extend mien:person@1"))
        author_set(app, PATH("extends", PATH_END), "'mien:person@1'");
}

void author_controls(studio *app, const mn_actor_view *actor) {
    if (mn_tool_names_model(app->play->path)) {
        ui_group("edit");
        ui_text(UI_TEXT, "This is a bare model. Edits go in a character file, which starts from what was guessed.");
        if (ui_wide_button("Make a character...", true, ui_room(), NULL)) app->wanted = DIALOG_NEW_FILE;
        model_browser(app, actor);
        return;
    }
    file_buttons(app);
    author_page page = app->edit.page;
    bool editable = session_character(app->play, app->role);
    if (!editable)
        ui_text(UI_AMBER, "This actor has no character file that can be edited. If it is a bare model, open that.");
    if (editable && page == PAGE_MODEL) correction_rows(app);
    if (editable && page == PAGE_LIFE) standard_life_buttons(app);
    if (editable && page == PAGE_PLACES && !author_get(app, PATH("scene")) &&
        ui_wide_button("Make a scene...", false, ui_room(),
                       "Props stand in a scene. This makes one for the character."))
        app->wanted = DIALOG_NEW_FILE;
    if (page == PAGE_MODEL) model_browser(app, actor);
    for (const collection *each = collections; each < collections + MN_COUNT(collections); each++)
        if (each->page == page) collection_rows(app, actor, each);
}
