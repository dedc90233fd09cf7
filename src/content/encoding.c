#include "content/encoding.h"

#include <string.h>

#include "base/text.h"

static uint32_t utf16_unit(const uint8_t *at, bool big_endian) {
    return (uint32_t)at[big_endian] | (uint32_t)at[!big_endian] << 8;
}

static size_t from_utf16(mn_bytes text, bool big_endian, char *out) {
    size_t size = 0;
    for (size_t at = 0; at + 1 < text.size; at += 2) {
        uint32_t code = utf16_unit(text.data + at, big_endian);
        uint32_t next = at + 3 < text.size ? utf16_unit(text.data + at + 2, big_endian) : 0;
        if (code >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
            code = 0x10000 + ((code & 0x3FF) << 10) + (next & 0x3FF);
            at += 2;
        }
        size += mn_utf8_write(out + size, code >> 11 == 0xD800 >> 11 ? 0xFFFD : code);
    }
    return size;
}

static size_t from_windows_1252(mn_bytes text, char *out) {
    static const uint16_t from_0x80[32] = {0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                           0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD,
                                           0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                           0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    size_t size = 0;
    for (size_t at = 0; at < text.size; at++) {
        uint8_t byte = text.data[at];
        size += mn_utf8_write(out + size, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    }
    return size;
}

static bool is_utf8(mn_bytes text) {
    const char *chars = (const char *)text.data;
    for (size_t at = 0, length; at < text.size; at += length) {
        length = text.data[at] < 0x80 ? 1 : mn_utf8_read(chars + at, chars + text.size, NULL);
        if (!length) return false;
    }
    return true;
}

bool mn_encoding_to_utf8(mn_load *load, mn_bytes *text) {
    /* With no BOM, UTF-16 shows by the zero byte of its first character, which is ASCII. */
    uint32_t first = text->size >= 2 ? utf16_unit(text->data, true) : 0;
    bool big_endian = first == 0xFEFF || (first && first < 0x80);
    bool utf16 = big_endian || first == 0xFFFE || (first && !(first & 0x80FF));
    if (utf16 || !is_utf8(*text)) {
        char *copy = mn_scratch(load, text->size, 3);
        if (!copy) return false;
        size_t size = utf16 ? from_utf16(*text, big_endian, copy) : from_windows_1252(*text, copy);
        *text = (mn_bytes){(const uint8_t *)copy, size};
    }
    if (text->size >= 3 && !memcmp(text->data, "\xEF\xBB\xBF", 3)) *text = (mn_bytes){text->data + 3, text->size - 3};
    return true;
}
