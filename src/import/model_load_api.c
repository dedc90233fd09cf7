/* The public calls of mien/model.h that load a model. */
#include "import/model_read.h"

static mien_result model_api_finish(mn_load *load, mien_model *read, mien_model **model, mien_error *error) {
    if (read) read->raw_clips = NULL;
    mien_result result = mn_load_end(load, read ? &read->memory : NULL, error);
    *model = result == MIEN_OK ? read : NULL;
    return result;
}

mien_result mien_model_load(const char *path, const mien_load_desc *desc, mien_model **model, mien_error *error) {
    if (model) *model = NULL;
    if (!path || !model) return mn_error(error, MIEN_ERROR_ARGUMENT, "the path or the place for the model is NULL");
    mn_load load;
    mien_model *read = mn_load_begin(&load, desc) ? mn_model_read(&load, path, mn_in_file(path)) : NULL;
    return model_api_finish(&load, read, model, error);
}

mien_result mien_model_load_memory(const void *bytes, size_t size, const char *path, const mien_load_desc *desc,
                                   mien_model **model, mien_error *error) {
    if (model) *model = NULL;
    if (!bytes || !model) return mn_error(error, MIEN_ERROR_ARGUMENT, "the bytes or the place for the model is NULL");
    mn_load load;
    mn_bytes given = {bytes, size};
    bool ready = mn_load_begin(&load, desc) && mn_file_accept(&load, path ? path : "", MN_FILE_MODEL, given);
    return model_api_finish(&load, ready ? mn_model_parse(&load, path, given) : NULL, model, error);
}
