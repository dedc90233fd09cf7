/* The Edit tab. Things to edit are listed on the left, and the chosen one is on the right. A path that begins with
 * "scene" is in the open file; any other is in the chosen actor's character. */
#ifndef STUDIO_AUTHOR_H
#define STUDIO_AUTHOR_H

#include "studio/panels/panels.h"

/* ---- Reading and editing. An edit is made before the next frame is drawn. ---- */

document *author_file(studio *app, const json_path *path);
/* The merged value, or NULL. */
const mn_json *author_get(studio *app, json_path path);
/* `format` is as for session_edit. */
void author_set(studio *app, json_path path, const char *format, ...);
void author_set_numbers(studio *app, json_path path, const double *numbers, size_t count);
void author_remove(studio *app, json_path path);
void author_choose(studio *app, json_path subject);
/* Whether the subject is at or inside that path. */
static inline bool author_is_in(const studio *app, json_path head) { return path_begins(&app->edit.subject, &head); }
/* Names the controls that follow for a path, as "life.activities.eat". */
void author_group(json_path path);

/* ---- Picking a name ---- */

typedef struct choices {
    const mn_names *lists[3];
    const mn_json *keys;      /* An object. */
    const char *const *words; /* Ends with NULL. */
    const mn_format *members; /* An object's. */
    const mn_json *taken;     /* Its keys are left out. */
    const mien_model *bones;
    const char *beside; /* A file: the others in its folder. */
    bool typed;         /* Any other name will do too. */
} choices;

/* The list, with a search field, that opens when `open_now`. `name` is unique in its group. */
bool pick_name(studio *app, const char *name, bool open_now, const choices *offered, brief *picked);
bool pick_button(studio *app, const char *label, const char *tip, const choices *offered, brief *picked);
/* What suits the text at a path; and the keys of the map there. */
choices choices_for_text(studio *app, json_path path);
choices choices_for_key(studio *app, json_path map);
/* What content calls a node: its name if that finds it, or else "#12". */
brief bone_reference(const mien_model *model, uint32_t node);

/* ---- Editors ---- */

/* Any value, by the format's table. */
void inspect_members(studio *app, json_path path);
void inspect_value(studio *app, json_path path, const char *label);
/* A row's label, after which comes its control; and the button that ends the row. */
void inspect_label(studio *app, json_path path, const char *label);
void inspect_remover(studio *app, json_path path);
/* The width of a control that leaves room for that button. */
float inspect_room(void);

void condition_editor(studio *app, json_path path, const mn_json *value);
void curve_editor(studio *app, json_path path, const mn_json *value);
bool is_curve(const mn_json *value);

void model_guesses(studio *app, const mn_actor_view *actor);
void model_browser(studio *app, const mn_actor_view *actor);
void humanoid_editor(studio *app, const mn_actor_view *actor);
void legs_editor(studio *app, const mn_actor_view *actor);
void binding_editor(studio *app, const mn_actor_view *actor);
void ragdoll_lister(studio *app, const mn_actor_view *actor);
void reaction_editor(studio *app, const mn_actor_view *actor);
void reaction_end_preview(studio *app);
void clip_drawer(studio *app, const mn_actor_view *actor, float height);
void graph_drawer(studio *app, const mn_actor_view *actor, float height);
/* The right pane for a graph, the story or one of their states. */
void graph_editor(studio *app, const mn_actor_view *actor);
/* Adds a story state that loads. */
void story_add_state(studio *app, const char *name);

/* ---- Gizmos: handles in the viewport. Each is true while it is being dragged to a new value. ---- */

typedef struct gizmo {
    studio *app;
    const ui_touch *touch;
} gizmo;

/* Metres at a point that look like so many ems. */
float gizmo_reach(const gizmo *self, mien_vec3 at, float ems);
void gizmo_line(const gizmo *self, mien_vec3 from, mien_vec3 to, uint32_t color, float thickness);
/* The handle is at `at`, and a value of 1 moves it by `axis`. */
bool gizmo_slide(const gizmo *self, const char *name, mien_vec3 at, mien_vec3 axis, uint32_t color, double *value);
/* Degrees about the unit `normal`, from `spoke`. */
bool gizmo_turn(const gizmo *self, const char *name, mien_vec3 center, mien_vec3 normal, mien_vec3 spoke,
                uint32_t color, double *degrees);
/* An arrow for each axis of a frame. */
bool gizmo_move(const gizmo *self, const char *name, const mien_matrix *frame, mien_vec3 *point);

#endif
