"""Glim's clips. Each poses the head, body and arms; the tail follows the body, later with each piece."""
from typing import Callable

import numpy as np

from kit.maths import SIDES, TAU, arc, keyed, ramp, rotation, vector, wave
from kit.skeleton import Pose
from kit.timeline import Clip

TAIL = [f"tail_{index}" for index in range(1, 5)]
Act = Callable[[Pose, float], None]


def arms(pose: Pose, out: float = 0, up: float = 0, ahead: float = 0, roll: float = 0, pitch: float = 0) -> None:
    for name, side in SIDES:
        pose.move(f"arm.{name}", side * out, up, ahead)
    pose.turn_pair("arm", pitch=pitch, roll=roll)


def whole(pose: Pose, x: float = 0, y: float = 0, z: float = 0) -> None:
    for name in ("head", "body", "arm.L", "arm.R"):
        pose.move(name, x, y, z)


def spin(pose: Pose, degrees: float) -> None:
    for name in ("head", "body", "arm.L", "arm.R"):
        place = pose.skeleton[name].head + pose.changes[name][:3, 3]
        pose.move(name, *(rotation(yaw=degrees) @ place - place))
        pose.turn(name, yaw=degrees)


def during(frame: float, frames: float, ease: float = 9) -> float:
    return float(ramp(frame, 0, ease) * ramp(frame, frames, frames - ease))


def idle(pose: Pose, frame: float) -> None:
    pose.move("body", y=0.02 * wave(frame / 60))
    pose.move("head", y=0.025 * wave(frame / 60 - 0.1))
    pose.turn("head", roll=3 * wave(frame / 60 + 0.2))
    arms(pose, 0.01 * wave(frame / 60), 0.03 * wave(frame / 60 - 0.2))


def boxed(pose: Pose, frame: float) -> None:
    pose.move("head", y=-0.58)
    pose.move("body", y=-0.3)
    arms(pose, -0.1, -0.3)


def burst(pose: Pose, frame: float) -> None:
    tucked = float(ramp(frame, 10, 0))
    pose.move("head", y=-0.58 * ramp(frame, 6, 0) + 0.14 * arc(frame, 3, 24))
    pose.move("body", y=-0.3 * tucked)
    arms(pose, -0.1 * tucked, -0.3 * tucked)
    flung = keyed(frame, (4, 0), (14, 1), (34, 1), (45, 0))
    arms(pose, 0.17 * flung, 0.42 * flung, roll=130 * flung)
    spin(pose, 360 * ramp(frame, 6, 32))


def peer(pose: Pose, frame: float) -> None:
    lean, tilt = during(frame, 60), keyed(frame, (0, 0), (12, 1), (26, 1), (36, -1), (50, -1), (60, 0))
    pose.move("head", -0.08 * tilt, 0, 0.1 * lean)
    pose.turn("head", roll=20 * tilt)
    pose.turn("body", pitch=12 * lean)
    arms(pose, -0.08 * lean, 0, -0.16 * lean)


def wave_hand(pose: Pose, frame: float) -> None:
    up, swing = during(frame, 60, 11), wave((frame - 10) / 20)
    pose.move("arm.L", (0.1 + 0.15 * swing) * up, 0.5 * up, 0.04 * up)
    pose.turn("arm.L", roll=(150 - 35 * swing) * up)
    pose.turn("head", roll=(9 - 4 * swing) * up)
    pose.move("body", x=0.02 * swing * up)


def flap(pose: Pose, frame: float) -> None:
    out, beat = during(frame, 60), wave(frame / 20 - 0.1)
    arms(pose, 0.24 * out, (0.12 + 0.24 * beat) * out, roll=(85 + 45 * beat) * out)
    whole(pose, y=0.04 * out * (1 - wave(frame / 20 - 0.2)))


