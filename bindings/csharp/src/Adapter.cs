// Poses for an engine that imports the model itself.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Mien {
    /// <summary>Maps a model's nodes and morphs to the host's, and gives poses in the host's order and axes. It keeps
    /// nothing native, serves any actor with that model, and makes no garbage once it is made.</summary>
    public sealed class Adapter {
        readonly int nodeCount;
        readonly int[] nodes;
        readonly int[][] skipped; // For each of the host's nodes: the ancestors between it and its parent in the host.
        readonly (int node, int target, Name name)[] morphs;

        /// <param name="model">The model that the host has imported too.</param>
        /// <param name="axes">What its importer did to the axes.</param>
        /// <param name="hostNodes">The host's nodes, each by name or by a path such as "Armature/Hips/Spine".</param>
        /// <param name="hostMorphs">The host's blend shapes: the path of the mesh's node, which may be null, and the
        /// name.</param>
        public Adapter(Model model, Axes axes, IEnumerable<string> hostNodes,
                       IEnumerable<(string Node, string Name)> hostMorphs = null) {
            var finder = new NodeFinder(Resource.Given(model, nameof(model)));
            string[] paths = hostNodes.ToArray();
            var shapes = hostMorphs?.ToArray() ?? new (string Node, string Name)[0];
            Axes = axes;
            nodeCount = model.NodeCount;
            nodes = Array.ConvertAll(paths, path => finder.Find(path));
            var byPath = new Dictionary<string, int>();
            for (int i = 0; i < paths.Length; i++) byPath[paths[i]] = nodes[i];
            skipped = paths.Select((path, i) => Skipped(finder, nodes[i], path, byPath)).ToArray();
            string[] names = model.Names(ModelList.Morphs);
            morphs = Array.ConvertAll(shapes, shape => FindMorph(model, finder, names, shape.Node, shape.Name));
            Unmatched = paths.Where((_, i) => nodes[i] < 0)
                .Concat(shapes.Where((_, i) => !HasMorph(i)).Select(shape => shape.Name)).ToArray();
        }

        public Axes Axes { get; }
        /// <summary>The host's nodes and morphs that fit nothing in the model, or several things equally.</summary>
        public IReadOnlyList<string> Unmatched { get; }

        /// <summary>The model's index for one of the host's nodes, or -1.</summary>
        public int NodeOf(int hostNode) => nodes[hostNode];
        public bool HasMorph(int hostMorph) => !morphs[hostMorph].name.IsNone;

        /// <summary>Where the object that holds the imported model goes, in the host's world.</summary>
        public NodeTransform Root(Actor actor) {
            Matrix3x4 m = actor.Transform; // A turn about Y and a uniform scale.
            float half = MathF.Atan2(m.M02, m.M22) / 2;
            return Axes.Convert(new NodeTransform(m.Translation, new Quat(0, MathF.Sin(half), 0, MathF.Cos(half)),
                                                  new Vec3(m.M11, m.M11, m.M11)));
        }

        /// <summary>One of the host's nodes, relative to its parent, from an actor's or a sampled pose. False if the
        /// node is unmatched.</summary>
        public bool TryGetLocal(ReadOnlySpan<NodeTransform> locals, int hostNode, out NodeTransform local) {
            MienException.Require(locals.Length == nodeCount, "the pose is not of the adapter's model");
            local = NodeTransform.Identity;
            if (nodes[hostNode] < 0) return false;
            local = locals[nodes[hostNode]];
            foreach (int ancestor in skipped[hostNode]) local = Compose(locals[ancestor], local);
            local = Axes.Convert(local);
            return true;
        }

        /// <summary>The weight of one of the host's morphs, on glTF's scale of 0 to 1. False if it is
        /// unmatched.</summary>
        public bool TryGetWeight(Actor actor, int hostMorph, out float weight) {
            var (node, target, name) = morphs[hostMorph];
            ReadOnlySpan<float> weights = node < 0 ? default : actor.Weights(node);
            weight = target < weights.Length ? weights[target] : actor.Morph(name);
            return !name.IsNone;
        }

        static int[] Skipped(NodeFinder finder, int node, string path, Dictionary<string, int> byPath) {
            int slash = path.LastIndexOf('/');
            if (node < 0 || slash < 0 || !byPath.TryGetValue(path.Substring(0, slash), out int parent) || parent < 0)
                return Array.Empty<int>();
            var between = new List<int>();
            for (node = finder[node].Parent; node >= 0 && node != parent; node = finder[node].Parent) between.Add(node);
            return node == parent ? between.ToArray() : Array.Empty<int>();
        }

        // Meshes may share a target's name and differ in its weight, so the mesh's own is best.
        static (int, int, Name) FindMorph(Model model, NodeFinder finder, string[] all, string path, string name) {
            int node = path == null ? -1 : finder.Find(path, wantsMesh: true);
            if (node >= 0 && finder[node].Mesh >= 0) {
                string[] own = model.Mesh(finder[node].Mesh).TargetNames;
                int target = IndexOf(own, name);
                if (target >= 0) return (node, target, own[target]);
            }
            int index = IndexOf(all, name);
            return (-1, 0, index < 0 ? null : all[index]);
        }

        // Some importers put the mesh's name and a dot in front.
        static int IndexOf(string[] names, string name) {
            int index = Array.IndexOf(names, name);
            if (index < 0) index = Array.IndexOf(names, name.Substring(name.IndexOf('.') + 1));
            if (index >= 0) return index;
            string loose = NodeFinder.Loose(name);
            Predicate<string> fits = each => NodeFinder.Loose(each) == loose;
            index = Array.FindIndex(names, fits);
            return index == Array.FindLastIndex(names, fits) ? index : -1;
        }

        // Exact unless the parent's scale is uneven and the child is turned, which one transform cannot hold.
        static NodeTransform Compose(NodeTransform parent, NodeTransform child) {
            Vec3 at = parent.Translation, size = parent.Scale, moved = Times(size, child.Translation);
            Quat q = parent.Rotation;
            Quat turned = Times(Times(q, new Quat(moved.X, moved.Y, moved.Z, 0)), new Quat(-q.X, -q.Y, -q.Z, q.W));
            return new NodeTransform(new Vec3(at.X + turned.X, at.Y + turned.Y, at.Z + turned.Z),
                                     Times(q, child.Rotation), Times(size, child.Scale));
        }

        static Vec3 Times(Vec3 a, Vec3 b) => new Vec3(a.X * b.X, a.Y * b.Y, a.Z * b.Z);

        static Quat Times(Quat a, Quat b) => new Quat(
            a.W * b.X + a.X * b.W + a.Y * b.Z - a.Z * b.Y, a.W * b.Y - a.X * b.Z + a.Y * b.W + a.Z * b.X,
            a.W * b.Z + a.X * b.Y - a.Y * b.X + a.Z * b.W, a.W * b.W - a.X * b.X - a.Y * b.Y - a.Z * b.Z);
    }
}
