"""Small rigs and clips as glTF, and playing them through the command."""
import base64
import json
import math
import struct

from command import CommandTest

STILL = (0, 0, 0, 1)


def about(axis, degrees):
    half = math.radians(degrees) / 2
    return (*(math.sin(half) * (axis == name) for name in "xyz"), math.cos(half))


def times(first, *others):
    for x, y, z, w in others:
        a, b, c, d = first
        first = (d * x + a * w + b * z - c * y, d * y + b * w + c * x - a * z, d * z + c * w + a * y - b * x,
                 d * w - a * x - b * y - c * z)
    return first


def inverse(turn):
    return (-turn[0], -turn[1], -turn[2], turn[3])


def turned(turn, vector):
    return times(turn, (*vector, 0), inverse(turn))[:3]


def minus(a, b):
    return [p - q for p, q in zip(a, b)]


def degrees_apart(a, b):
    *axis, w = times(a, inverse(b))
    return 2 * math.degrees(math.atan2(math.hypot(*axis), abs(w)))


def person(droop=0, thigh=0.4, shin=0.4, arm=0.25, shoulders=0.2):
    """{bone: (parent, place)} of a figure that faces +Z, with its ankles 0.1 m up and VRM's names."""
    hips = 0.1 + thigh + shin
    bones = {"hips": (None, (0, hips, 0)), "spine": ("hips", (0, hips + 0.15, 0)),
             "chest": ("spine", (0, hips + 0.3, 0)), "neck": ("chest", (0, hips + 0.55, 0)),
             "head": ("neck", (0, hips + 0.65, 0))}
    for side, x in (("left", 1), ("right", -1)):
        out, down = arm * math.cos(math.radians(droop)), arm * math.sin(math.radians(droop))
        for parent, chain in (
                ("chest", {name: (x * (shoulders + i * out), hips + 0.5 - i * down, 0)
                           for i, name in enumerate(("UpperArm", "LowerArm", "Hand"))}),
                ("hips", {"UpperLeg": (x * 0.1, hips, 0), "LowerLeg": (x * 0.1, 0.1 + shin, 0),
                          "Foot": (x * 0.1, 0.1, 0), "Toes": (x * 0.1, 0.02, 0.12)})):
            for name, place in chain.items():
                bones[side + name], parent = (parent, place), side + name
    return bones


class Rig:
    """Bones are {key: (parent, place in model space)}; a key's name ends at any "#". All rest turned by `axes`."""

    def __init__(self, bones, axes=STILL):
        self.index, self.axes, self.data = {key: i for i, key in enumerate(bones)}, axes, b""
        self.nodes = [{"name": key.split("#")[0], "rotation": STILL if parent else axes,
                       "translation": turned(inverse(axes), minus(place, bones[parent][1])) if parent else place}
                      for key, (parent, place) in bones.items()]
        for key, (parent, _) in bones.items():
            if parent:
                self.node(parent).setdefault("children", []).append(self.index[key])
        self.json = {"asset": {"version": "2.0"}, "nodes": self.nodes, "skins": [{"joints": [*self.index.values()]}],
                     "accessors": [], "bufferViews": []}

    def node(self, key):
        return self.nodes[self.index[key]]

    def accessor(self, rows):
        packed = b"".join(struct.pack(f"<{len(row)}f", *row) for row in rows)
        self.json["bufferViews"].append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)})
        self.json["accessors"].append({"bufferView": len(self.json["bufferViews"]) - 1, "componentType": 5126,
                                       "count": len(rows), "type": ("SCALAR", "", "VEC3", "VEC4")[len(rows[0]) - 1]})
        self.data += packed
        return len(self.json["accessors"]) - 1

    def channel(self, target, keys, interpolation="LINEAR"):
        clip = self.json.setdefault("animations", [{"name": "take", "samplers": [], "channels": []}])[0]
        clip["channels"].append({"sampler": len(clip["samplers"]), "target": target})
        clip["samplers"].append({"input": self.accessor([(time,) for time in keys]), "interpolation": interpolation,
                                 "output": self.accessor([*keys.values()])})
        return self

    def key(self, bone, path, keys):
        """`keys` is {time: value}, or one value to hold for a second."""
        return self.channel({"node": self.index[bone], "path": path},
                            keys if isinstance(keys, dict) else {0: keys, 1: keys})

    def mesh(self, bone, morphs=(), material=None):
        corners = self.accessor([(0, 0, 0), (0.1, 0, 0), (0, 0.1, 0)])
        primitive = {"attributes": {"POSITION": corners}, "targets": [{"POSITION": corners} for _ in morphs]}
        if material:
            self.json["materials"], primitive["material"] = [{"name": material}], 0
        self.json.setdefault("meshes", []).append({"primitives": [primitive], "extras": {"targetNames": morphs}})
        self.node(bone)["mesh"] = len(self.json["meshes"]) - 1
        return self

    def vrm(self, extension="VRMC_vrm", **parts):
        bones = {key: {"node": self.index[key]} for key in person() if key in self.index}
        self.json["extensions"] = {extension: {**({"humanoid": {"humanBones": bones}} if bones else {}), **parts}}
        return self

    def text(self):
        uri = "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
        return json.dumps({**self.json, "buffers": [{"byteLength": len(self.data), "uri": uri}]})


class RigTest(CommandTest):
    def lend(self, source, target, **entry):
        """The body of a character that plays the source's clip once. Each is a Rig or a path."""
        source, target = (str(self.save(name, rig.text()) if isinstance(rig, Rig) else rig)
                          for name, rig in (("source.gltf", source), ("target.gltf", target)))
        return {"model": target, "clips": {"lent": {"file": source, **entry}},
                "layers": {"base": {"play": "lent", "repeat": "none"}}}

    def steps(self, body, seconds, timeline=(), step="1/30", **character):
        """The actor after each step, with its nodes by name under "at" and "turn", in world space."""
        self.save("character.json", {"body": body, **character})
        self.save("scene.json", {"scene": {"actors": {"a": {"character": "character.json"}}, "timeline": timeline}})
        self.mien("run", "scene.json", "--for", seconds, "--step", step, "--trace", "trace.jsonl")
        states = [json.loads(line)["actors"]["a"] for line in (self.folder / "trace.jsonl").read_text().splitlines()]
        return [{**state, "at": {node["name"]: node["position"] for node in state["nodes"]},
                 "turn": {node["name"]: node["rotation"] for node in state["nodes"]}} for state in states]

    def after(self, body, seconds=0.5, **more):
        return self.steps(body, seconds, **more)[-1]

    def warnings(self, path):
        return " ".join(warning["message"] for warning in self.json("check", path)["files"][0]["warnings"])

    def assertNear(self, got, want, within=0.002):
        self.assertLess(math.dist(got, want), within, f"{got} is not {want}")
