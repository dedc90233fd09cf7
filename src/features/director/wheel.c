#include "features/director/wheel.h"
#include "content/format.h"

/* Two moods blend over this share of the way between them, on each side of the middle. */
#define WHEEL_BLEND 0.12f

static const char wheel_default_moods[] =
    "{\"manic\": {\"angle\": 45, \"color\": [1, 0.15, 0.7], \"feelings\": {\"happy\": 0.95}},"
    " \"happy\": {\"angle\": 135, \"color\": [1, 0.65, 0.1], \"feelings\": {\"happy\": 0.65}},"
    " \"blue\": {\"angle\": 225, \"color\": [0.1, 0.3, 1], \"feelings\": {\"sad\": 0.75}},"
    " \"angry\": {\"angle\": 315, \"color\": [1, 0.04, 0.02], \"feelings\": {\"angry\": 0.8}}}";

float mn_wheel_wrap(float angle) {
    angle -= 360 * floorf(angle / 360);
    return angle >= 0 && angle < 360 ? angle : 0;
}

float mn_wheel_between(float from, float to) { return mn_wheel_wrap(to - from + 180) - 180; }

bool mn_wheel_read_angle(mn_load *load, const mn_wheel *wheel, const mn_json *value, float *angle) {
    if (mn_json_is(value, MN_JSON_NUMBER)) *angle = mn_wheel_wrap((float)value->as.number);
    if (!mn_json_is(value, MN_JSON_STRING)) return true;
    int32_t index = mn_names_require(load, &wheel->names, value->as.string, "mood", value->where);
    if (index >= 0) *angle = wheel->moods[index].angle;
    return index >= 0;
}

static bool read_wheel_feelings(mn_load *load, const mn_json *moods, mn_wheel *wheel) {
    uint32_t count = 0;
    MN_JSON_EACH(mood, moods) count += mn_json_count(mn_json_get(mood, "feelings"));
    const char **texts = MN_SCRATCH(load, count, const char *);
    if (!texts) return false;
    count = 0;
    MN_JSON_EACH(mood, moods)
        MN_JSON_EACH(feeling, mn_json_get(mood, "feelings")) texts[count++] = feeling->key;
    if (!mn_names_build_distinct(load, texts, count, &wheel->feeling_names)) return false;
    wheel->feelings = MN_KEEP(load, wheel->feeling_names.count, mien_name);
    for (uint32_t i = 0; wheel->feelings && i < wheel->feeling_names.count; i++)
        wheel->feelings[i] = mien_name_of(wheel->feeling_names.texts[i]);
    return wheel->feelings != NULL;
}

static const mn_json *default_moods(mn_load *load, const mn_format *format) {
    mn_json *moods = mn_json_parse(load, NULL, wheel_default_moods, sizeof wheel_default_moods - 1, MN_JSON_MACHINE);
    return moods && mn_format_normalize(load, format, moods) ? moods : NULL;
}

static bool read_moods(mn_load *load, const mn_json *moods, mn_wheel *wheel) {
    if (!mn_json_count(moods)) moods = default_moods(load, mn_json_format(moods));
    if (!moods) return false;
    if (moods->count > 360) return mn_fail_as(load, MIEN_ERROR_LIMIT, moods->where, "a wheel holds at most 360 moods");
    mn_mood *mood = wheel->moods = MN_KEEP(load, moods->count, mn_mood);
    if (!mood || !mn_json_keys(load, moods, &wheel->names) || !read_wheel_feelings(load, moods, wheel)) return false;
    MN_JSON_EACH(entry, moods) {
        mood->feelings = MN_KEEP(load, wheel->feeling_names.count, float);
        if (!mood->feelings || !mn_json_require(load, entry, "angle")) return false;
        mood->angle = mn_wheel_wrap(mn_get_float(entry, "angle", 0));
        mood->color = mn_field_vec3(entry, "color");
        MN_JSON_EACH(feeling, mn_json_get(entry, "feelings")) {
            mood->feelings[mn_names_find_text(&wheel->feeling_names, feeling->key)] = (float)feeling->as.number;
        }
        mood++;
    }
    return true;
}

