#include "content/baked.h"

#include <string.h>

#include "base/invariant.h"
#include "base/maths.h"
#include "base/twice.h"

typedef struct baked_header {
    uint8_t magic[8];
    uint32_t version, zero;
    struct {
        uint64_t size, checksum;
    } parts[MN_BAKED_PARTS];
} baked_header;

_Static_assert(sizeof(baked_header) == MN_BAKED_HEADER, "the header has no padding");

/* As PNG's, it shows a transfer that has changed line endings or dropped the eighth bit. */
static const uint8_t baked_magic[8] = {0x89, 'M', 'I', 'E', 'N', '\r', '\n', 0x1a};

bool mn_bytes_are_baked(mn_bytes bytes) { return bytes.data && bytes.size >= 5 && !memcmp(bytes.data, baked_magic, 5); }

/* After Fletcher's, in four lanes, of which compilers make SIMD: the sum of the 64-bit words, which any change to one
 * of them alters, and a sum of those sums, which depends on their order. The shift brings high bits into that too. */
uint64_t mn_baked_checksum(mn_bytes part) {
    uint64_t sums[4] = {0}, orders[4] = {0}, word, total = part.size;
    for (const uint8_t *at = part.data, *end = at + part.size / sizeof sums * sizeof sums; at < end;
         at += sizeof sums) {
        MN_UNROLL for (size_t i = 0; i < 4; i++) {
            memcpy(&word, at + i * sizeof word, sizeof word);
            sums[i] += word;
            orders[i] += sums[i] ^ sums[i] >> 29;
        }
    }
    for (size_t i = 0; i < 8; i++) {
        total = (total + (i < 4 ? sums[i] : orders[i - 4])) * 0x9E3779B97F4A7C15U;
        total ^= total >> 29;
    }
    return total;
}

/* Where a part begins, or UINT64_MAX. */
static uint64_t baked_offset(const baked_header *header, mn_baked_part part) {
    uint64_t offset = sizeof *header;
    for (mn_baked_part before = 0; before < part; before++) {
        uint64_t size = header->parts[before].size;
        if (size >> 48 || size % MN_BAKED_ALIGNMENT) return UINT64_MAX;
        offset += size;
    }
    return offset;
}

uint64_t mn_baked_needed(const mn_load *load, const uint8_t *header, uint64_t size) {
    baked_header read;
    memcpy(&read, header, sizeof read);
    bool whole = read.version == MN_BAKED_VERSION && baked_offset(&read, MN_BAKED_PARTS) == size;
    return whole && !load->desc.keep_meshes ? baked_offset(&read, MN_BAKED_LOOKS) : size;
}

bool mn_codec_require(mn_codec *codec, bool sound, const char *what) {
    if (!sound)
        mn_load_fail(codec->load, MIEN_ERROR_CONTENT, mn_in_file(codec->path),
                     "this baked file is damaged, in %s; bake it again", what);
    return mn_load_ok(codec->load);
}

bool mn_codec_open(mn_codec *codec, mn_load *load, const char *path, mn_bytes file, mn_baked_part part) {
    *codec = (mn_codec){.load = load, .path = path};
    baked_header header;
    if (file.size < sizeof header) return mn_fail(load, mn_in_file(path), "this baked file is cut short");
    memcpy(&header, file.data, sizeof header);
    if (memcmp(header.magic, baked_magic, sizeof baked_magic) != 0)
        return mn_fail(load, mn_in_file(path),
                       "this baked file has been copied as text, which changed its line endings");
    if (header.version > MN_BAKED_VERSION)
        return mn_fail_as(load, MIEN_ERROR_UNSUPPORTED, mn_in_file(path),
                          "this baked file is version %u and needs a newer Mien; this one reads version %d",
                          (unsigned)header.version, MN_BAKED_VERSION);
    uint64_t whole = baked_offset(&header, MN_BAKED_PARTS);
    if (!mn_codec_require(codec, header.version > 0 && !header.zero && whole != UINT64_MAX && file.size <= whole,
                          "its header"))
        return false;
    if (file.size != whole && file.size != mn_baked_needed(load, file.data, whole))
        return mn_fail(load, mn_in_file(path), "this baked file is cut short");
    codec->part = (mn_bytes){file.data + baked_offset(&header, part), (size_t)header.parts[part].size};
    codec->checksum = header.parts[part].checksum;
    return mn_codec_require(codec, mn_baked_checksum(codec->part) == codec->checksum, "its checksum");
}

