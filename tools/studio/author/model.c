/* What was guessed of a model, a browser of its parts, and the editors that correct the guesses. */
#include <stdio.h>
#include <string.h>

#include "model/model.h"
#include "studio/author/author.h"

void model_guesses(studio *app, const mn_actor_view *actor) {
    author_state *self = &app->edit;
    const char *path = actor->model ? actor->model->path : NULL;
    if (!path) {
        ui_text(UI_DIM, "This actor has no model.");
        return;
    }
    if (strcmp(self->guessed, path)) session_guesses(app->play, path, &self->guesses);
    (void)snprintf(self->guessed, sizeof self->guessed, "%s", path);
    for (int missing = 0; missing < 2; missing++) {
        if (!ui_section(missing ? "Could not guess" : "Guessed", "From the model alone, as `mien init` does")) continue;
        for (size_t i = 0; i < self->guesses.count; i++) {
            const session_guess *guess = (session_guess *)self->guesses.items + i;
            if (guess->missing == missing) ui_text(missing ? UI_AMBER : UI_TEXT, "%s", guess->text);
        }
    }
}

static void bind(studio *app, const char *channel, const char *target, bool is_bone) {
    author_set(app, PATH("body", "bindings", channel, PATH_END),
               is_bone ? "{'bone': %s, 'rotation': [20, 0, 0], 'space': 'model'}" : "{'morph': %s}", target);
    author_choose(app, PATH("body", "bindings", channel));
}

static void drive_button(studio *app, const mn_actor_view *actor, const char *target, bool is_bone) {
    brief channel;
    if (session_character(app->play, app->role) &&
        pick_button(app, "Bind a channel to it...", NULL,
                    &(choices){.lists = {mn_inspect_list(actor->mind, MIEN_LIST_CHANNELS)}}, &channel))
        bind(app, channel.text, target, is_bone);
}

static void bone_rows(studio *app, const mn_actor_view *actor) {
    const mn_skeleton *skeleton = &actor->model->skeleton;
    for (uint32_t i = 0; i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        brief name = bone_reference(actor->model, node);
        if (!text_mentions(name.text, app->edit.browsed) || skeleton->flags[node] & MN_NODE_EVENT) continue;
        int depth = 0, role = mn_humanoid_bone(&actor->model->humanoid, (int32_t)node);
        for (int32_t up = skeleton->parents[node]; up >= 0 && depth < 12 && !*app->edit.browsed;
             up = skeleton->parents[up])
            depth++;
        bool chosen = app->edit.chosen_bone == (int32_t)node + 1;
        if (ui_row(brief_format("%*s%s", depth, "", name.text).text,
                   skeleton->flags[node] & MN_NODE_JOINT ? UI_TEXT : UI_DIM, chosen))
            app->edit.chosen_bone = chosen ? 0 : (int32_t)node + 1;
        if (ui_pointed()) app->edit.lit_bone = (int32_t)node + 1;
        ui_tip(role >= 0 ? mn_bone_name(role) : NULL);
        if (chosen) drive_button(app, actor, name.text, true);
    }
}

void model_browser(studio *app, const mn_actor_view *actor) {
    if (!actor->model) return;
    ui_gap();
    ui_group("browser");
    ui_caption(UI_DIM, "Find");
    ui_beside(0);
    (void)ui_field("find", app->edit.browsed, sizeof app->edit.browsed, 0, false);
    if (ui_section("Bones", "Point at one to see where it is")) bone_rows(app, actor);
    const mn_names *morphs = mn_inspect_list(actor->body, MIEN_LIST_MORPHS),
                   *clips = mn_inspect_list(actor->body, MIEN_LIST_CLIPS);
    bool open = morphs->count && ui_section("Morphs", "Each with its present weight");
    for (uint32_t i = 0; open && i < morphs->count; i++) {
        if (!text_mentions(morphs->texts[i], app->edit.browsed)) continue;
        if (level_meter(morphs->texts[i], mien_actor_morph(actor->world, actor->id, mien_name_of(morphs->texts[i])),
                        UI_PURPLE))
            app->edit.chosen_morph = (int32_t)i + 1;
        if (app->edit.chosen_morph == (int32_t)i + 1) drive_button(app, actor, morphs->texts[i], false);
    }
    open = clips->count && ui_section("Model's clips", "Click one to play it once");
    for (uint32_t i = 0; open && i < clips->count; i++) {
        if (!text_mentions(clips->texts[i], app->edit.browsed) || !ui_row(clips->texts[i], UI_TEXT, false)) continue;
        studio_do(app, "'once': %s", clips->texts[i]);
        app->paused = false;
    }
}

