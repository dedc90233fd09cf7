/* Editing content in place, with no window: the text, overrides, undo, the running scene, and saving. */
#include "support.h"

#include <unistd.h>

#include "folder.h"
#include "studio/session/session.h"

#define HAPPY(key) PATH("brain", "feelings", "happy", key)
#define FEELINGS(members) "{'mien': 1, 'brain': {'feelings': " members "}}"

/* In a text, ' stands for " and ` for '. */
static blob typed(const char *text) {
    blob made = blob_copy(text, strlen(text) + 1);
    for (char *at = (char *)made.data; *at; at++) *at = (char)(*at == '\'' ? '"' : *at == '`' ? '\'' : *at);
    made.size--;
    return made;
}

static void expect_bytes(blob before, edit_kind kind, json_path path, const char *value, blob after) {
    mien_error error;
    blob json = typed(value);
    document *file = document_create(in_folder("pet.json"), before, after);
    if (!document_edit(file, kind, path, (char *)json.data, NULL, &error)) fail_msg("%s", error.message);
    if (document_is_edited(file)) fail_msg("got %.*s", (int)file->text.size, (char *)file->text.data);
    document_destroy(file);
    free(json.data);
}

static void expect(const char *before, edit_kind kind, json_path path, const char *value, const char *after) {
    expect_bytes(typed(before), kind, path, value, typed(after));
}

static void only_the_value_changes(void **state) {
    (void)state;
    expect("// é\n{'mien':1, # x\n'Brain':{'FEELINGS':{'happy':{'Rest' : /* a */ '20%'/* b */,},}}}", EDIT_SET,
           HAPPY("rest"), "0.5",
           "// é\n{'mien':1, # x\n'Brain':{'FEELINGS':{'happy':{'Rest' : /* a */ 0.5/* b */,},}}}");
    expect(FEELINGS("{“happy”: {`rate`: −1\xC2\xA0}}"), EDIT_SET, HAPPY("rate"), "2",
           FEELINGS("{“happy”: {`rate`: 2\xC2\xA0}}"));
    expect(FEELINGS("{'happy': {'rest': '0.2”}}"), EDIT_SET, HAPPY("rest"), "1", FEELINGS("{'happy': {'rest': 1}}"));
    expect("{'mien': 1, 'tags': ['a\\'”]', 'b']}", EDIT_SET, PATH("tags", "0"), "'c'",
           "{'mien': 1, 'tags': ['c', 'b']}");
    expect(FEELINGS("{'happy': {'rest': 20%}}"), EDIT_SET, HAPPY("rest"), "0.2", FEELINGS("{'happy': {'rest': 20%}}"));
    expect("{'mien': 1, 'scene': {'gravity': [0.0, /* down */ -9, 1e0]}}", EDIT_SET, PATH("scene", "gravity"),
           "[0, -2, 1]", "{'mien': 1, 'scene': {'gravity': [0.0, /* down */ -2, 1e0]}}");
}

static void a_new_member_is_laid_out_like_its_neighbour(void **state) {
    (void)state;
    expect(FEELINGS("{'Happy': {}}"), EDIT_SET, HAPPY("rest"), "1", FEELINGS("{'Happy': {}, 'happy': {'rest': 1}}"));
    expect(FEELINGS("{'happy': { /* } */ }}"), EDIT_SET, HAPPY("rest"), "1",
           FEELINGS("{'happy': {'rest': 1 /* } */ }}"));
    expect("{\r\n\t'mien': 1 // one\r\n}", EDIT_SET, PATH("scene", "seed"), "3",
           "{\r\n\t'mien': 1, // one\r\n\t'scene': {\r\n\t\t'seed': 3\r\n\t}\r\n}");
    expect("{\r 'mien': 1,\r}", EDIT_SET, PATH("tags", PATH_END), "'a'", "{\r 'mien': 1,\r 'tags': ['a'],\r}");
    expect("{'mien': 1, 'extends': 'mien:brain@2'}", EDIT_SET, PATH("extends", PATH_END), "'mien:pet@1'",
           "{'mien': 1, 'extends': ['mien:brain@2', 'mien:pet@1']}");
}

static void removing_keeps_the_comments_around(void **state) {
    (void)state;
    const json_path happy = PATH("brain", "feelings", "happy");
    expect(FEELINGS("{'happy': {}, 'sad': {}}"), EDIT_REMOVE, happy, "", FEELINGS("{'sad': {}}"));
    expect(FEELINGS("{ 'sad': {}, 'happy': {} }"), EDIT_REMOVE, happy, "", FEELINGS("{ 'sad': {} }"));
    expect(FEELINGS("{\n 'sad': {}, // a\n 'happy': {}\n}"), EDIT_REMOVE, happy, "", FEELINGS("{\n 'sad': {} // a\n}"));
    expect(FEELINGS("{\n 'happy': {}, // a\n 'sad': {}}"), EDIT_REMOVE, happy, "", FEELINGS("{\n // a\n 'sad': {}}"));
    expect(FEELINGS("{'happy': {} /* a */, 'sad': {}}"), EDIT_REMOVE, happy, "", FEELINGS("{/* a */ 'sad': {}}"));
}

