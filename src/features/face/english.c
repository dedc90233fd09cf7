/* English spelling to visemes, by letter-to-sound rules. Lips show far less than the ear hears, so a few rules go a
 * long way: they are strictest about what closes or rounds the lips. */
#include "features/face/script.h"

#include "base/maths.h"
#include "base/text.h"

#include <string.h>

enum { ENGLISH_LONGEST_WORD = 62 };

/* Words that the rules get wrong, as " word=codes". */
static const char english_exceptions[] =
    " a=e i=ai the=Te to=Du do=Du two=Du too=Du who=u whom=uP whose=uS whole=oN of=aF one=uaN once=uaNS are=aR were=uR"
    " was=uoS what=uaD you=iu your=ioR have=aF give=KiF live=NiF love=NaF come=KaP some=SaP done=DaN none=NaN gone=KoN"
    " move=PuF lose=NuS said=SeD says=SeS does=DaS there=TeR where=ueR their=TeR been=PiN any=eNi many=PeNi eye=ai"
    " eyes=aiS people=PiPN through=TRu though=To laugh=NaF put=PuD push=PuC pull=PuN full=FuN how=au now=Nau down=DauN"
    " friend=FReND again=eKeN great=KReiD women=uiPeN woman=uuPeN busy=PiSi very=FeRi every=eFRi our=auR hour=auR"
    " 0=SiRo 1=uaN 2=Du 3=TRi 4=FoR 5=FaiF 6=SiKS 7=SeFeN 8=eiD 9=NaiN";

/* "before[letters]after=codes"; the first that fits counts. Around the letters, # is the edge of the word, V a vowel, C
 * a consonant, * that a vowel comes somewhere before, and M an ending that makes the vowel long: "-te", "-ting". */
static const char *const english_rules[] = {
    "[augh]=o",  "[au]=o",    "[aw]=o",     "[ai]=ei",   "[ay]=ei",   "[al]k=o",   "[al]m=a",   "[al]f=a",  "[a]ll=o",
    "w[a]r=o",   "[a]re#=e",  "[a]tion=ei", "[a]M=ei",   "*[a]l#=e",  "*[a]#=e",   "[a]=a",     "m[b]#=",   "m[b]s#=",
    "m[b]ed#=",  "m[b]ing#=", "[b]t#=",     "[b]=P",     "[ch]r=K",   "s[ch]=K",   "[ch]=C",    "[ck]=K",   "*[ci]V=C",
    "[c]e=S",    "[c]i=S",    "[c]y=S",     "[c]=K",     "[dg]e=C",   "[d]=D",     "[eigh]=ei", "[eau]=iu", "[ee]=i",
    "[ea]d=e",   "[ea]=i",    "[ei]=i",     "*[ey]#=i",  "[ey]=ei",   "[ew]=u",    "[eu]=u",    "[er]C=R",  "[er]#=R",
    "*[e]#=",    "[e]#=i",    "t[e]d#=i",   "d[e]d#=i",  "*[e]d#=",   "s[e]s#=i",  "c[e]s#=i",  "h[e]s#=i", "*[e]s#=",
    "*[e]ly#=",  "*[e]ment=", "*[e]ful=",   "[e]M=i",    "[e]=e",     "[f]=F",     "#[gh]=K",   "[gh]=",    "#[g]n=",
    "[g]n#=",    "*[g]e=C",   "*[g]y=C",    "[g]=K",     "[h]=",      "[igh]=ai",  "*[ie]=i",   "[ie]#=ai", "[ie]=i",
    "[ir]C=R",   "[ir]#=R",   "[i]nd#=ai",  "[i]ld#=ai", "*[i]ve#=i", "[i]M=ai",   "*[i]#=i",   "[i]#=ai",  "[i]=i",
    "[j]=C",     "#[k]n=",    "[k]=K",      "[l]=N",     "#[m]n=",    "[m]=P",     "m[n]#=",    "[ng]e=NC", "[ng]=N",
    "[n]=N",     "[ough]t=o", "[ough]=aF",  "[oul]d=u",  "[oor]=oR",  "[oo]=u",    "*[ou]s#=e", "[ou]r=o",  "[ou]p=u",
    "[ou]=au",   "[ow]=ou",   "[oi]=oi",    "[oy]=oi",   "[oa]=ou",   "w[or]C=R",  "*[or]#=R",  "*[o]n#=e", "[o]ther=a",
    "[o]#=ou",   "[o]re#=o",  "[o]M=ou",    "[o]=o",     "[ph]=F",    "#[p]s=",    "#[p]n=",    "#[p]t=",   "[p]=P",
    "*[que]#=K", "[qu]=Ku",   "[q]=K",      "[r]=R",     "[sh]=C",    "*[si]on=C", "[s]ure=C",  "[s]=S",    "[tch]=C",
    "[th]=T",    "*[ti]o=C",  "*[ti]a=C",   "[ture]=CR", "[t]=D",     "[ur]C=R",   "[ur]#=R",   "g[u]V=",   "[ue]=u",
    "[ui]=u",    "[uy]=ai",   "[u]CV=u",    "[u]#=u",    "[u]=a",     "[v]=F",     "[w]r=",     "[w]=u",    "#[x]=S",
    "[x]=KS",    "[y]V=i",    "*[y]=i",     "[y]#=ai",   "[y]M=ai",   "[y]=i",     "[z]=S"};

