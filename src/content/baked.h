/* The container of a baked file, and the cursor that both reads and writes its parts.
 *
 * All is little-endian. The header is the magic number, the version and a zero, then each part's size and checksum as
 * 64-bit numbers. The header and every part are padded to 32 bytes, and arrays are aligned, so they are used where they
 * lie. The looks come last, so that a load that keeps no meshes does not read them.
 *
 * Released files must load for ever. A reader ignores whatever follows the things that it knows in a part, so a release
 * may add there what earlier ones can do without. Any other change is a new version, and the reader keeps the old. */
#ifndef MN_CONTENT_BAKED_H
#define MN_CONTENT_BAKED_H

#include "content/file.h"
#include "content/writer.h"

#define MN_BAKED_VERSION 1

typedef enum mn_baked_part {
    MN_BAKED_CONTENT, /* The merged character, the small files that it reads, and measurements of its clips. */
    MN_BAKED_MODEL,   /* Empty if it has none. See import/baked. */
    MN_BAKED_LOOKS,   /* Meshes and images. */
    MN_BAKED_PARTS
} mn_baked_part;

enum { MN_BAKED_HEADER = 64, MN_BAKED_ALIGNMENT = 32, MN_BAKED_MOST_FILES = 4096 };

bool mn_bytes_are_baked(mn_bytes bytes);
/* Of a part, whose size is a multiple of MN_BAKED_ALIGNMENT. */
uint64_t mn_baked_checksum(mn_bytes part);
/* How much of a file of `size` bytes with this header a load needs: all, or all but the looks. */
uint64_t mn_baked_needed(const mn_load *load, const uint8_t *header, uint64_t size);

/* One function describes each structure in both directions. In reading, it fills in what is pointed to. After a failure
 * every call gives false, zeros or NULL. */
typedef struct mn_codec {
    mn_load *load;
    const char *path;
    mn_writer *out; /* NULL in reading. */
    mn_bytes part;
    uint64_t checksum; /* Of that. */
    size_t at;
    bool with_avx2; /* Whether the checks of long arrays may use it. */
} mn_codec;

/* For reading a part, whose checksum it checks. */
bool mn_codec_open(mn_codec *codec, mn_load *load, const char *path, mn_bytes file, mn_baked_part part);
/* For writing. A file is its header's room, and then each part in turn, ended by mn_codec_seal. */
void mn_codec_begin(mn_codec *codec, mn_load *load, const char *path, mn_writer *out);
bool mn_codec_seal(mn_codec *codec, mn_baked_part part);

/* Fails the load, as a damaged file, unless `sound`. */
bool mn_codec_require(mn_codec *codec, bool sound, const char *what);
/* A number, or a struct with no padding, pointer or bool. */
bool mn_codec_bytes(mn_codec *codec, void *value, size_t size);
#define MN_CODEC(codec, value) mn_codec_bytes(codec, &(value), sizeof(value))
bool mn_codec_below(mn_codec *codec, uint32_t *value, uint64_t limit, const char *what);
bool mn_codec_flag(mn_codec *codec, bool *flag);
/* Of things that each take at least four more bytes of the file. */
bool mn_codec_count(mn_codec *codec, uint32_t *count);
/* These return what they were given in writing, and a pointer into the file in reading. */
const void *mn_codec_array(mn_codec *codec, const void *items, uint64_t count, size_t size, size_t alignment);
const char *mn_codec_text(mn_codec *codec, const char *text);
/* Finite ones. `largest`, which may be NULL, rises to the greatest magnitude. */
const float *mn_codec_floats(mn_codec *codec, const float *floats, uint64_t count, float *largest);
/* Indices of 4 bytes, or an even number of 2 bytes. `limit` becomes one more than the largest, or 0 if there are none.
 */
const void *mn_codec_indices(mn_codec *codec, const void *indices, uint64_t count, size_t size, uint64_t *limit);

/* Stores the values of some JSON text. As they are read back they have no line or column, and their strings lie in the
 * file, and the rest in the scratch memory of `home`. `size`, which may be NULL, gets the bytes that they take there.
 */
bool mn_baked_write_json(mn_codec *codec, const mn_writer *json);
mn_json *mn_baked_read_json(mn_codec *codec, mn_load *home, size_t *size);

/* A file inside a baked one, by its path from that one's folder. */
typedef struct mn_baked_file {
    const char *path;
    mn_bytes bytes;
} mn_baked_file;

/* Of the `measurements`, which may be NULL, it takes those with odd keys. They only save a load time: one that a later
 * release does not ask for is ignored. */
bool mn_baked_write_content(mn_codec *codec, const mn_writer *json, const mn_baked_file *files, uint32_t count,
                            const mn_measurement *measurements);
/* The content, not yet normalised. From now on the load finds the baked file and those inside it in memory, and recalls
 * its measurements. */
mn_json *mn_baked_read_content(mn_load *load, const char *path, mn_bytes file);

#endif
