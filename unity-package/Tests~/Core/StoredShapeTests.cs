using System;
using System.IO;
using System.Linq;
using System.Numerics;
using Graftwork;
using Graftwork.Native;
using static Suite;

static class StoredShapeTests
{
    static byte[] Grow(ulong seed, long bookmark = Runner.End, byte[] run = null) => StoredShape.Grow(Small(seed), bookmark, run, _ => false);

    public static void AStoredShapeComesBackWhole()
    {
        using var player = new Player();
        player.Load(Small());
        player.Finish();
        string path = StoredShape.Write(StoredShape.Encode(player), "level.unity");
        MeshData mesh = player.ReadMesh(), back = StoredShape.Decode(File.ReadAllBytes(path));
        Expect(path.StartsWith("level.graftwork/") && mesh.Positions.Count > 0, "a file beside the scene");
        Expect(back.Positions.SequenceEqual(mesh.Positions) && back.Normals.SequenceEqual(mesh.Normals) && back.Uvs.SequenceEqual(mesh.Uvs), "the same vertices");
        Expect(back.Triangles().SequenceEqual(mesh.Triangles()) && back.TriangleFaces.SequenceEqual(mesh.TriangleFaces), "the same triangles");
        Expect(back.FaceTypes.SequenceEqual(mesh.FaceTypes), "the same face types");
        Expect(back.Submeshes.Zip(mesh.Submeshes, (a, b) => a.Name == b.Name && a.Color.SequenceEqual(b.Color)).All(same => same), "the same surfaces");
        Expect(StoredShape.Write(Grow(3), "level.unity") == path, "the same file for a shape that is grown only to be stored");
        Expect(StoredShape.Write(Grow(4), "level.unity") != path && File.Exists(path), "another shape to leave it alone");
    }

    public static void AStoredRunGoesOnExactly()
    {
        byte[] run = StoredShape.DecodeRun(Grow(3, 5));
        foreach (long bookmark in new[] { 5, 9, Runner.End })
        {
            MeshData unbroken = StoredShape.Decode(Grow(3, bookmark));
            // With another seed, only the run can lead to this drawing.
            using var runner = new Runner();
            Expect(runner.Load(Small(4), bookmark, run) && runner.Bookmark == bookmark, "the bookmark");
            Expect(runner.Player.ReadMesh().Positions.SequenceEqual(unbroken.Positions) && runner.Player.FaceLoop(0).Length >= 9, "the same drawing");
            Expect(StoredShape.Decode(Grow(4, bookmark, run)).Positions.SequenceEqual(unbroken.Positions), "the same drawing in a file");
        }
        Expect(Runner.Leads(5, 5) && Runner.Leads(5, 9) && Runner.Leads(5, Runner.End) && Runner.Leads(Runner.End, Runner.End), "ways on");
        Expect(!Runner.Leads(9, 5) && !Runner.Leads(Runner.End, 5), "no way back");
    }

    public static void ARunOfAnotherGrammarIsRefused()
    {
        var other = new Recipe { Builtin = Flat };
        ExpectFailure(GraftworkResult.BadSave, () => StoredShape.Grow(other, 5, StoredShape.DecodeRun(Grow(3, 5)), _ => false));
    }

    // Its scene has an empty name, the stamp below, and no kept default.
    public static void AShapeOfTheFirstDefaultGrammarKeepsIt()
    {
        var old = new Recipe { Builtin = "", Seed = 3, Edges = 200, KeptDefault = Recipe.DefaultToKeep("", 5) };
        Expect(Stamp.Bookmark(" 3 0 0 0 200 0 1 5", old) == 5 && Stamp.Of(old, 5) == " 3 0 0 0 200 0 1 5", "its stamp to hold");
        float[] Ends(Recipe recipe, byte[] run) => StoredShape.Decode(StoredShape.Grow(recipe, Runner.End, run, _ => false)).Positions.ToArray();
        float[] village = Ends(new Recipe { Builtin = "village", Seed = 3, Edges = 200 }, null);
        Expect(Ends(old, null).SequenceEqual(village) && Ends(old, StoredShape.DecodeRun(Grow(3, 5))).SequenceEqual(village), "it to regrow and resume");
        old.KeptDefault = Recipe.DefaultToKeep("city", 5);
        Expect(Ends(old, null).SequenceEqual(Ends(new Recipe { Builtin = "city", Seed = 3, Edges = 200 }, null)), "another kept default to hold");
        Expect(Recipe.DefaultToKeep(null, 0) == null, "a new component to take the present default");
    }

    public static void GrowingAnEndlessShapeCanBeGivenUp()
    {
        int asked = 0;
        Expect(StoredShape.Grow(new Recipe { Steps = ulong.MaxValue / 2 }, Runner.End, null, _ => ++asked == 3) == null && asked == 3, "no file");
    }

