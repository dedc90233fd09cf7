/* Reads and measures a set's starts, stops, pivots and turns, and the clips of the air. */
#include "features/locomotion/gait.h"
#include "features/locomotion/sets.h"

enum { MEASURE_LAPS = 32, MEASURE_SCAN = 128 };

#define MEASURE_GLANCE 0.1 /* Seconds over which a speed is taken. */
#define MEASURE_MARGIN 0.2 /* Seconds that are kept before the root sets off, and after it settles. */

const char *const mn_manoeuvre_keys[] = {"starts", "stops", "pivots", "turns", "jump", "fall", "land", NULL};

static float measure_speed(const mn_clip *clip, double time) {
    double from = mn_clip_clamp(clip, time - MEASURE_GLANCE / 2), to = mn_clip_clamp(clip, time + MEASURE_GLANCE / 2);
    mien_vec3 moved = mn_polyline_travel(&clip->root, from, to).position;
    return mn_length(mn_vec3(moved.x, 0, moved.z)) / (float)(to - from);
}

/* The last moment, going from one end toward the other, at which the root is still about where it is at that end. */
static double measure_stillness(const mn_clip *clip, double from, double to, float near) {
    for (int i = 1; i <= MEASURE_SCAN; i++) {
        mien_place moved = mn_place_relative(mn_polyline_place(&clip->root, from),
                                             mn_polyline_place(&clip->root, from + (to - from) * i / MEASURE_SCAN));
        if (mn_length(mn_vec3(moved.position.x, 0, moved.position.z)) > near || fabsf(moved.yaw) > 0.1f)
            return from + (to - from) * (i - 1) / MEASURE_SCAN;
    }
    return to;
}

/* A foot's place, and the way that it has just come: together they tell one phase from all others. */
static bool measure_laps(mn_load *load, const mn_playback *playback, const mn_locomotion *set, uint32_t foot,
                         mn_manoeuvre *manoeuvre) {
    const mn_skeleton *skeleton = &playback->model->skeleton;
    const mn_blend_member *gait = set->blend.members;
    float fastest = mn_max(manoeuvre->samples[0].speed, manoeuvre->samples[MN_MANOEUVRE_SAMPLES - 1].speed);
    if (set->gait_count > 1 && fastest > (gait[0].x + gait[1].x) / 2) gait++;
    enum { TRACED = 4 * MEASURE_LAPS };
    double length = gait->clip->end - gait->clip->start,
           interval = mn_manoeuvre_sample_time(manoeuvre, 1) - manoeuvre->from;
    const mien_vec3 *lap =
        mn_gait_trace(load, skeleton, gait->clip, &foot, 1, gait->clip->start, length / TRACED, TRACED);
    const mien_vec3 *own[2];
    for (int i = 0; i < 2; i++)
        own[i] = mn_gait_trace(load, skeleton, manoeuvre->clip, &foot, 1, manoeuvre->from + (i - 1) * MEASURE_GLANCE,
                               interval, MN_MANOEUVRE_SAMPLES);
    if (!lap || !own[0] || !own[1]) return false;
    uint32_t back = TRACED - (uint32_t)mn_sooner(MEASURE_GLANCE / length * TRACED, TRACED);
    for (uint32_t sample = 0; sample < MN_MANOEUVRE_SAMPLES; sample++) {
        float best = 1e30f;
        for (int i = 0; i < MEASURE_LAPS; i++) {
            float share = (float)i / MEASURE_LAPS;
            double time = mn_blend_time(gait, 0, mn_locomotion_phase(set, share));
            uint32_t at = (uint32_t)((time - gait->clip->start) / length * TRACED);
            mien_vec3 now = mn_sub(own[1][sample], lap[at % TRACED]);
            mien_vec3 before = mn_sub(own[0][sample], lap[(at + back) % TRACED]);
            float cost = mn_length(now) + 2 * mn_distance(now, before);
            if (!(cost < best)) continue;
            best = cost;
            manoeuvre->samples[sample].lap = share;
        }
    }
    return true;
}

