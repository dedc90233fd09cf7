"""The command line of the generators."""
import argparse
from collections.abc import Callable
from pathlib import Path

from . import csharp, javascript, layout, lua, pair

GENERATORS: dict[str, Callable[[], dict[str, str]]] = {
    "pair": pair.generate, "lua": lua.generate, "js": javascript.generate, "csharp": csharp.generate,
    "layout": layout.generate}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/generate", description="Writes files made from Mien's sources.")
    parser.add_argument("what", choices=GENERATORS,
                        help="pair: mien.c and mien.h; lua: the LuaJIT module; js: the npm package's low layer; "
                             "csharp: the C# sources; layout: a program that prints the API's offsets and constants")
    parser.add_argument("folder", type=Path, help="where to write them")
    parser.add_argument("--without", nargs="+", default=[], metavar="FILE",
                        help="for pair: files under src to leave out, which are then compiled apart")
    arguments = parser.parse_args()
    files = pair.generate(arguments.without) if arguments.what == "pair" else GENERATORS[arguments.what]()
    for name, text in files.items():
        (arguments.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (arguments.folder / name).write_text(text, encoding="utf-8")


main()
