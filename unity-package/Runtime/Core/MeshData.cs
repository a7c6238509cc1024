using System.Collections.Generic;
using System.Linq;
using Graftwork.Native;

namespace Graftwork
{
    /// <summary>The triangles of one material, or the lines of a 2D drawing.</summary>
    public sealed class Submesh
    {
        /// <summary>A grey one with no triangles.</summary>
        public static Submesh Plain { get; } = new Submesh("(plain)", new[] { 0.7f, 0.7f, 0.7f, 1 }, false, new int[0]);

        public string Name { get; }
        /// <summary>Red, green, blue (sRGB) and opacity.</summary>
        public float[] Color { get; }
        public bool IsLines { get; }
        public int[] Indices { get; }

        internal Submesh(string name, float[] color, bool isLines, int[] indices) =>
            (Name, Color, IsLines, Indices) = (name, color, isLines, indices);
    }

    /// <summary>A drawing laid out as Unity's meshes are: one list of vertices, which all submeshes index.</summary>
    public sealed class MeshData
    {
        public List<float> Positions { get; } = new List<float>();
        public List<float> Normals { get; } = new List<float>();
        public List<float> Uvs { get; } = new List<float>();
        public List<Submesh> Submeshes { get; } = new List<Submesh>();
        /// <summary>The face of each of <see cref="Triangles"/>, which turns a ray's hit into a face. A dressing's may have GRAFTWORK_NO_FACE.</summary>
        public List<uint> TriangleFaces { get; } = new List<uint>();
        /// <summary>The name of each face's type.</summary>
        public List<string> FaceTypes { get; } = new List<string>();
        /// <summary>What the dressing places, in the order of their names.</summary>
        public List<Prop> Props { get; } = new List<Prop>();
        /// <summary>Why the drawing is bare although it has a dressing, or null.</summary>
        public string Refusal { get; internal set; }

        /// <summary>Every triangle and no line, for a collider.</summary>
        public int[] Triangles() => Submeshes.Where(part => !part.IsLines).SelectMany(part => part.Indices).ToArray();

        /// <summary>The triangles of the faces of these types.</summary>
        public int[] Triangles(IEnumerable<string> faceTypes)
        {
            var wanted = new HashSet<string>(faceTypes);
            bool IsWanted(uint face) => face != NativeMethods.GRAFTWORK_NO_FACE && wanted.Contains(FaceTypes[(int)face]);
            return Triangles().Where((_, corner) => IsWanted(TriangleFaces[corner / 3])).ToArray();
        }

        internal void Add(Submesh part, float[] positions, float[] normals, float[] uvs)
        {
            for (int i = 0; i < part.Indices.Length; i++) part.Indices[i] += Positions.Count / 3;
            Submeshes.Add(part);
            Positions.AddRange(positions);
            Normals.AddRange(normals);
            Uvs.AddRange(uvs);
        }
    }
}
