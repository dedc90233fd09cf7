/* Prints a hash of each scene's whole run: every frame's state and events, and a save from half way that is then
 * loaded. For a FILE that follows --bake, it prints those of its baked bytes, with fast clips and with packed.
 * It names its kernel on standard error. Usage: hashes THREADS [SCENE | --bake FILE]... */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "common/host.h"
#include "content/writer.h"
#include "pose/kernel.h"
#include "tooling.h"

/* Steps of one actor for each scene, which keeps a crowd short under an emulator. */
enum { MOST_WORK = 12000 };

static void ignore(void *user, const mien_error *warning) { (void)user, (void)warning; }

static uint64_t hash_frame(uint64_t hash, const mien_world *world) {
    uint32_t count;
    const mien_event *events = mien_world_events(world, &count);
    for (uint32_t i = 0; i < count; i++) {
        double facts[] = {events[i].time, events[i].actor, events[i].kind, events[i].edge, events[i].value};
        hash = mn_hash(hash ^ events[i].name, facts, sizeof facts);
    }
    return mn_hash(hash, &(uint64_t){mien_world_hash(world)}, sizeof hash);
}

static mien_result pass_through_save(mien_world *world, const mien_load_desc *desc, uint64_t *hash, mien_error *error) {
    char *text;
    size_t size;
    mien_result result = mien_world_save(world, &text, &size, error);
    if (result != MIEN_OK) return result;
    *hash = mn_hash(*hash, text, size);
    result = mien_world_load_save(world, text, size, desc, error);
    mien_world_release_save(world, text);
    return result;
}

static mien_result run_scene(const char *path, const mien_world_desc *world_desc, mien_error *error) {
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
    desc.log.warn = ignore;
    desc.keep_meshes = false;
    mien_scene *scene;
    mien_result result = mien_scene_load(path, &desc, world_desc, &scene, error);
    uint64_t hash = 0;
    uint32_t frames = (uint32_t)(mien_scene_duration(scene) * 30);
    uint32_t most = 2 + MOST_WORK / (1 + mien_scene_actor_count(scene));
    if (frames > most) frames = most;
    for (uint32_t frame = 0; frame < frames && result == MIEN_OK; frame++) {
        result = mien_scene_step(scene, frame % 2 ? 1.0 / 60 : 1.0 / 20);
        hash = hash_frame(hash, mien_scene_world(scene));
        if (frame == frames / 2 && !result) result = pass_through_save(mien_scene_world(scene), &desc, &hash, error);
    }
    printf("%016llx %5u frames  %s\n", (unsigned long long)hash, (unsigned)frames, path);
    mien_scene_destroy(scene);
    return result;
}

static mien_result bake_file(const char *path, bool packed, mien_error *error) {
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
    desc.log.warn = ignore;
    desc.pack_clips = packed;
    mn_load load;
    mn_writer file = {0};
    if (mn_load_begin(&load, &desc) && mn_tool_bake(&load, path, &file))
        printf("%016llx %7zu bytes %s  %s\n", (unsigned long long)mn_hash(0, file.text, file.size), file.size,
               packed ? "packed" : "fast", path);
    mn_writer_release(&file);
    return mn_load_end(&load, NULL, error);
}

int main(int count, char **arguments) {
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    mien_error error = {0};
    mien_result result = count > 2 ? MIEN_OK : MIEN_ERROR_ARGUMENT;
#ifndef __wasi__
    host_threads *threads = result ? NULL : host_threads_create((uint32_t)strtoul(arguments[1], NULL, 10), &desc);
    if (!threads) return 2;
#endif
    (void)fprintf(stderr, "kernel: %s\n", mn_kernel_best()->name);
    for (int i = 2; i < count && result == MIEN_OK; i++) {
        bool bakes = i + 1 < count && !strcmp(arguments[i], "--bake");
        result = bakes ? bake_file(arguments[++i], false, &error) : run_scene(arguments[i], &desc, &error);
        if (bakes && result == MIEN_OK) result = bake_file(arguments[i], true, &error);
    }
    if (result != MIEN_OK) (void)fprintf(stderr, "%s: %s: %s\n", error.file, mien_result_text(result), error.message);
#ifndef __wasi__
    host_threads_destroy(threads);
#endif
    return result != MIEN_OK;
}
