"""The default limits, and how cost grows below them, in instructions and in bytes. Needs valgrind and mien-cost."""
import base64
import itertools
import json
import math
import os
import re
import struct
import subprocess
import tempfile
import unittest
from collections import namedtuple
from pathlib import Path

BUILD = Path(os.environ.get("MIEN_BUILD", Path(__file__).resolve().parents[2] / "build")).resolve()
Cost = namedtuple("Cost", "instructions bytes result message")
MIB = 1 << 20
folder = tempfile.TemporaryDirectory()
numbers = itertools.count()


def tearDownModule():
    folder.cleanup()


def write(text, ending=".json", size=None):
    path = Path(folder.name) / f"{next(numbers)}{ending}"
    path.write_text(text)
    if size:
        os.truncate(path, size)
    return str(path)


def content(**sections):
    return write(json.dumps({"mien": 1, **sections}))


def measure(paths):
    out = Path(folder.name) / f"counts{next(numbers)}"
    done = subprocess.run(["valgrind", "--quiet", "--tool=callgrind", f"--callgrind-out-file={out}",
                           "--zero-before=measured", "--dump-after=measured", BUILD / "mien-cost", *paths],
                          capture_output=True, text=True, check=True)
    lines = [line.split("\t") for line in done.stdout.splitlines()]
    counts = [re.search(r"^totals: (\d+)", Path(f"{out}.{i + 1}").read_text(), re.M)[1] for i in range(len(paths))]
    return [Cost(int(count), int(line[0]), *line[1:]) for count, line in zip(counts, lines, strict=True)]


def model(nodes=2, keys=2, clips=1, seconds=1, fan=2, moved=1, morphs=0, vertices=3):
    """A tree of nodes b0, b1... with `fan` children each. Each clip turns the last `moved` of them."""
    times = [seconds * i / (keys - 1) for i in range(keys)]
    turns = [part for i in range(keys) for part in (math.sin(math.sin(i) / 4), 0, 0, math.cos(math.sin(i) / 4))]
    data = struct.pack(f"<{5 * keys}f", *times, *turns)
    tree = [{"name": f"b{i}", "translation": [0.01 * (i % 3), 0.1 if fan > 1 else 0.001, 0]} for i in range(nodes)]
    for i in range(1, nodes):
        tree[(i - 1) // fan].setdefault("children", []).append(i)
    tree[0]["mesh"] = 0
    channels = [{"sampler": 0, "target": {"node": nodes - 1 - i, "path": "rotation"}} for i in range(moved)]
    return write(json.dumps({
        "asset": {"version": "2.0"}, "nodes": tree, "skins": [{"joints": list(range(nodes))}],
        "buffers": [{"byteLength": len(data), "uri": "data:;base64," + base64.b64encode(data).decode()}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": keys, "type": "SCALAR"},
                      {"bufferView": 0, "byteOffset": 4 * keys, "componentType": 5126, "count": keys, "type": "VEC4"},
                      {"componentType": 5126, "count": vertices, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 2}, "targets": [{"POSITION": 2}] * morphs}],
                    "extras": {"targetNames": [f"m{i}" for i in range(morphs)]}}],
        "animations": [{"name": f"c{i}", "samplers": [{"input": 0, "output": 1}], "channels": channels}
                       for i in range(clips)]}, separators=(",", ":")), ".gltf")


def body(path, **keys):
    return content(body={"model": path, "layers": {"base": {"play": "c0"}}, **keys})


def named(prefix, count, make):
    return {f"{prefix}{i}": make(i) for i in range(count)}


def scene(character=None, **keys):
    return content(scene={"actors": {"a": {"character": character or body(model())}}, **keys})


def crowd(character, count):
    return content(scene={"actors": {"a": {"character": character, "crowd": {"count": count}}}})


def street(count):
    """Actors 5 m apart, each in a trigger of its own, and with a timeline entry at a moment of its own."""
    one = body(model())
    return content(scene={
        "actors": named("a", count, lambda i: {"character": one, "at": [5 * i, 0, 0]}),
        "props": named("p", count, lambda i: {"at": [5 * i, 0, 0], "trigger": {"radius": 2}}),
        "timeline": [{"at": i / count / 40, "actor": f"a{i}", "play": "c0"} for i in range(count)]})


def brain(count, **pool):
    return {"feelings": named("f", count, lambda i: {"rest": 0.2 + i * 37 % 101 / 200}), "pools": {"p": pool},
            "reactions": named("r", count, lambda i: {"when": {f"f{i}": ["at_least", 0.1]}, "pool": "p"})}


def lineage(count):
    path = content()
    for _ in range(count):
        path = content(extends=path)
    return path


