"""Mallow, Pip's friend: a rabbit with Pip's face and clips, on the same bones but for longer ears."""
from dataclasses import replace
from typing import List

import numpy as np

from kit import rigging
from kit.maths import Array, colour, length, mix, ramp, rotation, vector
from kit.mesh import Mesh, both_sides
from kit.shapes import ball, ring, tube
from kit.skeleton import Skeleton

from . import body, face, model, palette

FUR, BROW, COLLAR, GOLD = colour("b9a8e6"), colour("5d4a8c"), colour("f0647c"), colour("ffcf4d")
IRIS_DARK, IRIS_LIGHT = colour("3d1d10"), colour("e39a3c")
EAR_BASE = vector((0.072, 0.455, 0.07))
EAR_TURN = rotation(pitch=-8, yaw=12, roll=-13)
FLOWER = vector((0.012, 0.492, 0.135))


def skeleton() -> Skeleton:
    bones = body.skeleton()
    bones.chain("head", ("ear.L", "ear_tip.L"), [EAR_BASE + EAR_TURN[:, 1] * reach for reach in (0.01, 0.13, 0.26)])
    return bones


def recoloured(part: Mesh) -> Mesh:
    """One of Pip's parts, in Mallow's colours."""
    if np.allclose(part.colours[0], palette.IRIS_DARK):
        glow = (part.colours[:, 1] - palette.IRIS_DARK[1]) / (palette.IRIS_LIGHT[1] - palette.IRIS_DARK[1])
        return part.painted(mix(IRIS_DARK, IRIS_LIGHT, glow))
    colours = part.colours
    for pips, own in ((palette.FUR, FUR), (palette.COCOA, BROW)):
        colours = np.where((length(colours - pips) < 1e-6)[:, None], own, colours)
    return part.painted(colours)


def ear() -> Mesh:
    leaf = tube([(0, -0.03, 0, 0.024), (0, 0.03, 0, 0.031), (0, 0.1, 0, 0.043), (0, 0.17, 0, 0.048),
                 (0, 0.228, 0, 0.036), (0, 0.256, 0, 0.018), (0, 0.263, 0, 0)], 16, 14, 0.4)
    cupped = replace(leaf, points=leaf.points + np.outer(leaf.points[:, 0] ** 2, (0, 0, 7.5)))

    def lining(points: Array) -> Array:
        behind = (7.5 * points[:, 0] ** 2 - points[:, 2]) * 100
        return vector(np.maximum(length((points[:, :2] - (0, 0.135)) / (0.028, 0.1)) - 1, behind))

    lined = cupped.painted(FUR).marked(lining, palette.PINK)
    skinned = lined.along(lined.points[:, 1], {"head": -0.015, "ear.L": 0.06, "ear_tip.L": 0.19})
    return skinned.mapped(EAR_TURN, EAR_BASE)


def tail() -> List[Mesh]:
    tufts = [ball((0.03, 0.03, 0.03), 8).at(rotation(pitch=-50 * ramp(turn % 2, 0, 1) - 10, yaw=turn * 45)
                                            @ (0, 0, 0.024)) for turn in range(8)]
    return [part.at((0, 0.205, -0.2)).painted(palette.CREAM).on("tail_1")
            for part in (ball((0.045, 0.045, 0.045)), *tufts)]


def flower() -> List[Mesh]:
    petals = [ball((0.013, 0.005, 0.019), 8).at((0, 0, 0.022)).at((0, 0, 0), yaw=60 * turn).painted(palette.WHITE)
              for turn in range(6)]
    heart = ball((0.013, 0.009, 0.013), 8).at((0, 0.003, 0)).painted(GOLD)
    return [part.at(FLOWER, pitch=42, roll=-10).on("sprout") for part in (*petals, heart)]


def collar() -> List[Mesh]:
    return [ring(0.072, 0.013, 18).at((0, 0.226, 0.07), pitch=24).on("neck").painted(COLLAR),
            ball((0.019, 0.019, 0.019), 10).at((0, 0.176, 0.15)).on("chest").painted(GOLD, "gloss")]


def build() -> None:
    own = [*both_sides([ear()]), *tail(), *flower(), *collar(), face.nose().painted(colour("e8738c"))]
    objects = {"Body": [recoloured(body.trunk()), *own],
               **{name: [recoloured(part) for part in parts] for name, parts in face.objects().items()}}
    rigging.add_character("Mallow", skeleton(), objects, model.CLIPS)
