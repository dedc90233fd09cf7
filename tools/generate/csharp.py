"""The C# sources: the written layer, and under it every function, struct, callback and constant of the headers."""
import math
import os
from collections.abc import Iterator

from .api import Api, Function, Variable, read_api
from .sources import NOTICE, ROOT

SCALARS = {"void": "void", "bool": "Flag", "char": "byte", "uint8_t": "byte", "uint16_t": "ushort", "int32_t": "int",
           "uint32_t": "uint", "uint64_t": "ulong", "size_t": "nuint", "float": "float", "double": "double"}
KEYWORDS = {"base", "checked", "event", "fixed", "in", "lock", "new", "object", "out", "params", "ref", "string"}

# Structs that hold no pointer serve both layers, under names that Unity's and Godot's namespaces do not have.
VALUES = {"mien_vec3": "Vec3", "mien_quat": "Quat", "mien_transform": "NodeTransform", "mien_matrix": "Matrix3x4",
          "mien_place": "Place", "mien_hit": "Hit", "mien_box": "Box", "mien_camera": "CameraView",
          "mien_route_query": "RouteQuery", "mien_animator_status": "AnimatorStatus", "mien_candidate": "Candidate",
          "mien_material_change": "MaterialChange", "mien_texture": "ModelTexture", "mien_pose_source": "PoseSource",
          "mien_rope_vector": "RopeVector", "mien_rope_status": "RopeStatus", "mien_rope_bend": "RopeBend"}
CONSTRUCTED = {"mien_vec3", "mien_quat", "mien_transform", "mien_place", "mien_hit", "mien_box", "mien_pose_source",
               "mien_rope_vector", "mien_camera"}
ENUM_NAMES = {"mien_list": "CharacterList", "mien_keys": "TrackKeys", "mien_draw": "DrawFlags"}
BIT_SETS = {"mien_draw", "mien_rope_event"}

# Each of these descs gives a class its plain members, as properties that keep the library's default until set.
OPTIONS = {"mien_load_desc": "LoadOptions", "mien_world_desc": "WorldOptions", "mien_prop_desc": "PropOptions",
           "mien_ground_desc": "GroundOptions", "mien_rope_desc": "RopeOptions", "mien_detail_desc": "DetailOptions"}
NOT_OPTIONS = {"struct_size", "box_count"}


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.lower().removeprefix("mien_").split("_"))


def identifier(name: str) -> str:
    return "@" * (name in KEYWORDS) + name


def enum_name(name: str) -> str:
    return ENUM_NAMES.get(name, pascal(name))


def type_of(api: Api, c_type: str) -> str:
    base = c_type.rstrip("*")
    stars = c_type[len(base):]
    if base in api.callbacks:
        return "IntPtr"
    if base in dict(api.enums):
        return enum_name(base) + stars
    if base == "mien_name":
        return "Name" + stars
    return (SCALARS | VALUES).get(api.aliases.get(base, base), base) + stars


def signature(api: Api, function: Function, modifiers: str, name: str) -> str:
    """By value, a Flag or a Name crosses as the scalar that it wraps: some ABIs pass a struct differently."""
    bare = {"Flag": "bool", "Name": "ulong"}
    parameters = []
    for each in function.parameters:
        kind = type_of(api, each.type)
        parameters.append("[MarshalAs(UnmanagedType.U1)] " * (kind == "Flag")
                          + f"{bare.get(kind, kind)} {identifier(each.name)}")
    result = type_of(api, function.result)
    return ("[return: MarshalAs(UnmanagedType.U1)] " * (result == "Flag")
            + f"{modifiers} {bare.get(result, result)} {name}({', '.join(parameters)});")


def block(head: str, lines: list[str]) -> list[str]:
    return [head + " {", *("    " + line for line in lines), "}"]


def enum_lines(api: Api) -> Iterator[str]:
    for name, members in api.enums:
        prefix = os.path.commonprefix(members).rpartition("_")[0]
        name = name or prefix.lower()
        yield from block("[Flags] " * (name in BIT_SETS) + f"public enum {enum_name(name)}",
                         [f"{pascal(member[len(prefix):])} = {api.enumerators[member]}," for member in members])


