/* A host with its own window, renderer and collision: walk Pip round a bumpy lawn with the arrow keys.
 * Given a file name, it walks by itself for eight seconds, saves a BMP picture there, and says where Pip is. */
#include <SDL.h>
#include <math.h>
#include <stdio.h>

#include "draw.h"

#define LAWN_RADIUS 1.5f

static float ground_height(float x, float z) { return 0.09f * sinf(2.3f * x + 1) + 0.09f * cosf(1.9f * z); }

static mien_vec3 along(const mien_vec3 *from, const mien_vec3 *to, float t) {
    return (mien_vec3){from->x + t * (to->x - from->x), from->y + t * (to->y - from->y),
                       from->z + t * (to->z - from->z)};
}

static bool underground(mien_vec3 at) { return at.y < ground_height(at.x, at.z); }

/* Mien asks this for the ground under the feet. A game would ask its physics engine. */
static bool cast_ray(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    (void)user;
    if (underground(*from) || !underground(*to)) return false;
    float fraction = 0;
    for (int halving = 1; halving <= 16; halving++) {
        float further = fraction + ldexpf(1, -halving);
        if (!underground(along(from, to, further))) fraction = further;
    }
    mien_vec3 at = along(from, to, fraction);
    float y = ground_height(at.x, at.z), x = (y - ground_height(at.x + 0.01f, at.z)) * 100,
          z = (y - ground_height(at.x, at.z + 0.01f)) * 100, length = sqrtf(x * x + 1 + z * z);
    *hit = (mien_hit){at, {x / length, 1 / length, z / length}, fraction};
    return true;
}

/* Between think and move, the host clips the root motion against its walls. True if it had to. */
static bool keep_on_lawn(mien_world *world, mien_actor actor) {
    mien_place place, delta;
    mien_actor_place(world, actor, &place);
    mien_actor_root_motion(world, actor, &delta);
    float x = place.position.x + delta.position.x, z = place.position.z + delta.position.z;
    float share = LAWN_RADIUS / fmaxf(hypotf(x, z), LAWN_RADIUS);
    if (share == 1) return false;
    x *= share;
    z *= share;
    delta.position = (mien_vec3){x - place.position.x, ground_height(x, z) - place.position.y, z - place.position.z};
    mien_actor_set_root_motion(world, actor, &delta);
    return true;
}

static bool step(mien_world *world, mien_actor pip, mien_vec3 velocity, double seconds) {
    mien_actor_set_velocity(world, pip, &velocity);
    mien_world_think(world, seconds);
    bool bumped = keep_on_lawn(world, pip);
    mien_world_move(world);
    mien_world_post_think(world);
    mien_actor_hold_feeling(world, pip, mien_name_of("happy"), bumped ? 0 : 0.6f);
    mien_actor_hold_feeling(world, pip, mien_name_of("surprised"), bumped ? 0.7f : 0);
    return bumped;
}

static mien_vec3 draw(SDL_Window *window, const mien_world *world, mien_actor pip) {
    int width, height;
    mien_place place;
    SDL_GL_GetDrawableSize(window, &width, &height);
    mien_actor_place(world, pip, &place);
    draw_begin(width, height, (mien_vec3){place.position.x, place.position.y + 0.3f, place.position.z}, 2.4f);
    draw_garden(ground_height, LAWN_RADIUS + 0.2f);
    draw_actor(world, pip);
    return place.position;
}

static int play(SDL_Window *window, mien_world *world, mien_actor pip) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    for (Uint64 before = SDL_GetTicks64();;) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (event.type == SDL_QUIT) return 0;
        Uint64 now = SDL_GetTicks64();
        mien_vec3 velocity = {0.6f * (float)(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]), 0,
                              0.6f * (float)(keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP])};
        step(world, pip, velocity, fmin((double)(now - before) / 1000, 0.1));
        before = now;
        draw(window, world, pip);
        SDL_GL_SwapWindow(window);
    }
}

static int play_alone(SDL_Window *window, mien_world *world, mien_actor pip, const char *path) {
    int bumps = 0;
    for (int frame = 0; frame < 480; frame++) bumps += step(world, pip, (mien_vec3){0.25f, 0, 0.35f}, 1.0 / 60);
    mien_vec3 at = draw(window, world, pip);
    bool saved = draw_save(window, path);
    if (saved)
        printf("%.2f m from the middle, %.2f m off the ground, %d bumps\n", hypotf(at.x, at.z),
               fabsf(at.y - ground_height(at.x, at.z)), bumps);
    return !saved;
}

int main(int argc, char **argv) {
    mien_character *character = NULL;
    mien_world *world = NULL;
    mien_actor pip;
    mien_error error;
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.collision.ray = cast_ray;
    SDL_Window *window = draw_open_window("Mien in OpenGL");
    if (!window || mien_character_load("scenes/characters/pip.json", NULL, &character, &error) ||
        mien_world_create(&desc, &world, &error) || mien_actor_create(world, character, NULL, &pip, &error)) {
        printf("%s\n", window ? error.message : SDL_GetError());
        return 1;
    }
    mien_actor_teleport(world, pip, &(mien_place){{0, ground_height(0, 0), 0}, 0});
    int status = argc > 1 ? play_alone(window, world, pip, argv[1]) : play(window, world, pip);
    mien_world_destroy(world);
    mien_character_destroy(character);
    SDL_Quit();
    return status;
}
