"""Keys event ranges and the warp target into an armature's current action."""
from typing import Any

import bpy

from . import bones


def current_action(armature: Any) -> Any:
    return armature.animation_data.action if armature.animation_data else None


def frames_of(action: Any) -> range:
    first, last = action.frame_range
    return range(round(first), round(last) + 1)


def find_curve(armature: Any, path: str, index: int) -> Any:
    """The current action's curve for a property, or None. From Blender 4.4, curves belong to a slot."""
    owner = current_action(armature)
    if hasattr(armature.animation_data, "action_slot"):
        from bpy_extras.anim_utils import action_get_channelbag_for_slot
        owner = action_get_channelbag_for_slot(owner, armature.animation_data.action_slot)
    return owner.fcurves.find(path, index=index) if owner else None


def range_level(frame: int, start: int, end: int, clip: range) -> float:
    """Ramps through 0.5 exactly on `start` and `end`, so sampling on whole frames moves neither edge."""
    if not start <= frame <= end:
        return 0.0
    return 0.5 if frame in (start, end) and frame not in (clip[0], clip[-1]) else 1.0


def mark_range(armature: Any, name: str, start: int, end: int) -> None:
    """Opens the range `name` from frame `start` to `end`, beside the ranges it already has in this action."""
    clip = frames_of(current_action(armature))
    if not name or len((bones.EVENT_PREFIX + name).encode()) > 63:
        raise ValueError("An event needs a name of 1 to 53 bytes")
    if start < clip[0] or end > clip[-1]:
        raise ValueError(f"Frames {start} to {end} leave the action, which runs from {clip[0]} to {clip[-1]}")
    if end - start < 2:
        raise ValueError("A range must end at least two frames after it starts")
    bone = bones.add_loose(armature, bones.EVENT_PREFIX + name)
    path = bone.path_from_id("location")
    curve = find_curve(armature, path, 1)
    levels = [max(range_level(frame, start, end, clip), curve.evaluate(frame) if curve else 0.0) for frame in clip]
    bone.keyframe_insert("location", index=1, frame=clip[0], group=bone.name)
    curve = find_curve(armature, path, 1)
    curve.keyframe_points.clear()
    for index, level in enumerate(levels):
        if index in (0, len(levels) - 1) or not levels[index - 1] == level == levels[index + 1]:
            curve.keyframe_points.insert(clip[index], level).interpolation = "LINEAR"


def tie_warp(armature: Any, prop: Any) -> None:
    """Keys hh_warp on the prop's origin and heading at every frame. Keys, unlike a constraint, are per action."""
    scene = bpy.context.scene
    shown_frame = scene.frame_current
    bone = bones.add_loose(armature, bones.WARP)
    bone.rotation_mode = "QUATERNION"
    for frame in frames_of(current_action(armature)):
        scene.frame_set(frame)
        bone.matrix = armature.matrix_world.inverted() @ prop.matrix_world @ bones.UPRIGHT
        bone.scale = (1, 1, 1)
        for path in ("location", "rotation_quaternion"):
            bone.keyframe_insert(path, frame=frame, group=bone.name)
    scene.frame_set(shown_frame)
