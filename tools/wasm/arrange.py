"""Filters a stripped WebAssembly module into one that does the same and compresses better.

Gzip looks back only 32 KB, so like functions go side by side; the most called come first, where an index is one byte.
Alignment hints, which change no result, all become 0. So that like code has like bytes, locals are numbered alike in
every function, and small stack frames get one of two sizes.
"""
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

TYPES, IMPORTS, FUNCTIONS, EXPORTS, START, ELEMENTS, CODE = 1, 2, 3, 7, 8, 9, 10
CALL, BRANCH_TABLE, SIMD = 0x10, 0x0E, 0xFD00
LOCAL_GET, LOCAL_SET, LOCAL_TEE = 0x20, 0x21, 0x22
GET_STACK, SET_STACK, I32_CONST, I32_ADD, I32_SUB = b"\x23\0", b"\x24\0", b"\x41", b"\x6a", b"\x6b"
V128_CONST, F32_CONST, F32_SPLAT = b"\xfd\x0c", b"\x43", b"\xfd\x13"
# The least index of the locals of each type: i32, f32, f64, i64 and v128. Those between are declared and never used.
FIRST_LOCALS = {0x7F: 8, 0x7D: 32, 0x7C: 32, 0x7E: 32, 0x7B: 32}
# What follows an opcode. One with a prefix is written here as two bytes.
MEMORY = {*range(0x28, 0x3F), *range(SIMD, SIMD + 12), *range(SIMD + 84, SIMD + 94)}
NUMBERS = {0x11: 2, 0xFC0A: 2, 0xFC0B: 1} | dict.fromkeys(
    [2, 3, 4, 0x0C, 0x0D, *range(0x20, 0x25), *range(0x3F, 0x43), *MEMORY], 1)
BYTES = {0x43: 4, 0x44: 8, SIMD + 12: 16, SIMD + 13: 16} | dict.fromkeys(
    [*range(SIMD + 21, SIMD + 35), *range(SIMD + 84, SIMD + 92)], 1)
KNOWN = {0, 1, 5, 0x0B, BRANCH_TABLE, 0x0F, 0x1A, 0x1B, *range(0x45, 0xC5), *range(0xFC00, 0xFC08),
         *range(SIMD, SIMD + 256), *NUMBERS, *BYTES}
LOCALS_STEP = 16  # The locals of each type end at a multiple of this.
FRAMES = (256, 1024)  # Bytes.
PHRASE = 4  # Bytes that two functions must share for it to count.
COMMON = 80  # A phrase in more functions than this is always within reach.
HALF_LIFE = 16000  # Bytes after which a shared phrase counts half.
OVERHEAD = 40  # Phrases added to each function's own, so that the tiniest do not always win.

Linked = list[bytes | int]  # Bytes, and the indices of functions among them.


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def more(self) -> bool:
        return self.at < len(self.data)

    def take(self, count: int) -> bytes:
        self.at += count
        return self.data[self.at - count:self.at]

    def number(self) -> int:
        byte = self.take(1)[0]
        return byte if byte < 128 else byte - 128 + (self.number() << 7)

    def sized(self) -> bytes:
        return self.take(self.number())

    def numbers(self) -> list[int]:
        return [self.number() for _ in range(self.number())]


def number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def vector(items: list[bytes]) -> bytes:
    return number(len(items)) + b"".join(items)


def require(holds: bool, what: str) -> None:
    if not holds:
        raise SystemExit(f"error: cannot arrange a module with {what}")


def instruction(code: Reader) -> Linked:
    start, opcode = code.at, code.take(1)[0]
    if opcode == CALL:
        return [bytes([CALL]), code.number()]
    if opcode in (0xFC, 0xFD):
        opcode = (opcode << 8) + code.number()
    require(opcode in KNOWN, f"the opcode {opcode:#x}")
    head = code.data[start:code.at]
    if opcode in MEMORY:
        code.number()
        head += b"\0"
    start = code.at
    for _ in range(code.number() + 1 if opcode == BRANCH_TABLE else NUMBERS.get(opcode, 0)):
        code.number()
    code.take(BYTES.get(opcode, 0))
    rest = code.data[start:code.at]
    return [F32_CONST + rest[:4] + F32_SPLAT if head == V128_CONST and rest == rest[:4] * 4 else head + rest]


def local_of(part: bytes | int) -> int | None:
    """The local that an instruction reads or writes, if any."""
    return Reader(part[1:]).number() if isinstance(part, bytes) and LOCAL_GET <= part[0] <= LOCAL_TEE else None


def renumber_locals(body: Linked, parameters: int, types: list[int]) -> Linked:
    """The body with its declarations: locals go by type, and the pointer to the stack frame comes first."""
    frame = local_of(body[3]) if body[0] == GET_STACK and len(body) > 3 else None
    require(set(types) <= FIRST_LOCALS.keys(), "a local of an unknown type")
    declared: list[int] = []
    indices: dict[int | None, int] = {}
    for kind, first in FIRST_LOCALS.items():
        for old in sorted((old for old, own in enumerate(types, parameters) if own == kind), key=lambda i: i != frame):
            declared += [declared[-1] if declared else 0x7F] * (first - parameters - len(declared))
            indices[old] = parameters + len(declared)
            declared.append(kind)
        if kind in types:
            declared += [kind] * (-(parameters + len(declared)) % LOCALS_STEP)
    renumbered: Linked = [vector([number(len(list(run))) + bytes([kind]) for kind, run in groupby(declared)])]
    for part in body:
        new = indices.get(local_of(part))
        renumbered.append(part[:1] + number(new) if isinstance(part, bytes) and new is not None else part)
    return renumbered


