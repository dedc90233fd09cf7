/* The director: a character that leads a story, and the recorder that makes its takes.
 *
 * The story is the content's "director" section; the host supplies the visitor, and plays the sounds that
 * MIEN_EVENT_SOUND names. An actor with no director gives MIEN_ERROR_NOT_FOUND, NULL or zero. Changes show at the next
 * step. Like the rest of a world, the calls on an actor belong to one thread at a time. */
#ifndef MIEN_DIRECTOR_H
#define MIEN_DIRECTOR_H

#include "world.h"

/* Sets where the visitor (the player) will be at the end of the next step, in world space; it holds until the next
 * call. The head looks along its own +Z, so turn a camera that looks along -Z by 180 degrees. Scales are ignored, and a
 * NULL hand hangs below the head. A NULL head means that nobody is there; in a scene, it brings back the scripted
 * visitor. */
MIEN_API mien_result mien_actor_set_visitor(mien_world *world, mien_actor actor, const mien_transform *head,
                                            const mien_transform *left_hand, const mien_transform *right_hand);

/* Interrupts the story's current action and enters a state, one of MIEN_LIST_STORY. */
MIEN_API mien_result mien_actor_set_story(mien_world *world, mien_actor actor, mien_name state);
/* The state that the story is in. The character owns the text. */
MIEN_API const char *mien_actor_story(const mien_world *world, mien_actor actor);

/* The angle on the mood wheel, in radians; it reads from 0 to a whole turn. */
MIEN_API mien_result mien_actor_set_mood(mien_world *world, mien_actor actor, float angle);
MIEN_API float mien_actor_mood(const mien_world *world, mien_actor actor);

/* The path of a sound's file, which the character owns; NULL if it has none. */
MIEN_API const char *mien_character_sound_file(const mien_character *character, mien_name sound);

/* ---- Recorder ----
 * Records tracked parts in passes: each pass plays those that are done while it records more. It needs no world,
 * belongs to one thread at a time, and allocates only to be created and to save. */

typedef struct mien_recorder mien_recorder;

typedef struct mien_recorder_desc {
    size_t struct_size;
    mien_allocator allocator;
    const char *const *parts;   /* Their names, which become the take's nodes. Copied. */
    const mien_transform *rest; /* Where each part is at rest. Copied. Default NULL: where its recording starts. */
    uint32_t part_count;        /* 1 to 32. */
    float rate;                 /* Keyframes a second, 1 to 240. Default 30. */
    float max_seconds;          /* Up to 3,600. Default 60. */
} mien_recorder_desc;

MIEN_API void mien_recorder_desc_init(mien_recorder_desc *desc, size_t size);
MIEN_API mien_result mien_recorder_create(const mien_recorder_desc *desc, mien_recorder **recorder, mien_error *error);
MIEN_API void mien_recorder_destroy(mien_recorder *recorder);

/* Begins a pass at time 0. `parts` is a bit mask of the parts to record (part 0 is bit 0); with 0, the pass only plays
 * back. A pass that is cut short holds its last keyframe. If no other part has a recording, this pass sets the take's
 * length. */
MIEN_API mien_result mien_recorder_start(mien_recorder *recorder, uint32_t parts);
/* Moves the pass on by `seconds`, which is 0 for its first frame. `parts` has a transform for each part, in the model
 * space of whoever will play the take: those being recorded are read, and those recorded earlier are written.
 * MIEN_ERROR_LIMIT once the pass has reached the take's length, or max_seconds. */
MIEN_API mien_result mien_recorder_step(mien_recorder *recorder, double seconds, mien_transform *parts);
/* The take's length in seconds. */
MIEN_API double mien_recorder_duration(const mien_recorder *recorder);

/* The take as a binary glTF file: a node for each part and one animation called `name`. The recorder owns the bytes
 * until it saves again or is destroyed. Refused if nothing is recorded. */
MIEN_API mien_result mien_recorder_save(mien_recorder *recorder, const char *name, const void **bytes, size_t *size,
                                        mien_error *error);

#endif
