// A world: its step, its events, and its snapshots and saves.
using System;
using System.Collections.Generic;
using System.Text;
using Mien.Native;

namespace Mien {
    /// <summary>Steps actors. It belongs, with its actors and props, to one thread at a time.</summary>
    public sealed unsafe partial class World : Resource {
        readonly Dictionary<ulong, string> texts = new Dictionary<ulong, string>();
        readonly Resource ground;

        public World(WorldOptions options = null) : this(options, null) {
            try {
                mien_world_desc desc = Callbacks.Describe();
                mien_world* made = null;
                mien_error error = default;
                MienException.Check(C.mien_world_create(&desc, &made, &error), &error);
                Existing = made;
            } catch {
                Dispose();
                throw;
            }
        }

        internal World(WorldOptions options, Scene scene) : base(null, scene) {
            if (options?.Collision is Ground given)
                ground = given.IsDisposed ? throw new ObjectDisposedException(nameof(Ground)) : given.Hold();
            Callbacks = new WorldCallbacks(this, options);
            Cast = new Cast(this);
        }

        internal mien_world* Native => (mien_world*)Pointer;
        /// <summary>For tidying up after a call during which a callback may have disposed it.</summary>
        internal mien_world* Existing { get => (mien_world*)Unchecked; set => Unchecked = value; }
        internal WorldCallbacks Callbacks { get; }
        internal Cast Cast { get; }
        internal Dictionary<uint, object> UserData { get; } = new Dictionary<uint, object>();

        public void Step(double seconds) => Check(C.mien_world_step(Native, seconds));
        public void Think(double seconds) => Check(C.mien_world_think(Native, seconds));
        public void Move() => Check(C.mien_world_move(Native));
        public void PostThink() => Check(C.mien_world_post_think(Native));

        public double Time => C.mien_world_time(Native);
        public ulong Hash => C.mien_world_hash(Native);
        public ulong SimulationHash => C.mien_world_simulation_hash(Native);

        /// <summary>What happened in the last step.</summary>
        public EventList Events => new EventList(this);
        public int EventsLost => (int)C.mien_world_events_lost(Native);
        /// <summary>Why the last call on an actor that returned false was refused.</summary>
        public string LastRefusal { get; internal set; }

        public (double X, double Y, double Z) Origin {
            get {
                double x, y, z;
                Check(C.mien_world_origin(Native, &x, &y, &z));
                return (x, y, z);
            }
        }

        public void ShiftOrigin(Vec3 origin) => Check(C.mien_world_shift_origin(Native, &origin));
        public void SetWind(Vec3 wind) => Check(C.mien_world_set_wind(Native, &wind));
        public void MoveFloor(Box from, Box to) => Check(C.mien_world_move_floor(Native, &from, &to));
        public void Reroute() => Check(C.mien_world_reroute(Native, null, null));
        public void Reroute(Vec3 low, Vec3 high) => Check(C.mien_world_reroute(Native, &low, &high));

        public Actor CreateActor(Character character, string name = null, Place place = default, float scale = 1) {
            mien_actor_desc desc;
            C.mien_actor_desc_init(&desc, (nuint)sizeof(mien_actor_desc));
            desc.place = place;
            desc.scale = scale;
            uint id = 0;
            mien_error error = default;
            fixed (byte* text = Utf8.Of(name)) {
                desc.name = text;
                Result result = C.mien_actor_create(Native, Cast.Introduce(character), &desc, &id, &error);
                Cast.Update(id);
                Check(result, &error);
            }
            return new Actor(this, id);
        }

        public Actor? FindActor(string name) {
            fixed (byte* text = Utf8.Of(name)) return ActorOf(C.mien_actor_find(Native, text));
        }

        public Prop CreateProp(PropOptions options = null) {
            options ??= new PropOptions();
            mien_prop_desc desc = options.Describe();
            uint id = 0;
            mien_error error = default;
            fixed (byte* name = Utf8.Of(options.Name), interaction = Utf8.Of(options.Interaction)) {
                desc.name = name;
                desc.interaction = interaction;
                Check(C.mien_prop_create(Native, &desc, &id, &error), &error);
            }
            return new Prop(this, id);
        }

