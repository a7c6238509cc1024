using System.Numerics;
using Graftwork.Native;

namespace Graftwork
{
    /// <summary>How to learn.</summary>
    public sealed class Lesson
    {
        /// <summary>The grammar's title, which also names its file.</summary>
        public string Name = "";
        /// <summary>Also use the example turned by quarter turns about the vertical.</summary>
        public bool Rotate;
        /// <summary>Also use it mirrored along x.</summary>
        public bool Mirror;
        /// <summary>Its shapes float, and are given no ground.</summary>
        public bool Floating;
        /// <summary>How many times shorter or longer than in the example an edge may be. Null for the default.</summary>
        public double? Stretch;
        /// <summary>Scales the search for more rules. Null for the default.</summary>
        public double? Effort;
    }

    /// <summary>Where some geometry goes in a learner, and what it is made of.</summary>
    public sealed class Part
    {
        public GraftworkModel Model;
        /// <summary>Which edit a Before or After model is of, from 0.</summary>
        public uint Edit;
        /// <summary>The material's name, or null.</summary>
        public string Material;
        /// <summary>Red, green, blue (sRGB) and opacity, or null.</summary>
        public Vector4? Color;
        /// <summary>Places the points. It may mirror them.</summary>
        public Matrix4x4 Transform = Matrix4x4.Identity;
    }

    /// <summary>A grammar, and how it came about.</summary>
    public sealed class Learned
    {
        public GrammarFile File { get; }
        /// <summary>A few lines for the user.</summary>
        public string Report { get; }
        public GraftworkReport Counts { get; }

        internal Learned(GrammarFile file, string report, GraftworkReport counts) => (File, Report, Counts) = (file, report, counts);
    }
}
