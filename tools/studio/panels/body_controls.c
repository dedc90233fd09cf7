/* The clip browser, props, the ragdoll and the animators' switches. */
#include "model/model.h"
#include "studio/panels/panels.h"

bool body_can_use(const mien_character *body, const mn_prop_view *prop) {
    return mn_names_find_text(mn_inspect_list(body, MIEN_LIST_INTERACTIONS), prop->desc->interaction) >= 0;
}

static brief clip_tip(const void *user, uint32_t index) {
    const mn_clip *clip = mn_inspect_clip(((const mn_actor_view *)user)->body, index);
    return brief_format("%s: %.2f s, %u ranges%s", clip->name, clip->end - clip->start, (unsigned)clip->range_count,
                        clip->root.count ? ", root motion" : "");
}

static brief blend_tip(const void *user, uint32_t index) {
    const mn_actor_view *actor = user;
    return brief_format("A blend space of %u clips",
                        (unsigned)mn_inspect_blend(actor->world, actor->id, index).clip_count);
}

static brief graph_tip(const void *user, uint32_t index) {
    return brief_format("A graph of %u states",
                        (unsigned)mn_inspect_graph(((const mn_actor_view *)user)->body, index).states->count);
}

static void play_on(studio *app, const char *verb, const char *source, const char *layer) {
    /* While time stands still, a fade would never show the clip. */
    studio_do(app, app->paused ? "%s: %s, 'layer': %s, 'fade': 0" : "%s: %s, 'layer': %s", verb, source, layer);
    if (app->paused) studio_step(app);
}

static void clip_browser(studio *app, const mn_actor_view *actor) {
    mn_motion_view motion;
    if (!mn_inspect_motion(actor->body, &motion)) return;
    int32_t layer = SDL_max(mn_names_find(motion.layers, app->chosen.layer), 0);
    const char *layer_name = motion.layers->texts[layer];
    if (ui_button("Loop", !app->chosen.play_once, "A click plays the clip over and over"))
        app->chosen.play_once = false;
    ui_beside(0);
    if (ui_button("Once", app->chosen.play_once, "A click plays the clip once, and then gives the layer back"))
        app->chosen.play_once = true;
    ui_beside(0);
    int32_t picked =
        name_menu(brief_format("on %.10s...", layer_name).text, motion.layers, layer, "The layer that clips play on");
    if (picked >= 0) app->chosen.layer = mien_name_of(motion.layers->texts[picked]);
    ui_group("Clips");

    mn_layer_view playing = mn_inspect_layer(actor->world, actor->id, (uint32_t)layer);
    int32_t clip = name_grid(motion.clips, playing.clip, clip_tip, actor);
    if (clip >= 0) play_on(app, app->chosen.play_once ? "once" : "play", motion.clips->texts[clip], layer_name);
    int32_t blend = name_grid(motion.blends, playing.blend, blend_tip, actor);
    if (blend >= 0) play_on(app, "play", motion.blends->texts[blend], layer_name);
    const mn_names *graphs = mn_inspect_graphs(actor->body);
    int32_t graph = graphs ? name_grid(graphs, -1, graph_tip, actor) : -1;
    if (graph >= 0) play_on(app, "play", graphs->texts[graph], layer_name);
    bool walks = motion.has_locomotion && (uint32_t)layer == motion.main_layer;
    if (ui_wide_button(walks ? "Back to locomotion" : "Empty the layer", false, ui_room(), NULL))
        play_on(app, "play", walks ? "locomotion" : "", layer_name);
}

static void prop_buttons(studio *app, const mn_actor_view *actor) {
    static const char *const activities[] = {"Using nothing", "Walking", "Approaching",
                                             "Entering",      "Holding", "Leaving"};
    uint32_t usable = 0;
    mn_prop_view prop;
    for (uint32_t i = 0; mn_inspect_prop(app->play->scene, i, &prop); i++) {
        if (!body_can_use(actor->body, &prop)) continue;
        if (usable++) ui_flow(prop.desc->name);
        bool in_use = mien_prop_user(actor->world, prop.id) == actor->id;
        if (ui_button(prop.desc->name, in_use, brief_format("Go there and %s", prop.desc->interaction).text))
            studio_do(app, "'use': %s", prop.desc->name);
    }
    if (!usable) {
        ui_text(UI_DIM, "This scene has no prop that %s can use.", actor->name);
        mien_failure failure = mien_actor_failure(actor->world, actor->id);
        if (failure) ui_text(UI_AMBER, "Its last failure: %s.", mien_failure_text(failure));
        return;
    }
    ui_flow("Leave");
    if (ui_button("Leave", false, "Finish the lap, and get off")) studio_do(app, "'leave': true");
    ui_text(UI_DIM, "%s.", activities[mien_actor_activity(actor->world, actor->id)]);
}

static void ragdoll_buttons(studio *app, const mn_actor_view *actor) {
    static const char *const states[] = {"Animated", "Flinching", "Falling", "At rest", "Getting up"};
    mn_ragdoll_view ragdoll;
    if (!mn_inspect_ragdoll(actor->body, 0, &ragdoll)) {
        ui_text(UI_DIM, "It has none. Add \"ragdoll\": \"auto\" to its body.");
        return;
    }
    mien_place place = actor->place;
    place.position.y += app->picture.size;
    if (ui_button("Go limp", false, NULL)) studio_do(app, "'ragdoll': {}");
    ui_flow("Lift and drop");
    if (ui_button("Lift and drop", false, NULL))
        studio_do(app, "'teleport': {'at': %v, 'yaw': %f}, 'ragdoll': {}", place.position, mn_degrees(place.yaw));
    ui_flow("Get up");
    if (ui_button("Get up", false, NULL)) studio_do(app, "'recover': 1");
    ui_text(UI_DIM, "%s. Push and Drop, over the picture, work by a click.",
            states[mien_actor_ragdoll_state(actor->world, actor->id)]);
}

static void animator_switches(studio *app, const mn_actor_view *actor) {
    const mn_names *names = mn_inspect_list(actor->body, MIEN_LIST_ANIMATORS);
    if (!names->count) ui_text(UI_DIM, "It has none.");
    for (uint32_t i = 0; i < names->count; i++) {
        mn_animator_view state = mn_inspect_animator(actor->world, actor->id, i);
        float weight = state.weight;
        ui_group("Animators");
        if (ui_slider(names->texts[i], &weight, 0, 1, -3.2F * ui_em() - ui_spacing(),
                      state.reached || !state.enabled ? "Its weight"
                                                      : "Its weight. It has no target, or that is past its reach."))
            studio_do(app, "'animator': {'name': %s, 'weight': %f}", names->texts[i], (double)weight);
        ui_beside(0);
        ui_group(names->texts[i]);
        if (ui_wide_button(state.enabled ? "on" : "off", state.enabled, 3.2F * ui_em(), "Click to switch it"))
            studio_do(app, "'animator': {'name': %s, 'enabled': %b, 'fade': 0.2}", names->texts[i], !state.enabled);
    }
}

void body_controls(studio *app, const mn_actor_view *actor) {
    if (!actor->model) {
        ui_text(UI_DIM, "%s has no model.", actor->name);
        return;
    }
    parameter_controls(app, actor);
    if (ui_section("Clips", "Click one to play it")) clip_browser(app, actor);
    if (ui_section("Props", "Send the actor to one")) prop_buttons(app, actor);
    if (ui_section("Ragdoll", NULL)) ragdoll_buttons(app, actor);
    if (ui_section("Animators", "Changes to the pose after its clips, in order")) animator_switches(app, actor);
}
