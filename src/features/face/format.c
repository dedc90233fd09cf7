/* The keys of mixers, gaze and speech. */
#include "core/format.h"

#define MIXER_VALUE MN_NUMBER(NULL, NULL, -1e6, 1e6)
#define MIXER_SHAPE(k, d) MN_MAP(k, d, MIXER_VALUE)

static const mn_format mixer_rule = MN_OBJECT(
    NULL, NULL,
    MN_LIST("limit", "Channels whose departures from rest may add up to \"sum\".", 1, 256, MN_STRING(NULL, NULL)),
    MN_NUMBER("sum", "The most that they may add up to.", 0, 1e6),
    MN_STRING("suppress", "A channel that gives way to another."),
    MN_STRING("by", "The channel that it gives way to."));

static const mn_format mixer_blink =
    MN_OBJECT(NULL, NULL, MIXER_SHAPE("closed", "The value of each channel when the eyes are shut."),
              MN_NUMBER_OR("every", 4, "Seconds between blinks, on average.", 0.02, 1e6),
              MN_NUMBER_OR("seconds", 0.2, "How long a blink takes.", 0.01, 60));

static const mn_format mixer_gaze = MN_OBJECT(
    NULL, NULL, MN_STRING("yaw", "The channel that rises as the eyes turn to the character's left."),
    MN_STRING("pitch", "The channel that rises as they turn upward."),
    MN_LIST_OR("degrees", (90, 90), "The yaw and the pitch that add 1 to those channels.", 2, 2,
               MN_NUMBER(NULL, NULL, 0.01, 180)),
    MN_NUMBER_OR("saccade", 2, "Degrees that the eyes dart to either side.", 0, 90),
    MN_NUMBER_OR("blink", 0, "A shift of more than this many degrees brings a blink; at 0, none does.", 0, 180),
    MN_NUMBER_OR("every", 1, "Seconds between saccades, on average.", 0.1, 1e6));

static const mn_format mixer_speech = MN_OBJECT(
    NULL, NULL, MN_STRING("jaw", "The channel that takes the larger of what speech and emotion want."),
    MN_STRING("speaking", "A channel that rises over 0.3 s of speech, and is back 0.9 s after it: for gestures."),
    MN_OBJECT("shapes", "Channel values for each mouth shape. One that is left out only opens the jaw.",
              MIXER_SHAPE("A", "Closed: P, B, M."), MIXER_SHAPE("B", "Teeth together: most consonants, EE."),
              MIXER_SHAPE("C", "Open: EH, AE."), MIXER_SHAPE("D", "Wide open: AA. Loudness uses this one."),
              MIXER_SHAPE("E", "Rounded: AO, ER."), MIXER_SHAPE("F", "Puckered: OO, W."),
              MIXER_SHAPE("G", "Teeth on the lip: F, V."), MIXER_SHAPE("H", "Tongue raised: a long L.")),
    MN_OBJECT("visemes", "Channel values for each of Oculus's visemes. One that is left out is made of `shapes`.",
              MIXER_SHAPE("PP", "P, B, M."), MIXER_SHAPE("FF", "F, V."), MIXER_SHAPE("TH", "As in think."),
              MIXER_SHAPE("DD", "T, D."), MIXER_SHAPE("kk", "K, G."), MIXER_SHAPE("CH", "CH, J, SH."),
              MIXER_SHAPE("SS", "S, Z."), MIXER_SHAPE("nn", "N, L."), MIXER_SHAPE("RR", "R."),
              MIXER_SHAPE("aa", "As in car."), MIXER_SHAPE("E", "As in bed."), MIXER_SHAPE("ih", "As in tip."),
              MIXER_SHAPE("oh", "As in toe."), MIXER_SHAPE("ou", "As in book.")));

static const mn_format timed_sounds =
    MN_LIST(NULL, NULL, 1, MN_MANY,
            MN_TUPLE(NULL, NULL, 2, 3, MN_NUMBER(NULL, NULL, 0, 1e6),
                     MN_EITHER(NULL, NULL, MN_STRING(NULL, NULL), MN_INTEGER(NULL, NULL, 0, 21)),
                     MN_NUMBER(NULL, NULL, 0, 1e6)));

static const mn_format mixers_section = MN_NAME_MAP(
    NULL, "Each mixes the brain's outputs that carry its name as their tag into one shape.",
    MN_OBJECT(NULL, NULL,
              MN_NAME_MAP("channels", "Each comes out as \"mixer.channel\".",
                          MN_OBJECT(NULL, NULL, MN_NUMBER_OR("rest", 0, "Its value with no pose.", -1e6, 1e6),
                                    MN_LIST_OR("range", (0, 1), "Its lowest and highest value.", 2, 2, MIXER_VALUE))),
              MN_STRING("tag", "Takes the outputs that carry this tag too, as the mixer of that name does."),
              MN_MAP("poses", "Channel values for each output, at full weight.", MIXER_SHAPE(NULL, NULL)),
              MN_MAP("rules", "Applied in order, to departures from rest.", MN_USE(NULL, NULL, mixer_rule)),
              MN_USE("blink", "Blinks now and then.", mixer_blink),
              MN_USE("gaze", "Follows a target, with small saccades.", mixer_gaze),
              MN_USE("speech", "Moves with mouth cues or loudness.", mixer_speech)));

const mn_feature_keys mn_keys_face = {
    .sections = MN_KEYS(MN_USE("mixers", "Abstract faces, by name.", mixers_section)),
    .verbs = MN_KEYS(
        MN_EITHER("look", "For the eyes: a point in world space, an actor, a prop or \"target\". False looks ahead.",
                  MN_VEC3(NULL, NULL), MN_STRING(NULL, NULL), MN_BOOL(NULL, NULL)),
        MN_EITHER("say",
                  "A file of cues; or a list of [seconds, sound] or [start, sound, end], in Rhubarb's shapes, visemes, "
                  "phonemes or words. False stops.",
                  MN_PATH(NULL, NULL), MN_USE(NULL, NULL, timed_sounds),
                  MN_OBJECT(NULL, NULL,
                            MN_USE("visemes", "Such a list, of Oculus's, Azure's or Polly's.", timed_sounds),
                            MN_USE("phonemes", "Such a list, in ARPAbet or IPA.", timed_sounds),
                            MN_USE("words", "Such a list, in English.", timed_sounds)),
                  MN_BOOL(NULL, NULL)),
        MN_NUMBER("loudness", "Opens the mouth as a voice this loud would, from 0 to 1.", 0, 1)),
};
