"""Soft bodies: tapered limbs melted together as a distance field, then meshed and skinned."""
from dataclasses import dataclass, replace
from functools import partial
from typing import Dict, Sequence, Tuple

import numpy as np

from .maths import Array, Vector, length, unit, vector
from .mesh import Field, Mesh


@dataclass(frozen=True)
class Lump:
    """A capsule whose radius tapers from `start` to `end`, and that melts into the lumps before it."""
    bone: str
    start: Vector
    end: Vector
    radii: Tuple[float, float]
    melt: float = 0.02

    def distance(self, points: Array) -> Array:
        axis = vector(self.end) - self.start
        offsets = points - self.start
        share = np.clip(offsets @ axis / max(float(axis @ axis), 1e-12), 0, 1)
        return vector(length(offsets - share[..., None] * axis) - np.interp(share, (0, 1), self.radii))

    def mirrored(self) -> "Lump":
        return replace(self, bone=self.bone.replace(".L", ".R"), start=vector(self.start) * (-1, 1, 1),
                       end=vector(self.end) * (-1, 1, 1))


def melt(first: Array, second: Array, width: float) -> Array:
    """A smooth minimum."""
    overlap = np.maximum(width - np.abs(first - second), 0) / width
    return vector(np.minimum(first, second) - overlap * overlap * width / 4)


def ellipsoid(points: Array, centre: Vector, radii: Vector, power: float = 2) -> Array:
    """Roughly the distance to an ellipsoid, which a power above 2 makes boxier."""
    reach = (np.abs((points - centre) / radii) ** power).sum(axis=-1) ** (1 / power)
    return vector((reach - 1) * min(radii))


def slope(field: Field, points: Array, step: float = 0.003) -> Array:
    rises = [field(points + offset) - field(points - offset) for offset in np.eye(3) * step]
    return vector(np.stack(rises, axis=-1) / (2 * step))


def surface_net(field: Field, low: Array, high: Array, cell: float) -> Tuple[Array, Array]:
    """A point in each grid cell that the surface crosses, and a quad around each grid edge that it crosses."""
    counts = np.ceil((high - low) / cell).astype(int) + 1
    corners = (low + high) / 2 + (np.moveaxis(np.indices(counts), 0, -1) - (counts - 1) / 2) * cell
    inside = field(corners) < 0
    quads = []
    for axis in range(3):
        step, right, up = np.roll(np.eye(3, dtype=int), -axis, axis=0)
        for corner in np.argwhere(inside != np.roll(inside, -1, axis)):
            around = [corner - right - up, corner - up, corner, corner - right]
            quads.append(around[::-1] if inside[tuple(corner + step)] else around)
    cells, index = np.unique(np.reshape(quads, (-1, 3)), axis=0, return_inverse=True)
    return corners[tuple(cells.T)] + cell / 2, index.reshape(-1, 4)


def relaxed(values: Array, quads: Array) -> Array:
    """Each point's value, moved to the mean of the quads around it."""
    total = np.zeros_like(values)
    np.add.at(total, quads, values[quads].mean(axis=1)[:, None])
    return vector(total / np.bincount(quads.ravel())[:, None])


def skin_weights(lumps: Sequence[Lump], points: Array, quads: Array, softness: float) -> Dict[str, Array]:
    """The nearest lumps share each point, four bones at most."""
    bones = list(dict.fromkeys(lump.bone for lump in lumps))
    distances = np.stack([np.min([lump.distance(points) for lump in lumps if lump.bone == bone], axis=0)
                          for bone in bones], axis=-1)
    weights = np.exp((distances.min(axis=1, keepdims=True) - distances) / softness)
    weights = relaxed(weights / weights.sum(axis=1, keepdims=True), quads)
    fifth = np.sort(weights)[:, :-4].max(axis=1, keepdims=True, initial=0.02)
    weights = np.maximum(weights - fifth, 0)
    return dict(zip(bones, (weights / weights.sum(axis=1, keepdims=True)).T))


def distance_to(lumps: Sequence[Lump], points: Array) -> Array:
    """To the melted lumps, with flat soles at y = 0."""
    distance = lumps[0].distance(points)
    for lump in lumps[1:]:
        distance = melt(distance, lump.distance(points), lump.melt)
    return -melt(-distance, points[..., 1], 0.012)


def settle(lumps: Sequence[Lump], points: Array, lift: float = 0) -> Array:
    """Moves points to the nearest place that is `lift` above the surface."""
    field = partial(distance_to, lumps)
    for _ in range(4):
        points = points - unit(slope(field, points)) * (field(points) - lift)[..., None]
    return points


def sculpt(lumps: Sequence[Lump], cell: float, softness: float = 0.007) -> Mesh:
    """One surface over the lumps, skinned to their bones."""
    field = partial(distance_to, lumps)
    ends = vector([end for lump in lumps for end in (lump.start, lump.end)])
    margin = max(max(lump.radii) for lump in lumps) + 3 * cell
    points, quads = surface_net(field, ends.min(axis=0) - margin, ends.max(axis=0) + margin, cell)
    for _ in range(3):
        points = settle(lumps, relaxed(points, quads))
    triangles = quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    return Mesh(points, unit(slope(field, points, cell / 2)), np.ones_like(points), triangles,
                weights=skin_weights(lumps, points, quads, softness))
