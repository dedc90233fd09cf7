#include "curve/curve.h"
#include "curve/stats.h"

#define STATS_VALUE MN_ANY("value", "Any JSON value.")

const mn_format mn_format_stats = MN_OBJECT(
    NULL, "A stat sheet: numbers that depend on a level.",
    MN_MAP("values", "Each stat, as a constant or a curve over the level.", MN_CURVE(NULL, NULL)),
    MN_MAP("parts", "Things that change stats, such as a kind of leg.",
           MN_MAP(NULL, "What the part does to each stat.",
                  MN_OBJECT(NULL, NULL, MN_CURVE("add", "Added to the stat. Default: nothing."),
                            MN_CURVE("multiply", "A factor, applied after every addition. Default: none.")))),
    MN_MAP(
        "tables", "Values that are picked by level.",
        MN_LIST(NULL, "Rows, each with a \"value\" or \"choices\".", 1, MN_MANY,
                MN_OBJECT(NULL, NULL, MN_NUMBER("from", "The level at which the row starts.", -1e30, 1e30), STATS_VALUE,
                          MN_LIST("choices", "Values of which one is picked at random.", 1, MN_MANY,
                                  MN_OBJECT(NULL, NULL, STATS_VALUE,
                                            MN_NUMBER_OR("weight", 1, "Its share of the picks.", 0, 1e9)))))));
