"""The robot's body, and the screen that shows one frame of the atlas."""
from typing import Any, List

import bpy
import numpy as np

from kit import rigging, stage
from kit.maths import Array, colour, vector, wave
from kit.mesh import Mesh, both_sides
from kit.shapes import ball, box, circle, drum, polygon, ring, tube
from kit.skeleton import ROOT, Pose, Skeleton
from kit.timeline import Clip

from . import atlas

SHELL, TRIM, JOINT = colour("f4f1ea"), colour("ff8a5c"), colour("46506b")
SCREEN_CENTRE, SCREEN_SIZE = vector((0, 0.385, 0.1125)), vector((0.248, 0.186))
SHOULDER = vector((0.092, 0.21, 0))


def skeleton() -> Skeleton:
    bones = Skeleton()
    bones.chain(ROOT, ("base", "body", "head", "antenna"),
                [(0, 0, 0), (0, 0.08, 0), (0, 0.26, 0), (0, 0.5, 0), (0, 0.58, 0)])
    bones.chain("body", ["arm.L"], [SHOULDER, SHOULDER + (0.045, -0.1, 0)])
    return bones


def casing() -> List[Mesh]:
    def plastic(part: Mesh, shade: Array, bone: str) -> Mesh:
        return part.painted(shade, "satin").on(bone)

    hand = SHOULDER + (0.047, -0.095, 0.012)
    return [
        plastic(box((0.33, 0.255, 0.21), 0.06, 3).at((0, 0.385, 0)), SHELL, "head"),
        plastic(panel(SCREEN_SIZE + 0.018, 0.045).at(SCREEN_CENTRE - (0, 0, 0.002)), JOINT, "head"),
        plastic(box((0.286, 0.222, 0.05), 0.0249, 2).at((0, 0.385, 0.084)), SHELL, "head"),
        plastic(drum(0.035, 0.04, 0.004).at((0, 0.232, 0)), JOINT, "body"),
        plastic(box((0.17, 0.165, 0.14), 0.055, 3).at((0, 0.16, 0)), SHELL, "body"),
        plastic(ring(0.025, 0.006).at((0, 0.17, 0.069), pitch=90), JOINT, "body"),
        plastic(ball((0.021, 0.021, 0.008)).at((0, 0.17, 0.07)), TRIM, "body"),
        plastic(drum(0.005, 0.06, 0.001, 8).at((0, 0.505, 0)), JOINT, "antenna"),
        ball((0.022, 0.022, 0.022)).at((0, 0.578, 0)).painted(colour("ffffff"), "bulb").on("antenna"),
        *both_sides([
            plastic(drum(0.045, 0.026, 0.01).at((0.16, 0.385, 0), roll=-90), TRIM, "head"),
            plastic(ball((0.023, 0.023, 0.023)).at(SHOULDER), TRIM, "arm.L"),
            plastic(tube([(*SHOULDER, 0.012), (*(SHOULDER + (0.036, -0.04, 0)), 0.012), (*hand, 0.012)], 6,
                         across=(0, 0, 1)), JOINT, "arm.L"),
            plastic(ball((0.025, 0.028, 0.025)).at(hand), SHELL, "arm.L"),
            plastic(drum(0.016, 0.07, 0.002, 10).at((0.042, 0.03, 0)), JOINT, "base"),
            plastic(box((0.07, 0.042, 0.105), 0.02, 2).at((0.046, 0.021, 0.012)), TRIM, "base")]),
    ]


def panel(size: Array, radius: float) -> Mesh:
    """A rectangle with round corners, facing +Z."""
    around = circle(48)[1::2]
    return polygon(list(np.sign(around) * (size / 2 - radius) + around * radius))


def add_texture(material: Any, pixels: Array) -> None:
    """The picture is the screen's own light, so its base colour is black."""
    image = bpy.data.images.new("faces", pixels.shape[1], pixels.shape[0])
    image.pixels = np.pad(pixels, ((0, 0), (0, 0), (0, 1)), constant_values=1).ravel().tolist()
    image.pack()
    texture = material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = image
    material.node_tree.links.new(texture.outputs["Color"], stage.emission_input(material))


def map_first_frame(screen: Any, shape: Mesh, pixels: Array) -> None:
    frame = vector((atlas.WIDTH / pixels.shape[1], atlas.HEIGHT / pixels.shape[0]))
    uvs = (shape.points[:, :2] / SCREEN_SIZE + 0.5) * frame + (0, 1 - frame[1])
    screen.data.uv_layers.new().data.foreach_set("uv", uvs[shape.triangles].ravel())


def idle(pose: Pose, frame: float) -> None:
    turns = frame / 90
    pose.move("body", y=0.004 * wave(2 * turns) - 0.004)
    pose.turn("body", roll=2 * wave(turns))
    pose.turn("head", pitch=1.5 * wave(2 * turns - 0.15), roll=2 * wave(turns - 0.15))
    pose.turn("antenna", roll=8 * wave(turns - 0.3))
    pose.turn_pair("arm", roll=4 * wave(2 * turns - 0.2))


def build() -> None:
    shape, pixels = panel(SCREEN_SIZE, 0.038), atlas.draw()
    screen = shape.at(SCREEN_CENTRE).painted((0, 0, 0), "screen").on("head")
    rigging.add_character("Robot", skeleton(), {"Casing": casing(), "Screen": [screen]}, [Clip("Idle", 90, idle)])
    map_first_frame(bpy.data.objects["Screen"], shape, pixels)
    add_texture(stage.material("screen"), pixels)
