"""A living room, 5 m square about the origin, with walls at -Z and -X. Its furniture keeps to the walls."""
from random import Random
from typing import List

from kit import stage
from kit.maths import Vector, colour, mix
from kit.mesh import Mesh, both_sides
from kit.shapes import ball, box, disc, drum, lathe, polygon, tube, two_sided

HALF = 2.5
HEIGHT = 2.5
WOOD, TRIM, GREEN = colour("a8703f"), colour("fff6e6"), colour("4c9a55")
ACCENTS = [colour(code) for code in ("e2725f", "f5c85c", "4f86a8", "7fb28a", "fff0d4", "9b78b0")]


def panel(width: float, height: float) -> Mesh:
    return polygon([(-width / 2, -height / 2), (width / 2, -height / 2), (width / 2, height / 2),
                    (-width / 2, height / 2)])


def floor() -> List[Mesh]:
    """Boards lie 1 mm up, clear of a host's own ground at y = 0."""
    dice = Random(3)
    parts = [box((2 * HALF, 0.12, 2 * HALF), 0.01).at((0, -0.0605, 0)).painted(WOOD * 0.7)]
    for row in range(20):
        joints = [-HALF, dice.uniform(-1.8, -0.4), dice.uniform(0.4, 1.8), HALF]
        for start, end in zip(joints, joints[1:]):
            board = panel(end - start - 0.006, 0.244).at(((start + end) / 2, 0.001, 0.25 * row - 2.375), pitch=-90)
            parts.append(board.painted(mix(colour("d2a26c"), colour("c28f5a"), dice.random())))
    return parts


def rug() -> List[Mesh]:
    whole = disc(1.35, 1.35, 48).at((0, 0.003, 0), pitch=-90)
    bands = [(1.35, 1.22, "6f9f94"), (1.22, 1.14, "f6e7c8"), (1.14, 0.62, "8dbcae"), (0.62, 0.56, "f6e7c8")]
    parts = [lathe([(outer, 0.003), (inner, 0.003)], 48).painted(colour(code)) for outer, inner, code in bands]
    parts.append(whole.scaled(0.56 / 1.35, 1, 0.56 / 1.35).painted(colour("a5cdbf")))
    return [part.scaled(1.1, 1, 0.85).at((0.1, 0, 0.1)) for part in parts]


def wall() -> List[Mesh]:
    """Facing +Z, with its face at z = 0."""
    return [box((2 * HALF, HEIGHT, 0.1), 0.005).at((0, HEIGHT / 2, -0.05)).painted(colour("f6e0c0")),
            box((2 * HALF, 0.85, 0.02), 0.005).at((0, 0.425, 0.005)).painted(colour("e9b99a")),
            box((2 * HALF, 0.04, 0.04), 0.01).at((0, 0.86, 0.012)).painted(TRIM),
            box((2 * HALF, 0.12, 0.04), 0.01).at((0, 0.06, 0.012)).painted(TRIM)]


def window() -> List[Mesh]:
    view = [(panel(1.3, 1.0), "8fcaf0"), (disc(0.1, 0.1).at((0.36, 0.28, 0.002)), "ffe27a"),
            (disc(0.2, 0.06).at((-0.3, 0.24, 0.002)), "ffffff"), (disc(0.1, 0.08).at((-0.33, 0.29, 0.003)), "ffffff"),
            (polygon([(-0.65, -0.5), (0.5, -0.5), (0.1, -0.26), (-0.3, -0.16), (-0.65, -0.2)]).at((0, 0, 0.002)),
             "8fc878"),
            (polygon([(-0.3, -0.5), (0.65, -0.5), (0.65, -0.22), (0.35, -0.22), (0, -0.33)]).at((0, 0, 0.004)),
             "6cb265")]
    frame = [box((1.4, 0.06, 0.06), 0.01).at((0, 0.52, 0.02)), box((1.52, 0.06, 0.14), 0.015).at((0, -0.52, 0.05)),
             box((0.03, 1.0, 0.03), 0.006).at((0, 0, 0.02)), box((1.3, 0.03, 0.028), 0.006).at((0, 0, 0.02)),
             *both_sides([box((0.06, 1.04, 0.058), 0.01).at((0.67, 0, 0.02))])]
    folds = [tube([(x + 0.03, -0.68, 0.1, 0), (x + 0.03, -0.66, 0.1, 0.045), (0.8 + (x - 0.8) * 0.6, -0.25, 0.1, 0.04),
                   (x - 0.05, 0.62, 0.1, 0.052)], 10).painted(ACCENTS[0]) for x in (0.7, 0.78, 0.86)]
    rail = tube([(-0.95, 0.63, 0.1, 0.018), (0.95, 0.63, 0.1, 0.018)], 2, across=(0, 0, 1)).painted(WOOD)
    return [*(part.at((0, 0, 0.004)).painted(colour(code), "daylight") for part, code in view),
            *(part.painted(TRIM) for part in frame), *both_sides(folds), rail]


