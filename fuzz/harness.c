#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "base/text.h"
#include "content/file.h"
#include "fuzz.h"
#include "support/finite.h"

typedef struct held_file {
    const char *name;
    mn_bytes bytes;
} held_file;

/* The first is the input. */
static held_file held[64];
static size_t held_count;

void fuzz_fail(const char *what, const char *file, int line) {
    (void)fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, what);
    abort();
}

void fuzz_require_printable(const char *text, size_t room) {
    const char *end = memchr(text, 0, room);
    FUZZ_REQUIRE(end);
    for (size_t length; text < end; text += length) {
        uint32_t code;
        length = mn_utf8_read(text, end, &code);
        FUZZ_REQUIRE(length && code >= 0x20 && (code < 0x7F || code > 0x9F));
    }
}

static void check_message(void *user, const mien_error *error) {
    (void)user;
    FUZZ_REQUIRE(*error->message);
    fuzz_require_printable(error->message, sizeof error->message);
    fuzz_require_printable(error->file, sizeof error->file);
}

bool fuzz_succeeded(mien_result result, const mien_error *error) {
    if (result == MIEN_OK) return true;
    FUZZ_REQUIRE(error->code == result);
    check_message(NULL, error);
    if (getenv("FUZZ_VERBOSE")) (void)fprintf(stderr, "%s:%d: %s\n", error->file, error->line, error->message);
    return false;
}

static void hold_folder(const char *path) {
    static mn_load load;
    glob_t found;
    FUZZ_REQUIRE(held_count > 1 || mn_load_begin(&load, NULL));
    FUZZ_REQUIRE(!glob(mn_keep_format(&load, "%s/*", path), 0, NULL, &found));
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FUZZ_REQUIRE(held_count < MN_COUNT(held));
        held_file *file = &held[held_count++];
        file->name = mn_keep_text(&load, found.gl_pathv[i] + strlen(path) + 1);
        FUZZ_REQUIRE(mn_file_try(&load, mn_keep_text(&load, found.gl_pathv[i]), MN_FILE_MODEL, &file->bytes));
    }
    globfree(&found);
}

static bool read_held(void *user, const char *path, const void **bytes, size_t *size) {
    (void)user;
    if (strrchr(path, '/')) path = strrchr(path, '/') + 1;
    for (size_t i = 0; i < held_count; i++) {
        if (!held[i].name || strcmp(held[i].name, path)) continue;
        *bytes = held[i].bytes.data;
        *size = held[i].bytes.size;
        return true;
    }
    return false;
}

/* A decoder whose numbers are the bytes that it is given, in a circle. */
static bool decode_draco(void *user, const void *bytes, size_t size, uint32_t *indices, uint32_t index_count,
                         const mien_draco_attribute *attributes, uint32_t attribute_count, uint32_t vertex_count) {
    (void)user;
    const uint8_t *data = bytes;
    for (size_t i = 0; size && i < index_count; i++) indices[i] = data[i % size];
    for (const mien_draco_attribute *each = attributes; size && each < attributes + attribute_count; each++)
        for (size_t i = 0; i < (size_t)vertex_count * each->width; i++) each->values[i] = data[i % size];
    return size > 0;
}

mien_load_desc fuzz_desc(const char *name, const uint8_t *bytes, size_t size) {
    if (!held_count) {
        held_count = 1;
        hold_folder(PROJECT_FOLDER "/tests/compat/v1");
        hold_folder(PROJECT_FOLDER "/fuzz/scenes");
    }
    held[0] = (held_file){name, {bytes, size}};
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
    desc.files.read = read_held;
    desc.log.warn = check_message;
    desc.draco.decode = decode_draco;
    desc.max_memory_bytes = 16U << 20;
    return desc;
}

uint32_t fuzz_choice(const uint8_t *bytes, size_t size) { return (uint32_t)(mn_hash(0, bytes, size) >> 32); }

fuzz_kept fuzz_keep(mien_scene *scene) {
    const mien_world *world = mien_scene_world(scene);
    size_t size = mien_world_snapshot_size(world);
    fuzz_kept kept = {scene, malloc(size), size, mien_world_hash(world)};
    FUZZ_REQUIRE(mien_world_snapshot(world, kept.snapshot, size) == MIEN_OK);
    return kept;
}

mien_scene *fuzz_rewind(const fuzz_kept *kept) {
    mien_world *world = mien_scene_world(kept->scene);
    FUZZ_REQUIRE(mien_world_restore(world, kept->snapshot, kept->size, NULL) == MIEN_OK);
    FUZZ_REQUIRE(mien_world_hash(world) == kept->hash);
    return kept->scene;
}

void fuzz_discard(fuzz_kept *kept) {
    mien_scene_destroy(kept->scene);
    free(kept->snapshot);
    *kept = (fuzz_kept){0};
}

mien_scene *fuzz_rewound(const char *path) {
    static const char *paths[16];
    static fuzz_kept scenes[MN_COUNT(paths)];
    size_t i = 0;
    while (paths[i] && strcmp(paths[i], path)) i++;
    if (!paths[i]) {
        held_file input = held[0];
        mien_load_desc desc = fuzz_desc(NULL, NULL, 0);
        mien_scene *scene;
        FUZZ_REQUIRE(mien_scene_load(path, &desc, NULL, &scene, NULL) == MIEN_OK);
        held[0] = input;
        paths[i] = path;
        scenes[i] = fuzz_keep(scene);
    }
    return fuzz_rewind(&scenes[i]);
}

