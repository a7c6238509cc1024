using System.Numerics;

namespace Graftwork
{
    /// <summary>All that decides a drawing. Zeroes leave the choice to the grammar.</summary>
    public sealed class Recipe
    {
        /// <summary>If this is null, the built-in grammar is used.</summary>
        public GrammarFile File;
        /// <summary>Null or empty for the default one.</summary>
        public string Builtin;
        public ulong Seed = 1;
        public uint Edges;
        public ulong Steps;
        /// <summary>In Unity's axes, with y up, and in the grammar's units.</summary>
        public Vector3 Size;
        /// <summary>Unity's units in one of the grammar's.</summary>
        public float Scale = 1;
    }
}