void humanoid_editor(studio *app, const mn_actor_view *actor) {
    if (!actor->model) return;
    const mn_humanoid *map = &actor->model->humanoid;
    ui_text(map->complete ? UI_GREEN : UI_DIM, "%s",
            map->complete ? "It has all that retargeting needs."
                          : "It is no whole humanoid, so only its head, neck, eyes and jaw count.");
    for (int bone = 0; bone < MN_BONE_COUNT; bone++) {
        const char *name = mn_bone_name(bone);
        json_path path = PATH("body", "humanoid", name);
        brief shown = map->nodes[bone] < 0 ? (brief){"-"} : bone_reference(actor->model, (uint32_t)map->nodes[bone]),
              picked;
        inspect_label(app, path, name);
        bool pressed = ui_choice(name, shown.text, inspect_room());
        if (ui_pointed()) app->edit.lit_bone = map->nodes[bone] + 1;
        if (pick_name(app, name, pressed, &(choices){.bones = actor->model}, &picked))
            author_set(app, path, "%s", picked.text);
        if (author_get(app, path)) inspect_remover(app, path);
    }
}

static void add_leg(studio *app, const mien_model *model, const char *ankle) {
    int32_t foot = mn_skeleton_find(&model->skeleton, ankle), knee = foot < 0 ? -1 : model->skeleton.parents[foot];
    int32_t hip = knee < 0 ? -1 : model->skeleton.parents[knee];
    if (hip < 0) {
        studio_tell(app, "An ankle has a knee and a hip above it.");
        return;
    }
    const char *animator = NULL;
    MN_JSON_EACH(each, author_get(app, PATH("body", "animators")))
        if (!strcmp(mn_get_string(each, "kind", ""), "feet")) animator = each->key;
    if (!animator) author_set(app, PATH("body", "animators", animator = "feet", "kind"), "'feet'");
    author_set(app, PATH("body", "animators", animator, "legs", PATH_END), "[%s, %s, %s]",
               bone_reference(model, (uint32_t)hip).text, bone_reference(model, (uint32_t)knee).text, ankle);
}

void legs_editor(studio *app, const mn_actor_view *actor) {
    brief ankle;
    if (actor->model && pick_button(app, "Add a leg...", "Pick its ankle", &(choices){.bones = actor->model}, &ankle))
        add_leg(app, actor->model, ankle.text);
    inspect_members(app, app->edit.subject);
}

void binding_editor(studio *app, const mn_actor_view *actor) {
    json_path path = app->edit.subject;
    const char *channel = path_last(&path);
    brief target;
    if (pick_button(app, "Bind a morph...", NULL, &(choices){.lists = {mn_inspect_list(actor->body, MIEN_LIST_MORPHS)}},
                    &target))
        bind(app, channel, target.text, false);
    ui_beside(0);
    if (pick_button(app, "Bind a bone...", NULL, &(choices){.bones = actor->model}, &target))
        bind(app, channel, target.text, true);
    const mn_json *outputs = author_get(app, path);
    if (!outputs) return;
    float value = mien_actor_signal(actor->world, actor->id, mien_name_of(channel));
    if (ui_slider("try it", &value, -1, 1, 0, "Holds the signal while this is shown. It is no edit.")) {
        (void)snprintf(app->edit.shown, sizeof app->edit.shown, "%s", channel);
        app->edit.shown_role = app->role;
        studio_do(app, "'signal': {%s: %f}, 'settle': true", channel, (double)value);
    }
    for (uint32_t i = 0; i < outputs->count; i++)
        inspect_value(app, path_item(path, i), brief_format("output %u", (unsigned)i + 1).text);
}

static void list_body(studio *app, const mien_model *model, const mn_rigid_body_view *body) {
    json_path path = PATH("body", "ragdoll", "bodies", bone_reference(model, body->node).text);
    if (body->is_box)
        author_set(app, path, "{'shape': 'box', 'at': %v, 'size': %v, 'rotation': %v, 'mass': %f}",
                   mn_mix(body->from, body->to, 0.5F), body->size, body->rotation, (double)body->mass);
    else
        author_set(app, path, "{'from': %v, 'to': %v, 'radius': %f, 'mass': %f}", body->from, body->to,
                   (double)body->radius, (double)body->mass);
    if (body->parent < 0) return;
    const float(*limits)[2] = body->limits;
    author_set(app, path_in(path, "parent"), "%s", bone_reference(model, (uint32_t)body->parent).text);
    author_set(app, path_in(path, "joint"),
               "{'axis': %v, 'hinge': %v, 'angular': {'x': [%f, %f], 'y': [%f, %f], 'z': [%f, %f]}}",
               mn_rotate(body->joint, mn_vec3(1, 0, 0)), mn_rotate(body->joint, mn_vec3(0, 0, 1)), (double)limits[0][0],
               (double)limits[0][1], (double)limits[1][0], (double)limits[1][1], (double)limits[2][0],
               (double)limits[2][1]);
}

void ragdoll_lister(studio *app, const mn_actor_view *actor) {
    mn_rigid_body_view body;
    if (!author_get(app, PATH("body", "ragdoll", "bodies")) && mn_inspect_rigid_body(actor->body, 0, &body)) {
        ui_text(UI_DIM, "Its bodies are fitted at each load. To change one, write them all into the file. That keeps "
                        "shapes, masses and limits, but no springs, such as a wing's.");
        bool pressed = ui_button("List the fitted bodies", true, NULL);
        for (uint32_t i = 0; pressed && mn_inspect_rigid_body(actor->body, i, &body); i++)
            list_body(app, actor->model, &body);
    }
    inspect_members(app, app->edit.subject);
}
