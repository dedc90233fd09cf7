/* mien init: writes a working character for a model. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/cli.h"
#include "common/host.h"
#include "common/system.h"
#include "import/autorig/draft.h"
#include "import/model_read.h"
#include "tooling.h"

/* The real path of a file's folder, ending in a slash; NULL if there is no such folder. */
static const char *real_folder(mn_load *load, const char *file) {
    const char *folder = mn_scratch_format(load, "%.*s.", (int)system_folder_length(file), file);
    char *real = folder ? system_real_folder(folder) : NULL;
    const char *kept = real ? mn_scratch_format(load, "%s%s", real, mn_text_ends_with(real, "/") ? "" : "/") : NULL;
    if (!real) mn_load_fail(load, MIEN_ERROR_FILE, mn_in_file(file), "its folder does not exist");
    free(real);
    return kept;
}

/* How a file at `from` names the file at `to`. */
static const char *path_between(mn_load *load, const char *from, const char *to) {
    const char *here = real_folder(load, from), *there = real_folder(load, to);
    if (!here || !there) return NULL;
    size_t shared = 0;
    for (size_t i = 0; here[i] && here[i] == there[i]; i++)
        if (here[i] == '/') shared = i + 1;
    /* Paths that have only "/" in common, or the "//" of two network shares, are not made relative. */
    bool relative = shared > 2;
    const char *path = mn_scratch_format(load, "%s%s", there + (relative ? shared : 0), to + system_folder_length(to));
    for (const char *at = here + shared; path && relative && *at; at++)
        if (*at == '/') path = mn_scratch_format(load, "../%s", path);
    return path;
}

static void print_notes(const mn_draft *draft, bool missing, const char *title) {
    for (const mn_draft_note *note = draft->notes; note < draft->notes + draft->note_count; note++) {
        if (note->missing != missing) continue;
        cli_print("%s  %-7s %s\n", title, note->topic, note->text);
        title = "";
    }
}

static void write_notes(mn_writer *json, const mn_draft *draft, bool missing, const char *key) {
    mn_write_object(json, key);
    for (const mn_draft_note *note = draft->notes; note < draft->notes + draft->note_count; note++)
        if (note->missing == missing) mn_write_string(json, note->topic, note->text);
    mn_write_end(json);
}

static int report(const cli_call *call, const char *out, const mn_draft *draft) {
    if (!call->json) {
        cli_print("Wrote %s\n", out);
        print_notes(draft, false, "\nGuessed:\n");
        print_notes(draft, true, "\nCould not guess:\n");
#ifdef MIEN_HAS_RENDER
        cli_print("\nSee it with: mien render %s -o look.png\n", out);
#endif
        return CLI_OK;
    }
    mn_writer json = {0};
    mn_write_object(&json, NULL);
    mn_write_string(&json, "file", out);
    write_notes(&json, draft, false, "guessed");
    write_notes(&json, draft, true, "missing");
    mn_write_end(&json);
    return cli_print_json(&json);
}

/* Reads an output. False if there is none, or if the load has failed. */
static bool read_earlier(mn_load *load, const char *path, mn_bytes *bytes) {
    return !access(path, F_OK) && mn_file_read(load, path, MN_FILE_CONTENT, mn_in_file(NULL), bytes);
}

static bool same_bytes(mn_bytes a, mn_bytes b) { return a.size == b.size && memcmp(a.data, b.data, a.size) == 0; }

/* It may have been tuned by hand since it was written, and so may what is in each earlier backup. */
static bool keep_earlier(mn_load *load, const char *out, mn_bytes text) {
    mn_bytes earlier, kept;
    if (!read_earlier(load, out, &earlier) || earlier.size == 0 || same_bytes(earlier, text)) return mn_load_ok(load);
    const char *backup = mn_scratch_format(load, "%s.bak", out);
    for (unsigned next = 2; backup && read_earlier(load, backup, &kept) && !same_bytes(kept, earlier); next++)
        backup = mn_scratch_format(load, "%s.bak%u", out, next);
    if (!backup || !mn_load_ok(load) || host_write_file(backup, earlier.data, earlier.size, &load->error) != MIEN_OK)
        return false;
    mn_warn(load, mn_in_file(out), "what was in this file is now in %s", backup);
    return true;
}

/* The character is loaded before it is written, so that what is written works. */
static bool write_character(mn_load *load, const char *path, const char *out, mn_draft *draft) {
    mien_model *model = mn_model_read(load, path, mn_in_file(path));
    const char *relative = model ? path_between(load, out, path) : NULL;
    if (!relative || !mn_tool_draft(load, model, relative, draft)) return false;
    host_note_sources(load->sources);
    return keep_earlier(load, out, draft->text) &&
           host_write_file(out, draft->text.data, draft->text.size, &load->error) == MIEN_OK;
}

static int init(const cli_call *call) {
    const char *out = cli_text(call, "-o", NULL);
    if (!out) return cli_wrong_call(call, "-o FILE is needed");
    if (mn_tool_names_model(out)) return cli_wrong_call(call, "-o names a character file, as avatar.json");
    mien_load_desc desc = host_load_desc();
    desc.keep_meshes = false;
    mn_load load;
    mn_draft draft;
    mien_error error;
    bool written = mn_load_begin(&load, &desc) && write_character(&load, call->operands[0], out, &draft);
    int status = written ? report(call, out, &draft) : CLI_BAD_INPUT;
    return mn_load_end(&load, NULL, &error) == MIEN_OK ? status : cli_report(&error);
}

static const cli_option init_options[] = {
    {"-o", "FILE", "The character file to write; one that is there is kept as FILE.bak, or FILE.bak2..."},
    {NULL, NULL, NULL}};

const cli_command cli_init = {"init",
                              "MODEL",
                              "Write a working character for a model, and say what could not be guessed",
                              "mien init avatar.vrm -o avatar.json",
                              init_options,
                              init};
