/* What the feelings come to: rankings and their reasons, stages, channels and rules. */
#include <string.h>

#include "studio/panels/panels.h"

/* A pool always takes the same room, so that what is below it stays still. */
enum { POOL_ROWS = 4 };

static mien_why why_of(const mn_actor *actor, const char *name) {
    mien_why why = {0};
    (void)mien_actor_why(actor->world, actor->id, mien_name_of(name), &why);
    return why;
}

static void ranked_reaction(studio *app, const mn_actor *actor, const mn_brain *brain, mn_rank rank) {
    const char *name = brain->reaction_names.texts[rank.reaction];
    mien_why why = why_of(actor, name);
    int32_t cause = mn_names_find(&brain->reaction_names, why.cause);
    const char *rival = cause >= 0 ? brain->reaction_names.texts[cause] : "another";
    brief verdict = why.verdict == MIEN_VERDICT_OUTRANKED  ? brief_format("lost to %s", rival)
                    : why.verdict == MIEN_VERDICT_EXCLUDED ? brief_format("barred by %s", rival)
                    : why.verdict == MIEN_VERDICT_HINTED   ? brief_format("only hints")
                                                           : brief_format(why.verdict == MIEN_VERDICT_HELD ? "held" : "shows");
    uint32_t color = why.verdict == MIEN_VERDICT_SHOWN ? UI_GREEN : why.verdict == MIEN_VERDICT_HINTED ? UI_AMBER : UI_GREY;
    if (ui_meter(name, brief_format("%s  %.2f", verdict.text, (double)rank.strength).text, 0, rank.strength, color, 0))
        app->chosen.reaction = mien_name_of(name);
    ui_tip(why.text);
}

/* Returns its best reaction, or -1. */
static int32_t pool_ranking(studio *app, const mn_actor *actor, const mn_brain *brain, uint32_t index) {
    const mn_pool *pool = &brain->pools[index];
    mn_ranking ranking;
    mn_rank best[POOL_ROWS];
    const mn_rank *ranks = mn_actor_pool_ranks(actor, index, &ranking);
    uint32_t rows = SDL_min(pool->member_count, POOL_ROWS), count = SDL_min(ranking.count, rows);
    memcpy(best, ranks, count * sizeof *best);
    if (index < brain->pool_names.count) {
        ui_text(UI_DIM, "%s: %u of %u pass, %u can show", brain->pool_names.texts[index], (unsigned)ranking.count,
                (unsigned)pool->member_count, (unsigned)pool->primary);
        brief rest = {""};
        for (uint32_t i = count; i < ranking.count; i++)
            rest = brief_format("%s%s%s", rest.text, *rest.text ? ", " : "Further down: ", brain->reaction_names.texts[ranks[i].reaction]);
        ui_tip(rest.text);
    } else if (index == brain->pool_names.count) {
        ui_text(UI_DIM, "In no pool");
    }
    for (uint32_t i = 0; i < count; i++) ranked_reaction(app, actor, brain, best[i]);
    for (uint32_t i = count; i < rows; i++) {
        const char *name = pool->member_count == 1 ? brain->reaction_names.texts[pool->members[0]] : "";
        if (ui_meter(name, *name ? "does not pass" : "", 0, 0, UI_GREY, 0) && *name) app->chosen.reaction = mien_name_of(name);
    }
    return count ? (int32_t)best[0].reaction : -1;
}

static float condition_at(const void *user, float value) {
    const mn_condition *condition = user;
    if (condition->curve) return mn_saturate((float)mn_curve_at(condition->curve, value));
    if (!mn_condition_passes(condition, value)) return 0;
    return condition->slope == 0 ? 1 : mn_saturate((value - condition->origin) * condition->slope);
}

static void explain_reaction(studio *app, const mn_actor *actor, const mn_brain *brain, int32_t leader) {
    int32_t chosen = mn_names_find(&brain->reaction_names, app->chosen.reaction), shown = chosen >= 0 ? chosen : leader;
    int32_t picked = name_menu(shown < 0 ? "Ask about a reaction..." : brief_format("%s...", brain->reaction_names.texts[shown]).text,
                               &brain->reaction_names, chosen, "Ask about any reaction, even one that does not pass");
    if (picked >= 0) app->chosen.reaction = mien_name_of(brain->reaction_names.texts[picked]);
    if (chosen >= 0) ui_beside(0);
    if (chosen >= 0 && ui_button("Follow the winner", false, NULL)) app->chosen.reaction = MIEN_NO_NAME;
    if (shown < 0) return;
    const mn_reaction *reaction = &brain->reactions[shown];
    ui_text(UI_TEXT, "%s", why_of(actor, brain->reaction_names.texts[shown]).text);
    for (const mn_condition *condition = reaction->conditions; condition < reaction->conditions + reaction->condition_count; condition++) {
        const char *feeling = brain->feeling_names.texts[condition->feeling];
        float now = mien_actor_feeling(actor->world, actor->id, mien_name_of(feeling));
        plot_draw(&(plot){feeling, condition_at, condition, 0, 1, now, condition_at(condition, now) > 0 ? UI_GREEN : UI_RED});
    }
}

