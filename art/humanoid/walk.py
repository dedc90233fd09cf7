"""An easy walk, in place: Mien measures its speed from the feet of whichever body it plays on."""
import math

from humanoid.figure import ANKLE_HEIGHT, HIPS, SIDES, TO_BALL, Clip, Pose
from humanoid.space import Vector, about, ease, hermite, lean, wave

STRIDE = 1.2
LANDING = 0.29  # How far ahead of the hips the ankle's footprint is when the heel lands.
FLAT, HEEL_OFF, TOE_OFF = 0.12, 0.24, 0.6  # Phases of one leg, from when its heel lands.
LANDING_PITCH, LEAVING_PITCH = -17.0, 48.0
TO_HEEL = Vector(0, -ANKLE_HEIGHT, -0.05)


def planted(phase: float) -> tuple[Vector, float]:
    """The ankle and the foot's pitch while it rolls from heel to ball over a footprint that slides back."""
    rise = max(phase - HEEL_OFF, 0) / (TOE_OFF - HEEL_OFF)
    pitch = LANDING_PITCH * (1 - ease(phase, 0, FLAT)) + LEAVING_PITCH * rise ** 2.4
    pivot = TO_HEEL if pitch < 0 else TO_BALL
    return Vector(0, ANKLE_HEIGHT, LANDING - STRIDE * phase).plus(pivot).plus(about("x", pitch).apply(pivot), -1), pitch


def swinging(phase: float) -> tuple[Vector, float]:
    """The same in the air, joining the planted part with no change of speed."""
    t, step = (phase - TOE_OFF) / (1 - TOE_OFF), 1e-4
    (start, _), (before, _), (end, _), (after, _) = map(planted, (TOE_OFF, TOE_OFF - step, 0, step))
    scale = (1 - TOE_OFF) / step
    ankle = Vector(*(hermite(t, a, (a - b) * scale, c, (d - c) * scale)
                     for a, b, c, d in zip(start, before, end, after)))
    pitch = hermite(t, LEAVING_PITCH, 90, LANDING_PITCH, 0) - 22 * math.sin(math.pi * t) ** 2
    return ankle.plus(Vector(0, 0.36 * t * (1 - t) ** 2 * math.sin(math.pi * t), -0.3 * t ** 4 * (1 - t))), pitch


def pose_at(phase: float) -> Pose:
    pose = Pose(HIPS.plus(Vector(0.018 * wave(phase, 0.3), -0.0255 + 0.0185 * wave(phase, 0.26, 2))))
    pose.turns["hips"] = lean(2 + 0.8 * wave(phase, 0.1, 2), -5.5 * wave(phase, 0), 2.6 * wave(phase, 0.16))
    pose.bend_back(chest=lean(2.5 + 0.7 * wave(phase, 0.15, 2), 4.5 * wave(phase, 0.02), -1.3 * wave(phase, 0.22)),
                   head=lean(0.5 + 0.8 * wave(phase, 0.22, 2), 0.8 * wave(phase, 0.06), -0.5 * wave(phase, 0.3)))
    for side, way in SIDES.items():
        own = (phase + (0 if way > 0 else 0.5)) % 1
        ankle, pitch = planted(own) if own <= TOE_OFF else swinging(own)
        toes = max(pitch, 0) * (1 - ease(own, TOE_OFF, TOE_OFF + 0.15))
        pose.stand_on(side, ankle.plus(Vector(way * (0.072 + 0.01 * wave(own, 0.8)))), 5, pitch, toes)
        pose.hang_arm(side, forward=-3 + 17 * wave(own, 0.52), out=13 - 1.5 * wave(own, 0.52),
                      elbow=24 + 12 * wave(own, 0.58), wrist=5 + 3 * wave(own, 0.68))
        pose.curl_fingers(side, 24)
    return pose


WALK = Clip("walk", 16 / 15, 32, pose_at, {"left": (0, 0.4), "right": (0.5, 0.9)})
