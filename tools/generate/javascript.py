"""The npm package's low layer: every function, struct and constant as wasm32 has it."""
import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from os.path import commonprefix

from .api import Api, Function, Variable, read_api
from .sources import NOTICE

SCALARS = {"bool": "bool", "char": "char", "uint8_t": "u8", "uint16_t": "u16", "int32_t": "i32", "uint32_t": "u32",
           "size_t": "u32", "uint64_t": "u64", "float": "f32", "double": "f64"}
SIZES = {"bool": 1, "char": 1, "u8": 1, "u16": 2, "i32": 4, "u32": 4, "u64": 8, "f32": 4, "f64": 8}
LETTERS = {"void": "v", "u64": "j", "f32": "f", "f64": "d"}
RESERVED = {"in", "new", "function", "delete", "class", "this", "var", "with"}


@dataclass
class Layout:
    size: int
    alignment: int
    fields: dict[str, tuple[int, str, int]]  # Offset, kind, and how many if it is an array.


def kind_of(api: Api, c_type: str) -> str:
    """The name of a scalar kind or of a struct."""
    return "u32" if c_type.endswith("*") else SCALARS.get(api.aliases.get(c_type, c_type), c_type)


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def lay_out(api: Api, members: list[Variable], known: dict[str, Layout]) -> Layout:
    layout = Layout(0, 1, {})
    for member in members:
        kind = kind_of(api, member.type)
        size, alignment = (known[kind].size, known[kind].alignment) if kind in known else (SIZES[kind], SIZES[kind])
        offset, count = round_up(layout.size, alignment), math.prod(member.lengths)
        layout.fields[member.name] = (offset, kind, count if member.lengths else 0)
        layout.size, layout.alignment = offset + size * count, max(layout.alignment, alignment)
    layout.size = round_up(layout.size, layout.alignment)
    return layout


def script_type(kind: str, in_struct: bool) -> str:
    if kind.startswith("mien_") and not in_struct:
        raise SystemExit(f"include/mien: error: {kind} is passed by value, which the bindings cannot do")
    if kind == "bool":
        return "boolean" if in_struct else "number"
    return "bigint" if kind == "u64" else "number" if kind in SIZES else kind


def function_lines(api: Api) -> Iterator[str]:
    yield "/** The C API. A pointer is an address, a bool is 0 or 1, and a 64-bit integer is a bigint. */"
    yield "export interface Functions {"
    for function in api.functions:
        parameters = ", ".join(f"{each.name}{'_' * (each.name in RESERVED)}: "
                               f"{script_type(kind_of(api, each.type), False)}" for each in function.parameters)
        yield f"  {function.name}({parameters}): {script_type(kind_of(api, function.result), False)};"
    yield "}"


def struct_lines(layouts: dict[str, Layout]) -> Iterator[str]:
    for name, layout in layouts.items():
        yield f"export interface {name} {{"
        for member, (_, kind, count) in layout.fields.items():
            yield f"  {member}: {'string' if kind == 'char' else script_type(kind, True) + '[]' * bool(count)};"
        yield "}"
    yield "export interface Structs {"
    yield from (f"  {name}: {name};" for name in layouts)
    yield "}"
    yield "/** Each field is [offset, kind, length of the array or 0]. */"
    yield "export const layouts = {"
    yield from (f"  {name}: {{ size: {layout.size}, fields: {json.dumps(layout.fields)} }},"
                for name, layout in layouts.items())
    yield "} as const;"


def signature(api: Api, function: Function) -> str:
    c_types = [function.result] + [parameter.type for parameter in function.parameters]
    return "".join(LETTERS.get(kind_of(api, c_type), "i") for c_type in c_types)


def enum_words(api: Api) -> Iterator[tuple[str, dict[str, int]]]:
    """An enum with no name goes by its enumerators' prefix."""
    for enum, names in api.enums:
        prefix = commonprefix(names).rpartition("_")[0]
        yield enum or prefix.lower(), {name[len(prefix) + 1:].lower(): api.enumerators[name] for name in names}


def table_lines(api: Api) -> Iterator[str]:
    callbacks = api.callbacks | {f"{name}.{member.name}": member.function for name, members in api.structs.items()
                                 for member in members if member.function}
    signatures = {name: signature(api, function) for name, function in callbacks.items()}
    yield "/** Result, then parameters: v is none, i and j are 32 and 64-bit integers, f and d float and double. */"
    yield f"export const signatures = {json.dumps(signatures, indent=2)} as const;"
    yield f"export const constants = {json.dumps(api.macros | api.enumerators, indent=2)} as const;"
    yield "/** Each enum's values, in lower case and without the words that they all start with. */"
    yield f"export const enums = {json.dumps(dict(enum_words(api)), indent=2)} as const;"


def assertion_lines(layouts: dict[str, Layout]) -> Iterator[str]:
    """C that compiles only if the compiler lays the structs out as this file does."""
    yield '#include "mien.h"'
    for name, layout in layouts.items():
        yield f'_Static_assert(sizeof({name}) == {layout.size}, "{name}");'
        for member, (offset, _, _) in layout.fields.items():
            yield f'_Static_assert(offsetof({name}, {member}) == {offset}, "{name}.{member}");'


def generate() -> dict[str, str]:
    api = read_api()
    layouts: dict[str, Layout] = {}
    for name, members in api.structs.items():
        layouts[name] = lay_out(api, members, layouts)
    files = {"api.ts": [*function_lines(api), *struct_lines(layouts), *table_lines(api)],
             "layouts.c": list(assertion_lines(layouts))}
    return {name: "\n".join([f"/* {NOTICE} */", *lines, ""]) for name, lines in files.items()}
