/* Errors, with the line that they are about. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "studio/panels/panels.h"

/* Up to 100 characters of the line, around the column. */
static brief quoted_line(const mien_error *problem) {
    brief quote = {""};
    FILE *file = problem->line > 0 ? fopen(problem->file, "r") : NULL;
    if (!file) return quote;
    char *line = NULL;
    size_t capacity = 0;
    int32_t number = 0;
    while (number < problem->line && getline(&line, &capacity, file) >= 0) number++;
    if (line && number == problem->line) {
        size_t length = strcspn(line, "\r\n"), skipped = problem->column > 60 ? (size_t)problem->column - 60 : 0;
        line[length] = 0;
        skipped = skipped < length ? skipped : 0;
        quote = brief_format("%.100s", line + skipped + strspn(line + skipped, " \t"));
        mn_text_clean(quote.text);
    }
    free(line);
    (void)fclose(file);
    return quote;
}

void problem_text(const mien_error *problem, uint32_t color) {
    if (*problem->file && problem->line)
        ui_text(color, "%s:%d:%d", problem->file, (int)problem->line, (int)problem->column);
    else if (*problem->file)
        ui_text(color, "%s", problem->file);
    ui_text(UI_TEXT, "%s", problem->message);
    brief quote = problem->code != MIEN_OK ? quoted_line(problem) : (brief){""};
    if (*quote.text) ui_text(UI_AMBER, "%d |  %s", (int)problem->line, quote.text);
}

void problems_card(studio *app, ui_point at, float width) {
    bool broken = app->play && app->play->broken.code != MIEN_OK,
         refused = app->refusal.code != MIEN_OK && !app->dialog;
    if (!broken && !refused) return;
    ui_card_begin("problem", at, (ui_point){0.5F, 0}, width, 0x0A42202A);
    problem_text(refused ? &app->refusal : &app->play->broken, 0xFFA8A0);
    if (!refused) ui_text(UI_DIM, "The last good content runs on. Mend the file and save it.");
    if (refused && ui_button("Dismiss", false, "Escape")) app->refusal.code = MIEN_OK;
    ui_card_end();
}
