"""Vectors, rotations, colours and easing, over numpy."""
from typing import Any, Sequence, Tuple, Union

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Vector = Union[Sequence[float], Array]
Scalars = Union[float, Array]

SIDES = (("L", 1.0), ("R", -1.0))
TAU = 2 * np.pi


def vector(values: Any) -> Array:
    return np.array(values, dtype=float)


def length(vectors: Array) -> Any:
    return np.linalg.norm(vectors, axis=-1)


def unit(vectors: Array) -> Array:
    return vector(vectors / np.maximum(length(vectors), 1e-12)[..., None])


def colour(code: str) -> Array:
    """Linear RGB from an sRGB code such as "f2a65a"."""
    encoded = vector(list(bytes.fromhex(code))) / 255
    return np.where(encoded < 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)


def mix(first: Vector, second: Vector, share: Scalars) -> Array:
    """Blends two vectors, or arrays of them, by one share or a share each."""
    return vector(first + (vector(second) - first) * vector(share)[..., None])


def ramp(value: Scalars, start: float, end: float) -> Any:
    """Eases from 0 at `start` to 1 at `end`."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def arc(value: Scalars, start: float, end: float) -> Any:
    """A thrown ball's height: 0 outside `start` to `end`, and 1 in the middle."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return 4 * share * (1 - share)


def wave(turns: float) -> float:
    return float(np.sin(TAU * turns))


def keyed(frame: float, *keys: Tuple[float, float]) -> float:
    """Eases through (frame, value) keys."""
    return float(keys[0][1] + sum((after[1] - before[1]) * ramp(frame, before[0], after[0])
                                  for before, after in zip(keys, keys[1:])))


def rotation(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Array:
    """From degrees. Positive pitch dips the nose, yaw turns it left, and roll raises the left side."""
    (cx, cy, cz), (sx, sy, sz) = np.cos(np.radians([pitch, yaw, roll])), np.sin(np.radians([pitch, yaw, roll]))
    return vector(vector([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]]) @ vector([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
                  @ vector([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]]))


def axes_along(direction: Array, across: Vector) -> Array:
    """The rotation whose Y axis is `direction`, with its X axis as near to `across` as can be."""
    y_axis = unit(direction)
    z_axis = unit(np.cross(vector(across), y_axis))
    return np.stack([np.cross(y_axis, z_axis), y_axis, z_axis], axis=-1)


def transform(turn: Array, shift: Vector) -> Array:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = turn, shift
    return matrix


def apply(matrix: Array, points: Vector) -> Array:
    return vector(vector(points) @ matrix[:3, :3].T + matrix[:3, 3])


def spline(points: Any, count: int) -> Array:
    """`count` samples of the Catmull-Rom curve through `points`, which may have any number of columns."""
    knots = vector(points)
    padded = np.concatenate([[2 * knots[0] - knots[1]], knots, [2 * knots[-1] - knots[-2]]])
    places = np.linspace(0, len(knots) - 1, count)
    index = np.minimum(places.astype(int), len(knots) - 2)
    share = (places - index)[:, None]
    a, b, c, d = (padded[index + offset] for offset in range(4))
    return vector(b + share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a))) / 2)
