using UnityEngine;

namespace Graftwork
{
    /// <summary>What a prop is shown as: a prefab, or else a mesh with a material for each submesh.</summary>
    public sealed class PropLook
    {
        public Prop Prop { get; internal set; }
        public GameObject Prefab { get; internal set; }
        public Mesh Mesh { get; internal set; }
        public Material[] Materials { get; internal set; }

        /// <summary>Moves a child of the shape to where a copy stands. A prefab's own rotation and scale are kept.</summary>
        public void Place(Transform copy, int instance)
        {
            var (position, rotation, scale) = Prop.Instances[instance];
            copy.localPosition = Conversions.ToUnity(position);
            copy.localRotation = Conversions.ToUnity(rotation) * copy.localRotation;
            copy.localScale = Vector3.Scale(Conversions.ToUnity(scale), copy.localScale);
        }

        /// <summary>The same for any object with this rotation and scale, as a matrix.</summary>
        internal Matrix4x4 Matrix(int instance, Quaternion ownRotation, Vector3 ownScale)
        {
            var (position, rotation, scale) = Prop.Instances[instance];
            return Matrix4x4.TRS(Conversions.ToUnity(position), Conversions.ToUnity(rotation) * ownRotation, Vector3.Scale(Conversions.ToUnity(scale), ownScale));
        }
    }
}
