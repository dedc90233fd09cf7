/* Mixes poses under the rules, then lays gaze, speech and blinks over the result. */
#include "features/face/mixer.h"

#include "base/lanes.h"
#include "base/maths.h"
#include "base/random.h"
#include "base/twice.h"

#include <float.h>
#include <string.h>

#define AIM_HALF_LIFE 0.02f
#define SACCADE_SECONDS 0.04f
#define LOUDER_HALF_LIFE 0.015f
#define QUIETER_HALF_LIFE 0.04f
#define HEARD_HALF_LIFE 0.016f
#define SPEAKING_RISE 0.3f
#define SPEAKING_FALL 0.6f
#define SHIFT_BLINK_REST 0.7f /* Seconds before another shift of gaze can bring a blink. */
#define AUDIBLE 0.1f
#define SAFE_STRAIN 0.999f /* With room for rounding. */
/* Rounding moves a moment in a spell by far less than this share of the spell. */
#define LULL_MARGIN 1e-5f

size_t mn_mixers_scratch_size(const mn_mixers *mixers) { return 2 * sizeof(float) * mixers->width; }

size_t mn_mixers_state_size(const mn_mixers *mixers) {
    return mn_align(
        sizeof(mn_face_state) + mixers->width * (sizeof(float) + 1) + mixers->lively_count * sizeof(mn_lull), 8);
}

static inline void add_pose_block(float *restrict sums, const float *restrict values, float weight) {
    for (int i = 0; i < MN_MIXER_BLOCK; i++) sums[i] += weight * values[i];
}

static inline bool yields_to_twin(const mn_feed *feeds, const float *inputs, size_t input) {
    for (size_t twin = feeds[input].twin; twin != input; twin = feeds[twin].twin)
        if (inputs[twin] > inputs[input] || (inputs[twin] == inputs[input] && twin < input)) return true;
    return false;
}

float mn_mixers_add_poses(const mn_mixers *mixers, mn_slot_weights inputs, float *departures) {
    MN_ASSERT(mixers->width % MN_MIXER_BLOCK == 0);
    const mn_feed *feeds = mixers->feeds;
    float strain = 0;
    memset(departures, 0, mixers->width * sizeof *departures);
    for (size_t word = 0, count = mixers->word_count; word < count; word++) {
        MN_EACH_BIT(left, inputs.sets[word].lit) {
            size_t input = word * MN_WORD_BITS + mn_lowest_bit(left);
            if (yields_to_twin(feeds, inputs.weights, input)) continue;
            float weight = inputs.weights[input];
            strain += weight * feeds[input].strain;
            for (const mn_pose_block *block = feeds[input].blocks, *end = feeds[input].end; block != end; block++)
                add_pose_block(departures + block->first, block->values, weight);
        }
    }
    return strain;
}

static inline float suppress_channel(mn_suppression rule, float *departures) {
    float scale = 1 - mn_min(fabsf(departures[rule.by]), 1);
    departures[rule.channel] *= scale;
    return scale;
}

float mn_rule_sum(const mn_rule *rule, const float *departures) {
    float sum = 0;
    for (uint32_t i = 0; i < rule->count; i++) sum += fabsf(departures[rule->channels[i]]);
    return sum;
}

float mn_rule_apply(const mn_rule *rule, float *departures) {
    if (rule->by >= 0) return suppress_channel((mn_suppression){rule->channels[0], (uint32_t)rule->by}, departures);
    float sum = mn_rule_sum(rule, departures);
    if (sum <= rule->sum) return 1;
    float scale = rule->sum / sum;
    for (uint32_t i = 0; i < rule->count; i++) departures[rule->channels[i]] *= scale;
    return scale;
}

static void rest_and_clamp(const float *restrict rests, const float *restrict lows, const float *restrict highs,
                           size_t width, float *restrict channels) {
    for (size_t block = 0; block < width; block += MN_MIXER_BLOCK)
        for (size_t i = 0; i < MN_MIXER_BLOCK; i++)
            channels[block + i] = mn_clamp(rests[block + i] + channels[block + i], lows[block + i], highs[block + i]);
}

void mn_mixers_mix(const mn_mixers *mixers, mn_slot_weights inputs, float *channels) {
    if (mn_mixers_add_poses(mixers, inputs, channels) < SAFE_STRAIN) {
        const mn_suppression *rule = mixers->suppressions, *end = rule + mixers->suppression_count;
        for (; rule != end; rule++) suppress_channel(*rule, channels);
    } else {
        for (uint32_t i = 0; i < mixers->rule_names.count; i++) mn_rule_apply(&mixers->rules[i], channels);
    }
    rest_and_clamp(mixers->rests, mixers->lows, mixers->highs, mixers->width, channels);
}

