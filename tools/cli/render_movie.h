/* Writes a GIF or an MP4 through ffmpeg, whole or not at all. */
#ifndef CLI_RENDER_MOVIE_H
#define CLI_RENDER_MOVIE_H

#include "cli.h"
#include "common/host.h"

typedef struct movie {
    host_output output;
    int pipe, complaints; /* To the encoder, and from its standard error. */
    size_t frame_size;
} movie;

/* The path's ending picks the format. After a failure there is nothing to close. */
bool movie_open(movie *film, const char *path, int width, int height, double rate, mien_error *error);
/* RGBA, from the top row down. False if the encoder has stopped; movie_close says why. */
bool movie_add(movie *film, const uint8_t *pixels);
bool movie_close(movie *film, bool keep, mien_error *error);

#endif
