"""Exports glTF with the settings that helper bones need."""
import bpy

SETTINGS = {
    "export_format": "GLB",
    "export_yup": True,
    "export_def_bones": False,  # Helper bones deform nothing, and would be dropped.
    "export_force_sampling": True,  # Bakes constraints and IK.
    "export_frame_range": False,  # Each clip keeps its own length.
    "export_frame_step": 1,
    "export_animation_mode": "ACTIONS",
    "export_anim_single_armature": True,
    "export_reset_pose_bones": True,  # Else an event left open by one clip is open in the next.
    "export_optimize_animation_size": True,
    "export_vertex_color": "ACTIVE",
}


def export_glb(path: str, selected_only: bool, morph_normals: bool) -> None:
    """Writes every action as a clip. The exporter's options vary by version, so it gets those that it knows."""
    known = bpy.ops.export_scene.gltf.get_rna_type().properties.keys()
    settings = {key: value for key, value in SETTINGS.items() if key in known}
    bpy.ops.export_scene.gltf(filepath=path, use_selection=selected_only, export_morph_normal=morph_normals,
                              **settings)
