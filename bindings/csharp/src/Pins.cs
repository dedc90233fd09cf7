// Arrays that C reads through a desc.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Mien.Native;

namespace Mien {
    /// <summary>Pins any number of arrays until it is disposed. Null gives a null pointer.</summary>
    sealed unsafe class Pins : IDisposable {
        readonly List<GCHandle> handles = new List<GCHandle>();

        public T* Of<T>(T[] items) where T : unmanaged {
            if (items == null) return null;
            var handle = GCHandle.Alloc(items, GCHandleType.Pinned);
            handles.Add(handle);
            return (T*)handle.AddrOfPinnedObject();
        }

        public byte** Of(string[] texts) =>
            texts == null ? null : (byte**)Of(Array.ConvertAll(texts, text => (IntPtr)Of(Utf8.Of(text))));

        public void Dispose() => handles.ForEach(handle => handle.Free());
    }
}
