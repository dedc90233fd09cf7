/* Advances an actor's layers. A step is split into substeps wherever something changes course: a fade ends, a clip
 * gives way to the next, or a controller asks. Within a substep every weight is constant or linear in time, so the
 * result does not depend on where the steps fall. Before each, the layers and controllers "settle": they start whatever
 * is due, and say how long they can then run undisturbed. */
#include "base/lanes.h"
#include "features/playback/player.h"

/* More substeps than the controllers and every layer can ask for in one step. */
enum { THINK_MAX_SUBSTEPS = 1 << 16 };

/* One layer over one substep. */
typedef struct think_run {
    mn_player *player;
    const mn_layer_setup *setup;
    mn_shares shares;
    double seconds;
    float weight;
    uint32_t index;
    const void *heaviest; /* The playhead that passes the filter of that name. */
    mn_listener listener;
} think_run;

static const mn_listener *think_listener(think_run *run, const mn_playhead *head, float share) {
    bool fires =
        run->setup->filter == MN_EVENTS_ALL || (run->setup->filter == MN_EVENTS_HEAVIEST && run->heaviest == head);
    bool left = head->flags & MN_PLAY_STATE && head != &mn_layer_current(&run->player->layers[run->index])->head;
    if (!fires || left || run->weight <= 0) return NULL;
    run->listener = (mn_listener){run->player->step, run->player->after, run->index, share * run->weight};
    return &run->listener;
}

/* A state, or a clip that plays only once, fires events from its start, however light it still is. In a tie the newer
 * wins. */
static const void *think_choose_heaviest(const think_run *run, mn_layer *layer) {
    const mn_playback *playback = run->player->playback;
    const mn_track *current = mn_layer_current(layer);
    const void *heaviest = &current->head;
    if (current->head.repeat == MIEN_REPEAT_NONE && run->shares.drives <= 0) return heaviest;
    if (current->head.flags & MN_PLAY_ONCE) return heaviest;
    if (current->head.flags & MN_PLAY_STATE && run->shares.drives <= 0) return heaviest;
    float most = 0;
    for (uint32_t i = 0; i < layer->count; i++) {
        if (run->shares.tracks[i] < most) continue;
        most = run->shares.tracks[i];
        heaviest = &layer->tracks[i].head;
    }
    for (int32_t drive = run->setup->first_drive; drive >= 0; drive = playback->drives[drive].next) {
        const mn_driven *driven = &mn_player_drives(run->player)[drive];
        if (driven->weight * run->shares.drives <= most) continue;
        most = driven->weight * run->shares.drives;
        heaviest = &driven->head;
    }
    return heaviest;
}

/* A clip is by far the commonest playable, so its kind's `advance` is inlined here. */
MN_ALWAYS_INLINE mien_place think_track(mn_player *player, mn_track *track, double seconds, const mn_listener *listener,
                                        mn_event_filter filter) {
    const mn_playable *playable = mn_playback_playable(player->playback, track->source);
    if (playable->clip) return mn_playhead_advance(playable->clip, &track->head, seconds, listener);
    return playable->kind->advance(player, playable, track, seconds, listener, filter);
}

static mien_place think_drives(think_run *run, mien_place travel) {
    const mn_playback *playback = run->player->playback;
    for (int32_t drive = run->setup->first_drive; drive >= 0; drive = playback->drives[drive].next) {
        mn_driven *driven = &mn_player_drives(run->player)[drive];
        if (driven->weight <= 0 || driven->head.speed == 0) continue;
        float share = driven->weight * run->shares.drives;
        const mn_listener *listener = share > 0 ? think_listener(run, &driven->head, share) : NULL;
        mien_place own =
            mn_playhead_advance(&playback->clips[playback->drives[drive].clip], &driven->head, run->seconds, listener);
        travel = mn_travel_mix(travel, own, share);
    }
    return travel;
}

/* A turn, a jump or a warp must come out whole, so its travel does not wait for its fade. */
static bool think_takes_all_travel(const think_run *run, const mn_track *current) {
    if (run->player->state->pinned == run->index + 1) return true;
    const mn_clip *clip = mn_playback_playable(run->player->playback, current->source)->clip;
    return clip && current->head.repeat == MIEN_REPEAT_NONE && clip->root.count > 1 &&
           (current->head.flags & MN_PLAY_ONCE || run->shares.drives <= 0);
}

