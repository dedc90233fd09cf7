/* mien convert: FBX, BVH or Collada to glTF. assimp runs in a child process, which may crash. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/cli.h"
#include "common/host.h"
#include "convert/convert.h"
#include "import/model_read.h"
#include "model/model.h"
#include "tooling.h"

#ifdef MIEN_HAS_CONVERT
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHILD_CPU_SECONDS = 600, CHILD_MEMORY_GIB = 16 };

/* The child sends its warnings, which have the code MIEN_OK, and then any error. */
static void send_finding(void *user, const mien_error *finding) {
    (void)fwrite(finding, sizeof *finding, 1, user);
    (void)fflush(user);
}

static void send_warning(void *user, const mien_error *warning) {
    mien_error finding = *warning;
    finding.code = MIEN_OK;
    send_finding(user, &finding);
}

static int run_child(const char *in, const host_output *out, double scale, char up, FILE *parent) {
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    (void)setrlimit(RLIMIT_CPU, &(struct rlimit){CHILD_CPU_SECONDS, CHILD_CPU_SECONDS});
    mien_load_desc desc = host_load_desc();
    desc.log = (mien_log){send_warning, parent};
    desc.max_memory_bytes = (uint64_t)CHILD_MEMORY_GIB << 30;
    mn_load load;
    mn_writer file = {0};
    /* What is written is what Mien can load. */
    if (mn_load_begin(&load, &desc) && convert_file(&load, in, scale, up, &file) &&
        mn_model_parse(&load, in, (mn_bytes){(const uint8_t *)file.text, file.size}))
        host_output_fill(out, file.text, file.size, &load.error);
    if (!mn_load_ok(&load)) send_finding(parent, &load.error);
    return mn_load_ok(&load) ? 0 : 1;
}

static void hear_child(FILE *child, mn_writer *json, mien_error *error) {
    mien_error finding;
    while (fread(&finding, sizeof finding, 1, child) == 1) {
        finding.file[sizeof finding.file - 1] = finding.message[sizeof finding.message - 1] = '\0';
        if (finding.code != MIEN_OK) {
            *error = finding;
            continue;
        }
        (void)fprintf(stderr, "%s: warning: %s\n", finding.file, finding.message);
        mn_write_string(json, NULL, finding.message);
    }
}

static int convert_apart(const char *in, host_output *out, double scale, char up, mn_writer *json) {
    int ends[2];
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) return cli_fail(in, "cannot start a process: %s", strerror(errno));
    (void)close(ends[child == 0 ? 0 : 1]);
    FILE *other = child == 0 ? fdopen(ends[1], "wb") : fdopen(ends[0], "rb");
    if (child == 0) _exit(other ? run_child(in, out, scale, up, other) : 1);

    out->writer = child;
    mien_error error = {0};
    int status = 0;
    if (other) hear_child(other, json, &error);
    (void)(other ? fclose(other) : close(ends[0]));
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    out->writer = 0;
    if (error.code != MIEN_OK) return cli_report(&error);
    if (WIFEXITED(status) && WEXITSTATUS(status) == 0) return CLI_OK;
    return cli_fail(in, "assimp crashed on it (%s); if the file is sound, export glTF from Blender instead",
                    WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it gave up");
}

static int convert(const cli_call *call) {
    const char *in = call->operands[0], *out = cli_text(call, "-o", "");
    double scale = 0;
    if (!mn_text_ends_with(out, ".glb")) return cli_wrong_call(call, "-o OUT.glb is needed");
    if (!cli_number(call, "--scale", 1e-6, 1e6, &scale)) return CLI_WRONG_CALL;
    const char *up = cli_text(call, "--up", "");
    if (*up && (up[1] || !strchr("xyz", *up) || !mn_text_ends_with(in, ".bvh")))
        return cli_wrong_call(call, "--up is x, y or z, and only for BVH");
    if (access(in, R_OK) != 0) return cli_fail(in, "cannot read it: %s", strerror(errno));
    if (mn_tool_names_model(in)) return cli_fail(in, "it is glTF already, which Mien reads as it is");

    host_output output;
    mien_error error;
    if (host_output_begin(&output, out, &error) != MIEN_OK) return cli_report(&error);
    mn_writer json = {0};
    mn_write_object(&json, NULL);
    mn_write_string(&json, "file", out);
    mn_write_array(&json, "warnings");
    int status = convert_apart(in, &output, scale, *up, &json);
    mn_write_end(&json);
    mn_write_end(&json);
    if (host_output_finish(&output, status == CLI_OK, &error) != MIEN_OK && status == CLI_OK)
        status = cli_report(&error);
    if (status == CLI_OK && call->json) return cli_print_json(&json);
    if (status == CLI_OK) cli_print("Wrote %s\n", out);
    mn_writer_release(&json);
    return status;
}

#elif defined(_WIN32)

static int convert(const cli_call *call) {
    return cli_fail(call->operands[0], "`mien convert` is not in the Windows build, which has no assimp: export glTF "
                                       "from Blender, or use the Linux build");
}

#else

static int convert(const cli_call *call) {
    return cli_fail(call->operands[0], "this mien was built without assimp: install libassimp-dev and build it again");
}

#endif

static const cli_option convert_options[] = {
    {"-o", "OUT.glb", "The file to write"},
    {"--scale", "METRES", "The size of one of the input's units. Default: as the file says; guessed for BVH"},
    {"--up", "AXIS", "The up axis of a BVH file: x, y or z. Default: guessed from how its figure stands"},
    {NULL, NULL, NULL}};

const cli_command cli_convert = {"convert",
                                 "IN",
                                 "Turn FBX, BVH or Collada into glTF, in metres with +Y up",
                                 "mien convert walk.fbx -o walk.glb",
                                 convert_options,
                                 convert};
