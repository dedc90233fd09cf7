// A ready-made collision world.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>As mien_ground_desc. Whatever is left null keeps its default.</summary>
    public sealed partial class GroundOptions {
        /// <summary>`Rows` (along Z) of `Columns` (along X).</summary>
        public float[] Heights { get; set; }
        public Box[] Boxes { get; set; }
    }

    /// <summary>A floor and boxes, for <see cref="WorldOptions.Collision"/>. Immutable.</summary>
    public sealed unsafe class Ground : Resource, ICollision {
        public Ground(GroundOptions options = null) : base(null) {
            options ??= new GroundOptions();
            mien_ground_desc desc;
            C.mien_ground_desc_init(&desc, (nuint)sizeof(mien_ground_desc));
            desc.allocator = Heap.Allocator;
            options.CopyPlainMembers(&desc);
            MienException.Require(options.Heights == null || options.Heights.Length == (long)desc.columns * desc.rows,
                                  "the number of heights is not Columns x Rows");
            mien_ground* made = null;
            mien_error error = default;
            fixed (float* heights = options.Heights)
            fixed (Box* boxes = options.Boxes) {
                desc.heights = heights;
                desc.boxes = boxes;
                desc.box_count = (uint)(options.Boxes?.Length ?? 0);
                MienException.Check(C.mien_ground_create(&desc, &made, &error), &error);
            }
            Unchecked = made;
        }

        internal mien_collision Collision {
            get {
                mien_collision collision;
                MienException.Check(C.mien_ground_collision((mien_ground*)Pointer, &collision));
                return collision;
            }
        }

        public bool Ray(Actor asker, Vec3 from, Vec3 to, out Hit hit) {
            mien_collision collision = Collision;
            var ray = (delegate* unmanaged[Cdecl]<void*, Vec3*, Vec3*, Hit*, byte>)collision.ray;
            hit = default;
            fixed (Hit* found = &hit) return ray(collision.user, &from, &to, found) != 0;
        }

        public bool Sweep(Actor asker, Vec3 from, Vec3 to, float radius, out Hit hit) {
            mien_collision collision = Collision;
            var sweep = (delegate* unmanaged[Cdecl]<void*, Vec3*, Vec3*, float, Hit*, byte>)collision.sweep;
            hit = default;
            fixed (Hit* found = &hit) return sweep(collision.user, &from, &to, radius, found) != 0;
        }

        private protected override void Destroy() => C.mien_ground_destroy((mien_ground*)Unchecked);
    }
}
