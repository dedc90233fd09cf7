"""Turns a skeleton into a Blender armature and clips into its actions, marked up by the add-on."""
from typing import Any, Dict, List, Sequence

import bpy
import numpy as np
from mathutils import Matrix

from .maths import Array, transform
from .mesh import Mesh
from .skeleton import ROOT, Pose, Skeleton
from .stage import TO_BLENDER, add_object, link
from .timeline import FRAMES_PER_SECOND, Clip


def add_armature(name: str, skeleton: Skeleton) -> Any:
    armature = link(name, bpy.data.armatures.new(name))
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for bone_name, bone in skeleton.items():
        made = armature.data.edit_bones.new(bone_name)
        made.head, made.tail = TO_BLENDER @ bone.head, TO_BLENDER @ bone.tail
        made.parent = armature.data.edit_bones.get(bone.parent)
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.ops.mien.add_helpers(warp=False)
    return armature


def key_channel(action: Any, bone: Any, channel: str, values: Array) -> None:
    for index, column in enumerate(np.round(values, 6).T):
        curve = action.fcurves.new(bone.path_from_id(channel), index=index, action_group=bone.name)
        curve.keyframe_points.add(len(column))
        curve.keyframe_points.foreach_set("co", np.stack([np.arange(len(column)), column], axis=-1).ravel())
        curve.update()


def key_bone(action: Any, bone: Any, changes: Sequence[Array]) -> None:
    to_bone = transform(np.array(bone.bone.matrix_local)[:3, :3].T @ TO_BLENDER, (0, 0, 0))
    bases = [Matrix((to_bone @ change @ to_bone.T).tolist()) for change in changes]
    turns = [basis.to_quaternion() for basis in bases]
    for before, after in zip(turns, turns[1:]):
        after.make_compatible(before)
    key_channel(action, bone, "location", np.array([basis.translation for basis in bases]))
    key_channel(action, bone, "rotation_quaternion", np.array(turns))


def tie_to_prop(place: Array) -> None:
    axes = transform(TO_BLENDER, (0, 0, 0))
    prop = link("Prop", None)
    prop.matrix_world = Matrix((axes @ place @ axes.T).tolist())
    bpy.ops.mien.tie_warp(prop=prop.name)
    bpy.data.objects.remove(prop)


def add_clips(armature: Any, skeleton: Skeleton, clips: Sequence[Clip]) -> None:
    bpy.context.scene.render.fps = FRAMES_PER_SECOND
    playing = armature.animation_data_create()
    for clip in clips:
        poses = [Pose(skeleton) for _ in range(clip.frames + 1)]
        for frame, pose in enumerate(poses):
            clip.perform(pose, frame)
        action = bpy.data.actions.new(clip.name)
        action.use_fake_user = True
        for name in (ROOT, *skeleton):
            key_bone(action, armature.pose.bones[name], [pose.changes[name] for pose in poses])
        playing.action = action
        for event, start, end in clip.ranges:
            bpy.ops.mien.mark_range(event=event, start=start, end=end)
        if clip.prop is not None:
            tie_to_prop(clip.prop)
    playing.action = None
    for bone in armature.pose.bones:
        bone.matrix_basis = Matrix()


def add_character(name: str, skeleton: Skeleton, objects: Dict[str, List[Mesh]], clips: Sequence[Clip]) -> None:
    armature = add_armature(name, skeleton)
    for object_name, parts in objects.items():
        add_object(object_name, parts, armature)
    add_clips(armature, skeleton, clips)
