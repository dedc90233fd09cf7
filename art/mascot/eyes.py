"""Pip's left eye, with its lids, brow and tear.

The eye is a stack of discs under a hole in the skin, and the lids are that hole's edge. So any sum of morphs is
sound: an iris slides under the skin, and a lid that shuts too far passes over the other.
"""
from typing import List, Tuple

import numpy as np

from kit.eye import heart, sparkle
from kit.maths import Array, colour, mix, ramp, vector
from kit.mesh import Mesh
from kit.shapes import circle, tube

from . import palette
from .skull import CENTRE, Expression, band, drawn, patch

MIDDLE = vector((0.079, 0.012))
RADII = vector((0.041, 0.048))
AROUND = circle(24)
SOCKET = MIDDLE + AROUND * (0.054, 0.066)
DEPTH = -0.0075


def lids(face: Expression) -> Tuple[Array, Array]:
    """The edge of the opening, and its lift. As they close, the upper lid comes forward and the lower sinks."""
    outward, rise = AROUND.T
    upper, lower = np.maximum(rise, 0), np.maximum(-rise, 0)
    shut = face["blink_left"]
    height = rise + shut * (-0.08 - 0.31 * rise ** 2 - rise + 0.04 * lower)
    height += face["eyes_wide"] * (0.2 * upper - 0.12 * lower)
    height += face["squint"] * (0.9 * lower + 0.25 * lower ** 2 + 0.1 * upper ** 2 - 0.4 * outward ** 2)
    height -= face["lids_angry"] * (upper * (0.56 - 0.62 * outward) - 0.15 * lower)
    height -= face["lids_sad"] * upper * (0.42 + 0.52 * outward)
    width = outward * (1 + 0.08 * face["eyes_wide"])
    lift = shut * (0.0045 * np.sqrt(upper) - 0.0045 * np.sqrt(lower)) - 0.002 * face["squint"] * lower
    return MIDDLE + np.stack([width, height], axis=-1) * RADII, lift


def lid_rings(face: Expression) -> Tuple[Array, Array]:
    """The skin from the socket in to the lids, and its lift."""
    edge, lift = lids(face)
    shares = vector((0, 0.33, 0.66, 1))
    return vector([mix(SOCKET, edge, share) for share in shares]), shares[:, None] * lift


def lashes(face: Expression) -> List[Mesh]:
    edge, lift = lids(face)
    outward, rise = AROUND.T
    weight = 0.0015 + ramp(rise, -0.4, 0.3) * (0.0058 + 0.0018 * outward)
    weight = weight + face["blink_left"] * np.where(rise > -0.1, 0.002 * rise, -0.0015)
    line = band(vector([edge + AROUND * weight[:, None], edge]), vector([lift + 0.0012, lift + 0.0016]), face)
    wall = band(vector([edge, edge]), vector([lift + 0.0016, np.full_like(lift, DEPTH - 0.001)]), face)
    return [line.painted(palette.INK), wall.painted(mix(palette.WHITE, palette.INK, ramp(np.tile(rise, 2), 0, 0.5)))]


def eyeball(face: Expression, side: float) -> List[Mesh]:
    """Gaze and highlights are not mirrored, so they turn by `side`: 1 for the left eye and -1 for the right."""
    gaze = vector((side * (face["look_left"] - face["look_right"]), face["look_up"] - face["look_down"])) * 0.016
    middle = MIDDLE + (-0.003, 0.001) + gaze
    big, small = face["pupils_big"], face["pupils_small"]
    iris_size, pupil_size = 1 + 0.12 * big - 0.48 * small, 1 + 0.26 * big - 0.62 * small
    white = patch(MIDDLE + AROUND * (0.052, 0.064), DEPTH, face, 3)
    shade = ramp(white.points[:, 1] - CENTRE[1], 0.02, 0.075)
    iris = patch(middle + AROUND * (0.034, 0.042) * iris_size, DEPTH + 0.0014, face, 4)
    glow = np.concatenate([np.zeros(len(AROUND)), np.tile(ramp(AROUND[:, 1], 0.5, -0.9), 3), [0]])
    pupil = patch(middle + (0, 0.002) + circle(18) * (0.0225, 0.0285) * pupil_size, DEPTH + 0.0026, face, 2)
    # The heart waits behind the white, and comes through the pupil. It pushes the highlights out of its way.
    fond = face["pupils_hearts"]
    love = patch(middle + heart(24) * (0.019 + 0.008 * fond), DEPTH - 0.002 + 0.0062 * fond, face, 3)
    glints = [patch(middle + vector((side * x, y)) * (iris_size + 0.2 * fond)
                    + sparkle(face["pupils_shine"]) * radius * (1 + 0.3 * big - 0.5 * small - 0.6 * fond),
                    DEPTH + 0.004 + 0.0012 * fond, face).painted(palette.WHITE, "glint")
              for x, y, radius in ((-0.011, 0.016, 0.0102), (0.012, -0.014, 0.0046))]
    return [white.painted(mix(palette.WHITE, colour("cfd3e6"), shade)),
            iris.painted(mix(palette.IRIS_DARK, palette.IRIS_LIGHT, glow)),
            pupil.painted(palette.PUPIL), love.painted(palette.HEART), *glints]


def brow(face: Expression) -> Mesh:
    outward = np.linspace(-1, 1, 9)
    arch = 1 - outward ** 2
    height = 0.086 + 0.006 * arch - 0.002 * outward
    height += (face["brows_up"] + face["brow_up_left"]) * (0.019 + 0.005 * arch)
    height -= face["brows_down"] * (0.014 + 0.004 * arch)
    height += face["brows_angry"] * (0.019 * outward - 0.018 - 0.007 * arch)
    height += face["brows_sad"] * (-0.016 * outward - 0.01 * arch + 0.002)
    across = 0.078 + 0.028 * outward - 0.014 * face["brows_angry"] - 0.004 * face["brows_sad"]
    spine = drawn(np.stack([across, height], axis=-1), 0.003, np.zeros((0, 3)), face).points
    spine[0], spine[-1] = mix(spine[0], spine[1], 0.5), mix(spine[-1], spine[-2], 0.6)
    radii = vector((0, 0.8, 1, 1, 0.95, 0.85, 0.7, 0.5, 0)) * 0.0048
    return tube(np.column_stack([spine, radii]), 9, 6, 1.5, (0.4, 0.5, 1)).painted(palette.COCOA).on("head")


def tear(face: Expression) -> List[Mesh]:
    """A pool on the lower lid and a drop on the cheek, which grow from specks under the skin."""
    grown = face["tears"]
    size, lift = 0.03 + 0.97 * grown, 0.0063 * grown - 0.0015
    x, y = circle(14).T
    pool = MIDDLE + (0, -0.053) + np.stack([0.034 * x, 0.009 + 0.0075 * y + 0.014 * x * x], axis=-1) * size
    drop = MIDDLE + (0.027, -0.066) + np.stack([0.0165 * x * (1 - 0.55 * y) * 0.8, 0.024 * y], axis=-1) * size
    glint = MIDDLE + (0.027, -0.066) + ((-0.004, -0.01) + circle(8) * (0.003, 0.005)) * size
    strip = np.array([(index, index + 1, 13 - index) for index in range(6)]
                     + [(index + 1, 12 - index, 13 - index) for index in range(6)])
    return [drawn(pool, lift - 0.002 * grown, strip, face).painted(palette.TEAR, "satin"),
            patch(drop, lift, face, 2).painted(palette.TEAR, "satin"),
            patch(glint, lift + 0.001 * grown, face).painted(palette.WHITE, "satin")]
