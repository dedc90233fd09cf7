/* A face's inputs (gaze and lip sync) and outputs (values, sprites and material changes).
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

/* Timed visemes (mouth cues). Immutable, and shared by any number of actors and threads. */
typedef struct mien_speech mien_speech;

/* Reads the TSV or JSON output of Rhubarb Lip Sync. From memory, `path` only names it in errors, and may be NULL. */
MIEN_API mien_result mien_speech_load(const char *path, const mien_load_desc *desc, mien_speech **speech,
                                      mien_error *error);
MIEN_API mien_result mien_speech_load_memory(const void *bytes, size_t size, const char *path,
                                             const mien_load_desc *desc, mien_speech **speech, mien_error *error);
MIEN_API void mien_speech_destroy(mien_speech *speech);
/* Seconds. */
MIEN_API double mien_speech_duration(const mien_speech *speech);

/* Shapes the mouth for `audio_time`, the seconds that the sound has played, which may jump either way. Outside the
 * speech, or if it is NULL, the mouth is silent. The actor keeps no pointer to it. */
MIEN_API mien_result mien_actor_speak(mien_world *world, mien_actor actor, const mien_speech *speech,
                                      double audio_time);
/* Opens the mouth by the loudness of the samples that are playing now: about a frame's worth, from -1 to 1, at any
 * rate and with any number of channels. A count of 0 is silence. */
MIEN_API mien_result mien_actor_speak_samples(mien_world *world, mien_actor actor, const float *samples,
                                              uint32_t count);

/* ---- View ---- */

typedef enum mien_view { MIEN_VIEW_FRONT = 0, MIEN_VIEW_THREE_QUARTER = 1, MIEN_VIEW_SIDE = 2 } mien_view;

/* Sets the angle that the actor is seen from, for bindings and sprites that differ by view. Default: the front.
 * MIEN_ERROR_NOT_FOUND if the actor has no bindings. */
MIEN_API mien_result mien_actor_set_view(mien_world *world, mien_actor actor, mien_view view);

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
