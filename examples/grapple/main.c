/* The window: it feeds SDL's events to Mien's input, and shows the canvas. */
#include <SDL.h>

#include "script.h"

#define FRAME (1.0 / 60)
#define USAGE \
    "usage: example-grapple [--bindings FILE] [--script FILE [--fast] [--frames]]\n" \
    "  --fast    do not wait for the clock, and draw one frame in 30\n" \
    "  --frames  write each frame to standard output, as 1056x528 RGBA\n"

typedef struct grapple_app {
    grapple_game game;
    grapple_script script;
    canvas_image canvas;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    const char *bindings, *script_path;
    bool fast, frames, quit;
} grapple_app;

/* In SDL's order. */
static const char *const mouse_buttons[] = {"",           "mouse_left",   "mouse_middle", "mouse_right",
                                            "mouse_back", "mouse_forward"};
static const char *const pad_buttons[] = {
    "pad_south",          "pad_east",  "pad_west",       "pad_north",       "pad_back",
    "pad_guide",          "pad_start", "pad_left_stick", "pad_right_stick", "pad_left_shoulder",
    "pad_right_shoulder", "pad_up",    "pad_down",       "pad_left",        "pad_right"};
static const char *const pad_axes[] = {"pad_left_x",  "pad_left_y",       "pad_right_x",
                                       "pad_right_y", "pad_left_trigger", "pad_right_trigger"};
#define NAME_IN(list, index) ((index) < SDL_arraysize(list) ? mien_name_of((list)[index]) : MIEN_NO_NAME)

static void feed(grapple_app *app, const SDL_Event *event) {
    mien_input *input = app->game.input;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        mien_input_feed(input, mien_input_key(event->key.keysym.scancode), event->type == SDL_KEYDOWN ? 1.0f : 0.0f);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        mien_input_feed(input, NAME_IN(mouse_buttons, event->button.button),
                        event->type == SDL_MOUSEBUTTONDOWN ? 1.0f : 0.0f);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        mien_input_feed(input, NAME_IN(pad_buttons, event->cbutton.button), event->cbutton.state);
        break;
    case SDL_CONTROLLERAXISMOTION:
        mien_input_feed(input, NAME_IN(pad_axes, event->caxis.axis), (float)event->caxis.value / 32767);
        break;
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_MOUSEMOTION:
        mien_input_feed_pointer(input, (float)event->motion.x, (float)event->motion.y);
        app->game.aim = (mien_rope_vector){event->motion.x, event->motion.y};
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST && !app->script.file) mien_input_release_all(input);
        break;
    case SDL_QUIT: app->quit = true; break;
    default: break;
    }
}

static void show(grapple_app *app) {
    game_draw(&app->game, &app->canvas);
    if (app->frames) {
        app->quit |= fwrite(app->canvas.pixels, 4 * WIDTH, HEIGHT, stdout) != HEIGHT;
        return;
    }
    SDL_UpdateTexture(app->texture, NULL, app->canvas.pixels, 4 * WIDTH);
    SDL_RenderClear(app->renderer);
    SDL_RenderCopy(app->renderer, app->texture, NULL, NULL);
    SDL_RenderPresent(app->renderer);
}

/* The game steps at 60 Hz, so a script plays the same on any machine. */
static int play(grapple_app *app) {
    double due = SDL_GetTicks() / 1000.0;
    for (int frame = 0; !app->quit; frame++) {
        const script_state state = app->script.file ? script_play(&app->script, &app->game) : SCRIPT_PLAYING;
        if (state != SCRIPT_PLAYING) return state == SCRIPT_FAILED;
        for (SDL_Event event; SDL_PollEvent(&event);) feed(app, &event);
        game_step(&app->game, FRAME);

        const double now = SDL_GetTicks() / 1000.0;
        const bool on_the_clock = !app->fast && !app->frames;
        due = SDL_max(due + FRAME, now - 0.1);
        if (on_the_clock && due > now) SDL_Delay((Uint32)(1000 * (due - now)));
        if (app->frames || (on_the_clock ? due > now - FRAME || frame % 4 == 0 : frame % 30 == 0)) show(app);
    }
    return 0;
}

static bool read_arguments(grapple_app *app, int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (SDL_strcmp(argv[i], "--fast") == 0)
            app->fast = true;
        else if (SDL_strcmp(argv[i], "--frames") == 0)
            app->frames = true;
        else if (SDL_strcmp(argv[i], "--script") == 0 && i + 1 < argc)
            app->script_path = argv[++i];
        else if (SDL_strcmp(argv[i], "--bindings") == 0 && i + 1 < argc)
            app->bindings = argv[++i];
        else
            return false;
    }
    return app->script_path || !(app->fast || app->frames);
}

static bool open_window(grapple_app *app) {
    if (SDL_Init(SDL_INIT_VIDEO | (app->script_path ? 0 : SDL_INIT_GAMECONTROLLER)) != 0) return false;
    app->window = SDL_CreateWindow("Grapple", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT,
                                   SDL_WINDOW_RESIZABLE);
    app->renderer = app->window ? SDL_CreateRenderer(app->window, -1, 0) : NULL;
    app->texture = app->renderer ? SDL_CreateTexture(app->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                                                     WIDTH, HEIGHT)
                                 : NULL;
    return app->texture && SDL_RenderSetLogicalSize(app->renderer, WIDTH, HEIGHT) == 0 &&
           canvas_create(&app->canvas, WIDTH, HEIGHT, 0);
}

int main(int argc, char **argv) {
    grapple_app app = {.bindings = GRAPPLE_FOLDER "/input.json"};
    if (!read_arguments(&app, argc, argv)) return fputs(USAGE, stderr), 2;
    app.script.file = app.script_path ? fopen(app.script_path, "r") : NULL;
    if (app.script_path && !app.script.file) return perror(app.script_path), 1;

    int status = 1;
    mien_error error;
    if (!game_open(&app.game, app.bindings, &error))
        fprintf(stderr, "%s:%d:%d: error: %s\n", error.file, (int)error.line, (int)error.column, error.message);
    else if (!open_window(&app))
        fprintf(stderr, "cannot open a window: %s\n", SDL_GetError());
    else
        status = play(&app);

    if (app.script.file) fclose(app.script.file);
    if (app.renderer) SDL_DestroyRenderer(app.renderer);
    if (app.window) SDL_DestroyWindow(app.window);
    SDL_Quit();
    canvas_destroy(&app.canvas);
    game_close(&app.game);
    return status;
}
