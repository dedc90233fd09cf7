/* mien react: the settled result of held feelings, and why. */
#include "cli/cli.h"
#include "common/host.h"

#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "inspect.h"

typedef struct react_subject {
    const mien_character *character;
    mien_world *world;
    mien_actor actor;
    mn_writer *writer; /* NULL when the output is for people. */
} react_subject;

static int report_unknown_feeling(const cli_call *call, const mien_character *character, const char *name) {
    const mn_names *feelings = mn_inspect_list(character, MIEN_LIST_FEELINGS);
    mn_suggestion nearest = {.word = name};
    for (uint32_t i = 0; i < feelings->count; i++) mn_suggestion_offer(&nearest, feelings->texts[i]);
    return nearest.best
               ? cli_fail(call->operands[0], "unknown feeling \"%s\"; did you mean \"%s\"?", name, nearest.best)
               : cli_fail(call->operands[0], "unknown feeling \"%s\"", name);
}

static int hold_feelings(const cli_call *call, const react_subject *subject) {
    for (int i = 0; cli_nth(call, "--set", i); i++) {
        const char *setting = cli_nth(call, "--set", i);
        const char *equals = strrchr(setting, '=');
        double value = 0;
        if (equals && strchr(equals, ','))
            return cli_wrong_call(
                call, "--set %s has a decimal comma, or two feelings; write a point, and one --set for each", setting);
        if (!equals || !cli_parse_number(equals + 1, &value) || value < 0 || value > 1)
            return cli_wrong_call(call, "--set takes FEELING=V, with V from 0 to 1, not \"%s\"", setting);
        char name[1024];
        (void)snprintf(name, sizeof name, "%.*s", (int)(equals - setting), setting);
        if (mien_actor_hold_feeling(subject->world, subject->actor, mien_name_of(name), (float)value) != MIEN_OK)
            return report_unknown_feeling(call, subject->character, name);
    }
    return CLI_OK;
}

/* Returns how many numbers it wrote, at most four. */
static uint32_t read_entry(const react_subject *subject, mien_list list, mien_name name, float *numbers) {
    uint32_t count = 1;
    if (list == MIEN_LIST_VALUES) {
        const float *value = mien_actor_value(subject->world, subject->actor, name, &count);
        memcpy(numbers, value, count * sizeof *value);
    } else if (list == MIEN_LIST_FEELINGS)
        numbers[0] = mien_actor_feeling(subject->world, subject->actor, name);
    else if (list == MIEN_LIST_MORPHS)
        numbers[0] = mien_actor_morph(subject->world, subject->actor, name);
    else if (list == MIEN_LIST_SPRITES)
        numbers[0] = (float)mien_actor_sprite(subject->world, subject->actor, name);
    else
        numbers[0] = mien_actor_signal(subject->world, subject->actor, name);
    return count;
}

static void show_list(const react_subject *subject, const char *title, mien_list list) {
    mn_mixers_view mixers;
    bool has_rests = list == MIEN_LIST_CHANNELS && mn_inspect_mixers(subject->character, &mixers);
    bool titled = false;
    if (subject->writer) mn_write_object(subject->writer, title);
    for (uint32_t i = 0; i < mien_character_count(subject->character, list); i++) {
        const char *name = mien_character_name(subject->character, list, i);
        float numbers[4] = {0};
        uint32_t count = read_entry(subject, list, mien_name_of(name), numbers);
        bool always =
            list == MIEN_LIST_VALUES || list == MIEN_LIST_SPRITES || (subject->writer && list == MIEN_LIST_CHANNELS);
        if (!always && numbers[0] == (has_rests ? mixers.rests[i] : 0)) continue;
        if (subject->writer) {
            if (count == 1)
                mn_write_float(subject->writer, name, numbers[0]);
            else
                mn_write_floats(subject->writer, name, numbers, count);
            continue;
        }
        if (!titled) cli_print("%s\n", title);
        titled = true;
        cli_print("  %-24s", name);
        for (uint32_t n = 0; n < count; n++)
            cli_print(list == MIEN_LIST_SPRITES ? " %6.0f" : " %6.3f", (double)numbers[n]);
        cli_print("\n");
    }
    if (subject->writer)
        mn_write_end(subject->writer);
    else if (!titled && list == MIEN_LIST_REACTIONS)
        cli_print("no reaction shows\n");
}

