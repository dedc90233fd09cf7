/* Links the listed features into the library. */
#include "registry.h"

#include "core/feature.h"

#define DECLARE(id, folder, owner, stream) extern const mn_feature mn_feature_##folder;
MN_FEATURES(DECLARE)

#define HOOKS(id, folder, owner, stream) &mn_feature_##folder,
const mn_feature *const mn_features[MN_FEATURE_COUNT] = {MN_FEATURES(HOOKS)};

#define STREAM(id, folder, owner, stream) stream,
const unsigned char mn_feature_streams[MN_FEATURE_COUNT] = {MN_FEATURES(STREAM)};

/* Two features with one stream would declare the same name twice. */
#define STREAM_IS_UNIQUE(id, folder, owner, stream) mn_stream_taken_##stream,
enum { MN_FEATURES(STREAM_IS_UNIQUE) mn_streams_end };

_Static_assert(MN_FEATURE_COUNT <= 32, "a set of features is 32 bits");
