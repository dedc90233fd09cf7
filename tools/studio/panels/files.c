/* Choosing a file to open or to write, and the window before any is open. */
#include <dirent.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "studio/panels/panels.h"

static bool is_folder(const char *path) {
    struct stat status;
    return !stat(path, &status) && S_ISDIR(status.st_mode);
}

static bool can_open(const char *name) {
    return mn_text_ends_with(name, ".json") || mn_text_ends_with(name, ".glb") || mn_text_ends_with(name, ".gltf") ||
           mn_text_ends_with(name, ".vrm");
}

/* Enters a folder, or opens a file. True once one is open. */
static bool visit(studio *app, const char *path) {
    if (!is_folder(path)) return studio_leave(app, path);
    if (realpath(path, app->folder))
        (void)snprintf(app->typed, sizeof app->typed, "%.4000s/", strcmp(app->folder, "/") ? app->folder : "");
    return false;
}

static bool list_folder(studio *app) {
    struct dirent **names = NULL;
    int count = scandir(app->folder, &names, NULL, alphasort);
    char path[2 * SESSION_PATH_SIZE], picked[sizeof path] = "";
    for (int folders = 1; folders >= 0; folders--)
        for (int i = 0; i < count; i++) {
            const char *name = names[i]->d_name;
            (void)snprintf(path, sizeof path, "%s/%s", app->folder, name);
            if ((*name == '.' && strcmp(name, "..")) || (!folders && !can_open(name)) || is_folder(path) != folders)
                continue;
            if (ui_row(brief_format("%s%s", name, folders ? "/" : "").text, folders ? UI_DIM : UI_TEXT, false))
                memcpy(picked, path, sizeof path);
        }
    while (count > 0) free(names[--count]);
    free(names);
    return *picked && visit(app, picked);
}

/* A guess, by the text: the examples' folders also hold characters and key bindings. */
static bool looks_like_scene(const char *path) {
    char *text = SDL_LoadFile(path, NULL);
    bool found = text && strstr(text, "\"scene\"");
    SDL_free(text);
    return found;
}

/* True once one is open. */
static bool example_buttons(studio *app) {
    glob_t found;
    bool opened = false;
    if (glob(STUDIO_SCENES "/*/*.json", 0, NULL, &found)) return false;
    ui_caption(UI_DIM, "Examples:");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (!looks_like_scene(found.gl_pathv[i])) continue;
        const char *below = found.gl_pathv[i] + sizeof STUDIO_SCENES;
        brief name =
            brief_format("%.*s", (int)strcspn(below, mn_text_ends_with(below, "/scene.json") ? "/" : "."), below);
        ui_flow(name.text);
        if (ui_button(name.text, true, NULL)) opened = studio_leave(app, found.gl_pathv[i]);
    }
    globfree(&found);
    return opened;
}

static bool browser(studio *app, bool focus) {
    if (!*app->folder) (void)visit(app, ".");
    bool opened = example_buttons(app);
    ui_gap();
    char typed[SESSION_PATH_SIZE];
    if (ui_field("path", app->typed, sizeof app->typed, 0, focus))
        opened = visit(app, memcpy(typed, app->typed, sizeof typed));
    ui_list_begin("folder", 13 * ui_em());
    opened = list_folder(app) || opened;
    ui_list_end();
    return opened;
}

void welcome_panel(studio *app, ui_box window) {
    float width = 40 * ui_em();
    ui_pane_begin("backdrop", window, UI_PANE_BAR);
    ui_pane_end();
    ui_card_begin("welcome", (ui_point){window.width / 2, window.height / 2}, (ui_point){0.5F, 0.5F}, width, UI_PANE);
    ui_title("Mien Studio");
    ui_text(UI_TEXT, "See what a character thinks, and tune it while it runs.");
    ui_text(UI_DIM, "Drop a scene, a character or a bare model (glTF, GLB or VRM) on this window, or choose one here. "
                    "A bare model comes alive on the standard brain.");
    ui_gap();
    (void)browser(app, false);
    if (app->refusal.code != MIEN_OK) problem_text(&app->refusal, UI_RED);
    ui_card_end();
}

/* The first of STEM-1.ENDING, STEM-2.ENDING and so on that is not taken, in the working folder. */
static void suggest_name(studio *app, const char *stem, const char *ending) {
    char folder[SESSION_PATH_SIZE - 64];
    if (!getcwd(folder, sizeof folder)) (void)snprintf(folder, sizeof folder, ".");
    int number = 0;
    do (void)snprintf(app->typed, sizeof app->typed, "%s/%.16s-%d.%.8s", folder, stem, ++number, ending);
    while (!access(app->typed, F_OK));
}

static bool wants_to_save(studio *app, bool fresh) {
    bool entered = ui_field("path", app->typed, sizeof app->typed, 0, fresh);
    bool taken = !access(app->typed, F_OK);
    bool pressed = ui_button(taken ? "Replace" : "Save", true, NULL);
    ui_beside(0);
    return pressed || (entered && !taken);
}

