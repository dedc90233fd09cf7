"""The library as two files, mien.c and mien.h."""
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from .sources import NOTICE, PUBLIC, ROOT, inline_includes, public_header

PROLOGUE = """\
/* The same bits everywhere need plain IEEE arithmetic: a fused multiply-add rounds differently. */
#ifdef __FAST_MATH__
#error "Compile mien.c without -ffast-math and -Ofast."
#elif defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma float_control(precise, on)
#pragma fp_contract(off)
#pragma warning(disable : 4996)
#endif

#include "mien.h"
"""

TOKEN = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?P<directive>^\#(?:\\\n|[^\n])*)"""
                   r"|(?P<code>[0-9][\w.]*|\w+|->|\S)", re.S | re.M)


@dataclass
class Word:
    """An identifier, and what it does where it stands."""
    text: str
    end: int
    declares: bool  # A name at file scope.
    member: bool  # Of a struct or union, which has a name space of its own.


def opened_block(before: list[str]) -> str:
    """What a brace opens, from the two tokens before it."""
    return "enum" if "enum" in before else "struct" if {"struct", "union"} & set(before) else "{"


def words(source: str) -> Iterator[Word]:
    tokens = [token for token in TOKEN.finditer(source) if token["code"]]
    texts = ["", ""] + [token[0] for token in tokens] + [""]
    nesting: list[str] = []
    initialising = False
    for at, token in enumerate(tokens):
        earlier, previous, text, following = texts[at:at + 4]
        if text in ("(", "[", "{"):
            nesting.append(opened_block([earlier, previous]) if text == "{" else text)
        elif text in (")", "]", "}"):
            nesting.pop()
        elif text in ("=", ",", ";") and not nesting:
            initialising = text == "="
        elif text.isidentifier():
            pointer_to_function = (earlier, previous, following) == ("(", "*", ")")
            scope = nesting[:-1] if pointer_to_function else nesting
            declarator = pointer_to_function or following in ("(", "[", "=", ";", ",", "{", ":")
            enumerator = scope == ["enum"] and previous in ("{", ",")
            member = previous in (".", "->") or (scope[-1:] == ["struct"] and declarator and following != "(")
            yield Word(text, token.end(), enumerator or (not scope and declarator and not initialising), member)


def private_names(source: str) -> set[str]:
    """The functions, tables, types and constants that only this file knows."""
    return {word.text for word in words(source)
            if word.declares and not re.match(r"(mn|mien)_|_|(enum|struct|union)$", word.text, re.I)}


def rename(source: str, names: set[str], suffix: str) -> str:
    """Appends the suffix to those names, in code and in the bodies of macros."""
    for word in reversed(list(words(source))):
        if word.text in names and not word.member:
            source = source[:word.end] + suffix + source[word.end:]

    def in_macro(token: re.Match[str]) -> str:
        is_macro = (token["directive"] or "").startswith("#define ")
        return re.sub(rf"(?<![.\"])(?<!->)\b({'|'.join(names)})\b", rf"\1{suffix}", token[0]) if is_macro else token[0]

    return TOKEN.sub(in_macro, source) if names else source


def standard_content() -> str:
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "content.c"
        subprocess.run(["cmake", f"-DFOLDER={ROOT}/content", f"-DOUT={out}", "-P", ROOT / "cmake/embed.cmake"],
                       check=True)
        return out.read_text(encoding="utf-8")


def join_sources(sources: dict[str, str]) -> Iterator[str]:
    """Each file as it would compile alone: a name that two files use gets their names, and macros end with it."""
    names = {path: private_names(source) for path, source in sources.items()}
    uses = Counter(name for own in names.values() for name in own)
    seen = set(PUBLIC.glob("*.h"))
    for path, source in sources.items():
        suffix = "_in_" + re.sub(r"\W", "_", path.removesuffix(".c"))
        source = rename(source, {name for name in names[path] if uses[name] > 1}, suffix)
        yield f"\n/* ======== {path} ======== */\n"
        yield inline_includes(source, ROOT / "src", seen)
        yield from (f"#undef {macro}\n" for macro in sorted(set(re.findall(r"^#define (\w+)", source, re.M))))


def generate(without: Collection[str] = ()) -> dict[str, str]:
    head = f"/* {NOTICE}\n\n{(ROOT / 'LICENSE').read_text(encoding='utf-8')}*/\n"
    sources = {path.relative_to(ROOT / "src").as_posix(): path.read_text(encoding="utf-8")
               for path in sorted(ROOT.glob("src/**/*.c")) if path.relative_to(ROOT / "src").as_posix() not in without}
    content = standard_content().replace('#include "content/file.h"\n', "")
    forward = f'/* {NOTICE} So that <mien/mien.h> is found, as in an installed Mien. */\n#include "../mien.h"\n'
    return {"mien.h": head + public_header(), "mien/mien.h": forward,
            "mien.c": head + PROLOGUE + "".join(join_sources(sources)) + content}
