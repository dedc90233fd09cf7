#include "ozz_peer.h"

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include <ozz/animation/offline/animation_builder.h>
#include <ozz/animation/offline/animation_optimizer.h>
#include <ozz/animation/offline/raw_animation.h>
#include <ozz/animation/offline/raw_skeleton.h>
#include <ozz/animation/offline/skeleton_builder.h>
#include <ozz/animation/runtime/animation.h>
#include <ozz/animation/runtime/blending_job.h>
#include <ozz/animation/runtime/local_to_model_job.h>
#include <ozz/animation/runtime/sampling_job.h>
#include <ozz/animation/runtime/skeleton.h>
#include <ozz/base/containers/vector.h>
#include <ozz/base/maths/simd_math.h>
#include <ozz/base/maths/soa_transform.h>

namespace runtime = ozz::animation;
namespace offline = ozz::animation::offline;
using ozz::math::Float4x4;
using ozz::math::SoaTransform;

struct ozz_peer {
    ozz::unique_ptr<runtime::Skeleton> skeleton;
    std::vector<uint32_t> nodes; // By joint.
    std::vector<ozz::unique_ptr<runtime::Animation>> clips;
    std::vector<float> starts;
    runtime::SamplingJob::Context context;
};

struct ozz_crowd {
    const ozz_peer *peer;
    crowd_work work;
    std::vector<crowd_character> characters;
    std::unique_ptr<runtime::SamplingJob::Context[]> contexts; // Three for each character.
    ozz::vector<SoaTransform> scratch;                         // Shared by all: three samples and their blend.
    ozz::vector<ozz::math::SimdFloat4> below, above;
    ozz::vector<SoaTransform> locals;
    ozz::vector<Float4x4> matrices;
};

