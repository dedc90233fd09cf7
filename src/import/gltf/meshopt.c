/* Each stream is a header byte, a body and a tail of known size. The body must be used up exactly. Every target is
 * little-endian. */
#include "import/gltf/meshopt.h"

#include <string.h>

#include "base/invariant.h"
#include "base/maths.h"

enum { MESHOPT_GROUP = 16, MESHOPT_LARGEST_BLOCK = 256, MESHOPT_BLOCK_BYTES = 8192, MESHOPT_FIFO = 16 };

/* Reading past the end gives zeros, and is remembered. */
typedef struct meshopt_stream {
    const uint8_t *at, *end;
    bool damaged;
} meshopt_stream;

static const uint8_t *meshopt_take(meshopt_stream *stream, size_t size) {
    static const uint8_t zeros[MESHOPT_LARGEST_BLOCK] = {0};
    MN_ASSERT(size <= sizeof zeros);
    if (size > (size_t)(stream->end - stream->at)) {
        stream->damaged = true;
        return zeros;
    }
    stream->at += size;
    return stream->at - size;
}

static uint32_t meshopt_varint(meshopt_stream *stream) {
    uint32_t value = 0;
    for (int shift = 0; shift < 35; shift += 7) {
        uint32_t byte = *meshopt_take(stream, 1);
        value |= (byte & 127) << shift;
        if (byte < 128) return value;
    }
    stream->damaged = true;
    return 0;
}

static uint32_t meshopt_unzigzag(uint32_t value) { return value & 1 ? ~(value >> 1) : value >> 1; }

/* ---- Attributes ---- */

/* Sixteen deltas of `bits` bits each. One with all its bits set stands for a whole byte that follows them. */
static void meshopt_read_group(meshopt_stream *stream, uint32_t bits, uint8_t *deltas) {
    const uint8_t *packed = meshopt_take(stream, 2 * (size_t)bits);
    uint32_t sentinel = (1u << bits) - 1;
    if (bits == 0) memset(deltas, 0, MESHOPT_GROUP);
    if (bits == 8) memcpy(deltas, packed, MESHOPT_GROUP);
    for (uint32_t i = 0; bits % 8 != 0 && i < MESHOPT_GROUP; i++) {
        uint32_t at = i * bits, shift = bits == 1 ? at % 8 : 8 - bits - at % 8;
        uint32_t delta = (uint32_t)packed[at / 8] >> shift & sentinel;
        deltas[i] = delta == sentinel ? *meshopt_take(stream, 1) : (uint8_t)delta;
    }
}

/* The deltas of one byte of each element in a block. Version 0 has no control modes, and is given a fifth. */
static void meshopt_read_deltas(meshopt_stream *stream, uint32_t control, uint32_t count, uint8_t *deltas) {
    static const uint8_t bits[5][4] = {{0, 1, 2, 4}, {1, 2, 4, 8}, {0}, {0}, {0, 2, 4, 8}};
    if (control == 2) {
        memset(deltas, 0, count);
    } else if (control == 3) {
        memcpy(deltas, meshopt_take(stream, count), count);
    } else {
        size_t groups = (count + MESHOPT_GROUP - 1) / MESHOPT_GROUP;
        const uint8_t *header = meshopt_take(stream, (groups + 3) / 4);
        for (size_t g = 0; g < groups; g++)
            meshopt_read_group(stream, bits[control][header[g / 4] >> g % 4 * 2 & 3], deltas + g * MESHOPT_GROUP);
    }
}

/* Four bytes of an element, from those of the element before it: as four bytes, two shorts or one word. */
static uint32_t meshopt_apply_delta(uint32_t channel, uint32_t before, uint32_t delta) {
    uint32_t turn = channel >> 4;
    if ((channel & 15) == 2) return before ^ (delta >> turn | delta << (32 - turn) % 32);
    uint32_t lows = channel == 1 ? 0x00010001u : 0x01010101u, highs = channel == 1 ? 0x80008000u : 0x80808080u;
    uint32_t change = (delta >> 1 & ~highs) ^ (delta & lows) * (channel == 1 ? 0xffffu : 0xffu);
    return ((before & ~highs) + (change & ~highs)) ^ ((before ^ change) & highs);
}