/* Time is cut into spells, each with one blink or saccade at a place that its own dice give. They depend on the time
 * alone, so they fall at the same times at any frame rate, and one long step costs what a short one does. */
typedef struct face_spell {
    uint64_t index;
    float elapsed; /* Seconds. */
} face_spell;

static face_spell spell_at(uint64_t seed, double time, float every) {
    double spells = time / every + (double)(seed >> 48) / 65536;
    int64_t index = spells < 1e18 ? (int64_t)spells : 0;
    return (face_spell){(uint64_t)index, (float)((spells - (double)index) * every)};
}

static uint64_t spell_dice(uint64_t seed, uint64_t index) {
    mn_random random = {seed + index * 0xD1342543DE82EF95U};
    return mn_random_next(&random);
}

/* One of the four dice, from 0 to just under 1. */
static float die_of(uint64_t dice, int which) { return (float)(uint16_t)(dice >> (16 * which)) / 65536; }

/* How far shut the eyes are, from 0 to 1, at this share of the way through a blink. */
static inline float blink_shut(float phase) {
    if (phase <= 0 || phase >= 1) return 0;
    /* Lids fall fast and rise slowly; they stay shut for long enough that 30 Hz sees it. */
    return mn_smoothstep(mn_min(mn_min(phase / 0.3f, (1 - phase) / 0.5f), 1));
}

/* Cuts a lull short, so that it leaves out a blink or saccade that starts so many seconds into the spell, and stays in
 * the spell. If that is under way, there is no lull. */
static void shorten_lull(mn_lull *lull, double time, face_spell spell, float every, float start, float seconds) {
    float next = spell.elapsed < start ? start : spell.elapsed > start + seconds + every * LULL_MARGIN ? every : 0;
    double until = time + (double)(next - spell.elapsed - every * LULL_MARGIN);
    if (until < lull->until) lull->until = until;
}

static float blink_at(const mn_blink *blink, uint64_t seed, double time, mn_lull *lull) {
    face_spell spell = spell_at(seed, time, blink->every);
    float start = die_of(spell_dice(seed, spell.index), 0) * 0.8f * (blink->every - blink->seconds);
    shorten_lull(lull, time, spell, blink->every, start, blink->seconds);
    return blink_shut((spell.elapsed - start) / blink->seconds);
}

static void find_saccade(const mn_gaze *gaze, uint64_t seed, double time, mn_lull *lull) {
    face_spell spell = spell_at(seed, time, gaze->every);
    uint64_t dice = spell_dice(seed, spell.index);
    float start = die_of(dice, 0) * (gaze->every - SACCADE_SECONDS);
    float share = mn_saturate((spell.elapsed - start) / SACCADE_SECONDS);
    uint64_t before = share < 1 ? spell_dice(seed, spell.index - 1) : dice;
    shorten_lull(lull, time, spell, gaze->every, start, SACCADE_SECONDS);
    /* Eyes wander less up and down than from side to side. */
    lull->saccade[0] = gaze->saccade * (2 * mn_lerp(die_of(before, 1), die_of(dice, 1), share) - 1);
    lull->saccade[1] = gaze->saccade * (mn_lerp(die_of(before, 2), die_of(dice, 2), share) - 0.5f);
}

/* Starts a lull at `time`, with its saccade. Returns how far a blink has shut the eyes. */
MN_NEVER_INLINE float watch_eyes(const mn_mixer *mixer, uint64_t seed, double time, mn_lull *lull) {
    lull->from = time;
    lull->until = DBL_MAX;
    if (mixer->gaze.saccade > 0) find_saccade(&mixer->gaze, ~seed, time, lull);
    return mixer->blink.closed.count ? blink_at(&mixer->blink, seed, time, lull) : 0;
}

static void add_gaze(const mn_mixers *mixers, const mn_gaze *gaze, const float aim[2], const float saccade[2],
                     float *channels) {
    MN_UNROLL for (int axis = 0; axis < 2; axis++) {
        int32_t channel = gaze->channels[axis];
        if (channel < 0) continue;
        float value = channels[channel] + (aim[axis] + saccade[axis]) * gaze->per_radian[axis];
        channels[channel] = mn_clamp(value, mixers->lows[channel], mixers->highs[channel]);
    }
}

/* The jaw is left out, and what the shape wants of it is returned as a departure from rest. */
static float add_shape_part(const mn_mixers *mixers, const mn_mixer *mixer, const mn_shape *shape, float weight,
                            const float *felt, float *channels) {
    float jaw = 0;
    for (const mn_channel_value *entry = shape->values; entry && entry != shape->values + shape->count; entry++) {
        uint32_t channel = entry->channel;
        if ((int32_t)channel == mixer->jaw)
            jaw = weight * (entry->value - mixers->rests[channel]);
        else
            channels[channel] = mn_clamp(channels[channel] + weight * (entry->value - felt[channel]),
                                         mixers->lows[channel], mixers->highs[channel]);
    }
    return jaw;
}

