"""The public headers, read into functions, structs and constants. A declaration of any other shape is an error."""
import re
from dataclasses import dataclass, field

from .sources import public_header


@dataclass
class Variable:
    """A parameter or a member. `type` has no const, and ends in a star for each level of pointer."""
    name: str
    type: str
    lengths: list[int] = field(default_factory=list)
    function: "Function | None" = None  # What it points to, if that is a function.


@dataclass
class Function:
    name: str
    result: str
    parameters: list[Variable]


@dataclass
class Api:
    declarations: list[str] = field(default_factory=list)  # Plain C, with no comments or macros.
    macros: dict[str, int] = field(default_factory=dict)
    enumerators: dict[str, int] = field(default_factory=dict)
    enums: list[tuple[str, list[str]]] = field(default_factory=list)  # A name, which may be "", and its enumerators.
    aliases: dict[str, str] = field(default_factory=dict)  # An enum is an alias of int32_t.
    structs: dict[str, list[Variable]] = field(default_factory=dict)
    handles: list[str] = field(default_factory=list)  # Structs whose members are hidden.
    callbacks: dict[str, Function] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)


def plain_type(text: str) -> str:
    return re.sub(r"\bconst\b|\s", "", text)


def read_function(result: str, name: str, parameters: str) -> Function:
    listed = [] if parameters == "void" else parameters.split(",")
    return Function(name, plain_type(result), [variable for each in listed for variable in read_variables(each, {})])


def read_variables(text: str, constants: dict[str, int]) -> list[Variable]:
    """One declaration, such as `const float *a, b[2]` or `bool (*ray)(void *user)`."""
    if found := re.fullmatch(r"(.+?)\(\*(\w+)\)\((.*)\)", text.strip()):
        return [Variable(found[2], "void*", function=read_function(found[1], found[2], found[3]))]
    base, _, declarators = re.sub(r"\bconst\b", "", text).strip().partition(" ")
    variables = []
    for declarator in declarators.split(","):
        found = re.fullmatch(r"(\**)(\w+)((?:\[\w+])*)", declarator.replace(" ", ""))
        if not found:
            raise SystemExit(f"include/mien: error: cannot read the declaration `{text}`")
        lengths = [constants.get(length) or int(length) for length in re.findall(r"\w+", found[3])]
        variables.append(Variable(found[2], base + found[1], lengths))
    return variables


def read_declaration(api: Api, text: str) -> None:
    if found := re.fullmatch(r"(?:typedef )?enum ?(\w*) ?\{(.*)} ?\w*", text):
        pairs = [each.split("=") for each in found[2].split(",") if each.strip()]
        api.enumerators.update({name.strip(): int(value, 0) for name, value in pairs})
        api.enums.append((found[1], [name.strip() for name, _ in pairs]))
        api.aliases[found[1]] = "int32_t"
    elif found := re.fullmatch(r"typedef struct (\w+) \{(.*);\s*} \1", text):
        api.structs[found[1]] = [each for line in found[2].split(";") for each in read_variables(line, api.macros)]
    elif found := re.fullmatch(r"typedef (\w+) (\w+)", text):
        api.aliases[found[2]] = found[1]
    elif found := re.fullmatch(r"typedef (.+?)(\w+)\((.*)\)", text):
        api.callbacks[found[2]] = read_function(*found.groups())
    elif found := re.fullmatch(r"MIEN_API (.+?)(\w+)\((.*)\)", text):
        api.functions.append(read_function(*found.groups()))
    elif found := re.fullmatch(r"typedef struct (\w+) \1", text):
        api.handles.append(found[1])
    else:
        raise SystemExit(f"include/mien: error: cannot read the declaration `{text}`")


def read_api() -> Api:
    text = re.sub(r"/\*.*?\*/", "", public_header(), flags=re.S)
    api = Api()
    for name, value in re.findall(r"^#define (\w+) +\(?(-?(?:0x)?[0-9a-fA-F]+)[uU]?\)? *$", text, re.M):
        api.macros[name] = int(value, 0)
    text = " ".join(re.sub(r"^#.*", "", text, flags=re.M).split())
    for declaration in re.findall(r"((?:[^{};]|\{[^{}]*})+);", text):
        read_declaration(api, declaration.strip())
        api.declarations.append(declaration.strip().removeprefix("MIEN_API "))
    return api
