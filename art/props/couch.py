"""A low two-seater couch, 1.6 m wide and 0.86 m deep."""
from kit import stage
from kit.maths import colour
from kit.mesh import both_sides
from kit.shapes import box, lathe

SEAT_HEIGHT = 0.36


def build() -> None:
    cloth, cushion, wood = colour("4f86a8"), colour("6aa3c2"), colour("8a5a36")
    leg = lathe([(0, 0), (0.02, 0), (0.022, 0.005), (0.034, 0.11)], 10).painted(wood)
    stage.add_object("Couch", [
        box((1.5, 0.15, 0.8), 0.04, 2).at((0, 0.165, 0)).painted(cloth),
        box((1.5, 0.68, 0.16), 0.07, 2).at((0, 0.45, -0.345), pitch=-4).painted(cloth),
        box((1.26, 0.14, 0.68), 0.05, 2).at((0, SEAT_HEIGHT - 0.07, 0.08)).painted(cushion),
        *both_sides([
            box((0.18, 0.46, 0.84), 0.08, 3).at((0.71, 0.32, 0.005)).painted(cloth),
            box((0.62, 0.44, 0.13), 0.06, 2).at((0.312, 0.585, -0.275), pitch=-9).painted(cushion),
            leg.at((0.68, 0, 0.33)), leg.at((0.68, 0, -0.33))]),
        box((0.3, 0.3, 0.11), 0.054, 2).at((-0.47, 0.5, -0.1), -22, 28, 6).painted(colour("f5c85c")),
        box((0.26, 0.26, 0.1), 0.049, 2).at((0.5, 0.48, -0.11), -22, -30, -8).painted(colour("f08f7e")),
    ])
