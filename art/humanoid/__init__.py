"""The standard humanoid clips. `python3 -m humanoid`, in art/, writes content/humanoid@1.glb with no Blender."""
