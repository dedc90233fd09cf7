// Level curves and stat sheets.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>A number as a function of a level. Immutable.</summary>
    public sealed unsafe class LevelCurve : Resource {
        internal LevelCurve(mien_curve* pointer, Resource lender = null) : base(pointer, lender) { }

        public static LevelCurve Parse(string json, LoadOptions options = null) {
            using var load = new Load(options);
            mien_curve* made = null;
            fixed (byte* text = Utf8.Of(json))
                return load.Keep(C.mien_curve_parse(text, load.Desc, &made, load.Error), new LevelCurve(made));
        }

        public double At(double x) => C.mien_curve_at((mien_curve*)Pointer, x);

        public double Inverse(double y) {
            double x;
            MienException.Check(C.mien_curve_inverse((mien_curve*)Pointer, y, &x));
            return x;
        }

        private protected override void Destroy() => C.mien_curve_destroy((mien_curve*)Unchecked);
    }

    /// <summary>A stat sheet. Immutable.</summary>
    public sealed unsafe class Stats : Resource {
        Stats(mien_stats* pointer) : base(pointer) { }

        mien_stats* Native => (mien_stats*)Pointer;

        public static Stats Load(string path, LoadOptions options = null) {
            using var load = new Load(options);
            mien_stats* made = null;
            fixed (byte* file = Utf8.Of(path))
                return load.Keep(C.mien_stats_load(file, load.Desc, &made, load.Error), new Stats(made));
        }

        public static Stats Load(ReadOnlySpan<byte> bytes, string path = null, LoadOptions options = null) {
            using var load = new Load(options);
            mien_stats* made = null;
            fixed (byte* data = bytes, file = Utf8.Of(path))
                return load.Keep(
                    C.mien_stats_load_memory(data, (nuint)bytes.Length, file, load.Desc, &made, load.Error),
                    new Stats(made));
        }

        /// <summary>Null if there is none.</summary>
        public LevelCurve Curve(Name stat) {
            mien_curve* curve = C.mien_stats_curve(Native, stat);
            return curve == null ? null : new LevelCurve(curve, this);
        }

        public double Value(Name stat, double level, ReadOnlySpan<Name> parts = default) {
            double value;
            fixed (Name* names = parts)
                MienException.Check(C.mien_stats_value(Native, stat, level, names, (uint)parts.Length, &value));
            return value;
        }

        /// <summary>Picks from a level table. `Text` is null unless the value is a string.</summary>
        public (string Json, string Text) Pick(Name table, double level, double roll = 0) {
            byte* json, text;
            MienException.Check(C.mien_stats_pick(Native, table, level, roll, &json, &text));
            return (Utf8.Read(json), Utf8.Read(text));
        }

        private protected override void Destroy() => C.mien_stats_destroy((mien_stats*)Unchecked);
    }
}
