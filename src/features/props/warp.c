#include "features/props/warp.h"

static mn_warp warp_over(const mn_clip *clip, mn_model_fit fit, mien_place target, double from, double limit) {
    double until = from;
    for (uint32_t i = 0; i < clip->warp_count; i++)
        if (clip->warps[i].start < limit && clip->warps[i].end > from) until = mn_sooner(clip->warps[i].end, limit);
    return (mn_warp){from, until, mn_fit_place(fit, mn_polyline_place(&clip->warp_point, until)), target};
}

mn_warp mn_warp_entry(const mn_clip *clip, mn_model_fit fit, mien_place target) {
    return warp_over(clip, fit, target, clip->start, clip->loop ? clip->loop->start : clip->end);
}

mn_warp mn_warp_exit(const mn_clip *clip, mn_model_fit fit, mien_place target) {
    return warp_over(clip, fit, target, clip->loop ? clip->loop->end : clip->end, clip->end);
}

/* What is left of a range after `time`. It may be empty or inside out. */
static mn_range warp_range_ahead(const mn_warp *warp, mn_range range, double time) {
    if (time < warp->from) time = warp->from;
    return (mn_range){range.name, range.start > time ? range.start : time, mn_sooner(range.end, warp->until)};
}

double mn_warp_remaining(const mn_warp *warp, const mn_clip *clip, double time) {
    double remaining = 0;
    for (uint32_t i = 0; i < clip->warp_count; i++) {
        mn_range ahead = warp_range_ahead(warp, clip->warps[i], time);
        if (ahead.end > ahead.start + MN_INSTANT) remaining += ahead.end - ahead.start;
    }
    return remaining;
}

double mn_warp_next_change(const mn_warp *warp, const mn_clip *clip, double time) {
    for (uint32_t i = 0; i < clip->warp_count; i++) {
        mn_range ahead = warp_range_ahead(warp, clip->warps[i], time);
        if (ahead.end > ahead.start + MN_INSTANT) return ahead.start > time + MN_INSTANT ? ahead.start : ahead.end;
    }
    return MN_NEVER;
}

static mien_place warp_root(const mn_clip *clip, mn_model_fit fit, double time) {
    return mn_fit_place(fit, mn_polyline_place(&clip->root, time));
}

mien_place mn_warp_ideal(const mn_warp *warp, const mn_clip *clip, mn_model_fit fit, double time) {
    return mn_place_mul(warp->target, mn_place_relative(warp->point, warp_root(clip, fit, time)));
}

mien_place mn_warp_miss(const mn_warp *warp, const mn_clip *clip, mn_model_fit fit, double time, mien_place place) {
    mien_place landing = mn_place_mul(place, mn_place_relative(warp_root(clip, fit, time), warp->point));
    return mn_place_relative(warp->target, landing);
}

mien_place mn_warp_slide(const mn_warp *warp, const mn_clip *clip, mn_model_fit fit, double from, double to,
                         mien_place place) {
    MN_ASSERT(mn_warp_remaining(warp, clip, from) > 0);
    float kept = (float)(mn_warp_remaining(warp, clip, to) / mn_warp_remaining(warp, clip, from));
    mien_place was = mn_warp_ideal(warp, clip, fit, from), ideal = mn_warp_ideal(warp, clip, fit, to);
    mien_place error = {mn_sub(place.position, was.position), mn_wrap_angle(place.yaw - was.yaw)};
    return mn_travel_mix(ideal, error, kept);
}
