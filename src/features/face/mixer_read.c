/* Reads the "mixers" section. */
#include "features/face/mixer.h"

#include "base/maths.h"
#include "base/text.h"
#include "content/format.h"

/* One mixer while it is read. */
typedef struct mixer_reader {
    mn_load *load;
    mn_mixers *all;
    mn_names channels; /* By their plain names. */
    uint32_t first_channel, next_rule;
} mixer_reader;

static int32_t require_channel(const mixer_reader *reader, const char *name, mn_where where) {
    int32_t index = mn_names_require(reader->load, &reader->channels, name, "channel", where);
    return index < 0 ? -1 : (int32_t)reader->first_channel + index;
}

/* -1 if `name` is NULL or unknown; only the second fails the load. */
static int32_t named_channel(const mixer_reader *reader, const mn_json *name) {
    return name ? require_channel(reader, name->as.string, name->where) : -1;
}

static bool within_channel(const mixer_reader *reader, uint32_t channel, float value, mn_where where) {
    const mn_mixers *all = reader->all;
    if (value >= all->lows[channel] && value <= all->highs[channel]) return true;
    return mn_fail(reader->load, where, "%s is outside the range of \"%s\", which is %s to %s",
                   mn_float_text(value).text, all->channel_names.texts[channel], mn_float_text(all->lows[channel]).text,
                   mn_float_text(all->highs[channel]).text);
}

static bool read_channels(mixer_reader *reader, const mn_json *list) {
    mn_mixers *all = reader->all;
    uint32_t channel = reader->first_channel;
    MN_JSON_EACH(item, list) {
        const mn_json *range = mn_json_get(item, "range");
        const mn_json *rest = mn_json_get(item, "rest");
        all->lows[channel] = (float)mn_field_item(item, "range", 0);
        all->highs[channel] = (float)mn_field_item(item, "range", 1);
        all->rests[channel] = mn_field_float(item, "rest");
        if (range && all->lows[channel] > all->highs[channel])
            return mn_fail(reader->load, range->where, "a range needs its lower end first");
        if (rest && !within_channel(reader, channel, all->rests[channel], rest->where)) return false;
        channel++;
    }
    return mn_json_keys(reader->load, list, &reader->channels);
}

/* A pose may reach past a channel's range, to get to its end at less than full weight; blinks and speech may not. */
static bool read_shape(const mixer_reader *reader, const mn_json *object, bool is_pose, mn_shape *shape) {
    mn_channel_value *entry = MN_KEEP(reader->load, mn_json_count(object), mn_channel_value);
    if (!entry) return false;
    *shape = (mn_shape){entry, mn_json_count(object)};
    MN_JSON_EACH(member, object) {
        int32_t channel = require_channel(reader, member->key, mn_json_key_where(member));
        float value = (float)mn_json_number(member, 0);
        if (channel < 0 || (!is_pose && !within_channel(reader, (uint32_t)channel, value, member->where))) return false;
        *entry++ = (mn_channel_value){(uint32_t)channel, is_pose ? value - reader->all->rests[channel] : value};
    }
    return true;
}

static bool read_poses(const mixer_reader *reader, const mn_json *list, mn_mixer *mixer) {
    mixer->first_pose = reader->all->pose_count;
    MN_JSON_EACH(item, list)
        if (!read_shape(reader, item, true, &reader->all->poses[reader->all->pose_count++])) return false;
    return mn_json_keys(reader->load, list, &mixer->pose_names);
}

