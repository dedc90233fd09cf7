/* Content files as people type them, and inheritance. */
#include "support.h"

#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "content/content.h"
#include "content/writer.h"

/* One section of a file once it is merged, as compact JSON with ' for ". */
static const char *merged(const char *path, const char *section) {
    static char text[1024];
    mien_load_desc desc = test_desc();
    mn_load load;
    assert_true(mn_load_begin(&load, &desc));
    const mn_json *content = mn_content_read(&load, path, mn_in_file(NULL));
    if (!content) fail_msg("%s:%d: %s", load.error.file, load.error.line, load.error.message);
    mn_writer writer = {0};
    mn_write_json(&writer, NULL, mn_json_get(content, section));
    (void)snprintf(text, sizeof text, "%s", writer.text);
    for (char *quote = text; (quote = strchr(quote, '"'));) *quote = '\'';
    mn_writer_release(&writer);
    assert_ok(mn_load_end(&load, NULL, NULL));
    return text;
}

static void every_typed_form_gives_the_clean_result(void **state) {
    (void)state;
    static const char *const forms[] = {
        "{'mien': 1, 'scene': {'duration': 0.25, 'gravity': [0, -1, 0]}}",
        "\xEF\xBB\xBF// a\r\n{'mien': 1, /* b */ 'scene': {'duration': 0.25, 'gravity': [0, -1, 0,],},} # c",
        "{'Mien': '1', 'SCENE': {'Duration': '25%', 'gravity': ['0', ' -1 ', 0]}}",
        "{“mien”:\xC2\xA0 1, “scene”: {'duration”: 25%, ‘gravity’: [0, −1, 0]}}",
        "{\x93mien\x94: 1, 'scene': {'duration': .25, 'gravity': [+0, -1., 0e3]}}",
        "{'$schema': 'x', 'mien': 1, 'scene': {'extras': [{}], 'duration': 0.25, 'gravity': [0, -1, 0]}}"};
    for (size_t i = 0; i < MN_COUNT(forms); i++) {
        test_file("a.json", forms[i]);
        assert_string_equal(merged("a.json", "scene"), "{'duration':0.25,'gravity':[0,-1,0]}");
    }
}

static void utf16_reads_in_either_order_with_or_without_a_mark(void **state) {
    (void)state;
    static const uint16_t text[] = u"\uFEFF{\"mien\": 1, \"body\": {\"model\": \"ö🐾.glb\"}}";
    for (size_t form = 0; form < 4; form++) {
        uint8_t bytes[sizeof text];
        size_t size = 0;
        for (size_t i = form / 2; text[i]; i++, size += 2) {
            bytes[size + form % 2] = (uint8_t)text[i];
            bytes[size + 1 - form % 2] = (uint8_t)(text[i] >> 8);
        }
        test_file_bytes("a.json", bytes, size);
        assert_string_equal(merged("a.json", "body"), "{'model':'ö🐾.glb'}");
    }
}

static void a_backslash_in_a_path_is_a_slash_whatever_follows_it(void **state) {
    (void)state;
    test_file("pets/a.json", "{'mien': 1, 'body': {'model': '..\\models\\robots\\new\\users\\\\tin.glb'}}");
    assert_string_equal(merged("pets/a.json", "body"), "{'model':'models/robots/new/users/tin.glb'}");
}

static void parents_apply_left_to_right_and_an_ancestor_once(void **state) {
    (void)state;
    test_file("k/base.json", "{'mien': 1, 'scene': {'duration': 1, 'seed': 1, 'gravity': [1, 1, 1]}}");
    test_file("k/left.json", "{'mien': 1, 'extends': 'base.json', 'scene': {'duration': 2, 'seed': 2}}");
    test_file("right.json", "{'mien': 1, 'extends': './k/../k/base.json', 'scene': {'seed': 3}}");
    test_file("a.json", "{'mien': 1, 'extends': ['k/left.json', 'right.json'], 'scene': {'gravity': [0, 0, 0]}}");
    assert_string_equal(merged("a.json", "scene"), "{'duration':2,'seed':3,'gravity':[0,0,0]}");
}

