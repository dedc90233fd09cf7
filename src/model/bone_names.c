#include "model/bone_names.h"

#include <string.h>

#include "base/maths.h"
#include "model/words.h"

typedef struct bone_word {
    const char *words;
    mn_bone_role role;
} bone_word;

/* The first that a name has counts: "LeftHandThumb1" is a thumb, and "Leg_Foot_L" a foot. */
static const bone_word bone_words[] = {{"toe toes toebase ball", MN_ROLE_TOES},
                                       {"thumb", MN_ROLE_THUMB},
                                       {"index pointer", MN_ROLE_THUMB + 1},
                                       {"middle mid", MN_ROLE_THUMB + 2},
                                       {"ring", MN_ROLE_THUMB + 3},
                                       {"little pinky pinkie", MN_ROLE_THUMB + 4},
                                       {"finger fingers palm", MN_ROLE_NONE},
                                       {"foot ankle paw hoof", MN_ROLE_FOOT},
                                       {"hand wrist fist", MN_ROLE_HAND},
                                       {"lowerleg lowleg shin calf knee tibia", MN_ROLE_LOWER_LEG},
                                       {"upperleg upleg thigh femur", MN_ROLE_UPPER_LEG},
                                       {"lowerarm lowarm forearm elbow radius", MN_ROLE_LOWER_ARM},
                                       {"upperarm uparm humerus bicep", MN_ROLE_UPPER_ARM},
                                       {"clavicle collar collarbone scapula", MN_ROLE_COLLAR},
                                       {"shoulder shldr", MN_ROLE_SHOULDER},
                                       {"hips hip pelvis", MN_ROLE_HIPS},
                                       {"leg", MN_ROLE_LEG},
                                       {"arm", MN_ROLE_ARM},
                                       {"eye eyeball", MN_ROLE_EYE},
                                       {"jaw chin mandible", MN_ROLE_JAW},
                                       {"head skull", MN_ROLE_HEAD},
                                       {"neck", MN_ROLE_NECK},
                                       {"spine chest upperchest torso abdomen waist", MN_ROLE_SPINE}};

/* MMD rigs. Each is the whole name after its side; the escapes spell ankle, toe, knee, leg, wrist, elbow, arm,
 * shoulder, eye, head and neck. */
static const bone_word bone_japanese[] = {{"\xe8\xb6\xb3\xe9\xa6\x96", MN_ROLE_FOOT},
                                          {"\xe3\x81\xa4\xe3\x81\xbe\xe5\x85\x88", MN_ROLE_TOES},
                                          {"\xe3\x81\xb2\xe3\x81\x96", MN_ROLE_LOWER_LEG},
                                          {"\xe8\xb6\xb3", MN_ROLE_UPPER_LEG},
                                          {"\xe6\x89\x8b\xe9\xa6\x96", MN_ROLE_HAND},
                                          {"\xe3\x81\xb2\xe3\x81\x98", MN_ROLE_LOWER_ARM},
                                          {"\xe8\x85\x95", MN_ROLE_UPPER_ARM},
                                          {"\xe8\x82\xa9", MN_ROLE_COLLAR},
                                          {"\xe7\x9b\xae", MN_ROLE_EYE},
                                          {"\xe9\xa0\xad", MN_ROLE_HEAD},
                                          {"\xe9\xa6\x96", MN_ROLE_NECK}};

#define BONE_AIDS \
    "twist roll end nub tip top site ik pole target ctrl control mch tweak helper slot handslot socket attach share " \
    "corrective lid eyelid brow eyebrow lash hair skirt sleeve heel assimp"
#define BONE_UPPER "upper up"
#define BONE_LOWER "lower low lo fore"

static void bone_drop_start(char *word, size_t length) { memmove(word, word + length, strlen(word + length) + 1); }

static bool bone_word_known(const char *word) {
    for (size_t i = 0; i < MN_COUNT(bone_words); i++)
        if (mn_word_in(word, bone_words[i].words)) return true;
    return false;
}

/* Takes the side out of a word, whether it is all of it or runs into it, as in "leftarm" and "lfemur". */
static mn_side bone_take_side(char *word) {
    static const char *const starts[] = {"left", "right", "\xe5\xb7\xa6", "\xe5\x8f\xb3", "l", "r"};
    if (mn_word_in(word, "fl bl hl lf lb lh")) return MN_LEFT; /* Front, back and hind. */
    if (mn_word_in(word, "fr br hr rf rb rh")) return MN_RIGHT;
    for (size_t i = 0; i < MN_COUNT(starts); i++) {
        size_t length = strlen(starts[i]);
        if (strncmp(word, starts[i], length) != 0) continue;
        if (length == 1 && word[1] && !bone_word_known(word + 1)) continue;
        bone_drop_start(word, length);
        return i % 2 ? MN_RIGHT : MN_LEFT;
    }
    return MN_CENTRE;
}

/* Biped numbers its fingers from the thumb, and then their joints: Finger0, Finger01, Finger1. */
static mn_bone_role bone_biped_finger(const mn_words *words) {
    for (uint32_t i = 0; i + 1 < words->count; i++) {
        char digit = words->text[i + 1][0];
        if (strcmp(words->text[i], "finger") == 0 && digit >= '0' && digit <= '4')
            return (mn_bone_role)(MN_ROLE_THUMB + digit - '0');
    }
    return MN_ROLE_NONE;
}

static mn_bone_role bone_role_of(const mn_words *words, mn_side side) {
    if (mn_words_have(words, "bip") && mn_words_have(words, "finger")) return bone_biped_finger(words);
    if (mn_words_have(words, "mouth beak") && mn_words_have(words, BONE_LOWER)) return MN_ROLE_JAW;
    for (size_t i = 0; i < MN_COUNT(bone_words); i++) {
        mn_bone_role role = bone_words[i].role;
        if ((role >= MN_ROLE_THUMB && side == MN_CENTRE) || !mn_words_have(words, bone_words[i].words)) continue;
        if (role != MN_ROLE_LEG && role != MN_ROLE_ARM) return role;
        if (mn_words_have(words, BONE_UPPER)) return (mn_bone_role)(role + 1);
        return mn_words_have(words, BONE_LOWER) ? (mn_bone_role)(role + 2) : role;
    }
    for (size_t i = 0; i < MN_COUNT(bone_japanese); i++)
        if (mn_words_have(words, bone_japanese[i].words)) return bone_japanese[i].role;
    return MN_ROLE_NONE;
}

mn_bone_guess mn_bone_guess_of(const char *name) {
    mn_words words = mn_words_of(name);
    mn_bone_guess guess = {0};
    for (uint32_t i = 0; i < words.count; i++) {
        char *word = words.text[i];
        if (strncmp(word, "mixamorig", 9) == 0) bone_drop_start(word, 9);
        mn_side side = bone_take_side(word);
        if (side != MN_CENTRE) guess.side = side;
        bool plain = (unsigned char)*word <= '9';
        if (!plain && !bone_word_known(word) && !mn_word_in(word, BONE_UPPER " " BONE_LOWER " base")) guess.score--;
    }
    guess.role = bone_role_of(&words, guess.side);
    guess.aid = mn_words_have(&words, BONE_AIDS) ||
                (guess.role > MN_ROLE_THUMB && mn_words_have(&words, "metacarpal carpal in"));
    if (mn_words_have(&words, "def")) guess.score += 16;
    if (mn_words_have(&words, "chin")) guess.score -= 2;
    return guess;
}
