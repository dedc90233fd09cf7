/* The keys that say how a scene is drawn. The library only carries them, for whoever draws. */
#include "core/format.h"

static const mn_format picture_colour = MN_LIST(NULL, NULL, 3, 3, MN_NUMBER(NULL, NULL, 0, 1));

const mn_format mn_format_picture = MN_OBJECT(
    NULL, NULL, MN_STRING("camera", "One of an actor's cameras to look through, as NAME or ACTOR.NAME."),
    MN_STRING("follow", "An actor that the view keeps in the middle."),
    MN_VEC3("target", "The point that is looked at; with `follow`, from that actor's place."),
    MN_NUMBER("distance", "Metres from the target.", 1e-3, 1e6),
    MN_NUMBER("yaw", "Degrees around the target: 0 looks from +Z, and 90 from +X. Default 25.", -360, 360),
    MN_NUMBER("pitch", "Degrees above the target. Default 12.", -89, 89),
    MN_NUMBER("fov", "Degrees from the top of the picture to the bottom. Default 28.", 1, 170),
    MN_USE("background", "The colour of the sky: red, green and blue in sRGB.", picture_colour),
    MN_USE("ground", "The colour of the ground: red, green and blue in sRGB.", picture_colour),
    MN_NUMBER("grid", "Metres across the ground's squares; 0 for none. Default: by the cast's size.", 0, 1e6));
