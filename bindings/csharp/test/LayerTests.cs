// The two layers against the headers.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Mien;
using Mien.Native;
using static Check;

static class LayerTests {
    const BindingFlags AnyStatic = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

    static string Read(string folder, string pattern) =>
        string.Concat(Directory.GetFiles(folder, pattern).Select(File.ReadAllText));

    static string[] Declared() => Regex.Matches(Read("include/mien", "*.h"), @"\nMIEN_API [^(]*?(mien_\w+)\(")
        .Select(match => match.Groups[1].Value).ToArray();

    public static void TheClassesUseEveryPublicCall() {
        string[] pointersOnly = { "mien_actor_user_data", "mien_actor_set_user_data" }; // Actor.UserData is an object.
        var used = Regex.Matches(Read("bindings/csharp/src", "*.cs"), @"\bC\.(mien_\w+)\(")
            .Select(match => match.Groups[1].Value);
        True(Declared().Length > 200);
        Equal("", string.Join(", ", Declared().Except(used).Except(pointersOnly)));
    }

    public static void TheLowLayerLinksEveryPublicCall() {
        foreach (string name in Declared()) Marshal.Prelink(typeof(C).GetMethod(name));
        Equal(Declared().Length, typeof(C).GetMethods(AnyStatic).Length);
    }

    public static void StructsAreLaidOutAsTheCCompilerHasThem() {
        var types = typeof(C).Assembly.GetTypes().Where(type => type.IsDefined(typeof(NativeNameAttribute)))
            .ToDictionary(type => type.GetCustomAttribute<NativeNameAttribute>().Name);
        string layout = File.ReadAllText(LayoutFile);
        foreach (var pair in types)
            Equal($"{pair.Key}, {Marshal.SizeOf(pair.Value)}",
                  Regex.Match(layout, $@"(?:SIZE|GROWS_FROM)\(({pair.Key}, \d+)").Groups[1].Value);
        var members = Regex.Matches(layout, @"\nMEMBER\((\w+), (\w+), (\d+)");
        True(members.Count > 200);
        foreach (Match member in members) {
            Type type = types[member.Groups[1].Value];
            string wanted = $"^{member.Groups[2].Value.Replace("_", "_?")}0*$"; // An array is numbered fields.
            FieldInfo field = type.GetFields().Single(f => Regex.IsMatch(f.Name, wanted, RegexOptions.IgnoreCase));
            Equal($"{field} at {member.Groups[3].Value}", $"{field} at {Marshal.OffsetOf(type, field.Name)}");
        }
    }

    public static void EveryCallbackIsOneThatAnAheadOfTimeCompilerCanSee() {
        Type[] types = typeof(C).Assembly.GetTypes();
        var marked = types.SelectMany(type => type.GetMethods(AnyStatic)).SelectMany(
            method => method.CustomAttributes.Where(mark => mark.AttributeType.Name == "MonoPInvokeCallbackAttribute")
                .Select(mark => (method, kind: (Type)mark.ConstructorArguments[0].Value))).ToArray();
        foreach (Type type in types.Where(type => !type.ContainsGenericParameters))
            System.Runtime.CompilerServices.RuntimeHelpers.RunClassConstructor(type.TypeHandle);
        var entries = (System.Collections.Generic.List<Delegate>)types.Single(type => type.Name == "Callbacks")
            .GetField("entries", AnyStatic).GetValue(null);
        Equal(marked.Length, entries.Count);
        foreach (Delegate entry in entries)
            True(entry.Target == null && marked.Contains((entry.Method, entry.GetType())));
        // The host's collision goes through mien_actor_collision, and a task is called, not given.
        var unused = types.Where(type => type.Namespace == "Mien.Native" && type.IsSubclassOf(typeof(Delegate)))
            .Except(marked.Select(each => each.kind)).Select(type => type.Name).OrderBy(name => name);
        Equal("mien_collision_ray mien_collision_sweep mien_task", string.Join(" ", unused));
    }

    public static void TheAssemblyNeedsOnlyNetStandard21() {
        AssemblyName needed = typeof(C).Assembly.GetReferencedAssemblies().Single();
        Equal("netstandard 2.1.0.0", $"{needed.Name} {needed.Version}");
        Equal(Library.Version, typeof(C).Assembly.GetName().Version.ToString(3));
    }
}
