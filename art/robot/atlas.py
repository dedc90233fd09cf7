"""Draws the robot's faces: a column per expression, with the front view above the three-quarter view.

A face spans x from -4/3 to 4/3 and y from -1 to 1. A shape is its signed distance at each pixel.
"""
from typing import Dict, List, Tuple

import numpy as np

from kit.maths import Array, length, mix, ramp, vector

WIDTH, HEIGHT = 128, 96
GLASS, CYAN, BLUE = (0.05, 0.09, 0.15), (0.45, 1.0, 0.92), (0.45, 0.7, 1.0)
RED, PINK, GOLD = (1.0, 0.36, 0.3), (1.0, 0.5, 0.68), (1.0, 0.88, 0.4)
GREEN, VIOLET = (0.65, 0.95, 0.4), (0.8, 0.7, 1.0)

Layer = Tuple[Tuple[float, float, float], List[Array]]


def oval(points: Array, x: float, y: float, width: float, height: float) -> Array:
    return vector((length((points - (x, y)) / (width, height)) - 1) * min(width, height))


def line(points: Array, *corners: Tuple[float, float], width: float = 0.065) -> Array:
    distances = []
    for start, end in zip(vector(corners), vector(corners[1:])):
        share = np.clip((points - start) @ (end - start) / length(end - start) ** 2, 0, 1)
        distances.append(length(points - mix(start, end, share)))
    return vector(np.min(distances, axis=0) - width)


def bow(points: Array, x: float, y: float, width: float, rise: float) -> Array:
    """A curved stroke, whose middle is `rise` above its ends."""
    return line(points, *((x + width * along, y + rise * (1 - along * along)) for along in np.linspace(-1, 1, 9)))


def below(shape: Array, points: Array, x: float, y: float, slope: float) -> Array:
    return vector(np.maximum(shape, (points[..., 1] - y - slope * (points[..., 0] - x)) / np.hypot(1, slope)))


def faces(points: Array) -> Dict[str, List[Layer]]:
    pair = np.stack([np.abs(points[..., 0]), points[..., 1]], axis=-1)
    eyes, big = oval(pair, 0.55, 0.2, 0.22, 0.33), oval(pair, 0.55, 0.2, 0.3, 0.36)
    glad, shut = bow(pair, 0.55, 0.1, 0.25, 0.26), bow(pair, 0.55, 0.15, 0.25, -0.1)
    smile, frown = bow(points, 0, -0.4, 0.24, -0.13), bow(points, 0, -0.62, 0.28, 0.18)
    wobble = line(points, *((0.13 * step, -0.55 + 0.055 * (-1) ** step) for step in range(-3, 4)), width=0.05)
    cheeks = [oval(pair, 0.88, -0.27, 0.22, 0.12)]
    heart = [oval(pair, 0.55 + side, 0.32, 0.18, 0.18) for side in (-0.14, 0.14)]
    heart.append(np.maximum(np.abs(pair[..., 0] - 0.55) * 0.75 - (pair[..., 1] + 0.14) * 0.62, pair[..., 1] - 0.24))
    snore = line(points, (0.85, 0.8), (1.07, 0.8), (0.85, 0.56), (1.07, 0.56), width=0.035)
    return {
        "neutral": [(CYAN, [eyes, smile])],
        "blink": [(CYAN, [shut, smile])],
        "talk": [(CYAN, [eyes, oval(points, 0, -0.5, 0.22, 0.17)])],
        "happy": [(CYAN, [glad, bow(points, 0, -0.3, 0.42, -0.28)])],
        "laughing": [(GOLD, [line(pair, (0.78, 0.48), (0.36, 0.27), (0.78, 0.08)),
                             below(oval(points, 0, -0.24, 0.44, 0.5), points, 0, -0.24, 0)])],
        "sad": [(BLUE, [below(big, pair, 0.55, 0.3, -0.55), frown])],
        "crying": [(BLUE, [line(pair, (0.32, 0.32), (0.8, 0.18)),
                           below(oval(points, 0, -0.68, 0.3, 0.34), -points, 0, 0.68, 0)]),
                   (CYAN, [line(pair, (0.62, 0), (0.62, -0.25), width=0.08), oval(pair, 0.62, -0.56, 0.09, 0.12)])],
        "angry": [(RED, [below(big, pair, 0.55, 0.26, 0.62), frown])],
        "afraid": [(VIOLET, [np.abs(big + 0.04) - 0.04, oval(pair, 0.55, 0.2, 0.07, 0.07), wobble,
                             line(pair, (0.3, 0.8), (0.72, 0.69), width=0.045)])],
        "surprised": [(GOLD, [oval(pair, 0.55, 0.27, 0.32, 0.42), np.abs(oval(points, 0, -0.55, 0.15, 0.2)) - 0.055])],
        "sleepy": [(BLUE, [below(big, pair, 0.55, 0.04, -0.1), oval(points, 0, -0.55, 0.1, 0.08)])],
        "asleep": [(BLUE, [shut, oval(points, 0, -0.5, 0.08, 0.08), snore])],
        "shy": [(CYAN, [oval(points, x, 0.08, 0.18, 0.24) for x in (-0.66, 0.34)]),
                (CYAN, [bow(points, -0.1, -0.46, 0.13, -0.06)]), (PINK, cheeks)],
        "loving": [(PINK, [*heart, smile])],
        "disgusted": [(GREEN, [below(eyes, pair, 0.55, 0.2, 0.15), wobble])],
        "curious": [(CYAN, [oval(points, -0.55, 0.26, 0.27, 0.4), oval(points, 0.55, 0.16, 0.19, 0.24),
                            line(points, (-0.1, -0.53), (0.2, -0.46))])],
    }


def paint(layers: List[Layer]) -> Array:
    picture = np.full((HEIGHT, WIDTH, 3), GLASS)
    for ink, shapes in layers:
        distance = np.min(shapes, axis=0)
        picture = mix(picture, ink, np.maximum(ramp(distance, 0.018, -0.018), 0.22 * ramp(distance, 0.14, -0.04)))
    return picture


def draw() -> Array:
    """sRGB pixels, bottom row first. The three-quarter face crowds toward the robot's right, as if it had turned."""
    x, y = np.meshgrid((np.arange(WIDTH) + 0.5 - WIDTH / 2) * 2 / HEIGHT, (np.arange(HEIGHT) + 0.5) * 2 / HEIGHT - 1)
    turned = (x + 0.27) * 1.16 - 0.16 * (x + 0.27) ** 2
    return np.concatenate([np.concatenate([paint(layers) for layers in faces(np.stack([across, y], -1)).values()], 1)
                           for across in (turned, x)])