static bool english_is_vowel(char letter) { return letter && strchr("aeiouy", letter); }

static bool english_lengthens(const char *at) {
    static const char *const endings[] = {"e#", "es#", "ed#", "ing#", "ely#", "le#"};
    if (*at == '#' || english_is_vowel(*at)) return false;
    for (size_t i = 0; i < MN_COUNT(endings); i++)
        if (strcmp(at + 1, endings[i]) == 0) return true;
    return false;
}

/* `word` starts and ends with #, and `at` lies in it. */
static bool english_fits(char wanted, const char *word, const char *at) {
    switch (wanted) {
    case 'V': return english_is_vowel(*at);
    case 'C': return *at != '#' && !english_is_vowel(*at);
    case 'M': return english_lengthens(at);
    case '*': return word + strcspn(word, "aeiouy") <= at;
    default: return *at == wanted;
    }
}

/* The number of letters that a rule takes at `at`, or 0. No rule looks more than one letter back. */
static size_t english_match(const char *rule, const char *word, const char *at) {
    if (*rule != '[' && !english_fits(*rule++, word, at - 1)) return 0;
    size_t length = strcspn(++rule, "]");
    if (strncmp(rule, at, length) != 0) return 0;
    at += length;
    for (rule += length + 1; *rule != '='; rule++, at++)
        if (!english_fits(*rule, word, at)) return 0;
    return length;
}

/* `word` has `length` letters after its #, and room for two more. */
static uint32_t english_word(char *word, size_t length, uint8_t *shapes) {
    memcpy(word + length + 1, "=", 2);
    word[0] = ' ';
    const char *known = strstr(english_exceptions, word);
    if (known) return mn_coded_shapes(known + length + 2, shapes);
    word[0] = word[length + 1] = '#';
    uint32_t count = 0;
    for (const char *at = word + 1; *at != '#';) {
        size_t taken = 0, rule = 0;
        while (rule < MN_COUNT(english_rules) && !(taken = english_match(english_rules[rule], word, at))) rule++;
        if (taken) count += mn_coded_shapes(strchr(english_rules[rule], '=') + 1, shapes + count);
        at += taken ? taken : 1;
    }
    return count;
}

/* The plain small letter or digit for a character; an apostrophe for one; or else a space. */
static char english_letter(uint32_t code) {
    static const char accented[] = "aaaaaaaceeeeiiiidnooooo ouuuuyty";
    if (code >= 0xC0 && code <= 0xFF) return accented[code & 0x1F];
    if (code == '\'' || code == 0x2019) return '\'';
    if (code >= '0' && code <= '9') return (char)code;
    return (char)((code | 0x20) >= 'a' && (code | 0x20) <= 'z' ? code | 0x20 : ' ');
}

uint32_t mn_english_shapes(const char *text, uint8_t *shapes) {
    char word[ENGLISH_LONGEST_WORD + 3];
    size_t length = 0;
    uint32_t count = 0, kept = 0;
    for (const char *end = text + strlen(text); text <= end;) {
        uint32_t code = ' ';
        size_t size = text < end ? mn_utf8_read(text, end, &code) : 0;
        char letter = english_letter(size ? code : ' ');
        text += size ? size : 1;
        bool digit = letter >= '0' && letter <= '9';
        if (length && (letter == ' ' || digit || word[1] <= '9' || length == ENGLISH_LONGEST_WORD)) {
            count += english_word(word, length, shapes + count);
            length = 0;
        }
        if (letter != ' ' && letter != '\'') word[++length] = letter;
    }
    for (uint32_t i = 0; i < count; i++)
        if (!kept || shapes[kept - 1] != shapes[i]) shapes[kept++] = shapes[i];
    return kept;
}
