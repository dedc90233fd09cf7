"""A beach ball for a small pet, 0.12 m across."""
import numpy as np

from kit import stage
from kit.maths import TAU, colour, vector
from kit.shapes import sheet

RADIUS = 0.06


def build() -> None:
    gore = sheet(RADIUS * vector([[(np.cos(up) * np.sin(around), np.sin(up), np.cos(up) * np.cos(around))
                                   for around in np.linspace(0, TAU / 6, 5)]
                                  for up in np.linspace(-TAU / 4, TAU / 4, 13)]))
    codes = ("f0443c", "fff6e6", "ffc933", "fff6e6", "2f8fe0", "fff6e6")
    stage.add_object("Ball", [gore.at((0, 0, 0), yaw=60 * index).at((0, RADIUS, 0), 35, 0, 25)
                              .painted(colour(code), "satin") for index, code in enumerate(codes)])
