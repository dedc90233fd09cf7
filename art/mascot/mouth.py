"""Pip's mouth: like the eyes, a hole in the skin whose edge moves, with the tongue and teeth behind it."""
from typing import List

import numpy as np

from kit.maths import Array, mix, vector
from kit.mesh import Mesh
from kit.shapes import circle

from . import palette
from .skull import Expression, band, patch

LEVEL = -0.066
AROUND = circle(28)
SOCKET = (0, LEVEL) + AROUND * np.where(AROUND[:, 1:] > 0, (0.069, 0.026), (0.069, 0.072))


def lips(face: Expression) -> Array:
    """At rest, a cat's "w". The morphs that need another line take the "w" out, each its share."""
    across, rise = AROUND.T
    upper, lower = np.maximum(rise, 0), np.maximum(-rise, 0)
    curl = -0.0075 * np.sin(np.abs(across) * 2.9) + 0.003 * across ** 2
    height = LEVEL + curl * (1 - face["frown"] - face["mouth_round"] - 0.3 * face["smile"])
    height += face["smile"] * (0.016 * across ** 2 - 0.004 - 0.016 * lower)
    height -= face["frown"] * (0.003 + 0.019 * across ** 2)
    height -= face["jaw_open"] * (0.036 * lower + 0.002 - 0.002 * upper)
    height += face["mouth_round"] * (0.013 * upper - 0.004 * lower - 0.014)
    height -= face["mouth_wide"] * 0.007 * lower
    height += face["sneer"] * 0.009 * upper * (1 + across)
    smirk = face["smirk_left"] * np.maximum(across, 0) + face["smirk_right"] * np.minimum(across, 0)
    height += 0.013 * smirk * across
    width = (0.034 + 0.011 * face["smile"] + 0.015 * face["mouth_wide"] - 0.013 * face["mouth_round"]
             - 0.002 * face["frown"] - 0.008 * face["cheeks_puff"])
    return np.stack([across * width + 0.008 * smirk, height], axis=-1)


def lip_rings(face: Expression) -> Array:
    return vector([mix(SOCKET, lips(face), share) for share in (0, 0.25, 0.5, 0.75, 1)])


def tongue_tip(face: Expression) -> Mesh:
    """Hangs over the lower lip. It grows from a speck under the skin."""
    out = face["tongue_out"]
    x, y = circle(14).T
    outline = np.stack([0.015 * x, np.where(y > 0, 0.004, 0.023) * y - 0.004], axis=-1) * (0.03 + 0.97 * out)
    top = mix(lips(face)[len(AROUND) // 4], lips(face)[len(AROUND) * 3 // 4], 0.7)
    return patch(top + outline, 0.006 * out - 0.0015, face, 2).painted(palette.TONGUE)


def inside(face: Expression) -> List[Mesh]:
    edge = lips(face)
    outline = edge + AROUND * 0.003
    line = band(vector([outline, edge - AROUND * 0.0004]), (0.0012, 0.0016), face)
    wall = band(vector([edge, edge]), (0.0016, -0.013), face)
    throat = patch(mix(SOCKET, (0, LEVEL - 0.02), 0.06), -0.011, face, 3)
    tongue = patch(edge[len(edge) * 3 // 4] * (0, 0.3) + (0, -0.078) + circle(14) * (0.024, 0.019), -0.006, face, 2)
    fang = vector([(0.004, 0.003), (-0.004, 0.003), (0, -0.003 - 0.008 * face["jaw_open"])])
    fangs = [patch(edge[index] + fang, -0.003, face) for index in (4, 10)]
    return [line.painted(palette.INK), wall.painted(palette.MOUTH), throat.painted(palette.MOUTH),
            tongue.painted(palette.TONGUE), tongue_tip(face), *(fang.painted(palette.WHITE) for fang in fangs)]
