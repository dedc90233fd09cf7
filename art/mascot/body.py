"""Pip's skeleton, and everything but the face."""
from dataclasses import replace
from typing import List

import numpy as np

from kit.clay import Lump, ellipsoid, sculpt
from kit.legs import LEGS, leg_lumps
from kit.maths import Array, length, ramp, rotation, vector
from kit.mesh import Mesh, both_sides, join
from kit.shapes import ball, ring, tube, tube_places
from kit.skeleton import ROOT, Skeleton

from . import palette

FRONT_LEG = vector([(0.055, 0.165, 0.066), (0.058, 0.098, 0.043), (0.06, 0.034, 0.068), (0.06, 0.02, 0.1)])
HIND_LEG = vector([(0.06, 0.165, -0.105), (0.066, 0.1, -0.078), (0.068, 0.034, -0.108), (0.068, 0.02, -0.076)])
EAR_BASE = vector((0.092, 0.435, 0.075))
EAR_TURN = rotation(pitch=-6, yaw=14, roll=-33)
TAIL = vector([(0, 0.195, -0.165), (0, 0.225, -0.225), (0, 0.29, -0.26), (0, 0.375, -0.245)])
SPROUT = vector([(0, 0.478, 0.115), (0, 0.508, 0.118), (0.004, 0.535, 0.112)])


def skeleton() -> Skeleton:
    bones = Skeleton()
    bones.chain(ROOT, ("hips", "spine", "chest", "neck", "head"),
                [(0, 0.17, -0.1), (0, 0.172, -0.03), (0, 0.178, 0.04), (0, 0.215, 0.065), (0, 0.265, 0.085),
                 (0, 0.42, 0.085)])
    bones.chain("head", ("ear.L", "ear_tip.L"), [EAR_BASE + EAR_TURN[:, 1] * reach for reach in (0.01, 0.085, 0.17)])
    bones.chain("head", ("sprout", "sprout_tip"), list(SPROUT))
    bones.chain("hips", ("tail_1", "tail_2", "tail_3"), list(TAIL))
    bones.chain("chest", LEGS["front.L"], list(FRONT_LEG))
    bones.chain("hips", LEGS["hind.L"], list(HIND_LEG))
    return bones


def trunk() -> Mesh:
    legs = leg_lumps("front", FRONT_LEG, 0.039, 1) + leg_lumps("hind", HIND_LEG, 0.053, 1)
    clay = sculpt([Lump("hips", (0, 0.168, -0.1), (0, 0.168, -0.08), (0.082, 0.082)),
                   Lump("spine", (0, 0.163, -0.035), (0, 0.163, -0.015), (0.082, 0.082)),
                   Lump("chest", (0, 0.172, 0.035), (0, 0.176, 0.056), (0.08, 0.078)),
                   Lump("neck", (0, 0.225, 0.068), (0, 0.25, 0.078), (0.058, 0.056)),
                   *legs], 0.0185)

    def cream(points: Array) -> Array:
        bib = ellipsoid(points, (0, 0.185, 0.125), (0.052, 0.095, 0.075))
        belly = ellipsoid(points, (0, 0.075, -0.02), (0.04, 0.05, 0.14))
        return vector(np.min([bib, belly, points[:, 1] - 0.052], axis=0))

    return clay.painted(palette.FUR).marked(cream, palette.CREAM)


def ear() -> Mesh:
    """A cupped leaf, built upright and facing forward."""
    leaf = tube([(0, -0.025, 0, 0.034), (0, 0.02, 0, 0.054), (0, 0.07, 0, 0.06), (0, 0.12, 0, 0.044),
                 (0, 0.16, 0, 0.019), (0, 0.172, 0, 0)], 12, 14, 0.36)
    cupped = replace(leaf, points=leaf.points + np.outer(leaf.points[:, 0] ** 2, (0, 0, 7.5)))
    tipped = cupped.painted(palette.FUR).marked(lambda points: vector(0.128 - points[:, 1]), palette.COCOA)

    def lining(points: Array) -> Array:
        behind = (7.5 * points[:, 0] ** 2 - points[:, 2]) * 100
        return vector(np.maximum(length((points[:, :2] - (0, 0.058)) / (0.038, 0.066)) - 1, behind))

    lined = tipped.marked(lining, palette.PINK)
    skinned = lined.along(lined.points[:, 1], {"head": -0.015, "ear.L": 0.04, "ear_tip.L": 0.125})
    return skinned.mapped(EAR_TURN, EAR_BASE)


def tail() -> Mesh:
    plume = tube([(0, 0.185, -0.15, 0.02), (0, 0.208, -0.205, 0.03), (0, 0.252, -0.247, 0.049),
                  (0, 0.31, -0.262, 0.052), (0, 0.362, -0.25, 0.03), (0, 0.392, -0.226, 0)], 14, 12)
    places = tube_places(plume, 14)
    skinned = plume.along(places, {"hips": 0, "tail_1": 0.18, "tail_2": 0.45, "tail_3": 0.75})
    fur, tip = skinned.split(places - 0.62 + 0.035 * (-1) ** np.arange(len(places)))
    return join([fur.painted(palette.FUR), tip.painted(palette.CREAM)])


def sprout() -> List[Mesh]:
    stem = tube(np.column_stack([SPROUT, (0.0055, 0.0042, 0.004)]), 4, 6)
    leaf = tube([(0, 0, 0, 0.002), (0, 0.016, 0.002, 0.014), (0, 0.036, 0.002, 0.015), (0, 0.058, -0.004, 0)], 7, 6,
                0.3)
    leaves = [leaf.at(SPROUT[2] - (0, 0.003, 0), pitch=-15, roll=-58),
              leaf.scaled(0.75, 0.75, 0.75).at(SPROUT[2] - (0, 0.004, 0), pitch=-15, roll=62)]
    return [stem.along(stem.points[:, 1], {"sprout": 0.49, "sprout_tip": 0.525}).painted(palette.LEAF * 0.7),
            *(each.on("sprout_tip").painted(palette.LEAF) for each in leaves)]


def scarf() -> List[Mesh]:
    roll = ring(0.074, 0.017, 18).at((0, 0.226, 0.07), pitch=24).on("neck")
    bib = tube([(0, 0.142, 0.142, 0), (0, 0.16, 0.142, 0.022), (0, 0.186, 0.137, 0.044), (0, 0.208, 0.126, 0.05)], 5, 8,
               0.25)
    draped = replace(bib, points=bib.points - np.outer(bib.points[:, 0] ** 2, (0, 0, 6)))
    knot = [ball((0.014, 0.013, 0.013), 8).at((0, 0.262, -0.008)).on("neck")]
    knot += both_sides([ball((0.023, 0.006, 0.012), 8).at((0.023, 0.265, -0.024), yaw=38, roll=12).on("neck")])
    return [part.painted(palette.SCARF)
            for part in (roll, draped.along(ramp(draped.points[:, 1], 0.14, 0.21), {"chest": 0, "neck": 1}), *knot)]


def parts() -> List[Mesh]:
    return [trunk(), *both_sides([ear()]), tail(), *sprout(), *scarf()]
