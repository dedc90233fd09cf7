"""The Mien tab of the 3D viewport's sidebar."""
from typing import Any

import bpy

from . import operators


class MIEN_PT_helpers(bpy.types.Panel):  # type: ignore[misc]
    bl_label = "Helper Bones"
    bl_category = "Mien"
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"

    def draw(self, context: Any) -> None:
        if not operators.has_armature(context):
            self.layout.label(text="Select an armature, in Object or Pose Mode", icon="INFO")
        for operator in operators.CLASSES:
            self.layout.operator(operator.bl_idname)