def field_lines(api: Api, member: Variable, name: str) -> Iterator[str]:
    kind = "IntPtr" if member.function else type_of(api, member.type)
    count = math.prod(member.lengths)
    if not member.lengths:
        yield f"public {kind} {name};"
    elif len(member.lengths) == 2:
        yield f"public {kind} " + ", ".join(f"{name}{row}{column}" for row in range(member.lengths[0])
                                            for column in range(member.lengths[1])) + ";"
    elif count <= 4:  # A fixed buffer holds only numbers, and only unsafe code can read one.
        yield f"public {kind} " + ", ".join(f"{name}{index}" for index in range(count)) + ";"
    else:
        yield f"public fixed {kind} {name}[{count}];"


def struct_lines(api: Api, name: str) -> Iterator[str]:
    members = api.structs[name]
    lines = [line for member in members
             for line in field_lines(api, member, pascal(member.name) if name in VALUES else identifier(member.name))]
    if name in CONSTRUCTED:
        names = [pascal(member.name) for member in members]
        given = [each[0].lower() + each[1:] for each in names]
        parameters = ", ".join(f"{type_of(api, member.type)} {each}" for member, each in zip(members, given))
        lines += block(f"public {VALUES[name]}({parameters})", [f"{to} = {each};" for to, each in zip(names, given)])
        lines.append('public override readonly string ToString() => FormattableString.Invariant($"('
                     + ", ".join("{" + each + "}" for each in names) + ')");')
    yield f'[NativeName("{name}"), StructLayout(LayoutKind.Sequential)]'
    yield from block(f"public unsafe partial struct {VALUES.get(name, name)}", lines)


def option_lines(api: Api, desc: str) -> Iterator[str]:
    properties, copies = [], []
    for member in api.structs[desc]:
        kind = type_of(api, member.type).replace("Flag", "bool")
        if member.name in NOT_OPTIONS or member.lengths or kind.endswith("*") or kind.startswith("mien_"):
            continue
        name = pascal(member.name)
        properties.append(f"public {kind}? {name} {{ get; set; }}")
        copies.append(f"if ({name}.HasValue) desc->{identifier(member.name)} = {name}.Value;")
    yield from block(f"public sealed unsafe partial class {OPTIONS[desc]}",
                     properties + block(f"internal void CopyPlainMembers({desc}* desc)", copies))


def low_lines(api: Api) -> Iterator[str]:
    yield from (f"public struct {name} {{ }}" for name in api.handles)
    for name in api.structs:
        if name not in VALUES:
            yield from struct_lines(api, name)
    callbacks = api.callbacks | {f"{name}_{member.name}": member.function for name, members in api.structs.items()
                                 for member in members if member.function}
    for name, function in callbacks.items():
        yield "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]"
        yield signature(api, function, "public unsafe delegate", name)
    lines = ["#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", 'const string Library = "__Internal";', "#else",
             'const string Library = "mien";', "#endif"]
    lines += [f"public const {'int' if value < 2 ** 31 else 'ulong'} {name} = {value};"
              for name, value in api.macros.items()]
    for function in api.functions:
        lines += ["[DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
                  signature(api, function, "public static extern", function.name)]
    yield "/// <summary>The C API as it is, with none of the checks of the classes above it.</summary>"
    yield from block("public static unsafe class C", lines)


def generate() -> dict[str, str]:
    api = read_api()
    shared = [*enum_lines(api), *(line for name in VALUES for line in struct_lines(api, name)),
              *(line for desc in OPTIONS for line in option_lines(api, desc))]
    lines = [f"// <auto-generated> {NOTICE} </auto-generated>", "using System;",
             "using System.Runtime.InteropServices;", "using Mien.Native;",
             *block("namespace Mien", shared), *block("namespace Mien.Native", list(low_lines(api))), ""]
    written = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "bindings/csharp/src").iterdir()}
    return {**written, "Native.g.cs": "\n".join(lines)}
