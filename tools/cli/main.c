/* The `mien` command: finds the subcommand, sorts its arguments, and prints help. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/cli.h"
#include "common/system.h"

static const cli_command *const commands[] = {&cli_init,    &cli_check, &cli_inspect, &cli_pose, &cli_react,
                                              &cli_play,    &cli_curve, &cli_rope,    &cli_run,  &cli_render,
                                              &cli_convert, &cli_bake,  &cli_schema,  NULL};

static const cli_option common_options[] = {
    {"--json", NULL, "Print one JSON document"}, {"--help", NULL, "Print this"}, {NULL, NULL, NULL}};

static void print_usage(FILE *to) {
    (void)fprintf(to, "Mien %s turns what a character feels into how it moves.\n\nUsage: mien COMMAND ...\n\n",
                  mien_version());
    for (size_t i = 0; commands[i]; i++) (void)fprintf(to, "  %-9s%s\n", commands[i]->name, commands[i]->summary);
    (void)fprintf(to, "\n`mien COMMAND --help` gives its options and an example.\n");
}

static void print_options(const cli_option *options) {
    for (const cli_option *option = options; option && option->name; option++) {
        char call[64];
        (void)snprintf(call, sizeof call, "%s %s", option->name, option->value ? option->value : "");
        cli_print("  %-24s %s\n", call, option->help);
    }
}

static int print_help(const cli_command *command) {
    cli_print("%s\n\nUsage: mien %s %s [OPTIONS]\n\n", command->summary, command->name, command->operands);
    print_options(command->options);
    print_options(common_options);
    cli_print("\nExample: %s\n", command->example);
    return CLI_OK;
}

static const cli_option *find_option(const cli_option *options, const char *name, mn_suggestion *suggestion) {
    for (const cli_option *option = options; option && option->name; option++) {
        if (!strcmp(option->name, name)) return option;
        mn_suggestion_offer(suggestion, option->name);
    }
    return NULL;
}

static bool later_operand(int count, char **arguments, int at) { return at < count && *arguments[at] != '-'; }

/* Takes the option at `*at`, as "--name VALUE" or "--name=VALUE". */
static int take_option(cli_call *call, int count, char **arguments, int *at) {
    char *name = arguments[*at], *equals = strchr(name, '=');
    if (equals) *equals = 0;
    mn_suggestion suggestion = {.word = name};
    const cli_option *option = find_option(call->command->options, name, &suggestion);
    if (!option) option = find_option(common_options, name, &suggestion);
    if (!option && suggestion.best)
        return cli_wrong_call(call, "unknown option %s; did you mean %s?", name, suggestion.best);
    if (!option) return cli_wrong_call(call, "unknown option %s", name);
    if (equals && !option->value) return cli_wrong_call(call, "%s takes no value", name);
    /* A value that may be left out is never taken from another option, or for want of the operand. */
    bool bare = !option->value || (*option->value == '[' && !equals &&
                                   (*at + 1 == count || *arguments[*at + 1] == '-' ||
                                    (!call->operand_count && !later_operand(count, arguments, *at + 2))));
    if (!bare && !equals && *at + 1 == count) return cli_wrong_call(call, "%s needs %s", name, option->value);
    call->names[call->option_count] = option->name;
    call->values[call->option_count++] = bare ? "" : equals ? equals + 1 : arguments[++*at];
    return CLI_OK;
}

static int sort_and_run(cli_call *call, int count, char **arguments) {
    bool only_operands = false;
    for (int at = 0; at < count; at++) {
        const char *argument = arguments[at];
        if (only_operands || argument[0] != '-' || !argument[1] || (argument[1] >= '0' && argument[1] <= '9'))
            call->operands[call->operand_count++] = argument;
        else if (!strcmp(argument, "--"))
            only_operands = true;
        else if (!strcmp(argument, "--help") || !strcmp(argument, "-h"))
            return print_help(call->command);
        else if (take_option(call, count, arguments, &at) != CLI_OK)
            return CLI_WRONG_CALL;
    }
    const char *operands = call->command->operands;
    int most = mn_text_ends_with(operands, "...") ? count : *operands != 0;
    if (*operands && !call->operand_count) return cli_wrong_call(call, "%s is missing", operands);
    if (call->operand_count > most)
        return cli_wrong_call(call, "\"%s\" is one argument too many", call->operands[most]);
    host_guard_inputs();
    for (int i = 0; i < call->operand_count; i++) host_note_input(call->operands[i]);
    call->json = cli_has(call, "--json");
    return call->command->run(call);
}

static int run_command(const cli_command *command, int count, char **arguments) {
    size_t room = (size_t)count + 1;
    const char **lists = calloc(3 * room, sizeof *lists);
    if (!lists) return cli_fail(NULL, "out of memory");
    cli_call call = {.command = command, .operands = lists, .names = lists + room, .values = lists + 2 * room};
    int status = sort_and_run(&call, count, arguments);
    free(lists);
    if (status == CLI_OK && (fflush(stdout) || ferror(stdout))) return cli_fail(NULL, "cannot write the output");
    return status;
}

int main(int count, char **arguments) {
    system_prepare_terminal();
    if (count < 2) {
        print_usage(stderr);
        return CLI_WRONG_CALL;
    }
    const char *name = arguments[1];
    bool help = !strcmp(name, "--help") || !strcmp(name, "-h") || !strcmp(name, "help");
    if (help && count == 2) {
        print_usage(stdout);
        return CLI_OK;
    }
    if (!strcmp(name, "--version")) {
        cli_print("mien %s\n", mien_version());
        return CLI_OK;
    }
    mn_suggestion suggestion = {.word = help ? arguments[2] : name};
    for (size_t i = 0; commands[i]; i++) {
        if (!strcmp(commands[i]->name, suggestion.word))
            return help ? print_help(commands[i]) : run_command(commands[i], count - 2, arguments + 2);
        mn_suggestion_offer(&suggestion, commands[i]->name);
    }
    if (!suggestion.best) return cli_wrong_call(NULL, "unknown command \"%s\"", suggestion.word);
    return cli_wrong_call(NULL, "unknown command \"%s\"; did you mean \"%s\"?", suggestion.word, suggestion.best);
}
