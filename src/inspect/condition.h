/* One condition of a `when`, for the views of graphs and of stories. */
#ifndef MN_INSPECT_CONDITION_H
#define MN_INSPECT_CONDITION_H

#include "core/when.h"
#include "inspect.h"

static inline mn_exit_condition_view mn_view_condition(const mn_actor *actor, const mn_when *when, uint32_t index) {
    static const char *const kinds[] = {"at_least", "at_most", "between", "exactly", "curve"};
    const mn_condition *condition = &when->conditions[index];
    float value = mn_number_get(actor, &when->numbers[index]);
    return (mn_exit_condition_view){when->numbers[index].text,
                                    kinds[condition->kind],
                                    condition->low,
                                    condition->high,
                                    value,
                                    mn_condition_passes(condition, value)};
}

#endif
