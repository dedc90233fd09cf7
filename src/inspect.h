/* Read-only views of the runtime, for the project's own tools: what they show and the public API does not tell. It is
 * not installed, and is free to change. The few things that tools do besides reading are in tooling.h.
 *
 * Call these between steps, on the stepping thread. A view's numbers are copies. Its pointers are good until the
 * content is reloaded or the actor is swapped. An index must be in range, except where a function says what it gives
 * past the end. Only mn_inspect_actor, and a function that says what it gives without its feature, may be asked about
 * an actor that lacks it. */
#ifndef MN_INSPECT_H
#define MN_INSPECT_H

#include "base/names.h"
#include "mien/mien.h"

struct mn_bytes; /* See content/file.h. */
struct mn_clip;  /* See pose/clip.h. */

/* A function of one number, to plot. */
typedef struct mn_function_view {
    const char *name;
    float (*at)(const void *user, float x);
    const void *user;
} mn_function_view;

/* The table of every key of a content file: see content/format.h. */
const struct mn_format *mn_inspect_format(void);
/* A content file's text as the reader sees it: UTF-8 with no BOM. If it was not UTF-8, that is a scratch copy. */
bool mn_inspect_text(mn_load *load, struct mn_bytes *text);

/* ---- Characters and actors ---- */

/* One of the lists of mien_character_name, whole. */
const mn_names *mn_inspect_list(const mien_character *character, mien_list list);

typedef struct mn_actor_view {
    mien_world *world;
    mien_actor id;
    const char *name;
    const mien_character *mind, *body;
    const mien_model *model;     /* The body's; may be NULL. */
    const mien_matrix *matrices; /* By node, in model space. */
    const float *weights;        /* Of all the model's morph targets. */
    mien_place place;
    float scale;
    bool limp, asleep;
} mn_actor_view;

/* All zero for a stale id. */
mn_actor_view mn_inspect_actor(const mien_world *world, mien_actor actor);
/* The actor of one of a scene's roles; all zero past the end. */
mn_actor_view mn_inspect_role(const mien_scene *scene, uint32_t role);
/* Whether its mind and its body are both still the role's own character. */
bool mn_inspect_as_cast(const mien_scene *scene, uint32_t role);

/* ---- Scenes ---- */

typedef struct mn_scene_view {
    const char *path;
    const mn_source *sources; /* Every file that it was loaded from. */
    const mn_names *roles;
    const char *picture; /* Its "picture" key as JSON text, or NULL. */
    const mien_ground *ground;
    mien_collision collision; /* With that ground. */
    uint32_t cue_count, scenery_count;
} mn_scene_view;

/* A timeline entry. */
typedef struct mn_cue_view {
    double time;
    const char *verb;
    int32_t role; /* -1: none. */
    bool added;   /* While the scene ran. */
} mn_cue_view;

typedef struct mn_scenery_view {
    const mien_model *model;
    mien_place place;
    float scale;
} mn_scenery_view;

/* A prop as its scene declares it. Where it is now, or whether it is gone, is for mien_prop_place to say. */
typedef struct mn_prop_view {
    const mien_prop_desc *desc;
    const mien_model *model; /* May be NULL. */
    float scale;
    mien_prop id;
} mn_prop_view;

/* A scene's "host_actions": the sets of actions that it asks its host to add. */
typedef struct mn_host_actions_view {
    const mn_names *sets;   /* NULL if the scene does not have the key. */
    const mn_where *wheres; /* Where each is named. */
} mn_host_actions_view;

mn_scene_view mn_inspect_scene(const mien_scene *scene);
mn_cue_view mn_inspect_cue(const mien_scene *scene, uint32_t index);
mn_scenery_view mn_inspect_scenery(const mien_scene *scene, uint32_t index);
/* False past the end. */
bool mn_inspect_prop(const mien_scene *scene, uint32_t index, mn_prop_view *view);
mn_host_actions_view mn_inspect_host_actions(const mien_scene *scene);

/* ---- Motion: of a body that has a model ---- */

typedef struct mn_motion_view {
    const mn_names *clips, *blends, *layers;
    uint32_t main_layer;
    bool has_locomotion; /* It plays on the main layer. */
} mn_motion_view;

