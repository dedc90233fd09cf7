"""A pet's round bed, 0.76 m across, with a bolster that is low at the front."""
import numpy as np

from kit import stage
from kit.maths import TAU, colour
from kit.shapes import drum, tube

SEAT_HEIGHT = 0.05


def build() -> None:
    thickness = [(angle, 0.052 - 0.018 * np.cos(angle)) for angle in np.linspace(-TAU / 2, TAU / 2 + 0.2, 18)]
    bolster = tube([(0.32 * np.sin(angle), radius * 0.95, 0.31 * np.cos(angle), radius) for angle, radius in thickness],
                   48, 10, across=(0, 1, 0))
    stage.add_object("Basket", [bolster.painted(colour("f08f7e")),
                                drum(0.31, SEAT_HEIGHT, 0.02, 24).painted(colour("fff0d4"))])
