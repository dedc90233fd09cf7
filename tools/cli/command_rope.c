#include "cli/cli.h"
#include "cli/plot.h"
#include "common/host.h"
#include "content/content.h"

static void write_pair(mn_writer *writer, const char *key, double x, double y) {
    mn_write_array(writer, key);
    mn_write_number(writer, NULL, x);
    mn_write_number(writer, NULL, y);
    mn_write_end(writer);
}

static int print_json(const rope_script *script) {
    const mien_rope_status status = rope_script_status(script);
    mn_writer writer = {0};
    mn_write_object(&writer, NULL);
    mn_write_string(&writer, "state", rope_state_name(status.state));
    mn_write_number(&writer, "length", status.length);
    mn_write_number(&writer, "rest", status.rest_length);
    mn_write_number(&writer, "tension", status.tension);
    write_pair(&writer, "force", status.force.x, status.force.y);
    write_pair(&writer, "hook", status.hook.x, status.hook.y);
    write_pair(&writer, "end", status.end.x, status.end.y);
    mn_write_array(&writer, "bends");
    mien_rope_bend bend;
    for (uint32_t i = 0; mien_rope_get_bend(script->rope, i, &bend) == MIEN_OK; i++) {
        mn_write_object(&writer, NULL);
        write_pair(&writer, "at", bend.at.x, bend.at.y);
        write_pair(&writer, "tile", bend.tile_x, bend.tile_y);
        mn_write_bool(&writer, "sliding", bend.sliding);
        mn_write_end(&writer);
    }
    mn_write_end(&writer);
    mn_write_end(&writer);
    return cli_print_json(&writer);
}

static int print_text(const rope_script *script) {
    const mien_rope_status status = rope_script_status(script);
    cli_print("%s, length %.4f, rest %.4f, tension %.4f\n", rope_state_name(status.state), status.length,
              status.rest_length, status.tension);
    if (status.state != MIEN_ROPE_DETACHED) cli_print("hook  %.4f, %.4f\n", status.hook.x, status.hook.y);
    mien_rope_bend bend;
    for (uint32_t i = 0; mien_rope_get_bend(script->rope, i, &bend) == MIEN_OK; i++) {
        cli_print("bend  %.4f, %.4f  %s tile %d, %d\n", bend.at.x, bend.at.y, bend.sliding ? "sliding in" : "round",
                  (int)bend.tile_x, (int)bend.tile_y);
    }
    cli_print("end   %.4f, %.4f\n", status.end.x, status.end.y);
    return CLI_OK;
}

static int run_rope(const cli_call *call) {
    const char *path = call->operands[0];
    const char *plot = cli_text(call, "--plot", NULL);
    const mien_load_desc desc = host_load_desc();
    rope_script script = {0};
    mn_load load;
    const mn_json *content = mn_load_begin(&load, &desc) ? mn_content_read(&load, path, mn_in_file(path)) : NULL;
    const mn_json *section = content ? mn_json_require(&load, content, "rope") : NULL;
    int status = section && rope_script_play(&load, section, &script) ? CLI_OK : cli_report(&load.error);
    host_note_sources(load.sources);
    if (status == CLI_OK && plot) status = plot_rope(plot, &script);
    if (status == CLI_OK) status = call->json ? print_json(&script) : print_text(&script);
    mien_rope_destroy(script.rope);
    mn_load_end(&load, NULL, NULL);
    return status;
}

static const cli_option options[] = {
    {"--plot", "PNG", "Draw the tiles, the rope and the way that its end went."},
    {NULL, NULL, NULL},
};

const cli_command cli_rope = {
    "rope", "FILE", "Play a scripted rope", "mien rope scenes/rope/pillars.json --plot rope.png", options, run_rope};
