#include <acl/compression/compress.h>
#include <acl/compression/track_array.h>
#include <acl/compression/transform_error_metrics.h>
#include <acl/core/ansi_allocator.h>
#include <acl/decompression/decompress.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "acl_peer.h"

struct acl_peer {
    acl::ansi_allocator allocator;
    const mn_skeleton *skeleton = nullptr;
    const mn_raw_clip *raw = nullptr;
    std::vector<uint32_t> nodes; // By track: parents first, and only the nodes that are joints or are animated.
    std::vector<acl::compressed_tracks *> clips;
    std::vector<acl::decompression_context<acl::default_transform_decompression_settings>> contexts;
};

namespace {

rtm::qvvf to_rtm(const mien_transform &t) {
    return rtm::qvv_set(rtm::quat_normalize(rtm::quat_load(&t.rotation.x)), rtm::vector_load3(&t.translation.x),
                        rtm::vector_load3(&t.scale.x));
}

// What is at rest is not written, as the pose starts at rest.
struct locals_writer : acl::track_writer {
    const uint32_t *nodes;
    mien_transform *locals;
    static constexpr auto skipped = acl::default_sub_track_mode::skipped;
    static constexpr acl::default_sub_track_mode get_default_rotation_mode() { return skipped; }
    static constexpr acl::default_sub_track_mode get_default_translation_mode() { return skipped; }
    static constexpr acl::default_sub_track_mode get_default_scale_mode() { return skipped; }
    void write_rotation(uint32_t track, rtm::quatf_arg0 q) { rtm::quat_store(q, &locals[nodes[track]].rotation.x); }
    void write_translation(uint32_t track, rtm::vector4f_arg0 v) {
        rtm::vector_store3(v, &locals[nodes[track]].translation.x);
    }
    void write_scale(uint32_t track, rtm::vector4f_arg0 v) { rtm::vector_store3(v, &locals[nodes[track]].scale.x); }
};

uint32_t sample_count(const mn_raw_clip &clip) {
    float duration = clip.end - clip.start, shortest = duration;
    for (uint32_t i = 0; i < clip.track_count; i++)
        for (uint32_t key = 1; key < clip.tracks[i].key_count; key++)
            shortest = std::min(shortest, clip.tracks[i].times[key] - clip.tracks[i].times[key - 1]);
    return duration > 0 ? static_cast<uint32_t>(std::lround(duration / std::max(shortest, 1.0f / 120))) + 1 : 1;
}

acl::compressed_tracks *compress(acl_peer &peer, const mn_raw_clip &clip, float precision, float shell) {
    const mn_skeleton *skeleton = peer.skeleton;
    uint32_t samples = sample_count(clip), count = static_cast<uint32_t>(peer.nodes.size());
    float rate = samples > 1 ? static_cast<float>(samples - 1) / (clip.end - clip.start) : 30;
    acl::track_array_qvvf tracks(peer.allocator, count);
    for (uint32_t i = 0; i < count; i++) {
        auto parent =
            std::find(peer.nodes.begin(), peer.nodes.end(), static_cast<uint32_t>(skeleton->parents[peer.nodes[i]]));
        acl::track_desc_transformf desc;
        desc.output_index = i;
        if (parent != peer.nodes.end()) desc.parent_index = static_cast<uint32_t>(parent - peer.nodes.begin());
        desc.precision = precision;
        desc.shell_distance = shell;
        desc.default_value = to_rtm(skeleton->rest[peer.nodes[i]]);
        tracks[i] = acl::track_qvvf::make_reserve(desc, peer.allocator, samples, rate);
    }
    std::vector<mien_transform> locals(skeleton->count);
    for (uint32_t sample = 0; sample < samples; sample++) {
        mn_raw_clip_sample(&clip, skeleton, clip.start + sample / static_cast<double>(rate), locals.data());
        for (uint32_t i = 0; i < count; i++) tracks[i][sample] = to_rtm(locals[peer.nodes[i]]);
    }
    acl::qvvf_transform_error_metric metric;
    acl::compression_settings settings = acl::get_default_compression_settings();
    settings.error_metric = &metric;
    acl::output_stats stats;
    acl::compressed_tracks *compressed = nullptr;
    return acl::compress_track_list(peer.allocator, tracks, settings, compressed, stats).any() ? nullptr : compressed;
}

} // namespace

acl_peer *acl_peer_create(const mn_skeleton *skeleton, const mn_raw_clip *clips, uint32_t count, float precision,
                          float shell) {
    auto *peer = new acl_peer;
    peer->skeleton = skeleton;
    peer->raw = clips;
    for (uint32_t place = 0; place < skeleton->count; place++)
        if (skeleton->flags[skeleton->order[place]] & (MN_NODE_JOINT | MN_NODE_ANIMATED))
            peer->nodes.push_back(skeleton->order[place]);
    peer->contexts = decltype(peer->contexts)(count);
    for (uint32_t i = 0; i < count; i++) {
        acl::compressed_tracks *clip = compress(*peer, clips[i], precision, shell);
        if (clip) peer->clips.push_back(clip);
        if (clip && peer->contexts[i].initialize(*clip)) continue;
        acl_peer_destroy(peer);
        return nullptr;
    }
    return peer;
}

void acl_peer_destroy(acl_peer *peer) {
    if (!peer) return;
    for (acl::compressed_tracks *clip : peer->clips) peer->allocator.deallocate(clip, clip->get_size());
    delete peer;
}

size_t acl_peer_bytes(const acl_peer *peer) {
    size_t bytes = 0;
    for (const acl::compressed_tracks *clip : peer->clips) bytes += clip->get_size();
    return bytes;
}

void acl_peer_sample(acl_peer *peer, uint32_t clip, float time, mien_transform *locals) {
    std::copy_n(peer->skeleton->rest, peer->skeleton->count, locals);
    locals_writer writer;
    writer.nodes = peer->nodes.data();
    writer.locals = locals;
    peer->contexts[clip].seek(time - peer->raw[clip].start, acl::sample_rounding_policy::none);
    peer->contexts[clip].decompress_tracks(writer);
}
