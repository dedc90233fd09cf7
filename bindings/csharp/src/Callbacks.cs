// What every callback from C shares.
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;
using Mien.Native;

namespace Mien {
    /// <summary>The managed side of a native object's callbacks, which its `user` pointer leads to. C's frames can
    /// neither be unwound nor lose their objects, so an exception or a disposal inside a callback waits here until the
    /// call into C has returned.</summary>
    unsafe class Callbacks : IDisposable {
        [ThreadStatic] static Callbacks outermost;
        static readonly List<Delegate> entries = new List<Delegate>();

        GCHandle self;
        Exception fault;
        List<Resource> postponed;

        public Callbacks() => self = GCHandle.Alloc(this);

        public void* User => (void*)GCHandle.ToIntPtr(self);

        public void Dispose() => self.Free();

        /// <summary>The address by which C calls a static method.</summary>
        public static IntPtr Entry<T>(T method) where T : Delegate {
            lock (entries) entries.Add(method);
            return Marshal.GetFunctionPointerForDelegate(method);
        }

        public static T From<T>(void* user) => (T)GCHandle.FromIntPtr((IntPtr)user).Target;

        /// <summary>Marks this thread as inside a callback.</summary>
        public readonly ref struct Scope {
            readonly bool first;

            public Scope(Callbacks callbacks) {
                first = outermost == null;
                if (first) outermost = callbacks;
            }

            public void Dispose() {
                if (first) outermost = null;
            }
        }

        /// <summary>Keeps the first exception. Returns false, which is what a failed callback answers.</summary>
        public bool Fail(Exception exception) {
            Interlocked.CompareExchange(ref fault, exception, null);
            return false;
        }

        /// <summary>False if this thread is in no callback.</summary>
        public static bool Postpone(Resource resource) {
            Callbacks callbacks = outermost;
            if (callbacks == null) return false;
            lock (callbacks) (callbacks.postponed ??= new List<Resource>()).Add(resource);
            return true;
        }

        /// <summary>Follows each call into C that may have called back.</summary>
        public void Check(Result result, mien_error* error = null) {
            if ((fault != null || postponed != null) && outermost != this) {
                List<Resource> resources = Interlocked.Exchange(ref postponed, null);
                Exception thrown = Interlocked.Exchange(ref fault, null);
                resources?.ForEach(resource => resource.DestroyNow());
                if (thrown != null) ExceptionDispatchInfo.Capture(thrown).Throw();
            }
            MienException.Check(result, error);
        }
    }
}