static void codec_pad(mn_writer *out, size_t alignment) {
    static const uint8_t zeros[MN_BAKED_ALIGNMENT] = {0};
    mn_write_raw(out, zeros, mn_align(out->size, alignment) - out->size);
}

void mn_codec_begin(mn_codec *codec, mn_load *load, const char *path, mn_writer *out) {
    baked_header header = {.version = MN_BAKED_VERSION};
    memcpy(header.magic, baked_magic, sizeof baked_magic);
    mn_write_raw(out, &header, sizeof header);
    *codec = (mn_codec){.load = load, .path = path, .out = out, .at = sizeof header};
}

bool mn_codec_seal(mn_codec *codec, mn_baked_part part) {
    mn_writer *out = codec->out;
    codec_pad(out, MN_BAKED_ALIGNMENT);
    if (out->failed) return mn_fail_as(codec->load, MIEN_ERROR_MEMORY, mn_in_file(codec->path), "out of memory");
    baked_header header;
    memcpy(&header, out->text, sizeof header);
    header.parts[part].size = out->size - codec->at;
    header.parts[part].checksum =
        mn_baked_checksum((mn_bytes){(const uint8_t *)out->text + codec->at, out->size - codec->at});
    memcpy(out->text, &header, sizeof header);
    codec->at = out->size;
    return mn_load_ok(codec->load);
}

const void *mn_codec_array(mn_codec *codec, const void *items, uint64_t count, size_t size, size_t alignment) {
    if (!mn_load_ok(codec->load)) return NULL;
    if (codec->out) {
        codec_pad(codec->out, alignment);
        mn_write_raw(codec->out, items, (size_t)count * size);
        return items ? items : "";
    }
    size_t start = mn_align(codec->at, alignment);
    if (!mn_codec_require(codec, count <= (codec->part.size - start) / size, "the length of a list")) return NULL;
    codec->at = start + (size_t)count * size;
    return codec->part.data + start;
}

bool mn_codec_bytes(mn_codec *codec, void *value, size_t size) {
    const void *read = mn_codec_array(codec, value, 1, size, 1);
    if (!read)
        memset(value, 0, size);
    else if (read != value)
        memcpy(value, read, size);
    return read != NULL;
}

bool mn_codec_below(mn_codec *codec, uint32_t *value, uint64_t limit, const char *what) {
    if (MN_CODEC(codec, *value) && mn_codec_require(codec, *value < limit, what)) return true;
    *value = 0;
    return false;
}

bool mn_codec_flag(mn_codec *codec, bool *flag) {
    uint8_t byte = *flag;
    bool sound = MN_CODEC(codec, byte) && mn_codec_require(codec, byte <= 1, "a flag");
    *flag = sound && byte;
    return sound;
}

bool mn_codec_count(mn_codec *codec, uint32_t *count) {
    return mn_codec_below(codec, count, codec->out ? UINT32_MAX : (codec->part.size - codec->at) / 4 + 1, "a count");
}

const char *mn_codec_text(mn_codec *codec, const char *text) {
    uint32_t length = codec->out ? (uint32_t)strlen(text) : 0;
    text = MN_CODEC(codec, length) ? mn_codec_array(codec, text, length + 1ULL, 1, 1) : NULL;
    return text && mn_codec_require(codec, memchr(text, 0, length + (size_t)1) == text + length, "a name") ? text
                                                                                                           : NULL;
}

/* The greatest of `count` words, of which only the bits of `mask` count. Compilers make SIMD of the inner loops. */
static inline uint32_t baked_greatest(const uint8_t *words, size_t count, uint32_t mask) {
    enum { WIDTH = 8, BLOCK = 4 * WIDTH };
    uint32_t most[WIDTH] = {0}, greatest = 0, word;
    for (; count >= BLOCK; count -= BLOCK, words += BLOCK * sizeof word) {
        MN_UNROLL for (size_t row = 0; row < BLOCK; row += WIDTH) {
            for (size_t i = 0; i < WIDTH; i++) {
                memcpy(&word, words + (row + i) * sizeof word, sizeof word);
                most[i] = (word & mask) > most[i] ? word & mask : most[i];
            }
        }
    }
    for (size_t i = 0; i < WIDTH; i++) greatest = most[i] > greatest ? most[i] : greatest;
    for (; count > 0; count--, words += sizeof word) {
        memcpy(&word, words, sizeof word);
        greatest = (word & mask) > greatest ? word & mask : greatest;
    }
    return greatest;
}

MN_TWICE(uint32_t, baked_greatest, (const uint8_t *words, size_t count, uint32_t mask),
         return baked_greatest(words, count, mask))

