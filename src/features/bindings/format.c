/* The keys of bindings, and of the values and sprites that they name. */
#include "core/format.h"
#include "curve/curve.h"

#define BOUND_NUMBER MN_NUMBER(NULL, NULL, -1e6, 1e6)
#define BOUND_NUMBERS BOUND_NUMBER, MN_LIST(NULL, NULL, 1, 4, BOUND_NUMBER)
#define BOUND_VIEW MN_KEYWORD(NULL, NULL, "front", "three_quarter", "side")

static const mn_format binding_format = MN_OBJECT(
    NULL, "One output, which the signal drives.", MN_CURVE("curve", "Maps the signal to the amount."),
    MN_LIST("range", "In place of a curve: the signals that give amounts of 0 and 1, which it stays between.", 2, 2,
            BOUND_NUMBER),
    MN_NUMBER_OR("weight", 1, "Multiplies the amount.", -1e6, 1e6),
    MN_EITHER("view", "The views in which it counts. Default: all.", BOUND_VIEW, MN_LIST(NULL, NULL, 1, 3, BOUND_VIEW)),
    MN_BOOL_OR("optional", false,
               "Skip a morph, bone or VRM output that the model lacks, and match morph names loosely."),
    MN_STRING("unless", "Skip this VRM expression if the model has that other one, with binds."),
    MN_STRING("morph", "A morph target that the amount is added to, on every mesh."),
    MN_STRING("bone", "A bone to move, on top of its clips."),
    MN_VEC3_OR("translation", (0, 0, 0), "What an amount of 1 adds to the bone's position."),
    MN_VEC3_OR("rotation", (0, 0, 0), "What an amount of 1 turns it by: degrees about X, then Y, then Z."),
    MN_EITHER_OR("scale", 1, "What an amount of 1 multiplies its scale by, along its own axes.", BOUND_NUMBER,
                 MN_VEC3(NULL, NULL)),
    MN_KEYWORD_OR("space", "local",
                  "\"local\": as the file gives the bone. \"model\": metres, +Y up and +Z forward, at rest.", "local",
                  "model"),
    MN_NUMBER("cycle", "Swings the bone to and fro, once in this many seconds, as a tail wags.", 0.01, 1e3),
    MN_NUMBER_OR("lag", 0, "The share of a cycle by which it trails.", 0, 1),
    MN_STRING("clip", "A clip to play, with the amount as its weight."),
    MN_STRING("layer", "The clip's layer. Default: the first."),
    MN_BOOL_OR("scrub", false, "Hold the clip at the time that the amount gives: 0 is its start and 1 its end."),
    MN_BOOL_OR("loop", true, "Whether the clip repeats."), MN_STRING("value", "A number or colour for the host."),
    MN_EITHER_OR("to", 1, "The value at an amount of 1.", BOUND_NUMBERS),
    MN_STRING("sprite", "A sprite to pick a frame of."),
    MN_INTEGER("frame", "The frame that this binding asks for. Default: the amount, rounded.", 0, 1e6),
    MN_NUMBER_OR("above", 0.2, "It asks for its frame when the amount is above this.", -1e6, 1e6),
    MN_INTEGER_OR("priority", 0, "Of the bindings that ask, the highest wins, and then the largest amount.", -1e6, 1e6),
    MN_STRING("expression", "A VRM expression, by its 1.0 name, that the amount is added to."),
    MN_KEYWORD("overlap",
               "\"fill\": this vowel or blink adds only what other expressions have left undone. \"undo\", on \"aa\": "
               "it adds nothing, and fades the expressions that open the mouth.",
               "fill", "undo"),
    MN_KEYWORD("look_at", "Adds the amount, in degrees to the left or upward, to a VRM's gaze.", "yaw", "pitch"));

static const mn_format value_format =
    MN_OBJECT(NULL, NULL,
              MN_EITHER("rest", "Its value when nothing drives it. Default: the material's own, or 0.", BOUND_NUMBERS),
              MN_STRING("material", "A material that it changes."),
              MN_KEYWORD_OR("property", "color", "Of that material. \"uv\" is offset u and v, then scale u and v.",
                            "color", "emission", "uv"));

static const mn_format sprite_format =
    MN_OBJECT(NULL, NULL, MN_INTEGER_OR("rest", 0, "Its frame when no binding asks for one.", 0, 1e6),
              MN_STRING("material", "A material whose textures slide to the frame. The mesh's UVs cover frame 0."),
              MN_LIST("grid", "The columns and rows of frames, which count from the top left.", 2, 2,
                      MN_INTEGER(NULL, NULL, 1, 1000)),
              MN_OBJECT("views", "What each view adds to the frame.", MN_INTEGER_OR("front", 0, NULL, 0, 1e6),
                        MN_INTEGER_OR("three_quarter", 0, NULL, 0, 1e6), MN_INTEGER_OR("side", 0, NULL, 0, 1e6)));

const mn_feature_keys mn_keys_bindings = {
    .body = MN_KEYS(
        MN_MAP("bindings", "What each signal drives. A signal is a brain output, or \"mixer.channel\".",
               MN_LIST(NULL, NULL, 0, MN_MANY, MN_USE(NULL, NULL, binding_format))),
        MN_MAP("values", "More about the values that bindings name.", MN_USE(NULL, NULL, value_format)),
        MN_MAP("sprites", "More about the sprites that bindings name.", MN_USE(NULL, NULL, sprite_format)),
        MN_OBJECT("eyes", "Where gaze is measured from. Default: guessed from the model.",
                  MN_STRING("bone", "The head. Default: guessed."),
                  MN_VEC3("offset", "From that bone to between the eyes: metres, +Y up and +Z forward, at rest."))),
    .verbs = MN_KEYS(MN_EITHER("view", "From where the actor is seen: a view, or a camera's place in world space.",
                               BOUND_VIEW, MN_VEC3(NULL, NULL)),
                     MN_MAP("expression",
                            "Shows a VRM's expressions at no less than these weights, until they are set again.",
                            MN_NUMBER(NULL, NULL, 0, 1))),
};