/* A clip that shows on a layer, and how much. */
typedef struct mn_weighted_clip_view {
    const struct mn_clip *clip;
    double time;
    float weight;
} mn_weighted_clip_view;

enum { MN_VIEW_MOST_CLIPS = 12 };

typedef struct mn_layer_view {
    const char *name;
    const char *playing; /* The name of a clip or a blend space, or NULL. */
    int32_t clip, blend; /* The index of whichever it is, and else -1. */
    float weight;
    double fade_left; /* Seconds. */
    bool additive;
    bool once, for_prop; /* What has taken the layer over for a while. */

    mn_weighted_clip_view clips[MN_VIEW_MOST_CLIPS]; /* Those with a weight above half a percent. */
    uint32_t clip_count;
    mn_weighted_clip_view lead; /* The clip that it plays, or else the heaviest that shows. Its clip may be NULL. */

    bool seekable; /* It plays a clip, to which the rest apply. */
    double time;
    float speed;
    bool holding; /* In its loop range. */
} mn_layer_view;

/* Each array is x and y. */
typedef struct mn_blend_view {
    const char *name;
    uint32_t clip_count;
    float at[2], low[2], high[2]; /* The box holds its clips and `at`. */
} mn_blend_view;

/* False if the character has no model. */
bool mn_inspect_motion(const mien_character *body, mn_motion_view *view);
const struct mn_clip *mn_inspect_clip(const mien_character *body, uint32_t index);
mn_layer_view mn_inspect_layer(const mien_world *world, mien_actor actor, uint32_t index);
mn_blend_view mn_inspect_blend(const mien_world *world, mien_actor actor, uint32_t index);
/* Where root motion is being warped to, or else the place that the actor walks to. False if there is neither. */
bool mn_inspect_destination(const mien_world *world, mien_actor actor, mien_place *place);

/* ---- Feet and gaits: of a body that has a model, at a scale of 1 ---- */

enum { MN_VIEW_MOST_FEET = 16 };

/* Those of its feet animator, or else a humanoid's. */
typedef struct mn_feet_view {
    uint32_t ankles[MN_VIEW_MOST_FEET];
    uint32_t count;
} mn_feet_view;

typedef struct mn_set_view {
    const char *name;
    float pace, fastest; /* The speeds of its walk, and of its fastest gait. */
    float acceleration, turn_rate;
    bool strafes;
} mn_set_view;

typedef struct mn_footfall_view {
    uint32_t foot;
    double time, seconds;
} mn_footfall_view;

/* What a clip is measured to do. Angles are in radians to the left. */
typedef struct mn_gait_view {
    float speed, bearing, turn;
    bool in_place;                     /* Its speed is that of its planted feet. */
    const mn_footfall_view *footfalls; /* By time, in the load's scratch memory. */
    uint32_t footfall_count;
} mn_gait_view;

/* The ground within `reach` metres above or below a point. A ceiling does not count. */
bool mn_inspect_underfoot(const mien_world *world, const mien_vec3 *at, float reach, mien_hit *hit);
float mn_inspect_height(const mien_character *body);
mn_feet_view mn_inspect_feet(const mien_character *body);
/* A locomotion set. False past the end, and for any character that has none. */
bool mn_inspect_set(const mien_character *body, uint32_t index, mn_set_view *view);
/* Whether the body's own content repeats this clip, or its `loop` range. */
bool mn_inspect_clip_loops(const mien_character *body, uint32_t index);
bool mn_inspect_gait(mn_load *load, const mien_character *body, uint32_t index, mn_gait_view *view);

/* ---- State machines. A state's index is its place in its own graph. ---- */

typedef struct mn_graph_view {
    const char *name;
    const mn_names *states; /* It starts in the first. */
} mn_graph_view;

typedef struct mn_graph_state_view {
    const char *name, *full_name; /* The second is GRAPH.STATE, for mien_actor_why. */
    const char *plays;            /* NULL: nothing. */
    int32_t nested;               /* The graph, if that is one; else -1. */
    int32_t repeat;               /* A mien_repeat; -1 if the file does not say. */
    float speed, fade;            /* The fade into it is -1 if that is the layer's. */
    uint32_t deed_count;
    mn_where where; /* In its file. */
} mn_graph_state_view;

