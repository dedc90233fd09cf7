/* The tools' mien_draco decoder. */
#ifndef COMMON_DRACO_H
#define COMMON_DRACO_H

#include "mien/base.h"

MIEN_EXTERN bool host_decode_draco(void *user, const void *bytes, size_t size, uint32_t *indices, uint32_t index_count,
                                   const mien_draco_attribute *attributes, uint32_t attribute_count,
                                   uint32_t vertex_count);

#endif
