using System;
using System.IO;
using System.Runtime.InteropServices;
using Graftwork;

/// <summary>Generates and reads the mesh through the Unity package. Usage: Play.exe GRAMMAR</summary>
static class Play
{
    /// <summary>Microseconds of processor time. Mono's own count is in hundredths of a second.</summary>
    [DllImport("libc")]
    static extern long clock();

    static void Main(string[] arguments)
    {
        using var player = new Player();
        player.Load(new Recipe { File = new GrammarFile("grammar", File.ReadAllBytes(arguments[0])) });
        // Mono compiles each method when it is first called.
        player.Step();
        player.ReadMesh();
        player.Reset();

        long started = clock();
        player.Finish();
        player.ReadMesh();
        Console.WriteLine(FormattableString.Invariant($"time\t{(clock() - started) / 1e3}\nedges\t{player.Status.edges}"));
    }
}
