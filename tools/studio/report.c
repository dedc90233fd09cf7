#include "studio/report.h"

#include <stdio.h>

#include "common/host.h"
#include "panels.h"

static void note_control(void *user, const char *name, ui_box box) {
    mn_write_floats(user, name, (const float[]){box.x, box.y, box.width, box.height}, 4);
}

void report_begin(report *self) {
    if (!self->path) return;
    mn_write_object(&self->text, NULL);
    mn_write_object(&self->text, "controls");
    ui_listen(note_control, &self->text);
}

static void write_problem(mn_writer *text, const mien_error *problem) {
    if (problem->code == MIEN_OK) return;
    mn_write_object(text, NULL);
    mn_write_string(text, "file", problem->file);
    mn_write_number(text, "line", problem->line);
    mn_write_string(text, "message", problem->message);
    mn_write_end(text);
}

static void write_readings(mn_writer *text, const char *key, const mn_actor_view *actor, const mn_names *names,
                           float (*read)(const mien_world *, mien_actor, mien_name)) {
    mn_write_object(text, key);
    for (uint32_t i = 0; i < names->count; i++)
        mn_write_float(text, names->texts[i], read(actor->world, actor->id, mien_name_of(names->texts[i])));
    mn_write_end(text);
}

static void write_session(mn_writer *text, const studio *app) {
    char hash[17];
    (void)snprintf(hash, sizeof hash, "%016llx",
                   (unsigned long long)mien_world_hash(mien_scene_world(app->play->scene)));
    mn_write_string(text, "file", app->play->path);
    mn_write_number(text, "step", app->play->step);
    mn_write_string(text, "hash", hash);
    mn_write_number(text, "reloads", app->play->reloads);
    mn_write_bool(text, "unsaved", desk_is_edited(&app->play->files));
    mn_write_number(text, "findings", (double)app->play->findings.count);
    mn_actor_view actor = studio_actor(app);
    if (!actor.id) return;
    mn_write_string(text, "actor", actor.name);
    mn_write_vec3(text, "position", actor.place.position);
    mn_write_bool(text, "limp", actor.limp);
    const char *doing = mien_actor_doing(actor.world, actor.id);
    mn_write_string(text, "doing", doing ? doing : "");
    panel_view view;
    if (host_scene_has_keypad(app->play->scene) && panels_view(actor.world, actor.id, &view))
        mn_write_string(text, "panel", view.display);
    write_readings(text, "feelings", &actor, mn_inspect_list(actor.mind, MIEN_LIST_FEELINGS), mien_actor_feeling);
    write_readings(text, "channels", &actor, mn_inspect_list(actor.mind, MIEN_LIST_CHANNELS), mien_actor_signal);
    write_readings(text, "morphs", &actor, mn_inspect_list(actor.body, MIEN_LIST_MORPHS), mien_actor_morph);
}

bool report_end(report *self, const studio *app, mien_error *error) {
    if (!self->path) return true;
    mn_writer *text = &self->text;
    bool down;
    ui_point pointer = ui_pointer(&down);
    mn_write_end(text);
    mn_write_number(text, "frame", (double)++self->frame);
    mn_write_floats(text, "pointer", (const float[]){pointer.x, pointer.y}, 2);
    mn_write_bool(text, "down", down);
    mn_write_bool(text, "paused", app->paused);
    mn_write_string(text, "notice", app->notice);
    mn_write_array(text, "errors");
    write_problem(text, &app->refusal);
    if (app->play) write_problem(text, &app->play->broken);
    mn_write_end(text);
    if (app->play) write_session(text, app);
    mn_write_end(text);
    bool written = text->failed || host_write_file(self->path, text->text, text->size, error) == MIEN_OK;
    mn_writer_release(text);
    return written;
}