/* `channels` is NULL in version 0. */
static void meshopt_read_block(meshopt_stream *stream, const uint8_t *channels, const uint8_t *before, uint32_t count,
                               size_t stride, uint8_t *out) {
    const uint8_t *controls = channels ? meshopt_take(stream, stride / 4) : NULL;
    uint8_t deltas[4][MESHOPT_LARGEST_BLOCK] = {{0}};
    for (size_t word = 0; word < stride / 4; word++) {
        for (uint32_t byte = 0; byte < 4; byte++)
            meshopt_read_deltas(stream, controls ? (uint32_t)controls[word] >> 2 * byte & 3 : 4, count, deltas[byte]);
        uint32_t value;
        memcpy(&value, before + 4 * word, sizeof value);
        for (size_t i = 0; i < count; i++) {
            uint32_t delta = (uint32_t)deltas[0][i] | (uint32_t)deltas[1][i] << 8 | (uint32_t)deltas[2][i] << 16 |
                             (uint32_t)deltas[3][i] << 24;
            value = meshopt_apply_delta(channels ? channels[word] : 0, value, delta);
            memcpy(out + i * stride + 4 * word, &value, sizeof value);
        }
    }
}

static bool meshopt_read_attributes(mn_meshopt_view view, mn_bytes packed, uint8_t *out) {
    bool second = packed.data[0] == 0xa1;
    size_t stride = view.stride, tail = stride + (second ? stride / 4 : 0), padded = second ? 24 : 32;
    if (padded < tail) padded = tail;
    if ((!second && packed.data[0] != 0xa0) || packed.size < 1 + padded) return false;
    const uint8_t *before = packed.data + packed.size - tail, *channels = second ? before + stride : NULL;
    for (size_t word = 0; channels && word < stride / 4; word++)
        if (channels[word] > 1 && (channels[word] & 15) != 2) return false;

    meshopt_stream stream = {packed.data + 1, packed.data + packed.size - padded, false};
    uint32_t most = MESHOPT_BLOCK_BYTES / view.stride & ~15u;
    if (most > MESHOPT_LARGEST_BLOCK) most = MESHOPT_LARGEST_BLOCK;
    for (uint32_t left = view.count; left > 0 && !stream.damaged;) {
        uint32_t count = left < most ? left : most;
        meshopt_read_block(&stream, channels, before, count, stride, out);
        out += count * stride;
        before = out - stride;
        left -= count;
    }
    return !stream.damaged && stream.at == stream.end;
}

/* ---- Indices ---- */

/* The recent edges and vertices are rings, with a count of all that were ever pushed. */
typedef struct meshopt_triangles {
    meshopt_stream data;
    uint32_t next, last, edge_count, vertex_count;
    uint32_t edges[MESHOPT_FIFO][2], vertices[MESHOPT_FIFO];
    bool nearby; /* Codes 13 and 14 are the vertices beside the last. Streams from before the extension lack them. */
} meshopt_triangles;

static void meshopt_push_edge(meshopt_triangles *state, uint32_t a, uint32_t b) {
    uint32_t *edge = state->edges[state->edge_count++ % MESHOPT_FIFO];
    edge[0] = a;
    edge[1] = b;
}

static void meshopt_push_vertex(meshopt_triangles *state, uint32_t vertex) {
    state->vertices[state->vertex_count++ % MESHOPT_FIFO] = vertex;
}

/* Code 0 is the next new vertex, and 15 one that is spelled out. Any other is the recent vertex of that `age`. */
static uint32_t meshopt_read_corner(meshopt_triangles *state, uint32_t code, uint32_t age) {
    if (code == 0) return state->next++;
    if (code == 15) return state->last += meshopt_unzigzag(meshopt_varint(&state->data));
    if (age >= state->vertex_count) state->data.damaged = true;
    return state->vertices[(state->vertex_count - 1 - age) % MESHOPT_FIFO];
}

