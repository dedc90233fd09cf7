"""What stands for a visitor: a head, a body and two hands, each about its own origin. The body's is the head's."""
from kit import stage
from kit.maths import colour
from kit.mesh import both_sides
from kit.shapes import ball, box, dome, tube


def build() -> None:
    skin, coat, hair = colour("e0a478"), colour("3f8fd0"), colour("4a3228")
    stage.add_object("head", [
        ball((0.125, 0.135, 0.125), 20).painted(skin), ball((0.02, 0.018, 0.02)).at((0, -0.02, 0.125)).painted(skin),
        dome(0, 90, 6, 20).scaled(0.135, 0.145, 0.135).at((0, 0.004, 0), pitch=-28).painted(hair),
        box((0.17, 0.014, 0.11), 0.006).at((0, 0.07, 0.15), pitch=-8).painted(colour("f0605d")),
        *both_sides([ball((0.014, 0.02, 0.01)).at((0.045, 0.015, 0.114)).painted(colour("201510"), "gloss")])])
    stage.add_object("body", [tube([(0, -0.85, 0, 0), (0, -0.8, 0, 0.09), (0, -0.55, 0, 0.15), (0, -0.28, 0, 0.175),
                                    (0, -0.18, 0, 0.1), (0, -0.165, 0, 0)], 16, 16, 0.7).painted(coat)])
    for name in ("left_hand", "right_hand"):
        stage.add_object(name, [ball((0.055, 0.065, 0.055)).painted(skin)])
