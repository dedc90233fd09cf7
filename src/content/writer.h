/* Writes JSON into a growing buffer. After a failed allocation, calls do nothing and `failed` is set. */
#ifndef MN_CONTENT_WRITER_H
#define MN_CONTENT_WRITER_H

#include "content/json.h"

typedef struct mn_writer {
    mien_allocator allocator;
    char *text; /* Ends in a zero. NULL until something is written. */
    size_t size, capacity;
    uint64_t arrays;       /* A bit for each open level that is an array. */
    uint32_t depth;        /* At most 64. */
    uint32_t pretty_depth; /* Objects down to this depth get a line for each member. */
    bool keeps_bytes;      /* Broken UTF-8 is written for MN_JSON_SAVE to read, not as U+FFFD. */
    bool comma, failed;
} mn_writer;

/* A zeroed writer is ready, and uses malloc. */
void mn_writer_release(mn_writer *writer);

/* `key` is NULL at the top and inside an array. */
void mn_write_object(mn_writer *writer, const char *key);
void mn_write_array(mn_writer *writer, const char *key);
void mn_write_end(mn_writer *writer);
void mn_write_null(mn_writer *writer, const char *key);
void mn_write_bool(mn_writer *writer, const char *key, bool value);
void mn_write_number(mn_writer *writer, const char *key, double value); /* null if it is not finite. */
void mn_write_float(mn_writer *writer, const char *key, float value);
void mn_write_floats(mn_writer *writer, const char *key, const float *values, size_t count);
void mn_write_vec3(mn_writer *writer, const char *key, mien_vec3 value);
void mn_write_quat(mn_writer *writer, const char *key, mien_quat value);
/* As the members "at" and "yaw". */
void mn_write_place(mn_writer *writer, mien_place place);
void mn_write_string(mn_writer *writer, const char *key, const char *value);
void mn_write_json(mn_writer *writer, const char *key, const mn_json *value);
/* Bytes as they are. */
void mn_write_raw(mn_writer *writer, const void *bytes, size_t size);

#endif
