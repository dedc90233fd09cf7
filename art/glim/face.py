"""Glim's head. The face is painted on a ball, at rest and once for each morph."""
from collections import defaultdict
from dataclasses import replace
from typing import DefaultDict, List

import numpy as np

from kit.maths import Array, colour, mix, ramp, unit, vector
from kit.mesh import Mesh, both_sides, grid_triangles
from kit.shapes import ball, circle, tube

CENTRE, RADII = vector((0, 0.86, 0)), vector((0.225, 0.19, 0.2))
PAPER, INK, PLUM = colour("d9d2ee"), colour("241a45"), colour("7a5cd6")
MORPHS = """blink_left eyes_wide squint lids_angry lids_sad look_left look_right look_up look_down brows_up
brows_angry brows_sad smile frown jaw_open mouth_round blush tears""".split()
ACROSS = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 15))
ROUND = np.sqrt(1 - ACROSS ** 2)

Face = DefaultDict[str, float]


def stripe(x: Array, low: Array, high: Array, lift: float, shade: Array, finish: str = "satin") -> Mesh:
    """Fills between two lines, given from right to left as seen from the front, `lift` metres off the skin."""
    rows = np.linspace(0, 1, 5)[:, None]
    flat = np.stack(np.broadcast_arrays(x, low + (high - low) * rows), axis=-1).reshape(-1, 2)
    depth = RADII[2] * np.sqrt(1 - ((flat / RADII[:2]) ** 2).sum(axis=1)) + lift
    points = np.column_stack([flat, depth])
    mesh = Mesh(CENTRE + points, unit(points / RADII ** 2), points, grid_triangles(len(rows), len(x)))
    return mesh.painted(shade, finish).on("head")


def spot(x: float, y: float, width: float, height: float, lift: float, shade: Array, finish: str = "satin") -> Mesh:
    return stripe(x + width * ACROSS, y - height * ROUND, y + height * ROUND, lift, shade, finish)


def eye(face: Face, side: float) -> List[Mesh]:
    """The left eye and its brow; gaze is not mirrored, so it turns by `side`."""
    x = 0.082 + 0.016 * side * (face["look_left"] - face["look_right"])
    y = 0.012 + 0.014 * (face["look_up"] - face["look_down"])
    shut, wide = face["blink_left"], 1 + 0.22 * face["eyes_wide"]
    top = wide - 1.1 * shut - face["lids_angry"] * (0.5 - 0.6 * ACROSS) - face["lids_sad"] * (0.35 + 0.5 * ACROSS)
    bottom = -wide + 0.72 * shut + 1.25 * face["squint"]
    glint = 1 - 0.97 * shut - 0.25 * face["squint"] - 0.2 * face["lids_angry"]
    sunk = 0.02 * shut + 0.017 * face["lids_angry"] + 0.008 * face["lids_sad"] - 0.01 * face["squint"]
    brow = (0.092 + 0.006 * ROUND + 0.02 * face["brows_up"] + face["brows_angry"] * (0.02 * ACROSS - 0.024)
            - face["brows_sad"] * (0.016 * ACROSS + 0.008 * ROUND))
    return [stripe(x + 0.032 * wide * ACROSS, y + 0.048 * bottom * ROUND, y + 0.048 * top * ROUND, 0.004, INK),
            spot(x - 0.008 * side, y + 0.018 - sunk, 0.01 * glint, 0.011 * glint, 0.007, colour("ffffff"), "glint"),
            stripe(0.08 + 0.03 * ACROSS, brow - 0.007 * ROUND, brow + 0.007 * ROUND, 0.005, PLUM * 0.4)]


def cheek(face: Face) -> List[Mesh]:
    blush, tear = 0.55 + 0.6 * face["blush"], 0.02 + face["tears"]
    return [spot(0.138, -0.05, 0.028 * blush, 0.017 * blush, 0.003, colour("ff8fb0")),
            spot(0.1, -0.062, 0.012 * tear, 0.022 * tear, 0.006, colour("58bfff"), "gloss")]


def mouth(face: Face) -> Mesh:
    width = 0.034 + 0.018 * face["smile"] - 0.014 * face["mouth_round"] + 0.003 * face["jaw_open"]
    curl = 0.006 + 0.017 * face["smile"] - 0.026 * face["frown"] - 0.006 * face["mouth_round"]
    line = -0.07 + curl * (ACROSS ** 2 - 0.4)
    gape = 0.009 + 0.04 * face["jaw_open"] + 0.006 * face["smile"] + 0.008 * face["mouth_round"]
    return stripe(width * ACROSS, line - gape * ROUND, line + 0.01 * face["mouth_round"] * ROUND, 0.005,
                  colour("4a1535"))


def features(face: Face) -> List[Mesh]:
    """The right eye's own blink comes from mirroring, so each side is drawn apart."""
    return [mouth(face), *eye(face, 1), *cheek(face), *eye(face, -1), *cheek(face)]


def head() -> List[Mesh]:
    parts = features(defaultdict(float))
    for morph in MORPHS:
        parts = [replace(part, morphs={**part.morphs, morph: moved.points - part.points})
                 if np.abs(moved.points - part.points).max() > 1e-5 else part
                 for part, moved in zip(parts, features(defaultdict(float, {morph: 1.0})))]
    half = (len(parts) + 1) // 2
    right = [replace(part.scaled(-1, 1, 1), morphs={name.replace("blink_left", "blink_right"): offsets * (-1, 1, 1)
                                                    for name, offsets in part.morphs.items()})
             for part in parts[half:]]
    return [*parts[:half], *right]


def lantern() -> List[Mesh]:
    """The shade that lights up, with a curl on top and a bead at each side."""
    shade = ball(RADII, 32)
    shade = shade.painted(mix(PAPER * (0.86, 0.8, 1), PAPER, ramp(shade.points[:, 1], -0.15, 0.05)), "bulb")
    curl = tube([(0, 0.17, 0, 0.045), (0, 0.23, 0, 0.026), *((0.045 - 0.045 * x, 0.27 + 0.04 * y, 0, 0.017)
                                                             for x, y in circle(6)[:4]), (0.065, 0.24, 0, 0)],
                22, 8, across=(0, 0, 1))
    bead = ball((0.026, 0.05, 0.05)).at((0.222, 0, 0))
    trim = [part.painted(PLUM, "satin") for part in (curl, *both_sides([bead]))]
    return [part.at(CENTRE).on("head") for part in (shade, *trim)]
