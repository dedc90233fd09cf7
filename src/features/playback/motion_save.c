/* Writes an actor's motion by name. The offsets of an inertialised cut are left out. */
#include "features/playback/motion_save.h"

const char *const mn_borrower_words[] = {"none", "once", "prop", NULL};
const char *const mn_order_words[] = {"none", "velocity", "reach", "reach_and_face", NULL};
const char *const mn_activity_words[] = {"none", "walking", "approaching", "entering", "holding", "leaving", NULL};
const char *const mn_stage_words[] = {"enter", "hold", "exit", NULL};
const char *const mn_leaving_words[] = {"no", "lap", "quick", NULL};
const char *const mn_play_flag_words[] = {"fresh", "released", "bounced", "no_hold", "once", NULL};

void mn_write_place(mn_writer *writer, mien_place place) {
    mn_write_vec3(writer, "at", place.position);
    mn_write_number(writer, "yaw", mn_degrees(place.yaw));
}

static void save_head(mn_writer *writer, const mn_playhead *head) {
    mn_write_number(writer, "time", head->time);
    mn_write_float(writer, "speed", head->speed);
    mn_write_string(writer, "repeat", mn_repeat_words[head->repeat]);
    for (int bit = 0; mn_play_flag_words[bit]; bit++)
        if (head->flags >> bit & 1) mn_write_bool(writer, mn_play_flag_words[bit], true);
}

static void save_track(const mn_motion *motion, mn_writer *writer, const char *key, const mn_track *track) {
    const char *name = mn_motion_source_name(motion, track->source);
    mn_write_object(writer, key);
    mn_write_string(writer, "clip", name ? name : "");
    if (track->source >= 0 && mn_names_find_text(&motion->clip_names, name) != track->source)
        mn_write_number(writer, "index", track->source);
    save_head(writer, &track->head);
    if (track->source < MN_SOURCE_NONE) mn_write_number(writer, "phase", track->phase);
    mn_write_float(writer, "weight", track->weight);
    mn_write_end(writer);
}

static void save_layer(const mn_mover *mover, mn_writer *writer, uint32_t index) {
    const mn_motion *motion = mover->motion;
    const mn_layer *layer = &mover->layers[index];
    mn_write_object(writer, motion->layer_names.texts[index]);
    /* A weight that nobody has changed is left to the content, so that editing it there shows on a reload. */
    if (layer->weight != motion->layers[index].weight || layer->weight_left > 0) {
        mn_write_float(writer, "weight", layer->weight);
        mn_write_float(writer, "wanted_weight", layer->wanted_weight);
        mn_write_number(writer, "weight_left", layer->weight_left);
    }
    /* The same goes for a layer that is still playing what it started with. */
    bool busy = layer->borrower || layer->has_next || (index == motion->main_layer && mover->state->walk.order.kind);
    if (!busy && layer->count == 1 && layer->tracks->source == motion->layers[index].first.source)
        mn_write_bool(writer, "as_started", true);
    mn_write_number(writer, "fade_left", layer->fade_left);
    mn_write_array(writer, "tracks");
    for (uint32_t i = 0; i < layer->count; i++) save_track(motion, writer, NULL, &layer->tracks[i]);
    mn_write_end(writer);
    if (layer->has_next) save_track(motion, writer, "next", &layer->next);
    if (layer->borrower) mn_write_string(writer, "borrower", mn_borrower_words[layer->borrower]);
    if (layer->borrower || layer->has_next) save_track(motion, writer, "resume", &layer->resume);
    mn_write_end(writer);
}

