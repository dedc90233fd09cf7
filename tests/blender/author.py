"""Runs inside Blender: marks up two small rigs through the add-on's operators, and exports them to a folder."""
import json
import math
import sys
from pathlib import Path
from typing import Any, Callable, Dict

import addon_utils
import bpy
from mathutils import Matrix, Vector


def add_rig(placement: Any) -> Any:
    """A two-bone figure, one metre tall in the world whatever its armature's transform."""
    rig = bpy.data.objects.new("Rig", bpy.data.armatures.new("Rig"))
    bpy.context.scene.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    rig.matrix_world = placement
    bpy.ops.object.mode_set(mode="EDIT")
    parent = None
    for name, low, high in (("hips", 0.5, 0.75), ("head", 0.75, 1)):
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail = (placement.inverted() @ Vector((0, 0, height)) for height in (low, high))
        bone.parent, parent = parent, bone
    bpy.ops.object.mode_set(mode="POSE")
    return rig


def start_action(rig: Any, name: str, bone_name: str, last_frame: int) -> Any:
    action = bpy.data.actions.new(name)
    action.use_fake_user = True
    rig.animation_data_create().action = action
    bone = rig.pose.bones[bone_name]
    for frame in (1, last_frame):
        bone.keyframe_insert("location", frame=frame)
    return bone


def author_sit(rig: Any) -> None:
    """Travels one metre forward by frame 31, toward a prop at (0.5, 0, 2) in glTF's axes that is turned 90 degrees."""
    root = start_action(rig, "Sit", "hh_root", 91)
    root.location = (0, 0, 1 / rig.scale.x)
    for frame in (31, 91):
        root.keyframe_insert("location", frame=frame)
    for event, start, end in (("warp", 7, 25), ("step", 4, 9), ("step", 16, 22), ("loop", 40, 70), ("seated", 34, 91)):
        bpy.ops.mien.mark_range(event=event, start=start, end=end)
    prop = bpy.data.objects.new("Stool", None)
    bpy.context.scene.collection.objects.link(prop)
    prop.location, prop.rotation_euler = (0.5, -2, 0), (0, 0, math.pi / 2)
    bpy.ops.mien.tie_warp(prop="Stool")


def refusal(attempt: Callable[[], Any]) -> str:
    try:
        attempt()
    except RuntimeError as error:
        return str(error)
    return ""


def refusals() -> Dict[str, str]:
    return {
        "short": refusal(lambda: bpy.ops.mien.mark_range(event="short", start=5, end=6)),
        "late": refusal(lambda: bpy.ops.mien.mark_range(event="late", start=5, end=500)),
        "nameless": refusal(lambda: bpy.ops.mien.mark_range(event="", start=5, end=10)),
        "no prop": refusal(lambda: bpy.ops.mien.tie_warp(prop="Sofa")),
    }


def author(path: Path, placement: Any) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    addon_utils.enable("mien_helpers", default_set=True)
    bpy.context.scene.render.fps = 30
    rig = add_rig(placement)
    bpy.ops.mien.add_helpers()
    bpy.ops.mien.add_helpers()
    author_sit(rig)
    bpy.context.scene.frame_set(60)  # Leaves ranges open, which must not leak into the next clip.
    start_action(rig, "Wave", "head", 31)
    path.with_suffix(".json").write_text(json.dumps({"refusals": refusals(), "bones": rig.data.bones.keys()}))
    bpy.ops.mien.export(filepath=str(path))


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools/blender"))
    author(Path(sys.argv[-1]) / "plain.glb", Matrix())
    author(Path(sys.argv[-1]) / "centimetres.glb", Matrix.Rotation(math.pi / 2, 4, "X") @ Matrix.Scale(0.01, 4))
