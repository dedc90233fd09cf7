/* The keys of a brain. */
#include "core/format.h"
#include "core/when.h"

#define BRAIN_LEVEL MN_NUMBER(NULL, NULL, 0, 1)

static const mn_format brain_pool =
    MN_OBJECT(NULL, NULL, MN_INTEGER_OR("primary", 1, "How many reactions show at their strength.", 0, 1e6),
              MN_INTEGER_OR("underlying", 0, "How many simple forms of the rest show as hints.", 0, 64),
              MN_NUMBER_OR("takeover", 0.25, "Reactions weaker than this rank after all that reach it.", 0, 1),
              MN_NUMBER_OR("hint", 0.3, "A hint's share of its strongest member.", 0, 1),
              MN_NUMBER_OR("fade", 0.15, "Seconds that outputs take to reach new weights.", 0, 3600),
              MN_STRING("tag", "The mixer that its outputs go to."));

static const mn_format brain_reaction = MN_OBJECT(
    NULL, NULL, MN_USE("when", "A condition for each feeling or other number; all must pass.", mn_format_when),
    MN_STRING("pool", "The pool that it competes in. With none, it always shows."),
    MN_INTEGER_OR("priority", 0, "Higher ranks first.", -1e6, 1e6),
    MN_BOOL_OR("exclusive", false, "Removes all that rank below it."),
    MN_STRING("simple", "The name that it shows under, as a hint, when its pool is full."),
    MN_STRING("tag", "The mixer that it goes to. Default: its pool's."),
    MN_NAME_MAP("stages", "The strength at which each stage peaks. Each comes out as \"reaction.stage\".",
                BRAIN_LEVEL));

static const mn_format brain_section = MN_OBJECT(
    NULL, "Feelings, and the reactions that they give rise to.",
    MN_NAME_MAP(
        "feelings", "Each runs from 0 to 1.",
        MN_OBJECT(NULL, NULL, MN_NUMBER_OR("rest", 0, "What it returns to.", 0, 1),
                  MN_NUMBER("start", "Where it starts. Default: at rest.", 0, 1),
                  MN_NUMBER_OR("rate", 0, "What it gains in a second, as a need does; below 0 it drains.", -1e3, 1e3),
                  MN_NUMBER_OR("half_life", 0, "Seconds to get halfway back to rest; at 0 it stays.", 0, 1e9))),
    MN_MAP("stimuli", "What each stimulus adds to each feeling.",
           MN_NAME_MAP(NULL, NULL, MN_NUMBER(NULL, NULL, -1, 1))),
    MN_MAP("pools", "Groups of reactions that compete to be shown.", MN_USE(NULL, NULL, brain_pool)),
    MN_NAME_MAP("reactions", "What the brain puts out, and when.", MN_USE(NULL, NULL, brain_reaction)));

const mn_feature_keys mn_keys_brain = {
    .sections = MN_KEYS(MN_USE("brain", "Feelings, and the reactions that they cause.", brain_section)),
    .verbs =
        MN_KEYS(MN_MAP("set", "Sets feelings, which then return to rest.", BRAIN_LEVEL),
                MN_MAP("feel", "Replaces the whole mood: sets these feelings, and puts all others but needs at rest.",
                       MN_NUMBER(NULL, NULL, 0, 1)),
                MN_MAP("hold", "Holds feelings at a value; false releases one.",
                       MN_EITHER(NULL, NULL, BRAIN_LEVEL, MN_BOOL(NULL, NULL))),
                MN_EITHER("stimulus", "A stimulus; or several, each with an amount.", MN_STRING(NULL, NULL),
                          MN_MAP(NULL, NULL, MN_NUMBER(NULL, NULL, -1e3, 1e3))),
                MN_EITHER("tell", "Gives another actor a stimulus, which it knows to come from this one.",
                          MN_STRING(NULL, "For the target."),
                          MN_OBJECT(NULL, NULL, MN_STRING("stimulus", "One of the listener's."),
                                    MN_STRING("to", "An actor. Default: the target."),
                                    MN_NUMBER_OR("amount", 1, "Times the stimulus as written.", -1e3, 1e3)))),
};
