"""A barred gate, 1 m wide, that runs along X."""
import numpy as np

from kit import stage
from kit.maths import colour
from kit.shapes import box, drum


def build() -> None:
    bars = [drum(0.018, 0.7, 0.008, 10).at((x, 0.02, 0)) for x in np.linspace(-0.46, 0.46, 7)]
    rails = [box((1, 0.05, 0.05), 0.015).at((0, y, 0)) for y in (0.12, 0.6)]
    stage.add_object("Gate", [part.painted(colour("f0605d"), "satin") for part in bars + rails])