def widen_frame(body: Linked) -> None:
    """If the body begins by taking a small frame from the stack, and only ever gives just that back, rounds it up."""
    size = body[1] if body[0] == GET_STACK and body[2] == I32_SUB else None
    if not isinstance(size, bytes) or size[:1] != I32_CONST:
        return
    wider = [frame for frame in FRAMES if frame >= Reader(size[1:]).number()]
    returns = [at for at, part in enumerate(body) if part == SET_STACK and at != 4]
    if wider and body.count(GET_STACK) == 1 and all(body[at - 2:at] == [size, I32_ADD] for at in returns):
        for at in [1, *(at - 2 for at in returns)]:
            body[at] = I32_CONST + number(wider[0])


def read_body(code: Reader, parameters: int) -> Linked:
    types = [kind for _ in range(code.number()) for kind in code.number() * code.take(1)]
    body: Linked = []
    while code.more():
        body += instruction(code)
    widen_frame(body)
    return renumber_locals(body, parameters, types)


def count_parameters(section: Reader) -> list[int]:
    """Of each type of function."""
    signatures = [(section.take(1), section.sized(), section.sized()) for _ in range(section.number())]
    return [len(parameters) for _, parameters, _ in signatures]


def read_exports(section: Reader) -> Linked:
    exports: Linked = [number(section.number())]
    while section.more():
        name, kind, index = section.sized(), section.take(1), section.number()
        exports += [sized(name) + kind, index if kind == b"\0" else number(index)]
    return exports


def read_elements(section: Reader) -> Linked:
    head = section.take(5)
    require(head == b"\1\0\x41\1\x0b", "a table that is not one run from index 1")
    functions = section.numbers()
    return [head + number(len(functions)), *functions]


def count_imports(section: Reader) -> int:
    count = section.number()
    for _ in range(count):
        _, _, kind, _ = section.sized(), section.sized(), section.number(), section.number()
        require(kind == 0, "an import that is not a function")
    return count


def link(parts: Linked, indices: dict[int, int]) -> bytes:
    return b"".join(number(indices.get(part, part)) if isinstance(part, int) else part for part in parts)


def by_likeness(bodies: dict[int, bytes], groups: list[set[int]]) -> Iterator[int]:
    """Group after group, always the function that shares the most with those just placed."""
    phrases = {index: {body[at:at + PHRASE] for at in range(len(body))} for index, body in bodies.items()}
    users = defaultdict(list)
    for index, own in phrases.items():
        for phrase in own:
            users[phrase].append(index)
    shared = dict.fromkeys(bodies, 0.0)
    for left in (sorted(group) for group in groups):
        while left:
            best = max(left, key=lambda index: shared[index] / (len(phrases[index]) + OVERHEAD))
            left.remove(best)
            yield best
            fade = HALF_LIFE / (HALF_LIFE + len(bodies[best]))
            shared = {index: score * fade for index, score in shared.items()}
            for sharers in (users[phrase] for phrase in sorted(phrases[best]) if len(users[phrase]) < COMMON):
                for index in sharers:
                    shared[index] += 1 / len(sharers)


def choose_order(bodies: dict[int, Linked], imports: int) -> list[int]:
    calls = Counter(part for body in bodies.values() for part in body if isinstance(part, int) and part >= imports)
    first = {index for index, _ in calls.most_common(128 - imports)}
    return list(by_likeness({index: link(body, {}) for index, body in bodies.items()}, [first, set(bodies) - first]))


def arrange(module: bytes) -> bytes:
    reader = Reader(module)
    head, sections = reader.take(8), {}
    while reader.more():
        kind = reader.number()
        sections[kind] = reader.sized()
    require(not sections.keys() & {0, START}, "a custom section or a start function")
    imports, code = count_imports(Reader(sections[IMPORTS])), Reader(sections[CODE])
    types, parameters = Reader(sections[FUNCTIONS]).numbers(), count_parameters(Reader(sections[TYPES]))
    bodies = {imports + i: read_body(Reader(code.sized()), parameters[types[i]]) for i in range(code.number())}
    order = choose_order(bodies, imports)
    indices = {old: new for new, old in enumerate(order, imports)}
    sections[FUNCTIONS] = vector([number(types[old - imports]) for old in order])
    sections[EXPORTS] = link(read_exports(Reader(sections[EXPORTS])), indices)
    sections[ELEMENTS] = link(read_elements(Reader(sections[ELEMENTS])), indices)
    sections[CODE] = vector([sized(link(bodies[old], indices)) for old in order])
    return head + b"".join(number(kind) + sized(section) for kind, section in sections.items())


if __name__ == "__main__":
    sys.stdout.buffer.write(arrange(sys.stdin.buffer.read()))
