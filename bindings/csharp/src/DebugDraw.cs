// The host's drawing callbacks.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>Only `Line` is needed: a shape whose callback is null is drawn in lines. A colour is
    /// 0xRRGGBB.</summary>
    public sealed unsafe class DebugDraw {
        static readonly IntPtr line = Callbacks.Entry<mien_debug_draw_line>(DrawLine),
            capsule = Callbacks.Entry<mien_debug_draw_capsule>(DrawCapsule),
            box = Callbacks.Entry<mien_debug_draw_box>(DrawBox);

        public Action<Vec3, Vec3, uint> Line { get; set; }
        /// <summary>The centres of its two caps, its radius and its colour.</summary>
        public Action<Vec3, Vec3, float, uint> Capsule { get; set; }
        public Action<Box, uint> Box { get; set; }
        /// <summary>Default: all.</summary>
        public DrawFlags? Show { get; set; }

        internal mien_debug_draw Describe(WorldCallbacks callbacks) {
            mien_debug_draw desc;
            C.mien_debug_draw_init(&desc, (nuint)sizeof(mien_debug_draw));
            desc.user = callbacks.User;
            if (Line != null) desc.line = line;
            if (Capsule != null) desc.capsule = capsule;
            if (Box != null) desc.box = box;
            if (Show.HasValue) desc.show = (uint)Show.Value;
            return desc;
        }

        [MonoPInvokeCallback(typeof(mien_debug_draw_line))]
        static void DrawLine(void* user, Vec3* from, Vec3* to, uint color) {
            var callbacks = Callbacks.From<WorldCallbacks>(user);
            using var scope = new Callbacks.Scope(callbacks);
            try {
                callbacks.Draw.Line(*from, *to, color);
            } catch (Exception exception) {
                callbacks.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(mien_debug_draw_capsule))]
        static void DrawCapsule(void* user, Vec3* from, Vec3* to, float radius, uint color) {
            var callbacks = Callbacks.From<WorldCallbacks>(user);
            using var scope = new Callbacks.Scope(callbacks);
            try {
                callbacks.Draw.Capsule(*from, *to, radius, color);
            } catch (Exception exception) {
                callbacks.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(mien_debug_draw_box))]
        static void DrawBox(void* user, Box* shape, uint color) {
            var callbacks = Callbacks.From<WorldCallbacks>(user);
            using var scope = new Callbacks.Scope(callbacks);
            try {
                callbacks.Draw.Box(*shape, color);
            } catch (Exception exception) {
                callbacks.Fail(exception);
            }
        }
    }
}
