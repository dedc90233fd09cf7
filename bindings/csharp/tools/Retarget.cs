// Makes an assembly that was compiled against Mono's class libraries one for .NET Standard 2.1, whose reference
// assembly comes with neither the .NET SDK nor Mono. Mono's facade lists the standard's types, and any other type is an
// error. Usage: retarget FACADE IN OUT
using System;
using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;

static class Retarget {
    static int Main(string[] arguments) {
        using var facade = AssemblyDefinition.ReadAssembly(arguments[0]);
        using var module = ModuleDefinition.ReadModule(arguments[1]);
        var standard = new HashSet<string>(facade.MainModule.ExportedTypes.Select(type => type.FullName));
        var libraries = module.AssemblyReferences.Where(name => !name.Name.StartsWith("Mien")).ToArray();
        var strangers = module.GetTypeReferences()
            .Where(type => libraries.Contains(type.Scope) && !standard.Contains(type.FullName)).ToArray();
        foreach (var type in strangers) Console.Error.WriteLine($"error: {type} is not in .NET Standard 2.1");
        if (strangers.Length > 0) return 1;

        foreach (var type in module.GetTypeReferences().Where(type => !type.IsNested && libraries.Contains(type.Scope)))
            type.Scope = libraries[0];
        foreach (var library in libraries.Skip(1)) module.AssemblyReferences.Remove(library);
        libraries[0].Name = facade.Name.Name;
        libraries[0].Version = facade.Name.Version;
        libraries[0].PublicKeyToken = facade.Name.PublicKeyToken;
        module.Write(arguments[2]);
        return 0;
    }
}