static void show_reasons(const react_subject *subject, const mn_names *names, mien_verdict verdict) {
    static const char *const verdicts[] = {"shown", "failed", "outranked", "hinted", "excluded", "limited", "held"};
    for (uint32_t i = 0; i < names->count; i++) {
        mien_why why;
        if (mien_actor_why(subject->world, subject->actor, mien_name_of(names->texts[i]), &why) != MIEN_OK ||
            why.verdict != verdict)
            continue;
        if (!subject->writer) {
            cli_print("  %-24s %s\n", names->texts[i], why.text);
            continue;
        }
        mn_write_object(subject->writer, names->texts[i]);
        mn_write_string(subject->writer, "verdict", verdicts[verdict]);
        mn_write_string(subject->writer, "reason", why.text);
        mn_write_end(subject->writer);
    }
}

static void show_why(const react_subject *subject) {
    static const mien_verdict order[] = {MIEN_VERDICT_SHOWN, MIEN_VERDICT_HINTED, MIEN_VERDICT_OUTRANKED,
                                         MIEN_VERDICT_EXCLUDED};
    mn_brain_view brain;
    bool has_brain = mn_inspect_brain(subject->character, &brain);
    if (subject->writer)
        mn_write_object(subject->writer, "why");
    else
        cli_print("why\n");
    for (size_t i = 0; has_brain && i < MN_COUNT(order); i++) show_reasons(subject, brain.reactions, order[i]);
    show_reasons(subject, mn_inspect_list(subject->character, MIEN_LIST_CHANNELS), MIEN_VERDICT_LIMITED);
    if (has_brain) show_reasons(subject, brain.reactions, MIEN_VERDICT_FAILED);
    if (subject->writer) mn_write_end(subject->writer);
}

static int react(const cli_call *call, react_subject subject) {
    mn_writer writer = {.pretty_depth = 2};
    int status = hold_feelings(call, &subject);
    if (status != CLI_OK) return status;
    mien_actor_settle(subject.world, subject.actor);
    subject.writer = call->json ? &writer : NULL;
    if (call->json) mn_write_object(&writer, NULL);
    if (call->json) show_list(&subject, "feelings", MIEN_LIST_FEELINGS);
    show_list(&subject, "reactions", MIEN_LIST_REACTIONS);
    show_list(&subject, "channels", MIEN_LIST_CHANNELS);
    show_list(&subject, "morphs", MIEN_LIST_MORPHS);
    show_list(&subject, "values", MIEN_LIST_VALUES);
    show_list(&subject, "sprites", MIEN_LIST_SPRITES);
    cli_show_materials(subject.writer, mien_character_model(subject.character), subject.world, subject.actor);
    if (cli_has(call, "--why")) show_why(&subject);
    if (!call->json) return CLI_OK;
    mn_write_end(&writer);
    return cli_print_json(&writer);
}

static int run_react(const cli_call *call) {
    mien_load_desc desc = host_load_desc();
    mien_error error;
    mien_character *character = NULL;
    react_subject subject = {0};
    desc.keep_meshes = false;
    bool ready = mien_character_load(call->operands[0], &desc, &character, &error) == MIEN_OK &&
                 mien_world_create(NULL, &subject.world, &error) == MIEN_OK &&
                 mien_actor_create(subject.world, character, NULL, &subject.actor, &error) == MIEN_OK;
    subject.character = character;
    int status = ready ? react(call, subject) : cli_report(&error);
    mien_world_destroy(subject.world);
    mien_character_destroy(character);
    return status;
}

static const cli_option react_options[] = {
    {"--set", "FEELING=V", "Hold a feeling at V, from 0 to 1. May be given many times."},
    {"--why", NULL, "Say what decided each reaction, and which rules limited a channel."},
    {0}};

const cli_command cli_react = {"react",
                               "FILE",
                               "Show the settled result of held feelings, with no blink or speech.",
                               "mien react mien:brain@1 --set happy=0.6 --set nervous=0.7 --why",
                               react_options,
                               run_react};
