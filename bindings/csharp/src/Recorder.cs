// Makes a director's takes.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>Records tracked parts in passes, as mien_recorder.</summary>
    public sealed unsafe class Recorder : Resource {
        readonly int partCount;

        public Recorder(string[] parts, NodeTransform[] rest = null, float? rate = null, float? maxSeconds = null)
            : base(null) {
            partCount = Given(parts, nameof(parts)).Length;
            MienException.Require(rest == null || rest.Length == partCount, "parts and rest differ in length");
            using var pins = new Pins();
            mien_recorder_desc desc;
            C.mien_recorder_desc_init(&desc, (nuint)sizeof(mien_recorder_desc));
            desc.allocator = Heap.Allocator;
            desc.parts = pins.Of(parts);
            desc.rest = pins.Of(rest);
            desc.part_count = (uint)partCount;
            desc.rate = rate ?? desc.rate;
            desc.max_seconds = maxSeconds ?? desc.max_seconds;
            mien_recorder* made = null;
            mien_error error = default;
            MienException.Check(C.mien_recorder_create(&desc, &made, &error), &error);
            Unchecked = made;
        }

        mien_recorder* Native => (mien_recorder*)Pointer;

        public double Duration => C.mien_recorder_duration(Native);

        /// <summary>Begins a pass. `parts` is a bit mask of those to record.</summary>
        public void Start(uint parts) => MienException.Check(C.mien_recorder_start(Native, parts));

        /// <summary>Reads the parts being recorded and writes those recorded earlier. False once the pass is over.
        /// </summary>
        public bool Step(double seconds, Span<NodeTransform> parts) {
            MienException.Require(parts.Length == partCount, "there is not a transform for each part");
            fixed (NodeTransform* each = parts) {
                Result result = C.mien_recorder_step(Native, seconds, each);
                if (result != Result.ErrorLimit) MienException.Check(result);
                return result == Result.Ok;
            }
        }

        /// <summary>The take as a binary glTF file, with one animation called `name`.</summary>
        public byte[] Save(string name) {
            void* bytes;
            nuint size;
            mien_error error = default;
            fixed (byte* text = Utf8.Of(name))
                MienException.Check(C.mien_recorder_save(Native, text, &bytes, &size, &error), &error);
            return new ReadOnlySpan<byte>(bytes, checked((int)size)).ToArray();
        }

        private protected override void Destroy() => C.mien_recorder_destroy((mien_recorder*)Unchecked);
    }
}
