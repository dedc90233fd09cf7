"""The dragon's wings: an arm, three fingers, and a web skinned across them. At rest they are spread."""
from dataclasses import replace
from typing import Dict, List

import numpy as np

from kit.maths import SIDES, Array, mix, rotation, spline, vector
from kit.mesh import Mesh, both_sides
from kit.shapes import ball, sheet, tube, tube_places, two_sided
from kit.skeleton import Pose, Skeleton

from . import palette

# The wing is drawn flat, as (outward, forward) from the shoulder, then raised into place.
SHOULDER = vector((0.07, 0.46, 0.09))
TILT = rotation(roll=28) @ rotation(pitch=-36)


def placed(flat: List[List[float]]) -> Array:
    return vector(SHOULDER + vector([(x, 0, z) for x, z in flat]) @ TILT.T)


ARM = placed([[0, 0], [0.17, -0.02], [0.35, 0.1]])
FINGERS = [placed([[0.35, 0.1], [0.57, 0.075], [0.77, -0.04]]), placed([[0.35, 0.1], [0.5, -0.06], [0.6, -0.25]]),
           placed([[0.35, 0.1], [0.36, -0.11], [0.33, -0.32]])]
FLANK = vector([ARM[0], (0.1, 0.44, -0.03), (0.11, 0.42, -0.14)])
ROWS, COLUMNS = 7, 7


def finger_bones(index: int) -> List[str]:
    return [f"finger_{index + 1}_base.L", f"finger_{index + 1}_tip.L"]


def add_bones(bones: Skeleton) -> None:
    bones.chain("chest", ("wing_upper.L", "wing_lower.L"), list(ARM))
    for index, joints in enumerate(FINGERS):
        bones.chain("wing_lower.L", finger_bones(index), list(joints))


def rib_weights(bones: List[str], places: Array) -> Dict[str, Array]:
    outer = np.interp(places, (0.35, 0.65), (0, 1))
    return {bones[0]: 1 - outer, bones[1]: outer}


def web(first: Array, first_bones: List[str], second: Array, second_bones: List[str]) -> Mesh:
    """A scalloped panel between two ribs, each of three joints."""
    across, along = np.meshgrid(np.linspace(0, 1, COLUMNS), np.linspace(0, 1, ROWS))
    grid = mix(spline(first, ROWS)[:, None], spline(second, ROWS)[:, None], across)
    grid = mix(grid, grid[:1], 0.8 * across * (1 - across) * along)
    weights: Dict[str, Array] = {}
    for bones, share in ((first_bones, 1 - across), (second_bones, across)):
        for bone, values in rib_weights(bones, along.ravel()).items():
            weights[bone] = weights.get(bone, 0) + values * share.ravel()
    panel = sheet(grid).painted(mix(palette.SPINE, palette.WEB, along.ravel()))
    return replace(panel, weights=weights)


def inner_web() -> Mesh:
    """From the last finger to the flank; its leading edge runs along the arm."""
    panel = web(FINGERS[2], finger_bones(2), FLANK, ["chest", "spine"])
    across, along = (values.ravel() for values in np.meshgrid(np.linspace(0, 1, COLUMNS), np.linspace(0, 1, ROWS)))
    held = (1 - along) * np.interp(across, (0, 0.2, 0.8, 1), (0, 1, 1, 0))
    weights = {bone: values * (1 - held) for bone, values in panel.weights.items()}
    for bone, values in rib_weights(["wing_lower.L", "wing_upper.L"], across).items():
        weights[bone] = values * held
    bend = (1 - np.abs(2 * across - 1)) * (1 - along)
    return replace(panel, points=panel.points + np.outer(bend, ARM[1] - (ARM[0] + ARM[2]) / 2), weights=weights)


def limb(joints: Array, radii: List[float], bones: List[str]) -> Mesh:
    rod = tube(np.column_stack([joints, radii]), ROWS, 6, across=TILT[:, 1]).painted(palette.HIDE)
    return replace(rod, weights=rib_weights(bones, tube_places(rod, ROWS)))


def parts() -> List[Mesh]:
    panels = [web(FINGERS[index], finger_bones(index), FINGERS[index + 1], finger_bones(index + 1)) for index in (0, 1)]
    fingers = [limb(joints, [0.017, 0.013, 0.004], finger_bones(index)) for index, joints in enumerate(FINGERS)]
    wrist = ball((0.027, 0.027, 0.027), 8).at(ARM[2]).painted(palette.HIDE).on("wing_lower.L")
    shoulder = ball((0.04, 0.04, 0.04), 8).at(ARM[0]).painted(palette.HIDE).on("wing_upper.L")
    thumb = tube([(*ARM[2], 0.016), (*(ARM[2] + TILT[:, 2] * 0.06), 0)], 2, 6).painted(palette.HORN).on("wing_lower.L")
    return both_sides([*(two_sided(panel, 0.003) for panel in (*panels, inner_web())), *fingers, wrist, thumb,
                       shoulder, limb(ARM, [0.036, 0.025, 0.021], ["wing_upper.L", "wing_lower.L"])])


def fold(pose: Pose, share: float, flap: float = 0) -> None:
    """From spread (0) to folded along the back (1), and raised by `flap` degrees."""
    def in_plane(degrees: float) -> Array:
        return vector(TILT @ rotation(yaw=degrees * share) @ TILT.T)

    raised = rotation(roll=flap + 4 * share, pitch=16 * share)
    turns = {"wing_upper": raised @ in_plane(52), "wing_lower": in_plane(-62),
             "finger_1_base": in_plane(78), "finger_2_base": in_plane(48), "finger_3_base": in_plane(16),
             "finger_1_tip": in_plane(6)}
    for side, sign in SIDES:
        mirror = np.diag([sign, 1, 1])
        for bone, turn in turns.items():
            pose.changes[f"{bone}.{side}"][:3, :3] = mirror @ turn @ mirror