/* With a `state` of -1, the exits from any state. A state's `next` comes after its exits. */
typedef struct mn_exit_id {
    uint32_t graph;
    int32_t state;
    uint32_t index;
} mn_exit_id;

typedef struct mn_exit_view {
    uint32_t to;
    const char *range; /* May be NULL. */
    double after;
    float fade; /* -1: the layer's. */
    bool next, inertial, sync;
    uint32_t condition_count, deed_count;
    mn_where where;
} mn_exit_view;

typedef struct mn_exit_condition_view {
    const char *number;
    const char *kind; /* As in content, such as "at_least"; or "curve". */
    float low, high, value;
    bool passes;
} mn_exit_condition_view;

/* A graph as it runs. */
typedef struct mn_machine_view {
    uint32_t layer, level; /* The second is 0 unless it is nested. */
    uint32_t state;
    int32_t left; /* The state that the layer's last change left, if that was in this graph; else -1. */
    double time;  /* Seconds in the state. */
    float fade;   /* How far the layer's last change has come, 0 to 1. */
    bool waiting; /* A one-off or a prop has its layer. */
} mn_machine_view;

typedef struct mn_parameter_view {
    float value;
    float low, high;    /* These hold 0, 1, its value, and all that exits and blend spaces compare it with. */
    double lasts, left; /* Seconds, for a trigger; else 0. */
} mn_parameter_view;

/* May be NULL if it has none. */
const mn_names *mn_inspect_graphs(const mien_character *body);
mn_graph_view mn_inspect_graph(const mien_character *body, uint32_t index);
mn_graph_state_view mn_inspect_graph_state(const mien_character *body, uint32_t graph, uint32_t index);
/* False past the end. */
bool mn_inspect_exit(const mien_character *body, mn_exit_id id, mn_exit_view *view);
mn_exit_condition_view mn_inspect_exit_condition(const mien_world *world, mien_actor actor, mn_exit_id id,
                                                 uint32_t index);
/* False if no layer is playing the graph. */
bool mn_inspect_machine(const mien_world *world, mien_actor actor, uint32_t graph, mn_machine_view *view);
/* By its index in MIEN_LIST_PARAMETERS. */
mn_parameter_view mn_inspect_parameter(const mien_world *world, mien_actor actor, uint32_t index);

/* ---- Animators, the ragdoll and cameras ---- */

typedef struct mn_animator_view {
    float weight;
    bool enabled;
    bool reached; /* It has a target, within its reach. */
} mn_animator_view;

/* In kilograms, at a scale of 1. */
typedef struct mn_ragdoll_view {
    float mass;
    float body_mass; /* Of the rigid body that carries the node that was asked about, or else of the first. */
} mn_ragdoll_view;

/* One body of a ragdoll, in the terms of content: model space at rest, degrees, and points measured from its bone. */
typedef struct mn_rigid_body_view {
    uint32_t node;
    int32_t parent; /* The node of its parent body, or -1. */
    bool is_box;
    mien_vec3 from, to;       /* Its centre is halfway. */
    mien_vec3 size, rotation; /* Of a box. */
    float radius, mass;
    mien_quat joint;    /* The axes of the joint to its parent, */
    float limits[3][2]; /* and how far it turns about each. */
} mn_rigid_body_view;

typedef struct mn_camera_view {
    const char *name;
    const char *kind; /* As in content: "eye", "chase" or "two_eye". */
    float yaw, pitch; /* Its aim, in radians. */
} mn_camera_view;

mn_animator_view mn_inspect_animator(const mien_world *world, mien_actor actor, uint32_t index);
/* False if the character has no ragdoll. */
bool mn_inspect_ragdoll(const mien_character *body, uint32_t node, mn_ragdoll_view *view);
/* False past the end, or with no ragdoll. */
bool mn_inspect_rigid_body(const mien_character *body, uint32_t index, mn_rigid_body_view *view);
/* False past the end. */
bool mn_inspect_camera(const mien_world *world, mien_actor actor, uint32_t index, mn_camera_view *view);

/* ---- The brain ---- */

typedef struct mn_brain_view {
    const mn_names *feelings, *stimuli, *reactions, *pools;
    uint32_t pool_count; /* After the named pools, each reaction that has none gets one to itself. */
} mn_brain_view;

