"""Filters unoptimised LLVM IR so that a struct argument is copied by the function that takes it, not by each caller.

On wasm32 a struct is passed as the address of a copy (`byval`). One copy on entry means the same, is written once
rather than at every call, and mostly melts into the loads that follow. No function outside the module takes a struct.
The IR must keep its value names: -fno-discard-value-names.
"""
import re
import sys

DEFINITION = re.compile(r"^(define .*\{\nentry:\n)", re.M)
PARAMETER = re.compile(r"byval\((?P<type>[^()]+)\) align (?P<align>\d+) (?P<name>%[\w.]+)")
COPY = """\
  {name} = alloca {type}, align {align}
  {name}.copy.end = getelementptr {type}, {type}* null, i32 1
  {name}.copy.size = ptrtoint {type}* {name}.copy.end to i32
  {name}.copy.to = bitcast {type}* {name} to i8*
  {name}.copy.from = bitcast {type}* {name}.given to i8*
  call void @llvm.memcpy.p0i8.p0i8.i32(i8* align {align} {name}.copy.to, i8* align {align} {name}.copy.from, \
i32 {name}.copy.size, i1 false)
"""
MEMCPY = "declare void @llvm.memcpy.p0i8.p0i8.i32(i8*, i8*, i32, i1)\n"


def copy_on_entry(definition: re.Match[str]) -> str:
    copies = "".join(COPY.format_map(parameter.groupdict()) for parameter in PARAMETER.finditer(definition[0]))
    return PARAMETER.sub(r"\g<name>.given", definition[0]) + copies


def rewrite(module: str) -> str:
    module = DEFINITION.sub(copy_on_entry, module)
    missed = re.search(r"^(define|declare) .*byval\(.*", module, re.M)
    if missed:
        raise SystemExit(f"error: nothing would copy the struct that this takes: {missed[0]}")
    module = re.sub(r" byval\([^()]+\)", "", module)
    return module if "declare void @llvm.memcpy.p0i8.p0i8.i32" in module else module + MEMCPY


if __name__ == "__main__":
    sys.stdout.write(rewrite(sys.stdin.read()))
