"""The dragon's clips. Idle and Walk loop; Spread holds in its `loop` range; GetUp ends in Idle's first pose."""
from kit.legs import Gait, stand, stand_all, waddle
from kit.maths import SIDES, arc, keyed, wave
from kit.skeleton import Pose
from kit.timeline import Clip

from .body import TAIL_BONES
from .wings import fold

WALK = Gait(28, 0.42, 16, {"front.L": 1, "hind.R": 4, "front.R": 15, "hind.L": 18}, 0.06)
HOLD = (20, 60)


def swing_tail(pose: Pose, turns: float, degrees: float, lift: float = 0) -> None:
    for index, bone in enumerate(TAIL_BONES):
        pose.turn(bone, pitch=lift, yaw=degrees * wave(turns - 0.13 * index))


def at_ease(pose: Pose, turns: float) -> None:
    pose.move("hips", y=-0.006 + 0.004 * wave(2 * turns))
    pose.turn("neck_1", pitch=2 * wave(2 * turns), yaw=4 * wave(turns))
    pose.turn("head", pitch=-2 * wave(2 * turns), yaw=5 * wave(turns), roll=3 * wave(turns))
    swing_tail(pose, turns, 7)


def idle(pose: Pose, frame: float) -> None:
    at_ease(pose, frame / 90)
    fold(pose, 1, 2 * wave(frame / 45))
    stand_all(pose)


def walk(pose: Pose, frame: float) -> None:
    turns = frame / WALK.frames
    pose.move("hips", x=0.008 * wave(turns - 0.15), y=-0.026 + 0.006 * wave(2 * turns - 0.5))
    waddle(pose, turns)
    pose.turn("neck_1", pitch=6 + 3 * wave(2 * turns - 0.3))
    pose.turn("head", pitch=-6 - 3 * wave(2 * turns - 0.4), yaw=3 * wave(turns + 0.15), roll=-3 * wave(turns - 0.2))
    swing_tail(pose, turns - 0.1, 8)
    fold(pose, 1, 3 * wave(2 * turns - 0.7))
    WALK.carry(pose, frame)


def spread(pose: Pose, frame: float) -> None:
    proud = keyed(frame, (2, 0), (HOLD[0], 1), (HOLD[1], 1), (80, 0))
    breath = proud * wave((frame - HOLD[0]) / (HOLD[1] - HOLD[0]))
    at_ease(pose, 0)
    pose.move("hips", y=-0.02 * proud - 0.02 * arc(frame, 0, 12))
    pose.turn("hips", pitch=-4 * proud)
    pose.turn("neck_1", pitch=-8 * proud + 8 * arc(frame, 0, 12))
    pose.turn("head", pitch=2 * proud + breath)
    swing_tail(pose, 0, 0, 7 * proud)
    fold(pose, 1 - proud, 5 * breath + 16 * arc(frame, 6, HOLD[0]))
    stand_all(pose)


def get_up(pose: Pose, frame: float) -> None:
    """From flat on the belly: head up, front legs, hind legs, and a shake."""
    head_down = keyed(frame, (2, 1), (14, 0))
    front_down, hind_down = keyed(frame, (10, 1), (26, 0)), keyed(frame, (20, 1), (36, 0))
    shake = arc(frame, 34, 56) * wave(frame / 7)
    at_ease(pose, 0)
    pose.move("hips", y=-0.16 * hind_down)
    pose.turn("hips", pitch=24 * (front_down - hind_down))
    pose.turn("neck_1", pitch=42 * head_down + 14 * (hind_down - front_down))
    pose.turn("neck_2", pitch=14 * head_down, roll=7 * shake)
    pose.turn("head", pitch=-42 * head_down, roll=16 * shake)
    swing_tail(pose, frame / 7, 5 * arc(frame, 36, 58), 3 * hind_down + 9 * (hind_down - front_down))
    fold(pose, 1 - 0.3 * front_down - 0.3 * arc(frame, 32, 58), 8 * shake - 42 * front_down)
    for side, sign in SIDES:
        step = 0.04 * arc(frame, 17 + 3 * sign, 25 + 3 * sign)
        ahead = keyed(frame, (17 + 3 * sign, 0.12), (25 + 3 * sign, 0))
        stand(pose, f"front.{side}", (0, step, ahead))
        lift, land = 28 + 5 * sign, 36 + 5 * sign
        splayed = keyed(frame, (lift + 1, 1), (land - 1, 0))
        stand(pose, f"hind.{side}", (sign * 0.06 * splayed, 0.045 * arc(frame, lift, land), 0.09 * splayed))


CLIPS = [
    Clip("Idle", 90, idle),
    Clip("Walk", WALK.frames, walk, WALK.contacts()),
    Clip("Spread", 80, spread, [("loop", *HOLD)]),
    Clip("GetUp", 60, get_up),
]
