/* mien bake: a character or a model as one file that loads quickly. */
#include "base/text.h"
#include "cli/cli.h"
#include "common/host.h"
#include "tooling.h"

static int bake(const cli_call *call) {
    const char *out = cli_text(call, "-o", "");
    if (!mn_text_ends_with(out, ".mien")) return cli_wrong_call(call, "-o OUT.mien is needed");
    mien_load_desc desc = host_load_desc();
    desc.pack_clips = cli_has(call, "--packed");
    mn_load load;
    mn_writer file = {0}, json = {0};
    mien_error error;
    bool baked = mn_load_begin(&load, &desc) && mn_tool_bake(&load, call->operands[0], &file);
    host_note_sources(load.sources);
    if (baked) (void)host_write_file(out, file.text, file.size, &load.error);
    size_t size = file.size;
    mn_writer_release(&file);
    if (mn_load_end(&load, NULL, &error) != MIEN_OK) return cli_report(&error);
    if (!call->json) {
        cli_print("Wrote %s, %zu bytes\n", out, size);
        return CLI_OK;
    }
    mn_write_object(&json, NULL);
    mn_write_string(&json, "file", out);
    mn_write_number(&json, "bytes", (double)size);
    mn_write_end(&json);
    return cli_print_json(&json);
}

static const cli_option bake_options[] = {
    {"-o", "OUT.mien", "The file to write"},
    {"--packed", NULL, "Pack the clips: a quarter of the size, and slower to sample"},
    {NULL, NULL, NULL}};

const cli_command cli_bake = {"bake",
                              "FILE",
                              "Write a character or a model as one file that loads quickly",
                              "mien bake scenes/characters/pip.json -o pip.mien",
                              bake_options,
                              bake};
