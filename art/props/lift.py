"""A lift's car: a platform 0.9 m square whose top is at its origin, with a rail on its right."""
from kit import stage
from kit.maths import colour
from kit.shapes import box, drum, tube


def build() -> None:
    yellow, steel = colour("ffc845"), colour("55607d")
    stage.add_object("Lift", [
        box((0.9, 0.06, 0.9), 0.015).at((0, -0.025, 0)).painted(yellow),
        drum(0.08, 1.3, 0.01).at((0, -1.35, 0)).painted(steel, "satin"),
        tube([(-0.42, 0, -0.4, 0.015), (-0.42, 0.35, -0.37, 0.015), (-0.42, 0.35, 0.37, 0.015), (-0.42, 0, 0.4, 0.015)],
             19).painted(steel, "satin"),
        box((0.04, 0.2, 0.12), 0.015).at((-0.42, 0.42, 0)).painted(steel),
        *(drum(0.025, 0.015, 0.004).at((-0.402, y, 0), roll=-90).painted(yellow, "glow") for y in (0.38, 0.46))])