def nested(depth):
    return write('{"mien": 1, "extras": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}")


GROWTH = {
    "reactions": lambda n: content(brain=brain(n)),
    "reactions that all show": lambda n: content(brain=brain(n, primary=n)),
    "channels and poses": lambda n: content(brain=brain(n, primary=n, tag="face"), mixers={"face": {
        "channels": named("c", n, lambda i: {}), "poses": named("r", n, lambda i: {f"c{i}": 1})}}),
    "joints": lambda n: body(model(nodes=n, moved=n)),
    "joints in one chain": lambda n: body(model(nodes=n, moved=n, fan=1)),
    "joints of a bare model": lambda n: model(nodes=2 * n, moved=n, fan=3),
    "keys": lambda n: body(model(keys=4 * n, seconds=n / 8)),
    "clips": lambda n: body(model(clips=n)),
    "morph bindings": lambda n: body(model(morphs=n), bindings=named("s", n, lambda i: [{"morph": f"m{i}"}])),
    "bone bindings": lambda n: body(model(nodes=n), bindings=named("s", n, lambda i: [
        {"bone": f"b{i}", "rotation": [9, 0, 0], "range": [1, 0]}])),
    "springs and colliders": lambda n: body(model(nodes=n), springs={"all": {"roots": ["b1", "b2"]}}, colliders=named(
        "c", n, lambda i: {"bone": "b0", "at": [i / 2, 0.3, 0], "radius": 0.1})),
    "story states": lambda n: content(director={
        "story": named("s", n, lambda i: {"do": [f"a{i}"], "next": f"s{(i + 1) % n}"}),
        "actions": named("a", n, lambda i: {"duration": 1})}),
    "graph states": lambda n: body(model(), parameters=named("p", n, lambda i: {}), graphs={"g": {"states": named(
        "s", n, lambda i: {"play": "c0", "exits": [{"to": f"s{(i + 1) % n}", "when": {f"p{i}": ["at_least", 1]}}]})}}),
    "characters": lambda n: content(scene={"actors": named("a", n, lambda i: {"character": content()})}),
    "timeline entries": lambda n: scene(timeline=[{"at": i * 7919 % n / n / 40, "play": "c0"} for i in range(n)]),
    "actors, entries, triggers": street,
}


class Costs(unittest.TestCase):
    def test_ten_times_as_much_costs_about_ten_times_as_much(self):
        costs = measure([make(count) for make in GROWTH.values() for count in (200, 2000)])
        for name, small, large in zip(GROWTH, costs[::2], costs[1::2]):
            work, room = large.instructions / small.instructions, large.bytes / small.bytes
            print(f"{name:26} x{work:4.1f} instructions ({large.instructions / 1e6:4.0f} M)  x{room:4.1f} bytes")
            with self.subTest(name):
                self.assertEqual(large.result, "no error", large.message)
                # Sorting grows by 10 x log(2000) / log(200), which is 14.3.
                self.assertLess(work, 15)
                self.assertLess(room, 15)

    def test_a_file_past_a_limit_is_refused_by_name_at_little_cost(self):
        cases = [("max_content_bytes, 16777216", write('{"mien": 1}', size=16 * MIB + 1)),
                 ("max_content_bytes, 16777216", content(extends=write("{}", size=1 << 40))),
                 ("max_model_bytes, 536870912", write("glTF", ".glb", size=512 * MIB + 1)),
                 ("max_json_depth, 128", nested(129)),
                 ("max_json_depth, 128", nested(1000000)),
                 ("max_extends_depth, 64", lineage(65)),
                 ("max_nodes, 16384", model(nodes=16385)),
                 ("max_clip_seconds, 14400", model(seconds=14401)),
                 ("max_memory_bytes, 2147483648", model(vertices=3 << 26)),
                 ("max_memory_bytes, 2147483648", crowd(body(model(nodes=100)), 1000000))]
        for (limit, _), cost in zip(cases, measure([path for _, path in cases])):
            print(f"{limit:30} {cost.instructions / 1e6:5.1f} M instructions {cost.bytes / MIB:5.1f} MiB")
            with self.subTest(limit):
                self.assertEqual(cost.result, "past a limit", cost.message)
                self.assertRegex(cost.message, limit.replace(", ", r"\W+(is )?"))
                self.assertLess(cost.instructions, 100e6)
                self.assertLess(cost.bytes, 32 * MIB)

    def test_a_file_at_a_limit_loads(self):
        paths = [write('{"mien": 1}'.ljust(16 * MIB)), nested(128), lineage(64), body(model(nodes=16384)),
                 body(model(seconds=14400))]
        lines = subprocess.run([BUILD / "mien-cost", *paths], capture_output=True, text=True, check=True).stdout
        self.assertEqual([line.split("\t", 1)[1] for line in lines.splitlines()], ["no error\t"] * len(paths))
