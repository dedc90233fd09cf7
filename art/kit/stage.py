"""Puts meshes into the Blender scene, turning the kit's axes into Blender's."""
from typing import Any, Sequence

import bpy
import numpy as np

from .maths import Array, rotation
from .mesh import Mesh, join

TO_BLENDER = np.round(rotation(pitch=90))

# Roughness and emitted light. Colour comes from the vertices.
FINISHES = {
    "matte": (0.85, (0, 0, 0)),
    "satin": (0.5, (0, 0, 0)),
    "gloss": (0.25, (0, 0, 0)),
    "glint": (1.0, (1, 1, 1)),
    "glow": (1.0, (0.55, 0.42, 0.22)),
    "daylight": (1.0, (0.14, 0.2, 0.26)),
    "bulb": (0.3, (0, 0, 0)),
    "screen": (0.4, (1, 1, 1)),
}


def emission_input(made: Any) -> Any:
    inputs = made.node_tree.nodes["Principled BSDF"].inputs
    return inputs["Emission" if "Emission" in inputs else "Emission Color"]


def material(finish: str) -> Any:
    if finish in bpy.data.materials:
        return bpy.data.materials[finish]
    made = bpy.data.materials.new(finish)
    made.use_nodes = True
    made.use_backface_culling = True
    inputs = made.node_tree.nodes["Principled BSDF"].inputs
    roughness, emission = FINISHES[finish]
    inputs["Base Color"].default_value = (1, 1, 1, 1)
    inputs["Roughness"].default_value = roughness
    emission_input(made).default_value = (*emission, 1)
    inputs["Emission Strength"].default_value = 1
    return made


def link(name: str, data: Any) -> Any:
    made = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(made)
    return made


def mesh_data(name: str, mesh: Mesh) -> Any:
    data = bpy.data.meshes.new(name)
    data.from_pydata(mesh.points.tolist(), [], mesh.triangles.tolist())
    data.polygons.foreach_set("use_smooth", [True] * len(mesh.triangles))
    if hasattr(data, "use_auto_smooth"):
        data.use_auto_smooth = True
    data.normals_split_custom_set_from_vertices(mesh.normals.tolist())
    colours = data.color_attributes.new("Colour", "FLOAT_COLOR", "POINT")
    colours.data.foreach_set("color", np.pad(mesh.colours, ((0, 0), (0, 1)), constant_values=1).ravel())
    data.color_attributes.active_color = colours
    return data


def add_skin(made: Any, mesh: Mesh, armature: Any) -> None:
    made.parent = armature
    made.modifiers.new("Skin", "ARMATURE").object = armature
    for bone, weights in mesh.weights.items():
        group = made.vertex_groups.new(name=bone)
        for index in np.flatnonzero(weights > 1e-3):
            group.add([int(index)], weights[index], "REPLACE")


def add_morph(made: Any, name: str, points: Array) -> None:
    made.shape_key_add(name=name, from_mix=False).data.foreach_set("co", points.ravel())


def add_object(name: str, parts: Sequence[Mesh], armature: Any = None) -> Any:
    """One object, with a material for each finish among its parts."""
    mesh = join(parts).mapped(TO_BLENDER)
    made = link(name, mesh_data(name, mesh))
    finishes = list(dict.fromkeys(part.finish for part in parts))
    for finish in finishes:
        made.data.materials.append(material(finish))
    made.data.polygons.foreach_set("material_index",
                                   [finishes.index(part.finish) for part in parts for _ in part.triangles])
    if armature:
        add_skin(made, mesh, armature)
    if mesh.morphs:
        add_morph(made, "Basis", mesh.points)
    for morph, offsets in mesh.morphs.items():
        add_morph(made, morph, mesh.points + offsets)
    return made
