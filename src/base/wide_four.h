/* Undoes wide_eight.h. No include guard. */
#undef MN_WIDE_SET
#undef MN_WIDE
#undef MN_WIDE_TARGET
#define MN_WIDE_SET MN_FOUR_SET
#define MN_WIDE MN_FOUR
#define MN_WIDE_TARGET
