/* Actions: an actor's controller, the game logic that is in charge of it.
 *
 * An actor has one action. Three are built in: "director", which leads the character's story and which a new actor
 * starts with; "life" (life.h), which it starts with instead if it has a life and no story; and "player", which walks
 * by the commands "forward" (-Z), "back", "left" (-X), "right" and "run". The host registers its own. Like the rest of
 * a world, these calls belong to one thread at a time. */
#ifndef MIEN_ACTION_H
#define MIEN_ACTION_H

#include "input.h"
#include "world.h"

#define MIEN_ACTION_STATE_BYTES 128

/* What a callback is given. It may grow at its end. */
typedef struct mien_action_call {
    mien_world *world;
    void *user; /* The `user` of the desc that registered this callback. */
    /* MIEN_ACTION_STATE_BYTES stored in the actor, aligned to 8 and zeroed before `start`. Snapshots and the hash
     * include them, so keep no pointer there. An action shares them with its base: begin its struct with the base's. */
    void *state;
    mien_actor actor;
} mien_action_call;

/* Callbacks run on the thread that called Mien, for one actor after another, and any may be NULL. They may call on
 * any actor, but whatever is refused during a step is refused inside them. */
typedef struct mien_action_desc {
    size_t struct_size;
    const char *name; /* Copied; 1 to 47 bytes. */
    const char *base; /* The action that it specialises, which is built in or already registered. Default NULL. */
    void *user;

    /* Called when the action is swapped in and out. A base starts first and stops last. `stop` is not called when
     * restoring a snapshot or loading a save replaces the action. */
    void (*start)(const mien_action_call *call);
    void (*stop)(const mien_action_call *call);

    /* Each returns true if it has dealt with the call; false, or a NULL callback, passes the call on to the base.
     * `think` comes before any brain or body thinks, and `post_think` once every actor has its pose. */
    bool (*think)(const mien_action_call *call, double seconds);
    bool (*post_think)(const mien_action_call *call);
    /* A press, whose value is above 0, or a release. Each press gets its release, at the latest just before `stop`. */
    bool (*command)(const mien_action_call *call, mien_name command, float value);

    /* For saves; neither may change anything but the action's state. `save` writes zero-terminated UTF-8; `capacity` is
     * at least 1,024. `load` is called in place of `start`, with that text and zeroed state; returning false refuses
     * the save. Each base has its own text. An action that was saved with no text starts afresh. */
    void (*save)(const mien_action_call *call, char *text, size_t capacity);
    bool (*load)(const mien_action_call *call, const char *text);
} mien_action_desc;

MIEN_API void mien_action_desc_init(mien_action_desc *desc, size_t size);
/* It lasts as long as the world. Refused if the name is taken, or during a step. Bases go 8 deep at most. */
MIEN_API mien_result mien_world_add_action(mien_world *world, const mien_action_desc *desc, mien_error *error);

/* Swaps the action; MIEN_NO_NAME leaves the actor with none. From inside a callback, the swap waits for the end of the
 * step or the command, and the last one asked for counts. A story waits while the director is not in charge. */
MIEN_API mien_result mien_actor_set_action(mien_world *world, mien_actor actor, mien_name action);
MIEN_API mien_name mien_actor_action(const mien_world *world, mien_actor actor);
/* The action's state. The world owns it until the actor is swapped, loaded or destroyed. */
MIEN_API const void *mien_actor_action_state(const mien_world *world, mien_actor actor);

/* Holds a command at a value up to 1, or releases it with 0. The action's `command` callback gets the press and the
 * release immediately. MIEN_ERROR_LIMIT if 8 other commands are held. Refused during a step. */
MIEN_API mien_result mien_actor_command(mien_world *world, mien_actor actor, mien_name command, float value);
/* How far it is held, 0 to 1. */
MIEN_API float mien_actor_command_value(const mien_world *world, mien_actor actor, mien_name command);

/* As mien_input_poll, and also sends each command to the active actor, which may be MIEN_NO_ACTOR. Before each step,
 * call it until it returns false. If the active actor changes, the commands held on the previous one are released. */
MIEN_API bool mien_input_route(mien_input *input, mien_world *world, mien_actor active, mien_input_event *event);

#endif
