/* The mouth shapes of visemes and phonemes, in each alphabet that speech services use. */
#include "features/face/script.h"

#include "base/maths.h"
#include "base/text.h"

#include <string.h>

/* Each is a list of " symbol=codes", with the codes of MN_VISEME_CODES. */
static const char oculus_symbols[] =
    " sil=_ pp=P ff=F th=T dd=D kk=K ch=C ss=S nn=N rr=R aa=a e=e ih=i oh=o ou=u i=i o=o u=u";
static const char azure_symbols[] = " 0=_ 1=a 2=a 3=o 4=e 5=R 6=i 7=u 8=o 9=au 10=oi 11=ai 12=K 13=R 14=N 15=S 16=C"
                                    " 17=T 18=F 19=D 20=K 21=P";
static const char polly_symbols[] =
    " sil=_ p=P f=F T=T t=D k=K S=C J=C s=S l=N r=R a=a @=e e=e E=e i=i o=o O=o u=u B=P";
static const char arpabet_symbols[] =
    " aa=a ae=a ah=a ao=o aw=au ax=e axr=R ay=ai eh=e er=R ey=ei ih=i ix=i iy=i ow=ou oy=oi uh=u uw=u ux=u b=P ch=C d=D"
    " dh=T dx=D el=N em=P en=N f=F g=K hh=K h=K jh=C k=K l=N m=P n=N ng=N nx=N p=P q=K r=R s=S sh=C t=D th=T v=F w=u"
    " wh=u y=i z=S zh=C sil=_ sp=_ spn=_ pau=_";

/* IPA's letters by viseme. */
static const char *const ipa_letters[MN_VISEME_COUNT] = {
    "pbmɸβɓʙ", "fvʋɱ",    "θð",     "tdʈɖɗɾɽ", "kgɡqɢxɣχħʕhɦʔcɟɰɠ", "ʃʒʂʐɕʑʧʤçʝ", "szʦʣ", "nŋɲɳɴlɫɬɮɭʎʟ",
    "rɹɻʁʀɚɝ", "aɑæɐʌɶä", "eɛəɜɘɤ", "iɪɨjᵻ",   "oɔɒøœɵɞ",           "uʊʉɯyʏwʍɥᵿ"};

uint32_t mn_coded_shapes(const char *codes, uint8_t *shapes) {
    static const char known[] = "_" MN_VISEME_CODES;
    uint32_t count = 0;
    for (; *codes && *codes != ' '; codes++)
        shapes[count++] = (uint8_t)(MN_SHAPE_SILENT + (strchr(known, *codes) - known));
    return count;
}

static uint32_t listed_shapes(const char *list, const char *text, size_t length, bool any_case, uint8_t *shapes) {
    char key[8] = " ";
    if (length + 3 > sizeof key || memchr(text, ' ', length)) return 0;
    for (size_t i = 0; i < length; i++)
        key[i + 1] = (char)(any_case && text[i] >= 'A' && text[i] <= 'Z' ? text[i] | 0x20 : text[i]);
    key[length + 1] = '=';
    const char *found = strstr(list, key);
    return found ? mn_coded_shapes(found + length + 2, shapes) : 0;
}

/* Stress, length, tone, ties and other diacritics, and what stands between syllables. */
static bool ipa_is_mark(uint32_t code) {
    return (code >= 0x2B0 && code <= 0x36F) || code == 0x200D || code == 0x203F || code == 0x207F ||
           (code < 128 && strchr(".:'/[]-0123456789", (int)code));
}

/* Any run of letters: a phoneme, a diphthong or a whole word. */
static uint32_t ipa_shapes(const char *text, uint8_t *shapes) {
    uint32_t count = 0, code;
    if (listed_shapes(" sil=_ sp=_ pau=_ _=_", text, strlen(text), false, shapes)) return 1;
    for (const char *end = text + strlen(text); text < end;) {
        char letter[5] = {0};
        size_t length = mn_utf8_read(text, end, &code);
        if (!length) return 0;
        memcpy(letter, text, length);
        text += length;
        if (ipa_is_mark(code) || (code < 128 && strchr(" ,;!?|", (int)code))) continue;
        uint32_t viseme = 0;
        while (viseme < MN_VISEME_COUNT && !strstr(ipa_letters[viseme], letter)) viseme++;
        if (viseme == MN_VISEME_COUNT) return 0;
        /* The stop of an affricate is made with the lips of its hiss. */
        if (count && shapes[count - 1] == MN_SHAPE_DD && MN_FIRST_VISEME + viseme == MN_SHAPE_CH) count--;
        shapes[count++] = (uint8_t)(MN_FIRST_VISEME + viseme);
    }
    if (!count) shapes[count++] = MN_SHAPE_SILENT;
    return count;
}

uint32_t mn_alphabet_shapes(mien_alphabet alphabet, const char *text, uint8_t *shapes) {
    size_t length = strlen(text);
    switch (alphabet) {
    case MIEN_ALPHABET_RHUBARB:
        for (int shape = 0; shape <= MN_SHAPE_SILENT; shape++) {
            shapes[0] = (uint8_t)shape;
            if (mn_text_same(text, mn_shapes[shape].name)) return 1;
        }
        return 0;
    case MIEN_ALPHABET_OCULUS: {
        size_t skipped = strncmp(text, "viseme_", 7) == 0 ? 7 : 0;
        return listed_shapes(oculus_symbols, text + skipped, length - skipped, true, shapes);
    }
    case MIEN_ALPHABET_AZURE: return listed_shapes(azure_symbols, text, length, false, shapes);
    case MIEN_ALPHABET_POLLY: return listed_shapes(polly_symbols, text, length, false, shapes);
    case MIEN_ALPHABET_ARPABET: {
        bool stressed = length > 1 && text[length - 1] >= '0' && text[length - 1] <= '2';
        /* Unstressed, AH is the schwa. */
        if (mn_text_same(text, "AH0")) return mn_coded_shapes("e", shapes);
        return listed_shapes(arpabet_symbols, text, length - stressed, true, shapes);
    }
    default: return ipa_shapes(text, shapes);
    }
}

bool mn_fail_symbol(mn_load *load, mien_alphabet alphabet, const char *text, mn_where where) {
    static const char *const kinds[][2] = {
        {"mouth shape", "shapes are A to H, and X"},
        {"viseme", "Oculus's are sil, PP, FF, TH, DD, kk, CH, SS, nn, RR, aa, E, ih, oh and ou"},
        {"viseme", "Azure's are 0 to 21"},
        {"viseme", "Polly's are sil, p, t, S, T, f, k, i, l, r, s, u, @, a, e, E, o and O"},
        {"phoneme", "ARPAbet's are such as AA1, HH and SH"},
        {"phoneme", "it is not in IPA's letters"}};
    MN_ASSERT((size_t)alphabet < MN_COUNT(kinds));
    return mn_fail(load, where, "unknown %s \"%.40s\"; %s", kinds[alphabet][0], text, kinds[alphabet][1]);
}
