"""Four-legged footwork. A planted foot keeps its place in the world, so nothing slides."""
from dataclasses import dataclass
from typing import Callable, Dict, List, Sequence

import numpy as np

from .clay import Lump
from .maths import Array, Vector, apply, arc, mix, ramp, rotation, transform, wave
from .skeleton import ROOT, Leg, Pose
from .timeline import Range

LEGS: Dict[str, Leg] = {
    f"{end}.{side}": (f"{end}_upper.{side}", f"{end}_lower.{side}", f"{end}_foot.{side}")
    for end in ("front", "hind") for side in "LR"
}

Path = Callable[[float], Array]


def leg_lumps(end: str, joints: Array, thigh: float, size: float) -> List[Lump]:
    """A plump pair of "front" or "hind" legs, from the left one's hip, knee, ankle and toe."""
    upper, lower, foot = LEGS[f"{end}.L"]
    hip, knee, ankle, toe = joints
    knee = mix(knee, (hip + ankle) / 2, 0.55)
    left = [Lump(upper, hip - (0.006 * size, 0.012 * size, 0), knee, (thigh, 0.034 * size), 0.022 * size),
            Lump(lower, knee, ankle + (0, 0.014 * size, 0), (0.032 * size, 0.029 * size), 0.006 * size),
            Lump(foot, ankle - (0, 0.012 * size, 0), mix(ankle, toe, 0.55) - (0, 0.005 * size, 0),
                 (0.031 * size, 0.031 * size), 0.012 * size)]
    return left + [lump.mirrored() for lump in left]


@dataclass(frozen=True)
class Step:
    """A foot leaves at `lift`, and comes down at `land` on the spot that is under its hip at frame `under`."""
    lift: float
    land: float
    under: float
    height: float
    leap: bool = False  # The foot travels with the body, and not straight to its spot.


def stand(pose: Pose, leg: str, offset: Vector = (0, 0, 0), curl: float = 0) -> None:
    """Puts a foot at an offset from where it rests under the root, with the toes curled down by `curl` degrees."""
    root = pose.changes[ROOT]
    pose.reach(LEGS[leg], apply(root, pose.skeleton[LEGS[leg][2]].head + offset), root[:3, :3] @ rotation(curl))


def stand_all(pose: Pose, offset: Vector = (0, 0, 0)) -> None:
    for leg in LEGS:
        stand(pose, leg, offset)


def waddle(pose: Pose, turns: float) -> None:
    """Swings hips and chest against each other, as a walk does."""
    pose.turn("hips", yaw=4 * wave(turns + 0.15), roll=-3 * wave(turns - 0.1))
    pose.turn("chest", yaw=-7 * wave(turns + 0.15), roll=5 * wave(turns - 0.1))


def tread(pose: Pose, leg: str, path: Path, steps: Sequence[Step], frame: float, offset: Vector = (0, 0, 0)) -> None:
    """Places a foot at `frame` of its steps, while the root follows `path`."""
    rest = pose.skeleton[LEGS[leg][2]].head + offset
    spot = path(0)
    for step in steps:
        if frame <= step.lift:
            break
        if frame < step.land:
            share, lift = ramp(frame, step.lift, step.land), arc(frame, step.lift, step.land)
            start, end = apply(spot, rest), apply(path(step.under), rest)
            if step.leap:
                start = apply(path(frame) @ np.linalg.inv(path(step.lift)), start)
                end = apply(path(frame) @ np.linalg.inv(path(step.land)), end)
            heading = mix(spot[:3, 2], path(step.under)[:3, 2], share)
            sole = rotation(35 * lift * (1 - share), float(np.degrees(np.arctan2(heading[0], heading[2]))))
            pose.reach(LEGS[leg], mix(start, end, share) + (0, step.height * lift, 0), sole)
            return
        spot = path(step.under)
    pose.reach(LEGS[leg], apply(spot, rest), spot[:3, :3])


@dataclass(frozen=True)
class Gait:
    """A cycle of `frames` that covers `stride` metres. Each foot is down for `contact` frames from its `landings`."""
    frames: int
    stride: float
    contact: int
    landings: Dict[str, int]
    height: float

    def path(self, frame: float) -> Array:
        return transform(np.eye(3), (0, 0, self.stride * frame / self.frames))

    def carry(self, pose: Pose, frame: float) -> None:
        """Moves the root and places the feet; call it once the trunk is posed."""
        pose.changes[ROOT] = self.path(frame)
        for leg, first in self.landings.items():
            landings = range(first - 2 * self.frames, first + 2 * self.frames, self.frames)
            tread(pose, leg, self.path, [Step(land + self.contact - self.frames, land, land + self.contact / 2,
                                              self.height) for land in landings], frame)

    def contacts(self) -> List[Range]:
        """The ranges `left` and `right` open as a front foot lands, and both close before the cycle ends."""
        landings = {"left": self.landings["front.L"], "right": self.landings["front.R"]}
        held = min(self.contact, self.frames - 1 - max(landings.values()))
        return [(name, landing, landing + held) for name, landing in landings.items()]
