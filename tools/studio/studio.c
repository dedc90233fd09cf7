/* Opening a file, and keeping it going in real time. */
#include "studio/studio.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* In seconds. A slow machine runs slow rather than spend ever longer catching up. */
static const double longest_frame = 0.25, watch_interval = 0.25;

void studio_tell(studio *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(self->notice, sizeof self->notice, format, arguments);
    va_end(arguments);
    self->notice_until = self->clock + 10;
}

void studio_renew(studio *self) {
    if (self->generation == self->play->generation) return;
    self->generation = self->play->generation;
    self->drawn = 0;
    render_forget(self->render);
    sound_forget(self->sounds);
    if (!studio_actor(self).id) self->role = 0;
    (void)stage_picture_read(self->play->scene, &self->picture, &self->refusal);
    camera_forget(&self->camera);
}

static studio_tab first_tab(mn_actor_view actor) {
    mn_director_view story;
    mn_brain_view brain;
    if (mn_inspect_director(actor.world, actor.id, &story) && story.in_charge) return TAB_DIRECTOR;
    return mn_inspect_brain(actor.mind, &brain) ? TAB_BRAIN : TAB_BODY;
}

bool studio_open(studio *self, const char *path) {
    self->refusal.code = MIEN_OK;
    session *opened = session_open(path, &self->refusal);
    if (!opened && path != self->awaited) (void)snprintf(self->awaited, sizeof self->awaited, "%s", path);
    if (!opened) return false;
    session_close(self->play);
    self->play = opened;
    self->generation = self->role = 0;
    self->owed = self->notice_until = 0;
    self->chosen = (studio_choices){0};
    free(self->edit.guesses.items);
    self->edit = (author_state){.gesture = 1};
    self->camera = (studio_camera){0};
    puppet_let_go(&self->hand);
    game_close_input(&self->player);
    studio_renew(self);
    game_watch_input(self);
    if (self->picture.follow >= 0) self->role = (uint32_t)self->picture.follow;
    if (studio_actor(self).id) self->tab = first_tab(studio_actor(self));
    return true;
}

void studio_title(studio *self) {
    char title[SESSION_PATH_SIZE + 16];
    (void)snprintf(title, sizeof title, "%s%s - Mien Studio", desk_is_edited(&self->play->files) ? "*" : "",
                   self->play->path);
    mn_text_clean(title);
    if (strcmp(title, SDL_GetWindowTitle(self->window))) SDL_SetWindowTitle(self->window, title);
}

bool studio_leave_now(studio *self, const char *path) {
    self->quit = !*path;
    return self->quit || studio_open(self, path);
}

bool studio_leave(studio *self, const char *path) {
    if (!self->play || !desk_is_edited(&self->play->files)) return studio_leave_now(self, path);
    (void)snprintf(self->next_file, sizeof self->next_file, "%s", path);
    self->wanted = DIALOG_UNSAVED;
    return true;
}

bool studio_save(studio *self) {
    desk *files = &self->play->files;
    bool edited = desk_is_edited(files);
    if (desk_conflict(files)) self->wanted = DIALOG_CONFLICT;
    if (self->wanted == DIALOG_CONFLICT || !desk_save(files, &self->refusal)) return false;
    studio_tell(self, "%s",
                edited ? "Saved." : "There are no edits to save. Ctrl+Shift+S saves what you did as a scene.");
    return true;
}

void studio_release(studio *self) {
    session_close(self->play);
    free(self->edit.guesses.items);
    puppet_release(&self->hand);
    game_close_input(&self->player);
    keypad_release(&self->player);
    stage_release(&self->shown);
    sound_close(self->sounds);
    render_destroy(self->render);
}

void studio_do(studio *self, const char *members, ...) {
    va_list arguments;
    va_start(arguments, members);
    (void)session_edit_with(self->play, self->role, &self->refusal, members, arguments);
    va_end(arguments);
}

render_figure *studio_figure(const studio *self) {
    mn_actor_view actor = studio_actor(self);
    render_figure *figures = self->shown.figures.items;
    for (uint32_t i = 0; actor.id && i < self->shown.actor_count; i++)
        if (figures[i].matrices == actor.matrices) return &figures[i];
    return NULL;
}

void studio_step(studio *self) {
    puppet_step(self);
    session_step(self->play);
    const mien_world *world = mien_scene_world(self->play->scene);
    uint32_t count;
    const mien_event *events = mien_world_events(world, &count);
    for (const mien_event *event = events; event < events + count; event++) {
        if (event->kind != MIEN_EVENT_SOUND) continue;
        const char *path = mien_character_sound_file(mien_actor_mind(world, event->actor), event->name);
        if (path && !sound_play(self->sounds, path, event->value))
            studio_tell(self, "Cannot play %s: %s", path, SDL_GetError());
    }
}

void studio_seek(studio *self, int64_t step) {
    self->paused = true;
    sound_stop(self->sounds);
    puppet_let_go(&self->hand);
    game_interrupt(&self->player);
    (void)session_seek(self->play, step > 0 ? (uint32_t)step : 0, &self->refusal);
    studio_renew(self);
}

static double seconds_since(uint64_t ticks) { return (double)(SDL_GetTicks64() - ticks) / 1000; }

static void watch_files(studio *self) {
    uint64_t began = SDL_GetTicks64();
    if (self->play) {
        if (session_watch(self->play)) studio_tell(self, "Reloaded, with feelings and playback kept.");
        if (self->play->broken.code != MIEN_OK) self->notice_until = 0;
        studio_renew(self);
        game_watch_input(self);
    } else if (*self->awaited) {
        (void)studio_open(self, self->awaited);
    }
    /* Large or broken files take long to look at, and the window must stay alive meanwhile. */
    self->next_watch = self->clock + seconds_since(began) + watch_interval + fmin(4 * seconds_since(began), 0.4);
}

void studio_advance(studio *self, double seconds) {
    self->clock += seconds;
    self->frame = fmin(seconds, longest_frame);
    if (self->clock >= self->next_watch) watch_files(self);
    if (!self->play) return;
    game_route(self);
    sound_set_speed(self->sounds, self->paused ? 0 : self->speed);
    self->owed = self->paused ? 0 : self->owed + self->frame * (double)self->speed;
    uint64_t began = SDL_GetTicks64();
    while (self->owed >= 1.0 / SESSION_RATE) {
        studio_step(self);
        self->owed = seconds_since(began) < 0.05 ? self->owed - 1.0 / SESSION_RATE : 0;
    }
}
