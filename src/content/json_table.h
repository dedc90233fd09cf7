/* Long lists of small objects, kept compactly. A glTF file has tens of thousands of accessors, buffer views, channels
 * and samplers, nearly all made of a few whole numbers and short words. Such an object is stored as a row of 8-byte
 * cells, and becomes JSON values only while it is read; any other item is parsed as usual. To the getters of json.h a
 * table is an empty list. */
#ifndef MN_CONTENT_JSON_TABLE_H
#define MN_CONTENT_JSON_TABLE_H

#include "content/json.h"

enum { MN_ROW_CELLS = 8, MN_ROW_WORDS = 64 };

/* Where a row's values are made. They all have the row's position, and their keys none. */
typedef struct mn_json_room {
    mn_json values[1 + 2 * MN_ROW_CELLS];
} mn_json_room;

/* Both take a table, a plain list, or NULL. An item that is in `room` lasts until that is used again. */
uint32_t mn_json_rows(const mn_json *list);
const mn_json *mn_json_row(const mn_json *list, uint32_t index, mn_json_room *room);

/* ---- For the parser ---- */

/* A member. An object's `value` counts its members, which follow it; a string's is a word's number, as `key` is. */
typedef struct mn_row_cell {
    uint16_t key, kind;
    uint32_t value;
} mn_row_cell;

typedef struct mn_row {
    int32_t line, column;
    uint32_t count; /* 0: the item is no row, and a pointer to its value follows in place of the cells. */
    mn_row_cell cells[];
} mn_row;

/* The keys and strings of one file's rows. */
typedef struct mn_row_words {
    struct mn_row_word {
        uint64_t quoted[2], mask[2]; /* Its bytes and the closing quote. */
        char text[16];
        size_t length;
    } all[MN_ROW_WORDS];
    uint8_t cache[256]; /* By a hash of the next eight bytes: the word that was last found there. */
    uint32_t count;
} mn_row_words;

typedef struct mn_json_table {
    const mn_row_words *words;
    uint32_t count;
    const mn_row *rows[];
} mn_json_table;

typedef struct mn_row_scan {
    const char *at, *end;
    const char *line; /* The start of the last line that it entered. */
    size_t lines;
} mn_row_scan;

/* Reads the object at `scan->at` and returns its count of cells; or 0, with the scan unchanged, if it is no row. */
uint32_t mn_row_read(mn_row_scan *scan, mn_row_words *words, mn_row_cell cells[MN_ROW_CELLS]);

#endif