typedef struct mn_feeling_view {
    float value, rest;
    double half_life; /* Seconds; 0 if it stays where it is put. */
    bool held;
} mn_feeling_view;

/* What a stimulus adds to one feeling. */
typedef struct mn_nudge_view {
    const char *feeling;
    float amount;
} mn_nudge_view;

typedef struct mn_reaction_view {
    uint32_t condition_count, stage_count;
} mn_reaction_view;

typedef struct mn_stage_view {
    const char *signal; /* REACTION.STAGE */
    float weight;
    float peak; /* The reaction's strength at which it is whole. */
} mn_stage_view;

typedef struct mn_rank_view {
    uint32_t reaction;
    float strength;
} mn_rank_view;

/* False if the character has no brain. */
bool mn_inspect_brain(const mien_character *mind, mn_brain_view *view);
mn_feeling_view mn_inspect_feeling(const mien_world *world, mien_actor actor, uint32_t index);
/* False past the stimulus's last. */
bool mn_inspect_nudge(const mien_character *mind, uint32_t stimulus, uint32_t index, mn_nudge_view *view);
mn_reaction_view mn_inspect_reaction(const mien_character *mind, uint32_t index);
/* The strength that a condition gives, against the feeling that the view is named for. */
mn_function_view mn_inspect_condition(const mien_character *mind, uint32_t reaction, uint32_t index);
mn_stage_view mn_inspect_stage(const mien_world *world, mien_actor actor, uint32_t reaction, uint32_t index);
/* Writes up to `room` of a pool's passing reactions, best first, as of the last think. Returns how many pass. */
uint32_t mn_inspect_ranks(const mien_world *world, mien_actor actor, uint32_t pool, mn_rank_view *ranks, uint32_t room);
/* The reactions of the largest pool; or all of them, if no pool has two. NULL past the end, or with no brain. */
const char *mn_inspect_expression(const mien_character *mind, uint32_t index);

/* ---- Mixers and bindings ---- */

typedef struct mn_mixers_view {
    const mn_names *mixers, *channels, *rules;
    const float *lows, *highs, *rests; /* By channel. */
} mn_mixers_view;

typedef enum mn_target_kind {
    MN_TARGET_MORPH,
    MN_TARGET_BONE,
    MN_TARGET_VALUE,
    MN_TARGET_SPRITE,
    MN_TARGET_CLIP,
    MN_TARGET_EXPRESSION, /* Of a VRM. */
    MN_TARGET_GAZE
} mn_target_kind;

typedef struct mn_binding_view {
    mn_target_kind kind;
    /* The target's amount against the signal. It is named for the target: "yaw" or "pitch" for the gaze, and NULL for
     * an expression, or a clip that cannot play. */
    mn_function_view response;
    float low, high, now; /* Of the signal. */
    bool has_curve;
} mn_binding_view;

/* False if the character has no mixers. */
bool mn_inspect_mixers(const mien_character *mind, mn_mixers_view *view);
/* By channel. */
const float *mn_inspect_channels(const mien_world *world, mien_actor actor);
/* By rule, what it scales its channels by: 1 if it does not apply. Good until the next call on the world. */
const float *mn_inspect_rule_scales(const mien_world *world, mien_actor actor);
/* The signals that a body binds; NULL if it has no bindings. */
const mn_names *mn_inspect_bound_signals(const mien_character *body);
/* The node that its bindings, or else its model, take for the head; or -1. */
int32_t mn_inspect_head(const mien_character *body);
/* Visits each binding of one of those signals. */
void mn_inspect_bindings(const mien_world *world, mien_actor actor, uint32_t signal,
                         void (*visit)(void *user, const mn_binding_view *binding), void *user);

/* ---- The director. Angles on its mood wheel are in degrees. ---- */

enum { MN_VIEW_HEAD, MN_VIEW_LEFT_HAND, MN_VIEW_RIGHT_HAND, MN_VIEW_TRACKED }; /* The visitor's tracked points. */
enum { MN_VIEW_ATTITUDES = 4, MN_VIEW_PAST_MOODS = 7 };
enum { MN_VIEW_OBSERVER_RATE = 30 }; /* The observer looks at the visitor this many times a second. */

