"""Pip's gaits and gestures. All but Startle loop."""
from kit.legs import Gait, stand, stand_all, waddle
from kit.maths import arc, keyed, ramp, wave
from kit.skeleton import Pose
from kit.timeline import Clip

WALK = Gait(16, 0.22, 8, {"front.L": 1, "hind.R": 2, "front.R": 9, "hind.L": 10}, 0.03)
RUN = Gait(12, 0.48, 3, {"front.L": 1, "front.R": 2, "hind.R": 7, "hind.L": 8}, 0.05)


def wag(pose: Pose, turns: float, degrees: float) -> None:
    for index in range(3):
        swing = degrees * wave(turns - 0.12 * index)
        pose.turn(f"tail_{index + 1}", yaw=-swing * (0.8 - 0.3 * index), roll=-swing * 0.6)


def flop(pose: Pose, turns: float, degrees: float) -> None:
    """Ears, sprout and tail trail behind a bounce."""
    pose.turn_pair("ear", roll=degrees * wave(turns - 0.15))
    pose.turn_pair("ear_tip", roll=degrees * wave(turns - 0.3))
    pose.turn("sprout_tip", pitch=1.5 * degrees * wave(turns - 0.3))
    pose.turn("tail_2", pitch=0.7 * degrees * wave(turns - 0.25))


def swish(pose: Pose, turns: float, degrees: float) -> None:
    """Ears and sprout trail behind a sway."""
    for bone, lag in (("ear.L", 0.15), ("ear.R", 0.15), ("ear_tip.L", 0.3), ("ear_tip.R", 0.3), ("sprout", 0.2)):
        pose.turn(bone, roll=degrees * wave(turns - lag))


def idle(pose: Pose, frame: float) -> None:
    turns = frame / 90
    pose.move("hips", x=0.004 * wave(turns), y=0.002 * wave(2 * turns) - 0.002)
    pose.turn("neck", pitch=1.5 * wave(2 * turns - 0.15))
    pose.turn("head", pitch=-2, yaw=2 * wave(turns - 0.2), roll=3 * wave(turns))
    pose.turn("ear.L", roll=-13 * arc(frame, 56, 61) - 7 * arc(frame, 61, 66))
    swish(pose, turns, 2)
    wag(pose, 2 * turns, 9)
    stand_all(pose)


def walk(pose: Pose, frame: float) -> None:
    turns = frame / WALK.frames
    pose.move("hips", x=0.004 * wave(turns - 0.1), y=-0.012 + 0.004 * wave(2 * turns - 0.45))
    waddle(pose, turns)
    pose.turn("head", pitch=-3 + 2.5 * wave(2 * turns - 0.3), yaw=3 * wave(turns + 0.15), roll=-4 * wave(turns - 0.2))
    flop(pose, 2 * turns - 0.45, 4)
    wag(pose, turns, 14)
    WALK.carry(pose, frame)


def run(pose: Pose, frame: float) -> None:
    turns = frame / RUN.frames
    rock = wave(turns - 0.02)
    pose.move("hips", y=-0.008 + 0.02 * rock + 0.008 * wave(2 * turns + 0.25))
    pose.turn("hips", pitch=13 * rock)
    pose.turn("neck", pitch=8 - 7 * rock)
    pose.turn("head", pitch=-9 - 4 * wave(turns - 0.12))
    pose.turn_pair("ear", pitch=-24)
    pose.turn("sprout", pitch=-25)
    pose.turn("tail_1", pitch=-28 - 12 * wave(turns - 0.15))
    flop(pose, turns, 10)
    RUN.carry(pose, frame)


def bounce(pose: Pose, frame: float) -> None:
    turns = frame / 15
    pose.move("hips", y=-0.011 + 0.015 * wave(turns))
    pose.turn("head", pitch=-4 + 4 * wave(turns + 0.15))
    flop(pose, turns, 8)
    wag(pose, turns, 16)
    stand_all(pose)


def sway(pose: Pose, frame: float) -> None:
    turns = frame / 30
    pose.move("hips", x=0.026 * wave(turns), y=-0.014 + 0.007 * wave(2 * turns + 0.25))
    pose.turn("hips", yaw=-5 * wave(turns), roll=-6 * wave(turns))
    pose.turn("head", pitch=-4, yaw=5 * wave(turns), roll=-10 * wave(turns - 0.08))
    swish(pose, turns + 0.45, 9)
    wag(pose, 2 * turns, 26)
    stand_all(pose)


def shake(pose: Pose, frame: float) -> None:
    """A play bow, with the whole rear end wagging."""
    turns = frame / 10
    pose.move("hips", x=0.032 * wave(turns), y=-0.004)
    pose.turn("hips", pitch=13, yaw=-15 * wave(turns), roll=-5 * wave(turns))
    pose.turn("chest", yaw=12 * wave(turns), roll=5 * wave(turns))
    pose.turn("neck", pitch=-10)
    pose.turn("head", pitch=-9, roll=7 * wave(turns - 0.2))
    swish(pose, turns - 0.2, 12)
    wag(pose, turns - 0.1, 36)
    stand_all(pose)


