/* mien check: loads files as a game would, and looks for likely mistakes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "cli/check_motion.h"
#include "cli/cli.h"
#include "cli/rope_script.h"
#include "common/host.h"
#include "common/host_scene.h"
#include "content/content.h"
#include "curve/stats.h"
#include "import/model_read.h"
#include "model/model.h"
#include "tooling.h"

enum { REMEMBERED = 4096, MOST_ERRORS = 50 };

typedef struct check_job {
    mn_writer *report;         /* NULL for people. */
    uint64_t said[REMEMBERED]; /* A file that is loaded twice warns twice. */
    mien_error errors[MOST_ERRORS];
    uint32_t warnings, error_count;
} check_job;

static void write_finding(mn_writer *writer, const char *key, const mien_error *finding) {
    mn_write_object(writer, key);
    mn_write_string(writer, "file", finding->file);
    mn_write_number(writer, "line", finding->line);
    mn_write_number(writer, "column", finding->column);
    mn_write_string(writer, "message", finding->message);
    mn_write_end(writer);
}

static void hear_warning(void *user, const mien_error *warning) {
    check_job *job = user;
    uint64_t hash =
        mn_hash(mien_name_of(warning->file) + (uint64_t)warning->line, warning->message, strlen(warning->message));
    for (uint64_t slot = hash, tries = 0; tries < 8; slot++, tries++) {
        uint64_t *said = &job->said[slot % REMEMBERED];
        if (*said == hash) return;
        if (*said) continue;
        *said = hash;
        break;
    }
    job->warnings++;
    if (job->report) write_finding(job->report, NULL, warning);
    if (warning->line)
        (void)fprintf(stderr, "%s:%d:%d: warning: %s\n", warning->file, warning->line, warning->column,
                      warning->message);
    else
        (void)fprintf(stderr, "%s: warning: %s\n", *warning->file ? warning->file : "mien", warning->message);
}

/* Returns whether there is room for another. */
static bool hear_error(void *user, const mien_error *error) {
    check_job *job = user;
    bool heard = false;
    for (const mien_error *old = job->errors; old < job->errors + job->error_count; old++)
        heard = heard || (old->line == error->line && old->column == error->column && !strcmp(old->file, error->file) &&
                          !strcmp(old->message, error->message));
    if (!heard && job->error_count < MOST_ERRORS) job->errors[job->error_count++] = *error;
    return job->error_count < MOST_ERRORS;
}

/* A scene stops loading at its first mistake, so its characters are read again for the rest of theirs. */
static bool check_cast(mn_load *load, const mn_json *actors) {
    const char **paths = MN_SCRATCH(load, mn_json_count(actors), const char *);
    uint32_t count = 0;
    if (!paths) return false;
    MN_JSON_EACH(actor, actors) {
        const char *path = mn_get_string(actor, "character", NULL);
        if (path && !mn_tool_names_model(path)) paths[count++] = path;
    }
    mn_names cast;
    if (!mn_names_build_distinct(load, paths, count, &cast)) return false;
    for (uint32_t i = 0; i < cast.count; i++) {
        mn_bytes bytes;
        bool is_model;
        if (!mn_tool_read(load, cast.texts[i], &bytes, &is_model)) return false;
        if (is_model) continue;
        const mn_json *content = mn_tool_content(load, cast.texts[i], bytes);
        if (!content || !mn_tool_check_character(load, cast.texts[i], content)) return false;
    }
    return true;
}

static bool check_scene(mn_load *load, const char *path, const mn_json *section) {
    mien_scene *scene;
    if (mien_scene_load(path, &load->desc, NULL, &scene, &load->error) != MIEN_OK)
        return mn_load_go_on(load) && check_cast(load, mn_json_get(section, "actors"));
    if (mn_tool_check_cast(load, scene)) (void)host_scene_check(load, scene);
    mien_scene_destroy(scene);
    return mn_load_ok(load);
}

static bool check_rope(mn_load *load, const mn_json *section) {
    rope_script *script = MN_SCRATCH(load, 1, rope_script);
    bool sound = script && rope_script_play(load, section, script);
    if (script) mien_rope_destroy(script->rope);
    return sound;
}

static bool check_input(mn_load *load, const char *path) {
    mien_input *input;
    if (mien_input_load(path, &load->desc, &input, &load->error) != MIEN_OK) return false;
    mien_input_destroy(input);
    return true;
}

static bool check_functions(mn_load *load, const char *path) {
    mien_stats *stats;
    if (mien_stats_load(path, &load->desc, &stats, &load->error) != MIEN_OK) return false;
    mien_stats_destroy(stats);
    return true;
}

/* What `--motion` can run. */
typedef enum check_kind { CHECK_OTHER, CHECK_BODY, CHECK_SCENE } check_kind;

