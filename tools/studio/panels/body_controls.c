/* The clip browser, props, the ragdoll and the animators' switches. */
#include "studio/panels/panels.h"

bool body_can_use(const mn_actor *actor, const mn_scene_prop *prop) {
    return mn_names_find_text(&actor->body->lists[MIEN_LIST_INTERACTIONS], prop->desc.interaction) >= 0;
}

static brief clip_tip(const void *user, uint32_t index) {
    const mn_clip *clip = &((const mn_motion *)user)->clips[index];
    return brief_format("%s: %.2f s, %u ranges%s", clip->name, clip->end - clip->start, (unsigned)clip->range_count,
                        clip->root.count ? ", root motion" : "");
}

static brief blend_tip(const void *user, uint32_t index) {
    return brief_format("A blend space of %u clips", (unsigned)((const mn_motion *)user)->blends[index].count);
}

static void play_on(studio *app, const char *verb, const char *source, const char *layer) {
    /* While time stands still, a fade would never show the clip. */
    studio_do(app, app->paused ? "%s: %s, 'layer': %s, 'fade': 0" : "%s: %s, 'layer': %s", verb, source, layer);
    if (app->paused) studio_step(app);
}

static void clip_browser(studio *app, const mn_actor *actor) {
    mn_mover mover = mn_actor_mover(actor);
    const mn_motion *motion = mover.motion;
    int32_t layer = SDL_max(mn_names_find(&motion->layer_names, app->chosen.layer), 0);
    const char *layer_name = motion->layer_names.texts[layer];
    if (ui_button("Loop", !app->chosen.play_once, "A click plays the clip over and over"))
        app->chosen.play_once = false;
    ui_beside(0);
    if (ui_button("Once", app->chosen.play_once, "A click plays the clip once, and then gives the layer back"))
        app->chosen.play_once = true;
    ui_beside(0);
    int32_t picked = name_menu(brief_format("on %.10s...", layer_name).text, &motion->layer_names, layer,
                               "The layer that clips play on");
    if (picked >= 0) app->chosen.layer = mien_name_of(motion->layer_names.texts[picked]);
    ui_group("Clips");

    int32_t source = mn_layer_current(&mover.layers[layer])->source;
    int32_t clip = name_grid(&motion->clip_names, source, clip_tip, motion);
    if (clip >= 0) play_on(app, app->chosen.play_once ? "once" : "play", motion->clip_names.texts[clip], layer_name);
    int32_t blend = name_grid(&motion->blend_names, source < MN_SOURCE_NONE ? (int32_t)mn_blend_of_source(source) : -1,
                              blend_tip, motion);
    if (blend >= 0) play_on(app, "play", motion->blend_names.texts[blend], layer_name);
    bool walks = motion->locomotion.source != MN_SOURCE_NONE && (uint32_t)layer == motion->main_layer;
    if (ui_wide_button(walks ? "Back to locomotion" : "Empty the layer", false, ui_room(), NULL))
        play_on(app, "play", walks ? "locomotion" : "", layer_name);
}

static void prop_buttons(studio *app, const mn_actor *actor) {
    static const char *const activities[] = {"Using nothing", "Walking", "Approaching",
                                             "Entering",      "Holding", "Leaving"};
    uint32_t count = 0, usable = 0;
    const mn_scene_prop *props = mn_scene_props(app->play->scene, &count);
    for (const mn_scene_prop *prop = props; prop < props + count; prop++) {
        if (!body_can_use(actor, prop)) continue;
        if (usable++) ui_flow(prop->desc.name);
        bool in_use = mien_prop_user(actor->world, prop->id) == actor->id;
        if (ui_button(prop->desc.name, in_use, brief_format("Go there and %s", prop->desc.interaction).text))
            studio_do(app, "'use': %s", prop->desc.name);
    }
    if (!usable) {
        ui_text(UI_DIM, "This scene has no prop that %s can use.", actor->name);
        return;
    }
    ui_flow("Leave");
    if (ui_button("Leave", false, "Finish the lap, and get off")) studio_do(app, "'leave': true");
    ui_text(UI_DIM, "%s.", activities[mien_actor_activity(actor->world, actor->id)]);
}

static void ragdoll_buttons(studio *app, const mn_actor *actor) {
    static const char *const states[] = {"Animated", "Flinching", "Falling", "At rest", "Getting up"};
    if (!mn_actor_data(actor, MN_FEATURE_RAGDOLL)) {
        ui_text(UI_DIM, "It has none. Add \"ragdoll\": \"auto\" to its body.");
        return;
    }
    mien_place place = actor->state->place;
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

static void animator_switches(studio *app, const mn_actor *actor) {
    const mn_names *names = &actor->body->lists[MIEN_LIST_ANIMATORS];
    if (!names->count) ui_text(UI_DIM, "It has none.");
    for (uint32_t i = 0; i < names->count; i++) {
        const mn_animator_state *state = mn_actor_animator(actor, i);
        float weight = state->weight;
        ui_group("Animators");
        if (ui_slider(names->texts[i], &weight, 0, 1, -3.2F * ui_em() - ui_spacing(),
                      state->reached || !state->enabled ? "Its weight"
                                                        : "Its weight. It has no target, or that is past its reach."))
            studio_do(app, "'animator': {'name': %s, 'weight': %f}", names->texts[i], (double)weight);
        ui_beside(0);
        ui_group(names->texts[i]);
        if (ui_wide_button(state->enabled ? "on" : "off", state->enabled, 3.2F * ui_em(), "Click to switch it"))
            studio_do(app, "'animator': {'name': %s, 'enabled': %b, 'fade': 0.2}", names->texts[i], !state->enabled);
    }
}

void body_controls(studio *app, mn_actor *actor) {
    if (!actor->body->model) {
        ui_text(UI_DIM, "%s has no model.", actor->name);
        return;
    }
    if (ui_section("Clips", "Click one to play it")) clip_browser(app, actor);
    if (ui_section("Props", "Send the actor to one")) prop_buttons(app, actor);
    if (ui_section("Ragdoll", NULL)) ragdoll_buttons(app, actor);
    if (ui_section("Animators", "Changes to the pose after its clips, in order")) animator_switches(app, actor);
}