def clap(pose: Pose, frame: float) -> None:
    ready, apart = during(frame, 60), abs(wave(frame / 30))
    arms(pose, (-0.23 + 0.36 * apart) * ready, 0.06 * ready, 0.26 * ready, pitch=-100 * ready)
    pose.move("head", y=0.03 * apart * ready)
    pose.turn("head", pitch=(6 - 10 * apart) * ready)


def swing(pose: Pose, frame: float) -> None:
    """Both arms draw a rainbow from side to side, and the head goes with them."""
    up, lean = during(frame, 60), wave(frame / 30)
    whole(pose, x=0.1 * lean * up)
    pose.move("head", x=0.07 * lean * up)
    for name in ("head", "body"):
        pose.turn(name, roll=-16 * lean * up)
    for name, side in SIDES:
        pose.move(f"arm.{name}", (0.3 * lean - 0.1 * side) * up, (0.32 - 0.2 * lean * lean) * up, 0.26 * up)
        pose.turn(f"arm.{name}", roll=(150 * side - 50 * lean) * up)


def count(pose: Pose, frame: float) -> None:
    """Three beats with one arm, then both held out: your turn."""
    beating, beat = during(frame, 38, 6), abs(wave(frame / 22))
    offer = keyed(frame, (31, 0), (38, 1), (45, 0.8))
    pose.move("arm.R", 0, (0.14 + 0.2 * beat) * beating, 0.16 * beating)
    pose.turn("arm.R", pitch=-(90 + 50 * beat) * beating)
    pose.move("head", y=0.04 * beat * beating, z=0.06 * offer)
    arms(pose, -0.03 * offer, 0.06 * offer, 0.3 * offer, pitch=-85 * offer)


def watch(pose: Pose, frame: float) -> None:
    beat = abs(wave(frame / 30))
    pose.move("head", y=0.025 * beat, z=0.07)
    pose.turn("head", pitch=-7, roll=6 * wave(frame / 60))
    pose.move("body", y=0.015 * beat)
    arms(pose, -0.22, 0.08 + 0.015 * beat, 0.2, roll=-40, pitch=-110)


def cheer(pose: Pose, frame: float) -> None:
    up = during(frame, 45, 7)
    arms(pose, 0.1 * up, (0.46 + 0.09 * wave(frame / 11)) * up, roll=150 * up)
    pose.move("head", y=0.07 * up)
    pose.turn("head", pitch=-14 * up)


def twirl(pose: Pose, frame: float) -> None:
    out = during(frame, 45)
    arms(pose, 0.2 * out, 0.16 * out, roll=90 * out)
    spin(pose, 720 * ramp(frame, 2, 42))


def refuse(pose: Pose, frame: float) -> None:
    firm = during(frame, 45, 6)
    pose.turn("head", yaw=32 * wave(frame / 15) * firm, pitch=5 * firm)
    arms(pose, -0.1 * firm, -0.03 * firm, -0.02 * firm, roll=-55 * firm)


def shrug(pose: Pose, frame: float) -> None:
    up = during(frame, 45, 12)
    arms(pose, 0.12 * up, 0.17 * up, 0.08 * up, roll=105 * up)
    pose.move("head", y=-0.04 * up)
    pose.turn("head", roll=-17 * up)


def droop(pose: Pose, frame: float) -> None:
    sigh = 0.015 * wave(frame / 60)
    pose.move("head", y=-0.17 + sigh, z=0.1)
    pose.turn("head", pitch=16, roll=4 * wave(frame / 60))
    pose.move("body", y=-0.1 + sigh)
    pose.turn("body", pitch=14)
    arms(pose, -0.06, -0.24 + sigh, 0.05, roll=-14)


def hail(pose: Pose, frame: float) -> None:
    """Over here!"""
    up, beat = during(frame, 45, 6), wave(frame / 11)
    arms(pose, (0.08 + 0.12 * beat) * up, 0.42 * up, 0.1 * up, roll=(150 - 35 * beat) * up)
    pose.move("head", z=0.08 * up)