const float *mn_codec_floats(mn_codec *codec, const float *floats, uint64_t count, float *largest) {
    floats = mn_codec_array(codec, floats, count, sizeof *floats, sizeof *floats);
    if (!floats) return NULL;
    /* Magnitudes compare as their bits do, with NaN above all. */
    uint32_t bits = MN_BEST(codec->with_avx2, baked_greatest)((const uint8_t *)floats, (size_t)count, INT32_MAX);
    float magnitude;
    memcpy(&magnitude, &bits, sizeof magnitude);
    if (!mn_codec_require(codec, isfinite(magnitude), "a number")) return NULL;
    if (largest) *largest = mn_max(*largest, magnitude);
    return floats;
}

const void *mn_codec_indices(mn_codec *codec, const void *indices, uint64_t count, size_t size, uint64_t *limit) {
    MN_ASSERT(size == 4 || (size == 2 && count % 2 == 0));
    indices = mn_codec_array(codec, indices, count, size, sizeof(uint32_t));
    *limit = 0;
    /* Short ones are taken as the low halves of words, and then as the high. */
    for (size_t shift = 0; indices && count && shift < 32; shift += 8 * size) {
        uint32_t mask = size == 2 ? 0xFFFFU << shift : UINT32_MAX;
        uint32_t most = MN_BEST(codec->with_avx2, baked_greatest)(indices, (size_t)count * size / 4, mask) >> shift;
        if (most >= *limit) *limit = most + 1ULL;
    }
    return indices;
}

static bool baked_blob(mn_codec *codec, mn_bytes *bytes) {
    uint32_t size = (uint32_t)bytes->size;
    bytes->data = MN_CODEC(codec, size) ? mn_codec_array(codec, bytes->data, size, 1, 1) : NULL;
    bytes->size = size;
    return bytes->data != NULL;
}

static bool baked_inner_file(mn_codec *codec, mn_baked_file *file) {
    file->path = mn_codec_text(codec, file->path);
    return baked_blob(codec, &file->bytes);
}

static bool baked_write_measurements(mn_codec *codec, const mn_measurement *first) {
    uint32_t count = 0;
    for (const mn_measurement *each = first; each && count < MN_MOST_MEASUREMENTS; each = each->next)
        count += each->key % 2 == 1;
    bool sound = MN_CODEC(codec, count);
    for (const mn_measurement *each = first; sound && each && count > 0; each = each->next) {
        uint64_t key = each->key;
        if (key % 2 == 0) continue;
        sound = MN_CODEC(codec, key) && baked_blob(codec, &(mn_bytes){each->result, each->size});
        count--;
    }
    return sound;
}

static bool baked_read_measurements(mn_codec *codec) {
    uint32_t count = 0;
    bool sound = mn_codec_below(codec, &count, MN_MOST_MEASUREMENTS + 1, "its measurements");
    for (; sound && count > 0; count--) {
        uint64_t key = 0;
        mn_bytes result = {0};
        sound = MN_CODEC(codec, key) && baked_blob(codec, &result) &&
                mn_codec_require(codec, key % 2 == 1, "its measurements") &&
                mn_load_remember(codec->load, key, result.data, result.size);
    }
    return sound;
}

bool mn_baked_write_content(mn_codec *codec, const mn_writer *json, const mn_baked_file *files, uint32_t count,
                            const mn_measurement *measurements) {
    bool sound = mn_baked_write_json(codec, json) && MN_CODEC(codec, count);
    for (uint32_t i = 0; sound && i < count; i++)
        sound = baked_inner_file(codec, &(mn_baked_file){files[i].path, files[i].bytes});
    return sound && baked_write_measurements(codec, measurements);
}

mn_json *mn_baked_read_content(mn_load *load, const char *path, mn_bytes file) {
    mn_codec codec;
    uint32_t count = 0;
    mn_json *root =
        mn_codec_open(&codec, load, path, file, MN_BAKED_CONTENT) ? mn_baked_read_json(&codec, load, NULL) : NULL;
    if (!root || !mn_codec_below(&codec, &count, MN_BAKED_MOST_FILES + 1, "its list of files")) return NULL;
    for (uint32_t i = 0; i < count; i++) {
        mn_baked_file inner = {0};
        const char *resolved = baked_inner_file(&codec, &inner) ? mn_path_resolve(load, path, inner.path) : NULL;
        if (!resolved || !mn_file_lend(load, resolved, inner.bytes)) return NULL;
    }
    return baked_read_measurements(&codec) && mn_file_lend(load, path, file) ? root : NULL;
}
