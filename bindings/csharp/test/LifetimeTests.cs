// Disposal, exceptions and garbage.
using System;
using System.Collections.Generic;
using System.Linq;
using Mien;
using static Check;

static class LifetimeTests {
    sealed class Thinker : ActorAction {
        public Action<Actor> Thought;

        public override bool Think(ActionCall call, double seconds) {
            Thought(call.Actor);
            return true;
        }
    }

    const string Small = @"{ ""mien"": 1, ""extends"": ""mien:brain@1"" }";

    static IEnumerable<int[]> Orders(int[] items) => items.Length < 2 ? new[] { items } : items.SelectMany(
        first => Orders(items.Where(item => item != first).ToArray()).Select(rest => rest.Prepend(first).ToArray()));

    static void Think(Actor actor, Action<Actor> thought) {
        actor.World.AddAction("thinker", new Thinker { Thought = thought });
        actor.SetAction("thinker");
    }

    // Whatever the library has let go is then gone, and its place is filled with ones.
    static void Churn() {
        GC.Collect();
        for (int size = 64; size < 1 << 20; size *= 2) new byte[size].AsSpan().Fill(0xff);
    }

    public static void EveryOrderOfDisposalLeavesTheRestWorking() {
        ulong? hash = null;
        foreach (int[] order in Orders(new[] { 0, 1, 2, 3 })) {
            var character = Pip();
            var ground = new Ground();
            var world = new World(new WorldOptions { Collision = ground });
            var mask = new Mask(character.Model);
            Model model = character.Model;
            Actor actor = world.CreateActor(character);
            Resource[] all = { character, ground, world, mask };
            foreach (int index in order) {
                all[index].Dispose();
                all[index].Dispose();
                Churn();
                Throws<ObjectDisposedException>(() => _ = all[index].Handle);
                Equal(character.IsDisposed && world.IsDisposed && mask.IsDisposed, model.IsDisposed);
                if (world.IsDisposed) Throws<ObjectDisposedException>(() => actor.SetFeeling("happy", 1));
                else world.Step(0.1);
                if (!world.IsDisposed && index == order[0]) Equal(hash ??= world.Hash, world.Hash);
            }
        }
    }

    public static void ACharacterGoesWithItsLastActor() {
        using var world = new World();
        var character = Pip();
        Model model = character.Model;
        Actor first = world.CreateActor(character), second = world.CreateActor(character);
        character.Dispose();
        first.Destroy();
        True(!first.Exists && second.Body.Model.NodeCount == model.NodeCount);
        Throws<MienException>(() => first.SetFeeling("happy", 1));
        second.Destroy();
        True(model.IsDisposed);
    }

    public static void AnActorThatARestoreBringsBackKeepsItsCharacter() {
        using var world = new World();
        var character = Pip();
        Model model = character.Model;
        Actor actor = world.CreateActor(character);
        byte[] snapshot = world.Snapshot();
        actor.Destroy();
        world.Restore(snapshot);
        character.Dispose();
        True(actor.Exists && !model.IsDisposed);
        var fresh = Pip();
        Model freshModel = fresh.Model;
        world.Replace(actor.Body, fresh);
        fresh.Dispose();
        True(model.IsDisposed && !freshModel.IsDisposed);
        Churn();
        Run(world, 0.1);
    }

    public static void ASpanOutlivesItsWorldAndEventsTheirCharacter() {
        var world = new World();
        var character = Pip();
        Actor actor = world.CreateActor(character);
        actor.Once("Walk");
        actor.CancelOnce();
        world.Step(0.1);
        ReadOnlySpan<Matrix3x4> pose = actor.Matrices;
        Matrix3x4[] copy = pose.ToArray();
        actor.Destroy();
        character.Dispose();
        Churn();
        Equal("Walk", world.Events.First(each => each.Kind == EventKind.Once).Text);
        world.Dispose();
        Churn();
        True(pose.ToArray().SequenceEqual(copy));
    }

    public static void AScenesLoansEndWithAReloadWhichWaitsForTheirUsers() {
        var scene = Scene.Load("scenes/characters/pip.json");
        Character lent = scene.GetActors()[0].Body;
        Actor extra = scene.World.CreateActor(lent, "extra");
        using (var other = new World()) {
            other.CreateActor(lent);
            Equal(Result.ErrorRefused, Throws<MienException>(() => scene.Reload()).Code);
        }
        scene.Reload();
        True(lent.IsDisposed && !scene.HasChanged());
        Churn();
        scene.Step(0.1);
        True(!extra.Exists || extra.Body.Model.NodeCount > 0);
        scene.World.Dispose();
        Near(0.1, scene.World.Time);
        scene.Dispose();
        Throws<ObjectDisposedException>(() => scene.World.Step(0.1));
    }

