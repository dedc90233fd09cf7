"""A kitchen chair for people, with a seat 0.46 m square."""
from kit import stage
from kit.maths import colour
from kit.mesh import both_sides
from kit.shapes import box, tube

SEAT_HEIGHT = 0.45


def build() -> None:
    frame = [
        box((0.46, 0.04, 0.46), 0.015).at((0, SEAT_HEIGHT - 0.045, 0)),
        box((0.46, 0.11, 0.03), 0.014).at((0, 0.86, -0.268), pitch=-8),
        box((0.38, 0.05, 0.02), 0.009).at((0, 0.66, -0.238), pitch=-8),
        *both_sides([
            tube([(0.205, 0, 0.205, 0.014), (0.18, 0.4, 0.18, 0.022)], 2),
            tube([(0.205, 0, -0.25, 0.014), (0.19, 0.42, -0.21, 0.022), (0.19, 0.85, -0.268, 0.014)], 7),
            box((0.018, 0.024, 0.42), 0.008).at((0.194, 0.19, -0.015))]),
    ]
    pad = box((0.41, 0.04, 0.41), 0.019, 2).at((0, SEAT_HEIGHT - 0.02, 0.01)).painted(colour("e2725f"))
    stage.add_object("Chair", [*(part.painted(colour("c08a55")) for part in frame), pad])
