"""A player's clips. Those that travel are made from a path and a list of footprints, so no foot slides."""
import math
from functools import partial
from typing import Callable, NamedTuple, Sequence

from humanoid.figure import ANKLE_HEIGHT, HIPS, SIDES, Clip, Pose
from humanoid.run import RUN
from humanoid.space import Vector, about, ease, hermite, lean, wave
from humanoid.standing import IDLE
from humanoid.walk import WALK

PACE = 1.125  # Of the walk, in metres a second.


class Place(NamedTuple):
    at: Vector = Vector()
    yaw: float = 0


class Take(NamedTuple):
    """Both functions take the time as a share of the whole, from 0 to 1 inclusive."""
    name: str
    seconds: float
    pose: Callable[[float], Pose]
    root: Callable[[float], Place] = lambda _: Place()


def looped(clip: Clip) -> Take:
    return Take(clip.name, clip.seconds, lambda share: clip.pose(share % 1))


def figure(ankles: dict[str, tuple[Vector, float]], drop: float, bow: float, arms: float = 0, out: float = 14,
           elbow: float = 25) -> Pose:
    """From each foot's place and heading, with the hips `drop` lower and the left arm `arms` degrees forward."""
    pose = Pose(HIPS.plus(Vector(0, -drop, -0.3 * drop)))
    pose.turns["hips"] = lean(bow * 0.6)
    pose.bend_back(chest=lean(bow, -0.2 * arms), head=lean(bow * 0.2))
    for side, way in SIDES.items():
        ankle, heading = ankles[side]
        pose.stand_on(side, ankle, 6 + way * heading)
        pose.hang_arm(side, forward=way * arms + bow * 0.6, out=out, elbow=elbow)
        pose.curl_fingers(side, 30)
    return pose


def home(side: str, ahead: float = 0, up: float = 0, width: float = 0.105) -> Vector:
    return Vector(width * SIDES[side], ANKLE_HEIGHT + up, ahead)


def gait(name: str, seconds: float, stride: Vector, drop: float, bow: float, width: float = 0.105) -> Take:
    """A loop that covers `stride`. Each foot is down for 0.6 of it."""
    def pose(phase: float) -> Pose:
        ankles = {}
        for side, way in SIDES.items():
            own = (phase + (0 if way > 0 else 0.5)) % 1
            swing = max(own - 0.6, 0) / 0.4
            along = hermite(swing, -0.3, -0.4, 0.3, -0.4) if swing else 0.3 - own
            ankles[side] = (home(side, 0, 0.09 * math.sin(math.pi * swing) ** 1.5, width).plus(stride, along), 0.0)
        return figure(ankles, drop + 0.012 * wave(phase, 0.05, 2), bow, -14 * stride.z * wave(phase),
                      elbow=25 + 1.5 * bow)
    return Take(name, seconds, pose, lambda phase: Place(Vector().plus(stride, phase)))


Step = tuple[float, float, float]  # A foot lifts, lands, and is then under where the root is: three times.


def footwork(name: str, seconds: float, path: Callable[[float], Place],
             feet: dict[str, tuple[float, Sequence[Step]]]) -> Take:
    """Each foot begins under where the root is at some time, and then takes its steps. Times are in seconds."""
    def foot(side: str, time: float) -> tuple[Vector, float]:
        under, steps = feet[side]
        at, yaw = path(under).at.plus(about("y", path(under).yaw).apply(home(side))), path(under).yaw
        for lift, land, under in steps:
            goal, done = path(under), ease(time, lift, land)
            at = at.plus(goal.at.plus(about("y", goal.yaw).apply(home(side))).plus(at, -1), done)
            at = at.plus(Vector(0, 0.08 * math.sin(math.pi * min(max((time - lift) / (land - lift), 0), 1))))
            yaw += (goal.yaw - yaw) * done
        return about("y", -path(time).yaw).apply(at.plus(path(time).at, -1)), yaw - path(time).yaw

    def pose(share: float) -> Pose:
        ankles = {side: foot(side, share * seconds) for side in SIDES}
        spread = max(ankle.x ** 2 + ankle.z ** 2 for ankle, _ in ankles.values())
        return figure(ankles, 0.012 + 0.72 * spread, 3, 30 * (ankles["right"][0].z - ankles["left"][0].z))
    return Take(name, seconds, pose, lambda share: path(share * seconds))


def set_off(time: float) -> Place:
    """Up to a walk in half a second."""
    return Place(Vector(0, 0, PACE * (max(time, 0) ** 2 if time < 0.5 else time - 0.25)))


def pull_up(time: float) -> Place:
    return Place(Vector(0, 0, PACE * 0.75 - set_off(1 - time).at.z))


def double_back(time: float) -> Place:
    braking = min(max(time - 0.15, 0), 0.7)
    ahead = min(time, 0.15) + braking - braking ** 2 / 0.7 - max(time - 0.85, 0)
    return Place(Vector(0, 0, PACE * ahead), 180 * ease(time, 0.1, 0.9))


