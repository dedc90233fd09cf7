/* The keys of life. */
#include "core/format.h"
#include "core/do.h"
#include "core/when.h"

/* clang-format off */
#define LIFE_SECONDS MN_NUMBER(NULL, NULL, 0, 1e6)

static const mn_format life_activity = MN_OBJECT(NULL, NULL,
    MN_USE("when", "When it is wanted, and how strongly. Default: always, at 1.", mn_format_when),
    MN_INTEGER_OR("priority", 0, "The highest that is wanted wins, and interrupts any lower.", -1e6, 1e6),
    MN_STRING("use", "An interaction: any free prop that offers it is a target."),
    MN_STRING("near", "Or a tag: it goes to an actor that it knows of, or a prop, that has it."),
    MN_STRING("away_from", "Or a tag: it gets away from such a thing."),
    MN_NUMBER("wander", "Or metres: it goes somewhere within this of where it began its life.", 0.01, 1e4),
    MN_NUMBER("within", "Metres: near enough, or far enough away. Default: 1 for `near`, and its sight for `away_from`.",
        0.01, 1e4),
    MN_EITHER("speed", "On the way, in metres a second. Default: its own pace, and \"run\" for `away_from`.",
        MN_NUMBER(NULL, NULL, 0.01, 1e3), MN_KEYWORD(NULL, NULL, "walk", "run")),
    MN_EITHER_OR("for", 1, "Seconds that it stays in place; or the least and the most, between which it picks at random.",
        LIFE_SECONDS, MN_LIST(NULL, NULL, 2, 2, LIFE_SECONDS)),
    MN_NAME_MAP("gives", "What it adds to each feeling, evenly over that time.", MN_NUMBER(NULL, NULL, -1e3, 1e3)),
    MN_USE("do", "What it does once it is in place.", mn_format_do),
    MN_USE("after", "What it does as it stops, however that comes about, if it had got in place.", mn_format_do),
    MN_NUMBER_OR("cooldown", 0, "Seconds after its end before it can be chosen again.", 0, 1e9));

static const mn_format life_reflex = MN_OBJECT(NULL, NULL,
    MN_STRING("reaction", "It fires as this reaction, or this stage of one, begins to show."),
    MN_STRING("stimulus", "Or as this stimulus comes. Its target is where that came from."),
    MN_STRING("event", "Or on an event of this name: a clip's range, a one-off, an interaction or an activity."),
    MN_KEYWORD("edge", "Of that event. Default: its start; or its end, for a one-off or a walk.",
        "start", "end", "cancelled", "hold", "passed", "failed"),
    MN_STRING("trigger", "Or as it enters the trigger of a prop with this name or tag, which is its target."),
    MN_STRING("sees", "Or as it notices something with this tag, which is its target."),
    MN_USE("when", "Must hold as well. With no other cause, it fires as this starts to hold.", mn_format_when),
    MN_USE("do", "What it does.", mn_format_do),
    MN_NUMBER_OR("cooldown", 0, "Seconds before it can fire again.", 0, 1e9));

static const mn_format life_section = MN_OBJECT(NULL, NULL,
    MN_OBJECT("senses", "How it comes to know of other actors.",
        MN_NUMBER_OR("sight", 8, "Metres.", 0, 1e4),
        MN_NUMBER_OR("fov", 200, "Degrees across, about the way that its body faces.", 0, 360),
        MN_NUMBER_OR("memory", 5, "Seconds for which it remembers where it last saw each.", 0, 1e9)),
    MN_NUMBER_OR("patience", 10, "Seconds that it may be stuck on one spot on its way, before the activity fails.", 0.5, 1e6),
    MN_MAP("activities", "What it may choose to do.", MN_USE(NULL, NULL, life_activity)),
    MN_MAP("reflexes", "What it does at once, whatever else it is doing.", MN_USE(NULL, NULL, life_reflex)),
    MN_OBJECT("likings", "How it comes to like and dislike things.",
        MN_NUMBER_OR("rate", 0.3, "The share of the way to 1 or -1 that one strong stimulus moves a liking.", 0, 1),
        MN_NAME_MAP("feelings", "How pleasant a rise in each is. Default: 1 for happy, loving and proud; -1 for sad, "
            "angry, afraid, nervous, disgusted, hurt and any need.", MN_NUMBER(NULL, NULL, -1, 1))));

const mn_feature_keys mn_keys_life = {
    .sections = MN_KEYS(MN_USE("life", "Activities, senses and reflexes, by which it lives by itself.", life_section)),
};
/* clang-format on */
