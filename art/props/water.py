"""A pet's bowl of water, 0.24 m across."""
from kit import stage
from kit.maths import colour
from kit.shapes import drum

from .bowl import dish


def build() -> None:
    water = drum(0.089, 0.042, 0.001, 24).painted(colour("6cc3f0"), "gloss")
    stage.add_object("Water", [dish(colour("fff0d4")), water])
