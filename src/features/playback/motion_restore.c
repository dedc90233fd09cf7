/* Reads saved motion onto a fresh actor, whose body may have changed since. */
#include <string.h>

#include "features/playback/motion_save.h"

static float restore_float(const mn_json *object, const char *key, float fallback, float low, float high) {
    return (float)mn_get_within(object, key, (double)fallback, (double)low, (double)high);
}

static mn_playhead restore_head(const mn_json *saved, const mn_clip *clip) {
    double time = mn_get_within(saved, "time", 0, -1e12, 1e12);
    mn_playhead head = {
        clip ? mn_clip_clamp(clip, time) : time, restore_float(saved, "speed", 1, -1e3f, 1e3f),
        (uint16_t)(clip ? mn_get_keyword(saved, "repeat", mn_repeat_words, MIEN_REPEAT_LOOP) : MIEN_REPEAT_LOOP), 0};
    for (int bit = 0; mn_play_flag_words[bit]; bit++)
        if (mn_get_bool(saved, mn_play_flag_words[bit], false)) head.flags |= (uint16_t)(1 << bit);
    return head;
}

/* False if it is missing, or its clip is gone. */
static bool restore_track(mn_load *load, const mn_motion *motion, const mn_json *saved, mn_track *track) {
    if (!saved) return false;
    const char *name = mn_get_string(saved, "clip", "");
    int32_t source = mn_get_int(saved, "index", -1);
    bool indexed =
        source >= 0 && (uint32_t)source < motion->clip_names.count && !strcmp(motion->clips[source].name, name);
    if (!indexed && !mn_motion_find_source(motion, mien_name_of(name), &source)) {
        mn_warn(load, saved->where, "there is no clip \"%.200s\" any more", name);
        return false;
    }
    const mn_blend *blend = mn_motion_blend(motion, source);
    double phase = mn_get_within(saved, "phase", 0, 0, 1e9);
    *track = (mn_track){restore_head(saved, source >= 0 ? &motion->clips[source] : NULL),
                        blend && phase < blend->cycle ? phase : 0, source, restore_float(saved, "weight", 1, 0, 1e3f)};
    return true;
}

/* False, with the layer as it was, if the track that it was playing is gone. */
static bool restore_tracks(mn_load *load, const mn_motion *motion, const mn_json *saved, mn_layer *layer) {
    mn_layer read = *layer;
    read.count = 0;
    float total = 0;
    bool found = false;
    MN_JSON_EACH(item, mn_json_get(saved, "tracks")) {
        found = read.count < MN_LAYER_TRACKS && restore_track(load, motion, item, &read.tracks[read.count]);
        if (found) total += read.tracks[read.count++].weight;
    }
    if (!found || total < 1e-6f) return false;
    for (uint32_t i = 0; fabsf(total - 1) > 1e-5f && i < read.count; i++) read.tracks[i].weight /= total;
    read.fade_left = mn_get_within(saved, "fade_left", 0, 0, 1e3);
    *layer = read;
    mn_layer_fade(layer, 0);
    return true;
}

static bool restore_start_has_changed(const mn_motion *motion, uint32_t index, const mn_json *saved) {
    const char *was = mn_get_string(mn_json_at(mn_json_get(saved, "tracks"), 0), "clip", "");
    const char *now = mn_motion_source_name(motion, motion->layers[index].first.source);
    return mn_get_bool(saved, "as_started", false) && mien_name_of(was) != mien_name_of(now);
}

static void restore_layer(mn_load *load, mn_mover *mover, uint32_t index, const mn_json *saved) {
    const mn_motion *motion = mover->motion;
    mn_layer *layer = &mover->layers[index];
    layer->weight = restore_float(saved, "weight", layer->weight, 0, 1);
    layer->weight_left = mn_get_within(saved, "weight_left", 0, 0, 1e9);
    layer->wanted_weight =
        layer->weight_left > 0 ? restore_float(saved, "wanted_weight", layer->weight, 0, 1) : layer->weight;
    if (restore_start_has_changed(motion, index, saved)) return;
    layer->resume = motion->layers[index].first;
    restore_track(load, motion, mn_json_get(saved, "resume"), &layer->resume);
    int32_t borrower = mn_get_keyword(saved, "borrower", mn_borrower_words, MN_BORROWER_NONE);
    if (!restore_tracks(load, motion, saved, layer)) {
        if (borrower) mn_layer_start(layer, layer->resume, 0, false);
        return;
    }
    const mn_track *current = mn_layer_current(layer);
    bool ends = current->source >= 0 && current->head.repeat == MIEN_REPEAT_NONE;
    if (borrower == MN_BORROWER_PROP ? index == motion->main_layer : ends) layer->borrower = (uint16_t)borrower;
    mn_track *next = &layer->next;
    layer->has_next =
        ends && layer->borrower != MN_BORROWER_PROP && restore_track(load, motion, mn_json_get(saved, "next"), next);
    if (next->source < 0 || next->head.repeat != MIEN_REPEAT_NONE) next->head.flags &= (uint16_t)~MN_PLAY_ONCE;
}

