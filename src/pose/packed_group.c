/* Range reduction and the bit stream of one track group. */
#include "pose/packed_group.h"

#include <string.h>

#include "base/lanes_plain.h"
#include "base/vector.h"

/* The reach of a number with no bits: as good as zero, but with a square that is not denormal. */
#define PACKED_NO_REACH 1e-8f

static mien_quat packed_quat(const float *parts) { return (mien_quat){parts[0], parts[1], parts[2], parts[3]}; }

/* Stores a lane's rotation, and changes `parts` to what is read back. */
static void packed_store_quat(mn_packed_quats *quats, uint32_t lane, float parts[4]) {
    for (size_t i = 0; i < 2; i++) {
        double low = floor((double)parts[2 * i + 1] * 32767 + 0.5), below = low < 0 ? low + 65536 : low;
        double high = floor((double)parts[2 * i] * 32767 - below / 65536 + 0.5);
        quats->words[i][lane] = (uint32_t)(int32_t)high << 16 | (uint32_t)below;
        parts[2 * i] = (float)((high + below / 65536) / 32767);
        parts[2 * i + 1] = (float)(low / 32767);
    }
}

static void packed_offset(bool rotation, const float *centre, const float *value, float out[3]) {
    if (rotation) {
        mien_quat turn = mn_quat_normalize(mn_quat_mul(mn_quat_conjugate(packed_quat(centre)), packed_quat(value)));
        mien_vec3 offset = mn_scale(mn_vec3(turn.x, turn.y, turn.z), 1 / (turn.w + (turn.w < 0 ? -1.0f : 1.0f)));
        memcpy(out, &offset, sizeof offset);
    } else {
        for (int i = 0; i < 3; i++) out[i] = value[i] - centre[i];
    }
}

/* Moves the centre to the middle of the box around the offsets from it. */
static void packed_centre(const mn_track_group *source, uint32_t lane, float centre[4]) {
    float low[3] = {3e38f, 3e38f, 3e38f}, high[3] = {-3e38f, -3e38f, -3e38f}, v[3];
    for (uint32_t key = 0; key < source->count; key++) {
        packed_offset(source->rotations, centre, source->keys[key].lane[lane], v);
        for (int i = 0; i < 3; i++) {
            low[i] = mn_min(low[i], v[i]);
            high[i] = mn_max(high[i], v[i]);
        }
    }
    for (int i = 0; i < 3; i++) v[i] = (low[i] + high[i]) / 2;
    if (source->rotations) {
        mien_quat turn = {v[0], v[1], v[2], (1 - (v[0] * v[0] + v[1] * v[1] + v[2] * v[2])) / 2};
        mien_quat moved = mn_quat_normalize(mn_quat_mul(packed_quat(centre), turn));
        memcpy(centre, &moved, sizeof moved);
    } else {
        for (int i = 0; i < 3; i++) centre[i] += v[i];
    }
}

bool mn_packed_group_build(mn_packed_group *group) {
    mn_track_group *source = &group->source;
    if (source->lane_count && !mn_track_group_build(source)) return false;
    for (uint32_t i = 0; i < source->lane_count; i++) {
        uint32_t lane = source->lanes[i].index;
        group->lanes[lane].track = source->lanes[i].track;
        memcpy(group->centre.lane[lane], source->keys[0].lane[lane], sizeof group->centre.lane[lane]);
        /* A rotation's box changes shape as its centre moves. */
        for (int pass = source->rotations ? 3 : 1; pass > 0; pass--)
            packed_centre(source, lane, group->centre.lane[lane]);
    }
    for (uint32_t lane = 0; lane < MN_GROUP; lane++) {
        if (source->rotations) packed_store_quat(&group->quats, lane, group->centre.lane[lane]);
        for (uint32_t key = 0; group->lanes[lane].track && key < source->count; key++) {
            float *value = source->keys[key].lane[lane], *reach = group->lanes[lane].reach;
            packed_offset(source->rotations, group->centre.lane[lane], value, value);
            for (int i = 0; i < 3; i++) reach[i] = mn_max(reach[i], fabsf(value[i]));
        }
    }
    return true;
}

