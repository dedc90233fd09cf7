/* Plays the "rope" section of a content file. */
#ifndef CLI_ROPE_SCRIPT_H
#define CLI_ROPE_SCRIPT_H

#include "content/json.h"
#include "mien/mien.h"

enum { ROPE_TRAIL = 4096 };

typedef struct rope_tile {
    int32_t x, y;
    bool solid;
} rope_tile;

typedef struct rope_script {
    mien_rope *rope;
    rope_tile *tiles; /* Every tile that the script names, in order, in the load's memory. */
    uint32_t tile_count;
    mien_rope_vector trail[ROPE_TRAIL]; /* The first places that the end went to. */
    uint32_t trail_count;
} rope_script;

/* `script` starts zeroed. Destroy its rope whatever this returns. */
bool rope_script_play(mn_load *load, const mn_json *section, rope_script *script);
mien_rope_status rope_script_status(const rope_script *script);
const char *rope_state_name(mien_rope_state state);

#endif