static float add_mouth_shape(const mn_mixers *mixers, const mn_mixer *mixer, uint32_t index, float weight,
                             const float *felt, float *channels) {
    const mn_mouth_shape *shape = &mixer->speech[index < MN_SHAPE_COUNT ? index : MN_SHAPE_SILENT];
    float jaw = add_shape_part(mixers, mixer, &shape->parts[0], weight * (1 - shape->share), felt, channels);
    return jaw + add_shape_part(mixers, mixer, &shape->parts[1], weight * shape->share, felt, channels);
}

static bool has_cue(const mn_mouth *mouth) {
    return mouth->from != MN_SHAPE_SILENT || mouth->to != MN_SHAPE_SILENT || mouth->voiced;
}

float mn_face_voice(const mn_face_state *state) {
    const mn_mouth *mouth = &state->mouth;
    if (!has_cue(mouth)) return state->heard_loudness;
    float opening = mn_lerp(mn_shapes[mouth->from % MN_SHAPE_COUNT].opening,
                            mn_shapes[mouth->to % MN_SHAPE_COUNT].opening, mouth->blend);
    for (int i = 0; i < MN_VISEME_COUNT; i++) opening += mouth->visemes[i] * mn_shapes[MN_FIRST_VISEME + i].opening;
    return opening;
}

/* The jaw takes the larger of what speech and emotion want, but emotion gives it up while the lips must meet. */
static void add_mouth(const mn_mixers *mixers, const mn_mixer *mixer, const mn_mouth *mouth, const float *felt,
                      float *channels) {
    float jaw = add_mouth_shape(mixers, mixer, mouth->from, 1 - mouth->blend, felt, channels);
    jaw += add_mouth_shape(mixers, mixer, mouth->to, mouth->blend, felt, channels);
    for (uint32_t i = 0; mouth->voiced && i < MN_VISEME_COUNT; i++)
        if (mouth->visemes[i] > 0)
            jaw += add_mouth_shape(mixers, mixer, MN_FIRST_VISEME + i, mouth->visemes[i], felt, channels);
    if (mixer->jaw < 0) return;
    float shut = mouth->visemes[MN_SHAPE_PP - MN_FIRST_VISEME] + mouth->visemes[MN_SHAPE_FF - MN_FIRST_VISEME];
    if (mixer->knows_visemes && mouth->from == MN_SHAPE_CLOSED) shut += 1 - mouth->blend;
    if (mixer->knows_visemes && mouth->to == MN_SHAPE_CLOSED) shut += mouth->blend;
    float rest = mixers->rests[mixer->jaw], least = felt[mixer->jaw];
    if (shut > 0 && least > rest) least = mn_lerp(rest, least, mn_max(1 - shut, 0));
    channels[mixer->jaw] = jaw > 0 ? mn_clamp(rest + jaw, least, mixers->highs[mixer->jaw]) : least;
}

/* Covers a share of what is left of the way, and not even rounding takes it further. */
static void close_in(float *channel, float goal, float share) {
    *channel = mn_clamp(mn_lerp(goal, *channel, 1 - share), mn_min(*channel, goal), mn_max(*channel, goal));
}

static void add_blink(const mn_blink *blink, float shut, float *channels) {
    for (uint32_t i = 0; shut > 0 && i < blink->closed.count; i++)
        close_in(&channels[blink->closed.values[i].channel], blink->closed.values[i].value, shut);
}

static float ease_toward(float from, float to, float seconds, float half_life) {
    return fabsf(from - to) < 1e-5f ? to : to + (from - to) * mn_decay(seconds, half_life);
}

/* Before the eyes set out for their target. */
static void time_shift_blink(const mn_mixers *mixers, mn_face_state *state, const mn_face_moment *moment) {
    float yaw = moment->aim[0] - state->aim[0], pitch = moment->aim[1] - state->aim[1];
    if (state->blinking > 0 || yaw * yaw + pitch * pitch > mixers->long_shift * mixers->long_shift)
        state->blinking += moment->seconds;
    if (state->blinking > SHIFT_BLINK_REST) state->blinking = 0;
}

