"""Smooth shapes made from grids of points."""
from dataclasses import replace
from typing import Any, Sequence, Tuple

import numpy as np

from .maths import TAU, Array, Vector, axes_along, length, spline, unit, vector
from .mesh import Mesh, from_triangles, grid_triangles, join


def sheet(grid: Array, closed: bool = False) -> Mesh:
    """From rows of points. Triangles with no area, as at a pole, are left out."""
    points = grid.reshape(-1, 3)
    triangles = grid_triangles(grid.shape[0], grid.shape[1], closed)
    a, b, c = (points[triangles[:, corner]] for corner in range(3))
    return from_triangles(points, triangles[length(np.cross(b - a, c - a)) > 1e-12])


def two_sided(front: Mesh, thickness: float) -> Mesh:
    back = replace(front, points=front.points - front.normals * thickness, normals=-front.normals,
                   triangles=front.triangles[:, ::-1])
    return join([front, back])


def circle(count: int) -> Array:
    """Points of the unit circle, anticlockwise from +X."""
    angles = np.arange(count) * TAU / count
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def lathe(profile: Any, sides: int = 16) -> Mesh:
    """Turns (radius, height) points, listed from the bottom, about +Y."""
    return sheet(vector([[(radius * x, height, -radius * z) for x, z in circle(sides)]
                         for radius, height in profile]), closed=True)


def dome(first: float, last: float, rows: int, sides: int) -> Mesh:
    """The band of the unit sphere between two latitudes, in degrees."""
    angles = np.radians(np.linspace(first, last, rows))
    return lathe(zip(np.cos(angles), np.sin(angles)), sides)


def ball(radii: Vector, sides: int = 12) -> Mesh:
    return dome(-90, 90, sides * 2 // 3 + 1, sides).scaled(*radii)


def ring(radius: float, thickness: float, sides: int = 20) -> Mesh:
    """A torus about +Y."""
    section = circle(6)
    return lathe(np.concatenate([section, section[:1]]) * thickness + (radius, 0), sides)


def drum(radius: float, height: float, bevel: float, sides: int = 16) -> Mesh:
    """A cylinder with soft edges, standing on the origin."""
    inner = radius - bevel
    return lathe([(0, 0), (inner * 0.97, 0), (inner, 0), (radius, bevel), (radius, height - bevel), (inner, height),
                  (inner * 0.97, height), (0, height)], sides)


def tube(path: Any, rows: int, sides: int = 8, flatten: float = 1, across: Vector = (1, 0, 0)) -> Mesh:
    """A smooth tube through (x, y, z, radius) points. `flatten` scales it at right angles to `across`."""
    samples = spline(path, rows)
    axes = axes_along(np.gradient(samples[:, :3], axis=0), across)
    section = vector([(x, 0, -z * flatten) for x, z in circle(sides)])
    offsets = np.einsum("rij,sj->rsi", axes, section) * np.maximum(samples[:, 3], 0)[:, None, None]
    return sheet(samples[:, None, :3] + offsets, closed=True)


def tube_places(mesh: Mesh, rows: int) -> Array:
    """How far along a fresh tube each point is, from 0 to 1."""
    return np.repeat(np.linspace(0, 1, rows), len(mesh.points) // rows)


def box(size: Vector, radius: float, steps: int = 1) -> Mesh:
    """A box about the origin with rounded edges, each of 2 x `steps` strips."""
    half = vector(size) / 2
    core = half - radius
    bevel = np.tan(np.linspace(0, np.pi / 4, steps + 1)) * radius
    stops = [np.concatenate([-extent - bevel[::-1], extent + bevel]) for extent in core]
    faces = []
    for axis in range(3):
        right, up = (axis + 1) % 3, (axis + 2) % 3
        for sign in (1, -1):
            grid = np.full((len(stops[up]), len(stops[right]), 3), sign * half[axis])
            grid[..., right], grid[..., up] = np.meshgrid(stops[right][::sign], stops[up])
            faces.append(sheet(grid))
    whole = join(faces)
    inner = np.clip(whole.points, -core, core)
    normals = unit(whole.points - inner)
    return replace(whole, points=inner + normals * radius, normals=normals)


def polygon(corners: Sequence[Tuple[float, float]]) -> Mesh:
    """A flat convex shape that faces +Z, from its corners in anticlockwise order."""
    fan = np.array([(0, index, index + 1) for index in range(1, len(corners) - 1)])
    return from_triangles(vector([(x, y, 0) for x, y in corners]), fan)


def disc(width: float, height: float, sides: int = 16) -> Mesh:
    """A flat ellipse that faces +Z, from its two radii."""
    return polygon([(x * width, y * height) for x, y in circle(sides)])
