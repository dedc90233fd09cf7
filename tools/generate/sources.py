"""The project's C text, with includes put in place."""
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PUBLIC = ROOT / "include/mien"
NOTICE = "Generated from Mien's sources by scripts/generate. Do not edit."


def inline_includes(text: str, folder: Path, seen: set[Path]) -> str:
    """Puts each quoted include in its place: once if it has a guard, and otherwise every time."""
    def header(found: re.Match[str]) -> str:
        places = [base / found[1] for base in (folder, ROOT / "src", ROOT / "include")]
        path = next((place for place in places if place.exists()), None)
        if not path:
            raise SystemExit(f"{folder}: error: cannot find {found[1]}")
        if path in seen:
            return ""
        inner = path.read_text(encoding="utf-8")
        if re.search(r"^#ifndef (\w+_H)\n#define \1$", inner, re.M):
            seen.add(path)
        return inline_includes(inner, path.parent, seen)

    return re.sub(r'^#include "([^"]+)".*\n', header, text, flags=re.M)


def public_header() -> str:
    """All of the public API as one header."""
    return inline_includes('#include "mien.h"\n', PUBLIC, set())