/* `cover` is how much of the layer is not nothing. */
MN_ALWAYS_INLINE mien_place think_lay_over(const mn_layer_setup *setup, mien_place below, mien_place travel,
                                           float weight, float cover) {
    if (!setup->moves) return below;
    if (!setup->additive) below = mn_travel_mix((mien_place){0}, below, 1 - weight * cover);
    return mn_travel_mix(below, travel, weight);
}

/* Weights are those of the middle of the substep. */
MN_NEVER_INLINE mien_place think_mixed_layer(mn_player *player, uint32_t index, double seconds, mien_place below) {
    mn_layer *layer = &player->layers[index];
    think_run run = {.player = player, .setup = &player->playback->layers[index], .seconds = seconds, .index = index};
    run.shares = mn_player_shares(player, index, layer, seconds / 2);
    run.weight = layer->weight_left > 0 ? mn_layer_weight_after(layer, seconds / 2) : layer->weight;
    run.heaviest = think_choose_heaviest(&run, layer);

    mien_place travel = {0}, last = {0};
    for (uint32_t i = 0; i < layer->count; i++) {
        mn_track *track = &layer->tracks[i];
        last = think_track(player, track, seconds, think_listener(&run, &track->head, run.shares.tracks[i]),
                           run.setup->filter);
        travel = mn_travel_mix(travel, last, run.shares.tracks[i]);
    }
    travel = think_drives(&run, travel);
    if (think_takes_all_travel(&run, mn_layer_current(layer))) {
        travel = last;
        run.shares.total = 1;
    }
    if (layer->count > 1 || layer->weight_left > 0) mn_layer_fade(layer, seconds);
    return think_lay_over(run.setup, below, travel, run.weight, run.shares.total);
}

/* Advances every layer, and lays the travel of each over that of those below. */
MN_ALWAYS_INLINE void think_layers(mn_player *player, double seconds, mien_place *travel) {
    const mn_layer_setup *setup = player->playback->layers;
    mn_layer *layer = player->layers;
    mn_listener listener = {player->step, player->after, 0, 0};
    for (uint32_t i = 0, count = player->playback->layer_names.count; i < count; i++, setup++, layer++) {
        if (layer->weight_left > 0 || !mn_player_is_plain(player, setup, layer)) {
            *travel = think_mixed_layer(player, i, seconds, *travel);
        } else if (layer->tracks->source != MN_SOURCE_NONE) {
            listener.subject = i;
            listener.weight = layer->weight;
            bool fires = setup->filter != MN_EVENTS_NONE && layer->weight > 0;
            mien_place own = think_track(player, layer->tracks, seconds, fires ? &listener : NULL, setup->filter);
            if (!setup->moves) continue;
            *travel = i == 0 && layer->weight == 1 ? own : think_lay_over(setup, *travel, own, layer->weight, 1);
        }
    }
}

/* Starts whatever follows a clip that has ended, and returns the seconds until the layer next changes course. */
MN_NEVER_INLINE double think_settle_layer(mn_player *player, uint32_t index) {
    mn_layer *layer = &player->layers[index];
    double due = MN_NEVER;
    if (layer->has_next == MN_NEXT_TIMED && layer->next_in <= MN_INSTANT) mn_player_start_timed(player, index);
    while (layer->has_next == MN_NEXT_CHAINED || layer->owner == MN_LAYER_ONE_OFF) {
        due = mn_playhead_remaining(mn_player_clip(player, index), &mn_layer_current(layer)->head);
        if (due > 0) break;
        mn_player_follow_on(player, index);
        due = MN_NEVER;
    }
    if (layer->has_next == MN_NEXT_TIMED) {
        due = mn_sooner(due, layer->next_in);
        player->counting = true;
    }
    if (layer->count > 1) due = mn_sooner(due, mn_layer_next_change(layer));
    return layer->weight_left > 0 ? mn_sooner(due, layer->weight_left) : due;
}

/* Counts `index` through the controllers that have a bit in `set`. */
#define THINK_EACH_OF(index, set) \
    for (size_t bits = (set), (index) = 0; bits; bits >>= 1, (index)++) \
        if (bits & 1)

