/* The JSON reader and writer, with jansson as the oracle. */
#include "support.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "base/text.h"
#include "content/writer.h"

static void random_text(mn_random *random, char text[40]) {
    static const uint32_t ceilings[] = {0x80, 0x80, 0x800, 0x2030, 0xD800, 0x110000};
    for (uint32_t count = mn_random_below(random, 9); count; count--) {
        uint32_t ceiling = ceilings[mn_random_below(random, MN_COUNT(ceilings))];
        uint32_t code = 1 + mn_random_below(random, ceiling - 1);
        text += mn_utf8_write(text, code >> 11 == 0xD800 >> 11 ? '\\' : code);
    }
    *text = 0;
}

static json_t *random_value(mn_random *random, int depth) {
    char text[40];
    uint32_t kind = mn_random_below(random, depth ? 8 : 5);
    if (kind == 0) return json_null();
    if (kind == 1) return json_boolean(mn_random_below(random, 2));
    if (kind == 2) return json_integer((json_int_t)mn_random_below(random, 2000000) - 1000000);
    if (kind == 3) {
        double digits = (double)mn_random_next(random) - 9e18;
        return json_real(ldexp(digits, (int)mn_random_below(random, 600) - 360));
    }
    random_text(random, text);
    if (kind == 4) return json_string(text);
    json_t *list = kind == 5 ? json_array() : json_object();
    for (uint32_t count = mn_random_below(random, depth == 3 ? 30 : 5); count; count--) {
        json_t *item = random_value(random, depth - 1);
        random_text(random, text);
        assert_int_equal(kind == 5 ? json_array_append_new(list, item) : json_object_set_new(list, text, item), 0);
    }
    return list;
}

static void assert_same(const mn_json *ours, json_t *theirs) {
    assert_non_null(ours);
    const char *key;
    size_t index;
    json_t *item;
    if (json_is_null(theirs)) assert_true(mn_json_is(ours, MN_JSON_NULL));
    if (json_is_boolean(theirs)) assert_true(mn_json_bool(ours, json_is_false(theirs)) == json_is_true(theirs));
    if (json_is_number(theirs)) assert_true(mn_json_number(ours, NAN) == json_number_value(theirs));
    if (json_is_string(theirs)) assert_string_equal(mn_json_string(ours, "\1 none"), json_string_value(theirs));
    if (json_is_array(theirs))
        assert_true(mn_json_is(ours, MN_JSON_ARRAY) && mn_json_count(ours) == json_array_size(theirs));
    if (json_is_object(theirs))
        assert_true(mn_json_is(ours, MN_JSON_OBJECT) && mn_json_count(ours) >= json_object_size(theirs));
    json_array_foreach(theirs, index, item) { assert_same(mn_json_at(ours, (uint32_t)index), item); }
    json_object_foreach(theirs, key, item) { assert_same(mn_json_get(ours, key), item); }
}

static json_t *oracle(const char *text, size_t size, json_error_t *error) {
    return json_loadb(text, size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, error);
}

static void generated_documents_read_and_write_as_jansson_has_them(void **state) {
    (void)state;
    mn_random random = mn_random_seed(1, 0);
    for (size_t i = 0; i < 3000; i++) {
        json_t *document = random_value(&random, 3);
        char *text = json_dumps(document, JSON_ENCODE_ANY | JSON_INDENT(i % 3) | (i % 2 ? JSON_ENSURE_ASCII : 0));
        mn_load load;
        assert_true(mn_load_begin(&load, NULL));
        const mn_json *ours = mn_json_parse(&load, "a", text, strlen(text), MN_JSON_MACHINE);
        assert_same(ours, document);
        assert_same(mn_json_parse(&load, "a", text, strlen(text), MN_JSON_TYPED), document);
        mn_writer writer = {.pretty_depth = (uint32_t)i % 4};
        mn_write_json(&writer, NULL, ours);
        json_t *written = oracle(writer.text, writer.size, NULL);
        assert_non_null(written);
        assert_same(ours, written);
        json_decref(written);
        mn_writer_release(&writer);
        assert_ok(mn_load_end(&load, NULL, NULL));
        free(text);
        json_decref(document);
    }
}

