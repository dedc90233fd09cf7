/* Reads a glTF or VRM file into a model. Each returns NULL if the load fails. */
#ifndef MN_IMPORT_MODEL_READ_H
#define MN_IMPORT_MODEL_READ_H

#include "content/file.h"
#include "model/model.h"

mien_model *mn_model_read(mn_load *load, const char *path, mn_where named_at);
mien_model *mn_model_parse(mn_load *load, const char *path, mn_bytes bytes);
/* A file that only lends its clips: it has raw clips and their names, but no `clips`, meshes or vertex samples. */
mien_model *mn_model_read_clips(mn_load *load, const char *path, mn_where named_at);
/* One of `raw_clips`; a baked model's is sampled from its keyframes when first asked for. */
const mn_raw_clip *mn_model_raw_clip(mn_load *load, const mien_model *model, uint32_t index, mn_where where);
mien_model *mn_model_parse_clips(mn_load *load, const char *path, mn_bytes bytes);

#endif
