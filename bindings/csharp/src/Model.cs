// A glTF or VRM model.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>Immutable. Everything is in the file's own axes and numbered as in the file; -1 is "none".</summary>
    public sealed unsafe partial class Model : Resource {
        internal Model(mien_model* pointer, Resource lender = null) : base(pointer, lender) { }

        internal mien_model* Native => (mien_model*)Pointer;

        public static Model Load(string path, LoadOptions options = null) {
            using var load = new Load(options);
            mien_model* made = null;
            fixed (byte* file = Utf8.Of(path))
                return load.Keep(C.mien_model_load(file, load.Desc, &made, load.Error), new Model(made));
        }

        public static Model Load(ReadOnlySpan<byte> bytes, string path = null, LoadOptions options = null) {
            using var load = new Load(options);
            mien_model* made = null;
            fixed (byte* data = bytes, file = Utf8.Of(path))
                return load.Keep(
                    C.mien_model_load_memory(data, (nuint)bytes.Length, file, load.Desc, &made, load.Error),
                    new Model(made));
        }

        public int NodeCount => Count(ModelList.Nodes);
        public int Count(ModelList list) => (int)C.mien_model_count(Native, list);

        public string[] Names(ModelList list) {
            var names = new string[Count(list)];
            for (uint i = 0; i < names.Length; i++) names[i] = Utf8.Read(C.mien_model_name(Native, list, i));
            return names;
        }

        /// <summary>By name, path, "#index" or humanoid name; -1 if there is none.</summary>
        public int FindNode(string name) {
            fixed (byte* text = Utf8.Of(name)) return C.mien_model_find_node(Native, text);
        }

        public (double Start, double End) ClipTimes(int clip) {
            double start, end;
            MienException.Check(C.mien_model_clip_times(Native, (uint)clip, &start, &end));
            return (start, end);
        }

        public (Vec3 Low, Vec3 High) Bounds {
            get {
                Vec3 low, high;
                MienException.Check(C.mien_model_bounds(Native, &low, &high));
                return (low, high);
            }
        }

        public ModelNode Node(int index) => new ModelNode(Found(C.mien_model_node(Native, (uint)index)));
        public ModelSkin Skin(int index) => new ModelSkin(this, Found(C.mien_model_skin(Native, (uint)index)));
        public ModelMesh Mesh(int index) => new ModelMesh(this, Found(C.mien_model_mesh(Native, (uint)index)));
        public ModelMaterial Material(int index) =>
            new ModelMaterial(Found(C.mien_model_material(Native, (uint)index)));
        public ModelImage Image(int index) => new ModelImage(this, Found(C.mien_model_image(Native, (uint)index)));

        /// <summary>One of its own arrays, if it is still there.</summary>
        internal ReadOnlySpan<T> View<T>(void* items, long count) where T : unmanaged =>
            Pointer == null || items == null ? default : new ReadOnlySpan<T>(items, checked((int)count));

        static T Found<T>(T* item) where T : unmanaged =>
            item != null ? *item : throw new ArgumentOutOfRangeException("index");

        private protected override void Destroy() => C.mien_model_destroy((mien_model*)Unchecked);
    }
}
