#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

enum { MOST_FILES = 256 };

static struct {
    char *path;
    void *bytes;
    size_t size;
} files[MOST_FILES];
static char warnings[16384];

void test_near(double got, double want, double within, const char *file, int line) {
    if (fabs(got - want) <= within) return;
    print_error("got %.9g, want %.9g within %g\n", got, want, within);
    _fail(file, line);
}

void test_vec3(mien_vec3 got, double x, double y, double z, double within, const char *file, int line) {
    if (fabs(got.x - x) <= within && fabs(got.y - y) <= within && fabs(got.z - z) <= within) return;
    print_error("got (%.7g, %.7g, %.7g), want (%.7g, %.7g, %.7g) within %g\n", got.x, got.y, got.z, x, y, z, within);
    _fail(file, line);
}

void test_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part)) return;
    print_error("\"%s\" is not in: %s\n", part, text ? text : "NULL");
    _fail(file, line);
}

static const char *joined_path(const char *folder, const char *relative) {
    static char paths[8][1024];
    static unsigned next;
    char *path = paths[next++ % 8];
    (void)snprintf(path, sizeof *paths, "%s/%s", folder, relative);
    return path;
}

const char *test_path(const char *relative) { return joined_path(PROJECT_FOLDER, relative); }

const char *test_corpus(const char *relative) {
    const char *folder = getenv("MIEN_CORPUS"), *path = joined_path(folder ? folder : CORPUS_FOLDER, relative);
    FILE *file = fopen(path, "rb");
    if (file)
        (void)fclose(file);
    else
        skip();
    return path;
}

static size_t file_slot(const char *path) {
    size_t slot = 0;
    while (slot < MOST_FILES - 1 && files[slot].path && strcmp(files[slot].path, path)) slot++;
    return slot;
}

/* Of the exact size, so that a sanitizer sees any read past the end. */
static void *exact_copy(const void *bytes, size_t size) {
    void *copy = malloc(size ? size : 1);
    if (!copy) abort();
    return memcpy(copy, bytes, size);
}

void test_file_bytes(const char *path, const void *bytes, size_t size) {
    size_t slot = file_slot(path);
    assert_true(slot < MOST_FILES - 1);
    if (!files[slot].path) files[slot].path = strdup(path);
    void *copy = exact_copy(bytes, size);
    free(files[slot].bytes);
    files[slot].bytes = copy;
    files[slot].size = size;
}

void test_file(const char *path, const char *text) {
    test_file_bytes(path, text, strlen(text));
    char *copy = files[file_slot(path)].bytes;
    for (size_t i = 0; text[i]; i++)
        if (text[i] == '\'') copy[i] = '"';
}

static bool read_test_file(void *user, const char *path, const void **bytes, size_t *size) {
    (void)user;
    size_t slot = file_slot(path);
    if (files[slot].path) {
        *size = files[slot].size;
        *bytes = exact_copy(files[slot].bytes, *size);
        return true;
    }
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    long length = fseek(file, 0, SEEK_END) ? -1 : ftell(file);
    void *copy =
        length >= 0 && length < INT32_MAX && !fseek(file, 0, SEEK_SET) ? malloc(length ? (size_t)length : 1) : NULL;
    *size = copy ? fread(copy, 1, (size_t)length, file) : 0;
    *bytes = copy;
    (void)fclose(file);
    return copy != NULL;
}

static void release_test_file(void *user, const void *bytes, size_t size) {
    (void)user, (void)size;
    free((void *)bytes);
}

static void describe(char *text, size_t room, const mien_error *error, const char *ending) {
    (void)snprintf(text, room, "%s:%d:%d: %s%s", error->file, error->line, error->column, error->message, ending);
}

static void gather_warning(void *user, const mien_error *warning) {
    (void)user;
    size_t length = strlen(warnings);
    describe(warnings + length, sizeof warnings - length, warning, "\n");
}

mien_load_desc test_desc(void) {
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
    desc.files = (mien_files){read_test_file, release_test_file, NULL};
    desc.log.warn = gather_warning;
    warnings[0] = 0;
    return desc;
}

const char *test_warnings(void) { return warnings; }

mien_character *test_character(const char *text) {
    test_file("test.json", text);
    mien_load_desc desc = test_desc();
    mien_character *character;
    mien_error error;
    if (mien_character_load("test.json", &desc, &character, &error))
        fail_msg("%s:%d:%d: %s", error.file, error.line, error.column, error.message);
    return character;
}

mien_scene *test_scene(const char *text) {
    test_file("test.json", text);
    mien_load_desc desc = test_desc();
    mien_scene *scene;
    mien_error error;
    if (mien_scene_load("test.json", &desc, NULL, &scene, &error))
        fail_msg("%s:%d:%d: %s", error.file, error.line, error.column, error.message);
    return scene;
}

const char *test_refusal(const char *text) {
    static char said[1200];
    test_file("test.json", text);
    mien_load_desc desc = test_desc();
    mien_scene *scene;
    mien_error error;
    assert_int_not_equal(mien_scene_load("test.json", &desc, NULL, &scene, &error), MIEN_OK);
    describe(said, sizeof said, &error, "");
    return said;
}

test_stage test_stage_open(const char *character_text) {
    test_stage stage = {.character = test_character(character_text)};
    assert_ok(mien_world_create(NULL, &stage.world, NULL));
    assert_ok(mien_actor_create(stage.world, stage.character, NULL, &stage.actor, NULL));
    return stage;
}

void test_stage_close(test_stage *stage) {
    mien_world_destroy(stage->world);
    mien_character_destroy(stage->character);
}

bool test_tick(test_clock *clock) {
    static const double even[] = {1.0 / 30, 1.0 / 60, 1.0 / 144},
                        uneven[] = {0.007, 0.041, 0.016, 0.003, 0.029, 0.055, 0.011};
    double step = clock->rate < 3 ? even[clock->rate] : uneven[(size_t)clock->steps % MN_COUNT(uneven)];
    double left = clock->total - clock->elapsed;
    clock->seconds = left < 1e-10 ? 0 : left < step ? left : step;
    clock->elapsed += clock->seconds;
    clock->steps++;
    return clock->seconds > 0;
}

static void *counted_allocate(void *user, size_t size) {
    test_memory *memory = user;
    if (++memory->calls == memory->fail_at) return NULL;
    memory->live_bytes += size;
    return malloc(size);
}

static void counted_release(void *user, void *bytes, size_t size) {
    ((test_memory *)user)->live_bytes -= size;
    free(bytes);
}

mien_allocator test_allocator(test_memory *memory) {
    return (mien_allocator){counted_allocate, counted_release, memory};
}
