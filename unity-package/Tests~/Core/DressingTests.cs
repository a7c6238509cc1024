using System;
using System.Linq;
using System.Numerics;
using System.Text;
using Graftwork;
using Graftwork.Native;
using static Suite;

static class DressingTests
{
    // The sign is a box that lies to the right of its origin, in front of it and above it.
    const string Signs = @"{ ""props"": { ""sign"": [{ ""box"": [0.4, 0.2, 0.1], ""at"": [0.3, -0.2, 0.1] }] }, ""decorations"": [
        { ""faces"": ""*"", ""only"": ""upright"", ""scatter"": 0.1, ""place"": ""sign"" },
        { ""faces"": ""*"", ""scatter"": 0.01, ""place"": ""unmade"" }] }";

    static Recipe Dressed(string json, string builtin = Solid) => new Recipe { Builtin = builtin, Seed = 3, Edges = 200, Scale = 2, Dressing = Encoding.UTF8.GetBytes(json) };

    static byte[] Grow(Recipe recipe, byte[] run = null) => StoredShape.Grow(recipe, Runner.End, run, _ => false);

    public static void InstancesAreNotMirrored()
    {
        MeshData mesh = StoredShape.Decode(Grow(Dressed(Signs)));
        Vector3[] points = Points(mesh.Positions), normals = Points(mesh.Normals);
        Prop sign = mesh.Props[0];
        Vector3 middle = Points(sign.Mesh.Positions).Aggregate(Vector3.Add) / (sign.Mesh.Positions.Count / 3);
        Expect(sign.Name == "sign" && sign.Instances.Select(each => each.Rotation).Distinct().Count() >= 4, "signs that face every way");
        foreach (var (position, rotation, scale) in sign.Instances)
        {
            Vector3 offset = Vector3.Transform(middle * scale, rotation);
            // Seen from in front of its wall. In Unity's axes, right is up × forward.
            bool StandsOn(int corner) => Math.Abs(Vector3.Dot(points[corner] - position, normals[corner])) < 0.01f
                && Vector3.Distance(offset, 0.6f * Vector3.Cross(Vector3.UnitY, -normals[corner]) + 0.4f * normals[corner] + 0.3f * Vector3.UnitY) < 0.01f;
            Expect(Enumerable.Range(0, points.Length).Any(StandsOn), "each to be out from its wall, and to the right");
        }
        Vector3[] own = Points(sign.Mesh.Positions);
        int[] t = sign.Mesh.Triangles();
        for (int i = 0; i < t.Length; i += 3)
            Expect(Vector3.Dot(Vector3.Cross(own[t[i + 1]] - own[t[i]], own[t[i + 2]] - own[t[i]]), own[t[i]] - middle) > 0, "its faces to point outwards");
    }

    public static void AStoredShapeKeepsItsPropsAndCanBeDressedAnew()
    {
        using var player = new Player(2);
        player.Load(Dressed(Signs));
        player.Finish();
        byte[] file = StoredShape.Encode(player);
        MeshData live = player.ReadMesh(), back = StoredShape.Decode(file);
        Expect(back.Props.Select(prop => prop.Name).SequenceEqual(new[] { "sign", "unmade" }) && back.Props[1].Mesh.Submeshes.Count == 0, "both props");
        Expect(back.Props.Zip(live.Props, (a, b) => a.Instances.SequenceEqual(b.Instances) && a.Mesh.Positions.SequenceEqual(b.Mesh.Positions)).All(same => same), "the same");
        MeshData bare = StoredShape.Decode(Grow(Dressed(""), StoredShape.DecodeRun(file)));
        Expect(bare.Props.Count == 0 && bare.Positions.SequenceEqual(live.Positions), "the same drawing, bare");
        ExpectFailure(GraftworkResult.BadDressing, () => player.SetDressing(Encoding.UTF8.GetBytes(Signs.Replace("*", "marzipan"))));
        player.SetDressing(Encoding.UTF8.GetBytes(Signs.Replace("0.01", "1e5")));
        Expect(player.ReadMesh().Refusal != null && live.Refusal == null, "a reason for too many props");
    }

    public static void AFlatDrawingIsExtrudedUpwards()
    {
        MeshData mesh = StoredShape.Decode(Grow(Dressed(@"{ ""extrude"": { ""walls"": [{ ""height"": 3 }] } }", Flat)));
        Expect(Points(mesh.Positions).Max(at => at.Y) == 6 && !mesh.Submeshes.Any(part => part.IsLines), "walls in place of lines");
        Expect(mesh.Triangles(mesh.FaceTypes).Length == 3 * mesh.TriangleFaces.Count(face => face != NativeMethods.GRAFTWORK_NO_FACE), "faces to be found by type");
    }
}
