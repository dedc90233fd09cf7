/* Signals: the named numbers that pass from a mind to a body. Features offer theirs through mn_signal_hooks, and where
 * two offer one name, the earlier in the registry has it. */
#ifndef MN_CORE_SIGNALS_H
#define MN_CORE_SIGNALS_H

#include "base/text.h"
#include "core/feature.h"

/* Whether the mind puts out a signal of that name, or the body binds one. Either may be NULL. */
bool mn_has_signal(const mien_character *mind, const mien_character *body, mien_name signal);

/* Holds the signals that `saved` lists under "signals". */
bool mn_restore_held_signals(mn_load *load, mn_actor *actor, const mn_json *saved);

/* Whether a member of a save is a number that can be used; fails the load if it is not. */
bool mn_saved_number(mn_load *load, const mn_json *member);

/* Settles the signals of the features from `first` on, and shows them in the pose. */
void mn_actor_settle_from(mn_actor *actor, int first);

/* For `explain` hooks. The first adds to the text, and the last rounds a number for it. */
void mn_explain(mien_why *why, const char *format, ...) MN_PRINTF(2);
void mn_explain_hold(mien_why *why, float value);
mn_number_string mn_brief_number(float number);

/* A suggestion looks at every name, so only the first few warnings get one. */
#define MN_MOST_SUGGESTIONS 20

/* Standard content is not the user's to mend, so it is never warned of. Nor is baked content, which has no lines, and
 * in which the standard cannot be told from the rest. */
bool mn_is_standard(mn_where where);

/* Warns of a name that nothing drives, and suggests the nearest of two lists, while `suggestions` lasts. */
void mn_warn_undriven(mn_load *load, const mn_json *member, const char *what, const mn_names *lists[2],
                      uint32_t *suggestions);

#endif
