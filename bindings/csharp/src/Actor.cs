// An actor: its place, its characters and its pose.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>One running instance of a character. It is an id, to be copied freely. Once the actor is destroyed,
    /// calls throw or give nothing. A call that returns a bool gives false where it is refused for now.</summary>
    public readonly unsafe partial struct Actor : IEquatable<Actor> {
        public Actor(World world, uint id) {
            World = world;
            Id = id;
        }

        public World World { get; }
        public uint Id { get; }
        public bool Exists => World != null && !World.IsDisposed && C.mien_actor_name(Native, Id) != null;

        mien_world* Native => (World ?? throw new InvalidOperationException("This Actor was never created.")).Native;

        public string Name => Utf8.Read(C.mien_actor_name(Native, Id));
        public Character Mind => World.Cast.Find(C.mien_actor_mind(Native, Id));
        public Character Body => World.Cast.Find(C.mien_actor_body(Native, Id));
        public Failure Failure => C.mien_actor_failure(Native, Id);

        /// <summary>An object of your own. It is in no save or snapshot.</summary>
        public object UserData {
            get => Exists && World.UserData.TryGetValue(Id, out object data) ? data : null;
            set {
                MienException.Require(Exists, "there is no such actor");
                World.UserData[Id] = value;
            }
        }

        public void Destroy() {
            Result result = C.mien_actor_destroy(Native, Id);
            if (result == Result.Ok) World.UserData.Remove(Id);
            Recast(result, null);
        }

        /// <summary>Gives it another mind or body; null keeps what it has.</summary>
        public void Swap(Character mind = null, Character body = null) {
            mien_error error = default;
            Result result =
                C.mien_actor_swap(Native, Id, World.Cast.Introduce(mind), World.Cast.Introduce(body), &error);
            Recast(result, &error);
        }

        public Place Place { get { Place place; Check(C.mien_actor_place(Native, Id, &place)); return place; } }
        /// <summary>Moves it as if it had walked there.</summary>
        public void SetPlace(Place place) => Check(C.mien_actor_set_place(Native, Id, &place));
        public void Teleport(Place place) => Check(C.mien_actor_teleport(Native, Id, &place));

        /// <summary>Between Think and Move: the change of place that Move will apply.</summary>
        public Place RootMotion { get { Place by; Check(C.mien_actor_root_motion(Native, Id, &by)); return by; } }
        public void SetRootMotion(Place delta) => Check(C.mien_actor_set_root_motion(Native, Id, &delta));

        public void SetDetail(Detail detail, float poseInterval = 0) =>
            Check(C.mien_actor_set_detail(Native, Id, detail, poseInterval));

        /// <summary>Model space to world space.</summary>
        public Matrix3x4 Transform { get { Matrix3x4 m; Check(C.mien_actor_transform(Native, Id, &m)); return m; } }

        /// <summary>Each node relative to its parent: the world's own array, with no copy.</summary>
        public ReadOnlySpan<NodeTransform> Locals {
            get { uint count = 0; return View(C.mien_actor_locals(Native, Id, &count), count); }
        }

        /// <summary>Each node in model space: the world's own array, with no copy.</summary>
        public ReadOnlySpan<Matrix3x4> Matrices {
            get { uint count = 0; return View(C.mien_actor_matrices(Native, Id, &count), count); }
        }

        /// <summary>The weights of one node's morph targets, with no copy.</summary>
        public ReadOnlySpan<float> Weights(int node) {
            uint count = 0;
            return View(C.mien_actor_weights(Native, Id, (uint)node, &count), count);
        }

        public float Morph(Name morph) => C.mien_actor_morph(Native, Id, morph);

        /// <summary>In world space.</summary>
        public NodeTransform Bone(Name bone) {
            NodeTransform transform;
            Check(C.mien_actor_bone(Native, Id, bone, &transform));
            return transform;
        }

        /// <summary>Writes a skin's matrices, and returns how many.</summary>
        public int Skin(int skin, Span<Matrix3x4> matrices) {
            uint count;
            fixed (Matrix3x4* to = matrices)
                Check(C.mien_actor_skin(Native, Id, (uint)skin, to, (uint)matrices.Length, &count));
            return (int)count;
        }

        public int SnapshotSize => checked((int)C.mien_actor_snapshot_size(Native, Id));

        /// <summary>Returns how many bytes it wrote.</summary>
        public int Snapshot(Span<byte> bytes) {
            fixed (byte* data = bytes) Check(C.mien_actor_snapshot(Native, Id, data, (nuint)bytes.Length));
            return SnapshotSize;
        }

        public void Restore(ReadOnlySpan<byte> snapshot) {
            mien_error error = default;
            fixed (byte* data = snapshot)
                Recast(C.mien_actor_restore(Native, Id, data, (nuint)snapshot.Length, &error), &error);
        }

        public static bool operator ==(Actor a, Actor b) => a.Equals(b);
        public static bool operator !=(Actor a, Actor b) => !a.Equals(b);
        public bool Equals(Actor other) => World == other.World && Id == other.Id;
        public override bool Equals(object other) => other is Actor actor && Equals(actor);
        public override int GetHashCode() => (int)Id;

        static ReadOnlySpan<T> View<T>(T* items, uint count) where T : unmanaged =>
            items == null ? default : new ReadOnlySpan<T>(items, (int)count);

        static T* OrNull<T>(T? value, T* room) where T : unmanaged {
            *room = value.GetValueOrDefault();
            return value.HasValue ? room : null;
        }

        void Check(Result result) => World.Check(result);

        bool Accepted(Result result, mien_error* error = null) {
            bool refused = result == Result.ErrorRefused;
            if (refused) World.LastRefusal = error == null ? "it cannot do that now" : Utf8.Read(error->message);
            World.Check(refused ? Result.Ok : result, error);
            return !refused;
        }

        void Recast(Result result, mien_error* error) {
            World.Cast.Update(Id);
            World.Check(result, error);
        }

        uint IdOf(Actor? other) => other.HasValue ? IdIn(other.Value.World, other.Value.Id) : 0;
        uint IdOf(Prop? prop) => prop.HasValue ? IdIn(prop.Value.World, prop.Value.Id) : 0;

        uint IdIn(World world, uint id) {
            MienException.Require(world == World, "that actor or prop is of another world");
            return id;
        }
    }
}
