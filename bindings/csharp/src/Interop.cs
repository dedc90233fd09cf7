// What the generated layer is written in terms of, and text as C has it.
using System;
using System.Text;

namespace Mien.Native {
    /// <summary>C's bool in a struct: one byte, which needs no marshalling.</summary>
    public readonly struct Flag {
        readonly byte value;

        Flag(bool set) => value = set ? (byte)1 : (byte)0;
        public static implicit operator bool(Flag flag) => flag.value != 0;
        public static implicit operator Flag(bool set) => new Flag(set);
        public override string ToString() => (value != 0).ToString();
    }

    /// <summary>What the headers call a struct.</summary>
    [AttributeUsage(AttributeTargets.Struct)]
    public sealed class NativeNameAttribute : Attribute {
        public NativeNameAttribute(string name) => Name = name;
        public string Name { get; }
    }

    /// <summary>IL2CPP and Mono's ahead-of-time compiler make an entry point for each static method that has an
    /// attribute of this name, in any namespace.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;
        public Type Type { get; }
    }

    static unsafe class Utf8 {
        /// <summary>Zero-terminated. Null gives null, which `fixed` makes a null pointer.</summary>
        public static byte[] Of(string text) {
            if (text == null) return null;
            RequireNoZero(text);
            var bytes = new byte[Encoding.UTF8.GetByteCount(text) + 1];
            Encoding.UTF8.GetBytes(text, 0, text.Length, bytes, 0);
            return bytes;
        }

        public static void RequireNoZero(string text) =>
            MienException.Require(text.IndexOf('\0') < 0, "a name or a path has a zero character in it");

        public static string Read(byte* text) {
            if (text == null) return null;
            int length = 0;
            while (text[length] != 0) length++;
            return Encoding.UTF8.GetString(text, length);
        }
    }
}
