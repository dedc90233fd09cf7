/* What the feelings come to: rankings and their reasons, channels and rules. */
#include <string.h>

#include "studio/panels/panels.h"

enum { MOST_RANKS = 256 };

static mien_why why_of(const mn_actor_view *actor, const char *name) {
    mien_why why = {0};
    (void)mien_actor_why(actor->world, actor->id, mien_name_of(name), &why);
    return why;
}

static void ranked_reaction(studio *app, const mn_actor_view *actor, const mn_brain_view *brain, mn_rank_view rank) {
    const char *name = brain->reactions->texts[rank.reaction];
    mien_why why = why_of(actor, name);
    int32_t cause = mn_names_find(brain->reactions, why.cause);
    const char *rival = cause >= 0 ? brain->reactions->texts[cause] : "another";
    brief verdict = why.verdict == MIEN_VERDICT_OUTRANKED  ? brief_format("lost to %s", rival)
                    : why.verdict == MIEN_VERDICT_EXCLUDED ? brief_format("barred by %s", rival)
                    : why.verdict == MIEN_VERDICT_HINTED
                        ? brief_format("only hints")
                        : brief_format(why.verdict == MIEN_VERDICT_HELD ? "held" : "shows");
    uint32_t color = why.verdict == MIEN_VERDICT_SHOWN    ? UI_GREEN
                     : why.verdict == MIEN_VERDICT_HINTED ? UI_AMBER
                                                          : UI_GREY;
    if (ui_meter(name, brief_format("%s  %.2f", verdict.text, (double)rank.strength).text, 0, rank.strength, color, 0))
        app->chosen.reaction = mien_name_of(name);
    ui_tip(why.text);
}

/* The reactions with no pool, which each have one to themselves, count as one more after the named ones. */
static uint32_t passing_reactions(const mn_actor_view *actor, const mn_brain_view *brain, uint32_t group,
                                  mn_rank_view *best, uint32_t room) {
    uint32_t count = 0;
    for (uint32_t pool = group; pool < (group < brain->pools->count ? group + 1 : brain->pool_count); pool++) {
        uint32_t kept = SDL_min(count, room);
        count += mn_inspect_ranks(actor->world, actor->id, pool, best + kept, room - kept);
    }
    return count;
}

static const char *group_name(const mn_brain_view *brain, uint32_t group) {
    return group < brain->pools->count ? brain->pools->texts[group] : "no pool";
}

/* A tile for each, with its winner. Returns the one that is chosen. */
static uint32_t pool_tiles(studio *app, const mn_actor_view *actor, const mn_brain_view *brain) {
    uint32_t groups = brain->pools->count + (brain->pool_count > brain->pools->count), chosen = 0;
    float width = (ui_room() - 3 * ui_spacing()) / 4;
    for (uint32_t group = 0; group < groups; group++)
        if (mien_name_of(group_name(brain, group)) == app->chosen.pool) chosen = group;
    for (uint32_t group = 0; group < groups; group++) {
        mn_rank_view best = {0};
        uint32_t any = passing_reactions(actor, brain, group, &best, 1);
        if (group % 4) ui_beside(0);
        if (ui_meter(group_name(brain, group), "", 0, group == chosen ? 1 : best.strength,
                     group == chosen ? UI_BLUE : UI_GREEN, width)) {
            app->chosen.pool = mien_name_of(group_name(brain, group));
            app->chosen.reaction = MIEN_NO_NAME;
        }
        ui_tip(brief_format("%u pass, and %s leads. Click for the ranking.", (unsigned)any,
                            any ? brain->reactions->texts[best.reaction] : "nothing")
                   .text);
    }
    return chosen;
}

/* Returns the chosen pool's best reaction, or -1. */
static int32_t pool_ranking(studio *app, const mn_actor_view *actor, const mn_brain_view *brain) {
    uint32_t group = pool_tiles(app, actor, brain);
    mn_rank_view best[MOST_RANKS];
    uint32_t count = passing_reactions(actor, brain, group, best, MOST_RANKS);
    /* The list keeps its height, so that what is below it stays still. */
    ui_list_begin("ranks", 0.35F * ui_em() + (app->view.height > 44 * (int)ui_em() ? 8.0F : 5.0F) * ui_meter_pitch());
    for (uint32_t i = 0; i < SDL_min(count, MOST_RANKS); i++) ranked_reaction(app, actor, brain, best[i]);
    if (!count) ui_text(UI_DIM, "Raise a feeling on the left, and the reactions to it line up here.");
    ui_list_end();
    return count ? (int32_t)best[0].reaction : -1;
}

