/* The scene's key and the timeline's verbs for actions. */
#include "core/format.h"

const mn_feature_keys mn_keys_action = {
    .scene =
        MN_KEYS(MN_LIST("host_actions",
                        "The sets of host actions that the scene needs, by name. The host adds them; the library only "
                        "carries the list. The mien command and the studio know \"keypad\".",
                        0, 64, MN_STRING(NULL, NULL))),
    .verbs = MN_KEYS(
        MN_STRING("action",
                  "Swaps the actor's action: \"director\", \"life\", \"player\", one of the host's, or \"\"."),
        MN_EITHER("command", "Presses and releases a command; or holds commands at values, of which 0 releases.",
                  MN_STRING(NULL, NULL), MN_MAP(NULL, NULL, MN_NUMBER(NULL, NULL, 0, 1)))),
};