static bool read_rule(const mixer_reader *reader, const mn_json *item, mn_rule *rule) {
    const mn_json *limit = mn_json_get(item, "limit");
    const mn_json *suppress = mn_json_get(item, "suppress");
    const mn_json *stray = mn_json_get(item, limit ? "by" : "sum");
    if (!limit == !suppress || stray)
        return mn_fail(reader->load, item->where,
                       "rule \"%s\" needs either \"limit\" with \"sum\", or \"suppress\" with \"by\"", item->key);
    const mn_json *second = mn_json_require(reader->load, item, limit ? "sum" : "by");
    uint32_t count = limit ? limit->count : 1;
    uint32_t *channels = MN_KEEP(reader->load, count, uint32_t);
    if (!second || !channels) return false;
    for (uint32_t i = 0; i < count; i++) {
        const mn_json *name = limit ? mn_json_at(limit, i) : suppress;
        int32_t channel = named_channel(reader, name);
        if (channel < 0) return false;
        channels[i] = (uint32_t)channel;
        for (uint32_t earlier = 0; earlier < i; earlier++)
            if (channels[earlier] == channels[i])
                return mn_fail(reader->load, name->where, "channel \"%s\" is listed twice", name->as.string);
    }
    *rule = (mn_rule){channels, count, named_channel(reader, limit ? NULL : second), (float)mn_json_number(second, 0)};
    if (rule->by >= 0)
        reader->all->suppressions[reader->all->suppression_count++] = (mn_suppression){*channels, (uint32_t)rule->by};
    return mn_load_ok(reader->load);
}

static bool read_blink(const mixer_reader *reader, const mn_json *mixer, mn_blink *blink) {
    const mn_json *item = mn_json_get(mixer, "blink"), fields = mn_field_object(mixer, "blink");
    blink->every = mn_field_float(&fields, "every");
    blink->seconds = mn_field_float(&fields, "seconds");
    if (item && !mn_json_require(reader->load, item, "closed")) return false;
    if (item && blink->every < 2 * blink->seconds)
        return mn_fail(reader->load, item->where, "a blink's \"every\" must be at least twice its \"seconds\"");
    return read_shape(reader, mn_json_get(item, "closed"), false, &blink->closed);
}

static bool read_gaze(const mixer_reader *reader, const mn_json *item, mn_gaze *gaze) {
    for (uint32_t axis = 0; axis < 2; axis++) {
        gaze->channels[axis] = named_channel(reader, mn_json_get(item, axis ? "pitch" : "yaw"));
        gaze->per_radian[axis] = 1 / mn_radians(mn_field_item(item, "degrees", axis));
    }
    gaze->saccade = mn_radians(mn_field_number(item, "saccade"));
    float shift = mn_radians(mn_field_number(item, "blink")), *least = &reader->all->long_shift;
    if (shift > 0 && (*least == 0 || shift < *least)) *least = shift;
    gaze->every = mn_field_float(item, "every");
    return mn_load_ok(reader->load);
}

/* The viseme E shares its name with one of Rhubarb's shapes, so each set has a key of its own. */
static const mn_json *given_shape(const mn_json *item, uint32_t shape) {
    return mn_json_get(mn_json_get(item, shape < MN_FIRST_VISEME ? "shapes" : "visemes"), mn_shapes[shape].name);
}

/* One that is left out is made of the nearest in the other set. Failing that, one of Rhubarb's only opens the jaw. */
static bool fill_speech_shape(const mixer_reader *reader, const mn_json *item, uint32_t index, mn_mixer *mixer) {
    static const float openings[MN_SHAPE_SILENT] = {0, 0.15f, 0.45f, 0.8f, 0.4f, 0.2f, 0.1f, 0.55f};
    const mn_shape_traits *traits = &mn_shapes[index];
    mn_mouth_shape *shape = &mixer->speech[index];
    if (index >= MN_FIRST_VISEME || given_shape(item, traits->likes[0])) {
        *shape = (mn_mouth_shape){{mixer->speech[traits->likes[0]].parts[0]}, traits->share};
        if (traits->share > 0) shape->parts[1] = mixer->speech[traits->likes[1]].parts[0];
        return true;
    }
    if (mixer->jaw < 0) return true;
    mn_channel_value *jaw = MN_KEEP(reader->load, 1, mn_channel_value);
    if (!jaw) return false;
    jaw->channel = (uint32_t)mixer->jaw;
    jaw->value = mn_lerp(reader->all->rests[mixer->jaw], reader->all->highs[mixer->jaw], openings[index]);
    shape->parts[0] = (mn_shape){jaw, 1};
    return true;
}

