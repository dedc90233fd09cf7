"""The dragon's head, which moves as one piece, and its face, which morphs."""
from dataclasses import replace
from typing import List, Sequence

import numpy as np

from kit.clay import Lump, ellipsoid, sculpt, settle
from kit.eye import eyeball, pupil_shapes
from kit.maths import Vector, spline, vector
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


def morphing(rest: Mesh, **shapes: Mesh) -> Mesh:
    return replace(rest, morphs={name: shape.points - rest.points for name, shape in shapes.items()})


def eyes() -> List[Mesh]:
    """An eye shuts by flattening into its own dark rim. A heart and a star wait inside it."""
    rim = ring(0.06, 0.006, 24).scaled(1, 2.5, 1).at((0, 0.002, 0.006), pitch=98).painted(palette.INK)
    shapes = dict(zip(("pupils_hearts", "pupils_shine"), pupil_shapes(0.061, 46)))
    parts = []
    for side, blink in ((1, "blink_left"), (-1, "blink_right")):
        def looking(part: Mesh) -> Mesh:
            return part.at((0, 0, 0), 6, -14 * side)

        def lidded(part: Mesh, **others: Mesh) -> Mesh:
            shut = part.scaled(0.86, 0.09, 0.42).at((0, 0, 0.012)) if part is rim else part.scaled(0.8, 0.02, 0.2)
            return morphing(part.scaled(0.86, 1, 0.42), **{blink: shut, "eyes_wide": part.scaled(0.95, 1.15, 0.48)},
                            **others).at(EYE * (side, 1, 1), -13, 31 * side)

        parts += [*(lidded(looking(part)) for part in eyeball(0.061, palette.IRIS, 46)), lidded(rim)]
        parts += [lidded(looking(shape).at((0, 0, -0.014)), **{name: looking(shape).scaled(0.86, 1, 0.42)})
                  for name, shape in shapes.items()]
    return parts


def ink_line(points: Sequence[Vector], count: int, radius: float, lift: float = 0) -> Mesh:
    path = np.column_stack([settle(LUMPS, spline(points, count), lift), np.full(count, radius)])
    return tube(path, count, 5, across=(0, 1, 0)).painted(palette.INK)


def mouth_line(middle: float, corner: float, radius: float = 0.0045) -> Mesh:
    """By how far its middle and its corners are lifted."""
    left = vector([(0.05, 0.642 + 0.8 * middle, 0.52), (0.098, 0.645 + 0.4 * corner, 0.47),
                   (0.122, 0.655 + corner, 0.425)])
    return ink_line([*(left[::-1] * (-1, 1, 1)), (0, 0.64 + middle, 0.535), *left], 21, radius)


def mouth() -> List[Mesh]:
    """The opening is a speck under the skin until the jaw drops."""
    line = morphing(mouth_line(0, 0.008), smile=mouth_line(-0.004, 0.034), frown=mouth_line(0.026, -0.058))
    opening = ball((0.042, 0.027, 0.016), 10).painted(palette.INK)
    speck = opening.scaled(0.3, 0.1, 0.1).at((0, 0.64, 0.515))
    return [line, morphing(speck, jaw_open=opening.at((0, 0.634, 0.519), 25))]


def brow(inner: float, outer: float) -> Mesh:
    """The left one, by how far its ends are lifted."""
    points = [(0.04, 0.845 + inner, 0.42), (0.078, 0.853 + (inner + outer) / 2, 0.4), (0.112, 0.84 + outer, 0.375)]
    return ink_line(points, 7, 0.0075, 0.004)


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
    return [part.on("head") for part in (skull, *crest, *pairs)]


def face() -> List[Mesh]:
    brows = morphing(brow(0, 0), brows_sad=brow(0.03, -0.012), brows_angry=brow(-0.036, 0.022))
    return [part.on("head") for part in (*mouth(), *eyes(), *both_sides([brows]))]
