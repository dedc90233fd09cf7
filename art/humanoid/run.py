"""An easy run, in place. Each foot is down for a third of the stride, and the body flies between them."""
import math

from humanoid.figure import ANKLE_HEIGHT, HIPS, SIDES, TO_BALL, Clip, Pose
from humanoid.space import Vector, about, ease, hermite, lean, wave

STRIDE = 2.1
LANDING = 0.22  # How far ahead of the hips the ankle's footprint is when the foot lands.
HEEL_OFF, TOE_OFF = 0.12, 1 / 3
LEAVING_PITCH = 52.0
# The ankle's way through the air, between leaving and landing: the heel kicks up behind, and then the knee drives.
FLIGHT = (Vector(0, 0.42, -0.47), Vector(0, 0.43, -0.2), Vector(0, 0.29, 0.14), Vector(0, 0.18, 0.3))


def planted(phase: float) -> tuple[Vector, float]:
    """The ankle and the foot's pitch, over a footprint that slides back."""
    pitch = LEAVING_PITCH * (max(phase - HEEL_OFF, 0) / (TOE_OFF - HEEL_OFF)) ** 2
    print_at = Vector(0, ANKLE_HEIGHT, LANDING - STRIDE * phase)
    return print_at.plus(TO_BALL).plus(about("x", pitch).apply(TO_BALL), -1), pitch


def flying(phase: float) -> tuple[Vector, float]:
    """The same in the air, along a Catmull-Rom spline."""
    t = (phase - TOE_OFF) / (1 - TOE_OFF)
    points = (planted(TOE_OFF - 0.1)[0], planted(TOE_OFF)[0], *FLIGHT, planted(0)[0], planted(0.1)[0])
    place = t * (len(points) - 3)
    span = points[int(place):int(place) + 4]
    ankle = Vector(*(hermite(place % 1, b, (c - a) / 2, c, (d - b) / 2) for a, b, c, d in zip(*span)))
    return ankle, hermite(t, LEAVING_PITCH, 260, 0, 40) - 12 * math.sin(math.pi * t * t) ** 2


def pose_at(phase: float) -> Pose:
    pose = Pose(HIPS.plus(Vector(0.01 * wave(phase, 0.17), -0.058 - 0.036 * wave(phase, 0.15, 2))))
    pose.turns["hips"] = lean(8 + wave(phase, 0.3, 2), -7 * wave(phase, 0.9), 3 * wave(phase, 0.15))
    pose.bend_back(chest=lean(9 + 1.5 * wave(phase, 0.2, 2), 11 * wave(phase, 0.88), -1.5 * wave(phase, 0.2)),
                   head=lean(3 + wave(phase, 0.26, 2), 1.5 * wave(phase, 0.92)))
    for side, way in SIDES.items():
        own = (phase + (0 if way > 0 else 0.5)) % 1
        ankle, pitch = planted(own) if own <= TOE_OFF else flying(own)
        toes = max(pitch, 0) * (1 - ease(own, TOE_OFF, TOE_OFF + 0.1))
        pose.stand_on(side, ankle.plus(Vector(way * (0.068 + 0.014 * wave(own, 0.65)))), 3, pitch, toes)
        swing = wave(own, 0.38)
        pose.hang_arm(side, forward=-8 + 33 * swing, out=15 - 3 * swing, elbow=84 + 16 * wave(own, 0.42),
                      open_out=-16 - 8 * swing, palm_up=5)
        pose.curl_fingers(side, 55)
    return pose


RUN = Clip("run", 0.7, 24, pose_at, {"left": (0, TOE_OFF), "right": (0.5, 0.5 + TOE_OFF)})