def tantrum(pose: Pose, frame: float) -> None:
    """It comes apart with rage."""
    pose.move("head", 0.04 * wave(frame / 5), 0.1 + 0.07 * wave(frame / 10), 0)
    pose.turn("head", yaw=22 * wave(frame / 7.5), roll=12 * wave(frame / 10), pitch=-8)
    pose.turn("body", roll=20 * wave(frame / 10 + 0.25))
    pose.move("body", x=-0.04 * wave(frame / 10))
    for name, side in SIDES:
        pound = wave(frame / 10 + side / 4)
        pose.move(f"arm.{name}", side * 0.13, 0.16 + 0.28 * pound, 0.12 * wave(frame / 10 + side / 4 + 0.25))
        pose.turn(f"arm.{name}", roll=side * (90 + 70 * pound))


def huff(pose: Pose, frame: float) -> None:
    """Arms folded, nose in the air."""
    pose.turn("head", pitch=-18, yaw=24)
    pose.move("head", y=0.02 * wave(frame / 30), z=-0.03)
    for name, side in SIDES:
        pose.move(f"arm.{name}", -side * 0.27, 0.03 + 0.03 * side, 0.19 + 0.02 * side)
        pose.turn(f"arm.{name}", roll=-side * 90)


def bow(pose: Pose, frame: float) -> None:
    low = keyed(frame, (0, 0), (16, 1), (42, 1), (60, 0))
    pose.move("head", y=-0.2 * low, z=0.26 * low)
    pose.turn("head", pitch=42 * low)
    pose.turn("body", pitch=38 * low)
    pose.move("arm.R", 0.25 * low, -0.06 * low, 0.22 * low)
    pose.turn("arm.R", roll=80 * low)
    pose.move("arm.L", 0.2 * low, 0.22 * low, -0.12 * low)
    pose.turn("arm.L", roll=110 * low)


def clip(name: str, frames: int, act: Act, loops: bool = False) -> Clip:
    def perform(pose: Pose, frame: float) -> None:
        act(pose, frame)
        laps = max(round(frames / 45), 1)
        for index, piece in enumerate(TAIL, 1):
            earlier = Pose(pose.skeleton)
            # A clip that ends has its tail catch up, so that it can be played again with no seam.
            lag = 2 * index * (1 if loops else ramp(frame, frames, frames - 24))
            act(earlier, (frame - lag) % frames if loops else max(frame - lag, 0))
            shift = earlier.changes["body"][:3, 3]
            reach = pose.skeleton[piece].head * (1, 0, 1)
            turned = earlier.changes["body"][:3, :3] @ reach - reach
            sway = 0.022 * index * np.sin(TAU * laps * frame / frames - 0.9 * index)
            # When the body sinks, the tail lies along the ground, and then curls up under it.
            place = shift + turned * (1, 0.3, 1) + vector((sway, 0, 0)) - reach * ramp(shift[1], -0.15, -0.3)
            place[1] = max(place[1], 0.06 - pose.skeleton[piece].head[1])
            pose.move(piece, *place)

    return Clip(name, frames, perform)


CLIPS = [clip("Idle", 60, idle, True), clip("Boxed", 30, boxed, True), clip("Burst", 45, burst),
         clip("Peer", 60, peer), clip("Wave", 60, wave_hand), clip("Flap", 60, flap), clip("Clap", 60, clap),
         clip("Swing", 60, swing), clip("Count", 45, count), clip("Watch", 60, watch, True), clip("Cheer", 45, cheer),
         clip("Twirl", 45, twirl), clip("Refuse", 45, refuse), clip("Shrug", 45, shrug), clip("Droop", 60, droop, True),
         clip("Hail", 45, hail), clip("Tantrum", 30, tantrum, True), clip("Huff", 30, huff, True), clip("Bow", 60, bow)]
