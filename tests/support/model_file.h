/* Loading models from texts in which ' stands for ". */
#ifndef TEST_MODEL_FILE_H
#define TEST_MODEL_FILE_H

#include "support.h"

/* Each fails the test with the error. The second wraps members into a glTF file, "models/a.gltf". */
mien_model *model_open(const char *path);
mien_model *model_of(const char *members);
/* The error that such a file gives with that desc, which may be NULL for test_desc. */
mien_error model_error(const char *members, const mien_load_desc *desc);

/* Loads a model as a character with each allocation refused in turn: an error, and no leak. */
void assert_any_allocation_may_fail(const char *path);

#endif
