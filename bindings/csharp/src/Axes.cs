// Between Mien's right-handed space and an engine's left-handed one.
namespace Mien {
    /// <summary>How the host's importer turned glTF's axes into its own.</summary>
    public enum Axes {
        /// <summary>It kept them, as Godot does.</summary>
        RightHanded,
        /// <summary>It negated X, so that the model still faces +Z.</summary>
        MirrorX,
        /// <summary>It negated Z.</summary>
        MirrorZ,
    }

    /// <summary>A mirror is its own inverse, so each of these converts either way.</summary>
    public static class AxesConversions {
        /// <summary>A point, a direction or a velocity.</summary>
        public static Vec3 Convert(this Axes axes, Vec3 v) => new Vec3(SignX(axes) * v.X, v.Y, SignZ(axes) * v.Z);

        // A rotation's axis is mirrored, and it then turns the other way.
        public static Quat Convert(this Axes axes, Quat q) =>
            new Quat(SignZ(axes) * q.X, SignX(axes) * SignZ(axes) * q.Y, SignX(axes) * q.Z, q.W);

        public static NodeTransform Convert(this Axes axes, NodeTransform t) =>
            new NodeTransform(axes.Convert(t.Translation), axes.Convert(t.Rotation), t.Scale);

        public static Place Convert(this Axes axes, Place place) =>
            new Place(axes.Convert(place.Position), SignX(axes) * SignZ(axes) * place.Yaw);

        public static Hit Convert(this Axes axes, Hit hit) =>
            new Hit(axes.Convert(hit.Point), axes.Convert(hit.Normal), hit.Fraction);

        // S M S, where S is the mirror.
        public static Matrix3x4 Convert(this Axes axes, Matrix3x4 m) {
            float x = SignX(axes), z = SignZ(axes);
            return new Matrix3x4 {
                M00 = m.M00, M01 = x * m.M01, M02 = x * z * m.M02, M03 = x * m.M03,
                M10 = x * m.M10, M11 = m.M11, M12 = z * m.M12, M13 = m.M13,
                M20 = x * z * m.M20, M21 = z * m.M21, M22 = m.M22, M23 = z * m.M23,
            };
        }

        static float SignX(Axes axes) => axes == Axes.MirrorX ? -1 : 1;
        static float SignZ(Axes axes) => axes == Axes.MirrorZ ? -1 : 1;
    }
}
