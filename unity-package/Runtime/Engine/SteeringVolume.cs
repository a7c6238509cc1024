using System.Linq;
using UnityEngine;
using Numerics = System.Numerics;

namespace Graftwork
{
    public enum VolumePurpose { KeepOut, StayWithin, Region }

    /// <summary>A box or an outline that steers the shape above it in the hierarchy, or marks a region of it to regenerate.</summary>
    [AddComponentMenu("Graftwork/Steering Volume")]
    public sealed class SteeringVolume : MonoBehaviour
    {
        [Tooltip("Keep Out and Stay Within count from the next Generate or brush. A Region only marks where to brush.")]
        public VolumePurpose purpose;
        [Tooltip("The box, which is centred on this object.")]
        public Vector3 size = new Vector3(10, 30, 10);
        [Tooltip("Three corners or more, as (x, z), take the box's place and keep its height.")]
        public Vector2[] outline = new Vector2[0];

        /// <summary>The shape that it belongs to, or null.</summary>
        public GraftworkShape Shape => GetComponentInParent<GraftworkShape>(true);

        /// <summary>The volume, local to a shape.</summary>
        public Prism LocalTo(GraftworkShape shape)
        {
            var half = new Numerics.Vector3(size.x, size.y, size.z) / 2;
            return new Prism
            {
                Low = -half, High = half, Outline = Corners().Select(at => new Numerics.Vector2(at.x, at.y)).ToArray(),
                Transform = Conversions.ToNumerics(shape.transform.worldToLocalMatrix * transform.localToWorldMatrix),
            };
        }

        Vector2[] Corners()
        {
            float x = size.x / 2, z = size.z / 2;
            return outline.Length >= 3 ? outline : new[] { new Vector2(-x, -z), new Vector2(x, -z), new Vector2(x, z), new Vector2(-x, z) };
        }

        void OnDrawGizmos()
        {
            Gizmos.matrix = transform.localToWorldMatrix;
            Gizmos.color = purpose switch
            {
                VolumePurpose.KeepOut => new Color(1, 0.3f, 0.25f, 1),
                VolumePurpose.StayWithin => new Color(0.3f, 0.9f, 0.4f, 1),
                _ => new Color(0.3f, 0.7f, 1, 1),
            };
            Vector2[] corners = Corners();
            Vector3 At(int corner, int side) => new Vector3(corners[corner].x, side * size.y / 2, corners[corner].y);
            for (int corner = 0, last = corners.Length - 1; corner < corners.Length; last = corner++)
            {
                Gizmos.DrawLine(At(last, -1), At(corner, -1));
                Gizmos.DrawLine(At(last, 1), At(corner, 1));
                Gizmos.DrawLine(At(corner, -1), At(corner, 1));
            }
        }
    }
}
