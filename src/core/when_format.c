/* The keys of a `when`. */
#include "core/when.h"

#define WHEN_LEVEL MN_NUMBER(NULL, NULL, -1e6, 1e6)

const mn_format mn_format_condition =
    MN_EITHER(NULL, "When it passes, and how strongly. Bounds are inclusive; a feeling's run from 0 to 1.",
              MN_TUPLE(NULL, "Strength rises from 0 here to 1 at 1. From 1 up it is a gate.", 2, 2,
                       MN_KEYWORD(NULL, NULL, "at_least"), WHEN_LEVEL),
              MN_TUPLE(NULL, "Strength rises from 0 here to 1 at 0. From 0 down it is a gate.", 2, 2,
                       MN_KEYWORD(NULL, NULL, "at_most"), WHEN_LEVEL),
              MN_TUPLE(NULL, "Strength rises from 0 at the first bound to 1 at the second.", 3, 3,
                       MN_KEYWORD(NULL, NULL, "between"), WHEN_LEVEL),
              MN_TUPLE(NULL, "A gate: passes within 0.005.", 2, 2, MN_KEYWORD(NULL, NULL, "exactly"), WHEN_LEVEL),
              MN_CURVE(NULL, "Strength is the curve's value, from 0 to 1; passes above 0."));

const mn_format mn_format_when = MN_MAP(NULL, "A condition for each feeling, parameter, fact or signal; all must pass.",
                                        MN_USE(NULL, NULL, mn_format_condition));
