/* A face's inputs (gaze, lip sync, expressions and tracking) and outputs (values, sprites and material changes).
 *
 * Changes show at the next step. Like the rest of a world, the calls on an actor belong to one thread at a time. */
#ifndef MIEN_FACE_H
#define MIEN_FACE_H

#include "world.h"

/* ---- Gaze ---- */

/* Turns the eyes to a point in world space, until the next call. NULL looks ahead. MIEN_ERROR_NOT_FOUND if the actor
 * has no mixer. */
MIEN_API mien_result mien_actor_look(mien_world *world, mien_actor actor, const mien_vec3 *target);

/* ---- Speech (lip sync) ----
 * The host plays the sound and owns the clock. The mouth keeps what the last call gave it, so call at every frame.
 * MIEN_ERROR_NOT_FOUND if the actor has no mixer. */

/* Timed visemes (mouth cues). Any number of actors and threads may share one, while nothing is added to it or cut. */
typedef struct mien_speech mien_speech;

/* Reads Rhubarb Lip Sync's TSV or JSON, Amazon Polly's speech marks, a JSON list of Azure's viseme or word events, or
 * JSON as a timeline's "say" takes it. From memory, `path` only names it in errors, and may be NULL. */
MIEN_API mien_result mien_speech_load(const char *path, const mien_load_desc *desc, mien_speech **speech,
                                      mien_error *error);
MIEN_API mien_result mien_speech_load_memory(const void *bytes, size_t size, const char *path,
                                             const mien_load_desc *desc, mien_speech **speech, mien_error *error);
/* An empty one, for cues that come as the audio streams. */
MIEN_API mien_result mien_speech_create(const mien_load_desc *desc, mien_speech **speech, mien_error *error);
MIEN_API void mien_speech_destroy(mien_speech *speech);
/* Seconds. */
MIEN_API double mien_speech_duration(const mien_speech *speech);

typedef enum mien_alphabet {
    MIEN_ALPHABET_RHUBARB = 0, /* "A" to "H", and "X". */
    MIEN_ALPHABET_OCULUS = 1,  /* "sil", "PP", "aa" and the rest of the 15. */
    MIEN_ALPHABET_AZURE = 2,   /* A viseme's id, "0" to "21". */
    MIEN_ALPHABET_POLLY = 3,   /* A viseme of a speech mark: "p", "@", "S". */
    MIEN_ALPHABET_ARPABET = 4, /* "HH", "AH0". */
    MIEN_ALPHABET_IPA = 5,     /* A phoneme, or a run of them. */
    MIEN_ALPHABET_ENGLISH = 6  /* A word, or several. */
} mien_alphabet;

/* Adds one viseme, phoneme or word, which may not start before the last did. Times are seconds on the audio's clock.
 * With an `end` of 0 it lasts until the next, or a word for as long as it takes to say. A failure changes nothing. */
MIEN_API mien_result mien_speech_add(mien_speech *speech, mien_alphabet alphabet, const char *text, double start,
                                     double end, mien_error *error);
/* The same for whole cues in any form that mien_speech_load reads, with `offset` seconds added to their times. */
MIEN_API mien_result mien_speech_append(mien_speech *speech, const void *bytes, size_t size, double offset,
                                        mien_error *error);
/* Drops all from `time` on, so that the mouth comes to rest there. More may then be added. At 0 it empties it. */
MIEN_API mien_result mien_speech_cut(mien_speech *speech, double time);

/* Shapes the mouth for `audio_time`, the seconds that the sound has played, which may jump either way. Outside the
 * speech, or if it is NULL, the mouth is silent. The actor keeps no pointer to it. */
MIEN_API mien_result mien_actor_speak(mien_world *world, mien_actor actor, const mien_speech *speech,
                                      double audio_time);
/* Opens the mouth by the loudness of the samples that are playing now: about a frame's worth, from -1 to 1, at any
 * rate and with any number of channels. A count of 0 is silence. */
MIEN_API mien_result mien_actor_speak_samples(mien_world *world, mien_actor actor, const float *samples,
                                              uint32_t count);

/* Shapes the mouth by what the samples sound like: vowels, closed lips and hisses. They are one channel, from -1 to 1,
 * at a `rate` of 8,000 to 192,000 Hz. The last 32 ms count, so give at least that. A count of 0 is silence. */