static bool read_speech_shapes(const mixer_reader *reader, const mn_json *item, mn_mixer *mixer) {
    mixer->jaw = named_channel(reader, mn_json_get(item, "jaw"));
    mixer->speaking = named_channel(reader, mn_json_get(item, "speaking"));
    mixer->knows_visemes = given_shape(item, MN_SHAPE_PP) != NULL;
    if (!mn_load_ok(reader->load)) return false;
    for (uint32_t i = 0; i < MN_SHAPE_COUNT; i++)
        if (given_shape(item, i) && !read_shape(reader, given_shape(item, i), false, &mixer->speech[i].parts[0]))
            return false;
    for (uint32_t i = 0; i < MN_SHAPE_COUNT; i++)
        if (i != MN_SHAPE_SILENT && !given_shape(item, i) && !fill_speech_shape(reader, item, i, mixer)) return false;
    return true;
}

static bool read_mixer(mixer_reader *reader, const mn_json *item, mn_mixer *mixer) {
    if (!read_channels(reader, mn_json_get(item, "channels")) || !read_poses(reader, mn_json_get(item, "poses"), mixer))
        return false;
    MN_JSON_EACH(rule, mn_json_get(item, "rules"))
        if (!read_rule(reader, rule, &reader->all->rules[reader->next_rule++])) return false;
    const mn_json gaze = mn_field_object(item, "gaze");
    return read_blink(reader, item, &mixer->blink) && read_gaze(reader, &gaze, &mixer->gaze) &&
           read_speech_shapes(reader, mn_json_get(item, "speech"), mixer);
}

static uint32_t count_across_mixers(const mn_json *section, const char *key) {
    uint32_t count = 0;
    MN_JSON_EACH(mixer, section) count += mn_json_count(mn_json_get(mixer, key));
    return count;
}

static bool name_across_mixers(mn_load *load, const mn_json *section, const char *key, mn_names *names) {
    const char **texts = MN_SCRATCH(load, count_across_mixers(section, key), const char *);
    uint32_t count = 0;
    if (!texts) return false;
    MN_JSON_EACH(mixer, section) {
        MN_JSON_EACH(item, mn_json_get(mixer, key)) {
            texts[count] = mn_scratch_format(load, "%s.%s", mixer->key, item->key);
            if (!texts[count++]) return false;
        }
    }
    return mn_names_build(load, texts, count, names);
}

mn_mixers *mn_mixers_read(mn_load *load, const mn_json *section) {
    mn_mixers *all = MN_KEEP(load, 1, mn_mixers);
    mn_mixer *mixer = MN_KEEP(load, mn_json_count(section), mn_mixer);
    if (!all || !mixer || !mn_json_keys(load, section, &all->names) ||
        !name_across_mixers(load, section, "channels", &all->channel_names) ||
        !name_across_mixers(load, section, "rules", &all->rule_names))
        return NULL;
    all->mixers = mixer;
    all->width = (uint32_t)mn_align((size_t)all->channel_names.count, MN_MIXER_BLOCK);
    all->rests = MN_KEEP(load, all->width, float);
    all->lows = MN_KEEP(load, all->width, float);
    all->highs = MN_KEEP(load, all->width, float);
    all->rules = MN_KEEP(load, all->rule_names.count, mn_rule);
    all->suppressions = MN_KEEP(load, all->rule_names.count, mn_suppression);
    all->poses = MN_KEEP(load, count_across_mixers(section, "poses"), mn_shape);
    if (!all->rests || !all->lows || !all->highs || !all->rules || !all->suppressions || !all->poses) return NULL;
    mixer_reader reader = {.load = load, .all = all};
    MN_JSON_EACH(item, section) {
        if (!read_mixer(&reader, item, mixer)) return NULL;
        bool gazes = mixer->gaze.channels[0] >= 0 || mixer->gaze.channels[1] >= 0;
        if (!gazes) mixer->gaze.saccade = 0;
        if (gazes || mixer->blink.closed.count || mixer->speaking >= 0)
            all->lively_count = (uint32_t)(mixer - all->mixers) + 1;
        mixer++;
        reader.first_channel += reader.channels.count;
    }
    return all;
}