/* Those of reactions that show come first, and the rest only while there is room. */
static void stage_bars(const mn_brain *brain, const mn_brain_state *state) {
    uint32_t rows = 0;
    for (int showing = 1; showing >= 0; showing--)
        for (uint32_t i = 0; i < brain->reaction_names.count; i++) {
            const mn_reaction *reaction = &brain->reactions[i];
            float total = 0, count = (float)reaction->stage_count;
            for (uint32_t nth = 0; nth < reaction->stage_count; nth++) total += state->weights[reaction->slot + nth];
            if (!reaction->stage_count || (total > 0) != showing || (rows++ >= 2 && !showing)) continue;
            const char *name = brain->reaction_names.texts[i];
            float start = 5 * ui_em(), width = (ui_room() - start + 0.7F * ui_em()) / count - ui_spacing();
            ui_text(showing ? UI_TEXT : UI_DIM, "%.9s", name);
            for (uint32_t nth = 0, slot = reaction->slot; nth < reaction->stage_count; nth++, slot++) {
                const char *output = brain->output_names.texts[brain->slots[slot].output];
                ui_beside(nth ? 0 : start);
                (void)ui_meter(output + strlen(name) + 1, "", 0, state->weights[slot], UI_GREEN, width);
                ui_tip(brief_format("%s is %.2f; it peaks at a strength of %.2f", output, (double)state->weights[slot], (double)reaction->peaks[nth]).text);
            }
        }
    if (!rows) ui_text(UI_DIM, "No reaction has stages.");
}

static void rule_lines(const mn_actor *actor, const mn_mixers *mixers) {
    const float *scales = mn_actor_rule_scales(actor);
    brief bit = {""};
    for (uint32_t i = 0; i < mixers->rule_names.count; i++)
        if (scales[i] < 0.995F) bit = brief_format("%s%s%s x%.2f", bit.text, *bit.text ? ", " : "", mixers->rule_names.texts[i], (double)scales[i]);
    if (*bit.text)
        ui_text(UI_AMBER, "Rules that bit: %s", bit.text);
    else
        ui_text(UI_DIM, "None of the %u rules bit.", (unsigned)mixers->rule_names.count);
}

static void channel_meters(studio *app, const mn_actor *actor, const mn_mixers *mixers, const float *values) {
    float width = (ui_room() - 2 * ui_spacing()) / 3;
    for (uint32_t i = 0; i < mixers->channel_names.count; i++) {
        const char *name = mixers->channel_names.texts[i];
        mien_why why = why_of(actor, name);
        float low = mixers->lows[i], span = mn_max(mixers->highs[i] - low, 1e-6F);
        const char *mixer = mixers->names.texts[0];
        bool of_first = !strncmp(name, mixer, strlen(mixer)) && name[strlen(mixer)] == '.';
        if (i % 3) ui_beside(0);
        if (ui_meter(of_first ? name + strlen(mixer) + 1 : name, "", (mixers->rests[i] - low) / span, (values[i] - low) / span,
                     why.verdict == MIEN_VERDICT_LIMITED ? UI_AMBER : UI_BLUE, width))
            app->chosen.signal = app->chosen.signal == mien_name_of(name) ? MIEN_NO_NAME : mien_name_of(name);
        if (ui_hovered()) ui_tip(brief_format("%s: %s\nClick to plot what it drives.", name, why.text).text);
    }
    int32_t chosen = mn_names_find(&mixers->channel_names, app->chosen.signal);
    if (chosen < 0) return;
    ui_text(UI_DIM, "%s drives:", mixers->channel_names.texts[chosen]);
    if (!plot_bindings(actor, app->chosen.signal, false)) ui_text(UI_DIM, "nothing in this body.");
}

void brain_readings(studio *app, mn_actor *actor) {
    mn_brain_state state;
    mn_face_state *face = NULL;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    const mn_mixers *mixers = mn_actor_mixers(actor, &face);
    int32_t leader = -1;
    if (brain && ui_section("Ranking", "The reactions whose conditions pass, best first. Click one to see why."))
        for (uint32_t i = 0; i < brain->pool_count; i++) {
            int32_t best = pool_ranking(app, actor, brain, i);
            if (leader < 0) leader = best;
        }
    if (brain && ui_section("Stages", "A staged reaction moves through these as it grows")) stage_bars(brain, &state);
    if (mixers && ui_section("Mixer channels", "The one face that the reactions add up to. Amber: a rule cut it down.")) {
        channel_meters(app, actor, mixers, mn_face_channels(face));
        rule_lines(actor, mixers);
    }
    if (brain && ui_section("Why", "A reaction's conditions: its strength against each feeling")) explain_reaction(app, actor, brain, leader);
}
