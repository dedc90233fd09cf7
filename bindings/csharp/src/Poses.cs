// Poses without a world, as pose.h describes them. Only creating makes garbage.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>The keyframes of one part of one node in one clip, as mien_track.</summary>
    public sealed class Track {
        public int Clip { get; set; }
        public int Node { get; set; }
        public TrackPath Path { get; set; }
        public TrackKeys Keys { get; set; }
        public float[] Times { get; set; }
        public float[] Values { get; set; }
    }

    /// <summary>A layer, which takes the next `sourceCount` of the sources that are passed with it.</summary>
    public readonly struct PoseLayer {
        public PoseLayer(int sourceCount, float weight = 1, PoseBlend blend = PoseBlend.Override, Mask mask = null) =>
            (SourceCount, Weight, Blend, Mask) = (sourceCount, weight, blend, mask);

        public int SourceCount { get; }
        public float Weight { get; }
        public PoseBlend Blend { get; }
        public Mask Mask { get; }
    }

    /// <summary>A layer's weight for each node of one model.</summary>
    public sealed unsafe class Mask : Resource {
        /// <summary>The subtree from the node `branch`, or all nodes; inside it, each has its weight, if
        /// given.</summary>
        public Mask(Model model, int branch = -1, ReadOnlySpan<float> weights = default) : base(null) {
            int count = Given(model, nameof(model)).NodeCount;
            MienException.Require(weights.IsEmpty || weights.Length == count, "a mask needs a weight for each node");
            using var load = new Load(null);
            mien_mask* made = null;
            fixed (float* from = weights)
                load.Check(C.mien_mask_create(model.Native, branch, from, load.Desc, &made, load.Error), load.Error);
            Unchecked = made;
            Need(model);
        }

        internal static mien_mask* NativeOf(Mask mask) => mask == null ? null : (mien_mask*)mask.Pointer;

        private protected override void Destroy() => C.mien_mask_destroy((mien_mask*)Unchecked);
    }

    public sealed unsafe partial class Model {
        [ThreadStatic] static byte[] scratch;

        /// <summary>A skeleton and its clips, from the host's own arrays.</summary>
        public static Model Create(int[] parents, NodeTransform[] rest, string[] names = null, string[] clips = null,
                                   Track[] tracks = null, int root = -1, LoadOptions options = null) {
            int count = Given(parents, nameof(parents)).Length;
            MienException.Require(rest?.Length == count && (names == null || names.Length == count),
                                  "parents, rest and names differ in length");
            using var pins = new Pins();
            using var load = new Load(options);
            mien_model_desc desc;
            C.mien_model_desc_init(&desc, (nuint)sizeof(mien_model_desc));
            desc.node_count = (uint)count;
            desc.parents = pins.Of(parents);
            desc.rest = pins.Of(rest);
            desc.names = pins.Of(names);
            desc.clip_count = (uint)(clips?.Length ?? 0);
            desc.clip_names = pins.Of(clips);
            desc.track_count = (uint)(tracks?.Length ?? 0);
            desc.tracks = pins.Of(Array.ConvertAll(tracks ?? new Track[0], track => Describe(track, pins)));
            desc.root = root;
            mien_model* made = null;
            return load.Keep(C.mien_model_create(&desc, load.Desc, &made, load.Error), new Model(made));
        }

        /// <summary>Blends the sources, and writes whichever of `locals` and `matrices` is not empty. With no `layers`,
        /// all the sources are one layer.</summary>
        public void Sample(ReadOnlySpan<PoseSource> sources, Span<NodeTransform> locals,
                           Span<Matrix3x4> matrices = default, ReadOnlySpan<PoseLayer> layers = default) {
            int size = checked((int)C.mien_pose_scratch_size(Native));
            if (scratch == null || scratch.Length < size) scratch = new byte[size];
            int capacity = locals.IsEmpty || matrices.IsEmpty ? locals.Length + matrices.Length
                                                              : Math.Min(locals.Length, matrices.Length);
            mien_pose_layer* stack = stackalloc mien_pose_layer[C.MIEN_POSE_MAX_LAYERS];
            fixed (PoseSource* from = sources)
            fixed (NodeTransform* toLocals = locals)
            fixed (Matrix3x4* toMatrices = matrices)
            fixed (byte* room = scratch)
                MienException.Check(C.mien_pose_sample(Native, stack, Describe(layers, from, sources.Length, stack),
                                                       toLocals, toMatrices, (uint)capacity, room, (nuint)size));
        }

        /// <summary>Writes the weights of one node's morph targets, and returns how many.</summary>
        public int SampleWeights(ReadOnlySpan<PoseSource> sources, int node, Span<float> weights,
                                 ReadOnlySpan<PoseLayer> layers = default) {
            mien_pose_layer* stack = stackalloc mien_pose_layer[C.MIEN_POSE_MAX_LAYERS];
            uint count;
            fixed (PoseSource* from = sources)
            fixed (float* to = weights)
                MienException.Check(C.mien_pose_weights(Native, stack, Describe(layers, from, sources.Length, stack),
                                                        (uint)node, to, (uint)weights.Length, &count));
            return (int)count;
        }

        /// <summary>Blends `locals` toward `other`; or, with a `reference`, adds the difference from that.</summary>
        public void Mix(Span<NodeTransform> locals, ReadOnlySpan<NodeTransform> other, float weight, Mask mask = null,
                        ReadOnlySpan<NodeTransform> reference = default) {
            int capacity = Math.Min(locals.Length, other.Length);
            if (!reference.IsEmpty) capacity = Math.Min(capacity, reference.Length);
            fixed (NodeTransform* to = locals, toward = other, from = reference)
                MienException.Check(
                    C.mien_pose_mix(Native, to, toward, from, Mask.NativeOf(mask), weight, (uint)capacity));
        }

        public Place RootMotion(int clip, double from, double to, bool loop = false) {
            Place motion;
            MienException.Check(C.mien_pose_root_motion(Native, (uint)clip, from, to, loop, &motion));
            return motion;
        }

        public void Compose(ReadOnlySpan<NodeTransform> locals, Span<Matrix3x4> matrices) {
            fixed (NodeTransform* from = locals)
            fixed (Matrix3x4* to = matrices)
                MienException.Check(
                    C.mien_pose_compose(Native, from, to, (uint)Math.Min(locals.Length, matrices.Length)));
        }

        /// <summary>Writes a skin's matrices, from the model-space `matrices` of all nodes.</summary>
        public void ComposeSkin(int skin, ReadOnlySpan<Matrix3x4> matrices, Span<Matrix3x4> skinning) {
            MienException.Require(matrices.Length >= NodeCount, "there is not a matrix for each node");
            fixed (Matrix3x4* from = matrices, to = skinning)
                MienException.Check(C.mien_pose_skin(Native, (uint)skin, from, to, (uint)skinning.Length));
        }

        static mien_track Describe(Track track, Pins pins) {
            long width = (track.Path == TrackPath.Rotation ? 4 : 3) * (track.Keys == TrackKeys.Cubic ? 3 : 1);
            MienException.Require(track.Times != null && track.Values?.Length == width * track.Times.Length,
                                  "a track's values do not match its times");
            return new mien_track {
                times = pins.Of(track.Times), values = pins.Of(track.Values), key_count = (uint)track.Times.Length,
                clip = (uint)track.Clip, node = (uint)track.Node, path = track.Path, keys = track.Keys,
            };
        }

        static uint Describe(ReadOnlySpan<PoseLayer> layers, PoseSource* sources, int left, mien_pose_layer* stack) {
            if (layers.IsEmpty) {
                *stack = new mien_pose_layer { sources = sources, source_count = (uint)left, weight = 1 };
                return left > 0 ? 1u : 0u;
            }
            if (layers.Length > C.MIEN_POSE_MAX_LAYERS) throw new MienException(Result.ErrorLimit, "too many layers");
            foreach (PoseLayer layer in layers) {
                MienException.Require((uint)layer.SourceCount <= left, "the layers take more sources than there are");
                *stack++ = new mien_pose_layer {
                    sources = sources, source_count = (uint)layer.SourceCount, mask = Mask.NativeOf(layer.Mask),
                    weight = layer.Weight, blend = layer.Blend,
                };
                sources += layer.SourceCount;
                left -= layer.SourceCount;
            }
            return (uint)layers.Length;
        }
    }

    public static unsafe class Ik {
        /// <summary>Turns a chain of `bones` toward `target`, as mien_ik_solve. Returns whether it got there.</summary>
        public static bool Solve(Span<NodeTransform> locals, ReadOnlySpan<int> parents, ReadOnlySpan<int> bones,
                                 Vec3 target, Vec3? pole = null) {
            MienException.Require(parents.Length == locals.Length, "locals and parents differ in length");
            Vec3 toward = pole.GetValueOrDefault();
            Flag reached;
            fixed (NodeTransform* pose = locals)
            fixed (int* above = parents, chain = bones)
                MienException.Check(C.mien_ik_solve(pose, above, (uint)locals.Length, (uint*)chain, (uint)bones.Length,
                                                    &target, pole.HasValue ? &toward : null, &reached));
            return reached;
        }
    }
}
