"""The standard humanoid clips. `python3 -m humanoid`, run in art/, writes content/humanoid@1.glb; it needs no Blender."""
