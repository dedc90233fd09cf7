"""A jointed toy with a water squirter. Each part is a rounded lump that one bone carries."""
import math
from typing import NamedTuple

from humanoid.figure import BONES, SIDES
from humanoid.space import Vector

SUIT, TRIM, SKIN, DARK, WATER = "2f8f9d", "ffb347", "f2d2b6", "33384a", "7fd6ff"
ROWS, COLUMNS = 8, 12


class Part(NamedTuple):
    bone: str
    centre: Vector  # From the bone, at rest.
    radii: Vector
    colour: str
    boxiness: float = 0.75  # 1 is an ellipsoid, and less is squarer.


def rest_place(bone: str) -> Vector:
    return rest_place(BONES[bone].parent).plus(BONES[bone].offset) if bone else Vector()


def surface(part: Part) -> list[tuple[Vector, Vector]]:
    """Points and normals of a superellipsoid in model space, in rows from the bottom."""
    points = []
    for row in range(ROWS + 1):
        for column in range(COLUMNS):
            up, around = math.pi * (row / ROWS - 0.5), math.tau * column / COLUMNS
            way = (math.cos(up) * math.sin(around), math.sin(up), math.cos(up) * math.cos(around))
            at = Vector(*(math.copysign(abs(a) ** part.boxiness, a) * r for a, r in zip(way, part.radii)))
            normal = Vector(*(math.copysign(abs(a) ** (2 - part.boxiness), a) / r for a, r in zip(way, part.radii)))
            points.append((rest_place(part.bone).plus(part.centre).plus(at),
                           Vector().plus(normal, 1 / normal.length())))
    return points


def triangles(first: int) -> list[int]:
    corners = []
    for row in range(ROWS):
        for column in range(COLUMNS):
            low, beside = first + row * COLUMNS + column, first + row * COLUMNS + (column + 1) % COLUMNS
            corners += [low, beside, beside + COLUMNS] * (row > 0)
            corners += [low, beside + COLUMNS, low + COLUMNS] * (row < ROWS - 1)
    return corners


def limbs(side: str) -> list[Part]:
    out = SIDES[side]
    return [Part(f"{side}UpperLeg", Vector(0, -0.2), Vector(0.078, 0.25, 0.085), SUIT),
            Part(f"{side}LowerLeg", Vector(0, 0, 0.015), Vector(0.062, 0.065, 0.066), TRIM, 1),
            Part(f"{side}LowerLeg", Vector(0, -0.21), Vector(0.058, 0.22, 0.062), SUIT),
            Part(f"{side}Foot", Vector(0, -0.025, 0.04), Vector(0.056, 0.055, 0.11), DARK, 0.6),
            Part(f"{side}Toes", Vector(0, 0.008, 0.02), Vector(0.054, 0.033, 0.06), TRIM, 0.6),
            Part(f"{side}UpperArm", Vector(0.015 * out), Vector(0.072, 0.066, 0.07), TRIM, 1),
            Part(f"{side}UpperArm", Vector(0.15 * out), Vector(0.165, 0.048, 0.05), SUIT),
            Part(f"{side}LowerArm", Vector(0.12 * out), Vector(0.15, 0.042, 0.044), SUIT),
            Part(f"{side}Hand", Vector(0.055 * out), Vector(0.07, 0.034, 0.052), SKIN),
            Part("head", Vector(0.05 * out, 0.085, 0.122), Vector(0.016, 0.024, 0.012), DARK, 1)]


# The squirter lies along the right hand, which points to -X at rest, with its top to +Z.
PARTS = [Part("hips", Vector(0, -0.01), Vector(0.16, 0.115, 0.115), DARK),
         Part("spine", Vector(0, 0.07), Vector(0.135, 0.13, 0.1), SUIT),
         Part("upperChest", Vector(0, 0.02), Vector(0.17, 0.17, 0.12), SUIT),
         Part("upperChest", Vector(0, 0, -0.15), Vector(0.115, 0.15, 0.07), WATER),
         Part("neck", Vector(0, 0.02), Vector(0.075, 0.045, 0.075), TRIM),
         Part("head", Vector(0, 0.07, 0.01), Vector(0.125, 0.13, 0.122), SKIN, 0.9),
         Part("head", Vector(0, 0.15), Vector(0.135, 0.075, 0.135), TRIM, 0.9),
         Part("head", Vector(0, 0.135, 0.13), Vector(0.095, 0.014, 0.08), TRIM),
         Part("rightHand", Vector(-0.15, 0, 0.065), Vector(0.17, 0.03, 0.034), TRIM, 0.6),
         Part("rightHand", Vector(-0.09, 0, 0.115), Vector(0.075, 0.04, 0.04), WATER, 1),
         *limbs("left"), *limbs("right")]
