/* Tables give what the plain parser gives, whatever the text. */
#include <stdio.h>
#include <string.h>

#include "content/json_table.h"
#include "support.h"

static void assert_same_value(const mn_json *got, const mn_json *want) {
    assert_int_equal(got->kind, want->kind);
    assert_string_equal(got->key ? got->key : "", want->key ? want->key : "");
    if (want->kind == MN_JSON_STRING) assert_string_equal(got->as.string, want->as.string);
    if (want->kind == MN_JSON_NUMBER) assert_near(got->as.number, want->as.number, 0);
    assert_int_equal(mn_json_rows(got), mn_json_count(want));
    for (uint32_t i = 0; i < mn_json_count(want); i++) {
        mn_json_room room;
        const mn_json *item = mn_json_row(got, i, &room);
        assert_same_value(item, &want->items[i]);
        if (item->where.line == got->where.line && item->where.column == got->where.column) continue; /* In a row. */
        assert_int_equal(item->where.line, want->items[i].where.line);
        assert_int_equal(item->where.column, want->items[i].where.column);
    }
}

/* Returns whether it is JSON. */
static bool parse_both_ways(const char *text, size_t size) {
    mn_load loads[2];
    const mn_json *roots[2];
    for (int i = 0; i < 2; i++) {
        assert_true(mn_load_begin(&loads[i], NULL));
        roots[i] = mn_json_parse(&loads[i], "a.gltf", text, size, i ? MN_JSON_MACHINE : MN_JSON_GLTF);
    }
    assert_string_equal(loads[0].error.message, loads[1].error.message);
    assert_int_equal(loads[0].error.line, loads[1].error.line);
    assert_int_equal(loads[0].error.column, loads[1].error.column);
    if (roots[1]) assert_same_value(roots[0], roots[1]);
    for (int i = 0; i < 2; i++) (void)mn_load_end(&loads[i], NULL, NULL);
    return roots[1] != NULL;
}

static const char document[] =
    "{\"accessors\": [\n\t\t{\n\t\t\t\"count\":120,\r\n\t\t\t\"type\": \"VEC3\"\n\t\t}, {\"count\": 0, \"count\": "
    "123456789},\r"
    "{\"count\": 1234567890}, {\"min\": [1.5]}, 7, {}, {\"name\": \"\xc3\xa9\\n\"}, {\"a very long key indeed\": 1}, "
    "{\"\": \"\"}],\n"
    "\"animations\": [{\"channels\": [{\"target\": {\"node\": 3, \"path\": \"scale\"}, \"sampler\": 1},\n"
    "{\"sampler\": 2, \"target\": {\"extensions\": {\"x\": 1}}}], \"samplers\": []}],\n"
    "\"bufferViews\": [{\"a\":1,\"b\":2,\"c\":3,\"d\":4,\"e\":5,\"f\":6,\"g\":7,\"h\":8,\"i\":9}, {\"b\":{\"c\":1}}],\n"
    "\"extras\": \"far enough from the end for a row\"}";

static void every_cut_and_changed_byte_gives_the_same_values_or_error(void **state) {
    (void)state;
    assert_true(parse_both_ways(document, sizeof document - 1));
    for (size_t at = 0; at + 1 < sizeof document; at++) {
        assert_false(parse_both_ways(document, at));
        for (const char *with = "0.e-\" \\,:{}[]\r\n\x80"; *with; with++) {
            char text[sizeof document];
            memcpy(text, document, sizeof text);
            text[at] = *with;
            (void)parse_both_ways(text, sizeof text - 1);
        }
    }
}

static void more_words_than_there_is_room_for_are_still_read(void **state) {
    (void)state;
    char text[16000] = "{\"accessors\": [";
    for (int i = 0; i < 300; i++) (void)sprintf(text + strlen(text), "{\"name\": \"n%d\", \"count\": %d},", i, i);
    (void)sprintf(text + strlen(text), "{}]}");
    assert_true(parse_both_ways(text, strlen(text)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cut_and_changed_byte_gives_the_same_values_or_error),
        cmocka_unit_test(more_words_than_there_is_room_for_are_still_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
