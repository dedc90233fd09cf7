/* The ways to spoil an argument, and what a call must then do. */
#include <float.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "misuse/kit.h"

/* 1e9 and 86,400 are the most that many calls accept. */
static const double numbers[] = {NAN, INFINITY, -INFINITY, 0, -1, 1e-40, 86400, 1e9, -1e9, FLT_MAX, -DBL_MAX};

/* Which of `count` ways this turn takes, or -1. */
static int way(misuse_kit *kit, const char *what, size_t count) {
    int index = kit->turn - kit->turns_passed;
    kit->turns_passed += (int)count;
    if (index < 0 || index >= (int)count) return -1;
    (void)snprintf(kit->spoiled, sizeof kit->spoiled, "%s, way %d", what, index);
    return index;
}

void spoil_double(misuse_kit *kit, const char *what, double *value) {
    int index = way(kit, what, MN_COUNT(numbers));
    if (index < 0) return;
    *value = numbers[index];
    kit->must_refuse = !isfinite(*value);
    (void)snprintf(kit->spoiled, sizeof kit->spoiled, "%s = %g", what, *value);
}

void spoil_float(misuse_kit *kit, const char *what, float *value) {
    double wide = *value;
    spoil_double(kit, what, &wide);
    *value = wide == -DBL_MAX ? -FLT_MAX : (float)wide;
}

void spoil_floats(misuse_kit *kit, const char *what, void *floats, size_t count) {
    float *values = floats;
    for (size_t i = 0; i < count; i++) {
        if (way(kit, what, 1) < 0) continue;
        values[i] = NAN;
        /* Only a place and a vector are sure to be read whole. */
        kit->must_refuse = count == 3 || count == 4;
    }
    int passed = kit->turns_passed;
    float all = 0;
    if (count) spoil_float(kit, what, &all);
    for (size_t i = 0; i < count && kit->turn >= passed && kit->turn < kit->turns_passed; i++) values[i] = all;
}

static void spoil_id(misuse_kit *kit, const char *what, uint32_t *id, uint32_t stale) {
    const uint32_t ids[] = {0, stale, *id + 1000, *id ^ 0x40000000U, UINT32_MAX};
    int index = way(kit, what, MN_COUNT(ids));
    if (index < 0) return;
    *id = ids[index];
    kit->must_refuse = true;
}

void spoil_actor(misuse_kit *kit, const char *what, mien_actor *actor) { spoil_id(kit, what, actor, kit->stale_actor); }
void spoil_prop(misuse_kit *kit, const char *what, mien_prop *prop) { spoil_id(kit, what, prop, kit->stale_prop); }

mien_name spoil_name(misuse_kit *kit, const char *what, mien_name name) {
    int index = way(kit, what, 2);
    return index < 0 ? name : index ? UINT64_MAX : MIEN_NO_NAME;
}

size_t spoil_length(misuse_kit *kit, const char *what, size_t length) {
    int index = way(kit, what, 3);
    return index < 0 ? length : index == 0 ? 0 : index == 1 ? length > 0 : length / 2;
}

int64_t spoil_integer(misuse_kit *kit, const char *what, int64_t value) {
    static const int64_t integers[] = {0, 1, 200, -1, -2, INT32_MAX, INT32_MIN};
    int index = way(kit, what, MN_COUNT(integers));
    return index < 0 ? value : integers[index];
}

bool spoil_pointer(misuse_kit *kit, const char *what) { return way(kit, what, 1) == 0; }

void kit_complain(misuse_kit *kit, const char *what) {
    print_error("%s(%s): %s\n", kit->function, kit->spoiled, what);
    kit->complained = true;
}

/* These do arithmetic on the caller's own arrays, or say that they pass over what is not finite. */
static bool takes_any_number(const char *function) {
    static const char *const functions[] = {"mien_pose_compose", "mien_pose_skin", "mien_actor_speak_samples",
                                            "mien_actor_speak_audio"};
    for (size_t i = 0; i < MN_COUNT(functions); i++)
        if (!strcmp(function, functions[i])) return true;
    return false;
}

void judge_result(misuse_kit *kit, mien_result result) {
    kit->harmless = result != MIEN_OK;
    if (kit->turn < 0 && result != MIEN_OK) kit_complain(kit, mien_result_text(result));
    if (kit->must_refuse && result == MIEN_OK && !takes_any_number(kit->function)) kit_complain(kit, "it was accepted");
}

void judge_number(misuse_kit *kit, double number) {
    if (!isfinite(number)) kit_complain(kit, "its result is not finite");
}
