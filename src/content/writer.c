#include "content/writer.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

void mn_writer_release(mn_writer *writer) {
    mn_release(&writer->allocator, writer->text, writer->capacity);
    *writer = (mn_writer){.allocator = writer->allocator, .pretty_depth = writer->pretty_depth};
}

void mn_write_raw(mn_writer *writer, const void *bytes, size_t size) {
    if (writer->failed) return;
    if (size >= writer->capacity - writer->size) {
        size_t capacity = (writer->size + size) * 2 + 256;
        char *text = size < SIZE_MAX / 4 - writer->size ? mn_allocate(&writer->allocator, capacity) : NULL;
        writer->failed = !text;
        if (!text) return;
        if (writer->size) memcpy(text, writer->text, writer->size);
        mn_release(&writer->allocator, writer->text, writer->capacity);
        writer->text = text;
        writer->capacity = capacity;
    }
    if (size) memcpy(writer->text + writer->size, bytes, size);
    writer->size += size;
    writer->text[writer->size] = 0;
}

static void put_text(mn_writer *writer, const char *text) { mn_write_raw(writer, text, strlen(text)); }

static void put_quoted(mn_writer *writer, const char *text) {
    put_text(writer, "\"");
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t code = 0;
        size_t length = mn_utf8_read(text, end, &code);
        if (!length) code = writer->keeps_bytes ? 0xDC00U | (uint8_t)*text : 0xFFFD;
        char escape[12];
        if (code == '"' || code == '\\') {
            put_text(writer, code == '"' ? "\\\"" : "\\\\");
        } else if (!length || code < 0x20 || (code >= 0x7F && code < 0xA0)) {
            (void)snprintf(escape, sizeof escape, "\\u%04x", (unsigned)code);
            put_text(writer, escape);
        } else {
            mn_write_raw(writer, text, length);
        }
        text += length ? length : 1;
    }
    put_text(writer, "\"");
}

static bool inside_array(const mn_writer *writer) { return writer->arrays >> ((writer->depth - 1) & 63) & 1; }

static void put_line(mn_writer *writer, uint32_t depth) {
    put_text(writer, "\n");
    while (depth--) put_text(writer, "  ");
}

static void begin_value(mn_writer *writer, const char *key, bool object) {
    bool own_line = writer->depth && writer->depth <= writer->pretty_depth && (object || !inside_array(writer));
    if (writer->comma) put_text(writer, own_line || !writer->pretty_depth ? "," : ", ");
    if (own_line) put_line(writer, writer->depth);
    if (writer->depth && !inside_array(writer)) {
        put_quoted(writer, key ? key : "");
        put_text(writer, writer->pretty_depth ? ": " : ":");
    }
    writer->comma = true;
}

static void open_level(mn_writer *writer, const char *key, bool array) {
    if (writer->depth == 64) writer->failed = true;
    begin_value(writer, key, !array);
    put_text(writer, array ? "[" : "{");
    uint64_t bit = (uint64_t)1 << (writer->depth++ & 63);
    writer->arrays = array ? writer->arrays | bit : writer->arrays & ~bit;
    writer->comma = false;
}

void mn_write_object(mn_writer *writer, const char *key) { open_level(writer, key, false); }
void mn_write_array(mn_writer *writer, const char *key) { open_level(writer, key, true); }

void mn_write_end(mn_writer *writer) {
    if (!writer->depth) return;
    bool array = inside_array(writer);
    bool had_lines = writer->comma && !writer->failed && (!array || writer->text[writer->size - 1] == '}');
    if (had_lines && writer->depth <= writer->pretty_depth) put_line(writer, writer->depth - 1);
    put_text(writer, array ? "]" : "}");
    writer->depth--;
    writer->comma = true;
}

static void write_word(mn_writer *writer, const char *key, const char *word) {
    begin_value(writer, key, false);
    put_text(writer, word);
}

void mn_write_null(mn_writer *writer, const char *key) { write_word(writer, key, "null"); }
void mn_write_bool(mn_writer *writer, const char *key, bool value) {
    write_word(writer, key, value ? "true" : "false");
}

void mn_write_number(mn_writer *writer, const char *key, double value) {
    mn_number_string number = mn_number_text(value == 0 ? 0 : value);
    write_word(writer, key, isfinite(value) ? number.text : "null");
}

void mn_write_float(mn_writer *writer, const char *key, float value) {
    mn_number_string number = mn_float_text(value == 0 ? 0 : value);
    write_word(writer, key, isfinite(value) ? number.text : "null");
}

void mn_write_floats(mn_writer *writer, const char *key, const float *values, size_t count) {
    mn_write_array(writer, key);
    for (size_t i = 0; i < count; i++) mn_write_float(writer, NULL, values[i]);
    mn_write_end(writer);
}

void mn_write_vec3(mn_writer *writer, const char *key, mien_vec3 value) {
    mn_write_floats(writer, key, (const float[]){value.x, value.y, value.z}, 3);
}

void mn_write_quat(mn_writer *writer, const char *key, mien_quat value) {
    mn_write_floats(writer, key, (const float[]){value.x, value.y, value.z, value.w}, 4);
}

void mn_write_string(mn_writer *writer, const char *key, const char *value) {
    begin_value(writer, key, false);
    put_quoted(writer, value ? value : "");
}

void mn_write_json(mn_writer *writer, const char *key, const mn_json *value) {
    switch (value ? value->kind : MN_JSON_NULL) {
    case MN_JSON_NULL: mn_write_null(writer, key); break;
    case MN_JSON_BOOL: mn_write_bool(writer, key, value->as.number != 0); break;
    case MN_JSON_NUMBER: mn_write_number(writer, key, value->as.number); break;
    case MN_JSON_STRING: mn_write_string(writer, key, value->as.string); break;
    case MN_JSON_ARRAY:
    case MN_JSON_OBJECT:
        open_level(writer, key, value->kind == MN_JSON_ARRAY);
        MN_JSON_EACH(item, value) mn_write_json(writer, item->key, item);
        mn_write_end(writer);
        break;
    }
}

/* Moving the origin can carry a place further than a save may hold. */
static float savable_coordinate(float x) { return mn_clamp(x, -1e9f, 1e9f); }

void mn_write_place(mn_writer *writer, mien_place place) {
    mien_vec3 at = place.position;
    mn_write_vec3(writer, "at",
                  (mien_vec3){savable_coordinate(at.x), savable_coordinate(at.y), savable_coordinate(at.z)});
    mn_write_number(writer, "yaw", mn_degrees(place.yaw));
}
