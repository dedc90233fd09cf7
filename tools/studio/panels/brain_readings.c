/* What the feelings come to: rankings and their reasons, channels and rules. */
#include <string.h>

#include "studio/panels/panels.h"

enum { MOST_RANKS = 256 };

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
static uint32_t passing_reactions(const mn_actor *actor, const mn_brain *brain, uint32_t group, mn_rank *best,
                                  uint32_t room) {
    uint32_t count = 0;
    for (uint32_t pool = group; pool < (group < brain->pool_names.count ? group + 1 : brain->pool_count); pool++) {
        mn_ranking ranking;
        const mn_rank *ranks = mn_actor_pool_ranks(actor, pool, &ranking);
        for (uint32_t i = 0; i < ranking.count; i++, count++)
            if (count < room) best[count] = ranks[i];
    }
    return count;
}

static const char *group_name(const mn_brain *brain, uint32_t group) {
    return group < brain->pool_names.count ? brain->pool_names.texts[group] : "no pool";
}

/* A tile for each, with its winner. Returns the one that is chosen. */
static uint32_t pool_tiles(studio *app, const mn_actor *actor, const mn_brain *brain) {
    uint32_t groups = brain->pool_names.count + (brain->pool_count > brain->pool_names.count), chosen = 0;
    float width = (ui_room() - 3 * ui_spacing()) / 4;
    for (uint32_t group = 0; group < groups; group++)
        if (mien_name_of(group_name(brain, group)) == app->chosen.pool) chosen = group;
    for (uint32_t group = 0; group < groups; group++) {
        mn_rank best = {0};
        uint32_t any = passing_reactions(actor, brain, group, &best, 1);
        if (group % 4) ui_beside(0);
        if (ui_meter(group_name(brain, group), "", 0, group == chosen ? 1 : best.strength,
                     group == chosen ? UI_BLUE : UI_GREEN, width)) {
            app->chosen.pool = mien_name_of(group_name(brain, group));
            app->chosen.reaction = MIEN_NO_NAME;
        }
        ui_tip(brief_format("%u pass, and %s leads. Click for the ranking.", (unsigned)any,
                            any ? brain->reaction_names.texts[best.reaction] : "nothing")
                   .text);
    }
    return chosen;
}

/* Returns the chosen pool's best reaction, or -1. */
static int32_t pool_ranking(studio *app, const mn_actor *actor, const mn_brain *brain) {
    uint32_t group = pool_tiles(app, actor, brain);
    mn_rank best[MOST_RANKS];
    uint32_t count = passing_reactions(actor, brain, group, best, MOST_RANKS);
    /* The list keeps its height, so that what is below it stays still. */
    ui_list_begin("ranks", 0.35F * ui_em() + (app->view.height > 44 * (int)ui_em() ? 8.0F : 5.0F) * ui_meter_pitch());
    for (uint32_t i = 0; i < SDL_min(count, MOST_RANKS); i++) ranked_reaction(app, actor, brain, best[i]);
    if (!count) ui_text(UI_DIM, "Raise a feeling on the left, and the reactions to it line up here.");
    ui_list_end();
    return count ? (int32_t)best[0].reaction : -1;
}

static float condition_at(const void *user, float value) {
    const mn_condition *condition = user;
    if (condition->curve) return mn_saturate((float)mn_curve_at(condition->curve, value));
    if (!mn_condition_passes(condition, value)) return 0;
    return condition->slope == 0 ? 1 : mn_saturate((value - condition->origin) * condition->slope);
}

static void condition_plots(const mn_actor *actor, const mn_brain *brain, const mn_reaction *reaction) {
    float width = reaction->condition_count > 1 ? (ui_room() - ui_spacing()) / 2 : 0;
    for (uint32_t i = 0; i < reaction->condition_count; i++) {
        const mn_condition *condition = &reaction->conditions[i];
        const char *feeling = brain->feeling_names.texts[condition->feeling];
        float now = mien_actor_feeling(actor->world, actor->id, mien_name_of(feeling));
        if (i % 2) ui_beside(0);
        plot_draw(&(plot){feeling, condition_at, condition, 0, 1, now,
                          condition_at(condition, now) > 0 ? UI_GREEN : UI_RED, width});
        ui_tip("The reaction's strength against this feeling, from 0 to 1");
    }
}

static void explain_reaction(studio *app, const mn_actor *actor, const mn_brain *brain, int32_t leader) {
    int32_t chosen = mn_names_find(&brain->reaction_names, app->chosen.reaction), shown = chosen >= 0 ? chosen : leader;
    int32_t picked =
        name_menu("Why...", &brain->reaction_names, chosen, "Ask about any reaction, even one that does not pass");
    if (picked >= 0) app->chosen.reaction = mien_name_of(brain->reaction_names.texts[picked]);
    if (chosen >= 0) ui_beside(0);
    if (chosen >= 0 && ui_button("x", false, "Follow the pool's winner again")) app->chosen.reaction = MIEN_NO_NAME;
    if (shown < 0) {
        (void)ui_space(0, 3.6F * ui_em());
        return;
    }
    ui_beside(0);
    ui_text(UI_TEXT, "%s: %s", brain->reaction_names.texts[shown],
            why_of(actor, brain->reaction_names.texts[shown]).text);
    condition_plots(actor, brain, &brain->reactions[shown]);
}

static void rule_lines(const mn_actor *actor, const mn_mixers *mixers) {
    const float *scales = mn_actor_rule_scales(actor);
    brief bit = {""};
    for (uint32_t i = 0; i < mixers->rule_names.count; i++)
        if (scales[i] < 0.995F)
            bit = brief_format("%s%s%s x%.2f", bit.text, *bit.text ? ", " : "",
                               strchr(mixers->rule_names.texts[i], '.') + 1, (double)scales[i]);
    if (*bit.text)
        ui_text(UI_AMBER, "Rules: %s", bit.text);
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
        if (ui_meter(of_first ? name + strlen(mixer) + 1 : name, "", (mixers->rests[i] - low) / span,
                     (values[i] - low) / span, why.verdict == MIEN_VERDICT_LIMITED ? UI_AMBER : UI_BLUE, width)) {
            app->chosen.signal = app->chosen.signal == mien_name_of(name) ? MIEN_NO_NAME : mien_name_of(name);
            ui_reveal_end();
        }
        if (ui_hovered()) ui_tip(brief_format("%s: %s\nClick to plot what it drives.", name, why.text).text);
    }
}

static void driven_plots(const studio *app, const mn_actor *actor, const mn_mixers *mixers) {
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
    if (brain && ui_section("Pools", "In each, the reactions whose conditions pass, best first. Click one to see why."))
        explain_reaction(app, actor, brain, pool_ranking(app, actor, brain));
    if (mixers &&
        ui_section("Mixer channels", "The one face that the reactions add up to. Amber: a rule cut it down.")) {
        channel_meters(app, actor, mixers, mn_face_channels(face));
        rule_lines(actor, mixers);
        driven_plots(app, actor, mixers);
    }
}
