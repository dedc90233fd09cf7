"""A post with a slanted screen, at the height of Pip's face. A GUI can be shown on its material "screen"."""
import bpy

from kit import stage
from kit.maths import colour, vector
from kit.shapes import box, drum, polygon

SCREEN = vector((0.24, 0.32))


def build() -> None:
    steel = colour("55607d")
    stage.add_object("Post", [drum(0.1, 0.03, 0.01).painted(steel), drum(0.025, 0.4, 0.005).painted(steel),
                              box((0.28, 0.36, 0.05), 0.02, 2).at((0, 0.5, 0.02), pitch=-15).painted(colour("ffc845"))])
    flat = polygon([(x * SCREEN[0] / 2, y * SCREEN[1] / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))])
    screen = flat.at((0, 0, 0.028)).at((0, 0.5, 0.02), pitch=-15).painted((1, 1, 1), "screen")
    uvs = flat.points[:, :2] / SCREEN + 0.5
    stage.add_object("Screen", [screen]).data.uv_layers.new().data.foreach_set("uv", uvs[flat.triangles].ravel())
    inputs = bpy.data.materials["screen"].node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (0.01, 0.02, 0.03, 1)
    stage.emission_input(stage.material("screen")).default_value = (0.02, 0.16, 0.14, 1)
