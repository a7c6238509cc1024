using Graftwork;
using static Suite;

/// <summary>These run before the native library is put beside the suite.</summary>
static class WithoutLibrary
{
    public static void AMissingLibrarySaysWhatToDo()
    {
        using var runner = new Runner();
        string message = "";
        runner.Failed += reason => message = reason;
        Expect(!runner.Load(Small()) && message.Contains("cargo xtask package unity"), "advice");
        Library.Shutdown();
    }
}
