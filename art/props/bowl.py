"""A pet's bowl of biscuits, 0.24 m across."""
from random import Random

from kit import stage
from kit.maths import Vector, colour, rotation
from kit.mesh import Mesh
from kit.shapes import ball, drum, lathe


def dish(glaze: Vector) -> Mesh:
    wall = lathe([(0.12, 0), (0.121, 0.006), (0.104, 0.05), (0.098, 0.056), (0.091, 0.05), (0.08, 0.012), (0, 0.012)],
                 24)
    return wall.painted(glaze, "satin")


def build() -> None:
    dice = Random(2)
    biscuits = [ball((0.016, 0.01, 0.014), 6).at(rotation(yaw=137.5 * index) @ (0, 0.056 - 0.0005 * index,
                                                                                0.0135 * index ** 0.5),
                                                 dice.uniform(-30, 30), dice.uniform(0, 180))
                .painted(colour(dice.choice(("b9733a", "d4934e", "9a5a2e")))) for index in range(32)]
    stage.add_object("Bowl", [dish(colour("e2574c")), drum(0.086, 0.036, 0.002).painted(colour("7a4327")), *biscuits])
