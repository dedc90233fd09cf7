"""The dragon's skeleton, trunk, legs and tail."""
from typing import List

import numpy as np

from kit.clay import Lump, ellipsoid, sculpt, settle
from kit.legs import LEGS, leg_lumps
from kit.maths import Array, vector
from kit.mesh import Mesh, both_sides
from kit.shapes import ball, tube
from kit.skeleton import ROOT, Skeleton

from . import palette, wings

TRUNK = vector([(0, 0.35, -0.2), (0, 0.355, -0.05), (0, 0.365, 0.1), (0, 0.43, 0.2), (0, 0.53, 0.26), (0, 0.64, 0.29),
                (0, 0.68, 0.52)])
TAIL = vector([(0, 0.35, -0.3), (0, 0.3, -0.45), (0, 0.27, -0.59), (0, 0.28, -0.72), (0, 0.33, -0.84)])
FRONT_LEG = vector([(0.11, 0.32, 0.15), (0.118, 0.19, 0.095), (0.125, 0.062, 0.155), (0.125, 0.036, 0.22)])
HIND_LEG = vector([(0.12, 0.32, -0.2), (0.135, 0.195, -0.135), (0.14, 0.062, -0.205), (0.14, 0.036, -0.135)])
TAIL_BONES = [f"tail_{number}" for number in range(1, len(TAIL))]
TAIL_RADII = (0.1, 0.07, 0.05, 0.036, 0.028)

LUMPS = [
    Lump("hips", (0, 0.335, -0.19), (0, 0.335, -0.14), (0.145, 0.152)),
    Lump("spine", (0, 0.33, -0.04), (0, 0.33, 0.01), (0.162, 0.162), 0.03),
    Lump("chest", (0, 0.345, 0.09), (0, 0.355, 0.125), (0.155, 0.148), 0.03),
    Lump("neck_1", TRUNK[3], TRUNK[4], (0.102, 0.082), 0.04),
    Lump("neck_2", TRUNK[4], TRUNK[5], (0.081, 0.072), 0.004),
    *(Lump(bone, TAIL[index], TAIL[index + 1], (TAIL_RADII[index], TAIL_RADII[index + 1]), 0.003 if index else 0.04)
      for index, bone in enumerate(TAIL_BONES)),
    *leg_lumps("front", FRONT_LEG, 0.072, 1.75),
    *leg_lumps("hind", HIND_LEG, 0.1, 1.8),
]


def skeleton() -> Skeleton:
    bones = Skeleton()
    bones.chain(ROOT, ("hips", "spine", "chest", "neck_1", "neck_2", "head"), list(TRUNK))
    bones.chain("hips", TAIL_BONES, list(TAIL))
    bones.chain("chest", LEGS["front.L"], list(FRONT_LEG))
    bones.chain("hips", LEGS["hind.L"], list(HIND_LEG))
    wings.add_bones(bones)
    return bones


def plate(size: float) -> Mesh:
    """A soft fin that stands on the origin."""
    return tube([(0, -0.4, 0, 0.6), (0, 0.25, -0.03, 0.62), (0, 0.8, -0.15, 0.3), (0, 1, -0.22, 0)], 5, 8, 0.4,
                (0, 0, 1)).scaled(size, size, size).painted(palette.SPINE)


def trimmings() -> List[Mesh]:
    ridge = [("neck_2", 0.6, 0.2, 0.05, -68), ("neck_1", 0.53, 0.15, 0.055, -45), ("spine", 0.5, 0.03, 0.07, 0),
             ("spine", 0.5, -0.08, 0.08, -5), ("hips", 0.49, -0.2, 0.075, -12), ("tail_1", 0.44, -0.35, 0.065, -28),
             ("tail_2", 0.37, -0.5, 0.052, -15), ("tail_3", 0.32, -0.64, 0.042, 0)]
    plates = [plate(size).at(settle(LUMPS, vector((0, y, z))), pitch).on(bone) for bone, y, z, size, pitch in ridge]
    spade = tube([(0, 0.322, -0.83, 0.01), (0, 0.335, -0.86, 0.07), (0, 0.36, -0.92, 0.045), (0, 0.385, -0.975, 0)],
                 7, 8, 0.35).painted(palette.SPINE).on("tail_4")
    claws = [ball((0.014, 0.014, 0.021), 6).at(toe + (across, -0.018, 0.02 - 0.4 * abs(across))).painted(palette.HORN)
             .on(foot) for toe, foot in ((FRONT_LEG[3], "front_foot.L"), (HIND_LEG[3], "hind_foot.L"))
             for across in (-0.03, 0, 0.03)]
    return [*plates, spade, *both_sides(claws)]


def parts() -> List[Mesh]:
    def belly(points: Array) -> Array:
        throat = ellipsoid(points, (0, 0.44, 0.33), (0.085, 0.25, 0.13))
        return vector(np.minimum(throat, ellipsoid(points, (0, 0.17, 0), (0.08, 0.13, 0.42))))

    return [sculpt(LUMPS, 0.03, 0.014).painted(palette.HIDE).marked(belly, palette.BELLY), *trimmings()]
