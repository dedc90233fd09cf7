"""Vectors, rotations and curves. Angles are in degrees; +X is the figure's left, +Y up and +Z forward."""
import math
from typing import NamedTuple, Sequence


class Vector(NamedTuple):
    x: float = 0
    y: float = 0
    z: float = 0

    def plus(self, other: "Vector", times: float = 1) -> "Vector":
        return Vector(*(a + b * times for a, b in zip(self, other)))

    def length(self) -> float:
        return math.hypot(*self)


class Turn(NamedTuple):
    x: float = 0
    y: float = 0
    z: float = 0
    w: float = 1

    def __matmul__(self, first: "Turn") -> "Turn":
        """`first`, and then this."""
        a, b = self, first
        return Turn(a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                    a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z)

    def inverse(self) -> "Turn":
        return Turn(-self.x, -self.y, -self.z, self.w)

    def apply(self, vector: Vector) -> Vector:
        return Vector(*(self @ Turn(*vector, 0) @ self.inverse())[:3])


def about(axis: str, degrees: float) -> Turn:
    half = math.radians(degrees) / 2
    x, y, z = (math.sin(half) * (axis == name) for name in "xyz")
    return Turn(x, y, z, math.cos(half))


def lean(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Turn:
    """Bows forward, turns to the left, and lifts the left side."""
    return about("y", yaw) @ about("x", pitch) @ about("z", roll)


def wave(phase: float, peak: float = 0, cycles: int = 1) -> float:
    """From -1 to 1, and at 1 when the phase is `peak`."""
    return math.cos(math.tau * cycles * (phase - peak))


def ease(value: float, start: float, end: float) -> float:
    t = min(max((value - start) / (end - start), 0), 1)
    return t * t * (3 - 2 * t)


def hermite(t: float, start: float, start_slope: float, end: float, end_slope: float) -> float:
    return start + (end - start) * ease(t, 0, 1) + t * (1 - t) * (start_slope * (1 - t) - end_slope * t)


def loop(phase: float, values: Sequence[float]) -> float:
    """A smooth closed curve through evenly spaced values."""
    place = phase % 1 * len(values)
    before, start, end, after = (values[(int(place) + i) % len(values)] for i in (-1, 0, 1, 2))
    return hermite(place % 1, start, (end - before) / 2, end, (after - start) / 2)
