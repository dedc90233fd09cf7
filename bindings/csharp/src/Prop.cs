// Things that actors use, carry and throw.
using System;
using System.Collections.Generic;
using Mien.Native;

namespace Mien {
    /// <summary>As mien_prop_desc. Whatever is left null keeps its default.</summary>
    public sealed unsafe partial class PropOptions {
        public string Name { get; set; }
        public string Interaction { get; set; }
        /// <summary>Up to four feelings, and what it adds to each.</summary>
        public Dictionary<Name, float> Gives { get; } = new Dictionary<Name, float>();

        internal mien_prop_desc Describe() {
            mien_prop_desc desc;
            C.mien_prop_desc_init(&desc, (nuint)sizeof(mien_prop_desc));
            desc.has_exit = Exit.HasValue;
            CopyPlainMembers(&desc);
            MienException.Require(Gives.Count <= 4, "a prop gives at most four feelings");
            int count = 0;
            foreach (var given in Gives) {
                (&desc.gives0)[count] = given.Key;
                (&desc.amounts0)[count++] = given.Value;
            }
            return desc;
        }
    }

    /// <summary>An id, as an <see cref="Actor"/> is.</summary>
    public readonly unsafe struct Prop : IEquatable<Prop> {
        public Prop(World world, uint id) {
            World = world;
            Id = id;
        }

        public World World { get; }
        public uint Id { get; }

        mien_world* Native => (World ?? throw new InvalidOperationException("This Prop was never created.")).Native;

        public Place Place { get { Place place; Check(C.mien_prop_place(Native, Id, &place)); return place; } }
        /// <summary>Where to draw it, in world space.</summary>
        public NodeTransform Transform {
            get { NodeTransform t; Check(C.mien_prop_transform(Native, Id, &t)); return t; }
        }
        /// <summary>The actor that has reserved it or carries it.</summary>
        public Actor? User => World.ActorOf(C.mien_prop_user(Native, Id));

        public void SetPlace(Place place) => Check(C.mien_prop_set_place(Native, Id, &place));
        public void Throw(Vec3 velocity) => Check(C.mien_prop_throw(Native, Id, &velocity));
        public void Destroy() => Check(C.mien_prop_destroy(Native, Id));
        public bool HasTag(Name tag) => C.mien_prop_has_tag(Native, Id, tag);

        public void SetTag(string tag, bool tagged = true) {
            fixed (byte* text = Utf8.Of(tag)) Check(C.mien_prop_set_tag(Native, Id, text, tagged));
        }

        public static bool operator ==(Prop a, Prop b) => a.Equals(b);
        public static bool operator !=(Prop a, Prop b) => !a.Equals(b);
        public bool Equals(Prop other) => World == other.World && Id == other.Id;
        public override bool Equals(object other) => other is Prop prop && Equals(prop);
        public override int GetHashCode() => (int)Id;

        void Check(Result result) => World.Check(result);
    }
}
