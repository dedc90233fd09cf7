/* From ARKit's blend shapes to the channels of a face. */
#include "features/tracking/tracking.h"

#include "features/face/actor.h"

#include <stdio.h>
#include <string.h>

#define TRACKED_GAZE 0.35f /* Of 90 degrees: how far a look of 1 turns the eyes. */

const char *const mn_tracked_shapes[MIEN_TRACKED_SHAPES] = {
    "browDownLeft",      "browDownRight",      "browInnerUp",         "browOuterUpLeft",
    "browOuterUpRight",  "cheekPuff",          "cheekSquintLeft",     "cheekSquintRight",
    "eyeBlinkLeft",      "eyeBlinkRight",      "eyeLookDownLeft",     "eyeLookDownRight",
    "eyeLookInLeft",     "eyeLookInRight",     "eyeLookOutLeft",      "eyeLookOutRight",
    "eyeLookUpLeft",     "eyeLookUpRight",     "eyeSquintLeft",       "eyeSquintRight",
    "eyeWideLeft",       "eyeWideRight",       "jawForward",          "jawLeft",
    "jawOpen",           "jawRight",           "mouthClose",          "mouthDimpleLeft",
    "mouthDimpleRight",  "mouthFrownLeft",     "mouthFrownRight",     "mouthFunnel",
    "mouthLeft",         "mouthLowerDownLeft", "mouthLowerDownRight", "mouthPressLeft",
    "mouthPressRight",   "mouthPucker",        "mouthRight",          "mouthRollLower",
    "mouthRollUpper",    "mouthShrugLower",    "mouthShrugUpper",     "mouthSmileLeft",
    "mouthSmileRight",   "mouthStretchLeft",   "mouthStretchRight",   "mouthUpperUpLeft",
    "mouthUpperUpRight", "noseSneerLeft",      "noseSneerRight",      "tongueOut"};

/* A channel is a sum of terms. Each is the mean of the shapes whose names begin so, times a factor. */
typedef struct tracked_channel {
    const char *name;
    struct {
        const char *shapes;
        float factor;
    } terms[4];
} tracked_channel;

enum { TRACKED_YAW, TRACKED_PITCH, TRACKED_JAW, TRACKED_LEFT_LID, TRACKED_RIGHT_LID };

static const tracked_channel tracked_channels[] = {
    {"face.gaze_x",
     {{"eyeLookOutLeft", TRACKED_GAZE / 2},
      {"eyeLookInRight", TRACKED_GAZE / 2},
      {"eyeLookInLeft", -TRACKED_GAZE / 2},
      {"eyeLookOutRight", -TRACKED_GAZE / 2}}},
    {"face.gaze_y", {{"eyeLookUp", TRACKED_GAZE}, {"eyeLookDown", -TRACKED_GAZE}}},
    {"face.jaw", {{"jawOpen", 1}, {"mouthClose", -1}}},
    {"face.blink_left", {{"eyeBlinkLeft", 1}}},
    {"face.blink_right", {{"eyeBlinkRight", 1}}},
    {"face.eyes_wide", {{"eyeWide", 1}}},
    {"face.squint", {{"eyeSquint", 0.7f}, {"cheekSquint", 0.3f}}},
    {"face.lid_tilt", {{"browDown", 0.7f}, {"browInnerUp", -0.5f}, {"browOuterUp", 0.5f}}},
    {"face.brow_raise", {{"browOuterUp", 0.7f}, {"browInnerUp", 0.3f}, {"browDown", -0.5f}}},
    {"face.brow_tilt", {{"browDown", 1}, {"browInnerUp", -1}}},
    {"face.brow_skew", {{"browOuterUpLeft", 1}, {"browOuterUpRight", -1}}},
    {"face.smile", {{"mouthSmile", 1}, {"mouthFrown", -1}}},
    {"face.smirk", {{"mouthSmileLeft", 1}, {"mouthSmileRight", -1}}},
    {"face.mouth_wide", {{"mouthStretch", 1}}},
    {"face.mouth_round", {{"mouthPucker", 1}, {"mouthFunnel", 0.8f}}},
    {"face.lip_press", {{"mouthPress", 1}, {"mouthRoll", 0.5f}}},
    {"face.sneer", {{"noseSneer", 1}}},
    {"face.tongue", {{"tongueOut", 1}}},
    {"face.cheeks_puff", {{"cheekPuff", 1}}},
    {"face.aa", {{"jawOpen", 1}, {"mouthClose", -1}, {"mouthFunnel", -0.7f}, {"mouthPucker", -0.7f}}},
    {"face.ih", {{"mouthStretch", 0.7f}, {"jawOpen", -0.5f}}},
    {"face.ou", {{"mouthPucker", 1}, {"mouthFunnel", -0.5f}}},
    {"face.oh", {{"mouthFunnel", 1}}},
    {"face.ee", {{"mouthLowerDown", 0.5f}, {"jawOpen", -0.5f}}},
    {"face.lips_closed", {{0}}}}; /* Only speech moves it. */

