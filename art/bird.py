"""A round bluebird, whose face is moved by bones alone."""
from dataclasses import replace
from typing import List

import numpy as np

from kit import rigging
from kit.clay import Lump, ellipsoid, sculpt, settle
from kit.eye import eyeball, pupil_shapes
from kit.maths import Array, arc, colour, keyed, ramp, vector, wave
from kit.mesh import Mesh, both_sides, from_triangles, join
from kit.shapes import ball, dome, ring, tube
from kit.skeleton import ROOT, Pose, Skeleton
from kit.timeline import Clip

BLUE, DEEP, BREAST = colour("56aef0"), colour("2a62b8"), colour("fff1d6")
BEAK, INK = colour("ffb02e"), colour("1b2550")

LUMPS = [Lump("body", (0, 0.19, -0.02), (0, 0.2, 0), (0.128, 0.135)),
         Lump("head", (-0.012, 0.355, 0.02), (0.012, 0.355, 0.02), (0.13, 0.13), 0.04),
         Lump("tail", (0, 0.18, -0.08), (0, 0.2, -0.16), (0.07, 0.03), 0.04)]
EYE, EYE_RADIUS = vector((0.058, 0.378, 0.11)), 0.048
HINGE, GAPE = vector((0, 0.318, 0.125)), vector((0.05, 0.318, 0.142))
BROW = vector((0.062, 0.446, 0.122))
CHEEK, TEAR = vector((0.098, 0.312, 0.085)), vector((0.082, 0.315, 0.1))
CREST, SHOULDER = vector((0, 0.475, 0.03)), vector((0.122, 0.255, 0.01))


def skeleton() -> Skeleton:
    """Face bones point up, so that their own axes are the model's."""
    bones = Skeleton()
    bones.chain(ROOT, ("base", "body", "head"), [(0, 0, 0), (0, 0.08, 0), (0, 0.27, 0), (0, 0.45, 0)])
    for parent, name, place in (
            ("head", "beak_upper", HINGE), ("head", "beak_lower", HINGE), ("head", "gape.L", GAPE),
            ("head", "eye.L", EYE), ("eye.L", "pupil.L", EYE + (0, 0, EYE_RADIUS)), ("head", "socket.L", EYE),
            ("pupil.L", "heart.L", EYE), ("pupil.L", "shine.L", EYE),
            ("socket.L", "lid_upper.L", EYE), ("head", "lid_lower.L", EYE), ("head", "brow.L", BROW),
            ("head", "cheek.L", CHEEK), ("head", "tear.L", TEAR), ("head", "crest", CREST),
            ("body", "wing.L", SHOULDER), ("body", "tail", vector((0, 0.18, -0.1)))):
        bones.chain(parent, [name], [place, place + (0, 0.03, 0)])
    return bones


def feather(size: float) -> Mesh:
    return tube([(0, 0, 0, 0.08), (0, 0.35, 0.02, 0.17), (0, 0.75, 0, 0.21), (0, 0.95, -0.04, 0.12), (0, 1, -0.06, 0)],
                9, 8, 0.35).scaled(size, size, size)


def plumage() -> List[Mesh]:
    def breast(points: Array) -> Array:
        return ellipsoid(points, (0, 0.165, 0.1), (0.098, 0.115, 0.1))

    wing = [feather(size).at((0, 0, 0), yaw=90).at(SHOULDER + (inset, 0, 0), pitch=pitch).painted(shade).on("wing.L")
            for size, pitch, inset, shade in (
                (0.17, -128, 0.004, DEEP), (0.16, -148, 0.014, DEEP * 1.3), (0.13, -170, 0.02, DEEP * 1.6))]
    leg = [tube([(0.05, 0.012, 0, 0.009), (0.046, 0.09, -0.008, 0.008)], 2, 6),
           *(ball((0.011, 0.01, 0.032), 8).at((0, 0, 0.024)).at((0.05, 0.01, 0), yaw=yaw)
             for yaw in (-30, 8, 46, 185))]
    tail = [feather(0.15).at((0, 0, 0), roll=roll).at((0, 0.19, -0.14), pitch=-55) for roll in (-26, 0, 26)]
    crest = [feather(size).at((0, 0, 0), roll=roll).at(CREST, pitch=-12) for size, roll in ((0.075, -34), (0.1, 0),
                                                                                            (0.075, 34))]
    return [sculpt(LUMPS, 0.02, 0.02).painted(BLUE).marked(breast, BREAST),
            *both_sides([*wing, *(part.painted(BEAK * 0.8).on("base") for part in leg)]),
            join(tail).painted(DEEP).on("tail"), join(crest).painted(colour("ff7a66")).on("crest")]