static void meshopt_read_from_edge(meshopt_triangles *state, uint32_t age, uint32_t code, uint32_t *corners) {
    if (age >= state->edge_count) state->data.damaged = true;
    memcpy(corners, state->edges[(state->edge_count - 1 - age) % MESHOPT_FIFO], sizeof state->edges[0]);
    bool beside = state->nearby && (code == 13 || code == 14);
    if (beside) state->last += code == 13 ? UINT32_MAX : 1;
    corners[2] = beside ? state->last : meshopt_read_corner(state, code, code);
    if (code == 0 || code == 15 || beside) meshopt_push_vertex(state, corners[2]);
}

static void meshopt_read_whole(meshopt_triangles *state, uint32_t code, const uint8_t *table, uint32_t *corners) {
    uint32_t pair = code < 14 ? table[code] : *meshopt_take(&state->data, 1);
    if (code >= 14 && pair == 0) state->next = 0;
    const uint32_t codes[3] = {code == 15 ? 15 : 0, pair >> 4, pair & 15};
    for (int i = 0; i < 3; i++) corners[i] = meshopt_read_corner(state, codes[i], codes[i] - 1);
    for (int i = 0; i < 3; i++)
        if (codes[i] == 0 || codes[i] == 15) meshopt_push_vertex(state, corners[i]);
    meshopt_push_edge(state, corners[1], corners[0]);
}

static bool meshopt_read_triangles(mn_meshopt_view view, mn_bytes packed, uint8_t *out) {
    size_t count = view.count / 3;
    if ((packed.data[0] | 1) != 0xe1 || packed.size < 1 + count + MESHOPT_FIFO) return false;
    const uint8_t *codes = packed.data + 1, *table = packed.data + packed.size - MESHOPT_FIFO;
    meshopt_triangles state = {.data = {codes + count, table, false}, .nearby = packed.data[0] == 0xe1};
    for (size_t t = 0; t < count && !state.data.damaged; t++) {
        uint32_t corners[3], code = codes[t];
        if (code < 0xf0)
            meshopt_read_from_edge(&state, code >> 4, code & 15, corners);
        else
            meshopt_read_whole(&state, code & 15, table, corners);
        meshopt_push_edge(&state, corners[2], corners[1]);
        meshopt_push_edge(&state, corners[0], corners[2]);
        for (int i = 0; i < 3; i++, out += view.stride) memcpy(out, &corners[i], view.stride);
    }
    return !state.data.damaged && state.data.at == state.data.end;
}

static bool meshopt_read_sequence(mn_meshopt_view view, mn_bytes packed, uint8_t *out) {
    if ((packed.data[0] | 1) != 0xd1 || packed.size < 5) return false;
    meshopt_stream stream = {packed.data + 1, packed.data + packed.size - 4, false};
    uint32_t baselines[2] = {0, 0};
    for (size_t i = 0; i < view.count && !stream.damaged; i++) {
        uint32_t code = meshopt_varint(&stream);
        baselines[code & 1] += meshopt_unzigzag(code >> 1);
        memcpy(out + i * view.stride, &baselines[code & 1], view.stride);
    }
    return !stream.damaged && stream.at == stream.end;
}

/* ---- Filters: each rewrites four signed components, of which `most` is the largest ---- */

static int32_t meshopt_round(float value) {
    return (int32_t)(mn_clamp(value, -65535, 65535) + (value < 0 ? -0.5f : 0.5f));
}

static void meshopt_octahedral(int32_t *parts, int32_t most) {
    float one = parts[2] ? (float)parts[2] : 1, x = (float)parts[0] / one, y = (float)parts[1] / one;
    float z = 1 - fabsf(x) - fabsf(y), fold = mn_min(z, 0);
    x += x < 0 ? -fold : fold;
    y += y < 0 ? -fold : fold;
    float gain = (float)most / sqrtf(x * x + y * y + z * z);
    parts[0] = meshopt_round(x * gain);
    parts[1] = meshopt_round(y * gain);
    parts[2] = meshopt_round(z * gain);
}