    public static void ACallbackMayDisposeEverything() {
        var world = new World();
        var character = Pip();
        Model model = character.Model;
        Think(world.CreateActor(character), _ => {
            world.Dispose();
            character.Dispose();
            Churn();
        });
        world.Step(0.1);
        True(world.IsDisposed && model.IsDisposed);
    }

    public static void ACharacterThatIsDisposedAsItsActorIsMadeStays() {
        var character = Pip();
        Model model = character.Model;
        using var world = new World(new WorldOptions {
            EditPose = (_, _, _) => {
                character.Dispose();
                return false;
            },
        });
        Actor actor = world.CreateActor(character);
        True(character.IsDisposed && !model.IsDisposed);
        actor.Destroy();
        True(model.IsDisposed);
    }

    public static void AnEventThatWaitsForTheStepSurvivesASwap() {
        using var world = new World();
        using var next = Character.Load(Bytes(Small));
        var first = Pip();
        Actor actor = world.CreateActor(first);
        first.Dispose();
        actor.Once("Walk");
        actor.CancelOnce();
        actor.Swap(next, next);
        Churn();
        world.Step(0.1);
        True(world.Events.All(each => each.Text == "" || each.Name == each.Text));
    }

    public static void ACallbacksExceptionComesOutOfTheCallThatCausedIt() {
        using var world = new World();
        using var character = Character.Load(Bytes(Small));
        int thoughts = 0;
        Think(world.CreateActor(character), _ => _ = ++thoughts == 1 ? throw new FormatException("mine") : _);
        Equal("mine", Throws<FormatException>(() => world.Step(0.1)).Message);
        world.Step(0.1);
        Equal(2, thoughts);
        var options = new LoadOptions { ReadFile = _ => throw new FormatException() };
        Throws<FormatException>(() => Character.Load("any.json", options));
    }

    public static void AnErrorHasItsFileAndLine() {
        byte[] text = Bytes("{ \"mien\": 1,\n  \"body\": ? }");
        var error = Throws<MienException>(() => Character.Load(text, "größe.json"));
        Equal((Result.ErrorContent, "größe.json", 2, 11), (error.Code, error.File, error.Line, error.Column));
        True(error.Message.StartsWith("größe.json:2:11: "));
        Equal(Result.ErrorFile, Throws<MienException>(() => Scene.Load("absent.json")).Code);
        Throws<MienException>(() => new World(new WorldOptions { WorkerCount = 0 }));
        Throws<InvalidOperationException>(() => default(Actor).Settle());
    }

    public static void AStepAndReadingItMakeNoGarbage() {
        using var character = Pip();
        using var world = new World(new WorldOptions {
            EditPose = (_, _, _) => false, ParallelFor = work => work.Run(0, work.Count, 0),
        });
        Actor actor = world.CreateActor(character);
        Think(world.CreateActor(character), self => self.SetFeeling("happy", 1));
        var adapter = new Adapter(character.Model, Axes.MirrorX, new[] { "head" }, new[] { ((string)null, "smile") });
        var skin = new Matrix3x4[world.SkinMatrixCount];
        var details = new DetailOptions { Camera = new CameraView(new Vec3(0, 0, 1), Quat.Identity, 1) };
        long before = 0;
        int events = 0;
        for (int frame = 0; frame < 200; frame++) {
            if (frame == 100) (before, events) = (GC.GetAllocatedBytesForCurrentThread(), 0);
            actor.Look(new Vec3(1, 0, 1));
            actor.Once("Walk");
            actor.CancelOnce();
            world.PickDetails(details);
            world.Step(1.0 / 60);
            foreach (WorldEvent each in world.Events) events += each.Text == "Walk" ? 1 : 0;
            adapter.TryGetLocal(actor.Locals, 0, out _);
            adapter.TryGetWeight(actor, 0, out _);
            _ = (adapter.Root(actor), actor.Matrices[1], actor.Morph("smile"), actor.Playback().Clip, world.Skin(skin));
        }
        Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
        True(events >= 100);
    }
}
