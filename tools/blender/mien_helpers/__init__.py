"""Mien's Blender add-on: marks clips with helper bones and exports them."""
import bpy

from . import operators, panel

bl_info = {
    "name": "Mien helper bones",
    "description": "Root motion, warp targets, event ranges and glTF export for Mien",
    "version": (1, 1, 0),
    "blender": (3, 4, 0),
    "location": "3D Viewport > Sidebar > Mien",
    "category": "Animation",
}

CLASSES = (*operators.CLASSES, panel.MIEN_PT_helpers)


def register() -> None:
    for kind in CLASSES:
        bpy.utils.register_class(kind)


def unregister() -> None:
    for kind in reversed(CLASSES):
        bpy.utils.unregister_class(kind)