    // Never change these stamps: scenes hold them.
    public static void StampsInScenesStillMatch()
    {
        var recipe = new Recipe { Builtin = "town", Seed = unchecked((ulong)-7), Size = new Vector3(30, 0.1f, 0), Edges = 200, Scale = 2.5f };
        const string OfBuiltin = "town -7 30 0.100000001 0 200 0 2.5 -1", OfFile = "file -7 30 0.100000001 0 200 0 2.5 12";
        Expect(Stamp.Of(recipe, Runner.End) == OfBuiltin && Stamp.Bookmark(OfBuiltin, recipe) == Runner.End, "a built-in grammar's");
        Expect(Stamp.Bookmark(OfFile, recipe) == 12, "that of a file that has gone");
        Expect(Stamp.Bookmark(OfBuiltin, Small()) == null && Stamp.Bookmark("", recipe) == null && Stamp.Bookmark(null, recipe) == null, "no others");
        recipe.File = new GrammarFile("g.graft", new byte[0]);
        Expect(Stamp.Of(recipe, 12) == OfFile && Stamp.Bookmark(OfBuiltin, recipe) == null, "a file's");
    }

    public static void Format1HasNoRun() => Expect(StoredShape.DecodeRun(new byte[] { 1, 0, 0, 0, 9, 0, 0, 0 }) == null, "none");

    // Never change these bytes: what a release has stored must open in every later one.
    public static void Format1StillOpens()
    {
        MeshData mesh = StoredShape.Decode(Convert.FromBase64String(
            "AQAAAAkAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAQEAJAAAAAAAAAAAAgD8AAAAAAAAAAAAAgD8AAAAAAAAAAAAAgD8AAAAABgAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAABAQAEAAAAAAAAAAQAAAAVmbG9vcgEAAAAFc3RvbmUEAAAAAACAPwAAAD8AAAAAAACAPwADAAAAAAAAAAIAAAABAAAA"));
        Expect(mesh.Positions[3] == 2 && mesh.Triangles().SequenceEqual(new[] { 0, 2, 1 }), "its triangle");
        Expect(mesh.FaceTypes.Single() == "floor" && mesh.Submeshes.Single().Color[1] == 0.5f, "its type and colour");
    }

    // Nor these. What is inside a run is the library's to keep readable.
    public static void Format2StillOpens()
    {
        byte[] bytes = Convert.FromBase64String(
            "AgAAAAIAAAB7fQkAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAQEAJAAAAAAAAAAAAgD8AAAAAAAAAAAAAgD8AAAAAAAAAAAAAgD8AAAAABgAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAABAQAEAAAAAAAAAAQAAAAVmbG9vcgEAAAAFc3RvbmUEAAAAAACAPwAAAD8AAAAAAACAPwADAAAAAAAAAAIAAAABAAAA");
        Expect(StoredShape.Decode(bytes).Triangles().SequenceEqual(new[] { 0, 2, 1 }), "its triangle");
        Expect(StoredShape.DecodeRun(bytes).SequenceEqual(new[] { (byte)'{', (byte)'}' }), "its run");
    }

    // Nor these.
    public static void Format3StillOpens()
    {
        Prop prop = StoredShape.Decode(Convert.FromBase64String(
            "AwAAAAIAAAB7fQkAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAQEAJAAAAAAAAAAAAgD8AAAAAAAAAAAAAgD8AAAAAAAAAAAAAgD8AAAAABgAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAABAQAEAAAAAAAAAAQAAAAVmbG9vcgEAAAAFc3RvbmUEAAAAAACAPwAAAD8AAAAAAACAPwADAAAAAAAAAAIAAAABAAAAAQAAAARyb2NrAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAgD8AAABAAABAQAAAAAAAAIA/AAAAAAAAAAAAAIBAAACgQAAAwEA=")).Props.Single();
        Expect(prop.Name == "rock" && prop.Instances.Single() == (new Vector3(1, 2, 3), new Quaternion(0, 1, 0, 0), new Vector3(4, 5, 6)), "its prop");
        Expect(StoredShape.Digest(new byte[0]) == "e3b0c44298fc1c14", "the name that a scene has for no dressing");
    }

    public static void ACutOrNewerFileIsRefused()
    {
        byte[] whole = Grow(3), newer = whole.ToArray();
        newer[0]++;
        byte[] badName = new byte[] { 1, 0, 0, 0 }.Concat(new byte[16]).Concat(new byte[] { 1, 0, 0, 0, 255, 255, 255, 255, 255, 255 }).ToArray();
        var cuts = new[] { 0, 6, 100, whole.Length / 2, whole.Length - 1 }.Select(length => whole.Take(length).ToArray());
        foreach (byte[] bytes in cuts.Concat(new[] { newer, badName, new byte[] { 1, 0, 0, 0, 255, 255, 255, 127 } }))
        {
            try { StoredShape.Decode(bytes); }
            catch (IOException) { continue; }
            Expect(false, "a refusal");
        }
    }
}