static void a_child_removes_replaces_and_reorders(void **state) {
    (void)state;
    test_file("base.json", "{'mien': 1, 'scene': {'actors': {'a': {'yaw': 1}, 'b': {'yaw': 2}, 'c': {'yaw': 3}}}}");
    test_file(
        "a.json",
        "{'mien': 1, 'extends': 'base.json', 'scene': {'actors': {"
        "'d': {'$before': 'b', 'yaw': null}, 'a': null, 'c': {'$replace': true, 'scale': 2}, 'b': {'scale': 5}}}}");
    assert_string_equal(merged("a.json", "scene"), "{'actors':{'d':{},'b':{'yaw':2,'scale':5},'c':{'scale':2}}}");
}

static void each_mistake_is_named_where_it_stands(void **state) {
    (void)state;
    static const char *const rows[][2] = {
        {"{'mien': 1,\n 'sceen': {}}", "test.json:2:2: unknown key \"sceen\"; did you mean \"scene\"?"},
        {"{'mien': 1, 'scene': {'duration': 0,5}}", ":1:35: 0,5 has a decimal comma"},
        {"{'mien': 1, 'scene': {'duration': '0,5'}}", "\"0,5\" has a decimal comma"},
        {"{'mien': 1, 'scene': {'gravity': [0, -9,81, 0]}}", "-9,81 has a decimal comma"},
        {"{'mien': 1, 'scene': {'duration': -3}}", "-3 is out of range"},
        {"{'mien': 1, 'scene': {'duration': 'long'}}", "needs a number, not \"long\""},
        {"{'mien': 1, 'scene': {'seed': 1,\n 'SEED': 2}}", ":2:2: \"seed\" is given twice"},
        {"{'mien': 1, 'scene': {'actors': {'a': {'$before': 'z'}}}}", "unknown sibling \"z\""},
        {"{'mien': 1, 'scene': {'seed': 1 'duration': 2}}", ":1:33: expected ',' or '}'"},
        {"{'mien': 2, 'novelty': 1}", "needs a newer Mien"},
        {"{'scene': {}}", "\"mien\": 1"},
        {"{'mien': 1, 'extends': 'nowhere.json'}", "test.json:1:24: cannot read \"nowhere.json\""},
        {"{'mien': 1, 'extends': 'mien:brian@1'}", "did you mean \"mien:brain@1\""},
        {"{'mien': 1, 'extends': 'loop.json'}", "test.json -> loop.json -> test.json"},
        {"{'mien': 1, '\\u001b[2J': 1}", "\"?[2J\""},
        {"", "the file ends"}};
    test_file("loop.json", "{'mien': 1, 'extends': 'test.json'}");
    for (size_t i = 0; i < MN_COUNT(rows); i++) assert_contains(test_refusal(rows[i][0]), rows[i][1]);
}

static void a_chain_of_parents_has_a_limit(void **state) {
    (void)state;
    char name[32], text[64];
    for (int i = 0; i < 64; i++) {
        (void)snprintf(name, sizeof name, "%d.json", i);
        (void)snprintf(text, sizeof text, "{'mien': 1, 'extends': '%d.json'}", i + 1);
        test_file(name, text);
    }
    test_file("64.json", "{'mien': 1, 'scene': {'seed': 64}}");
    assert_string_equal(merged("0.json", "scene"), "{'seed':64}");
    assert_contains(test_refusal("{'mien': 1, 'extends': '0.json'}"), "max_extends_depth, 64");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_typed_form_gives_the_clean_result),
                                       cmocka_unit_test(utf16_reads_in_either_order_with_or_without_a_mark),
                                       cmocka_unit_test(a_backslash_in_a_path_is_a_slash_whatever_follows_it),
                                       cmocka_unit_test(parents_apply_left_to_right_and_an_ancestor_once),
                                       cmocka_unit_test(a_child_removes_replaces_and_reorders),
                                       cmocka_unit_test(each_mistake_is_named_where_it_stands),
                                       cmocka_unit_test(a_chain_of_parents_has_a_limit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
