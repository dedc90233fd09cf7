"""Pip's Couch and Basket clips: steps up, hops on, turns round, curls up, naps, wakes and hops down."""
from dataclasses import dataclass
from functools import partial
from typing import List, Tuple

from kit.legs import LEGS, Step, tread
from kit.maths import Array, arc, keyed, ramp, rotation, transform, wave
from kit.skeleton import ROOT, Pose
from kit.timeline import Clip
from props import basket, couch

from .clips import flop, wag

HOP_UP, TURN, NAP, HOP_DOWN, END = (26, 44), (50, 86), (112, 172), (204, 220), 234


@dataclass(frozen=True)
class Bed:
    mark: float  # Pip starts this far in front of its origin, facing it.
    seat: float  # Pip naps this far in front of the origin, facing out.
    height: float
    leap: float  # How high the hops are, as a share of those for the couch.


def travelled(frame: float, span: Tuple[int, int]) -> float:
    return float(min(max((frame - span[0]) / (span[1] - span[0]), 0), 1))


def path(bed: Bed, frame: float) -> Array:
    up, down = travelled(frame, HOP_UP), travelled(frame, HOP_DOWN)
    # Up before forward, and forward before down, so that the feet clear the cushion's edge.
    forward = 0.2 * ramp(frame, -4, 22) - 0.2 * ramp(0, -4, 22) * (1 - ramp(frame, 0, 22))
    way = bed.mark - bed.seat
    forward += (way - 0.2) * up * (0.45 + 0.55 * up) - (way - 0.1) * down * (1.25 - 0.25 * down)
    height = bed.height * (up - down) + bed.leap * (0.27 * arc(frame, *HOP_UP) + 0.23 * arc(frame, *HOP_DOWN))
    return transform(rotation(yaw=180 * ramp(frame, *TURN)), (0, height, forward))


def steps(leg: str) -> List[Step]:
    """Diagonal pairs take turns on the floor and in the turn; all four leap together."""
    if leg in ("front.L", "hind.R"):
        approach = [Step(0, 6, 8.5, 0.025), Step(11, 17, 22, 0.025)]
        turn = [Step(lift, lift + 4, lift + 6, 0.022) for lift in range(TURN[0] + 2, TURN[1], 8)]
    else:
        approach = [Step(5, 11, 14, 0.025), Step(17, 22, 22, 0.02)]
        turn = [Step(lift, lift + 4, lift + 6, 0.022) for lift in range(TURN[0] + 6, TURN[1], 8)]
    up, down = (Step(lift, land, land, 0.045, leap=True) for lift, land in (HOP_UP, HOP_DOWN))
    return [*approach, up, *turn, down]


def leap(pose: Pose, frame: float, lift: int, land: int, rise: float, dive: float) -> None:
    crouch = keyed(frame, (lift - 8, 0), (lift - 3, 1), (lift + 1, 0), (land - 1, 0), (land + 3, 1), (land + 11, 0))
    pitch = keyed(frame, (lift - 2, 0), (lift + 4, -rise), (land - 4, dive), (land + 2, 0))
    pose.move("hips", y=-0.04 * crouch + 0.0014 * pitch)
    pose.turn("hips", pitch=pitch)
    pose.turn("head", pitch=-0.5 * pitch + 5 * crouch)
    trail = keyed(frame, (lift - 1, 0), (lift + 4, -1), (land - 2, 0.7), (land + 4, -0.8), (land + 12, 0))
    pose.turn_pair("ear", roll=22 * trail)
    pose.turn("tail_1", pitch=25 * trail)


def curl_up(pose: Pose, frame: float, lying: float) -> None:
    asleep = keyed(frame, (94, 0), (NAP[0], 1), (NAP[1], 1), (184, 0))
    breath = asleep * wave((frame - NAP[0]) / (NAP[1] - NAP[0]))
    pose.move("hips", x=0.012 * lying, y=-0.084 * lying + 0.003 * breath)
    pose.turn("hips", yaw=-16 * lying)
    pose.turn("spine", yaw=10 * lying)
    pose.turn("chest", yaw=10 * lying)
    pose.turn("neck", pitch=28 * asleep - 1.2 * breath)
    pose.turn("head", pitch=-20 * asleep, yaw=6 * asleep, roll=-15 * asleep)
    pose.turn_pair("ear", roll=-20 * asleep + 2 * breath)
    pose.turn_pair("ear_tip", roll=-14 * asleep)
    pose.turn("sprout", roll=-22 * asleep + 5 * breath)
    pose.turn("tail_1", pitch=-12 * lying, yaw=-45 * lying, roll=-62 * lying)
    pose.turn("tail_2", pitch=25 * lying)
    pose.turn("tail_3", pitch=20 * lying + 4 * breath)


def nap(bed: Bed, pose: Pose, frame: float) -> None:
    lying = keyed(frame, (87, 0), (104, 1), (180, 1), (194, 0))
    pose.changes[ROOT] = path(bed, frame)
    pose.move("hips", y=-0.012 * keyed(frame, (0, 0), (4, 1), (END - 8, 1), (END, 0)) * (1 - lying))
    pose.turn("head", pitch=-12 * arc(frame, 4, 30), yaw=28 * arc(frame, TURN[0] - 4, TURN[1] - 2),
              roll=12 * arc(frame, 184, 198) * wave(frame / 7))
    leap(pose, frame, *HOP_UP, 26, 12)
    leap(pose, frame, *HOP_DOWN, 10, 24)
    curl_up(pose, frame, lying)
    wag(pose, frame / 18, 12 * (1 - lying))
    flop(pose, frame / 8, 4 * arc(frame, *TURN))
    for leg in LEGS:
        outward = 0.012 if leg.startswith("front") else 0.04
        tucked = (outward * lying * (1 if leg.endswith("L") else -1), 0, 0.075 * lying)
        tread(pose, leg, partial(path, bed), steps(leg), frame, tucked)


CLIPS = [Clip(name, END, partial(nap, bed), [("warp", *HOP_UP), ("loop", *NAP)],
              transform(rotation(yaw=180), (0, 0, bed.mark)))
         for name, bed in (("Couch", Bed(1.0, 0.1, couch.SEAT_HEIGHT, 1)),
                           ("Basket", Bed(0.85, 0.03, basket.SEAT_HEIGHT, 0.6)))]
