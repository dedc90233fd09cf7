// Names, and what the generated value types lack.
using System;
using System.Text;
using Mien.Native;

namespace Mien {
    /// <summary>The handle of a name. A string converts to one with no garbage; keep it to save the hashing.</summary>
    public readonly unsafe struct Name : IEquatable<Name> {
        const int LongestOnStack = 256;

        public Name(ulong handle) => Handle = handle;

        public Name(string text) {
            Handle = C.MIEN_NO_NAME;
            if (string.IsNullOrEmpty(text)) return;
            Utf8.RequireNoZero(text);
            int room = 3 * text.Length + 1;
            Span<byte> bytes = text.Length <= LongestOnStack ? stackalloc byte[room] : new byte[room];
            fixed (char* from = text)
            fixed (byte* to = bytes) {
                to[Encoding.UTF8.GetBytes(from, text.Length, to, room)] = 0;
                Handle = C.mien_name_of(to);
            }
        }

        public ulong Handle { get; }
        public bool IsNone => Handle == C.MIEN_NO_NAME;

        public static implicit operator Name(string text) => new Name(text);
        public static implicit operator ulong(Name name) => name.Handle;
        public static bool operator ==(Name a, Name b) => a.Handle == b.Handle;
        public static bool operator !=(Name a, Name b) => a.Handle != b.Handle;
        public bool Equals(Name other) => Handle == other.Handle;
        public override bool Equals(object other) => other is Name name && Equals(name);
        public override int GetHashCode() => Handle.GetHashCode();
        public override string ToString() => Handle.ToString("x16");
    }

    public partial struct Vec3 {
        public static Vec3 One => new Vec3(1, 1, 1);
    }

    public partial struct Quat {
        public static Quat Identity => new Quat(0, 0, 0, 1);
    }

    public partial struct NodeTransform {
        public static NodeTransform Identity => new NodeTransform(default, Quat.Identity, Vec3.One);
    }

    public partial struct Matrix3x4 {
        public readonly Vec3 Translation => new Vec3(M03, M13, M23);
    }

    public partial struct PoseSource {
        /// <summary>In place of a clip's index.</summary>
        public const int RestPose = C.MIEN_REST_POSE;
    }

    public static unsafe class Library {
        /// <summary>Of the native library that is running.</summary>
        public static string Version => Utf8.Read(C.mien_version());

        /// <summary>The names of ARKit's blend shapes, in the order that <see cref="Actor.TrackFace"/> takes.</summary>
        public static string[] TrackedShapes() {
            var names = new string[C.MIEN_TRACKED_SHAPES];
            for (uint i = 0; i < names.Length; i++) names[i] = Utf8.Read(C.mien_tracked_shape_name(i));
            return names;
        }

        public static string Describe(this Result result) => Utf8.Read(C.mien_result_text(result));
        public static string Describe(this Failure failure) => Utf8.Read(C.mien_failure_text(failure));
    }
}