static void save_signals(const mn_mover *mover, mn_writer *writer) {
    const mn_motion *motion = mover->motion;
    mn_write_object(writer, "blends");
    for (uint32_t i = 0; i < motion->blend_names.count; i++) {
        mn_blend_point point = MN_MOVER_ARRAY(mover, mn_blend_point, blends)[i];
        mn_write_floats(writer, motion->blend_names.texts[i], (const float[]){point.x, point.y}, 2);
    }
    mn_write_end(writer);
    mn_write_array(writer, "driven");
    for (uint32_t i = 0; i < motion->drive_count; i++) {
        mn_write_object(writer, NULL);
        mn_write_string(writer, "clip", motion->clips[motion->drives[i].clip].name);
        mn_write_float(writer, "weight", mn_mover_drives(mover)[i].weight);
        if (mn_mover_drives(mover)[i].weight > 0) save_head(writer, &mn_mover_drives(mover)[i].head);
        mn_write_end(writer);
    }
    mn_write_end(writer);
}

static void save_order(mn_writer *writer, const char *key, const mn_order *order) {
    if (!order->kind) return;
    mn_write_object(writer, key);
    mn_write_string(writer, "kind", mn_order_words[order->kind]);
    mn_write_place(writer, order->goal);
    mn_write_float(writer, "speed", order->speed);
    mn_write_bool(writer, "there", order->there);
    mn_write_end(writer);
}

static void save_walk(const mn_walk *walk, mn_writer *writer) {
    if (!mn_walk_is_active(walk)) return;
    mn_write_object(writer, "walk");
    save_order(writer, "order", &walk->order);
    save_order(writer, "approach", &walk->approach);
    mn_write_float(writer, "speed", walk->speed);
    mn_write_float(writer, "acceleration", walk->acceleration);
    mn_write_number(writer, "turn", mn_degrees(walk->turn));
    mn_write_number(writer, "turn_acceleration", mn_degrees(walk->turn_acceleration));
    mn_write_number(writer, "tick_left", walk->tick_left);
    mn_write_end(writer);
}

static void save_use(const mn_mover *mover, mn_writer *writer) {
    const mn_use *use = &mover->state->use;
    if (!use->activity && !use->dropping) return;
    mn_write_object(writer, "use");
    mn_write_float(writer, "floor", use->floor);
    if (use->activity) {
        mn_write_number(writer, "prop", use->prop);
        mn_write_string(writer, "interaction", mover->motion->interaction_names.texts[use->interaction]);
        mn_write_string(writer, "activity", mn_activity_words[use->activity]);
        mn_write_string(writer, "stage", mn_stage_words[use->stage]);
        mn_write_string(writer, "leaving", mn_leaving_words[use->leaving]);
    }
    mn_write_end(writer);
}

static void save_warp(const mn_mover *mover, mn_writer *writer) {
    const mn_motion_state *state = mover->state;
    /* The way out of a prop is aimed anew at each step. */
    if (!state->warping || state->use.activity == MIEN_ACTIVITY_LEAVING) return;
    const mn_clip *clip = mn_mover_clip(mover, state->warping - 1u);
    mn_write_object(writer, "warp");
    mn_write_string(writer, "layer", mover->motion->layer_names.texts[state->warping - 1]);
    mn_write_place(writer, state->warp.target);
    mn_write_bool(writer, "exit", clip->loop && state->warp.until > clip->loop->end);
    mn_write_bool(writer, "done", state->warp.from == state->warp.until);
    mn_write_end(writer);
}

void mn_mover_save(const mn_mover *mover, mn_writer *writer) {
    mn_write_bool(writer, "begun", mover->state->begun);
    mn_write_object(writer, "layers");
    for (uint32_t i = 0; i < mover->motion->layer_names.count; i++) save_layer(mover, writer, i);
    mn_write_end(writer);
    save_signals(mover, writer);
    save_walk(&mover->state->walk, writer);
    save_use(mover, writer);
    save_warp(mover, writer);
    mn_write_array(writer, "inside");
    for (int i = 0; i < MN_MAX_TRIGGERS; i++)
        if (mover->state->inside[i]) mn_write_number(writer, NULL, mover->state->inside[i]);
    mn_write_end(writer);
}
