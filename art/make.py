"""Builds the project's models. It runs inside Blender, by way of art/build."""
import argparse
import importlib
import sys
from pathlib import Path

import addon_utils
import bpy

REPOSITORY = Path(__file__).resolve().parent.parent

# Each model is a module whose `build()` fills an empty Blender scene.
MODELS = {
    "pip": "mascot.model",
    "mallow": "mascot.friend",
    "dragon": "dragon.model",
    "bird": "bird",
    "robot": "robot.model",
    "figure": "figure",
    "room": "props.room",
    "couch": "props.couch",
    "chair": "props.chair",
    "radio": "props.radio",
    "bowl": "props.bowl",
    "water": "props.water",
    "ball": "props.ball",
    "basket": "props.basket",
    "glim": "glim.model",
    "gift": "props.gift",
    "rock": "props.rock",
    "visitor": "props.visitor",
    "keypad": "props.keypad",
    "gate": "props.gate",
    "lift": "props.lift",
}


def build(name: str) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    addon_utils.enable("mien_helpers", default_set=True)
    importlib.import_module(MODELS[name]).build()


def main() -> None:
    parser = argparse.ArgumentParser(prog="art/build", description="Rebuild Mien's own models.")
    parser.add_argument("models", nargs="*", metavar="MODEL", help=f"any of {', '.join(MODELS)}; default: all")
    parser.add_argument("--out", type=Path, default=REPOSITORY / "scenes/models", help="the folder for .glb files")
    parser.add_argument("--fbx", metavar="FILE", help="write one model (default: pip) to this FBX file instead")
    options = parser.parse_args(sys.argv[sys.argv.index("--") + 1:])
    for name in options.models:
        if name not in MODELS:
            parser.error(f"no model is called {name}")
    if options.fbx:
        if len(options.models) > 1:
            parser.error("--fbx takes one model")
        build(options.models[0] if options.models else "pip")
        bpy.ops.export_scene.fbx(filepath=options.fbx, add_leaf_bones=False, bake_anim_use_nla_strips=False,
                                 bake_anim_simplify_factor=0, use_mesh_modifiers=False)
        return
    for name in options.models or MODELS:
        build(name)
        bpy.ops.mien.export(filepath=str(options.out / f"{name}.glb"), morph_normals=False)


sys.dont_write_bytecode = True
sys.path[:0] = [str(REPOSITORY / "art"), str(REPOSITORY / "tools/blender")]
if __name__ == "__main__":
    main()