namespace {

ozz::math::Transform rest_of(const mn_skeleton &skeleton, uint32_t node) {
    const mien_transform &rest = skeleton.rest[node];
    return {{rest.translation.x, rest.translation.y, rest.translation.z},
            {rest.rotation.x, rest.rotation.y, rest.rotation.z, rest.rotation.w},
            {rest.scale.x, rest.scale.y, rest.scale.z}};
}

bool is_identity(const ozz::math::Transform &transform) {
    ozz::math::Transform none = ozz::math::Transform::identity();
    return transform.translation == none.translation && transform.rotation == none.rotation &&
           transform.scale == none.scale;
}

// ozz is spared the nodes that Mien poses and no joint depends on.
void add_joints(const mn_skeleton &skeleton, uint32_t first, uint32_t end,
                offline::RawSkeleton::Joint::Children &siblings) {
    for (uint32_t place = first; place < end; place += skeleton.span[skeleton.order[place]]) {
        uint32_t node = skeleton.order[place];
        offline::RawSkeleton::Joint joint;
        add_joints(skeleton, place + 1, place + skeleton.span[node], joint.children);
        joint.name = std::to_string(node).c_str();
        joint.transform = rest_of(skeleton, node);
        bool matters = !joint.children.empty() && !is_identity(joint.transform);
        if (matters || (skeleton.flags[node] & (MN_NODE_JOINT | MN_NODE_ANIMATED)))
            siblings.push_back(joint);
        else
            siblings.insert(siblings.end(), joint.children.begin(), joint.children.end());
    }
}

// ozz has only linear keys: a step gets a key just before it, and a spline thirty a second.
std::vector<float> key_times(const mn_raw_track &track) {
    std::vector<float> times(track.times, track.times + track.key_count);
    for (uint32_t key = 1; key < track.key_count; key++) {
        float from = track.times[key - 1], to = track.times[key];
        if (track.mode == MN_KEYS_STEP) times.push_back(std::max(from, to - 1e-5f));
        for (int i = 1; track.mode == MN_KEYS_CUBIC && float(i) / 30 < to - from; i++)
            times.push_back(from + float(i) / 30);
    }
    std::sort(times.begin(), times.end());
    return times;
}

template <typename Key> void append(ozz::vector<Key> &keys, const Key &key) {
    if (keys.empty() || key.time > keys.back().time) keys.push_back(key);
}

void add_keys(const mn_raw_track &track, float start, offline::RawAnimation::JointTrack &joint) {
    for (float time : key_times(track)) {
        float v[4] = {};
        mn_raw_track_sample(&track, time, v);
        if (track.path == MN_TRACK_ROTATION)
            append(joint.rotations, {time - start, {v[0], v[1], v[2], v[3]}});
        else if (track.path == MN_TRACK_SCALE)
            append(joint.scales, {time - start, {v[0], v[1], v[2]}});
        else
            append(joint.translations, {time - start, {v[0], v[1], v[2]}});
    }
}

ozz::unique_ptr<runtime::Animation> build_clip(const ozz_peer &peer, const mn_skeleton &skeleton,
                                               const mn_raw_clip &clip) {
    offline::RawAnimation raw, optimized;
    raw.duration = std::max(clip.end - clip.start, 1e-3f);
    raw.tracks.resize(peer.nodes.size());
    for (size_t joint = 0; joint < peer.nodes.size(); joint++) {
        uint32_t node = peer.nodes[joint];
        for (const mn_raw_track *track = clip.tracks; track != clip.tracks + clip.track_count; track++)
            if (track->node == node && track->path != MN_TRACK_WEIGHTS && !(skeleton.flags[node] & MN_NODE_EVENT))
                add_keys(*track, clip.start, raw.tracks[joint]);
        ozz::math::Transform rest = rest_of(skeleton, node);
        append(raw.tracks[joint].translations, {0, rest.translation});
        append(raw.tracks[joint].rotations, {0, rest.rotation});
        append(raw.tracks[joint].scales, {0, rest.scale});
    }
    if (!offline::AnimationOptimizer()(raw, *peer.skeleton, &optimized)) return nullptr;
    return offline::AnimationBuilder()(optimized);
}

void sample(const runtime::Animation &clip, float elapsed, runtime::SamplingJob::Context &context,
            ozz::span<SoaTransform> out) {
    runtime::SamplingJob job;
    job.animation = &clip;
    job.context = &context;
    job.ratio = elapsed / clip.duration();
    job.output = out;
    if (!job.Run()) std::abort();
}

void compose(const runtime::Skeleton &skeleton, ozz::span<const SoaTransform> locals, ozz::span<Float4x4> out) {
    runtime::LocalToModelJob job;
    job.skeleton = &skeleton;
    job.input = locals;
    job.output = out;
    if (!job.Run()) std::abort();
}

// All three clips go through one blending job, and local transforms stay in ozz's own layout: its fastest forms.
void pose_character(ozz_crowd &crowd, size_t index) {
    const runtime::Skeleton &skeleton = *crowd.peer->skeleton;
    size_t groups = size_t(skeleton.num_soa_joints()), joints = size_t(skeleton.num_joints());
    crowd_character &character = crowd.characters[index];
    crowd_advance(&character, crowd.work.seek);
    runtime::BlendingJob::Layer layers[CROWD_CLIPS];
    for (size_t i = 0; i < CROWD_CLIPS; i++) {
        ozz::span<SoaTransform> out(&crowd.scratch[i * groups], groups);
        sample(*crowd.peer->clips[size_t(character.clips[i])], character.elapsed[i],
               crowd.contexts[index * CROWD_CLIPS + i], out);
        layers[i].transform = out;
        layers[i].weight = i == 0 ? 1 - character.weight : i == 1 ? character.weight : 1;
        layers[i].joint_weights = ozz::make_span(i < 2 ? crowd.below : crowd.above);
    }
    runtime::BlendingJob job;
    job.layers = layers;
    job.rest_pose = skeleton.joint_rest_poses();
    job.output = {crowd.work.locals ? &crowd.locals[index * groups] : &crowd.scratch[CROWD_CLIPS * groups], groups};
    if (!job.Run()) std::abort();
    if (!crowd.work.locals) compose(skeleton, job.output, {&crowd.matrices[index * joints], joints});
}

void pose_frame(ozz_crowd &crowd) {
    for (size_t i = 0; i < crowd.characters.size(); i++) pose_character(crowd, i);
}

} // namespace