/* By the clip's name; where several bindings drive one clip, each takes the entry in its own place. */
static void restore_drives(mn_load *load, mn_mover *mover, const mn_json *list) {
    const mn_motion *motion = mover->motion;
    uint32_t count = mn_json_count(list);
    const char **texts = MN_SCRATCH(load, count, const char *);
    for (uint32_t i = 0; texts && i < count; i++) texts[i] = mn_get_string(mn_json_at(list, i), "clip", "");
    mn_names names = {0};
    for (uint32_t i = 0; texts && i < motion->drive_count; i++) {
        const mn_clip *clip = &motion->clips[motion->drives[i].clip];
        bool in_place = i < count && !strcmp(texts[i], clip->name);
        if (!in_place && !names.sorted && !mn_names_build(load, texts, count, &names)) return;
        const mn_json *driven = mn_json_at(list, in_place ? i : (uint32_t)mn_names_find_text(&names, clip->name));
        if (driven)
            mn_mover_drives(mover)[i] =
                (mn_driven){restore_head(driven, clip), restore_float(driven, "weight", 0, 0, 1), 0};
    }
}

static void restore_signals(mn_load *load, mn_mover *mover, const mn_json *saved) {
    const mn_motion *motion = mover->motion;
    const mn_json *blends = mn_json_get(saved, "blends");
    MN_JSON_EACH(point, mn_json_is(blends, MN_JSON_OBJECT) ? blends : NULL) {
        int32_t blend = mn_names_find_text(&motion->blend_names, point->key);
        double x = mn_json_number(mn_json_at(point, 0), 0), y = mn_json_number(mn_json_at(point, 1), 0);
        if (blend < 0)
            mn_warn(load, point->where, "there is no blend space \"%.200s\" any more", point->key);
        else if (mn_sane(x) && mn_sane(y))
            mn_mover_set_blend(mover, (uint32_t)blend, (float)x, (float)y);
    }
    restore_drives(load, mover, mn_json_get(saved, "driven"));
}

static mn_order restore_order(const mn_json *saved) {
    mn_order order = {mn_get_place(saved), restore_float(saved, "speed", 0, 0, 1e9f),
                      (uint16_t)mn_get_keyword(saved, "kind", mn_order_words, MN_ORDER_NONE),
                      mn_get_bool(saved, "there", false)};
    return mn_place_sane(&order.goal) ? order : (mn_order){0};
}

static void restore_walk(mn_mover *mover, const mn_json *saved) {
    if (mover->motion->locomotion.source == MN_SOURCE_NONE || !saved) return;
    mn_walk *walk = &mover->state->walk;
    walk->order = restore_order(mn_json_get(saved, "order"));
    walk->approach = restore_order(mn_json_get(saved, "approach"));
    walk->speed = restore_float(saved, "speed", 0, 0, mn_mover_top_speed(mover));
    float most = mover->motion->locomotion.acceleration * mover->fit.scale;
    walk->acceleration = restore_float(saved, "acceleration", 0, -most, most);
    walk->turn = mn_radians(mn_get_within(saved, "turn", 0, -3600, 3600));
    walk->turn_acceleration = mn_radians(mn_get_within(saved, "turn_acceleration", 0, -1e5, 1e5));
    walk->tick_left = mn_get_within(saved, "tick_left", 0, 0, 0.1);
    mn_walk_weigh(mover, 0);
}

