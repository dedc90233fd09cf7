/* The keys that say how a scene is drawn. The library only carries them, for whoever draws. */
#include "core/format.h"

static const mn_format picture_colour = MN_LIST(NULL, NULL, 3, 3, MN_NUMBER(NULL, NULL, 0, 1));

const mn_format mn_format_picture_scene = MN_KEYS(MN_OBJECT(
    "picture", "How the scene is drawn. What is left out is chosen to show all that happens.",
    MN_STRING("camera", "One of an actor's cameras to look through, as NAME or ACTOR.NAME."),
    MN_STRING("follow", "An actor that the view keeps in the middle."),
    MN_VEC3("target", "The point that is looked at; with `follow`, from that actor's place."),
    MN_NUMBER("distance", "Metres from the target.", 1e-3, 1e6),
    MN_NUMBER_OR("yaw", 25, "Degrees around the target: 0 looks from +Z, and 90 from +X.", -360, 360),
    MN_NUMBER_OR("pitch", 12, "Degrees above the target.", -89, 89),
    MN_NUMBER_OR("fov", 28, "Degrees from the top of the picture to the bottom.", 1, 170),
    MN_USE("background", "The colour of the sky: red, green and blue in sRGB.", picture_colour),
    MN_USE("ground", "The colour of the ground: red, green and blue in sRGB.", picture_colour),
    MN_NUMBER("grid", "Metres across the ground's squares; 0 for none. Default: by the cast's size.", 0, 1e6)));
