// The life of a native object.
using System;
using System.Threading;
using Mien.Native;

namespace Mien {
    /// <summary>A native object. It is destroyed once it has been disposed and nothing that needs it is left, so any
    /// order of disposal is safe. One that is lent by another, as a character's model is, lasts as long as that one,
    /// and disposing it does nothing.</summary>
    /// <remarks>There is no finalizer: a world belongs to one thread at a time, and the collector's is not it.
    /// </remarks>
    public abstract unsafe class Resource : IDisposable {
        void* pointer;
        int holds = 1, disposed;
        int edition; // A loan is good while it has its owner's edition.
        Resource needed;

        private protected Resource(void* pointer, Resource lender = null) {
            this.pointer = pointer;
            Owner = lender?.Owner ?? this;
            edition = Owner.edition;
        }

        public bool IsDisposed => Owner == this ? disposed != 0 : !Owner.Exists || edition != Owner.edition;
        /// <summary>The pointer, for calls to <see cref="C"/>.</summary>
        public IntPtr Handle => (IntPtr)Pointer;

        internal Resource Owner { get; }
        internal bool Exists { get; private set; } = true;
        internal bool IsNeeded => holds > 1;
        internal void* Pointer => IsDisposed ? throw new ObjectDisposedException(GetType().Name) : pointer;
        private protected void* Unchecked { get => pointer; set => pointer = value; }

        public void Dispose() {
            if (Owner == this && Interlocked.Exchange(ref disposed, 1) == 0) Release();
        }

        internal Resource Hold() {
            Interlocked.Increment(ref Owner.holds);
            return Owner;
        }

        internal void Release() {
            if (Interlocked.Decrement(ref holds) == 0 && !Callbacks.Postpone(this)) DestroyNow();
        }

        /// <summary>A destruction that was postponed is called off if an actor has taken hold meanwhile.</summary>
        internal void DestroyNow() {
            if (holds > 0 || !Exists) return;
            Exists = false;
            Destroy();
            needed?.Release();
        }

        /// <summary>Keeps another for as long as this exists.</summary>
        private protected void Need(Resource other) => needed = other?.Hold();

        /// <summary>Ends every loan but one.</summary>
        private protected void EndLoans(Resource kept) => kept.edition = ++edition;

        private protected abstract void Destroy();

        internal static T Given<T>(T resource, string name) where T : class =>
            resource ?? throw new ArgumentNullException(name);
    }
}
