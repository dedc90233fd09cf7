/* The keys of tags. That of a scene's prop is among the props' own. */
#include "core/format.h"

#define TAGS_LIST(doc) MN_LIST("tags", doc, 0, 64, MN_STRING(NULL, NULL))

const mn_feature_keys mn_keys_tags = {
    .sections = MN_KEYS(TAGS_LIST("What every actor of this character is to others, such as \"friend\".")),
    .actor = MN_KEYS(TAGS_LIST("What it is to others, besides its character's own tags.")),
    .verbs = MN_KEYS(MN_MAP("tag", "Gives the actor tags; false takes one away.", MN_BOOL(NULL, NULL))),
};
