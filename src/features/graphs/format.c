/* The keys of state machines. */
#include "core/format.h"
#include "core/do.h"
#include "core/when.h"

/* clang-format off */
static const mn_format graph_entrance_format = MN_OBJECT(NULL, NULL,
    MN_NUMBER("fade", "Seconds of the change into the state. Default: the state's own, or else the layer's.", 0, 1e3),
    MN_KEYWORD("transition", "How that change is made. Default: the state's own, or else the layer's.",
        "fade", "inertial"),
    MN_BOOL("sync", "The state starts at the point of the stride that the last had reached."),
    MN_USE("do", "What the actor then does, as the step ends.", mn_format_do));

static const mn_format graph_exits_format = MN_LIST(NULL, NULL, 0, 1024, MN_OBJECT(NULL, NULL,
    MN_STRING("to", "A state of the same graph."),
    MN_USE("when", "Default: always. The triggers that it names are used up.", mn_format_when),
    MN_STRING("in", "Only while this range of the clip is open."),
    MN_NUMBER_OR("after", 0, "Only once the state has run for this many seconds.", 0, 1e9),
    MN_INCLUDE(graph_entrance_format)));

static const mn_format graph_state_format = MN_OBJECT(NULL, NULL,
    MN_STRING("play", "A clip, a blend space, a locomotion set or another graph. Default: the layers below show."),
    MN_NUMBER("start", "Seconds on the clip's timeline. Default: its first key, or its last in reverse.", 0, 1e9),
    MN_NUMBER_OR("speed", 1, "Below 0 plays in reverse.", -1e3, 1e3),
    MN_KEYWORD("repeat", "What it does at its end. Default: none if a `next` is to follow; else loop.",
        "none", "loop", "ping_pong"),
    MN_EITHER("next", "The state that follows once it has played.",
        MN_STRING(NULL, NULL),
        MN_OBJECT(NULL, NULL,
            MN_STRING("to", "A state of the same graph."),
            MN_INCLUDE(graph_entrance_format))),
    MN_USE("exits", "The first that can be taken is.", graph_exits_format),
    MN_INCLUDE(graph_entrance_format));

const mn_feature_keys mn_keys_graphs = {
    .body = MN_KEYS(
        MN_MAP("graphs", "State machines, which play as clips do.", MN_OBJECT(NULL, NULL,
            MN_MAP("states", "It starts in the first.", MN_USE(NULL, NULL, graph_state_format)),
            MN_USE("exits", "From any state, and before that state's own.", graph_exits_format)))),
};
/* clang-format on */
