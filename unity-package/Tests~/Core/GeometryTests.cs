using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Runtime.InteropServices;
using Graftwork;
using Graftwork.Native;
using static Suite;

static class GeometryTests
{
    static Vector3 YUp(Vector3 core) => new Vector3(core.X, core.Z, core.Y);

    static Player GrowAsCommandLine(float scale, out Vector3[][] outlines)
    {
        var rows = File.ReadLines("drawing.txt").Select(line => line.Split(',').Select(n => float.Parse(n, CultureInfo.InvariantCulture)).ToArray());
        float[] asked = rows.First();
        outlines = rows.Skip(1).Select(Points).ToArray();
        var player = new Player(scale);
        player.Load(new Recipe { Builtin = Solid, Seed = (ulong)asked[0], Edges = (uint)asked[1], Size = YUp(new Vector3(asked[2], asked[3], asked[4])) });
        player.Finish();
        return player;
    }

    public static void StructsAreLaidOutAsInC()
    {
        var structs = typeof(NativeMethods).Assembly.GetTypes()
            .Where(type => type.Namespace == "Graftwork.Native" && type.IsValueType && !type.IsEnum && !type.IsNested);
        var layouts = structs.SelectMany(type => type.GetFields()
            .Select(field => $"{type.Name}.{field.Name} {Marshal.OffsetOf(type, field.Name)}")
            .Append($"{type.Name} {Marshal.SizeOf(type)}")).ToHashSet();
        Expect(layouts.Count > 0, "structs");
        layouts.SymmetricExceptWith(File.ReadLines("layouts.txt"));
        Expect(layouts.Count == 0, "no differences: " + string.Join(", ", layouts));
    }

    public static void DrawsWhatTheCommandLineDoesWithYUpAtAnyScale()
    {
        foreach (float scale in new[] { 1, 2.5f })
        {
            using Player player = GrowAsCommandLine(scale, out Vector3[][] outlines);
            Expect(outlines.Length > 6 && player.ReadMesh().FaceTypes.Count == outlines.Length, "as many faces");
            for (uint face = 0; face < outlines.Length; face++)
            {
                Vector3[] loop = Points(player.FaceLoop(face));
                Expect(loop.Length == outlines[face].Length, "as many corners");
                Expect(outlines[face].All(core => loop.Any(at => Vector3.Distance(at, YUp(core) * scale) < 1e-3)), "the same corners");
            }
        }
    }

    public static void AnAsymmetricMeshIsLeftHandedAndClockwise()
    {
        using Player player = GrowAsCommandLine(2, out Vector3[][] outlines);
        MeshData mesh = player.ReadMesh();
        Vector3[] at = Points(mesh.Positions), normals = Points(mesh.Normals);
        bool Holds(Func<Vector3, Vector3> map) =>
            outlines.SelectMany(loop => loop).All(core => at.Any(p => Vector3.Distance(p, map(core) * 2) < 1e-3));
        float far = (at.Min(p => p.Z) + at.Max(p => p.Z)) / 2;
        Expect(Holds(YUp) && !Holds(core => new Vector3(core.X, core.Z, far - core.Y)), "the shape and not its mirror image");
        int[] indices = mesh.Triangles();
        Expect(indices.Length == 3 * mesh.TriangleFaces.Count && mesh.Submeshes.Count > 1, "a face for each triangle");
        for (int i = 0; i < indices.Length; i += 3)
        {
            Vector3[] loop = outlines[mesh.TriangleFaces[i / 3]];
            Vector3 outward = YUp(loop.Select((p, k) => Vector3.Cross(p - loop[0], loop[(k + 1) % loop.Length] - loop[0])).Aggregate(Vector3.Add));
            // In left-handed axes, this points to the side from which the corners run clockwise: Unity's front.
            Vector3 front = Vector3.Cross(at[indices[i + 1]] - at[indices[i]], at[indices[i + 2]] - at[indices[i]]);
            Expect(front.Length() < 1e-4 || Vector3.Dot(front, outward) > 0, "fronts outside");
            Expect(Vector3.Dot(normals[indices[i]], Vector3.Normalize(outward)) > 0.99, "outward normals");
        }
    }

    public static void FaceTypesChooseTriangles()
    {
        using Player player = GrowAsCommandLine(1, out _);
        MeshData mesh = player.ReadMesh();
        Vector3[] normals = Points(mesh.Normals);
        int[][] byType = mesh.FaceTypes.Distinct().Select(type => mesh.Triangles(new[] { type })).ToArray();
        Expect(byType.Length > 1 && byType.Sum(indices => indices.Length) == mesh.Triangles().Length, "each triangle once");
        Expect(byType.All(indices => indices.All(i => Vector3.Dot(normals[i], normals[indices[0]]) > 0.99)), "a type's triangles to face one way");
    }

    public static void AFlatDrawingLiesOnTheGroundWithLines()
    {
        using var player = new Player();
        player.Load(new Recipe { Builtin = Flat, Edges = 200 });
        Expect(player.ReadMesh().Triangles().Length == 0, "an empty start");
        player.Finish();
        MeshData mesh = player.ReadMesh();
        Vector3[] at = Points(mesh.Positions);
        Submesh lines = mesh.Submeshes.Single(part => part.IsLines);
        Expect(mesh.Triangles().All(i => at[i].Y == 0) && lines.Indices.All(i => at[i].Y > 0), "faces at y = 0, under the lines");
        Expect(Points(mesh.Normals).All(normal => normal == Vector3.UnitY), "normals that point up");
        Expect(mesh.Normals.Count == mesh.Positions.Count && mesh.Uvs.Count * 3 == mesh.Positions.Count * 2, "whole vertices");
    }
}
