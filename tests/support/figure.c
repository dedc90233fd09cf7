#include "figure.h"

#include <stdio.h>
#include <string.h>

#include "base/vector.h"

const figure_names figure_mixamo = {{"Left", "Right"},
                                    {"mixamorig:Hips", "mixamorig:Spine", "mixamorig:Spine1", "mixamorig:Neck",
                                     "mixamorig:Head", "mixamorig:@Shoulder", "mixamorig:@Arm", "mixamorig:@ForeArm",
                                     "mixamorig:@Hand", "mixamorig:@UpLeg", "mixamorig:@Leg", "mixamorig:@Foot"}};
const figure_names figure_unreal = {{"l", "r"},
                                    {"pelvis", "spine_01", "spine_02", "neck_01", "head", "clavicle_@", "upperarm_@",
                                     "lowerarm_@", "hand_@", "thigh_@", "calf_@", "foot_@"}};

const char *figure_bone(const figure_names *names, int bone, int side) {
    static char texts[8][64];
    static unsigned next;
    const char *name = names->bones[bone], *mark = strchr(name, '@');
    if (!mark) return name;
    char *text = texts[next++ % 8];
    (void)snprintf(text, sizeof *texts, "%.*s%s%s", (int)(mark - name), name, names->sides[side], mark + 1);
    return text;
}

test_gltf *figure_begin(const figure_names *names, float size, double droop) {
    static const int parents[FIGURE_NAMES] = {-1, 0, 1, 2, 3, 2, 5, 6, 7, 0, 9, 10};
    mien_vec3 arm = {0.25f * (float)mn_cos(droop * MN_PI / 180), -0.25f * (float)mn_sin(droop * MN_PI / 180), 0};
    const mien_vec3 offsets[FIGURE_NAMES] = {{0, 1, 0},    {0, 0.1f, 0},     {0, 0.2f, 0},   {0, 0.2f, 0},
                                             {0, 0.1f, 0}, {0.05f, 0.1f, 0}, {0.15f, 0, 0},  arm,
                                             arm,          {0.1f, 0, 0},     {0, -0.45f, 0}, {0, -0.45f, 0}};
    test_gltf *gltf = gltf_begin();
    for (int side = 0; side < 2; side++) {
        for (int bone = side ? FIGURE_TRUNK : 0; bone < FIGURE_NAMES; bone++) {
            mien_vec3 at = mn_scale(offsets[bone], size);
            const char *parent = bone ? figure_bone(names, parents[bone], side) : "Armature";
            gltf_node(gltf, figure_bone(names, bone, side), parent, side ? -at.x : at.x, at.y, at.z);
        }
    }
    return gltf;
}