static void packed_fit_lane(mn_packed_lane *lane) {
    uint8_t *widths = memset(lane->widths, 0, sizeof lane->widths);
    for (int i = 0; lane->track && i < 3; i++) {
        /* One bit is no better than none. */
        if (2 * lane->reach[i] > lane->steps[i]) widths[i] = 2;
        while (widths[i] < MN_PACKED_Z_BITS && widths[i] &&
               2 * lane->reach[i] > lane->steps[i] * (float)((1 << widths[i]) - 1))
            widths[i]++;
    }
    while (widths[0] + widths[1] > MN_PACKED_XY_BITS)
        widths[lane->reach[0] * (float)(1 << widths[1]) > lane->reach[1] * (float)(1 << widths[0])]--;
}

/* Gives a bit to the number whose step is coarsest beside the one that it asked for. */
static void packed_spend_bit(mn_packed_group *group) {
    uint8_t *neediest = NULL;
    float most = 0;
    for (mn_packed_lane *lane = group->lanes; lane < group->lanes + MN_GROUP; lane++) {
        for (int i = 0; i < 3; i++) {
            uint8_t *widths = lane->widths;
            if (!widths[i] || widths[i] == MN_PACKED_Z_BITS || (i < 2 && widths[0] + widths[1] == MN_PACKED_XY_BITS))
                continue;
            float need = lane->reach[i] / (lane->steps[i] * (float)((1 << widths[i]) - 1));
            if (need > most) most = need, neediest = &widths[i];
        }
    }
    if (neediest) ++*neediest;
}

bool mn_packed_group_fit(mn_packed_group *group) {
    uint8_t before[MN_GROUP][3];
    uint32_t bits = 0;
    for (uint32_t i = 0; i < MN_GROUP; i++) {
        const uint8_t *widths = group->lanes[i].widths;
        memcpy(before[i], widths, sizeof before[i]);
        packed_fit_lane(&group->lanes[i]);
        bits += (uint32_t)(widths[0] + widths[1] + widths[2]);
    }
    for (; bits % 8; bits++) packed_spend_bit(group); /* A key is padded to a whole byte anyway. */
    bool changed = false;
    for (uint32_t i = 0; i < MN_GROUP; i++) changed |= memcmp(before[i], group->lanes[i].widths, sizeof before[i]) != 0;
    return changed;
}

static uint32_t packed_stride(const mn_packed_group *group, bool greatest) {
    uint32_t bits = 0;
    for (const mn_packed_lane *lane = group->lanes; lane < group->lanes + MN_GROUP; lane++) {
        if (greatest && lane->track) bits += MN_PACKED_XY_BITS + MN_PACKED_Z_BITS;
        for (int i = 0; !greatest && i < 3; i++) bits += lane->widths[i];
    }
    return (bits + 7) / 8;
}

static size_t packed_head_size(const mn_packed_group *group) {
    return group->source.rotations ? sizeof(mn_packed_rotations) : sizeof(mn_packed_vectors);
}

size_t mn_packed_group_size(const mn_packed_group *group, bool greatest) {
    size_t keys = (size_t)group->source.count + !group->source.even;
    return mn_align(packed_head_size(group) + MN_PACKED_LEAD + keys * packed_stride(group, greatest), sizeof(uint32_t));
}

/* The word for a number whose highest bit is just below bit `top` of its half, with `low` in its `low_bits`. */
static uint32_t packed_scale(float reach, uint32_t width, uint32_t top, uint32_t low, uint32_t low_bits) {
    double step = width ? 2.0 * reach / ((1U << width) - 1) : 2.0 * PACKED_NO_REACH;
    float scale = (float)(step / (double)(1ULL << (top - width)));
    uint32_t word;
    memcpy(&word, &scale, sizeof word);
    uint32_t near = word >> low_bits << low_bits | low;
    return near < word ? near + (1U << low_bits) : near;
}

