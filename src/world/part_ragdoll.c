/* Wires ragdolls into actors, and the ground into scenes. */
#include "physics/ground.h"
#include "world/scene.h"

static bool ragdoll_read_scene(mn_load *load, mien_scene *scene, const mn_json *section) {
    const mien_ground *ground = mn_ground_read(load, mn_json_get(section, "ground"));
    scene->parts[MN_PART_RAGDOLL] = ground;
    return mien_ground_collision(ground, &scene->collision) == MIEN_OK;
}

const mn_part mn_part_ragdoll = {.name = "ragdoll", .read_scene = ragdoll_read_scene};
