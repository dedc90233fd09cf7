"""Pip's head as a whole. Each part is drawn at rest and once per morph, and the differences are its morphs."""
from dataclasses import replace
from functools import lru_cache
from typing import Callable, Dict, List, Tuple

import numpy as np
from mathutils.geometry import delaunay_2d_cdt

from kit.maths import Array, length, ramp, vector
from kit.mesh import Mesh, both_sides, join
from kit.shapes import ball, circle

from . import eyes, mouth, palette, skull
from .skull import MAP_RADIUS, Expression

MORPHS = """blink_left eyes_wide squint lids_angry lids_sad pupils_big pupils_small look_left look_right look_up
look_down brows_up brows_down brows_angry brows_sad smile frown jaw_open mouth_wide mouth_round cheeks_puff blush
tears brow_up_left smirk_left smirk_right sneer tongue_out pupils_hearts pupils_shine""".split()


def morphing(draw: Callable[[Expression], List[Mesh]]) -> List[Mesh]:
    parts = draw(skull.expression())
    for morph in MORPHS:
        parts = [replace(part, morphs={**part.morphs, morph: moved.points - part.points})
                 if np.abs(moved.points - part.points).max() > 1e-4 else part
                 for part, moved in zip(parts, draw(skull.expression(morph)))]
    return parts


def within(points: Array, outline: Array, margin: float) -> Array:
    """Whether each point is inside a convex anticlockwise outline, or within `margin` of it."""
    sides = np.roll(outline, -1, axis=0) - outline
    offsets = points[:, None] - outline
    depths = (sides[:, 0] * offsets[..., 1] - sides[:, 1] * offsets[..., 0]) / length(sides)
    return np.asarray(depths.min(axis=1) > -margin)


@lru_cache(maxsize=None)
def skin_map() -> Tuple[Array, Array]:
    """Map points and triangles for all the skin outside the eye and mouth sockets, closer together in front."""
    rows = []
    for up in np.linspace(-np.pi / 2, np.pi / 2, 23):
        around = np.linspace(-1, 1, 2 * int(3 + 14 * np.cos(up)) + 1)
        rows += [(np.pi * turn * (0.68 + 0.32 * turn * turn), up) for turn in around]
    places = vector(rows) * MAP_RADIUS
    sockets = [eyes.SOCKET, eyes.SOCKET[::-1] * (-1, 1), mouth.SOCKET]
    places = places[~np.any([within(places, socket, 0.006) for socket in sockets], axis=0)]
    edges = []
    for socket in sockets:
        edges += [(len(places) + index, len(places) + (index + 1) % len(socket)) for index in range(len(socket))]
        places = np.concatenate([places, socket])
    corners, _, faces, *_ = delaunay_2d_cdt(places.tolist(), edges, [], 0, 1e-6)
    places, triangles = vector(corners), np.array(faces)
    middles = places[triangles].mean(axis=1)
    return places, triangles[~np.any([within(middles, socket, 0) for socket in sockets], axis=0)]


def coated(skin: Mesh, places: Array) -> Mesh:
    """Cream over the muzzle and cheeks, and fur elsewhere."""
    across = np.abs(places[:, 0])
    edge = -0.054 + 0.026 * ramp(across, 0.07, 0) + 0.034 * ramp(across, 0.07, 0.19) - 0.2 * ramp(across, 0.19, 0.42)
    cream, fur = skin.split(places[:, 1] - edge)
    return join([cream.painted(palette.CREAM), fur.painted(palette.FUR)])


def skin() -> List[Mesh]:
    places, triangles = skin_map()
    head, lids, lips = morphing(lambda face: [skull.drawn(places, 0, triangles, face),
                                              skull.band(*eyes.lid_rings(face), face),
                                              skull.band(mouth.lip_rings(face), np.zeros(5), face)])
    return [coated(head, places), lips.painted(palette.CREAM), *both_sides([lids.painted(palette.FUR)])]


def blush(face: Expression) -> List[Mesh]:
    """Grows from a speck under the skin."""
    outline = (0.124, -0.053) + circle(16) * (0.031, 0.018) * (0.03 + 0.97 * face["blush"])
    return [skull.patch(outline, 0.0052 * face["blush"] - 0.0016, face, 2).painted(palette.BLUSH)]


def nose() -> Mesh:
    bead = ball((0.0165, 0.0115, 0.011), 12)
    bead = replace(bead, points=bead.points * (1 + bead.points[:, 1:2] * (32, 0, 0)))
    return bead.at(skull.CENTRE + skull.skin_points(vector([(0, -0.04)]))[0]).painted(palette.INK, "gloss").on("head")


def objects() -> Dict[str, List[Mesh]]:
    """Apart, so that each holds only the morphs that move it."""
    def right_eye(face: Expression) -> List[Mesh]:
        return [part.mirrored() for part in eyes.eyeball(face, -1)]

    head, *openings = skin()
    return {
        "Face": [head],
        "Lids": [*openings[1:], *both_sides(morphing(eyes.lashes))],
        "Mouth": [openings[0], *morphing(mouth.inside)],
        "Eyes": morphing(lambda face: eyes.eyeball(face, 1) + right_eye(face)),
        "Brows": both_sides(morphing(lambda face: [eyes.brow(face)])),
        "Cheeks": both_sides(morphing(lambda face: blush(face) + eyes.tear(face))),
    }