/* `middle` is the bit of a key at which its x begins. A number with no bits reads one that is not its own. */
static void packed_describe_lane(mn_packed_scales *scales, uint32_t index, const mn_packed_lane *lane,
                                 uint32_t middle) {
    const uint8_t *widths = lane->widths;
    uint32_t x_end = widths[0] ? widths[0] : 1U, y_end = widths[1] ? (uint32_t)widths[0] + widths[1] : 1U;
    uint32_t x =
        packed_scale(lane->reach[0], widths[0], x_end, x_end << MN_PACKED_X_SCALE_SHIFT, MN_PACKED_X_SCALE_SHIFT + 5);
    scales->xy[index] =
        packed_scale(lane->reach[1], widths[1], y_end, x >> MN_PACKED_X_SCALE_SHIFT, 32 - MN_PACKED_X_SCALE_SHIFT);
    uint32_t place = (0 - middle) % 8 << 8 | (middle + 7) / 8;
    scales->z[index] =
        packed_scale(lane->reach[2], widths[2], 32, y_end << MN_PACKED_Y_END_BIT | place, MN_PACKED_Y_END_BIT + 5);
}

/* The bits, `width` of them from bit `shift`, that with `below` under them come nearest to an offset. */
static uint64_t packed_code(float offset, uint32_t word, uint32_t below, uint32_t shift, uint32_t width) {
    float scale;
    memcpy(&scale, &word, sizeof scale);
    double half = (double)(1U << width) / 2;
    double code = floor(((double)offset / scale - below) / (double)(1ULL << shift) + half + 0.5);
    return width == 0 || !(code > 0) ? 0 : (uint64_t)(code < 2 * half ? code : 2 * half - 1);
}

/* `bit` is where the lane's bits begin in the key, which follows `lead`. */
static void packed_write_lane(const mn_packed_scales *scales, uint32_t lane, const uint8_t widths[3],
                              const float *offset, uint8_t *lead, uint32_t bit) {
    uint32_t below = (uint32_t)mn_plain_window(lead, scales->z[lane]);
    uint64_t z = packed_code(offset[2], scales->z[lane], below, 32U - widths[2], widths[2]) ^ (1U << widths[2] >> 1);
    uint64_t x = packed_code(offset[0], scales->xy[lane] << MN_PACKED_X_SCALE_SHIFT, 0, 0, widths[0]);
    uint64_t y = packed_code(offset[1], scales->xy[lane], (uint32_t)x, widths[0], widths[1]);
    uint8_t *to = lead + MN_PACKED_LEAD + bit / 8;
    for (uint64_t bits = (z | (x | y << widths[0]) << widths[2]) << bit % 8; bits; bits >>= 8) *to++ |= (uint8_t)bits;
}

void mn_packed_group_write(const mn_packed_group *group) {
    const mn_track_group *source = &group->source;
    mn_packed_scales *scales = memset(group->head, 0, mn_packed_group_size(group, false));
    if (source->rotations) ((mn_packed_rotations *)group->head)->centres = group->quats;
    uint32_t firsts[MN_GROUP];
    for (uint32_t lane = 0, bit = 0; lane < MN_GROUP; lane++) {
        const mn_packed_lane *each = &group->lanes[lane];
        for (int i = 0; !source->rotations && i < 3; i++)
            memcpy(&((mn_packed_vectors *)group->head)->centres[i][lane], &group->centre.lane[lane][i], sizeof(float));
        firsts[lane] = bit;
        packed_describe_lane(scales, lane, each, bit + each->widths[2]);
        for (int i = 0; i < 3; i++) bit += each->widths[i];
    }
    uint8_t *lead = (uint8_t *)group->head + packed_head_size(group);
    size_t stride = *lead = (uint8_t)packed_stride(group, false);
    for (uint32_t key = 0; key < source->count; key++, lead += stride)
        for (uint32_t lane = 0; lane < MN_GROUP; lane++)
            if (group->lanes[lane].track)
                packed_write_lane(scales, lane, group->lanes[lane].widths, source->keys[key].lane[lane], lead,
                                  firsts[lane]);
}
