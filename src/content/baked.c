#include "content/baked.h"

#include <string.h>

#include "base/maths.h"
#include "base/random.h"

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
    return mn_codec_require(codec, mn_hash(0, codec->part.data, codec->part.size) == header.parts[part].checksum,
                            "its checksum");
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
    header.parts[part].checksum = mn_hash(0, out->text + codec->at, out->size - codec->at);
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

const float *mn_codec_floats(mn_codec *codec, const float *floats, uint64_t count, float *largest) {
    floats = mn_codec_array(codec, floats, count, sizeof *floats, sizeof *floats);
    if (!floats) return NULL;
    /* Magnitudes compare as their bits do, with NaN above all. Compilers make SIMD of the inner loop. */
    int32_t most[8] = {0}, bits[8];
    size_t at = 0;
    for (; at + 8 <= count; at += 8) {
        memcpy(bits, floats + at, sizeof bits);
        for (size_t i = 0; i < 8; i++) most[i] = (bits[i] & INT32_MAX) > most[i] ? bits[i] & INT32_MAX : most[i];
    }
    memset(bits, 0, sizeof bits);
    memcpy(bits, floats + at, (size_t)(count - at) * sizeof *floats);
    for (size_t i = 0; i < 8; i++) {
        if ((bits[i] & INT32_MAX) > most[i]) most[i] = bits[i] & INT32_MAX;
        if (most[i] > most[0]) most[0] = most[i];
    }
    float magnitude;
    memcpy(&magnitude, most, sizeof magnitude);
    if (!mn_codec_require(codec, isfinite(magnitude), "a number")) return NULL;
    if (largest) *largest = mn_max(*largest, magnitude);
    return floats;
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

bool mn_baked_write_content(mn_codec *codec, mn_bytes text, const mn_baked_file *files, uint32_t count) {
    bool sound = baked_blob(codec, &text) && MN_CODEC(codec, count);
    for (uint32_t i = 0; sound && i < count; i++)
        sound = baked_inner_file(codec, &(mn_baked_file){files[i].path, files[i].bytes});
    return sound;
}

mn_json *mn_baked_read_content(mn_load *load, const char *path, mn_bytes file) {
    mn_codec codec;
    mn_bytes text = {0};
    uint32_t count = 0;
    if (!mn_codec_open(&codec, load, path, file, MN_BAKED_CONTENT) || !baked_blob(&codec, &text) ||
        !mn_codec_below(&codec, &count, MN_BAKED_MOST_FILES + 1, "its list of files"))
        return NULL;
    for (uint32_t i = 0; i < count; i++) {
        mn_baked_file inner = {0};
        const char *resolved = baked_inner_file(&codec, &inner) ? mn_path_resolve(load, path, inner.path) : NULL;
        if (!resolved || !mn_file_lend(load, resolved, inner.bytes)) return NULL;
    }
    return mn_file_lend(load, path, file) ? mn_json_parse(load, path, text.data, text.size, MN_JSON_SAVE) : NULL;
}
