"""The dragon's head, which moves as one piece."""
from typing import List

import numpy as np

from kit.clay import Lump, ellipsoid, sculpt, settle
from kit.eye import eyeball
from kit.maths import spline, vector
from kit.mesh import Mesh, both_sides
from kit.shapes import ball, ring, tube

from . import palette
from .body import plate

LUMPS = [
    Lump("head", (-0.018, 0.745, 0.31), (0.018, 0.745, 0.31), (0.145, 0.145)),
    Lump("head", (-0.065, 0.685, 0.33), (0.065, 0.685, 0.33), (0.092, 0.092), 0.03),
    Lump("head", (-0.03, 0.668, 0.46), (0.03, 0.668, 0.46), (0.072, 0.072), 0.07),
]
EYE = vector((0.088, 0.777, 0.423))


def eyes() -> List[Mesh]:
    rim = ring(0.06, 0.006, 24).scaled(1, 2.5, 1).at((0, 0.002, 0.006), pitch=98).painted(palette.INK)
    parts = []
    for side in (1, -1):
        looking = [part.at((0, 0, 0), 6, -14 * side) for part in eyeball(0.061, palette.IRIS, 46)]
        parts += [part.scaled(0.86, 1, 0.42).at(EYE * (side, 1, 1), -13, 31 * side) for part in (*looking, rim)]
    return parts


def smile() -> Mesh:
    left = [(0.05, 0.642, 0.52), (0.098, 0.648, 0.47), (0.122, 0.672, 0.425)]
    line = spline([*(vector(left[::-1]) * (-1, 1, 1)), (0, 0.64, 0.535), *left], 21)
    path = np.column_stack([settle(LUMPS, line), np.full(len(line), 0.0045)])
    return tube(path, len(line), 5, across=(0, 1, 0)).painted(palette.INK)


def parts() -> List[Mesh]:
    skull = sculpt(LUMPS, 0.022).painted(palette.HIDE).marked(
        lambda points: ellipsoid(points, (0, 0.575, 0.42), (0.14, 0.068, 0.24)), palette.BELLY)
    horn = tube([(0.07, 0.84, 0.28, 0.033), (0.095, 0.91, 0.245, 0.026), (0.105, 0.955, 0.19, 0.015),
                 (0.104, 0.967, 0.16, 0)], 7).painted(palette.HORN)
    frills = [plate(size).at((0, 0, 0), yaw=90).at((0.15, height, 0.27), yaw=35, roll=roll)
              for size, height, roll in ((0.085, 0.77, -58), (0.065, 0.72, -92))]
    nostril = ball((0.011, 0.009, 0.007), 8).at(settle(LUMPS, vector((0.035, 0.71, 0.52)))).painted(palette.INK)
    fang = tube([(0, 0, 0, 0), (0, 0.012, 0, 0.008), (0, 0.024, -0.002, 0.011)], 3, 6).painted(palette.HORN)
    crest = [plate(0.05).at((0, 0.887, 0.31)), plate(0.06).at((0, 0.86, 0.22), -38),
             plate(0.055).at((0, 0.77, 0.168), -78)]
    pairs = both_sides([horn, *frills, nostril, fang.at(settle(LUMPS, vector((0.062, 0.642, 0.51))) - (0, 0.025, 0))])
    return [part.on("head") for part in (skull, smile(), *crest, *pairs, *eyes())]
