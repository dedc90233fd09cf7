/* Keeps root motion on uneven ground, with a raycast down from above the feet. */
#include "features/playback/player.h"

bool mn_player_ground_height(const mn_player *player, mien_vec3 at, float run, float *height) {
    float size = player->playback->height * player->fit.scale;
    mien_vec3 from = {at.x, at.y + 0.3f * size + run, at.z}, to = {at.x, at.y - 10 * size - run, at.z};
    const mien_collision *collision = player->step->collision;
    mien_hit hit;
    if (!collision->ray(collision->user, &from, &to, &hit) || !mn_sane((double)hit.point.y)) return false;
    *height = hit.point.y;
    return true;
}

float mn_player_ground_rise(const mn_player *player) {
    mien_vec3 moved = player->moved.position, here = player->place.position;
    float run = sqrtf(moved.x * moved.x + moved.z * moved.z), ground, before;
    if (run == 0 || !mn_player_ground_height(player, here, run, &ground)) return 0;
    if (player->grounding == MN_GROUNDING_STICK) {
        float most = 2 * run + player->playback->height * player->fit.scale * (float)player->step->seconds;
        return mn_clamp(ground - here.y, -most, most);
    }
    return mn_player_ground_height(player, mn_sub(here, moved), 0, &before) ? ground - before : 0;
}
