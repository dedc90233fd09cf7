/* Reads timed visemes, phonemes and words from JSON: lists of [seconds, symbol], and the events of speech services. */
#include "features/face/script.h"

#include "base/maths.h"
#include "base/text.h"

#include <string.h>

#define AZURE_TICK 1e-7
#define AZURE_LONGEST_WORD_MS 1e4 /* And, in ticks, shorter than any word. */

/* Sets of alphabets. */
enum {
    ANY_VISEME = 1 << MIEN_ALPHABET_OCULUS | 1 << MIEN_ALPHABET_AZURE | 1 << MIEN_ALPHABET_POLLY,
    ANY_PHONEME = 1 << MIEN_ALPHABET_ARPABET | 1 << MIEN_ALPHABET_IPA,
    ANY_WORD = 1 << MIEN_ALPHABET_ENGLISH,
    ANY_SYMBOL = 1 << MIEN_ALPHABET_RHUBARB | ANY_VISEME | ANY_PHONEME | ANY_WORD,
    LONGEST_SYMBOL = 31
};

static const struct sound_kind {
    const char *one, *many;
    uint32_t alphabets;
} sound_kinds[] = {
    {"viseme", "visemes", ANY_VISEME}, {"phoneme", "phonemes", ANY_PHONEME}, {"word", "words", ANY_WORD}};

typedef struct timed_symbol {
    const char *text; /* NULL for an event that is no sound, such as the start of a sentence. */
    double start, end;
    uint32_t alphabets; /* That it may be in. */
    mn_where where;
} timed_symbol;

/* In any letter case. The JavaScript objects of Azure's SDK stringify with "priv" before each name. */
static const mn_json *event_member(const mn_json *event, const char *key) {
    MN_JSON_EACH(member, event)
        if (member->key && mn_text_same(member->key + (strncmp(member->key, "priv", 4) == 0 ? 4 : 0), key))
            return member;
    return NULL;
}

static bool read_timed_symbol(mn_load *load, const mn_json *text, const mn_json *start, double unit,
                              timed_symbol *symbol) {
    symbol->text = mn_json_is(text, MN_JSON_NUMBER)
                       ? mn_scratch_format(load, "%s", mn_number_text(text->as.number).text)
                       : mn_json_string(text, NULL);
    symbol->start = mn_json_number(start, 0) * unit;
    return (symbol->text && mn_json_is(start, MN_JSON_NUMBER)) ||
           mn_fail(load, symbol->where, "a cue needs a time and a viseme, phoneme or word, as in [0.2, \"aa\"]");
}

static bool read_azure_event(mn_load *load, const mn_json *event, timed_symbol *symbol) {
    const mn_json *id = event_member(event, "visemeId");
    double duration = mn_json_number(event_member(event, "duration"), 0);
    /* Batch synthesis writes its words in milliseconds. */
    double unit = !id && duration > 0 && duration < AZURE_LONGEST_WORD_MS ? 1e-3 : AZURE_TICK;
    if (strstr(mn_json_string(event_member(event, "boundaryType"), ""), "Sentence")) return true;
    symbol->alphabets = id ? 1 << MIEN_ALPHABET_AZURE : ANY_WORD;
    if (!read_timed_symbol(load, id ? id : event_member(event, "text"), event_member(event, "audioOffset"), unit,
                           symbol))
        return false;
    symbol->end = symbol->start + duration * unit;
    return true;
}

static bool read_cue_event(mn_load *load, const mn_json *event, timed_symbol *symbol) {
    const char *type = mn_get_string(event, "type", NULL);
    if (event_member(event, "audioOffset")) return read_azure_event(load, event, symbol);
    /* Polly's "start" and "end" count bytes of the text. */
    if (type && mn_json_get(event, "time")) {
        if (strcmp(type, "viseme") != 0 && strcmp(type, "word") != 0) return true;
        symbol->alphabets = type[0] == 'v' ? 1 << MIEN_ALPHABET_POLLY : ANY_WORD;
        return read_timed_symbol(load, mn_json_get(event, "value"), mn_json_get(event, "time"), 1e-3, symbol);
    }
    const mn_json *text = NULL;
    for (size_t i = 0; !text && i < MN_COUNT(sound_kinds); i++) {
        text = event_member(event, sound_kinds[i].one);
        if (text) symbol->alphabets = sound_kinds[i].alphabets;
    }
    symbol->end = mn_json_number(event_member(event, "end"), 0);
    return read_timed_symbol(load, text ? text : event_member(event, "text"), event_member(event, "start"), 1, symbol);
}

static bool read_cue_item(mn_load *load, const mn_json *item, timed_symbol *symbol) {
    if (item->kind == MN_JSON_OBJECT) return read_cue_event(load, item, symbol);
    symbol->end = mn_json_number(mn_json_at(item, 2), 0);
    return read_timed_symbol(load, mn_json_at(item, 1), mn_json_at(item, 0), 1, symbol);
}

