/* Writes the seeds that are not files of the project, into the current folder: save/, rope_save/, calls/,
 * baked/ and content.dict. */
#include <stdio.h>
#include <string.h>

#include "content/writer.h"
#include "core/format.h"
#include "fuzz.h"
#include "tooling.h"

enum { SAVES_A_SCENE = 16 };

static void write_words(FILE *file, const mn_format *format) {
    if (format->key) (void)fprintf(file, "\"\\\"%s\\\": \"\n", format->key);
    for (const char *const *word = format->keywords; word && *word; word++)
        (void)fprintf(file, "\"\\\"%s\\\"\"\n", *word);
    if (format->kind == MN_FORMAT_USE || format->kind == MN_FORMAT_INCLUDE)
        write_words(file, format->children);
    else
        MN_FORMAT_EACH(child, format) write_words(file, child);
}

static void write_seed(const char *folder, int index, const void *bytes, size_t size) {
    char path[32];
    (void)snprintf(path, sizeof path, "%s/%02d", folder, index);
    FILE *file = fopen(path, "wb");
    FUZZ_REQUIRE(file && fwrite(bytes, 1, size, file) == size && !fclose(file));
}

/* With its check, any change to a save would be refused at once, so all but the first lose theirs. */
static void write_save_seed(const char *folder, int index, char *text) {
    if (index) memcpy(strrchr(text, ','), "}", 2);
    write_seed(folder, index, text, strlen(text));
}

static void write_save(const mien_world *world, int index) {
    char *text;
    FUZZ_REQUIRE(mien_world_save(world, &text, NULL, NULL) == MIEN_OK);
    write_save_seed("save", index, text);
    mien_world_release_save(world, text);
}

static void write_scene_saves(const char *path, int first) {
    mien_load_desc desc = fuzz_desc(NULL, NULL, 0);
    mien_scene *scene;
    mien_error error;
    if (mien_scene_load(path, &desc, NULL, &scene, &error)) fuzz_fail(error.message, error.file, error.line);
    for (int index = 0; index < SAVES_A_SCENE; index++) {
        if (index == SAVES_A_SCENE - 3)
            FUZZ_REQUIRE(!mien_world_shift_origin(mien_scene_world(scene), &(mien_vec3){8, 0, 8}));
        write_save(mien_scene_world(scene), first + index);
        FUZZ_REQUIRE(mien_scene_step(scene, 0.23) == MIEN_OK);
    }
    mien_scene_destroy(scene);
}

static void write_release_1_saves(int first) {
    mien_load_desc desc = fuzz_desc(NULL, NULL, 0);
    for (int index = 0; index < 4; index++) {
        static char text[1 << 14];
        const void *bytes;
        size_t size;
        (void)snprintf(text, sizeof text, "%d.save", index + 1);
        FUZZ_REQUIRE(desc.files.read(NULL, text, &bytes, &size) && size < sizeof text);
        memcpy(text, bytes, size);
        text[size] = 0;
        write_save_seed("save", first + index, text);
    }
}

static void write_rope_saves(void) {
    mien_rope *rope = fuzz_rope_create();
    for (int index = 0; index < 16; index++) {
        char *text;
        if (index % 4 == 1) (void)(index % 8 == 1 ? mien_rope_attach : mien_rope_fire)(rope, index - 14, 6.5);
        FUZZ_REQUIRE(!mien_rope_step(rope, 0.04 * index) && !mien_rope_save(rope, &text, NULL, NULL));
        write_save_seed("rope_save", index, text);
        mien_rope_release_save(rope, text);
    }
    mien_rope_destroy(rope);
}

static void write_sequences(void) {
    for (int index = 0; index < 32; index++) {
        uint8_t bytes[FUZZ_CALLS_BYTES];
        fuzz_calls_seed((uint32_t)index, bytes);
        write_seed("calls", index, bytes, sizeof bytes / 4);
    }
}

static void write_baked(void) {
    static const char *const sources[] = {"figure.json", "guide.json",  "puppet.json", "lively.json",
                                          "nimble.json", "avatar0.vrm", "avatar1.gltf"};
    for (int index = 0; index < 2 * (int)(sizeof sources / sizeof *sources); index++) {
        mien_load_desc desc = fuzz_desc(NULL, NULL, 0);
        desc.pack_clips = index % 2;
        mn_load load;
        mn_writer file = {0};
        if (!mn_load_begin(&load, &desc) || !mn_tool_bake(&load, sources[index / 2], &file))
            fuzz_fail(load.error.message, load.error.file, load.error.line);
        write_seed("baked", index, file.text, file.size);
        mn_writer_release(&file);
        (void)mn_load_end(&load, NULL, NULL);
    }
}

int main(void) {
    FILE *words = fopen("content.dict", "wb");
    FUZZ_REQUIRE(words);
    write_words(words, &mn_format_content);
    FUZZ_REQUIRE(!fclose(words));

    for (int stage = 0; stage < FUZZ_STAGES; stage++)
        write_scene_saves(fuzz_stages[stage].scene, stage * SAVES_A_SCENE);
    write_release_1_saves(FUZZ_STAGES * SAVES_A_SCENE);
    write_rope_saves();
    write_sequences();
    write_baked();
    return 0;
}