/* In the text, @ stands for a character outside the basic plane, and ~ for half of one. */
static blob as_utf16(const char *text, bool big_endian, bool marked) {
    blob narrow = typed(text), wide = {calloc(narrow.size + 1, 4), 0};
    for (size_t i = !marked; i <= narrow.size; i++) {
        unsigned c = i ? narrow.data[i - 1] : 0xFEFF, units[] = {c == '@' || c == '~' ? 0xD83D : c, 0xDE00};
        for (int unit = 0; unit <= (c == '@'); unit++, wide.size += 2) {
            wide.data[wide.size + big_endian] = (uint8_t)units[unit];
            wide.data[wide.size + !big_endian] = (uint8_t)(units[unit] >> 8);
        }
    }
    free(narrow.data);
    return wide;
}

static void the_encoding_stays(void **state) {
    (void)state;
    const json_path tag = PATH("tags", "0");
    expect("\xEF\xBB\xBF{'mien': 1, 'tags': ['a']}", EDIT_SET, tag, "'é'", "\xEF\xBB\xBF{'mien': 1, 'tags': ['é']}");
    expect("/* \xE9\x81 */{'mien': 1, 'tags': [\x93z\x94]}", EDIT_SET, tag, "'é'",
           "/* \xE9\x81 */{'mien': 1, 'tags': ['\\u00e9']}");
    for (int way = 0; way < 4; way++)
        expect_bytes(as_utf16("/* \xE9@~ */\r\n{'mien': 1, 'tags': ['a']} //", way & 1, way & 2), EDIT_SET, tag, "'😀'",
                     as_utf16("/* \xE9@~ */\r\n{'mien': 1, 'tags': ['\\ud83d\\ude00']} //", way & 1, way & 2));
}

#define CHILD(members) "{'mien': 1, 'extends': 'base/a.json'" members "}"

static void what_is_inherited_gets_an_override(void **state) {
    (void)state;
    assert_int_equal(mkdir(in_folder("base"), 0700), 0);
    put_file("base/a.json", "{'mien': 1, 'tags': ['a', 'b'], 'brain': {'feelings': {'happy': {'rest': 0.2}}},"
                            "'scene': {'timeline': [{'at': 1, 'swap': {'mind': 'b.json'}}]}}");
    expect(CHILD(""), EDIT_SET, HAPPY("rest"), "0.2", CHILD(""));
    expect(CHILD(""), EDIT_SET, HAPPY("rest"), "1", CHILD(", 'brain': {'feelings': {'happy': {'rest': 1}}}"));
    expect(CHILD(""), EDIT_SET, PATH("tags", "1"), "'c'", CHILD(", 'tags': ['a', 'c']"));
    expect(CHILD(""), EDIT_REMOVE, PATH("tags", "0"), "", CHILD(", 'tags': ['b']"));
    expect(CHILD(", 'tags': ['z']"), EDIT_REMOVE, PATH("tags"), "", CHILD(", 'tags': null"));
    expect(CHILD(", 'tags': ['z']"), EDIT_REVERT, PATH("tags"), "", CHILD(""));
    expect(CHILD(", 'brain': null"), EDIT_SET, PATH("brain", "feelings"), "{}",
           CHILD(", 'brain': {'$replace': true, 'feelings': {}}"));
    expect(CHILD(""), EDIT_SET, PATH("scene", "timeline", "0", "at"), "2",
           CHILD(", 'scene': {'timeline': [{'at': 2, 'swap': {'mind': 'base/b.json'}}]}"));
}

#define PET(jaw) \
    "{'mien': 1, 'extends': 'mien:brain@1', 'mixers': {'face': {'channels': {'jaw': {'rest': " jaw "}}}}} // kept"

static session *open_pet(void) {
    put_file("pet.json", PET("0"));
    put_file("den.json", "{'mien': 1, 'scene': {'actors': {'pet': {'character': 'pet.json', 'crowd': {'count': 2}}}}}");
    session *play = session_open(in_folder("den.json"), NULL);
    assert_non_null(play);
    return play;
}

static bool set_jaw(session *play, const char *value, uint64_t gesture) {
    desk_ask(&play->files, session_character(play, 1), EDIT_SET, PATH("mixers", "face", "channels", "jaw", "rest"),
             value);
    return session_apply(play, gesture, NULL);
}

static float jaw(session *play) {
    session_step(play);
    return mien_actor_signal(mien_scene_world(play->scene), mien_scene_actor(play->scene, 0), mien_name_of("face.jaw"));
}

static void expect_file(const char *name, const char *text) {
    blob found = blob_read(in_folder(name)), wanted = typed(text);
    assert_true(blob_same(found, wanted));
    free(found.data);
    free(wanted.data);
}