bool mn_wheel_read(mn_load *load, const mn_json *section, mn_wheel *wheel) {
    static const char *const attitudes[MN_ATTITUDES] = {"compliance", "inattention", "impatience", "hesitation"};
    const mn_json moods = mn_field_object(section, "moods");
    if (!read_moods(load, &moods, wheel)) return false;
    for (int i = 0; i < MN_ATTITUDES; i++) {
        const mn_json pull = mn_field_object(section, attitudes[i]);
        wheel->pulls[i] = (mn_pull){mn_field_float(&pull, "to"), mn_field_float(&pull, "strength")};
        if (!mn_wheel_read_angle(load, wheel, mn_json_get(&pull, "to"), &wheel->pulls[i].to)) return false;
    }
    wheel->start = mn_field_float(section, "start");
    wheel->drift = mn_field_float(section, "drift");
    wheel->flips = mn_field_float(section, "flips") / 60;
    wheel->memory = (uint32_t)mn_field_int(section, "memory");
    wheel->too_many = (uint32_t)mn_field_int(section, "too_many");
    return mn_wheel_read_angle(load, wheel, mn_json_get(section, "start"), &wheel->start);
}

mn_mood_blend mn_wheel_blend(const mn_wheel *wheel, float angle) {
    const mn_mood *sides[2] = {wheel->moods, wheel->moods};
    float gaps[2] = {720, 720};
    for (const mn_mood *mood = wheel->moods; mood < wheel->moods + wheel->names.count; mood++) {
        float ahead = mn_wheel_wrap(mood->angle - angle), both[2] = {ahead, 360 - ahead};
        for (int side = 0; side < 2; side++)
            if (both[side] < gaps[side]) gaps[side] = both[side], sides[side] = mood;
    }
    int nearer = gaps[1] < gaps[0];
    float along = gaps[nearer] / (gaps[0] + gaps[1]);
    return (mn_mood_blend){sides[nearer], sides[!nearer], mn_saturate(0.5f + (along - 0.5f) / (2 * WHEEL_BLEND))};
}

void mn_wheel_set(mn_wheel_state *state, float angle) {
    for (int i = 0; i < MN_MOOD_MEMORY; i++) state->history[i] = mn_wheel_wrap(angle);
}

/* Each value counts half as much as the one after it. */
static float wheel_remembered(const mn_wheel *wheel, const mn_wheel_state *state) {
    float sum = 0, total = 0, weight = 1;
    for (uint32_t i = 0; i < wheel->memory; i++) {
        sum += weight * mn_wheel_between(state->history[0], state->history[i]);
        total += weight;
        weight /= 2;
    }
    return state->history[0] + sum / total;
}

/* Pulls add as vectors, so that opposite ones cancel. */
static float wheel_pulled(float angle, const mn_pull *pulls, uint32_t count, double seconds) {
    float x = 0, y = 0;
    for (uint32_t i = 0; i < count; i++) {
        float sine, cosine;
        mn_sincosf(mn_radians((double)pulls[i].to), &sine, &cosine);
        x += pulls[i].strength * cosine;
        y += pulls[i].strength * sine;
    }
    float share = 1 - mn_decay(seconds * (double)sqrtf(x * x + y * y), 1);
    return angle + share * mn_wheel_between(angle, (float)mn_degrees(mn_atan2f(y, x)));
}

void mn_wheel_turn(const mn_wheel *wheel, mn_wheel_state *state, const mn_pull *pulls, uint32_t count, double seconds,
                   mn_random *random) {
    float angle = wheel_pulled(wheel_remembered(wheel, state), pulls, count, seconds);
    angle += mn_random_range(random, -wheel->drift, wheel->drift) * sqrtf((float)seconds);
    /* The chance of no flip is e^(-rate t), and log2(e) is 1.4427. */
    if (mn_random_unit(random) >= mn_decay(1.4427 * (double)wheel->flips * seconds, 1)) {
        mn_wheel_set(state, angle + 180);
        return;
    }
    for (int i = MN_MOOD_MEMORY - 1; i > 0; i--) state->history[i] = state->history[i - 1];
    state->history[0] = mn_wheel_wrap(angle);
}
