// What happened in a step.
using System;
using System.Collections;
using System.Collections.Generic;
using Mien.Native;

namespace Mien {
    /// <summary>As mien_event. It is a copy, and may be kept.</summary>
    public readonly unsafe struct WorldEvent {
        internal WorldEvent(World world, mien_event* from) {
            Time = from->time;
            Name = from->name;
            Text = world.Text(from->name, from->text);
            Actor = new Actor(world, from->actor);
            Kind = from->kind;
            Edge = from->edge;
            Subject = from->subject;
            Value = from->value;
        }

        public double Time { get; }
        public Name Name { get; }
        public string Text { get; }
        public Actor Actor { get; }
        public EventKind Kind { get; }
        public Edge Edge { get; }
        /// <summary>A layer's index or a prop's id, by kind.</summary>
        public uint Subject { get; }
        public float Value { get; }

        /// <summary>The subject, for the kinds in which that is a prop.</summary>
        public Prop? Prop =>
            Kind is EventKind.Prop or EventKind.Trigger or EventKind.Carry or EventKind.Activity or EventKind.Reflex
                ? Actor.World.PropOf(Subject) : null;
    }

    /// <summary>A view of a world's latest events. A `foreach` over it makes no garbage.</summary>
    public readonly unsafe struct EventList : IReadOnlyList<WorldEvent> {
        readonly World world;

        internal EventList(World world) => this.world = world;

        public int Count {
            get {
                uint count;
                C.mien_world_events(world.Native, &count);
                return (int)count;
            }
        }

        public WorldEvent this[int index] => (uint)index < Count
            ? new WorldEvent(world, C.mien_world_events(world.Native, null) + index)
            : throw new ArgumentOutOfRangeException(nameof(index));

        public Enumerator GetEnumerator() => new Enumerator(this);
        IEnumerator<WorldEvent> IEnumerable<WorldEvent>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<WorldEvent> {
            readonly EventList list;
            int index;

            internal Enumerator(EventList list) {
                this.list = list;
                index = -1;
            }

            public WorldEvent Current => list[index];
            object IEnumerator.Current => Current;
            public bool MoveNext() => ++index < list.Count;
            public void Reset() => index = -1;
            public void Dispose() { }
        }
    }
}
