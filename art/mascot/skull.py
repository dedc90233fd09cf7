"""The shape of Pip's head, and a map of it on which the face is drawn.

A map point is (u, v): roughly metres over the skin, to Pip's left and up, from between the eyes.
"""
from collections import defaultdict
from typing import DefaultDict

import numpy as np

from kit.clay import ellipsoid, melt, slope
from kit.maths import Array, Scalars, Vector, length, ramp, unit, vector
from kit.mesh import Mesh, grid_triangles

CENTRE = vector((0, 0.35, 0.1))
MAP_RADIUS = 0.15

Expression = DefaultDict[str, float]


def expression(*morphs: str) -> Expression:
    return defaultdict(float, dict.fromkeys(morphs, 1.0))


def field(points: Array) -> Array:
    folded = np.concatenate([np.abs(points[..., :1]), points[..., 1:]], axis=-1)
    cranium = ellipsoid(points, (0, 0, 0), (0.166, 0.142, 0.135), 2.2)
    cheeks = ellipsoid(folded, (0.085, -0.04, 0.012), (0.091, 0.078, 0.09))
    muzzle = ellipsoid(points, (0, -0.056, 0.094), (0.062, 0.054, 0.058))
    return melt(melt(cranium, cheeks, 0.03), muzzle, 0.035)


def directions(places: Array) -> Array:
    around, up = places.T / MAP_RADIUS
    return np.stack([np.sin(around) * np.cos(up), np.sin(up), np.cos(around) * np.cos(up)], axis=-1)


def skin_points(places: Array) -> Array:
    """Where rays from the centre leave the skin, by bisection."""
    rays, radii = directions(places), np.full(len(places), 0.15)
    for halving in range(4, 26):
        radii -= np.sign(field(rays * radii[:, None])) * 0.5 ** halving
    return vector(rays * radii[:, None])


def swelling(places: Array, face: Expression) -> Array:
    """Puffed cheeks and a dropped chin, which carry whatever is drawn on them."""
    cheek = ramp(length((np.abs(places[:, :1]) * (1, 0) + places * (0, 1) - (0.135, -0.075)) / (0.085, 0.065)), 1, 0)
    chin = ramp(length((places - (0, -0.125)) / (0.08, 0.05)), 1, 0)
    return vector(0.034 * face["cheeks_puff"] * cheek + 0.009 * face["jaw_open"] * chin)


def drawn(places: Array, lift: Scalars, triangles: Array, face: Expression) -> Mesh:
    """Lays map points on the head, `lift` metres above the skin."""
    skin = skin_points(places)
    points = CENTRE + skin + directions(places) * (lift + swelling(places, face))[:, None]
    normals = unit(slope(field, skin, 0.008))
    # Normals under the muzzle lean up, so that light from above still shows the mouth.
    normals[:, 1] += 0.75 * ramp(normals[:, 1], 0.2, -0.9) * ramp(skin[:, 2], -0.05, 0.08)
    return Mesh(points, unit(normals), np.ones_like(points), triangles).on("head")


def band(rings: Vector, lifts: Vector, face: Expression) -> Mesh:
    """Joins anticlockwise rings of map points, listed from the outside in, each with a lift or a lift per point."""
    places = vector(rings)
    rows, columns = places.shape[:2]
    heights = np.broadcast_to(vector(lifts).reshape(rows, -1), (rows, columns))
    return drawn(places.reshape(-1, 2), heights.ravel(), grid_triangles(rows, columns, closed=True), face)


def patch(outline: Array, lift: float, face: Expression, rings: int = 1) -> Mesh:
    """Fills an anticlockwise outline. More rings follow the skin more closely."""
    count, middle = len(outline), outline.mean(axis=0)
    places = np.concatenate([middle + (outline - middle) * (1 - ring / rings) for ring in range(rings)] + [[middle]])
    last = (rings - 1) * count
    fan = [(last + index, last + (index + 1) % count, last + count) for index in range(count)]
    return drawn(places, lift, np.concatenate([grid_triangles(rings, count, closed=True), fan]), face)
