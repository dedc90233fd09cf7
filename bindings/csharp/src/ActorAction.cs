// The host's own actions.
using System;
using System.Runtime.InteropServices;
using Mien.Native;

namespace Mien {
    /// <summary>The actor that a callback is for, and the state that it keeps for its action.</summary>
    public readonly ref struct ActionCall {
        internal ActionCall(Actor actor, Span<byte> state) {
            Actor = actor;
            Bytes = state;
        }

        public Actor Actor { get; }
        /// <summary>Zeroed before Start. Snapshots and the hash include them.</summary>
        public Span<byte> Bytes { get; }

        public ref T State<T>() where T : unmanaged {
            Span<T> fitted = MemoryMarshal.Cast<byte, T>(Bytes);
            MienException.Require(fitted.Length > 0, "an action's state is larger than MIEN_ACTION_STATE_BYTES");
            return ref fitted[0];
        }
    }

    /// <summary>Game logic that is in charge of actors, as mien_action_desc. One object serves them all. Think,
    /// PostThink and Command return true if they have dealt with the call, and false to pass it to the base.</summary>
    public abstract class ActorAction {
        public virtual void Start(ActionCall call) { }
        public virtual void Stop(ActionCall call) { }
        public virtual bool Think(ActionCall call, double seconds) => false;
        public virtual bool PostThink(ActionCall call) => false;
        public virtual bool Command(ActionCall call, Name command, float value) => false;
    }

    /// <summary>An action that keeps its state in saves. Any other starts afresh when one is loaded.</summary>
    public abstract class SavedAction : ActorAction {
        /// <summary>Up to 1,023 bytes as UTF-8.</summary>
        public abstract string Save(ActionCall call);
        /// <summary>Called in place of Start, with what Save gave. False refuses the save.</summary>
        public abstract bool Load(ActionCall call, string text);
    }

    sealed unsafe class ActionCallbacks {
        enum Hook { Start, Stop, Think, PostThink, Command, Save, Load }

        static readonly IntPtr start = Callbacks.Entry<mien_action_desc_start>(Start),
            stop = Callbacks.Entry<mien_action_desc_stop>(Stop), think = Callbacks.Entry<mien_action_desc_think>(Think),
            postThink = Callbacks.Entry<mien_action_desc_post_think>(PostThink),
            command = Callbacks.Entry<mien_action_desc_command>(Command),
            save = Callbacks.Entry<mien_action_desc_save>(Save), load = Callbacks.Entry<mien_action_desc_load>(Load);

        World world;
        ActorAction action;

        public static void Add(World world, string name, ActorAction action, string basedOn) {
            mien_world* native = world.Native;
            mien_action_desc desc;
            C.mien_action_desc_init(&desc, (nuint)sizeof(mien_action_desc));
            (desc.start, desc.stop, desc.think, desc.post_think) = (start, stop, think, postThink);
            desc.command = command;
            if (action is SavedAction) (desc.save, desc.load) = (save, load);
            mien_error error = default;
            fixed (byte* text = Utf8.Of(name), baseText = Utf8.Of(basedOn)) {
                var handle = GCHandle.Alloc(new ActionCallbacks { world = world, action = action });
                world.Callbacks.Actions.Add(handle);
                desc.name = text;
                desc.@base = baseText;
                desc.user = (void*)GCHandle.ToIntPtr(handle);
                world.Check(C.mien_world_add_action(native, &desc, &error), &error);
            }
        }

        static bool Run(mien_action_call* from, Hook hook, double number = 0, ulong name = 0, byte* text = null,
                        nuint capacity = 0) {
            var self = Callbacks.From<ActionCallbacks>(from->user);
            using var scope = new Callbacks.Scope(self.world.Callbacks);
            var state = new Span<byte>(from->state, C.MIEN_ACTION_STATE_BYTES);
            var call = new ActionCall(new Actor(self.world, from->actor), state);
            try {
                switch (hook) {
                    case Hook.Start: self.action.Start(call); return true;
                    case Hook.Stop: self.action.Stop(call); return true;
                    case Hook.Think: return self.action.Think(call, number);
                    case Hook.PostThink: return self.action.PostThink(call);
                    case Hook.Command: return self.action.Command(call, new Name(name), (float)number);
                    case Hook.Load: return ((SavedAction)self.action).Load(call, Utf8.Read(text));
                    default:
                        byte[] saved = Utf8.Of(((SavedAction)self.action).Save(call) ?? "");
                        MienException.Require((nuint)saved.Length <= capacity, "an action's saved text is too long");
                        saved.CopyTo(new Span<byte>(text, saved.Length));
                        return true;
                }
            } catch (Exception exception) {
                return self.world.Callbacks.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(mien_action_desc_start))]
        static void Start(mien_action_call* call) => Run(call, Hook.Start);

        [MonoPInvokeCallback(typeof(mien_action_desc_stop))]
        static void Stop(mien_action_call* call) => Run(call, Hook.Stop);

        [MonoPInvokeCallback(typeof(mien_action_desc_think))]
        static bool Think(mien_action_call* call, double seconds) => Run(call, Hook.Think, seconds);

        [MonoPInvokeCallback(typeof(mien_action_desc_post_think))]
        static bool PostThink(mien_action_call* call) => Run(call, Hook.PostThink);

        [MonoPInvokeCallback(typeof(mien_action_desc_command))]
        static bool Command(mien_action_call* call, ulong name, float value) => Run(call, Hook.Command, value, name);

        [MonoPInvokeCallback(typeof(mien_action_desc_save))]
        static void Save(mien_action_call* call, byte* text, nuint capacity) =>
            Run(call, Hook.Save, text: text, capacity: capacity);

        [MonoPInvokeCallback(typeof(mien_action_desc_load))]
        static bool Load(mien_action_call* call, byte* text) => Run(call, Hook.Load, text: text);
    }
}
