"""Bones, and poses that are described in the model's own axes, whichever way a bone points."""
from dataclasses import dataclass
from typing import Dict, Optional, Sequence, Tuple

import numpy as np

from .maths import Array, Vector, apply, axes_along, length, rotation, transform, unit, vector

ROOT = "hh_root"
Leg = Tuple[str, str, str]


@dataclass(frozen=True)
class Bone:
    parent: str
    head: Array
    tail: Array


class Skeleton(Dict[str, Bone]):
    """Bones by name, parents first. The topmost has the parent ROOT, which the add-on supplies."""

    def chain(self, parent: str, names: Sequence[str], joints: Sequence[Vector]) -> None:
        """Adds bones from joint to joint. Names that end in ".L" get right-hand twins."""
        for name, head, tail in zip(names, joints, joints[1:]):
            self[name] = Bone(parent, vector(head), vector(tail))
            if name.endswith(".L"):
                self[name.replace(".L", ".R")] = Bone(parent.replace(".L", ".R"), vector(head) * (-1, 1, 1),
                                                      vector(tail) * (-1, 1, 1))
            parent = name


class Pose:
    """Each bone's change from rest, about its own head, as it would be with its parent at rest."""

    def __init__(self, skeleton: Skeleton) -> None:
        self.skeleton = skeleton
        self.changes = {name: np.eye(4) for name in (ROOT, *skeleton)}

    def turn(self, name: str, pitch: float = 0, yaw: float = 0, roll: float = 0) -> None:
        self.changes[name][:3, :3] = rotation(pitch, yaw, roll) @ self.changes[name][:3, :3]

    def turn_pair(self, name: str, pitch: float = 0, yaw: float = 0, roll: float = 0) -> None:
        """Turns `name`.L, and `name`.R as its mirror image."""
        self.turn(f"{name}.L", pitch, yaw, roll)
        self.turn(f"{name}.R", pitch, -yaw, -roll)

    def move(self, name: str, x: float = 0, y: float = 0, z: float = 0) -> None:
        self.changes[name][:3, 3] += (x, y, z)

    def carry(self, name: str) -> Array:
        """The matrix that takes a point of the resting model along with this bone."""
        if name == ROOT:
            return self.changes[ROOT]
        bone = self.skeleton[name]
        return vector(self.carry(bone.parent) @ transform(np.eye(3), bone.head) @ self.changes[name]
                      @ transform(np.eye(3), -bone.head))

    def orient(self, name: str, turn: Array) -> None:
        """Sets a bone's whole rotation from rest, whatever its parents do."""
        self.changes[name][:3, :3] = self.carry(self.skeleton[name].parent)[:3, :3].T @ turn

    def reach(self, leg: Leg, target: Array, sole: Optional[Array] = None) -> float:
        """Two-bone IK: puts the ankle on `target`, with the knee bent as at rest. Returns how far it falls short."""
        hip, knee, ankle = (self.skeleton[name].head for name in leg)
        goal = apply(np.linalg.inv(self.carry(self.skeleton[leg[0]].parent)), target) - hip
        upper, lower = length(knee - hip), length(ankle - knee)
        span = np.clip(length(goal), abs(upper - lower) + 1e-4, upper + lower - 1e-5)
        hinge = unit(np.cross(knee - hip, ankle - knee))
        axes = axes_along(goal, hinge)
        along = (upper * upper - lower * lower + span * span) / (2 * span)
        bent = axes @ (0, along, -np.sqrt(upper * upper - along * along))
        thigh = axes_along(bent, axes[:, 0]) @ axes_along(knee - hip, hinge).T
        shin = axes_along(axes[:, 1] * span - bent, axes[:, 0]) @ axes_along(ankle - knee, hinge).T
        self.changes[leg[0]][:3, :3] = thigh
        self.changes[leg[1]][:3, :3] = thigh.T @ shin
        self.orient(leg[2], self.changes[ROOT][:3, :3] if sole is None else sole)
        return float(length(goal) - span)
