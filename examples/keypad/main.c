/* Plays scenes/keypad/ with no window: keys go in as a window's would, and each stage says where they led.
 * Run it from the project's root. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "panels.h"

typedef struct game {
    mien_scene *scene;
    mien_world *world;
    mien_input *input;
    mien_actor player;
} game;

/* The keypad is a GUI, so it takes the desktop processor's text. All else goes by the key bindings. */
static void frame(game *self) {
    mien_input_event event;
    while (mien_input_route(self->input, self->world, self->player, &event)) {
        char digit[] = {(char)event.character, 0};
        if (event.kind == MIEN_INPUT_TEXT) panels_tap(self->world, self->player, *digit == '\n' ? "OK" : digit);
    }
    mien_scene_step(self->scene, 1.0 / 60);
    bool typing = mien_actor_action(self->world, self->player) == mien_name_of("keypad");
    mien_input_processor wanted = typing ? MIEN_INPUT_DESKTOP : MIEN_INPUT_BINDINGS;
    if (mien_input_current(self->input) != wanted) mien_input_switch(self->input, wanted);
}

static void pass_time(game *self, double seconds) {
    for (int i = 0; i < (int)(seconds * 60); i++) frame(self);
}

static void hold(game *self, const char *key, double seconds) {
    mien_input_feed(self->input, mien_name_of(key), 1);
    pass_time(self, seconds);
    mien_input_feed(self->input, mien_name_of(key), 0);
    pass_time(self, 0.5);
}

static void type(game *self, const char *text) {
    for (; *text; text++) mien_input_feed_text(self->input, (uint32_t)*text);
    pass_time(self, 0.5);
}

static mien_vec3 position(const game *self) {
    mien_place place = {0};
    mien_actor_place(self->world, self->player, &place);
    return place.position;
}

static void report(const game *self, const char *what, const char *action, bool holds) {
    mien_vec3 at = position(self);
    holds = holds && mien_actor_action(self->world, self->player) == mien_name_of(action);
    printf("%5.1f s  %-8s at (%5.2f, %4.2f, %5.2f)  %s%s\n", mien_world_time(self->world), action, (double)at.x,
           (double)at.y, (double)at.z, holds ? "" : "FAILED: ", what);
    if (!holds) exit(EXIT_FAILURE);
}

static bool shows(const game *self, const char *text) {
    panel_view view;
    return panels_view(self->world, self->player, &view) && !strcmp(view.display, text);
}

/* A game saved at the keypad comes back there, with what was typed. */
static void save_and_come_back(game *self) {
    char *text = NULL;
    size_t size = 0;
    mien_world_save(self->world, &text, &size, NULL);
    panels_tap(self->world, self->player, "leave");
    mien_world_load_save(self->world, text, size, NULL, NULL);
    mien_world_release_save(self->world, text);
}

static void play(game *self) {
    hold(self, "w", 5);
    report(self, "the gate is shut", "explorer", position(self).z > 0 && position(self).z < 0.3f);
    hold(self, "e", 0.1);
    type(self, "1111\n");
    report(self, "a wrong code is refused", "keypad", shows(self, "WRONG"));
    type(self, "24");
    save_and_come_back(self);
    report(self, "half a code survives a save", "keypad", shows(self, "24"));
    type(self, "68\n");
    pass_time(self, 1);
    hold(self, "w", 4.1);
    report(self, "the right one opens the gate", "explorer", position(self).z < -1.2f);
    hold(self, "e", 0.1);
    report(self, "the same key finds the lift's panel", "lift", shows(self, ""));
    hold(self, "e", 0.1);
    pass_time(self, 1);
    hold(self, "w", 2.5);
    report(self, "the lift goes up to the ledge", "explorer", position(self).y > 0.99f && position(self).z < -2.2f);
    mien_input_feed(self->input, mien_name_of("w"), 1);
    hold(self, "tab", 0.1);
    report(self, "a key that is down is let go at the handover", "director",
           mien_actor_command_value(self->world, self->player, mien_name_of("forward")) == 0);
    pass_time(self, 14);
    report(self, "the story runs to its end", "director",
           !strcmp(mien_actor_story(self->world, self->player), "friends"));
}

int main(void) {
    game self = {0};
    mien_error error = {0};
    bool ready = mien_scene_load("scenes/keypad/scene.json", NULL, NULL, &self.scene, &error) == MIEN_OK &&
                 mien_input_load("scenes/keypad/input.json", NULL, &self.input, &error) == MIEN_OK;
    self.world = mien_scene_world(self.scene);
    self.player = mien_actor_find(self.world, "pip");
    ready = ready && panels_install(self.world, self.player, &error);
    if (ready)
        play(&self);
    else
        (void)fprintf(stderr, "%s:%d: %s\n", error.file, error.line, error.message);
    mien_input_destroy(self.input);
    mien_scene_destroy(self.scene);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
