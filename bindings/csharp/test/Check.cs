// Runs every public method of the classes named *Tests. Usage: tests PROJECT LAYOUT
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using Mien;

static class Check {
    public static string LayoutFile { get; private set; }

    static int Main(string[] arguments) {
        LayoutFile = Path.GetFullPath(arguments[1]);
        Directory.SetCurrentDirectory(arguments[0]);
        var tests = typeof(Check).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
        int failed = 0;
        foreach (MethodInfo test in tests) {
            try {
                test.Invoke(null, null);
            } catch (TargetInvocationException thrown) {
                Console.WriteLine($"FAILED {test.Name}: {thrown.InnerException}");
                failed++;
            }
        }
        Console.WriteLine($"{tests.Length - failed} of {tests.Length} tests passed");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }

    public static Character Pip() => Character.Load("scenes/characters/pip.json");
    public static byte[] Bytes(string text) => Encoding.UTF8.GetBytes(text);

    public static void Run(World world, double seconds) {
        for (int i = 0; i < seconds * 32; i++) world.Step(1.0 / 32);
    }

    public static void True(bool holds, [CallerLineNumber] int line = 0) => Equal(true, holds, line);

    public static void Equal<T>(T expected, T found, [CallerLineNumber] int line = 0) {
        if (!Equals(expected, found)) throw new Exception($"line {line}: expected {expected}, and found {found}");
    }

    public static void Near(double expected, double found, [CallerLineNumber] int line = 0) {
        if (!(Math.Abs(expected - found) < 1e-4)) Equal(expected, found, line);
    }

    public static void Near(Vec3 expected, Vec3 found, [CallerLineNumber] int line = 0) {
        Near(expected.X, found.X, line);
        Near(expected.Y, found.Y, line);
        Near(expected.Z, found.Z, line);
    }

    public static T Throws<T>(Action action, [CallerLineNumber] int line = 0) where T : Exception {
        try {
            action();
        } catch (T thrown) {
            return thrown;
        }
        throw new Exception($"line {line}: no {typeof(T).Name}");
    }
}
