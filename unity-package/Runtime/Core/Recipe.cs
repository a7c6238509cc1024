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
        /// <summary>What was the default one when the shape was first made, which then takes its place. May be null or empty.</summary>
        public string KeptDefault;
        public ulong Seed = 1;
        public uint Edges;
        public ulong Steps;
        /// <summary>In Unity's axes, with y up, and in the grammar's units.</summary>
        public Vector3 Size;
        /// <summary>Unity's units in one of the grammar's.</summary>
        public float Scale = 1;
        /// <summary>May be null. A saved run brings its own.</summary>
        public Guide Guide;
        /// <summary>A dressing's JSON. Null for the grammar's own, and empty for none.</summary>
        public byte[] Dressing;

        /// <summary>The default that a component keeps, given the one that it has stored. One with a shape and none stored is from when that was village.</summary>
        public static string DefaultToKeep(string stored, long bookmark) => string.IsNullOrEmpty(stored) && bookmark != 0 ? "village" : stored;
    }
}
