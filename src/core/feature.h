/* A feature's table of hooks: how it is wired into characters, actors, worlds and scenes. Any hook may be NULL. */
#ifndef MN_CORE_FEATURE_H
#define MN_CORE_FEATURE_H

#include "content/format.h"
#include "content/writer.h"
#include "core/world.h"
#include "mien/brain.h"
#include "mien/physics.h"

typedef struct mien_scene mien_scene;

/* Seconds within which a tick counts as due. One at the very end of a step waits for the next. */
#define MN_TICK_SLACK 1e-6

/* What a timeline entry is read against. */
typedef struct mn_cue_context {
    const mien_scene *scene;           /* NULL for a character's `do`: see core/do.h. */
    const mien_character *mind, *body; /* The actor's at that time; NULL if the entry names no actor. */
    const mn_json *entry;
    const mn_json *value; /* The entry's member for this verb. */
} mn_cue_context;

/* One thing that a timeline entry can do, by the key that asks for it. */
typedef struct mn_verb {
    const char *key;
    /* Checks names, and returns what apply needs, in kept memory. NULL on failure. */
    const void *(*read)(mn_load *load, const mn_cue_context *context);
    void (*apply)(mien_scene *scene, mien_actor actor, const void *cue);
    bool needs_no_actor;
} mn_verb;

/* For a feature that has signals: see core/signals.h. All but `has` are called only for actors that have the feature,
 * and return false if the signal is not theirs. Only `has` is needed. */
typedef struct mn_signal_hooks {
    bool (*has)(const mien_character *character, mien_name signal);
    bool (*get)(const mn_actor *actor, mien_name signal, float *value);
    bool (*hold)(const mn_actor *actor, mien_name signal, float value, bool held); /* Without `held`, releases it. */
    bool (*explain)(const mn_actor *actor, mien_name signal, mien_why *why);
    void (*settle)(mn_actor *actor); /* Takes its signals to where they are heading, with no fade. */
} mn_signal_hooks;

/* For a feature that has numbers which a `when` may test: see core/when.h. `names` are those that content gave, and
 * `facts` those that the feature always has, ending with NULL. The getters take a place in those lists. They are called
 * on any thread, only for actors that have the feature, and may be called in the middle of that actor's think. */
typedef struct mn_number_hooks {
    const mn_names *(*names)(const mien_character *character);
    float (*get)(const mn_actor *actor, uint32_t index);
    /* For named numbers that drift by themselves: what one that is at `from` comes to in `seconds`. */
    float (*get_after)(const mn_actor *actor, uint32_t index, float from, double seconds);
    const char *const *facts;
    float (*get_fact)(const mn_actor *actor, uint32_t index);
} mn_number_hooks;

/* For the one feature that keeps props, so that any verb can name one: see core/do.h. */
typedef struct mn_prop_hooks {
    uint32_t (*find)(const mien_world *world, const char *name);
    const char *(*name)(const mien_world *world, uint32_t prop);
    mien_result (*place)(const mien_world *world, uint32_t prop, mien_place *place);
    const mn_names *(*in_scene)(const mien_scene *scene);
} mn_prop_hooks;

/* A stimulus as it reaches an actor: see core/life.h. */
typedef struct mn_stimulation {
    mien_name stimulus;
    float amount;
    mn_thing from; /* May be nothing. */
} mn_stimulation;

