"""Writes the seeds of the model target into a folder: the fixtures' models, and copies with the extensions they lack.

Each but the VRM is a glTF's text, a zero byte and its buffer, so that values can change in length.
"""
import base64
import json
import struct
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

FIXTURES = Path(__file__).parents[2] / "tests/compat/v1"
Gltf = dict[str, Any]


def extend(owner: Gltf, name: str, value: Gltf) -> None:
    owner.setdefault("extensions", {})[name] = value


def meshopt_attributes(data: bytes, stride: int, version: int) -> bytes:
    """One block of up to 16 elements, with a whole byte for each delta."""
    count = len(data) // stride
    stream = bytes([0xA0 + version]) + b"\xff" * (stride // 4 * version)
    for byte in range(stride):
        column = data[byte::stride]
        deltas = [(now - before) & 255 for before, now in zip(column[:1] + column, column)]
        zigzag = bytes((delta << 1 ^ -(delta >> 7)) & 255 for delta in deltas)
        stream += zigzag if version else b"\x03" + zigzag + bytes(16 - count)
    tail = data[:stride] + bytes(stride // 4 * version)
    return stream + tail.rjust(24 if version else 32, b"\0")


def with_meshopt(gltf: Gltf, buffer: bytearray) -> None:
    def pack(index: int, stream: bytes, stride: int, count: int, mode: str, version: int = 0, **more: str) -> None:
        view = dict(buffer=0, byteOffset=len(buffer), byteLength=len(stream), byteStride=stride, count=count, mode=mode)
        extend(gltf["bufferViews"][index], ("EXT", "KHR")[version] + "_meshopt_compression", {**view, **more})
        buffer.extend(stream + bytes(-len(stream) % 4))

    for index, stride, version, kind in ((9, 12, 0, "NONE"), (10, 12, 1, "EXPONENTIAL"), (11, 8, 0, "OCTAHEDRAL"),
                                         (12, 4, 1, "COLOR"), (26, 8, 1, "QUATERNION")):
        view = gltf["bufferViews"][index]
        data = bytes(buffer[view["byteOffset"]:][:view["byteLength"]])
        pack(index, meshopt_attributes(data, stride, version), stride, len(data) // stride, "ATTRIBUTES", version,
             filter=kind)
    pack(13, b"\xe1\xf0\x00" + bytes(16), 2, 6, "TRIANGLES")
    gltf["bufferViews"].append(dict(buffer=0, byteLength=4))
    pack(-1, b"\xd1\x04" + bytes(4), 4, 1, "INDICES")
    gltf["accessors"][3]["sparse"]["indices"] = dict(bufferView=len(gltf["bufferViews"]) - 1, componentType=5125)
    gltf["buffers"][0]["byteLength"] = len(buffer)
    gltf["extensionsRequired"] = ["EXT_meshopt_compression"]


def with_pointers(gltf: Gltf, buffer: bytearray) -> None:
    wave = gltf["animations"][-2]
    wave["samplers"] += [dict(input=11, output=11), dict(input=14, output=14, interpolation="STEP")]
    wave["channels"] = [
        dict(sampler=sampler, target=dict(path="pointer", extensions=dict(KHR_animation_pointer=dict(pointer=pointer))))
        for sampler, pointer in ((0, "/nodes/11/rotation"), (1, "/nodes/28/weights"), (2, "/nodes/13/scale"),
                                 (3, "/nodes/28/weights/1"), (4, "/nodes/28/weights/2"),
                                 (3, "/materials/0/alphaCutoff"))]
    extend(gltf["nodes"][29], "KHR_node_visibility", dict(visible=False))
    gltf["extensionsUsed"] += ["KHR_animation_pointer", "KHR_physics_rigid_bodies"]


def with_materials(gltf: Gltf, buffer: bytearray) -> None:
    skin, badge = gltf["materials"]
    extend(skin, "KHR_materials_pbrSpecularGlossiness",
           dict(diffuseFactor=[1, 1, 1, 1], diffuseTexture=dict(index=0), glossinessFactor=0.5))
    extend(skin, "KHR_materials_emissive_strength", dict(emissiveStrength=2))
    extend(badge, "KHR_materials_unlit", {})
    badge.update(alphaMode="BLEND", normalTexture=dict(index=0, texCoord=1), occlusionTexture=dict(index=0))
    gltf["images"].append(dict(uri="data:image/png;base64," + base64.b64encode(buffer[-68:]).decode()))
    gltf["images"].append(dict(uri="a%20b.png"))
    primitive = gltf["meshes"][1]["primitives"][0]
    primitive["attributes"]["TEXCOORD_1"] = 8
    gltf["meshes"][1]["primitives"].append(dict(attributes=dict(POSITION=6), indices=10, mode=6))


def with_draco(gltf: Gltf, buffer: bytearray) -> None:
    packed = dict(bufferView=13, attributes=dict(POSITION=0, NORMAL=1))
    extend(gltf["meshes"][1]["primitives"][0], "KHR_draco_mesh_compression", packed)


def with_constraints(gltf: Gltf, buffer: bytearray) -> None:
    for node, constraint in ((12, dict(roll=dict(source=13, weight=0.5, rollAxis="X"))),
                             (19, dict(rotation=dict(source=12, weight=0.5))),
                             (8, dict(aim=dict(source=20, weight=0.5, aimAxis="NegativeZ")))):
        extend(gltf["nodes"][node], "VRMC_node_constraint", dict(constraint=constraint))
    vrm = gltf["extensions"]["VRMC_vrm"]
    vrm["lookAt"]["type"] = "expression"
    vrm["expressions"]["preset"]["lookUp"] = dict(
        morphTargetBinds=[dict(node=28, index=1, weight=1)],
        materialColorBinds=[dict(material=0, type="shadeColor", targetValue=[1, 0, 0, 1])])
    extend(gltf["materials"][0], "VRMC_materials_mtoon", dict(shadeColorFactor=[0.5, 0.5, 0.5]))
    extend(gltf["extensions"]["VRMC_springBone"]["colliders"][0], "VRMC_springBone_extended_collider",
           dict(shape=dict(sphere=dict(radius=0.5, inside=True))))


def as_vrm_animation(gltf: Gltf, buffer: bytearray) -> None:
    expressions = dict(preset=dict(happy=dict(node=25)), custom=dict(grin=dict(node=26)))
    gltf["extensions"] = dict(VRMC_vrm_animation=dict(
        humanoid=gltf["extensions"]["VRMC_vrm"]["humanoid"], expressions=expressions, lookAt=dict(node=27)))
    gltf["animations"] = [dict(
        samplers=[dict(input=14, output=15), dict(input=11, output=13)],
        channels=[dict(sampler=int(path == "translation"), target=dict(node=node, path=path))
                  for node, path in ((14, "rotation"), (27, "rotation"), (2, "translation"), (25, "translation"))])]
    del gltf["meshes"], gltf["skins"], gltf["nodes"][28]["mesh"], gltf["nodes"][28]["skin"], gltf["nodes"][29]["mesh"]


def as_quadruped(gltf: Gltf, buffer: bytearray) -> None:
    nodes = gltf["nodes"]
    nodes[3]["translation"] = [0, 0, 0.6]
    for first, side, x in ((11, "L", 0.1), (18, "R", -0.1)):
        for node, name, at in zip(nodes[first:], ("front_leg", "front_shin", "front_paw"),
                                  ([x, 0, 0], [0, -0.4, -0.05], [0, -0.4, 0.05])):
            node.update(name=f"{name}.{side}", translation=at)
    nodes[6]["name"] = "ear.L"
    del gltf["skins"][0]["inverseBindMatrices"]


def as_it_is(gltf: Gltf, buffer: bytearray) -> None:
    gltf["buffers"][0]["uri"] = "figure.bin"


def write(folder: Path, source: str, change: Callable[[Gltf, bytearray], None]) -> None:
    text = (FIXTURES / source).read_bytes()
    if source.endswith(".vrm"):
        text = text[20:][:struct.unpack_from("<I", text, 12)[0]]
    gltf, buffer = json.loads(text), bytearray((FIXTURES / "figure.bin").read_bytes())
    change(gltf, buffer)
    text = json.dumps(gltf, separators=(",", ":")).encode()
    (folder / f"{Path(source).stem}_{change.__name__}").write_bytes(text + b"\0" + buffer)


def main(folder: Path) -> None:
    for name in ("avatar0.vrm", "take.glb"):
        (folder / name).write_bytes((FIXTURES / name).read_bytes())
    for change in (as_it_is, with_meshopt, with_pointers, with_materials, with_draco, as_quadruped):
        write(folder, "figure.gltf", change)
    for change in (as_it_is, with_constraints, as_vrm_animation):
        write(folder, "avatar1.gltf", change)
    write(folder, "avatar0.vrm", as_it_is)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
