/* Baked files. Any change of a byte would fail a checksum and test nothing else, so the checksums are made right. */
#include <stdlib.h>
#include <string.h>

#include "content/baked.h"
#include "fuzz.h"

void fuzz_baked(const uint8_t *bytes, size_t size) {
    uint8_t *copy = malloc(size + 1);
    FUZZ_REQUIRE(copy);
    memcpy(copy, bytes, size);
    for (size_t part = 0, at = MN_BAKED_HEADER; part < MN_BAKED_PARTS && at <= size; part++) {
        uint64_t entry[2];
        uint8_t *place = copy + MN_BAKED_HEADER - (MN_BAKED_PARTS - part) * sizeof entry;
        memcpy(entry, place, sizeof entry);
        if (entry[0] > size - at) break;
        entry[1] = mn_baked_checksum((mn_bytes){copy + at, (size_t)entry[0]});
        memcpy(place, entry, sizeof entry);
        at += (size_t)entry[0];
    }
    fuzz_model(copy, size);
    free(copy);
}
