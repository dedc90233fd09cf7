/* Writes the seeds that are not files of the project, into the current folder: save/NN, and content.dict. */
#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "fuzz.h"

static void write_words(FILE *file, const mn_format *format) {
    if (format->key) (void)fprintf(file, "\"\\\"%s\\\": \"\n", format->key);
    for (const char *const *word = format->keywords; word && *word; word++)
        (void)fprintf(file, "\"\\\"%s\\\"\"\n", *word);
    if (format->kind == MN_FORMAT_USE || format->kind == MN_FORMAT_INCLUDE)
        write_words(file, format->children);
    else
        MN_FORMAT_EACH(child, format) write_words(file, child);
}

/* With its check, any change to a save would be refused at once, so all but the first lose theirs. */
static void write_save(const mien_world *world, int index) {
    char path[32], *text;
    FUZZ_REQUIRE(mien_world_save(world, &text, NULL, NULL) == MIEN_OK);
    if (index) memcpy(strrchr(text, ','), "}", 2);
    (void)snprintf(path, sizeof path, "save/%02d", index);
    FILE *file = fopen(path, "wb");
    FUZZ_REQUIRE(file && fputs(text, file) >= 0 && !fclose(file));
    mien_world_release_save(world, text);
}

int main(void) {
    FILE *words = fopen("content.dict", "wb");
    FUZZ_REQUIRE(words);
    write_words(words, &mn_format_content);
    FUZZ_REQUIRE(!fclose(words));

    mien_load_desc desc = fuzz_desc(NULL, NULL, 0);
    mien_scene *scene;
    mien_error error;
    if (mien_scene_load("scene.json", &desc, NULL, &scene, &error)) fuzz_fail(error.message, error.file, error.line);
    for (int index = 0; index < 26; index++) {
        write_save(mien_scene_world(scene), index);
        FUZZ_REQUIRE(mien_scene_step(scene, 0.14) == MIEN_OK);
    }
    mien_scene_destroy(scene);
    return 0;
}