const char *mien_tracked_shape_name(uint32_t index) {
    return index < MIEN_TRACKED_SHAPES ? mn_tracked_shapes[index] : NULL;
}

static float tracked_mean(const float *weights, const char *start) {
    float sum = 0, count = 0;
    for (int i = 0; i < MIEN_TRACKED_SHAPES; i++) {
        if (start[0] != mn_tracked_shapes[i][0] || strncmp(mn_tracked_shapes[i], start, strlen(start)) != 0) continue;
        sum += weights[i];
        count++;
    }
    MN_ASSERT(count > 0);
    return sum / count;
}

static float tracked_value(const float *weights, size_t index) {
    const tracked_channel *channel = &tracked_channels[index];
    float value = 0;
    for (size_t i = 0; weights && i < MN_COUNT(channel->terms) && channel->terms[i].shapes; i++)
        value += channel->terms[i].factor * tracked_mean(weights, channel->terms[i].shapes);
    /* Brows that are up at both ends are surprised, and neither sad nor cross. */
    if (weights && value < 0 && strcmp(channel->name, "face.brow_tilt") == 0)
        value = mn_min(value + tracked_mean(weights, "browOuterUp"), 0);
    if (weights && strcmp(channel->name, "face.lid_tilt") == 0)
        value = mn_min(value, tracked_mean(weights, "browDown"));
    return value;
}

static bool track_signal(const mn_actor *actor, const char *name, float value, bool held) {
    mien_name signal = mien_name_of(name);
    return (held ? mien_actor_hold_signal(actor->world, actor->id, signal, value)
                 : mien_actor_release_signal(actor->world, actor->id, signal)) == MIEN_OK;
}

static bool track_role(const mn_actor *actor, const mn_mixers *mixers, int32_t channel, float departure, bool held) {
    return channel >= 0 &&
           track_signal(actor, mixers->channel_names.texts[channel], mixers->rests[channel] + departure, held);
}

/* A mixer of any design says which channels blink, look and open the jaw. */
static bool track_mixer(const mn_actor *actor, const mn_mixers *mixers, const mn_mixer *mixer, const float *values,
                        bool held) {
    float shut = (values[TRACKED_LEFT_LID] + values[TRACKED_RIGHT_LID]) / 2;
    bool any = false;
    for (uint32_t i = 0; i < mixer->blink.closed.count; i++) {
        mn_channel_value closed = mixer->blink.closed.values[i];
        any |= track_role(actor, mixers, (int32_t)closed.channel, shut * (closed.value - mixers->rests[closed.channel]),
                          held);
    }
    for (int axis = 0; axis < 2; axis++)
        any |= track_role(actor, mixers, mixer->gaze.channels[axis],
                          values[TRACKED_YAW + axis] * (MN_PIF / 2) * mixer->gaze.per_radian[axis], held);
    for (int shape = 0; shape < MN_SHAPE_COUNT; shape++) {
        const mn_shape *spoken = &mixer->speech[shape].parts[0];
        for (uint32_t i = 0; mixer->jaw < 0 && i < spoken->count; i++)
            any |= track_role(actor, mixers, (int32_t)spoken->values[i].channel, 0, held);
    }
    float reach = mixer->jaw < 0 ? 0 : mixers->highs[mixer->jaw] - mixers->rests[mixer->jaw];
    return track_role(actor, mixers, mixer->jaw, mn_max(values[TRACKED_JAW], 0) * reach, held) || any;
}

bool mn_track_channels(mn_actor *actor, const float *weights, bool eyes_only) {
    mn_face_state *state;
    const mn_mixers *mixers = mn_actor_mixers(actor, &state);
    float values[MN_COUNT(tracked_channels)];
    bool any = false, held = weights != NULL;
    for (size_t i = 0; i < MN_COUNT(values); i++)
        values[i] = eyes_only && i > TRACKED_PITCH ? 0 : tracked_value(weights, i);
    for (uint32_t i = 0; mixers && i < mixers->names.count; i++)
        any |= track_mixer(actor, mixers, &mixers->mixers[i], values, held);
    for (size_t i = 0; i < MN_COUNT(values); i++) any |= track_signal(actor, tracked_channels[i].name, values[i], held);
    for (int i = 0; i < MIEN_TRACKED_SHAPES; i++) {
        char name[32];
        (void)snprintf(name, sizeof name, "arkit.%s", mn_tracked_shapes[i]);
        any |= track_signal(actor, name, held ? weights[i] : 0, held);
    }
    return any;
}
