/* Plays WAV files through SDL. Every call takes NULL, and then does nothing. */
#ifndef STUDIO_SOUND_H
#define STUDIO_SOUND_H

#include <stdbool.h>

typedef struct sound_player sound_player;

/* NULL if there is no audio device. */
sound_player *sound_open(void);
void sound_close(sound_player *self);
/* False if the file cannot be played; SDL_GetError says why. */
bool sound_play(sound_player *self, const char *path, float volume);
/* As a tape: slower is lower, and 0 waits. */
void sound_set_speed(sound_player *self, float speed);
void sound_stop(sound_player *self);
/* Stops, and reads each file anew when it is next played. */
void sound_forget(sound_player *self);

#endif
