using System;
using System.IO;
using System.Linq;
using Graftwork;
using static Suite;

static class StoredShapeTests
{
    static MeshData Grow(ulong seed)
    {
        using var player = new Player(1);
        player.Load(Small(seed));
        player.Finish();
        return player.ReadMesh();
    }

    public static void AStoredShapeComesBackWhole()
    {
        MeshData mesh = Grow(3);
        string path = StoredShape.Write(mesh, "level.unity");
        MeshData back = StoredShape.Decode(File.ReadAllBytes(path));
        Expect(path.StartsWith("level.graftwork/") && mesh.Positions.Count > 0, "a file beside the scene");
        Expect(back.Positions.SequenceEqual(mesh.Positions) && back.Normals.SequenceEqual(mesh.Normals) && back.Uvs.SequenceEqual(mesh.Uvs), "the same vertices");
        Expect(back.Triangles().SequenceEqual(mesh.Triangles()) && back.TriangleFaces.SequenceEqual(mesh.TriangleFaces), "the same triangles");
        Expect(StoredShape.Write(back, "level.unity") == path, "the same names, colours and file");
        Expect(StoredShape.Write(Grow(4), "level.unity") != path && File.Exists(path), "another shape to leave it alone");
    }

    // Never change these bytes: what a release has stored must open in every later one.
    public static void Format1StillOpens()
    {
        MeshData mesh = StoredShape.Decode(Convert.FromBase64String(
            "AQAAAAkAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAQEAJAAAAAAAAAAAAgD8AAAAAAAAAAAAAgD8AAAAAAAAAAAAAgD8AAAAABgAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAABAQAEAAAAAAAAAAQAAAAVmbG9vcgEAAAAFc3RvbmUEAAAAAACAPwAAAD8AAAAAAACAPwADAAAAAAAAAAIAAAABAAAA"));
        Expect(mesh.Positions[3] == 2 && mesh.Triangles().SequenceEqual(new[] { 0, 2, 1 }), "its triangle");
        Expect(mesh.FaceTypes.Single() == "floor" && mesh.Submeshes.Single().Color[1] == 0.5f, "its type and colour");
    }

    public static void ACutOrNewerFileIsRefused()
    {
        byte[] whole = File.ReadAllBytes(StoredShape.Write(Grow(3), "level.unity"));
        foreach (byte[] bytes in new[] { whole.Take(whole.Length / 2).ToArray(), new byte[] { 2, 0, 0, 0 }, new byte[] { 1, 0, 0, 0, 255, 255, 255, 127 } })
        {
            try { StoredShape.Decode(bytes); }
            catch (IOException) { continue; }
            Expect(false, "a refusal");
        }
    }
}
