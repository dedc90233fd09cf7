/* What the fuzz targets share. A target takes any bytes, and aborts if Mien breaks a promise. */
#ifndef FUZZ_H
#define FUZZ_H

#include "mien/mien.h"

void fuzz_content(const uint8_t *bytes, size_t size);
/* Unless it is a GLB or baked, whatever follows its first zero byte is the file "figure.bin". */
void fuzz_model(const uint8_t *bytes, size_t size);
void fuzz_baked(const uint8_t *bytes, size_t size);
void fuzz_speech(const uint8_t *bytes, size_t size);
void fuzz_save(const uint8_t *bytes, size_t size);
void fuzz_rope_save(const uint8_t *bytes, size_t size);
/* A sequence of public calls: see sequence.c. The second makes one. */
enum { FUZZ_CALLS_BYTES = 1 + 4 * 120 };
void fuzz_calls(const uint8_t *bytes, size_t size);
void fuzz_calls_seed(uint32_t seed, uint8_t bytes[FUZZ_CALLS_BYTES]);

/* The scenes that saves are of, each known by the name of an actor that only it has. The last has none. */
typedef struct fuzz_stage {
    const char *actor, *scene;
} fuzz_stage;
enum { FUZZ_STAGES = 4 };
extern const fuzz_stage fuzz_stages[FUZZ_STAGES];

/* The rope that fuzz_rope_save loads into. */
mien_rope *fuzz_rope_create(void);

#define FUZZ_REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *what, const char *file, int line);
void fuzz_require_printable(const char *text, size_t room);
/* Gives whether the call succeeded; an error must have its code, and a message that is safe to print. */
bool fuzz_succeeded(mien_result result, const mien_error *error);

/* Reads only the files of tests/compat/v1 and fuzz/scenes, from memory and by their names alone,
 * and caps a load's memory. `name`, if not NULL, is a file
 * that has these bytes instead, until the next call. */
mien_load_desc fuzz_desc(const char *name, const uint8_t *bytes, size_t size);

/* Bits that depend on the whole input, by which a target picks among the things that it can do. */
uint32_t fuzz_choice(const uint8_t *bytes, size_t size);

/* A scene that serves many inputs: it is put back as it was kept, which is far quicker than loading it. */
typedef struct fuzz_kept {
    mien_scene *scene;
    void *snapshot;
    size_t size;
    uint64_t hash;
} fuzz_kept;

fuzz_kept fuzz_keep(mien_scene *scene);
mien_scene *fuzz_rewind(const fuzz_kept *kept);
void fuzz_discard(fuzz_kept *kept);
/* The same for one of fuzz_desc's files, which is kept for good. */
mien_scene *fuzz_rewound(const char *path);

/* One of the names of a character's list, if it has any. */
mien_name fuzz_name(const mien_character *character, mien_list list, uint32_t choice);

/* Requires that all which a host can ask of the actor is sound. */
void fuzz_read_outputs(mien_world *world, mien_actor actor, uint32_t choice);
/* Makes every call that the actor's lists allow, with steps between them. `choice` picks among the names. */
void fuzz_exercise(mien_world *world, mien_actor actor, uint32_t choice);
/* Steps a scene unevenly for about `seconds`. */
void fuzz_play(mien_scene *scene, double seconds);
/* Requires that the world's own save and snapshot load. */
void fuzz_round_trip(mien_world *world);

#endif
