/* The gathered format table is sound, and gives readers its defaults. */
#include "support.h"

#include <string.h>

#include "content/content.h"
#include "core/feature.h"
#include "core/format.h"
#include "rope/format.h"

/* Writes a default as a file would give it. */
static void write_default(mn_writer *writer, const mn_format *field) {
    if (field->default_word) mn_write_string(writer, NULL, field->default_word);
    if (field->kind == MN_FORMAT_LIST) mn_write_array(writer, NULL);
    for (int i = 0; i < field->default_count; i++) {
        if (field->kind == MN_FORMAT_BOOL)
            mn_write_bool(writer, NULL, field->default_numbers[i] != 0);
        else
            mn_write_number(writer, NULL, field->default_numbers[i]);
    }
    if (field->kind == MN_FORMAT_LIST) mn_write_end(writer);
}

static void assert_default_is_accepted(const mn_format *field) {
    mn_load load;
    mn_writer writer = {0};
    assert_true(mn_load_begin(&load, NULL));
    write_default(&writer, field);
    mn_json *value = mn_json_parse(&load, "default", writer.text, writer.size, MN_JSON_TYPED);
    if (!value || !mn_format_normalize(&load, field, value)) fail_msg("%s: %s", field->key, load.error.message);
    if (field->doc && strstr(field->doc, "Default")) fail_msg("%s has its default in prose too", field->key);
    mn_writer_release(&writer);
    assert_ok(mn_load_end(&load, NULL, NULL));
}

/* Checks all that is below `format`, whose keys belong to `object`. Returns how many defaults it met. */
static int check_table(const mn_format *object, const mn_format *format, int depth) {
    enum { DEEPEST = 16 }; /* A table may use itself. */
    if (depth == DEEPEST) return 0;
    if (format->kind == MN_FORMAT_INCLUDE) return check_table(object, format->children, depth);
    if (format->kind == MN_FORMAT_USE) return check_table(format->children, format->children, depth + 1);
    int defaults = 0;
    MN_FORMAT_EACH(child, format) {
        if (child->key && mn_format_find(object, child->key) != child) fail_msg("%s is declared twice", child->key);
        if (child->default_word || child->default_count) {
            assert_default_is_accepted(child);
            defaults++;
        }
        defaults += check_table(child->kind == MN_FORMAT_INCLUDE ? object : child, child, depth + 1);
    }
    return defaults;
}

static void no_key_is_declared_twice_and_every_default_is_a_value_that_a_file_could_give(void **state) {
    (void)state;
    assert_true(check_table(&mn_format_content, &mn_format_content, 0) > 100);
}

#define DECLARE_KEYS(id, folder, ...) extern const mn_feature_keys mn_keys_##folder;
MN_FEATURES(DECLARE_KEYS)
#define KEYS(id, folder, ...) &mn_keys_##folder,

static void a_feature_declares_the_keys_of_its_own_verbs(void **state) {
    (void)state;
    static const mn_feature_keys *const keys[] = {MN_FEATURES(KEYS)};
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        for (const mn_verb *verb = mn_features[feature]->verbs; verb && verb->key; verb++)
            if (!mn_format_find(&keys[feature]->verbs, verb->key))
                fail_msg("%s lacks the key of its verb %s", mn_features[feature]->name, verb->key);
}

/* clang-format off */
static const mn_format lamps = MN_KEYS(
    MN_INTEGER("mien", NULL, 1, 1),
    MN_PATH("extends", NULL),
    MN_MAP("lamps", NULL, MN_OBJECT(NULL, NULL,
        MN_NUMBER_OR("watts", 40, NULL, 0, 100),
        MN_BOOL_OR("lit", true, NULL),
        MN_VEC3_OR("at", (1, 2, 3), NULL),
        MN_KEYWORD_OR("shade", "paper", NULL, "none", "paper", "glass"),
        MN_OBJECT("flicker", NULL, MN_INTEGER_OR("times", 7, NULL, 0, 9)))));
/* clang-format on */