static void restore_warp(mn_mover *mover, const mn_json *saved) {
    int32_t layer = mn_names_find_text(&mover->motion->layer_names, mn_get_string(saved, "layer", ""));
    const mn_clip *clip = layer >= 0 ? mn_mover_clip(mover, (uint32_t)layer) : NULL;
    mien_place target = mn_get_place(saved);
    if (!clip || !mn_place_sane(&target)) return;
    mn_warp *warp = &mover->state->warp;
    *warp = mn_get_bool(saved, "exit", false) ? mn_warp_exit(clip, mover->fit, target)
                                              : mn_warp_entry(clip, mover->fit, target);
    if (mn_get_bool(saved, "done", false)) warp->from = warp->until;
    mover->state->warping = (uint16_t)(layer + 1);
}

/* Whether the layer is still playing what the interaction needs at this point. */
static bool restore_use_fits(const mn_mover *mover, const mn_use *use) {
    const mn_motion *motion = mover->motion;
    mn_layer *layer = &mover->layers[motion->main_layer];
    const mn_track *current = mn_layer_current(layer);
    if (layer->borrower != MN_BORROWER_PROP || current->source == MN_SOURCE_NONE) return false;
    if (use->activity == MIEN_ACTIVITY_APPROACHING) return current->source == motion->locomotion.source;
    return use->activity > MIEN_ACTIVITY_APPROACHING &&
           current->source == motion->interactions[use->interaction].clips[use->stage] &&
           (use->activity != MIEN_ACTIVITY_ENTERING || mover->state->warping == motion->main_layer + 1);
}

static void restore_use(mn_load *load, mn_mover *mover, const mn_json *saved) {
    mn_motion_state *state = mover->state;
    const char *name = mn_get_string(saved, "interaction", NULL);
    int32_t index = mn_names_find_text(&mover->motion->interaction_names, name);
    mn_use use = {.prop = (mien_prop)mn_get_within(saved, "prop", 0, 0, UINT32_MAX),
                  .interaction = (uint32_t)index,
                  .floor = restore_float(saved, "floor", 0, -1e9f, 1e9f),
                  .activity = (uint8_t)mn_get_keyword(saved, "activity", mn_activity_words, 0),
                  .stage = (uint8_t)mn_get_keyword(saved, "stage", mn_stage_words, 0),
                  .leaving = (uint8_t)mn_get_keyword(saved, "leaving", mn_leaving_words, 0)};
    bool fits = index >= 0 && restore_use_fits(mover, &use);
    if (!fits || use.activity != MIEN_ACTIVITY_APPROACHING) state->walk.approach = (mn_order){0};
    if (fits) {
        state->use = use;
        return;
    }
    if (name) mn_warn(load, saved->where, "the interaction \"%.200s\" cannot go on with this body", name);
    if (index >= 0) mn_mover_report(mover, MIEN_EVENT_PROP, MIEN_EDGE_CANCELLED, use.interaction, use.prop, 0);
    state->use = (mn_use){.floor = use.floor, .dropping = saved && use.activity != MIEN_ACTIVITY_APPROACHING};
    uint32_t layer = mover->motion->main_layer;
    if (mover->layers[layer].borrower == MN_BORROWER_PROP) mn_mover_give_back(mover, layer);
}

bool mn_mover_restore(mn_load *load, mn_mover *mover, const mn_json *saved) {
    const mn_json *layers = mn_json_get(saved, "layers");
    if (layers && layers->kind != MN_JSON_OBJECT) return false;
    mover->state->begun = mn_get_bool(saved, "begun", true);
    for (uint32_t i = 0; i < mover->motion->layer_names.count; i++)
        restore_layer(load, mover, i, mn_json_get(layers, mover->motion->layer_names.texts[i]));
    MN_JSON_EACH(layer, layers) {
        if (mn_names_find_text(&mover->motion->layer_names, layer->key) < 0)
            mn_warn(load, mn_json_key_where(layer), "there is no layer \"%.200s\" any more", layer->key);
    }
    restore_signals(load, mover, saved);
    restore_walk(mover, mn_json_get(saved, "walk"));
    restore_warp(mover, mn_json_get(saved, "warp"));
    restore_use(load, mover, mn_json_get(saved, "use"));
    for (uint32_t i = 0; i < MN_MAX_TRIGGERS; i++) {
        double id = mn_json_number(mn_json_at(mn_json_get(saved, "inside"), i), 0);
        mover->state->inside[i] = id > 0 && id <= UINT32_MAX ? (mien_prop)id : MIEN_NO_PROP;
    }
    return true;
}
