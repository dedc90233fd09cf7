#include "studio/game.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "base/text.h"
#include "studio/studio.h"

static bool find_bindings(const mien_scene *scene, char path[SESSION_PATH_SIZE]) {
    for (const mn_source *source = mn_inspect_scene(scene).sources; source; source = source->next) {
        const char *slash = strrchr(source->path, '/');
        if (!slash || !mn_text_ends_with(slash, ".json")) continue;
        (void)snprintf(path, SESSION_PATH_SIZE, "%.*s/input.json", (int)(slash - source->path), source->path);
        if (!access(path, F_OK)) return true;
    }
    return false;
}

void game_watch_input(studio *app) {
    game *self = &app->player;
    char path[SESSION_PATH_SIZE];
    size_t size = 0;
    void *bytes = mien_scene_actor_count(app->play->scene) && find_bindings(app->play->scene, path)
                      ? SDL_LoadFile(path, &size)
                      : NULL;
    uint64_t before = self->tried;
    if (bytes) self->tried = mn_hash(1, bytes, size);
    mien_input *fresh;
    if (self->tried != before && mien_input_load_memory(bytes, size, path, NULL, &fresh, &app->refusal) == MIEN_OK) {
        (void)mien_input_release_all(self->input);
        game_route(app);
        mien_input_destroy(self->input);
        self->input = fresh;
        app->refusal.code = MIEN_OK;
    }
    SDL_free(bytes);
}

void game_close_input(game *self) {
    mien_input_destroy(self->input);
    self->input = NULL;
    self->tried = 0;
}

bool game_is_typing(const game *self) { return self->input && mien_input_current(self->input) == MIEN_INPUT_DESKTOP; }

void game_tap(studio *app, const char *command) {
    (void)session_edit(app->play, 0, &app->refusal, "'command': %s", command);
}

/* The keypad is a GUI, so it takes the desktop processor. All else goes by the key bindings. */
static void choose_processor(studio *app) {
    const mien_scene *scene = app->play->scene;
    bool typing = mien_actor_action(mien_scene_world(scene), mien_scene_actor(scene, 0)) == mien_name_of("keypad");
    if (typing != game_is_typing(&app->player))
        (void)mien_input_switch(app->player.input, typing ? MIEN_INPUT_DESKTOP : MIEN_INPUT_BINDINGS);
}

void game_route(studio *app) {
    if (!app->player.input) return;
    choose_processor(app);
    for (mien_input_event event; mien_input_poll(app->player.input, &event); choose_processor(app)) {
        if (event.kind == MIEN_INPUT_COMMAND)
            (void)session_edit(app->play, 0, &app->refusal, "'command': {%s: %f}", event.text, (double)event.value);
        else
            keypad_hear(app, &event);
    }
}

void game_take(studio *app, const SDL_Event *event) {
    mien_input *input = app->player.input;
    if (!input) return;
    bool listening = !app->paused && !ui_has_keys() && !app->hand.held && !(SDL_GetModState() & KMOD_CTRL);
    if (event->type == SDL_KEYUP || (event->type == SDL_KEYDOWN && listening))
        (void)mien_input_feed(input, mien_input_key(event->key.keysym.scancode), event->type == SDL_KEYDOWN ? 1 : 0);
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        (void)mien_input_release_all(input);
    uint32_t code;
    if (event->type == SDL_TEXTINPUT && listening && mn_utf8_read(event->text.text, strchr(event->text.text, 0), &code))
        (void)mien_input_feed_text(input, code);
    game_route(app);
}

void game_interrupt(game *self) {
    if (!self->input) return;
    (void)mien_input_release_all(self->input);
    for (mien_input_event event; mien_input_poll(self->input, &event);) continue;
}
