using System;
using System.Collections.Generic;
using System.Numerics;
using Graftwork.Native;

namespace Graftwork
{
    /// <summary>A box, or an outline between two heights, in Unity's axes and units.</summary>
    public sealed class Prism
    {
        /// <summary>Opposite corners of the box.</summary>
        public Vector3 Low, High;
        /// <summary>Corners as (x, z), which take the box's place and keep its heights. Null or empty for the box.</summary>
        public Vector2[] Outline;
        /// <summary>Places it, local to the shape. If that tilts it, the upright, convex volume around it counts.</summary>
        public Matrix4x4 Transform = Matrix4x4.Identity;
    }

    /// <summary>One number of a guide, such as how much a face type is wanted.</summary>
    [Serializable]
    public struct Goal
    {
        public GraftworkGoal kind;
        public string name;
        public float value;

        public Goal(GraftworkGoal kind, string name, float value) => (this.kind, this.name, this.value) = (kind, name, value);
    }

    /// <summary>Where a run may build, and what it should build more or less of.</summary>
    public sealed class Guide
    {
        /// <summary>A guide's file, in the grammar's axes, which the rest adds to. May be null.</summary>
        public byte[] Json;
        public List<Prism> KeepOut { get; } = new List<Prism>();
        public List<Prism> Within { get; } = new List<Prism>();
        public List<Goal> Goals { get; } = new List<Goal>();
        /// <summary>A map of the whole volume, as a texture's pixels are: rows along x, the first at z = 0. May be null.</summary>
        public float[] Density;
        public int DensityColumns;

        public bool IsEmpty => Json == null && Density == null && KeepOut.Count + Within.Count + Goals.Count == 0;
    }
}
