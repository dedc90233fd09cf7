/* FBX, BVH and Collada to binary glTF, through assimp. */
#ifndef CONVERT_H
#define CONVERT_H

#include "content/writer.h"

/* Appends the file to `out`. `scale` is the metres in one of the input's units; 0 takes it from the input.
 * `up` is a BVH file's up axis, 'x', 'y' or 'z'; 0 guesses it.
 * assimp can crash on a damaged file, so call this in a process that can be lost. */
bool convert_file(mn_load *load, const char *path, double scale, char up, mn_writer *out);

#endif
