"""A triangle mesh as plain arrays, and the ways to colour, place, cut and join one."""
from dataclasses import dataclass, field, replace
from typing import Callable, Dict, List, Optional, Sequence, Tuple

import numpy as np

from .maths import Array, Vector, rotation, unit, vector

Field = Callable[[Array], Array]


@dataclass(frozen=True)
class Mesh:
    """Methods return a changed copy. `weights` is by bone and `morphs`, which holds offsets, by morph name."""
    points: Array
    normals: Array
    colours: Array
    triangles: Array
    finish: str = "matte"
    weights: Dict[str, Array] = field(default_factory=dict)
    morphs: Dict[str, Array] = field(default_factory=dict)

    def painted(self, colours: Vector, finish: Optional[str] = None) -> "Mesh":
        return replace(self, colours=vector(np.broadcast_to(vector(colours), self.points.shape)),
                       finish=finish or self.finish)

    def on(self, bone: str) -> "Mesh":
        return replace(self, weights={bone: np.ones(len(self.points))})

    def along(self, places: Array, stops: Dict[str, float]) -> "Mesh":
        """Skins to a chain: each bone has full weight where a point's place equals its stop."""
        peaks = np.eye(len(stops))
        return replace(self, weights={bone: np.interp(places, list(stops.values()), peak)
                                      for bone, peak in zip(stops, peaks)})

    def mapped(self, matrix: Array, shift: Vector = (0, 0, 0)) -> "Mesh":
        return replace(self, points=self.points @ matrix.T + shift, normals=unit(self.normals @ np.linalg.inv(matrix)),
                       triangles=self.triangles[:, ::-1] if np.linalg.det(matrix) < 0 else self.triangles,
                       morphs={name: offsets @ matrix.T for name, offsets in self.morphs.items()})

    def at(self, shift: Vector, pitch: float = 0, yaw: float = 0, roll: float = 0) -> "Mesh":
        return self.mapped(rotation(pitch, yaw, roll), shift)

    def scaled(self, x: float, y: float, z: float) -> "Mesh":
        return self.mapped(np.diag([x, y, z]))

    def mirrored(self) -> "Mesh":
        """The right-hand twin of a left-hand part."""
        return replace(self.scaled(-1, 1, 1),
                       weights={bone.replace(".L", ".R"): weights for bone, weights in self.weights.items()},
                       morphs={name.replace("_left", "_right"): offsets * (-1, 1, 1)
                               for name, offsets in self.morphs.items()})

    def resampled(self, pick: Field, triangles: Array) -> "Mesh":
        """Applies `pick` to every per-point array."""
        return Mesh(pick(self.points), unit(pick(self.normals)), pick(self.colours), triangles, self.finish,
                    {bone: pick(weights) for bone, weights in self.weights.items()},
                    {name: pick(offsets) for name, offsets in self.morphs.items()})

    def keeping(self, kept: Array) -> "Mesh":
        """Only the triangles that `kept` marks, and the points that they use."""
        used, triangles = np.unique(self.triangles[kept], return_inverse=True)
        return self.resampled(lambda values: vector(values[used]), triangles.reshape(-1, 3))

    def split(self, levels: Array) -> Tuple["Mesh", "Mesh"]:
        """Cuts along level 0, into the part below it and the part above."""
        crossings: Dict[Tuple[int, int], int] = {}

        def crossing(first: int, second: int) -> int:
            return crossings.setdefault((min(first, second), max(first, second)), len(levels) + len(crossings))

        triangles: List[Sequence[int]] = []
        below: List[bool] = []
        for corners in self.triangles:
            signs = levels[corners] < 0
            if signs.all() or not signs.any():
                triangles.append(corners)
                below.append(signs[0])
                continue
            lone = int(np.argmax(signs == (signs.sum() == 1)))
            a, b, c = np.roll(corners, -lone)
            ab, ac = crossing(a, b), crossing(a, c)
            triangles += [(a, ab, ac), (ab, b, c), (ab, c, ac)]
            below += [signs[lone], not signs[lone], not signs[lone]]
        first, second = np.array(list(crossings), dtype=int).reshape(-1, 2).T
        share = np.clip(levels[first] / (levels[first] - levels[second]), 0.03, 0.97)

        def with_crossings(values: Array) -> Array:
            return np.concatenate([values, values[first] + ((values[second] - values[first]).T * share).T])

        whole = self.resampled(with_crossings, np.array(triangles))
        return whole.keeping(np.array(below)), whole.keeping(~np.array(below))

    def marked(self, region: Field, colours: Vector) -> "Mesh":
        """Paints a crisp marking where `region` is negative."""
        inside, outside = self.split(region(self.points))
        return join([inside.painted(colours), outside])


def from_triangles(points: Array, triangles: Array) -> Mesh:
    """A white mesh with smooth normals, which points in the same place share."""
    a, b, c = (points[triangles[:, corner]] for corner in range(3))
    _, place = np.unique(np.round(points, 7) + 0.0, axis=0, return_inverse=True)
    place = place.ravel()
    normals = np.zeros_like(points)
    areas = np.cross(b - a, c - a)
    np.add.at(normals, place[triangles], areas[:, None])
    return Mesh(points, unit(normals[place]), np.ones_like(points), triangles)


def grid_triangles(rows: int, columns: int, closed: bool = False) -> Array:
    """Triangles that face the viewer when columns run to the right and rows run up."""
    index = np.arange(rows * columns).reshape(rows, columns)
    if closed:
        index = np.concatenate([index, index[:, :1]], axis=1)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return np.reshape(np.stack([a, b, c, a, c, d], axis=-1), (-1, 3))


def join(meshes: Sequence[Mesh]) -> Mesh:
    """One mesh, with the finish of the first."""
    def merged(tables: List[Dict[str, Array]], shape: Tuple[int, ...]) -> Dict[str, Array]:
        names = dict.fromkeys(name for table in tables for name in table)
        return {name: np.concatenate([table.get(name, np.zeros((len(mesh.points), *shape)))
                                      for mesh, table in zip(meshes, tables)]) for name in names}

    starts = np.cumsum([0] + [len(mesh.points) for mesh in meshes])
    return Mesh(np.concatenate([mesh.points for mesh in meshes]), np.concatenate([mesh.normals for mesh in meshes]),
                np.concatenate([mesh.colours for mesh in meshes]),
                np.concatenate([mesh.triangles + start for mesh, start in zip(meshes, starts)]), meshes[0].finish,
                merged([mesh.weights for mesh in meshes], ()), merged([mesh.morphs for mesh in meshes], (3,)))


def both_sides(left: Sequence[Mesh]) -> List[Mesh]:
    return [*left, *(mesh.mirrored() for mesh in left)]
