// Loaded content.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>A mind and a body: immutable, and shared by any number of actors, worlds and threads.</summary>
    public sealed unsafe class Character : Resource {
        Model model, modelWithClips;

        internal Character(mien_character* pointer, Resource lender = null) : base(pointer, lender) { }

        internal mien_character* Native => (mien_character*)Pointer;

        /// <summary>Loads a content file, or a bare glTF or VRM model.</summary>
        public static Character Load(string path, LoadOptions options = null) {
            using var load = new Load(options);
            mien_character* made = null;
            fixed (byte* file = Utf8.Of(path))
                return load.Keep(C.mien_character_load(file, load.Desc, &made, load.Error), new Character(made));
        }

        /// <summary>`path` names it in errors, and is what its own paths are relative to.</summary>
        public static Character Load(ReadOnlySpan<byte> bytes, string path = null, LoadOptions options = null) {
            using var load = new Load(options);
            mien_character* made = null;
            fixed (byte* data = bytes, file = Utf8.Of(path))
                return load.Keep(
                    C.mien_character_load_memory(data, (nuint)bytes.Length, file, load.Desc, &made, load.Error),
                    new Character(made));
        }

        /// <summary>A new character: this one with the clips of a glTF, GLB or VRMA file too. With no `bytes`, `path`
        /// is read. With a `name`, it takes one clip under that name.</summary>
        public Character WithClips(string path, ReadOnlySpan<byte> bytes = default, string name = null,
                                   LoadOptions options = null) {
            using var load = new Load(options);
            mien_character* made = null;
            fixed (byte* data = bytes, file = Utf8.Of(path), clip = Utf8.Of(name)) {
                Result result = C.mien_character_add_clips(Native, data, (nuint)bytes.Length, file, clip, load.Desc,
                                                           &made, load.Error);
                var extended = new Character(made);
                extended.Need(this);
                return load.Keep(result, extended);
            }
        }

        /// <summary>Null if it has none.</summary>
        public Model Model => Lend(C.mien_character_model(Native), ref model);
        /// <summary>Its model with all the character's clips, imported and edited ones too.</summary>
        public Model ModelWithClips => Lend(C.mien_character_model_with_clips(Native), ref modelWithClips);

        public string[] Names(CharacterList list) {
            var names = new string[C.mien_character_count(Native, list)];
            for (uint i = 0; i < names.Length; i++) names[i] = Utf8.Read(C.mien_character_name(Native, list, i));
            return names;
        }

        /// <summary>Seconds; -1 if there is no such clip.</summary>
        public double ClipLength(Name clip) => C.mien_character_clip_length(Native, clip);
        public string SoundFile(Name sound) => Utf8.Read(C.mien_character_sound_file(Native, sound));

        /// <summary>Whether any file that it was loaded from now differs. Reads them all.</summary>
        public bool HasChanged(LoadOptions options = null) {
            using var load = new Load(options);
            return load.Answer(C.mien_character_changed(Native, load.Desc));
        }

        Model Lend(mien_model* pointer, ref Model kept) => pointer == null ? null : kept ??= new Model(pointer, this);

        private protected override void Destroy() => C.mien_character_destroy((mien_character*)Unchecked);
    }
}
