/* The calls that only read an actor. Whatever state an input has led to, each gives finite numbers and whole text. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "support/finite.h"

/* If the call succeeds, the floats that make up `result` are finite. */
#define REQUIRE_FINITE(call, result) FUZZ_REQUIRE((call) || floats_finite(&(result), sizeof(result) / sizeof(float)))

static void require_whole(const char *text) { FUZZ_REQUIRE(!text || strlen(text) < 1U << 20); }

static void draw_line(void *user, const mien_vec3 *from, const mien_vec3 *to, uint32_t color) {
    (void)user, (void)color;
    FUZZ_REQUIRE(floats_finite(from, 3) && floats_finite(to, 3));
}

static void read_mind(mien_world *world, mien_actor actor, uint32_t choice) {
    const mien_character *mind = mien_actor_mind(world, actor);
    mien_why why;
    if (!mien_actor_why(world, actor, fuzz_name(mind, choice & 1 ? MIEN_LIST_REACTIONS : MIEN_LIST_CHANNELS, choice),
                        &why))
        fuzz_require_printable(why.text, sizeof why.text);
    mien_candidate candidate;
    mien_candidate_init(&candidate, sizeof candidate);
    if (!mien_actor_candidate(world, actor, fuzz_name(mind, MIEN_LIST_ACTIVITIES, choice), &candidate, &why)) {
        fuzz_require_printable(why.text, sizeof why.text);
        FUZZ_REQUIRE(isfinite(candidate.score + mien_actor_liking(world, actor, candidate.actor, candidate.prop)));
    }
    require_whole(mien_actor_doing(world, actor));
    require_whole(mien_failure_text(mien_actor_failure(world, actor)));
    FUZZ_REQUIRE(isfinite(mien_actor_mood(world, actor)));
}

static void read_motion(mien_world *world, mien_actor actor, uint32_t choice) {
    const mien_character *body = mien_actor_body(world, actor);
    mien_why why;
    if (!mien_actor_why(world, actor, fuzz_name(body, MIEN_LIST_STATES, choice), &why))
        fuzz_require_printable(why.text, sizeof why.text);
    mien_playback playback;
    mien_playback_init(&playback, sizeof playback);
    if (!mien_actor_playback(world, actor, fuzz_name(body, MIEN_LIST_LAYERS, choice), &playback))
        FUZZ_REQUIRE(isfinite(playback.time));
    FUZZ_REQUIRE(isfinite(mien_actor_parameter(world, actor, fuzz_name(body, MIEN_LIST_PARAMETERS, choice))));
    mien_vec3 velocity;
    REQUIRE_FINITE(mien_actor_velocity(world, actor, &velocity), velocity);
    float error[2];
    REQUIRE_FINITE(mien_actor_warp_error(world, actor, &error[0], &error[1]), error);
    uint32_t count = 0;
    const mien_vec3 *route = mien_actor_route(world, actor, &count);
    FUZZ_REQUIRE(floats_finite(route, 3 * (size_t)count));
}

static void read_pose(mien_world *world, mien_actor actor, uint32_t choice) {
    const mien_character *body = mien_actor_body(world, actor);
    mien_name socket = fuzz_name(body, MIEN_LIST_SOCKETS, choice);
    mien_transform at = {0};
    REQUIRE_FINITE(mien_prop_transform(world, mien_actor_carried(world, actor, socket), &at), at);
    REQUIRE_FINITE(mien_actor_socket(world, actor, socket, &at), at);
    require_whole(mien_actor_region(world, actor, &at.translation));
    FUZZ_REQUIRE(isfinite(mien_actor_morph(world, actor, fuzz_name(body, MIEN_LIST_MORPHS, choice)) +
                          mien_actor_expression(world, actor, fuzz_name(body, MIEN_LIST_EXPRESSIONS, choice))));
    (void)mien_actor_lie(world, actor);

    uint32_t count = 0;
    (void)mien_world_skin(world, NULL, 0, &count);
    mien_matrix *matrices = calloc(count + 1, sizeof *matrices);
    FUZZ_REQUIRE(mien_world_skin(world, matrices, count, NULL) || floats_finite(matrices, 12 * (size_t)count));
    free(matrices);

    mien_debug_draw draw;
    mien_debug_draw_init(&draw, sizeof draw);
    draw.line = draw_line;
    draw.show = 1U << (choice >> 8) % 12 & ~(uint32_t)MIEN_DRAW_WALKABLE;
    FUZZ_REQUIRE(mien_actor_draw(world, actor, &draw) == MIEN_OK);
}

void fuzz_read_outputs(mien_world *world, mien_actor actor, uint32_t choice) {
    if (!mien_actor_mind(world, actor)) return;
    read_mind(world, actor, choice);
    read_motion(world, actor, choice);
    read_pose(world, actor, choice);
}