static bool save_scene(studio *app, bool fresh) {
    if (fresh) suggest_name(app, "session", "json");
    ui_text(UI_TEXT, "The scene up to now, with all that you did. `mien run` repeats it to the same hash, so it makes "
                     "a bug report.");
    if (app->play->patched)
        ui_text(
            UI_AMBER,
            "Files were reloaded on the way, so it is first run again from the start with the files as they are now.");
    if (!wants_to_save(app, fresh)) return false;
    bool saved = session_save(app->play, app->typed, &app->refusal);
    studio_renew(app);
    if (saved) studio_tell(app, "Saved. Repeat it with: mien run %s", app->typed);
    return saved;
}

static bool save_take(studio *app, bool fresh) {
    if (fresh) suggest_name(app, "take", "glb");
    ui_text(UI_TEXT, "One glTF animation, \"take\", with a node for each part.");
    if (!wants_to_save(app, fresh) || !take_save(puppet_take(&app->hand), app->typed, &app->refusal)) return false;
    studio_tell(app, "Saved the take as %s", app->typed);
    return true;
}

static bool open_file(studio *app, bool fresh) {
    char folder[SESSION_PATH_SIZE];
    if (fresh && *app->folder) (void)visit(app, memcpy(folder, app->folder, sizeof folder));
    return browser(app, fresh);
}

/* Beside the open file, and named for it. */
static bool new_file(studio *app, bool fresh) {
    const char *open = app->play->path, *dot = strrchr(file_name(open), '.');
    bool bare = mn_tool_names_model(open);
    if (fresh)
        (void)snprintf(app->typed, sizeof app->typed, "%.*s%s.json",
                       (int)SDL_min(dot ? (size_t)(dot - open) : strlen(open), 4000), open, bare ? "" : "-scene");
    ui_text(UI_TEXT, "Where should the %s go? Nothing is written until you save.", bare ? "character" : "scene");
    bool entered = ui_field("path", app->typed, sizeof app->typed, 0, fresh);
    entered = ui_button("Make it", true, NULL) || entered;
    ui_beside(0);
    if (!entered || !session_begin_file(app->play, app->typed, &app->refusal)) return false;
    app->edit.subject = (json_path){0};
    *app->edit.shown = 0;
    studio_renew(app);
    return true;
}

static bool unsaved_edits(studio *app) {
    ui_text(UI_TEXT, "These have edits that are not saved:");
    for (size_t i = 0; desk_at(&app->play->files, i); i++)
        if (document_is_edited(desk_at(&app->play->files, i)))
            ui_text(UI_AMBER, "%s", desk_at(&app->play->files, i)->path);
    bool go = ui_button("Save", true, NULL) && studio_save(app);
    ui_beside(0);
    go = ui_button("Discard", false, NULL) || go;
    ui_beside(0);
    return go ? studio_leave_now(app, app->next_file) : app->wanted == DIALOG_CONFLICT;
}

static bool changed_on_disk(studio *app) {
    document *file = desk_conflict(&app->play->files);
    if (!file) return app->refusal.code == MIEN_OK;
    ui_text(UI_AMBER, "%s", file->path);
    ui_text(UI_TEXT, "This has changed on disk since you began to edit it. Nothing has been saved.");
    bool replace = ui_button("Replace it with mine", false, "What was changed elsewhere is lost");
    ui_beside(0);
    bool reread = ui_button("Take the one on disk", false, "Undo brings your edits back");
    ui_beside(0);
    if (!replace && !reread) return false;
    desk_resolve(&app->play->files, file, replace);
    (void)session_watch(app->play);
    studio_renew(app);
    return reread || (!desk_conflict(&app->play->files) && studio_save(app));
}

/* True once it has done its job. */
static bool dialog_contents(studio *app, bool fresh) {
    if (app->dialog == DIALOG_OPEN) return open_file(app, fresh);
    if (app->dialog == DIALOG_NEW_FILE) return new_file(app, fresh);
    if (app->dialog == DIALOG_UNSAVED) return unsaved_edits(app);
    if (app->dialog == DIALOG_CONFLICT) return changed_on_disk(app);
    return app->dialog == DIALOG_SAVE_SCENE ? save_scene(app, fresh) : save_take(app, fresh);
}

void file_dialogs(studio *app) {
    static const char *const titles[] = {"",         "Open",          "Save as scene",  "Save the take",
                                         "New file", "Unsaved edits", "Changed on disk"};
    bool fresh = app->wanted;
    if (fresh) {
        app->dialog = app->wanted;
        app->refusal.code = MIEN_OK;
        app->paused = app->paused || app->dialog == DIALOG_SAVE_SCENE || app->dialog == DIALOG_SAVE_TAKE;
    }
    app->wanted = DIALOG_NONE;
    if (!app->dialog || !ui_dialog_begin(titles[app->dialog], fresh, 40 * ui_em())) {
        if (app->dialog) app->refusal.code = MIEN_OK;
        app->dialog = DIALOG_NONE;
        return;
    }
    bool done = dialog_contents(app, fresh);
    done = ui_button("Cancel", false, NULL) || done;
    if (app->refusal.code != MIEN_OK) problem_text(&app->refusal, UI_RED);
    ui_popup_end(done);
}
