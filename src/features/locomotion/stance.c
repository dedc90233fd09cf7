/* A foot counts as planted while some part of it is low, and nearly still on the ground that the clip travels over.
 * That is measured once for each clip: a blend of them, or a body that is being turned, shows it much less plainly. */
#include "features/locomotion/stance.h"

#include "base/random.h"
#include "features/locomotion/gait.h"
#include "features/locomotion/walk.h"

#define STANCE_LOW 0.06f      /* Leg lengths above the lowest that the joint comes. */
#define STANCE_STEPPING 0.04f /* The least weight of gaits at which the feet follow them. */
#define STANCE_HIPS_SHARE 0.67f

enum { STANCE_MOST_SAMPLES = 512 };

/* The ball is the ankle's first child joint that stands well out from it. */
mn_stance_foot mn_stance_foot_at(const mn_skeleton *skeleton, uint32_t ankle, float length) {
    mien_vec3 home = mn_matrix_position(&skeleton->rest_matrices[ankle]);
    uint32_t hip = ankle;
    for (int up = 0; up < 2 && skeleton->parents[hip] >= 0; up++) hip = (uint32_t)skeleton->parents[hip];
    if (length == 0) length = mn_distance(home, mn_matrix_position(&skeleton->rest_matrices[hip]));
    for (uint32_t i = 1; i < skeleton->span[ankle]; i++) {
        uint32_t node = skeleton->order[skeleton->place[ankle] + i];
        mien_vec3 out = mn_sub(mn_matrix_position(&skeleton->rest_matrices[node]), home);
        if (skeleton->flags[node] & MN_NODE_JOINT && mn_length(out) > 0.04f * length && out.y < 0.02f * length)
            return (mn_stance_foot){ankle, node, length};
    }
    return (mn_stance_foot){ankle, ankle, length};
}

/* A gap or a touch of one sample is noise. */
static void contacts_smooth(const uint32_t *raw, uint32_t count, uint32_t *planted) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t before = raw[i ? i - 1 : 0], after = raw[i + 1 < count ? i + 1 : i];
        planted[i] = (before & after) | (raw[i] & (before | after));
    }
}

static void contacts_find(mn_load *load, const mn_skeleton *skeleton, const mn_clip *clip, mien_vec3 velocity,
                          const mn_stance_foot *feet, uint32_t foot_count, uint32_t count, uint32_t *planted) {
    uint32_t nodes[2 * MN_MOST_STANCE_FEET];
    uint32_t width = 2 * foot_count;
    double interval = (clip->end - clip->start) / count;
    for (uint32_t i = 0; i < width; i++) nodes[i] = i % 2 ? feet[i / 2].ball : feet[i / 2].ankle;
    const mien_vec3 *points = mn_gait_trace(load, skeleton, clip, nodes, width, clip->start, interval, count + 1);
    uint32_t *raw = MN_SCRATCH(load, count, uint32_t);
    if (!points || !raw) return;
    /* A loop that turns in place has nothing to tell its ground by, so there height alone counts. */
    bool adrift = clip->root.count < 2 && mn_length(velocity) == 0;
    float low = adrift ? STANCE_LOW / 5 : STANCE_LOW, lowest[2 * MN_MOST_STANCE_FEET] = {0};
    for (uint32_t i = 0; i < count * width; i++)
        lowest[i % width] = i < width ? points[i].y : mn_min(lowest[i % width], points[i].y);
    for (uint32_t i = 0; i < count; i++) {
        double time = clip->start + interval * i;
        mien_place travel = {mn_scale(velocity, (float)interval), 0};
        if (clip->root.count > 1 && mn_length(velocity) == 0)
            travel = mn_polyline_travel(&clip->root, time, time + interval);
        for (uint32_t k = 0; k < width; k++) {
            mien_vec3 now = points[i * width + k];
            mien_vec3 moved = mn_sub(mn_add(travel.position, mn_turn(travel.yaw, points[(i + 1) * width + k])), now);
            float leg = feet[k / 2].length,
                  still = mn_max(0.45f * mn_length(travel.position), 0.4f * leg * (float)interval);
            if (now.y < lowest[k] + low * leg && (adrift || moved.x * moved.x + moved.z * moved.z <= still * still))
                raw[i] |= 1U << k / 2;
        }
    }
    contacts_smooth(raw, count, planted);
}

bool mn_contacts_measure(mn_load *load, const mn_skeleton *skeleton, const mn_clip *clip, mien_vec3 velocity,
                         const mn_stance_foot *feet, uint32_t foot_count, mn_contacts *contacts) {
    MN_ASSERT(foot_count <= MN_MOST_STANCE_FEET);
    uint32_t count = (uint32_t)mn_sooner((clip->end - clip->start) * 60 + 16, STANCE_MOST_SAMPLES);
    uint32_t *planted = MN_KEEP(load, count, uint32_t);
    if (!planted) return false;
    *contacts = (mn_contacts){planted, count};
    uint64_t terms = mn_hash(mn_hash(0, &velocity, sizeof velocity), feet, foot_count * sizeof *feet);
    uint64_t key = mn_clip_measurement_key(clip, "contacts 1", &terms, sizeof terms);
    if (mn_load_recall(load, key, planted, count * sizeof *planted)) return true; /* Any bits are sound. */
    mn_load aside;
    mn_load_begin_aside(&aside, load);
    contacts_find(&aside, skeleton, clip, velocity, feet, foot_count, count, planted);
    mn_load_end_aside(&aside, load);
    return mn_load_ok(load) && mn_load_remember(load, key, planted, count * sizeof *planted);
}