static void follow_voice(mn_face_state *state, float seconds) {
    float kept = mn_decay(seconds, HEARD_HALF_LIFE), sum = 0;
    for (int i = 0; i < MN_VISEME_COUNT; i++) {
        float *viseme = &state->mouth.visemes[i];
        *viseme = fabsf(*viseme - state->heard[i]) < 1e-3f ? state->heard[i] : mn_lerp(state->heard[i], *viseme, kept);
        sum += *viseme;
    }
    state->mouth.voiced = sum > 0;
}

MN_NEVER_INLINE void follow_gaze(const mn_mixers *mixers, mn_face_state *state, const mn_face_moment *moment) {
    if (mixers->long_shift > 0) time_shift_blink(mixers, state, moment);
    for (int axis = 0; axis < 2; axis++)
        state->aim[axis] =
            ease_toward(state->aim[axis], moment->aim[axis], moment->seconds, state->settled ? 0 : AIM_HALF_LIFE);
}

static bool is_quiet(const mn_face_state *state) {
    return !(state->loudness + state->heard_loudness + state->speaking > 0) && !state->hearing &&
           !has_cue(&state->mouth);
}

static void follow_speech(mn_face_state *state, float seconds) {
    state->heard_loudness = ease_toward(state->heard_loudness, state->loudness, seconds,
                                        state->loudness > state->heard_loudness ? LOUDER_HALF_LIFE : QUIETER_HALF_LIFE);
    if (state->hearing) follow_voice(state, seconds);
    bool speaks = state->loudness > AUDIBLE || has_cue(&state->mouth);
    state->speaking =
        mn_clamp(state->speaking + seconds / (speaks ? SPEAKING_RISE : -SPEAKING_FALL), 0, MN_FULLY_SPEAKING);
}

MN_NEVER_INLINE void add_speech(const mn_mixers *mixers, mn_face_state *state, float seconds, float *felt,
                                float *channels) {
    follow_speech(state, seconds);
    if (state->settled || (!has_cue(&state->mouth) && state->heard_loudness == 0)) return;
    const mn_mouth loud = {.from = MN_SHAPE_SILENT, .to = MN_SHAPE_OPEN, .blend = state->heard_loudness};
    memcpy(felt, channels, mixers->channel_names.count * sizeof *felt);
    for (const mn_mixer *mixer = mixers->mixers; mixer != mixers->mixers + mixers->names.count; mixer++)
        add_mouth(mixers, mixer, has_cue(&state->mouth) ? &state->mouth : &loud, felt, channels);
}

static void advance_mixers(const mn_mixers *mixers, mn_face_state *state, const mn_face_moment *moment, void *scratch) {
    MN_ASSERT(state->held_count <= mixers->channel_names.count);
    float *shown = mn_face_channels(state);
    float *felt = scratch;
    float *channels = state->held_count ? felt + mixers->width : shown;
    if (moment->seconds > 0) state->settled = 0;
    if (state->aim[0] != moment->aim[0] || state->aim[1] != moment->aim[1] || state->blinking > 0)
        follow_gaze(mixers, state, moment);
    mn_mixers_mix(mixers, moment->inputs, channels);
    if (!is_quiet(state)) add_speech(mixers, state, moment->seconds, felt, channels);
    mn_lull *lull = mn_face_lulls(mixers, state);
    for (const mn_mixer *mixer = mixers->mixers, *end = mixer + mixers->lively_count; mixer != end; mixer++, lull++) {
        if (state->settled) {
            add_gaze(mixers, &mixer->gaze, state->aim, (const float[2]){0, 0}, channels);
            continue;
        }
        bool lulled = moment->time >= lull->from && moment->time < lull->until;
        float shut = lulled ? 0 : watch_eyes(mixer, state->seed, moment->time, lull);
        add_gaze(mixers, &mixer->gaze, state->aim, lull->saccade, channels);
        if (state->speaking > 0 && mixer->speaking >= 0)
            close_in(&channels[mixer->speaking], mixers->highs[mixer->speaking],
                     mn_smoothstep(mn_min(state->speaking, 1)));
        if (state->blinking > 0) shut = mn_max(shut, blink_shut(state->blinking / mixer->blink.seconds));
        add_blink(&mixer->blink, shut, channels);
    }
    if (!state->held_count) return;
    const uint8_t *held = mn_face_held(mixers, state);
    for (uint32_t i = 0; i < mixers->channel_names.count; i++)
        if (!held[i]) shown[i] = channels[i];
}

MN_TWICE(void, advance_mixers,
         (const mn_mixers *mixers, mn_face_state *state, const mn_face_moment *moment, void *scratch),
         advance_mixers(mixers, state, moment, scratch))

void mn_mixers_think(const mn_mixers *mixers, mn_face_state *state, const mn_face_moment *moment, void *scratch) {
    MN_BEST(mixers->with_avx2, advance_mixers)(mixers, state, moment, scratch);
}
