"""Puts Glim together. Every part hangs from the root alone, as the parts of a recorded take do."""
from typing import List

from kit import rigging
from kit.maths import colour, mix, vector
from kit.mesh import Mesh, both_sides
from kit.shapes import ball, ring, tube
from kit.skeleton import ROOT, Skeleton

from . import clips, face

TEAL, GOLD = colour("35c9c0"), colour("ffc845")
PLACES = {"head": face.CENTRE, "body": vector((0, 0.5, 0)), "arm.L": vector((0.29, 0.5, 0.04)),
          "tail_1": vector((0, 0.265, -0.08)), "tail_2": vector((0, 0.18, -0.21)),
          "tail_3": vector((0, 0.175, -0.345)), "tail_4": vector((0, 0.24, -0.445))}


def skeleton() -> Skeleton:
    bones = Skeleton()
    for name, place in PLACES.items():
        bones.chain(ROOT, [name], [place, place + (0, 0.05, 0)])
    return bones


def parts() -> List[Mesh]:
    body = tube([(0, -0.16, -0.02, 0), (0, -0.13, -0.015, 0.065), (0, -0.03, 0, 0.135), (0, 0.06, 0, 0.135),
                 (0, 0.115, 0, 0.075), (0, 0.125, 0, 0)], 18, 20).painted(face.PLUM, "satin")
    trim = [ring(0.085, 0.02).at((0, 0.112, 0)), ball((0.024, 0.024, 0.012)).at((0, 0.03, 0.14)),
            ball((0.017, 0.017, 0.01)).at((0, -0.04, 0.131))]
    mitt = [ball((0.055, 0.08, 0.06), 14).at((0.005, -0.03, 0), roll=14).painted(face.PAPER, "satin"),
            ball((0.024, 0.038, 0.024)).at((-0.04, -0.02, 0.035), roll=-30).painted(face.PAPER, "satin"),
            ring(0.04, 0.016).at((-0.012, 0.04, 0), roll=14).painted(GOLD, "satin")]
    tail = [ball((radius, radius, radius), 14).painted(mix(face.PLUM, TEAL, index / 3), "satin").at(PLACES[name])
            .on(name) for index, (name, radius) in enumerate(zip(clips.TAIL, (0.07, 0.058, 0.047, 0.036)))]
    return [*(part.at(PLACES["body"]).on("body") for part in (body, *(bit.painted(GOLD, "satin") for bit in trim))),
            *both_sides([part.at(PLACES["arm.L"]).on("arm.L") for part in mitt]), *tail]


def build() -> None:
    rigging.add_character("Glim", skeleton(), {"Parts": face.lantern() + parts(), "Face": face.head()}, clips.CLIPS)