MN_ALWAYS_INLINE double think_settle(mn_player *player) {
    double due = MN_NEVER;
    THINK_EACH_OF(i, player->state->awake & player->playback->settling) {
        due = mn_sooner(due, player->playback->controllers[i]->settle(player));
    }
    for (const mn_layer *layer = player->layers, *end = layer + player->playback->layer_names.count; layer < end;
         layer++)
        if (layer->count > 1 || layer->has_next || layer->owner || layer->weight_left > 0)
            due = mn_sooner(due, think_settle_layer(player, (uint32_t)(layer - player->layers)));
    return due;
}

MN_NEVER_INLINE double think_settle_again(mn_player *player) { return think_settle(player); }

/* Returns the most seconds that the next substep may take. */
static double think_next_substep(mn_player *player) {
    double due = think_settle(player), steered = MN_NEVER;
    if (!player->state->awake) return due;
    THINK_EACH_OF(i, player->state->awake & player->playback->steering) {
        steered = mn_sooner(steered, player->playback->controllers[i]->steer(player));
    }
    if (player->unsettled) {
        player->unsettled = false;
        due = think_settle_again(player);
    }
    return mn_sooner(steered, due);
}

MN_ALWAYS_INLINE void think_move(mn_player *player, mien_vec3 by, float turn) {
    if (player->limp) return;
    player->moved = (mien_place){mn_add(player->moved.position, by), player->moved.yaw + turn};
    player->place = (mien_place){mn_add(player->place.position, by), player->place.yaw + turn};
}

static void think_advance(mn_player *player, double seconds) {
    const mn_playback *playback = player->playback;
    mn_root_control root = {0};
    THINK_EACH_OF(i, player->state->awake) {
        if (playback->controllers[i]->advance) playback->controllers[i]->advance(player, seconds, &root);
    }
    mien_place travel = {0};
    think_layers(player, seconds, &travel);
    if (root.placed) {
        think_move(player, mn_sub(root.place.position, player->place.position),
                   mn_wrap_angle(root.place.yaw - player->place.yaw));
    } else if (mn_dot(travel.position, travel.position) > 0 || travel.yaw != 0 || root.turn != 0) {
        float heading = player->place.yaw + root.turn / 2 + player->fit.facing;
        think_move(player, mn_turn(heading, mn_scale(travel.position, player->fit.scale)), travel.yaw + root.turn);
    }
    if (player->state->awake && !root.placed && (root.slide.x != 0 || root.slide.z != 0))
        think_move(player, root.slide, 0);
    if (playback->inertial) {
        mn_transition *transition = mn_player_transition(player);
        transition->inertia.age = mn_min(transition->inertia.age + (float)seconds, 1e6f);
        transition->pending.age = mn_min(transition->pending.age + (float)seconds, 1e6f);
    }
    for (uint32_t i = 0; player->counting && i < playback->layer_names.count; i++)
        if (player->layers[i].has_next == MN_NEXT_TIMED) player->layers[i].next_in -= seconds;
    player->after += seconds;
}

MN_NEVER_INLINE void think_flush_notices(mn_player *player) {
    mn_playback_state *state = player->state;
    for (uint32_t i = 0; i < state->notice_count; i++) mn_player_report(player, state->notices[i], 0);
    player->step->events->lost += state->notices_lost;
    state->notice_count = state->notices_lost = 0;
}

void mn_playback_think(mn_actor *actor, const mn_step *step) {
    mn_player player = mn_actor_player(actor);
    mn_playback_state *state = player.state;
    player.step = step;
    if (state->notice_count) think_flush_notices(&player);
    state->begun |= step->seconds > 0;
    for (uint32_t substeps = 0;; substeps++) {
        double due = think_next_substep(&player), left = step->seconds - player.after;
        bool last = due >= left - MN_INSTANT || substeps == THINK_MAX_SUBSTEPS;
        think_advance(&player, last ? left : due);
        if (!last) continue;
        if (due <= left + MN_INSTANT) think_settle_again(&player);
        break;
    }
    THINK_EACH_OF(i, state->awake & player.playback->ending) { player.playback->controllers[i]->end_step(&player); }
    if (player.grounding != MN_GROUNDING_NONE && !player.limp && !state->pinned)
        player.moved.position.y += mn_player_ground_rise(&player);
    actor->state->motion = mn_travel_mix(actor->state->motion, player.moved, 1);
}