        public Prop? FindProp(string name) {
            fixed (byte* text = Utf8.Of(name)) return PropOf(C.mien_prop_find(Native, text));
        }

        /// <summary>Registers an action, which may specialise the one named `basedOn`.</summary>
        public void AddAction(string name, ActorAction action, string basedOn = null) =>
            ActionCallbacks.Add(this, name, Given(action, nameof(action)), basedOn);

        public int SnapshotSize => checked((int)C.mien_world_snapshot_size(Native));

        /// <summary>Makes no garbage. Returns how many bytes it wrote.</summary>
        public int Snapshot(Span<byte> bytes) {
            fixed (byte* data = bytes) Check(C.mien_world_snapshot(Native, data, (nuint)bytes.Length));
            return SnapshotSize;
        }

        public byte[] Snapshot() {
            var bytes = new byte[SnapshotSize];
            Snapshot(bytes);
            return bytes;
        }

        public void Restore(ReadOnlySpan<byte> snapshot) {
            mien_error error = default;
            fixed (byte* data = snapshot) {
                Result result = C.mien_world_restore(Native, data, (nuint)snapshot.Length, &error);
                if (result == Result.Ok) Cast.Restored();
                Check(result, &error);
            }
        }

        /// <summary>JSON, which every later release loads.</summary>
        public string Save() {
            byte* text = null;
            nuint size;
            mien_error error = default;
            Result result = C.mien_world_save(Native, &text, &size, &error);
            string save = Utf8.Read(text);
            if (text != null) C.mien_world_release_save(Existing, text);
            Check(result, &error);
            return save;
        }

        public void LoadSave(string save, LoadOptions options = null) {
            using var load = new Load(options);
            byte[] bytes = Encoding.UTF8.GetBytes(save);
            fixed (byte* text = bytes)
                CheckLoad(load, C.mien_world_load_save(Native, text, (nuint)bytes.Length, load.Desc, load.Error));
        }

        /// <summary>Swaps `fresh` in for `old` in every actor.</summary>
        public void Replace(Character old, Character fresh) {
            mien_error error = default;
            Result result = C.mien_world_replace(Native, Given(old, nameof(old)).Native, Cast.Introduce(fresh), &error);
            if (result == Result.Ok) Cast.Replaced(old, fresh);
            Check(result, &error);
        }

        internal void Check(Result result, mien_error* error = null) => Callbacks.Check(result, error);

        /// <summary>An exception from one of the world's callbacks comes before the error that it caused.</summary>
        internal void CheckLoad(Load load, Result result) {
            try {
                load.Check(result, load.Error);
            } finally {
                Check(Result.Ok);
            }
        }

        internal Actor? ActorOf(uint id) => id == C.MIEN_NO_ACTOR ? null : new Actor(this, id);
        internal Prop? PropOf(uint id) => id == C.MIEN_NO_PROP ? null : new Prop(this, id);

        /// <summary>The string of a name. Each is made once, so that polling makes no garbage.</summary>
        internal string Text(ulong name, byte* text) {
            lock (texts) { // Callbacks on several threads may read the world.
                if (texts.TryGetValue(name, out string found)) return found;
                return text == null ? null : *text == 0 ? "" : texts[name] = Utf8.Read(text);
            }
        }

        internal string Text(byte* text) => text == null ? null : Text(C.mien_name_of(text), text);

        /// <summary>Comes before a character is destroyed, as the last step's events point into it.</summary>
        internal void ReadEventTexts() {
            uint count;
            mien_event* events = C.mien_world_events(Existing, &count);
            for (uint i = 0; i < count; i++) Text(events[i].name, events[i].text);
        }

        /// <summary>Follows the destruction of the native world.</summary>
        internal void ReleaseAll() {
            Existing = null;
            Cast.ReleaseAll();
            ground?.Release();
            Callbacks.Actions.ForEach(action => action.Free());
            Callbacks.Dispose();
        }

        private protected override void Destroy() {
            C.mien_world_destroy(Existing);
            ReleaseAll();
        }
    }
}
