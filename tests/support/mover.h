/* A small model with clips of round numbers, and a world in which to play them and log what happens. */
#ifndef TEST_MOVER_H
#define TEST_MOVER_H

#include "base/maths.h"
#include "gltf_builder.h"

/* "mover.glb": hh_root > hips (0.5 m up) > arm > hand, and hh_warp 1 m ahead. Angles are about Z.
 *   Still  1 s    Raise  1 s, arm at 60    Swing  2 s, arm and hand from 10 to 50
 *   Walk   1 s, 1 m ahead; `step` at 0-0.1 and 0.5-0.6       Turn  1 s, 90 degrees to the left
 *   Run    0.5 s, 1.5 m ahead; `step` at 0-0.05 and 0.25-0.3
 *   Sit    4 s: to (0, 0.4, 1) by 1 s, there until 3 s, then to (0, 0, 2); `loop` 1-3, `warp` 0.25-0.75 and 3.25-3.75
 * The builder is returned open, for more clips. */
test_gltf *mover_model(void);

typedef struct mover_stage {
    mien_character *character;
    mien_world *world;
    mien_actor actor;
    mien_event events[512]; /* Since it opened, or since the test last zeroed the count. */
    uint32_t event_count;
} mover_stage;

/* `keys` are further members of "body". `model` may be NULL, for mover_model's. */
mover_stage *mover_open(test_gltf *model, const char *keys);
/* The same for a character's whole text. */
mover_stage *mover_open_character(const char *text);
void mover_close(mover_stage *stage);

void mover_step(mover_stage *stage, double seconds);
/* At one of the TEST_RATES, or at MOVER_ONE_STEP. */
enum { MOVER_ONE_STEP = TEST_RATES, MOVER_RATES };
void mover_run(mover_stage *stage, int rate, double seconds);

/* The defaults, but for the fade. */
mien_play_desc mover_desc(float fade);
void mover_play(mover_stage *stage, const char *clip, mien_play_desc desc);
void mover_once(mover_stage *stage, const char *clip, mien_play_desc desc);
void mover_put(mover_stage *stage, float x, float z, double degrees);
mien_prop mover_prop(mover_stage *stage, const char *interaction, mien_place place);

mien_place mover_place(const mover_stage *stage);
mien_playback mover_playback(const mover_stage *stage);
/* A bone's local turn about Z, in degrees from -180 to 180; and where it is in the world. */
double mover_angle(const mover_stage *stage, const char *bone);
mien_vec3 mover_bone(const mover_stage *stage, const char *bone);

uint32_t mover_count(const mover_stage *stage, mien_event_kind kind, mien_edge edge);
/* Fails the test if there are not that many. */
mien_event mover_event(const mover_stage *stage, mien_event_kind kind, mien_edge edge, uint32_t nth);

#define assert_yaw(got, degrees, within) assert_near(mn_degrees(mn_wrap_angle((got)-mn_radians(degrees))), 0, within)

#endif
