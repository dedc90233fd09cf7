// Lip sync.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>Timed visemes (mouth cues), for <see cref="Actor.Speak"/>.</summary>
    public sealed unsafe class Speech : Resource {
        Speech(mien_speech* pointer) : base(pointer) { }

        internal mien_speech* Native => (mien_speech*)Pointer;

        public static Speech Load(string path, LoadOptions options = null) {
            using var load = new Load(options);
            mien_speech* made = null;
            fixed (byte* file = Utf8.Of(path))
                return load.Keep(C.mien_speech_load(file, load.Desc, &made, load.Error), new Speech(made));
        }

        public static Speech Load(ReadOnlySpan<byte> bytes, string path = null, LoadOptions options = null) {
            using var load = new Load(options);
            mien_speech* made = null;
            fixed (byte* data = bytes, file = Utf8.Of(path))
                return load.Keep(
                    C.mien_speech_load_memory(data, (nuint)bytes.Length, file, load.Desc, &made, load.Error),
                    new Speech(made));
        }

        /// <summary>An empty one, for cues that come as the audio streams.</summary>
        public static Speech Create(LoadOptions options = null) {
            using var load = new Load(options);
            mien_speech* made = null;
            return load.Keep(C.mien_speech_create(load.Desc, &made, load.Error), new Speech(made));
        }

        public double Duration => C.mien_speech_duration(Native);

        /// <summary>Adds one viseme, phoneme or word. With no `end`, it lasts until the next.</summary>
        public void Add(Alphabet alphabet, string text, double start, double end = 0) {
            mien_error error = default;
            fixed (byte* from = Utf8.Of(text))
                MienException.Check(C.mien_speech_add(Native, alphabet, from, start, end, &error), &error);
        }

        /// <summary>Adds whole cues, in any form that Load reads.</summary>
        public void Append(ReadOnlySpan<byte> bytes, double offset = 0) {
            mien_error error = default;
            fixed (byte* data = bytes)
                MienException.Check(C.mien_speech_append(Native, data, (nuint)bytes.Length, offset, &error), &error);
        }

        public void Cut(double time) => MienException.Check(C.mien_speech_cut(Native, time));

        private protected override void Destroy() => C.mien_speech_destroy((mien_speech*)Unchecked);
    }
}
