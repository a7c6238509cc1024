using System;
using System.Linq;
using System.Numerics;
using Graftwork;
using Graftwork.Native;
using static Suite;

static class SteeringTests
{
    const float Scale = 2;

    static Recipe Town(Guide guide) => new Recipe { Builtin = "hamlet", Edges = 1200, Size = new Vector3(100, 0, 80), Scale = Scale, Guide = guide, Dressing = new byte[0] };

    static Prism Box(float x0, float z0, float x1, float z1) => new Prism { Low = new Vector3(x0, -1, z0), High = new Vector3(x1, 99, z1) };

    /// <summary>The corners that stand above the ground.</summary>
    static Vector3[] Built(MeshData mesh) => Points(mesh.Positions).Where(at => at.Y > 0.01f).ToArray();

    static Vector3[] Built(Recipe recipe, byte[] run = null) => Built(StoredShape.Decode(StoredShape.Grow(recipe, Runner.End, run, _ => false)));

    public static void ATurnedVolumeIsKeptClearWhereTheUserSeesIt()
    {
        Matrix4x4 placed = Matrix4x4.CreateScale(-1, 1, 2) * Matrix4x4.CreateRotationY(0.5f) * Matrix4x4.CreateTranslation(70, 0, 50);
        Matrix4x4.Invert(placed, out Matrix4x4 back);
        var ell = new[] { new Vector2(-60, -20), new Vector2(40, -20), new Vector2(40, -5), new Vector2(-30, -5), new Vector2(-30, 30), new Vector2(-60, 30) };
        int Inside(Vector3[] points, Func<Vector3, bool> also) => points.Select(at => Vector3.Transform(at, back))
            .Count(at => at.X > -59.99f && at.X < 39.99f && at.Z > -19.99f && at.Z < 29.99f && also(at));
        bool InEll(Vector3 at) => at.X < -30.01f || at.Z < -5.01f;
        Vector3[] Around(Vector2[] outline)
        {
            Prism prism = Box(-60, -20, 40, 30);
            (prism.Transform, prism.Outline) = (placed, outline);
            return Built(Town(new Guide { KeepOut = { prism } }));
        }
        Vector3[] aroundBox = Around(null), aroundEll = Around(ell);
        Expect(Inside(Built(Town(null)), InEll) > 20, "an unguided town to build there");
        Expect(aroundBox.Length > 200 && Inside(aroundBox, _ => true) == 0, "the box to be clear");
        Expect(Inside(aroundEll, InEll) == 0 && Inside(aroundEll, _ => true) > 0, "the outline to be clear, and not its notch");
    }

    public static void AShapeStaysWithinAndFollowsItsDensity()
    {
        Vector3[] within = Built(Town(new Guide { Within = { Box(100, 10, 190, 70) } }));
        Expect(within.Length > 0 && within.All(at => at.X > 99.99f && at.Z < 70.01f), "all within");
        // A texture's first row is its bottom one.
        Vector3[] mapped = Built(Town(new Guide { Density = new float[] { 0, 1, 0, 0 }, DensityColumns = 2 }));
        Expect(mapped.Count(at => at.X > 100 && at.Z < 80) > 0.8 * mapped.Length, "most at high x and low z");
    }

    public static void GoalsReachTheRunAndAFaultyOneIsNamed()
    {
        Recipe Wanting(string name, float value) => Town(new Guide { Goals = { new Goal(GraftworkGoal.Face, name, value) } });
        int Slates(float want) => StoredShape.Decode(StoredShape.Grow(Wanting("slate", want), Runner.End, null, _ => false)).FaceTypes.Count(type => type.StartsWith("slate"));
        Expect(Slates(2) > Slates(-2), "more slate where it is wanted");
        ExpectFailure(GraftworkResult.BadGuide, () => Built(Wanting("marzipan", 1)));
    }

    public static void AHeldRunKeepsItsGuide()
    {
        Recipe guided = Town(new Guide { KeepOut = { Box(0, 0, 90, 60) } });
        using var player = new Player(Scale);
        player.Load(guided);
        string held = HeldRun.Of(guided, 0, player.Save());
        Expect(HeldRun.Bookmark(held, Town(null)) == 0 && Built(Town(null), HeldRun.Run(held)).SequenceEqual(Built(guided)), "the guided shape");
        Expect(HeldRun.Bookmark(held, Small()) == null && HeldRun.Bookmark("", guided) == null && HeldRun.Bookmark(null, guided) == null, "no other");
        Expect(HeldRun.Run(HeldRun.Of(guided, 0, null)) == null, "a stamp alone to have no run");
    }

    public static void ABrushChangesOnlyItsRegionAndIsStored()
    {
        using var runner = new Runner();
        MeshData shown = null;
        runner.Drawn += (mesh, _) => shown = mesh;
        Expect(runner.Load(Town(null), Runner.End), "a town");
        Vector3[] before = Built(runner.Player.ReadMesh());
        bool Outside(Vector3 at) => at.X > 120 || at.Z > 90;
        foreach (GraftworkBrush brush in new[] { GraftworkBrush.Reroll, GraftworkBrush.Erase, GraftworkBrush.Grow })
        {
            runner.Control(player => player.Brush(brush, Box(1, 1, 120, 90)));
            Vector3[] after = Built(shown);
            Expect(after.Where(Outside).ToHashSet().SetEquals(before.Where(Outside)) && !after.ToHashSet().SetEquals(before), "a change in the region alone");
            Expect(runner.Bookmark == Runner.End && Built(Town(null), StoredShape.DecodeRun(StoredShape.Encode(runner.Player))).SequenceEqual(after), "it to come back");
            before = after;
        }
        ExpectFailure(GraftworkResult.BadGuide, () => runner.Player.Brush(GraftworkBrush.Grow, Box(10, -50, 20, -40)));
    }
}
