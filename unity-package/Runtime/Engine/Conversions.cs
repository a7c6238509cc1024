using UnityEngine;
using Numerics = System.Numerics;

namespace Graftwork
{
    /// <summary>Between Unity's types and those of System.Numerics, which the engine-free code uses. The axes are the same.</summary>
    public static class Conversions
    {
        public static Vector3 ToUnity(Numerics.Vector3 v) => new Vector3(v.X, v.Y, v.Z);

        public static Quaternion ToUnity(Numerics.Quaternion q) => new Quaternion(q.X, q.Y, q.Z, q.W);

        // Unity's matrices have the axes in columns, and these have them in rows.
        public static Numerics.Matrix4x4 ToNumerics(Matrix4x4 m) =>
            new Numerics.Matrix4x4(m.m00, m.m10, m.m20, 0, m.m01, m.m11, m.m21, 0, m.m02, m.m12, m.m22, 0, m.m03, m.m13, m.m23, 1);
    }
}
