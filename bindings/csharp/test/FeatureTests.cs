// A walk through each part of the product.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Mien;
using static Check;

static class FeatureTests {
    sealed class Counter : SavedAction {
        public override bool Command(ActionCall call, Name command, float value) {
            if (command == "count" && value > 0) call.State<int>()++;
            return true;
        }

        public override string Save(ActionCall call) => call.State<int>().ToString();
        public override bool Load(ActionCall call, string text) => int.TryParse(text, out call.State<int>());
    }

    sealed class Relay : ICollision {
        public Ground Ground;

        public bool Ray(Actor asker, Vec3 from, Vec3 to, out Hit hit) => Ground.Ray(asker, from, to, out hit);
        public bool Sweep(Actor asker, Vec3 from, Vec3 to, float radius, out Hit hit) =>
            Ground.Sweep(asker, from, to, radius, out hit);
    }

    static NodeTransform At(float x, float y) => new NodeTransform(new Vec3(x, y, 0), Quat.Identity, Vec3.One);

    public static void ManagedCollisionAndThreadsChangeNoResult() {
        using var character = Pip();
        using var ground = new Ground(new GroundOptions { Slope = 0.2f });
        ulong Hash(WorldOptions options) {
            using var world = new World(options);
            for (int i = 0; i < 6; i++) world.CreateActor(character).SetVelocity(new Vec3(0.1f * i, 0, 0.5f));
            Run(world, 0.5);
            return world.Hash;
        }
        Work kept = default;
        ulong expected = Hash(new WorldOptions { Collision = ground });
        Equal(expected, Hash(new WorldOptions {
            Collision = new Relay { Ground = ground }, WorkerCount = 2, ParallelFor = work => {
                kept = work;
                Parallel.For(0, 2, worker => work.Run(work.Count * worker / 2, work.Count * (worker + 1) / 2, worker));
            },
        }));
        True(expected != Hash(null));
        Throws<MienException>(() => kept.Run(0, 1, 0));
        Throws<MienException>(() => new Ground(new GroundOptions { Heights = new float[3], Columns = 2, Rows = 2 }));
    }

    public static void AnActorFollowsTheHostsRouteAndUsesAProp() {
        using var character = Pip();
        using var ground = new Ground();
        int asked = 0;
        using var world = new World(new WorldOptions {
            Navigation = true, Collision = ground, Router = (in RouteQuery query, Span<Vec3> corners) => {
                asked++;
                corners[0] = query.To;
                return 1;
            },
        });
        Actor actor = world.CreateActor(character, "pip");
        Actor other = world.CreateActor(character, place: new Place(new Vec3(-5, 0, 0), 0));
        Prop couch = world.CreateProp(new PropOptions {
            Name = "couch", Interaction = "nap", Place = new Place(new Vec3(0, 0, 2), 3), Gives = { ["happy"] = 0.5f },
        });
        True(actor.Use(couch) && !other.Use(couch) && world.LastRefusal != "");
        var events = new List<WorldEvent>();
        while (world.Time < 20 && actor.Activity != Activity.Holding) {
            world.Step(1.0 / 16);
            events.AddRange(world.Events);
        }
        Run(world, 1);
        True(asked > 0 && actor.Feeling("happy") > 0.3f);
        True(events.Any(each => each.Prop == couch && each.Edge == Edge.Hold && each.Text == "nap"));
        True(world.FindProp("couch")?.User == world.FindActor("pip") && world.FindActor("nobody") == null);
    }

    public static void AnActionsStateIsInSavesAndSnapshots() {
        using var character = Pip();
        using var world = new World();
        world.AddAction("counter", new Counter());
        Actor actor = world.CreateActor(character, "pip");
        actor.UserData = "mine";
        actor.SetAction("counter");
        actor.Command("count", 1);
        actor.Command("count", 0);
        var (save, snapshot) = (world.Save(), world.Snapshot());
        actor.Command("count", 1);
        Equal(2, actor.ActionState[0]);
        world.Restore(snapshot);
        Equal(1, actor.ActionState[0]);
        actor.Command("count", 1);
        world.LoadSave(save);
        Equal((1, "mine"), ((int)actor.ActionState[0], (string)actor.UserData));
    }

    public static void TheHostReadsFilesGetsWarningsEditsPosesAndDraws() {
        var (read, warnings) = (new List<string>(), new List<MienException>());
        var options = new LoadOptions {
            Warn = warnings.Add, ReadFile = path => {
                read.Add(path);
                return File.ReadAllBytes("scenes/" + path);
            },
        };
        using var character = Character.Load("characters/pip.json", options);
        True(read.Any(path => path.EndsWith("pip.glb")) && !character.HasChanged(options));
        using (World saved = new World(), empty = new World()) {
            saved.CreateActor(character, "stranger");
            empty.LoadSave(saved.Save(), options);
            True(warnings.Last().Reason.Contains("stranger"));
        }

        int root = Enumerable.Range(0, character.Model.NodeCount).First(i => character.Model.Node(i).Parent < 0);
        double now = 0;
        using var world = new World(new WorldOptions {
            Clock = () => now++, EditPose = (_, locals, _) => {
                locals[root] = At(0, 7);
                return true;
            },
        });
        Actor actor = world.CreateActor(character);
        world.Step(0.1);
        Near(7, actor.Matrices[root].M13);
        True(world.GetTimings().Any(timing => timing.Part == "brain" && timing.Think >= 1));
        int lines = 0;
        actor.Draw(new DebugDraw { Line = (_, _, _) => lines++, Show = DrawFlags.Bones });
        True(lines > 10);
    }

