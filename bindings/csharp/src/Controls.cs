// Keys, buttons and axes, turned into commands.
using System;
using System.Collections.Generic;
using Mien.Native;

namespace Mien {
    /// <summary>As mien_input_event.</summary>
    public readonly struct ControlEvent {
        readonly mien_input_event native;

        internal ControlEvent(mien_input_event native, string text) => (this.native, Text) = (native, text);

        public Name Name => native.name;
        public string Text { get; }
        public InputKind Kind => native.kind;
        public float Value => native.value;
        public float X => native.x;
        public float Y => native.y;
        public int CodePoint => (int)native.character;
    }

    /// <summary>A mien_input: the "input" section of a content file, and what is held.</summary>
    public sealed unsafe class Controls : Resource {
        readonly Dictionary<ulong, string> texts = new Dictionary<ulong, string>();

        Controls(mien_input* pointer) : base(pointer) { }

        mien_input* Native => (mien_input*)Pointer;

        public static Controls Load(string path, LoadOptions options = null) {
            using var load = new Load(options);
            mien_input* made = null;
            fixed (byte* file = Utf8.Of(path))
                return load.Keep(C.mien_input_load(file, load.Desc, &made, load.Error), new Controls(made));
        }

        public static Controls Load(ReadOnlySpan<byte> bytes, string path = null, LoadOptions options = null) {
            using var load = new Load(options);
            mien_input* made = null;
            fixed (byte* data = bytes, file = Utf8.Of(path))
                return load.Keep(
                    C.mien_input_load_memory(data, (nuint)bytes.Length, file, load.Desc, &made, load.Error),
                    new Controls(made));
        }

        /// <summary>The control for a key's USB usage number.</summary>
        public static Name Key(int usage) => new Name(C.mien_input_key((uint)usage));

        public InputProcessor Processor {
            get => C.mien_input_current(Native);
            set => MienException.Check(C.mien_input_switch(Native, value));
        }

        public int EventsLost => (int)C.mien_input_events_lost(Native);

        public void Feed(Name control, float value) => MienException.Check(C.mien_input_feed(Native, control, value));
        public void FeedPointer(float x, float y) => MienException.Check(C.mien_input_feed_pointer(Native, x, y));
        public void FeedText(int codePoint) => MienException.Check(C.mien_input_feed_text(Native, (uint)codePoint));
        public void ReleaseAll() => MienException.Check(C.mien_input_release_all(Native));
        public float Value(Name command) => C.mien_input_value(Native, command);

        public bool Poll(out ControlEvent taken) {
            mien_input_event native = default;
            bool any = C.mien_input_poll(Native, &native);
            taken = any ? Read(native) : default;
            return any;
        }

        /// <summary>As Poll, and also sends each command to the active actor.</summary>
        public bool Route(World world, Actor? active, out ControlEvent taken) {
            MienException.Require(active == null || active.Value.World == world, "the actor is of another world");
            mien_input_event native = default;
            bool any = C.mien_input_route(Native, Given(world, nameof(world)).Native, active?.Id ?? 0, &native);
            taken = any ? Read(native) : default;
            world.Check(Result.Ok);
            return any;
        }

        ControlEvent Read(mien_input_event native) {
            if (!texts.TryGetValue(native.name, out string text)) texts[native.name] = text = Utf8.Read(native.text);
            return new ControlEvent(native, text);
        }

        private protected override void Destroy() => C.mien_input_destroy((mien_input*)Unchecked);
    }
}
