"""A mossy boulder, which covers a solid box 1 m wide, 1.3 m high and 0.6 m deep."""
import numpy as np

from kit import stage
from kit.maths import Array, colour, vector
from kit.mesh import from_triangles
from kit.shapes import ball, box


def lumps(points: Array) -> Array:
    x, y, z = points.T
    return vector(np.sin(5 * x + 2 * y) * np.cos(4 * y - 3 * z) + 0.5 * np.sin(9 * z + 6 * x + 5 * y))


def build() -> None:
    shape = ball((1, 1, 1), 36)
    boxy = shape.points / ((np.abs(shape.points) ** 4).sum(axis=1, keepdims=True)) ** 0.25
    points = boxy * (0.68, 1.05, 0.48) * (1 + 0.035 * lumps(shape.points))[:, None] + (0, 0.5, 0)
    stone = from_triangles(points, shape.triangles).painted(colour("8f93a6"))
    mossy = stone.marked(lambda at: 1.25 - at[:, 1] + 0.1 * lumps(at * 1.7), colour("7fb457"))
    pebbles = [box(size, 0.07, 2).at(place, yaw=yaw, roll=8).painted(colour("a3a6b5"))
               for size, place, yaw in (((0.3, 0.24, 0.24), (0.62, 0.07, 0.3), 30),
                                        ((0.2, 0.16, 0.18), (-0.5, 0.04, 0.5), -20))]
    stage.add_object("Rock", [mossy, *pebbles])
