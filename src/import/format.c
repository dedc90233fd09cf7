/* The keys that correct what was read or guessed from a model. */
#include "import/format.h"

const mn_format mn_format_humanoid =
    MN_MAP(NULL, "Bones by their VRM 1.0 names, such as \"leftUpperArm\", where the guess is wrong. \"\" means none.",
           MN_STRING(NULL, NULL));

const mn_format mn_format_model_body = MN_OBJECT(
    NULL, NULL,
    MN_USE("humanoid", "The model's bones by their VRM 1.0 names, where the guess is wrong.", mn_format_humanoid),
    MN_KEYWORD("rest_pose",
               "The nodes' own transforms, which is the default; or the pose in which the skin was bound, "
               "for a model that was exported in mid-motion.",
               "nodes", "bind"),
    MN_NUMBER("facing", "Degrees about +Y that turn the model to face +Z. Default 0, or 180 for VRM 0.x.", -360, 360));
