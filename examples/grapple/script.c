#include "script.h"

#include <SDL.h>

static bool post_control(const char *name, bool down) {
    SDL_Event event = {.type = down ? SDL_KEYDOWN : SDL_KEYUP};
    const bool left = SDL_strcmp(name, "mouse_left") == 0;
    if (left || SDL_strcmp(name, "mouse_right") == 0) {
        event.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        event.button.button = left ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
    } else {
        event.key.keysym.scancode = SDL_GetScancodeFromName(name);
        if (event.key.keysym.scancode == SDL_SCANCODE_UNKNOWN) return false;
    }
    return SDL_PushEvent(&event) > 0;
}

static bool post_aim(double x, double y) {
    SDL_Event event = {.motion = {.type = SDL_MOUSEMOTION, .x = (int)(x * TILE), .y = (int)(y * TILE)}};
    return SDL_PushEvent(&event) > 0;
}

static bool expect(const grapple_game *game, const char *name, double least, double most) {
    const grapple_tally *tally = &game->tally;
    const struct {
        const char *name;
        double value;
    } facts[] = {{"jumps", tally->jumps},
                 {"catches", tally->catches},
                 {"misses", tally->misses},
                 {"most_bends", tally->most_bends},
                 {"dug", tally->dug},
                 {"built", tally->built},
                 {"gems", tally->gems},
                 {"pauses", tally->pauses},
                 {"bends", game->player.bend_count},
                 {"rest", game->player.rest_length / TILE},
                 {"x", game->player.position.x / TILE},
                 {"y", game->player.position.y / TILE}};
    for (size_t i = 0; i < SDL_arraysize(facts); i++) {
        if (SDL_strcmp(name, facts[i].name) != 0) continue;
        if (facts[i].value >= least && facts[i].value <= most) return true;
        fprintf(stderr, "%s is %g\n", name, facts[i].value);
    }
    return false;
}

static bool play_line(grapple_script *script, const grapple_game *game, const char *line) {
    char words[4][32] = {""};
    if (sscanf(line, "%31s %31s %31s %31s", words[0], words[1], words[2], words[3]) < 1 || words[0][0] == '#')
        return true;
    const char *verb = words[0];
    if (SDL_strcmp(verb, "press") == 0 || SDL_strcmp(verb, "release") == 0)
        return post_control(words[1], verb[0] == 'p');
    if (SDL_strcmp(verb, "aim") == 0) return post_aim(SDL_atof(words[1]), SDL_atof(words[2]));
    if (SDL_strcmp(verb, "expect") == 0)
        return expect(game, words[1], SDL_atof(words[2]), SDL_atof(words[words[3][0] ? 3 : 2]));
    script->frames_to_wait = SDL_atoi(words[1]);
    return SDL_strcmp(verb, "wait") == 0 && script->frames_to_wait > 0;
}

script_state script_play(grapple_script *script, const grapple_game *game) {
    char line[256];
    while (script->frames_to_wait == 0) {
        if (!fgets(line, sizeof line, script->file)) return SCRIPT_PASSED;
        script->line++;
        if (play_line(script, game, line)) continue;
        fprintf(stderr, "line %d of the script failed: %s", script->line, line);
        return SCRIPT_FAILED;
    }
    script->frames_to_wait--;
    return SCRIPT_PLAYING;
}