static bool measure_manoeuvre(mn_load *load, const mn_playback *playback, const mn_json *name,
                              mn_manoeuvre *manoeuvre) {
    const mn_clip *clip = manoeuvre->clip;
    mn_manoeuvre_kind kind = manoeuvre->kind;
    bool moves = clip->root.count > 1 && clip->end - clip->start > MEASURE_GLANCE;
    mien_place whole = moves ? mn_polyline_travel(&clip->root, clip->start, clip->end) : (mien_place){0};
    float near = 0.015f * playback->height;
    if (kind >= MN_MANOEUVRE_PIVOT ? fabsf(whole.yaw) < 0.3f : mn_length(whole.position) < 2 * near)
        return mn_fail(
            load, name->where,
            "\"%.200s\" needs root motion that %s, to be one of the \"%s\"; give it a \"root\" in body.clips",
            clip->name, kind >= MN_MANOEUVRE_PIVOT ? "turns" : "travels", mn_manoeuvre_keys[kind]);
    if (kind == MN_MANOEUVRE_START || kind == MN_MANOEUVRE_TURN)
        manoeuvre->from = mn_clip_clamp(clip, measure_stillness(clip, clip->start, clip->end, near) - MEASURE_MARGIN);
    if (kind == MN_MANOEUVRE_STOP || kind == MN_MANOEUVRE_TURN)
        manoeuvre->until = mn_clip_clamp(clip, measure_stillness(clip, clip->end, clip->start, near) + MEASURE_MARGIN);
    mien_vec3 way = mn_sub(mn_polyline_place(&clip->root, manoeuvre->until).position,
                           mn_polyline_place(&clip->root, manoeuvre->from).position);
    manoeuvre->way = mn_normalize(mn_vec3(way.x, 0, way.z), mn_vec3(0, 0, 1));
    for (uint32_t i = 0; i < MN_MANOEUVRE_SAMPLES; i++)
        manoeuvre->samples[i].speed = measure_speed(clip, mn_manoeuvre_sample_time(manoeuvre, i));
    return true;
}

bool mn_manoeuvres_read(mn_load *load, const mn_playback *playback, const mn_json *section, const mn_json *air,
                        int32_t foot, mn_locomotion *set) {
    const mn_json *names[MN_MANOEUVRE_LAND + 1];
    uint32_t count = 0;
    for (size_t kind = 0; kind <= MN_MANOEUVRE_LAND; kind++) {
        names[kind] = mn_json_get(kind < MN_MANOEUVRE_JUMP ? section : air, mn_manoeuvre_keys[kind]);
        count += kind < MN_MANOEUVRE_JUMP ? mn_json_count(names[kind]) : names[kind] != NULL;
    }
    if (!count) return true;
    mn_manoeuvre *next = MN_KEEP(load, count, mn_manoeuvre);
    set->manoeuvres = next;
    set->manoeuvre_count = count;
    for (size_t kind = 0; next && kind <= MN_MANOEUVRE_LAND; kind++) {
        bool listed = kind < MN_MANOEUVRE_JUMP;
        for (uint32_t i = 0; names[kind] && i < (listed ? mn_json_count(names[kind]) : 1); i++, next++) {
            const mn_json *name = listed ? mn_json_at(names[kind], i) : names[kind];
            int32_t index = mn_playback_require_clip(load, playback, name);
            if (index < 0) return false;
            const mn_clip *clip = &playback->clips[index];
            *next =
                (mn_manoeuvre){.clip = clip, .kind = (mn_manoeuvre_kind)kind, .from = clip->start, .until = clip->end};
            if (listed && !measure_manoeuvre(load, playback, name, next)) return false;
            if (kind < MN_MANOEUVRE_TURN && foot >= 0 && !measure_laps(load, playback, set, (uint32_t)foot, next))
                return false;
        }
    }
    return next != NULL;
}
