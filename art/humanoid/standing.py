"""Standing at ease, and standing while talking. The feet stay put, in the same place in both."""
from humanoid.figure import ANKLE_HEIGHT, HIPS, SIDES, Clip, Pose
from humanoid.space import Vector, lean, loop, wave

ANKLES = {"left": Vector(0.105, ANKLE_HEIGHT, 0.0), "right": Vector(-0.105, ANKLE_HEIGHT, -0.025)}


def stand(weight: float, twist: float) -> Pose:
    """With the weight, from -1 to 1, over the right foot or the left; the hip above it rises."""
    pose = Pose(HIPS.plus(Vector(0.024 * weight, -0.0065, 0.005)))
    pose.turns["hips"] = lean(0.5, twist, 2 * weight)
    for side, ankle in ANKLES.items():
        pose.stand_on(side, ankle, 8)
    return pose


def idle_at(phase: float) -> Pose:
    weight, breath = loop(phase, (0.5, 0.9, 0.6, -0.4, -0.8, -0.3)), wave(phase, 0.2, 2)
    pose = stand(weight, -1.5 * weight)
    pose.bend_back(chest=lean(0.5 - 1.1 * breath, 1.2 * wave(phase, 0.3), -1.2 * weight),
                   head=lean(1 - 0.6 * wave(phase, 0.25, 2), loop(phase, (0, 2.5, 3, 0.5, -3, -2)),
                             loop(phase, (0, -1, -1.5, 0, 1.5, 1))))
    for side, way in SIDES.items():
        pose.hang_arm(side, forward=-2 + 1.2 * wave(phase, 0.3 - 0.2 * way), out=12.5 + way * weight + 0.4 * breath,
                      elbow=15 + 1.8 * wave(phase, 0.28, 2), shrug=0.9 * breath)
        pose.curl_fingers(side, 22)
    return pose


# How far each hand is raised, how open it is, and its beats, at even steps through the loop. One hand leads, then
# both open out, then the other leads.
RAISED = {"right": (0.45, 0.95, 1, 0.9, 0.6, 0.85, 0.9, 0.5, 0.25, 0.25),
          "left": (0.35, 0.2, 0.25, 0.3, 0.5, 0.85, 0.9, 0.75, 1, 0.85)}
OPENED = {"right": (0, 0.3, 0.8, 0.3, 0, 0.7, 1, 0.3, 0, 0), "left": (0.1, 0, 0, 0, 0, 0.7, 1, 0.2, 0.6, 0.5)}
BEATS = (0, 0.3, -1, 0.5, -0.7, 0.3, 0, 0.1, 0.5, 0, -0.8, -0.2, 0.2, 0.5, -1, 0.4, -0.6, 0.2)


def talk_at(phase: float) -> Pose:
    weight = loop(phase, (0.1, -0.6, -0.3, 0.4, 0.7))
    lead = loop(phase, RAISED["right"]) - loop(phase, RAISED["left"])
    pose = stand(weight, 2 * lead)
    pose.bend_back(chest=lean(1.5 - 0.8 * loop(phase, BEATS), 6 * lead, -1.3 * weight),
                   head=lean(1 - 3.2 * loop(phase + 0.01, BEATS), loop(phase, (0, -4, -2, 3, 0, 5, 3)),
                             loop(phase, (0, 3, 1, -1, -4, -1))))
    for side in SIDES:
        raised, opened = loop(phase, RAISED[side]), loop(phase, OPENED[side])
        pose.hang_arm(side, forward=-3 + 12 * raised, out=13 + 4 * opened,
                      elbow=18 + raised * (62 + 9 * loop(phase, BEATS)), open_out=-14 + 36 * opened,
                      palm_up=-8 + 35 * raised + 30 * opened, shrug=2.5 * opened,
                      wrist=4 - 14 * opened + 9 * raised * loop(phase - 0.015, BEATS))
        pose.curl_fingers(side, 17)
    return pose


IDLE = Clip("idle", 7.2, 30, idle_at, {})
TALK = Clip("talk", 6, 54, talk_at, {})
