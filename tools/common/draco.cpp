// The tools' mien_draco decoder, on libdraco.
#include <draco/compression/decode.h>

#include <cstring>

#include "common/draco.h"

namespace {

template <typename Stored> float number_at(const uint8_t *value, uint32_t component) {
    Stored number;
    std::memcpy(&number, value + component * sizeof number, sizeof number);
    return static_cast<float>(number);
}

using number_reader = float (*)(const uint8_t *, uint32_t);

number_reader reader_of(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8: return number_at<int8_t>;
    case draco::DT_UINT8: return number_at<uint8_t>;
    case draco::DT_INT16: return number_at<int16_t>;
    case draco::DT_UINT16: return number_at<uint16_t>;
    case draco::DT_UINT32: return number_at<uint32_t>;
    case draco::DT_FLOAT32: return number_at<float>;
    default: return nullptr;
    }
}

bool copy_attribute(const draco::Mesh &mesh, const mien_draco_attribute &wanted) {
    const draco::PointAttribute *attribute = mesh.GetAttributeByUniqueId(wanted.id);
    number_reader read = attribute ? reader_of(attribute->data_type()) : nullptr;
    if (!read || static_cast<uint32_t>(attribute->num_components()) != wanted.width) return false;
    float *out = wanted.values;
    for (uint32_t point = 0; point < mesh.num_points(); point++)
        for (uint32_t i = 0; i < wanted.width; i++)
            *out++ = read(attribute->GetAddressOfMappedIndex(draco::PointIndex(point)), i);
    return true;
}

} // namespace

bool host_decode_draco(void *, const void *bytes, size_t size, uint32_t *indices, uint32_t index_count,
                       const mien_draco_attribute *attributes, uint32_t attribute_count, uint32_t vertex_count) try {
    draco::DecoderBuffer buffer;
    buffer.Init(static_cast<const char *>(bytes), size);
    draco::Mesh mesh;
    if (!draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh).ok() || mesh.num_points() != vertex_count ||
        uint64_t{3} * mesh.num_faces() != index_count)
        return false;
    for (uint32_t i = 0; i < index_count; i++) indices[i] = mesh.face(draco::FaceIndex(i / 3))[i % 3].value();
    for (uint32_t a = 0; a < attribute_count; a++)
        if (!copy_attribute(mesh, attributes[a])) return false;
    return true;
} catch (const std::exception &) {
    return false;
}
