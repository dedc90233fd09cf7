#include "base/lanes_wasm.h"
#include "pose/kernel.h"

#ifdef MN_HAS_WASM
#define MN_KERNEL_NAME "wasm"
#define MN_LANES(name) mn_wasm_##name
#define MN_QUAD(name) mn_wasm_##name
#define MN_LANE_COUNT 4
#define MN_LANE_TARGET
#include "pose/kernel_body.h"
#endif
