/* Blends layers of which some track gives a finished pose, which the kernels cannot take as a source. */
#ifndef MN_PLAYBACK_POSE_FINISHED_H
#define MN_PLAYBACK_POSE_FINISHED_H

#include "features/playback/player.h"

/* The layers to pose, as they will be `seconds` from now. `stand_in`, if not NULL, takes the place of layer `index`. */
typedef struct mn_layer_stack {
    const mn_layer *layers, *stand_in;
    double seconds;
    uint32_t index;
} mn_layer_stack;

static inline const mn_layer *mn_stack_layer(const mn_layer_stack *stack, uint32_t index) {
    return stack->stand_in && index == stack->index ? stack->stand_in : &stack->layers[index];
}

bool mn_shows_finished_pose(const mn_player *player, const mn_layer_stack *stack);
size_t mn_pose_finished_scratch_size(const mn_playback *playback);
/* The posture may leave out the morph weights. `scratch` is aligned to 32 bytes. */
void mn_pose_finished(const mn_player *player, const mn_layer_stack *stack, const mn_posture *posture, void *scratch);

#endif
