/* "Why is it doing that?": each activity with its score and what beat it; and what the actor likes and remembers. */
#include "studio/panels/panels.h"

static void candidate_row(const mn_actor_view *actor, const char *name) {
    mien_candidate candidate;
    mien_why why;
    mien_candidate_init(&candidate, sizeof candidate);
    if (mien_actor_candidate(actor->world, actor->id, mien_name_of(name), &candidate, &why) != MIEN_OK) return;
    const char *target = mn_inspect_target(actor->world, candidate.actor, candidate.prop);
    bool doing = why.verdict == MIEN_VERDICT_SHOWN, wanted = why.verdict != MIEN_VERDICT_FAILED;
    (void)ui_meter(target ? brief_format("%s: %s", name, target).text : name,
                   wanted ? brief_format("%.2f", (double)candidate.score).text : "", 0, mn_saturate(candidate.score),
                   doing    ? UI_GREEN
                   : wanted ? UI_AMBER
                            : UI_GREY,
                   0);
    ui_tip(why.text);
    if (wanted) ui_text(UI_DIM, "%s", why.text);
}

static void knowledge_rows(const mn_actor_view *actor) {
    mn_liking_view liking;
    mn_memory_view memory;
    ui_group("likings");
    for (uint32_t i = 0; mn_inspect_liking(actor->world, actor->id, i, &liking); i++) {
        if (!liking.name) continue;
        float at = (liking.value + 1) / 2;
        (void)ui_meter(brief_format("%s %s", liking.value < 0 ? "dislikes" : "likes", liking.name).text,
                       brief_format("%+.2f", (double)liking.value).text, mn_min(at, 0.5F), mn_max(at, 0.5F),
                       liking.value < 0 ? UI_AMBER : UI_GREEN, 0);
    }
    for (uint32_t i = 0; mn_inspect_memory(actor->world, actor->id, i, &memory); i++) {
        if (memory.name && memory.ago == 0) ui_text(UI_DIM, "Sees %s (%s).", memory.name, memory.tag);
        if (memory.name && memory.ago > 0)
            ui_text(UI_DIM, "Saw %s (%s) %.0f s ago.", memory.name, memory.tag, memory.ago);
    }
}

void life_readings(const mn_actor_view *actor) {
    const mn_names *activities = mn_inspect_list(actor->mind, MIEN_LIST_ACTIVITIES);
    if (!activities->count ||
        !ui_section("Why is it doing that?", "Each activity's score. Point at one that is not wanted to see why."))
        return;
    for (uint32_t i = 0; i < activities->count; i++) candidate_row(actor, activities->texts[i]);
    knowledge_rows(actor);
}
