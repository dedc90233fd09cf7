// How anything is loaded.
using System;
using System.Runtime.InteropServices;
using Mien.Native;

namespace Mien {
    /// <summary>Decodes one EXT_meshopt_compression buffer view. False if it is damaged.</summary>
    public delegate bool MeshoptDecoder(Span<byte> decoded, int stride, ReadOnlySpan<byte> bytes, MeshoptMode mode,
                                        MeshoptFilter filter);

    /// <summary>Decodes one KHR_draco_mesh_compression primitive. False if it is damaged or has other counts.</summary>
    public delegate bool DracoDecoder(ReadOnlySpan<byte> bytes, DracoPrimitive decoded);

    /// <summary>Where a Draco decoder writes.</summary>
    public readonly unsafe ref struct DracoPrimitive {
        readonly ReadOnlySpan<mien_draco_attribute> attributes;

        internal DracoPrimitive(Span<uint> indices, ReadOnlySpan<mien_draco_attribute> attributes, int vertexCount) {
            this.attributes = attributes;
            Indices = indices;
            VertexCount = vertexCount;
        }

        public Span<uint> Indices { get; }
        public int VertexCount { get; }
        public int AttributeCount => attributes.Length;
        /// <summary>Draco's unique id.</summary>
        public uint Id(int attribute) => attributes[attribute].id;
        public Span<float> Values(int attribute) =>
            new Span<float>(attributes[attribute].values, (int)attributes[attribute].width * VertexCount);
    }

    /// <summary>As mien_load_desc. Whatever is left null keeps its default.</summary>
    public sealed partial class LoadOptions {
        /// <summary>Receives warnings. Default: standard error.</summary>
        public Action<MienException> Warn { get; set; }
        /// <summary>Gives a whole file, or null if there is none. Default: the file system.</summary>
        public Func<string, byte[]> ReadFile { get; set; }
        public MeshoptDecoder Meshopt { get; set; }
        public DracoDecoder Draco { get; set; }
    }

    /// <summary>The desc, the error and the callbacks of one call that loads.</summary>
    sealed unsafe class Load : Callbacks, IDisposable {
        static readonly IntPtr warn = Entry<mien_log_warn>(Warn), read = Entry<mien_files_read>(Read),
            release = Entry<mien_files_release>(Release), meshopt = Entry<mien_meshopt_decode>(DecodeMeshopt),
            draco = Entry<mien_draco_decode>(DecodeDraco);

        readonly LoadOptions options;

        public Load(LoadOptions options) {
            this.options = options;
            Desc = (mien_load_desc*)Marshal.AllocHGlobal(sizeof(mien_load_desc) + sizeof(mien_error));
            *Error = default;
            C.mien_load_desc_init(Desc, (nuint)sizeof(mien_load_desc));
            Desc->allocator = Heap.Allocator;
            if (options == null) return;
            options.CopyPlainMembers(Desc);
            if (options.Warn != null) Desc->log = new mien_log { warn = warn, user = User };
            if (options.ReadFile != null) Desc->files = new mien_files { read = read, release = release, user = User };
            if (options.Meshopt != null) Desc->meshopt = new mien_meshopt { decode = meshopt, user = User };
            if (options.Draco != null) Desc->draco = new mien_draco { decode = draco, user = User };
        }

        public mien_load_desc* Desc { get; }
        public mien_error* Error => (mien_error*)(Desc + 1);

        public new void Dispose() {
            Marshal.FreeHGlobal((IntPtr)Desc);
            base.Dispose();
        }

        /// <summary>Gives what was made; or disposes it, if the load or one of its callbacks failed.</summary>
        public T Keep<T>(Result result, T made) where T : Resource {
            try {
                Check(result, Error);
                return made;
            } catch {
                made.Dispose();
                throw;
            }
        }

        public bool Answer(bool answer) {
            Check(Result.Ok);
            return answer;
        }

        [MonoPInvokeCallback(typeof(mien_log_warn))]
        static void Warn(void* user, mien_error* warning) {
            var load = From<Load>(user);
            using var scope = new Scope(load);
            try {
                load.options.Warn(MienException.From(warning));
            } catch (Exception exception) {
                load.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(mien_files_read))]
        static bool Read(void* user, byte* path, void** bytes, nuint* size) {
            var load = From<Load>(user);
            using var scope = new Scope(load);
            try {
                byte[] file = load.options.ReadFile(Utf8.Read(path));
                if (file == null) return false;
                *bytes = (void*)Marshal.AllocHGlobal(file.Length + 1);
                *size = (nuint)file.Length;
                file.CopyTo(new Span<byte>(*bytes, file.Length));
                return true;
            } catch (Exception exception) {
                return load.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(mien_files_release))]
        static void Release(void* user, void* bytes, nuint size) => Marshal.FreeHGlobal((IntPtr)bytes);

        [MonoPInvokeCallback(typeof(mien_meshopt_decode))]
        static bool DecodeMeshopt(void* user, void* decoded, nuint count, nuint stride, void* bytes, nuint size,
                                  MeshoptMode mode, MeshoptFilter filter) {
            var load = From<Load>(user);
            using var scope = new Scope(load);
            try {
                return load.options.Meshopt(new Span<byte>(decoded, checked((int)(count * stride))), (int)stride,
                                            new ReadOnlySpan<byte>(bytes, checked((int)size)), mode, filter);
            } catch (Exception exception) {
                return load.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(mien_draco_decode))]
        static bool DecodeDraco(void* user, void* bytes, nuint size, uint* indices, uint indexCount,
                                mien_draco_attribute* attributes, uint attributeCount, uint vertexCount) {
            var load = From<Load>(user);
            using var scope = new Scope(load);
            try {
                var wanted = new ReadOnlySpan<mien_draco_attribute>(attributes, (int)attributeCount);
                var decoded = new DracoPrimitive(new Span<uint>(indices, (int)indexCount), wanted, (int)vertexCount);
                return load.options.Draco(new ReadOnlySpan<byte>(bytes, checked((int)size)), decoded);
            } catch (Exception exception) {
                return load.Fail(exception);
            }
        }
    }
}
