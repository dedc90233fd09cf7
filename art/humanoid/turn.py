"""Turning on the spot, in place: a planted foot goes back round the hips as fast as locomotion turns the actor."""
import math
from functools import partial

from humanoid.figure import HIPS, SIDES, Clip, Pose
from humanoid.space import Vector, about, hermite, lean, wave
from humanoid.standing import ANKLES

SECONDS = 0.6
RATE = 200.0  # Degrees a second: locomotion's default.
DOWN = 0.5  # The share of the loop for which a foot is planted.
SWEEP = RATE * SECONDS * DOWN


def foot(phase: float) -> tuple[float, float]:
    """How far ahead of the turn a foot is, in degrees, and how high it is from 0 to 1."""
    if phase <= DOWN:
        return SWEEP * (0.5 - phase / DOWN), 0
    t = (phase - DOWN) / (1 - DOWN)
    return hermite(t, -SWEEP / 2, -SWEEP / 2, SWEEP / 2, -SWEEP / 2), math.sin(math.pi * t)


def pose_at(toward: int, phase: float) -> Pose:
    """`toward` is 1 for the left. The head and the chest lead the hips."""
    weight = wave(phase, DOWN / 2)
    pose = Pose(HIPS.plus(Vector(0.022 * weight, -0.02 + 0.004 * wave(phase, DOWN / 2, 2))))
    pose.turns["hips"] = lean(1, 3 * toward, 2 * weight)
    pose.bend_back(chest=lean(2, 11 * toward, -1.5 * weight), head=lean(3, 26 * toward))
    for side, way in SIDES.items():
        ahead, lift = foot((phase + (0 if way > 0 else 0.5)) % 1)
        ankle = about("y", toward * ahead).apply(ANKLES[side]).plus(Vector(0, 0.055 * lift))
        pose.stand_on(side, ankle, 14 + way * toward * ahead, 12 * lift)
        pose.hang_arm(side, forward=-1 + 4 * way * toward, out=15, elbow=20)
        pose.curl_fingers(side, 22)
    return pose


TURN_LEFT = Clip("turn_left", SECONDS, 12, partial(pose_at, 1), {})
TURN_RIGHT = Clip("turn_right", SECONDS, 12, partial(pose_at, -1), {})
