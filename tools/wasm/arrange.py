"""Filters a stripped WebAssembly module into one that does the same and compresses better.

Gzip looks back only 32 KB, so like functions go side by side; the most called come first, where an index is one byte.
Alignment hints, which change no result, all become 0.
"""
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator

IMPORTS, FUNCTIONS, EXPORTS, START, ELEMENTS, CODE = 2, 3, 7, 8, 9, 10
CALL, BRANCH_TABLE, SIMD = 0x10, 0x0E, 0xFD00
# What follows an opcode. One with a prefix is written here as two bytes.
MEMORY = {*range(0x28, 0x3F), *range(SIMD, SIMD + 12), *range(SIMD + 84, SIMD + 94)}
NUMBERS = {0x11: 2, 0xFC0A: 2, 0xFC0B: 1} | dict.fromkeys(
    [2, 3, 4, 0x0C, 0x0D, *range(0x20, 0x25), *range(0x3F, 0x43), *MEMORY], 1)
BYTES = {0x43: 4, 0x44: 8, SIMD + 12: 16, SIMD + 13: 16} | dict.fromkeys(
    [*range(SIMD + 21, SIMD + 35), *range(SIMD + 84, SIMD + 92)], 1)
KNOWN = {0, 1, 5, 0x0B, BRANCH_TABLE, 0x0F, 0x1A, 0x1B, *range(0x45, 0xC5), *range(0xFC00, 0xFC08),
         *range(SIMD, SIMD + 256), *NUMBERS, *BYTES}
PHRASE = 4  # Bytes that two functions must share for it to count.
COMMON = 80  # A phrase in more functions than this is always within reach.
HALF_LIFE = 16000  # Bytes after which a shared phrase counts half.
OVERHEAD = 120  # Phrases added to each function's own, so that the tiniest do not always win.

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
    return [head + code.data[start:code.at]]


def read_body(code: Reader) -> Linked:
    body: Linked = [vector([number(code.number()) + code.take(1) for _ in range(code.number())])]
    while code.more():
        body += instruction(code)
    return body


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
    bodies = {imports + index: read_body(Reader(code.sized())) for index in range(code.number())}
    order, types = choose_order(bodies, imports), Reader(sections[FUNCTIONS]).numbers()
    indices = {old: new for new, old in enumerate(order, imports)}
    sections[FUNCTIONS] = vector([number(types[old - imports]) for old in order])
    sections[EXPORTS] = link(read_exports(Reader(sections[EXPORTS])), indices)
    sections[ELEMENTS] = link(read_elements(Reader(sections[ELEMENTS])), indices)
    sections[CODE] = vector([sized(link(bodies[old], indices)) for old in order])
    return head + b"".join(number(kind) + sized(section) for kind, section in sections.items())


if __name__ == "__main__":
    sys.stdout.buffer.write(arrange(sys.stdin.buffer.read()))