static void condition_plots(const mn_actor_view *actor, uint32_t reaction) {
    uint32_t count = mn_inspect_reaction(actor->mind, reaction).condition_count;
    float width = count > 1 ? (ui_room() - ui_spacing()) / 2 : 0;
    for (uint32_t i = 0; i < count; i++) {
        mn_function_view condition = mn_inspect_condition(actor->mind, reaction, i);
        float now = mien_actor_feeling(actor->world, actor->id, mien_name_of(condition.name));
        if (i % 2) ui_beside(0);
        plot_draw(&(plot){condition.name, condition.at, condition.user, 0, 1, now,
                          condition.at(condition.user, now) > 0 ? UI_GREEN : UI_RED, width});
        ui_tip("The reaction's strength against this feeling, from 0 to 1");
    }
}

static void explain_reaction(studio *app, const mn_actor_view *actor, const mn_brain_view *brain, int32_t leader) {
    int32_t chosen = mn_names_find(brain->reactions, app->chosen.reaction), shown = chosen >= 0 ? chosen : leader;
    int32_t picked =
        name_menu("Why...", brain->reactions, chosen, "Ask about any reaction, even one that does not pass");
    if (picked >= 0) app->chosen.reaction = mien_name_of(brain->reactions->texts[picked]);
    if (chosen >= 0) ui_beside(0);
    if (chosen >= 0 && ui_button("x", false, "Follow the pool's winner again")) app->chosen.reaction = MIEN_NO_NAME;
    if (shown < 0) {
        (void)ui_space(0, 3.6F * ui_em());
        return;
    }
    ui_beside(0);
    ui_text(UI_TEXT, "%s: %s", brain->reactions->texts[shown], why_of(actor, brain->reactions->texts[shown]).text);
    condition_plots(actor, (uint32_t)shown);
}

static void rule_lines(const mn_actor_view *actor, const mn_mixers_view *mixers) {
    const float *scales = mn_inspect_rule_scales(actor->world, actor->id);
    brief bit = {""};
    for (uint32_t i = 0; i < mixers->rules->count; i++)
        if (scales[i] < 0.995F)
            bit = brief_format("%s%s%s x%.2f", bit.text, *bit.text ? ", " : "",
                               strchr(mixers->rules->texts[i], '.') + 1, (double)scales[i]);
    if (*bit.text)
        ui_text(UI_AMBER, "Rules: %s", bit.text);
    else
        ui_text(UI_DIM, "None of the %u rules bit.", (unsigned)mixers->rules->count);
}

static void channel_meters(studio *app, const mn_actor_view *actor, const mn_mixers_view *mixers, const float *values) {
    float width = (ui_room() - 2 * ui_spacing()) / 3;
    for (uint32_t i = 0; i < mixers->channels->count; i++) {
        const char *name = mixers->channels->texts[i];
        mien_why why = why_of(actor, name);
        float low = mixers->lows[i], span = mn_max(mixers->highs[i] - low, 1e-6F);
        const char *mixer = mixers->mixers->texts[0];
        bool of_first = !strncmp(name, mixer, strlen(mixer)) && name[strlen(mixer)] == '.';
        if (i % 3) ui_beside(0);
        if (ui_meter(of_first ? name + strlen(mixer) + 1 : name, "", (mixers->rests[i] - low) / span,
                     (values[i] - low) / span, why.verdict == MIEN_VERDICT_LIMITED ? UI_AMBER : UI_BLUE, width)) {
            app->chosen.signal = app->chosen.signal == mien_name_of(name) ? MIEN_NO_NAME : mien_name_of(name);
            ui_reveal_end();
        }
        if (ui_hovered()) ui_tip(brief_format("%s: %s\nClick to plot what it drives.", name, why.text).text);
    }
}

static void driven_plots(const studio *app, const mn_actor_view *actor, const mn_mixers_view *mixers) {
    int32_t chosen = mn_names_find(mixers->channels, app->chosen.signal);
    if (chosen < 0) return;
    ui_text(UI_DIM, "%s drives:", mixers->channels->texts[chosen]);
    if (!plot_bindings(actor, app->chosen.signal, false)) ui_text(UI_DIM, "nothing in this body.");
}

void brain_readings(studio *app, const mn_actor_view *actor) {
    mn_brain_view brain;
    mn_mixers_view mixers;
    life_readings(actor);
    if (mn_inspect_brain(actor->mind, &brain) &&
        ui_section("Pools", "In each, the reactions whose conditions pass, best first. Click one to see why."))
        explain_reaction(app, actor, &brain, pool_ranking(app, actor, &brain));
    if (mn_inspect_mixers(actor->mind, &mixers) &&
        ui_section("Mixer channels", "The one face that the reactions add up to. Amber: a rule cut it down.")) {
        channel_meters(app, actor, &mixers, mn_inspect_channels(actor->world, actor->id));
        rule_lines(actor, &mixers);
        driven_plots(app, actor, &mixers);
    }
}