static void edits_show_at_once_and_a_drag_is_one_step_of_undo(void **state) {
    (void)state;
    session *play = open_pet();
    assert_true(set_jaw(play, "0.1", 1) && set_jaw(play, "0.2", 1) && set_jaw(play, "0.7", 2));
    assert_near(jaw(play), 0.7, 1e-6);
    assert_false(session_watch(play));
    expect_file("pet.json", PET("0"));
    assert_true(session_undo(play, false));
    assert_near(jaw(play), 0.2, 1e-6);
    assert_true(session_undo(play, false));
    assert_near(jaw(play), 0, 0);
    assert_false(desk_is_edited(&play->files) || session_undo(play, false));
    assert_true(session_undo(play, true) && session_seek(play, 0, NULL));
    assert_near(jaw(play), 0.2, 1e-6);
    assert_true(set_jaw(play, "0.3", 3));
    assert_false(session_undo(play, true));
    assert_true(desk_save(&play->files, NULL));
    expect_file("pet.json", PET("0.3"));
    session_close(play);
}

static void an_edit_that_would_not_load_is_not_made(void **state) {
    (void)state;
    session *play = open_pet();
    mien_error error;
    document *pet = session_character(play, 0);
    desk_ask(&play->files, pet, EDIT_SET, HAPPY("rest"), "0.5");
    desk_ask(&play->files, pet, EDIT_SET, PATH("brain", "reactions", "odd", "pool"), "\"musles\"");
    assert_false(session_apply(play, 0, &error));
    assert_contains(error.message, "muscles");
    assert_false(set_jaw(play, "\"wide\"", 0) || desk_is_edited(&play->files) || session_undo(play, false));
    assert_ok(play->broken.code);
    session_close(play);
}

static void a_file_that_changed_on_disk_is_not_overwritten_unasked(void **state) {
    (void)state;
    session *play = open_pet();
    assert_true(set_jaw(play, "0.1", 0));
    put_file("pet.json", PET("0.9"));
    assert_false(session_watch(play) || desk_save(&play->files, NULL));
    expect_file("pet.json", PET("0.9"));
    desk_resolve(&play->files, desk_conflict(&play->files), false);
    assert_true(session_watch(play));
    assert_near(jaw(play), 0.9, 1e-6);
    assert_true(session_undo(play, false));
    put_file("pet.json", PET("0.8"));
    desk_resolve(&play->files, desk_conflict(&play->files), true);
    assert_true(desk_save(&play->files, NULL));
    expect_file("pet.json", PET("0.1"));
    put_file("pet.json", PET("0.6"));
    assert_true(session_watch(play));
    assert_false(desk_is_edited(&play->files) || session_undo(play, false));
    session_close(play);
}

static void if_one_file_cannot_be_saved_none_is(void **state) {
    (void)state;
    put_file("pet.json", PET("0"));
    session *play = session_open(in_folder("pet.json"), NULL);
    assert_true(set_jaw(play, "0.1", 0));
    assert_false(session_begin_file(play, in_folder("pet.json"), NULL));
    assert_int_equal(mkdir(in_folder("gone"), 0700), 0);
    assert_true(session_begin_file(play, in_folder("gone/den.json"), NULL));
    assert_near(jaw(play), 0.1, 1e-6);
    assert_int_equal(rmdir(in_folder("gone")), 0);
    assert_false(desk_save(&play->files, NULL));
    expect_file("pet.json", PET("0"));
    assert_int_equal(mkdir(in_folder("gone"), 0700), 0);
    assert_true(desk_save(&play->files, NULL));
    expect_file("pet.json", PET("0.1"));
    session_close(play);
    play = session_open(in_folder("gone/den.json"), NULL);
    assert_near(jaw(play), 0.1, 1e-6);
    session_close(play);
}

static void a_need_is_charted_and_a_change_cuts_its_future(void **state) {
    (void)state;
    put_file("pet.json", FEELINGS("{'hungry': {'rate': 0.1}}"));
    session *play = session_open(in_folder("pet.json"), NULL);
    assert_true(session_seek(play, 120, NULL) && session_seek(play, 60, NULL));
    const session_series *hungry = play->charts[0].items;
    assert_near(((float *)hungry->samples.items)[120 / SESSION_CHART_STEPS], 0.2, 1e-4);
    assert_true(session_edit(play, 0, NULL, "'set': {'hungry': 0.5}") && session_seek(play, 120, NULL));
    assert_near(((float *)hungry->samples.items)[120 / SESSION_CHART_STEPS], 0.6, 1e-4);
    session_close(play);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, make_folder, remove_folder)

int main(void) {
    const struct CMUnitTest tests[] = {TEST(only_the_value_changes),
                                       TEST(a_new_member_is_laid_out_like_its_neighbour),
                                       TEST(removing_keeps_the_comments_around),
                                       TEST(the_encoding_stays),
                                       TEST(what_is_inherited_gets_an_override),
                                       TEST(edits_show_at_once_and_a_drag_is_one_step_of_undo),
                                       TEST(an_edit_that_would_not_load_is_not_made),
                                       TEST(a_file_that_changed_on_disk_is_not_overwritten_unasked),
                                       TEST(if_one_file_cannot_be_saved_none_is),
                                       TEST(a_need_is_charted_and_a_change_cuts_its_future)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
