// Finds a model's nodes by what an engine calls them.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Mien {
    /// <summary>Matches paths from their ends, since an engine adds and leaves out nodes near the root. Names that are
    /// the same come first; then those that differ only in case and punctuation, which importers rewrite.</summary>
    sealed class NodeFinder {
        const int None = -1, Several = -2;

        readonly ModelNode[] nodes;
        readonly string[] looseNames;
        readonly bool[] joints;
        readonly ILookup<string, int> byName, byLooseName;

        public NodeFinder(Model model) {
            int[] all = Enumerable.Range(0, model.NodeCount).ToArray();
            nodes = Array.ConvertAll(all, model.Node);
            looseNames = Array.ConvertAll(nodes, node => Loose(node.Name));
            joints = new bool[nodes.Length];
            for (int skin = 0; skin < model.Count(ModelList.Skins); skin++)
                foreach (int joint in model.Skin(skin).Joints) joints[joint] = true;
            byName = all.ToLookup(node => nodes[node].Name);
            byLooseName = all.ToLookup(node => looseNames[node]);
        }

        public ModelNode this[int node] => nodes[node];

        public static string Loose(string name) =>
            new string(name.Where(char.IsLetterOrDigit).ToArray()).ToLowerInvariant();

        /// <summary>-1 if no node fits, or if several fit equally. Of equals, one with a mesh or else a joint wins, as
        /// `wantsMesh` says.</summary>
        public int Find(string path, bool wantsMesh = false) {
            string[] names = path.Split('/');
            string last = names[names.Length - 1];
            if (last == "") return None;
            var candidates = byName.Contains(last) || Loose(last) == "" ? byName[last] : byLooseName[Loose(last)];
            int best = None, bestScore = -1;
            foreach (int node in candidates) {
                bool wanted = wantsMesh ? nodes[node].Mesh >= 0 : joints[node];
                int score = 2 * SharedAncestors(node, names) + (wanted ? 1 : 0);
                if (score >= bestScore) best = score > bestScore ? node : Several;
                bestScore = Math.Max(score, bestScore);
            }
            return Math.Max(best, None);
        }

        int SharedAncestors(int node, string[] names) {
            int shared = 0;
            for (int at = names.Length - 2; at >= 0; at--, shared++) {
                node = nodes[node].Parent;
                if (node < 0 || looseNames[node] != Loose(names[at])) break;
            }
            return shared;
        }
    }
}