def startle(pose: Pose, frame: float) -> None:
    height = 0.13 * arc(frame, 3, 15)
    cower = keyed(frame, (13, 0), (18, 1), (26, 0.8), (36, 0))
    shock = keyed(frame, (2, 0), (6, 1), (12, 1), (18, 0))
    pose.move("hips", x=0.003 * cower * wave(frame / 4), y=height - 0.025 * arc(frame, 0, 4) - 0.036 * cower,
              z=-0.025 * cower)
    pose.turn("hips", pitch=-12 * shock)
    pose.turn("head", pitch=7 * cower + 2 * shock)
    pose.turn_pair("ear", pitch=-25 * cower, roll=22 * shock - 32 * cower)
    pose.turn("tail_1", pitch=18 * shock - 55 * cower)
    for side, sign in (("L", 1), ("R", -1)):
        air = arc(frame, 3, 15)
        stand(pose, f"front.{side}", (sign * 0.04 * air, height + 0.05 * air, 0.05 * air), -25 * air)
        stand(pose, f"hind.{side}", (sign * 0.035 * air, height + 0.008 * air, -0.02 * air), 25 * air)


def tired(pose: Pose, frame: float) -> None:
    """Sags, nods off and catches itself."""
    turns = frame / 90
    nod = keyed(frame, (0, 0), (58, 1), (66, -0.2), (90, 0))
    pose.move("hips", x=0.007 * wave(turns), y=-0.042 + 0.004 * wave(2 * turns), z=-0.008)
    pose.turn("hips", pitch=-6 + 4 * nod)
    pose.turn("neck", pitch=9 + 4 * nod)
    pose.turn("head", pitch=1 + 6 * nod, roll=5 + 4 * nod)
    pose.turn_pair("ear", roll=-22 - 8 * nod)
    pose.turn_pair("ear_tip", roll=-16)
    pose.turn("sprout", roll=-25 - 15 * nod)
    pose.turn("tail_1", pitch=-45)
    wag(pose, turns, 6)
    stand_all(pose)


def dance(pose: Pose, frame: float) -> None:
    """Four beats at 120 a minute: a paw to each side, then up on the hind legs."""
    beat = frame / 15
    rear = keyed(frame, (28, 0), (36, 1), (52, 1), (60, 0))
    lean = wave(beat / 2)
    pose.move("hips", x=-0.02 * lean, y=-0.018 - 0.012 * wave(beat + 0.25) - 0.006 * rear, z=0.02 * rear)
    pose.turn("hips", pitch=-42 * rear, yaw=6 * lean, roll=7 * lean)
    pose.turn("neck", pitch=20 * rear)
    pose.turn("head", pitch=-4 + 16 * rear + 5 * wave(beat + 0.15), roll=10 * wave(beat / 2 - 0.06))
    flop(pose, beat - 0.25, 10)
    wag(pose, beat, 26)
    stand_all(pose)
    for side, sign, start in (("L", 1, 0), ("R", -1, 15)):
        paw = arc(frame, start + 1, start + 13)
        punch = rear * (1 + sign * 0.22 * wave(beat))
        stand(pose, f"front.{side}", (sign * (0.035 * paw + 0.03 * rear), 0.065 * paw + 0.17 * punch,
                                      0.055 * paw + 0.07 * ramp(rear, 0, 1)), -30 * paw - 45 * rear)


def talk(pose: Pose, frame: float) -> None:
    """Nods and tilts from the neck up, for a layer that branches there."""
    stress = arc(frame, 4, 14) + 0.6 * arc(frame, 17, 26) + arc(frame, 40, 52) + 0.5 * arc(frame, 56, 64)
    pose.turn("neck", pitch=3 * stress, yaw=keyed(frame, (0, 0), (20, 7), (34, 7), (48, -7), (62, -6), (75, 0)))
    pose.turn("head", pitch=5 * stress - 4, roll=keyed(frame, (0, 0), (14, -6), (30, -8), (44, 7), (62, 5), (75, 0)))
    pose.turn_pair("ear", roll=8 * stress)
    pose.turn("sprout_tip", pitch=-12 * stress)


CLIPS = [
    Clip("Idle", 90, idle),
    Clip("Walk", WALK.frames, walk, WALK.contacts()),
    Clip("Run", RUN.frames, run, RUN.contacts()),
    Clip("Bounce", 30, bounce),
    Clip("Sway", 30, sway),
    Clip("Shake", 30, shake),
    Clip("Startle", 36, startle),
    Clip("Tired", 90, tired),
    Clip("Dance", 60, dance),
    Clip("Talk", 75, talk),
]
