/* The keyboard. */
#include "studio/panels/panels.h"

static void take_shortcut(studio *app, SDL_Keysym key) {
    if (key.mod & (KMOD_CTRL | KMOD_GUI)) {
        bool shift = key.mod & KMOD_SHIFT;
        if (key.sym == SDLK_o) app->wanted = DIALOG_OPEN;
        if (key.sym == SDLK_s && app->play && shift) app->wanted = DIALOG_SAVE_SCENE;
        if (key.sym == SDLK_s && app->play && !shift) (void)studio_save(app);
        if (key.sym == SDLK_z || key.sym == SDLK_y) app->edit.undos += key.sym == SDLK_z && !shift ? 1 : -1;
        if (key.sym == SDLK_q) (void)studio_leave(app, "");
        return;
    }
    if (!app->play) return;
    int64_t step = app->play->step, stride = key.mod & KMOD_SHIFT ? SESSION_RATE : 1;
    /* A scene with key bindings has the arrows while it plays. */
    if (app->player.input && !app->paused && (key.sym == SDLK_LEFT || key.sym == SDLK_RIGHT)) return;
    switch (key.sym) {
    case SDLK_SPACE: app->paused = !app->paused; break;
    case SDLK_LEFT: studio_seek(app, step - stride); break;
    case SDLK_RIGHT: studio_seek(app, step + stride); break;
    case SDLK_HOME: studio_seek(app, 0); break;
    case SDLK_END: studio_seek(app, app->play->end); break;
    case SDLK_ESCAPE: app->refusal.code = MIEN_OK; break;
    case SDLK_F1:
    case SDLK_F2:
    case SDLK_F3:
    case SDLK_F4: app->tab = (studio_tab)(key.sym - SDLK_F1); break;
    case SDLK_F5: app->past.open = !app->past.open; break;
    default: break;
    }
}

void keys_take(studio *app, const SDL_Event *event) {
    game_take(app, event);
    if (event->type != SDL_KEYDOWN || ui_has_keys()) return;
    if (!event->key.repeat || event->key.keysym.sym != SDLK_SPACE) take_shortcut(app, event->key.keysym);
}