/* `model` is set to that of the character that the file describes, with all its clips. */
static bool check_document(mn_load *load, const char *path, check_kind *kind, const mien_model **model) {
    if (mn_text_ends_with(path, ".functions")) return check_functions(load, path);
    mn_bytes bytes;
    bool is_model;
    if (!mn_tool_read(load, path, &bytes, &is_model)) return false;
    *kind = CHECK_BODY;
    if (is_model) return mn_model_parse(load, path, bytes) != NULL;
    const mn_json *content = mn_tool_content(load, path, bytes);
    const mn_json *rope = mn_json_get(content, "rope"), *stats = mn_json_get(content, "stats");
    const mn_json *scene = mn_json_get(content, "scene");
    *kind = scene ? CHECK_SCENE : mn_json_get(mn_json_get(content, "body"), "model") ? CHECK_BODY : CHECK_OTHER;
    const mien_character *character = content ? mn_tool_check_character(load, path, content) : NULL;
    *model = mien_character_model_with_clips(character);
    return character && (!scene || check_scene(load, path, scene)) && (!rope || check_rope(load, rope)) &&
           (!stats || mn_stats_read(load, stats)) && (!mn_json_get(content, "input") || check_input(load, path));
}

static void write_errors(mn_writer *report, const check_job *job) {
    write_finding(report, "error", job->errors);
    mn_write_array(report, "errors");
    for (uint32_t i = 0; i < job->error_count; i++) write_finding(report, NULL, &job->errors[i]);
    mn_write_end(report);
}

static void show_imported_clips(mn_writer *report, const mien_model *model) {
    if (report) mn_write_array(report, "clips");
    for (uint32_t i = 0; i < mien_model_count(model, MIEN_MODEL_CLIPS); i++) {
        const mn_clip *clip = &model->clips[i];
        if (!report) cli_print_clip_origin(clip);
        if (!report || !clip->origin) continue;
        mn_write_object(report, NULL);
        mn_write_string(report, "name", clip->name);
        cli_write_clip_origin(report, clip);
        mn_write_end(report);
    }
    if (report) mn_write_end(report);
}

static int check_file(const cli_call *call, const char *path, double seconds, mn_writer *report) {
    check_job job = {.report = report};
    mien_load_desc desc = host_load_desc();
    desc.log = (mien_log){hear_warning, &job};
    if (report) {
        mn_write_object(report, NULL);
        mn_write_string(report, "file", path);
        mn_write_array(report, "warnings");
    }
    mn_load load;
    mien_error error;
    check_kind kind = CHECK_OTHER;
    bool begun = mn_load_begin(&load, &desc);
    load.list_mistake = hear_error;
    const mien_model *model = NULL;
    mn_arena kept = {0};
    if (!begun || !check_document(&load, path, &kind, &model))
        mn_load_fail(&load, MIEN_ERROR_CONTENT, mn_in_file(path), "this file cannot be used");
    if (mn_load_end(&load, &kept, &error) != MIEN_OK) (void)hear_error(&job, &error);
    if (report) mn_write_end(report);
    uint32_t faults = 0;
    if (cli_has(call, "--motion") && kind != CHECK_OTHER && !job.error_count &&
        check_motion(call, path, kind == CHECK_SCENE, seconds, report, &faults, &error) != MIEN_OK)
        (void)hear_error(&job, &error);
    bool sound = job.error_count == 0 && !faults;
    if (report) {
        mn_write_bool(report, "ok", sound);
        if (job.error_count) write_errors(report, &job);
        if (sound) show_imported_clips(report, model);
        mn_write_end(report);
    } else if (faults) {
        cli_print("%s: %u fault%s in its motion\n", path, faults, faults == 1 ? "" : "s");
    } else if (sound && job.warnings) {
        cli_print("%s: ok, with %u warning%s\n", path, job.warnings, job.warnings == 1 ? "" : "s");
    } else if (sound) {
        cli_print("%s: ok\n", path);
    }
    if (sound && !report) show_imported_clips(NULL, model);
    mn_arena_release(&kept);
    for (uint32_t i = 0; i < job.error_count; i++) (void)cli_report(&job.errors[i]);
    return sound ? CLI_OK : CLI_BAD_INPUT;
}

static int check(const cli_call *call) {
    mn_writer report = {0};
    int status = CLI_OK;
    double seconds = -1;
    if (!cli_number(call, "--for", 0, 86400, &seconds)) return CLI_WRONG_CALL;
    if ((seconds >= 0 || cli_has(call, "--except")) && !cli_has(call, "--motion"))
        return cli_wrong_call(call, "--for and --except go with --motion");
    mn_write_object(&report, NULL);
    mn_write_array(&report, "files");
    for (int i = 0; i < call->operand_count; i++)
        if (check_file(call, call->operands[i], seconds, call->json ? &report : NULL) != CLI_OK) status = CLI_BAD_INPUT;
    mn_write_end(&report);
    mn_write_end(&report);
    if (call->json && cli_print_json(&report) != CLI_OK) status = CLI_BAD_INPUT;
    mn_writer_release(&report);
    return status;
}

static const cli_option options[] = {
    {"--motion", NULL, "Also run each scene or character, and report pops, foot slide, loop seams and sunk joints"},
    {"--for", "T", "Seconds to run it. Default: the scene's duration, or 22 for each locomotion set"},
    {"--except", "CLIP", "Leave out what happens in this clip, where it is meant. May be repeated"},
    {NULL, NULL, NULL}};

const cli_command cli_check = {"check",
                               "FILE...",
                               "Validate content files and models, and warn of likely mistakes",
                               "mien check scenes/home/scene.json",
                               options,
                               check};
