/* Constraints come from the model alone. */
#include "core/format.h"

const mn_feature_keys mn_keys_constraints = {0};