def turn_by(degrees: float, time: float) -> Place:
    return Place(Vector(), degrees * ease(time, 0, 0.7))


def crouched(phase: float) -> Pose:
    ankles = {side: (home(side, 0.07 * way, 0, 0.13), 0.0) for side, way in SIDES.items()}
    return figure(ankles, 0.3 + 0.006 * wave(phase), 28, elbow=67)


def aloft(tuck: float, spread: float) -> Pose:
    ankles = {side: (home(side, tuck * (0.02 + 0.17 * way), tuck * (0.24 + 0.07 * way)), 0.0)
              for side, way in SIDES.items()}
    return figure(ankles, 0.01, 8 * tuck, -25 * tuck, 14 + spread, 25 + 30 * tuck)


def landing(share: float) -> Pose:
    squat = ease(share, -0.15, 0.25) * (1 - ease(share, 0.25, 1))
    return figure({side: (home(side), 0) for side in SIDES}, 0.01 + 0.2 * squat, 24 * squat, 0,
                  14 + 16 * squat, 25 + 25 * squat)


def aiming(kick: float) -> Pose:
    pose = figure({side: (home(side), 0) for side in SIDES}, 0.01, 0)
    pose.bend_back(chest=lean(2 - 4 * kick, -18), head=lean(3))
    pose.hang_arm("right", forward=22 - 8 * kick, out=14, elbow=68 + 14 * kick, open_out=-20, palm_up=0, wrist=0)
    pose.hang_arm("left", forward=50, out=4, elbow=45, open_out=-45, palm_up=50)
    return pose


def rising(face_up: bool, share: float) -> Pose:
    """From lying flat, by drawing the feet in under a squat."""
    sit, stand = ease(share, 0, 0.6), ease(share, 0.5, 1)
    way = 1 if face_up else -1
    pose = Pose(Vector(0, 0.17 + 0.27 * ease(share, 0.2, 0.6) + 0.5 * stand, -way * 0.3 * (1 - ease(share, 0.25, 0.7))))
    bow = (-88 * way * (1 - sit) + 42 * sit) * (1 - stand)
    pose.turns["hips"] = lean(bow)
    pose.bend_back(chest=lean(bow + 18 * way * math.sin(math.pi * sit)), head=lean(bow * (1 - 0.8 * sit)))
    for side in SIDES:
        ankle = home(side, way * 0.53 * (1 - ease(share, 0.05, 0.55)), 0.07 * (1 - sit), 0.12)
        pose.stand_on(side, ankle, 6, -60 * way * (1 - sit))
        prop = math.sin(math.pi * sit)
        pose.hang_arm(side, forward=(35 - 45 * face_up) * prop + 30 * sit * (1 - stand), out=20, elbow=15 + 60 * prop)
        pose.curl_fingers(side, 25)
    return pose


CLIPS = [
    looped(IDLE), looped(WALK), looped(RUN),
    gait("back", 0.9, Vector(0, 0, -0.9), 0.055, 4),
    gait("left", 0.62, Vector(0.56), 0.075, 5, 0.19),
    Take("crouch", 3, crouched), gait("sneak", 1.1, Vector(0, 0, 0.85), 0.29, 28, 0.12),
    footwork("start", 1.1, set_off, {"left": (0, [(0.05, 0.45, 0.68), (1.05, 1.45, 1.75)]),
                                     "right": (0, [(0.5, 0.93, 1.21)])}),
    footwork("stop", 1.25, pull_up, {"left": (0.25, [(0.55, 0.95, 1)]), "right": (-0.27, [(0.05, 0.47, 1)])}),
    footwork("pivot", 1.25, double_back, {"left": (-0.2, [(0, 0.3, 0.45), (0.62, 0.92, 1.15)]),
                                          "right": (0.17, [(0.32, 0.6, 0.72), (0.96, 1.35, 1.65)])}),
    footwork("turn", 0.9, partial(turn_by, 90), {"left": (0, [(0.02, 0.35, 0.7)]), "right": (0, [(0.38, 0.72, 0.7)])}),
    Take("jump", 0.4, lambda share: aloft(ease(share, 0, 0.8), 30 * ease(share, 0, 0.6))),
    Take("fall", 0.8, lambda phase: aloft(0.45 + 0.08 * wave(phase), 42 + 7 * wave(phase, 0.2))),
    Take("land", 0.45, landing),
    Take("aim", 1, lambda _: aiming(0)),
    Take("squirt", 0.3, lambda share: aiming(ease(share, 0, 0.25) * (1 - ease(share, 0.25, 1)))),
    Take("rise_from_back", 1.5, partial(rising, True)), Take("rise_from_front", 1.5, partial(rising, False)),
]