MIEN_API mien_result mien_actor_speak_audio(mien_world *world, mien_actor actor, const float *samples, uint32_t count,
                                            uint32_t rate);

/* ---- A VRM's expressions ---- */

/* Shows one of the body's MIEN_LIST_EXPRESSIONS at no less than `weight`, 0 to 1, until the next call. 0 leaves it to
 * the feelings and clips. The file's overrides still apply. MIEN_ERROR_NOT_FOUND if there is none of that name. */
MIEN_API mien_result mien_actor_set_expression(mien_world *world, mien_actor actor, mien_name expression, float weight);
/* What it shows at, from all causes, as of the last step. 0 if there is none of that name. */
MIEN_API float mien_actor_expression(const mien_world *world, mien_actor actor, mien_name expression);

/* ---- Face tracking ---- */

#define MIEN_TRACKED_SHAPES 52

/* The name of each of ARKit's blend shapes, in alphabetical order from "browDownLeft". Static. NULL past the end. */
MIEN_API const char *mien_tracked_shape_name(uint32_t index);

/* Gives the face to a tracker until the next call. `weights` has a `count` of MIEN_TRACKED_SHAPES, each from 0 to 1, in
 * the order above. They take the place of the blinks, gaze, speech and feelings on the face. With a count of 0 it has
 * those back. `head` turns the head from rest, in the character's axes: +X is its left, +Y up and +Z ahead. NULL leaves
 * the head to the animation. MIEN_ERROR_NOT_FOUND if the actor has neither a face nor a head. */
MIEN_API mien_result mien_actor_track_face(mien_world *world, mien_actor actor, const float *weights, uint32_t count,
                                           const mien_quat *head);

/* ---- View ---- */

typedef enum mien_view { MIEN_VIEW_FRONT = 0, MIEN_VIEW_THREE_QUARTER = 1, MIEN_VIEW_SIDE = 2 } mien_view;

/* Sets the angle that the actor is seen from, for bindings and sprites that differ by view. Default: the front.
 * MIEN_ERROR_NOT_FOUND if the actor has no bindings. */
MIEN_API mien_result mien_actor_set_view(mien_world *world, mien_actor actor, mien_view view);

/* Sets it by where a camera is, in world space: the front within 22.5 degrees of where the actor faces, and the side
 * past 67.5. The view that it has holds for 3 degrees further, so that it does not flicker. `view` may be NULL. */
MIEN_API mien_result mien_actor_view_from(mien_world *world, mien_actor actor, const mien_vec3 *camera,
                                          mien_view *view);

/* ---- Outputs ----
 * As of the last think. The world owns the arrays until the actor is swapped, loaded or destroyed.
 * `count` may be NULL. */

/* A value's numbers: one, or up to four for a colour or an offset. NULL if there is no such value. */
MIEN_API const float *mien_actor_value(const mien_world *world, mien_actor actor, mien_name value, uint32_t *count);
/* A sprite's frame, from 0. -1 if there is no such sprite. */
MIEN_API int32_t mien_actor_sprite(const mien_world *world, mien_actor actor, mien_name sprite);

typedef enum mien_material_property {
    MIEN_MATERIAL_COLOR = 0,    /* The base colour factor: linear red, green, blue and alpha. */
    MIEN_MATERIAL_EMISSION = 1, /* The emissive factor: linear red, green and blue. */
    MIEN_MATERIAL_UV = 2,       /* For all its textures: offset u and v, then scale u and v. uv x scale + offset. */
    MIEN_MATERIAL_SHADE = 3,    /* The last four are the colours of VRM's MToon. */
    MIEN_MATERIAL_MATCAP = 4,
    MIEN_MATERIAL_RIM = 5,
    MIEN_MATERIAL_OUTLINE = 6
} mien_material_property;

typedef struct mien_material_change {
    uint32_t material; /* The file's index. */
    uint32_t property; /* A mien_material_property. */
    float value[4];    /* Draw with this in place of the file's own. */
} mien_material_change;

/* What values, sprites and VRM expressions do to the model's materials: each property once, and the same ones in the
 * same order at every step. */
MIEN_API const mien_material_change *mien_actor_material_changes(const mien_world *world, mien_actor actor,
                                                                 uint32_t *count);

#endif
