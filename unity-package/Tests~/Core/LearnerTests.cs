using System;
using System.Linq;
using System.Numerics;
using System.Text;
using Graftwork;
using Graftwork.Native;
using static Suite;

static class LearnerTests
{
    static readonly Vector3[] Cube = Enumerable.Range(0, 8).Select(i => new Vector3(i & 1, i >> 1 & 1, i >> 2)).ToArray();
    static readonly Vector4 Rust = new Vector4(0.8f, 0.4f, 0.2f, 1);

    // Clockwise from outside. With a material for each side, a mirrored result would show.
    static readonly (string Name, Vector3 Normal, int[] Indices)[] Sides =
    {
        ("front", -Vector3.UnitZ, new[] { 0, 2, 3, 0, 3, 1 }), ("back", Vector3.UnitZ, new[] { 4, 5, 7, 4, 7, 6 }),
        ("under", -Vector3.UnitY, new[] { 0, 1, 5, 0, 5, 4 }), ("roof", Vector3.UnitY, new[] { 2, 6, 7, 2, 7, 3 }),
        ("left", -Vector3.UnitX, new[] { 0, 4, 6, 0, 6, 2 }), ("right", Vector3.UnitX, new[] { 1, 3, 7, 1, 7, 5 }),
    };

    static Matrix4x4 Box(float width, float height, float depth, float x = 0, float y = 0, float z = 0) =>
        Matrix4x4.CreateScale(width, height, depth) * Matrix4x4.CreateTranslation(x, y, z);

    static readonly Matrix4x4 Hall = Box(8, 3, 6), Wing = Box(6, 2, 3, 6), Tower = Box(2, 5, 2, 1, 1, 2);

    static Learner Add(Learner learner, GraftworkModel model, params Matrix4x4[] boxes)
    {
        foreach (Matrix4x4 box in boxes)
            foreach (var side in Sides)
            {
                string facing = Sides.First(other => Vector3.Dot(other.Normal, Vector3.TransformNormal(side.Normal, box)) > 0.5f).Name;
                learner.AddTriangles(new Part { Model = model, Material = facing, Color = Rust, Transform = box }, Cube, side.Indices);
            }
        return learner;
    }

    static Learned Learn(Lesson lesson, params Matrix4x4[] boxes)
    {
        using Learner learner = Add(new Learner(lesson), GraftworkModel.Example, boxes);
        return learner.Finish();
    }

    static MeshData Grow(Learned learned)
    {
        using var player = new Player();
        player.Load(new Recipe { File = learned.File });
        player.Finish();
        return player.ReadMesh();
    }

    public static void ABlockoutLearnsAndItsResultIsNotMirrored()
    {
        Learned learned = Learn(new Lesson(), Hall, Wing);
        Expect(learned.Counts.example_rules > 0 && learned.Report.Contains($"{learned.Counts.corners} corners"), "a report");
        Expect(!learned.Report.Contains("right side out"), "clockwise fronts");
        MeshData mesh = Grow(learned);
        Vector3[] normals = Points(mesh.Normals);
        foreach (var side in Sides.Where(side => side.Name != "under"))
        {
            Submesh part = mesh.Submeshes.Single(found => found.Name == side.Name);
            Expect(part.Indices.All(i => Vector3.Dot(normals[i], side.Normal) > 0.99), $"{side.Name} to face as it did");
            Expect(Vector4.Distance(new Vector4(part.Color[0], part.Color[1], part.Color[2], part.Color[3]), Rust) < 0.01, "its colour");
        }
    }

    public static void MirroringAndTurningTransformsGiveTheSameGrammar()
    {
        byte[] plain = Learn(new Lesson(), Hall, Wing).File.Bytes;
        var turned = new Matrix4x4(0, 0, 3, 0, 0, 2, 0, 0, -6, 0, 0, 0, 12, 0, 0, 1);
        foreach (Matrix4x4 wing in new[] { Box(-6, 2, 3, 12), turned })
        {
            Learned learned = Learn(new Lesson(), Hall, wing);
            Expect(learned.File.Bytes.SequenceEqual(plain) && !learned.Report.Contains("right side out"), "the same grammar, unmended");
        }
    }

    public static void EachOptionAndAnEditChangeTheGrammar()
    {
        Lesson[] lessons =
        {
            new Lesson { Effort = 0 }, new Lesson { Effort = 0, Rotate = true }, new Lesson { Effort = 0, Mirror = true },
            new Lesson { Effort = 0, Floating = true }, new Lesson { Effort = 0, Stretch = 2 }, new Lesson { Effort = 0, Name = "é" },
        };
        Expect(lessons.Select(lesson => Encoding.UTF8.GetString(Learn(lesson, Hall, Wing).File.Bytes)).Distinct().Count() == lessons.Length, "six grammars");
        using Learner learner = Add(new Learner(new Lesson()), GraftworkModel.Example, Hall);
        uint rules = learner.Finish().Counts.example_rules;
        Add(Add(learner, GraftworkModel.Before, Hall), GraftworkModel.After, Hall, Wing);
        Expect(learner.Finish().Counts.example_rules == rules + 1, "one more rule");
    }

    public static void AnyNameMakesAFileThatUnitySees()
    {
        foreach ((string name, string file) in new[] { ("Höfe (1)", "Höfe (1)"), ("../a:b", "a b"), (".", "Learned"), (null, "Learned") })
            Expect(Learn(new Lesson { Name = name }, Hall).File.Name == file + ".graft", file);
    }

    public static void ADrawingOnTheGroundLearns()
    {
        using var learner = new Learner(new Lesson(), flat: true);
        learner.AddOutline(new Part { Material = "room" }, Points(new float[] { 0, 0, 0, 9, 0, 0, 9, 0, 3, 5, 0, 3, 5, 0, 7, 0, 0, 7 }));
        learner.AddLine(new Part(), Points(new float[] { 2, 0, 0, 2, 0, 7 }));
        Learned learned = learner.Finish();
        Expect(learned.Counts.corners == 8 && Grow(learned).Submeshes.Any(part => part.Name == "room"), "rooms");
    }

    public static void AFaultIsPlacedInWorldCoordinates()
    {
        using Learner learner = Add(new Learner(new Lesson(), 2), GraftworkModel.Example, Hall, Box(2, 2, 2, 8, 3, 6));
        try { learner.Finish(_ => false); }
        catch (GraftworkException error) when (error.Result == GraftworkResult.BadLesson && error.Message.StartsWith("at (8, 3, 6): ")) { return; }
        Expect(false, "the corner where they touch");
    }

    public static void AWorkerAgreesAndCanBeGivenUp()
    {
        using Learner quick = Add(new Learner(new Lesson()), GraftworkModel.Example, Hall, Wing);
        Expect(quick.Finish(_ => false).File.Bytes.SequenceEqual(Learn(new Lesson(), Hall, Wing).File.Bytes), "the same grammar");
        using Learner slow = Add(new Learner(new Lesson { Effort = 1000, Rotate = true, Mirror = true }), GraftworkModel.Example, Hall, Wing, Tower);
        Expect(slow.Finish(progress => progress > 0) == null && slow.Status.state == GraftworkLearnerState.Waiting, "no grammar");
        slow.StartWorker();
        Library.Shutdown();
        ExpectFailure(GraftworkResult.BadHandle, slow.Cancel);
    }
}
