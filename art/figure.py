"""A small clay person in a T-pose, with no clips and no face to move: what a bare model is."""
from typing import List

import numpy as np

from kit import rigging
from kit.clay import Lump, sculpt, settle
from kit.maths import colour, vector
from kit.mesh import Mesh, both_sides
from kit.shapes import ball
from kit.skeleton import ROOT, Skeleton

SKIN, HAIR, SHIRT, TROUSERS, SHOES = map(colour, ("f0b88c", "4a2c1e", "2fa8a0", "35426b", "e8623d"))
SPINE = vector([(0, 0.74, 0), (0, 0.83, 0), (0, 0.97, 0), (0, 1.15, -0.005), (0, 1.22, 0), (0, 1.48, 0)])
ARM = vector([(0.03, 1.1, 0), (0.16, 1.1, 0), (0.39, 1.1, -0.01), (0.6, 1.1, 0), (0.68, 1.1, 0)])
LEG = vector([(0.08, 0.7, 0), (0.085, 0.39, 0.012), (0.09, 0.08, -0.005), (0.09, 0.03, 0.1), (0.09, 0.03, 0.16)])
FINGERS = {"index": 0.027, "middle": 0.0, "ring": -0.027}
THUMB = vector([(0.62, 1.095, 0.025), (0.645, 1.09, 0.05), (0.665, 1.087, 0.067), (0.685, 1.085, 0.08)])
HEAD = [Lump("head", (0, 1.36, 0), (0, 1.31, 0.012), (0.125, 0.112)),
        Lump("head", (0, 1.315, 0.12), (0, 1.31, 0.125), (0.016, 0.018), 0.01)]


def knuckles(across: float) -> List[List[float]]:
    return [[x, 1.1, across] for x in (0.68, 0.71, 0.733, 0.752)]


def digit(name: str) -> List[str]:
    return [f"{name}_{number}.L" for number in (1, 2, 3)]


def skeleton() -> Skeleton:
    bones = Skeleton()
    bones.chain(ROOT, ["hips", "spine", "chest", "neck", "head"], list(SPINE))
    bones.chain("chest", ["shoulder.L", "upper_arm.L", "forearm.L", "hand.L"], list(ARM))
    bones.chain("hips", ["thigh.L", "shin.L", "foot.L", "toe.L"], list(LEG))
    bones.chain("hand.L", digit("thumb"), list(THUMB))
    for name, across in FINGERS.items():
        bones.chain("hand.L", digit(name), knuckles(across))
    return bones


def body() -> Mesh:
    left = [Lump("shoulder.L", (0.06, 1.085, 0), ARM[1], (0.058, 0.052), 0.03),
            Lump("upper_arm.L", ARM[1], ARM[2], (0.05, 0.041), 0.005),
            Lump("forearm.L", ARM[2], ARM[3] - (0.02, 0, 0), (0.041, 0.031), 0.003),
            Lump("thigh.L", LEG[0], LEG[1], (0.074, 0.054), 0.008),
            Lump("shin.L", LEG[1], LEG[2], (0.054, 0.04), 0.003),
            Lump("foot.L", (0.09, 0.047, -0.015), (0.09, 0.043, 0.08), (0.047, 0.043), 0.015),
            Lump("toe.L", (0.09, 0.042, 0.1), (0.09, 0.04, 0.125), (0.042, 0.04), 0.005)]
    trunk = [Lump("hips", (-0.04, 0.74, 0), (0.04, 0.74, 0), (0.096, 0.096)),
             Lump("spine", (-0.03, 0.88, 0), (0.03, 0.88, 0), (0.09, 0.09), 0.05),
             Lump("chest", (-0.04, 1.03, 0), (0.04, 1.03, 0), (0.098, 0.098), 0.05),
             Lump("neck", (0, 1.13, -0.005), (0, 1.24, 0), (0.042, 0.04), 0.015)]
    clay = sculpt([*trunk, *left, *(lump.mirrored() for lump in left)], 0.017).painted(SHIRT)
    return (clay.marked(lambda points: points[:, 1] - 0.79, TROUSERS).marked(lambda points: points[:, 1] - 0.1, SHOES)
            .marked(lambda points: vector(np.minimum(1.17 - points[:, 1], 0.33 - np.abs(points[:, 0]))), SKIN))


def hand() -> Mesh:
    lumps = [Lump("hand.L", (0.6, 1.1, across / 3), (0.67, 1.1, across), (0.026, 0.018), 0.008)
             for across in FINGERS.values()]
    for name, joints in {"thumb": THUMB, **{name: vector(knuckles(z)) for name, z in FINGERS.items()}}.items():
        lumps += [Lump(bone, start, end, (0.012, 0.012), 0.001)
                  for bone, start, end in zip(digit(name), joints, joints[1:])]
    return sculpt(lumps, 0.007, 0.003).painted(SKIN)


def head() -> List[Mesh]:
    skull = sculpt(HEAD, 0.014).painted(SKIN).marked(
        lambda points: vector(1.335 + 0.65 * points[:, 2] - points[:, 1]), HAIR)
    eye = ball((0.011, 0.016, 0.008), 8).at(settle(HEAD, vector((0.046, 1.345, 0.11)))).painted(HAIR)
    return [part.on("head") for part in (skull, *both_sides([eye]))]


def build() -> None:
    rigging.add_character("Figure", skeleton(), {"Clay": [body(), *both_sides([hand()]), *head()]}, [])