    public static void PosesNeedNoWorld() {
        var slide = new Track { Node = 1, Times = new[] { 0f, 1 }, Values = new[] { 1f, 0, 0, 3, 0, 0 } };
        int[] parents = { -1, 0, 1 };
        NodeTransform[] locals = { At(0, 0), At(1, 0), At(1, 0) };
        using var model = Model.Create(parents, locals, clips: new[] { "slide" }, tracks: new[] { slide });
        var matrices = new Matrix3x4[3];
        PoseSource[] sources = { new PoseSource(0, 0.5f, 1), new PoseSource(0, 1, 1) };
        model.Sample(sources, locals, matrices);
        Near(3.5, matrices[2].M03);
        using var mask = new Mask(model, weights: new[] { 0, 0.25f, 0 });
        model.Sample(sources, locals, layers: new[] { new PoseLayer(1), new PoseLayer(1, mask: mask) });
        Near(2.25, locals[1].Translation.X);
        True(Ik.Solve(locals, parents, new[] { 0, 1, 2 }, new Vec3(1, 2, 0), new Vec3(0, 0, 1)));
        model.Compose(locals, matrices);
        Near(new Vec3(1, 2, 0), matrices[2].Translation);
        Throws<MienException>(() => model.Sample(sources, locals, layers: new[] { new PoseLayer(3) }));
        Throws<MienException>(() => model.ComposeSkin(0, new Matrix3x4[2], matrices));
    }

    public static void AModelsArraysAreWhole() {
        var model = Model.Load(File.ReadAllBytes("scenes/models/pip.glb"));
        ModelPrimitive part = model.Mesh(0).Primitives[0];
        Equal(part.Positions.Length - 1, (int)part.Indices.ToArray().Max());
        Near(part.Positions.Length, Math.Round(part.Weights.ToArray().Sum(weight => (double)weight), 1));
        Throws<ArgumentOutOfRangeException>(() => model.Node(-1));
        model.Dispose();
        Throws<ObjectDisposedException>(() => _ = part.Positions.Length);
    }

    public static void ARecordedTakeLoadsAsAModel() {
        using var recorder = new Recorder(new[] { "hånd" }, maxSeconds: 1);
        recorder.Start(1);
        for (int i = 0; recorder.Step(i == 0 ? 0 : 0.25, new[] { At(i, 0) }); i++) True(i < 8);
        using var take = Model.Load(recorder.Save("wave"));
        Equal("wave", take.Names(ModelList.Clips).Single());
        True(take.FindNode("hånd") >= 0);
        Near(1, take.ClipTimes(0).End);
    }

    public static void StreamedSpeechMovesTheMouthAndAMoodReplacesTheLast() {
        using var character = Pip();
        using var world = new World();
        using var speech = Speech.Create();
        Actor actor = world.CreateActor(character);
        speech.Add(Alphabet.Oculus, "aa", 0, 1);
        actor.Speak(speech, 0.5);
        Run(world, 0.25);
        True(actor.Signal("face.jaw") > 0.2f);
        Throws<MienException>(() => speech.Add(Alphabet.Oculus, "no such viseme", 2));
        actor.SetFeeling("sad", 1);
        actor.SetFeelings(new Name[] { "happy" }, new[] { 0.5f }, hold: true);
        True(actor.Feeling("happy") == 0.5f && actor.Feeling("sad") < 0.5f);
        var weights = new float[Library.TrackedShapes().Length];
        weights[Array.IndexOf(Library.TrackedShapes(), "eyeBlinkLeft")] = 1;
        actor.TrackFace(weights);
        Run(world, 0.25);
        True(actor.Morph("blink_left") > 0.8f && actor.Morph("blink_right") < 0.2f);
    }

    public static void AddedClipsOutliveTheCharacterThatTheyExtend() {
        var character = Pip();
        Model model = character.Model;
        Character extended = character.WithClips("scenes/models/pip.glb", name: "borrowed");
        character.Dispose();
        True(!model.IsDisposed && extended.ClipLength("borrowed") > 0);
        extended.Dispose();
        True(model.IsDisposed);
    }

    public static void KeysWalkAPlayer() {
        using var controls = Controls.Load("scenes/keypad/input.json");
        using var scene = Scene.Load("scenes/characters/pip.json");
        Actor actor = scene.GetActors()[0];
        actor.SetAction("player");
        controls.Feed(Controls.Key(7), 1); // D.
        True(controls.Route(scene.World, actor, out ControlEvent taken) && !controls.Poll(out _));
        Equal(("right", 1f), (taken.Text, taken.Value));
        Run(scene.World, 2);
        True(actor.Place.Position.X > 0.3f);
    }

    public static void ARopeCatchesAndComesBackFromItsSave() {
        using var rope = new Rope((_, y) => y > 3, new RopeOptions { HookSpeed = 10 });
        rope.Fire(0, 1);
        rope.Step(1);
        Equal(RopeEvent.Caught, rope.TakeEvents());
        string save = rope.Save();
        rope.Detach();
        rope.LoadSave(save);
        Equal(RopeState.Attached, rope.Status.State);
        Near(4, rope.Status.Hook.Y);
    }

    public static void StatsFollowTheirCurves() {
        using var stats = Stats.Load(Bytes(@"{ ""mien"": 1, ""stats"": {
            ""values"": { ""speed"": [""linear"", ""clamp"", [0, 4], [10, 6]] },
            ""parts"": { ""boots"": { ""speed"": { ""add"": 1 } } },
            ""tables"": { ""legs"": [{ ""from"": 1, ""value"": ""boots"" }] } } }"));
        Near(7, stats.Value("speed", 5, new Name[] { "boots", "boots" }));
        Near(7.5, stats.Curve("speed").Inverse(5.5));
        Equal(("\"boots\"", "boots"), stats.Pick("legs", 3));
    }
}