static const mn_contacts *stance_measure_set(mn_load *load, const mien_model *model, const mn_locomotion *set,
                                             const mn_stance_foot *feet, uint32_t foot_count) {
    mn_contacts *all = MN_KEEP(load, set->blend.count + set->manoeuvre_count, mn_contacts);
    for (uint32_t i = 0; all && i < set->blend.count; i++) {
        const mn_blend_member *member = &set->blend.members[i];
        bool strafes = i >= set->gait_count && i < set->idle;
        mien_vec3 velocity = strafes ? mn_turn(member->y - model->facing, mn_vec3(0, 0, member->x)) : mn_vec3(0, 0, 0);
        if (i != set->idle &&
            !mn_contacts_measure(load, &model->skeleton, member->clip, velocity, feet, foot_count, &all[i]))
            return NULL;
    }
    for (uint32_t i = 0; all && i < set->manoeuvre_count && set->manoeuvres[i].kind < MN_MANOEUVRE_JUMP; i++)
        if (!mn_contacts_measure(load, &model->skeleton, set->manoeuvres[i].clip, mn_vec3(0, 0, 0), feet, foot_count,
                                 &all[set->blend.count + i]))
            return NULL;
    return all;
}

const mn_contacts *const *mn_stance_prepare(mn_load *load, mien_character *character, const mn_stance_foot *feet,
                                            uint32_t foot_count) {
    mn_locomotion_sets *sets = (mn_locomotion_sets *)mn_character_sets(character);
    const mn_contacts **by_set = MN_KEEP(load, sets->count, const mn_contacts *);
    for (uint32_t i = 0; by_set && i < sets->count; i++) {
        by_set[i] = stance_measure_set(load, character->model, &sets->items[i], feet, foot_count);
        if (!by_set[i]) return NULL;
    }
    sets->hips_share = STANCE_HIPS_SHARE;
    return by_set;
}

static inline void stance_look_up(const mn_contacts *contacts, const mn_clip *clip, double time,
                                  mn_gait_stance *stance) {
    if (!contacts->planted) return;
    float share = mn_saturate((float)((time - clip->start) / (clip->end - clip->start)));
    uint32_t sample = (uint32_t)(share * (float)contacts->count);
    stance->planted = contacts->planted[sample < contacts->count ? sample : contacts->count - 1];
    stance->stepping = true;
}

/* By the heaviest of what is not the idle. Returns the weight of all that. */
static float stance_of_gaits(const mn_player *player, const mn_locomotion *set, const mn_contacts *contacts,
                             mn_gait_stance *stance) {
    const float *weights = mn_player_blend_state(player, mn_playback_playable(player->playback, set->source))->weights;
    const mn_track *track = mn_walk_track(player);
    uint32_t heaviest = 0;
    for (uint32_t i = 1; i < set->blend.count; i++)
        if (i != set->idle && weights[i] > weights[heaviest]) heaviest = i;
    const mn_blend_member *member = &set->blend.members[heaviest];
    float moving = 1 - weights[set->idle];
    if (moving > STANCE_STEPPING && track->source == set->source)
        stance_look_up(&contacts[heaviest], member->clip, mn_blend_time(member, track->head.time, track->phase),
                       stance);
    return moving;
}

bool mn_actor_stance(const mn_actor *actor, const mn_contacts *const *contacts, mn_gait_stance *stance) {
    mn_player player = mn_actor_player(actor);
    const mn_walk *walk = mn_actor_walk(actor);
    const mn_locomotion *set = mn_actor_locomotion(actor);
    float share = mn_bearing_share(&player), covered = walk->manoeuvre.weight + walk->fading.weight;
    *stance = (mn_gait_stance){.planted = ~0U, .stride = 1};
    if (share == 0) return false;
    float moving = stance_of_gaits(&player, set, contacts[walk->set], stance);
    const mn_manoeuvring *playing = walk->manoeuvre.weight >= walk->fading.weight ? &walk->manoeuvre : &walk->fading;
    if (covered > 0.5f) {
        const mn_contacts *own = contacts[playing->set] + mn_actor_sets(actor)->items[playing->set].blend.count;
        *stance = (mn_gait_stance){.planted = ~0U, .stride = 1};
        stance_look_up(&own[playing->which - 1], mn_manoeuvring_of(&player, playing)->clip, playing->head.time, stance);
    }
    if (walk->stride != 1 || walk->strafe.warp != 0) {
        float shown = share * (1 - covered);
        mien_vec3 way = walk->strafe.on ? mn_strafe_mean_way(set, walk->strafe.shares) : mn_vec3(0, 0, 1);
        stance->twist = share * mn_bearing_twist(actor);
        stance->axis = mn_turn(stance->twist - player.fit.facing, mn_normalize(way, mn_vec3(0, 0, 1)));
        stance->warp = shown * (walk->strafe.warp - mn_bearing_twist(actor));
        stance->stride = mn_lerp(1, walk->stride, shown * mn_saturate(4 * moving));
    }
    if (share > 0.5f) return true;
    stance->planted = ~0U;
    stance->stepping = false;
    return false;
}