static mn_json read_lamps(mn_load *load, const char *path) {
    mien_load_desc desc = test_desc();
    mn_bytes bytes = {0};
    assert_true(mn_load_begin(load, &desc) && mn_file_read(load, path, MN_FILE_CONTENT, mn_in_file(NULL), &bytes));
    const mn_json *content = mn_content_merge(load, &lamps, path, bytes, NULL);
    assert_non_null(content);
    return mn_field_object(content, "lamps");
}

static void a_default_never_hides_what_a_parent_gave_and_a_null_brings_it_back(void **state) {
    (void)state;
    test_file("parent.json", "{'mien': 1, 'lamps': {'desk': {'watts': 60, 'lit': false, 'shade': 'Glass'}}}");
    test_file("child.json", "{'mien': 1, 'extends': 'parent.json', 'lamps': {'desk': {'lit': null, 'at': [4, 5, 6]}}}");
    mn_load load;
    const mn_json all = read_lamps(&load, "child.json"), desk = mn_field_object(&all, "desk");
    assert_int_equal(mn_field_int(&desk, "watts"), 60);
    assert_int_equal(mn_field_keyword(&desk, "shade"), 2);
    assert_true(mn_field_vec3(&desk, "at").z == 6);
    assert_true(mn_field_bool(&desk, "lit"));
    assert_null(mn_json_get(&desk, "lit"));
    assert_ok(mn_load_end(&load, NULL, NULL));
}

static void missing_objects_give_their_defaults_in_small_maps_and_in_indexed_ones(void **state) {
    (void)state;
    test_file("none.json", "{'mien': 1}");
    test_file("many.json", "{'mien': 1, 'lamps': {'a': {}, 'b': {}, 'c': {}, 'd': {}, 'e': {}, 'f': {}, 'g': {}, "
                           "'h': {}, 'i': {}, 'j': {}, 'k': {}, 'l': {}, 'm': {}, 'n': {}, 'hall': null}}");
    for (int many = 0; many < 2; many++) {
        mn_load load;
        const mn_json all = read_lamps(&load, many ? "many.json" : "none.json"), hall = mn_field_object(&all, "hall");
        const mn_json flicker = mn_field_object(&hall, "flicker");
        assert_true(mn_field_number(&hall, "watts") == 40 && mn_field_item(&hall, "at", 1) == 2);
        assert_string_equal(mn_field_string(&hall, "shade"), "paper");
        assert_int_equal(mn_field_keyword(&hall, "shade"), 1);
        assert_int_equal(mn_field_int(&flicker, "times"), 7);
        assert_ok(mn_load_end(&load, NULL, NULL));
    }
}

/* The manual says so of all but "damping". */
static void a_scripted_rope_has_the_defaults_of_the_desc(void **state) {
    (void)state;
    const mn_json rope = mn_format_defaults(&mn_format_rope);
    mien_rope_desc desc;
    mien_rope_desc_init(&desc, sizeof desc);
    assert_true(mn_field_number(&rope, "stiffness") == desc.stiffness && mn_field_number(&rope, "range") == desc.range);
    assert_true(mn_field_number(&rope, "mass") == desc.mass && mn_field_number(&rope, "seed") == (double)desc.seed);
    assert_true(mn_field_item(&rope, "gravity", 0) == desc.gravity.x);
    assert_true(mn_field_item(&rope, "gravity", 1) == desc.gravity.y);
    assert_int_equal(mn_field_bool(&rope, "hook_falls"), desc.hook_falls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_key_is_declared_twice_and_every_default_is_a_value_that_a_file_could_give),
        cmocka_unit_test(a_feature_declares_the_keys_of_its_own_verbs),
        cmocka_unit_test(a_default_never_hides_what_a_parent_gave_and_a_null_brings_it_back),
        cmocka_unit_test(missing_objects_give_their_defaults_in_small_maps_and_in_indexed_ones),
        cmocka_unit_test(a_scripted_rope_has_the_defaults_of_the_desc)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
