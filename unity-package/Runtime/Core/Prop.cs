using System.Numerics;

namespace Graftwork
{
    /// <summary>Every copy of one of a dressing's props.</summary>
    public sealed class Prop
    {
        public string Name { get; }
        /// <summary>Its own mesh, which has no submeshes if the prop is only a name.</summary>
        public MeshData Mesh { get; }
        /// <summary>Where each copy stands, local to the shape. None is mirrored.</summary>
        public (Vector3 Position, Quaternion Rotation, Vector3 Scale)[] Instances { get; }

        internal Prop(string name, MeshData mesh, (Vector3, Quaternion, Vector3)[] instances) => (Name, Mesh, Instances) = (name, mesh, instances);
    }
}
