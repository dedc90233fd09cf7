#include "cli/run_life.h"

#include "base/maths.h"

static const char *const verdict_words[] = {"doing", "not_wanted", "beaten",    "",       "",
                                            "",      "held",       "no_target", "waiting"};

void run_report_life(mn_writer *writer, const mn_actor_view *actor) {
    if (!mien_character_count(actor->mind, MIEN_LIST_ACTIVITIES)) return;
    const char *doing = mien_actor_doing(actor->world, actor->id);
    if (!writer)
        cli_print("  doing: %s\n", doing ? doing : "nothing");
    else if (doing)
        mn_write_string(writer, "doing", doing);
    else
        mn_write_null(writer, "doing");
    if (writer) mn_write_object(writer, "likings");
    mn_liking_view liking;
    for (uint32_t i = 0; mn_inspect_liking(actor->world, actor->id, i, &liking); i++) {
        if (!liking.name || !*liking.name) continue;
        if (writer)
            mn_write_float(writer, liking.name, liking.value);
        else
            cli_print("  %s %s: %.2f\n", liking.value < 0 ? "dislikes" : "likes", liking.name, (double)liking.value);
    }
    if (writer) mn_write_end(writer);
}

static void write_candidate(mn_writer *writer, const mien_world *world, const mn_names *activities, uint32_t index,
                            const mien_candidate *candidate, const mien_why *why) {
    const char *target = mn_inspect_target(world, candidate->actor, candidate->prop);
    int32_t rival = why->verdict == MIEN_VERDICT_OUTRANKED ? mn_names_find(activities, why->cause) : -1;
    mn_write_object(writer, activities->texts[index]);
    mn_write_string(writer, "verdict",
                    (size_t)why->verdict < MN_COUNT(verdict_words) ? verdict_words[why->verdict] : "");
    mn_write_number(writer, "priority", candidate->priority);
    mn_write_float(writer, "strength", candidate->strength);
    mn_write_float(writer, "score", candidate->score);
    if (target) {
        mn_write_string(writer, "target", target);
        mn_write_float(writer, "distance", candidate->distance);
        mn_write_float(writer, "liking", candidate->liking);
    }
    if (rival >= 0) mn_write_string(writer, "beaten_by", activities->texts[rival]);
    mn_write_string(writer, "text", why->text);
    mn_write_end(writer);
}

static void report_actor(mn_writer *writer, mien_world *world, mien_actor actor, bool only_wanted) {
    const mn_names *activities = mn_inspect_list(mien_actor_mind(world, actor), MIEN_LIST_ACTIVITIES);
    for (uint32_t i = 0; i < activities->count; i++) {
        mien_candidate candidate;
        mien_why why;
        mien_candidate_init(&candidate, sizeof candidate);
        if (mien_actor_candidate(world, actor, mien_name_of(activities->texts[i]), &candidate, &why) != MIEN_OK)
            continue;
        if (writer)
            write_candidate(writer, world, activities, i, &candidate, &why);
        else if (!only_wanted || why.verdict != MIEN_VERDICT_FAILED)
            cli_print("%*s%s %-10s %s\n", only_wanted ? 20 : 1, "", why.verdict == MIEN_VERDICT_SHOWN ? "*" : " ",
                      activities->texts[i], why.text);
    }
}

void run_report_candidates(mn_writer *writer, const mien_scene *scene) {
    bool any = false;
    if (writer) mn_write_object(writer, "why");
    for (uint32_t role = 0; role < mien_scene_actor_count(scene); role++) {
        mn_actor_view actor = mn_inspect_role(scene, role);
        if (!mien_character_count(actor.mind, MIEN_LIST_ACTIVITIES)) continue;
        any = true;
        if (writer)
            mn_write_object(writer, actor.name);
        else
            cli_print("Why %s is doing that:\n", actor.name);
        report_actor(writer, actor.world, actor.id, false);
        if (writer) mn_write_end(writer);
    }
    if (writer) mn_write_end(writer);
    if (!writer && !any) cli_print("No actor has activities. To explain a reaction or a state, give --why its name.\n");
}

void run_print_choices(mien_world *world) {
    uint32_t count;
    const mien_event *events = mien_world_events(world, &count);
    for (const mien_event *event = events; event < events + count; event++)
        if (event->kind == MIEN_EVENT_ACTIVITY && event->edge == MIEN_EDGE_START &&
            mien_actor_mind(world, event->actor))
            report_actor(NULL, world, event->actor, true);
}
