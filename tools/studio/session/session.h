/* A scene as the studio plays it. It moves in fixed steps and changes only by timeline entries, so any moment can be
 * reached again, and the whole can be saved as a scene. */
#ifndef STUDIO_SESSION_H
#define STUDIO_SESSION_H

#include <stdarg.h>

#include "common/motion_check.h"
#include "content/writer.h"
#include "studio/edit/desk.h"
#include "studio/session/history.h"

enum {
    SESSION_RATE = 60, /* Steps a second, as in `mien run`. */
    SESSION_PATH_SIZE = 4096,
    SESSION_TRAIL_STEPS = 4,
    SESSION_TRAILED_ROLES = 32, /* Those that have trails and charts. */
    SESSION_CHART_STEPS = 6,
    SESSION_MOST_SERIES = 128,
    SESSION_LONGEST_CHECK = 600 /* Seconds. */
};

typedef struct session_entry {
    char *text;
    uint32_t step;
} session_entry;

typedef struct session_event {
    char text[64];
    uint32_t step, role;
    mien_event_kind kind;
    mien_edge edge;
    mien_failure failure;
} session_event;

/* A feeling, or an activity's score. */
typedef struct session_series {
    char name[64];
    mien_name handle;
    bool is_activity;
    render_list samples; /* A float every SESSION_CHART_STEPS. */
} session_series;

typedef struct session_finding {
    char text[128];
    uint32_t step, role; /* A seam belongs to a clip, and is put at step 0. */
} session_finding;

typedef struct session_guess {
    char text[512];
    bool missing;
} session_guess;

typedef struct session {
    char path[SESSION_PATH_SIZE]; /* Absolute. */
    mien_scene *scene;
    uint32_t step;
    uint32_t end;        /* The last step that has been reached since the user last changed anything. */
    uint32_t furthest;   /* The step up to which the events and trails are known. */
    uint32_t generation; /* Rises whenever the scene's characters and models are replaced. */
    uint32_t reloads;
    bool patched; /* It was reloaded on the way here, so a run from the start would end elsewhere. */
    history past;
    render_list entries;                       /* The user's, as session_entry, by step. */
    render_list events;                        /* As session_event, by step; ranges are left out. */
    render_list trails;                        /* A mien_vec3 for each trailed role, every SESSION_TRAIL_STEPS. */
    render_list charts[SESSION_TRAILED_ROLES]; /* As session_series. */
    render_list findings;                      /* As session_finding. Any change forgets them. */
    desk files;                                /* The scene plays their unsaved text. */
    render_list warnings;                      /* Of the last load, as mien_error. */
    mien_error broken;                         /* Why the files as they are now do not load; MIEN_OK if they do. */
} session;

session *session_open(const char *path, mien_error *error);
void session_close(session *self);

void session_step(session *self);
/* Goes to any step, doing the user's entries again on the way. To get behind a reload, it runs the files as they are
 * now from the start. */
bool session_seek(session *self, uint32_t step, mien_error *error);
/* Gets to the present step again from the start. */
bool session_replay(session *self, mien_error *error);
/* Reloads if a file has changed; false if none has, or if they are `broken`. */
bool session_watch(session *self);

/* Adds an entry for a role and does it now; what the user had done after this step is forgotten. `members` is JSON with
 * ' for ", and with %s for a string, %f a double, %v a mien_vec3 and %b a bool. Numbers keep four decimals. */
bool session_edit(session *self, uint32_t role, mien_error *error, const char *members, ...);
bool session_edit_with(session *self, uint32_t role, mien_error *error, const char *members, va_list arguments);

/* Writes all up to this step as a scene that extends the original. `mien run` takes it to the hash that the session
 * has afterwards: one that is `patched` is replayed first. */
bool session_save(session *self, const char *path, mien_error *error);

/* Where a role was at a step that is a multiple of SESSION_TRAIL_STEPS; NULL if that is not known. */
const mien_vec3 *session_trail(const session *self, uint32_t role, uint32_t step);

/* Fills `findings` as `mien check --motion` would for the scene with the user's entries: all that has been played, and
 * all of its duration unless that is over SESSION_LONGEST_CHECK. It ends at the step that it began at. */
bool session_check_motion(session *self, mien_error *error);

/* ---- Authoring ---- */

/* The open file, and the file of a role's character. NULL for a bare model, standard content or a broken file. */
document *session_document(session *self);
document *session_character(session *self, uint32_t role);
/* Makes the edits that wait on the desk, and reloads. If the scene would not load with them, none is made. */
bool session_apply(session *self, uint64_t gesture, mien_error *error);
bool session_undo(session *self, bool redo);
/* Goes on in a new, unsaved file: a character for the model that is open, or a scene for the character. */
bool session_begin_file(session *self, const char *path, mien_error *error);
/* What `mien init` would say of a model, as session_guess. */
void session_guesses(session *self, const char *model, render_list *guesses);
/* Writes JSON from a `format` like session_edit's. */
void session_print(mn_writer *text, const char *format, va_list arguments);

/* ---- Between the files of the session ---- */

/* Each starts from step 0: the first with the user's entries, and the second with another file and none. */
bool session_restart(session *self, mien_error *error);
bool session_switch(session *self, const char *path, mien_error *error);
/* session_watch, but for the open documents' files. */
bool session_reload(session *self);
/* The absolute path of a file that need not exist, in scratch memory. */
const char *session_new_path(mn_load *load, const char *path);
void session_note_charts(session *self);
void session_cut_charts(session *self, int64_t after);
/* Warnings go to the session's list. */
mien_load_desc session_load_desc(session *self);
/* Forgets the snapshots, events and trails of later steps. */
void session_branch(session *self);
/* Gives a freshly loaded scene the user's entries that are due after `step`; a `step` of -1 also does those of step 0.
 * Those that no longer fit the content are dropped, with a warning. */
void session_restore_entries(session *self, int64_t step);
void session_cut_entries(session *self, int64_t after);

#endif
