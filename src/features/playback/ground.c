/* Keeps root motion on uneven ground, with a raycast down from above the feet. */
#include "base/lanes.h"
#include "collision/underfoot.h"
#include "features/playback/player.h"

enum { GROUND_MOST_PIECES = 64 };

MN_ALWAYS_INLINE bool ground_height(const mn_player *player, mien_vec3 at, float run, float *height) {
    float size = player->playback->height * player->fit.scale;
    mien_hit hit;
    if (!mn_ray_underfoot(player->step->collision, at, 0.3f * size + run, 10 * size + run, 0.3f * size, &hit) ||
        !mn_sane((double)hit.point.y))
        return false;
    *height = hit.point.y;
    return true;
}

bool mn_player_ground_height(const mn_player *player, mien_vec3 at, float run, float *height) {
    return ground_height(player, at, run, height);
}

/* A long step is followed in pieces, so that it goes up a ramp but stays under a bridge. */
MN_NEVER_INLINE bool ground_follow(const mn_player *player, float run, float piece, float *height) {
    mien_vec3 moved = player->moved.position, here = player->place.position;
    float pieces = mn_clamp(ceilf(run / piece), 1, GROUND_MOST_PIECES);
    *height = here.y;
    for (int left = (int)pieces - 1;; left--) {
        mien_vec3 at = mn_add_scaled(here, moved, (float)-left / pieces);
        at.y = *height;
        bool found = mn_player_ground_height(player, at, run / pieces, height);
        if (!left) return found;
    }
}

float mn_player_ground_rise(const mn_player *player) {
    const mien_vec3 *moved = &player->moved.position, *here = &player->place.position;
    float run = sqrtf(moved->x * moved->x + moved->z * moved->z), ground, before;
    float piece = 0.25f * player->playback->height * player->fit.scale;
    if (run == 0 ||
        !(run <= piece ? ground_height(player, *here, run, &ground) : ground_follow(player, run, piece, &ground)))
        return 0;
    if (player->grounding == MN_GROUNDING_STICK) {
        float most = 2 * run + player->playback->height * player->fit.scale * (float)player->step->seconds;
        return mn_clamp(ground - here->y, -most, most);
    }
    return mn_player_ground_height(player, mn_sub(*here, *moved), 0, &before) ? ground - before : 0;
}
