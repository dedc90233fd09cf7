"""A figure of 1.75 m that rests in a T-pose, with VRM's bone names, and the ways to pose its limbs."""
import math
from dataclasses import dataclass, field
from typing import Callable, NamedTuple

from humanoid.space import Turn, Vector, about, lean

SIDES = {"left": 1, "right": -1}
HIPS = Vector(0, 0.95, 0)
LEG_BONE = 0.41
ANKLE_HEIGHT = 0.08
TO_BALL = Vector(0, -0.055, 0.135)
FINGERS = {"Index": 0.03, "Middle": 0.01, "Ring": -0.01, "Little": -0.03}
KNUCKLES = ("Proximal", "Intermediate", "Distal")


class Bone(NamedTuple):
    parent: str
    offset: Vector


def chain(parent: str, offsets: dict[str, Vector]) -> dict[str, Bone]:
    return {name: Bone(above, offset) for above, (name, offset) in zip([parent, *offsets], offsets.items())}


def side_bones(side: str) -> dict[str, Bone]:
    out = SIDES[side]
    bones = chain("hips", {f"{side}UpperLeg": Vector(0.085 * out, -0.05), f"{side}LowerLeg": Vector(0, -LEG_BONE),
                           f"{side}Foot": Vector(0, -LEG_BONE), f"{side}Toes": TO_BALL})
    bones |= chain("upperChest", {f"{side}Shoulder": Vector(0.025 * out, 0.13), f"{side}UpperArm": Vector(0.14 * out),
                                  f"{side}LowerArm": Vector(0.28 * out), f"{side}Hand": Vector(0.25 * out)})
    for finger, across in FINGERS.items():
        offsets = (Vector(0.09 * out, 0, across), Vector(0.04 * out), Vector(0.025 * out))
        bones |= chain(f"{side}Hand", {side + finger + knuckle: at for knuckle, at in zip(KNUCKLES, offsets)})
    return bones | chain(f"{side}Hand", {f"{side}ThumbMetacarpal": Vector(0.025 * out, 0, 0.025),
                                         f"{side}ThumbProximal": Vector(0.025 * out, 0, 0.025)})


BONES = chain("", {"hips": HIPS, "spine": Vector(0, 0.08), "chest": Vector(0, 0.12), "upperChest": Vector(0, 0.14),
                   "neck": Vector(0, 0.17), "head": Vector(0, 0.09)}) | side_bones("left") | side_bones("right")


@dataclass
class Pose:
    """Each bone's turn from its parent. Set the hips before the legs."""
    hips: Vector
    turns: dict[str, Turn] = field(default_factory=dict)

    def bend_back(self, chest: Turn, head: Turn) -> None:
        """Takes the turns of the chest and head in model space, and shares each out among the bones below it."""
        for bones, turn in ((("spine", "chest", "upperChest"), self.turns["hips"].inverse() @ chest),
                            (("neck", "head"), chest.inverse() @ head)):
            for bone in bones:
                self.turns[bone] = Turn(turn.x / len(bones), turn.y / len(bones), turn.z / len(bones), turn.w)

    def stand_on(self, side: str, ankle: Vector, toe_out: float, heel_up: float = 0, toes_up: float = 0) -> None:
        """Two-bone IK, with the knee over the foot."""
        hips = self.turns["hips"]
        heading = about("y", toe_out * SIDES[side])
        reach = heading.inverse().apply(ankle.plus(self.hips.plus(hips.apply(BONES[f"{side}UpperLeg"].offset)), -1))
        if reach.length() >= 2 * LEG_BONE:
            raise ValueError(f"the {side} leg cannot reach {ankle} from hips at {self.hips}")
        bend = math.degrees(math.acos(reach.length() / (2 * LEG_BONE)))
        forward = math.degrees(math.asin(reach.z / reach.length()))
        thigh = heading @ about("z", math.degrees(math.atan2(reach.x, -reach.y))) @ about("x", -forward - bend)
        knee = about("x", 2 * bend)
        self.turns[f"{side}UpperLeg"] = hips.inverse() @ thigh
        self.turns[f"{side}LowerLeg"] = knee
        self.turns[f"{side}Foot"] = (thigh @ knee).inverse() @ heading @ about("x", heel_up)
        self.turns[f"{side}Toes"] = about("x", -toes_up)

    def hang_arm(self, side: str, *, forward: float, out: float, elbow: float, open_out: float = -12,
                 palm_up: float = -8, wrist: float = 4, shrug: float = 0) -> None:
        """From hanging straight down with the palm to the thigh. `open_out` turns the bent forearm outward."""
        way = SIDES[side]
        self.turns[f"{side}Shoulder"] = lean(yaw=-way * forward * 0.12, roll=way * (shrug - 4))
        self.turns[f"{side}UpperArm"] = about("x", -forward) @ about("z", way * (out - 86)) @ about("x", -open_out)
        self.turns[f"{side}LowerArm"] = about("y", -way * elbow) @ about("x", -palm_up * 0.6)
        self.turns[f"{side}Hand"] = about("x", -palm_up * 0.4) @ about("z", -way * wrist)

    def curl_fingers(self, side: str, curl: float) -> None:
        """A resting hand curls more toward the little finger."""
        way = SIDES[side]
        for place, finger in enumerate(FINGERS):
            for knuckle, share in zip(KNUCKLES, (0.8, 1.1, 0.6)):
                self.turns[side + finger + knuckle] = about("z", -way * curl * share * (0.7 + 0.2 * place))
        self.turns[f"{side}ThumbMetacarpal"] = about("x", curl * 0.8) @ about("y", way * curl * 0.5)
        self.turns[f"{side}ThumbProximal"] = about("y", way * curl * 0.6)


class Clip(NamedTuple):
    """A loop. `pose` takes a phase from 0 to 1, and each range is two phases."""
    name: str
    seconds: float
    frames: int
    pose: Callable[[float], Pose]
    ranges: dict[str, tuple[float, float]]
