"""The add-on's operators, under `bpy.ops.mien`.

Blender declares properties as annotations that are calls, which no type checker accepts; so each class sets
`__annotations__` itself.
"""
from typing import Any, Sequence, Set

import bpy
from bpy.props import BoolProperty, IntProperty, StringProperty
from bpy_extras.io_utils import ExportHelper

from . import bones, export, marks


def has_armature(context: Any) -> bool:
    return context.object is not None and context.object.type == "ARMATURE" and context.mode in ("OBJECT", "POSE")


class ClipOperator:
    """An operator on the active armature's current action."""
    bl_options = {"REGISTER", "UNDO"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return has_armature(context) and marks.current_action(context.object) is not None


class MIEN_OT_add_helpers(bpy.types.Operator):  # type: ignore[misc]
    """Add hh_root above the skeleton, and hh_warp beside it"""
    bl_idname = "mien.add_helpers"
    bl_label = "Add Helper Bones"
    bl_options = {"REGISTER", "UNDO"}
    __annotations__ = {"warp": BoolProperty(name="With hh_warp", default=True)}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return has_armature(context)

    def execute(self, context: Any) -> Set[str]:
        bones.add_root(context.object)
        if self.warp:
            bones.add_loose(context.object, bones.WARP)
        return {"FINISHED"}


class MIEN_OT_mark_range(ClipOperator, bpy.types.Operator):  # type: ignore[misc]
    """Turn a frame range of the current action into an event curve"""
    bl_idname = "mien.mark_range"
    bl_label = "Mark Event Range"
    __annotations__ = {
        "event": StringProperty(name="Event", default="loop", description="loop, warp, or a name of your own"),
        "start": IntProperty(name="Start"),
        "end": IntProperty(name="End"),
    }

    def invoke(self, context: Any, event: Any) -> Any:
        scene = context.scene
        if scene.use_preview_range:
            self.start, self.end = scene.frame_preview_start, scene.frame_preview_end
        else:
            self.start, self.end = scene.frame_current, marks.frames_of(marks.current_action(context.object))[-1]
        return context.window_manager.invoke_props_dialog(self)

    def execute(self, context: Any) -> Set[str]:
        try:
            marks.mark_range(context.object, self.event, self.start, self.end)
        except ValueError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        return {"FINISHED"}


class MIEN_OT_tie_warp(ClipOperator, bpy.types.Operator):  # type: ignore[misc]
    """Hold hh_warp on a prop's origin throughout the current action"""
    bl_idname = "mien.tie_warp"
    bl_label = "Tie Warp to Prop"
    __annotations__ = {"prop": StringProperty(name="Prop")}

    def invoke(self, context: Any, event: Any) -> Any:
        return context.window_manager.invoke_props_dialog(self)

    def draw(self, context: Any) -> None:
        self.layout.prop_search(self, "prop", context.scene, "objects")

    def execute(self, context: Any) -> Set[str]:
        prop = context.scene.objects.get(self.prop)
        if prop is None:
            self.report({"ERROR"}, f'The scene has no object "{self.prop}"')
            return {"CANCELLED"}
        marks.tie_warp(context.object, prop)
        return {"FINISHED"}


class MIEN_OT_export(bpy.types.Operator, ExportHelper):  # type: ignore[misc]
    """Export a .glb with every action as a clip, and the helper bones kept"""
    bl_idname = "mien.export"
    bl_label = "Export for Mien"
    filename_ext = ".glb"
    __annotations__ = {
        "selected_only": BoolProperty(name="Selected Only", description="Leave out props and other objects"),
        "morph_normals": BoolProperty(name="Shape Key Normals", default=True),
    }

    def execute(self, context: Any) -> Set[str]:
        export.export_glb(self.filepath, self.selected_only, self.morph_normals)
        return {"FINISHED"}


CLASSES: Sequence[Any] = (MIEN_OT_add_helpers, MIEN_OT_mark_range, MIEN_OT_tie_warp, MIEN_OT_export)
