"""Packs the figure and its clips into a small binary glTF: 16-bit rotations, and every array stored once."""
import json
import math
import struct
from typing import Any, Sequence

from humanoid.figure import BONES, Clip
from humanoid.space import Turn

FLOAT, SHORT = 5126, 5122
EVENT = "_hh_event_"
Json = dict[str, Any]


class Arrays:
    def __init__(self) -> None:
        self.data = bytearray()
        self.accessors: list[Json] = []
        self.known: dict[bytes, int] = {}

    def add(self, packed: bytes, **accessor: Any) -> int:
        if packed not in self.known:
            self.known[packed] = len(self.accessors)
            self.accessors.append({"bufferView": 0, "byteOffset": len(self.data), **accessor})
            self.data += packed
        return self.known[packed]

    def times(self, times: Sequence[float]) -> int:
        packed = struct.pack(f"<{len(times)}f", *times)
        stored = struct.unpack(f"<{len(times)}f", packed)
        return self.add(packed, componentType=FLOAT, type="SCALAR", count=len(times), min=[stored[0]], max=[stored[-1]])

    def vectors(self, vectors: Sequence[Sequence[float]]) -> int:
        packed = b"".join(struct.pack("<3f", *(round(part, 5) + 0.0 for part in vector)) for vector in vectors)
        return self.add(packed, componentType=FLOAT, type="VEC3", count=len(vectors))

    def turns(self, turns: Sequence[Turn]) -> int:
        """In steps of 0.03 degrees, which compress better than all 16 bits would."""
        packed = b"".join(struct.pack("<4h", *(8 * round(part / math.hypot(*turn) * 4095) for part in turn))
                          for turn in turns)
        return self.add(packed, componentType=SHORT, normalized=True, type="VEC4", count=len(turns))


def animation(clip: Clip, names: list[str], arrays: Arrays) -> Json:
    poses = [clip.pose(frame % clip.frames / clip.frames) for frame in range(clip.frames + 1)]
    frames = arrays.times([clip.seconds * frame / clip.frames for frame in range(clip.frames + 1)])
    samplers: list[Json] = []
    channels: list[Json] = []

    def track(name: str, path: str, **sampler: Any) -> None:
        channels.append({"sampler": len(samplers), "target": {"node": names.index(name), "path": path}})
        samplers.append(sampler)

    track("hips", "translation", input=frames, output=arrays.vectors([pose.hips for pose in poses]))
    for bone in BONES:
        turns = [pose.turns[bone] for pose in poses]
        if len(set(turns)) > 1:
            track(bone, "rotation", input=frames, output=arrays.turns(turns))
        else:
            track(bone, "rotation", input=arrays.times([0]), output=arrays.turns(turns[:1]))
    for name, (start, end) in clip.ranges.items():
        keys = {0.0: 0} | {start * clip.seconds: 1, end * clip.seconds: 0}
        track(EVENT + name, "translation", input=arrays.times(list(keys)), interpolation="STEP",
              output=arrays.vectors([(0, up, 0) for up in keys.values()]))
    return {"name": clip.name, "samplers": samplers, "channels": channels}


def node(name: str, names: list[str]) -> Json:
    if name not in BONES:
        return {"name": name}
    children = [names.index(child) for child, bone in BONES.items() if bone.parent == name]
    return {"name": name, "translation": BONES[name].offset} | ({"children": children} if children else {})


def pack(clips: Sequence[Clip]) -> bytes:
    names = [*BONES, *sorted({EVENT + name for clip in clips for name in clip.ranges})]
    arrays = Arrays()
    animations = [animation(clip, names, arrays) for clip in clips]
    document = {"asset": {"version": "2.0", "generator": "Mien"}, "scene": 0,
                "scenes": [{"nodes": [0, *range(len(BONES), len(names))]}],
                "nodes": [node(name, names) for name in names], "animations": animations, "accessors": arrays.accessors,
                "bufferViews": [{"buffer": 0, "byteLength": len(arrays.data)}],
                "buffers": [{"byteLength": len(arrays.data)}]}
    return container(document, arrays)


def container(document: Json, arrays: Arrays) -> bytes:
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = b"".join(struct.pack("<I4s", len(data), kind) + data
                      for kind, data in ((b"JSON", text), (b"BIN", bytes(arrays.data))))
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
