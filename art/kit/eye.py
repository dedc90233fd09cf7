"""A round cartoon eye that faces +Z, and the shapes that a pupil can take."""
from typing import List, Tuple

import numpy as np

from .maths import Array, colour, mix, ramp, vector
from .mesh import Mesh, join
from .shapes import circle, dome, sheet


def cap(radius: float, spread: float, rows: int = 4, sides: int = 16) -> Mesh:
    """The part of a sphere within `spread` degrees of +Z."""
    return dome(90 - spread, 90, rows, sides).scaled(radius, radius, radius).at((0, 0, 0), pitch=90)


def heart(count: int) -> Array:
    """An anticlockwise outline, 2 across, with its dip and its point among the corners."""
    x, y = circle(count).T
    turn = np.arctan2(x, y)
    height = (13 * y - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn) + 2) / 15
    return np.stack([x * np.abs(x) ** 1.3, height], axis=-1)


def sparkle(shine: float) -> Array:
    """A circle, which becomes a star of four points as it shines."""
    return vector(circle(16) * (1 + shine * np.tile((1.3, -0.15, -0.32, -0.15), 4))[:, None])


def eyeball(radius: float, iris: Array, spread: float) -> List[Mesh]:
    """The white, the iris with its pupil, and the highlights. The iris reaches `spread` degrees from +Z."""
    ring = cap(radius * 1.025, spread, 5)
    ring = ring.painted(mix(iris * 0.08, iris, ramp(ring.points[:, 1], radius * 0.4, -radius * 0.4)), "satin")
    pupil = cap(radius * 1.05, spread * 0.68).painted(colour("120c1c"))
    glints = [cap(radius * 1.075, spread * size, 2, 10).at((0, 0, 0), spread * pitch, spread * yaw)
              for size, pitch, yaw in ((0.28, -0.38, -0.3), (0.13, 0.36, 0.36))]
    return [cap(radius, 130, 10).painted(colour("ffffff"), "satin"), join([ring, pupil]),
            join(glints).painted(colour("ffffff"), "glint")]


def pupil_shapes(radius: float, spread: float) -> Tuple[Mesh, Mesh]:
    """A heart and a star, which lie over that eyeball's highlights. Sink them into it until they are wanted."""
    def patch(outline: Array, height: float) -> Mesh:
        flat = np.linspace(1, 0, 4)[:, None, None] * outline * np.sin(np.radians(spread))
        return sheet(np.dstack([flat, np.sqrt(height ** 2 - np.sum(flat ** 2, axis=-1))]) * radius, closed=True)

    star = patch(sparkle(1) * 0.4, 1.09).at((0, 0, 0), -0.25 * spread, -0.2 * spread)
    return patch(heart(24) * 0.8, 1.1).painted(colour("ff4f7b")), star.painted(colour("ffffff"), "glint")