static void require_finite(const mien_world *world) {
    const char *fault = world_not_finite(world);
    if (fault) fuzz_fail(fault, __FILE__, __LINE__);
}

static void step_soundly(mien_world *world, double seconds) {
    FUZZ_REQUIRE(mien_world_step(world, seconds) == MIEN_OK);
    require_finite(world);
}

mien_name fuzz_name(const mien_character *character, mien_list list, uint32_t choice) {
    uint32_t count = mien_character_count(character, list);
    return count ? mien_name_of(mien_character_name(character, list, choice % count)) : MIEN_NO_NAME;
}

static void exercise_mind(mien_world *world, mien_actor actor, uint32_t choice) {
    const mien_character *mind = mien_actor_mind(world, actor);
    (void)mien_actor_set_feeling(world, actor, fuzz_name(mind, MIEN_LIST_FEELINGS, choice), 0.9f);
    (void)mien_actor_stimulate(world, actor, fuzz_name(mind, MIEN_LIST_STIMULI, choice), 1);
    (void)mien_actor_hold_signal(world, actor, fuzz_name(mind, MIEN_LIST_CHANNELS, choice), 1);
    (void)mien_actor_look(world, actor, &(mien_vec3){1, 2, 3});
    (void)mien_actor_speak_samples(world, actor, (const float[]){0.5f, -0.5f}, 2);
    if (choice & 16) (void)mien_actor_settle(world, actor);
    (void)mien_actor_touch(world, actor, fuzz_name(mind, MIEN_LIST_STIMULI, choice), 1, &(mien_vec3){0, 1, 0.2f},
                           actor);
}

static void exercise_body(mien_world *world, mien_actor actor, uint32_t choice) {
    const mien_character *body = mien_actor_body(world, actor);
    mien_play_desc play;
    mien_play_desc_init(&play, sizeof play);
    play.layer = fuzz_name(body, MIEN_LIST_LAYERS, choice >> 8);
    (void)(choice & 32 ? mien_actor_once : mien_actor_play)(world, actor, fuzz_name(body, MIEN_LIST_CLIPS, choice),
                                                            &play);
    (void)mien_actor_warp(world, actor, play.layer, &(mien_place){{0.2f, 0, 1.2f}, 0.3f}, NULL);
    (void)mien_actor_set_animator_target(world, actor, fuzz_name(body, MIEN_LIST_ANIMATORS, choice),
                                         &(mien_vec3){0.3f, 1, 0.4f});
    (void)mien_actor_set_parameter(world, actor, fuzz_name(body, MIEN_LIST_PARAMETERS, choice), 1);
    (void)mien_actor_gesture(world, actor, fuzz_name(body, MIEN_LIST_GESTURES, choice), &(mien_vec3){1, 1, 1});
    (void)mien_actor_set_expression(world, actor, fuzz_name(body, MIEN_LIST_EXPRESSIONS, choice), 0.7f);
    if (choice & 128) (void)mien_actor_jump(world, actor, 0);
    if (choice & 256)
        (void)mien_actor_set_detail(world, actor, (mien_detail)((choice >> 9) % 4), choice & 8 ? 0.1f : 0);
    float shapes[MIEN_TRACKED_SHAPES] = {0};
    shapes[choice % MIEN_TRACKED_SHAPES] = 1;
    if (choice & 4096)
        (void)mien_actor_track_face(world, actor, shapes, MIEN_TRACKED_SHAPES, &(mien_quat){0, 0.6f, 0, 0.8f});
}

void fuzz_exercise(mien_world *world, mien_actor actor, uint32_t choice) {
    require_finite(world);
    exercise_mind(world, actor, choice);
    (void)mien_actor_set_velocity(world, actor, &(mien_vec3){1, 0, 1});
    step_soundly(world, 0.3);
    exercise_body(world, actor, choice);
    step_soundly(world, 1.0 / 60);
    step_soundly(world, choice & 0x6000 ? 0.2 : 0.7);
    fuzz_read_outputs(world, actor, choice);
    /* A ragdoll costs as much as all the rest. */
    if (choice & 0x30000) return;
    (void)mien_actor_fall(world, actor, NULL);
    step_soundly(world, 0.05);
    (void)(choice & 0x8000 ? mien_actor_get_up : mien_actor_recover)(world, actor, 0.02f);
    step_soundly(world, 0.03);
}

void fuzz_play(mien_scene *scene, double seconds) {
    static const double steps[] = {1.0 / 60, 0.25, 0, 0.1, 0.6};
    mien_world *world = mien_scene_world(scene);
    require_finite(world);
    for (size_t i = 0; seconds > 0; i++) {
        seconds -= steps[i % MN_COUNT(steps)];
        FUZZ_REQUIRE(mien_scene_step(scene, steps[i % MN_COUNT(steps)]) == MIEN_OK);
        require_finite(world);
    }
}

void fuzz_round_trip(mien_world *world) {
    size_t size = mien_world_snapshot_size(world);
    void *snapshot = malloc(size);
    FUZZ_REQUIRE(mien_world_snapshot(world, snapshot, size) == MIEN_OK);
    char *text;
    size_t length;
    mien_error error;
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
    desc.log.warn = check_message;
    if (mien_world_save(world, &text, &length, &error) || mien_world_load_save(world, text, length, &desc, &error))
        fuzz_fail(error.message, __FILE__, __LINE__);
    mien_world_release_save(world, text);
    step_soundly(world, 0.02);
    FUZZ_REQUIRE(mien_world_restore(world, snapshot, size, NULL) == MIEN_OK);
    free(snapshot);
}
