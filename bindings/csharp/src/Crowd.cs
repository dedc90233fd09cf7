// Many actors at once.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>As mien_detail_desc. Keep one, and set its camera at each frame.</summary>
    public sealed partial class DetailOptions { }

    public sealed unsafe partial class World {
        public void PickDetails(DetailOptions options) {
            mien_detail_desc desc;
            C.mien_detail_desc_init(&desc, (nuint)sizeof(mien_detail_desc));
            options?.CopyPlainMembers(&desc);
            Check(C.mien_world_pick_details(Native, &desc));
        }

        /// <summary>How many matrices <see cref="Skin"/> writes.</summary>
        public int SkinMatrixCount {
            get {
                uint count = 0;
                Result result = C.mien_world_skin(Native, null, 0, &count);
                Check(count > 0 ? Result.Ok : result);
                return (int)count;
            }
        }

        /// <summary>Writes every skin of every actor, and returns how many matrices that is.</summary>
        public int Skin(Span<Matrix3x4> matrices) {
            uint count;
            fixed (Matrix3x4* to = matrices) Check(C.mien_world_skin(Native, to, (uint)matrices.Length, &count));
            return (int)count;
        }

        /// <summary>A new array of the seconds that each part took in the last step. Empty without a clock.</summary>
        public (string Part, double Think, double Move, double PostThink)[] GetTimings() {
            uint count = 0;
            mien_timing* timing = C.mien_world_timings(Native, &count);
            var timings = new (string, double, double, double)[timing == null ? 0 : count];
            for (int i = 0; i < timings.Length; i++, timing++)
                timings[i] = (Text(timing->text), timing->think, timing->move, timing->post_think);
            return timings;
        }
    }

    public readonly unsafe partial struct Actor {
        public void SetBrainInterval(float seconds) => Check(C.mien_actor_set_brain_interval(Native, Id, seconds));

        /// <summary>Where the last <see cref="World.Skin"/> put the first matrix of one of its skins.</summary>
        public int SkinOffset(int skin) {
            uint offset;
            Check(C.mien_actor_skin_offset(Native, Id, (uint)skin, &offset));
            return (int)offset;
        }
    }
}
