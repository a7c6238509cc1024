using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Reflection;
using Graftwork;
using Graftwork.Native;

/// <summary>Runs each public method of the classes whose names end in the argument, and prints a line for it.</summary>
static class Suite
{
    public const string Solid = "village", Flat = "circuit";

    public static Recipe Small(ulong seed = 3) => new Recipe { Builtin = Solid, Seed = seed, Edges = 200 };

    public static Vector3[] Points(IList<float> xyz) =>
        Enumerable.Range(0, xyz.Count / 3).Select(i => new Vector3(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2])).ToArray();

    public static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception("expected " + what);
    }

    public static void ExpectFailure(GraftworkResult result, Action action)
    {
        try { action(); }
        catch (GraftworkException error) when (error.Result == result && error.Message != "") { return; }
        Expect(false, result.ToString());
    }

    static void Main(string[] arguments)
    {
        var classes = typeof(Suite).Assembly.GetTypes().Where(type => type.Name.EndsWith(arguments[0]));
        foreach (MethodInfo test in classes.SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)))
        {
            try
            {
                test.Invoke(null, null);
                Console.WriteLine("ok " + test.Name);
            }
            catch (TargetInvocationException error)
            {
                Console.WriteLine($"FAIL {test.Name}: {error.InnerException}");
            }
        }
        Console.WriteLine("done");
    }
}