static void meshopt_quaternion(int32_t *parts, int32_t most) {
    float gain = 0.70710678f / (float)(parts[3] | 3);
    float values[4] = {0, (float)parts[0] * gain, (float)parts[1] * gain, (float)parts[2] * gain};
    values[0] = sqrtf(mn_max(1 - values[1] * values[1] - values[2] * values[2] - values[3] * values[3], 0));
    int32_t largest = parts[3] & 3;
    for (int32_t i = 0; i < 4; i++) parts[(largest + i) % 4] = meshopt_round(values[i] * (float)most);
}

/* From YCoCg. The highest bit that is set in the fourth component says how many bits the others have. */
static void meshopt_color(int32_t *parts, int32_t most) {
    int32_t full = 2 * most + 1, luma = parts[0] & full, alpha = parts[3] & full, range = 1;
    while (range < alpha) range = 2 * range + 1;
    alpha &= range >> 1;
    const int32_t color[4] = {luma + parts[1] - parts[2], luma + parts[2], luma - parts[1] - parts[2],
                              2 * alpha + alpha % 2};
    for (int i = 0; i < 4; i++) parts[i] = meshopt_round((float)color[i] * ((float)full / (float)range));
}

/* A 24-bit mantissa under an 8-bit exponent, both signed. */
static void meshopt_exponential(uint8_t *at) {
    int32_t mantissa = at[0] | at[1] << 8 | at[2] << 16, exponent = at[3] < 128 ? at[3] : at[3] - 256;
    uint32_t bits = (uint32_t)(exponent < -126 ? 1 : exponent + 127) << 23;
    float value;
    memcpy(&value, &bits, sizeof value);
    value *= (float)(mantissa < 1 << 23 ? mantissa : mantissa - (1 << 24));
    memcpy(at, &value, sizeof value);
}

static void meshopt_filter_element(int32_t filter, size_t size, uint8_t *at) {
    int32_t parts[4], most = size == 1 ? INT8_MAX : INT16_MAX;
    for (size_t i = 0; i < 4; i++) {
        parts[i] = size == 1 ? at[i] : at[2 * i] | at[2 * i + 1] << 8;
        if (parts[i] > most) parts[i] -= 2 * (most + 1);
    }
    if (filter == MIEN_MESHOPT_OCTAHEDRAL) meshopt_octahedral(parts, most);
    if (filter == MIEN_MESHOPT_QUATERNION) meshopt_quaternion(parts, most);
    if (filter == MN_MESHOPT_COLOR) meshopt_color(parts, most);
    for (size_t i = 0; i < 4; i++) memcpy(at + i * size, &parts[i], size);
}

bool mn_meshopt_valid(mn_meshopt_view view) {
    if (view.mode < 0 || view.filter < 0 || view.count == 0) return false;
    if (view.mode == MIEN_MESHOPT_TRIANGLES && view.count % 3 != 0) return false;
    if (view.mode != MIEN_MESHOPT_ATTRIBUTES)
        return view.filter == MIEN_MESHOPT_NO_FILTER && (view.stride == 2 || view.stride == 4);
    if (view.filter == MIEN_MESHOPT_OCTAHEDRAL || view.filter == MN_MESHOPT_COLOR)
        return view.stride == 4 || view.stride == 8;
    if (view.filter == MIEN_MESHOPT_QUATERNION) return view.stride == 8;
    return view.stride > 0 && view.stride % 4 == 0 && view.stride <= 256;
}

bool mn_meshopt_decode(mn_meshopt_view view, mn_bytes packed, uint8_t *out) {
    MN_ASSERT(mn_meshopt_valid(view));
    if (packed.size == 0) return false;
    if (view.mode == MIEN_MESHOPT_TRIANGLES) return meshopt_read_triangles(view, packed, out);
    if (view.mode == MIEN_MESHOPT_INDICES) return meshopt_read_sequence(view, packed, out);
    if (!meshopt_read_attributes(view, packed, out)) return false;
    size_t size = (size_t)view.count * view.stride;
    if (view.filter == MIEN_MESHOPT_EXPONENTIAL)
        for (size_t at = 0; at < size; at += 4) meshopt_exponential(out + at);
    else if (view.filter != MIEN_MESHOPT_NO_FILTER)
        for (size_t at = 0; at < size; at += view.stride)
            meshopt_filter_element(view.filter, view.stride / 4, out + at);
    return true;
}
