using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Graftwork;
using Graftwork.Native;
using static Suite;

static class RunnerTests
{
    sealed class Watched : IDisposable
    {
        public readonly Runner Runner = new Runner();
        public readonly List<string> Messages = new List<string>();
        public List<float> Shown;
        public bool Collides;
        public int Finishes;

        public Watched(Action<Player> control, long bookmark = 0)
        {
            Runner.Drawn += (mesh, atRest) => (Shown, Collides) = (mesh.Positions, atRest);
            Runner.Finished += () => Finishes++;
            Runner.Failed += Messages.Add;
            Runner.Skipped += Messages.Add;
            Expect(Runner.Load(Small(), bookmark), "a load");
            Runner.Control(control);
            while (Runner.IsRunning) Runner.Update(0.016, 0.001);
        }

        public void Dispose() => Runner.Dispose();
    }

    public static void AllWaysOfGeneratingAgree()
    {
        using Watched once = new Watched(p => p.Finish()), frames = new Watched(p => p.Play()), worker = new Watched(p => p.StartWorker());
        foreach (Watched run in new[] { once, frames, worker })
            Expect(run.Shown.Count > 0 && run.Shown.SequenceEqual(once.Shown) && run.Finishes == 1 && run.Collides, "one finished drawing");
        Expect(once.Runner.Player.DescribeTallies().Count > 0, "tallies");
    }

    public static void StepNamesItsRuleAndResetClears()
    {
        using var run = new Watched(p => p.Step());
        Expect(run.Runner.Bookmark == 1 && run.Runner.Player.Text(GraftworkText.Step) != "" && run.Runner.Player.Laid().Length > 0, "a step");
        run.Runner.Control(p => p.Reset());
        Expect(run.Runner.Bookmark == 0 && run.Shown.Count == 0, "nothing");
    }

    public static void ABookmarkBringsTheDrawingBack()
    {
        foreach (var control in new Action<Player>[] { p => p.Finish(), p => { p.SetPace(5); p.Play(); p.Update(1, 60); p.Pause(); } })
        {
            using Watched run = new Watched(control), restored = new Watched(p => { }, run.Runner.Bookmark);
            Expect(run.Shown.Count > 0 && restored.Shown.SequenceEqual(run.Shown) && restored.Finishes == 0, "the same drawing, silently");
        }
    }

    public static void CancellingKeepsTheOldDrawing()
    {
        using var run = new Watched(p => p.Finish());
        List<float> before = run.Shown;
        run.Runner.Load(new Recipe { Steps = ulong.MaxValue / 2 });
        run.Runner.Control(p => p.StartWorker());
        run.Runner.Update(0.016, 0.001);
        Expect(run.Runner.State == GraftworkState.Working, "a worker");
        run.Runner.Dispose();
        run.Runner.Update(0.016, 0.001);
        Expect(run.Shown == before && run.Finishes == 1 && !run.Runner.IsRunning, "no new result");
    }

    public static void FailuresSayWhyAndKeepTheRun()
    {
        using var run = new Watched(p => p.Finish());
        var broken = new GrammarFile("brökén.graft", new byte[0]);
        Recipe[] faulty = { new Recipe { File = broken }, new Recipe { Builtin = "?" }, new Recipe { Scale = -1 }, new Recipe { Edges = uint.MaxValue } };
        Expect(!faulty.Any(recipe => run.Runner.Load(recipe)) && run.Messages.Count == faulty.Length, "a message for each");
        Expect(broken.FindFault().Contains(broken.Name) && run.Runner.State == GraftworkState.Finished, "the name, and the old run");
    }

    public static void AFolderCyclesAndSkipsFaultyFiles()
    {
        new GrammarFile("a.graft", Library.BuiltinSource(0)).CopyInto("folder");
        new GrammarFile("b.json", new byte[1]).CopyInto("folder");
        new GrammarFile("c.graft", Library.BuiltinSource(1)).CopyInto("folder/sub");
        new GrammarFile("notes.txt", new byte[1]).CopyInto("folder");
        using var run = new Watched(p => { });
        var files = GrammarFile.ReadFolder("folder", run.Messages.Add);
        Expect(files.Count == 3 && run.Runner.LoadPlaylist(files, Small()), "three files");
        run.Runner.Control(p => p.Play());
        var names = new List<string>();
        while (names.Count < 3 && run.Runner.IsRunning)
        {
            string name = run.Runner.Player.Text(GraftworkText.Name);
            if (names.LastOrDefault() != name) names.Add(name);
            run.Runner.Update(1, 0.05);
        }
        Expect(names.Select(Path.GetFileName).SequenceEqual(new[] { "a.graft", "c.graft", "a.graft" }), "a cycle");
        Expect(run.Messages.Single().Contains("b.json"), "one skip");
    }

    public static void CopyingNeverOverwrites()
    {
        string Copy(byte content) => new GrammarFile("g.graft", new[] { content }).CopyInto("copies");
        string first = Copy(1);
        Expect(Copy(2) != first && Copy(1) == first && File.ReadAllBytes(first)[0] == 1, "both files");
    }

    public static void ShutdownAndDisposalStopPlayersSafely()
    {
        var player = new Player();
        player.Load(new Recipe { Steps = ulong.MaxValue / 2 });
        player.StartWorker();
        Library.Shutdown();
        ExpectFailure(GraftworkResult.BadHandle, player.Play);
        player.Dispose();
        player.Dispose();
        try { player.Play(); }
        catch (ObjectDisposedException) { return; }
        Expect(false, "a disposed player to refuse");
    }
}
