/* The studio's state, which its panels show and change. */
#ifndef STUDIO_H
#define STUDIO_H

#include "studio/author/state.h"
#include "studio/camera.h"
#include "studio/game.h"
#include "studio/puppet.h"
#include "studio/session/session.h"
#include "studio/sound.h"

typedef enum studio_tab { TAB_BRAIN, TAB_BODY, TAB_DIRECTOR, TAB_EDIT, TAB_COUNT } studio_tab;

/* What a click in the viewport does. */
typedef enum studio_tool {
    TOOL_SELECT,
    TOOL_LOOK,
    TOOL_WALK,
    TOOL_PUSH,
    TOOL_DROP,
    TOOL_PET,
    TOOL_THROW,
    TOOL_COUNT
} studio_tool;

typedef enum studio_dialog {
    DIALOG_NONE,
    DIALOG_OPEN,
    DIALOG_SAVE_SCENE,
    DIALOG_SAVE_TAKE,
    DIALOG_NEW_FILE,
    DIALOG_UNSAVED,
    DIALOG_CONFLICT
} studio_dialog;

/* Overlays: these, and the flags of stage_gather. */
enum { SHOW_PATH = STAGE_TRIGGERS << 1, SHOW_WARP = STAGE_TRIGGERS << 2 };

/* What the panels have chosen, by name, so that it outlasts a reload. */
typedef struct studio_choices {
    mien_name pool, reaction, signal, layer;
    bool play_once;
} studio_choices;

/* The History drawer. */
typedef struct studio_past {
    bool open, activities;
    bool checking; /* The motion check is to run before the next frame. */
    char filter[64];
} studio_past;

typedef struct studio {
    SDL_Window *window;
    renderer *render;
    sound_player *sounds; /* NULL with no audio device. */
    bool quit;

    session *play;                   /* NULL until a file is open. */
    char awaited[SESSION_PATH_SIZE]; /* The last that did not load: until one is open, it is tried again. */
    uint32_t role;                   /* Of the actor that the panels show. */
    bool paused;
    float speed;
    double owed;         /* Seconds that have passed, and are not stepped yet. */
    double clock, frame; /* Real seconds: since the start, and of the last frame. */
    double next_watch;   /* By that clock. */
    uint32_t generation; /* Of the session, when all that points into its content was last renewed. */

    stage shown;
    stage_picture picture;
    studio_camera camera;
    render_view view;
    uint64_t drawn; /* A hash of all that the last picture depends on. */
    uint32_t overlays;
    bool half;

    puppet hand;
    game player;

    studio_tab tab;
    studio_tool tool;
    studio_choices chosen;
    author_state edit;
    studio_past past;
    char next_file[SESSION_PATH_SIZE]; /* To open once unsaved edits are dealt with. Empty: quit then. */
    studio_dialog wanted, dialog;      /* The first opens at the next frame. */
    char typed[SESSION_PATH_SIZE], folder[SESSION_PATH_SIZE];

    mien_error refusal; /* Of the last thing that the user asked for. */
    char notice[1024];
    double notice_until;
} studio;

/* If it does not load, the refusal says why, and whatever was open runs on. */
bool studio_open(studio *self, const char *path);
/* Opens a file, or with "" quits; but with unsaved edits it asks first. False if the file does not load. */
bool studio_leave(studio *self, const char *path);
/* The same, without asking. */
bool studio_leave_now(studio *self, const char *path);
/* Saves the edits, or asks what to do about a file that has changed on disk. True if they are saved. */
bool studio_save(studio *self);
/* Puts the file's name on the window, with a star if there are unsaved edits. */
void studio_title(studio *self);
void studio_release(studio *self);
/* Looks for changed files, and takes the steps that `seconds` of real time come to. */
void studio_advance(studio *self, double seconds);
/* Call it after anything that may have replaced the session's content. */
void studio_renew(studio *self);
void studio_step(studio *self);
/* Pauses at a step, which is clamped at 0. */
void studio_seek(studio *self, int64_t step);
/* An edit of the chosen actor: see session_edit. */
void studio_do(studio *self, const char *members, ...);
/* Says something in the status line for a few seconds. */
void studio_tell(studio *self, const char *format, ...) MN_PRINTF(2);

/* All zero if the scene has no actors. */
static inline mn_actor_view studio_actor(const studio *self) { return mn_inspect_role(self->play->scene, self->role); }
/* Its figure on the gathered stage, or NULL. */
render_figure *studio_figure(const studio *self);

#endif
