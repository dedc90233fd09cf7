/* A reaction: when it shows, and its pose in each mixer that it reaches. */
#include <stdio.h>
#include <string.h>

#include "studio/author/author.h"

void reaction_end_preview(studio *app) {
    author_state *self = &app->edit;
    if (*self->shown)
        (void)session_edit(app->play, self->shown_role, NULL, "'signal': {%s: false}, 'settle': true", self->shown);
    *self->shown = 0;
}

static void preview(studio *app, const char *pose) {
    if (!strcmp(app->edit.shown, pose)) return;
    reaction_end_preview(app);
    (void)snprintf(app->edit.shown, sizeof app->edit.shown, "%s", pose);
    app->edit.shown_role = app->role;
    studio_do(app, "'signal': {%s: 1}, 'settle': true", pose);
}

static void channel_slider(studio *app, json_path pose, const mn_json *channel, bool bound) {
    json_path path = path_in(pose, channel->key);
    const mn_json *given = author_get(app, path), *range = mn_json_get(channel, "range");
    float value = (float)mn_json_number(given, mn_get_number(channel, "rest", 0));
    float low = (float)mn_json_number(mn_json_at(range, 0), 0), high = (float)mn_json_number(mn_json_at(range, 1), 1);
    ui_group(brief_format("Pose of %s", path_step(&pose, 1)).text);
    if (low < high && ui_slider(channel->key, &value, low, high, inspect_room(),
                                bound ? NULL : "This body does not bind it, though body language may use it")) {
        author_set(app, path, "%f", (double)value);
        preview(app, path_last(&pose));
    }
    if (given) inspect_remover(app, path);
}

/* The channels that this body binds come first. */
static void pose_sliders(studio *app, const mn_actor_view *actor, const mn_json *mixer, const char *pose) {
    const mn_names *signals = mn_inspect_bound_signals(actor->body);
    if (!ui_section(brief_format("Pose of %s", mixer->key).text, "Its value for each channel, at full strength"))
        return;
    for (int pass = 1; pass >= 0; pass--)
        MN_JSON_EACH(channel, mn_json_get(mixer, "channels")) {
            bool bound =
                signals && mn_names_find_text(signals, brief_format("%s.%s", mixer->key, channel->key).text) >= 0;
            if (bound == pass) channel_slider(app, PATH("mixers", mixer->key, "poses", pose), channel, bound);
        }
}

/* A reaction with stages has a pose for each: the one that is being shown, or else its last. */
static brief stage_buttons(studio *app, const mn_json *reaction) {
    const mn_json *stages = mn_json_get(reaction, "stages");
    brief chosen = {""};
    ui_group("reaction");
    for (uint32_t i = 0; i < mn_json_count(stages) || i == 0; i++) {
        const mn_json *one = mn_json_at(stages, i);
        brief pose = brief_format("%s%s%s", reaction->key, one ? "." : "", one ? one->key : "");
        brief label = brief_format("Show %s", one ? one->key : "it");
        bool shown = !strcmp(app->edit.shown, pose.text);
        if (i) ui_flow(label.text);
        if (!i || strcmp(app->edit.shown, chosen.text)) chosen = pose;
        if (!ui_button(label.text, shown, "Hold it at full strength, whatever the actor feels")) continue;
        if (shown)
            reaction_end_preview(app);
        else
            preview(app, pose.text);
    }
    return chosen;
}

void reaction_editor(studio *app, const mn_actor_view *actor) {
    json_path path = app->edit.subject;
    const mn_json *reaction = author_get(app, path);
    if (!reaction) return;
    if (!mn_json_get(reaction, "when")) inspect_value(app, path_in(path, "when"), "when");
    inspect_members(app, path);
    ui_beside(0);
    brief pose = stage_buttons(app, reaction);
    const mn_json *pool = author_get(app, PATH("brain", "pools", mn_get_string(reaction, "pool", "")));
    const char *tag = mn_get_string(reaction, "tag", mn_get_string(pool, "tag", ""));
    uint32_t reached = 0;
    MN_JSON_EACH(mixer, author_get(app, PATH("mixers"))) {
        if (strcmp(mixer->key, tag) && strcmp(mn_get_string(mixer, "tag", mixer->key), tag)) continue;
        pose_sliders(app, actor, mixer, pose.text);
        reached++;
    }
    if (!reached) ui_text(UI_DIM, "To have a pose, it or its pool needs a `tag` that names a mixer.");
}