ozz_peer *ozz_peer_create(const mn_skeleton *skeleton, const mn_raw_clip *clips, uint32_t count) {
    auto peer = std::make_unique<ozz_peer>();
    offline::RawSkeleton raw;
    if (skeleton->count > runtime::Skeleton::kMaxJoints) return nullptr;
    add_joints(*skeleton, 0, skeleton->count, raw.roots);
    peer->skeleton = offline::SkeletonBuilder()(raw);
    if (!peer->skeleton || peer->skeleton->num_joints() == 0) return nullptr;
    for (const char *name : peer->skeleton->joint_names()) peer->nodes.push_back(uint32_t(std::stoul(name)));
    peer->context.Resize(peer->skeleton->num_joints());
    for (uint32_t i = 0; i < count; i++) {
        peer->clips.push_back(build_clip(*peer, *skeleton, clips[i]));
        peer->starts.push_back(clips[i].start);
        if (!peer->clips.back()) return nullptr;
    }
    return peer.release();
}

void ozz_peer_destroy(ozz_peer *peer) { delete peer; }

size_t ozz_peer_bytes(const ozz_peer *peer) {
    size_t bytes = 0;
    for (const auto &clip : peer->clips) bytes += clip->size();
    return bytes;
}

void ozz_peer_sample(ozz_peer *peer, uint32_t clip, float time, mien_matrix *matrices) {
    ozz::vector<SoaTransform> locals(size_t(peer->skeleton->num_soa_joints()));
    ozz::vector<Float4x4> models(peer->nodes.size());
    sample(*peer->clips[clip], time - peer->starts[clip], peer->context, ozz::make_span(locals));
    compose(*peer->skeleton, ozz::make_span(locals), ozz::make_span(models));
    for (size_t joint = 0; joint < models.size(); joint++) {
        float place[4];
        ozz::math::StorePtrU(models[joint].cols[3], place);
        for (int axis = 0; axis < 3; axis++) matrices[peer->nodes[joint]].m[axis][3] = place[axis];
    }
}

ozz_crowd *ozz_crowd_create(const ozz_peer *peer, const crowd_work *work) {
    auto crowd = std::make_unique<ozz_crowd>();
    size_t groups = size_t(peer->skeleton->num_soa_joints()), joints = peer->nodes.size(), count = work->count;
    crowd->peer = peer;
    crowd->work = *work;
    crowd->characters.assign(work->characters, work->characters + count);
    crowd->contexts = std::make_unique<runtime::SamplingJob::Context[]>(count * CROWD_CLIPS);
    for (size_t i = 0; i < count * CROWD_CLIPS; i++) crowd->contexts[i].Resize(int(joints));
    crowd->scratch.resize((CROWD_CLIPS + 1) * groups);
    crowd->locals.resize(work->locals ? count * groups : 0);
    crowd->matrices.resize(work->locals ? 0 : count * joints);
    for (size_t group = 0; group < groups; group++) {
        float weights[4] = {};
        for (size_t i = 0; i < 4 && 4 * group + i < joints; i++)
            weights[i] = CROWD_BRANCH_WEIGHT * work->branch[peer->nodes[4 * group + i]];
        crowd->above.push_back(ozz::math::simd_float4::LoadPtrU(weights));
        crowd->below.push_back(ozz::math::simd_float4::one() - crowd->above.back());
    }
    pose_frame(*crowd);
    return crowd.release();
}

void ozz_crowd_destroy(ozz_crowd *crowd) { delete crowd; }

void ozz_crowd_round(void *crowd) {
    auto &all = *static_cast<ozz_crowd *>(crowd);
    for (uint32_t frame = 0; frame < all.work.frames; frame++) pose_frame(all);
}

double ozz_crowd_distance(const ozz_crowd *crowd, uint32_t character, const mien_matrix *matrices) {
    const std::vector<uint32_t> &nodes = crowd->peer->nodes;
    double sum = 0;
    for (size_t joint = 0; joint < nodes.size(); joint++) {
        float place[4];
        ozz::math::StorePtrU(crowd->matrices[character * nodes.size() + joint].cols[3], place);
        const auto &other = matrices[nodes[joint]].m;
        sum += Length(ozz::math::Float3(place[0] - other[0][3], place[1] - other[1][3], place[2] - other[2][3]));
    }
    return sum / double(nodes.size());
}
