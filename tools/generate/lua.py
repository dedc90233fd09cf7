"""The LuaJIT module: its written half, and the declarations for ffi.cdef."""
import re
import textwrap

from .api import read_api
from .sources import NOTICE, ROOT


def generate() -> dict[str, str]:
    api = read_api()
    lines = [f"static const int {name} = {value}" for name, value in api.macros.items()]
    # LuaJIT gives a plain number for an integer, but makes a new object of each enum that it returns or reads.
    lines += [re.sub(r"^typedef enum (\w+) (\{.*}) \1$", r"enum \2; typedef int32_t \1", declaration)
              for declaration in api.declarations]
    text = "\n".join(textwrap.fill(line + ";", 116, subsequent_indent="    ") for line in lines)
    return {"declarations.lua": f"-- {NOTICE}\nreturn [==[\n{text}\n]==]\n",
            "init.lua": (ROOT / "bindings/lua/init.lua").read_text(encoding="utf-8")}