def mandible(bone: str, height: float, reach: float, lining: Array) -> Mesh:
    """Half a beak: `height` is negative for the lower. Its back corners follow the gape bones, to smile."""
    shell = dome(-90, 90, 11, 16)
    x, y, z = shell.points.T
    taper = 1 - 0.62 * np.maximum(z, 0)
    points = np.stack([x * 0.052 * taper, np.maximum(y, 0.05 * y) * taper * abs(height), z * reach], axis=-1)
    half = from_triangles(points, shell.triangles).painted(np.where((y < -0.4)[:, None], lining, BEAK), "satin")
    corner = ramp(np.abs(points[:, 0]), 0.008, 0.052) * 0.85
    skinned = replace(half, weights={bone: 1 - corner, "gape.L": corner * (x > 0), "gape.R": corner * (x < 0)})
    return skinned.scaled(1, float(np.sign(height)), 1).at(HINGE + (0, 0, 0.012))


def beak() -> List[Mesh]:
    throat = colour("8a2436")
    return [mandible("beak_upper", 0.034, 0.082, throat), mandible("beak_lower", -0.027, 0.066, throat),
            ball((0.036, 0.02, 0.022), 10).at(HINGE + (0, -0.004, 0.014)).painted(throat).on("head")]


def lid(radius: float, pitch: float, lash: float) -> Mesh:
    """Half a shell around the eye, with a dark edge."""
    shell = dome(0, 90, 6, 16).scaled(radius, radius, radius).painted(BLUE * 0.85)
    return join([shell, ring(radius, lash, 16).painted(INK)]).at(EYE, pitch=pitch)


def face() -> List[Mesh]:
    """The cheeks, the tears and the shapes of the pupils rest inside the head, until their bones bring them out."""
    parts = []
    for name, side in (("L", 1), ("R", -1)):
        white, *front = (part.at(EYE * (side, 1, 1)) for part in eyeball(EYE_RADIUS, colour("b5651d"), 36))
        parts += [white.on(f"eye.{name}"), *(part.on(f"pupil.{name}") for part in front)]
        parts += [shape.at(EYE * (side, 1, 1) - (0, 0, 0.01)).on(f"{bone}.{name}")
                  for bone, shape in zip(("heart", "shine"), pupil_shapes(EYE_RADIUS, 36))]
    stroke = settle(LUMPS, BROW + [(-0.03, 0, 0), (-0.02, 0.002, 0), (0.006, 0.005, 0), (0.032, -0.002, 0)], 0.016)
    brow = tube(np.column_stack([stroke, (0, 0.0075, 0.007, 0)]), 9, 6, across=(0, 0, 1)).painted(INK).on("brow.L")
    tear = tube([(0, -0.022, 0, 0), (0, -0.016, 0, 0.011), (0, -0.002, 0, 0.011), (0, 0.02, 0, 0)], 8)
    return parts + both_sides([
        brow, lid(EYE_RADIUS * 1.17, -58, 0.003).on("lid_upper.L"),
        lid(EYE_RADIUS * 1.13, 232, 0.001).on("lid_lower.L"),
        ball((0.028, 0.018, 0.009)).at(CHEEK, 16, 48).painted(colour("ff8a9a")).on("cheek.L"),
        tear.at(TEAR).painted(colour("d8f4ff"), "gloss").on("tear.L")])


def idle(pose: Pose, frame: float) -> None:
    """Breathes, and cocks its head in quick little moves."""
    breath = wave(frame / 45)
    pose.move("body", y=0.003 * breath - 0.003)
    pose.turn("body", roll=1.5 * wave(frame / 90))
    pose.turn("head", roll=keyed(frame, (14, 0), (19, 6), (44, 6), (49, -5), (74, -5), (80, 0)))
    pose.turn_pair("wing", roll=4 + 3 * breath + 14 * arc(frame, 58, 64))
    pose.turn("tail", pitch=14 * arc(frame, 28, 34) + 9 * arc(frame, 34, 40))
    pose.turn("crest", pitch=4 * wave(frame / 45 - 0.2))


def build() -> None:
    rigging.add_character("Bird", skeleton(), {"Feathers": plumage() + beak() + face()}, [Clip("Idle", 90, idle)])
