/* Parts that follow the mouse, and their recording, one pass at a time. */
#ifndef STUDIO_TAKE_H
#define STUDIO_TAKE_H

#include "mien/mien.h"

enum { TAKE_MOST_PARTS = 32 };

typedef enum take_state { TAKE_IDLE, TAKE_ARMED, TAKE_RECORDING, TAKE_PLAYING } take_state;

typedef struct take_part {
    char name[48];
    mien_transform rest;
    mien_vec3 position, aim; /* The first eases toward the second, unless the recording has it. */
} take_part;

/* Zeroed, it has no parts. Masks have a bit for each. */
typedef struct take {
    take_part parts[TAKE_MOST_PARTS];
    uint32_t count;
    uint32_t moved; /* By the mouse. */
    uint32_t recorded, recording;
    mien_recorder *recorder; /* NULL until it is first armed. */
    take_state state;
    double time;
    bool dragging;
} take;

/* At rest. Past TAKE_MOST_PARTS, it is left out. */
void take_add_part(take *self, const char *name, mien_transform rest);
/* The next drag is recorded, for the parts that the mouse moves. */
bool take_arm(take *self, mien_error *error);
/* Aims every part at its rest, for the caller to aim those that move. */
void take_drag(take *self, bool dragging);
void take_play(take *self);
void take_step(take *self, float seconds);
/* Forgets the recording, and keeps the parts. */
void take_discard(take *self);
bool take_save(take *self, const char *path, mien_error *error);

#endif
