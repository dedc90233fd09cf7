/* Asking for edits, making them between frames, and what each subject gets in the right pane and the drawer. */
#include "studio/author/author.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

document *author_file(studio *app, const json_path *path) {
    return !strcmp(path_step(path, 0), "scene") ? session_document(app->play) : session_character(app->play, app->role);
}

const mn_json *author_get(studio *app, json_path path) {
    const document *file = author_file(app, &path);
    return file ? path_find(file->merged, path) : NULL;
}

static void ask(studio *app, edit_kind kind, json_path path, const char *value) {
    document *file = author_file(app, &path);
    if (file) desk_ask(&app->play->files, file, kind, path, value);
}

void author_set(studio *app, json_path path, const char *format, ...) {
    mn_writer text = {0};
    va_list arguments;
    va_start(arguments, format);
    session_print(&text, format, arguments);
    va_end(arguments);
    if (!text.failed) ask(app, EDIT_SET, path, text.text);
    mn_writer_release(&text);
}

void author_set_numbers(studio *app, json_path path, const double *numbers, size_t count) {
    mn_writer text = {0};
    mn_write_array(&text, NULL);
    for (size_t i = 0; i < count; i++) mn_write_number(&text, NULL, numbers[i]);
    mn_write_end(&text);
    if (!text.failed) ask(app, EDIT_SET, path, text.text);
    mn_writer_release(&text);
}

void author_remove(studio *app, json_path path) { ask(app, EDIT_REMOVE, path, NULL); }

void author_choose(studio *app, json_path subject) {
    author_state *self = &app->edit;
    json_path graph = path_head(self->subject, author_is_in(app, PATH("director")) ? 2 : 3);
    reaction_end_preview(app);
    self->subject = subject;
    self->unseen = true;
    self->pan = path_begins(&subject, &graph) ? self->pan : (ui_point){0, 0};
    self->pending = (json_path){0};
    self->source_length = 0;
    *self->range = 0;
}

static brief dotted(json_path path) {
    brief text = {""};
    for (uint32_t i = 0; i < path.count; i++)
        text = brief_format("%s%s%s", text.text, i ? "." : "", path_step(&path, i));
    return text;
}

void author_group(json_path path) { ui_group(dotted(path).text); }

void author_catch_up(studio *app) {
    author_state *self = &app->edit;
    mien_error error;
    bool asked = app->play->files.waiting.count;
    /* The error's line is in a text that no longer exists. */
    if (!session_apply(app->play, self->gesture, &error))
        (void)mn_error(&app->refusal, error.code, "That edit was not made: %s", error.message);
    else if (asked)
        app->refusal.code = MIEN_OK;
    for (; self->undos; self->undos += self->undos < 0 ? 1 : -1) (void)session_undo(app->play, self->undos < 0);
    studio_renew(app);
    studio_title(app);
    if (app->tab != TAB_EDIT || self->shown_role != app->role) reaction_end_preview(app);
}

static void subject_heading(studio *app) {
    json_path subject = app->edit.subject;
    document *file = author_file(app, &subject);
    ui_group("subject");
    ui_text(UI_TEXT, "%s", subject.count ? dotted(subject).text : "The whole character");
    if (!subject.count) return;
    if (ui_button("Up", false, "What this is a part of")) author_choose(app, path_head(subject, subject.count - 1));
    if (path_find(file->merged, subject)) {
        ui_beside(0);
        if (ui_button("Delete", false, "If it is inherited, this file removes it with a null"))
            author_remove(app, subject);
    }
    if (path_find(file->own, subject)) {
        ui_beside(0);
        if (ui_button("Revert", false, "Drop what this file says of it, and keep what it inherits"))
            ask(app, EDIT_REVERT, subject, NULL);
    }
    ui_gap();
}

void author_readings(studio *app, const mn_actor_view *actor) {
    json_path subject = app->edit.subject;
    if (!author_file(app, &subject) || (!subject.count && app->edit.page == PAGE_MODEL)) {
        model_guesses(app, actor);
        return;
    }
    subject_heading(app);
    if (subject.count == 3 && author_is_in(app, PATH("brain", "reactions"))) {
        reaction_editor(app, actor);
    } else if (subject.count == 3 && author_is_in(app, PATH("body", "bindings"))) {
        binding_editor(app, actor);
    } else if (subject.count == 2 && author_is_in(app, PATH("body", "humanoid"))) {
        humanoid_editor(app, actor);
    } else if (subject.count == 2 && author_is_in(app, PATH("body", "animators"))) {
        legs_editor(app, actor);
    } else if (author_is_in(app, PATH("director", "story")) ||
               (subject.count > 2 && author_is_in(app, PATH("body", "graphs")))) {
        graph_editor(app, actor);
    } else if (subject.count == 2 && author_is_in(app, PATH("body", "ragdoll"))) {
        ragdoll_lister(app, actor);
    } else {
        inspect_members(app, subject);
    }
}

drawer *author_drawer(studio *app) {
    if (app->tab != TAB_EDIT || !author_file(app, &app->edit.subject)) return NULL;
    if (author_is_in(app, PATH("director", "story"))) return graph_drawer;
    if (app->edit.subject.count < 3) return NULL;
    return author_is_in(app, PATH("body", "clips"))    ? clip_drawer
           : author_is_in(app, PATH("body", "graphs")) ? graph_drawer
                                                       : NULL;
}
