// The grappling rope.
using System;
using System.Text;
using Mien.Native;

namespace Mien {
    /// <summary>A rope on a grid of tiles that change, as rope.h describes it.</summary>
    public sealed unsafe class Rope : Resource {
        sealed class Tiles : Callbacks {
            public Func<int, int, bool> IsSolid;
        }

        static readonly IntPtr entry = Callbacks.Entry<mien_rope_desc_is_solid>(IsSolid);

        readonly Tiles tiles;

        public Rope(Func<int, int, bool> isSolid, RopeOptions options = null) : base(null) {
            Given(isSolid, nameof(isSolid));
            tiles = new Tiles { IsSolid = isSolid };
            mien_rope_desc desc;
            C.mien_rope_desc_init(&desc, (nuint)sizeof(mien_rope_desc));
            desc.allocator = Heap.Allocator;
            desc.is_solid = entry;
            desc.user = tiles.User;
            options?.CopyPlainMembers(&desc);
            mien_rope* made = null;
            mien_error error = default;
            Result result = C.mien_rope_create(&desc, &made, &error);
            Unchecked = made;
            if (result != Result.Ok) Dispose();
            MienException.Check(result, &error);
        }

        mien_rope* Native => (mien_rope*)Pointer;

        public void MoveEnd(double x, double y) => tiles.Check(C.mien_rope_move_end(Native, x, y));
        public void MoveHook(double x, double y) => tiles.Check(C.mien_rope_move_hook(Native, x, y));
        public void Attach(double x, double y) => tiles.Check(C.mien_rope_attach(Native, x, y));
        public void Fire(double x, double y) => tiles.Check(C.mien_rope_fire(Native, x, y));
        public void Detach() => tiles.Check(C.mien_rope_release(Native));
        public void SetRestLength(double length) => tiles.Check(C.mien_rope_set_rest_length(Native, length));
        public void Reel(double speed) => tiles.Check(C.mien_rope_reel(Native, speed));
        public void SetVelocity(double x, double y) => tiles.Check(C.mien_rope_set_velocity(Native, x, y));
        public void Push(double x, double y) => tiles.Check(C.mien_rope_push(Native, x, y));
        public void TileChanged(int x, int y) => tiles.Check(C.mien_rope_tile_changed(Native, x, y));
        public void Step(double seconds) => tiles.Check(C.mien_rope_step(Native, seconds));
        public RopeEvent TakeEvents() => (RopeEvent)C.mien_rope_take_events(Native);

        public RopeStatus Status {
            get {
                RopeStatus status;
                tiles.Check(C.mien_rope_get_status(Native, &status, (nuint)sizeof(RopeStatus)));
                return status;
            }
        }

        /// <summary>Bends are numbered from the hook.</summary>
        public RopeBend Bend(int index) {
            RopeBend bend;
            tiles.Check(C.mien_rope_get_bend(Native, (uint)index, &bend));
            return bend;
        }

        public int SnapshotSize => checked((int)C.mien_rope_snapshot_size(Native));

        /// <summary>Returns how many bytes it wrote.</summary>
        public int Snapshot(Span<byte> bytes) {
            fixed (byte* data = bytes) tiles.Check(C.mien_rope_snapshot(Native, data, (nuint)bytes.Length));
            return SnapshotSize;
        }

        public void Restore(ReadOnlySpan<byte> snapshot) {
            mien_error error = default;
            fixed (byte* data = snapshot)
                tiles.Check(C.mien_rope_restore(Native, data, (nuint)snapshot.Length, &error), &error);
        }

        public string Save() {
            byte* text;
            nuint size;
            mien_error error = default;
            tiles.Check(C.mien_rope_save(Native, &text, &size, &error), &error);
            string save = Utf8.Read(text);
            C.mien_rope_release_save(Native, text);
            return save;
        }

        public void LoadSave(string save) {
            byte[] bytes = Encoding.UTF8.GetBytes(save);
            mien_error error = default;
            fixed (byte* text = bytes)
                tiles.Check(C.mien_rope_load_save(Native, text, (nuint)bytes.Length, &error), &error);
        }

        [MonoPInvokeCallback(typeof(mien_rope_desc_is_solid))]
        static bool IsSolid(void* user, int x, int y) {
            var tiles = Callbacks.From<Tiles>(user);
            using var scope = new Callbacks.Scope(tiles);
            try {
                return tiles.IsSolid(x, y);
            } catch (Exception exception) {
                return tiles.Fail(exception);
            }
        }

        private protected override void Destroy() {
            C.mien_rope_destroy((mien_rope*)Unchecked);
            tiles.Dispose();
        }
    }
}
