/* Mien's meshopt decoder, against libmeshoptimizer and against streams spelled out from the specification. */
#include <math.h>
#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

#include "import/gltf/meshopt.h"
#include "support.h"

enum { COUNT = 999, ROOM = 1 << 19 };

static uint8_t given[ROOM], packed[ROOM], ours[ROOM], theirs[ROOM];
static uint32_t seed = 1;

static uint32_t draw(uint32_t below) {
    seed = seed * 1664525u + 1013904223u;
    return (seed >> 8) % below;
}

/* Whole, it decodes; cut or spoiled, it stays inside its buffers. */
static void decode(mn_meshopt_view view, const uint8_t *bytes, size_t size) {
    uint8_t *spoiled = malloc(size);
    for (int i = 0; spoiled && i < 20; i++) {
        memcpy(spoiled, bytes, size);
        spoiled[draw((uint32_t)size)] = (uint8_t)draw(256);
        (void)mn_meshopt_decode(view, (mn_bytes){spoiled, size}, ours);
    }
    free(spoiled);
    assert_false(mn_meshopt_decode(view, (mn_bytes){bytes, size / 2}, ours));
    assert_true(mn_meshopt_decode(view, (mn_bytes){bytes, size}, ours));
}

static void decode_attributes(int32_t filter, uint32_t stride) {
    size_t size = meshopt_encodeVertexBuffer(packed, ROOM, given, COUNT, stride);
    decode((mn_meshopt_view){MIEN_MESHOPT_ATTRIBUTES, filter, COUNT, stride}, packed, size);
    memcpy(theirs, given, (size_t)COUNT * stride);
}

static void attributes_come_back_as_they_were(void **state) {
    (void)state;
    for (uint32_t stride = 4; stride <= 256; stride += 36) {
        for (uint32_t i = 0; i < COUNT * stride; i++) given[i] = (uint8_t)(i / stride / 7 + draw(1u << i % stride % 9));
        decode_attributes(MIEN_MESHOPT_NO_FILTER, stride);
        assert_memory_equal(ours, given, (size_t)COUNT * stride);
    }
}

static void indices_agree_with_the_reference(void **state) {
    (void)state;
    unsigned indices[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) indices[i] = draw(20) == 0 ? draw(60000) : i / 3 % 200 + (i + i / 3) % 3;
    for (uint32_t form = 0; form < 4; form++) {
        uint32_t stride = form % 2 ? 2 : 4;
        meshopt_encodeIndexVersion((int)form / 2);
        size_t size = meshopt_encodeIndexBuffer(packed, ROOM, indices, COUNT);
        assert_int_equal(meshopt_decodeIndexBuffer(theirs, COUNT, stride, packed, size), 0);
        decode((mn_meshopt_view){MIEN_MESHOPT_TRIANGLES, 0, COUNT, stride}, packed, size);
        assert_memory_equal(ours, theirs, (size_t)COUNT * stride);
    }
    decode((mn_meshopt_view){MIEN_MESHOPT_INDICES, 0, COUNT, 4}, packed,
           meshopt_encodeIndexSequence(packed, ROOM, indices, COUNT));
    assert_memory_equal(ours, indices, sizeof indices);
}

static void assert_shorts_within_one(void) {
    for (size_t i = 0; i < (size_t)COUNT * 4; i++) {
        int16_t a, b;
        memcpy(&a, ours + 2 * i, sizeof a);
        memcpy(&b, theirs + 2 * i, sizeof b);
        assert_near(a, b, 1.01);
    }
}

static void filters_agree_with_the_reference(void **state) {
    (void)state;
    static float units[COUNT * 4];
    for (float *unit = units; unit < units + (size_t)COUNT * 4; unit += 4) {
        for (int i = 0; i < 4; i++) unit[i] = (float)draw(2000) - 999.5f;
        float length = sqrtf(unit[0] * unit[0] + unit[1] * unit[1] + unit[2] * unit[2] + unit[3] * unit[3]);
        for (int i = 0; i < 4; i++) unit[i] /= length;
    }
    meshopt_encodeFilterOct(given, COUNT, 8, 12, units);
    decode_attributes(MIEN_MESHOPT_OCTAHEDRAL, 8);
    meshopt_decodeFilterOct(theirs, COUNT, 8);
    assert_shorts_within_one();
    meshopt_encodeFilterQuat(given, COUNT, 8, 12, units);
    decode_attributes(MIEN_MESHOPT_QUATERNION, 8);
    meshopt_decodeFilterQuat(theirs, COUNT, 8);
    assert_shorts_within_one();
    for (size_t i = 0; i < (size_t)COUNT * 4; i++) given[i] = (uint8_t)(i % 4 == 3 ? draw(200) - 100 : draw(256));
    decode_attributes(MIEN_MESHOPT_EXPONENTIAL, 4);
    meshopt_decodeFilterExp(theirs, COUNT, 4);
    assert_memory_equal(ours, theirs, (size_t)COUNT * 4);
}

static void version_1_has_control_modes_and_wider_deltas(void **state) {
    (void)state;
    /* clang-format off */
    const uint8_t stream[] = {0xa1,
        0xa8, 0xaf, 0xab,       /* Controls: 1-bit groups, zeros and literals. */
        0x01, 0x02, 0x00, 0x05, /* Byte 0: a 1-bit group, whose second delta is -3. */
        0x00, 0x00, 0x02, 0x00, /* The low and high bytes of a short: +256, and 0. */
        0x10, 0x01,             /* A word's exclusive-ors, turned left by 4. */
        0, 0, 0, 0, 0, 0, 0, 0, 0,
        10, 0, 0, 0, 0xff, 1, 0, 0, 0, 0, 0, 0,
        0x00, 0x01, 0x42};
    const uint8_t elements[] = {10, 0, 0, 0, 0xff, 2, 0, 0, 1, 0, 0, 0,
                                7,  0, 0, 0, 0xff, 2, 0, 0, 1, 0, 0, 0x10};
    /* clang-format on */
    decode((mn_meshopt_view){MIEN_MESHOPT_ATTRIBUTES, 0, 2, 12}, stream, sizeof stream);
    assert_memory_equal(ours, elements, sizeof elements);
}

static void the_color_filter_undoes_ycocg(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT; i++) memcpy(given + 4 * i, (const uint8_t[]){8, 3, 0xfe, 0x0f}, 4);
    decode_attributes(MN_MESHOPT_COLOR, 4);
    assert_memory_equal(ours, ((const uint8_t[]){13 * 17, 6 * 17, 7 * 17, 255}), 4); /* Four bits each. */
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(attributes_come_back_as_they_were),
                                       cmocka_unit_test(indices_agree_with_the_reference),
                                       cmocka_unit_test(filters_agree_with_the_reference),
                                       cmocka_unit_test(version_1_has_control_modes_and_wider_deltas),
                                       cmocka_unit_test(the_color_filter_undoes_ycocg)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