/* Most English words are runs of IPA's letters too. Two plain letters are a phoneme only as a diphthong or affricate.
 */
static bool looks_like_word(const char *text) {
    size_t letters = 0, small = 0;
    for (const char *at = text; *at; at++) {
        letters += (*at | 0x20) >= 'a' && (*at | 0x20) <= 'z';
        small += *at >= 'a' && *at <= 'z';
    }
    if (!small || strcmp(text, "sil") == 0 || strcmp(text, "ts") == 0 || strcmp(text, "dz") == 0) return false;
    return letters > 2 || (letters == 2 && strspn(text, "aeiou") < 2);
}

static bool alphabet_has(mien_alphabet alphabet, const timed_symbol *symbol) {
    uint8_t shapes[MN_SHAPES_A_BYTE * (LONGEST_SYMBOL + 1)];
    if (alphabet == MIEN_ALPHABET_IPA && (symbol->alphabets & ANY_WORD) && looks_like_word(symbol->text)) return false;
    return (symbol->alphabets >> alphabet & 1) && strlen(symbol->text) <= LONGEST_SYMBOL &&
           mn_alphabet_shapes(alphabet, symbol->text, shapes) > 0;
}

/* The first alphabet that has the most of the symbols, so that a slip is reported in the one that was meant. They are
 * words if none has half of them. */
static mien_alphabet choose_alphabet(const timed_symbol *symbols, uint32_t count) {
    static const mien_alphabet order[] = {MIEN_ALPHABET_RHUBARB, MIEN_ALPHABET_OCULUS, MIEN_ALPHABET_AZURE,
                                          MIEN_ALPHABET_ARPABET, MIEN_ALPHABET_IPA,    MIEN_ALPHABET_POLLY};
    mien_alphabet best = MIEN_ALPHABET_ENGLISH;
    int64_t most = -1;
    bool wordy = false;
    for (size_t each = 0; count && each < MN_COUNT(order); each++) {
        int64_t known = 0;
        if (!(symbols[0].alphabets >> order[each] & 1)) continue;
        for (uint32_t i = 0; i < count; i++) known += alphabet_has(order[each], &symbols[i]);
        if (known <= most) continue;
        most = known;
        best = order[each];
    }
    for (uint32_t i = 0; i < count; i++) wordy |= (symbols[i].alphabets & ANY_WORD) && looks_like_word(symbols[i].text);
    return wordy && 2 * most < count ? MIEN_ALPHABET_ENGLISH : best;
}

/* Where a service gives both, its visemes count and its words do not. */
static uint32_t drop_needless_words(mn_script *script, timed_symbol *symbols, uint32_t count) {
    uint32_t kept = 0;
    bool sounds = script->has_marks;
    for (uint32_t i = 0; i < count; i++) {
        if (!symbols[i].text) continue;
        sounds |= !(symbols[i].alphabets & ANY_WORD);
        script->has_marks |=
            symbols[i].alphabets == 1 << MIEN_ALPHABET_POLLY || symbols[i].alphabets == 1 << MIEN_ALPHABET_AZURE;
    }
    for (uint32_t i = 0; i < count; i++)
        if (symbols[i].text && !(sounds && symbols[i].alphabets == ANY_WORD)) symbols[kept++] = symbols[i];
    return kept;
}

static bool read_cue_items(mn_script *script, const mn_json *items, uint32_t count, uint32_t alphabets) {
    timed_symbol *symbols = MN_SCRATCH(script->load, count, timed_symbol);
    if (!symbols) return false;
    for (uint32_t i = 0; i < count; i++) {
        symbols[i] = (timed_symbol){.alphabets = alphabets, .where = items[i].where};
        if (!read_cue_item(script->load, &items[i], &symbols[i])) return false;
    }
    count = drop_needless_words(script, symbols, count);
    mien_alphabet alphabet = choose_alphabet(symbols, count);
    for (const timed_symbol *symbol = symbols; symbol < symbols + count; symbol++)
        if (!mn_script_add(script, alphabet, symbol->text, symbol->start, symbol->end, symbol->where)) return false;
    return true;
}

bool mn_script_read_json(mn_script *script, const mn_json *root) {
    if (root->kind == MN_JSON_ARRAY) return read_cue_items(script, root->items, root->count, ANY_SYMBOL);
    for (size_t i = 0; i < MN_COUNT(sound_kinds); i++) {
        const mn_json *list = event_member(root, sound_kinds[i].many);
        if (mn_json_is(list, MN_JSON_ARRAY))
            return read_cue_items(script, list->items, list->count, sound_kinds[i].alphabets);
    }
    if (event_member(root, "time") || event_member(root, "audioOffset") || event_member(root, "start"))
        return read_cue_items(script, root, 1, ANY_SYMBOL);
    return mn_fail(script->load, root->where,
                   "this has no cues: expected \"mouthCues\", \"visemes\", \"phonemes\", \"words\" or a list");
}
