/* What the commands of `mien` share: arguments, errors and output. */
#ifndef CLI_H
#define CLI_H

#include "content/writer.h"
#include "mien/mien.h"

enum { CLI_OK = 0, CLI_BAD_INPUT = 1, CLI_WRONG_CALL = 2 };

typedef struct cli_option {
    const char *name;  /* As "--clip" or "-o". */
    const char *value; /* What follows it, as "NAME", or "[NAME]" if it may be left out; NULL for a switch. */
    const char *help;
} cli_option;

typedef struct cli_call cli_call;

typedef struct cli_command {
    const char *name;
    const char *operands; /* As "MODEL"; one, or one or more if it ends in "...". */
    const char *summary;
    const char *example;
    const cli_option *options; /* Ends with a NULL name. --json and --help are always there. */
    int (*run)(const cli_call *call);
} cli_command;

struct cli_call {
    const cli_command *command;
    const char **operands;
    int operand_count;
    const char **names, **values; /* The options given, in order. */
    int option_count;
    bool json;
};

extern const cli_command cli_init, cli_check, cli_inspect, cli_pose, cli_react, cli_play, cli_curve, cli_rope, cli_run,
    cli_render, cli_convert, cli_bake, cli_schema;

bool cli_has(const cli_call *call, const char *option);
/* The option's last value; and, for one that may repeat, its nth value or NULL. */
const char *cli_text(const cli_call *call, const char *option, const char *fallback);
const char *cli_nth(const cli_call *call, const char *option, int nth);

/* These leave `numbers` alone if the option is absent. A wrong value is reported, and gives false: return
 * CLI_WRONG_CALL. A number may be written "20%" or "1/60"; several are parted by commas. */
bool cli_number(const cli_call *call, const char *option, double low, double high, double *number);
bool cli_numbers(const cli_call *call, const char *option, int count, double *numbers);
bool cli_parse_number(const char *text, double *number);

/* Each prints to standard error and returns the exit status. */
int cli_wrong_call(const cli_call *call, const char *format, ...) MN_PRINTF(2);
int cli_report(const mien_error *error);
int cli_fail(const char *file, const char *format, ...) MN_PRINTF(2);

/* printf, with control characters other than new lines made harmless: names come from files. */
void cli_print(const char *format, ...) MN_PRINTF(1);
/* Prints the document and releases the writer. Returns the exit status. */
int cli_print_json(mn_writer *writer);
/* Shows progress, 0 to 1, if standard error is a terminal; 1 clears it. */
void cli_progress(const char *what, double fraction);

/* Writes the member "nodes": the index, name, position, rotation and weights of all but event bones.
 * `transform` may be NULL. */
void cli_write_nodes(mn_writer *writer, const mien_model *model, const mien_matrix *matrices, const float *weights,
                     const mien_matrix *transform);
struct mn_clip;
/* For a clip from another file, writes the member "retargeted", or prints the same for people. */
void cli_write_clip_origin(mn_writer *writer, const struct mn_clip *clip);
void cli_print_clip_origin(const struct mn_clip *clip);
/* Writes the member "materials": what the actor's bindings and VRM expressions make of them. With no writer, prints
 * them for people. */
void cli_show_materials(mn_writer *writer, const mien_model *model, const mien_world *world, mien_actor actor);

#endif