typedef struct mn_feature {
    /* Its key in a save. Features that have the same name write into one object of an actor's save. Only one of them
     * has a `save_shared`. */
    const char *name;
    bool full_detail_only;      /* Its post-think is left out below MIEN_DETAIL_FULL. */
    bool thinks_with_brain;     /* Its think keeps to the actor's brain interval. */
    bool post_think_only_reads; /* Its pose and post-think hooks leave its state alone: see `hash`. */

    /* Reads its keys of the merged content, after the model and the features before it. */
    bool (*read)(mn_load *load, mien_character *character, const mn_json *content);
    /* Once all features are read: resolves names that belong to later features. */
    bool (*resolve)(mn_load *load, mien_character *character, const mn_json *content);
    /* Only for `mien check`: slower searches for likely mistakes, which it warns of. `scene` may be NULL. */
    bool (*check)(mn_load *load, const mien_character *character, const mn_json *content, const mien_scene *scene);

    /* Whether the actors of a world have it at all. Default: they do. */
    bool (*in_world)(const mien_world_desc *desc);

    /* These are called only for actors that have the feature. */
    void (*init)(mn_actor *actor); /* On zeroed state, with the pose at rest. */
    void (*link)(mn_actor *actor); /* After every feature's init, and again after a swap: joins mind and body. */
    /* Think, simulate, pose and post-think run on any thread, and touch only their own actor. The last two may be left
     * out, so they only show things: nothing in the first two may depend on what they write, the pose included. */
    void (*think)(mn_actor *actor, const mn_step *step);
    void (*simulate)(mn_actor *actor, const mn_step *step); /* Once a step, after the move. It may set the place. */
    void (*pose)(mn_actor *actor, const mn_step *step);     /* Writes the whole pose and the morph weights. */
    void (*post_think)(mn_actor *actor, const mn_step *step);
    void (*teleport)(mn_actor *actor, mien_place from, mien_place to);
    /* The origin has moved: add `by` to every world position that it keeps, and change nothing else. */
    void (*shift)(mn_actor *actor, mien_vec3 by);
    void (*suspend)(mn_actor *actor); /* The host is taking the actor over: stop leading it, and let go. */
    /* These three answer the calls of core/life.h. `index` is among the mind's stimuli. */
    void (*stimulate)(mn_actor *actor, uint32_t index, const mn_stimulation *stimulation);
    void (*yield)(mn_actor *actor);
    void (*glance)(mn_actor *actor, mn_thing thing, mien_vec3 point);
    void (*draw)(const mn_actor *actor, const mien_debug_draw *draw); /* What draw->show asks for, in world space. */
    mn_signal_hooks signals;
    mn_number_hooks numbers;
    mn_prop_hooks props;
    void (*remove)(mn_actor *actor); /* The actor is about to be destroyed. */
    /* Adds to the hash of the simulation whatever is the same at every level of detail. The default is all its state;
     * or none, if it has a pose or post-think hook that may write there. */
    uint64_t (*hash)(const mn_actor *actor, uint64_t hash);
    /* The actor has been restored without the world, or the world without it. The world's time is `late` seconds after
     * the actor's: adds that to any which it keeps, and checks its claims on shared state. Positions are shifted
     * already. */
    void (*rejoin)(mn_actor *actor, double late);
    /* Members of an object that is already open: by name, with no solver internals. */
    void (*save)(const mn_actor *actor, mn_writer *writer);
    /* Onto a fresh actor, which is thrown away on failure. Trusts nothing; warns of names that are gone. */
    bool (*restore)(mn_load *load, mn_actor *actor, const mn_json *saved);
    /* In place of that, if the actor no longer has the feature: lets go of what it had the other features doing. */
    void (*abandon)(mn_actor *actor, const mn_json *saved);

    /* State for the whole world, which starts zeroed. These run on the stepping thread. */
    size_t (*shared_size)(const mien_world_desc *desc);
    void (*before_think)(mien_world *world, double seconds);
    /* In place of that for one actor, when a timeline leads it ahead of the rest: see mn_actor_seconds_left. */
    void (*before_lead)(mn_actor *actor, double seconds);
    /* For what all actors decide together, at fixed times. It does what is due at the world's time, and returns the
     * seconds until it must run again. Think and move are split there, so it finds each actor where it is by then. */
    double (*tick)(mien_world *world);
    void (*after_move)(mien_world *world);
    /* Whether post-think must wait for after_move in this step. Unless some feature says so, it may come first. */
    bool (*actors_meet)(const mien_world *world);
    /* Is given each event once, as it is gathered, in no fixed order. */
    void (*hear)(mien_world *world, const mn_queued_event *events, uint32_t count);
    void (*after_post_think)(mien_world *world);                     /* A server may never run it. */
    void (*shift_shared)(mien_world *world, mien_vec3 by);           /* As `shift`, before any actor's. */
    uint64_t (*hash_shared)(const mien_world *world, uint64_t hash); /* As `hash`. The default is all of it. */
    void (*save_shared)(const mien_world *world, mn_writer *writer);
    /* Into `shared`, before any actor is restored. It is put back if the save is refused. */
    bool (*restore_shared)(mn_load *load, const mien_world *world, void *shared, const mn_json *saved);
    /* Makes room in world->host[feature] for what steps will need, such as an index. It is called as the world is made,
     * and before the actors' slots grow to `slot_capacity`. False if memory ran out. */
    bool (*reserve)(mien_world *world, uint32_t slot_capacity);
    /* State has been restored, loaded or shifted, and actors may have come and gone: drops whatever
     * world->host[feature] has worked out from it. What a step leaves there must never change the result of a later
     * one. */
    void (*refresh)(mien_world *world);
    void (*destroy_host)(mien_world *world); /* Releases world->host[feature]. */

    /* Its keys of a scene, after the cast is read; it may set scene->features[feature]. */
    bool (*read_scene)(mn_load *load, mien_scene *scene, const mn_json *section);
    void (*size_world)(const mien_scene *scene, mien_world_desc *desc); /* Raises limits to what the scene needs. */
    bool (*start_scene)(mn_load *load, mien_scene *scene);              /* Once the world and its actors exist. */
    /* In place of that, on a hot reload. It may change only the shared state, which is put back on failure. */
    bool (*reload_scene)(mn_load *load, const mien_scene *old, mien_scene *scene);
    void (*step_scene)(mien_scene *scene, double seconds); /* Before each world step; keeps no state of its own. */
    const mn_verb *verbs;                                  /* Ends with a NULL key. */
} mn_feature;

#endif
