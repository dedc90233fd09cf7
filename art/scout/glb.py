"""Packs the figure with a skinned mesh, a root motion bone and its clips."""
import struct
from typing import Sequence

from humanoid.figure import BONES
from humanoid.glb import FLOAT, Arrays, Json, container, node
from humanoid.space import about
from scout.body import Part, rest_place, surface, triangles
from scout.clips import Take

NAMES = [*BONES, "hh_root"]
BYTE, UNSIGNED_SHORT = 5121, 5123


def animation(take: Take, arrays: Arrays) -> Json:
    frames = min(round(take.seconds * 30), 60)
    shares = [frame / frames for frame in range(frames + 1)]
    poses, roots = [take.pose(share) for share in shares], [take.root(share) for share in shares]
    times = arrays.times([take.seconds * share for share in shares])
    tracks = [("hips", "translation", arrays.vectors([pose.hips for pose in poses])),
              ("hh_root", "translation", arrays.vectors([root.at for root in roots])),
              ("hh_root", "rotation", arrays.turns([about("y", root.yaw) for root in roots])),
              *((bone, "rotation", arrays.turns([pose.turns[bone] for pose in poses])) for bone in BONES)]
    return {"name": take.name, "samplers": [{"input": times, "output": output} for _, _, output in tracks],
            "channels": [{"sampler": index, "target": {"node": NAMES.index(name), "path": path}}
                         for index, (name, path, _) in enumerate(tracks)]}


def linear(code: str) -> list[float]:
    return [(part / 255) ** 2.2 for part in bytes.fromhex(code)]


def primitive(parts: Sequence[Part], arrays: Arrays) -> Json:
    vertices = [(part, *point) for part in parts for point in surface(part)]
    count = len(vertices)
    corners = [corner for first in range(0, count, count // len(parts)) for corner in triangles(first)]
    packed = b"".join(struct.pack("<3f", *at) for _, at, _ in vertices)
    axes = list(zip(*struct.iter_unpack("<3f", packed)))
    return {"material": 0,
            "indices": arrays.add(struct.pack(f"<{len(corners)}H", *corners), componentType=UNSIGNED_SHORT,
                                  type="SCALAR", count=len(corners)),
            "attributes": {
                "POSITION": arrays.add(packed, componentType=FLOAT, type="VEC3", count=count, min=[*map(min, axes)],
                                       max=[*map(max, axes)]),
                "NORMAL": arrays.vectors([normal for _, _, normal in vertices]),
                "COLOR_0": arrays.vectors([linear(part.colour) for part, _, _ in vertices]),
                "JOINTS_0": arrays.add(b"".join(bytes([NAMES.index(part.bone), 0, 0, 0]) for part, _, _ in vertices),
                                       componentType=BYTE, type="VEC4", count=count),
                "WEIGHTS_0": arrays.add(bytes([255, 0, 0, 0]) * count, componentType=BYTE, normalized=True, type="VEC4",
                                        count=count)}}


def own_views(arrays: Arrays) -> list[Json]:
    """Gives each accessor a buffer view of its own, as vertices need."""
    starts = [accessor.pop("byteOffset") for accessor in arrays.accessors]
    for index, accessor in enumerate(arrays.accessors):
        accessor["bufferView"] = index
    return [{"buffer": 0, "byteOffset": start, "byteLength": end - start}
            for start, end in zip(starts, [*starts[1:], len(arrays.data)])]


def pack(parts: Sequence[Part], takes: Sequence[Take]) -> bytes:
    arrays = Arrays()
    binds = b"".join(struct.pack("<16f", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *(-part for part in rest_place(bone)), 1)
                     for bone in BONES)
    document: Json = {
        "asset": {"version": "2.0", "generator": "Mien"}, "scene": 0, "scenes": [{"nodes": [len(BONES), len(NAMES)]}],
        "nodes": [*(node(name, NAMES) for name in BONES), {"name": "hh_root", "children": [0]},
                  {"name": "Scout", "mesh": 0, "skin": 0}],
        "skins": [{"joints": list(range(len(BONES))),
                   "inverseBindMatrices": arrays.add(binds, componentType=FLOAT, type="MAT4", count=len(BONES))}],
        "materials": [{"name": "toy", "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.6}}],
        "meshes": [{"primitives": [primitive(parts, arrays)]}],
        "animations": [animation(take, arrays) for take in takes]}
    views = own_views(arrays)
    return container(document | {"accessors": arrays.accessors, "bufferViews": views,
                                 "buffers": [{"byteLength": len(arrays.data)}]}, arrays)