typedef struct mn_sight_view {
    float watching;        /* 0 to 1. */
    float speed, approach; /* Metres a second. */
} mn_sight_view;

typedef struct mn_director_view {
    float height; /* Of the character, at a scale of 1. */
    bool in_charge;

    uint32_t mood_count;
    float mood;
    const char *mood_name;
    float past_moods[MN_VIEW_PAST_MOODS]; /* Newest first. */
    uint32_t past_mood_count;
    float pull_to, pull_strength; /* The story's, on the mood. */
    /* Compliance, inattention, impatience and hesitation: how much of each the visitor has shown in this action, 0 to
     * 1, and the mood that each pulls toward. */
    float attitudes[MN_VIEW_ATTITUDES], attitude_pulls[MN_VIEW_ATTITUDES];

    const mn_names *states;
    const char *state;
    double state_time, longest;         /* The second is 0 if there is no limit. */
    uint32_t step, step_count, retries; /* The first counts from 0. */
    const char *phase;                  /* Of a lesson's round; else NULL. */

    const char *action; /* NULL between actions. */
    uint32_t variant;
    double action_time, action_duration;
    const char *checking; /* The gesture that it is watching for, or NULL. */
    bool checked, passed; /* Of the last check, as is the score. */
    float score;
    uint32_t passes, fails;

    bool has_visitor;
    float distance;
    mn_sight_view now, this_action, overall;
    float loudness;
    mien_vec3 light; /* Linear: the mood's colour times the loudness. */
} mn_director_view;

typedef struct mn_mood_view {
    const char *name;
    float angle;
    mien_vec3 color; /* Linear. */
} mn_mood_view;

typedef struct mn_story_state_view {
    uint32_t step_count, exit_count;
    const char *next; /* May be NULL. */
    bool lesson;
} mn_story_state_view;

/* In world space. */
typedef struct mn_visitor_view {
    mien_vec3 points[MN_VIEW_TRACKED];
    mien_vec3 gaze;          /* Unit length. */
    const mien_model *model; /* May be NULL. */
} mn_visitor_view;

/* False if the id is stale, or the actor has no director. */
bool mn_inspect_director(const mien_world *world, mien_actor actor, mn_director_view *view);
mn_mood_view mn_inspect_mood(const mien_character *mind, uint32_t index);
mn_story_state_view mn_inspect_story_state(const mien_character *mind, uint32_t index);
/* The state that one of its exits leads to. */
const char *mn_inspect_story_exit(const mien_character *mind, uint32_t state, uint32_t index);
/* One condition of a story's exit; false past the end. Its mood, check and limit come last: their `kind` is "", and
 * `number` says what they ask. Facts such as `time` are those of the present state. */
bool mn_inspect_story_condition(const mien_world *world, mien_actor actor, uint32_t state, uint32_t exit,
                                uint32_t index, mn_exit_condition_view *view);
/* The visitor to draw: one that the host gave to any actor, or else the scene's own. False if there is none. */
bool mn_inspect_visitor(const mien_scene *scene, mn_visitor_view *view);
/* Where content has a visitor by default: the head in the world, and each hand from the head. */
mien_vec3 mn_inspect_visitor_default(uint32_t point);

/* ---- Failures ---- */

/* Its word in saves and in JSON, such as "no_route". */
const char *mn_inspect_failure_word(mien_failure failure);
/* Why an event of the last step failed; MIEN_FAILURE_NONE if it did not, or has reasons of its own, as a check does. */
mien_failure mn_inspect_event_failure(const mien_world *world, const mien_event *event);

/* ---- Life ---- */

/* A name is NULL where the thing is gone, or the slot is free. The world owns it. */
typedef struct mn_liking_view {
    const char *name;
    float value;
} mn_liking_view;

typedef struct mn_memory_view {
    const char *name, *tag;
    double ago; /* Seconds; 0 while it is in sight. */
} mn_memory_view;

/* The name of a mien_candidate's target; NULL if it has none. */
const char *mn_inspect_target(const mien_world *world, mien_actor actor, mien_prop prop);
/* False past the end. */
bool mn_inspect_liking(const mien_world *world, mien_actor actor, uint32_t index, mn_liking_view *view);
bool mn_inspect_memory(const mien_world *world, mien_actor actor, uint32_t index, mn_memory_view *view);

#endif
