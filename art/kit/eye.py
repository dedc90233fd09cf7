"""A round cartoon eye that faces +Z."""
from typing import List

from .maths import Array, colour, mix, ramp
from .mesh import Mesh, join
from .shapes import dome


def cap(radius: float, spread: float, rows: int = 4, sides: int = 16) -> Mesh:
    """The part of a sphere within `spread` degrees of +Z."""
    return dome(90 - spread, 90, rows, sides).scaled(radius, radius, radius).at((0, 0, 0), pitch=90)


def eyeball(radius: float, iris: Array, spread: float) -> List[Mesh]:
    """The white, the iris with its pupil, and the highlights. The iris reaches `spread` degrees from +Z."""
    ring = cap(radius * 1.025, spread, 5)
    ring = ring.painted(mix(iris * 0.08, iris, ramp(ring.points[:, 1], radius * 0.4, -radius * 0.4)), "satin")
    pupil = cap(radius * 1.05, spread * 0.68).painted(colour("120c1c"))
    glints = [cap(radius * 1.075, spread * size, 2, 10).at((0, 0, 0), spread * pitch, spread * yaw)
              for size, pitch, yaw in ((0.28, -0.38, -0.3), (0.13, 0.36, 0.36))]
    return [cap(radius, 130, 10).painted(colour("ffffff"), "satin"), join([ring, pupil]),
            join(glints).painted(colour("ffffff"), "glint")]
