/* What the Edit tab has chosen, and the drag that is under way. It names things, so it outlasts a reload. */
#ifndef STUDIO_AUTHOR_STATE_H
#define STUDIO_AUTHOR_STATE_H

#include "studio/session/session.h"
#include "studio/ui/ui.h"

typedef enum author_page {
    PAGE_MODEL,
    PAGE_FACE,
    PAGE_CLIPS,
    PAGE_LIFE,
    PAGE_GRAPHS,
    PAGE_PLACES,
    PAGE_COUNT
} author_page;

/* A handle that the pointer holds, as it was when it was taken. */
typedef struct author_grip {
    mien_name name; /* 0: none. */
    int part;
    double from, values[2];
    mien_vec3 origin, axis, spoke;
    float low[2], high[2]; /* Of a plot, which must not rescale under the pointer. */
} author_grip;

typedef struct author_state {
    author_page page;
    json_path subject; /* What the right pane shows. It need not have a value yet. */
    json_path pending; /* A text that is being added, and has to be picked first. */
    bool pending_is_new;
    bool unseen;      /* The subject's handles have not been drawn yet. */
    uint64_t gesture; /* Counts presses of the pointer: all the edits of one are one step of undo. */
    int undos;        /* Asked for. Below 0, redos. */
    author_grip grip;

    char search[128], browsed[64];
    int32_t lit_bone, chosen_bone, chosen_morph; /* Each is its index plus 1, or 0. */
    char shown[256];                             /* The reaction that is held for a preview, */
    uint32_t shown_role;                         /* and by whom. */
    char range[256];                             /* The one that is chosen on the clip's timeline, */
    double range_start;                          /* and where it starts. */
    double source_length;                        /* Of that clip before its trim, as far as is known. */
    ui_point pan;                                /* Of the graph. */

    char guessed[SESSION_PATH_SIZE]; /* The model that these are about. */
    render_list guesses;
} author_state;

#endif
