/* Builds speeches from timed sounds, and changes those that stream. */
#include "features/face/script.h"

#include "base/maths.h"
#include "base/text.h"

#include <string.h>

#define LAST_SHAPE_SECONDS 0.1 /* That one with no end is held, until another follows. */
#define CONSONANT_SECONDS 0.06 /* In a word with no end. */
#define VOWEL_LENGTH 1.7       /* In consonants. */
#define LONGEST_DRAWL 1.6      /* By which such a word is stretched to meet the next. */
#define SHORTEST_PAUSE 0.04

enum { SCRIPT_LONGEST_TEXT = 1 << 16, SCRIPT_MOST_CUES = 1 << 24 };

mn_script mn_script_begin(mn_load *load, const mien_speech *speech, double offset) {
    return (mn_script){.load = load,
                       .offset = offset,
                       .earliest = speech && speech->count ? speech->cues[speech->last_sound].time : 0,
                       .has_marks = speech && speech->has_marks};
}

static mn_spoken *script_next(mn_script *script) {
    if (script->count == script->room) {
        mn_spoken *items = MN_SCRATCH(script->load, 2 * (size_t)script->room + 8, mn_spoken);
        if (!items) return NULL;
        if (script->count) memcpy(items, script->items, script->count * sizeof *items);
        script->items = items;
        script->room = 2 * script->room + 8;
    }
    return &script->items[script->count++];
}

bool mn_script_add(mn_script *script, mien_alphabet alphabet, const char *text, double start, double end,
                   mn_where where) {
    mn_load *load = script->load;
    size_t length = strlen(text);
    if (length > SCRIPT_LONGEST_TEXT)
        return mn_fail_as(load, MIEN_ERROR_LIMIT, where, "a cue's text has at most %d bytes", SCRIPT_LONGEST_TEXT);
    uint8_t *shapes = MN_SCRATCH(load, MN_SHAPES_A_BYTE * (length + 1), uint8_t);
    if (!shapes) return false;
    bool is_word = alphabet == MIEN_ALPHABET_ENGLISH;
    uint32_t count = is_word ? mn_english_shapes(text, shapes) : mn_alphabet_shapes(alphabet, text, shapes);
    if (!count && !is_word) return mn_fail_symbol(load, alphabet, text, where);
    if (start < 0 || !mn_sane(start) || !mn_sane(end))
        return mn_fail(load, where, "the time %s is out of range", mn_number_text(mn_sane(end) ? start : end).text);
    if (!count) return true;
    end = end > start ? end + script->offset : -1;
    start += script->offset;
    if (start < script->earliest)
        return mn_fail(load, where, "the cue at %s comes after the one at %s", mn_number_text(start).text,
                       mn_number_text(script->earliest).text);
    script->cue_count += count + 1;
    if (script->cue_count > SCRIPT_MOST_CUES)
        return mn_fail_as(load, MIEN_ERROR_LIMIT, where, "a speech has at most %d cues", SCRIPT_MOST_CUES);
    mn_spoken *item = script_next(script);
    if (item) *item = (mn_spoken){start, end, shapes, count, is_word};
    script->earliest = start;
    return item != NULL;
}

/* Ends the last sound, now that the start of the next is known. */
static void speech_meet(mien_speech *speech, double next) {
    if (speech->last_sound + 1 >= speech->count) return;
    mn_mouth_cue *first = &speech->cues[speech->last_sound], *silence = &speech->cues[speech->count - 1];
    double start = first->time, length = silence->time - start, end = silence->time;
    if (speech->last_is_open) end = speech->last_is_word ? start + LONGEST_DRAWL * length : next;
    if (end + SHORTEST_PAUSE > next) end = next;
    for (mn_mouth_cue *cue = first + 1; cue < silence && length > 0; cue++) {
        double time = start + (cue->time - start) * ((end - start) / length);
        cue->time = time < end ? time : end;
    }
    silence->time = end;
    if (end == next) speech->count = speech->last_is_word && next == start ? speech->last_sound : speech->count - 1;
}

static double shape_length(uint8_t shape) { return shape >= MN_SHAPE_AA ? VOWEL_LENGTH : 1; }

static void speech_say(mien_speech *speech, const mn_spoken *item) {
    double total = 0, done = 0;
    for (uint32_t i = 0; i < item->count; i++) total += shape_length(item->shapes[i]);
    double usual = item->count > 1 || item->is_word ? total * CONSONANT_SECONDS : LAST_SHAPE_SECONDS;
    double end = item->end >= 0 ? item->end : item->start + usual;
    speech_meet(speech, item->start);
    speech->last_sound = speech->count;
    speech->last_is_open = item->end < 0;
    speech->last_is_word = item->is_word;
    for (uint32_t i = 0; i < item->count; i++) {
        speech->cues[speech->count++] =
            (mn_mouth_cue){item->start + (end - item->start) * done / total, item->shapes[i]};
        speech->has_visemes |= item->shapes[i] >= MN_FIRST_VISEME;
        done += shape_length(item->shapes[i]);
    }
    if (speech->cues[speech->count - 1].shape != MN_SHAPE_SILENT)
        speech->cues[speech->count++] = (mn_mouth_cue){end, MN_SHAPE_SILENT};
}

static void speech_take(mien_speech *speech, const mn_script *script) {
    for (uint32_t i = 0; i < script->count; i++) speech_say(speech, &script->items[i]);
    MN_ASSERT(speech->count <= speech->room);
    speech->has_marks = script->has_marks;
}

mien_speech *mn_script_speech(const mn_script *script) {
    mien_speech *speech = MN_KEEP(script->load, 1, mien_speech);
    if (!speech || !(speech->cues = MN_KEEP(script->load, script->cue_count, mn_mouth_cue))) return NULL;
    speech->room = (uint32_t)script->cue_count;
    speech_take(speech, script);
    return speech;
}

/* The array doubles inside the speech's arena, so what it outgrows is never more than it holds. */
bool mn_script_append(const mn_script *script, mien_speech *speech) {
    size_t needed = speech->count + script->cue_count;
    if (needed > SCRIPT_MOST_CUES)
        return mn_fail_as(script->load, MIEN_ERROR_LIMIT, mn_in_file(NULL), "a speech has at most %d cues",
                          SCRIPT_MOST_CUES);
    if (needed > speech->room) {
        mn_mouth_cue *cues = mn_arena_take(&speech->memory, 2 * needed * sizeof *cues);
        if (!cues) return mn_fail_as(script->load, MIEN_ERROR_MEMORY, mn_in_file(NULL), "out of memory");
        if (speech->count) memcpy(cues, speech->cues, speech->count * sizeof *cues);
        speech->cues = cues;
        speech->room = (uint32_t)(2 * needed);
    }
    speech_take(speech, script);
    return true;
}

mien_result mien_speech_cut(mien_speech *speech, double time) {
    if (!speech || !mn_sane(time)) return MIEN_ERROR_ARGUMENT;
    while (speech->count && speech->cues[speech->count - 1].time >= time) speech->count--;
    if (speech->count && speech->cues[speech->count - 1].shape != MN_SHAPE_SILENT)
        speech->cues[speech->count++] = (mn_mouth_cue){time, MN_SHAPE_SILENT};
    speech->last_sound = speech->count ? speech->count - 1 : 0;
    return MIEN_OK;
}
