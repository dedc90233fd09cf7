// The library's memory.
using System;
using System.Runtime.InteropServices;
using Mien.Native;

namespace Mien {
    /// <summary>Gives the library pinned managed arrays. A span into one keeps it alive after the library has let it
    /// go, so a span that outlives its actor or its model reads stale numbers rather than freed memory.</summary>
    static unsafe class Heap {
        const int Alignment = 16; // As malloc's. The block's GCHandle is kept just before the aligned address.

        public static readonly mien_allocator Allocator = new mien_allocator {
            allocate = Callbacks.Entry<mien_allocator_allocate>(Allocate),
            release = Callbacks.Entry<mien_allocator_release>(Release),
        };

        [MonoPInvokeCallback(typeof(mien_allocator_allocate))]
        static void* Allocate(void* user, nuint size) {
            if (size > int.MaxValue - 2 * Alignment) return null;
            try {
                var pin = GCHandle.Alloc(new byte[(int)size + 2 * Alignment], GCHandleType.Pinned);
                byte* start = (byte*)pin.AddrOfPinnedObject();
                var memory = (IntPtr*)(start + 2 * Alignment - (nuint)start % Alignment);
                memory[-1] = GCHandle.ToIntPtr(pin);
                return memory;
            } catch (OutOfMemoryException) {
                return null;
            }
        }

        [MonoPInvokeCallback(typeof(mien_allocator_release))]
        static void Release(void* user, void* memory, nuint size) {
            if (memory != null) GCHandle.FromIntPtr(((IntPtr*)memory)[-1]).Free();
        }
    }
}