static void damaged_documents_are_refused_when_jansson_refuses_them(void **state) {
    (void)state;
    static const char marks[] = "{}[]:,\"\\ -+.e0123tfn/\n";
    mn_random random = mn_random_seed(2, 0);
    int refused = 0;
    for (int i = 0; i < 10000; i++) {
        json_t *document = random_value(&random, 2);
        char *text = json_dumps(document, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
        size_t size = strlen(text), at = mn_random_below(&random, (uint32_t)size);
        text[at] = marks[mn_random_below(&random, sizeof marks - 1)];
        json_error_t error;
        json_t *theirs = oracle(text, size, &error);
        mn_load load;
        assert_true(mn_load_begin(&load, NULL));
        const mn_json *ours = mn_json_parse(&load, "a", text, size, MN_JSON_MACHINE);
        /* Mien reads half a surrogate pair, and a zero, as U+FFFD. */
        bool lenient =
            !theirs && (strstr(error.text, "Unicode") || strstr(error.text, "u0000") || strstr(error.text, "NUL"));
        if (theirs) assert_same(ours, theirs);
        if (!theirs && !lenient) assert_null(ours);
        refused += mn_load_end(&load, NULL, NULL) != MIEN_OK;
        json_decref(theirs);
        free(text);
        json_decref(document);
    }
    assert_in_range(refused, 2000, 9000);
}

static void positions_count_characters_and_every_kind_of_line_end(void **state) {
    (void)state;
    static const char text[] = "{\r\n \"ö\": 1, \"b\":\r  [\n\t2]}";
    mn_load load;
    assert_true(mn_load_begin(&load, NULL));
    const mn_json *b = mn_json_get(mn_json_parse(&load, "a", text, sizeof text - 1, MN_JSON_TYPED), "b");
    const int found[] = {b->key_line,     b->key_column,        b->where.line,
                         b->where.column, b->items->where.line, b->items->where.column};
    assert_memory_equal(found, ((const int[]){2, 10, 3, 3, 4, 2}), sizeof found);
    assert_ok(mn_load_end(&load, NULL, NULL));
}

static void positions_on_a_long_line_count_characters_too(void **state) {
    (void)state;
    /* Each item is 20 characters with its comma; the tenth has a letter of two bytes, and a line ends after the 20th.
     */
    char text[1024] = "[";
    size_t size = 1;
    for (int i = 0; i < 40; i++)
        size += (size_t)snprintf(text + size, sizeof text - size, "{\"%sccessor\":123456}%s", i == 9 ? "ä" : "a",
                                 i == 39   ? "]"
                                 : i == 19 ? ",\n"
                                           : ",");
    mn_load load;
    assert_true(mn_load_begin(&load, NULL));
    const mn_json *list = mn_json_parse(&load, "a", text, size, MN_JSON_MACHINE);
    assert_int_equal(mn_json_count(list), 40);
    for (int i = 0; i < 40; i++) {
        const mn_json *member = list->items[i].items;
        int start = i < 20 ? 2 + 20 * i : 1 + 20 * (i - 20);
        assert_int_equal(member->where.line, 1 + i / 20);
        assert_int_equal(member->key_column, start + 1);
        assert_int_equal(member->where.column, start + 12);
        assert_near(member->as.number, 123456, 0);
    }
    assert_ok(mn_load_end(&load, NULL, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(generated_documents_read_and_write_as_jansson_has_them),
                                       cmocka_unit_test(damaged_documents_are_refused_when_jansson_refuses_them),
                                       cmocka_unit_test(positions_count_characters_and_every_kind_of_line_end),
                                       cmocka_unit_test(positions_on_a_long_line_count_characters_too)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
