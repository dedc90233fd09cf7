/* mien-studio: the command line, the window and the frame loop. */
#include <epoxy/gl.h>
#include <stdio.h>
#include <string.h>

#include "studio/panels/panels.h"
#include "studio/report.h"

static const char usage[] = "usage: mien-studio [FILE] [--size WxH] [--half] [--paused] [--report FILE]\n"
                            "Opens a scene, a character or a bare model.\n"
                            "  --size WxH     Of the window. Default: most of the screen\n"
                            "  --half         Draw the viewport at half size\n"
                            "  --paused       Wait at time 0\n"
                            "  --report FILE  Keep what the window shows in a JSON file, for scripts\n";

enum { LEAST_WIDTH = 960, LEAST_HEIGHT = 540, WRONG_CALL = 2 };

typedef struct options {
    const char *file;
    report reporting;
    int width, height;
} options;

static bool read_size(const char *text, options *given) {
    char *end;
    long width = strtol(text, &end, 10), height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    given->width = (int)width;
    given->height = (int)height;
    return !*end && width >= LEAST_WIDTH && height >= LEAST_HEIGHT && width <= 16384 && height <= 16384;
}

static bool read_options(char **word, options *given, studio *app) {
    for (; *word; word++) {
        if (!strcmp(*word, "--half")) {
            app->half = true;
        } else if (!strcmp(*word, "--paused")) {
            app->paused = true;
        } else if (!strcmp(*word, "--report") && word[1]) {
            given->reporting.path = *++word;
        } else if (!strcmp(*word, "--size")) {
            if (word[1] && read_size(*++word, given)) continue;
            (void)fprintf(stderr, "mien-studio: error: --size needs WxH, from %dx%d up\n", LEAST_WIDTH, LEAST_HEIGHT);
            return false;
        } else if (**word != '-' && !given->file) {
            given->file = *word;
        } else {
            (void)fprintf(stderr, "mien-studio: error: cannot make sense of \"%s\"\n%s", *word, usage);
            return false;
        }
    }
    return true;
}

static void print_error(const mien_error *error) {
    if (error->line)
        (void)fprintf(stderr, "%s:%d:%d: error: %s\n", error->file, (int)error->line, (int)error->column,
                      error->message);
    else
        (void)fprintf(stderr, "%s: error: %s\n", *error->file ? error->file : "mien-studio", error->message);
}

/* With no display, SDL settles for a driver whose windows nobody can see. */
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    if (SDL_getenv("SDL_VIDEODRIVER") || (strcmp(driver, "offscreen") && strcmp(driver, "dummy"))) return true;
    (void)SDL_SetError("there is no display; `mien render` needs none");
    return false;
}

static SDL_GLContext open_window(studio *app, options *given) {
    (void)SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    (void)SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_Init(SDL_INIT_VIDEO) || !has_display()) return NULL;
    SDL_Rect screen = {0, 0, 1440, 810};
    (void)SDL_GetDisplayUsableBounds(0, &screen);
    if (!given->width) given->width = SDL_max(LEAST_WIDTH, screen.w * 9 / 10);
    if (!given->height) given->height = SDL_max(LEAST_HEIGHT, screen.h * 9 / 10);
    (void)SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    (void)SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    (void)SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    (void)SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    app->window = SDL_CreateWindow("Mien Studio", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, given->width,
                                   given->height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    if (!app->window) return NULL;
    SDL_SetWindowMinimumSize(app->window, LEAST_WIDTH, LEAST_HEIGHT);
    return SDL_GL_CreateContext(app->window);
}

/* The widgets see each button and editing key once a frame, and would miss one that came up again within it. */
static bool ends_frame(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN) return event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    SDL_Keysym key = event->key.keysym;
    return !event->key.repeat && key.scancode < SDL_SCANCODE_LCTRL &&
           (key.sym < ' ' || key.sym > '~' || key.mod & KMOD_CTRL);
}

static void take_events(studio *app) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        ui_event(&event);
        keys_take(app, &event);
        if (event.type == SDL_QUIT) (void)studio_leave(app, "");
        if (event.type == SDL_MOUSEBUTTONDOWN) app->edit.gesture++;
        if (event.type == SDL_DROPFILE) (void)studio_leave(app, event.drop.file);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
        if (ends_frame(&event)) return;
    }
}

static bool run_frames(studio *app, report *reporting, mien_error *error) {
    const double shortest_frame = 1.0 / 120, per_second = (double)SDL_GetPerformanceFrequency();
    uint64_t last = SDL_GetPerformanceCounter();
    while (!app->quit) {
        uint64_t now = SDL_GetPerformanceCounter();
        /* Before any event: what the last frame asked for is then there to save, to undo or to ask about. */
        if (app->play) author_catch_up(app);
        take_events(app);
        studio_advance(app, (double)(now - last) / per_second);
        last = now;
        report_begin(reporting);
        panels_draw(app, ui_begin_frame());
        glClear(GL_COLOR_BUFFER_BIT);
        ui_end_frame();
        SDL_GL_SwapWindow(app->window);
        if (!report_end(reporting, app, error)) return false;
        /* Not every driver waits for the display. */
        double left = (app->paused || !app->play ? 2 : 1) * shortest_frame -
                      (double)(SDL_GetPerformanceCounter() - now) / per_second;
        if (left > 0) SDL_Delay((Uint32)(1000 * left));
    }
    return true;
}

static bool run(studio *app, options *given, mien_error *error) {
    SDL_GLContext context = open_window(app, given);
    if (!context)
        return mn_error(error, MIEN_ERROR_UNSUPPORTED, "cannot open a window with OpenGL 3.3: %s", SDL_GetError()) ==
               MIEN_OK;
    (void)SDL_GL_SetSwapInterval(1);
    app->render = render_create(error);
    bool ran = app->render;
    if (ran) {
        app->sounds = sound_open();
        ui_open(app->window, context);
        if (given->file && !studio_open(app, given->file)) print_error(&app->refusal);
        ran = run_frames(app, &given->reporting, error);
        ui_close();
        studio_release(app);
    }
    SDL_GL_DeleteContext(context);
    return ran;
}

int main(int count, char **words) {
    if (count == 2 && (!strcmp(words[1], "--help") || !strcmp(words[1], "-h"))) return fputs(usage, stdout) < 0;
    studio app = {.speed = 1};
    options given = {0};
    if (!read_options(words + 1, &given, &app)) return WRONG_CALL;
    mien_error error;
    bool ran = run(&app, &given, &error);
    if (!ran) print_error(&error);
    if (app.window) SDL_DestroyWindow(app.window);
    SDL_Quit();
    return !ran;
}
