// The adapter, against arithmetic.
using System;
using System.Linq;
using Mien;
using static Check;

static class AdapterTests {
    static readonly float Half = MathF.Sqrt(0.5f);

    static Vec3 Cross(Vec3 a, Vec3 b) => new Vec3(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X);

    static Vec3 Apply(NodeTransform t, Vec3 p) {
        Vec3 v = new Vec3(p.X * t.Scale.X, p.Y * t.Scale.Y, p.Z * t.Scale.Z), at = t.Translation;
        Vec3 axis = new Vec3(t.Rotation.X, t.Rotation.Y, t.Rotation.Z), a = Cross(axis, v), b = Cross(axis, a);
        float w = t.Rotation.W;
        return new Vec3(at.X + v.X + 2 * (w * a.X + b.X), at.Y + v.Y + 2 * (w * a.Y + b.Y),
                        at.Z + v.Z + 2 * (w * a.Z + b.Z));
    }

    static Vec3 Apply(Matrix3x4 m, Vec3 p) => new Vec3(m.M00 * p.X + m.M01 * p.Y + m.M02 * p.Z + m.M03,
        m.M10 * p.X + m.M11 * p.Y + m.M12 * p.Z + m.M13, m.M20 * p.X + m.M21 * p.Y + m.M22 * p.Z + m.M23);

    static string PathOf(Model model, int node) =>
        (model.Node(node).Parent is >= 0 and int parent ? PathOf(model, parent) + "/" : "") + model.Node(node).Name;

    public static void AHostThatComposesThePoseGetsItsMirrorImage() {
        using var character = Pip();
        using var world = new World();
        Model model = character.Model;
        Actor actor = world.CreateActor(character, place: new Place(new Vec3(1, 2, 3), 2.5f), scale: 1.5f);
        actor.SetVelocity(new Vec3(0.4f, 0, 0.2f));
        actor.HoldFeeling("sad", 1);
        Run(world, 1);
        int last = model.NodeCount - 1; // The host has the nodes in reverse, under a root of its own, and renamed.
        var paths = Enumerable.Range(0, last + 1).Select(i => "Scene/" + PathOf(model, last - i).Replace('.', '_'));
        foreach (var (axes, x, z) in new[] { (Axes.RightHanded, 1, 1), (Axes.MirrorX, -1, 1), (Axes.MirrorZ, 1, -1) }) {
            Vec3 Mirror(Vec3 v) => new Vec3(x * v.X, v.Y, z * v.Z);
            var adapter = new Adapter(model, axes, paths);
            var point = new Vec3(0.1f, 0.2f, 0.3f);
            for (int node = 0; node <= last; node++) {
                Vec3 found = Mirror(point), inModel = Apply(actor.Matrices[node], point);
                for (int up = node; up >= 0; up = model.Node(up).Parent) {
                    True(adapter.TryGetLocal(actor.Locals, last - up, out NodeTransform local));
                    found = Apply(local, found);
                }
                Near(Mirror(Apply(actor.Transform, inModel)), Apply(adapter.Root(actor), found));
                Near(Mirror(inModel), Apply(axes.Convert(actor.Matrices[node]), Mirror(point)));
            }
            Place place = axes.Convert(actor.Place);
            Near(x * MathF.Sin(actor.Place.Yaw), z * MathF.Sin(place.Yaw));
        }
    }

    public static void PathsTellNamesakesApartAndSkippedNodesAreFoldedIn() {
        var step = new NodeTransform(new Vec3(1, 0, 0), Quat.Identity, Vec3.One);
        var turn = new NodeTransform(new Vec3(0, 1, 0), new Quat(0, 0, Half, Half), new Vec3(2, 2, 2));
        NodeTransform[] rest = { step, turn, step, step, step, step };
        using var model = Model.Create(new[] { -1, 0, 0, 1, 2, 1 }, rest,
                                       new[] { "hips", "left", "right", "hand", "hand", "rig:Thumb.1" });
        var adapter = new Adapter(model, Axes.MirrorX,
                                  new[] { "right/hand", "x/left/hand", "hand", "tail", "hips", "hips/rig_thumb_1" });
        Equal("4 3 -1 -1 0 5", string.Join(" ", Enumerable.Range(0, 6).Select(adapter.NodeOf)));
        Equal("hand tail", string.Join(" ", adapter.Unmatched));
        True(!adapter.TryGetLocal(rest, 3, out _));
        adapter.TryGetLocal(rest, 5, out NodeTransform thumb);
        Near(new Vec3(0, 3, 0), thumb.Translation);
        Near(new Vec3(0, 1, 0), Apply(thumb, new Vec3(1, 0, 0)));
        Throws<MienException>(() => adapter.TryGetLocal(new NodeTransform[5], 0, out _));
    }

    public static void MorphsAreFoundWithOrWithoutTheirMesh() {
        using var character = Pip();
        using var world = new World();
        Model model = character.Model;
        Actor actor = world.CreateActor(character);
        actor.HoldSignal("face.smile", 0.5f);
        actor.Settle();
        string mesh = Enumerable.Range(0, model.NodeCount).Select(model.Node)
            .First(node => node.Mesh >= 0 && model.Mesh(node.Mesh).TargetNames.Contains("smile")).Name;
        var adapter = new Adapter(model, Axes.MirrorX, new string[0],
                                  new[] { (mesh, "smile"), (null, "Face.smile"), (mesh, "Smile"), (mesh, "grin") });
        for (int i = 0; i < 4; i++) {
            Equal(i < 3, adapter.TryGetWeight(actor, i, out float weight));
            Near(i < 3 ? 0.5 : 0, weight);
        }
        Equal("grin", adapter.Unmatched.Single());
    }
}