def picture(backdrop: Vector) -> List[Mesh]:
    leaf = disc(0.09, 0.04).painted(GREEN)
    return [box((0.46, 0.56, 0.03), 0.008).at((0, 0, 0.015)).painted(WOOD),
            panel(0.39, 0.49).at((0, 0, 0.032)).painted(backdrop),
            panel(0.016, 0.2).at((0, -0.06, 0.034)).painted(GREEN),
            *both_sides([leaf.at((0.075, 0.07, 0.036), roll=32)])]


def lamp() -> List[Mesh]:
    shade = two_sided(lathe([(0.27, 1.22), (0.17, 1.56)], 20), 0.004).painted(colour("ffe3a6"), "glow")
    return [drum(0.17, 0.035, 0.012).painted(WOOD), drum(0.016, 1.4, 0.004, 8).painted(WOOD), shade]


def plant() -> List[Mesh]:
    dice = Random(5)
    parts = [lathe([(0.13, 0), (0.19, 0.28), (0.21, 0.29), (0.21, 0.34), (0.18, 0.34), (0.17, 0.3)])
             .painted(colour("d2764e")), drum(0.18, 0.31, 0.01).scaled(1, 0.1, 1).at((0, 0.28, 0)).painted(WOOD * 0.2)]
    for index in range(13):
        rise, reach = 1.25 - 0.05 * index, 0.1 + 0.022 * index
        leaf = tube([(0, 0.3, 0.02, 0.008), (0, 0.3 + (rise - 0.3) * 0.5, reach * 0.25, 0.014),
                     (0, rise - 0.08, reach * 0.65, 0.085), (0, rise, reach * 1.25, 0)], 10, 6, 0.18)
        parts.append(leaf.at((0, 0, 0), yaw=137.5 * index).painted(GREEN * dice.uniform(0.7, 1.4)))
    return parts


def shelf() -> List[Mesh]:
    dice = Random(8)
    levels = (0.08, 0.48, 0.88, 1.28)
    case = [*(box((1.2, 0.035, 0.3), 0.008).at((0, level, 0.19)) for level in levels),
            *both_sides([box((0.04, 1.32, 0.32), 0.008).at((0.6, 0.66, 0.19))])]
    parts = [part.painted(WOOD) for part in case]
    for level, start, count in zip(levels, (-0.56, -0.05, -0.56), (12, 8, 7)):
        for _ in range(count):
            width, height = dice.uniform(0.05, 0.085), dice.uniform(0.2, 0.31)
            book = box((width - 0.004, height, 0.2), 0.006).at((start + width / 2, level + 0.017 + height / 2, 0.2))
            parts.append(book.painted(dice.choice(ACCENTS)))
            start += width
    return [*parts, ball((0.09, 0.09, 0.09)).at((-0.32, 0.587, 0.2)).painted(ACCENTS[1]),
            lathe([(0.04, 0), (0.08, 0.07), (0.07, 0.14), (0.03, 0.2), (0.045, 0.24)], 12).at((0.3, 0.897, 0.2))
            .painted(ACCENTS[2], "satin"), *(part.scaled(0.35, 0.35, 0.35).at((-0.3, 1.297, 0.2)) for part in plant())]


def build() -> None:
    def put(name: str, parts: List[Mesh], place: Vector, yaw: float = 0) -> None:
        stage.add_object(name, [part.at(place, yaw=yaw) for part in parts])

    put("Floor", floor() + rug(), (0, 0, 0))
    put("BackWall", wall(), (0, 0, -HALF))
    put("SideWall", wall(), (-HALF, 0, 0), 90)
    put("Window", window(), (0, 1.55, -HALF))
    put("BackPicture", picture(ACCENTS[4]), (1.75, 1.55, -HALF))
    put("SidePicture", picture(ACCENTS[1]), (-HALF, 1.55, 1.1), 90)
    put("Lamp", lamp(), (-1.35, 0, -2.1))
    put("Plant", plant(), (1.9, 0, -2.0))
    put("Shelf", shelf(), (-HALF, 0, -0.8), 90)
