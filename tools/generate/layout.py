"""A C program that prints the present offsets, sizes and constants of the public headers as static assertions."""
from .api import read_api

# The library hands these out by pointer, so they may grow as the structs with a struct_size do.
BY_POINTER = {"mien_action_call", "mien_image", "mien_material", "mien_mesh", "mien_node", "mien_primitive",
              "mien_skin"}

PREAMBLE = """/* What this release's programs were compiled with, on a 64-bit target. Never edit it. */
#include <mien/mien.h>

#define CONSTANT(name, value) _Static_assert((name) == (value), #name)
#define SIZE(type, size) _Static_assert(sizeof(type) == (size), #type)
#define GROWS_FROM(type, size) _Static_assert(sizeof(type) >= (size), #type)
#define MEMBER(type, name, offset, size) \\
    _Static_assert(offsetof(type, name) == (offset) && sizeof(((type *)0)->name) == (size), #type "." #name)
"""


def generate() -> dict[str, str]:
    api = read_api()
    lines = ['puts("' + line.replace("\\", "\\\\").replace('"', '\\"') + '");' for line in PREAMBLE.split("\n")]
    for name, value in {**api.macros, **api.enumerators}.items():
        if name not in ("MIEN_VERSION_MINOR", "MIEN_VERSION_PATCH"):
            lines.append(f'puts("CONSTANT({name}, {value});");')
    for name in filter(None, api.aliases):
        lines.append(f'printf("SIZE({name}, %zu);\\n", sizeof({name}));')
    for name, members in api.structs.items():
        rule = "GROWS_FROM" if name in BY_POINTER or members[0].name == "struct_size" else "SIZE"
        lines.append(f'printf("\\n{rule}({name}, %zu);\\n", sizeof({name}));')
        lines += [f'printf("MEMBER({name}, {member.name}, %zu, %zu);\\n", offsetof({name}, {member.name}), '
                  f"sizeof((({name} *)0)->{member.name}));" for member in members]
    program = "#include <mien/mien.h>\n#include <stdio.h>\nint main(void) {\n" + "\n".join(lines) + "\n}\n"
    return {"print_layout.c": program}
