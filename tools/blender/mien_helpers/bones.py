"""Adds the helper bones to an armature."""
from contextlib import contextmanager
from math import pi
from typing import Any, Iterator

import bpy
from mathutils import Matrix

ROOT = "hh_root"
WARP = "hh_warp"
EVENT_PREFIX = "_hh_event_"

# A bone that points up with no roll is exported with the identity rotation, which is heading 0.
UPRIGHT = Matrix.Rotation(pi / 2, 4, "X")


@contextmanager
def editing(armature: Any) -> Iterator[Any]:
    """Yields the active armature's edit bones, then returns to the mode it was in."""
    mode = armature.mode
    bpy.ops.object.mode_set(mode="EDIT")
    try:
        yield armature.data.edit_bones
    finally:
        bpy.ops.object.mode_set(mode=mode)


def add_upright(armature: Any, edit_bones: Any, name: str) -> Any:
    """Adds a bone that deforms nothing at the armature's origin, upright in the world."""
    to_armature = armature.matrix_world.inverted().to_3x3()
    bone = edit_bones.new(name)
    bone.head = (0, 0, 0)
    bone.tail = to_armature @ UPRIGHT.col[1].xyz * 0.1
    bone.align_roll(to_armature @ UPRIGHT.col[2].xyz)
    bone.use_deform = False
    return bone


def add_root(armature: Any) -> None:
    """Adds hh_root above the whole skeleton, unless it is there."""
    if ROOT in armature.data.bones:
        return
    with editing(armature) as edit_bones:
        tops = [bone for bone in edit_bones
                if bone.parent is None and bone.name != WARP and not bone.name.startswith(EVENT_PREFIX)]
        root = add_upright(armature, edit_bones, ROOT)
        for bone in tops:
            bone.parent = root


def add_loose(armature: Any, name: str) -> Any:
    """Returns the pose bone `name`, adding it with no parent if it is missing."""
    if name not in armature.data.bones:
        with editing(armature) as edit_bones:
            add_upright(armature, edit_bones, name)
    return armature.pose.bones[name]
